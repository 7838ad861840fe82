## Brief

# This and the next two say what a student may do with a control.
brief-may-change = May change
brief-sees-only = Sees only
brief-hidden = Hidden

## Chosen point

chosen-point-leave-out-fit = Leave it out of the fit
chosen-point-bring-back = Bring it back
# Inside a sentence.
chosen-point-point = point { $index }
chosen-point-heading = Point { $index }

## Control

control-type-number = Type a number.
control-not-one-options = That is not one of the options.

## Control id

control-id-method = Method
control-id-features = Features
control-id-split-sum = Split the sum
control-id-terms = The terms
control-id-products = The products
control-id-degree = Degree
control-id-knots = Knots
control-id-knots-at = Knots at
control-id-natural-straight-ends = Natural: straight at the ends
control-id-penalty = Penalty
control-id-penalty-lambda = Penalty λ
control-id-mix = Mix
control-id-size = Size
control-id-degrees-freedom = Degrees of freedom
control-id-intercept = Intercept
control-id-kernel = Kernel
control-id-kernel-width = Kernel width σ
control-id-kernel-degree-d = Kernel degree d
control-id-terms-degree = Terms of degree
control-id-centre-y-mean = Centre y on its mean
control-id-window = Window
control-id-keep-spread = Keep the spread
control-id-bandwidth-h = Bandwidth h
control-id-neighbours-k = Neighbours k
control-id-cost-c = Cost C
control-id-loss = Loss
control-id-libraries-write = As libraries write it
control-id-scikit-learns-value = scikit-learn’s value
control-id-glmnets-lambda = glmnet’s lambda
control-id-scaling = Scaling
control-id-generate = Generate
control-id-target = Target
control-id-class-positive = Class +1
control-id-class-negative = Class −1
control-id-inputs = Inputs
control-id-column = Column
control-id-kind = Its kind
# The reference level of the chosen column.
control-id-reference = Its reference
control-id-test-rows = Test rows by
# Follows the menu “Test rows by”, which names a column.
control-id-value = with the value
control-id-points-n = Points n
control-id-noise = Noise σ
control-id-seed = Seed
control-id-spacing-x = Spacing of x
control-id-x-from = x from
control-id-x-to = x to
control-id-inputs-p = Inputs p
control-id-inputs-matter = Inputs that matter
control-id-correlation = Correlation
control-id-new-sample = New sample
control-id-test-points = Test points, %
control-id-new-split = New split
control-id-keep-only-first = Keep only the first input
control-id-clear-all = Clear all
control-id-keep-sample-rows = Keep a sample of 2,000 rows
control-id-points = The points
control-id-hide-true-curve = Hide the true curve
control-id-threshold = Threshold
control-id-threshold-f = Threshold on f
control-id-assumed-noise = Assumed noise σ
control-id-w-set-hand = w, as set by hand
control-id-trial-line = The trial line
control-id-trial-coefficients = The trial coefficients
control-id-probe-x = Probe x₀
control-id-iteration = Iteration
control-id-step-stable-limit = Step ÷ stable limit
control-id-coefficients = Coefficients
control-id-ridge = Ridge λ
control-id-folds-k = Folds k
control-id-truth = Truth
control-id-datasets = Datasets
control-id-noise-estimate = Noise σ of the estimate
control-id-new-inputs-too = New inputs too
control-id-draw-again = Draw again

## Edit

edit-row-gone = That row is gone.
edit-column-gone = That column is gone.
edit-class-or = A class is 1 or -1.

## From table

from-table-these-points-come = These points come from no table.

## Limits

limits-rows = Rows
limits-columns = Columns
limits-rows-columns = Rows × columns
limits-data-rows-must = data.rows must hold finite numbers only.
limits-pinned-fits = Pinned fits
limits-pins-regression-classifier = pins: a regression and a classifier cannot be compared.
limits-generator-inputs-must = generator.inputs must be the number of data.inputs.
limits-generator-range-must = generator.range must run from a lower to a higher number.
limits-generator-correlation-must = generator.correlation must be from -1 to 1.
limits-generator-shape-does = generator.shape does not suit this model and these inputs.

## Link

link-too-large-link = This is too large for a link. Save it as a file instead.
link-damaged-or-was = It is damaged or was cut short. Ask for it again, and copy all of it.
link-version-fitscope-opens = It has version { $version }, and this Fitscope opens version { $newest }. A newer release may open it.
link-unpacks-more-than = It unpacks to more than the limit of 64 MB.

## Locks

locks-fixed-here = “{ $control }” is fixed here.
locks-test-points-fixed = The test points are fixed here.
locks-points-fixed-here = The points are fixed here.

## Slider scale

# $name is the label of a control.
slider-scale-must-greater-than = { $is_whole ->
        [true] { $name } must be a whole number greater than 0.
       *[false] { $name } must be a number greater than 0.
    }
# $name is the label of a control.
slider-scale-must-or-more = { $is_whole ->
        [true] { $name } must be a whole number, { $least } or more.
       *[false] { $name } must be a number, { $least } or more.
    }
# $name is the label of a control.
slider-scale-must-from = { $is_whole ->
        [true] { $name } must be a whole number from { $least } to { $most }.
       *[false] { $name } must be a number from { $least } to { $most }.
    }

## State

state-regression = Regression
state-classification = Classification

## Table request

table-request-table-no-column = { $path }: the table has no column { $name }. It has { $names }.
table-request-too-many-different = It has too many different values.
# $kind is a keyword: number, category, date or label. $cause is a sentence.
table-request-cannot-read = { $path }: { $name } cannot be read as a { $kind }. { $cause }
table-request-no-category-say = { $path }: { $name } is no category. Say in options.kinds that it is one.
table-request-no-row-value = { $path }: no row of { $name } has the value { $level }.
table-request-regression-fits = The regression fits { $positive } as 1 and { $negative } as −1.
table-request-options-inputs-names = options.inputs names a column twice.
table-request-options-negative-needs = options.negative needs options.positive too.

## View

view-no-shortcuts = No shortcuts
view-hide-numbers = Hide the numbers
view-frozen = Frozen

## Datasets

dataset-co2-title = CO₂ at Mauna Loa
dataset-co2-story = Weekly readings from 1997 to 2001: a steady rise with a wave for each year. A polynomial needs a high degree to follow it.
dataset-co2-credit = Keeling and Whorf (2004). Public domain.
dataset-nile-title = The flow of the Nile
dataset-nile-story = The yearly flow at Aswan from 1871 to 1970, which seems to drop near 1898. Fit a polynomial without scaling to see what calendar years do to AᵀA.
dataset-nile-credit = Cobb (1978). Public domain.
dataset-engel-title = Income and food
dataset-engel-story = What 235 Belgian households earned and spent on food, in 1857. One rich household steers any flexible fit.
dataset-engel-credit = Engel (1857); Koenker and Bassett (1982). Public domain.
dataset-longley-title = Longley’s economy
dataset-longley-story = Employment in the United States from 1947 to 1962, with six inputs that mostly rise together. It was published to test least-squares programs.
dataset-longley-credit = Longley (1967). Public domain.
dataset-penguins-title = Two kinds of penguin
dataset-penguins-story = Bill and flipper lengths of Adélie and Chinstrap penguins near Palmer Station, Antarctica. The two species overlap a little.
dataset-penguins-credit = Gorman and Palmer Station LTER; Horst, Hill and Gorman. CC0.
dataset-penguin-mass-title = What a penguin weighs
dataset-penguin-mass-story = The mass of 333 penguins of three species, with their sex and the size of their bills and flippers.

## Suggestions

suggestion-overfit-title = Watch a curve overfit
suggestion-overfit-task = Raise the degree step by step. The curve gets closer to the points, but after a while it predicts new points worse.
suggestion-tame-title = Tame it with λ
suggestion-tame-task = This curve follows the noise. Raise the penalty λ until it is smooth. Then go on until it is too flat.
suggestion-separate-title = Separate two classes
suggestion-separate-task = The boundary separates the circles from the triangles. Drag a point across it, and then lower the cost C.
