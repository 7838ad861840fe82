//! Small live pictures of panels, for cards.

use super::plot::watch_size;
use crate::browser::canvas;
use crate::ui::app::use_app;
use fitscope_figure::{Figure, thumbnail};
use fitscope_panel::{Panel, gallery};
use fitscope_results::NoAnswer;
use fitscope_scene::Scene;
use fitscope_state::signals::{LocalSignal, effect};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

const TEXT_SIZE: f64 = 9.0;

#[derive(Clone, Copy)]
pub struct Thumbnail(LocalSignal<Option<Figure>>);

impl Thumbnail {
    /// They are computed one at a time, so that the work stops soon after their cards leave the page.
    pub fn of_each(subjects: Vec<(&'static Panel, Scene)>) -> Vec<Self> {
        let all: Vec<Self> = subjects.iter().map(|_| Self(RwSignal::new_local(None))).collect();
        let (bench, waiting) = (use_app().bench, all.clone());
        spawn_local(async move {
            for ((panel, scene), Self(figure)) in subjects.into_iter().zip(waiting) {
                bench.platform.next_frame().await;
                if figure.is_disposed() {
                    return;
                }
                let attempt = move |runner: &fitscope_results::JobRunner| match gallery::picture(panel, &scene, runner)
                {
                    Err(NoAnswer::Waiting) => None,
                    finished => Some(finished.ok()),
                };
                figure.try_set(bench.eventually(attempt).await);
            }
        });
        all
    }

    pub fn view(self) -> AnyView {
        let (element, theme) = (NodeRef::<leptos::html::Canvas>::new(), use_app().theme);
        let size = watch_size(element);
        effect(move || {
            let (canvas, size, theme) =
                (element.get()?, Some(size.get()).filter(|size| size[0].min(size[1]) > 20.0)?, theme.get());
            let primitives = self.0.with(|figure| figure.as_ref().map(|figure| thumbnail(figure, size, TEXT_SIZE)))?;
            canvas::draw(&canvas, size, window().device_pixel_ratio(), &primitives, &theme, TEXT_SIZE);
            Some(())
        });
        view! { <span class="thumbnail" aria-hidden="true"><canvas node_ref=element></canvas></span> }.into_any()
    }
}

pub fn card(picture: Option<Thumbnail>, title: &'static str, line: &'static str, press: Box<dyn Fn()>) -> AnyView {
    view! { <button class="card" on:click=move |_| press()>{picture.map(Thumbnail::view)}<b>{title}</b><span>{line}</span></button> }.into_any()
}
