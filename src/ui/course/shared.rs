//! What several parts of the course do.

use crate::browser::files;
use crate::ui::app::{App, use_app};
use fitscope_lesson::Lesson;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::progress::Progress;
use fitscope_scene::{Brief, starters};
use fitscope_state::notices::Concern;
use fitscope_words::{Label, label, t};
use wasm_bindgen_futures::spawn_local;

pub const SELF_STUDY: Label = label!("shared-self-study");

/// Opens the editor on a copy of a lesson that ships.
pub fn edit_copy(file: &str) {
    let App { navigation, notices, .. } = *use_app();
    let path = format!("lessons/{file}");
    spawn_local(async move {
        match files::asset_bytes(&path).await {
            Ok(bytes) => navigation.write_new(LessonText(String::from_utf8_lossy(&bytes).into())),
            Err(reason) => notices.tell(Concern::Opening, t!("shared-lesson-could-not", reason)),
        }
    });
}

pub fn solved_count(progress: &Progress, lesson: &Lesson) -> usize {
    lesson.exercises().filter(|step| progress.of(&step.id).is_solved).count()
}

/// The opening scene, with nothing beside it and nothing to move, since a change could be taken for an answer.
pub fn show_backdrop() {
    let mut scene = starters::regression();
    scene.view.brief = Brief { panels: Some(Vec::new()), controls: Some(Vec::new()), ..Brief::default() };
    use_app().bench.enter(scene, None);
}
