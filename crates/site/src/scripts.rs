//! The page's script and the figures' script.

use crate::files::SiteResult;
use crate::languages::Languages;
use std::process::Command;

pub const ESBUILD: &str = "scripts/node_modules/.bin/esbuild";

/// What the program prints, or else its complaint.
pub fn output(command: &mut Command) -> SiteResult<Vec<u8>> {
    let name = command.get_program().display().to_string();
    let ran =
        command.output().map_err(|error| format!("{name} could not be run: {error}. scripts/build installs it."))?;
    if ran.status.success() { Ok(ran.stdout) } else { Err(String::from_utf8_lossy(&ran.stderr).into()) }
}

/// A folder of `assets` as one classic script, which also runs in a page that is opened from disk. It carries the
/// messages whose ids start with the folder's name.
pub fn bundle(folder: &str, languages: &Languages) -> SiteResult<String> {
    let mut command = Command::new(ESBUILD);
    command.arg(format!("assets/{folder}/main.js")).arg(format!("--define:WORDS={}", languages.for_script(folder)));
    command.args(["--bundle", "--minify", "--target=es2022", "--banner:js='use strict';"]);
    let script = String::from_utf8(output(&mut command)?)?;
    let start = format!("(\"{folder}-");
    for (rest, _) in script.split(&start).skip(1).filter_map(|after| after.split_once('"')) {
        let id = format!("{folder}-{rest}");
        if !languages.english.by_id.contains_key(&id) {
            return Err(format!("assets/{folder} uses the message {id}, which assets/locales/en does not have.").into());
        }
    }
    Ok(script)
}
