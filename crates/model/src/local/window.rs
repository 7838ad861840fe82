//! How a point's weight falls with its distance.

use fitscope_words::t;

fitscope_choice::choices! {
    Window {
        Gaussian: "gaussian", t!("window-gaussian");
        Boxcar: "boxcar", t!("window-boxcar");
        Epanechnikov: "epanechnikov", t!("window-epanechnikov");
        Tricube: "tricube", t!("window-tricube");
    }
}

impl Window {
    /// K(u), with K(0) = 1.
    pub fn height(self, u: f64) -> f64 {
        match self {
            Self::Gaussian => (-0.5 * u * u).exp(),
            Self::Boxcar | Self::Epanechnikov | Self::Tricube if u > 1.0 => 0.0,
            Self::Boxcar => 1.0,
            Self::Epanechnikov => 1.0 - u * u,
            Self::Tricube => (1.0 - u * u * u).powi(3),
        }
    }

    /// The h at which this window has the standard deviation of a Gaussian window with h = 1.
    pub fn equivalent_h(self) -> f64 {
        f64::sqrt(match self {
            Self::Gaussian => 1.0,
            Self::Boxcar => 3.0,
            Self::Epanechnikov => 5.0,
            Self::Tricube => 243.0 / 35.0,
        })
    }
}
