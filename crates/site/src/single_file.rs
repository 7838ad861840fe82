//! The whole app as one page.

use crate::files::{SiteResult, list, read, read_text};
use crate::page::{FONT, attribute, change, with_font};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::GzEncoder;
use lol_html::html_content::ContentType;
use std::io::Read;
use std::path::Path;

pub const NAME: &str = "fitscope.html";

/// How the addresses start of the files that the app fetches.
const ASSETS: [&str; 7] =
    ["part-", "workbook", "authoring", "lessons", crate::languages::FOLDER, "datasets/", "fonts/OFL.txt"];

fn data_url(file: &Path, kind: &str) -> SiteResult<String> {
    Ok(format!("data:{kind};base64,{}", STANDARD.encode(read(file)?)))
}

fn embedded(site: &Path, address: &str) -> SiteResult<String> {
    let mut packed = Vec::new();
    GzEncoder::new(&read(&site.join(address))?[..], Compression::best()).read_to_end(&mut packed)?;
    let content = format!("data:application/gzip;base64,{}", STANDARD.encode(packed));
    Ok(format!("<script type=\"text/plain\" data-asset=\"{}\">{content}</script>\n", address.trim_start_matches("./")))
}

pub fn of(html: &str, site: &Path) -> SiteResult<String> {
    let html = with_font(html, &data_url(&site.join(FONT), "font/woff2")?)?;
    let html = change(&html, "link[rel=preload]", |link| {
        link.remove();
        Ok(())
    })?;
    let html = change(&html, "link[rel=icon]", |link| {
        Ok(link.set_attribute("href", &data_url(&site.join(attribute(link, "href")?), "image/svg+xml")?)?)
    })?;
    change(&html, "script#glue", |glue| {
        let (code, module) = (read_text(&site.join(attribute(glue, "src")?))?, attribute(glue, "data-wasm")?);
        let parts = attribute(glue, "data-parts")?;
        // As a module it runs after the host's script, as the deferred file does.
        let mut scripts = format!(
            "<script type=\"module\" id=\"glue\" data-wasm=\"{module}\" data-parts=\"{parts}\">{code}\nself.wasm_bindgen = wasm_bindgen;</script>\n"
        );
        scripts += &embedded(site, &module)?;
        for address in list(site)?.iter().filter(|address| ASSETS.iter().any(|start| address.starts_with(start))) {
            scripts += &embedded(site, address)?;
        }
        scripts += r#"<script type="application/json" id="document">{}</script>"#;
        glue.replace(&scripts, ContentType::Html);
        Ok(())
    })
}
