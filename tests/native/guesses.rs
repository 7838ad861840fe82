//! A guess never costs a row without proof.

use crate::shown::{fit, open, try_open};
use crate::support::*;
use fitscope_data::table::{self, ColumnKind, Options};

#[track_caller]
fn column(text: &str, index: usize) -> Vec<String> {
    let column = table::read(text, Options::default()).unwrap().columns.remove(index);
    column.values.iter().map(|&value| column.written(value)).collect()
}

#[track_caller]
fn notes(text: &str) -> String {
    try_open(text, json!({})).unwrap().1
}

#[test]
fn years_can_be_headings_and_numbers_can_be_names() {
    let bank = open("Country,Code,2019,2020,2021\nAlba,ALB,10.5,11.2,12.1\nBora,BOR,3,4,2\nCeti,CET,7,5,9\n");
    assert_eq!((bank.data.target(), bank.data.y()), ("2021", &[12.1, 2.0, 9.0][..]));
    let named = open("\"\",\"hours\",\"mark\"\n\"7\",2,51\n\"3\",5,64\n\"9\",4,70\n");
    assert_eq!((named.data.inputs(), named.point_name(1)), (&["hours".into()][..], Some("3".into())));
}

#[test]
fn rows_that_only_look_like_something_else_are_kept() {
    let texts = [
        "name,hours,mark\nAnn,2,51\nBen,4,60\nCem,3,57\nMax,5,68\n",
        "dose,effect\n1,2\n2,4\n3,6\n6,12\n",
        "order,qty,price\n#A100,1,1.14\n#A101,3,2.5\n#A102,2,1.9\n#A103,7,4\n",
        "state,crop\nND,10\nSD,12\nND,11\nSD,15\n",
    ];
    texts.iter().for_each(|text| assert_eq!(open(text).data.len(), 4, "{text}"));
}

#[test]
fn a_word_that_was_taken_for_missing_is_quoted_and_can_be_kept() {
    let text = "continent,y\nNA,1\nEU,2\nAS,4\nNA,3\nEU,5\nAS,9\n";
    assert!(notes(text).contains("“NA”"));
    assert_eq!(table::read(text, Options::default()).unwrap().missing_word.as_deref(), Some("NA"));
    assert_eq!(try_open(text, json!({ "not_missing": ["NA"] })).unwrap().0.data.len(), 6);
}

#[test]
fn the_rest_of_the_table_settles_a_cell() {
    assert_eq!(column("Datum;Umsatz\n31.01.2023;932\n02.03.2023;1.008\n", 1), ["932", "1008"]);
    let tickets = open("ticket,age,fare\n48213,3,7\nAB 102,5,9\n77120,8,4\n10455,2,6\n");
    assert_eq!((tickets.data.inputs(), tickets.data.len()), (&["age".into()][..], 4));
}

#[test]
fn the_worst_gap_comes_first() {
    let gap = |row: usize, column: usize| row == column || column == 6 && row > 25;
    let row = |row: usize| {
        (0..8)
            .map(|own| if gap(row, own) && own < 7 { "".into() } else { (row * row * (own + 3) % 31).to_string() })
            .collect::<Vec<_>>()
    };
    let text: String = (0..30).map(|index| row(index).join(",") + "\n").collect();
    assert!(notes(&format!("a,b,c,d,e,f,g,y\n{text}")).contains("missing value: 5 in g, 1 in a"));
}

#[test]
fn the_class_that_says_yes_is_positive() {
    for [yes, no] in [["+", "-"], ["Yes", "no"], ["case", "control"], ["pass", "fail"], ["1", "0"]] {
        let scene = open(&format!("x,result\n1,{yes}\n2,{no}\n4,{yes}\n7,{no}\n"));
        assert_eq!(scene.data.y(), [1.0, -1.0, 1.0, -1.0], "{yes}");
    }
}

#[test]
fn dates_and_times_are_read_as_people_write_them() {
    let cases = [
        ("25/01/21", "2021-01-25"),
        ("Jan-21", "2021-01-01"),
        ("2020-12-13 11:45 pm", "2020-12-13 23:45"),
        ("2025/03/04 9:15:02 AM GMT+1", "2025-03-04 08:15:02"),
        ("08:30", "30600"),
    ];
    cases.iter().for_each(|(cell, read)| assert_eq!(column(&format!("t,y\n{cell},1\n{cell},2\n"), 0)[0], *read));
}

#[test]
fn a_format_is_read_as_it_declares_itself() {
    let arff = "@relation r\n@attribute d date yyyyMMdd\n@attribute s string\n@attribute y real\n@data\n\
        20240229,'007',1,{2}\n20240301,'NA',2\n20240302,'?',?\n";
    let read = table::read(arff, Options::default()).unwrap();
    assert_eq!((read.columns[0].kind, read.columns[2].profile.filled), (ColumnKind::Date, 2));
    assert_eq!(
        (column(arff, 0)[0].as_str(), column(arff, 1)),
        ("2024-02-29", ["007", "NA", "?"].map(Into::into).into())
    );
    assert!(read.notes.concat().contains("weights"));
    assert_eq!(open("a\tk\ty\nc\td\tc\n\t\tclass\n1\tu\t2\n2\t~\t4\n3\tv\t5\n4\tu\t9\n5\tv\t7\n").data.len(), 4);
}

#[test]
fn a_category_of_the_test_rows_alone_is_named() {
    let text = "x,site,part,y\n1,a,fit,1\n2,b,fit,3\n3,a,fit,4\n4,b,fit,7\n5,a,fit,6\n6,c,test,9\n";
    let options = json!({ "inputs": ["x", "site"], "test": { "column": "part", "value": "test" } });
    let (scene, notes) = try_open(text, options).unwrap();
    for words in [notes, fit(&scene).caption()] {
        assert!(words.contains("“c” occurs only in test rows"), "{words}");
    }
}

#[test]
fn every_split_holds_out_some_of_a_rare_class() {
    let text: String = (0..40).map(|row| format!("{},{}\n", row * 7 % 40, u8::from(row < 4))).collect();
    let mut scene = used(&open(&format!("x,y\n{text}")), &[("test-share", "25")]);
    for _ in 0..20 {
        scene = used(&scene, &[("resplit", "")]);
        let held = scene.data.test().unwrap();
        assert_eq!((held.len(), held.y().iter().filter(|&&label| label > 0.0).count()), (10, 1));
    }
}

#[test]
fn an_input_that_determines_the_target_is_left_out_or_named() {
    let rows =
        |row: &dyn Fn(f64, f64) -> String| (1..12).map(|k| row(k.into(), (k * k % 7).into())).collect::<String>();
    let logarithm = open(&format!("x,log y,y\n{}", rows(&|k, x| format!("{x},{},{k}\n", k.ln()))));
    assert_eq!(logarithm.data.inputs(), ["x"]);
    let parts = notes(&format!("a,b,total\n{}", rows(&|a, b| format!("{},{b},{}\n", 3.0 * a, 3.0 * a + b))));
    assert!(parts.contains("determine"), "{parts}");
}
