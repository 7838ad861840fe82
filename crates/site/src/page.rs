//! Changes to the page that trunk wrote.

use crate::files::{SiteResult, read};
use crate::first_picture;
use crate::module::AppFiles;
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::path::Path;

pub const INDEX: &str = "index.html";
pub const FONT: &str = "fonts/math.woff2";
/// The font's κ looks like an x, so that letter comes from the text's font.
const ALL_BUT_KAPPA: &str = "U+0-3B9, U+3BB-10FFFF";

/// Changes each element that matches. There must be one.
pub fn change(html: &str, selector: &str, change: impl Fn(&mut Element) -> SiteResult) -> SiteResult<String> {
    let mut is_found = false;
    let handler = element!(selector, |element| {
        is_found = true;
        change(element)
    });
    let changed =
        rewrite_str(html, RewriteStrSettings { element_content_handlers: vec![handler], ..RewriteStrSettings::new() })?;
    if is_found { Ok(changed) } else { Err(format!("The page has no {selector}.").into()) }
}

fn fill(html: &str, selector: &str, content: &str) -> SiteResult<String> {
    change(html, selector, |element| {
        element.set_inner_content(content, ContentType::Html);
        Ok(())
    })
}

pub fn attribute(element: &Element, name: &str) -> SiteResult<String> {
    element.get_attribute(name).ok_or_else(|| format!("A {} has no {name}.", element.tag_name()).into())
}

/// A browser fetches it only when a formula is first shown.
pub fn with_font(html: &str, address: &str) -> SiteResult<String> {
    let rule = format!(
        r#"@font-face {{ font-family: "Fitscope Math"; src: url("{address}") format("woff2"); font-display: swap; unicode-range: {ALL_BUT_KAPPA} }}"#
    );
    fill(html, "style#font", &rule)
}

pub fn with_module(html: &str, files: &AppFiles) -> SiteResult<String> {
    let html = change(html, "link[rel=preload]", |link| Ok(link.set_attribute("href", &files.main)?))?;
    change(&html, "script#glue", |glue| {
        glue.set_attribute("src", &files.script)?;
        glue.set_attribute("data-wasm", &files.main)?;
        Ok(glue.set_attribute("data-parts", &serde_json::to_string(&files.parts)?)?)
    })
}

pub fn with_host_scripts(html: &str, script: &str) -> SiteResult<String> {
    fill(html, "script#host", script)
}

/// With what a visitor sees while the module is on its way.
pub fn for_network(html: &str, site: &Path) -> SiteResult<String> {
    let html = change(&with_font(html, FONT)?, "script#glue", |glue| {
        let module = read(&site.join(attribute(glue, "data-wasm")?))?;
        Ok(glue.set_attribute("data-bytes", &module.len().to_string())?)
    })?;
    change(&html, "#loading", |loading| {
        loading.before(&first_picture::markup()?, ContentType::Html);
        Ok(())
    })
}
