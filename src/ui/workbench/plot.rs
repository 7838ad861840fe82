//! A canvas that shows one plot of a tab.

use super::easing::Easing;
use super::gestures::Gestures;
use super::tooltip;
use crate::browser::canvas;
use crate::ui::app::{App, use_app};
use fitscope_choice::Choice;
use fitscope_figure::{Emphasis, Figure, Geometry, Layout, Tag, Xy, compose};
use fitscope_panel::tooltip::Tooltip;
use fitscope_panel::{DragMode, Plot, spoken};
use fitscope_scene::Scene;
use fitscope_state::signals::{effect, put};
use fitscope_state::tabs::VisibleTab;
use fitscope_words::t;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

pub(super) fn watch_size(canvas: NodeRef<leptos::html::Canvas>) -> RwSignal<Xy> {
    let size = RwSignal::new([0.0; 2]);
    let observer = StoredValue::new_local(None::<(ResizeObserver, Closure<dyn Fn()>)>);
    effect(move || {
        let element = canvas.get()?;
        let observed = element.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            put(size, [observed.client_width(), observed.client_height()].map(f64::from))
        });
        let watcher = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        watcher.observe(&element);
        observer.set_value(Some((watcher, measure)));
        Some(())
    });
    on_cleanup(move || {
        if let Some((watcher, _)) = &*observer.read_value() {
            watcher.disconnect();
        }
    });
    size
}

/// The part of the emphasis that would change this plot's picture.
fn relevant(emphasis: &Emphasis, plot: &Plot) -> Emphasis {
    let mut relevant = Emphasis { input: emphasis.input.filter(|_| plot.figure.x.is_input), ..emphasis.clone() };
    relevant.marks.retain(|&id| plot.figure.marks.iter().any(|mark| mark.id == id));
    relevant.tags.retain(|&tag| {
        plot.figure.marks.iter().any(|mark| match &mark.geometry {
            Geometry::Dots(dots, _) => dots.iter().any(|dot| dot.tag == Some(tag)),
            Geometry::Heat(heat) => !heat.rows.is_empty(),
            Geometry::Line(_)
            | Geometry::Area(_)
            | Geometry::Upright(_)
            | Geometry::Level(_)
            | Geometry::Squares(_)
            | Geometry::Text(..)
            | Geometry::Callout(_) => mark.tag == Some(tag),
        })
    });
    relevant
}

fitscope_choice::choices! {
    /// How a plot takes a pointer. The key is for the style sheet, and the label tells a screen reader the keys.
    Interaction {
        Edit: "edit", t!("plot-arrows-move-cursor");
        Along: "along", t!("plot-arrows-move-marker");
        Anywhere: "anywhere", t!("plot-arrows-move-marker");
        Still: "still", t!("plot-arrows-move-cursor-n");
    }
}

fn interaction_of(plot: &Plot) -> Interaction {
    match (&plot.editor, plot.handles.first().map(|handle| handle.mode)) {
        (Some(_), _) => Interaction::Edit,
        (None, Some(DragMode::Along)) => Interaction::Along,
        (None, Some(_)) => Interaction::Anywhere,
        (None, None) => Interaction::Still,
    }
}

#[component]
pub fn PlotCanvas(tab: VisibleTab, index: usize) -> impl IntoView {
    let App { bench, highlight, theme, is_dragging, .. } = *use_app();
    let element = NodeRef::<leptos::html::Canvas>::new();
    let (size, gestures) = (watch_size(element), Gestures::new(tab, index));
    let emphasis = Memo::new(move |_| {
        let mut emphasis = highlight.0.get();
        emphasis.tags.extend(bench.scene(Scene::chosen_point).map(Tag::Row));
        gestures.with_plot(|plot| relevant(&emphasis, plot)).unwrap_or_default()
    });
    let interaction = Memo::new(move |_| gestures.with_plot(interaction_of).unwrap_or(Interaction::Still));
    let readout = Memo::new(move |_| gestures.with_plot(|plot| plot.readout.clone()));
    let invites = Memo::new(move |_| {
        gestures.with_plot(|plot| plot.editor.as_ref().is_some_and(|editor| editor.invites)) == Some(true)
    });

    let (easing, frame, drawn) = (StoredValue::new_local(Easing::default()), Trigger::new(), Trigger::new());
    effect(move || {
        frame.track();
        let (canvas, size, theme) = (element.get()?, size.get(), theme.get());
        let (is_dragging, emphasis) = (is_dragging.get(), emphasis.get());
        let eased = easing.write_value().step(&tab.content.get(), index);
        if eased.is_some() {
            request_animation_frame(move || frame.notify());
        }
        gestures.with_plot(|plot| {
            let text_size = theme.text_size_in(size);
            let fresh = Layout::new(&plot.figure, size, text_size);
            let holds =
                |old: &Layout| is_dragging && old.size == size && old.x.is_like(&fresh.x) && old.y.is_like(&fresh.y);
            let layout = gestures.layout.get_value().filter(|old| plot.editor.is_none() && holds(old)).unwrap_or(fresh);
            let (cursor, mut primitives) = (gestures.cursor.get(), Vec::new());
            if size[0] > 20.0 && size[1] > 20.0 {
                primitives = match &eased {
                    Some(figure) => compose(
                        figure,
                        &[],
                        &Layout { area: layout.area, ..Layout::new(figure, size, text_size) },
                        &emphasis,
                    ),
                    None => compose(&plot.figure, &cursor.marks(plot, &layout), &layout, &emphasis),
                };
                if plot.editor.is_some() {
                    bench.set_aspect(layout.area.width() / layout.area.height());
                }
            }
            canvas::draw(&canvas, size, window().device_pixel_ratio(), &primitives, &theme, text_size);
            gestures.layout.set_value(Some(layout));
            drawn.notify();
        })
    });

    let tooltip = Memo::new(move |_| {
        drawn.track();
        let (layout, fit) = (gestures.layout.get_value()?, *bench.visible.tabs.get().first()?);
        gestures.with_plot(|plot| {
            let at =
                gestures.pointed.get().or(gestures.cursor.get().pixel(plot, &layout)).filter(|_| !is_dragging.get())?;
            let summary = fit.content.get().summary.clone().filter(|_| !fit.is_working.get());
            bench.scene(|scene| Tooltip::new(plot, &layout, at, scene, summary.as_deref()))
        })?
    });
    effect(move || {
        drawn.track();
        let (layout, cursor) = (gestures.layout.get_value()?, gestures.cursor.get());
        let place = gestures.with_plot(|plot| cursor.spoken(plot, &layout))?;
        let values = tooltip.get().filter(|_| gestures.pointed.get().is_none()).map(|tooltip| tooltip.spoken());
        put(
            gestures.spoken,
            [place].into_iter().filter(|place| !place.is_empty()).chain(values).collect::<Vec<_>>().join(". "),
        );
        Some(())
    });

    let in_words = move |say: fn(&Figure) -> String| {
        Memo::new(move |_| tab.words.with(|content| content.plots.get(index).map(|plot| say(&plot.figure))))
    };
    let (described, shapes) = (in_words(Figure::description), in_words(spoken::shapes));
    let caption = in_words(|figure| figure.caption.clone());
    let description = move || {
        let described = described.get().filter(|words| !words.is_empty());
        t!("plot-plot-t-plays", title = described.unwrap_or(tab.title.into()), interaction = interaction.get().label())
    };
    let shapes_id = format!("shapes-{}-{index}", tab.panel);
    view! {
        <figure>
            <figcaption>{caption}</figcaption>
            <div class="surface">
                <canvas node_ref=element data-interaction=move || interaction.get().key() aria-label=description
                    aria-describedby=format!("{} {shapes_id}", tab.sentence_id()) role="application" tabindex="0"
                    class:grabs=move || gestures.can_grab.get()
                    on:pointerdown=move |event| gestures.down(&event)
                    on:pointermove=move |event| gestures.moved(&event)
                    on:pointerup=move |event| gestures.up(&event, false)
                    on:pointercancel=move |event| gestures.up(&event, true)
                    on:pointerleave=move |event| {
                        highlight.set(None);
                        // A finger leaves as it lifts, which is when the value can be read.
                        if event.pointer_type() != "touch" { put(gestures.pointed, None) }
                    }
                    // Otherwise a flick goes on as a fling, and the tap that stops it is swallowed.
                    on:touchmove=move |event| if gestures.keeps_touch() { event.prevent_default() }
                    // A browser that is short of memory can empty a canvas.
                    on:contextrestored=move |_: web_sys::Event| size.notify()
                    on:wheel=move |event| gestures.wheel(&event)
                    on:keydown=move |event| gestures.key(&event)
                    on:blur=move |_| {
                        put(gestures.cursor, Default::default());
                        put(gestures.pointed, None);
                    }
                    on:contextmenu=move |event| if interaction.get() == Interaction::Edit { event.prevent_default() }
                ></canvas>
                {move || Some(tooltip::view(tooltip.get()?, &gestures.layout.get_value()?))}
                <span class="spoken" id=shapes_id>{shapes}</span>
                <span class="readout" role="status">{move || readout.get()}</span>
                <span
                    class="invitation"
                    aria-hidden="true"
                    data-click=t!("plot-click-to-add")
                    data-tap=t!("plot-tap-to-add")
                    hidden=move || !invites.get()
                ></span>
                <span class="spoken" aria-live="polite">{move || gestures.spoken.get()}</span>
            </div>
        </figure>
    }
}
