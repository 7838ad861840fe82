//! The values under the pointer, beside it.

use fitscope_figure::Layout;
use fitscope_panel::tooltip::{Tooltip, TooltipLine};
use leptos::prelude::*;

/// On a plot less high than this, a box would hide too much, so the values stand in a line under it.
const SHORT_PLOT: f64 = 240.0;

/// It opens towards the middle of the plot, where there is most room.
pub fn view(Tooltip { at: [x, y], title, lines, has_guide }: Tooltip, layout: &Layout) -> AnyView {
    let ([width, height], area) = (layout.size, layout.area);
    let across = if 2.0 * x < width { format!("left:{}px", x + 12.0) } else { format!("right:{}px", width - x + 12.0) };
    let place =
        format!("{across};top:{y}px;translate:0 {}%;max-width:{}px", -100.0 * y / height, x.max(width - x) - 12.0);
    let is_strip = height < SHORT_PLOT;
    let guide = format!("left:{x}px;top:{}px;height:{}px", area.top, area.height());
    let line = |TooltipLine { name, value, colour }| {
        let ink = colour.map(|colour| format!("border-color:var({})", colour.property()));
        view! { <span style=ink>{name}</span><span>{value}</span> }
    };
    view! {
        {(has_guide && !layout.x.is_input).then(|| view! { <div class="guide" style=guide></div> })}
        <div class="tooltip" class:strip=is_strip aria-hidden="true" style=(!is_strip).then_some(place)><b>{title}</b>{lines.into_iter().map(line).collect_view()}</div>
    }
    .into_any()
}
