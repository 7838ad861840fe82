## Class

class-histogram-leaves-out = The histogram leaves out { $fits } with no { $in_words }, or with one of 0.
class-each-students-fit = each student’s fit
class-truth = truth
class-classs-mean = the class’s mean
class-bias = Bias²
class-variance = Variance
class-class = This class of { $count }
class-theory = In theory
class-theory-same-settings = The theory is the same settings on { $count } other samples, drawn after the settings were chosen.

## Context

context-z-standardised-less = z(…) is standardised: less its mean, over its standard deviation.
context-standardised-coefficient = standardised coefficient

## Data plot

data-plot-select = Select
data-plot-add = Add
data-plot-add-class = Add class −1
data-plot-add-knot = Add a knot
data-plot-erase = Erase
data-plot-test-points-hollow = test points are hollow
data-plot-probability = probability of { $class_name }
data-plot-test-points = test points

## Excerpt

excerpt-there-no-panel = There is no panel “{ $name }”.
excerpt-figure-shows-most = A figure shows at most three panels besides the fit.
excerpt-none-figures-panels = None of the figure’s panels applies to this scene’s model.

## Gallery

gallery-view-does-not = That view does not apply here.
gallery-opens = Opens { $workspace }
gallery-generates-points = Generates points with { $inputs }
gallery-switches = Switches to: { $described }
gallery-there-no-fit = There is no fit.

## Ghosts

ghosts-fits-earlier-samples = fits to earlier samples

## Glossary

glossary-design-matrix = design matrix

## Keys

keys-point = Point { $row }
keys-cursor = Cursor
keys-at = { $name } at { $x }, { $y }

## Noise

noise-follows-points = It follows the points
noise-follows-points-until = It follows the points until you move it
noise-assumed-noise = Assumed noise σ

## Numbers

numbers-series = Series
numbers-points = points
numbers-value = value
numbers-only-first = , and only the first { $max_rows }
numbers-long-series-sampled = { $subject } (long series are sampled evenly{ $cut })

## Registry

registry-overfitting = Is it overfitting?
registry-how-sure = How sure is it?
registry-why-unstable = Why is it unstable?
registry-what-does-penalty = What does the penalty do?
registry-which-points-count = Which points count?
registry-how-classes-separated = How are the classes separated?
registry-what-my-data = What is in my data?

## Search

search-lambda = { " " }lambda{ " " }
search-kappa = { " " }kappa{ " " }
search-sigma = { " " }sigma{ " " }
search-beta = { " " }beta{ " " }

## Spoken

spoken-at = { $y } at { $title_or } = { $x }
spoken-stays-nearly-level = stays nearly level, to { $last }
spoken-turns-times-between = turns { $stretches } times, between { $lowest } and { $highest }, and ends at { $last }
spoken-to = { $ends } to { $ends_2 }
spoken-then = , then{ " " }
spoken-starts = “{ $name }” starts at { $first }, and { $course }.

## Sweeps

sweeps-plot-against = Plot against

## Tooltip

tooltip-and = and { $more_inputs }
tooltip-test-point = { " " }(a test point)

## Viewpoint

viewpoint-viewpoint = the viewpoint
