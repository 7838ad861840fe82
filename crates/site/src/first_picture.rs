//! The opening screen's plots as SVG, laid out by the app's own style sheets.

use crate::files::SiteResult;
use fitscope_figure::{Colour, Emphasis, Figure, Layout, Theme, Xy, compose, svg};
use fitscope_panel::PanelContent;
use fitscope_panel::html::escaped;
use fitscope_panel::scheduler::Scheduler;
use fitscope_results::{Results, RunningJob};
use fitscope_scene::{Scene, starters};
use std::rc::Rc;

/// The plots' sizes on a laptop and on a phone. On other screens they are scaled.
const FIT: [Xy; 2] = [[635.0, 550.0], [366.0, 272.0]];
const SIDE: [Xy; 2] = [[426.0, 180.0], [343.0, 186.0]];

/// Each colour is drawn as its number, and a rule gives that number the visitor's light or dark colour.
fn theme() -> (Theme, String) {
    let colours: Vec<String> = Colour::properties().collect();
    let numbered = |index: usize| format!("#{:06X}", index + 1);
    let theme = Theme::read(&|name| colours.iter().position(|own| own == name).map(numbered).unwrap_or_default());
    let rule = |(index, name): (usize, &String)| {
        ["fill", "stroke"].map(|paint| format!("[{paint}=\"{}\"]{{{paint}:var({name})}}", numbered(index))).concat()
    };
    (theme, colours.iter().enumerate().map(rule).collect())
}

fn settled(scene: &Scene) -> Scheduler {
    let (mut scheduler, results) = (Scheduler::default(), Results::default());
    scheduler.show(scene, FIT[0][0] / FIT[0][1]);
    loop {
        scheduler.refresh(&results, 0.0);
        let Some(job) = scheduler.jobs().flatten().next() else { return scheduler };
        results.store(job.key, RunningJob::new(&job.request, job.data.clone(), Rc::default()).finish());
    }
}

fn plot(figure: &Figure, size: Xy, theme: &Theme) -> String {
    let layout = Layout::new(figure, size, theme.text_size_in(size));
    svg(&compose(figure, &[], &layout, &Emphasis::default()), size, theme, theme.text_size_in(size))
}

fn figures(content: &PanelContent, [wide, narrow]: [Xy; 2], theme: &Theme) -> SiteResult<String> {
    let figure = &content.plots.first().ok_or("A panel of the opening screen has no plot.")?.figure;
    Ok(format!(
        r#"<div class="figures"><div class="surface"><div class="wide">{}</div><div class="narrow">{}</div></div></div>"#,
        plot(figure, wide, theme),
        plot(figure, narrow, theme)
    ))
}

pub fn markup() -> SiteResult<String> {
    let (scene, (theme, rules)) = (starters::regression(), theme());
    let scheduler = settled(&scene);
    let bar = |title: &str| format!(r#"<div class="bar"><h2>{}</h2></div>"#, escaped(title));
    let sentence = |content: &PanelContent| format!(r#"<p class="sentence">{}</p>"#, escaped(&content.caption()));
    let mut others = String::new();
    for slot in &scheduler.slots[1..] {
        let parts = [bar((slot.panel.title)(&scene)), figures(&slot.content, SIDE, &theme)?, sentence(&slot.content)];
        others += &format!(r#"<section class="panel">{}</section>"#, parts.concat());
    }
    let fit = [bar("Fit"), figures(&scheduler.fit, FIT, &theme)?].concat();
    let words = sentence(&scheduler.fit);
    Ok(format!(
        r#"<div id="first-picture" inert aria-hidden="true"><style>{rules}</style><header><h1>Fitscope</h1></header>
<main data-layout="beside"><div class="sidebar"></div>
<section class="panel fit"><div class="pinned">{fit}</div><div class="under">{words}</div></section>
<div class="others">{others}</div></main></div>"#
    ))
}
