//! Puts the features together: the contexts, the page, its dialogs, the address, and what is dropped on it.

mod definitions;
mod dialog;
mod doors;
mod header;
mod intake;
mod pointing;
mod restore;
mod route;
mod shortcuts;
mod submissions;

use super::common::dialogs::Dialogs;
use super::common::navigation::{Navigation, Route};
use super::common::notices::{NoticeBar, Notices};
use super::common::screen::Screen;
use super::common::stored::StoredSignal;
use super::common::table::Highlight;
use super::course::pane::CoursePane;
use super::course::state::CourseState;
use super::data::import_state::Import;
use super::teaching::editor::Editor;
use super::teaching::marking::Marking;
use super::teaching::presentation::Presentation;
use super::workbench::figure::FigurePage;
use super::workbench::pager::Pager;
use super::workbench::panel::{FitPanel, SidePanels};
use super::workbench::sidebar::Sidebar;
use super::workbench::state::{self, CurrentScene, VisibleTabs};
use crate::browser::{api, host, workbench};
use crate::lesson::deck::Deck;
use crate::scene::format::versions::{DECK, DRAFTS};
use crate::store::{Drafts, Stored};
use definitions::{Definition, DefinitionTip};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub fn start() {
    // It owns the contexts, and is the owner of whatever runs outside a component, for as long as the page lives.
    Box::leak(Box::new(Owner::new())).set();
    provide_context(Notices::default());
    provide_context(Dialogs::default());
    provide_context(Highlight::default());
    provide_context(Screen::default());
    provide_context(Definition::default());
    provide_context(Navigation::new(route::follow_soon, intake::open));
    let show_frame = state::provide();
    let (forms, deck) = (
        "what you type in forms lasts only while this page is open.",
        "your deck lasts only while this page is open. Save it as a file.",
    );
    provide_context(StoredSignal::new(Stored::new(DRAFTS.kind, Drafts::default()), forms));
    provide_context(StoredSignal::new(Stored::new(DECK.kind, Deck::default()), deck));
    provide_context(Import::default());
    provide_context(CourseState::default());
    provide_context(Marking::default());
    provide_context(Presentation::default());
    spawn_local(async move {
        restore::start().await;
        route::start().await;
        workbench::start(Box::new(show_frame));
        expect_context::<Definition>().listen();
        pointing::listen();
        document().get_element_by_id("loading").inspect(|loading| loading.remove());
        match api::excerpt() {
            Some(excerpt) => mount_to_body(
                || view! { <FigurePage excerpt /><NoticeBar is_in_dialog=false /><DefinitionTip is_in_dialog=false /> },
            ),
            None => {
                shortcuts::listen();
                intake::listen();
                mount_to_body(App);
            }
        }
        tell_of_changes();
        api::install();
        host::started();
    });
}

/// For the `change` event of a figure.
fn tell_of_changes() {
    let scene = expect_context::<CurrentScene>().scene;
    if host::is_framed() {
        Effect::watch(move || scene.get(), |scene, old, _| (old != Some(scene)).then(host::scene_changed), false);
    }
}

#[component]
fn App() -> impl IntoView {
    let (visible, navigation): (VisibleTabs, Navigation) = (expect_context(), expect_context());
    let screen: Screen = expect_context();
    let draft = move || if let Route::Editor(id, text) = navigation.route.get() { Some((id, text)) } else { None };
    let layout = move || match (visible.tabs.with(Vec::len), visible.enlarged.get()) {
        (1, _) => "fit",
        (_, Some(_)) => "enlarged",
        (_, None) => "beside",
    };
    view! {
        <header::Header />
        <main data-layout=layout class:studying=move || !navigation.is_in_workbench()
            class:home=move || navigation.is_at_lessons_home() class:writing=move || navigation.is_in_editor() class:shows-fit=move || screen.shows_fit.get()>
            <For each=draft key=|(id, _)| id.clone() children=|(id, text)| view! { <Editor id text /> } />
            <Sidebar><CoursePane /></Sidebar>
            <FitPanel />
            {move || screen.is_narrow.get().then(|| view! { <Pager /> })}
            <SidePanels />
        </main>
        <dialog::ModalDialog />
        <NoticeBar is_in_dialog=false />
        <DefinitionTip is_in_dialog=false />
    }
}
