//! One step beside the live workbench: its prose, its exercise, hints and explanation.

use super::answers::answer_form;
use crate::ui::app::use_app;
use crate::ui::common::rich_text::rich_line;
use crate::ui::common::widgets::*;
use crate::ui::workbench::sidebar::StepControls;
use fitscope_lesson::{ExerciseInstance, Prose, Question, Verdict};
use fitscope_panel::Panel;
use fitscope_panel::glossary::marked;
use fitscope_panel::names::{ScreenPlace, first_place_in};
use fitscope_scene::controls::shown_sections;
use fitscope_state::exercise::{EarlierAnswer, ExerciseEvent, ExerciseSetup, ExerciseState, Mode};
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;

/// More controls than this would push the answer out of sight, so they come after it.
const FEW_CONTROLS: usize = 6;

fn html(class: &'static str, markup: Signal<String>) -> AnyView {
    view! { <div class=format!("prose {class}") dir="auto" inner_html=move || marked(&markup.get())></div> }.into_any()
}

/// Whether the first name in the step's text is the first panel's, or its task can be done only in a panel.
fn is_about_panel(instance: &ExerciseInstance) -> bool {
    let scene = &instance.start;
    let Some(panel) = Panel::beside(scene).first().copied() else { return false };
    let has_controls = scene.view.brief.controls.as_ref().is_none_or(|ids| ids.iter().any(|id| !id.is_in_panel()));
    let is_task = matches!(instance.task(), Some(Question::Do { .. }));
    first_place_in(&instance.step.prose.html, scene) == Some(ScreenPlace::Panel(panel.name)) || is_task && !has_controls
}

fn aids(state: ExerciseState) -> Vec<AnyView> {
    let setup = state.setup.get_value();
    let Some(exercise) = &setup.instance.step.exercise else { return Vec::new() };
    let (shown, mut buttons) = (state.hints.get(), Vec::new());
    if shown < exercise.hints.len() && !state.is_solved.get() {
        buttons.push(button(
            "",
            if shown == 0 { t!("exercise-hint") } else { t!("exercise-another-hint") },
            move || state.show_hint(),
        ));
    } else if !state.is_homework() && !exercise.solution.html.is_empty() {
        // It stays once pressed, or the keyboard's focus would fall on the next button.
        buttons.push(button("", t!("exercise-worked-solution"), move || state.show_solution()));
    }
    if matches!(exercise.task, Question::Do { .. }) {
        buttons.push(button("", t!("exercise-start-again"), move || state.start_again()));
    }
    if let (Mode::Lesson { again }, true) = (setup.mode.clone(), exercise.has_variants) {
        buttons.push(button("", t!("exercise-another-one"), move || again()));
    }
    vec![block("row", buttons)]
}

#[component]
fn Explanation(state: ExerciseState) -> impl IntoView {
    let (step, element) = (state.instance().step.clone(), NodeRef::<leptos::html::Div>::new());
    let (has_why, has_exercise) = (!step.why.html.is_empty(), step.exercise.is_some());
    let all: Vec<Prose> = has_why.then_some(step.why).into_iter().chain(step.derivation).collect();
    let count = all.len();
    let text = move || {
        let (unfolded, scene, mut parts) = (state.unfolded.get(), state.solved_scene.get(), Vec::new());
        if let Some(exercise) = step.exercise.as_ref().filter(|_| state.shows_solution.get()) {
            parts.extend([heading(t!("exercise-worked-solution")), html("", state.filled(&exercise.solution, None))]);
        }
        parts.extend((unfolded > 0 && count > 0).then(|| heading(t!("exercise-why"))));
        let class = |index: usize| if has_why && index == 0 { "" } else { "derived" };
        parts.extend(
            all.iter()
                .take(unfolded)
                .enumerate()
                .map(|(index, prose)| html(class(index), state.filled(prose, scene.as_ref()))),
        );
        parts
    };
    let label = Signal::derive(move || match state.unfolded.get() {
        0 => t!("exercise-show-why").to_owned(),
        1 if has_why => t!("exercise-derive").into(),
        _ => t!("exercise-next-line").into(),
    });
    let unfold = move || {
        state.unfolded.update(|count| *count += 1);
        // The button is about to go, and the keyboard's focus must not go with it.
        if let Some(text) = element.get_untracked().filter(|_| state.unfolded.get_untracked() == count) {
            focus(&text);
        }
    };
    let has_more = Memo::new(move |_| state.unfolded.get() < count && (state.unfolded.get() > 0 || !has_exercise));
    view! {
        <div class="stack explanation" tabindex="-1" node_ref=element>{changing(text)}</div>
        {move || has_more.get().then(|| live_button("primary", label, false, Box::new(unfold)))}
    }
}

#[component]
pub fn ExerciseView(
    instance: Rc<ExerciseInstance>,
    mode: Mode,
    earlier: EarlierAnswer,
    report: Rc<dyn Fn(ExerciseEvent)>,
) -> impl IntoView {
    let setup = ExerciseSetup { instance: instance.clone(), mode, report };
    let state = ExerciseState::open(use_app().bench, setup, earlier.clone());
    let opening = state.filled(&instance.step.prose, Some(&instance.start));
    let screen = use_app().screen;
    screen.prefers_panel.set(is_about_panel(&instance));
    screen.shows_fit.set(
        !screen.prefers_panel.get_untracked()
            && instance.start.view.enlarged.is_none()
            && !instance.start.view.brief.hides_fit,
    );
    let text = move |index: usize| {
        Memo::new(move |_| {
            let live = state.texts.with(|texts| texts.get(index).cloned());
            marked(&live.or_else(|| (index == 0).then(|| opening.get())).unwrap_or_default())
        })
    };
    let has_few_controls =
        shown_sections(&instance.start).iter().map(|section| section.main.len()).sum::<usize>() <= FEW_CONTROLS;
    let hint = move |index: usize| view! { <div class="prose hint" dir="auto" inner_html=text(index + 1)></div> };
    let verdict = |Verdict { is_right, is_unjudged, feedback }| match is_right {
        true => html("right", format!("<p><b>✓ {}</b></p>{feedback}", t!("exercise-right")).into()),
        false => html(if is_unjudged { "remark" } else { "wrong" }, feedback.into()),
    };
    view! {
        <div class="stack" data-step=instance.step.id.clone()>
            <p class="kind">{instance.task().map(Question::kind)}</p>
            <h2 tabindex="-1" hidden=instance.step.title.is_empty()>{rich_line(instance.step.title.clone().into())}</h2>
            <div class="prose" dir="auto" inner_html=text(0)></div>
            {has_few_controls.then(StepControls)}
            {answer_form(state, earlier.response)}
            <div class="verdict" class:live=matches!(instance.task(), Some(Question::Do { .. })) role="status">{move || state.verdict.get().map(verdict)}</div>
            {move || (0..state.hints.get()).map(hint).collect_view()}
            {changing(move || aids(state))}
            {(!state.is_homework()).then(|| view! { <Explanation state /> })}
            {(!has_few_controls).then(StepControls)}
        </div>
    }
}
