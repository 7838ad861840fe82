//! A student and a teacher act at random. Every mark that was earned reaches the gradebook with its answer, and no other.

use crate::homework::{degree_task, marked, with_degree};
use crate::store::MemoryStorage;
use crate::support::*;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::marks::Marks;
use fitscope_lesson::resume::{Resume, SiteRecord};
use fitscope_lesson::{Course, ExerciseInstance, Response};
use fitscope_numeric::random::Random;
use fitscope_results::Results;
use fitscope_store::{Stored, homework};
use std::cell::Cell;

fn dealt(work: &HandIn, index: usize) -> ExerciseInstance {
    let seed = work.seed(&work.answers[index].key);
    work.assignment.items[index].instance(seed, &Course::default(), &Results::default().runner(f64::INFINITY)).unwrap()
}

fn is_right(work: &HandIn, index: usize, response: &Response) -> bool {
    dealt(work, index).judge(&Results::default().runner(f64::INFINITY), response).unwrap().is_right
}

fn wanted_degree(content: &ItemContent) -> usize {
    let ItemContent::Own(own) = content else { panic!("it is no teacher’s own question") };
    let Some(fitscope_lesson::prepared::Ask::Goal(goal)) = &own.ask else { panic!("it has no goal") };
    goal.rsplit(' ').next().unwrap().parse().unwrap()
}

/// Knows each question by the degrees that it has asked for, the present one last. No degree is asked for twice.
struct Teacher {
    assignment: Assignment,
    degrees: Vec<Vec<usize>>,
    next: Cell<usize>,
    /// As a program that gives no ids does.
    omits_ids: bool,
    /// Without ids, a new question in the place of a removed one is that one changed. So such a teacher does only one.
    removes: bool,
}

impl Teacher {
    fn fresh(&self) -> usize {
        self.next.replace(self.next.get() + 1)
    }

    fn add(&mut self) {
        let (degree, ids) = (self.fresh(), Cell::new(0));
        self.assignment.put(&degree_task(degree, "Set it."), &|| format!("q{degree}-{}", ids.replace(1)));
        self.degrees.push(vec![degree]);
    }

    fn edit(&mut self, random: &mut Random) {
        let index = random.below(self.degrees.len());
        let (id, degree) = (self.assignment.items[index].key.id.clone(), *self.degrees[index].last().unwrap());
        let (words, points) = (format!("Wording {}", random.below(99)), 1.0 + random.below(3) as f64);
        match random.below(7) {
            0 => self.assignment.change(&id, &|item| item.content = degree_task(degree, &words)),
            1 => self.assignment.change(&id, &|item| item.points = points),
            2 => {
                self.assignment.items.swap(0, index);
                self.degrees.swap(0, index);
            }
            3 if self.degrees[index][0] > 0 && (self.removes || !self.omits_ids) => {
                self.assignment.remove(&id);
                self.degrees.remove(index);
            }
            4 if !(self.removes && self.omits_ids) => self.add(),
            5 if !self.omits_ids => self.assignment.title = words,
            6 if !self.omits_ids => {
                let (degree, keeps_marks) = (self.fresh(), random.below(2) == 0);
                self.assignment.change(&id, &|item| {
                    (item.content, item.keeps_marks) = (degree_task(degree, "Changed."), keeps_marks)
                });
                self.degrees[index].push(degree);
            }
            _ => {}
        }
    }

    /// Through its file.
    fn edition(&self, assignment: &Assignment) -> Assignment {
        let mut json = assignment.write();
        if self.omits_ids {
            json.as_object_mut().unwrap().retain(|name, _| !["id", "replaced", "edition"].contains(&name.as_str()));
            for item in json["items"].as_array_mut().unwrap() {
                item.as_object_mut().unwrap().remove("id");
            }
        }
        Assignment::read(&json).unwrap()
    }

    fn for_students(&self) -> Assignment {
        self.edition(&self.assignment.issued(self.assignment.items.clone()))
    }

    /// The points that a student has who met these degrees, and the most.
    fn due(&self, solved: &[usize]) -> [f64; 2] {
        let each = self.assignment.items.iter().zip(&self.degrees).map(|(item, degrees)| {
            let counted = if item.keeps_marks { &degrees[..] } else { &degrees[degrees.len() - 1..] };
            [item.points * f64::from(counted.iter().any(|degree| solved.contains(degree))), item.points]
        });
        each.fold([0.0; 2], |sum, own| [sum[0] + own[0], sum[1] + own[1]])
    }
}

/// As in Moodle, it reads the site's values once, and the last to write wins.
struct StudentTab {
    computer: usize,
    work: Stored<HandIn>,
    resume: Resume,
    held: SiteRecord,
    is_waiting: bool,
}

impl StudentTab {
    fn launch(computer: usize, storage: &MemoryStorage, assignment: &Assignment, site: &SiteRecord) -> Self {
        let resume = Resume::read(&site.stored).unwrap_or_default();
        let earlier = resume.work(assignment, "s1").filter(|_| !site.stored.is_empty());
        let mut from_site = earlier.unwrap_or_else(|| HandIn::new(assignment, "A, Student", "s1"));
        for index in 0..from_site.answers.len() {
            if resume.has_scene(&from_site.answers[index].key) {
                let start = dealt(&from_site, index).start;
                resume.restore_scene(&mut from_site.answers[index], &start);
            }
        }
        let work = homework::open_in_course("/package", HandIn::new(&from_site.assignment, &from_site.student, "s1"));
        let mut tab = Self { computer, work, resume, held: site.clone(), is_waiting: false };
        tab.held.stored = tab.record(&from_site).stored;
        tab.work.sync(storage).unwrap();
        tab.work.value.merge(&from_site);
        tab
    }

    fn record(&mut self, work: &HandIn) -> SiteRecord {
        let starts: Vec<_> = (0..work.answers.len())
            .map(|index| work.answers[index].has_scene().then(|| dealt(work, index).start))
            .collect();
        self.resume = self.resume.updated(work, &starts.iter().map(Option::as_ref).collect::<Vec<_>>());
        self.resume.record(work, self.held.score, false)
    }

    fn send(&mut self, storage: &MemoryStorage, site: Option<&mut SiteRecord>) {
        self.work.sync(storage).unwrap();
        let record = self.record(&self.work.value.clone());
        assert!(record.score >= self.held.score, "the score fell");
        self.is_waiting |= record != self.held;
        self.held = record;
        if let Some(site) = site.filter(|_| std::mem::take(&mut self.is_waiting)) {
            *site = self.held.clone();
        }
    }
}

fn play(seed: u32) {
    let mut random = random(seed);
    let assignment = Assignment { title: "Week 1".into(), ..Assignment::default() };
    let mut teacher = Teacher {
        assignment,
        degrees: Vec::new(),
        next: Cell::new(0),
        omits_ids: seed.is_multiple_of(2),
        removes: seed.is_multiple_of(4),
    };
    (0..4).for_each(|_| teacher.add());
    let (computers, mut site) = ([MemoryStorage::default(), MemoryStorage::default()], SiteRecord::default());
    let (mut tabs, mut solved, mut is_online) = (Vec::<StudentTab>::new(), Vec::new(), true);
    for time in 1..50 {
        let chosen = random.below(tabs.len().max(1));
        match random.below(10) {
            0 | 1 => teacher.edit(&mut random),
            2 => is_online = !is_online,
            3 if !tabs.is_empty() => drop(tabs.remove(chosen)),
            action if action == 4 || tabs.is_empty() => {
                let computer = random.below(2);
                tabs.push(StudentTab::launch(computer, &computers[computer], &teacher.for_students(), &site));
            }
            _ => {
                let work = &mut tabs[chosen].work.value;
                let index = random.below(work.answers.len());
                let wanted = wanted_degree(&work.assignment.items[index].content);
                let response = with_degree(&dealt(work, index), [wanted, 28][random.below(2)]);
                let is_right = is_right(work, index, &response);
                work.respond(&work.answers[index].key.clone(), Some(response), is_right, f64::from(time));
                solved.extend(is_right.then_some(wanted));
            }
        }
        // A tab hears at once of what another has stored on its computer.
        for _ in 0..2 {
            tabs.iter_mut().for_each(|tab| tab.send(&computers[tab.computer], is_online.then_some(&mut site)));
        }
    }

    let (assignment, [due, most]) = (teacher.for_students(), teacher.due(&solved));
    let mut file = HandIn::new(&assignment, "A, Student", "s1");
    for (computer, storage) in computers.iter().enumerate() {
        let mut tab = StudentTab::launch(computer, storage, &assignment, &site);
        file.merge(&HandIn::read(&tab.work.value.write()).unwrap());
        tab.send(storage, Some(&mut site));
    }
    assert!(
        site.score.unwrap_or(0.0) >= 100.0 * due / most - 0.005,
        "seed {seed}: {:?} for {due} of {most}",
        site.score
    );
    let elsewhere = StudentTab::launch(0, &MemoryStorage::default(), &assignment, &site).work.value;
    assert_eq!(elsewhere.points(), [due, most], "seed {seed}");
    for (index, degrees) in teacher.degrees.iter().enumerate() {
        let is_shown =
            elsewhere.answers[index].response.as_ref().is_some_and(|response| is_right(&elsewhere, index, response));
        assert_eq!(is_shown, solved.contains(degrees.last().unwrap()), "seed {seed}, question {index}");
    }

    let (mut marks, copy) = (Marks::default(), teacher.edition(&teacher.assignment));
    marks.add(marked(&HandIn::read(&file.write()).unwrap(), Some(&copy)).0, &copy);
    let sheet = &marks.0[0];
    assert_eq!([sheet.total_of(&sheet.rows[0]).unwrap(), sheet.most()], [due, most], "seed {seed}");
}

#[test]
fn earned_marks_and_their_answers_reach_the_gradebook() {
    (0..std::env::var("FUZZ_SCENES").map_or(40, |count| count.parse().unwrap())).for_each(play);
}
