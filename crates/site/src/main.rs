//! Makes the site out of what trunk has built. It runs at the top of the repository.
//!
//! `site finish FOLDER` is trunk's hook. `site offline FOLDER` adds the service worker, which only a release has.

mod examples;
mod files;
mod first_picture;
mod languages;
mod module;
mod offline;
mod page;
mod scripts;
mod single_file;

use files::{SiteResult, read_text, write};
use fitscope_lesson::terms;
use std::path::Path;
use std::process::ExitCode;

/// A lesson that fails its checks on this many seeds fails the build.
const SEEDS: u32 = 2;

fn finish(site: &Path) -> SiteResult {
    let course = fitscope_lesson::files::course(Path::new("assets"), SEEDS)?;
    terms::check(&course)?;
    course.files()?.into_iter().try_for_each(|(path, bytes)| write(&site.join(path), bytes))?;

    let languages = languages::Languages::read()?;
    languages.add(site, &course)?;
    write(&site.join("embed.js"), scripts::bundle("embed", &languages)?)?;

    let html = page::with_module(&read_text(&site.join(page::INDEX))?, &module::add(site)?)?;
    let html = page::with_host_scripts(&html, &scripts::bundle("host", &languages)?)?;
    write(&site.join(single_file::NAME), single_file::of(&html, site)?)?;
    write(&site.join(page::INDEX), page::for_network(&html, site)?)?;
    examples::add(site)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [command, site] if command == "finish" => finish(Path::new(site)),
        [command, site] if command == "offline" => offline::add(Path::new(site)),
        _ => Err("Usage: site finish FOLDER | offline FOLDER".into()),
    };
    if let Err(error) = outcome {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
