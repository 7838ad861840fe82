//! Files in and out, and the clipboard.

use fitscope_words::{Fault, Label, fault, label};
use js_sys::{Array, JsString, Promise};
use leptos::prelude::{document, set_timeout, window};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileReader, HtmlAnchorElement, Response, TextDecoder, Url};

const UNREADABLE: Label = label!("files-unreadable");

/// The message of a JavaScript error.
pub fn reason(error: JsValue) -> Fault {
    let message = js_sys::Reflect::get(&error, &"message".into()).ok().and_then(|message| message.as_string());
    message.map_or_else(|| fault!("files-browser-gave-no"), Fault::Quoted)
}

pub async fn settled(promise: Promise) -> Result<JsValue, Fault> {
    JsFuture::from(promise).await.map_err(reason)
}

/// `encoding` is a WHATWG label. A byte-order mark goes before it, and bytes that are not valid become U+FFFD.
pub async fn decoded(file: &Blob, encoding: &str) -> Result<JsString, Fault> {
    // `FileReader` would take an unknown label for UTF-8.
    TextDecoder::new_with_label(encoding)
        .map_err(|_| fault!("files-not-name-encoding", encoding = format!("{encoding:.40}")))?;
    let reader = FileReader::new().map_err(reason)?;
    reader.read_as_text_with_label(file, encoding).map_err(reason)?;
    settled(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await?;
    reader.result().ok().and_then(|text| text.dyn_into().ok()).ok_or_else(|| UNREADABLE.into())
}

/// Of a file in UTF-8.
pub async fn text_of(file: &Blob) -> Result<String, Fault> {
    decoded(file, "utf-8").await.map(Into::into)
}

pub async fn bytes_of(file: &Blob) -> Result<js_sys::Uint8Array, Fault> {
    settled(file.array_buffer()).await.map(|buffer| js_sys::Uint8Array::new(&buffer)).map_err(|_| UNREADABLE.into())
}

/// A file of the site, by its path.
pub async fn asset_bytes(path: &str) -> Result<Vec<u8>, Fault> {
    let response: Response = settled(super::host::fetch_asset(path)).await?.unchecked_into();
    Ok(js_sys::Uint8Array::new(&settled(response.array_buffer().map_err(reason)?).await?).to_vec())
}

pub fn save_address(name: &str, address: &str) {
    if let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        link.set_href(address);
        link.set_download(name);
        link.click();
    }
}

/// In this computer's time zone, as `2026-03-01 14:05`.
pub fn time_of(file: &web_sys::File) -> String {
    let at = js_sys::Date::new(&file.last_modified().into());
    format!(
        "{}-{:02}-{:02} {:02}:{:02}",
        at.get_full_year(),
        at.get_month() + 1,
        at.get_date(),
        at.get_hours(),
        at.get_minutes()
    )
}

pub fn save(name: &str, text: &str) {
    save_bytes(name, text.as_bytes());
}

pub fn save_bytes(name: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&js_sys::Uint8Array::from(bytes)), &options);
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        save_address(name, &address);
        set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(60));
    }
}

pub async fn copy(text: &str) -> Result<(), Fault> {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return Err(fault!("files-page-may-not"));
    }
    settled(clipboard.write_text(text))
        .await
        .map(drop)
        .map_err(|reason| fault!("files-browser-refused-clipboard", reason))
}
