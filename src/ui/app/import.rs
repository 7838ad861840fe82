//! A table between the file and the scene: its sheets, how it is read, and the columns chosen.

use super::dialogs::{Dialog, Dialogs};
use crate::browser::files;
use crate::browser::tables::{self, Sheet};
use fitscope_data::table::{Options, Table, check_size};
use fitscope_scene::table::{ImportPlan, Selection, columns_of};
use fitscope_state::signals::{LocalSignal, Turn, Turns};
use fitscope_words::{Fault, Label, label};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

/// A table on its way in.
#[derive(Clone, Copy)]
pub struct Import {
    /// A text file, which another encoding reads anew.
    pub file: LocalSignal<Option<File>>,
    pub encoding: RwSignal<usize>,
    pub sheets: LocalSignal<Vec<Sheet>>,
    pub sheet: RwSignal<usize>,
    pub options: RwSignal<Options>,
    /// `None` while nothing has been read.
    pub table: LocalSignal<Option<Result<Rc<Table>, Fault>>>,
    /// Of a long table, until all of it has been read.
    pub first_rows: LocalSignal<Option<Rc<Table>>>,
    pub selection: RwSignal<Selection>,
    /// The share that has been read, during a reading.
    pub progress: RwSignal<Option<f64>>,
    /// A slow one must not replace a newer one.
    readings: Turns,
    dialogs: Dialogs,
}

const PASTED: Label = label!("import-pasted-text");

/// Each WHATWG label, and its name.
pub const ENCODINGS: [(&str, Label); 14] = [
    ("utf-8", label!("import-encoding-utf-8")),
    ("windows-1252", label!("import-encoding-windows-1252")),
    ("macintosh", label!("import-encoding-macintosh")),
    ("windows-1250", label!("import-encoding-windows-1250")),
    ("windows-1251", label!("import-encoding-windows-1251")),
    ("windows-1253", label!("import-encoding-windows-1253")),
    ("windows-1254", label!("import-encoding-windows-1254")),
    ("windows-1255", label!("import-encoding-windows-1255")),
    ("windows-1256", label!("import-encoding-windows-1256")),
    ("gbk", label!("import-encoding-gbk")),
    ("big5", label!("import-encoding-big5")),
    ("shift_jis", label!("import-encoding-shift-jis")),
    ("euc-kr", label!("import-encoding-euc-kr")),
    ("utf-16le", label!("import-encoding-utf-16le")),
];

impl Import {
    pub fn new(dialogs: Dialogs) -> Self {
        Self {
            file: RwSignal::new_local(None),
            encoding: RwSignal::default(),
            sheets: RwSignal::new_local(Vec::new()),
            sheet: RwSignal::default(),
            options: RwSignal::default(),
            table: RwSignal::new_local(None),
            first_rows: RwSignal::new_local(None),
            selection: RwSignal::default(),
            progress: RwSignal::default(),
            readings: Turns::default(),
            dialogs,
        }
    }

    fn begin(self) -> Turn {
        self.progress.set(Some(0.0));
        self.readings.next()
    }

    fn report(self, reading: Turn, done: f64) {
        if reading.is_newest() {
            self.progress.set(Some(done));
        }
    }

    /// What the chosen columns make of the table. It tracks.
    pub fn plan(self, table: &Table) -> Result<ImportPlan, Fault> {
        let file = self.file.with_untracked(|file| file.as_ref().map(File::name));
        ImportPlan::new(file.as_deref().unwrap_or(PASTED.text()), columns_of(table), self.selection.get())
    }

    pub fn finish(self, table: Result<Table, Fault>) {
        let kinds = |table: &Table| {
            table
                .columns
                .iter()
                .map(|column| (column.name.clone(), column.is_usable(), column.is_text()))
                .collect::<Vec<_>>()
        };
        let old = self.table.get_untracked().and_then(Result::ok).map(|old| kinds(&old));
        // The user's choices outlast a correction that leaves the columns as they were.
        let is_new = |table: &&Table| old != Some(kinds(table)) || untrack(|| self.plan(table)).is_err();
        if let Some(table) = table.as_ref().ok().filter(is_new) {
            self.selection.set(Selection::suggested(&columns_of(table)));
        }
        self.table.set(Some(table.map(Rc::new)));
        self.first_rows.set(None);
        self.progress.set(None);
    }

    pub fn clear(self) {
        self.begin();
        self.file.set(None);
        self.encoding.set(0);
        self.options.set(Options::default());
        self.sheets.set(Vec::new());
        self.table.set(None);
        self.first_rows.set(None);
        self.progress.set(None);
    }

    fn open(self, sheets: impl Future<Output = Result<Vec<Sheet>, Fault>> + 'static) {
        self.clear();
        self.dialogs.open(Dialog::Data);
        let (attempt, options) = (self.begin(), Options::default());
        spawn_local(async move {
            let (sheets, (index, table)) = match sheets.await {
                Ok(sheets) => {
                    if let ([only], true) = (&sheets[..], attempt.is_newest()) {
                        self.first_rows.set(only.first_rows(options.clone()).map(Rc::new));
                    }
                    (sheets.clone(), tables::read_best(&sheets, options, &|done| self.report(attempt, done)).await)
                }
                Err(reason) => (Vec::new(), (0, Err(reason))),
            };
            if attempt.is_newest() {
                self.sheet.set(index);
                self.sheets.set(sheets);
                self.finish(table);
            }
        });
    }

    pub fn open_file(self, file: File) {
        let own = file.clone();
        self.open(async move { tables::sheets(&own, ENCODINGS[0].0).await });
        self.file.set(Some(file));
    }

    pub fn open_text(self, text: String) {
        self.open(async move { check_size(text.len()).map(|()| vec![Sheet::of_text(PASTED.into(), &text.into())]) });
    }

    pub fn read_again(self) {
        let (mut sheet, options) = (
            self.sheets.with_untracked(|sheets| sheets[self.sheet.get_untracked()].clone()),
            self.options.get_untracked(),
        );
        let (file, encoding) =
            (self.file.get_untracked().filter(|_| !sheet.is_in_workbook), self.encoding.get_untracked());
        let attempt = self.begin();
        let reading = async move {
            if let Some(file) = file.filter(|_| encoding > 0) {
                sheet = Sheet::of_text(sheet.name, &files::decoded(&file, ENCODINGS[encoding].0).await?);
            }
            tables::read(&sheet, options, &|done| self.report(attempt, done)).await
        };
        spawn_local(async move {
            let table = reading.await;
            if attempt.is_newest() {
                self.finish(table);
            }
        });
    }
}
