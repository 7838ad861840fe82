//! `window.fitscope`, for course pages, autograders and tests.

use super::values::{error, from_js, to_js};
use super::{host, publish, tables, workbench};
use crate::data::table::{Column, Table, Values, quoted};
use crate::lesson::assignment::Assignment;
use crate::panel::excerpt::Excerpt;
use crate::results::report::places;
use crate::scene::format;
use crate::scene::import::{encoding_of, options_of, requested_scene, unusable_columns};
use crate::scene::{Scene, ViewState};
use crate::store::autosave::Cause;
use js_sys::{Array, Object, Promise, Reflect};
use serde_json::Value;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

type ApiMethod = fn(JsValue, JsValue) -> Result<JsValue, String>;

thread_local! {
    /// In a figure: the view that the scene came with.
    static GIVEN_VIEW: RefCell<ViewState> = RefCell::default();
}

/// What a `<fitscope-figure>` names, if the page is in one.
pub fn excerpt() -> Option<Excerpt> {
    Some(Excerpt { panels: host::figure_names("panels")?, controls: host::figure_names("controls")? })
}

fn show(mut scene: Scene, cause: Cause) -> Result<(), String> {
    if let Some(excerpt) = excerpt() {
        let view = scene.view.clone();
        scene = excerpt.restricted(scene)?;
        GIVEN_VIEW.set(view);
    }
    workbench::load(scene, cause);
    workbench::run_frame();
    Ok(())
}

fn shown() -> Value {
    let scene = workbench::read(|session| session.scene().clone());
    format::write(&if excerpt().is_some() {
        GIVEN_VIEW.with_borrow(|view| Excerpt::lifted(scene, view))
    } else {
        scene
    })
}

/// A scene, or the `1.DATA` of a link to one.
fn load(scene: JsValue, _: JsValue) -> Result<JsValue, String> {
    let json = match scene.as_string().filter(|text| text.starts_with(|sign: char| sign.is_ascii_digit())) {
        Some(packed) => {
            crate::scene::link::unpack(&packed).map_err(|reason| format!("The scene could not be opened. {reason}"))?
        }
        None => from_js(&scene)?,
    };
    show(format::read(&json)?, Cause::Program).map(|()| JsValue::UNDEFINED)
}

fn scene(_: JsValue, _: JsValue) -> Result<JsValue, String> {
    Ok(to_js(&shown()))
}

fn link(_: JsValue, _: JsValue) -> Result<JsValue, String> {
    super::address::link_to("scene", &shown()).map(Into::into)
}

fn scorm(assignment: JsValue, _: JsValue) -> Result<JsValue, String> {
    promised(async move {
        let bytes = publish::scorm(&Assignment::read(&from_js(&assignment)?)?, host::site().as_deref()).await?;
        Ok(js_sys::Uint8Array::from(&bytes[..]).into())
    })
}

fn report(at: JsValue, _: JsValue) -> Result<JsValue, String> {
    let at = from_js(&at)?;
    let at = workbench::read(|session| places(session.scene(), &at))?;
    let promise = Promise::new(&mut |resolve, _| {
        let at = at.clone();
        let answer = move |report: Value| drop(resolve.call1(&JsValue::NULL, &to_js(&report)));
        workbench::request(Box::new(move |runner, scene| {
            crate::results::report::report(runner, scene, &at).map(&answer).is_some()
        }));
    });
    Ok(promise.into())
}

async fn table_of(file: JsValue, options: &Value) -> Result<Table, String> {
    let file: web_sys::File = file.dyn_into().map_err(|_| "A table must be given as a File.")?;
    let (encoding, options) = (encoding_of(options)?, options_of(options)?);
    tables::read_best(&tables::sheets(&file, &encoding).await?, options, &|_| ()).await.1
}

fn notes(table: &Table, more: Vec<String>) -> (&'static str, JsValue) {
    ("notes", table.doubts.iter().chain(&table.notes).chain(&more).map(JsValue::from).collect::<Array>().into())
}

fn promised(outcome: impl Future<Output = Result<JsValue, String>> + 'static) -> Result<JsValue, String> {
    Ok(wasm_bindgen_futures::future_to_promise(async { outcome.await.map_err(error) }).into())
}

fn read_table(file: JsValue, options: JsValue) -> Result<JsValue, String> {
    let column = |Column { name, values, .. }: &Column| {
        let values: Array = match values {
            Values::Numbers(numbers) => {
                numbers.iter().map(|&value| JsValue::from((!value.is_nan()).then_some(value))).map(or_null).collect()
            }
            Values::Text(texts) => texts.iter().map(|text| JsValue::from(text.as_deref())).map(or_null).collect(),
        };
        object(&[("name", name.into()), ("values", values.into())])
    };
    promised(async move {
        let table = table_of(file, &from_js(&options)?).await?;
        let dated = table.columns.iter().filter(|column| column.is_dates);
        let dated =
            dated.map(|column| format!("The dates in {} became decimal years.", quoted(&column.name))).collect();
        Ok(object(&[("columns", table.columns.iter().map(column).collect::<Array>().into()), notes(&table, dated)]))
    })
}

fn open_table(file: JsValue, options: JsValue) -> Result<JsValue, String> {
    promised(async move {
        let options = from_js(&options)?;
        let table = table_of(file, &options).await?;
        let (scene, changes) = requested_scene(&table, &options)?;
        show(scene, Cause::Import)?;
        Ok(object(&[notes(&table, [unusable_columns(&table), changes].concat())]))
    })
}

fn or_null(value: JsValue) -> JsValue {
    if value.is_undefined() { JsValue::NULL } else { value }
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect("a new object takes properties");
    }
    object.into()
}

pub fn install() {
    let methods: [(&str, ApiMethod); _] = [
        ("load", load),
        ("scene", scene),
        ("report", report),
        ("link", link),
        ("readTable", read_table),
        ("openTable", open_table),
        ("scorm", scorm),
    ];
    let function = |method: ApiMethod| {
        Closure::<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>>::new(move |first, second| {
            method(first, second).map_err(error)
        })
    };
    let api = object(&methods.map(|(name, method)| (name, function(method).into_js_value())));
    Reflect::set(&js_sys::global(), &"fitscope".into(), &api).expect("the window takes properties");
}
