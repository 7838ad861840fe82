//! What the speaker's window shows: the notes of this slide, and the next.

use crate::browser::host;
use crate::ui::app::presentation::Slide;
use crate::ui::app::{App, use_app};
use fitscope_figure::{Emphasis, Layout, Xy, compose, svg};
use fitscope_lesson::LessonResult;
use fitscope_panel::html::escaped;
use fitscope_panel::{Panel, fit, gallery};
use fitscope_results::NoAnswer;
use fitscope_state::signals::{Turns, effect};
use fitscope_words::t;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

const PICTURE: Xy = [360.0, 220.0];
const TEXT_SIZE: f64 = 11.0;

/// A lesson's step has no notes, so its solution and explanation stand in.
async fn notes(slide: &Slide) -> LessonResult<String> {
    let App { bench, lessons, .. } = *use_app();
    let instance = slide.instance(lessons).await?;
    let fill = move |runner: &fitscope_results::JobRunner| {
        let (step, solved) = (&instance.step, instance.solved_scene(runner)?);
        let mut html = instance.scope(runner, &instance.start).html(&step.notes)?;
        for prose in step.exercise.iter().map(|exercise| &exercise.solution).chain([&step.why]) {
            html += &instance.scope(runner, &solved).html(prose)?;
        }
        Ok(html)
    };
    bench.answer(fill).await
}

async fn glimpse(slide: &Slide) -> LessonResult<String> {
    let App { bench, lessons, theme, .. } = *use_app();
    let instance = slide.instance(lessons).await?;
    let scene = instance.start.clone();
    let text = bench.answer(move |runner| instance.scope(runner, &instance.start).html(&instance.step.prose)).await?;
    let panel = Panel::shown(&scene).first().copied().unwrap_or(&fit::PANEL);
    let attempt = move |runner: &fitscope_results::JobRunner| match gallery::picture(panel, &scene, runner) {
        Err(NoAnswer::Waiting) => None,
        finished => Some(finished.ok()),
    };
    let picture = bench.eventually(attempt).await.map(|figure| {
        let drawn = compose(&figure, &[], &Layout::new(&figure, PICTURE, TEXT_SIZE), &Emphasis::default());
        let mut theme = theme.get_untracked();
        theme.weight = 1.0;
        svg(&drawn, PICTURE, &theme, TEXT_SIZE)
    });
    Ok(picture.unwrap_or_default() + &text)
}

/// Keeps the window in step with the slides.
pub fn follow() {
    let (show, turns) = (use_app().presentation, Turns::default());
    effect(move || {
        let (slides, place, turn) = (show.slides.get(), show.place.get(), turns.next());
        let slide = slides.all.get(place).filter(|_| show.shows_notes.get())?.clone();
        spawn_local(async move {
            let or_reason =
                |html: LessonResult<String>| html.unwrap_or_else(|fault| escaped(&fault.reason().to_string()));
            let next = match slides.all.get(place + 1) {
                Some(next) => {
                    let heading = escaped(&t!("speaker-notes-next", title = next.title()));
                    format!("<h2>{heading}</h2>{}", or_reason(glimpse(next).await))
                }
                None => format!("<h2>{}</h2>", escaped(t!("speaker-notes-last-slide"))),
            };
            let (heading, notes) =
                (format!("{} / {}: {}", place + 1, slides.all.len(), slide.title()), or_reason(notes(&slide).await));
            if turn.is_newest() {
                host::show_notes(&format!(
                    r#"<section class="prose"><h1>{}</h1>{notes}</section><aside class="prose">{next}</aside>"#,
                    escaped(&heading)
                ));
            }
        });
        Some(())
    });
}
