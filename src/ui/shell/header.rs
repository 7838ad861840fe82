//! The top bar.

use super::language::LanguageMenu;
use crate::browser::host;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::{icons, widgets};
use crate::ui::teaching::slide_bar::SlideBar;
use crate::ui::workbench::gallery::MoreViews;
use fitscope_choice::Choice;
use fitscope_parts::from_part;
use fitscope_scene::session::Session;
use fitscope_scene::{ControlId, Workspace};
use fitscope_store::autosave::Cause;
use fitscope_words::t;
use leptos::prelude::*;

fn tab(label: &'static str, is_current: Signal<bool>, choose: Box<dyn Fn()>) -> AnyView {
    view! { <button class="tab" aria-pressed=move || is_current.get().to_string() on:click=move |_| choose()>{label}</button> }.into_any()
}

#[component]
fn WorkspaceTabs() -> impl IntoView {
    let App { bench, navigation, .. } = *use_app();
    let workspace = |&workspace: &Workspace| {
        let choose = move || {
            navigation.leave_course();
            bench.change(Cause::Edit, |session| session.switch_to(workspace));
        };
        let is_current =
            Signal::derive(move || navigation.is_in_workbench() && bench.scene(|scene| scene.workspace() == workspace));
        tab(workspace.label(), is_current, Box::new(choose))
    };
    let lessons = tab(
        t!("header-lessons"),
        Signal::derive(move || {
            !navigation.is_in_workbench() && !navigation.is_in_document() && !navigation.is_preparing()
        }),
        Box::new(move || navigation.go("#lessons")),
    );
    let label = Memo::new(move |_| navigation.document.with(|document| Some(document.as_ref()?.0)));
    let is_in_document = Signal::derive(move || navigation.is_in_document());
    let go_back = move || {
        if !is_in_document.get_untracked() {
            navigation.return_to_document();
        }
    };
    let document = move || label.get().map(|label| tab(label, is_in_document, Box::new(go_back)));
    (Workspace::ALL.iter().map(workspace).chain([lessons]).collect_view(), document)
}

#[component]
fn Actions() -> AnyView {
    let App { bench, navigation, dialogs: dialog_state, presentation, screen, .. } = *use_app();
    let has_data = Memo::new(move |_| {
        bench.scene(|scene| scene.view.brief.frees(ControlId::Points)) && navigation.is_in_workbench()
    });
    widgets::changing(move || {
        let (is_plain, has_scene) = (host::is_embedded() || presentation.is_on.get(), !navigation.is_at_lessons_home());
        let dialogs = [
            (Dialog::Data, has_data.get()),
            (Dialog::Export, has_scene),
            (Dialog::Share, has_scene),
            (Dialog::Teach, true),
        ];
        let open = |(dialog, _): (Dialog, bool)| widgets::button("", dialog.title(), move || dialog_state.open(dialog));
        let mut buttons: Vec<AnyView> =
            dialogs.into_iter().filter(|(_, applies)| *applies && !is_plain).map(open).collect();
        buttons
            .extend((!screen.is_narrow.get() && !navigation.is_on_slide()).then(|| view! { <MoreViews /> }.into_any()));
        buttons
    })
}

fn slide_bar() -> Option<AnyView> {
    from_part!(course, fn() -> AnyView, || view! { <SlideBar /> }.into_any()).map(|show| show())
}

#[component]
pub fn Header() -> impl IntoView {
    let App { bench, presentation, .. } = *use_app();
    let history = move |is_possible: fn(&Session) -> bool,
                        path: &'static str,
                        label: &'static str,
                        step: fn(&mut Session)| {
        view! {
            <button class="bare" aria-label=label title=label disabled=move || !bench.session(is_possible) on:click=move |_| bench.undo_or_redo(step)>
                {icons::icon(path)}
            </button>
        }
    };
    let App { dialogs, navigation, .. } = *use_app();
    let is_open = RwSignal::new(false);
    let is_plain = move || host::is_embedded() || presentation.is_on.get();
    let is_busy = Memo::new(move |_| {
        is_plain() || !navigation.is_in_workbench() || bench.scene(|scene| scene.view.brief.restricts())
    });
    view! {
        <header class:embedded=host::is_embedded() class:open=move || is_open.get()>
            <h1 class:spoken=move || presentation.is_on.get()>"Fitscope"</h1>
            <nav aria-label=t!("header-workspace") hidden=is_plain on:click=move |_| is_open.set(false)><WorkspaceTabs /></nav>
            <Show when=move || presentation.is_on.get()>{slide_bar()}</Show>
            <button class="quiet" hidden=move || is_busy.get() on:click=move |_| dialogs.open(Dialog::Welcome)>{Dialog::Welcome.title()}</button>
            <div class="history" hidden=move || navigation.is_at_lessons_home() || navigation.is_on_slide()>
                {history(Session::can_undo, icons::UNDO, t!("header-undo"), Session::undo)}
                {history(Session::can_redo, icons::REDO, t!("header-redo"), Session::redo)}
            </div>
            <button class="menu" hidden=is_plain aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>{t!("header-menu")}</button>
            <div class="actions" on:click=move |_| is_open.set(false)><Actions /></div>
            <Show when=move || !is_plain()><LanguageMenu /></Show>
        </header>
    }
}
