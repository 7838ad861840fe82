## Brief

brief-may-change = May change
brief-sees-only = Sees only
brief-hidden = Hidden

## Chosen point

chosen-point-leave-out-fit = Leave it out of the fit
chosen-point-bring-back = Bring it back
chosen-point-point = point { $index }
chosen-point-point-2 = Point { $index }

## Control

control-type-number = Type a number.
control-not-one-options = That is not one of the options.

## Control id

control-id-method = Method
control-id-features = Features
control-id-log-x = + log x
control-id-sin-x = + sin x
control-id-split-sum = Split the sum
control-id-terms = The terms
control-id-products = The products
control-id-degree = Degree
control-id-knots = Knots
control-id-knots-2 = Knots at
control-id-natural-straight-ends = Natural: straight at the ends
control-id-penalty = Penalty
control-id-penalty-2 = Penalty λ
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
control-id-class = Class +1
control-id-class-2 = Class −1
control-id-inputs = Inputs
control-id-column = Column
control-id-kind = Its kind
control-id-reference = Its reference
control-id-test-rows = Test rows by
control-id-value = with the value
control-id-points-n = Points n
control-id-noise = Noise σ
control-id-seed = Seed
control-id-spacing-x = Spacing of x
control-id-x-from = x from
control-id-x = x to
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
link-version-fitscope-opens = It has version { $version }, and this Fitscope opens version { $version_2 }. A newer release may open it.
link-unpacks-more-than = It unpacks to more than the limit of 64 MB.

## Locks

locks-fixed-here = “{ $id }” is fixed here.
locks-test-points-fixed = The test points are fixed here.
locks-points-fixed-here = The points are fixed here.

## Slider scale

slider-scale-whole-number = a whole number
slider-scale-number = a number
slider-scale-must-greater-than = must be { $kind } greater than 0
slider-scale-must-or-more = must be { $kind }, { $least } or more
slider-scale-must-from = must be { $kind } from { $least } to { $most }

## State

state-regression = Regression
state-classification = Classification

## Table request

table-request-table-no-column = { $path }: the table has no column { $name }. It has { $names }.
table-request-too-many-different = It has too many different values.
table-request-cannot-read = { $path }: { $name } cannot be read as a { $key }. { $cause }
table-request-no-category-say = { $path }: { $name } is no category. Say in options.kinds that it is one.
table-request-no-row-value = { $path }: no row of { $name } has the value { $level }.
table-request-regression-fits = The regression fits { $positive } as 1 and { $negative } as −1.
table-request-options-inputs-names = options.inputs names a column twice.
table-request-options-negative-needs = options.negative needs options.positive too.

## View

view-no-shortcuts = No shortcuts
view-hide-numbers = Hide the numbers
view-frozen = Frozen
