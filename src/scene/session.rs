//! One scene for each workspace, and the history of changes to them.

use super::{Edit, Scene, Workspace, starters};
use std::collections::VecDeque;

const MAX_STEPS: usize = 1000;
const MAX_BYTES: usize = 96 << 20;

/// Edits that share a gesture, such as those of one drag, are undone together.
pub type Gesture = u32;

struct Step {
    workspace: Workspace,
    /// The workspace's scene on the other side of this step. Unchanged rows are shared, not copied.
    scene: Option<Scene>,
    /// Where the user was before the step.
    came_from: Workspace,
    /// A loaded scene brings its own view, so undoing it brings the old view back.
    replaces_view: bool,
    gesture: Option<Gesture>,
    bytes: usize,
}

pub struct Session {
    scenes: [Option<Scene>; 3],
    current: Workspace,
    past: VecDeque<Step>,
    future: Vec<Step>,
}

impl Default for Session {
    fn default() -> Self {
        let scenes = [Some(starters::regression()), Some(starters::classification()), None];
        Self { scenes, current: Workspace::Regression, past: VecDeque::new(), future: Vec::new() }
    }
}

impl Session {
    pub fn scene(&self) -> &Scene {
        self.scenes[self.current as usize].as_ref().expect("the current workspace has a scene")
    }

    pub fn has(&self, workspace: Workspace) -> bool {
        self.scenes[workspace as usize].is_some()
    }

    pub fn switch_to(&mut self, workspace: Workspace) {
        if self.has(workspace) {
            self.current = workspace;
        }
    }

    /// A refused edit changes nothing.
    pub fn apply(&mut self, edit: &Edit, gesture: Option<Gesture>) -> Result<(), String> {
        let changed = edit.applied_to(self.scene())?;
        let continues =
            gesture.is_some() && self.future.is_empty() && self.past.back().is_some_and(|step| step.gesture == gesture);
        if changed.differs_from(self.scene()) && !continues {
            self.record(changed, false, gesture);
        } else {
            self.scenes[self.current as usize] = Some(changed);
        }
        Ok(())
    }

    /// Shows a valid scene in its workspace, as one step.
    pub fn load(&mut self, scene: Scene) {
        self.record(scene, true, None);
    }

    fn record(&mut self, scene: Scene, replaces_view: bool, gesture: Option<Gesture>) {
        let (workspace, rows) = (scene.workspace(), scene.data.id());
        let old = self.scenes[workspace as usize].replace(scene);
        // A gesture may go on to change the rows.
        let shared = |old: &&Scene| old.data.id() == rows && gesture.is_none();
        let bytes =
            old.as_ref().filter(|old| !shared(old)).map_or(0, |old| 8 * old.data.len() * (old.data.dimension() + 1));
        self.past.push_back(Step { workspace, scene: old, came_from: self.current, replaces_view, gesture, bytes });
        self.current = workspace;
        self.future.clear();
        while self.past.len() > MAX_STEPS || self.past.iter().map(|step| step.bytes).sum::<usize>() > MAX_BYTES {
            self.past.pop_front();
        }
    }

    /// Exchanges the step's scene with the workspace's.
    fn cross(&mut self, step: &mut Step) {
        let slot = &mut self.scenes[step.workspace as usize];
        std::mem::swap(slot, &mut step.scene);
        if let (Some(restored), Some(left), false) = (slot, &step.scene, step.replaces_view) {
            restored.view = left.view.clone();
        }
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
