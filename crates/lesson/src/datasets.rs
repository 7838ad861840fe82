//! The built-in datasets that a lesson can start from. They are small, and a step must not wait for the network.

use fitscope_scene::Scene;
use fitscope_scene::datasets::BUILT_IN;
use fitscope_words::{Fault, fault};

const TEXTS: [(&str, &str); 4] = [
    ("longley", include_str!("../../../assets/datasets/longley.csv")),
    ("penguin-mass", include_str!("../../../assets/datasets/penguin-mass.csv")),
    ("engel", include_str!("../../../assets/datasets/engel.csv")),
    ("penguins", include_str!("../../../assets/datasets/penguins.csv")),
];

pub fn scene(name: &str) -> Result<Scene, Fault> {
    let found = BUILT_IN.iter().find(|dataset| dataset.name == name).zip(TEXTS.iter().find(|(own, _)| *own == name));
    let (dataset, (_, text)) = found.ok_or(fault!("datasets-dataset-engel-longley"))?;
    // With one or two inputs the points are there to be played with, and the columns are not.
    dataset
        .scene(text)
        .map(|scene| Scene { table: scene.table.clone().filter(|_| scene.data.dimension() > 2), ..scene })
}
