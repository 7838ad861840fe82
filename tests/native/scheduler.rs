use crate::support::*;
use fitscope_numeric::work;
use fitscope_panel::Panel;
use fitscope_panel::scheduler::Scheduler;
use fitscope_results::queue::{JobList, JobQueue, WorkerReply};
use fitscope_results::{Job, Results};

/// The page and the worker, with messages that really pass through bytes.
#[derive(Default)]
pub struct TestBench {
    pub scheduler: Scheduler,
    results: Results,
    queue: JobQueue,
    held: Vec<u64>,
}

impl TestBench {
    /// Returns the size of the list of jobs in bytes.
    fn frame(&mut self, now: f64) -> usize {
        self.scheduler.refresh(&self.results, now);
        let jobs: Vec<&Job> = self.scheduler.jobs().flatten().collect();
        let bytes = postcard::to_allocvec(&JobList::new(&jobs, &mut self.held)).unwrap();
        self.queue.accept(postcard::from_bytes(&bytes).unwrap());
        bytes.len()
    }

    fn work(&mut self) {
        while self.queue.status().is_some() {
            if let Some(WorkerReply::Done(key, answer)) = self.queue.advance() {
                self.results.store(key, answer);
            }
        }
    }

    pub fn settle(&mut self, scene: &Scene) {
        self.scheduler.show(scene, 1.2);
        for _ in 0..40 {
            self.frame(0.0);
            if self.scheduler.jobs().flatten().next().is_none() {
                return;
            }
            self.work();
        }
        panic!("the pages never settle for {:?}", scene.model);
    }
}

fn slow(lambda: f64) -> Scene {
    scene(&noisy(1, 20_000, 1), json!({ "kind": "linear", "degree": 9, "penalty": "ridge", "lambda": lambda }))
}

#[test]
fn a_slow_fit_keeps_the_old_page_until_the_worker_is_done() {
    let mut bench = TestBench::default();
    bench.settle(&slow(1.0));
    let old = bench.scheduler.fit.readings.clone();
    bench.scheduler.show(&slow(1e4), 1.2);
    assert!(bench.frame(0.0) < 50_000, "the rows cross only once");
    assert!(bench.scheduler.slots[0].is_busy() && bench.scheduler.fit.readings == old);
    bench.settle(&slow(1e4));
    assert!(!bench.scheduler.slots[0].is_busy() && bench.scheduler.fit.readings != old);
}

#[test]
fn a_young_job_is_finished_and_an_old_one_abandoned() {
    let mut bench = TestBench::default();
    let mut first_key = |lambda: f64, now: f64| {
        bench.scheduler.show(&slow(lambda), 1.2);
        bench.frame(now);
        bench.queue.status().unwrap().0
    };
    let first = first_key(1.0, 0.0);
    assert_eq!(first_key(2.0, 100.0), first);
    assert_ne!(first_key(3.0, 400.0), first);
}

#[test]
fn the_more_frames_a_drag_drops_the_less_often_the_side_pages_are_redrawn() {
    // How often each page is built anew in the last 24 of 48 frames.
    let fresh = |gap: f64| {
        let (mut bench, mut counts, mut now) = (TestBench::default(), [0; 4], 1000.0);
        for frame in 0..48 {
            let model = json!({ "kind": "linear", "degree": 2, "penalty": "ridge", "lambda": 1 + frame });
            let mut scene = scene(&noisy(1, 8, 1), model);
            scene.resampling.datasets = 3;
            bench.scheduler.show(&scene, 1.2);
            now += gap;
            let before: Vec<_> = bench.scheduler.slots.iter().map(|slot| slot.content.clone()).collect();
            bench.frame(now);
            for ((count, slot), old) in counts.iter_mut().zip(&bench.scheduler.slots).zip(&before) {
                *count += usize::from(frame >= 24 && !std::rc::Rc::ptr_eq(&slot.content, old));
            }
            bench.work();
        }
        for later in [16.0, 32.0, 48.0] {
            bench.frame(now + later);
            bench.work();
        }
        assert!(bench.scheduler.slots.iter().all(|slot| !slot.is_busy()), "all catch up when the hand rests");
        counts
    };
    assert_eq!(fresh(16.0), [24; 4]);
    assert_eq!(fresh(33.0), [24, 2, 2, 2]);
    assert_eq!(fresh(500.0), [24; 4]);
}

#[test]
fn a_side_page_that_cannot_follow_a_strained_drag_leaves_the_worker_alone_until_it_pauses() {
    let mut bench = TestBench::default();
    let side_jobs = |bench: &TestBench| bench.scheduler.slots[1..].iter().map(|slot| slot.jobs().len()).sum::<usize>();
    for frame in 0..25 {
        bench.scheduler.show(&slow(f64::from(1 + frame)), 1.2);
        bench.frame(1000.0 + 33.0 * f64::from(frame));
    }
    assert!(side_jobs(&bench) == 0 && !bench.scheduler.slots[0].jobs().is_empty(), "only the fit is worked on");
    assert!(bench.scheduler.slots.iter().all(|slot| slot.needs_worker()), "every old picture is marked");
    bench.frame(1810.0);
    assert!(bench.scheduler.slots.iter().all(|slot| !slot.jobs().is_empty()));
}

/// Counts values visited on the page's thread, once the worker has answered, when every tab of a panel is built anew.
fn page_work(scene: &Scene) -> Vec<(String, usize)> {
    let (mut bench, mut scene) = (TestBench::default(), scene.clone());
    scene.resampling.datasets = 3;
    let tabs = |panel: &'static Panel| (panel.tabs)(&scene).into_iter().map(move |tab| (panel, tab.name));
    let count = |(panel, tab): (&Panel, &'static str)| {
        let shown = Panel::enlarge(Some(panel.name)).then(panel.choose_tab(tab)).applied_to(&scene).unwrap();
        bench.settle(&shown);
        bench.scheduler = Scheduler::default();
        work::take();
        bench.scheduler.show(&shown, 1.2);
        bench.frame(0.0);
        (format!("{} {tab}", panel.name), work::take())
    };
    Panel::offered(&scene).into_iter().flat_map(tabs).map(count).collect()
}

#[test]
fn a_panel_passes_over_the_rows_only_a_few_times() {
    let models = [
        (1, json!({ "kind": "linear", "degree": 2, "penalty": "ridge", "lambda": 1 })),
        (2, json!({ "kind": "linear", "degree": 1, "penalty": "lasso", "lambda": 1 })),
        (1, json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 1 }, "lambda": 1 })),
        (1, json!({ "kind": "local", "h": 0.3 })),
        (2, json!({ "kind": "svm", "c": 1 })),
        (2, json!({ "kind": "logistic", "degree": 1, "penalty": "ridge", "lambda": 1 })),
        (1, json!({ "kind": "smoothing_spline", "lambda": 0.01 })),
        (1, json!({ "kind": "linear", "family": "spline", "degree": 3, "knots": 3 })),
        (2, json!({ "kind": "linear", "degree": 2, "penalty": "elastic", "lambda": 1 })),
        (2, json!({ "kind": "linear", "degree": 2, "penalty": "subset", "size": 2 })),
        (2, json!({ "kind": "linear", "degree": 2, "penalty": "components", "size": 2 })),
    ];
    for (inputs, model) in models {
        let classifies = model["kind"] == "svm" || model["kind"] == "logistic";
        let rows = |count: usize| if classifies { classes(1, count) } else { noisy(1, count, inputs) };
        let [few, many] = [100, 200].map(|count| page_work(&scene(&rows(count), model.clone())));
        assert!(few.iter().zip(&many).any(|(few, many)| many.1 > few.1), "work is counted");
        for ((name, few), (_, many)) in few.iter().zip(&many) {
            assert!(many.saturating_sub(*few) <= 120 * 100, "{name} of {model} visits {few}, then {many}");
        }
    }
}

#[test]
fn a_long_sweep_is_drawn_from_a_sample_first_and_says_so() {
    let mut scene = scene(&noisy(1, 3000, 1), json!({ "kind": "local", "h": 0.1, "degree": 1 }));
    scene.view.enlarged = Some("train-test".into());
    let sentences_at = |step_ms: f64| {
        let (mut bench, mut sentences) = (TestBench::default(), Vec::new());
        bench.scheduler.show(&scene, 1.2);
        for frame in 0..12 {
            bench.frame(step_ms * f64::from(frame));
            sentences.push(bench.scheduler.slots[1].content.sentence.clone());
            bench.work();
        }
        assert!(!bench.scheduler.slots[1].is_busy());
        sentences.retain(|sentence| !sentence.is_empty());
        sentences
    };
    let is_sampled = |sentence: &String| sentence.contains("of the 3,000 rows");
    let quick = sentences_at(1.0);
    assert!(is_sampled(&quick[0]) && !is_sampled(&quick[quick.len() - 1]), "{quick:?}");
    assert!(sentences_at(60_000.0).iter().all(is_sampled), "a slow machine stops at a sample");
}

#[test]
fn words_wait_while_a_drag_drops_frames_and_catch_up_when_it_pauses() {
    let frames_with_words = |gap_ms: f64| {
        let (mut bench, mut count) = (TestBench::default(), 0);
        for frame in 1..=50 {
            let model = json!({ "kind": "linear", "penalty": "ridge", "lambda": frame });
            bench.scheduler.show(&scene(&noisy(1, 9, 1), model), 1.2);
            bench.frame(1000.0 + gap_ms * f64::from(frame));
            count += usize::from(bench.scheduler.shows_words());
        }
        bench.frame(1000.0 + gap_ms * 51.0);
        assert!(bench.scheduler.shows_words());
        count
    };
    // It takes two frames to know a drag. After those, every fifth of 50 ms has words.
    assert_eq!([16.0, 50.0].map(frames_with_words), [50, 2 + 48 / 5]);
}
