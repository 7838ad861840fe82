//! The service worker, with the hash of each file of the release.

use crate::files::{SiteResult, copy, digest, list, read, read_text, write};
use crate::page::{FONT, INDEX, change, with_font};
use crate::{examples, single_file};
use lol_html::html_content::ContentType;
use std::collections::BTreeMap;
use std::path::Path;

const ASSETS: &str = "assets/offline";
const WORKER: &str = "offline.js";

pub fn add(site: &Path) -> SiteResult {
    let assets = Path::new(ASSETS);
    for name in list(assets)?.iter().filter(|name| *name != WORKER) {
        copy(&assets.join(name), &site.join(name))?;
    }
    let mut digests = BTreeMap::new();
    for address in list(site)? {
        if address != single_file::NAME && !Path::new(&address).starts_with(examples::FOLDER) {
            let digest = digest(&read(&site.join(&address))?);
            digests.insert(address, digest);
        }
    }
    let script =
        format!("const FILES = {};\n{}", serde_json::to_string_pretty(&digests)?, read_text(&assets.join(WORKER))?);
    let release = &digest(script.as_bytes())[..16];
    write(&site.join(WORKER), format!("'use strict';\nconst RELEASE = '{release}';\n{script}"))?;

    let html = with_font(&read_text(&site.join(INDEX))?, &format!("{FONT}?release={release}"))?;
    let manifest = format!(r#"<link rel="manifest" href="manifest.webmanifest" data-release="{release}">"#);
    let html = change(&html, "head", |head| {
        head.append(&manifest, ContentType::Html);
        Ok(())
    })?;
    write(&site.join(INDEX), html)
}
