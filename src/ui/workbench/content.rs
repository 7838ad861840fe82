//! One tab of a panel: its plots, tables, numbers and sentence.

use super::control::Controls;
use super::copy_equation::CopyEquation;
use super::legend;
use super::plot::PlotCanvas;
use crate::ui::app::use_app;
use crate::ui::common::icons;
use crate::ui::common::table::table;
use fitscope_numeric::digits::grouped;
use fitscope_panel::{EquationPart, PanelContent, glossary, typeset};
use fitscope_scene::Edit;
use fitscope_state::tabs::VisibleTab;
use fitscope_words::t;
use leptos::prelude::*;

/// A part of the text, which wakes its readers only when it changes.
pub(super) fn part<T: PartialEq + Send + Sync + 'static>(tab: VisibleTab, pick: fn(&PanelContent) -> T) -> Memo<T> {
    Memo::new(move |_| tab.words.with(|content| pick(content)))
}

#[component]
pub fn Figures(tab: VisibleTab) -> AnyView {
    let (keys, count) = (part(tab, PanelContent::legend), part(tab, |content| content.plots.len()));
    let columns = part(tab, |content| if content.columns > 0 { content.columns } else { content.plots.len() });
    view! {
        <div class="figures" hidden=move || count.get() == 0>
            <ul class="legend">{move || keys.get().into_iter().map(legend::entry).collect_view()}</ul>
            <div class="plots" style=move || format!("--columns:{}", columns.get())>
                {move || (0..count.get()).map(|index| view! { <PlotCanvas tab index /> }).collect_view()}
            </div>
            <div class="progress" style=move || format!("--done:{}", tab.progress.get().unwrap_or(0.0))></div>
        </div>
    }
    .into_any()
}

/// Boxes for one row of the data, and a button that removes it.
fn editable(row: usize, cells: Vec<String>, columns: &[String]) -> AnyView {
    let bench = use_app().bench;
    let cell = |(column, text): (usize, String)| {
        let old = text.clone();
        let commit = move |event: web_sys::Event| {
            bench.apply(&Edit::type_cell(row, column, event_target_value(&event)), None);
            // If the entry is accepted, the next frame shows it.
            event_target::<web_sys::HtmlInputElement>(&event).set_value(&old);
        };
        view! { <td><input type="text" dir="ltr" aria-label=t!("content-point", column = columns[column + 1], row = row + 1) size=text.chars().count().max(1) prop:value=text.clone() on:change=commit /></td> }
    };
    let remove = move |_| bench.apply(&Edit::remove_point(row), None);
    view! {
        {cells.into_iter().enumerate().map(cell).collect_view()}
        <td><button class="bare" aria-label=t!("content-remove-point", row = row + 1) on:click=remove>{icons::icon(icons::CLOSE)}</button></td>
    }
    .into_any()
}

/// A sum of more terms than this shows only its first few, until it is unfolded.
const MAX_UNFOLDED: usize = 7;
/// So does one with more characters than this, whose last terms would be out of sight.
const MAX_CHARACTERS: usize = 150;
const FIRST_FEW: usize = 4;

fn equation(mut terms: Vec<EquationPart>, is_unfolded: RwSignal<bool>) -> AnyView {
    let highlight = use_app().highlight;
    let count = terms.iter().filter(|term| term.tag.is_some()).count();
    let is_long = terms.iter().map(|term| term.text.chars().count()).sum::<usize>() > MAX_CHARACTERS;
    let toggle = (count > if is_long { FIRST_FEW } else { MAX_UNFOLDED }).then(|| {
        let more = terms[1 + FIRST_FEW..].iter().map(|term| term.count).sum();
        let label = if is_unfolded.get() { t!("content-show-fewer").into() } else { t!("content-more-terms", count = grouped(more)) };
        if !is_unfolded.get() {
            terms.truncate(1 + FIRST_FEW);
        }
        view! { <button class="quiet" on:click=move |_| is_unfolded.update(|is_unfolded| *is_unfolded = !*is_unfolded)>{label}</button> }
    });
    let term = move |EquationPart { text, tag, .. }: EquationPart| {
        view! { <span class:lit=move || highlight.has(tag) on:pointerenter=move |_| highlight.set(tag) inner_html=typeset::mathml(&text)></span>" " }
    };
    view! { <p on:pointerleave=move |_| highlight.set(None)>{terms.into_iter().map(term).collect_view()}{toggle}</p> }
        .into_any()
}

/// The names stay in the page while the numbers change. Each number keeps the room of its longest, so they hold still.
fn named_numbers(readings: Memo<Vec<(String, String)>>) -> AnyView {
    let names = Memo::new(move |_| readings.get().into_iter().map(|(name, _)| name).collect::<Vec<_>>());
    let reading = move |(index, name): (usize, String)| {
        let value = move || readings.with(|all| all.get(index).map(|(_, value)| value.clone()));
        let room = Memo::new(move |most| value().map_or(0, |text| text.chars().count()).max(*most.unwrap_or(&0)));
        view! { <div data-reading=index><dt>{name}</dt><dd style=move || format!("min-width:{}ch", room.get())>{value}</dd></div> }
    };
    view! { <dl class="readings">{move || names.get().into_iter().enumerate().map(reading).collect_view()}</dl> }
        .into_any()
}

/// All that stands below the plots.
#[component]
pub fn Readout(tab: VisibleTab) -> AnyView {
    let (tables, equations) =
        (part(tab, |content| content.tables.clone()), part(tab, |content| content.equations.clone()));
    let (readings, sentence) = (part(tab, |content| content.readings.clone()), part(tab, |content| content.caption()));
    let (is_unfolded, advanced) = (RwSignal::new(false), part(tab, |content| content.advanced.clone()));
    let new_inputs = Signal::derive_local(move || tab.content.with(|content| content.new_inputs.clone()));
    let is_caution = part(tab, |content| content.is_caution);

    let is_blank = move || sentence.with(String::is_empty) && tab.progress.get().is_some();
    let visible = use_app().bench.visible;
    let words = Memo::new(move |_| {
        if is_blank() {
            return t!("content-working-out", percent = format!("{:.0}", 100.0 * tab.progress.get().unwrap_or(0.0)));
        }
        // A term is underlined once on the screen.
        let mut seen = Vec::new();
        for earlier in visible.tabs.get().into_iter().take_while(|other| other.panel != tab.panel) {
            glossary::marked_sentence(&earlier.words.with(|content| content.caption()), &mut seen);
        }
        glossary::marked_sentence(&sentence.get(), &mut seen)
    });
    view! {
        <div class="tables" role="group" aria-label=t!("content-numbers") tabindex="0" hidden=move || tables.with(Vec::is_empty)>
            {move || tables.get().into_iter().map(|own| table(own, Some(editable))).collect_view()}
        </div>
        <div class="formula" hidden=move || equations.with(Vec::is_empty)>
            <div class="equations" dir="ltr" role="group" aria-label=t!("content-equation")>
                {move || equations.get().into_iter().map(|terms| equation(terms, is_unfolded)).collect_view()}
            </div>
            {(tab.panel == "fit").then(|| view! { <CopyEquation /> })}
        </div>
        <div class="numbers" hidden=move || readings.with(Vec::is_empty)>
            {named_numbers(readings)}
            <details hidden=move || advanced.with(Vec::is_empty)><summary>{t!("content-advanced")}</summary>{named_numbers(advanced)}</details>
        </div>
        <div class="prediction" role="group" aria-label=t!("content-predict") hidden=move || new_inputs.with(Vec::is_empty)>
            <Controls list=new_inputs />{named_numbers(part(tab, |content| content.predicted.clone()))}
        </div>
        <p class="sentence" id=tab.sentence_id() class:caution=move || is_caution.get() role=(tab.panel == "fit").then_some("status")
            inner_html=words></p>
    }
    .into_any()
}
