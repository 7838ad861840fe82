//! `translate LANGUAGE` starts a language's folder, or says what is missing, stale or faulty in it.

use fitscope_locale::translation::{Translation, copy_english};
use fitscope_locale::{ENGLISH, folder};
use std::io::Write;
use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let is_tag =
        |tag: &String| tag.len() > 1 && tag.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    let Some(language) = std::env::args().nth(1).filter(|tag| is_tag(tag) && tag != ENGLISH) else {
        eprintln!("Name a language other than English by its tag, as in: scripts/translate pt");
        return Ok(ExitCode::FAILURE);
    };
    if !folder(&language).exists() {
        copy_english(&folder(&language))?;
        println!("assets/locales/{language} now holds the English. Write over it, and run this again.");
    }
    let translation = Translation::read(&language);
    translation.save_record(&language)?;
    let Translation { missing, stale, faults, .. } = &translation;
    let mut out = std::io::stdout();
    for (word, places) in [("Missing", missing), ("Stale", stale), ("Fault", faults)] {
        places.iter().try_for_each(|place| writeln!(out, "{word}: {place}"))?;
    }
    writeln!(out, "{} missing, {} stale, {} faulty.", missing.len(), stale.len(), faults.len())?;
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
