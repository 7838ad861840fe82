//! The page's connection to a real worker.

use super::protocol::WorkerRequest;
use crate::browser::host::start_worker;
use fitscope_messages::{decode, encode};
use fitscope_results::WorkerPort;
use fitscope_results::queue::JobList;
use fitscope_state::workbench::OnReply;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

pub struct BrowserWorker {
    worker: Option<Worker>,
    on_reply: Closure<dyn Fn(MessageEvent)>,
    on_crash: Closure<dyn Fn(Event)>,
}

impl BrowserWorker {
    /// One for each core, up to one for each panel on show.
    pub fn most() -> usize {
        web_sys::window().map_or(1, |window| window.navigator().hardware_concurrency() as usize).clamp(1, 4)
    }

    pub fn connect(on_reply: OnReply) -> Box<dyn WorkerPort> {
        let tell_of_crash = on_reply.clone();
        let on_crash = Closure::new(move |event: Event| {
            event.prevent_default();
            tell_of_crash(None);
        });
        let on_reply = Closure::new(move |event: MessageEvent| on_reply(Some(decode(&event.data()))));
        Box::new(Self { worker: None, on_reply, on_crash })
    }
}

impl WorkerPort for BrowserWorker {
    fn restart(&mut self) -> bool {
        if let Some(old) = self.worker.take() {
            old.set_onmessage(None);
            old.set_onerror(None);
            old.terminate();
        }
        self.worker = start_worker().ok().inspect(|worker| {
            worker.set_onmessage(Some(self.on_reply.as_ref().unchecked_ref()));
            worker.set_onerror(Some(self.on_crash.as_ref().unchecked_ref()));
        });
        self.worker.is_some()
    }

    fn post(&mut self, jobs: JobList) {
        if let Some(worker) = &self.worker {
            worker.post_message(&encode(&WorkerRequest::JobList(jobs))).expect("bytes can be posted");
        }
    }
}
