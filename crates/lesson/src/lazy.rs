//! Plays a lazy student, who tries whatever is free and leaves the solution's own controls alone.

use crate::{ExerciseInstance, LessonResult, Question, Response};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::extent;
use fitscope_panel::{Context, Panel};
use fitscope_results::JobRunner;
use fitscope_scene::control::Control;
use fitscope_scene::controls::shown_sections;
use fitscope_scene::own_points::positions_in;
use fitscope_scene::values::value_in;
use fitscope_scene::{ControlId, Edit, Scene};
use fitscope_words::{fault, t};

/// Of each control alone, and of runs of several.
const TRIES: usize = 8;
const RUN_LENGTH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Changed {
    Control(ControlId),
    PointAdded,
    PointMoved,
    PointRemoved,
}

fn changes(start: &Scene, scene: &Scene) -> Vec<Changed> {
    let before = start.values();
    let differing = scene.values().into_iter().filter(|(id, new)| value_in(&before, *id).is_some_and(|old| old != new));
    let mut changes: Vec<Changed> = differing.map(|(id, _)| Changed::Control(id)).collect();
    if scene.data != start.data && !start.is_redrawn_as(scene) {
        let absent = |from: &Scene, of: &Scene| {
            positions_in(&from.data.whole(), &of.data.whole()).iter().filter(|place| place.is_none()).count()
        };
        let (new, gone) = (absent(start, scene), absent(scene, start));
        changes.extend((new > gone).then_some(Changed::PointAdded));
        changes.extend((new.min(gone) > 0).then_some(Changed::PointMoved));
        changes.extend((gone > new).then_some(Changed::PointRemoved));
        changes.extend((new + gone == 0).then_some(Changed::Control(ControlId::TestShare)));
    }
    changes
}

/// One thing that can be done, in words and in each of the ways that are tried.
type Move = (String, Vec<Edit>);

fn control_move(control: &Control, random: &mut Random) -> Move {
    let inputs = control.other_inputs();
    // A slider's two ends are what a student tries first.
    let ends = [0, inputs.len().saturating_sub(1)];
    let places = ends.into_iter().chain(random.permutation(inputs.len())).take(TRIES.min(inputs.len() + 2));
    let edits = places.filter_map(|place| Some(control.edit(inputs.get(place)?.clone())));
    (t!("lazy-control", label = control.label), edits.collect())
}

fn point_moves(scene: &Scene, random: &mut Random) -> [Move; 3] {
    let data = &scene.data;
    let (low, high) = extent(data.y()).unwrap_or((-1.0, 1.0));
    let mut tries = |edit: &dyn Fn(usize, Vec<f64>, f64) -> Edit| {
        let one = |_| {
            let within = |input: usize| random.between(data.x().extent(input).0, data.x().extent(input).1);
            let inputs = (0..data.dimension()).map(within).collect();
            let target = if scene.classifies() { [-1.0, 1.0][random.below(2)] } else { random.between(low, high) };
            edit(random.below(data.len().max(1)), inputs, target)
        };
        (0..TRIES).map(one).collect()
    };
    let moved = |row: usize, inputs, target| {
        let own_class = data.y().get(row).filter(|_| scene.classifies());
        Edit::put_point(row, inputs, own_class.copied().unwrap_or(target))
    };
    [
        (t!("lazy-adding-point").into(), tries(&|_, inputs, target| Edit::put_point(usize::MAX, inputs, target))),
        (t!("lazy-moving-point").into(), tries(&moved)),
        (t!("lazy-removing-point").into(), tries(&|row, _, _| Edit::remove_point(row))),
    ]
}

fn moves(scene: &Scene, runner: &JobRunner, random: &mut Random) -> Vec<Move> {
    let mut controls: Vec<Control> =
        shown_sections(scene).into_iter().flat_map(|section| [section.main, section.advanced].concat()).collect();
    for panel in Panel::shown(scene) {
        controls.extend(panel.shown_options(scene));
        let contents =
            (panel.tabs)(scene).into_iter().flat_map(|tab| (tab.build)(&Context::new(scene, runner, 1.0, false)));
        controls.extend(contents.flat_map(|content| content.restricted(scene).controls));
    }
    let free = controls.iter().filter(|control| !control.is_locked);
    let mut moves: Vec<Move> = free.map(|control| control_move(control, random)).collect();
    if scene.frees(ControlId::Points) {
        moves.extend(point_moves(scene, random));
    }
    moves
}

/// Fails if a goal can be met with none of the changes that a solution makes. `tick` is called after each try.
pub fn check(instance: &ExerciseInstance, runner: &JobRunner, tick: &dyn Fn()) -> LessonResult<()> {
    let Some(Question::Do { goal, solution, also, .. }) = instance.task() else { return Ok(()) };
    // With no solution to go by, any way to the goal is allowed.
    if solution.text.is_empty() {
        return Ok(());
    }
    let (start, mut own) = (&instance.start, Vec::new());
    for actions in [solution].into_iter().chain(also) {
        own.extend(changes(start, &instance.after(runner, actions, 1.0)?));
    }
    let lazily = |edit: &Edit, scene: &Scene| {
        let changed = edit.applied_to(scene).ok().filter(|changed| !changed.is_same_answer(scene))?;
        changes(start, &changed).iter().all(|change| !own.contains(change)).then_some(changed)
    };
    let mut random = Random::new(instance.seed, Purpose::Lesson);
    let mut tries = moves(start, runner, &mut random)
        .into_iter()
        .flat_map(|(name, edits)| edits.into_iter().map(move |edit| (name.clone(), edit)))
        .collect::<Vec<_>>();
    tries.retain(|(_, edit)| lazily(edit, start).is_some());
    let runs = (0..TRIES.min(tries.len())).map(|_| (0..RUN_LENGTH).map(|_| random.below(tries.len())).collect());
    for run in (0..tries.len()).map(|index| vec![index]).chain(runs) {
        let scene = run.iter().fold(start.clone(), |scene, &index| lazily(&tries[index].1, &scene).unwrap_or(scene));
        if instance.judge(runner, &Response::Scene(scene.into()))?.is_right {
            let mut names: Vec<&str> = run.iter().map(|&index| tries[index].0.as_str()).collect();
            names.sort_unstable();
            names.dedup();
            let names = names.into_iter().map(String::from).reduce(|first, second| t!("lazy-and", first, second));
            return Err(goal.fault(fault!("lazy-student-can-meet", names = names.unwrap_or_default())));
        }
        tick();
    }
    Ok(())
}
