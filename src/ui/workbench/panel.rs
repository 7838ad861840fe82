//! The frame around a panel's tabs.

use super::content::{Figures, Readout};
use super::control::Controls;
use super::help::Help;
use super::sidebar::leading_controls;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::icons;
use fitscope_panel::Panel;
use fitscope_state::signals::put;
use fitscope_state::tabs::VisibleTab;
use fitscope_state::tabs::VisibleTabs;
use fitscope_state::workbench::Workbench;
use leptos::prelude::*;

/// The state of a panel's frame.
#[derive(Clone, Copy)]
struct PanelFrame {
    bench: &'static Workbench,
    visible: VisibleTabs,
    panel: &'static Panel,
    open_tabs: Memo<Vec<VisibleTab>>,
    shows_options: RwSignal<bool>,
    shows_help: RwSignal<bool>,
}

impl PanelFrame {
    fn new(panel: &'static Panel, shows_options: bool) -> Self {
        let bench = use_app().bench;
        let visible = bench.visible;
        let open_tabs =
            Memo::new(move |_| visible.tabs.get().into_iter().filter(|shown| shown.panel == panel.name).collect());
        Self {
            bench,
            visible,
            panel,
            open_tabs,
            // A figure has no button for them, and shows those that it names.
            shows_options: RwSignal::new(shows_options || use_app().excerpt.is_some()),
            shows_help: RwSignal::new(false),
        }
    }

    fn title(self) -> &'static str {
        self.bench.scene(self.panel.title)
    }

    fn busy(self) -> String {
        self.open_tabs.get().iter().any(|shown| shown.progress.get().is_some()).to_string()
    }

    fn is_working(self) -> bool {
        self.open_tabs.get().iter().any(|shown| shown.is_working.get())
    }

    fn buttons(self) -> AnyView {
        let Self { bench, panel, .. } = self;
        let has_options = Memo::new(move |_| !bench.scene(panel.options).is_empty());
        let size = move || match self.visible.enlarged.get() == Some(panel.name) {
            true => icons::button(icons::CLOSE, "Back to all views", move || bench.apply(&Panel::enlarge(None), None)),
            false => {
                icons::button(icons::ENLARGE, "Enlarge", move || bench.apply(&Panel::enlarge(Some(panel.name)), None))
            }
        };
        view! {
            <div class="buttons">
                {move || has_options.get().then(|| icons::disclosure(icons::OPTIONS, "Options", self.shows_options))}
                {icons::disclosure(icons::HELP, "Formula and help", self.shows_help)}
                {size}
            </div>
        }
        .into_any()
    }

    fn options(self) -> AnyView {
        let list = Signal::derive_local(move || self.bench.scene(|scene| self.panel.shown_options(scene)));
        (move || self.shows_options.get().then(|| view! { <div class="options"><Controls list /></div> })).into_any()
    }

    fn tabs(self) -> AnyView {
        let Self { bench, panel, .. } = self;
        let tabs =
            Memo::new(move |_| bench.scene(panel.tabs).iter().map(|tab| (tab.name, tab.title)).collect::<Vec<_>>());
        let tab = move |(name, title): (&'static str, &'static str)| {
            let is_shown = move || self.open_tabs.get().iter().any(|shown| shown.tab == name).to_string();
            view! { <button class="tab" data-tab=name aria-pressed=is_shown on:click=move |_| bench.apply(&panel.choose_tab(name), None)>{title}</button> }
        };
        let all =
            move || Some(tabs.get()).filter(|tabs| tabs.len() > 1).map(|tabs| tabs.into_iter().map(tab).collect_view());
        view! { <div class="tabs">{all}</div> }.into_any()
    }
}

#[component]
pub fn FitPanel() -> AnyView {
    let frame = PanelFrame::new(&fitscope_panel::fit::PANEL, false);
    let tab = frame.open_tabs.get_untracked()[0];
    let App { screen, navigation, .. } = *use_app();
    let is_figure = use_app().excerpt.is_some();
    let leading =
        Signal::derive_local(move || match screen.is_narrow.get() && navigation.is_in_workbench() && !is_figure {
            true => frame.bench.scene(leading_controls),
            false => Vec::new(),
        });
    let tools = Signal::derive_local(move || tab.content.with(|content| content.controls.clone()));
    view! {
        <section class="panel fit" data-panel="fit" aria-label="Fit" aria-busy=move || frame.busy()
            class:working=move || frame.is_working()>
            <div class="pinned">
                <div class="bar"><h2>"Fit"</h2><Controls list=tools />{frame.buttons()}</div>
                <Figures tab />
                <Controls list=leading />
            </div>
            <div class="under"><Readout tab />{frame.options()}<Help tab is_open=frame.shows_help is_first=true /></div>
        </section>
    }
    .into_any()
}

#[component]
fn SidePanel(panel: &'static Panel, is_enlarged: bool) -> AnyView {
    let dialogs = use_app().dialogs;
    let frame = PanelFrame::new(panel, is_enlarged);
    let count = move || frame.open_tabs.with(Vec::len);
    // Tabs side by side share most controls, so each is shown once, below them all.
    let shared = Signal::derive_local(move || {
        let mut all = Vec::<fitscope_scene::control::Control>::new();
        for control in
            frame.open_tabs.get().iter().flat_map(|shown| shown.content.with(|content| content.controls.clone()))
        {
            if all.iter().all(|other| other.name != control.name) {
                all.push(control);
            }
        }
        all
    });
    let body = move |tab: VisibleTab| {
        let is_first =
            frame.open_tabs.with_untracked(|open_tabs| open_tabs.first().is_some_and(|first| first.tab == tab.tab));
        view! {
            <div class="page" data-page=tab.tab>
                <h3 hidden=move || count() < 2>{tab.title}</h3>
                <Figures tab />
                <Readout tab />
                <Help tab is_open=frame.shows_help is_first />
            </div>
        }
    };
    view! {
        <section class="panel" data-panel=panel.name aria-label=move || frame.title() aria-busy=move || frame.busy()
            class:working=move || frame.is_working()>
            <div class="bar">
                <div class="chooser">
                    <h2>{move || frame.title()}</h2>
                    {icons::icon(icons::CHEVRON)}
                    <button aria-label="Show another view here" title="Show another view here"
                        on:click=move |_| dialogs.open(Dialog::Views(Some(panel.name)))></button>
                </div>
                {(!is_enlarged).then(|| frame.tabs())}
                {frame.buttons()}
            </div>
            {frame.options()}
            <div class="pages" data-count=count><For each=move || frame.open_tabs.get() key=|shown| (shown.tab, shown.title) children=body /></div>
            <Controls list=shared />
        </section>
    }
    .into_any()
}

/// The three panels beside the fit, or the enlarged one.
#[component]
pub fn SidePanels() -> AnyView {
    let visible = use_app().bench.visible;
    let names = move || {
        visible.side_panels().into_iter().map(move |name| (name, visible.enlarged.get().is_some())).collect::<Vec<_>>()
    };
    let panel = move |(name, is_enlarged): (&'static str, bool)| {
        fitscope_panel::find(name).map(|panel| view! { <SidePanel panel is_enlarged /> })
    };
    let share = use_app().screen.swiped;
    let swiped = move |event: web_sys::Event| {
        let row = event_target::<web_sys::Element>(&event);
        put(share, f64::from(row.scroll_left()) / f64::from(row.scroll_width() - row.client_width()).max(1.0));
    };
    view! { <div class="others" on:scroll=swiped><For each=names key=Clone::clone children=panel /></div> }.into_any()
}
