//! What a panel shows, as a plain value.

use crate::claim::Claim;
use crate::glossary;
use fitscope_analysis::summary::Summary;
use fitscope_figure::{Figure, LegendEntry, Mark, Tag, Xy, legend};
use fitscope_scene::control::Control;
use fitscope_scene::{Edit, Scene};
use fitscope_words::sentences;
use std::rc::Rc;

/// One tab of a panel.
#[derive(Clone, Default)]
pub struct PanelContent {
    pub plots: Vec<Plot>,
    /// How many plots stand side by side; 0 for all of them.
    pub columns: usize,
    pub tables: Vec<TextTable>,
    pub equations: Vec<Vec<EquationPart>>,
    /// Headline numbers, each with its name.
    pub readings: Vec<(String, String)>,
    /// The same, for specialists.
    pub advanced: Vec<(String, String)>,
    /// Under the fit: the boxes for a new row, and what is predicted for it.
    pub new_inputs: Vec<Control>,
    pub predicted: Vec<(String, String)>,
    pub sentence: String,
    /// The verdicts in the sentence and the instruction.
    pub claims: Vec<Claim>,
    /// What to do next. It follows the sentence on the screen, and is left out of an exported picture.
    pub instruction: String,
    /// Whether the sentence is about trouble.
    pub is_caution: bool,
    pub help: Vec<Note>,
    pub controls: Vec<Control>,
    /// Drawn on the fit while this tab shows.
    pub overlay: Vec<Mark>,
    pub overlay_handles: Vec<Handle>,
    /// The fit's, for the residual of a point that is pointed at.
    pub summary: Option<Rc<Summary>>,
    /// Whether the fit fades behind the overlay.
    pub fades_fit: bool,
}

#[derive(Clone)]
pub struct Plot {
    pub figure: Figure,
    pub handles: Vec<Handle>,
    /// For the fit, which can also be panned and zoomed.
    pub editor: Option<Editor>,
    /// Whether a click on a point chooses it.
    pub chooses: bool,
    /// The chosen point, in words.
    pub readout: String,
}

/// Places and moves the scene's points.
#[derive(Clone)]
pub struct Editor {
    /// Empty if the points cannot be edited here.
    pub places: Rc<Vec<Xy>>,
    /// Moves a row or adds one. The flag asks for the other class.
    pub put: Option<PlacePoint>,
    /// What a click adds, if not a point.
    pub add_other: Option<fn(Xy) -> Edit>,
    pub erases: bool,
    /// Whether to say that a click adds a point.
    pub invites: bool,
}

pub type PlacePoint = Rc<dyn Fn(usize, Xy, bool) -> Edit>;

#[derive(Clone)]
pub struct Handle {
    pub name: String,
    pub at: Xy,
    pub mode: DragMode,
    /// Is given the new place, rounded to what the screen resolves.
    pub drag: Rc<dyn Fn(Xy) -> Edit>,
    /// For one that can be erased.
    pub remove: Option<Edit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DragMode {
    /// A press on the handle itself.
    Near,
    /// A press anywhere brings the handle there.
    Anywhere,
    /// The same, for a marker that moves along x only.
    Along,
    /// A drag anywhere moves the handle by as much.
    Relative,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextTable {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// Whether the cells are those of the data, and can be typed in.
    pub is_editable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The first one names the row.
    pub cells: Vec<String>,
    pub tag: Option<Tag>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EquationPart {
    pub text: String,
    pub tag: Option<Tag>,
    /// How many terms of the sum it stands for: more than one where the end of a long sum is left out.
    pub count: usize,
}

impl EquationPart {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), tag: None, count: 1 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Text(String),
    /// MathML from the build, with only numbers filled in.
    Math(String),
}

impl From<Figure> for Plot {
    fn from(figure: Figure) -> Self {
        Self { figure, handles: Vec::new(), editor: None, chooses: false, readout: String::new() }
    }
}

impl Plot {
    /// With the words for the chosen point.
    pub fn naming(self, scene: &Scene, chooses: bool) -> Self {
        Self { chooses, readout: scene.chosen_point().map(|row| scene.point_in_words(row)).unwrap_or_default(), ..self }
    }

    pub fn with(mut self, handle: Handle) -> Self {
        self.handles.push(handle);
        self
    }
}

impl Handle {
    pub fn new(name: &str, at: Xy, mode: DragMode, drag: impl Fn(Xy) -> Edit + 'static) -> Self {
        Self { name: name.into(), at, mode, drag: Rc::new(drag), remove: None }
    }
}

impl TextTable {
    pub fn new(title: &str, columns: &[&str]) -> Self {
        Self { title: title.into(), columns: columns.iter().map(|&name| name.into()).collect(), ..Self::default() }
    }

    pub fn push(&mut self, tag: Option<Tag>, cells: Vec<String>) {
        self.rows.push(Row { cells, tag });
    }
}

impl PanelContent {
    pub fn plot(plot: impl Into<Plot>, sentence: String) -> Self {
        Self { plots: vec![plot.into()], sentence, ..Self::default() }
    }

    /// With its sentence still to come.
    pub fn of(plot: impl Into<Plot>) -> Self {
        Self::plot(plot, String::new())
    }

    pub fn tables(tables: Vec<TextTable>, sentence: String) -> Self {
        Self { tables, sentence, ..Self::default() }
    }

    pub fn caution(sentence: &str) -> Self {
        Self { sentence: sentence.into(), is_caution: true, ..Self::default() }
    }

    /// Adds the claims, and their words to the sentence.
    pub fn claiming(mut self, claims: impl IntoIterator<Item = Claim>) -> Self {
        for claim in claims {
            self = self.saying(&claim.sentence());
            self.claims.push(claim);
        }
        self
    }

    /// Adds to the sentence.
    pub fn saying(mut self, words: &str) -> Self {
        self.sentence = sentences([&self.sentence, words.trim()]);
        self
    }

    /// With or without the true curve, wherever it is drawn.
    pub fn with_truth(mut self, is_shown: bool) -> Self {
        for marks in self.plots.iter_mut().map(|plot| &mut plot.figure.marks).chain([&mut self.overlay]) {
            marks.retain(|mark| is_shown || !mark.is_truth);
        }
        self
    }

    pub fn instructed(self, instruction: &str) -> Self {
        Self { instruction: instruction.into(), ..self }
    }

    /// The sentence and the instruction.
    pub fn caption(&self) -> String {
        sentences([&self.sentence, &self.instruction])
    }

    /// One for all its plots.
    pub fn legend(&self) -> Vec<LegendEntry> {
        legend(&mut self.plots.iter().map(|plot| &plot.figure))
    }

    /// The glossary's entries for its words and for the letters of its formulas, each once.
    pub fn terms(&self, controls: &[Control]) -> Vec<usize> {
        let mut words = vec![self.sentence.clone()];
        words.extend(self.plots.iter().flat_map(|plot| [plot.figure.x.title.clone(), plot.figure.y.title.clone()]));
        words.extend(self.legend().into_iter().map(|entry| entry.name));
        words.extend(self.tables.iter().flat_map(|table| table.columns.clone()));
        words.extend(self.readings.iter().chain(&self.advanced).map(|(name, _)| name.clone()));
        words.extend(self.controls.iter().chain(controls).map(|control| control.label.clone()));
        let mut terms = glossary::terms_in(&words.join("; "));
        for note in &self.help {
            if let Note::Math(markup) = note {
                terms.extend(glossary::letters_in(markup));
            }
        }
        terms.sort_unstable();
        terms.dedup();
        terms
    }

    /// Adds a formula to the help, with `numbers` in its slots.
    pub fn formula(mut self, markup: &str, numbers: &[f64]) -> Self {
        self.help.push(Note::Math(crate::formulas::filled(markup, numbers)));
        self
    }

    pub fn explained(mut self, text: &str) -> Self {
        self.help.push(Note::Text(text.into()));
        self
    }

    pub fn with_controls(mut self, controls: Vec<Control>) -> Self {
        self.controls.extend(controls);
        self
    }

    pub fn with_overlay(mut self, marks: Vec<Mark>) -> Self {
        self.overlay.extend(marks);
        self
    }
}
