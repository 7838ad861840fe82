//! The marks as JSON.

use crate::identity::QuestionKey;
use crate::item::read_points;
use crate::marks::{MarkSheet, MarkedAnswer, MarkedHandIn, Marks, SheetQuestion, Submission, Worth};
use fitscope_choice::Choice;
use fitscope_scene::format::{Field, object, versions::MARKS};
use fitscope_words::Fault;
use serde_json::Value;

/// Empty ones are left out, since a class's marks must fit the browser's storage.
fn texts<'a>(all: &[(&'a str, &str)]) -> Vec<(&'a str, Value)> {
    all.iter().filter(|(_, text)| !text.is_empty()).map(|&(name, text)| (name, text.into())).collect()
}

fn text(field: &Field, name: &str) -> Result<String, Fault> {
    field.or(name, String::new(), Field::text)
}

fn read_key(field: &Field) -> Result<QuestionKey, Fault> {
    Ok(QuestionKey { id: text(field, "question")?, stamp: text(field, "stamp")? })
}

fn write_answer(answer: &MarkedAnswer) -> Value {
    let MarkedAnswer { key, mark, detail, is_carried, why, points, why_points } = answer;
    let mut fields =
        texts(&[("question", &key.id), ("stamp", &key.stamp), ("mark", mark.key()), ("detail", detail), ("why", why)]);
    fields.extend([("given", (*points).into()), ("why_points", (*why_points > 0.0).then_some(*why_points).into())]);
    fields.extend(is_carried.then(|| ("carried", true.into())));
    object(fields)
}

fn read_answer(field: &Field) -> Result<MarkedAnswer, Fault> {
    Ok(MarkedAnswer {
        key: read_key(field)?,
        mark: field.get("mark").choice()?,
        detail: text(field, "detail")?,
        is_carried: field.or("carried", false, Field::flag)?,
        why: text(field, "why")?,
        points: field.optional("given").map(|points| read_points(&points)).transpose()?,
        why_points: field.or("why_points", 0.0, read_points)?,
    })
}

fn write_row(row: &MarkedHandIn) -> Value {
    let MarkedHandIn { student, id, file, copy, answers, is_outdated } = row;
    let mut fields = texts(&[
        ("student", student),
        ("id", id),
        ("file", &file.name),
        ("time", &file.time),
        ("key", &file.key),
        ("copy", copy),
    ]);
    fields.push(("answers", answers.iter().map(write_answer).collect()));
    fields.extend(is_outdated.then(|| ("outdated", true.into())));
    object(fields)
}

fn read_row(field: &Field) -> Result<MarkedHandIn, Fault> {
    Ok(MarkedHandIn {
        student: text(field, "student")?,
        id: text(field, "id")?,
        file: Submission { name: text(field, "file")?, time: text(field, "time")?, key: text(field, "key")? },
        copy: text(field, "copy")?,
        answers: field.get("answers").list(&read_answer)?,
        is_outdated: field.or("outdated", false, Field::flag)?,
    })
}

fn worth_fields(worth: Worth) -> Vec<(&'static str, Value)> {
    vec![("points", worth.points.into()), ("keeps_marks", worth.keeps_marks.into())]
}

fn read_worth(field: &Field) -> Result<Worth, Fault> {
    Ok(Worth {
        points: field.or("points", 1.0, read_points)?,
        keeps_marks: field.or("keeps_marks", true, Field::flag)?,
    })
}

fn write_question(question: &SheetQuestion) -> Value {
    let SheetQuestion { key, stated, worth, why_points } = question;
    let mut fields = [texts(&[("question", &key.id), ("stamp", &key.stamp)]), worth_fields(*worth)].concat();
    fields.extend([("stated", object(worth_fields(*stated))), ("why_points", (*why_points).into())]);
    object(fields)
}

fn read_question(field: &Field) -> Result<SheetQuestion, Fault> {
    let worth = read_worth(field)?;
    Ok(SheetQuestion {
        key: read_key(field)?,
        stated: field.or("stated", worth, read_worth)?,
        worth,
        why_points: field.or("why_points", 0.0, read_points)?,
    })
}

impl Marks {
    pub fn write(&self) -> Value {
        let sheet = |MarkSheet { key, assignment, title, questions, rows }: &MarkSheet| {
            let mut fields = texts(&[("key", key), ("assignment", assignment), ("title", title)]);
            fields.push(("questions", questions.iter().map(write_question).collect()));
            fields.push(("rows", rows.iter().map(write_row).collect()));
            object(fields)
        };
        MARKS.document(vec![("sheets", self.0.iter().map(sheet).collect())])
    }

    pub fn read(json: &Value) -> Result<Self, Fault> {
        let sheet = |field: &Field| {
            Ok(MarkSheet {
                key: text(field, "key")?,
                assignment: text(field, "assignment")?,
                title: text(field, "title")?,
                questions: field.get("questions").list(&read_question)?,
                rows: field.get("rows").list(&read_row)?,
            })
        };
        Field::root(&*MARKS.upgraded(json)?).get("sheets").list(&sheet).map(Self)
    }
}
