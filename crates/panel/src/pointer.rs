//! Turns presses, drags, the wheel and keys on a plot into edits.

use crate::{DragMode, Editor, Handle, PlacePoint, Plot};
use fitscope_figure::{Layout, Tag, Xy};
use fitscope_numeric::digits::round_to_resolution;
use fitscope_numeric::stats::position_of_min;
use fitscope_scene::{Edit, Frame, Setting};

/// Whether the user has moved the axes, which are otherwise only held still.
pub(crate) const ZOOMED: Setting<bool> = Setting::flag("zoomed");
/// A press that moves less than this many pixels is a click.
const STILL: f64 = 4.0;
/// The same for a finger, which slips. It is also how near a tap must be to a point to mean that point.
const STILL_BY_TOUCH: f64 = 10.0;

#[derive(Clone, Copy, Default)]
pub struct PointerOptions {
    /// A finger is less exact than a mouse.
    pub by_touch: bool,
    pub other_class: bool,
    pub erase: bool,
}

/// Something on a plot that can be moved.
#[derive(Clone)]
pub enum DragTarget {
    Handle(Handle),
    Point(usize, Xy, PlacePoint),
}

pub struct Press {
    layout: Layout,
    origin: Xy,
    /// `None` for the background of the fit.
    held: Option<DragTarget>,
    /// What happens if the pointer does not move.
    click: Option<Edit>,
    pans: bool,
    has_moved: bool,
    by_touch: bool,
    /// Whether an upright swipe scrolls the page, as it does on every plot but the fit.
    may_scroll: bool,
    is_scroll: bool,
}

/// Whether a finger that has moved so far is clearly dragging across, and not scrolling.
pub fn is_sideways([across, down]: Xy) -> bool {
    across.hypot(down) >= STILL_BY_TOUCH && across.abs() > down.abs()
}

/// With no more digits than the screen resolves, so that a place can be written down and checked by hand.
pub fn rounded(layout: &Layout, pixel: Xy) -> Xy {
    let (place, resolution) = (layout.place(pixel), layout.resolution(pixel));
    [0, 1].map(|axis| round_to_resolution(place[axis], resolution[axis]))
}

/// Keeps the axes where they are, whatever happens to the points.
fn pinned(layout: &Layout) -> Edit {
    let frame = Frame { x: layout.x.range(), y: layout.y.range() };
    Edit::new(move |scene| {
        if scene.view.frame.is_none() {
            scene.view.frame = Some(frame).filter(Frame::is_usable);
            scene.view.unset(ZOOMED);
        }
    })
}

/// Moves the view so that what was at pixel `from` is at pixel `to`, magnified by `factor`.
pub fn navigate(layout: &Layout, from: Xy, to: Xy, factor: Xy) -> Edit {
    let source = |corner: Xy| layout.place([0, 1].map(|axis| from[axis] + (corner[axis] - to[axis]) / factor[axis]));
    let (low, high) = (source([layout.area.left, layout.area.bottom]), source([layout.area.right, layout.area.top]));
    Edit::frame(Some(Frame { x: (low[0], high[0]), y: (low[1], high[1]) })).then(Edit::setting(ZOOMED, true))
}

impl Editor {
    pub fn point_at(&self, layout: &Layout, pixel: Xy, reach: f64) -> Option<usize> {
        let distances: Vec<f64> = self.places.iter().map(|&place| layout.distance(place, pixel)).collect();
        position_of_min(&distances).filter(|&row| distances[row] <= reach)
    }

    pub fn add(&self, layout: &Layout, pixel: Xy, other_class: bool) -> Option<Edit> {
        layout.area.contains(pixel, 0.0).then_some(())?;
        if let Some(add) = self.add_other {
            return Some(add(rounded(layout, pixel)));
        }
        let put = self.put.as_ref()?;
        Some(pinned(layout).then(put(usize::MAX, rounded(layout, pixel), other_class)))
    }

    pub fn remove(layout: &Layout, row: usize) -> Edit {
        pinned(layout).then(Edit::remove_point(row))
    }
}

impl DragTarget {
    pub fn at(plot: &Plot, layout: &Layout, pixel: Xy, by_touch: bool) -> Option<Self> {
        let reach = if by_touch { 20.0 } else { 10.0 };
        let is_grabbed = |handle: &&Handle| match handle.mode {
            DragMode::Near => layout.distance(handle.at, pixel) <= reach,
            DragMode::Anywhere | DragMode::Along | DragMode::Relative => layout.area.contains(pixel, reach),
        };
        let point = plot.editor.as_ref().and_then(|editor| {
            let row = editor.point_at(layout, pixel, reach)?;
            Some(Self::Point(row, editor.places[row], editor.put.clone()?))
        });
        let handle = plot
            .handles
            .iter()
            .filter(is_grabbed)
            .min_by_key(|handle| layout.distance(handle.at, pixel) as u32)
            .cloned()
            .map(Self::Handle);
        [handle, point].into_iter().flatten().min_by_key(|held| layout.distance(held.place(), pixel) as u32)
    }

    pub fn place(&self) -> Xy {
        match self {
            Self::Handle(handle) => handle.at,
            Self::Point(_, place, _) => *place,
        }
    }

    /// Moves it by so many pixels. A coordinate that does not move keeps all its digits.
    pub fn shifted(&self, layout: &Layout, by: Xy) -> Edit {
        let from = layout.pixel(self.place());
        let mut pixel = [from[0] + by[0], from[1] + by[1]];
        if !matches!(self, Self::Handle(Handle { mode: DragMode::Relative, .. })) {
            pixel = layout.confine(pixel.map(|position| if position.is_nan() { 0.0 } else { position }));
        }
        let to = [0, 1].map(|axis| if by[axis] == 0.0 { self.place()[axis] } else { rounded(layout, pixel)[axis] });
        match self {
            Self::Handle(handle) => (handle.drag)(to),
            Self::Point(row, _, put) => pinned(layout).then(put(*row, to, false)),
        }
    }

    fn jumps(&self) -> Option<&Handle> {
        if let Self::Handle(handle @ Handle { mode: DragMode::Anywhere | DragMode::Along, .. }) = self {
            Some(handle)
        } else {
            None
        }
    }
}

impl Press {
    /// `None` if there is nothing to do here.
    pub fn new(plot: &Plot, layout: &Layout, pixel: Xy, intent: PointerOptions) -> Option<Self> {
        let mut held = DragTarget::at(plot, layout, pixel, intent.by_touch);
        let erases = intent.erase || plot.editor.as_ref().is_some_and(|editor| editor.erases);
        let click = match (&held, &plot.editor) {
            (Some(DragTarget::Point(row, ..)), _) if erases => Some(Editor::remove(layout, *row)),
            (Some(DragTarget::Handle(Handle { remove: Some(remove), .. })), _) if erases => Some(remove.clone()),
            (Some(DragTarget::Point(row, ..)), _) if plot.chooses => Some(Edit::choose_point(Some(*row))),
            (None, _) if plot.chooses => {
                Some(Edit::choose_point(layout.tags_at(&plot.figure, pixel).into_iter().find_map(Tag::row)))
            }
            (Some(DragTarget::Point(_, place, _)), Some(editor)) if intent.by_touch => {
                editor.add(layout, pixel, false).filter(|_| layout.distance(*place, pixel) > STILL_BY_TOUCH)
            }
            (Some(held), _) => held
                .jumps()
                .filter(|_| !intent.erase)
                .map(|handle| (handle.drag)(rounded(layout, layout.confine(pixel)))),
            (None, Some(editor)) => editor.add(layout, pixel, intent.other_class).filter(|_| !erases),
            (None, None) => return None,
        };
        if intent.erase {
            held = None;
        }
        let (by_touch, may_scroll) = (intent.by_touch, intent.by_touch && plot.editor.is_none());
        Some(Self {
            layout: layout.clone(),
            origin: pixel,
            held,
            click,
            pans: plot.editor.is_some(),
            has_moved: false,
            by_touch,
            may_scroll,
            is_scroll: false,
        })
    }

    pub fn without_click(self) -> Self {
        Self { click: None, ..self }
    }

    /// Whether a finger came down on a marker and has gone sideways. Elsewhere on its plot, that is a swipe.
    pub fn drags_marker(&self, layout: &Layout, pixel: Xy) -> bool {
        let is_on = |held: &DragTarget| (layout.pixel(held.place())[0] - self.origin[0]).abs() <= 3.0 * STILL_BY_TOUCH;
        let is_across = (pixel[0] - self.origin[0]).abs() > (pixel[1] - self.origin[1]).abs();
        !self.is_scroll && (self.has_moved || is_across) && self.held.as_ref().is_some_and(is_on)
    }

    /// The row that is held.
    pub fn point(&self) -> Option<usize> {
        if let Some(DragTarget::Point(row, ..)) = self.held { Some(row) } else { None }
    }

    pub fn moved(&mut self, pixel: Xy) -> Option<Edit> {
        let by = [pixel[0] - self.origin[0], pixel[1] - self.origin[1]];
        if !self.has_moved && by[0].hypot(by[1]) >= if self.by_touch { STILL_BY_TOUCH } else { STILL } {
            (self.has_moved, self.is_scroll) = (true, self.may_scroll && !is_sideways(by));
        }
        (self.has_moved && !self.is_scroll && (self.pans || self.held.is_some())).then(|| match &self.held {
            Some(held) => match held.jumps() {
                Some(handle) => (handle.drag)(rounded(&self.layout, self.layout.confine(pixel))),
                None => held.shifted(&self.layout, by),
            },
            None => navigate(&self.layout, self.origin, pixel, [1.0; 2]),
        })
    }

    pub fn released(self) -> Option<Edit> {
        self.click.filter(|_| !self.has_moved)
    }
}
