//! The page's script and the figures' script.

use crate::files::SiteResult;
use crate::languages::Languages;
use std::process::Command;

/// A folder of `assets` as one classic script, which also runs in a page that is opened from disk. It carries the
/// messages whose ids start with the folder's name.
pub fn bundle(folder: &str, languages: &Languages) -> SiteResult<String> {
    let bundled = Command::new("scripts/node_modules/.bin/esbuild")
        .arg(format!("assets/{folder}/main.js"))
        .arg(format!("--define:WORDS={}", languages.for_script(folder)))
        .args(["--bundle", "--minify", "--target=es2022", "--banner:js='use strict';"])
        .output()
        .map_err(|error| format!("esbuild could not be run: {error}. scripts/build installs it."))?;
    if !bundled.status.success() {
        return Err(String::from_utf8_lossy(&bundled.stderr).into());
    }
    let script = String::from_utf8(bundled.stdout)?;
    let start = format!("(\"{folder}-");
    for (rest, _) in script.split(&start).skip(1).filter_map(|after| after.split_once('"')) {
        let id = format!("{folder}-{rest}");
        if !languages.english.by_id.contains_key(&id) {
            return Err(format!("assets/{folder} uses the message {id}, which assets/locales/en does not have.").into());
        }
    }
    Ok(script)
}
