//! For `#[serde(with)]`: a long list of doubles in one piece, which is many times as fast as number by number.

use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(values: &[f64], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(wide::bytemuck::cast_slice(values))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<f64>, D::Error> {
    let (numbers, _) = <&[u8]>::deserialize(deserializer)?.as_chunks();
    Ok(numbers.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect())
}
