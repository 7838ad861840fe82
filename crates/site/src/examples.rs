//! The example pages and slides.

use crate::files::{SiteResult, copy, list, read_text, write};
use crate::page::{attribute, change};
use fitscope_scene::{format, link};
use std::path::Path;

pub const FOLDER: &str = "examples";

pub fn add(site: &Path) -> SiteResult {
    let (sources, out) = (Path::new("assets/examples"), site.join(FOLDER));
    for name in list(sources)? {
        copy(&sources.join(&name), &out.join(&name))?;
    }
    let reveal = Path::new("scripts/node_modules/reveal.js");
    for (from, to) in [("LICENSE", "LICENSE"), ("dist/reveal.js", "reveal.js"), ("dist/reveal.css", "reveal.css")] {
        copy(&reveal.join(from), &out.join("reveal").join(to))?;
    }
    // A page that is opened from disk cannot fetch its scene files, so the slides carry their scenes.
    let slides = change(&read_text(&out.join("slides.html"))?, "fitscope-figure[src]", |figure| {
        let scene = format::parse(&read_text(&out.join(attribute(figure, "src")?))?)?;
        figure.remove_attribute("src");
        Ok(figure.set_attribute("scene", &link::pack(&scene)?)?)
    })?;
    write(&out.join("slides.html"), slides)
}
