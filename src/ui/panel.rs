//! The frame around a panel's pages.

use super::control::controls;
use super::screen::{Screen, Shown};
use super::{icons, page};
use crate::choice::Choice;
use crate::panel::{self, Panel, Topic};
use leptos::prelude::*;

/// A menu of the panels that apply. It replaces the panel `current`, or else enlarges the one chosen.
pub fn chooser(screen: Screen, label: &'static str, current: Option<&'static str>) -> AnyView {
    let offered = Memo::new(move |_| {
        screen.scene.with(|scene| {
            Panel::offered(scene)
                .iter()
                .map(|panel| (panel.topic, panel.name, (panel.title)(scene)))
                .collect::<Vec<_>>()
        })
    });
    let group = move |&topic: &Topic| {
        let members = offered.get().into_iter().filter(|(own, ..)| *own == topic);
        let options: Vec<_> = members.map(|(_, name, title)| view! { <option value=name>{title}</option> }).collect();
        (!options.is_empty()).then(|| view! { <optgroup label=topic.label()>{options}</optgroup> })
    };
    let choose = move |event: web_sys::Event| {
        if let Some(chosen) = panel::find(&event_target_value(&event)) {
            screen.apply(&current.map_or_else(|| Panel::enlarge(Some(chosen.name)), |old| chosen.replace(old)), None);
        }
        event_target::<web_sys::HtmlSelectElement>(&event).set_value("");
    };
    view! {
        <select aria-label=label on:change=choose>
            <option value="" selected>{label}"…"</option>
            {move || Topic::ALL.iter().map(group).collect_view()}
        </select>
    }
    .into_any()
}

/// The state of a panel's frame.
#[derive(Clone, Copy)]
struct Chrome {
    screen: Screen,
    panel: &'static Panel,
    pages: Memo<Vec<Shown>>,
    shows_options: RwSignal<bool>,
    shows_help: RwSignal<bool>,
}

impl Chrome {
    fn new(screen: Screen, panel: &'static Panel, shows_options: bool) -> Self {
        let pages =
            Memo::new(move |_| screen.shown.get().into_iter().filter(|shown| shown.panel == panel.name).collect());
        Self { screen, panel, pages, shows_options: RwSignal::new(shows_options), shows_help: RwSignal::new(false) }
    }

    fn title(self) -> &'static str {
        self.screen.scene.with(self.panel.title)
    }

    fn busy(self) -> String {
        self.pages.get().iter().any(|shown| shown.progress.get().is_some()).to_string()
    }

    fn is_working(self) -> bool {
        self.pages.get().iter().any(|shown| shown.is_working.get())
    }

    fn buttons(self) -> AnyView {
        let Self { screen, panel, .. } = self;
        let has_options = Memo::new(move |_| !screen.scene.with(panel.options).is_empty());
        let size = move || match screen.enlarged.get() == Some(panel.name) {
            true => icons::button(icons::CLOSE, "Back to all views", move || screen.apply(&Panel::enlarge(None), None)),
            false => {
                icons::button(icons::ENLARGE, "Enlarge", move || screen.apply(&Panel::enlarge(Some(panel.name)), None))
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
        let list = Signal::derive_local(move || self.screen.scene.with(self.panel.options));
        (move || self.shows_options.get().then(|| view! { <div class="options">{controls(list)}</div> })).into_any()
    }

    fn tabs(self) -> AnyView {
        let Self { screen, panel, .. } = self;
        let tabs = Memo::new(move |_| {
            screen.scene.with(panel.tabs).iter().map(|tab| (tab.name, tab.title)).collect::<Vec<_>>()
        });
        let tab = move |(name, title): (&'static str, &'static str)| {
            let is_shown = move || self.pages.get().iter().any(|shown| shown.tab == name).to_string();
            view! { <button class="tab" data-tab=name aria-pressed=is_shown on:click=move |_| screen.apply(&panel.choose_tab(name), None)>{title}</button> }
        };
        let all =
            move || Some(tabs.get()).filter(|tabs| tabs.len() > 1).map(|tabs| tabs.into_iter().map(tab).collect_view());
        view! { <div class="tabs">{all}</div> }.into_any()
    }
}

pub fn fit(screen: Screen) -> AnyView {
    let chrome = Chrome::new(screen, &panel::fit::PANEL, false);
    let shown = chrome.pages.get_untracked()[0];
    view! {
        <section class="panel fit" data-panel="fit" aria-label="Fit" aria-busy=move || chrome.busy()
            class:working=move || chrome.is_working()>
            <div class="pinned">
                <div class="bar"><h2>"Fit"</h2>{page::page_controls(shown)}{chrome.buttons()}</div>
                {page::figures(screen, shown)}
            </div>
            <div class="under">{page::words(screen, shown)}{chrome.options()}{page::help(screen, shown, chrome.shows_help)}</div>
        </section>
    }
    .into_any()
}

fn other(screen: Screen, panel: &'static Panel, is_enlarged: bool) -> AnyView {
    let chrome = Chrome::new(screen, panel, is_enlarged);
    let count = move || chrome.pages.with(Vec::len);
    // Tabs side by side share most controls, so each is shown once, below them all.
    let shared = Signal::derive_local(move || {
        let mut all = Vec::<crate::scene::control::Control>::new();
        for control in chrome.pages.get().iter().flat_map(|shown| shown.page.with(|page| page.controls.clone())) {
            if all.iter().all(|other| other.name != control.name) {
                all.push(control);
            }
        }
        all
    });
    let page = move |shown: Shown| {
        view! {
            <div class="page" data-page=shown.tab>
                <h3 hidden=move || count() < 2>{shown.title}</h3>
                {page::figures(screen, shown)}
                {page::words(screen, shown)}
                {page::help(screen, shown, chrome.shows_help)}
            </div>
        }
    };
    view! {
        <section class="panel" data-panel=panel.name aria-label=move || chrome.title() aria-busy=move || chrome.busy()
            class:working=move || chrome.is_working()>
            <div class="bar">
                <div class="chooser">
                    <h2>{move || chrome.title()}</h2>
                    {icons::icon(icons::CHEVRON)}
                    {chooser(screen, "Show another view here", Some(panel.name))}
                </div>
                {(!is_enlarged).then(|| chrome.tabs())}
                {chrome.buttons()}
            </div>
            {chrome.options()}
            <div class="pages" data-count=count><For each=move || chrome.pages.get() key=|shown| (shown.tab, shown.title) children=page /></div>
            {controls(shared)}
        </section>
    }
    .into_any()
}

/// The three panels beside the fit, or the enlarged one.
pub fn others(screen: Screen) -> AnyView {
    let names = move || {
        let mut names: Vec<_> =
            screen.shown.get()[1..].iter().map(|shown| (shown.panel, screen.enlarged.get().is_some())).collect();
        names.dedup();
        names
    };
    let panel = move |(name, is_enlarged): (&'static str, bool)| {
        panel::find(name).map(|panel| other(screen, panel, is_enlarged))
    };
    view! { <div class="others"><For each=names key=Clone::clone children=panel /></div> }.into_any()
}
