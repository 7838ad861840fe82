use crate::support::*;
use fitscope_choice::Choice;
use fitscope_data::table::{self, DateOrder, Decimal, Options, Table};
use fitscope_export::{picture, sheets};
use fitscope_scene::datasets::BUILT_IN;
use fitscope_scene::table_request::requested_scene;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[track_caller]
fn table_of(text: &str) -> Table {
    table::read(text, Options::default()).unwrap_or_else(|reason| panic!("{reason} in {text:.300}"))
}

/// By column, with `None` where missing.
fn numbers(table: &Table) -> Vec<Vec<Option<f64>>> {
    let numeric = table.columns.iter().filter(|column| !column.is_text());
    numeric
        .map(|column| column.values.iter().map(|&value| Some(value).filter(|value| !value.is_nan())).collect())
        .collect()
}

fn names(table: &Table) -> Vec<&str> {
    table.columns.iter().map(|column| column.name.as_str()).collect()
}

/// Two inputs and a target.
fn first_three(table: &Table) -> Value {
    json!({ "inputs": names(table)[..2], "target": names(table)[2], "model": { "kind": "linear" } })
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/assets/datasets/{name}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn each_cell(text: &str, separator: &str, change: &dyn Fn(&str) -> String) -> String {
    text.lines().map(|line| line.split(',').map(change).collect::<Vec<_>>().join(separator) + "\n").collect()
}

/// 1234.5 with the given thousands separator and decimal mark; anything else as it is.
fn respelled(cell: &str, thousands: &str, decimal: &str) -> String {
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, "0"));
    match whole.parse::<usize>() {
        Ok(whole) => fitscope_numeric::digits::grouped(whole).replace(',', thousands) + decimal + fraction,
        Err(_) => cell.into(),
    }
}

fn resaved(clean: &str) -> Vec<String> {
    let (header, body) = clean.split_once('\n').unwrap();
    let (padding, quote) = (",".repeat(header.matches(',').count()), |cell: &str| format!("\"{cell}\""));
    vec![
        each_cell(clean, ";", &str::to_owned),
        each_cell(clean, "\t", &str::to_owned),
        each_cell(clean, ", ", &quote),
        each_cell(clean, "   ", &|cell| if cell.contains(' ') { quote(cell) } else { cell.into() }),
        each_cell(clean, ";", &|cell| respelled(cell, "", ",")),
        each_cell(clean, ";", &|cell| respelled(cell, ".", ",")),
        each_cell(clean, "\t", &|cell| respelled(cell, "\u{202f}", ",")),
        each_cell(clean, ",", &|cell| quote(&respelled(cell, ",", "."))),
        each_cell(clean, ",", &|cell| quote(&respelled(cell, "", ","))),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace('\n', ",,\n\n"),
        format!("sep=;\n{}", each_cell(clean, ";", &str::to_owned)),
        format!("Measured in 2024{padding}\n{padding}\n{clean}{padding}\nSource: a notebook{padding}\n"),
        format!("Rows,{}\n\n{clean}", body.lines().count()),
        format!("# made by a script, version 2\n# {clean}"),
        format!("{header}\n{}{body}# the end\n", each_cell(header, ",", &|_| "(m)".into())),
        clean
            .lines()
            .enumerate()
            .map(|(row, line)| format!("\"{}\",{line}\n", if row == 0 { String::new() } else { row.to_string() }))
            .collect(),
    ]
}

#[test]
fn the_samples_survive_being_saved_again() {
    for dataset in &BUILT_IN {
        let text = sample(dataset.name);
        let clean = table_of(&text);
        assert_eq!(dataset.scene(&text).unwrap().data.len(), text.lines().count() - 1);
        for variant in resaved(&text) {
            let mut table = table_of(&variant);
            table.columns.retain(|column| column.role != table::ColumnRole::RowNames);
            assert!(
                names(&table) == names(&clean) && numbers(&table) == numbers(&clean),
                "{variant:.200}\n{:?} {:?}",
                names(&table),
                table.notes
            );
        }
        let headless = table_of(text.split_once('\n').unwrap().1);
        assert!(!headless.has_header && numbers(&headless) == numbers(&clean));
    }
}

#[test]
fn cells_are_read_as_people_write_them() {
    let cases = [
        ("−1,5", -1.5),
        ("7,90E-2", 0.079),
        ("3504.", 3504.0),
        ("1 234 567,5", 1234567.5),
        ("$1,234.50", 1234.5),
        ("(2.5)", -2.5),
        ("1.5D+2", 150.0),
        ("12 %", 12.0),
    ];
    for (cell, value) in cases {
        assert_eq!(numbers(&table_of(&format!("x;y\n1;{cell}\n")))[1], [Some(value)], "{cell}");
    }
    for gap in ["NA", "?", "#N/A", "***", "", "#DIV/0!", "nan"] {
        let read = numbers(&table_of(&format!("x,y\n{gap},1\n2,{gap}\n3,4\n")));
        assert_eq!(read, [[None, Some(2.0), Some(3.0)], [Some(1.0), None, Some(4.0)]], "{gap}");
    }
}

#[test]
fn a_space_before_a_quote_is_dropped_between_cells_and_kept_within_one() {
    let table = table_of("\"a, \"\"b\"\", \",  \"c, d\",5\" nail, \"e, \"\"f\"\"\"\n1,2,3,4\n5,6,7,8\n");
    assert_eq!(names(&table), ["a, \"b\",", "c, d", "5\" nail", "e, \"f\""]);
}

#[test]
fn dates_become_decimal_years() {
    let read = numbers(&table_of("t,y\n2024-01-01,1\n2024-07-02,2\n2023-12-31T12:00:00Z,3\n2023-02,4\n"));
    assert_eq!(read[0], [2024.0, 2024.5, 2023.0 + 364.5 / 365.0, 2023.0 + 31.0 / 365.0].map(Some));
    assert_eq!(numbers(&table_of("t,y\n02/07/2024,1\n31/12/2024,2\n"))[0][0], Some(2024.5));
}

#[test]
fn an_ambiguous_reading_is_stated_and_can_be_corrected() {
    let text = "x;y\n1;1,234\n2;2,500\n";
    let guessed = table_of(text);
    assert!(
        guessed.doubts[0].to_string().contains("“1,234” on line 2 is read as 1.234")
            && guessed.doubts[0].to_string().contains("1234")
    );
    let told = table::read(text, Options { decimal: Some(Decimal::Point), ..Options::default() }).unwrap();
    assert!(told.doubts.is_empty() && numbers(&told)[1] == [Some(1234.0), Some(2500.0)]);

    let dates = "t,y\n02/07/2024,1\n01/01/2024,2\n";
    assert!(table_of(dates).doubts[0].to_string().contains("day or the month"));
    assert_eq!(
        numbers(&table::read(dates, Options { dates: Some(DateOrder::DayFirst), ..Options::default() }).unwrap())[0][0],
        Some(2024.5)
    );
}

#[test]
fn whatever_is_left_out_is_named() {
    let table = table_of("name,x,y\na,1,2\n\nb,2,oops\nc,3,4,5\nd,4,5\ne,5,6\nTotal,15,17\n");
    assert_eq!(numbers(&table)[0], [1.0, 2.0, 4.0, 5.0].map(Some));
    assert!(
        table.doubts[0].to_string().contains("“oops” on line 4")
            && table.notes[0].contains("line 5")
            && table.notes[1].contains("line 8"),
        "{table:?}"
    );
    let (scene, notes) = requested_scene("", &table, &json!({})).unwrap();
    assert!(scene.data.len() == 3 && notes.concat().contains("1 row with a missing value: 1 in y"));
}

#[test]
fn what_is_no_table_is_refused_with_the_cause() {
    let cases: [(String, &str); _] = [
        (" \n".into(), "empty"),
        ("\u{89}PNG\r\n\u{1a}\n\0\0\0".into(), "not a text table"),
        ("{\"a\": [1, 2]}".into(), "JSON"),
        ("Dear reader,\nthis is prose.\n".into(), "No row of numbers"),
        ("x,y\n1,\"2\n3,4\n5,6\n".into(), "line 2 is not closed"),
        ("1,2\n".repeat(100_001), "100,000 rows"),
        (format!("{}1\n", "1,".repeat(200)).repeat(3), "200 columns"),
    ];
    for (text, cause) in cases {
        let reason = table::read(&text, Options::default()).map(|table| table.notes).unwrap_err();
        assert!(reason.to_string().contains(cause), "{reason}");
    }
    assert_eq!(table_of(&"1,2\n".repeat(100_000)).rows(), 100_000);
}

#[test]
fn any_two_valued_column_can_be_the_class() {
    let table = table_of("x,sex,passed\n1,f,no\n2,m,yes\n3,f,yes\n");
    let (scene, _) = requested_scene("", &table, &json!({ "inputs": ["x", "sex"] })).unwrap();
    assert_eq!((scene.data.y(), scene.data.x().column(1)), (&[-1.0, 1.0, 1.0][..], vec![0.0, 1.0, 0.0]));
    assert_eq!((scene.data.inputs()[1].as_str(), scene.about.classes), ("sex = m", Some(["no".into(), "yes".into()])));
}

#[test]
fn a_column_name_stays_text_in_every_export() {
    let hostile = ["=cmd|' /c calc'!A0", "</text><script>\"\u{1}"];
    let mut json = scene_json(&noisy(1, 5, 1), json!({ "kind": "linear" }));
    (json["data"]["inputs"][0], json["data"]["target"]) = (hostile[0].into(), hostile[1].into());
    let scene = read(&json);
    assert!(sheets::points(&scene).starts_with("\u{feff}'=cmd"));
    let mut bench = crate::scheduler::TestBench::default();
    bench.settle(&scene);
    let svg =
        picture::svg(&picture::slide("Fit", &bench.scheduler.fit), &fitscope_figure::Theme::read(&|_| String::new()));
    assert!(svg.contains("&lt;/text&gt;&lt;script&gt;") && !svg.contains("<script") && !svg.contains('\u{1}'));
    assert!(
        fitscope_export::python::script(&fitscope_results::Results::default().runner(f64::INFINITY), &scene)
            .unwrap()
            .contains(r#""</text><script>\u0022\u0001"]"#)
    );
}

#[test]
fn the_sparse_generator_has_its_correlation_and_the_lasso_finds_its_zeros() {
    use fitscope_data::generator::{Generator, Shape};
    let sparse = fitscope_data::sparse::Sparse { inputs: 60, correlation: 0.5, active: 3 };
    let mut scene = scene(&noisy(1, 3, 2), json!({ "kind": "linear", "penalty": "lasso", "lambda": 30 }));
    scene.generator = Some(Generator { shape: Shape::Sparse(sparse), n: 50, seed: 1 });
    scene.regenerate().unwrap();
    let is_zero = |values: &[f64]| values.iter().map(|&value| value == 0.0).collect::<Vec<_>>();
    assert_eq!(is_zero(&ask(Summarise, &scene).coefficients().unwrap().values[1..]), is_zero(&sparse.coefficients()));
    scene.generator.as_mut().unwrap().n = 4000;
    scene.regenerate().unwrap();
    assert_close(
        &ask_about(fitscope_analysis::correlation::Correlate, &(), &scene).unwrap()[..3],
        &[1.0, 0.5, 0.25],
        0.05,
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn exported_points_read_back_exactly(values in prop::collection::vec(prop::array::uniform3(prop_oneof![-1e4..1e4f64, prop::num::f64::NORMAL]), 1..12)) {
        let rows: Rows = values.iter().map(|row| row.to_vec()).collect();
        let scene = scene(&rows, json!({ "kind": "linear" }));
        let table = table_of(&sheets::points(&scene));
        prop_assert_eq!(requested_scene("", &table, &first_three(&table)).unwrap().0.data, scene.data);
    }

    #[test]
    fn any_text_gives_a_whole_table_or_a_reason(text in "([0-9]{1,4}|[-,;.:\t \n\r\"#%/e−é]|NA|2024-01-0|sep=|\n){0,60}", separator in 0..7usize, header in any::<Option<bool>>()) {
        let options = Options { separator: table::Separator::ALL.get(separator).copied(), header, ..Options::default() };
        if let Ok(table) = table::read(&text, options) {
            prop_assert!(table.rows() > 0 && numbers(&table).iter().all(|column| column.len() == table.rows()));
            drop(requested_scene("", &table, &json!({})));
        }
    }
}

#[test]
fn headers_footers_and_categories_are_told_apart() {
    let wide = table_of("country,2019,2020\nA,1.5,2\nB,3,4\n");
    assert!(names(&wide) == ["country", "2019", "2020"] && wide.doubts[0].to_string().contains("years"));
    assert_eq!(names(&table_of("time,height\nseconds,metres\n1,2\n")), ["time", "height"]);
    assert_eq!(names(&table_of("% fat,<y>\n1,2\n")), ["% fat", "<y>"]);
    let counted = [
        ("k,x,y\na,1,2\nb,3,4\nMean,2,3\nStd dev,1,1\n", 2),
        ("k,x,y\naverage,1,2\ngood,3,4\naverage,5,6\n", 3),
        ("id,x,y\n#1,1,2\n#2,3,4\n", 2),
        ("x,y\n1,<0.5\n3,4\n5,6\n7,8\n", 4),
    ];
    counted.iter().for_each(|(text, rows)| assert_eq!(table_of(text).rows(), *rows, "{text}"));
    assert!(table_of("x,y\n1,2\n3,4\n\nu,v\n100,200\n").doubts[0].to_string().contains("second table"));
    assert_eq!(table_of("x,dose\n1,none\n2,drug\n").columns[1].profile.levels, ["drug", "none"]);
    assert!(table_of("x,y,z\n1,2,39 mm\n2,3,40 mm\n").notes[0].contains("kept as text"));
}

#[track_caller]
fn assert_read(text: &str, expected: &[(&str, &[f64])], doubt: Option<&str>) {
    let table = table_of(text);
    let columns: Vec<Vec<Option<f64>>> =
        expected.iter().map(|(_, values)| values.iter().copied().map(Some).collect()).collect();
    assert_eq!(numbers(&table), columns, "{text}");
    assert!(expected.iter().all(|(name, _)| names(&table).contains(name)), "{:?}", names(&table));
    assert_eq!(table.doubts.len(), usize::from(doubt.is_some()), "{:?}", table.doubts);
    assert!(doubt.is_none_or(|words| table.doubts[0].to_string().contains(words)), "{:?}", table.doubts);
}

#[test]
fn a_header_settles_spaces_against_commas() {
    let (rows, t, heat) = ("10 120,5\n20 130,5\n30 145,2\n", &[10.0, 20.0, 30.0][..], &[120.5, 130.5, 145.2][..]);
    assert_read(&format!("t T\n{rows}"), &[("t", t), ("T", heat)], None);
    assert_read(&format!("t,T\n{rows}"), &[("t", &[10120.0, 20130.0, 30145.0]), ("T", &[5.0, 5.0, 2.0])], None);
    assert_read(rows, &[("column 1", t), ("column 2", heat)], Some("by spaces or by commas"));
    assert_read("dose count\n0,5 120\n1,5 130\n", &[("dose", &[0.5, 1.5]), ("count", &[120.0, 130.0])], None);
}

#[test]
fn summaries_are_left_out_or_doubted() {
    let data = "name,x\na,1\nb,2\nc,3\n";
    for footer in ["Total,6\nMean,2\nVariance,1", "Mean,2\nStd. Dev.,1", "Total (n=3),6"] {
        assert_read(&format!("{data}{footer}"), &[("x", &[1.0, 2.0, 3.0])], None);
    }
    assert_read(
        &format!("{data}Minimum,1\nMaximum,3"),
        &[("x", &[1.0, 2.0, 3.0, 1.0, 3.0])],
        Some("Line 5, “Minimum”"),
    );
    assert_read(&format!("{data}Total,6\nSkew,0"), &[("x", &[1.0, 2.0, 3.0, 6.0, 0.0])], Some("Line 5, “Total”"));
    assert_read(&format!("{data}average,4\nd,5\naverage,6"), &[("x", &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0])], None);
}

#[test]
fn a_sorted_table_keeps_a_last_category_that_is_named_like_a_summary() {
    for each in [3, 20] {
        let line = |row: usize| format!("{},{},{}\n", ["good", "average"][row / each], row * row, 7 * row % 11);
        let table = table_of(&format!("rating,price,sales\n{}", (0..2 * each).map(line).collect::<String>()));
        assert_eq!((table.rows(), table.doubts.len()), (2 * each, 0));
    }
}

#[test]
fn rows_survive_remarks_brackets_and_units() {
    let expected = [("x", &[1.0, 2.0, 3.0, 4.0, 5.0][..]), ("y", &[2.0, 4.5, 5.0, 7.0, 8.0][..])];
    for text in [
        "x\ty\n1\t2\t\tslope\t2.01\n2\t4.5\t\tintercept\t0.4\n3\t5\n4\t7\n5\t8",
        "x,y\n1,2\n2,4.5,repeated\n3,5\n4,7\n5,8",
        "x,y\n(1,2)\n(2,4.5)\n(3,5)\n(4,7)\n(5,8)",
        "(x, y)\n(1, 2),\n(2, 4.5),\n(3, 5),\n(4, 7),\n(5, 8)",
        "x,y\n[[1, 2],\n [2, 4.5],\n [3, 5],\n [4, 7],\n [5, 8]]",
        "x,y\nsec,degC\n1,2\n2,4.5\n3,5\n4,7\n5,8",
    ] {
        assert_read(text, &expected, None);
    }
    assert_read("x,y\n(1),(2)\n(3),(4)", &[("x", &[-1.0, -3.0]), ("y", &[-2.0, -4.0])], None);
    let first_row = Options { header: Some(true), ..Options::default() };
    assert_eq!(names(&table::read("x,y\nfurlongs,stone\n1,2\n3,4", first_row).unwrap()), ["x", "y"]);
}

#[test]
fn a_header_that_may_be_wrong_is_doubted() {
    assert_read(
        "t,T\n1,20,5\n2,21,3",
        &[("t", &[20.0, 21.0]), ("T", &[5.0, 3.0])],
        Some("one more cell than the header"),
    );
    assert_read(
        "1.O,2.1\n2,3.9\n3,6.2",
        &[("1.O", &[2.0, 3.0]), ("2.1", &[3.9, 6.2])],
        Some("though it holds numbers"),
    );
}

#[test]
fn times_become_seconds() {
    let text = "t,y\n0:00:30,1\n00:01:00.500,2\n25:00:00,3";
    assert_read(text, &[("t", &[30.0, 60.5, 90_000.0]), ("y", &[1.0, 2.0, 3.0])], None);
    assert_eq!(table_of(text).notes, ["The times in “t” became seconds: 01:30 is an hour and a half."]);
}
