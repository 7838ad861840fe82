## Features

features-powers = Powers
features-legendre = Legendre
features-fourier-waves = Fourier waves
features-gaussian-bumps = Gaussian bumps
features-spline = Spline

## Fit

fit-terms-so-large = The terms are so large that rounding ruins the boundary. Scale the inputs (under Advanced).

## Kernel

kernel-linear = Linear
kernel-polynomial = Polynomial
kernel-gaussian = Gaussian

## Fit

fit-k-i-nearly = { $hopeless ->
        [true] K + λI is nearly singular (κ ≈ { $condition }), so rounding would ruin the fit. Raise λ to { $lambda } or more.
       *[false] K + λI is nearly singular (κ ≈ { $condition }), so rounding leaves only a few digits of the fit. Raise λ to { $lambda } or more.
    }

## Kernel ridge

kernel-ridge-kernel-ridge = { $kernel ->
        [linear] Linear kernel ridge
        [polynomial] Polynomial kernel ridge
       *[gaussian] Gaussian kernel ridge
    }

## Limits

# $what is what was counted, such as “Rows”.
limits-past-limit = { $what }: { $count } is past the limit of { $limit }.
limits-must-from-not = { $field } must be from { $least } to { $most }, not { $value }.
limits-must-greater-than = { $field } must be greater than 0, not { $value }.
limits-must-or-more = { $field } must be 0 or more, not { $value }.
limits-data-rows-label = data.rows[{ $row }] has the label { $label }; a classifier needs two classes, labelled 1 and -1.
# In the brackets, degree, knots and features are fields of a JSON file, and keep their names.
limits-features-degree = { $has_knots ->
        [true] Features ({ $path }.degree and knots)
       *[false] Features ({ $path }.degree or features)
    }
limits-rows-features = Rows × features
limits-rows-method = Rows for the method “{ $kind }”
limits-scale-can-features = { $path }.scale can be "features" only for the linear model and logistic regression.

## Design

design-points-leave-fit = The points leave the fit open, and its features differ so much in size that rounding would decide it. Scale the inputs (under Advanced), or lower the degree.

## Factor

# $place is the point’s inputs, such as “x = 0”.
factor-feature-no-value = { $is_scaled ->
        [true] The feature { $text } has no value at point { $row } ({ $place }, before scaling). Move the point, or change the feature.
       *[false] The feature { $text } has no value at point { $row } ({ $place }). Move the point, or change the feature.
    }

## Fit

fit-features-too-alike = The features are too alike for their subsets to be told apart.
fit-lasso-path-ran = The lasso path ran out of steps before it reached this λ.
fit-terms-so-large-rounding = The terms are so large that rounding ruins their sum.
fit-over-features-there = With over { $max_searched } features there are too many subsets to search. Features are added one at a time (forward selection), which can miss the best subset.
fit-points-can-tell = { $count ->
        [one] The points can tell only { $count } feature apart, so several subsets may fit equally well. This is one of them.
       *[other] The points can tell only { $count } features apart, so several subsets may fit equally well. This is one of them.
    }
fit-raise-lower-degree = Raise λ, lower the degree or scale the inputs (under Advanced).
fit-lower-degree = Lower the degree or scale the inputs (under Advanced).
fit-singular-points-determine = { $count ->
        [one] AᵀA is singular: the points determine only { $rank } of { $count } coefficient, so many fits match the points equally well. This one has the smallest coefficients. Add points, use fewer features, or add a penalty.
       *[other] AᵀA is singular: the points determine only { $rank } of { $count } coefficients, so many fits match the points equally well. This one has the smallest coefficients. Add points, use fewer features, or add a penalty.
    }

## Linear

linear-free-not-penalised = Free (not penalised)
linear-penalised = Penalised
linear-none = None (β₀ = 0)
# $name is a model’s, such as “Ridge”.
linear-with-formulas = { $count ->
        [one] { $name }, { $count } formula
       *[other] { $name }, { $count } formulas
    }
linear-mix-must-from = { $path }.mix must be from 0 to 1.
linear-family-needs-exactly = { $path }.family needs exactly one input, unless it is "powers".

## Penalty

penalty-none = None
penalty-ridge = Ridge
penalty-lasso = Lasso
penalty-elastic = Elastic
penalty-subset = Subset
penalty-components = Components
penalty-least-squares = Least squares
penalty-elastic-net = Elastic net
penalty-best-subset = Best subset
penalty-principal-components = Principal components

## Ties

ties-fit-one-several = This fit is one of several that are equally good.
ties-some-features-can = Some features can stand in for each other at the same penalty.
ties-another-subset-size = Another subset of this size has the same RSS.
ties-last-component-kept = The last component kept and the first one dropped have the same variance, so nothing says which to keep.

## Local

# The name of a fit. $window is the name of its window, such as “Tricube”.
local-local = { $degree ->
        [0] Local average, { $window }
        [1] Local line, { $window }
        [2] Local parabola, { $window }
       *[3] Local cubic, { $window }
    }

## Window

window-boxcar = Boxcar
window-gaussian = Gaussian
window-epanechnikov = Epanechnikov
window-tricube = Tricube

## Fit

fit-separable = A boundary separates the classes, so larger weights always lower the loss. They grow without end, and there is no best fit; this is where the search stopped. A little λ cures it.
fit-partly-separable = A boundary separates the classes except for points that lie on it, so larger weights always lower the loss. They grow without end, and there is no best fit; this is where the search stopped. A little λ cures it.
fit-newtons-method-stopped = Newton’s method stopped short of the minimum. Raise λ, lower the degree or scale the inputs (under Advanced).

## Logistic

logistic-logistic = { $penalty ->
        [ridge] Logistic, ridge
        [lasso] Logistic, lasso
       *[elastic] Logistic, elastic
    }
logistic-unpenalised = Logistic
logistic-penalty-must-one = { $path }.penalty must be one of none, ridge, lasso, elastic for logistic regression.

## Parameter

parameter-width = width σ
parameter-penalty = penalty λ
parameter-bandwidth-h = bandwidth h
parameter-neighbours-k = neighbours k
parameter-kernel-width = kernel width σ
parameter-cost-c = cost C
parameter-number-knots = number of knots
# Of a polynomial.
parameter-degree = degree
# Of a spline.
parameter-knots = knots
# How many features or components are kept.
parameter-size = size

## Registry

registry-linear-model = Linear model
registry-kernel-ridge = Kernel ridge
registry-local-regression = Local regression
registry-smoothing-spline = Smoothing spline
registry-logistic-regression = Logistic regression
registry-support-vector-machine = Support vector machine

## Scaling

scaling-standardise-inputs = Standardise inputs
scaling-standardise-features = Standardise features
# No scaling.
scaling-none = None

## Fit

fit-points-share-one = The points share one x, so every line through their mean fits equally well. This one is level. Add a point at another x.

## Smoothing spline

smoothing-spline-smoothing-spline-needs = { $path }: a smoothing spline needs exactly one input.

## Spline

spline-linear-spline = linear spline
spline-quadratic-spline = quadratic spline
spline-cubic-spline = cubic spline
# A spline of degree 0.
spline-step-function = steps
spline-natural-spline = natural spline
spline-natural-needs-degree = { $path }.natural needs degree 3.
spline-knots-must-rise = { $path }.knots must rise, with no knot given twice.

## Support

support-no-point-lies = { $side ->
        [left] No point lies to the left of the knot at { $knot }, so it has no effect. Move it in among the points, or use fewer knots.
       *[right] No point lies to the right of the knot at { $knot }, so it has no effect. Move it in among the points, or use fewer knots.
    }
support-so-many-points = So many points share x = { $x } that several knots fall there, and they count as one. Use fewer knots.
support-between-so-many = { $splines ->
        [one] { $values ->
            [0] Between { $from } and { $to }, one B-spline rests on no point, so many fits match the points equally well. Remove a knot there, add points, or add a penalty.
            [one] Between { $from } and { $to }, one B-spline rests on only { $values } value of x, so many fits match the points equally well. Remove a knot there, add points, or add a penalty.
           *[other] Between { $from } and { $to }, one B-spline rests on only { $values } values of x, so many fits match the points equally well. Remove a knot there, add points, or add a penalty.
        }
       *[other] { $values ->
            [0] Between { $from } and { $to }, { $splines } B-splines rest on no point, so many fits match the points equally well. Remove a knot there, add points, or add a penalty.
            [one] Between { $from } and { $to }, { $splines } B-splines rest on only { $values } value of x, so many fits match the points equally well. Remove a knot there, add points, or add a penalty.
           *[other] Between { $from } and { $to }, { $splines } B-splines rest on only { $values } values of x, so many fits match the points equally well. Remove a knot there, add points, or add a penalty.
        }
    }

## Fit

fit-c-scale-inputs = At this C and this scale of inputs the solver cannot reach a reliable boundary. Scale the inputs (under Advanced), or lower C or the degree.
fit-solver-stopped-duality = The solver stopped at a duality gap of { $gap }, short of 10⁻⁶. Lower C, or scale the inputs.

## Svm

svm-sum-c-libsvm = Sum: C Σξ (libsvm)
svm-mean-c-n = Mean: (C/n) Σξ
svm-svm-kernel = { $kernel ->
        [linear] SVM, Linear kernel
        [polynomial] SVM, Polynomial kernel
       *[gaussian] SVM, Gaussian kernel
    }

## Terms

terms-category-which-no = { $path }: “{ $name }” is a category, which has no powers and no spline.
terms-product-needs-two = { $path }.product needs two different inputs. For a square, give the input a degree.

## Warning

warning-too-few-points = Too few points
warning-not-unique = Not unique
warning-not-converged = Not converged
warning-forward-selection = Forward selection
warning-empty-window = Empty window
warning-one-class = One class
warning-separable-classes = Separable classes
warning-undefined-formula = Undefined formula
warning-out-range = Out of range
warning-nearly-singular = Nearly singular
warning-does-not-apply = Does not apply
warning-could-not-computed = Could not be computed
warning-view-does-not = This view does not apply to this model.
warning-there-no-points = There are no points yet. Click the plot to add some, or generate data.
warning-all-training-points = All the training points are in one class. Add a point of the other class.
warning-these-numbers-grow = These numbers grow too large or too small for double precision. Scale the inputs (under Advanced), or lower the degree.
warning-places-window-holds = In places the window holds no point, so the curve has gaps. Widen it, or choose the Gaussian window.
