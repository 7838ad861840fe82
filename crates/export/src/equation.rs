//! The fit's equation, to paste elsewhere.

use fitscope_analysis::summary::Summarise;
use fitscope_model::Warning;
use fitscope_model::equation::{input_names, latex_name};
use fitscope_numeric::formula::Notation;
use fitscope_panel::fit::equation_digits;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::Scene;
use fitscope_words::t;

/// LaTeX is for reading, and has the screen's digits. The others are for computing, and have them all.
pub fn text(runner: &JobRunner, scene: &Scene, notation: Notation) -> Result<String, NoAnswer> {
    let (summary, inputs) = (runner.ask(Summarise, &scene.model, &scene.data)?, scene.data.inputs());
    let equations = summary.equations.as_ref().ok_or_else(Warning::does_not_apply)?;
    Ok(match notation {
        Notation::Latex => {
            let left = if scene.classifies() {
                "f".into()
            } else {
                format!("\\widehat{{{}}}", latex_name(scene.data.target()))
            };
            format!("{left} = {}", equations.readable.rounded(equation_digits(scene)).written(notation, inputs))
        }
        Notation::Spreadsheet => format!("={}", equations.exact.written(notation, inputs)),
        Notation::Ascii | Notation::Screen => equations.exact.written(Notation::Ascii, inputs),
    })
}

/// Says what each input is called in that text, where it is not its own name.
pub fn key(scene: &Scene, notation: Notation) -> String {
    let inputs = scene.data.inputs();
    let renamed = input_names(notation, inputs)
        .into_iter()
        .zip(inputs)
        .filter(|(own, name)| own != *name && notation != Notation::Latex);
    let entries: Vec<String> =
        renamed.map(|(symbol, name)| t!("export-key-entry", symbol, name = format!("{name:.40}"))).collect();
    let has_more = entries.len() > 3;
    let list = entries.into_iter().take(3).reduce(|earlier, next| t!("export-key-list", earlier, next));
    list.map(|list| t!("export-key", list, has_more)).unwrap_or_default()
}
