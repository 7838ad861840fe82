//! Reads and checks the lessons and decks that ship.

use crate::proof::check;
use crate::source::{parse, parse_translation};
use crate::{Course, ExerciseInstance, Lesson, LessonError, LessonResult, Step, error_at};
use fitscope_results::{NoAnswer, Results};
use fitscope_words::Fault;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Every fault is given as `file:line: message`.
pub fn load(path: &Path, seeds: u32) -> Result<Lesson, Fault> {
    let located = |fault: NoAnswer<LessonError>| {
        let LessonError { line, message } = fault.into();
        message.within(&format!("{}:{line}", path.display()))
    };
    let text = std::fs::read_to_string(path).map_err(|error| Fault::quoted(error).within(&path.to_string_lossy()))?;
    let mut lesson = parse(&path.file_stem().unwrap_or_default().to_string_lossy(), &text).map_err(located)?;
    let faults: Vec<String> = lesson
        .steps
        .iter()
        .filter_map(|step| check(step, seeds, &|_| ()).err())
        .map(|fault| located(fault).to_string())
        .collect();
    if !faults.is_empty() {
        return Err(Fault::Quoted(faults.join("\n")));
    }
    for step in &mut lesson.steps {
        let has_variants = step.exercise.is_some() && has_variants(step).map_err(located)?;
        step.exercise.iter_mut().for_each(|exercise| exercise.has_variants = has_variants);
    }
    lesson.file = path.file_name().unwrap_or_default().to_string_lossy().into();
    lesson.picture.1 = picture(&lesson).map_err(located)?;
    Ok(lesson)
}

fn picture(lesson: &Lesson) -> LessonResult<String> {
    let (name, shows_fit) =
        lesson.picture.0.strip_suffix(", fit").map_or((&*lesson.picture.0, false), |name| (name, true));
    let named = lesson.steps.iter().find(|step| name.is_empty() || step.id == format!("{}/{name}", lesson.name));
    let step = named.ok_or(error_at(1, Fault::quoted("“Picture:” names no step of this lesson.")))?;
    let mut scene = ExerciseInstance::deal(step, 1, &Results::default().runner(f64::INFINITY))?.start;
    scene.view.slots = shows_fit.then_some(0);
    Ok(fitscope_scene::format::write(&scene).to_string())
}

fn has_variants(step: &Step) -> LessonResult<bool> {
    let results = Results::default();
    let runner = &results.runner(f64::INFINITY);
    let first = ExerciseInstance::deal(step, 1, runner)?;
    Ok(first.another(runner)?.wording(runner)? != first.wording(runner)?)
}

pub fn course(assets: &Path, seeds: u32) -> Result<Course, Fault> {
    let folder = |name: &str| {
        let entries = std::fs::read_dir(assets.join(name)).map_err(|error| Fault::quoted(error).within(name))?;
        let mut paths: Vec<PathBuf> = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
            .collect();
        paths.sort();
        paths.iter().map(|path| load(path, seeds)).collect::<Result<Vec<_>, _>>()
    };
    let course = Course { lessons: folder("lessons")?, decks: folder("decks")? };
    for (place, lesson) in course.lessons.iter().enumerate() {
        if let Some(name) = lesson.after.iter().find(|name| course.lesson(name).is_none_or(|earlier| earlier >= place))
        {
            return Err(
                Fault::quoted(format!("“After:” names “{name}”, which is no earlier lesson.")).within(&lesson.name)
            );
        }
    }
    Ok(course)
}

/// The course in other words. `texts` has whole lessons and decks by their paths under `assets`.
pub fn reworded(course: &Course, texts: &BTreeMap<String, String>) -> Result<Course, Fault> {
    let one = |folder: &str, english: &Lesson| -> Result<Lesson, Fault> {
        let path = format!("{folder}/{}", english.file);
        let Some(text) = texts.get(&path) else { return Ok(english.clone()) };
        let Lesson { title, summary, mut steps, .. } =
            parse_translation(&english.name, text).map_err(|fault| fault.reason().within(&path))?;
        for (step, original) in steps.iter_mut().zip(&english.steps) {
            step.line = original.line;
            for (exercise, original) in step.exercise.iter_mut().zip(&original.exercise) {
                exercise.has_variants = original.has_variants;
            }
        }
        Ok(Lesson { title, summary, steps, ..english.clone() })
    };
    let all = |folder, lessons: &[Lesson]| lessons.iter().map(|lesson| one(folder, lesson)).collect::<Result<_, _>>();
    Ok(Course { lessons: all("lessons", &course.lessons)?, decks: all("decks", &course.decks)? })
}
