//! Reads table files off the page's thread. The dialog and the page API both come through here.

use super::files::{bytes_of, decoded, reason};
use super::host::start_worker;
use super::worker::one_off::{OneOffWorker, Silence};
use super::worker::protocol::ReaderReply;
use fitscope_data::table::{OnProgress, Options, Separator, Table, check_size, file_kind, first_rows, quoted};
use fitscope_messages::{decode, encode};
use fitscope_words::{Fault, Label, fault, label, sentences, t};
use js_sys::{Array, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageEvent};

#[wasm_bindgen]
extern "C" {
    // web-sys's binding would copy the text into the module and out again.
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;
}

/// How many bytes of a long table are read first.
const HEAD: u32 = 30_000;

const NO_WORKER: Label = label!("tables-no-worker");

/// A text file, or one sheet of a workbook.
#[derive(Clone)]
pub struct Sheet {
    pub name: String,
    /// In UTF-8. It stays outside the module, since only the worker reads all of it.
    text: Uint8Array,
    pub is_in_workbook: bool,
    pub is_hidden: bool,
    /// What the workbook's reader did, and could not do.
    notes: Vec<String>,
}

impl Sheet {
    pub fn of_text(name: String, text: &JsString) -> Self {
        let bytes = TextEncoder::new().encode(text);
        let is_ascii = bytes.length() == text.length();
        // An accent can be stored with its letter or after it, and must make no new category.
        let text = if is_ascii { bytes } else { TextEncoder::new().encode(&text.normalize("NFC")) };
        Self { name, text, is_in_workbook: false, is_hidden: false, notes: Vec::new() }
    }

    /// `None` for a table that is short enough to wait for.
    pub fn first_rows(&self, options: Options) -> Option<Table> {
        let head = (self.text.length() > 10 * HEAD).then(|| self.text.subarray(0, HEAD).to_vec())?;
        first_rows(&String::from_utf8_lossy(&head), self.options(options))
    }

    /// With what is known without looking.
    fn options(&self, options: Options) -> Options {
        Options { separator: options.separator.or(self.is_in_workbook.then_some(Separator::Tab)), ..options }
    }
}

async fn next_message(reader: &OneOffWorker) -> Result<MessageEvent, Fault> {
    reader.next_message(None).await.map_err(|silence| match silence {
        Silence::Crashed | Silence::TimedOut => fault!("tables-file-could-not"),
        Silence::NotStarted => NO_WORKER.into(),
    })
}

/// A file goes by its first bytes, since its name often misleads.
pub async fn sheets(file: &File, encoding: &str) -> Result<Vec<Sheet>, Fault> {
    check_size(file.size() as usize)?;
    let start =
        bytes_of(&file.slice_with_i32_and_i32(0, file_kind::SIGNATURE_BYTES as i32).map_err(reason)?).await?.to_vec();
    file_kind::check_start(&start)?;
    if file_kind::is_zip(&start) {
        workbook(file).await
    } else {
        Ok(vec![Sheet::of_text(file.name(), &decoded(file, encoding).await?)])
    }
}

async fn workbook(file: &File) -> Result<Vec<Sheet>, Fault> {
    let bytes = bytes_of(file).await?;
    let reader =
        OneOffWorker::of_module("workbook").await.map_err(|reason| fault!("tables-reader-workbooks-could", reason))?;

    reader.0.post_message(&bytes).map_err(reason)?;
    let answer = next_message(&reader).await?.data();
    if !answer.is_array() {
        return Err(answer.as_string().map_or_else(|| file_kind::of_zip(&bytes.to_vec()), Fault::Quoted));
    }
    let sheet = |parts: JsValue| {
        let parts: Array = parts.unchecked_into();
        let [name, notes] = [0, 2].map(|index| parts.get(index).as_string().unwrap_or_default());
        let text = parts.get(1).unchecked_into();
        let notes = notes.lines().map(Into::into).collect();
        Sheet { notes, is_in_workbook: true, is_hidden: parts.get(3).is_truthy(), ..Sheet::of_text(name, &text) }
    };
    let sheets: Vec<Sheet> = answer.unchecked_into::<Array>().iter().map(sheet).collect();
    if sheets.is_empty() { Err(fault!("tables-workbook-empty")) } else { Ok(sheets) }
}

pub async fn read(sheet: &Sheet, options: Options, progress: OnProgress<'_>) -> Result<Table, Fault> {
    let reader = OneOffWorker(start_worker().map_err(|_| NO_WORKER)?);
    let bytes = Uint8Array::new(&sheet.text);
    let message = Array::of2(&encode(&sheet.options(options)), &bytes);
    reader.0.post_message_with_transfer(&message, &Array::of1(&bytes.buffer())).map_err(reason)?;
    loop {
        match decode(&next_message(&reader).await?.data()) {
            ReaderReply::Progress(done) => progress(done),
            ReaderReply::Done(Err(reason)) => return Err(reason.followed_by(Fault::Quoted(sentences(&sheet.notes)))),
            ReaderReply::Done(Ok(mut table)) => {
                table.notes.splice(0..0, sheet.notes.iter().cloned());
                return Ok(table);
            }
        }
    }
}

/// A cover sheet may hold a date or a version, but no columns of numbers.
fn is_cover(table: &Table) -> bool {
    let numeric = table.columns.iter().filter(|column| !column.is_text() && column.profile.filled > 1);
    let (count, texts) = (numeric.count(), table.columns.iter().filter(|column| column.is_text()).count());
    count == 0 || count == 1 && texts > 0 && table.rows() < 8
}

/// The first sheet on show that holds a table of data, with its position; or else the best there is.
pub async fn read_best(sheets: &[Sheet], options: Options, progress: OnProgress<'_>) -> (usize, Result<Table, Fault>) {
    let rank = |index: usize, outcome: &Result<Table, Fault>| {
        (outcome.is_err(), sheets[index].is_hidden, outcome.as_ref().is_ok_and(is_cover))
    };
    let mut best = (0, read(&sheets[0], options.clone(), progress).await);
    for (index, sheet) in sheets.iter().enumerate().skip(1) {
        if rank(best.0, &best.1) > (false, sheet.is_hidden, false) {
            let outcome = read(sheet, options.clone(), progress).await;
            if rank(index, &outcome) < rank(best.0, &best.1) {
                best = (index, outcome);
            }
        }
    }
    if let (index, Ok(table)) = &mut best
        && sheets.len() > 1
    {
        let Sheet { name, is_hidden, .. } = &sheets[*index];
        table.notes.insert(0, t!("tables-sheet-workbook", is_hidden, name = quoted(name), count = sheets.len()));
    }
    best
}
