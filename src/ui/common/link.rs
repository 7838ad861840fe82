//! A link to copy, with its QR code.

use super::widgets::*;
use crate::browser::{files, host};
use crate::ui::app::use_app;
use fitscope_numeric::digits::grouped;
use fitscope_words::{Fault, t};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen_futures::spawn_local;

/// Mail programs and chats often cut a longer link.
const SAFE_LENGTH: usize = 2000;

/// Copies the text, and says in `status` how that went.
pub fn copy(text: String, status: RwSignal<String>) {
    spawn_local(async move {
        drop(
            status.try_set(
                files::copy(&text).await.map_or_else(|fault| fault.to_string(), |()| t!("link-copied").into()),
            ),
        )
    });
}

/// The quiet margin that scanners need, in modules.
const QUIET: i32 = 4;

pub fn qr_code(text: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else {
        return paragraph("note", t!("link-link-too-long"));
    };
    let size = code.size();
    let dark = (0..size * size).filter(|cell| code.get_module(cell % size, cell / size));
    let path: String = dark.map(|cell| format!("M{} {}h1v1h-1z", QUIET + cell % size, QUIET + cell / size)).collect();
    let frame = format!("0 0 {0} {0}", size + 2 * QUIET);
    view! { <svg class="qr" role="img" aria-label=t!("link-qr-code-link") viewBox=frame><path d=path /></svg> }
        .into_any()
}

pub fn copyable(label: &str, text: String) -> AnyView {
    let (state, copied) = (RwSignal::new(String::new()), text.clone());
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let field = view! { <label class="field wide"><span>{label.to_owned()}</span><input type="text" dir="ltr" readonly prop:value=text on:focus=select /></label> };
    block(
        "row",
        vec![field.into_any(), button("", t!("link-copy"), move || copy(copied.clone(), state)), status(state)],
    )
}

/// Among the drafts' texts.
const SITE: &str = "site";

/// Where links point, if that is known.
pub fn site() -> Option<String> {
    let told = || use_app().drafts.with(|drafts| drafts.text(SITE));
    host::site().or_else(|| Some(told()).filter(|site| !site.is_empty()))
}

fn ask_for_site() -> AnyView {
    let drafts = use_app().drafts;
    let typed = RwSignal::new(String::new());
    let fault = RwSignal::new(String::new());
    let keep = move || match web_sys::Url::new(typed.get_untracked().trim())
        .ok()
        .filter(|url| url.protocol().starts_with("http"))
    {
        Some(url) => {
            url.set_hash("");
            drafts.set_text(SITE, &url.href());
        }
        None => fault.set(t!("link-type-whole-address").into()),
    };
    let why = t!("link-copy-fitscope-file");
    block(
        "stack",
        vec![
            paragraph("", why),
            prompt(
                t!("link-sites-address"),
                typed.into(),
                "ltr",
                t!("link-use-address"),
                Box::new(move |text| typed.set(text)),
                std::rc::Rc::new(keep),
            ),
            status(fault),
        ],
    )
}

type SiteView = Box<dyn Fn(&str) -> Vec<AnyView> + Send + Sync>;

/// What `build` makes of the site's address. A single file asks for that first.
pub fn with_site(build: SiteView) -> AnyView {
    let drafts = use_app().drafts;
    let site = Memo::new(|_| site());
    changing(move || {
        let Some(site) = site.get() else { return vec![ask_for_site()] };
        let mut parts = build(&site);
        parts.extend(host::site().is_none().then(|| {
            block("row", vec![button("quiet", t!("link-change-sites-address"), move || drafts.set_text(SITE, ""))])
        }));
        parts
    })
}

/// `kind` is the name in the fragment, such as `scene`.
pub fn link(label: &'static str, kind: &'static str, json: &serde_json::Value) -> AnyView {
    let packed = fitscope_scene::link::pack(json);
    with_site(Box::new(move |site| {
        vec![shown_link(label, packed.clone().map(|packed| format!("{site}#{kind}={packed}")))]
    }))
}

pub fn shown_link(label: &str, link: Result<String, Fault>) -> AnyView {
    match link {
        Ok(link) => {
            let warning = (link.len() > SAFE_LENGTH).then(|| {
                let length = grouped(link.len());
                paragraph("note", &t!("link-link-characters-mail", length))
            });
            block(
                "stack",
                [copyable(label, link.clone())]
                    .into_iter()
                    .chain(warning)
                    .chain([folded(t!("link-qr-code"), vec![qr_code(&link)])])
                    .collect(),
            )
        }
        Err(reason) => refusal(&reason.to_string()),
    }
}
