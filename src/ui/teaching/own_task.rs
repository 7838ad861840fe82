//! A quick task on the current scene.

use super::goal_names::goal_names;
use crate::browser::authoring;
use crate::ui::app::use_app;
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::{Line, Scope};
use fitscope_scene::control::Widget;
use fitscope_scene::controls::sections;
use fitscope_scene::{Access, ControlId, HIDE_TRUTH, Scene};
use fitscope_state::signals::effect;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The task as a student will read it.
async fn typeset(task: &str, scene: Scene) -> Result<String, String> {
    let prose = authoring::parse_task(task).await?;
    use_app()
        .bench
        .answer(move |runner| Scope { runner, start: &scene, now: &scene, values: &[] }.html(&prose))
        .await
        .map_err(|fault| fault.reason())
}

pub async fn checked(scene: Scene, task: String, goal: String, is_markdown: bool) -> Result<ItemContent, String> {
    if is_markdown {
        typeset(&task, scene.clone()).await.map_err(|reason| format!("The task cannot be read. {reason}"))?;
    }
    let (start, line) = (scene.clone(), Line { number: 0, text: goal.clone() });
    match use_app()
        .bench
        .answer(move |runner| Scope { runner, start: &start, now: &start, values: &[] }.holds(&line))
        .await
    {
        Err(fault) => Err(format!("The goal cannot be read. {}", fault.reason())),
        Ok(true) => Err("This scene meets the goal already. Set it up as students should find it.".into()),
        Ok(false) => Ok(ItemContent::Own { scene: scene.into(), task, goal, is_markdown }),
    }
}

/// Added again in order to reword it, it would lose its students' answers.
fn check_is_new(drafts: StoredSignal<Drafts>, content: &ItemContent) -> Result<(), String> {
    match drafts.latest().assignment.items.iter().position(|item| item.content.is_edition_of(content)) {
        Some(index) => {
            Err(format!("Question {} has this scene and goal already. To reword it, press Edit beside it.", index + 1))
        }
        None => Ok(()),
    }
}

pub fn own_task(drafts: StoredSignal<Drafts>, add: impl Fn(&ItemContent) + Copy + 'static) -> AnyView {
    let bench = use_app().bench;
    let fault = RwSignal::new(None::<String>);
    let preview = RwSignal::new(String::new());
    let task = Memo::new(move |_| drafts.with(|drafts| drafts.text("task")));
    effect(move || {
        let text = task.get();
        let show = async move {
            if task.try_get_untracked().as_ref() != Some(&text) {
                return;
            }
            // Plain words need no preview.
            let html = if text.contains(['$', '*', '{', '`', '[']) {
                typeset(&text, bench.snapshot()).await.unwrap_or_default()
            } else {
                String::new()
            };
            if task.try_get_untracked() == Some(text) {
                preview.set(html);
            }
        };
        set_timeout(move || spawn_local(show), std::time::Duration::from_millis(300));
    });
    let is_free = Signal::derive(move || drafts.with(|drafts| !drafts.text("free-data").is_empty()));
    // The model's controls are free unless the draft lists them. One inside a panel is the other way round.
    let list_of = |id: ControlId| if id.is_in_panel() { "free-in-panels" } else { "locked-controls" };
    let is_free_control = move |id: ControlId| {
        drafts.with(|drafts| drafts.text(list_of(id)).split_whitespace().any(|name| name == id.key()))
            == id.is_in_panel()
    };
    let model_control = move |(id, label): (ControlId, String)| {
        let set = move |is_free: bool| {
            let listed = drafts.text(list_of(id));
            let others = listed.split_whitespace().filter(|&name| name != id.key());
            let names: Vec<&str> = others.chain((is_free == id.is_in_panel()).then_some(id.key())).collect();
            drafts.set_text(list_of(id), &names.join(" "));
        };
        checkbox(&label, Signal::derive(move || is_free_control(id)), set)
    };
    let [model, _] = sections(&bench.snapshot());
    let offered: Vec<(ControlId, String)> = model
        .main
        .into_iter()
        .chain(model.advanced)
        .filter(|control| control.widget != Widget::Button)
        .filter_map(|control| Some((control.id()?, control.label)))
        .chain(bench.snapshot().lockable_in_panel().map(|id| (id, id.label().into())))
        .collect();
    let model_controls = offered.iter().cloned().map(model_control).collect();
    let offered = StoredValue::new(offered);
    let press = move || {
        let mut scene = bench.snapshot();
        // The form says what is free, whatever a lesson or a link had fixed.
        scene.view.brief.controls = None;
        scene.view.brief.locked.clear();
        scene.view.restrictions = Default::default();
        if scene.view.get(HIDE_TRUTH) {
            scene.view.brief.lock(ControlId::HideTruth);
        }
        if !is_free.get_untracked() {
            scene.lock_data();
        }
        // The draft may hold locks from another method, which the form does not show.
        for (id, _) in offered.get_value().into_iter().filter(|&(id, _)| !untrack(|| is_free_control(id))) {
            scene.view.brief.set_access(id, Access::Locked);
        }
        scene.keep_locked_noise();
        let item = checked(scene, drafts.text("task"), drafts.text("goal"), true);
        spawn_local(async move {
            fault.try_set(item.await.and_then(|item| check_is_new(drafts, &item).map(|()| add(&item))).err());
        });
    };
    let parts = vec![
        draft_box(drafts, "Task", "task", 2),
        view! { <div class="prose hint" hidden=move || preview.with(String::is_empty) inner_html=preview></div> }
            .into_any(),
        paragraph("note", "The task may use Markdown, and LaTeX between dollar signs, as in $\\lambda$."),
        draft_box(drafts, "Goal", "goal", 1),
        goal_names(),
        heading("Students may change"),
        block("columns", model_controls),
        checkbox("The data: the points, the noise and the sample", is_free, move |is_on| {
            drafts.set_text("free-data", if is_on { "yes" } else { "" })
        }),
        paragraph(
            "note",
            "Generated points are drawn again for each student, so try a few samples. To have a task proved solvable, write it in a lesson.",
        ),
        block("row", vec![once_button("Add this task", press)]),
        changing(move || fault.get().iter().map(|fault| refusal(fault)).collect()),
    ];
    folded("Your own task, on the current scene", parts)
}
