//! A tab that refits many times is first drawn from a few of the rows, and then from as many as time allows.

use crate::context::{BuildResult, Context};
use crate::registry::Tab;
use fitscope_numeric::digits::grouped;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_results::{Job, NoAnswer, price};
use fitscope_scene::Scene;
use fitscope_words::{sentences, t};

/// In milliseconds. A tab whose estimate is below the first is drawn once, from all the rows.
const PROMPT: f64 = 3000.0;
const FIRST_PICTURE: f64 = 1000.0;
const LAST_PICTURE: f64 = 5000.0;
/// A sample has this many rows times a power of ten.
const ROUND_SIZES: [usize; 4] = [200, 300, 500, 1000];
const FEWEST: usize = ROUND_SIZES[0];

/// A tab's content, and the jobs that it lacks.
pub type Built = (BuildResult, Vec<Job>);

#[derive(Default)]
pub struct Samples {
    /// The rows' id and the estimate for all of them. The rest holds only for these.
    made_for: (u64, f64),
    /// Positions in the whole table, in random order.
    shuffled: Vec<usize>,
    /// The time grows as this power of the rows.
    growth: f64,
    /// The time for the fewest rows. The analyses' estimates err on the long side, so it is measured where it can be.
    unit: f64,
    first: usize,
    /// The largest size that has been drawn, and the size that is being worked on, with when it was asked for.
    reached: usize,
    asked: (usize, f64),
}

fn estimate(tab: Tab, scene: &Scene) -> f64 {
    price(&|runner| drop((tab.build)(&Context::new(scene, runner, 1.0, false)))) / 1000.0
}

impl Samples {
    /// Has `build` draw the scene, or a sample of it. `now` is in milliseconds.
    pub fn attempt(&mut self, tab: Tab, scene: &Scene, now: f64, build: &dyn Fn(&Scene) -> Built) -> Built {
        let whole = if tab.may_sample && scene.data.whole_len() > 2 * FEWEST { estimate(tab, scene) } else { 0.0 };
        if whole <= PROMPT {
            return build(scene);
        }
        if self.made_for != (scene.data.id(), whole) {
            *self = Self::new(tab, scene, whole);
        }
        loop {
            let size = if self.reached == 0 { self.first } else { self.largest(LAST_PICTURE).max(self.reached) };
            match self.build(scene, size, build) {
                (Err(NoAnswer::Waiting), missing) => {
                    self.asked = if self.asked.0 == size { self.asked } else { (size, now) };
                    return self.meanwhile(scene, size, missing, build);
                }
                _ if size > self.reached => self.arrive(size, now),
                done => return done,
            }
        }
    }

    fn new(tab: Tab, scene: &Scene, whole: f64) -> Self {
        let shuffled = Random::new(0, Purpose::Shuffle).permutation(scene.data.whole_len());
        let mut samples = Self { made_for: (scene.data.id(), whole), shuffled, ..Self::default() };
        samples.unit = estimate(tab, &samples.sample(scene, FEWEST)).max(1.0);
        samples.growth = (whole / samples.unit).log(samples.shuffled.len() as f64 / FEWEST as f64);
        samples.first = samples.largest(FIRST_PICTURE);
        samples
    }

    fn time(&self, size: usize) -> f64 {
        self.unit * (size as f64 / FEWEST as f64).powf(self.growth)
    }

    fn largest(&self, time: f64) -> usize {
        let all = self.shuffled.len();
        let round = (0..4).flat_map(|power| ROUND_SIZES.map(|size| size * 10usize.pow(power)));
        let sizes = round.filter(|&size| size < all).chain([all]);
        sizes.filter(|&size| self.time(size) <= time).max().unwrap_or(FEWEST)
    }

    fn arrive(&mut self, size: usize, now: f64) {
        self.reached = size;
        // A page that was hidden, or a worker that was busy, would make it seem longer than it is.
        if self.asked.0 == size {
            self.unit *= ((now - self.asked.1) / self.time(size)).min(1.0);
        }
    }

    /// What can be shown while this size is worked on. The first picture's jobs come before all others.
    fn meanwhile(&self, scene: &Scene, size: usize, missing: Vec<Job>, build: &dyn Fn(&Scene) -> Built) -> Built {
        for smaller in [self.reached, self.first].into_iter().filter(|smaller| (1..size).contains(smaller)) {
            match self.build(scene, smaller, build) {
                (Ok(content), _) => return (Ok(content), missing),
                (Err(NoAnswer::Waiting), sooner) if smaller == self.first => return (Err(NoAnswer::Waiting), sooner),
                (Err(_), _) => {}
            }
        }
        (Err(NoAnswer::Waiting), missing)
    }

    fn sample(&self, scene: &Scene, size: usize) -> Scene {
        let mut sample = scene.clone();
        sample.keep_rows(&self.shuffled[..size]);
        sample
    }

    fn build(&self, scene: &Scene, size: usize, build: &dyn Fn(&Scene) -> Built) -> Built {
        if size == self.shuffled.len() {
            return build(scene);
        }
        let (mut built, missing) = build(&self.sample(scene, size));
        if let Ok(content) = &mut built {
            let note = t!("scheduler-fewer-rows", count = grouped(size), total = grouped(self.shuffled.len()));
            content.sentence = sentences([&note, &content.sentence]);
        }
        (built, missing)
    }
}
