//! The page's state with a clock, a storage and workers that the test drives.

use crate::store::MemoryStorage;
use crate::support::*;
use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use fitscope_lesson::job::LessonJob;
use fitscope_lesson::{Dealt, LessonResult, Prose, source};
use fitscope_results::queue::{JobList, JobQueue, WorkerReply};
use fitscope_results::{NoAnswer, WorkerPort};
use fitscope_state::lessons::{GoesOn, LessonWorkers, Lessons, Parsed};
use fitscope_state::platform::{Callback, Clock, Platform, TabStorage};
use fitscope_state::restore;
use fitscope_state::signals::spawn;
use fitscope_state::workbench::{OnReply, Workbench};
use fitscope_store::{Storage, StoreError};
use fitscope_words::Fault;
use futures::executor::{LocalPool, LocalSpawner};
use futures::future::{LocalBoxFuture, ready};
use futures::task::LocalSpawnExt;
use reactive_graph::owner::Owner;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

const FRAME_MS: f64 = 16.0;

/// What the tabs of one browser share.
#[derive(Default)]
pub struct Browser {
    now: Cell<f64>,
    timers: RefCell<Vec<(f64, Callback)>>,
    workers: RefCell<Vec<(Rc<RefCell<JobQueue>>, OnReply)>>,
    pub storage: MemoryStorage,
    pub rows: RefCell<BTreeMap<String, Vec<u8>>>,
    pub is_asked_to_keep: Cell<bool>,
    entries_made: Cell<usize>,
}

thread_local! {
    /// Each test has a thread, and so a browser, of its own.
    static BROWSER: &'static Browser = Box::leak(Box::default());
    static POOL: &'static RefCell<LocalPool> = Box::leak(Box::default());
    static SPAWNER: LocalSpawner = POOL.with(|pool| pool.borrow().spawner());
}

pub fn browser() -> &'static Browser {
    BROWSER.with(|browser| *browser)
}

struct Fake;

impl CustomExecutor for Fake {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, task: PinnedLocalFuture<()>) {
        SPAWNER.with(|spawner| spawner.spawn_local(task)).unwrap();
    }

    fn poll_local(&self) {
        POOL.with(|pool| pool.borrow_mut().run_until_stalled());
    }
}

impl Clock for Fake {
    fn now(&self) -> f64 {
        browser().now.get()
    }

    fn date(&self) -> f64 {
        1.7e12 + self.now()
    }

    fn after(&self, delay: Duration, call: Callback) {
        browser().timers.borrow_mut().push((self.now() + delay.as_millis() as f64, call));
    }

    fn on_next_frame(&self, call: Callback) {
        self.after(Duration::ZERO, call);
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }
}

impl Storage for Fake {
    fn get(&self, name: &str) -> Result<Option<String>, StoreError> {
        browser().storage.get(name)
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        browser().storage.set(name, text)
    }

    fn remove(&self, name: &str) {
        browser().storage.remove(name);
    }

    fn names(&self) -> Vec<String> {
        browser().storage.names()
    }
}

impl TabStorage for Fake {
    fn ask_to_keep(&self) {
        browser().is_asked_to_keep.set(true);
    }

    fn new_entry_id(&self) -> String {
        browser().entries_made.update(|count| count + 1);
        browser().entries_made.get().to_string()
    }

    fn remember_entry(&self, _: &str) {}

    fn put_rows(&self, key: &str, bytes: &[u8]) -> LocalBoxFuture<'static, Result<(), Fault>> {
        browser().rows.borrow_mut().insert(key.into(), bytes.into());
        Box::pin(ready(Ok(())))
    }

    fn get_rows(&self, key: &str) -> LocalBoxFuture<'static, Result<Option<Vec<u8>>, Fault>> {
        Box::pin(ready(Ok(browser().rows.borrow().get(key).cloned())))
    }

    fn keep_rows(&self, keys: Vec<String>) {
        browser().rows.borrow_mut().retain(|key, _| keys.contains(key));
    }
}

impl LessonWorkers for Fake {
    fn fetch_file(&self, path: &str) -> LocalBoxFuture<'static, Result<Vec<u8>, Fault>> {
        static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| crate::lessons::course(1).files().unwrap());
        Box::pin(ready(Ok(FILES.iter().find(|(own, _)| own == path).unwrap().1.clone())))
    }

    fn parse(&self, text: &str) -> LocalBoxFuture<'static, Result<Parsed, Fault>> {
        Box::pin(ready(Ok(source::parse_own(text))))
    }

    fn parse_task(&self, text: &str) -> LocalBoxFuture<'static, Result<Prose, Fault>> {
        Box::pin(ready(source::parse_task(text).map_err(NoAnswer::reason)))
    }

    fn run<'a>(&self, job: LessonJob, _: usize, _: GoesOn<'a>) -> LocalBoxFuture<'a, LessonResult<Vec<Dealt>>> {
        Box::pin(ready(job.run(&|_| ())))
    }
}

struct Port(Rc<RefCell<JobQueue>>);

impl WorkerPort for Port {
    fn restart(&mut self) -> bool {
        self.0.take();
        true
    }

    fn post(&mut self, jobs: JobList) {
        self.0.borrow_mut().accept(jobs);
    }
}

fn connect(on_reply: OnReply) -> Box<dyn WorkerPort> {
    let queue = Rc::<RefCell<JobQueue>>::default();
    browser().workers.borrow_mut().push((queue.clone(), on_reply));
    Box::new(Port(queue))
}

fn finished_job(queue: &RefCell<JobQueue>) -> Option<WorkerReply> {
    let mut queue = queue.borrow_mut();
    queue.status()?;
    std::iter::repeat_with(|| queue.advance()).flatten().next()
}

/// Lets time pass, frame by frame. The workers finish all that they are given in each.
pub fn wait(milliseconds: f64) {
    let browser = browser();
    for _ in 0..(milliseconds / FRAME_MS).ceil() as usize {
        Executor::poll_local();
        browser.now.update(|now| now + FRAME_MS);
        let due: Vec<_> = browser.timers.borrow_mut().extract_if(.., |(time, _)| *time <= browser.now.get()).collect();
        for (_, call) in due {
            call();
            Executor::poll_local();
        }
        let workers = browser.workers.borrow().clone();
        for (queue, on_reply) in workers {
            while let Some(reply) = finished_job(&queue) {
                on_reply(Some(reply));
            }
        }
    }
    Executor::poll_local();
}

/// Lets time pass until the task is done.
pub fn finish<T: 'static>(task: impl Future<Output = T> + 'static) -> T {
    let answer = Rc::new(Cell::new(None));
    let place = answer.clone();
    spawn(async move { place.set(Some(task.await)) });
    for _ in 0..1000 {
        wait(FRAME_MS);
        if let Some(answer) = answer.take() {
            return answer;
        }
    }
    panic!("the task never ends");
}

#[derive(Clone, Copy)]
pub struct Page {
    pub bench: &'static Workbench,
    pub lessons: &'static Lessons,
}

impl Page {
    /// A new tab.
    pub fn open() -> Self {
        Self::load(None, 0, false)
    }

    pub fn load(own_entry: Option<String>, crashes: usize, is_embedded: bool) -> Self {
        // Only the first test to come here sets it.
        let _ = Executor::init_custom_executor(Fake);
        Box::leak(Box::new(Owner::new())).set();
        let bench = Workbench::new(Platform::new(&Fake, &Fake, is_embedded), 2, connect);
        finish(async move { restore::on_load(bench, own_entry.as_deref(), crashes).await });
        bench.start();
        Self { bench, lessons: Lessons::new(bench, &Fake) }
    }

    /// As a tab is closed, with no time left for anything.
    pub fn close(self) {
        self.bench.saver.save(false);
        self.bench.platform.sync_documents();
        browser().timers.take();
    }

    pub fn reload(self) -> Self {
        self.close();
        Self::load(Some(self.bench.saver.name()), 0, false)
    }

    /// Types in a control of the sidebar.
    pub fn set(self, control: &'static str, value: &str) {
        let value = value.to_owned();
        let edit =
            fitscope_scene::Edit::checked(move |scene| try_control(scene, control, &value).map(|new| *scene = new));
        self.bench.try_apply(&edit, None).unwrap();
    }

    pub fn notice(self) -> String {
        self.bench.platform.notices.newest().map(|notice| notice.text).unwrap_or_default()
    }
}
