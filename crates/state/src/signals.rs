//! Small aids for signals.

pub use reactive_graph::computed::Memo;
pub use reactive_graph::effect::Effect;
pub use reactive_graph::graph::untrack;
pub use reactive_graph::owner::{LocalStorage, StoredValue, on_cleanup};
pub use reactive_graph::signal::RwSignal;
pub use reactive_graph::traits::*;
pub use reactive_graph::wrappers::read::Signal;

/// Scenes and panels' contents hold `Rc`s, so they stay on this thread.
pub type LocalSignal<T> = RwSignal<T, LocalStorage>;
pub type LocalValue<T> = StoredValue<T, LocalStorage>;

/// Wakes no one if nothing changes.
pub fn put<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}

/// `Effect::new` for a boxed closure, so that its machinery is compiled once and not for each use.
pub fn effect<T>(mut run: impl FnMut() -> T + 'static) {
    fn erased(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    erased(Box::new(move || drop(run())));
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    any_spawner::Executor::spawn_local(task);
}

/// Tells work that was begun earlier whether anything has been begun since.
#[derive(Clone, Copy, Default)]
pub struct Turns(StoredValue<u32>);

#[derive(Clone, Copy)]
pub struct Turn(Turns, u32);

impl Turns {
    pub fn current(self) -> Turn {
        Turn(self, self.0.try_get_value().unwrap_or_default())
    }

    pub fn next(self) -> Turn {
        self.0.update_value(|count| *count = count.wrapping_add(1));
        self.current()
    }
}

impl Turn {
    /// False too once its component has left the page.
    pub fn is_newest(self) -> bool {
        self.0.0.try_get_value() == Some(self.1)
    }
}
