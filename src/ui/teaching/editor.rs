//! The lesson editor's column. The lesson itself shows beside it, where students see theirs.

use super::editor_state::{EditorState, prepare_step};
use super::goal_names::goal_names;
use super::lesson_list::first_text;
use crate::browser::files;
use crate::ui::app::use_app;
use fitscope_choice::Choice;
use fitscope_lesson::LessonError;
use fitscope_lesson::own::{LessonText, scene_definition, slug, uses_scene};
use fitscope_lesson::templates::{Inserted, Template, insert_scene};
use fitscope_panel::html::escaped;
use fitscope_scene::Scene;
use fitscope_words::{Fault, Label, label, listed, t};
use wasm_bindgen_futures::spawn_local;

use crate::ui::common::link::link;
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use fitscope_state::signals::{effect, put};
use fitscope_state::stored::StoredSignal;
use leptos::html::Textarea;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

const GUIDE: [Label; 5] = [
    label!("editor-guide-step"),
    label!("editor-guide-text"),
    label!("editor-guide-scene"),
    label!("editor-guide-exercise"),
    label!("editor-guide-homework"),
];

/// A browser counts places in a text in UTF-16.
fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

fn cursor_line(area: &HtmlTextAreaElement) -> usize {
    let place = area.selection_start().ok().flatten().unwrap_or(0) as usize;
    1 + area.value().encode_utf16().take(place).filter(|&unit| unit == 10).count()
}

fn go_to_line(area: &HtmlTextAreaElement, line: usize, state: EditorState) {
    let place = area.value().split_inclusive('\n').take(line.saturating_sub(1)).map(units).sum();
    let _ = (area.focus(), area.set_selection_range(place, place));
    state.line.set(line);
    request_animation_frame(move || {
        let found = document().query_selector(&format!(".source .lines > :nth-child({line})")).ok().flatten();
        if let Some((row, source)) = found.zip(document().query_selector(".source").ok().flatten()) {
            source.set_scroll_top(row.unchecked_into::<web_sys::HtmlElement>().offset_top() - 60);
        }
    });
}

/// As if it were typed, since only `execCommand` leaves a step in the box's own undo.
fn replace_text(area: &HtmlTextAreaElement, new: &str) {
    let old = area.value();
    let common = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(one, other)| one == other).map(|(character, _)| character.len_utf8()).sum::<usize>()
    };
    let start = common(&mut old.chars().zip(new.chars()));
    let kept = common(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    let _ = (area.focus(), area.set_selection_range(units(&old[..start]), units(&old[..old.len() - kept])));
    let _ = document().unchecked_into::<web_sys::HtmlDocument>().exec_command_with_show_ui_and_value(
        "insertText",
        false,
        &new[start..new.len() - kept],
    );
}

/// An unseen copy of the text lies under the box. It carries the line numbers and the marks of faults.
fn lines_under(text: &str, faults: &[LessonError]) -> String {
    let row = |(line, number): (&str, usize)| {
        let class = if faults.iter().any(|fault| fault.line == number) {
            " class=\"fault\""
        } else if line.starts_with("## ") {
            " class=\"step\""
        } else {
            ""
        };
        format!("<div{class}>{}\n</div>", escaped(line))
    };
    text.split('\n').zip(1..).map(row).collect()
}

fn toolbar(state: EditorState, area: NodeRef<Textarea>, id: String) -> AnyView {
    let insert = move |inserted: &dyn Fn(&str, usize, &Scene) -> Inserted| {
        let Some(area) = area.get_untracked() else { return };
        let line = Some(state.line.get_untracked()).filter(|&line| line > 0).unwrap_or(usize::MAX);
        match inserted(&state.draft.latest().0, line, &use_app().bench.own_scene()) {
            Ok((text, line)) => {
                let whole = LessonText(text);
                let (words, scenes) = whole.split_scenes();
                replace_text(&area, &words);
                state.draft.update(&|draft| *draft = LessonText::joined(&words, &scenes));
                go_to_line(&area, line, state);
            }
            Err(reason) => state.status.set(reason.to_string()),
        }
    };
    let chosen = move |event: web_sys::Event| {
        let menu = event_target::<web_sys::HtmlSelectElement>(&event);
        if let Some(template) = Template::from_key(&menu.value()) {
            insert(&|text, line, scene| template.insert(text, line, scene));
        }
        menu.set_value("");
    };
    let prepare = move || {
        let (step, draft) = (use_app().preview.get_untracked().map(|step| step.id), id.clone());
        spawn_local(async move {
            state
                .status
                .try_set(Fault::text_of(&prepare_step(&state.draft.latest(), step.as_deref(), Some(draft)).await));
        });
    };
    let is_checking = move || state.progress.get().is_some();
    let label = Signal::derive(move || if is_checking() { t!("editor-stop") } else { t!("editor-check") }.to_owned());
    view! {
        <div class="row">
            <select aria-label=t!("editor-insert-step") on:change=chosen>
                <option value="">{t!("editor-insert-step-prompt")}</option>
                {Template::ALL.iter().map(|template| view! { <option value=template.key()>{template.label()}</option> }).collect_view()}
            </select>
            {once_button(t!("editor-insert-current-scene"), move || insert(&insert_scene))}
            {once_button(t!("editor-edit-step-form"), prepare)}
            {live_button("primary", label, true, Box::new(move || if untrack(is_checking) { state.stop_check() } else { state.check() }))}
        </div>
    }.into_any()
}

fn sharing(state: EditorState) -> AnyView {
    let (is_open, text) = (RwSignal::new(false), move || state.draft.latest().shared());
    let save = move || files::save(&format!("{}.md", slug(text().title(), "lesson")), &text().0);
    let shown_link = move || match (is_open.get(), state.faults.with(Vec::is_empty)) {
        (false, _) => Vec::new(),
        (true, false) => vec![refusal(t!("editor-mend-faults-before"))],
        (true, true) => vec![
            link(t!("assignment-link-students"), "own-lesson", &state.draft.with(LessonText::shared).write()),
            block("row", vec![page_button(move || (text().title().into(), text().write()))]),
        ],
    };
    view! {
        <details on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>{t!("editor-save-or-share")}</summary>
            <div class="stack">
                {changing(shown_link)}
                {block("row", vec![button("", t!("editor-save-md-file"), save)])}
                {paragraph("note", t!("editor-draft-kept-browser"))}
            </div>
        </details>
    }
    .into_any()
}

/// `text` is given for a new draft.
#[component]
pub fn Editor(id: String, text: Option<LessonText>) -> AnyView {
    let draft =
        StoredSignal::new(use_app().platform, fitscope_store::lessons::open(&id), t!("editor-lesson-lasts-only"));
    if draft.latest().0.is_empty() {
        // A box gives back every line end as a line feed.
        let text = text.unwrap_or_else(first_text).0.lines().collect::<Vec<_>>().join("\n") + "\n";
        draft.update(&|draft| draft.0 = text.clone());
    }
    // Stored scenes are not shown. They go last, so that a fault's line is the one in the box.
    let whole = draft.latest();
    let (shown, scenes) = whole.split_scenes();
    if !whole.0.starts_with(shown.trim_end()) {
        draft.update(&|draft| *draft = LessonText::joined(&shown, &scenes));
    }
    let words = Memo::new(move |_| draft.with(|text| text.split_scenes().0));
    let stored = move || {
        let names = |text: &LessonText| -> Vec<String> {
            let all = text.split_scenes().1.into_iter().filter_map(scene_definition);
            all.filter(|(name, _)| uses_scene(&words.read(), name)).map(|(name, _)| name.into()).collect()
        };
        Some(draft.with(names))
            .filter(|names| !names.is_empty())
            .map(|names| t!("editor-stored-lesson", names = listed(names)))
    };
    let (state, area) = (EditorState::new(draft), NodeRef::<Textarea>::new());
    effect(move || {
        let area = area.get()?;
        words.with(|words| (area.value() != *words).then(|| area.set_value(words)))
    });
    let follow_cursor = move || {
        if let Some(area) = area.get_untracked() {
            put(state.line, cursor_line(&area));
        }
    };
    let typed = move |event: web_sys::Event| {
        // What is pasted may bring scenes of its own.
        let typed = LessonText(event_target_value(&event));
        let (words, pasted) = typed.split_scenes();
        draft.update(&|draft| *draft = LessonText::joined(&words, &[draft.split_scenes().1, pasted.clone()].concat()));
        if !pasted.is_empty() {
            event_target::<HtmlTextAreaElement>(&event).set_value(&words);
        }
        follow_cursor();
    };
    let fault = move |LessonError { line, message }| {
        button("fault", &t!("editor-line", line, message), move || {
            if let Some(area) = area.get_untracked() {
                go_to_line(&area, line, state);
            }
        })
    };
    view! {
        <section class="editor stack" aria-label=t!("editor-editor")>
            {toolbar(state, area, id)}
            <div class="source">
                <div>
                    <div class="lines" aria-hidden="true" inner_html=move || lines_under(&words.read(), &state.faults.read())></div>
                    <textarea node_ref=area aria-label=t!("editor-lessons-text") data-typing="" spellcheck="false" autocapitalize="off"
                        on:input=typed on:keyup=move |_| follow_cursor() on:click=move |_| follow_cursor()></textarea>
                </div>
            </div>
            <p class="note">{stored}</p>
            <progress aria-label=t!("editor-check") hidden=move || state.progress.get().is_none() value=move || state.progress.get()></progress>
            {status(state.status)}
            <div class="faults stack" aria-live="polite">{move || state.faults.get().into_iter().map(fault).collect_view()}</div>
            <div class="aids">
                {folded(t!("editor-how-write-lesson"), GUIDE.map(|text| paragraph("", &text)).into())}
                {goal_names()}
                {sharing(state)}
            </div>
        </section>
    }.into_any()
}
