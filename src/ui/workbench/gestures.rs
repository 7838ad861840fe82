//! Pointer, wheel and key events on a plot.

use crate::browser::audio;
use crate::ui::app::highlight::Highlight;
use crate::ui::app::{App, use_app};
use fitscope_figure::{Emphasis, Figure, Layout, Xy};
use fitscope_panel::keys::{Cursor, Modifiers};
use fitscope_panel::pointer::{DragTarget, PointerOptions, Press, navigate};
use fitscope_panel::{Plot, spoken};
use fitscope_scene::session::Gesture;
use fitscope_state::signals::put;
use fitscope_state::tabs::VisibleTab;
use fitscope_state::workbench::Workbench;
use fitscope_words::t;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// A click that only leaves such a box does nothing else.
const TYPED_IN: &str = ".control textarea, .control [data-typing], td input";

/// Two fingers, and the view that they came down on.
struct Pinch {
    layout: Layout,
    start: [Xy; 2],
}

#[derive(Default)]
struct Pointers {
    press: Option<(Press, Gesture)>,
    /// The pointers that are down, by id.
    down: Vec<(i32, Xy)>,
    pinch: Option<Pinch>,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    bench: &'static Workbench,
    highlight: Highlight,
    is_dragging: RwSignal<bool>,
    tab: VisibleTab,
    index: usize,
    /// As last drawn.
    pub layout: StoredValue<Option<Layout>>,
    pub cursor: RwSignal<Cursor>,
    pub spoken: RwSignal<String>,
    pub can_grab: RwSignal<bool>,
    /// Where the pointer rests, or where a finger last tapped.
    pub pointed: RwSignal<Option<Xy>>,
    /// How many curves have been played as sound.
    played: StoredValue<usize>,
    pointers: StoredValue<Pointers, LocalStorage>,
}

/// The key, or on a layout in another script, the Latin letter in its place.
pub fn latin_key(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).map_or(key, str::to_lowercase)
}

fn pixel(event: &MouseEvent) -> Xy {
    let bounds = event_target::<Element>(event).get_bounding_client_rect();
    [f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top()]
}

impl Gestures {
    pub fn new(tab: VisibleTab, index: usize) -> Self {
        let App { bench, highlight, is_dragging, .. } = *use_app();
        // A plot can vanish in the middle of a drag, or from under the pointer.
        on_cleanup(move || {
            put(is_dragging, false);
            highlight.set(None);
        });
        Self {
            bench,
            highlight,
            is_dragging,
            tab,
            index,
            layout: StoredValue::default(),
            cursor: RwSignal::default(),
            spoken: RwSignal::default(),
            can_grab: RwSignal::default(),
            pointed: RwSignal::default(),
            played: StoredValue::default(),
            pointers: StoredValue::new_local(Pointers::default()),
        }
    }

    pub fn with_plot<T>(self, look: impl FnOnce(&Plot) -> T) -> Option<T> {
        self.tab.content.get().plots.get(self.index).map(look)
    }

    fn on_plot(self, act: &mut dyn FnMut(&mut Pointers, &Plot, &Layout)) {
        if let Some(layout) = self.layout.try_get_value().flatten() {
            untrack(|| self.with_plot(|plot| self.pointers.update_value(|pointers| act(pointers, plot, &layout))));
        }
    }

    pub fn down(self, event: &PointerEvent) {
        let (at, by_touch) = (pixel(event), event.pointer_type() == "touch");
        let intent =
            PointerOptions { by_touch, other_class: event.shift_key(), erase: event.button() == 2 || event.alt_key() };
        let leaves_a_box = document().active_element().is_some_and(|focused| focused.matches(TYPED_IN) == Ok(true));
        self.on_plot(&mut |pointers, plot, layout| {
            pointers.down.retain(|(id, _)| by_touch && *id != event.pointer_id());
            pointers.down.push((event.pointer_id(), at));
            put(self.pointed, Some(at));
            if let ([(_, first), (_, second)], Some(_)) = (&pointers.down[..], &plot.editor) {
                if let Some((_, gesture)) = pointers.press.take() {
                    self.bench.cancel(gesture);
                }
                pointers.pinch = Some(Pinch { layout: layout.clone(), start: [*first, *second] });
            } else if pointers.down.len() == 1 && event.button() != 1 {
                pointers.press = Press::new(plot, layout, at, intent)
                    .map(|press| (if leaves_a_box { press.without_click() } else { press }, self.bench.new_gesture()));
                let row = pointers.press.as_ref().and_then(|(press, _)| press.point()).filter(|_| !by_touch);
                self.cursor.update(|cursor| cursor.choose_point(plot, row));
            }
            let _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
        });
    }

    /// Whether a finger is moving something, so that the page must not scroll under it.
    pub fn keeps_touch(self) -> bool {
        let mut keeps = false;
        self.on_plot(&mut |pointers, plot, layout| {
            let drags =
                |(press, _): &(Press, Gesture)| pointers.down.iter().any(|(_, at)| press.drags_marker(layout, *at));
            keeps = plot.editor.is_some() || pointers.press.as_ref().is_some_and(drags);
        });
        keeps
    }

    pub fn moved(self, event: &PointerEvent) {
        let at = pixel(event);
        self.on_plot(&mut |pointers, plot, layout| {
            pointers.down.iter_mut().filter(|(id, _)| *id == event.pointer_id()).for_each(|(_, place)| *place = at);
            put(self.pointed, Some(at));
            if let (Some(Pinch { layout, start }), [(_, first), (_, second)]) = (&pointers.pinch, &pointers.down[..]) {
                let middle = |[a, b]: [Xy; 2]| [0.5 * (a[0] + b[0]), 0.5 * (a[1] + b[1])];
                let apart = |[a, b]: [Xy; 2]| (a[0] - b[0]).hypot(a[1] - b[1]).max(10.0);
                let now = [*first, *second];
                self.bench.apply(&navigate(layout, middle(*start), middle(now), [apart(now) / apart(*start); 2]), None);
            } else if let Some((press, gesture)) = &mut pointers.press {
                if let Some(edit) = press.moved(at) {
                    put(self.is_dragging, true);
                    self.bench.apply(&edit, Some(*gesture));
                }
                put(self.highlight.0, Emphasis { input: None, ..self.highlight.0.get() });
            } else {
                let input = (layout.x.is_input && layout.area.contains(at, 0.0)).then(|| layout.place(at)[0]);
                put(self.highlight.0, Emphasis { tags: layout.tags_at(&plot.figure, at), input, marks: Vec::new() });
                put(self.can_grab, plot.editor.is_some() && DragTarget::at(plot, layout, at, false).is_some());
            }
        });
    }

    pub fn up(self, event: &PointerEvent, is_cancelled: bool) {
        self.on_plot(&mut |pointers, plot, _| {
            pointers.down.retain(|(id, _)| *id != event.pointer_id());
            pointers.pinch = None;
            let Some((press, gesture)) = pointers.press.take() else { return };
            if is_cancelled {
                self.bench.cancel(gesture);
            } else if let Some(edit) = press.released() {
                self.cursor.update(|cursor| cursor.choose_point(plot, None));
                self.highlight.set(None);
                self.bench.apply(&edit, Some(gesture));
            }
        });
        put(self.is_dragging, false);
    }

    /// With Shift only x is zoomed, and with Alt only y.
    pub fn wheel(self, event: &WheelEvent) {
        self.on_plot(&mut |_, plot, layout| {
            if plot.editor.is_some() {
                event.prevent_default();
                let pixels = (event.delta_y() + event.delta_x()) * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
                // A trackpad's pinch comes as small steps with Ctrl held.
                let factor = (-pixels * if event.ctrl_key() { 0.01 } else { 0.0015 }).clamp(-0.4, 0.4).exp();
                let zoom_unless = |other_only: bool| if other_only && !plot.figure.equal_aspect { 1.0 } else { factor };
                let at = pixel(event);
                self.bench.apply(
                    &navigate(layout, at, at, [zoom_unless(event.alt_key()), zoom_unless(event.shift_key())]),
                    None,
                );
            }
        });
    }

    /// Each time the next curve.
    fn play_curve(self, figure: &Figure) {
        let curves = figure.curves();
        let Some(curve) = curves.get(self.played.get_value() % curves.len().max(1)) else {
            return put(self.spoken, t!("gestures-plot-no-curve").into());
        };
        self.played.update_value(|count| *count += 1);
        let played = audio::trace(&spoken::pitches(figure, curve));
        put(self.spoken, if played.is_ok() { curve.name.clone() } else { t!("gestures-browser-cannot-play").into() });
    }

    pub fn key(self, event: &KeyboardEvent) {
        let modifiers = Modifiers { shift: event.shift_key(), alt: event.alt_key() };
        self.on_plot(&mut |_, plot, layout| {
            if latin_key(event).eq_ignore_ascii_case("t") && !event.ctrl_key() && !event.meta_key() {
                return self.play_curve(&plot.figure);
            }
            let mut cursor = self.cursor.get();
            if let Some(edit) = cursor
                .press(&latin_key(event), modifiers, plot, layout)
                .filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                self.cursor.set(cursor);
                put(self.pointed, None);
                if let Some(edit) = edit {
                    self.bench.apply(&edit, None);
                }
            }
        });
    }
}
