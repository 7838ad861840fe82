//! The top bar.

use super::shortcuts::undo_or_redo;
use crate::browser::{host, workbench};
use crate::choice::Choice;
use crate::scene::session::Session;
use crate::scene::{ControlId, Workspace};
use crate::store::autosave::Cause;
use crate::ui::common::dialogs::{Dialog, Dialogs};
use crate::ui::common::navigation::Navigation;
use crate::ui::common::screen::Screen;
use crate::ui::common::{icons, widgets};
use crate::ui::teaching::presentation::{Presentation, SlideBar};
use crate::ui::workbench::gallery::MoreViews;
use crate::ui::workbench::state::CurrentScene;
use leptos::prelude::*;

fn tab(label: &'static str, is_current: Signal<bool>, choose: Box<dyn Fn()>) -> AnyView {
    view! { <button class="tab" aria-pressed=move || is_current.get().to_string() on:click=move |_| choose()>{label}</button> }.into_any()
}

#[component]
fn WorkspaceTabs() -> impl IntoView {
    let (current, navigation): (CurrentScene, Navigation) = (expect_context(), expect_context());
    let workspace = |&workspace: &Workspace| {
        let choose = move || {
            navigation.leave_course();
            workbench::change(Cause::Edit, |session| session.switch_to(workspace));
        };
        let is_current = Signal::derive(move || {
            navigation.is_in_workbench() && current.scene.with(|scene| scene.workspace() == workspace)
        });
        tab(workspace.label(), is_current, Box::new(choose))
    };
    let lessons = tab(
        "Lessons",
        Signal::derive(move || !navigation.is_in_workbench() && !navigation.is_in_document()),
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
    let (current, navigation): (CurrentScene, Navigation) = (expect_context(), expect_context());
    let (dialog_state, presentation, screen): (Dialogs, Presentation, Screen) =
        (expect_context(), expect_context(), expect_context());
    let has_data = Memo::new(move |_| {
        current.scene.with(|scene| scene.view.brief.frees(ControlId::Points)) && navigation.is_in_workbench()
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
        buttons.extend((!screen.is_narrow.get()).then(|| view! { <MoreViews /> }.into_any()));
        buttons
    })
}

#[component]
pub fn Header() -> impl IntoView {
    let (current, presentation): (CurrentScene, Presentation) = (expect_context(), expect_context());
    let history = move |index: usize, path: &'static str, label: &'static str, step: fn(&mut Session)| {
        view! {
            <button class="bare" aria-label=label title=label disabled=move || !current.history.get()[index] on:click=move |_| undo_or_redo(step)>
                {icons::icon(path)}
            </button>
        }
    };
    let (dialogs, navigation, is_open): (Dialogs, Navigation, _) =
        (expect_context(), expect_context(), RwSignal::new(false));
    let is_plain = move || host::is_embedded() || presentation.is_on.get();
    let is_busy = Memo::new(move |_| {
        is_plain() || !navigation.is_in_workbench() || current.scene.with(|scene| scene.view.brief.restricts())
    });
    view! {
        <header class:embedded=host::is_embedded() class:open=move || is_open.get()>
            <h1 class:spoken=move || presentation.is_on.get()>"Fitscope"</h1>
            <nav aria-label="Workspace" hidden=is_plain on:click=move |_| is_open.set(false)><WorkspaceTabs /></nav>
            <SlideBar />
            <button class="quiet" hidden=move || is_busy.get() on:click=move |_| dialogs.open(Dialog::Welcome)>{Dialog::Welcome.title()}</button>
            <div class="history" hidden=move || navigation.is_at_lessons_home()>
                {history(0, icons::UNDO, "Undo", Session::undo)}
                {history(1, icons::REDO, "Redo", Session::redo)}
            </div>
            <button class="menu" hidden=is_plain aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>"Menu"</button>
            <div class="actions" on:click=move |_| is_open.set(false)><Actions /></div>
        </header>
    }
}
