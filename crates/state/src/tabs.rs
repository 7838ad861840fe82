//! The panels' tabs that are on show, each with signals of its own, so that a frame wakes only what has changed.

use crate::signals::*;
use fitscope_panel::PanelContent;
use fitscope_panel::scheduler::{Scheduler, Slot};
use std::rc::Rc;

/// One tab of one panel.
#[derive(Clone, Copy, PartialEq)]
pub struct VisibleTab {
    pub panel: &'static str,
    pub tab: &'static str,
    pub title: &'static str,
    pub content: LocalSignal<Rc<PanelContent>>,
    /// The same for its text, which follows only a few times a second while a drag drops frames. Laying it out would
    /// take the time that the plot needs.
    pub words: LocalSignal<Rc<PanelContent>>,
    /// `None` if the content is up to date.
    pub progress: RwSignal<Option<f64>>,
    /// Whether it waits for the worker, and not just for its turn.
    pub is_working: RwSignal<bool>,
}

#[derive(Clone, Copy, Default)]
pub struct VisibleTabs {
    /// The fit comes first.
    pub tabs: RwSignal<Vec<VisibleTab>>,
    pub enlarged: RwSignal<Option<&'static str>>,
    /// Every tab that has been shown, so that its signals are made once.
    known: StoredValue<Vec<VisibleTab>>,
}

impl VisibleTab {
    pub fn new(panel: &'static str, tab: &'static str) -> Self {
        let [content, words] = [(); 2].map(|()| RwSignal::new_local(Rc::default()));
        Self { panel, tab, title: "", content, words, progress: RwSignal::default(), is_working: RwSignal::default() }
    }

    pub fn show(self, content: &Rc<PanelContent>, with_words: bool) {
        for signal in [self.content].into_iter().chain(with_words.then_some(self.words)) {
            if !signal.with_untracked(|old| Rc::ptr_eq(old, content)) {
                signal.set(content.clone());
            }
        }
    }

    pub fn sentence_id(self) -> String {
        format!("sentence-{}-{}", self.panel, self.tab)
    }
}

impl VisibleTabs {
    /// The names of the panels other than the fit.
    pub fn side_panels(self) -> Vec<&'static str> {
        self.tabs.get().iter().skip(1).map(|tab| tab.panel).collect()
    }

    /// `progress` is that of a slot's jobs in the worker.
    pub(crate) fn follow(self, scheduler: &Scheduler, progress: &dyn Fn(&Slot) -> f64) {
        let mut shown = Vec::new();
        for (index, slot) in scheduler.slots.iter().enumerate() {
            let (tab, is_fit) = (self.signals(slot.panel.name, slot.tab.name), index == 0);
            let content = if is_fit { &scheduler.fit } else { &slot.content };
            tab.show(content, scheduler.shows_words());
            let awaits_words = is_fit && scheduler.awaits_diagnosis();
            put(tab.progress, slot.is_busy().then(|| progress(slot)).or(awaits_words.then_some(1.0)));
            put(tab.is_working, slot.needs_worker());
            shown.push(VisibleTab { title: slot.tab.title, ..tab });
        }
        for old in self.tabs.get_untracked() {
            if shown.iter().all(|new| new.content != old.content) {
                [old.content, old.words].iter().for_each(|signal| *signal.write_untracked() = Rc::default());
            }
        }
        put(self.tabs, shown);
    }

    fn signals(self, panel: &'static str, tab: &'static str) -> VisibleTab {
        if let Some(known) = self.known.read_value().iter().find(|own| (own.panel, own.tab) == (panel, tab)) {
            return *known;
        }
        let new = VisibleTab::new(panel, tab);
        self.known.update_value(|known| known.push(new));
        new
    }
}
