//! All of one tab's work, as it is saved automatically.

use fitscope_choice::Choice;
use fitscope_data::Points;
use fitscope_model::kernel::Kernel;
use fitscope_model::limits::MAX_KERNEL_ROWS;
use fitscope_model::{Estimator, Linear, Logistic, Svm, Task};
use fitscope_numeric::digits::counted;
use fitscope_scene::format::{self, Field, versions::WORK};
use fitscope_scene::session::Session;
use fitscope_scene::{Scene, Workspace};
use serde_json::Value;

/// Rows with more cells than this are kept apart, where there is room for them.
const FEW_CELLS: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedWork {
    pub scenes: [Scene; 3],
    pub current: Workspace,
}

/// The name under which a scene's rows are kept apart, if they are.
pub fn rows_key(scene: &Scene) -> Option<String> {
    (scene.data.cells() > FEW_CELLS).then(|| format!("rows-{:x}", scene.data.id()))
}

/// The names of the rows that a saved entry needs, scene by scene.
pub fn rows_keys(saved: &Value) -> Vec<Option<&str>> {
    saved["scenes"].as_array().into_iter().flatten().map(|scene| scene["data"]["rows"].as_str()).collect()
}

impl SavedWork {
    pub fn of(session: &Session) -> Self {
        Self { scenes: session.scenes().clone(), current: session.scene().workspace() }
    }

    /// `saved` is the time of the last change, in milliseconds since 1970, and `is_open` whether a tab is still working on it.
    pub fn write(&self, saved: f64, is_open: bool) -> Value {
        let scene = |scene: &Scene| match rows_key(scene) {
            Some(key) => {
                let data = scene.data.with_rows(Points::new(scene.data.dimension(), Vec::new()), Vec::new()).into();
                let mut json = format::write(&Scene { data, ..scene.clone() });
                json["data"]["rows"] = key.into();
                if scene.data.test().is_some() {
                    json["data"]["test"] = scene.data.test_positions().into();
                }
                json
            }
            None => format::write(scene),
        };
        let shown = &self.scenes[self.current as usize];
        let label = format!("{}, {}", shown.model.kind().label(), counted(shown.data.whole_len(), "point"));
        let has_own_points = |scene: &&Scene| scene.generator.is_none() && scene.workspace() != self.current;
        let described =
            |scene: &Scene| format!("{} in {}", counted(scene.data.whole_len(), "point"), scene.workspace().label());
        let also: Vec<String> = self.scenes.iter().filter(has_own_points).map(described).collect();
        let row_bytes: usize =
            self.scenes.iter().filter(|scene| rows_key(scene).is_some()).map(|scene| 8 * scene.data.cells()).sum();
        let fields = vec![
            ("saved", saved.into()),
            ("open", is_open.into()),
            ("label", label.into()),
            ("also", (!also.is_empty()).then(|| also.join(", ")).into()),
            ("row_bytes", (row_bytes > 0).then_some(row_bytes).into()),
            ("current", self.current.key().into()),
        ];
        WORK.document([fields, vec![("scenes", self.scenes.iter().map(scene).collect())]].concat())
    }

    /// Rows that were kept apart must have been put back in.
    pub fn read(saved: &Value) -> Result<Self, String> {
        let saved = WORK.upgraded(saved)?;
        let root = Field::root(&saved);
        let mut scenes = Session::default().scenes().clone();
        for scene in root.get("scenes").at_most(3)?.list(&Field::scene)? {
            let place = scene.workspace() as usize;
            scenes[place] = scene;
        }
        Ok(Self { scenes, current: root.get("current").choice()? })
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
            Scene::new((*scene.data).clone(), estimator.into())
        };
        Self { scenes: self.scenes.map(plain), ..self }
    }
}
