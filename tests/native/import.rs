//! From what courses hand out to a scene: columns, totals, codes and formats.

use crate::shown::{open, try_open};
use crate::support::*;
use fitscope_data::table::{self, Options, file_kind};
use fitscope_scene::format::parse_file;
use fitscope_scene::table::Selection;

fn rows(scene: &Scene) -> Rows {
    scene.data.x().rows().zip(scene.data.y()).map(|(inputs, &target)| [inputs, &[target]].concat()).collect()
}

/// “inputs → target”
#[track_caller]
fn roles(text: &str) -> String {
    let scene = open(text);
    format!("{} → {}", scene.data.inputs().join(", "), scene.data.target())
}

#[track_caller]
fn notes(text: &str) -> String {
    try_open(text, json!({})).unwrap().1
}

#[test]
fn the_suggestion_passes_over_counters_flags_and_remarks() {
    let cases = [
        ("Index,t,y\n1,0.5,3\n2,0.7,4\n3,1.5,9\n", "t → y"),
        ("row.names,a,y\n1,5,3\n2,7,4\n4,1,9\n", "a → y"),
        ("a,y,PatientID\n5,3,901\n7,4,455\n1,9,120\n", "a → y"),
        ("day,y\n1,3\n2,4\n3,9\n", "day → y"),
        ("count,y\n1,3\n2,4\n3,9\n", "count → y"),
        ("id,y\n17,3\n4,4\n9,9\n", "row → y"),
        ("Month,Sales\n1-01,5\n1-02,7\n1-03,8\n", "row → Sales"),
        ("a,y,train\n5,3,T\n7,4,F\n1,9,T\n", "a → y"),
        ("a,y,part\n5,3,train\n7,4,test\n1,9,train\n", "a → y"),
        ("a,y,z\n5,3,\n7,4,odd\n1,9,\n2,2,late\n3,1,\n", "a → y"),
        ("a,b,y\n5,,3\n7,1,4\n1,,9\n2,,2\n3,2,1\n", "a → y"),
        ("y,when\n3,2020-01-01\n4,2023-01-01\n9,2024-01-01\n", "when → y"),
        ("a,species\n1,u\n2,u\n3,v\n4,w\n", "a → species"),
    ];
    cases.iter().for_each(|(text, expected)| assert_eq!(roles(text), *expected));
}

#[test]
fn the_old_target_becomes_an_input() {
    let table = table::read("a,b,c\n5,1,3\n7,4,4\n1,2,9\n", Options::default()).unwrap();
    let mut selection = Selection::suggested(&table.columns);
    selection.choose_target(&table.columns, 0);
    assert_eq!((selection.inputs, selection.target), (vec![1, 2], 0));
}

const KINDS: &str = "x,name,kind,y\n1,p,c,1\n2,q,a,5\n3,r,b,2\n4,s,c,4\n5,t,a,8\n6,u,b,5\n";

#[test]
fn text_becomes_indicators_or_classes() {
    let (scene, notes) = try_open(KINDS, json!({ "inputs": ["kind", "row"] })).unwrap();
    assert_eq!(scene.data.inputs(), ["kind = b", "kind = c", "row"]);
    assert_eq!(rows(&scene)[..3], [[0.0, 1.0, 1.0, 1.0], [0.0, 0.0, 2.0, 5.0], [1.0, 0.0, 3.0, 2.0]]);
    assert!(notes.contains("“name” cannot be used: its text differs in every row"), "{notes}");

    let one = try_open(KINDS, json!({ "target": "kind", "positive": "b" })).unwrap().0;
    assert_eq!(
        (one.data.y(), one.data.inputs()),
        (&[-1.0, -1.0, 1.0, -1.0, -1.0, 1.0][..], &["x".into(), "y".into()][..])
    );
    let pair = try_open(KINDS, json!({ "target": "kind", "positive": "c", "negative": "a" })).unwrap().0;
    assert_eq!((pair.data.y(), pair.about.classes), (&[1.0, -1.0, 1.0, -1.0][..], Some(["a".into(), "c".into()])));
    let numbered = try_open("x,k\n1,0\n2,1\n3,2\n4,1\n", json!({ "positive": 1 })).unwrap().0;
    assert_eq!(numbered.data.y(), [-1.0, 1.0, -1.0, 1.0]);
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let cases = [
        (json!({ "target": "z" }), "no column “z”"),
        (json!({ "inputs": ["name"] }), "differs in every row"),
        (json!({ "inputs": ["x", "x"] }), "twice"),
        (json!({ "target": "y", "inputs": ["y"] }), "other column"),
        (json!({ "target": "kind", "positive": "d" }), "has the value “d”"),
        (json!({ "target": "kind", "positive": "a", "negative": "a" }), "two different"),
        (json!({ "missing": "none" }), "options.missing"),
        (json!({ "traget": "y" }), "no field"),
    ];
    for (options, cause) in cases {
        let reason = try_open(KINDS, options).unwrap_err();
        assert!(reason.to_string().contains(cause), "{reason}");
    }
}

#[test]
fn dates_get_a_unit_that_suits_their_span() {
    let cases = [
        (
            ["2023-08-04T10:00:00", "2023-08-04T10:00:00.25", "2023-08-04T11:00:00"],
            "t (seconds since 2023-08-04 10:00)",
            [0.0, 0.25, 3600.0],
        ),
        (
            ["2023-12-31 22:30", "2024-01-01 01:30+02:00", "2024-01-01 06:00"],
            "t (hours since 2023-12-31 22:00)",
            [0.5, 1.5, 8.0],
        ),
        (["2024-02-28", "2024-03-01", "2025-02-28"], "t (days since 2024-02-28)", [0.0, 2.0, 366.0]),
        (["Okt 2023", "Dez 2023", "Mär 2024"], "t (days since 2023-10-01)", [0.0, 61.0, 152.0]),
        (["2020-01-01", "2021-01-01", "2024-01-01"], "t", [2020.0, 2021.0, 2024.0]),
    ];
    for ([first, second, third], name, values) in cases {
        let scene = open(&format!("t,y\n{first},1\n{second},4\n{third},2\n"));
        assert_eq!((scene.data.inputs()[0].as_str(), scene.data.x().values()), (name, &values[..]));
    }
    assert!(notes("t,y\nQ1 2023,1\nQ2 2023,4\nQ3 2023,2\n").contains("“Q1 2023” are neither"));
}

#[test]
fn a_likely_code_is_named_and_can_be_left_out() {
    for code in ["-99.99", "-999", "9999", "999.9", "1e20"] {
        let text = format!("t,y\n1,315\n2,{code}\n3,317\n4,316\n");
        assert!(notes(&text).contains("is far from the other values, in 1 row"), "{code}");
        let (scene, notes) = try_open(&text, json!({ "missing": code.parse::<f64>().unwrap() })).unwrap();
        assert!(scene.data.y() == [315.0, 317.0, 316.0] && !notes.contains("far from"));
    }
    let two = notes("a,b,c,y\n-999,1,5,1\n1,9999,6,2\n2,2,9999,4\n3,3,7,3\n");
    assert_eq!(two.matches("is far from the other values").count(), 2, "{two}");
    for ordinary in ["t,y\n1,95\n2,99\n3,80\n", "t,y\n1,-9\n2,-5\n3,4\n", "t,y\n1,999\n2,700\n3,100\n"] {
        assert_eq!(notes(ordinary), "");
    }
}

#[test]
fn a_total_is_known_by_its_values() {
    let totals = [
        "x;y\n1;2,5\n2;4,25\n4;5\nYhteensä;11,75\n",
        "x,y\n1,2.5\n2,4.25\n4,5\n,11.75\n",
        "k,x,y\na,1,2.5\nb,2,4.25\nc,4,5\n合計,7,11.75\n",
        "k,x,y\na,1,2.5\nb,2,4.25\nc,4,5\nRazem,7,11.75\nŚrednia,2.333,3.917\nMin,1,2.5\n",
    ];
    for text in totals {
        assert!(open(text).data.y() == [2.5, 4.25, 5.0] && notes(text).contains("sums up"), "{text}");
    }
    for data in
        ["x,y\n1,2\n2,4\n3,6\n", "k,y\na,1\nb,2\nc,3\n", "x,y\n1,1\n2,2\n3,4\n4,7\n", "k,y\na,0\nb,1\nc,0\nd,1\n"]
    {
        assert_eq!(open(data).data.len(), data.lines().count() - 1, "{data}");
    }
    assert_eq!(table::read(totals[2], Options { keeps_totals: Some(true), ..Options::default() }).unwrap().rows(), 4);
    assert!(notes("k,x,y\na,1,2.5\nb,2,4.25\nc,4,5\nGesamtergebnis,9,1\n").contains("is kept as data"));
    assert!(notes("k,y\nWorld,7\na,1\nb,2\nc,4\n").contains("may sum up other rows"));
}

#[test]
fn one_column_with_decimal_commas_is_one_column() {
    for text in ["Messwert\n1,5\n2,25\n3,5\n", "1,5\n2,25\n3,5\n4\n", "1,5\n2,25\n3,5\n3,05\n"] {
        assert!(
            open(text).data.y()[..3] == [1.5, 2.25, 3.5] && notes(text).contains("“1,5” is read as one number"),
            "{text}"
        );
    }
    for text in ["1,5\n2,25\n3,7\n", "x,y\n1,5\n2,25\n3,7\n", "A title\nx, y\n1,5\n2,25\n3,7\n"] {
        assert_eq!(open(text).data.y(), [5.0, 25.0, 7.0]);
    }
}

#[test]
fn arff_orange_and_libsvm_are_read() {
    let expected = [[0.5, 1.0, 1.0], [0.0, 2.125, -1.0], [0.9, 0.0, 1.0]];
    let header = "% a, b\n@RELATION r\n\n@ATTRIBUTE 'leaf size' REAL\n@attribute\tw numeric % mm\n@attribute kind {'no, not','yes'}\n@DATA\n";
    let files = [
        format!("{header}0.5,1,yes\n% between\n0, 2.125, 'no, not', {{3}}\n?,1,yes\n0.9,0,'yes'\n"),
        format!("{header}{{0 0.5, 1 1, 2 yes}}\n{{1 2.125}}\n{{0 0.9,2 'yes'}}\n"),
        "kind\tleaf size\tw\tno\nd\tc\tcontinuous\tc\nclass\t\t\tmeta\nyes\t0.5\t1\t7\nno\t0\t2.125\t3\nyes\t0.9\t0\t4\n".into(),
        "leaf size\tw\tkind\ncontinuous\tcontinuous\tno yes\n\t\t\n0.5\t1\tyes\n0\t2.125\tno\n0.9\t0\tyes\n".into(),
        "cD#kind,C#leaf size,w\nyes,0.5,1\nno,0,2.125\nyes,0.9,0\n".into(),
    ];
    for text in files {
        assert_eq!(
            (rows(&open(&text)), roles(&text)),
            (expected.map(Vec::from).into(), "leaf size, w → kind".into()),
            "{text}"
        );
    }
    assert_eq!(rows(&open("+1 1:0.5 2:1\n-1 2:2.125 # odd\n+1 qid:3 1:0.9\n")), expected);
    let refusal = |text: &str| table::read(text, Options::default()).unwrap_err();
    assert!(refusal(&format!("{header}1,2\n")).to_string().contains("Line 8 of this ARFF"));
    assert!(refusal("1 1:0.5\n-1 999999999999:1\n").to_string().contains("200 columns"));
    assert!(refusal("1 1:0.5\n-1 2=1\n").to_string().contains("Line 2 of this libsvm"));
    assert_eq!(table::read("1 10:30\n2 11:45\n", Options::default()).unwrap().format, None);
}

#[test]
fn a_wrong_file_is_named_with_what_to_do() {
    assert!(file_kind::check_start(b"%PDF-1.7").unwrap_err().to_string().contains("a PDF document. Copy"));
    assert!(file_kind::check_start(b"x,y\n1,2\n").is_ok());
    assert!(file_kind::of_zip(b"PK\x03\x04..word/document.xml").to_string().contains("a Word document"));
    assert!(file_kind::of_zip(b"PK\x03\x04..xl/workbook.xml").to_string().contains("damaged or cut short"));
    assert!(parse_file("[{\"x\": 1}]").unwrap_err().to_string().contains("Save the table as CSV"));
    assert!(parse_file("{\"nbformat\": 4}").unwrap_err().to_string().contains("notebook"));
}

#[test]
fn bytes_that_are_not_valid_are_named_first() {
    assert!(
        table::read("x;y;z\n1;2\u{fffd};1,234\n", Options::default()).unwrap().doubts[0]
            .to_string()
            .contains("Choose another Encoding")
    );
    assert!(
        table::read("y\n2\u{fffd}\n", Options::default())
            .unwrap_err()
            .to_string()
            .starts_with("Some bytes are not valid")
    );
}

#[test]
fn a_long_table_shows_its_first_rows_and_its_progress() {
    let text: String =
        ["x,y\n".into()].into_iter().chain((0..40_000).map(|row| format!("{row},{}.5\n", row % 7))).collect();
    let (first, shares) =
        (table::first_rows(&text[..30], Options::default()).unwrap(), std::cell::RefCell::new(Vec::new()));
    assert_eq!((first.columns[1].name.as_str(), first.rows()), ("y", 4), "the row that is cut short is left out");
    assert_eq!(
        table::read_with_progress(&text, Options::default(), &|done| shares.borrow_mut().push(done)).unwrap().rows(),
        40_000
    );
    assert!(shares.borrow().len() > 10 && shares.borrow().is_sorted() && shares.borrow().last() <= Some(&1.0));
}

#[test]
fn a_table_with_a_margin_has_no_total_in_its_third_row() {
    assert_eq!(open("\tsize\tcost\n\t1\t1000\n\t2\t2500\n\t3\t2750\n").data.len(), 3);
}

#[test]
fn two_spellings_of_a_value_and_an_unused_column_are_named() {
    for spelling in ["North", "north.", "ｎorth"] {
        let said = notes(&format!("x,site,y\n1,north,2\n2,{spelling},5\n4,south,3\n5,south,9\n"));
        assert!(said.contains("count as two values") && said.contains("Not used: “site”."), "{said}");
    }
}
