//! The normal equations in numbers.

use super::beta;
use crate::prelude::*;
use fitscope_analysis::matrices::{FormNormalEquations, NormalEquations};
use fitscope_model::Intercept;
use fitscope_words::{label, t};

const NUMBERS: Setting<bool> = Setting::flag("matrix-numbers");
const DIGITS: usize = 6;
/// A wider matrix is a heat map, unless its numbers are asked for.
const FEW_COLUMNS: usize = 6;
const MAX_COLUMNS: usize = 31;

pub static PANEL: Panel = Panel {
    name: "matrices",
    title: |_| t!("matrices-matrices"),
    shows: label!("matrices-table-features-equations"),
    to_try: label!("matrices-use-three-points"),
    topic: Topic::Solving,
    applies: |scene| !scene.coefficient_numbers().is_empty() && super::has_one_norm(scene),
    tabs: |scene| {
        let title = match added(scene) {
            Added::Nothing => "AᵀA",
            Added::Identity => "AᵀA + λI",
            Added::AllButIntercept => "AᵀA + λD",
        };
        vec![
            Tab::new("design", "A", later!(design)),
            Tab::new("gram", title, later!(gram)),
            Tab::new("solution", t!("matrices-y"), later!(solution)),
        ]
    },
    options: |scene| {
        let has_choice = (FEW_COLUMNS + 1..=MAX_COLUMNS).contains(&scene.coefficient_numbers().len());
        has_choice
            .then(|| Control::setting_toggle(NUMBERS, t!("matrices-numbers-instead-colours"), scene))
            .into_iter()
            .collect()
    },
};

fn added(scene: &Scene) -> Added {
    match scene.model.linear().filter(|linear| linear.ridge_lambda() > 0.0).map(|linear| linear.intercept) {
        None => Added::Nothing,
        Some(Intercept::Free) => Added::AllButIntercept,
        Some(Intercept::Penalized | Intercept::None) => Added::Identity,
    }
}

fn names(context: &Context) -> Vec<String> {
    context.column_names().split_off(context.scene.coefficient_numbers().start)
}

fn matrix(
    context: &Context,
    rows: &[Vec<f64>],
    row_names: Vec<String>,
    tag: &dyn Fn(usize) -> Tag,
    sentence: String,
) -> PanelContent {
    let names = names(context);
    let most = if context.scene.view.get(NUMBERS) { MAX_COLUMNS } else { FEW_COLUMNS };
    if names.len() <= most {
        let mut table = TextTable { columns: [vec![String::new()], names].concat(), ..TextTable::default() };
        for (index, (name, row)) in row_names.into_iter().zip(rows).enumerate() {
            table.push(
                Some(tag(index)),
                [name].into_iter().chain(row.iter().map(|&value| significant(value, DIGITS))).collect(),
            );
        }
        return PanelContent::tables(vec![table], sentence);
    }
    let values = rows.concat();
    let size = largest(&finite(&values));
    let typical = quantile(&each(&values, |value| value.abs()), 0.5).clamp(1e-200 * size, size).max(f64::MIN_POSITIVE);
    let positions = |count: usize| [0.0, count as f64 - 1.0];
    let grid = Grid { columns: names.len(), ..Grid::new(&positions(names.len()), &positions(rows.len()), values) };
    let cells = Heat::cells(grid, Some(Colour::Negative), [-size, size].map(|end| significant(end, 2)));
    let heat =
        Mark::heat(cells.shaded(&|value| (value / typical).asinh() / (size / typical).asinh()), Colour::Positive);
    PanelContent::plot(
        Figure::new(
            Axis::named("", names),
            Axis::named("", row_names).reversed(),
            vec![heat.named(label!("matrices-entry"))],
        ),
        sentence,
    )
}

fn explained(content: PanelContent, context: &Context) -> PanelContent {
    let scene = context.scene;
    let lambda = scene.model.linear().map_or(0.0, |linear| linear.ridge_lambda());
    let content = match (scene.model.linear().map_or(0.0, |linear| linear.lasso_lambda()), added(scene)) {
        (0.0, Added::AllButIntercept) => content.formula(formulas::NORMAL_EQUATIONS_FREE, &[lambda]),
        (0.0, Added::Nothing | Added::Identity) => content.formula(formulas::NORMAL_EQUATIONS, &[lambda]),
        _ => content,
    };
    let content = content.saying(context.standardising_note());
    let content = match scene.model.linear().map(|linear| linear.intercept) {
        Some(Intercept::None) => content,
        Some(Intercept::Free | Intercept::Penalized) | None => {
            content.explained(t!("matrices-here-includes-intercepts"))
        }
    };
    content.explained(t!("matrices-colours-logarithmic-scale"))
}

fn design(context: &Context) -> BuildResult {
    let (equations, n) = (context.ask(FormNormalEquations)?, context.scene.data.len());
    let shown = equations.design.len();
    let sentence = t!("matrices-row-each-point", rows = grouped(n), columns = equations.right.len());
    let mut content =
        matrix(context, &equations.design, (1..=shown).map(|row| row.to_string()).collect(), &Tag::Row, sentence);
    if shown < n {
        content = content.saying(&t!("matrices-first-rows-shown", shown));
    }
    Ok(explained(content, context))
}

fn gram(context: &Context) -> BuildResult {
    let (scene, equations) = (context.scene, context.ask(FormNormalEquations)?);
    let sentence = match scene.model.linear().map(|linear| (linear.ridge_lambda(), linear.intercept)) {
        Some((lambda, intercept)) if lambda > 0.0 => {
            t!("matrices-entry-j-k", lambda = short(lambda), has_free_intercept = intercept == Intercept::Free)
        }
        _ => t!("matrices-entry-j-k-sum").into(),
    };
    let first = scene.coefficient_numbers().start;
    Ok(explained(
        matrix(context, &equations.gram, names(context), &|index| Tag::Coefficient(first + index), sentence),
        context,
    ))
}

fn solution(context: &Context) -> BuildResult {
    let (scene, names) = (context.scene, context.column_names());
    let NormalEquations { gram, right, solution, .. } = &*context.ask(FormNormalEquations)?;
    let mut table = TextTable::new("", &["", t!("matrices-feature"), "Aᵀy", "β̂"]);
    for (j, (&right, &value)) in scene.coefficient_numbers().zip(right.iter().zip(solution)) {
        table.push(
            Some(Tag::Coefficient(j)),
            vec![beta(j), names[j].clone(), significant(right, DIGITS), significant(value, DIGITS)],
        );
    }
    let content = PanelContent::tables(vec![table], String::new());
    if scene.model.linear().is_some_and(|linear| linear.lasso_lambda() > 0.0) {
        let sentence = t!("matrices-lassos-need-not");
        return Ok(explained(content.saying(sentence), context));
    }
    let content =
        content.claiming([Claim::Solves { added: added(scene), is_unique: context.ask(Summarise)?.is_unique() }]);
    let terms = each(gram, |row| row.iter().zip(solution).map(|(entry, value)| (entry * value).abs()).sum());
    let can_be_checked = largest(&terms) <= 1e3 * largest(right);
    Ok(explained(content.instructed(if can_be_checked { t!("matrices-check-hand-these") } else { "" }), context))
}
