//! The scene that is being prepared, and the ways into that screen.

use super::{App, use_app};
use fitscope_lesson::identity::stamp;
use fitscope_lesson::prepared::Prepared;
use fitscope_scene::format::versions::PREPARED;
use fitscope_scene::{Access, ControlId, Scene, starters};
use fitscope_state::platform::Platform;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Stored;
use fitscope_store::preparation::{Origin, Preparation};
use fitscope_words::t;
use leptos::prelude::*;

fitscope_choice::choices! {
    /// What a prepared scene becomes.
    Usage {
        Link: "link", t!("preparing-link");
        Figure: "figure", t!("preparing-figure");
        Slide: "slide", t!("preparing-slide");
        Homework: "homework", t!("dialogs-homework");
        Lesson: "lesson", t!("preparing-lesson");
    }
}

#[derive(Clone, Copy)]
pub struct Preparing {
    pub draft: StoredSignal<Preparation>,
    pub usage: RwSignal<Usage>,
    /// Fires when the preview must be set up again.
    pub changed: Trigger,
    /// Those of the `let`s in a lesson's step.
    pub values: StoredValue<Vec<(String, f64)>>,
}

pub fn slide_origin(slide: &Prepared) -> Origin {
    Origin::Slide(stamp(&slide.write().to_string()))
}

fn users_scene() -> Scene {
    let App { bench, navigation, .. } = *use_app();
    if untrack(|| navigation.is_in_workbench()) { bench.snapshot() } else { bench.own_scene() }
}

impl Preparing {
    pub fn new(platform: &'static Platform) -> Self {
        let stored = Stored::new(PREPARED.kind, Preparation::default());
        Self {
            draft: StoredSignal::new(platform, stored, t!("preparing-scene-you-preparing")),
            usage: RwSignal::new(Usage::Link),
            changed: Trigger::new(),
            values: StoredValue::default(),
        }
    }

    /// It tracks. The default while nothing is being prepared.
    pub fn with<T: Default>(self, look: impl FnOnce(&Prepared) -> T) -> T {
        self.draft.with(|draft| draft.prepared.as_ref().map(look).unwrap_or_default())
    }

    pub fn get(self) -> Option<Prepared> {
        self.draft.with(|draft| draft.prepared.clone())
    }

    /// For a change that the preview shows already.
    pub fn note(self, change: &dyn Fn(&mut Prepared)) {
        self.draft.update(&|draft| draft.prepared.iter_mut().for_each(change));
    }

    pub fn change(self, change: &dyn Fn(&mut Prepared)) {
        self.note(change);
        self.changed.notify();
    }

    /// It is now in this place, and later changes go there too.
    pub fn saved_as(self, origin: Origin) {
        self.draft.update(&|draft| (draft.origin, draft.saved) = (origin.clone(), draft.prepared.clone()));
    }

    /// Goes to the screen, with the draft as it is.
    pub fn resume(self) {
        let App { dialogs, navigation, .. } = *use_app();
        dialogs.close();
        navigation.go("#prepare");
    }

    /// Takes the draft's place. An unfinished one can be brought back.
    pub fn replace(self, prepared: Prepared, origin: Origin) {
        let old = self.draft.latest();
        if old.is_unfinished() {
            use_app().notices.offer_undo(t!("preparing-takes-place-scene"), move || {
                self.draft.update(&|draft| *draft = old.clone());
                self.changed.notify();
            });
        }
        let prepared = Some(prepared);
        self.draft.update(&|draft| {
            *draft = Preparation { prepared: prepared.clone(), origin: origin.clone(), saved: prepared.clone() }
        });
        self.values.set_value(Vec::new());
        self.changed.notify();
    }

    pub fn edit(self, prepared: Prepared, origin: Origin, usage: Usage) {
        self.replace(prepared, origin);
        self.usage.set(usage);
        self.resume();
    }

    /// From the user's scene if it has a generated curve, and else from the opening one. Its main slider is free.
    pub fn start_activity(self) {
        let scene = Some(users_scene()).filter(Scene::suits_a_class).unwrap_or_else(starters::regression);
        let main = ControlId::of(scene.model.parameters()[0]);
        let mut prepared = Prepared::starting_from(scene);
        prepared.scene.view.brief.own_sample = true;
        prepared.set_access(main, Access::Free);
        self.edit(prepared, Origin::Nothing, Usage::Slide);
    }

    /// From the scene on show.
    pub fn start(self, usage: Usage) {
        let (drafts, scene) = (use_app().drafts, users_scene());
        let migrated = drafts.latest().take_forms(&scene);
        self.edit(Prepared::starting_from(scene.clone()), Origin::Nothing, usage);
        if let Some(migrated) = migrated {
            self.change(&|prepared| *prepared = migrated.clone());
            drafts.update(&|drafts| drop(drafts.take_forms(&scene)));
        }
    }
}
