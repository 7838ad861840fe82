//! Follows the address: links, lessons, homework, decks, and Back and Forward.

use crate::browser::parts::ModulePart;
use crate::browser::{address, authoring, host};
use crate::ui::app::navigation::Route;
use crate::ui::app::presentation::{AS_SLIDES, FROM_FILE, Slides};
use crate::ui::app::{App, use_app};
use fitscope_lesson::LessonError;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::own::LessonText;
use fitscope_parts::from_part;
use fitscope_scene::format::versions::{DECK, HAND_IN, LESSON, SCENE};
use fitscope_scene::{Scene, format, link};
use fitscope_state::notices::Concern;
use fitscope_state::{class, restore};
use fitscope_store::autosave::Cause;
use fitscope_words::{Fault, fault, t};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use serde_json::Value;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// Gives the header a way back to it.
fn remember(label: &'static str, json: &Value) {
    use_app().navigation.document.set(Some((label, json.to_string())));
}

fn show_workbench() {
    use_app().presentation.stop();
    use_app().bench.leave();
    use_app().navigation.route.set(Route::Workbench);
}

/// As a step that can be undone, and in an entry of its own, so that the work before it stays saved.
pub fn open_scene(mut scene: Scene) {
    show_workbench();
    scene.view.forget_tool();
    match class::with_own_sample(scene, use_app().drafts, js_sys::Math::random()) {
        Ok(scene) => use_app().bench.load(scene, Cause::Link),
        Err(reason) => use_app().notices.tell(Concern::Opening, t!("route-scene-could-not", reason)),
    }
}

/// An assignment, or a hand-in that a student takes from a frame to a tab.
pub fn homework(json: &Value) -> Result<Route, Fault> {
    let work =
        if HAND_IN.is_kind_of(json) { HandIn::read(json)? } else { HandIn::new(&Assignment::read(json)?, "", "") };
    remember(t!("route-homework"), &work.assignment.write());
    Ok(Route::Homework(work.into()))
}

/// A lesson or homework.
pub async fn enter(route: Route) {
    let App { lessons, notices, .. } = *use_app();
    let fragment = address::fragment();
    let load = async |path: &str| lessons.load(path, Some(Rc::new(follow_soon))).await;
    if let Route::Lesson(path) = &route {
        let Some(course) = load(path).await else { return show_workbench() };
        if !path.is_empty() && course.lesson(path).is_none() {
            notices.tell(Concern::Opening, t!("route-link-names-lesson"));
            return Box::pin(enter(Route::Lesson(String::new()))).await;
        }
    }
    // All of them now, so that a lost connection cannot keep a student from a later question.
    if let Route::Homework(work) = &route {
        for item in &work.assignment.items {
            if let ItemContent::Exercise(id) = &item.content
                && load(id).await.is_none()
            {
                return show_workbench();
            }
        }
    }
    // The user may have gone elsewhere while the lessons were on their way.
    if address::fragment() == fragment {
        use_app().presentation.stop();
        use_app().navigation.route.set(route);
    }
}

async fn open_lesson(text: LessonText) -> Result<(), Fault> {
    let (lesson, faults) = authoring::parse(&text.0).await?;
    if let Some(LessonError { line, message }) = faults.first() {
        return Err(fault!("route-lesson-fault-line", line, message));
    }
    use_app().presentation.stop();
    remember(t!("route-lesson"), &text.write());
    use_app().navigation.route.set(Route::Own((text, lesson).into()));
    Ok(())
}

/// A lesson from a file. One with faults opens in the editor, where they can be mended.
pub async fn open_lesson_file(text: LessonText) -> Result<(), Fault> {
    if authoring::parse(&text.0).await?.1.is_empty() {
        address::push("", Some(text.write().to_string()));
        return open_lesson(text).await;
    }
    use_app().presentation.stop();
    use_app().navigation.write(text);
    Ok(())
}

fn show_slides(slides: Slides) {
    let presentation = use_app().presentation;
    let place = presentation.place_in(&slides);
    presentation.show(slides, place);
}

/// A deck or a lesson that ships.
async fn open_slides(name: &str) -> Result<(), Fault> {
    let course = use_app().lessons.fetch(name).await?;
    let found = course.decks.iter().chain(&course.lessons).find(|lesson| lesson.name == name);
    show_slides(Slides::of_lesson(found.ok_or(fault!("route-names-slides-not"))?));
    Ok(())
}

/// What this place in the history holds, or what the page was saved with.
async fn reopen(document: &str) -> Result<(), Fault> {
    let json = format::parse(document)?;
    if SCENE.is_kind_of(&json) {
        return format::read(&json).map(open_scene);
    }
    address::hold(document.into());
    if DECK.is_kind_of(&json) {
        let presentation = use_app().presentation;
        let deck = Deck::read(&json)?;
        if json[FROM_FILE] == true {
            presentation.opened.set(Some(deck.clone()));
        }
        remember(t!("route-slides"), &json);
        show_slides(Slides { is_from_file: json[FROM_FILE] == true, ..Slides::of_deck(&deck) });
    } else if json[AS_SLIDES] == true {
        show_slides(Slides::of_lesson(&authoring::parse(&LessonText::read(&json)?.0).await?.0));
    } else if LESSON.is_kind_of(&json) {
        open_lesson(LessonText::read(&json)?).await?;
    } else {
        enter(homework(&json)?).await;
    }
    Ok(())
}

/// A lesson, homework or slides: by the address, or else the `document` of this place in the history.
async fn open_course(name: String, value: String, document: Option<String>) -> Result<(), Fault> {
    match (name.as_str(), document) {
        ("homework", _) => enter(homework(&link::unpack(&value)?)?).await,
        ("lessons" | "lesson", _) => enter(Route::Lesson(value)).await,
        ("", Some(document)) => reopen(&document).await?,
        ("own-lesson", _) => open_lesson(LessonText::read(&link::unpack(&value)?)?).await?,
        ("slides", _) => open_slides(&value).await?,
        _ => return Err(fault!("route-damaged-or-was")),
    }
    Ok(())
}

/// Whether the part is there, and the address is still the one that needs it.
async fn has_arrived(part: ModulePart) -> bool {
    let fragment = address::fragment();
    let is_there = use_app().parts.fetch(part, Rc::new(follow_soon)).await;
    if !is_there {
        show_workbench();
    }
    is_there && address::fragment() == fragment
}

async fn open_for_teacher(route: Route) {
    if has_arrived(ModulePart::Tools).await {
        use_app().presentation.stop();
        use_app().navigation.route.set(route);
    }
}

async fn open_address() -> Result<(), Fault> {
    type Open = fn(String, String, Option<String>) -> LocalBoxFuture<'static, Result<(), Fault>>;
    let (name, value) = address::fragment();
    match (name.as_str(), host::take_document().or(address::state().1)) {
        ("scene", _) => open_scene(format::read(&link::unpack(&value)?)?),
        ("write", _) if !host::is_embedded() => open_for_teacher(Route::Editor(value, None)).await,
        ("prepare", _) if !host::is_embedded() && use_app().preparing.draft.latest().prepared.is_some() => {
            open_for_teacher(Route::Prepare).await;
        }
        ("", None) | ("figure" | "prepare", _) => show_workbench(),
        (_, document) => {
            let is_due = has_arrived(ModulePart::Course).await;
            let open = from_part!(course, Open, |name, value, document| Box::pin(open_course(name, value, document)));
            if let Some(open) = open.filter(|_| is_due) {
                open(name, value, document).await?;
            }
        }
    }
    Ok(())
}

async fn follow() {
    let notices = use_app().notices;
    notices.clear(Concern::Opening);
    notices.clear(Concern::Edit);
    let opened = open_address().await;
    if let Err(reason) = &opened {
        notices.tell(Concern::Opening, t!("route-link-could-not", reason));
        show_workbench();
    }
    // Once a scene is open it is the visitor's own, and a reload must keep their changes.
    if (opened.is_err() || address::fragment().0 == "scene") && !host::is_embedded() {
        address::clear();
    }
    use_app().bench.saver.save(true);
}

pub fn follow_soon() {
    spawn_local(follow());
}

pub async fn start() {
    follow().await;
    let dialogs = use_app().dialogs;
    window_event_listener(leptos::ev::popstate, move |_| {
        dialogs.close();
        spawn_local(async {
            if let Some(entry) = address::state().0 {
                restore::return_to(use_app().bench, &entry).await;
            }
            follow().await;
        });
    });
}
