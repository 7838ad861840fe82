//! The part of the sidebar that holds a lesson or homework.

use super::homework::HomeworkPane;
use super::lessons::lesson;
use super::lms::LmsHomework;
use super::own_lesson::{OwnLesson, preview};
use super::review::review;
use super::slide::slide;
use crate::browser::lms;
use crate::ui::app::navigation::Route;
use crate::ui::app::{App, use_app};
use fitscope_parts::from_part;
use leptos::prelude::*;

fn opened() -> Vec<AnyView> {
    let App { lessons, navigation, .. } = *use_app();
    match (navigation.route.get(), lessons.fetched.get_value()) {
        (Route::Lesson(path), Some(course)) => lesson(&course, &path),
        (Route::Homework(opened), _) => vec![match lms::visit() {
            Some(visit) => view! { <LmsHomework assignment=opened.assignment.clone() visit /> }.into_any(),
            None => view! { <HomeworkPane opened /> }.into_any(),
        }],
        (Route::Review(work), _) => vec![review(work)],
        (Route::Own(own), _) => {
            vec![view! { <OwnLesson text=own.0.clone() lesson=own.1.clone() /> }.into_any()]
        }
        (Route::Editor(..), _) => vec![preview()],
        (Route::Slide, _) => vec![slide()],
        _ => Vec::new(),
    }
}

#[component]
pub fn CoursePane() -> impl IntoView {
    let App { navigation, screen, .. } = *use_app();
    let element = NodeRef::<leptos::html::Div>::new();
    let visits = Memo::new(move |count: Option<&usize>| navigation.route.with(|_| count.map_or(0, |count| count + 1)));
    let content = move |_| {
        untrack(|| {
            screen.prefers_panel.set(false);
            screen.shows_fit.set(true);
            // A new step starts at its top, for the eye and for a screen reader.
            if let Some(pane) = element.get().filter(|_| !navigation.is_in_workbench() && !navigation.is_in_editor()) {
                pane.set_scroll_top(0);

                window().scroll_to_with_x_and_y(0.0, 0.0);
                let _ = pane.focus();
            }
            from_part!(course, fn() -> Vec<AnyView>, opened).map(|opened| opened())
        })
    };
    view! {
        <div class="study stack" tabindex="-1" node_ref=element hidden=move || navigation.is_in_workbench() || navigation.is_preparing()>
            <For each=move || [visits.get()] key=|visit| *visit children=content />
        </div>
    }
}
