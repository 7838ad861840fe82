//! One scene for each workspace, and the history of changes to them.

use crate::{Edit, Scene, Workspace, starters};
use fitscope_words::Fault;
use std::collections::VecDeque;
use std::rc::Rc;

const MAX_STEPS: usize = 1000;
const MAX_BYTES: usize = 96 << 20;

/// Edits that share a gesture, such as those of one drag, are undone together.
pub type Gesture = u32;

struct HistoryEntry {
    workspace: Workspace,
    /// The workspace's scene on the other side of this step. Unchanged rows are shared, not copied.
    scene: Scene,
    /// Where the user was before the step.
    came_from: Workspace,
    /// A loaded scene brings its own view, so undoing it brings the old view back.
    replaces_view: bool,
    gesture: Option<Gesture>,
    bytes: usize,
}

pub struct Session {
    scenes: [Scene; 2],
    /// Counts the times that the scene was replaced rather than edited.
    epoch: u32,
    current: Workspace,
    past: VecDeque<HistoryEntry>,
    future: Vec<HistoryEntry>,
    /// The latest gesture, and the scene before its first edit.
    gesture_start: Option<(Gesture, Scene)>,
}

impl Default for Session {
    fn default() -> Self {
        let scenes = [starters::regression(), starters::classification()];
        Self::new(scenes, Workspace::Regression)
    }
}

impl Session {
    pub fn new(scenes: [Scene; 2], current: Workspace) -> Self {
        Self { scenes, epoch: 0, current, past: VecDeque::new(), future: Vec::new(), gesture_start: None }
    }

    /// Takes the place of this session, and returns the old one.
    pub fn replace(&mut self, other: Self) -> Self {
        let epoch = self.epoch + 1;
        std::mem::replace(self, Self { epoch, ..other })
    }

    /// Shows a scene without a step in the history.
    pub fn show(&mut self, scene: Scene) {
        self.current = scene.workspace();
        self.scenes[self.current as usize] = scene;
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.current as usize]
    }

    /// One for each workspace.
    pub fn scenes(&self) -> &[Scene; 2] {
        &self.scenes
    }

    pub fn epoch(&self) -> u32 {
        self.epoch
    }

    pub fn switch_to(&mut self, workspace: Workspace) {
        (self.current, self.epoch) = (workspace, self.epoch + 1);
    }

    /// A refused edit changes nothing.
    pub fn apply(&mut self, edit: &Edit, gesture: Option<Gesture>) -> Result<(), Fault> {
        let changed = edit.applied_to(self.scene())?;
        if let Some(gesture) =
            gesture.filter(|&gesture| self.gesture_start.as_ref().is_none_or(|(own, _)| *own != gesture))
        {
            self.gesture_start = Some((gesture, self.scene().clone()));
        }
        let continues =
            gesture.is_some() && self.future.is_empty() && self.past.back().is_some_and(|step| step.gesture == gesture);
        if changed.workspace() != self.current {
            self.load(changed);
        } else if changed.differs_from(self.scene()) && !continues {
            self.record(changed, false, gesture);
        } else {
            self.scenes[self.current as usize] = changed;
        }
        Ok(())
    }

    /// Takes back all that the gesture did, and leaves no step to redo.
    pub fn cancel(&mut self, gesture: Gesture) {
        if let Some((_, scene)) = self.gesture_start.take_if(|(own, _)| *own == gesture) {
            if self.past.back().is_some_and(|step| step.gesture == Some(gesture)) {
                self.past.pop_back();
            }
            self.show(scene);
        }
    }

    pub fn forget_history(&mut self) {
        self.past.clear();
        self.future.clear();
    }

    /// Shows a valid scene in its workspace, as one step.
    pub fn load(&mut self, scene: Scene) {
        self.epoch += 1;
        self.record(scene, true, None);
    }

    fn record(&mut self, scene: Scene, replaces_view: bool, gesture: Option<Gesture>) {
        let (workspace, rows) = (scene.workspace(), scene.data.id());
        let old = std::mem::replace(&mut self.scenes[workspace as usize], scene);
        // A gesture may go on to change the rows.
        let is_shared = old.data.id() == rows && gesture.is_none();
        let in_use = self.scenes[workspace as usize].table.as_ref().map_or(&[][..], |table| &table.columns);
        let columns = old.table.iter().flat_map(|table| &table.columns);
        let dropped = columns.filter(|column| !in_use.iter().any(|own| Rc::ptr_eq(&own.values, &column.values)));
        let table_cells: usize = dropped.map(|column| column.values.len()).sum();
        let bytes = 8 * (table_cells + if is_shared { 0 } else { old.data.cells() });
        self.past.push_back(HistoryEntry {
            workspace,
            scene: old,
            came_from: self.current,
            replaces_view,
            gesture,
            bytes,
        });
        self.current = workspace;
        self.future.clear();
        while self.past.len() > MAX_STEPS || self.past.iter().map(|step| step.bytes).sum::<usize>() > MAX_BYTES {
            self.past.pop_front();
        }
    }

    /// Exchanges the step's scene with the workspace's.
    fn cross(&mut self, step: &mut HistoryEntry) {
        let slot = &mut self.scenes[step.workspace as usize];
        std::mem::swap(slot, &mut step.scene);
        if !step.replaces_view {
            slot.view = step.scene.view.with_undone_from(&slot.view);
        }
        self.epoch += 1;
        step.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(mut step) = self.past.pop_back() {
            self.cross(&mut step);
            self.current = step.came_from;
            self.future.push(step);
        }
    }

    pub fn redo(&mut self) {
        if let Some(mut step) = self.future.pop() {
            self.cross(&mut step);
            self.current = step.workspace;
            self.past.push_back(step);
        }
    }
}
