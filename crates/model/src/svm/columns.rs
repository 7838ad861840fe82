//! The kernel matrix's columns, and what one solution leaves for the next.

use crate::kernel::Kernel;
use crate::{Cache, key_of};
use fitscope_data::{Points, fingerprint};
use fitscope_numeric::real::{Real, apply_transposed, column, dot, largest};
use nalgebra::DMatrix;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Columns of K, computed when first needed.
pub struct KernelColumns<T> {
    kernel: Kernel,
    x: Points,
    /// A column for each row. If given, K is their inner products.
    features: Option<DMatrix<T>>,
    columns: Vec<OnceCell<Vec<T>>>,
    /// The largest entry.
    pub tallest: f64,
}

impl<T: Real> KernelColumns<T> {
    pub fn new(kernel: Kernel, x: Points) -> Self {
        Self {
            kernel,
            columns: x.rows().map(|_| OnceCell::new()).collect(),
            tallest: tallest(kernel, &x),
            x,
            features: None,
        }
    }

    pub fn of_features(features: DMatrix<T>) -> Self {
        let squares: Vec<T> = (0..features.ncols()).map(|j| dot(column(&features, j), column(&features, j))).collect();
        let columns = squares.iter().map(|_| OnceCell::new()).collect();
        Self {
            kernel: Kernel::Linear,
            x: Points::on_line(Vec::new()),
            columns,
            tallest: largest(&squares),
            features: Some(features),
        }
    }

    pub fn get(&self, j: usize) -> &[T] {
        self.columns[j].get_or_init(|| match &self.features {
            Some(features) => apply_transposed(features, column(features, j)),
            None => self.kernel.column(&self.x, self.x.row(j)),
        })
    }

    /// Changes to as many other rows, and keeps what it can if only one has moved.
    fn follow(&mut self, x: &Points) {
        match (0..x.len()).filter(|&row| x.row(row) != self.x.row(row)).collect::<Vec<_>>()[..] {
            [] => {}
            [moved] => {
                let fresh: Vec<T> = self.kernel.column(x, x.row(moved));
                for (column, &entry) in self.columns.iter_mut().zip(&fresh) {
                    column.get_mut().into_iter().for_each(|column| column[moved] = entry);
                }
                (self.columns[moved], self.tallest, self.x) = (fresh.into(), tallest(self.kernel, x), x.clone());
            }
            _ => *self = Self::new(self.kernel, x.clone()),
        }
    }
}

fn tallest(kernel: Kernel, x: &Points) -> f64 {
    largest(&x.map(&|row| kernel.between(row, row)))
}

/// The last solution for these labels, to start from if the points have changed little since.
pub struct WarmStart {
    pub columns: KernelColumns<f64>,
    /// yᵢαᵢ, and the bound on α that it was found for.
    pub solution: Option<(Vec<f64>, f64)>,
}

impl WarmStart {
    /// `x` has the rows as given, and `mapped` as the kernel sees them.
    pub fn find(kernel: Kernel, x: &Points, mapped: &Points, labels: &[f64], cache: &Cache) -> Rc<RefCell<Self>> {
        // One moved point changes only one of the two keys.
        let keys =
            [0, x.len() - 1].map(|row| key_of(&("svm", kernel, mapped.dimension(), fingerprint(labels), x.row(row))));
        let fresh =
            || Rc::new(RefCell::new(Self { columns: KernelColumns::new(kernel, mapped.clone()), solution: None }));
        let warm = keys.iter().find_map(|&key| cache.get(key)).unwrap_or_else(fresh);
        for key in keys.into_iter().filter(|&key| cache.get::<RefCell<Self>>(key).is_none()) {
            cache.insert(key, 4 * x.len().pow(2), warm.clone());
        }
        warm.borrow_mut().columns.follow(mapped);
        warm
    }

    /// A feasible point near the solution for this bound.
    pub fn start(&self, bound: f64) -> Option<Vec<f64>> {
        let (signed, old) = self.solution.as_ref()?;
        let is_hard = largest(signed) < old.min(bound);
        let scaled = |&value: &f64| if is_hard || *old == bound { value } else { value / old * bound };
        Some(signed.iter().map(scaled).collect())
    }
}
