//! Values of a smooth function at many places, from its values at a few.

use crate::real::largest;

const NODES: usize = 22;
/// Where the polynomial is compared with the function: between the nodes at each end, and in the middle.
const TESTS: [f64; 3] = [0.5, 10.5, 20.5];

/// Two functions' values at one place.
pub type ValuePair = [f64; 2];

/// Chebyshev nodes from one end of an interval to the other, for interpolating by the barycentric formula.
pub struct Chebyshev {
    pub nodes: Vec<f64>,
    weights: Vec<f64>,
}

/// Node k of `count`. Between two whole k it lies between their nodes.
fn node(low: f64, high: f64, count: usize, k: f64) -> f64 {
    low + (high - low) * 0.5 * (1.0 - (std::f64::consts::PI * k / (count - 1) as f64).cos())
}

impl Chebyshev {
    /// `None` if the interval is too short to tell the nodes apart.
    pub fn new(low: f64, high: f64, count: usize) -> Option<Self> {
        let (nodes, width): (Vec<f64>, _) =
            ((0..count).map(|k| node(low, high, count, k as f64)).collect(), high - low);
        // The weights are those of the nodes as they were rounded, which matters far from the origin.
        let weight =
            |k: usize| width / (0..count).filter(|&j| j != k).map(|j| (nodes[k] - nodes[j]) / width).product::<f64>();
        let weights: Vec<f64> = (0..count).map(weight).collect();
        weights.iter().all(|weight| weight.is_finite()).then_some(Self { nodes, weights })
    }

    /// The polynomials through these values at the nodes, at x.
    pub fn at<const N: usize>(&self, values: &[[f64; N]], x: f64) -> [f64; N] {
        if let Some(k) = self.nodes.iter().position(|&node| node == x) {
            return values[k];
        }
        let (mut sums, mut total) = ([0.0; N], 0.0);
        for ((node, weight), values) in self.nodes.iter().zip(&self.weights).zip(values) {
            let share = weight / (x - node);
            sums = std::array::from_fn(|part| sums[part] + share * values[part]);
            total += share;
        }
        sums.map(|sum| sum / total)
    }
}

/// By the polynomial through Chebyshev nodes. `None` unless it agrees with `exact` to rounding.
fn by_polynomial(places: &[f64], floor: f64, exact: &dyn Fn(f64) -> ValuePair) -> Option<Vec<ValuePair>> {
    let (low, high) = (places[0], places[places.len() - 1]);
    let chebyshev = Chebyshev::new(low, high, NODES)?;
    let values: Vec<ValuePair> = chebyshev.nodes.iter().map(|&node| exact(node)).collect();
    let at = |x: f64| chebyshev.at(&values, x);
    let sizes = [0, 1].map(|part| largest(&values.iter().map(|values| values[part]).collect::<Vec<_>>()));
    let agrees = |x: f64| {
        let (guess, truth) = (at(x), exact(x));
        [sizes[0].max(floor), sizes[1]]
            .iter()
            .enumerate()
            .all(|(part, size)| (guess[part] - truth[part]).abs() <= 2e-14 * size)
    };
    TESTS.map(|k| node(low, high, NODES, k)).into_iter().all(agrees).then(|| places.iter().map(|&x| at(x)).collect())
}

/// `exact` at rising places. Pieces of at most `reach` are interpolated where that agrees to rounding, taking the first
/// value to have at least the size `floor`. Other pieces are halved, until it is as quick to evaluate every place.
pub fn smooth_values(places: &[f64], reach: f64, floor: f64, exact: &dyn Fn(f64) -> ValuePair) -> Vec<ValuePair> {
    if places.len() <= 2 * NODES {
        return places.iter().map(|&x| exact(x)).collect();
    }
    let is_short = places[places.len() - 1] - places[0] <= reach;
    is_short.then(|| by_polynomial(places, floor, exact)).flatten().unwrap_or_else(|| {
        let (left, right) = places.split_at(places.len() / 2);
        [left, right].map(|half| smooth_values(half, reach, floor, exact)).concat()
    })
}
