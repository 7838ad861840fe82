//! The parts of a scene that are too large for localStorage. Its JSON names them by their keys.

use fitscope_data::Points;
use fitscope_scene::Scene;
use fitscope_scene::format::{self, TableCells};
use fitscope_words::{Fault, fault};
use serde_json::Value;

/// A part with more cells than this is kept apart, where there is room for it.
const FEW_CELLS: usize = 4000;

#[derive(Clone, Copy, PartialEq)]
pub enum LargePart {
    /// What the fit sees.
    Rows,
    /// The rest of its table.
    Cells,
}

pub const PARTS: [LargePart; 2] = [LargePart::Rows, LargePart::Cells];

impl LargePart {
    fn path(self) -> [&'static str; 2] {
        match self {
            Self::Rows => ["data", "rows"],
            Self::Cells => ["table", "cells"],
        }
    }

    /// Its key and its number of cells, if it is kept apart.
    pub fn of(self, scene: &Scene) -> Option<(String, usize)> {
        let (size, id) = match self {
            Self::Rows => (scene.data.cells(), scene.data.id()),
            Self::Cells => TableCells::size_and_id(scene.table.as_ref()?),
        };
        (size > FEW_CELLS).then(|| (format!("{}-{id:x}", self.path()[1]), size))
    }

    pub fn key_in(self, scene: &Value) -> Option<&str> {
        let [outer, inner] = self.path();
        scene[outer][inner].as_str()
    }

    pub fn bytes(self, scene: &Scene) -> Vec<u8> {
        match self {
            Self::Rows => {
                let (whole, mut bytes) = (scene.data.whole(), Vec::with_capacity(8 * scene.data.cells()));
                for (inputs, target) in whole.x().rows().zip(whole.y()) {
                    inputs.iter().chain([target]).for_each(|cell| bytes.extend(cell.to_le_bytes()));
                }
                bytes
            }
            Self::Cells => postcard::to_allocvec(&TableCells::of(scene.table.as_ref().expect("it has a key")))
                .expect("memory takes any table"),
        }
    }

    /// In the place of its key.
    pub fn put_back(self, scene: &mut Value, bytes: &[u8]) -> Result<(), Fault> {
        let [outer, inner] = self.path();
        scene[outer][inner] = match self {
            Self::Rows => {
                let cells: Vec<f64> = bytes.as_chunks().0.iter().map(|&cell| f64::from_le_bytes(cell)).collect();
                cells.chunks(1 + scene["data"]["inputs"].as_array().map_or(0, Vec::len)).collect()
            }
            Self::Cells => {
                postcard::from_bytes::<TableCells>(bytes).map_err(|_| fault!("large-table-damaged"))?.write()
            }
        };
        Ok(())
    }
}

pub fn keys(scene: &Scene) -> Vec<String> {
    PARTS.iter().filter_map(|part| Some(part.of(scene)?.0)).collect()
}

/// How many cells are kept apart.
pub fn cells(scene: &Scene) -> usize {
    PARTS.iter().filter_map(|part| Some(part.of(scene)?.1)).sum()
}

/// The whole scene, with keys for its large parts.
pub fn write(scene: &Scene) -> Value {
    let mut json = match LargePart::Rows.of(scene) {
        Some((key, _)) => {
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
    if let Some(table) = &scene.table {
        let cells = LargePart::Cells.of(scene).map_or_else(|| TableCells::of(table).write(), |(key, _)| key.into());
        json["table"] = format::write_table(table, cells);
    }
    json
}
