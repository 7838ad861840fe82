## Conditioning

conditioning-conditioning-k = Conditioning of K
conditioning-conditioning = Conditioning of AᵀA
conditioning-table-features-row = A is the table of features, with a row for each point. Small eigenvalues of AᵀA, or of the kernel matrix K, make the fit sensitive to noise.
conditioning-raise-watch-lift = Raise λ, and watch it lift the smallest eigenvalues.
conditioning-compared-powers = Compared with powers
conditioning-degree = κ by degree
conditioning-eigenvalues-tab = Eigenvalues
conditioning-only-intercept-there = With only an intercept there is no matrix to invert. Raise the degree, or add a feature.
conditioning-eigenvalue-axis = eigenvalue
conditioning-eigenvalues-largest-first = eigenvalues, largest first
conditioning-lost-rounding = lost in rounding
# In a legend: eigenvalues that are exactly 0.
conditioning-zero = zero
# In a legend: eigenvalues that are lost in rounding.
conditioning-lost = lost
conditioning-off-scale = ◆ is 0, off this scale
conditioning-penalty = penalty λ
conditioning-here-each-feature = Here each feature has its mean taken off, since the intercept is free. Many textbooks keep a column of ones in A instead. Then, without λ, κ is { $kappa }.
conditioning-ridge-adds-every = Ridge adds λ to every eigenvalue, which keeps them all at λ or more. Solving by the inverse loses about log₁₀ κ digits. Fitscope keeps more digits than usual, so it can show eigenvalues that most programs would lose.
conditioning-no-digit-left = no digit left
conditioning-many-powers-x = as many powers of x
conditioning-b-splines = B-splines
conditioning-only-intercept-there-no = With only an intercept there is no matrix to invert. Add a knot.
conditioning-b-splines-alone = Without λ, κ is { $kappa } for these B-splines.
conditioning-b-splines-and-powers = Without λ, κ is { $kappa } for these B-splines, and { $powers } for as many powers of x.
conditioning-high-powers-x = High powers of x all look alike, so their columns in A are nearly dependent. Each B-spline is zero outside a few knots, and overlaps only its neighbours. Any other number of knots stands at quantiles of x. The line stops where the matrix is singular.

## Path

path-log = log λ
path-ridge-path = Ridge path
path-lasso-path = Lasso path
path-path-coefficients = Path of the coefficients
path-path-dual-weights = Path of the dual weights
path-every-coefficient-penalty = Every coefficient as the penalty λ grows.
path-drag-marker-larger = Drag the marker to a larger λ, and watch the coefficients shrink.
path-path = Path
# A menu of what is on the horizontal axis.
path-plot-against = Plot against
path-linear-scale-coefficients = Linear scale for coefficients
path-there-no-coefficient = There is no coefficient for a penalty to shrink. Raise the degree, or add a feature.
# In a legend: the values of λ at which the lasso's path bends.
path-knots = knots
# In a legend: coefficients whose true value is 0.
path-truly-zero = truly zero
path-dual-weight = dual weight aᵢ
# $hidden counts coefficients.
path-smallest-not-drawn = { $hidden ->
        [one] The smallest is not drawn.
       *[other] The { $hidden } smallest are not drawn.
    }
path-drag-marker-set = Drag the marker to set λ. Where coefficients differ widely in size, the scale is logarithmic on both sides of zero and linear near it. A free intercept is not penalised, so it is left out.
path-degrees-freedom = degrees of freedom
