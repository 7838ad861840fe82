//! Writes a scene as the statements of a `scene` block.

use crate::own::{self, slug};
use crate::{ExerciseInstance, Line, Step};
use fitscope_choice::Choice;
use fitscope_numeric::digits::typable;
use fitscope_panel::Panel;
use fitscope_results::Results;
use fitscope_scene::control::{Control, Widget};
use fitscope_scene::controls::all_controls;
use fitscope_scene::setting::TOOL_SETTING;
use fitscope_scene::{ControlId, Scene, SettingValue, format, link};
use fitscope_words::{Fault, fault};

pub struct Statements {
    pub lines: Vec<String>,
    /// The line that a `scene:` statement refers to, unless the lesson has it already.
    pub definition: Option<String>,
}

fn action(control: &Control) -> Option<String> {
    let value = match &control.widget {
        Widget::Slider { value, .. } | Widget::Number { value } => typable(*value),
        Widget::Menu { selected, .. } | Widget::Segments { selected, .. } => selected.clone(),
        Widget::Toggle { on } => on.to_string(),
        Widget::Text { value, .. } => value.trim().replace('\n', " & "),
        Widget::Ticks { .. } | Widget::Button => return None,
    };
    // The degrees of freedom are another way to set λ, and the seed is each student's own.
    (!control.id().is_some_and(|id| id.respells() || matches!(id, ControlId::Df | ControlId::Seed)))
        .then(|| format!("{} = {value}", control.name))
}

fn built(lines: &[String], seed: u32) -> Option<Scene> {
    let setup = lines.iter().map(|text| Line { number: 0, text: text.clone() }).collect();
    Some(ExerciseInstance::new(&Step { setup, ..Step::default() }, seed, &Results::default().runner(0.0)).ok()??.start)
}

/// The controls that lead from the workspace's opening scene to this one, if any do.
fn by_controls(scene: &Scene, keeps_sample: bool) -> Option<Vec<String>> {
    let (seed, wanted) = (scene.generator?.seed, all_controls(scene));
    let start = if scene.classifies() || scene.has_curve() { scene.workspace().key() } else { "many-inputs" };
    let (workspace, mut actions) = (format!("workspace: {start}"), Vec::<String>::new());
    for _ in 0..=wanted.len() {
        let lines: Vec<String> = [workspace.clone()]
            .into_iter()
            .chain(actions.chunks(5).map(|some| format!("set: {}", some.join("; "))))
            .collect();
        let so_far = built(&lines, seed)?;
        // A step splits the classes in its own way.
        let is_alike = scene.classifies() && !keeps_sample && so_far.data.len() == scene.data.len();
        let has_data = so_far.data == scene.data || is_alike && so_far.data.whole() == scene.data.whole();
        if has_data && (&so_far.truth, &so_far.model, &so_far.pins) == (&scene.truth, &scene.model, &scene.pins) {
            return Some(lines);
        }
        let present = all_controls(&so_far);
        let differs =
            |control: &&Control| present.iter().any(|own| own.name == control.name && action(own) != action(control));
        actions.push(action(wanted.iter().find(differs)?)?);
    }
    None
}

fn view_actions(scene: &Scene) -> Vec<String> {
    let setting = |(name, value): (&String, &SettingValue)| {
        let text = value.to_string();
        (name != TOOL_SETTING && !text.contains([';', '\n', '{'])).then(|| format!("set: view {name} = {text}"))
    };
    let frame = scene
        .view
        .frame
        .map(|frame| format!("set: frame = {}", [frame.x.0, frame.x.1, frame.y.0, frame.y.1].map(typable).join(" ")));
    scene.view.settings.iter().filter_map(setting).chain(frame).collect()
}

fn packed(scene: &Scene, lesson: &str) -> Result<Statements, Fault> {
    if scene.data.whole_len() > own::MAX_ROWS {
        return Err(own::TOO_MANY_ROWS.into());
    }
    let plain = Scene { view: Default::default(), inactive: Default::default(), ..scene.clone() };
    let packed =
        link::pack(&format::write(&plain)).ok().filter(|packed| packed.len() <= crate::source::MAX_SCENE_BYTES);
    let packed = packed.ok_or(fault!("statements-scene-too-large"))?;
    let known: Vec<(&str, &str)> = lesson.lines().filter_map(own::scene_definition).collect();
    let (same, stem) = (known.iter().find(|(_, own)| *own == packed), slug(scene.data.target(), "data"));
    let unused = (1..)
        .map(|number| format!("{stem}-{number}"))
        .find(|name| known.iter().all(|(own, _)| own != name))
        .unwrap_or_default();
    let name = same.map_or(unused, |(name, _)| (*name).into());
    Ok(Statements {
        lines: vec![format!("scene: {name}")],
        definition: same.is_none().then(|| format!("[{name}]: {packed}")),
    })
}

/// As controls where those can make it, and otherwise packed whole. Without `keeps_sample`, generated points are drawn
/// again for each student.
pub fn of(scene: &Scene, lesson: &str, keeps_sample: bool) -> Result<Statements, Fault> {
    let mut statements = match by_controls(scene, keeps_sample) {
        Some(mut lines) => {
            lines.extend(
                scene.generator.filter(|_| keeps_sample).map(|generator| format!("set: seed = {}", generator.seed)),
            );
            Statements { lines, definition: None }
        }
        None => packed(scene, lesson)?,
    };
    let panels: Vec<&str> = Panel::shown(scene).iter().map(|panel| panel.name).collect();
    statements.lines.extend(view_actions(scene));
    statements.lines.push(format!("panels: {}", panels.join(", ")));
    statements.lines.extend(Panel::enlarged(scene).map(|panel| format!("enlarge: {}", panel.name)));
    Ok(statements)
}
