//! What a click on the fit does, and the controls above it.

use super::{knots, regression};
use crate::data_plot::{Tool, levels};
use crate::pointer::ZOOMED;
use crate::prelude::*;
use fitscope_scene::Frame;
use fitscope_scene::control::always;
use fitscope_scene::data_plot::Groups;
use fitscope_scene::setting::{ANY, TOOL_SETTING};
use fitscope_words::t;
use std::rc::Rc;

const TOOL: Optional<Tool> = Setting::choice(TOOL_SETTING);
const NEW_TARGET: Optional<f64> = Setting::number("reading", None, ANY);
const NEW_GROUP: Optional<usize> = Setting::index("add-group");
const ADDS_TEST: Setting<bool> = Setting::flag("add-test");

/// The target of a point that is added on a map.
fn new_target(scene: &Scene) -> f64 {
    scene.view.get(NEW_TARGET).unwrap_or_else(|| middle(scene.data.y()))
}

fn new_group(scene: &Scene, groups: Groups) -> usize {
    scene.view.get(NEW_GROUP).filter(|&level| level < groups.count).unwrap_or(0)
}

/// Under a sigmoid, the height of a click says which class it adds.
fn has_class_tools(scene: &Scene) -> bool {
    scene.classifies() && !DataPlot::of(scene).shows_probability(scene)
}

/// Each with its label. The first is the usual one.
fn offered_tools(scene: &Scene) -> Vec<(Tool, &'static str)> {
    let mut tools = match (places_points(scene), has_class_tools(scene)) {
        (false, _) => Vec::new(),
        (true, true) => vec![(Tool::Add, t!("tools-add-positive")), (Tool::AddNegative, t!("tools-add-negative"))],
        (true, false) => vec![(Tool::Add, t!("tools-add"))],
    };
    tools.extend(knots::are_free(scene).then_some((Tool::AddKnot, t!("tools-add-knot"))));
    if !tools.is_empty() {
        tools.splice(..0, scene.table.is_some().then_some((Tool::Select, t!("tools-select"))));
        tools.push((Tool::Erase, t!("tools-erase")));
    }
    tools
}

fn tool(scene: &Scene) -> Tool {
    let offered: Vec<Tool> = offered_tools(scene).into_iter().map(|(tool, _)| tool).collect();
    let idle = if scene.table.is_some() { Tool::Select } else { Tool::Add };
    scene.view.get(TOOL).filter(|tool| offered.contains(tool)).or(offered.first().copied()).unwrap_or(idle)
}

pub fn selects(scene: &Scene) -> bool {
    tool(scene) == Tool::Select
}

/// Not where a place on the plot does not settle all of a row's inputs.
fn places_points(scene: &Scene) -> bool {
    let is_settled = scene.data.dimension() <= 2 || matches!(DataPlot::of(scene), DataPlot::Groups(_));
    is_settled && scene.view.brief.frees(ControlId::Points)
}

/// What a new point needs beyond its place.
fn new_point_controls(scene: &Scene) -> Vec<Control> {
    let is_test = scene.data.test().filter(|_| places_points(scene));
    let is_test = is_test.map(|_| Control::setting_toggle(ADDS_TEST, t!("tools-test-point"), scene));
    let rest = match DataPlot::of(scene) {
        DataPlot::Groups(groups @ Groups { along: Some(_), .. }) => Some(Control::setting_index(
            NEW_GROUP,
            t!("tools-group"),
            levels(scene, groups),
            0,
            new_group(scene, groups),
        )),
        DataPlot::Map(_) if !scene.classifies() => {
            let set = always(|scene, value: f64| scene.view.set(NEW_TARGET, value));
            let scale = SliderScale::linear(-1e300, 1e300, 1.0);
            Some(Control::number(NEW_TARGET.name, t!("tools-value"), scale, new_target(scene), set))
        }
        DataPlot::Curve | DataPlot::Map(_) | DataPlot::Groups(_) | DataPlot::None => None,
    };
    is_test.into_iter().chain(rest).collect()
}

pub fn controls(scene: &Scene) -> Vec<Control> {
    let (mut controls, tools, plot) = (Vec::new(), offered_tools(scene), DataPlot::of(scene));
    if !tools.is_empty() {
        let options = tools.iter().map(|&(tool, label)| (tool.key().into(), label.into())).collect();
        let choose = always(move |scene, index: usize| scene.view.set(TOOL, tools[index].0));
        controls.push(
            Control::menu(TOOL.name, t!("tools-click-will"), options, tool(scene).key(), Box::new(choose)).segmented(),
        );
    }
    if !selects(scene) {
        controls.extend(new_point_controls(scene));
    }
    if !scene.classifies() && matches!(plot, DataPlot::Curve | DataPlot::Groups(_)) {
        controls.push(Control::setting_toggle(regression::RESIDUALS, t!("tools-residuals"), scene));
    }
    if plot != DataPlot::None {
        let hides_a_point = |frame: Frame| plot.places(scene).iter().any(|place| !frame.contains(place));
        let is_zoomed = scene.view.frame.is_some_and(|frame| scene.view.get(ZOOMED) || hides_a_point(frame));
        let mut reset = Control::button("fit-to-data", t!("tools-reset-zoom"), Edit::frame(None));
        reset.is_locked = !is_zoomed;
        controls.push(reset);
    }
    controls
}

fn point_placer(scene: &Scene) -> PlacePoint {
    let label = match tool(scene) {
        _ if !scene.classifies() => new_target(scene),
        Tool::AddNegative => -1.0,
        Tool::Select | Tool::Add | Tool::AddKnot | Tool::Erase => 1.0,
    };
    let (data, classifies, plot) = (scene.data.clone(), scene.classifies(), DataPlot::of(scene));
    let (by_height, adds_test) = (!has_class_tools(scene), scene.view.get(ADDS_TEST) && data.test().is_some());
    let group = if let DataPlot::Groups(groups) = plot { new_group(scene, groups) } else { 0 };
    Rc::new(move |row: usize, [x, y]: Xy, other: bool| {
        let old = data.row(row);
        let inputs = match plot {
            DataPlot::Groups(groups) => {
                let new = groups.along.map_or((x.round() as usize).min(groups.count - 1), |_| group);
                groups.inputs(old.map_or(new, |(inputs, _)| groups.level(inputs)), x)
            }
            DataPlot::Map(_) => vec![x, y],
            DataPlot::Curve | DataPlot::None => vec![x],
        };
        let target = match old {
            _ if !classifies && !matches!(plot, DataPlot::Map(_)) => y,
            Some((_, kept)) => kept,
            None if classifies && by_height => [-1.0, 1.0][usize::from(y > 0.5)],
            None if classifies && other => -label,
            None => label,
        };
        if adds_test && old.is_none() {
            Edit::add_test_point(inputs, target)
        } else {
            Edit::put_point(row, inputs, target)
        }
    })
}

pub fn editor(scene: &Scene) -> Editor {
    let (plot, tool, put) = (DataPlot::of(scene), tool(scene), places_points(scene).then(|| point_placer(scene)));
    let is_untouched = scene.view.frame.is_none() && scene.view.brief == Default::default();
    let adds_points = put.is_some() && matches!(tool, Tool::Add | Tool::AddNegative);
    let places = put.as_ref().map(|_| [plot.places(scene), plot.test_places(scene)].concat());
    Editor {
        places: places.unwrap_or_default().into(),
        put,
        add_other: (tool == Tool::AddKnot).then_some(knots::add as fn(Xy) -> Edit),
        erases: tool == Tool::Erase,
        invites: adds_points && (is_untouched || scene.data.is_empty()),
    }
}
