use crate::support::*;
use fitscope_figure::*;

fn strokes(marks: Vec<Mark>) -> (Layout, Vec<Vec<Xy>>) {
    let figure = Figure::new(Axis::linear("x", (0.0, 10.0)), Axis::linear("y", (0.0, 1.0)), marks);
    let layout = Layout::new(&figure, [400.0, 300.0], 11.0);
    let of_fit = |primitive| match primitive {
        Primitive::Stroke(path, Style { colour: Colour::Fit, .. }) => {
            Some(path.into_iter().map(|pixel| layout.place(pixel)).collect())
        }
        Primitive::Stroke(..)
        | Primitive::Fill(..)
        | Primitive::Disc(..)
        | Primitive::Text { .. }
        | Primitive::Title(..)
        | Primitive::Raster(_) => None,
    };
    let paths = compose(&figure, &[], &layout, &Emphasis::default()).into_iter().filter_map(of_fit).collect();
    (layout, paths)
}

fn labels(axis: Axis) -> Vec<String> {
    let figure = Figure::new(axis, Axis::hidden((0.0, 1.0)), Vec::new());
    let text = |primitive| {
        if let Primitive::Text { text, .. } = primitive { Some(text).filter(|text| !text.is_empty()) } else { None }
    };
    compose(&figure, &[], &Layout::new(&figure, [400.0, 300.0], 11.0), &Emphasis::default())
        .into_iter()
        .filter_map(text)
        .collect()
}

#[test]
fn a_curve_that_leaves_the_frame_is_cut_not_flattened() {
    let (_, paths) = strokes(vec![Mark::line(&[0.0, 2.0, 4.0, 6.0, 8.0], &[0.0, 2.0, 1e300, 2.0, 0.0], Colour::Fit)]);
    assert_eq!(paths.len(), 2);
    assert_close(&paths.concat().concat(), &[0.0, 0.0, 1.0, 1.0, 7.0, 1.0, 8.0, 0.0], 1e-12);
}

#[test]
fn a_missing_value_breaks_a_line() {
    let (_, paths) =
        strokes(vec![Mark::line(&[1.0, 2.0, 3.0, 4.0, 5.0], &[0.5, 0.5, f64::NAN, 0.5, 0.5], Colour::Fit)]);
    assert_eq!(paths.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn ticks_are_round_and_tell_close_values_apart() {
    assert_eq!(labels(Axis::linear("", (-1.0, 1.0))), ["−1.0", "−0.5", "0", "0.5", "1.0"]);
    assert_eq!(labels(Axis::log("", (1e-40, 1e-34))), ["10⁻⁴⁰", "10⁻³⁹", "10⁻³⁸", "10⁻³⁷", "10⁻³⁶", "10⁻³⁵", "10⁻³⁴"]);
    let mut close = labels(Axis::linear("", (1e9, 1e9 + 0.01)));
    let count = close.len();
    close.dedup();
    assert!(count >= 2 && close.len() == count);
}

#[test]
fn an_axis_has_room_whatever_its_range() {
    let ends = [f64::NAN, f64::NEG_INFINITY, -1e308, -1.0, 0.0, 5e-324, 1.0, 1e308, f64::INFINITY];
    for range in ends.into_iter().flat_map(|low| ends.map(|high| (low, high))) {
        for axis in
            [Axis::linear("", range), Axis::log("", range), Axis::signed_log("", range, 1e-3), Axis::percent("", range)]
        {
            let (low, high) = axis.clone().padded(0.1, 0.1).range();
            assert!(low < high && (low + high).is_finite(), "{axis:?}");
            assert!(labels(axis).iter().all(|label| !label.contains("NaN") && !label.contains("inf")), "{range:?}");
        }
    }
}

#[test]
fn a_contour_lies_on_its_level_and_not_along_the_border() {
    let xs = linear_grid(-1.0, 1.0, 41);
    let values =
        Points::grid(&xs, &xs).map(&|at| if at[0] > 0.52 { f64::NAN } else { (at[0] - 0.1).hypot(at[1] + 0.5) });
    let on: Vec<Xy> = Grid::new(&xs, &xs, values).contour(0.8).into_iter().filter(is_finite).collect();
    assert!(on.len() > 40 && on.iter().all(|[x, y]| ((x - 0.1).hypot(y + 0.5) - 0.8).abs() < 2e-3));
}

#[test]
fn a_markers_label_slides_below_the_curves_that_would_cross_it() {
    let label_height = |levels: &[f64]| {
        let mut marks: Vec<Mark> = levels.iter().map(|&y| Mark::line(&[0.0, 10.0], &[y, y], Colour::Fit)).collect();
        marks.push(Mark::upright(2.0, Colour::Penalty).labelled("λ = 2"));
        let figure = Figure::new(Axis::linear("x", (0.0, 10.0)), Axis::linear("y", (0.0, 1.0)), marks);
        let layout = Layout::new(&figure, [400.0, 300.0], 11.0);
        compose(&figure, &[], &layout, &Emphasis::default()).into_iter().find_map(|primitive| match primitive {
            Primitive::Text { at, colour: Colour::Penalty, .. } => Some(layout.place(at)[1]),
            Primitive::Stroke(..)
            | Primitive::Fill(..)
            | Primitive::Disc(..)
            | Primitive::Text { .. }
            | Primitive::Title(..)
            | Primitive::Raster(_) => None,
        })
    };
    let top = label_height(&[0.5]).unwrap();
    assert!(top > 0.95);
    assert!((0.85..0.93).contains(&label_height(&[0.98, 0.95]).unwrap()));
    assert_eq!(label_height(&linear_grid(0.0, 1.0, 60)), Some(top), "with no gap it stays, over the curves");
}

#[test]
fn a_thinned_line_keeps_its_turns_and_stays_within_a_fifth_of_a_pixel() {
    let there_and_back = [[0.0, 0.0], [1.0, 0.0], [5.0, 0.0], [9.0, 0.0], [4.0, 0.0], [2.0, 0.0]];
    assert_eq!(thinned(&there_and_back), [[0.0, 0.0], [9.0, 0.0], [2.0, 0.0]]);
    for short in [&[][..], &[[1.0, 2.0]], &[[1.0, 2.0], [1.0, 2.0], [3.0, 4.0]]] {
        assert_eq!(thinned(short), short);
    }

    let spike = |x: f64| if x == 300.0 { 3.0 } else { 0.0 };
    let curve: Vec<Xy> = (0..=600).map(f64::from).map(|x| [x, 100.0 * (x / 95.0).sin() + spike(x)]).collect();
    let kept = thinned(&curve);
    assert!(kept.len() < 150 && kept[0] == curve[0] && kept.last() == curve.last());
    for &[x, y] in &curve {
        let ends = kept.windows(2).find(|ends| x <= ends[1][0]).unwrap();
        let [across, up] = [0, 1].map(|axis| ends[1][axis] - ends[0][axis]);
        assert!(((x - ends[0][0]) * up - (y - ends[0][1]) * across).abs() <= 0.2 * across.hypot(up), "at {x}");
    }
}

#[test]
fn names_that_start_alike_stay_apart_when_cut() {
    let names = ["temperature_min", "temperature_max", "rain"].map(String::from);
    let cut = fitscope_figure::shortened(&names, 6.0);
    assert!(cut[0].ends_with("…min") && cut[1].ends_with("…max") && cut[2] == "rain", "{cut:?}");
    assert_eq!(fitscope_figure::shortened(&names, 20.0), names);
}

fn texts(figure: &fitscope_figure::Figure, size: [f64; 2]) -> Vec<String> {
    let drawn = compose(figure, &[], &Layout::new(figure, size, 11.0), &Emphasis::default());
    drawn
        .into_iter()
        .filter_map(|shape| if let Primitive::Text { text, .. } = shape { Some(text) } else { None })
        .collect()
}

#[test]
fn every_column_of_the_correlations_is_labelled() {
    let content = crate::shown::content(&crate::shown::built_in("longley"), "correlation", "map");
    let texts = texts(&content.plots[0].figure, [380.0, 180.0]);
    assert!((1..=7).all(|column| texts.contains(&column.to_string())), "{texts:?}");
    assert!(texts.contains(&"7. employed (1000s)".into()), "{texts:?}");
}

#[test]
fn a_cell_of_the_gram_matrix_gives_its_value() {
    let model = json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": 1 }, "lambda": 1 });
    let content = crate::shown::content(&scene(&vec![vec![0.0, 1.0], vec![1.0, 0.0]], model), "gram", "matrix");
    let figure = &content.plots[0].figure;
    let layout = Layout::new(figure, [300.0, 300.0], 11.0);
    let (area, mut values) = (layout.area, Vec::new());
    for x in [0.3, 0.7] {
        values.extend(layout.cell_at(figure, [area.left + x * area.width(), area.top + 0.3 * area.height()]));
    }
    assert!(values[0].ends_with(": 1") && values[1].ends_with(": 0.607"), "{values:?}");
}

#[test]
fn the_band_against_c_is_inside_its_axes() {
    let content =
        crate::shown::content(&scene(&classes(3, 12), json!({ "kind": "svm", "c": 1 })), "against-c", "errors");
    let figure = &content.plots[0].figure;
    let fitscope_figure::Geometry::Area(band) = &figure.marks[0].geometry else { panic!("no band") };
    assert!(band.iter().filter(|place| is_finite(place)).all(|[_, y]| *y <= figure.y.range().1));
}

#[test]
fn a_description_names_only_the_axes_that_have_titles() {
    let described = |caption: &str, x: &str, y: &str| {
        let [x, y] = [x, y].map(|title| Axis::linear(title, (0.0, 1.0)));
        Figure { caption: caption.into(), ..Figure::new(x, y, Vec::new()) }.description()
    };
    assert_eq!(described("Ridge", "λ", "error"), "Ridge, error against λ");
    assert_eq!(
        [described("", "coefficient", ""), described("Ridge", "", ""), described("", "", "")],
        ["coefficient", "Ridge", ""]
    );
}

#[test]
fn a_row_lights_up_among_thousands() {
    let content =
        crate::shown::content(&scene(&noisy(1, 3500, 2), json!({ "kind": "linear" })), "residuals", "scatter");
    let figure = &content.plots[0].figure;
    let discs = |tags: Vec<Tag>| {
        let drawn =
            compose(figure, &[], &Layout::new(figure, [400.0, 300.0], 11.0), &Emphasis { tags, ..Emphasis::default() });
        drawn.iter().filter(|shape| matches!(shape, Primitive::Disc(..))).count()
    };
    assert_eq!([discs(Vec::new()), discs(vec![Tag::Row(7)])], [0, 2]);
}

#[test]
fn a_name_in_wide_letters_is_cut_to_its_room() {
    assert_eq!(shortened(&["一人当たり県民所得".into()], 6.0), ["一人当たり…"]);
}

#[test]
fn on_a_phone_the_names_of_a_path_end_before_its_lines() {
    let content =
        crate::shown::content(&used(&crate::shown::built_in("longley"), &[("penalty", "ridge")]), "path", "path");
    let figure = &content.plots[0].figure;
    let layout = Layout::new(figure, [340.0, 300.0], 11.0);
    let start =
        |mark: &Mark| if let Geometry::Line(path) = &mark.geometry { layout.pixel(path[0])[0] } else { f64::MAX };
    let start = figure.marks.iter().map(start).fold(f64::MAX, f64::min);
    let end = |shape| {
        if let Primitive::Text { at, text, .. } = shape { text.ends_with('…').then_some(at[0]) } else { None }
    };
    let ends: Vec<f64> = compose(figure, &[], &layout, &Emphasis::default()).into_iter().filter_map(end).collect();
    assert!(!ends.is_empty() && ends.iter().all(|&end| end < start), "{ends:?} {start}");
}
