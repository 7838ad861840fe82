//! A table stays a table: its columns in the sidebar, on the plot, and in what is saved and shared.

use crate::page::*;
use crate::shown::{content, equation, fit, try_open};
use crate::support::*;
use fitscope_export::sheets;
use fitscope_figure::{Geometry, Layout};
use fitscope_panel::pointer::{PointerOptions, Press};
use fitscope_scene::{Edit, format, starters};
use fitscope_store::Storage;
use fitscope_store::autosave::Cause;
use fitscope_store::listing::{self, ListedContent};

fn birds_text(count: usize) -> String {
    let row = |k: usize| {
        let (species, wing) = (["finch", "robin", "tit"][k % 3], 60 + k * 7 % 23);
        let fat = if k == 4 { String::new() } else { (k * k % 5).to_string() };
        let mass = wing / 4 + 3 * (k % 3) + k % 2;
        format!("Secret {k},{species},{},{}-03-1{},{wing},{fat},{mass}\n", 1 + k / 2 % 3, 2001 + k % 4, k % 9)
    };
    format!("ring,species,site,caught,wing,fat,mass\n{}", (0..count).map(row).collect::<String>())
}

pub fn birds(options: Value) -> Scene {
    try_open(&birds_text(24), options).unwrap().0
}

fn by(inputs: &[&str]) -> Scene {
    birds(json!({ "target": "mass", "inputs": inputs }))
}

fn clicked(scene: &Scene, place: [f64; 2]) -> Scene {
    let plot = fit(scene).plots[0].clone();
    let layout = Layout::new(&plot.figure, [800.0, 600.0], 11.0);
    let press = Press::new(&plot, &layout, layout.pixel(place), PointerOptions::default()).unwrap();
    press.released().unwrap().applied_to(scene).unwrap()
}

#[test]
fn the_sidebar_gives_what_opening_again_would() {
    let start = by(&["wing"]);
    let cases: [(&[(&str, &str)], Value); 5] = [
        (&[("input-columns", "species\nfat")], json!({ "inputs": ["species", "fat"] })),
        (&[("target", "species"), ("positive", "tit")], json!({ "target": "species", "positive": "tit" })),
        (
            &[("test-column", "caught"), ("test-value", "2002")],
            json!({ "test": { "column": "caught", "value": 2002 } }),
        ),
        (&[("input-columns", "fat"), ("input-columns", "wing")], json!({})),
        (
            &[("input-columns", "site"), ("column", "site"), ("column-kind", "category"), ("reference", "2")],
            json!({ "inputs": ["site"], "kinds": { "site": "category" }, "reference": { "site": 2 } }),
        ),
    ];
    for (steps, mut options) in cases {
        for (name, usual) in [("target", json!("mass")), ("inputs", json!(["wing"]))] {
            options.as_object_mut().unwrap().entry(name).or_insert(usual);
        }
        assert_eq!(used(&start, steps).data, birds(options).data, "{steps:?}");
    }
}

#[test]
fn edits_outlast_another_choice_of_columns() {
    let edit = Edit::put_point(5, vec![99.0], 1.5).then(Edit::remove_point(0));
    let edited = edit.applied_to(&by(&["wing"])).unwrap();
    let back = used(
        &edited,
        &[("input-columns", "fat\nspecies"), ("target", "wing"), ("target", "mass"), ("input-columns", "wing")],
    );
    assert_eq!((&back.data, back.point_name(4)), (&edited.data, Some("Secret 5".into())));
}

#[test]
fn what_is_shared_has_no_other_column_and_a_file_has_all() {
    let scene = by(&["wing", "species"]);
    let shared = format::write(&scene);
    assert!(["Secret", "ring", "caught", "fat"].iter().all(|word| !shared.to_string().contains(word)));
    assert_eq!(sheets::points(&read(&shared)), sheets::points(&scene));
    assert_eq!(read(&format::write_whole(&scene)), scene);
}

#[test]
fn dates_and_categories_keep_their_names() {
    let scene = by(&["species", "caught"]);
    assert_eq!(content(&scene, "points", "rows").tables[0].rows[1].cells, ["Secret 1", "robin", "2002-03-11", "20"]);
    assert!(sheets::points(&scene).contains("species,caught,mass\r\nfinch,2001-03-10,15\r\n"));
    let shown = fit(&scene);
    let note: Vec<&str> = shown.equations.last().unwrap().iter().map(|term| term.text.as_str()).collect();
    assert_eq!(note.join(" "), "caught is in years: 2001-03-10 is 2001.186.");
    assert_eq!(shown.plots[0].figure.x.spoken(2002.0, &|_| String::new()), "2002-01-01");
}

#[test]
fn each_group_has_its_line_and_a_category_alone_its_means() {
    let lines = |scene: &Scene| -> Vec<Vec<[f64; 2]>> {
        let marks = fit(scene).plots[0].figure.marks.clone().into_iter();
        marks.filter_map(|mark| if let Geometry::Line(path) = mark.geometry { Some(path) } else { None }).collect()
    };
    let alone = by(&["species"]);
    let means = [0, 1, 2].map(|level| mean(&alone.data.y()[level..].iter().copied().step_by(3).collect::<Vec<_>>()));
    assert_close(&lines(&alone).iter().map(|line| line[0][1]).collect::<Vec<_>>(), &means, 1e-12);
    let both = by(&["wing", "species"]);
    for (line, dummies) in lines(&both).iter().zip([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]) {
        assert_close(&[line[7][1]], &predict(&both, &[line[7][0], dummies[0], dummies[1]]), 1e-12);
    }
    assert_eq!(lines(&both).len(), 3);
}

#[test]
fn a_table_opens_plainly_and_a_click_selects() {
    let scene = by(&["wing"]);
    assert_eq!(equation(&fit(&scene)).matches("wing").count(), 1);
    assert_eq!(format::write(&scene)["model"]["penalty"], "none");
    let chosen = clicked(&scene, [67.0, 20.0]);
    assert_eq!((&chosen.data, fit(&chosen).plots[0].readout.as_str()), (&scene.data, "Secret 1: mass 20, wing 67"));
    assert_eq!(clicked(&chosen, [61.0, 25.0]), scene);
    assert_eq!(clicked(&used_tool(&scene, "add"), [61.0, 25.0]).data.len(), 25);
    let (twins, notes) = try_open("a,b,y\n1,2,3\n2,4,4\n3,6,9\n4,8,2\n", json!({ "inputs": ["a", "b"] })).unwrap();
    assert!(format::write(&twins)["model"]["penalty"] == "ridge" && notes.contains("starts with ridge"));
}

fn used_tool(scene: &Scene, tool: &str) -> Scene {
    let control = fit(scene).controls[0].clone();
    control.edit(fitscope_scene::control::Input::Text(tool.into())).applied_to(scene).unwrap()
}

#[test]
fn a_table_of_any_size_comes_back_whole_after_a_reload() {
    for count in [24, 3000] {
        let (page, scene) =
            (Page::open(), try_open(&birds_text(count), json!({ "inputs": ["wing", "fat"] })).unwrap().0);
        page.bench.load(scene.clone(), Cause::Import);
        wait(1000.0);
        assert!(listing::list(&browser().storage)[0].label.starts_with("table.csv: mass on wing, fat"));
        let page = page.reload();
        assert_eq!(page.bench.snapshot(), scene);
        page.close();
    }
}

#[test]
fn a_new_kind_of_target_leaves_the_other_workspace_in_earlier_work() {
    let page = Page::open();
    page.bench.load(scene(&classes(1, 17), json!({ "kind": "svm", "c": 1 })), Cause::Import);
    page.bench.load(by(&["wing"]), Cause::Import);
    page.set("target", "species");
    wait(1000.0);
    assert!(listing::list(&browser().storage).iter().any(|listed| listed.label.contains("17 points")));
}

#[test]
fn all_three_scenes_of_old_work_open_and_the_entry_stays() {
    let own = |count, inputs| scene(&noisy(1, count, inputs), json!({ "kind": "linear" }));
    let scenes = [own(5, 1), starters::classification(), own(7, 3)];
    for (current, shown, other) in [("regression", 0, 2), ("many-inputs", 2, 0)] {
        let work = json!({ "kind": "work", "version": 1, "saved": 1, "open": false, "edited": true, "label": "Old",
            "current": current, "scenes": scenes.iter().map(format::write).collect::<Vec<_>>() });
        browser().storage.set("work.old", &work.to_string()).unwrap();
        let page = Page::load(Some("work.old".into()), 0, false);
        assert_eq!(page.bench.snapshot(), scenes[shown]);
        page.set("degree", "2");
        wait(1000.0);
        let old = listing::list(&browser().storage).pop().unwrap();
        assert!(old.name == "work.old" && matches!(old.content, ListedContent::Work { has_third: true, .. }));
        assert_eq!(*finish(page.bench.saver.read("work.old", true)).unwrap().1.session().scene(), scenes[other]);
        page.close();
    }
}
