//! One file's row in the table of marks, with the boxes in which the teacher gives points.

use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_lesson::Response;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::marks::{
    Credit, Grade, MarkSheet, MarkedAnswer, MarkedHandIn, Marks, SheetQuestion, right_count, total,
};
use fitscope_numeric::digits::{typable, with_decimal_mark};
use fitscope_state::marking::Marking;
use fitscope_state::notices::Notices;
use fitscope_store::autosave::Cause;
use fitscope_words::t;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct ShownSheet {
    pub marking: Marking,
    pub key: StoredValue<String>,
}

impl ShownSheet {
    /// The default once the sheet is gone.
    pub fn with<T: Default>(self, look: impl FnOnce(&MarkSheet) -> T) -> T {
        self.marking.marks.with(|marks| marks.sheet(&self.key.read_value()).map(look).unwrap_or_default())
    }

    pub fn question<T: Default>(self, index: usize, look: fn(&SheetQuestion) -> T) -> T {
        self.with(|sheet| sheet.questions.get(index).map(look).unwrap_or_default())
    }

    pub fn update(self, change: &dyn Fn(&mut MarkSheet)) {
        let key = self.key.get_value();
        self.marking.marks.update(&|marks| {
            marks.0.iter_mut().filter(|sheet| sheet.key == key).for_each(change);
            marks.0.retain(|sheet| !sheet.rows.is_empty());
        });
    }

    pub fn remove_rows(self, notices: Notices, told: &str, is_removed: &dyn Fn(&MarkedHandIn) -> bool) {
        let mut removed = untrack(|| self.with(Clone::clone));
        removed.rows.retain(is_removed);
        self.update(&|sheet| sheet.rows.retain(|row| !is_removed(row)));
        let (marking, removed) = (self.marking, Marks(vec![removed]));
        notices.offer_undo(told, move || marking.join(&removed));
    }
}

#[derive(Clone, Copy)]
struct ShownRow {
    sheet: ShownSheet,
    /// Its file's key, and the student.
    file: StoredValue<(String, String)>,
    credits: Memo<Vec<Credit>>,
}

fn is_row(row: &MarkedHandIn, (key, student): &(String, String)) -> bool {
    (&row.file.key, &row.student) == (key, student)
}

impl ShownRow {
    fn with_work<T>(self, look: impl FnOnce(&HandIn) -> Option<T>) -> Option<T> {
        let opened = self.sheet.marking.opened.read();
        look(&opened.iter().find(|(file, _)| file.key == self.file.read_value().0)?.1)
    }

    fn adjust(self, index: usize, change: &dyn Fn(&mut MarkedAnswer)) {
        self.sheet.update(&|MarkSheet { rows, questions, .. }| {
            let own = rows.iter_mut().find(|row| is_row(row, &self.file.read_value()) && index < questions.len());
            if let Some(row) = own {
                row.adjust(questions, index, change);
            }
        });
    }

    /// A button if there is a plot to see.
    fn mark(self, index: usize, credit: Credit) -> AnyView {
        let App { bench, navigation, dialogs, .. } = *use_app();
        let response =
            self.with_work(|work| work.all_answers().find(|answer| answer.key == credit.answer.key)?.response.clone());
        let Some(Response::Scene(mut scene)) = response else { return credit.in_words().into_any() };
        scene.view.brief.title = t!(
            "marks-row-question",
            student = format!("{:.60}", self.file.read_value().1),
            number = index + 1,
            mark = credit.answer.mark.label()
        );
        scene.view.brief.task = credit.answer.why.clone();
        button("quiet", &credit.in_words(), move || {
            navigation.leave_course();
            bench.load((*scene).clone(), Cause::Link);
            dialogs.close();
        })
    }

    fn question_cells(self, index: usize) -> AnyView {
        let (student, number) = (self.file.read_value().1.clone(), index + 1);
        let credit = Memo::new(move |_| self.credits.read().get(index).cloned());
        let points = Signal::derive(move || credit.get().map_or(0.0, |credit| credit.points));
        let why_points = Signal::derive(move || credit.get().map_or(0.0, |credit| credit.why_points));
        // Typing what the mark earns takes the override back.
        let set = move |points: f64| {
            let checked = credit.get_untracked().filter(|credit| credit.answer.mark != Grade::Unchecked);
            let earned = checked.map(|credit| credit.earned);
            self.adjust(index, &|answer| answer.points = Some(points).filter(|_| earned != Some(points)));
        };
        let set_why = move |points: f64| self.adjust(index, &|answer| answer.why_points = points);
        let counts_why = Memo::new(move |_| self.sheet.question(index, |question| question.why_points > 0.0));
        let why_label = t!("marks-row-points-explanation", student = format!("{student:.60}"), number);
        view! {
            <td class:overridden=move || credit.get().is_some_and(|credit| credit.answer.points.is_some())>
                {points_box(&t!("marks-row-points-question", student = format!("{student:.60}"), number), points, Box::new(set))}
                {move || credit.get().map(|credit| self.mark(index, credit))}
            </td>
            <td>
                {move || counts_why.get().then(|| points_box(&why_label, why_points, Box::new(set_why)))}
                {move || credit.get().map(|credit| credit.answer.why)}
            </td>
        }
        .into_any()
    }
}

pub fn student_row(sheet: ShownSheet, file: (String, String), questions: usize) -> AnyView {
    let App { navigation, dialogs, notices, .. } = *use_app();
    let file = StoredValue::new(file);
    let own = move |sheet: &MarkSheet| sheet.rows.iter().position(|row| is_row(row, &file.read_value()));
    let credits = Memo::new(move |_| {
        sheet.with(|sheet| Some(sheet.rows[own(sheet)?].credits(&sheet.questions))).unwrap_or_default()
    });
    let Some(fixed) = untrack(|| sheet.with(|sheet| Some(sheet.rows[own(sheet)?].clone()))) else {
        return ().into_any();
    };
    let row = ShownRow { sheet, file, credits };
    let open = move || {
        let review =
            |work: &HandIn| sheet.with(|marks| sheet.marking.review(work, marks, &marks.rows[own(marks)?]).into());
        if let Some(review) = untrack(|| row.with_work(review)) {
            dialogs.close();
            navigation.review(review);
        }
    };
    let remove = move || {
        let file = file.get_value();
        sheet.remove_rows(notices, t!("marks-row-row-removed"), &|row| is_row(row, &file));
    };
    let shown = |points: f64| with_decimal_mark(&typable(points));
    view! {
        <tr>
            <th scope="row">{fixed.student}</th>
            <td>{fixed.id}</td>
            <td>{move || right_count(&credits.read())}</td>
            <td>{move || t!("marks-row-of", points = shown(total(&credits.read())), most = shown(sheet.with(MarkSheet::most)))}</td>
            {(0..questions).map(|index| row.question_cells(index)).collect_view()}
            <td>{fixed.file.name}</td>
            <td>{fixed.file.time}</td>
            <td>{move || row.with_work(|_| Some(button("", t!("marks-row-open"), open)))}" "{once_button(t!("decks-remove"), remove)}</td>
        </tr>
    }
    .into_any()
}
