//! The real datasets in `assets/datasets`.

use crate::Scene;
use crate::table::{ImportPlan, Selection, columns_of};
use fitscope_data::Dataset;
use fitscope_data::table::{self, Options};
use fitscope_model::kernel::Kernel;
use fitscope_model::{Estimator, KernelRidge, Linear, Local, Svm, Window};

pub struct BuiltIn {
    pub name: &'static str,
    pub title: &'static str,
    pub story: &'static str,
    pub credit: &'static str,
    estimator: fn(&Dataset) -> Estimator,
}

pub static BUILT_IN: [BuiltIn; 6] = [
    BuiltIn {
        name: "co2",
        title: "CO₂ at Mauna Loa",
        story: "Weekly readings from 1997 to 2001: a steady rise with a wave for each year. A polynomial needs a high degree to follow it.",
        credit: "Keeling and Whorf (2004). Public domain.",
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
        title: "The flow of the Nile",
        story: "The yearly flow at Aswan from 1871 to 1970, which seems to drop near 1898. Fit a polynomial without scaling to see what calendar years do to AᵀA.",
        credit: "Cobb (1978). Public domain.",
        estimator: |_| Estimator::Local(Local { window: Window::Gaussian, h: 0.15, neighbours: None, degree: 1 }),
    },
    BuiltIn {
        name: "engel",
        title: "Income and food",
        story: "What 235 Belgian households earned and spent on food, in 1857. One rich household steers any flexible fit.",
        credit: "Engel (1857); Koenker and Bassett (1982). Public domain.",
        estimator: |_| Estimator::Linear(Linear::ridge(2, 0.01)),
    },
    BuiltIn {
        name: "longley",
        title: "Longley’s economy",
        story: "Employment in the United States from 1947 to 1962, with six inputs that mostly rise together. It was published to test least-squares programs.",
        credit: "Longley (1967). Public domain.",
        estimator: |_| Estimator::Linear(Linear::ridge(1, 0.01)),
    },
    BuiltIn {
        name: "penguins",
        title: "Two kinds of penguin",
        story: "Bill and flipper lengths of Adélie and Chinstrap penguins near Palmer Station, Antarctica. The two species overlap a little.",
        credit: "Gorman and Palmer Station LTER; Horst, Hill and Gorman. CC0.",
        estimator: |data| Estimator::Svm(Svm::starting(data)),
    },
    BuiltIn {
        name: "penguin-mass",
        title: "What a penguin weighs",
        story: "The mass of 333 penguins of three species, with their sex and the size of their bills and flippers.",
        credit: "Gorman and Palmer Station LTER; Horst, Hill and Gorman. CC0.",
        estimator: |_| Estimator::Linear(Linear::least_squares(1)),
    },
];

impl BuiltIn {
    pub fn path(&self) -> String {
        format!("datasets/{}.csv", self.name)
    }

    /// `text` is the content of its file.
    pub fn scene(&self, text: &str) -> Result<Scene, String> {
        let columns = columns_of(&table::read(text, Options::default())?);
        let selection = Selection::suggested(&columns);
        let mut scene = Scene::of_table(ImportPlan::new(self.title, columns, selection)?)?;
        scene.model.estimator = (self.estimator)(&scene.data);
        let panels: &[&str] = if scene.data.dimension() > 2 { &["path", "coefficients", "error"] } else { &[] };
        if !scene.model.has_tests() {
            scene.view.panels = panels.iter().map(|&name| name.into()).collect();
        }
        scene.about.text = format!("{} {}", self.story, self.credit);
        Ok(scene)
    }
}
