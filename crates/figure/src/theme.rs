//! Colours by what they mean.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Text,
    Muted,
    Grid,
    Fit,
    Truth,
    Penalty,
    Bias,
    Variance,
    /// Something tried beside the fit: a trial β, an iterate, the probe.
    Trial,
    Positive,
    Negative,
    /// One of many things of a kind, such as coefficients.
    Series(usize),
}

const NAMES: [&str; 12] =
    ["paper", "text", "muted", "grid", "fit", "truth", "penalty", "bias", "variance", "trial", "positive", "negative"];
const SERIES: usize = 8;

impl Colour {
    /// Grey is kept for the intercept.
    pub fn of_coefficient(j: usize) -> Self {
        Self::Series(j.checked_sub(1).map_or(0, |k| 1 + k % (SERIES - 1)))
    }

    fn index(self) -> usize {
        match self {
            Self::Paper => 0,
            Self::Text => 1,
            Self::Muted => 2,
            Self::Grid => 3,
            Self::Fit => 4,
            Self::Truth => 5,
            Self::Penalty => 6,
            Self::Bias => 7,
            Self::Variance => 8,
            Self::Trial => 9,
            Self::Positive => 10,
            Self::Negative => 11,
            Self::Series(number) => NAMES.len() + number % SERIES,
        }
    }

    /// Those of all the colours.
    pub fn properties() -> impl Iterator<Item = String> {
        (0..NAMES.len() + SERIES).map(property)
    }

    /// The CSS custom property that holds the colour.
    pub fn property(self) -> String {
        property(self.index())
    }
}

fn property(index: usize) -> String {
    NAMES.get(index).map_or_else(|| format!("--series-{}", index - NAMES.len()), |name| format!("--{name}"))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    colours: Vec<[u8; 3]>,
    pub font: String,
    /// In pixels.
    pub text_size: f64,
    /// Multiplies the width of lines and dots.
    pub weight: f64,
}

impl Theme {
    /// `value_of` gives a custom property's value. Colours are written `#rrggbb`.
    pub fn read(value_of: &dyn Fn(&str) -> String) -> Self {
        let colour = |index: usize| {
            let digits = u32::from_str_radix(value_of(&property(index)).trim().trim_start_matches('#'), 16);
            let [_, red, green, blue] = digits.unwrap_or(0x80_8080).to_be_bytes();
            [red, green, blue]
        };
        let number = |name: &str, usual: f64| value_of(name).trim().parse().unwrap_or(usual);
        Self {
            colours: (0..NAMES.len() + SERIES).map(colour).collect(),
            font: value_of("--font").trim().into(),
            text_size: number("--plot-text", 11.0),
            weight: number("--plot-weight", 1.0),
        }
    }

    /// Large plots are seen from further away.
    pub fn text_size_in(&self, [width, height]: [f64; 2]) -> f64 {
        self.text_size + ((width.min(1.4 * height) - 330.0) / 160.0).clamp(0.0, 2.0).round()
    }

    pub fn colour(&self, colour: Colour) -> [u8; 3] {
        self.colours[colour.index()]
    }
}
