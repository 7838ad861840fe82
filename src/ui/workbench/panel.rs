//! The frame around a panel's tabs.

use super::content::{Figures, Readout};
use super::control::Controls;
use super::help::Help;
use super::sidebar::{leading_controls, stands_in_step};
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::icons;
use crate::ui::common::widgets::{button, focus_soon, tab_index};
use fitscope_panel::{Panel, fit};
use fitscope_state::signals::put;
use fitscope_state::tabs::VisibleTab;
use fitscope_state::workbench::Workbench;
use fitscope_words::t;
use leptos::prelude::*;

/// The state of a panel's frame.
#[derive(Clone, Copy)]
struct PanelFrame {
    bench: &'static Workbench,
    panel: &'static Panel,
    open_tab: Memo<Option<VisibleTab>>,
    shows_options: RwSignal<bool>,
    shows_help: RwSignal<bool>,
}

impl PanelFrame {
    fn new(panel: &'static Panel) -> Self {
        let bench = use_app().bench;
        Self {
            bench,
            panel,
            open_tab: Memo::new(move |_| bench.visible.tabs.get().into_iter().find(|shown| shown.panel == panel.name)),
            // A figure has no button for them, and shows those that it names.
            shows_options: RwSignal::new(use_app().excerpt.is_some()),
            shows_help: RwSignal::new(false),
        }
    }

    fn title(self) -> &'static str {
        self.bench.scene(self.panel.title)
    }

    fn busy(self) -> String {
        self.open_tab.get().is_some_and(|tab| tab.progress.get().is_some()).to_string()
    }

    fn is_working(self) -> bool {
        self.open_tab.get().is_some_and(|tab| tab.is_working.get())
    }

    fn buttons(self) -> AnyView {
        let Self { bench, panel, .. } = self;
        let has_options = Memo::new(move |_| !bench.scene(panel.options).is_empty());
        let is_enlarged = Memo::new(move |_| bench.visible.enlarged.get() == Some(panel.name));
        let enlarge = move |name: Option<&'static str>| move || bench.apply(&Panel::enlarge(name), None);
        let close = move || {
            bench.apply(&panel.close(), None);
            focus_soon("[data-control=views]");
        };
        // Help is the toolbar's stop for the Tab key.
        let rare = move || {
            let mut buttons = Vec::new();
            buttons.extend(
                has_options.get().then(|| icons::disclosure(icons::OPTIONS, t!("panel-options"), self.shows_options)),
            );
            if is_enlarged.get() {
                buttons.push(
                    icons::button(icons::SHRINK, t!("panel-back-all-views"), enlarge(None))
                        .attr("data-size", "usual")
                        .into_any(),
                );
            } else {
                buttons.extend(
                    (panel.name != fit::PANEL.name).then(|| icons::button(icons::CLOSE, t!("panel-close-view"), close)),
                );
                buttons.push(
                    icons::button(icons::ENLARGE, t!("panel-enlarge"), enlarge(Some(panel.name)))
                        .attr("data-size", "large")
                        .into_any(),
                );
            }
            buttons.into_iter().map(|button| button.attr("tabindex", "-1")).collect_view()
        };
        view! {
            <div class="buttons" role="toolbar" aria-label=move || self.title()>
                {rare}{icons::disclosure(icons::HELP, t!("panel-formula-help"), self.shows_help)}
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
            let is_open = move || self.open_tab.get().is_some_and(|open| open.tab == name);
            view! {
                <button class="tab" data-tab=name aria-pressed=move || is_open().to_string() tabindex=move || tab_index(is_open())
                    on:click=move |_| bench.apply(&panel.choose_tab(name), None)>{title}</button>
            }
        };
        let row = move |tabs: Vec<_>| view! { <div class="tabs" role="toolbar" aria-label=t!("panel-tabs")>{tabs.into_iter().map(tab).collect_view()}</div> };
        (move || Some(tabs.get()).filter(|tabs| tabs.len() > 1).map(row)).into_any()
    }
}

#[component]
pub fn FitPanel() -> AnyView {
    let frame = PanelFrame::new(&fit::PANEL);
    let tab = frame.bench.visible.tabs.get_untracked()[0];
    let App { screen, navigation, .. } = *use_app();
    let is_figure = use_app().excerpt.is_some();
    let leading =
        Signal::derive_local(move || match screen.is_narrow.get() && navigation.is_in_workbench() && !is_figure {
            true => frame.bench.scene(leading_controls),
            false => Vec::new(),
        });
    let tools = Signal::derive_local(move || tab.content.with(|content| content.controls.clone()));
    view! {
        <section class="panel fit" data-panel="fit" aria-label=t!("pager-fit") aria-busy=move || frame.busy()
            class:working=move || frame.is_working()>
            <div class="pinned">
                <div class="bar"><h2>{t!("pager-fit")}</h2><Controls list=tools />{frame.buttons()}</div>
                <Figures tab />
                <Controls list=leading />
            </div>
            <div class="under"><Readout tab />{frame.options()}<Help tab is_open=frame.shows_help /></div>
        </section>
    }
    .into_any()
}

#[component]
fn SidePanel(panel: &'static Panel, is_enlarged: bool) -> AnyView {
    let App { bench, dialogs, navigation, .. } = *use_app();
    let frame = PanelFrame::new(panel);
    let list = Signal::derive_local(move || {
        let mut controls =
            frame.open_tab.get().map_or_else(Vec::new, |tab| tab.content.with(|content| content.controls.clone()));
        controls.retain(|control| navigation.is_in_workbench() || !stands_in_step(control));
        controls
    });
    let page = move |tab: VisibleTab| {
        view! { <div class="page" data-page=tab.tab><Figures tab /><Readout tab /><Help tab is_open=frame.shows_help /></div> }
    };
    let is_beside = Memo::new(move |_| bench.scene(Panel::beside).iter().any(|own| own.name == panel.name));
    let keep = move || button("quiet", t!("panel-keep-beside-fit"), move || bench.apply(&panel.keep_beside(), None));
    view! {
        <section class="panel" data-panel=panel.name aria-label=move || frame.title() aria-busy=move || frame.busy()
            class:working=move || frame.is_working()>
            <div class="bar">
                <div class="chooser">
                    <h2>{move || frame.title()}</h2>
                    {icons::icon(icons::CHEVRON)}
                    <button aria-label=t!("panel-show-another-view") title=t!("panel-show-another-view")
                        on:click=move |_| dialogs.open(Dialog::Views(Some(panel.name)))></button>
                </div>
                {frame.tabs()}
                {move || (is_enlarged && !is_beside.get()).then(keep)}
                {frame.buttons()}
            </div>
            {frame.options()}
            <For each=move || frame.open_tab.get() key=|open| open.tab children=page />
            <Controls list />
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
        put(share, f64::from(row.scroll_left().abs()) / f64::from(row.scroll_width() - row.client_width()).max(1.0));
    };
    view! { <div class="others" on:scroll=swiped><For each=names key=Clone::clone children=panel /></div> }.into_any()
}
