//! Tables of text.

use crate::ui::app::use_app;
use fitscope_figure::Tag;
use fitscope_panel::{Row, TextTable};
use fitscope_words::t;
use leptos::prelude::*;

/// Makes the cells of one row of the data, from its number, its texts and the columns' names.
pub type RowEditor = fn(usize, Vec<String>, &[String]) -> AnyView;

pub fn table(TextTable { title, columns, rows, is_editable }: TextTable, editor: Option<RowEditor>) -> AnyView {
    let highlight = use_app().highlight;
    let names = columns.clone();
    let row = move |Row { mut cells, tag }: Row| {
        let name = cells.remove(0);
        let cells = match (tag, editor) {
            (Some(Tag::Row(row)), Some(editor)) if is_editable => editor(row, cells, &names),
            _ => cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view().into_any(),
        };
        view! {
            <tr class:lit=move || highlight.has(tag) on:pointerenter=move |_| highlight.set(tag)>
                <th scope="row">{name}</th>
                {cells}
            </tr>
        }
    };
    let heading = |name: String| {
        if name.is_empty() { view! { <td></td> }.into_any() } else { view! { <th scope="col">{name}</th> }.into_any() }
    };
    view! {
        <table on:pointerleave=move |_| highlight.set(None)>
            <caption>{title}</caption>
            <thead><tr>{columns.into_iter().map(heading).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn scrolling_table(own: TextTable) -> AnyView {
    view! { <div class="tables" role="group" aria-label=t!("table-numbers") tabindex="0">{table(own, None)}</div> }
        .into_any()
}
