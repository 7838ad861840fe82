//! All of one tab's work, as it is saved automatically.

use crate::{large, outline};
use fitscope_choice::Choice;
use fitscope_model::kernel::Kernel;
use fitscope_model::limits::MAX_KERNEL_ROWS;
use fitscope_model::{Estimator, Linear, Logistic, Svm, Task};
use fitscope_scene::format::{self, Field, versions::WORK};
use fitscope_scene::session::Session;
use fitscope_scene::{Scene, Workspace, starters};
use fitscope_words::Fault;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedWork {
    pub scenes: [Scene; 2],
    pub current: Workspace,
}

/// Work of version 1 has a third scene, unless that is still as it started.
pub fn has_third(saved: &Value) -> bool {
    let Some(third) = WORK.upgraded(saved).ok().and_then(|saved| saved["scenes"].get(2).cloned()) else { return false };
    let is_starter =
        |third: Scene| [starters::room(), starters::regression()].iter().any(|own| !own.differs_from(&third));
    !format::read(&third).is_ok_and(is_starter)
}

impl SavedWork {
    pub fn of(session: &Session) -> Self {
        Self { scenes: session.scenes().clone(), current: session.scene().workspace() }
    }

    /// `saved` is the time of the last change, in milliseconds since 1970, and `is_open` whether a tab is still working on it.
    pub fn write(&self, saved: f64, is_open: bool) -> Value {
        let has_own_points = |scene: &&Scene| scene.generator.is_none() && scene.workspace() != self.current;
        let listed = [&self.scenes[self.current as usize]].into_iter().chain(self.scenes.iter().filter(has_own_points));
        let row_bytes = 8 * self.scenes.iter().map(large::cells).sum::<usize>();
        let fields = vec![
            ("saved", saved.into()),
            ("open", is_open.into()),
            ("row_bytes", (row_bytes > 0).then_some(row_bytes).into()),
            ("current", self.current.key().into()),
        ];
        let scenes = vec![("scenes", self.scenes.iter().map(large::write).collect())];
        WORK.document([fields, outline::fields(listed.map(outline::write).collect()), scenes].concat())
    }

    /// Large parts must have been put back in. With `shows_third`, the third scene takes its workspace.
    pub fn read(saved: &Value, shows_third: bool) -> Result<Self, Fault> {
        let saved = WORK.upgraded(saved)?;
        let root = Field::root(&saved);
        let mut work = Self { current: root.get("current").choice()?, ..Self::of(&Session::default()) };
        for (index, scene) in root.get("scenes").at_most(3)?.list(&Field::scene)?.into_iter().enumerate() {
            let workspace = scene.workspace();
            if index < 2 || shows_third {
                work.scenes[workspace as usize] = scene;
            }
            if index == 2 && shows_third {
                work.current = workspace;
            }
        }
        Ok(work)
    }

    /// A new visit starts by adding points, since a click that erased one would be a surprise.
    pub fn session(&self) -> Session {
        let mut scenes = self.scenes.clone();
        scenes.iter_mut().for_each(|scene| scene.view.forget_tool());
        Session::new(scenes, self.current)
    }

    /// Only the points, under the plainest model, for when the whole scene crashed the page.
    pub fn simplified(self) -> Self {
        let plain = |scene: Scene| {
            let estimator = match scene.model.task() {
                Task::Regression => Estimator::Linear(Linear::ridge(1, 1.0)),
                Task::Classification if scene.data.len() > MAX_KERNEL_ROWS => Estimator::Logistic(Logistic::starting()),
                Task::Classification => {
                    Estimator::Svm(Svm { kernel: Kernel::Linear, c: 1.0, ..Svm::starting(&scene.data) })
                }
            };
            Scene { table: scene.table, ..Scene::new((*scene.data).clone(), estimator.into()) }
        };
        Self { scenes: self.scenes.map(plain), ..self }
    }
}
