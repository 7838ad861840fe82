//! A panel's content as one picture for a slide, with its title, legend and sentence.

use fitscope_figure::*;
use fitscope_panel::{PanelContent, TextTable};
use fitscope_words::t;

pub const SIZE: Xy = [1280.0, 720.0];
pub const TEXT_SIZE: f64 = 18.0;
const MARGIN: f64 = 32.0;
const SWATCH_SCALE: f64 = 1.6;
/// Between the margins, in units of the text.
const WIDTH: f64 = (SIZE[0] - 2.0 * MARGIN) / TEXT_SIZE;
const LINE: f64 = 1.45 * TEXT_SIZE;

#[derive(Default)]
struct Picture(Vec<Primitive>);

impl Picture {
    fn text(&mut self, at: Xy, text: &str, align: Align, colour: Colour) {
        self.0.push(Primitive::Text { at, text: text.into(), align, colour, upwards: false });
    }

    /// Returns the height below it.
    fn legend(&mut self, keys: &[LegendEntry], mut y: f64) -> f64 {
        let mut x = MARGIN;
        for entry in keys {
            let name = &entry.name;
            let label =
                entry.ends().map_or_else(|| name.clone(), |[low, high]| t!("export-colour-scale", name, low, high));
            let label = wrapped(&label, WIDTH - 3.0, 1).concat();
            let width = 56.0 + TEXT_SIZE * text_width(&label);
            if x + width > SIZE[0] && x > MARGIN {
                (x, y) = (MARGIN, y + LINE);
            }
            let corner = [x, y - 0.5 * SWATCH_SCALE * SWATCH[1]];
            self.0.extend(entry.swatch(SWATCH_SCALE).into_iter().map(|shape| shape.shifted(corner)));
            self.text([x + 36.0, y], &label, Align::Start, Colour::Muted);
            x += width;
        }
        y + if keys.is_empty() { 0.0 } else { LINE }
    }

    fn plots(&mut self, content: &PanelContent, area: Rect) {
        let columns = if content.columns > 0 { content.columns } else { content.plots.len() };
        let cell = [area.width() / columns as f64, area.height() / content.plots.len().div_ceil(columns) as f64];
        for (index, plot) in content.plots.iter().enumerate() {
            let figure = &plot.figure;
            let heading = if figure.caption.is_empty() { 0.0 } else { LINE };
            let corner =
                [area.left + cell[0] * (index % columns) as f64, area.top + cell[1] * (index / columns) as f64];
            self.text(
                [corner[0] + 0.5 * cell[0], corner[1] + 0.5 * LINE],
                &figure.caption,
                Align::Middle,
                Colour::Text,
            );
            let (width, height) = (
                figure.shape().map_or(cell[0], |shape| cell[0].min(shape * (cell[1] - heading) + 2.0 * TEXT_SIZE)),
                cell[1] - heading,
            );
            let layout = Layout::new(figure, [width, height], TEXT_SIZE);
            let shift = [corner[0] + 0.5 * (cell[0] - width), corner[1] + heading];
            self.0.extend(
                compose(figure, &[], &layout, &Emphasis::default())
                    .into_iter()
                    .map(|primitive| primitive.shifted(shift)),
            );
        }
    }

    /// As many rows and columns as there is room for.
    fn table(&mut self, table: &TextTable, area: Rect) {
        let all: Vec<&[String]> =
            [&table.columns[..]].into_iter().chain(table.rows.iter().map(|row| &row.cells[..])).collect();
        let room = ((area.height() / LINE) as usize).saturating_sub(usize::from(!table.title.is_empty())).max(2);
        let (shown, top) = (
            &all[..if all.len() > room { room - 1 } else { all.len() }],
            area.top + if table.title.is_empty() { 0.5 } else { 1.5 } * LINE,
        );
        self.text([area.left, area.top + 0.5 * LINE], &table.title, Align::Start, Colour::Text);
        let (mut x, mut columns) = (area.left, 0);
        for column in 0..table.columns.len() {
            let width = TEXT_SIZE * (1.2 + shown.iter().map(|cells| text_width(&cells[column])).fold(0.0, f64::max));
            if x + width > area.right && column > 1 {
                break;
            }
            let (at, align) = if column == 0 { (x, Align::Start) } else { (x + width, Align::End) };
            for (row, cells) in shown.iter().enumerate() {
                self.text(
                    [at, top + LINE * row as f64],
                    &cells[column],
                    align,
                    if row == 0 { Colour::Muted } else { Colour::Text },
                );
            }
            (x, columns) = (x + width, column + 1);
        }
        if shown.len() < all.len() || columns < table.columns.len() {
            let note = t!(
                "export-table-cut",
                rows = shown.len() - 1,
                all_rows = table.rows.len(),
                columns,
                all_columns = table.columns.len()
            );
            self.text([area.left, top + LINE * shown.len() as f64], &note, Align::Start, Colour::Muted);
        }
    }
}

pub fn slide(title: &str, content: &PanelContent) -> Vec<Primitive> {
    let paper = Style { colour: Colour::Paper, width: 0.0, dash: Dash::Solid, opacity: 1.0, hollow: false };
    let mut slide = Picture(vec![Primitive::Fill(vec![[0.0; 2], [SIZE[0], 0.0], SIZE, [0.0, SIZE[1]]], paper)]);
    slide.0.push(Primitive::Title([MARGIN, MARGIN], title.into()));
    let keys: Vec<LegendEntry> = content.legend().into_iter().filter(|entry| !entry.is_on_plot).collect();
    let top = slide.legend(&keys, MARGIN + 1.4 * LINE) - 0.3 * LINE;
    let readings: Vec<String> =
        content.readings.iter().map(|(name, value)| t!("export-reading", name, value)).collect();
    let lines = [&readings.join(" "), &content.sentence].map(|text| wrapped(text, WIDTH, 4)).concat();
    let bottom = SIZE[1] - 0.6 * MARGIN - LINE * lines.len() as f64;
    for (index, line) in lines.iter().enumerate() {
        slide.text([MARGIN, bottom + LINE * (index as f64 + 0.6)], line, Align::Start, Colour::Text);
    }
    let mut area = Rect { left: MARGIN, top, right: SIZE[0] - MARGIN, bottom: bottom - 0.4 * LINE };
    if !content.plots.is_empty() {
        let below = content.tables.first().map_or(0.0, |table| LINE * (table.rows.len().min(6) + 1) as f64 + 1.0);
        slide.plots(content, Rect { bottom: area.bottom - below, ..area });
        area.top = area.bottom - below;
    }
    let width = area.width() / content.tables.len() as f64;
    for (index, table) in content.tables.iter().enumerate() {
        let left = area.left + width * index as f64;
        slide.table(table, Rect { left, right: left + width, ..area });
    }
    slide.0
}

pub fn svg(primitives: &[Primitive], theme: &Theme) -> String {
    fitscope_figure::svg(primitives, SIZE, theme, TEXT_SIZE)
}
