//! The running workbench: its frames, and work that is saved and comes back.

use crate::page::*;
use crate::support::*;
use fitscope_scene::session::Session;
use fitscope_scene::{Brief, ControlId};
use fitscope_state::signals::*;
use fitscope_store::autosave::Cause;
use fitscope_store::{Storage, listing};

fn own(count: usize) -> Scene {
    scene(&noisy(1, count, 1), json!({ "kind": "linear", "degree": 5, "penalty": "ridge", "lambda": 0.25 }))
}

fn degree(page: Page) -> Option<f64> {
    page.bench.snapshot().model.get(Parameter::Degree)
}

fn stored_work() -> Vec<(String, String)> {
    let storage = &browser().storage;
    storage.names().into_iter().map(|name| (storage.get(&name).unwrap().unwrap(), name)).collect()
}

#[test]
fn many_changes_wake_a_reader_once_in_the_next_frame() {
    let (page, seen) = (Page::open(), StoredValue::new(Vec::new()));
    effect(move || seen.write_value().push(page.bench.scene(|scene| scene.model.get(Parameter::Degree))));
    wait(50.0);
    for degree in ["1", "2", "3"] {
        page.set("degree", degree);
    }
    wait(50.0);
    assert_eq!(seen.get_value(), [Some(12.0), Some(3.0)]);
}

#[test]
fn a_slow_fit_and_a_request_are_both_answered_by_the_worker() {
    let (page, scene) = (Page::open(), own(20_000));
    page.bench.load(scene.clone(), Cause::Program);
    page.bench.run_frame();
    let fit = page.bench.visible.tabs.get_untracked()[0];
    assert!(fit.is_working.get_untracked());
    let expected = ask(Summarise, &scene).training_error();
    let answer = finish(page.bench.eventually(move |runner| runner.ask(Summarise, &scene.model, &scene.data).ok()));
    assert_eq!(answer.training_error(), expected);
    wait(200.0);
    assert!(!fit.is_working.get_untracked() && !fit.content.get_untracked().readings.is_empty());
}

#[test]
fn edits_are_saved_together_and_survive_a_reload_straight_after() {
    let page = Page::open();
    page.bench.load(own(12), Cause::Import);
    let before = stored_work();
    page.set("degree", "2");
    wait(200.0);
    assert_eq!(stored_work(), before);
    wait(300.0);
    assert_ne!(stored_work(), before);
    page.set("degree", "3");
    assert_eq!(degree(page.reload()), Some(3.0));
}

#[test]
fn a_lesson_leaves_the_users_work_and_its_history_alone() {
    let page = Page::open();
    page.set("degree", "2");
    page.bench.enter(own(5), None);
    page.set("degree", "7");
    page.bench.enter(own(6), None);
    wait(500.0);
    assert_eq!(degree(Page::open()), Some(2.0));
    page.bench.leave();
    assert_eq!(degree(page), Some(2.0));
    page.bench.undo_or_redo(Session::undo);
    assert_eq!(degree(page), Some(12.0));
}

#[test]
fn the_next_visit_opens_the_newest_edit_though_a_stale_tab_closed_last() {
    let stale = Page::open();
    stale.bench.load(own(12), Cause::Import);
    let second = Page::open();
    second.set("degree", "2");
    second.close();
    stale.bench.set_aspect(2.0);
    wait(500.0);
    stale.close();
    assert_eq!(degree(Page::open()), Some(2.0));
}

#[test]
fn a_newest_entry_that_is_damaged_is_told_of_and_kept() {
    let spoilers: [fn(&str) -> String; 2] =
        [|text| text[..text.len() - 40].into(), |text| text.replace("\"linear\"", "\"forest\"")];
    for spoil in spoilers {
        let (page, storage) = (Page::open(), &browser().storage);
        page.bench.load(own(12), Cause::Import);
        wait(50.0);
        page.bench.load(own(3), Cause::Link);
        page.close();
        let name = page.bench.saver.name();
        let damaged = spoil(&storage.get(&name).unwrap().unwrap());
        storage.set(&name, &damaged).unwrap();

        let next = Page::open();
        assert!(next.notice().contains("could not be opened"));
        assert_eq!(next.bench.snapshot().data, own(12).data);
        assert_eq!(storage.get(&name).unwrap(), Some(damaged));
        next.close();
        storage.names().iter().for_each(|name| storage.remove(name));
    }
}

#[test]
fn edited_work_is_never_dropped_and_links_that_were_only_looked_at_push_none_out() {
    let page = Page::open();
    for count in 3..48 {
        page.bench.load(own(count), Cause::Import);
        wait(16.0);
    }
    for _ in 0..40 {
        page.bench.load(own(2), Cause::Link);
        wait(16.0);
    }
    page.reload().reload();
    let labels: Vec<String> = listing::list(&browser().storage).into_iter().map(|listed| listed.label).collect();
    for count in 3..48 {
        assert!(labels.iter().any(|label| label.contains(&format!(" {count} points"))), "{count} in {labels:?}");
    }
    assert!(labels.len() < 45 + 40);
}

#[test]
fn a_large_table_is_stored_apart_and_freed_with_its_entry() {
    let page = Page::open();
    page.bench.load(own(3000), Cause::Import);
    wait(50.0);
    assert_eq!(browser().rows.borrow().len(), 1);
    let page = page.reload();
    assert_eq!(page.bench.snapshot().data, own(3000).data);
    let large = page.bench.saver.name();
    page.bench.load(own(3), Cause::Link);
    page.bench.saver.tidy();
    assert_eq!(browser().rows.borrow().len(), 1);
    browser().storage.remove(&large);
    page.bench.saver.tidy();
    assert!(browser().rows.borrow().is_empty());
}

#[test]
fn a_full_storage_is_told_of_until_there_is_room() {
    let page = Page::open();
    assert!(!browser().is_asked_to_keep.get());
    browser().storage.is_full.set(true);
    page.set("degree", "2");
    wait(500.0);
    assert!(page.notice().contains("storage is full") && browser().is_asked_to_keep.get());
    browser().storage.is_full.set(false);
    page.bench.saver.save(true);
    assert_eq!((page.notice().as_str(), degree(page.reload())), ("", Some(2.0)));
}

#[test]
fn each_crash_in_a_row_brings_back_less() {
    let page = Page::open();
    page.bench.load(own(12), Cause::Import);
    page.close();
    let after = |crashes: usize| Page::load(Some(page.bench.saver.name()), crashes, false).bench.snapshot();
    assert_eq!(after(1), own(12));
    assert!(after(2).data == own(12).data && after(2).model != own(12).model);
    assert_eq!(after(3), opening());
}

#[test]
fn an_embedded_task_cannot_be_undone_and_stores_nothing() {
    let (page, mut task) = (Page::load(None, 0, true), own(12));
    task.view.brief = Brief { locked: vec![ControlId::Degree], ..Brief::default() };
    page.bench.load(task, Cause::Program);
    assert!(!page.bench.session(Session::can_undo));
    page.set("lambda", "2");
    page.close();
    assert_eq!(stored_work(), []);
}
