//! The worker's loop. It works in slices, and reads its messages between them.

use super::protocol::{LessonReply, ReaderReply, WorkerRequest};
use crate::browser::host::now;
use fitscope_data::table;
use fitscope_lesson::job::LessonJob;
use fitscope_messages::{decode, listen, tell};
use fitscope_parts::from_part;
use fitscope_results::queue::{JobQueue, WorkerReply};
use js_sys::{Array, Uint8Array};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

const SLICE_MS: f64 = 12.0;
const HAS_PARTS: &str = "a worker starts with the parts that the page has";

/// A table comes as a pair, its options and its text in UTF-8, so that the text is never copied into a [`WorkerRequest`].
fn read_table(pair: &Array) {
    let text = String::from_utf8(pair.get(1).unchecked_into::<Uint8Array>().to_vec()).expect("the page encoded it");
    let progress = |done| tell(&ReaderReply::Progress(done));
    tell(&ReaderReply::Done(table::read_with_progress(&text, decode(&pair.get(0)), &progress)));
}

fn run_lesson(job: LessonJob) {
    let outcome = job.run(&|done| tell(&LessonReply::Progress(done)));
    tell(&LessonReply::Done(outcome.map_err(Into::into)));
}

pub fn serve() {
    let queue = Rc::new(RefCell::new(JobQueue::default()));
    // A message to itself comes back at once, where a timer would wait 4 ms.
    let channel = MessageChannel::new().expect("workers have message channels");
    let (port, is_due) = (channel.port2(), Rc::new(Cell::new(false)));
    let wake = {
        let is_due = is_due.clone();
        move || {
            if !is_due.replace(true) {
                port.post_message(&JsValue::NULL).expect("null can be posted");
            }
        }
    };

    let (shared, again) = (queue.clone(), wake.clone());
    let work = Closure::<dyn Fn()>::new(move || {
        is_due.set(false);
        let (mut queue, end) = (shared.borrow_mut(), now() + SLICE_MS);
        let Some((key, progress)) = queue.status() else { return tell(&WorkerReply::Idle) };
        tell(&WorkerReply::Progress(key, progress));
        while now() < end {
            if let Some(done) = queue.advance() {
                tell(&done);
                break;
            }
        }
        again();
    });
    channel.port1().set_onmessage(Some(work.into_js_value().unchecked_ref()));

    listen(Box::new(move |event| match event.data().dyn_into() {
        Ok(pair) => from_part!(tools, fn(&Array), read_table).expect(HAS_PARTS)(&pair),
        Err(bytes) => match decode(&bytes) {
            WorkerRequest::Lesson(job) => from_part!(course, fn(LessonJob), run_lesson).expect(HAS_PARTS)(*job),
            WorkerRequest::JobList(list) => {
                queue.borrow_mut().accept(list);
                wake();
            }
        },
    }));
}
