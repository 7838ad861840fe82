//! `window.fitscope`, for course pages, autograders and tests.

use super::parts::ModulePart;
use super::values::{error, from_js, to_js};
use super::{host, publish, tables};
use fitscope_data::table::{Column, ColumnKind, ColumnRole, Table, quoted};
use fitscope_lesson::assignment::Assignment;
use fitscope_panel::excerpt::Excerpt;
use fitscope_parts::from_part;
use fitscope_results::report::places;
use fitscope_scene::format;
use fitscope_scene::table_request::{encoding_of, options_of, requested_scene};
use fitscope_scene::{Scene, ViewState};
use fitscope_state::class::with_own_sample;
use fitscope_state::lessons::Lessons;
use fitscope_state::signals::*;
use fitscope_state::stored::StoredSignal;
use fitscope_state::workbench::Workbench;
use fitscope_store::Drafts;
use fitscope_store::autosave::Cause;
use fitscope_words::{Fault, fault, t};
use futures::future::LocalBoxFuture;
use js_sys::{Array, Object, Promise, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;

type ApiMethod = fn(Api, JsValue, JsValue) -> Result<JsValue, Fault>;
type ToolMethod = fn(Api, JsValue, JsValue) -> LocalBoxFuture<'static, Result<JsValue, Fault>>;

#[derive(Clone, Copy)]
struct Api {
    drafts: StoredSignal<Drafts>,
    bench: &'static Workbench,
    lessons: &'static Lessons,
    /// In a figure: the view that the scene came with.
    given_view: StoredValue<ViewState>,
}

/// What a `<fitscope-figure>` names, if the page is in one.
pub fn excerpt() -> Option<Excerpt> {
    Some(Excerpt { panels: host::figure_names("panels")?, controls: host::figure_names("controls")? })
}

fn show(api: Api, scene: Scene, cause: Cause) -> Result<(), Fault> {
    let mut scene = with_own_sample(scene, api.drafts, js_sys::Math::random())?;
    if let Some(excerpt) = excerpt() {
        let view = scene.view.clone();
        scene = excerpt.restricted(scene)?;
        api.given_view.set_value(view);
    }
    api.bench.load(scene, cause);
    api.bench.run_frame();
    Ok(())
}

fn shown(api: Api) -> Value {
    let scene = api.bench.snapshot();
    format::write(&if excerpt().is_some() {
        api.given_view.with_value(|view| Excerpt::lifted(scene, view))
    } else {
        scene
    })
}

/// A scene, or the `1.DATA` of a link to one.
fn load(api: Api, scene: JsValue, _: JsValue) -> Result<JsValue, Fault> {
    let json = match scene.as_string().filter(|text| text.starts_with(|character: char| character.is_ascii_digit())) {
        Some(packed) => {
            fitscope_scene::link::unpack(&packed).map_err(|reason| fault!("api-scene-could-not", reason))?
        }
        None => from_js(&scene)?,
    };
    show(api, format::read(&json)?, Cause::Program).map(|()| JsValue::UNDEFINED)
}

fn scene(api: Api, _: JsValue, _: JsValue) -> Result<JsValue, Fault> {
    Ok(to_js(&shown(api)))
}

fn link(api: Api, _: JsValue, _: JsValue) -> Result<JsValue, Fault> {
    super::address::link_to("scene", &shown(api)).map(Into::into)
}

async fn scorm(api: Api, assignment: JsValue, _: JsValue) -> Result<JsValue, Fault> {
    let bytes =
        publish::scorm(api.lessons, &Assignment::read(&from_js(&assignment)?)?, host::site().as_deref()).await?;
    Ok(js_sys::Uint8Array::from(&bytes[..]).into())
}

fn report(api: Api, at: JsValue, _: JsValue) -> Result<JsValue, Fault> {
    let at = from_js(&at)?;
    let at = places(&api.bench.snapshot(), &at)?;
    let promise = Promise::new(&mut |resolve, _| {
        let at = at.clone();
        let answer = move |report: Value| drop(resolve.call1(&JsValue::NULL, &to_js(&report)));
        api.bench.request(Box::new(move |runner, scene| {
            fitscope_results::report::report(runner, scene, &at).map(&answer).is_some()
        }));
    });
    Ok(promise.into())
}

/// With the file's name.
async fn table_of(file: JsValue, options: &Value) -> Result<(String, Table), Fault> {
    let file: web_sys::File = file.dyn_into().map_err(|_| fault!("api-table-must-given"))?;
    let (encoding, options) = (encoding_of(options)?, options_of(options)?);
    Ok((file.name(), tables::read_best(&tables::sheets(&file, &encoding).await?, options, &|_| ()).await.1?))
}

fn notes(table: &Table, more: Vec<String>) -> (&'static str, JsValue) {
    let doubts: Vec<String> = table.doubts.iter().map(Fault::to_string).collect();
    ("notes", doubts.iter().chain(&table.notes).chain(&more).map(JsValue::from).collect::<Array>().into())
}

/// A promise of what a function of the tools gives, once they have arrived.
macro_rules! promised {
    ($function:path) => {
        |api, first, second| {
            let outcome = async move {
                ModulePart::Tools.fetch().await?;
                let method = from_part!(tools, ToolMethod, |api, one, two| Box::pin($function(api, one, two)));
                method.expect("the tools have arrived")(api, first, second).await
            };
            Ok(wasm_bindgen_futures::future_to_promise(async { outcome.await.map_err(error) }).into())
        }
    };
}

async fn read_table(_: Api, file: JsValue, options: JsValue) -> Result<JsValue, Fault> {
    let column = |column: &Column| {
        let cell = |&value: &f64| match value {
            _ if value.is_nan() => JsValue::NULL,
            _ if column.is_text() => column.written(value).into(),
            _ => value.into(),
        };
        object(&[("name", (&column.name).into()), ("values", column.values.iter().map(cell).collect::<Array>().into())])
    };
    let (_, mut table) = table_of(file, &from_js(&options)?).await?;
    table.columns.retain(|column| column.role != ColumnRole::RowNames);
    let dated = table.columns.iter().filter(|column| column.kind == ColumnKind::Date);
    let dated = dated.map(|column| t!("api-dates-became-decimal", name = quoted(&column.name))).collect();
    Ok(object(&[("columns", table.columns.iter().map(column).collect::<Array>().into()), notes(&table, dated)]))
}

async fn open_table(api: Api, file: JsValue, options: JsValue) -> Result<JsValue, Fault> {
    let options = from_js(&options)?;
    let (name, table) = table_of(file, &options).await?;
    let (scene, changes) = requested_scene(&name, &table, &options)?;
    show(api, scene, Cause::Import)?;
    Ok(object(&[notes(&table, changes)]))
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).expect("a new object takes properties");
    }
    object.into()
}

pub fn install(lessons: &'static Lessons, drafts: StoredSignal<Drafts>) {
    let api = Api { drafts, bench: lessons.bench, lessons, given_view: StoredValue::default() };
    let methods: [(&str, ApiMethod); _] = [
        ("load", load),
        ("scene", scene),
        ("report", report),
        ("link", link),
        ("readTable", promised!(read_table)),
        ("openTable", promised!(open_table)),
        ("scorm", promised!(scorm)),
    ];
    let function = |method: ApiMethod| {
        Closure::<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>>::new(move |first, second| {
            method(api, first, second).map_err(error)
        })
    };
    let methods = object(&methods.map(|(name, method)| (name, function(method).into_js_value())));
    Reflect::set(&js_sys::global(), &"fitscope".into(), &methods).expect("the window takes properties");
}
