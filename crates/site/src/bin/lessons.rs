//! For those who write lessons in a text editor.
//!
//! `lessons check FILE…` checks files on many seeds. `lessons show FILE [SEED]` prints a lesson with its numbers in.

use fitscope_lesson::{ExerciseInstance, files, proof};
use fitscope_results::{NoAnswer, Results};
use fitscope_words::Fault;
use std::io::Write;
use std::path::Path;

fn without_tags(html: &str) -> String {
    html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect()
}

fn show(file: &str, seed: u32) -> Result<(), Fault> {
    let results = Results::default();
    for step in files::load(Path::new(file), 1)?.steps {
        let runner = &results.runner(f64::INFINITY);
        let texts =
            ExerciseInstance::deal(&step, seed, runner).and_then(|instance| proof::transcript(&instance, runner));
        let text = without_tags(&texts.map_err(NoAnswer::reason)?.concat());
        writeln!(std::io::stdout(), "## {}\n{text}", step.title).map_err(Fault::quoted)?;
    }
    Ok(())
}

fn run(arguments: &[&str]) -> Result<(), Fault> {
    match *arguments {
        ["check", ref paths @ ..] if !paths.is_empty() => paths
            .iter()
            .try_for_each(|file| files::load(Path::new(file), proof::MANY_SEEDS).map(|_| println!("{file}: ok"))),
        ["show", file] => show(file, 1),
        ["show", file, seed] => show(file, seed.parse().map_err(|_| Fault::quoted("The seed is a whole number."))?),
        _ => Err(Fault::quoted("Usage: lessons check FILE… | show FILE [SEED]")),
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let Err(message) = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        eprintln!("{message}");
        std::process::exit(1);
    }
}
