//! The real datasets in `assets/datasets`.

use crate::Scene;
use crate::table::{ImportPlan, Selection, columns_of};
use fitscope_data::Dataset;
use fitscope_data::table::{self, Options};
use fitscope_model::kernel::Kernel;
use fitscope_model::{Estimator, KernelRidge, Linear, Local, Svm, Window};
use fitscope_words::{Fault, Label, in_english, label, sentences};

pub struct BuiltIn {
    pub name: &'static str,
    pub title: Label,
    pub story: Label,
    pub credit: Label,
    estimator: fn(&Dataset) -> Estimator,
}

pub static BUILT_IN: [BuiltIn; 6] = [
    BuiltIn {
        name: "co2",
        title: label!("dataset-co2-title"),
        story: label!("dataset-co2-story"),
        credit: label!("dataset-co2-credit"),
        estimator: |_| {
            Estimator::KernelRidge(KernelRidge {
                kernel: Kernel::Gaussian { sigma: 0.12 },
                lambda: 0.1,
                center: true,
                noise: None,
            })
        },
    },
    BuiltIn {
        name: "nile",
        title: label!("dataset-nile-title"),
        story: label!("dataset-nile-story"),
        credit: label!("dataset-nile-credit"),
        estimator: |_| Estimator::Local(Local { window: Window::Gaussian, h: 0.15, neighbours: None, degree: 1 }),
    },
    BuiltIn {
        name: "engel",
        title: label!("dataset-engel-title"),
        story: label!("dataset-engel-story"),
        credit: label!("dataset-engel-credit"),
        estimator: |_| Estimator::Linear(Linear::ridge(2, 0.01)),
    },
    BuiltIn {
        name: "longley",
        title: label!("dataset-longley-title"),
        story: label!("dataset-longley-story"),
        credit: label!("dataset-longley-credit"),
        estimator: |_| Estimator::Linear(Linear::ridge(1, 0.01)),
    },
    BuiltIn {
        name: "penguins",
        title: label!("dataset-penguins-title"),
        story: label!("dataset-penguins-story"),
        credit: label!("dataset-penguins-credit"),
        estimator: |data| Estimator::Svm(Svm::starting(data)),
    },
    BuiltIn {
        name: "penguin-mass",
        title: label!("dataset-penguin-mass-title"),
        story: label!("dataset-penguin-mass-story"),
        credit: label!("dataset-penguins-credit"),
        estimator: |_| Estimator::Linear(Linear::least_squares(1)),
    },
];

impl BuiltIn {
    pub fn path(&self) -> String {
        format!("datasets/{}.csv", self.name)
    }

    fn about(&self) -> String {
        sentences([self.story, self.credit])
    }

    /// `text` is the content of its file.
    pub fn scene(&self, text: &str) -> Result<Scene, Fault> {
        let columns = columns_of(&table::read(text, Options::default())?);
        let selection = Selection::suggested(&columns);
        let mut scene = Scene::of_table(ImportPlan::new(self.title.english(), columns, selection)?)?;
        scene.model.estimator = (self.estimator)(&scene.data);
        let panels: &[&str] = if scene.data.dimension() > 2 { &["path", "coefficients", "error"] } else { &[] };
        if !scene.model.has_tests() {
            scene.view.panels = panels.iter().map(|&name| name.into()).collect();
        }
        scene.about.text = in_english(|| self.about());
        Ok(scene)
    }
}

/// A scene holds a dataset's title and story in English, so that it is the same whoever made it. This gives either in the
/// language in use, and leaves a user's own text as it is.
pub fn translated(text: &str) -> String {
    let of_dataset = |own: &BuiltIn| {
        let title = (text == own.title.english()).then(|| own.title.into());
        title.or_else(|| {
            (text.starts_with(own.story.english()) && text == in_english(|| own.about())).then(|| own.about())
        })
    };
    BUILT_IN.iter().find_map(of_dataset).unwrap_or_else(|| text.into())
}
