//! Follows the address: links, lessons, homework, decks, and Back and Forward.

use super::restore;
use crate::browser::{address, authoring, autosave, host, workbench};
use crate::lesson::LessonError;
use crate::lesson::assignment::Assignment;
use crate::lesson::deck::Deck;
use crate::lesson::hand_in::HandIn;
use crate::lesson::own::LessonText;
use crate::scene::format::versions::{DECK, HAND_IN, LESSON, SCENE};
use crate::scene::{Scene, format, link};
use crate::store::autosave::Cause;
use crate::ui::common::dialogs::Dialogs;
use crate::ui::common::navigation::{Navigation, Route};
use crate::ui::common::notices::{Concern, Notices};
use crate::ui::course::state::CourseState;
use crate::ui::teaching::presentation::{FROM_FILE, Presentation};
use leptos::prelude::*;
use serde_json::Value;
use wasm_bindgen_futures::spawn_local;

/// Gives the header a way back to it.
fn remember(label: &'static str, json: &Value) {
    expect_context::<Navigation>().document.set(Some((label, json.to_string())));
}

fn show_workbench() {
    expect_context::<Presentation>().stop();
    workbench::leave();
    expect_context::<Navigation>().route.set(Route::Workbench);
}

/// As a step that can be undone, and in an entry of its own, so that the work before it stays saved.
pub fn open_scene(mut scene: Scene) {
    show_workbench();
    scene.view.forget_tool();
    workbench::load(scene, Cause::Link);
}

/// An assignment, or a hand-in that a student takes from a frame to a tab.
pub fn homework(json: &Value) -> Result<Route, String> {
    let work =
        if HAND_IN.is_kind_of(json) { HandIn::read(json)? } else { HandIn::new(&Assignment::read(json)?, "", "") };
    remember("This homework", &work.assignment.write());
    Ok(Route::Homework(work.into()))
}

/// A lesson or homework.
pub async fn enter(mut route: Route) {
    let Some(course) = expect_context::<CourseState>().load(Some(follow_soon)).await else { return show_workbench() };
    if matches!(&route, Route::Lesson(path) if !path.is_empty() && course.lesson(path).is_none()) {
        expect_context::<Notices>()
            .tell(Concern::Opening, "This link names a lesson that is not here. Choose one from the list.");
        route = Route::Lesson(String::new());
    }
    expect_context::<Presentation>().stop();
    expect_context::<Navigation>().route.set(route);
}

async fn open_lesson(text: LessonText) -> Result<(), String> {
    let (lesson, faults) = authoring::parse(&text.0).await?;
    if let Some(LessonError { line, message }) = faults.first() {
        return Err(format!("The lesson has a fault at line {line}: {message}"));
    }
    expect_context::<Presentation>().stop();
    remember("This lesson", &text.write());
    expect_context::<Navigation>().route.set(Route::Own((text, lesson).into()));
    Ok(())
}

/// A lesson from a file. One with faults opens in the editor, where they can be mended.
pub async fn open_lesson_file(text: LessonText) -> Result<(), String> {
    if authoring::parse(&text.0).await?.1.is_empty() {
        address::push("", Some(text.write().to_string()));
        return open_lesson(text).await;
    }
    expect_context::<Presentation>().stop();
    expect_context::<Navigation>().write(text);
    Ok(())
}

/// What this place in the history holds, or what the page was saved with.
async fn reopen(document: &str) -> Result<(), String> {
    let json = format::parse(document)?;
    if SCENE.is_kind_of(&json) {
        return format::read(&json).map(open_scene);
    }
    address::hold(document.into());
    if DECK.is_kind_of(&json) {
        let (deck, presentation) = (Deck::read(&json)?, expect_context::<Presentation>());
        if json[FROM_FILE] == true {
            presentation.opened.set(Some(deck.clone()));
        }
        remember("Slides", &json);
        presentation.show(deck.clone(), presentation.place_in(&deck));
    } else if LESSON.is_kind_of(&json) {
        open_lesson(LessonText::read(&json)?).await?;
    } else {
        enter(homework(&json)?).await;
    }
    Ok(())
}

async fn open_address() -> Result<(), String> {
    let (name, value) = address::fragment();
    match (name.as_str(), host::take_document().or(address::state().1)) {
        ("scene", _) => open_scene(format::read(&link::unpack(&value)?)?),
        ("homework", _) => enter(homework(&link::unpack(&value)?)?).await,
        ("lessons" | "lesson", _) => enter(Route::Lesson(value)).await,
        ("", Some(document)) => reopen(&document).await?,
        ("own-lesson", _) => open_lesson(LessonText::read(&link::unpack(&value)?)?).await?,
        ("write", _) if !host::is_embedded() => {
            expect_context::<Presentation>().stop();
            expect_context::<Navigation>().route.set(Route::Editor(value, None));
        }
        ("" | "figure", _) => show_workbench(),
        _ => return Err("It is damaged or was cut short, or comes from a newer release.".into()),
    }
    Ok(())
}

async fn follow() {
    let notices: Notices = expect_context();
    [Concern::Opening, Concern::Edit].into_iter().for_each(|concern| notices.clear(concern));
    let opened = open_address().await;
    if let Err(reason) = &opened {
        notices.tell(Concern::Opening, format!("This link could not be opened. {reason}"));
        show_workbench();
    }
    // Once a scene is open it is the visitor's own, and a reload must keep their changes.
    if (opened.is_err() || address::fragment().0 == "scene") && !host::is_embedded() {
        address::clear();
    }
    autosave::save(true);
}

pub fn follow_soon() {
    spawn_local(follow());
}

pub async fn start() {
    follow().await;
    let dialogs: Dialogs = expect_context();
    window_event_listener(leptos::ev::popstate, move |_| {
        dialogs.close();
        spawn_local(async {
            restore::follow_history().await;
            follow().await;
        });
    });
}
