## Class

# $parameter is a name, such as “degree” or “λ”.
class-histogram-leaves-out = { $count ->
        [one] The histogram leaves out { $count } fit with no { $parameter }, or with one of 0.
       *[other] The histogram leaves out { $count } fits with no { $parameter }, or with one of 0.
    }
class-each-students-fit = each student’s fit
# The title of an axis that counts them.
class-students = students
class-classs-mean = the class’s mean
class-bias = Bias²
class-variance = Variance
# A class of so many students.
class-class = This class of { $count }
class-theory = In theory
class-theory-same-settings = The theory is the same settings on { $count } other samples, drawn after the settings were chosen.

## Context

context-z-standardised-less = z(…) is standardised: less its mean, over its standard deviation.
context-standardised-coefficient = standardised coefficient
context-coefficient = coefficient
context-intercept = intercept

## Data plot

data-plot-select = Select
data-plot-add = Add
data-plot-add-class = Add class −1
data-plot-add-knot = Add a knot
data-plot-erase = Erase
data-plot-test-points-hollow = test points are hollow
data-plot-probability = probability of { $class_name }
data-plot-test-points = test points
# On an axis: all the categories but the one named beside it.
data-plot-others = others

## Excerpt

excerpt-there-no-panel = There is no panel “{ $name }”.
excerpt-figure-shows-most = A figure shows at most three panels besides the fit.
excerpt-none-figures-panels = None of the figure’s panels applies to this scene’s model.

## Gallery

gallery-view-does-not = That view does not apply here.
# $workspace is the name of a workspace.
gallery-opens = Opens { $workspace }
gallery-generates-points = { $count ->
        [one] Generates points with { $count } input
       *[other] Generates points with { $count } inputs
    }
# $described names a model.
gallery-switches = Switches to: { $described }
gallery-there-no-fit = There is no fit.
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-landscape = diamond l1 l2 constraint circle ellipse contour sparse sparsity lasso ridge regularization regularisation loss surface
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-path = sparse sparsity shrinkage l1 l2 lasso ridge trace regularization regularisation
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-priors = bayesian map laplace gaussian regularization regularisation
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-error = validation loocv leave-one-out k-fold tuning model selection hyperparameter
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-train-test = generalization generalisation complexity overfitting underfitting
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-uncertainty = confidence interval bootstrap bayesian gaussian process evidence
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-conditioning = collinearity multicollinearity singular svd
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-shrinkage = pca pcr svd principal components
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-subsets = feature selection forward stepwise sparse
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-descent = learning rate optimization optimisation
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-roc = confusion matrix auc sensitivity specificity precision recall decision boundary
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-loss = sigmoid logistic cross-entropy hinge
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-lift = kernel trick decision boundary
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-coefficients = standard errors confidence interval p-value weights summary t-test r2 aic bic
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-residuals = outlier leverage influence cook diagnostics qq normal
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-features = spline knots basis functions b-spline
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-partial = spline additive gam interaction
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-compare = anova nested f-test
# Never shown: words that find this view in a search. The English ones find it too.
gallery-search-words-points = data rows table

## Ghosts

ghosts-fits-earlier-samples = fits to earlier samples

## Glossary

# Never shown: the endings that a term in Latin letters may take and still be that term, with spaces between them.
glossary-plural-endings = s


## Keys

keys-point = Point { $row }
keys-cursor = Cursor
# For a screen reader. $x and $y are numbers: with a decimal comma, put a semicolon between them.
keys-at = { $name } at { $x }, { $y }

## Noise

noise-follows-points = It follows the points
noise-follows-points-until = It follows the points until you move it
noise-assumed-noise = Assumed noise σ

## Numbers

numbers-series = Series
numbers-points = points
numbers-value = value
# A column’s heading, for a horizontal axis with no title.
numbers-across = across
# The same, for a vertical axis.
numbers-up = up
# The title of a table of a plot’s numbers. $subject may be empty, and $count counts rows.
numbers-long-series-sampled = { $is_cut ->
        [true] { $subject } (long series are sampled evenly, and only the first { $count })
       *[false] { $subject } (long series are sampled evenly)
    }

## Registry

registry-overfitting = Is it overfitting?
registry-how-sure = How sure is it?
registry-why-unstable = Why is it unstable?
registry-what-does-penalty = What does the penalty do?
registry-which-points-count = Which points count?
registry-how-classes-separated = How are the classes separated?
registry-what-my-data = What is in my data?


## Spoken

# A place on a curve, for a screen reader. It fills $first, $last, $lowest, $highest and $place below.
spoken-at = { $y } at { $input } = { $x }
spoken-stays-level = “{ $name }” starts at { $first }, and stays nearly level, to { $last }.
spoken-turns-often = “{ $name }” starts at { $first }, and turns { $count } times, between { $lowest } and { $highest }, and ends at { $last }.
# What a curve does. One or more of these make $course below.
spoken-stretch = { $rises ->
        [true] rises to { $place }
       *[false] falls to { $place }
    }
# Joins the stretches of a curve.
spoken-then = { $earlier }, then { $next }
spoken-starts = “{ $name }” starts at { $first }, and { $course }.

## Sweeps

sweeps-plot-against = Plot against
sweeps-knots = { $count ->
        [one] { $count } knot
       *[other] { $count } knots
    }
# A whole-number setting, such as “degree 3”.
sweeps-setting = { $name } { $value }

## Tooltip

# The last line of a list.
tooltip-more-inputs = { $count ->
        [one] and { $count } more input
       *[other] and { $count } more inputs
    }
tooltip-residual = residual
# $heading names the point, as “Point 3” does.
tooltip-test-point = { $heading } (a test point)

## Viewpoint

# The name of what a drag moves on a three-dimensional plot.
viewpoint-viewpoint = the viewpoint
scheduler-fewer-rows = To save time, this uses { $count } of the { $total } rows, picked at random. A fit to fewer rows varies more.
