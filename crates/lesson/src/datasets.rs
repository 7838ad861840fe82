//! The built-in datasets that a lesson can start from. They are small, and a step must not wait for the network.

use fitscope_scene::Scene;
use fitscope_scene::datasets::BUILT_IN;

const TEXTS: [(&str, &str); 2] = [
    ("engel", include_str!("../../../assets/datasets/engel.csv")),
    ("penguins", include_str!("../../../assets/datasets/penguins.csv")),
];

pub fn scene(name: &str) -> Result<Scene, String> {
    let found = BUILT_IN.iter().find(|dataset| dataset.name == name).zip(TEXTS.iter().find(|(own, _)| *own == name));
    let (dataset, (_, text)) = found.ok_or("The dataset is engel or penguins.")?;
    // In a lesson the points are there to be played with, and the columns are not.
    dataset.scene(text).map(|scene| Scene { table: None, ..scene })
}
