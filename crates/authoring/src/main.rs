//! A worker that parses Markdown and LaTeX, and reads and writes zip files. It is a module of its own, so that it is
//! fetched only when a teacher's own material is opened.

use fitscope_authoring::AuthoringRequest;
use fitscope_data::archive::{self, Unpacking};
use fitscope_lesson::source;
use fitscope_messages::{decode, listen, tell};
use fitscope_results::NoAnswer;
use std::cell::RefCell;

fn main() {
    fitscope_messages::adopt_language();
    let zip = RefCell::new(None);
    listen(Box::new(move |event| match decode(&event.data()) {
        AuthoringRequest::Lesson(text) => tell(&source::parse_own(&text)),
        AuthoringRequest::Task(text) => tell(&source::parse_task(&text).map_err(NoAnswer::reason)),
        AuthoringRequest::Unzip(bytes) => tell(&Unpacking::new(bytes).map(|new| *zip.borrow_mut() = Some(new))),
        AuthoringRequest::NextInZip => tell(&zip.borrow_mut().as_mut().and_then(Iterator::next)),
        AuthoringRequest::Zip(files) => tell(&archive::pack(&files)),
    }));
}
