//! Tabs that share one storage, each driving the autosave as the page does.

use crate::store::MemoryStorage;
use crate::support::*;
use fitscope_scene::session::Session;
use fitscope_scene::{Edit, Workspace, format};
use fitscope_store::autosave::{Autosave, Cause};
use fitscope_store::listing::{self, ListedContent};
use fitscope_store::work::SavedWork;
use fitscope_store::{Storage, StoreError};
use std::cell::Cell;

#[derive(Default)]
struct Browser {
    storage: MemoryStorage,
    /// Also numbers the entries, and makes each edit unlike any other.
    clock: Rc<Cell<u32>>,
}

struct Tab {
    session: Session,
    autosave: Autosave,
    /// The entries that Back returns to.
    history: Vec<String>,
}

impl Browser {
    fn now(&self) -> f64 {
        f64::from(self.clock.replace(self.clock.get() + 1))
    }

    fn read(&self, name: &str) -> Option<(String, SavedWork)> {
        let text = self.storage.get(name).unwrap()?;
        let work = SavedWork::read(&format::parse(&text).ok()?, false).ok()?;
        Some((text, work))
    }

    fn load_page(&self, own: Option<&str>, history: Vec<String>) -> Tab {
        let clock = self.clock.clone();
        let new_id = Box::new(move || clock.replace(clock.get() + 1).to_string());
        let session = Session::default();
        let mut tab = Tab { autosave: Autosave::new(SavedWork::of(&session), new_id), session, history };
        listing::opening_order(&self.storage, own).iter().any(|own_or_newest| {
            let name = &own_or_newest.name;
            self.open(&mut tab, name, own == Some(name))
        });
        self.save(&mut tab, true);
        listing::drop_unedited(&self.storage, &listing::list(&self.storage), tab.autosave.name());
        tab
    }

    fn new_tab(&self) -> Tab {
        self.load_page(None, Vec::new())
    }

    fn open(&self, tab: &mut Tab, name: &str, is_own: bool) -> bool {
        let Some((text, work)) = self.read(name) else { return false };
        tab.session = work.session();
        if is_own {
            tab.autosave.resume(name, &text, work)
        } else {
            tab.autosave.start_from(work, None)
        }
        true
    }

    fn save(&self, tab: &mut Tab, is_open: bool) {
        assert_eq!(tab.autosave.save(&self.storage, is_open), Ok(None));
    }

    fn note(&self, tab: &mut Tab, cause: Cause) {
        tab.autosave.note(SavedWork::of(&tab.session), cause, self.now());
    }

    fn add_point(&self, tab: &mut Tab) {
        let inputs = vec![self.now(); tab.session.scene().data.dimension()];
        tab.session.apply(&Edit::put_point(usize::MAX, inputs, 1.0), None).unwrap();
        self.note(tab, Cause::Edit);
    }

    fn load(&self, tab: &mut Tab, inputs: usize, cause: Cause) {
        if cause == Cause::Link {
            tab.history.push(tab.autosave.name().into());
        }
        tab.session.load(scene(&noisy(self.now() as u32, 3, inputs), json!({ "kind": "linear" })));
        self.note(tab, cause);
        self.save(tab, true);
    }

    fn back(&self, tab: &mut Tab) {
        let Some(name) = tab.history.pop().filter(|name| name != tab.autosave.name()) else { return };
        if tab.autosave.resume_remembered(&self.storage, &name) {
            tab.session = tab.autosave.work().session();
        } else {
            self.open(tab, &name, true);
        }
        self.save(tab, true);
    }

    fn reload(&self, mut tab: Tab) -> Tab {
        self.save(&mut tab, false);
        self.load_page(Some(tab.autosave.name()), tab.history)
    }

    /// Whether Earlier work lists an entry that opens with this scene in it.
    fn holds(&self, scene: &Scene) -> bool {
        let mut all = self.storage.names().into_iter().rev().filter_map(|name| self.read(&name));
        all.any(|(_, work)| work.scenes.iter().any(|own| !own.differs_from(scene)))
    }
}

#[test]
fn each_tabs_last_edited_scene_can_always_be_opened_again() {
    for seed in 0..12 {
        let (browser, mut random) = (Browser::default(), random(seed));
        let mut tabs = vec![browser.new_tab(), browser.new_tab()];
        let (mut last_edited, mut of_closed_tabs): ([Option<Scene>; 2], Vec<Scene>) = Default::default();
        for step in 0..40 {
            let which = random.below(2);
            let (mut tab, action) = (tabs.remove(which), random.below(12));
            match action {
                0..=2 => browser.add_point(&mut tab),
                3 => browser.load(&mut tab, 1 + 2 * random.below(2), Cause::Import),
                4 | 5 => browser.load(&mut tab, 1, Cause::Link),
                6 | 7 => browser.back(&mut tab),
                8 => tab = browser.reload(tab),
                9 => {
                    // The other tab goes on while this one waits in the back/forward cache.
                    browser.save(&mut tab, false);
                    tabs[0] = browser.load_page(Some(tab.autosave.name()), tab.history.clone());
                    of_closed_tabs.extend(last_edited[1 - which].take());
                    browser.add_point(&mut tabs[0]);
                    browser.save(&mut tabs[0], true);
                    last_edited[1 - which] = Some(tabs[0].session.scene().clone());
                }
                10 => {
                    let name = browser.storage.names().get(random.below(3)).cloned().unwrap_or_default();
                    browser.open(&mut tab, &name, false);
                }
                _ => {
                    browser.save(&mut tab, false);
                    of_closed_tabs.extend(last_edited[which].take());
                    tab = browser.new_tab();
                }
            }
            if action <= 3 {
                last_edited[which] = Some(tab.session.scene().clone());
            }
            browser.save(&mut tab, true);
            tabs.insert(which, tab);
            for scene in last_edited.iter().flatten().chain(of_closed_tabs.last()) {
                assert!(browser.holds(scene), "seed {seed}, step {step}, action {action}");
            }
        }
        assert!(of_closed_tabs.iter().all(|scene| browser.holds(scene)), "seed {seed}");
    }
}

#[test]
fn points_that_a_table_replaces_are_kept_even_in_another_workspace() {
    for is_elsewhere in [false, true] {
        let browser = Browser::default();
        let mut tab = browser.new_tab();
        browser.add_point(&mut tab);
        let own = tab.session.scene().clone();
        if is_elsewhere {
            tab.session.switch_to(Workspace::Classification);
            browser.note(&mut tab, Cause::Edit);
        }
        browser.load(&mut tab, 1, Cause::Import);
        assert!(browser.holds(&own) && browser.holds(tab.session.scene()) && *tab.session.scene() != own);
    }
}

#[test]
fn the_next_visit_opens_the_last_change_and_not_the_last_tab_to_close() {
    let browser = Browser::default();
    let (mut stale, mut fresh) = (browser.new_tab(), browser.new_tab());
    for tab in [&mut stale, &mut fresh] {
        browser.add_point(tab);
        browser.save(tab, true);
    }
    browser.save(&mut fresh, false);
    browser.save(&mut stale, false);
    assert_eq!(browser.new_tab().session.scene(), fresh.session.scene());
}

#[test]
fn edited_work_is_never_dropped_and_what_was_only_looked_at_is() {
    let browser = Browser::default();
    let mut tab = browser.new_tab();
    for round in 0..90 {
        browser.load(&mut tab, 1, Cause::Link);
        if round % 2 == 0 {
            browser.add_point(&mut tab);
        }
    }
    browser.reload(tab);
    let is_edited = |content| matches!(content, ListedContent::Work { is_edited: true, .. });
    let edited: Vec<bool> = listing::list(&browser.storage).into_iter().map(|own| is_edited(own.content)).collect();
    assert_eq!((edited.iter().filter(|&&is_edited| is_edited).count(), edited.len()), (45, 55));
}

#[test]
fn work_that_a_full_storage_refused_is_saved_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.storage.is_full.set(true);
    browser.add_point(&mut tab);
    assert_eq!(tab.autosave.save(&browser.storage, true), Err(StoreError::Full));
    browser.storage.is_full.set(false);
    browser.save(&mut tab, true);
    assert!(browser.holds(tab.session.scene()));
}
