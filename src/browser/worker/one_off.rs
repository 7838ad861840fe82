//! A worker that serves one question, so that its memory goes when it has answered, and it can be stopped.

use crate::browser::files::settled;
use crate::browser::host;
use fitscope_words::Fault;
use js_sys::Promise;
use leptos::prelude::set_timeout;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ErrorEvent, MessageEvent, Worker};

pub enum Silence {
    NotStarted,
    Crashed,
    TimedOut,
}

pub struct OneOffWorker(pub Worker);

impl Drop for OneOffWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

impl OneOffWorker {
    /// One that runs a module other than the app's, which may have to be fetched.
    pub async fn of_module(name: &str) -> Result<Self, Fault> {
        Ok(Self(settled(host::start_module(name)).await?.unchecked_into()))
    }

    /// Messages come as tasks of their own, so none is missed between two calls.
    pub async fn next_message(&self, limit: Option<Duration>) -> Result<MessageEvent, Silence> {
        let answer = Promise::new(&mut |answered, failed| {
            self.0.set_onmessage(Some(&answered));
            // The page would take an error that is left to it for a crash of its own.
            let fail = failed.clone();
            let on_error = Closure::once_into_js(move |event: web_sys::Event| {
                event.prevent_default();
                drop(fail.call1(&fail, &event));
            });
            self.0.set_onerror(Some(on_error.unchecked_ref()));
            if let Some(limit) = limit {
                set_timeout(move || drop(failed.call0(&failed)), limit);
            }
        });
        // A worker that ran and failed sends an `ErrorEvent`; one that could not load sends a plain event.
        JsFuture::from(answer).await.map(JsCast::unchecked_into).map_err(|event| match event.dyn_ref::<ErrorEvent>() {
            Some(_) => Silence::Crashed,
            None if event.is_undefined() => Silence::TimedOut,
            None => Silence::NotStarted,
        })
    }
}
