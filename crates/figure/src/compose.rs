//! Turns a figure into shapes and text in pixels.

use crate::axis::AxisScale;
use crate::labels::{self, PlacedLabel, Placing};
use crate::layout::{TITLE_LINE, title_lines};
use crate::text::text_width;
use crate::*;

/// Past this many, dots are drawn as one picture of their density.
const MANY_DOTS: usize = 3000;
/// The opacity of the other marks, while one is picked out by name.
const DIMMED: f64 = 0.25;

/// What the pointer is on, in this figure or another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub tags: Vec<Tag>,
    /// A value of the data's input.
    pub input: Option<f64>,
    /// Those that a legend's entry or a term stands for.
    pub marks: Vec<MarkId>,
}

struct Composer<'a> {
    layout: &'a Layout,
    emphasis: &'a Emphasis,
    drawn: Vec<Primitive>,
    labels: Vec<PlacedLabel>,
}

/// `extra` marks go on top, such as a cursor.
pub fn compose(figure: &Figure, extra: &[Mark], layout: &Layout, emphasis: &Emphasis) -> Vec<Primitive> {
    let mut composer = Composer { layout, emphasis, drawn: Vec::new(), labels: Vec::new() };
    composer.axes();
    if let Some(x) = emphasis.input.filter(|_| layout.x.is_input) {
        composer.mark(&Mark::upright(x, Colour::Muted).faint(0.45), false);
    }
    let is_lit = |mark: &Mark| mark.tag.is_some_and(|tag| emphasis.tags.contains(&tag));
    let is_named = |mark: &Mark| emphasis.marks.contains(&mark.id);
    let any_named = figure.marks.iter().any(is_named);
    let any_lit = figure.marks.iter().any(is_lit);
    figure.marks.iter().chain(extra).for_each(|mark| {
        composer.mark(mark, any_lit && mark.tag.is_some() && !is_lit(mark) || any_named && !is_named(mark))
    });
    let taken = curve_names::write(figure, layout, &mut composer.drawn);
    labels::place(composer.labels, layout, taken, &mut composer.drawn);
    composer.drawn
}

/// The marks alone, for a small picture.
pub fn thumbnail(figure: &Figure, size: Xy, text_size: f64) -> Vec<Primitive> {
    let (layout, emphasis) = (&Layout::bare(figure, size, text_size), &Emphasis::default());
    let mut composer = Composer { layout, emphasis, drawn: Vec::new(), labels: Vec::new() };
    figure.marks.iter().for_each(|mark| composer.mark(mark, false));
    composer.drawn
}

impl Composer<'_> {
    fn text(&mut self, at: Xy, text: &str, align: Align, colour: Colour) {
        self.drawn.push(Primitive::Text { at, text: text.into(), align, colour, upwards: false });
    }

    fn axes(&mut self) {
        let Layout { x, y, area, size, text_size, .. } = self.layout;
        let hairline = |colour: Colour, from: Xy, to: Xy| Primitive::Stroke(vec![from, to], Style::plain(colour, 1.0));
        let crisp = |position: f64| position.floor() + 0.5;
        let has_grid = |axis: &Axis| !matches!(axis.scale, AxisScale::Named(_));
        for tick in x.ticks(area.width() / text_size, size[0] / text_size, true) {
            let across = crisp(area.left + x.share(tick.value) * area.width());
            self.drawn.extend(has_grid(x).then(|| hairline(Colour::Grid, [across, area.top], [across, area.bottom])));
            let centre = across.min(size[0] - 0.5 * text_size * text_width(&tick.label));
            self.text([centre, area.bottom + 0.9 * text_size], &tick.label, Align::Middle, Colour::Muted);
        }
        for tick in y.ticks(area.height() / text_size, size[0] / text_size, false) {
            let down = crisp(area.bottom - y.share(tick.value) * area.height());
            self.drawn.extend(has_grid(y).then(|| hairline(Colour::Grid, [area.left, down], [area.right, down])));
            self.text([area.left - 0.45 * text_size, down], &tick.label, Align::End, Colour::Muted);
        }
        if x.scale != AxisScale::Hidden {
            let corner = [crisp(area.left), crisp(area.bottom)];
            let frame = vec![[corner[0], area.top], corner, [area.right, corner[1]]];
            self.drawn.push(Primitive::Stroke(frame, Style { opacity: 0.6, ..Style::plain(Colour::Muted, 1.0) }));
        }
        self.titles();
    }

    /// Each is centred on its axis, as far as the surface allows.
    fn titles(&mut self) {
        let &Layout { ref x, ref y, area, size, text_size, .. } = self.layout;
        let from_edge = |line: usize| (0.65 + TITLE_LINE * line as f64) * text_size;
        let half = |text: &str| 0.5 * text_size * text_width(text);
        for (line, text) in title_lines(x, size[0] / text_size).iter().rev().enumerate() {
            let across = (0.5 * (area.left + area.right)).min(size[0] - half(text));
            self.text([across, size[1] - from_edge(line)], text, Align::Middle, Colour::Muted);
        }
        for (line, text) in title_lines(y, size[1] / text_size).into_iter().enumerate() {
            let at = [from_edge(line), (0.5 * (area.top + area.bottom)).max(half(&text))];
            self.drawn.push(Primitive::Text { at, text, align: Align::Middle, colour: Colour::Muted, upwards: true });
        }
    }

    fn pixels(&self, places: &[Xy]) -> Vec<Xy> {
        places.iter().map(|&place| self.layout.pixel(place)).collect()
    }

    fn label(&mut self, mark: &Mark, at: Xy, align: Align) {
        if !mark.label.is_empty() && self.layout.area.contains(at, self.layout.text_size) {
            let is_on_shading = || self.drawn.iter().any(|shape| matches!(shape, Primitive::Raster(_)));
            let (placing, is_backed) = match mark.geometry {
                Geometry::Callout(_) => (Placing::BesidePoints, !is_on_shading()),
                Geometry::Upright(_) => (Placing::DownTheLine, true),
                Geometry::Level(level) => (Placing::AlongTheLine(self.layout.pixel([1.0, level])[1]), true),
                Geometry::Line(_)
                | Geometry::Area(_)
                | Geometry::Dots(..)
                | Geometry::Squares(_)
                | Geometry::Text(..)
                | Geometry::Heat(_) => (Placing::Near, false),
            };
            self.labels.push(PlacedLabel {
                at,
                text: mark.label.clone(),
                align,
                colour: mark.style.colour,
                is_backed,
                placing,
            });
        }
    }

    fn mark(&mut self, mark: &Mark, dimmed: bool) {
        let (layout, area, text_size) = (self.layout, self.layout.area, self.layout.text_size);
        let mut style = mark.style;
        if dimmed {
            style.opacity *= DIMMED;
        } else if mark.tag.is_some_and(|tag| self.emphasis.tags.contains(&tag)) {
            (style.width, style.opacity) = (style.width + 1.25, 1.0);
        }
        match &mark.geometry {
            Geometry::Line(path) => {
                let pieces = clip::line(&self.pixels(path), area);
                if let Some(&[x, y]) = pieces.first().and_then(|piece| piece.first()).filter(|_| !dimmed) {
                    self.label(mark, [x - 3.0, y], Align::End);
                }
                if mark.arrows {
                    self.arrows(path, &pieces, style);
                }
                self.drawn.extend(pieces.into_iter().map(|piece| Primitive::Stroke(piece, style)));
            }
            Geometry::Area(outlines) => {
                for outline in self.pixels(outlines).split(|pixel| !is_finite(pixel)) {
                    self.drawn.push(Primitive::Fill(clip::region(outline, area), style));
                }
            }
            Geometry::Squares(sides) => {
                for &[x, from, to] in sides {
                    let (a, b) = (layout.pixel([x, from]), layout.pixel([x, to]));
                    let far = a[0] + (a[1] - b[1]).abs();
                    if is_finite(&a) && is_finite(&b) {
                        self.drawn.push(Primitive::Fill(clip::region(&[a, b, [far, b[1]], [far, a[1]]], area), style));
                    }
                }
            }
            Geometry::Dots(dots, shape) if dots.len() > MANY_DOTS => {
                self.density(dots, style.colour, if dimmed { DIMMED } else { 1.0 });
                let tags = &self.emphasis.tags;
                for dot in dots.iter().filter(|dot| dot.tag.is_some_and(|tag| tags.contains(&tag))) {
                    self.dot(dot, *shape, style);
                }
            }
            Geometry::Dots(dots, shape) => dots.iter().for_each(|dot| self.dot(dot, *shape, style)),
            Geometry::Upright(x) => {
                let x = area.left + layout.x.share(*x) * area.width();
                let (shift, align) =
                    if 2.0 * x > area.left + area.right { (-5.0, Align::End) } else { (5.0, Align::Start) };
                if area.contains([x, area.top], 0.5) {
                    self.drawn.push(Primitive::Stroke(vec![[x, area.top], [x, area.bottom]], style));
                    self.label(mark, [x + shift, area.top + 0.5 * text_size], align);
                }
            }
            Geometry::Level(y) => {
                let y = area.bottom - layout.y.share(*y) * area.height();
                if area.contains([area.left, y], 0.5) {
                    self.drawn.push(Primitive::Stroke(vec![[area.left, y], [area.right, y]], style));
                    let beside = if y - area.top < text_size { 0.7 } else { -0.7 } * text_size;
                    self.label(mark, [area.left + 4.0, y + beside], Align::Start);
                }
            }
            Geometry::Text(at, text, align) if area.contains(layout.pixel(*at), 1.0) => {
                self.text(layout.pixel(*at), text, *align, style.colour);
            }
            Geometry::Text(..) => {}
            Geometry::Callout(at) => self.label(mark, layout.pixel(*at), Align::Middle),
            Geometry::Heat(heat) => self.heat(heat, style),
        }
    }

    /// Where the line crosses the top; or at both its ends, if all of it is above.
    fn arrows(&mut self, path: &[Xy], pieces: &[Vec<Xy>], style: Style) {
        let area = self.layout.area;
        let mut exits: Vec<Xy> = pieces.iter().flat_map(|piece| [piece[0], piece[piece.len() - 1]]).collect();
        if pieces.is_empty() {
            let mut above = self.pixels(path).into_iter().filter(is_finite);
            exits.extend([above.next(), above.next_back()].into_iter().flatten());
        }
        for [x, _] in exits.into_iter().filter(|exit| exit[1] <= area.top && area.contains([exit[0], area.top], 0.5)) {
            self.drawn.push(Primitive::Fill(
                vec![[x, area.top - 6.0], [x + 3.5, area.top + 1.0], [x - 3.5, area.top + 1.0]],
                style,
            ));
        }
    }

    fn dot(&mut self, dot: &Dot, shape: Marker, style: Style) {
        let at = self.layout.pixel(dot.at);
        if !self.layout.area.contains(at, 1.0) {
            return;
        }
        // On a small map, dots of full size would bury what lies between them.
        let room = if self.layout.is_map { (self.layout.area.height() / 300.0).clamp(0.6, 1.0) } else { 1.0 };
        let radius = dot.radius * room * (self.layout.text_size / 11.0);
        if dot.tag.is_some_and(|tag| self.emphasis.tags.contains(&tag)) {
            self.drawn.push(Primitive::Disc(
                at,
                radius + 6.0,
                Style { opacity: 0.4, ..Style::plain(Colour::Trial, 1.0) },
            ));
        }
        self.drawn.push(shape.at(at, radius, style));
    }

    fn density(&mut self, dots: &[Dot], colour: Colour, strength: f64) {
        let area = self.layout.area;
        let [columns, rows] = [area.width(), area.height()].map(|length| (length / 2.0).ceil() as usize);
        let mut counts = vec![0u32; columns * rows];
        for [x, y] in dots.iter().map(|dot| self.layout.pixel(dot.at)).filter(|&pixel| area.contains(pixel, 0.0)) {
            let cell = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
            counts[cell((y - area.top) / area.height(), rows) * columns
                + cell((x - area.left) / area.width(), columns)] += 1;
        }
        let most = f64::from(counts.iter().copied().max().unwrap_or(1));
        let opacity = |count: u32| {
            if count == 0 { 0 } else { (strength * (70.0 + 150.0 * (f64::from(count) / most).sqrt())) as u8 }
        };
        let cells = counts.into_iter().map(|count| (colour, opacity(count))).collect();
        self.drawn.push(Primitive::Raster(Raster { cells, columns, covers: area, visible: area, smooth: false }));
    }

    fn heat(&mut self, heat: &Heat, style: Style) {
        let (grid, area) = (&heat.grid, self.layout.area);
        let (first, last) = (self.layout.pixel([grid.x.0, grid.y.0]), self.layout.pixel([grid.x.1, grid.y.1]));
        let half_cell = |axis: usize, count: usize, whole: f64| match count {
            0 | 1 => 0.5 * whole,
            _ => 0.5 * (last[axis] - first[axis]).abs() / (count - 1) as f64,
        };
        let (across, down) = (half_cell(0, grid.columns, area.width()), half_cell(1, grid.rows(), area.height()));
        let covers = Rect {
            left: first[0] - across,
            right: last[0] + across,
            top: first[1].min(last[1]) - down,
            bottom: first[1].max(last[1]) + down,
        };
        let mut rows: Vec<&[f64]> = heat.shades.chunks_exact(grid.columns).collect();
        if first[1] > last[1] {
            rows.reverse();
        }
        let cell = |&value: &f64| {
            let colour = heat.negative.filter(|_| value < 0.0).unwrap_or(style.colour);
            (colour, (255.0 * style.opacity * value.abs().clamp(0.0, 1.0)) as u8)
        };
        let cells: Vec<(Colour, u8)> = rows.into_iter().flatten().map(cell).collect();
        if !cells.is_empty() && (covers.width() + covers.height()).is_finite() {
            self.drawn.push(Primitive::Raster(Raster {
                cells,
                columns: grid.columns,
                covers,
                visible: area,
                smooth: heat.smooth,
            }));
        }
        for (position, _) in
            heat.rows.iter().enumerate().filter(|(_, row)| self.emphasis.tags.contains(&Tag::Row(**row)))
        {
            self.mark(&Mark::upright(position as f64, Colour::Trial).width(1.5), false);
            self.mark(&Mark::level(position as f64, Colour::Trial).width(1.5), false);
        }
    }
}
