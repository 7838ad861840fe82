//! What the page asks of the authoring worker.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum AuthoringRequest {
    Lesson(String),
    Task(String),
    Unzip(Vec<u8>),
    NextInZip,
    Zip(Vec<(String, String)>),
}
