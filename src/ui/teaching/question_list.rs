//! The questions of the assignment that is being set: their order, points and wording.

use crate::browser::storage::BrowserStorage;
use crate::ui::app::preparing::Usage;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_lesson::item::{Item, ItemContent};
use fitscope_lesson::own::LessonText;
use fitscope_state::notices::Notices;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use fitscope_store::preparation::Origin;
use fitscope_words::t;
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct ListedQuestion {
    drafts: StoredSignal<Drafts>,
    id: StoredValue<String>,
}

/// Whether one of the teacher's lessons has the exercise in another form.
fn is_stale(content: &ItemContent, lessons: &[LessonText]) -> bool {
    let ItemContent::Written(own) = content else { return false };
    let steps: Vec<LessonText> =
        lessons.iter().filter(|lesson| lesson.key() == own.key()).flat_map(LessonText::excerpts).collect();
    !steps.contains(own) && steps.iter().any(|step| step.has_same_step(own))
}

impl ListedQuestion {
    /// `None` once it has been removed.
    fn with<T>(self, look: impl FnOnce(usize, &Item) -> T) -> Option<T> {
        self.drafts.with(|drafts| {
            let mut items = drafts.assignment.items.iter().enumerate();
            items.find(|(_, item)| item.key.id == *self.id.read_value()).map(|(index, item)| look(index, item))
        })
    }

    fn change(self, change: &dyn Fn(&mut Item)) {
        let Some(id) = self.id.try_get_value() else { return };
        self.drafts.update(&|drafts| drafts.assignment.change(&id, change));
    }

    fn raise(self) {
        let Some(index) = untrack(|| self.with(|index, _| index)).filter(|&index| index > 0) else { return };
        self.drafts.update(&|drafts| drafts.assignment.items.swap(index - 1, index));
    }

    fn remove(self, notices: Notices) {
        let Some((index, item)) = untrack(|| self.with(|index, item| (index, item.clone()))) else { return };
        let drafts = self.drafts;
        drafts.update(&|drafts| drafts.assignment.remove(&item.key.id));
        notices.offer_undo(t!("question-list-question-removed"), move || {
            drafts.update(&|drafts| drafts.assignment.restore(index, &item))
        });
    }

    /// A teacher's own exercise is edited in its lesson.
    fn edit(self) {
        let App { preparing, navigation, dialogs, .. } = *use_app();
        match untrack(|| self.with(|_, item| item.content.clone())) {
            Some(ItemContent::Own(own)) => preparing.edit(*own, Origin::Question(self.id.get_value()), Usage::Homework),
            Some(ItemContent::Written(text)) => {
                dialogs.close();
                match fitscope_store::lessons::list(&BrowserStorage)
                    .into_iter()
                    .find(|(_, lesson)| lesson.key() == text.key())
                {
                    Some((id, _)) => navigation.go(&format!("#write={id}")),
                    None => navigation.write(text),
                }
            }
            Some(ItemContent::Exercise(_)) | None => {}
        }
    }

    fn view(self, lessons: StoredValue<Vec<LessonText>>) -> AnyView {
        let App { notices, lessons: shipped, .. } = *use_app();
        let number = Memo::new(move |_| self.with(|index, _| index + 1).unwrap_or(0));
        let label = move || {
            self.with(|_, item| {
                format!("{}. {}", number.get(), item.content.label(&shipped.course.get().unwrap_or_default()))
            })
        };
        let points = Signal::derive(move || self.with(|_, item| item.points).unwrap_or(1.0));
        let set_points = move |points: f64| self.change(&|item| item.points = points);
        let is_own = untrack(|| self.with(|_, item| !matches!(item.content, ItemContent::Exercise(_)))) == Some(true);
        let has_changed = Memo::new(move |_| {
            self.with(|_, item| self.drafts.with(|drafts| drafts.assignment.has_changed(item))) == Some(true)
        });
        let is_stale = move || self.with(|_, item| is_stale(&item.content, &lessons.read_value())) == Some(true);
        let keeps_marks = Signal::derive(move || self.with(|_, item| item.keeps_marks) == Some(true));
        let choice = move || {
            let label = t!("question-list-what-question-asks", number = number.get());
            checkbox(&label, keeps_marks, move |is_on| self.change(&|item| item.keeps_marks = is_on))
        };
        view! {
            <div class="row question">
                <p class="label">{label}</p>
                {is_own.then(|| button("", t!("assignment-edit"), move || self.edit()))}
                {move || points_box(&t!("question-list-points-question", number = number.get()), points, Box::new(set_points))}
                <p class="note">{t!("question-list-points")}</p>
                <button disabled=move || number.get() == 1 on:click=move |_| self.raise()>{t!("question-list-move-up")}</button>
                {once_button(t!("decks-remove"), move || self.remove(notices))}
            </div>
            {move || is_stale().then(|| refusal(t!("question-list-you-edited-exercise")))}
            {move || has_changed.get().then(choice)}
        }
        .into_any()
    }
}

pub fn question_list(drafts: StoredSignal<Drafts>) -> AnyView {
    let lessons =
        StoredValue::new(fitscope_store::lessons::list(&BrowserStorage).into_iter().map(|(_, text)| text).collect());
    let ids = move || {
        drafts.with(|drafts| drafts.assignment.items.iter().map(|item| item.key.id.clone()).collect::<Vec<_>>())
    };
    let row = move |id: String| ListedQuestion { drafts, id: StoredValue::new(id) }.view(lessons);
    view! { <For each=ids key=Clone::clone children=row /> }.into_any()
}
