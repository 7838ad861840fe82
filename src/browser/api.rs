//! `window.fitscope`, for course pages, autograders and tests.

use super::values::{error, from_js, to_js};
use super::workbench;
use crate::results::report::places;
use crate::scene::format;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

type Method = fn(JsValue) -> Result<JsValue, String>;

fn load(scene: JsValue) -> Result<JsValue, String> {
    let scene = format::read(&from_js(&scene)?)?;
    workbench::change(|session| session.load(scene));
    workbench::run_frame();
    Ok(JsValue::UNDEFINED)
}

fn scene(_: JsValue) -> Result<JsValue, String> {
    Ok(to_js(&workbench::read(|session| format::write(session.scene()))))
}

fn report(at: JsValue) -> Result<JsValue, String> {
    let at = from_js(&at)?;
    let at = workbench::read(|session| places(session.scene(), &at))?;
    let promise = Promise::new(&mut |resolve, _| {
        workbench::request_report(
            at.clone(),
            Box::new(move |report| drop(resolve.call1(&JsValue::NULL, &to_js(&report)))),
        );
    });
    Ok(promise.into())
}

pub fn install() {
    let api = Object::new();
    let methods: [(&str, Method); _] = [("load", load), ("scene", scene), ("report", report)];
    for (name, method) in methods {
        let function = Closure::<dyn Fn(JsValue) -> Result<JsValue, JsValue>>::new(move |argument| {
            method(argument).map_err(error)
        });
        Reflect::set(&api, &name.into(), &function.into_js_value()).expect("a new object takes properties");
    }
    Reflect::set(&js_sys::global(), &"fitscope".into(), &api).expect("the window takes properties");
}
