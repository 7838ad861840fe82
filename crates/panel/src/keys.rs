//! Everything that a pointer does on a plot, from the keyboard.

use crate::pointer::{DragTarget, navigate, rounded};
use crate::{Editor, Handle, Plot};
use fitscope_figure::{Colour, Dot, Geometry, Layout, Mark, Marker, Tag, Xy, is_finite};
use fitscope_numeric::digits::position;
use fitscope_scene::Edit;
use fitscope_words::t;

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    /// Takes longer steps, or adds the other class.
    pub shift: bool,
    pub alt: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Cursor {
    /// Among the plot's handles, and then its points.
    chosen: Option<usize>,
    /// In pixels, once a key has been pressed on a plot that has no marker to move.
    free: Option<Xy>,
    /// Among the dots of a plot whose points cannot be moved.
    visited: Option<usize>,
    /// Steps that have not yet moved a marker that stands on whole numbers, and where it stood.
    unspent: (Xy, Xy),
}

fn things(plot: &Plot) -> usize {
    plot.handles.len() + plot.editor.as_ref().map_or(0, |editor| editor.places.len())
}

fn dots(plot: &Plot) -> Vec<&Dot> {
    let all = plot
        .figure
        .marks
        .iter()
        .flat_map(|mark| if let Geometry::Dots(dots, _) = &mark.geometry { &dots[..] } else { &[] });
    all.filter(|dot| dot.tag.is_some() && is_finite(&dot.at)).collect()
}

/// The next of `count` things, or the one before.
fn neighbour(current: Option<usize>, count: usize, is_next: bool) -> usize {
    match is_next {
        true => current.map_or(0, |index| (index + 1) % count),
        false => current.map_or(count - 1, |index| (index + count - 1) % count),
    }
}

fn centre(layout: &Layout) -> Xy {
    [0.5 * (layout.area.left + layout.area.right), 0.5 * (layout.area.top + layout.area.bottom)]
}

impl Cursor {
    fn held(&self, plot: &Plot) -> Option<DragTarget> {
        let Some(editor) = &plot.editor else { return plot.handles.first().cloned().map(DragTarget::Handle) };
        match self.chosen?.checked_sub(plot.handles.len()) {
            None => Some(DragTarget::Handle(plot.handles[self.chosen?].clone())),
            Some(row) => Some(DragTarget::Point(row, *editor.places.get(row)?, editor.put.clone()?)),
        }
    }

    pub fn choose_point(&mut self, plot: &Plot, row: Option<usize>) {
        *self = Self { chosen: row.map(|row| plot.handles.len() + row), ..Self::default() };
    }

    /// `None` for a key that means nothing here; otherwise the edit, if it makes one.
    pub fn press(&mut self, key: &str, modifiers: Modifiers, plot: &Plot, layout: &Layout) -> Option<Option<Edit>> {
        let stride = if modifiers.shift { 30.0 } else { 6.0 };
        let directions = [
            ("ArrowLeft", [-1.0, 0.0]),
            ("ArrowRight", [1.0, 0.0]),
            ("ArrowUp", [0.0, -1.0]),
            ("ArrowDown", [0.0, 1.0]),
        ];
        if let Some((_, direction)) = directions.iter().find(|(name, _)| *name == key) {
            return self.step(direction.map(|unit| unit * stride), modifiers.alt, plot, layout);
        }
        let is_next = key.eq_ignore_ascii_case("n");
        let is_step = is_next || key.eq_ignore_ascii_case("p");
        let at = self.free.unwrap_or(centre(layout));
        if plot.editor.as_ref().is_none_or(|editor| editor.places.is_empty()) {
            let dots = dots(plot);
            if is_step && !dots.is_empty() && (plot.editor.is_none() || plot.handles.is_empty()) {
                let index = neighbour(self.visited, dots.len(), is_next);
                (self.visited, self.free) = (Some(index), Some(layout.pixel(dots[index].at)));
                return Some(None);
            }
            if matches!(key, "Enter" | " ") && plot.chooses {
                let row = layout.tags_at(&plot.figure, at).into_iter().find_map(Tag::row);
                return Some(Some(Edit::choose_point(row)));
            }
        }
        let editor = plot.editor.as_ref()?;
        match (key, self.held(plot)) {
            _ if is_step => self.chosen = Some(neighbour(self.chosen, things(plot).max(1), is_next)),
            ("Escape", Some(held)) => {
                (self.chosen, self.free) = (None, Some(layout.confine(layout.pixel(held.place()))))
            }
            ("Delete" | "Backspace", Some(DragTarget::Point(row, ..))) => {
                self.chosen = None;
                return Some(Some(Editor::remove(layout, row)));
            }
            ("Delete" | "Backspace", Some(DragTarget::Handle(Handle { remove: Some(remove), .. }))) => {
                self.chosen = None;
                return Some(Some(remove));
            }
            ("Enter" | " ", held) if plot.chooses => {
                let row = if let Some(DragTarget::Point(row, ..)) = held { Some(row) } else { None };
                return Some(Some(Edit::choose_point(row.or_else(|| editor.point_at(layout, at, 20.0)))));
            }
            ("Enter" | " ", _) => {
                (self.chosen, self.free) = (None, Some(at));
                return Some(editor.add(layout, at, modifiers.shift));
            }
            ("+" | "=", _) => return Some(Some(navigate(layout, at, at, [1.25; 2]))),
            ("-", _) => return Some(Some(navigate(layout, at, at, [0.8; 2]))),
            _ => return None,
        }
        Some(None)
    }

    fn step(&mut self, by: Xy, pans: bool, plot: &Plot, layout: &Layout) -> Option<Option<Edit>> {
        if pans && plot.editor.is_some() {
            return Some(Some(navigate(layout, by.map(|step| 5.0 * step), [0.0; 2], [1.0; 2])));
        }
        if let Some(held) = self.held(plot) {
            let (unspent, stood) = self.unspent;
            self.free = self.free.filter(|_| plot.editor.is_some());
            let carried =
                |axis: usize| if stood == held.place() && unspent[axis] * by[axis] > 0.0 { unspent[axis] } else { 0.0 };
            self.unspent = ([0, 1].map(|axis| carried(axis) + by[axis]), held.place());
            return Some(Some(held.shifted(layout, self.unspent.0)));
        }
        let from = self.free.unwrap_or(centre(layout));
        self.free = Some(layout.confine([from[0] + by[0], from[1] + by[1]]));
        Some(None)
    }

    /// The pixel that the keyboard is at, once it has been used.
    pub fn pixel(&self, plot: &Plot, layout: &Layout) -> Option<Xy> {
        let held = self.held(plot).map(|held| layout.confine(layout.pixel(held.place())));
        match plot.editor {
            Some(_) => held.or(self.free),
            None => self.free.or(held.filter(|_| *self != Self::default())),
        }
    }

    /// Shows where the cursor is.
    pub fn marks(&self, plot: &Plot, layout: &Layout) -> Vec<Mark> {
        match (self.held(plot).filter(|_| plot.editor.is_some()), self.free.map(|pixel| layout.place(pixel))) {
            (Some(held), _) => {
                vec![Mark::dots(&[held.place()], 9.0, Colour::Trial).shaped(Marker::Square).hollow().width(2.0)]
            }
            (None, Some([x, y])) => vec![Mark::upright(x, Colour::Trial), Mark::level(y, Colour::Trial)],
            (None, None) => Vec::new(),
        }
    }

    /// The same in words, for a screen reader.
    pub fn spoken(&self, plot: &Plot, layout: &Layout) -> String {
        let (name, [x, y]) = match (self.held(plot).filter(|_| plot.editor.is_some()), self.free) {
            (Some(DragTarget::Point(row, place, _)), _) => (t!("keys-point", row = row + 1), place),
            (Some(DragTarget::Handle(handle)), _) => (handle.name, handle.at),
            (None, Some(pixel)) => (t!("keys-cursor").into(), rounded(layout, pixel)),
            (None, None) => return String::new(),
        };
        let [across, up] = layout.resolution(layout.pixel([x, y]));
        let (x, y) = (layout.x.spoken(x, &|x| position(x, across)), layout.y.spoken(y, &|y| position(y, up)));
        t!("keys-at", name, x, y)
    }
}
