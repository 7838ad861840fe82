//! JavaScript values to JSON values and back, with every number bit for bit.

use fitscope_words::{Fault, fault};
use js_sys::{Array, JSON, Object};
use serde_json::Value;
use wasm_bindgen::{JsCast, JsValue};

const MAX_DEPTH: usize = 20;
/// Above the largest table, so that its own limits speak first.
const MAX_VALUES: usize = 8_000_000;

/// `JSON.stringify` would lose the sign of −0 and turn NaN into `null`, which stands for a default.
pub fn from_js(value: &JsValue) -> Result<Value, Fault> {
    walk(value, 0, &mut 0)
}

fn walk(value: &JsValue, depth: usize, count: &mut usize) -> Result<Value, Fault> {
    *count += 1;
    if depth > MAX_DEPTH || *count > MAX_VALUES {
        return Err(fault!("values-value-past-limit"));
    }
    Ok(if let Some(number) = value.as_f64() {
        if number.is_finite() { number.into() } else { number.to_string().into() }
    } else if let Some(list) = value.dyn_ref::<Array>() {
        Value::Array(list.iter().map(|entry| walk(&entry, depth + 1, count)).collect::<Result<_, _>>()?)
    } else if value.is_object() {
        let mut fields = serde_json::Map::new();
        for entry in Object::entries(value.unchecked_ref::<Object>()).iter().map(<Array>::unchecked_from_js) {
            fields.insert(entry.get(0).as_string().unwrap_or_default(), walk(&entry.get(1), depth + 1, count)?);
        }
        Value::Object(fields)
    } else {
        value.as_string().map(Value::from).or(value.as_bool().map(Value::from)).unwrap_or_default()
    })
}

pub fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).expect("serde_json writes JSON")
}

pub fn error(message: Fault) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}
