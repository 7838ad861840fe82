//! Puts the features together: the page, its dialogs, the address, and what is dropped on it.

mod definitions;
mod dialog;
mod header;
mod language;
mod open_files;
mod pointing;
mod route;
mod shortcuts;
mod submissions;
mod teach_menu;
mod toolbars;
mod welcome;

use super::app::navigation::Route;
use super::app::{App, use_app};
use super::common::notice_bar::NoticeBar;
use super::course::pane::CoursePane;
use super::teaching::editor::Editor;
use super::teaching::prepare::PrepareForm;
use super::teaching::prepare::preview::PreparePreview;
use super::workbench::figure::FigurePage;
use super::workbench::pager::Pager;
use super::workbench::panel::{FitPanel, SidePanels};
use super::workbench::sidebar::Sidebar;
use crate::browser::canvas::current_theme;
use crate::browser::parts::ModulePart;
use crate::browser::{address, api, host};
use definitions::DefinitionTip;
use fitscope_lesson::own::LessonText;
use fitscope_parts::from_part;
use fitscope_scene::Scene;
use fitscope_state::restore;
use leptos::ev;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub fn start() {
    any_spawner::Executor::init_wasm_bindgen().expect("nothing has started an executor");
    // It is the owner of whatever runs outside a component, for as long as the page lives.
    Box::leak(Box::new(Owner::new())).set();
    let app = App::provide(route::follow_soon, open_files::open);
    follow_colours(app);
    spawn_local(async move {
        restore::on_load(app.bench, address::state().0.as_deref(), host::crashes() as usize).await;
        keep_saved(app);
        route::start().await;
        app.bench.start();
        definitions::listen();
        pointing::listen();
        toolbars::listen();
        if let Some(loading) = document().get_element_by_id("loading") {
            loading.remove();
        }
        if app.excerpt.is_some() {
            mount_to_body(
                || view! { <FigurePage /><NoticeBar is_in_dialog=false /><DefinitionTip is_in_dialog=false /> },
            );
        } else {
            shortcuts::listen();
            open_files::listen();
            mount_to_body(Page);
        }
        if host::is_framed() {
            tell_of_changes(app);
        }
        api::install(app.lessons, app.drafts);
        host::started();
        fetch_the_rest(app);
    });
}

/// The views come first, since one may be on show. An embedded page fetches the other parts only when it needs them.
fn fetch_the_rest(app: &'static App) {
    let with_views = move || {
        if !host::is_embedded() {
            app.parts.then(ModulePart::Tools, Rc::new(|| ()));
        }
    };
    app.parts.then(ModulePart::Views, Rc::new(with_views));
}

fn follow_colours(app: &'static App) {
    let refresh = Closure::<dyn Fn()>::new(|| app.theme.set(current_theme())).into_js_value();
    // A change of zoom changes the pixel ratio, and comes as a resize.
    let _ = window().add_event_listener_with_callback("resize", refresh.unchecked_ref());
    if let Ok(Some(scheme)) = window().match_media("(prefers-color-scheme: dark)") {
        let _ = scheme.add_event_listener_with_callback("change", refresh.unchecked_ref());
    }
}

fn keep_saved(app: &'static App) {
    let (saver, report_panic) = (app.bench.saver, std::panic::take_hook());
    // The page reloads after a crash, and comes back with this.
    std::panic::set_hook(Box::new(move |panic| {
        report_panic(panic);
        saver.save(false);
    }));
    window_event_listener(ev::pagehide, move |_| saver.save(false));
    window_event_listener(ev::pageshow, move |_| saver.save(true));
    window_event_listener(ev::visibilitychange, move |_| saver.save_if_due());
    for event in ["storage", "pageshow", "focus", "pagehide", "visibilitychange"] {
        window_event_listener_untyped(event, |_| app.platform.sync_documents());
    }
}

/// For the `change` event of a figure.
fn tell_of_changes(app: &'static App) {
    let tell = |scene: &Scene, old: Option<&Scene>, _: Option<()>| {
        if old != Some(scene) {
            host::scene_changed();
        }
    };
    Effect::watch(|| app.bench.scene(Scene::clone), tell, false);
}

// The routes that show these three are taken only once the tools have arrived.
fn editor((id, text): (String, Option<LessonText>)) -> Option<AnyView> {
    type Show = fn(String, Option<LessonText>) -> AnyView;
    from_part!(tools, Show, |id, text| view! { <Editor id text /> }.into_any()).map(|show| show(id, text))
}

fn prepare_form() -> Option<AnyView> {
    from_part!(tools, fn() -> AnyView, || view! { <PrepareForm /> }.into_any()).map(|show| show())
}

fn prepare_preview() -> Option<AnyView> {
    from_part!(tools, fn() -> AnyView, || view! { <PreparePreview /> }.into_any()).map(|show| show())
}

#[component]
fn Page() -> impl IntoView {
    let navigation = use_app().navigation;
    let visible = use_app().bench.visible;
    let screen = use_app().screen;
    let draft = move || if let Route::Editor(id, text) = navigation.route.get() { Some((id, text)) } else { None };
    let hides_fit = Memo::new(move |_| {
        use_app().bench.scene(|scene| scene.view.brief.hides_fit) && visible.tabs.with(Vec::len) > 1
    });
    let layout = move || match (visible.tabs.with(Vec::len), visible.enlarged.get()) {
        (1, _) => "fit",
        (_, Some(_)) => "enlarged",
        (_, None) => "beside",
    };
    view! {
        <header::Header />
        <main data-layout=layout class:studying=move || !navigation.is_in_workbench()
            class:home=move || navigation.is_at_lessons_home() class:writing=move || navigation.is_in_editor() || navigation.is_preparing() class:on-slide=move || navigation.is_on_slide() class:no-fit=move || hides_fit.get() class:shows-fit=move || screen.shows_fit.get()>
            <For each=draft key=|(id, _)| id.clone() children=editor />
            <Show when=move || navigation.is_preparing()>{prepare_form()}</Show>
            <Sidebar><CoursePane /><Show when=move || navigation.is_preparing()>{prepare_preview()}</Show></Sidebar>
            <FitPanel />
            {move || screen.is_narrow.get().then(|| view! { <Pager /> })}
            <SidePanels />
        </main>
        <dialog::ModalDialog />
        <NoticeBar is_in_dialog=false />
        <DefinitionTip is_in_dialog=false />
    }
}
