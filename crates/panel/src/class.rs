//! A class's fits together: the sampling distribution that they make.

use crate::prelude::*;
use fitscope_data::generator::Shape;
use fitscope_words::{label, t};

const PLACES: usize = 121;
const MAX_BARS: f64 = 24.0;

/// Where every fit is evaluated: over the range that the inputs are drawn from.
pub fn grid(scene: &Scene) -> Vec<f64> {
    let (low, high) = match scene.generator.map(|generator| generator.shape) {
        Some(Shape::Curve { range, .. }) => range,
        _ => scene.data.x().extent(0),
    };
    linear_grid(low, high, PLACES)
}

pub struct ClassSpread {
    pub mean: Vec<f64>,
    /// NaN where the truth is not known.
    pub squared_bias: f64,
    pub variance: f64,
}

/// Both are averaged over the places, each over the curves that have a value there.
pub fn spread(curves: &[Vec<f64>], truth: &[f64]) -> ClassSpread {
    let columns: Vec<Vec<f64>> = (0..truth.len()).map(|place| finite(&each(curves, |curve| curve[place]))).collect();
    let means = each(&columns, |values| mean(values));
    let variances: Vec<f64> =
        columns.iter().zip(&means).map(|(values, mean)| mean_square(&each(values, |value| value - mean))).collect();
    ClassSpread {
        squared_bias: mean_square(&finite(&difference(&means, truth))),
        variance: mean(&finite(&variances)),
        mean: means,
    }
}

/// How many chose each value, or each stretch of a logarithmic scale.
fn histogram(parameter: Parameter, values: &[f64]) -> Option<Figure> {
    let is_whole = parameter.is_whole();
    let places = finite(&each(values, |&value| if is_whole { value } else { value.log10() }));
    let (low, high) = extent(&places)?;
    let width = [0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 100.0]
        .into_iter()
        .filter(|&width| width >= 1.0 || !is_whole)
        .find(|width| (high - low) / width <= MAX_BARS)?;
    let bar_of = |place: f64| (place / width).round();
    let (first, count) = (bar_of(low), (bar_of(high) - bar_of(low)) as usize + 1);
    let value = |bar: f64| if is_whole { (first + bar) * width } else { 10f64.powf((first + bar) * width) };
    let mut counts = vec![0.0; count];
    places.iter().for_each(|&place| counts[(bar_of(place) - first) as usize] += 1.0);
    let outline = |(bar, &height): (usize, &f64)| {
        let [left, right] = [-0.45, 0.45].map(|side| value(bar as f64 + side));
        [[left, 0.0], [left, height], [right, height], [right, 0.0], BREAK]
    };
    let tops: Vec<Xy> = counts.iter().enumerate().map(|(bar, &height)| [value(bar as f64), height]).collect();
    let marks = vec![
        Mark::area(counts.iter().enumerate().flat_map(outline).collect(), Colour::Penalty).faint(0.75),
        Mark::dots(&tops, 0.0, Colour::Penalty),
    ];
    let (title, range) = (parameter.in_words(), (value(-1.0), value(count as f64)));
    let x = if is_whole { Axis::whole(title, range) } else { Axis::log(title, range) };
    Some(Figure::new(x, Axis::whole(t!("class-students"), (0.0, largest(&counts))).padded(0.0, 0.08), marks))
}

/// Of the parameter in which the students differ most.
fn choices(students: &[Scene]) -> Option<(Figure, String)> {
    let chosen =
        |parameter: Parameter| -> Vec<f64> { students.iter().filter_map(|own| own.model.get(parameter)).collect() };
    let varies = |parameter: &Parameter| extent(&chosen(*parameter)).is_some_and(|(low, high)| low < high);
    let parameters = students.first()?.model.parameters();
    let parameter = parameters.iter().copied().find(varies).or(parameters.first().copied())?;
    let values = chosen(parameter);
    let missing = students.len() - values.iter().filter(|&&value| parameter.is_whole() || value > 0.0).count();
    let note = match missing {
        0 => String::new(),
        _ => t!("class-histogram-leaves-out", count = grouped(missing), parameter = parameter.in_words()),
    };
    Some((histogram(parameter, &values)?, note))
}

/// `curves` are the students' fits on the [`grid`]. `theory` has the fits of the same models to many other samples.
pub fn content(students: &[Scene], curves: &[Vec<f64>], theory: &[Vec<f64>]) -> PanelContent {
    let Some(scene) = students.first() else { return PanelContent::default() };
    let xs = grid(scene);
    let truth = each(&xs, |&x| scene.truth.as_ref().map_or(f64::NAN, |truth| truth.f.evaluate(&[x])));
    let class = spread(curves, &truth);
    let all = curves.iter().flat_map(|curve| pairs(&xs, curve).into_iter().chain([BREAK])).collect();
    let opacity = (2.0 / (curves.len() as f64).sqrt()).clamp(0.08, 0.45);
    let marks = vec![
        Mark::path(all, Colour::Variance).width(1.0).faint(opacity).named(label!("class-each-students-fit")),
        known_truth(Mark::line(&xs, &truth, Colour::Truth).width(2.5).dashed()),
        Mark::line(&xs, &class.mean, Colour::Bias).width(3.0).named(label!("class-classs-mean")),
    ];
    let targets: Vec<f64> = students.iter().flat_map(|own| own.data.y().iter().copied()).collect();
    let height = crate::data_plot::axis(scene, 1, extent(&targets).unwrap_or((0.0, 1.0))).padded(0.08, 0.08);
    let fits = Figure::new(crate::data_plot::axis(scene, 0, (xs[0], xs[PLACES - 1])), height, marks);

    let mut table = TextTable::new("", &["", t!("class-bias"), t!("class-variance")]);
    let mut row = |name: &str, spread: &ClassSpread| {
        table.push(None, vec![name.into(), short(spread.squared_bias), short(spread.variance)])
    };
    row(&t!("class-class", count = grouped(curves.len())), &class);
    let mut content = PanelContent::of(fits);
    if !theory.is_empty() {
        row(t!("class-theory"), &spread(theory, &truth));
        content.sentence = t!("class-theory-same-settings", count = grouped(theory.len()));
    }
    content.tables.push(table);
    let Some((histogram, note)) = choices(students) else { return content };
    content.plots.push(histogram.into());
    content.saying(&note)
}
