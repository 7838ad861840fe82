//! A worker that turns an .xlsx workbook into tab-separated text. It is a module of its own, so that it is fetched only
//! when a workbook is opened.

#[cfg(target_arch = "wasm32")]
mod worker {
    use calamine::{DataRef, Reader, Xlsx};
    use js_sys::{Array, Uint8Array};
    use std::fmt::Write;
    use std::io::Cursor;
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    /// A small workbook can unpack to any size. This is room for the largest table at full precision.
    const MAX_TEXT: usize = 64 << 20;

    fn written(value: &DataRef) -> String {
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        match value {
            DataRef::Int(number) => number.to_string(),
            DataRef::Float(number) if *number != 0.0 && !(1e-6..1e15).contains(&number.abs()) => format!("{number:e}"),
            // With a fourth decimal, 1.234 cannot be mistaken for a thousand.
            DataRef::Float(number) => match number.to_string() {
                text if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) => text + "0",
                text => text,
            },
            DataRef::Bool(flag) => flag.to_string(),
            DataRef::DateTime(moment) if moment.is_datetime() && moment.as_f64() >= 1.0 => {
                let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
                format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{milli:03}")
            }
            DataRef::DateTime(days) if days.as_f64() >= 0.0 => {
                let milli = (days.as_f64() * 86_400_000.0).round() as u64;
                format!("{}:{:02}:{:02}.{:03}", milli / 3_600_000, milli / 60_000 % 60, milli / 1000 % 60, milli % 1000)
            }
            DataRef::DateTime(_) => "#N/A".into(),
            DataRef::SharedString(text) => quoted(text),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => quoted(text),
            DataRef::Error(_) => "#N/A".into(),
            DataRef::Empty => String::new(),
        }
    }

    /// Each sheet's name and then its text. Cells are read one by one, since a range would fill every gap between them.
    fn sheets(bytes: Vec<u8>) -> Result<Array, Box<dyn std::error::Error>> {
        let (mut workbook, all, mut size) = (Xlsx::new(Cursor::new(bytes))?, Array::new(), 0);
        for name in workbook.sheet_names() {
            let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
            let (mut text, mut at) = (String::new(), (0, 0));
            while let Some(cell) = cells.next_cell()? {
                let ((row, column), value) = (cell.get_position(), written(cell.get_value()));
                if !value.is_empty() {
                    let [down, across] =
                        [row.saturating_sub(at.0), if row > at.0 { column } else { column.saturating_sub(at.1) }];
                    write!(
                        text,
                        "{}{}{value}",
                        "\n".repeat(down.min(1 << 20) as usize),
                        "\t".repeat(across.min(1 << 14) as usize)
                    )?;
                    at = (row, column);
                }
                if size + text.len() > MAX_TEXT {
                    return Err("its sheets are past the limit of 2,000,000 cells".into());
                }
            }
            size += text.len();
            all.push(&name.into());
            all.push(&text.into());
        }
        Ok(all)
    }

    pub fn serve() {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let answering = scope.clone();
        let listen = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let answer = sheets(Uint8Array::new(&event.data()).to_vec())
                .map_or_else(|error| error.to_string().into(), JsValue::from);
            answering.post_message(&answer).expect("text can be posted");
        });
        scope.set_onmessage(Some(listen.into_js_value().unchecked_ref()));
    }
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    worker::serve();
}
