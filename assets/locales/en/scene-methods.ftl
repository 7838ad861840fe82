## Features

features-features = Features
features-feature = Feature { $number }: { $error }
features-family-terms = Terms
features-typed-formulas = Typed formulas
features-make-features = Make it { $count } features
features-sum-one-row = A sum in one row gets one coefficient.
features-type-one-formula = Type one formula in each row.
features-degree = Degree
features-how-many = How many

## Kernel

kernel-kernel = Kernel
kernel-kernel-width = Kernel width σ
kernel-exactly-d = Exactly d
kernel-up-d = Up to d
kernel-terms-degree = Terms of degree

## Kernel ridge

kernel-ridge-kernel-degree-d = Kernel degree d
kernel-ridge-penalty = Penalty λ
kernel-ridge-centre-y-mean = Centre y on its mean

## Libraries

libraries-glmnets-lambda = glmnet’s lambda
# $class, Ridge, Lasso, ElasticNet and LogisticRegression are classes of scikit-learn. They and their arguments keep their names.
libraries-in = In { $class }
libraries-gamma = In { $class }, with gamma = { $gamma }
libraries-gamma-coef = In { $class }, with gamma = 1 and coef0 = { $offset }
libraries-ridge = In Ridge
libraries-lasso = In Lasso
libraries-elasticnet-l-ratio = In ElasticNet, with l1_ratio = { $ratio }
libraries-scikit-learns-alpha = scikit-learn’s alpha
libraries-scikit-learns-c = scikit-learn’s C
libraries-logisticregression-l-ratio = In LogisticRegression, with l1_ratio = { $ratio }
# $parameter is “penalty λ” or “cost C”.
libraries-show-libraries-write = Show { $parameter } as libraries write it

## Linear

linear-penalty = Penalty
linear-size-features-kept = Size: features kept
linear-size-components-kept = Size: components kept
linear-only-can-kept = Only { $count } can be kept, so it acts as { $count }
# Of the lasso and ridge penalties.
linear-mix = Mix
linear-ridge-lasso = 0 is ridge, and 1 the lasso
linear-intercept = Intercept

## Linear scaling

linear-scaling-scaling-now-off = Scaling is now off, so that the fit has no constant term in your own units.
linear-scaling-formulas-use-your = The formulas use your own units, so Scaling now standardises the features, not the inputs.
linear-scaling-scaling-now-off-so = Scaling is now off, so that the formulas use your own units.

## Local

local-window = Window
local-keep-spread-set = Keep the spread: set h = { $h }
local-fixed-h = Fixed h
local-k-nearest = k nearest
local-size = Size
local-neighbours-k = Neighbours k
local-bandwidth-h = Bandwidth h
local-nadaraya-watson-local = Nadaraya–Watson: a local average
local-local-line = A local line
local-local-parabola = A local parabola
local-local-cubic = A local cubic
local-local-degree = Local degree

## Smoothing spline

smoothing-spline-there-no-points = There are no points yet.
smoothing-spline-these-points-allow = These points allow at most { $most } degrees of freedom: one for each different x.
smoothing-spline-degrees-freedom = Degrees of freedom
smoothing-spline-sets-straight-line = Sets λ; 2 is a straight line

## Spline

spline-steps = Steps
spline-lines-meet = Lines that meet
spline-parabolas-no-corner = Parabolas with no corner
spline-cubics-no-jump = Cubics with no jump in curvature
spline-equal-quantiles-x = At equal quantiles of x
spline-placed-hand-slider = Placed by hand; the slider spaces them again
spline-knots = Knots
spline-natural-straight-ends = Natural: straight at the ends
spline-knots-at = Knots at
spline-spaces-between-leave = With spaces between; leave it empty for quantiles

## Svm

svm-feature-degree = Feature degree
svm-adds-powers-products = Adds powers and products of the inputs
svm-same-with-mean-loss = Same as C = { $c } with mean loss, or λ = { $lambda }
svm-same-with-summed-loss = Same as C = { $c } with summed loss (libsvm), or λ = { $lambda }
svm-cost-c = Cost C
svm-loss = Loss

## Terms

# A category enters the model with a level for each group.
terms-group = By group
terms-line = A line
terms-powers = Powers to { $degree }
terms-natural-spline-df = Natural spline, { $df } df
terms-left-out = Left out
terms-multiply = Multiply
# The label of the second of two menus: Multiply [an input] by [another].
terms-multiply-by = by
terms-choose = nothing yet
terms-remove = Remove { $product }
