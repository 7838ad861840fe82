//! Residuals against fitted values, against leverage, and against the normal distribution.

use crate::data_plot::point_radius;
use crate::prelude::*;
use fitscope_analysis::inference::WeighRows;
use fitscope_numeric::tails::{normal_quantile, two_tails};
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "residuals",
    title: |_| t!("residuals-residuals"),
    shows: label!("residuals-what-fit-misses"),
    to_try: label!("residuals-fit-straight-line"),
    topic: Topic::Data,
    applies: |scene| !scene.classifies(),
    tabs: |scene| {
        let more = [
            Tab::new("leverage", t!("residuals-leverage"), later!(leverage)),
            Tab::new("normal", "Q–Q", later!(normal)),
        ];
        [Tab::new("scatter", t!("residuals-fitted"), later!(build))]
            .into_iter()
            .chain(more.into_iter().filter(|_| scene.model.has_tests()))
            .collect()
    },
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, summary) = (context.scene, context.ask(Summarise)?);
    let rounding = target_rounding(scene);
    let residuals =
        each(&summary.regression()?.residuals, |&residual| if residual.abs() <= rounding { 0.0 } else { residual });
    let (fitted, reach) = (difference(scene.data.y(), &residuals), largest(&residuals));
    let marks = vec![
        Mark::level(0.0, Colour::Muted),
        Mark::tagged_dots(&pairs(&fitted, &residuals), point_radius(fitted.len()), Tag::Row, Colour::Fit).faint(0.8),
    ];
    let x =
        Axis::linear(&t!("residuals-fitted-axis", target = scene.data.target()), extent(&fitted).unwrap_or((0.0, 1.0)))
            .padded(0.05, 0.05);
    let y = Axis::linear(t!("residuals-residual"), if reach > 0.0 { (-reach, reach) } else { (-1.0, 1.0) })
        .padded(0.06, 0.06);
    let worst = position_of_max(&each(&residuals, |residual| residual.abs())).filter(|_| reach > 0.0);
    let claim = Claim::Shape(AboutShape::LargestResidual(
        worst.map(|row| (row, residuals[row])),
        worst.map(|row| scene.point_title(row)).unwrap_or_default(),
    ));
    Ok(choosing(scene, Figure::new(x, y, marks))
        .claiming([claim])
        .instructed(if reach > 0.0 { t!("residuals-look-bend-or") } else { "" })
        .explained(t!("residuals-residual-observed-value")))
}

fn choosing(scene: &Scene, figure: Figure) -> PanelContent {
    PanelContent::of(Plot::from(figure).naming(scene, true))
        .with_controls(scene.chosen_point_control().into_iter().collect())
}

fn studentised_axis(values: &[f64]) -> Result<Axis, NoAnswer> {
    let (low, high) = extent(values).ok_or_else(|| nothing(fault!("residuals-other-points-leave")))?;
    Ok(Axis::linear(t!("residuals-studentised-residual"), (low.min(-2.5), high.max(2.5))).padded(0.06, 0.06))
}

fn leverage(context: &Context) -> BuildResult {
    let (scene, rows) = (context.scene, context.ask(WeighRows)?);
    let (count, df) = (rows.coefficients as f64, (scene.data.len() - rows.coefficients) as f64);
    let x = Axis::linear(t!("residuals-leverage-axis"), (0.0, largest(&rows.leverage))).padded(0.0, 0.06);
    // The residual at which a point of this leverage has a Cook's distance of 0.5.
    let at_half = |leverage: &f64| {
        let squared = 0.5 * count * (1.0 - leverage) / leverage;
        (squared * (df - 1.0) / (df - squared)).sqrt()
    };
    let xs = linear_grid(0.0, x.range().1.min(1.0), 121);
    let contour =
        [1.0, -1.0].map(|side| [pairs(&xs, &each(&xs, |x| side * at_half(x))), vec![BREAK]].concat()).concat();
    let (radius, most) = (point_radius(rows.leverage.len()), largest(&finite(&rows.cooks_distance)).max(0.02));
    let dot = |(row, at): (usize, Xy)| Dot {
        at,
        radius: radius + 6.0 * (rows.cooks_distance[row] / most).max(0.0).sqrt(),
        tag: Some(Tag::Row(row)),
    };
    let y = studentised_axis(&rows.studentised)?;
    let is_in_view = contour.iter().any(|&[_, height]| (0.0..1.0).contains(&y.share(height)));
    let mut marks = vec![Mark::level(0.0, Colour::Muted)];
    marks.extend(
        is_in_view
            .then(|| Mark::path(contour, Colour::Bias).width(1.0).dashed().named(label!("residuals-cooks-distance"))),
    );
    marks.push(
        Mark::sized(pairs(&rows.leverage, &rows.studentised).into_iter().enumerate().map(dot).collect(), Colour::Fit)
            .faint(0.6),
    );
    let highest = |values: &[f64]| position_of_max(values).map(|row| (short(values[row]), scene.point_title(row)));
    let leverage = highest(&rows.leverage).map(|(value, point)| t!("residuals-highest-leverage", value, point));
    let distance = highest(&rows.cooks_distance).map(|(value, point)| t!("residuals-highest-distance", value, point));
    Ok(choosing(scene, Figure::new(x, y, marks))
        .saying(&leverage.unwrap_or_default())
        .saying(&distance.unwrap_or_default())
        .explained(t!("residuals-leverage-weight-points")))
}

fn normal(context: &Context) -> BuildResult {
    let (scene, values) = (context.scene, &context.ask(WeighRows)?.studentised);
    let rows: Vec<usize> = order(values).into_iter().filter(|&row| values[row].is_finite()).collect();
    let expected = |rank: usize| normal_quantile((rank as f64 + 0.5) / rows.len() as f64);
    let (y, radius) = (studentised_axis(values)?, point_radius(rows.len()));
    let dots = rows.iter().enumerate().map(|(rank, &row)| Dot {
        at: [expected(rank), values[row]],
        radius,
        tag: Some(Tag::Row(row)),
    });
    let ends = [expected(0) - 0.2, 0.2 - expected(0)];
    let marks = vec![
        Mark::line(&ends, &ends, Colour::Muted).width(1.0).dashed().named(label!("residuals-normal-noise")),
        Mark::sized(dots.collect(), Colour::Fit).faint(0.8),
    ];
    let beyond = rows.iter().filter(|&&row| values[row].abs() > 2.0).count() as f64 / rows.len() as f64;
    let df = (scene.data.len() - context.ask(WeighRows)?.coefficients - 1) as f64;
    let sentence =
        t!("residuals-residuals-beyond-where", beyond = percent(beyond), expected = percent(two_tails(2.0, Some(df))));
    Ok(choosing(scene, Figure::new(Axis::linear(t!("residuals-normal-quantile"), ends.into()), y, marks))
        .saying(&sentence)
        .explained(t!("residuals-residuals-order-against")))
}
