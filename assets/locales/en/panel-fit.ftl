## Equation

# $name is a column of dates, and $first is the number that stands for $date.
equation-years = { $name } is in years: { $date } is { $first }.
# Ends a long sum, after a plus sign.
equation-more-terms = { $count ->
        [one] { $count } more term
       *[other] { $count } more terms
    }

## Knots

knots-knots = knots
knots-knot = Knot { $k }

## Fit

# A noun: the title of the main plot.
fit-fit = Fit
fit-your-points-curve = Your points, and the curve or boundary that the model fits to them.
fit-add-point-far = Add a point far from the others, and watch the fit follow it.
# Chooses the input on the horizontal axis.
fit-across = Across
# Chooses the input on the vertical axis.
fit-up = Up
fit-fewest-digits-equation = Fewest digits in the equation
fit-fits-equation-errors = The fit’s equation and errors are hidden in this step.
fit-test-error = Test error
fit-training-error = Training error

## Prediction

prediction-predict = Predict
prediction-row-gone = That row is gone.
# In a legend.
prediction-prediction = prediction
prediction-new-point = 95% for a new point
# A 95% interval for the mean prediction.
prediction-mean = 95% for the mean
prediction-probability = Probability of { $class_name }
prediction-predicted-class = Predicted class
prediction-heading = Prediction
prediction-interval = 95% interval

## Regression

regression-leave-one-out = Leave-one-out error (approximate)
regression-leave-one-out-error = Leave-one-out error
regression-degrees-freedom = Degrees of freedom
regression-over-points-leave = With over { $max_rescaled } points, the leave-one-out error keeps the scaling of all the points in every fold.
# The fitted curve, in a legend.
regression-fit = fit
# The true curve, in every legend.
regression-truth = truth
regression-first-residuals = the first { $max_stems } residuals
# In a legend.
regression-residuals = residuals
regression-contours-apart = contours, { $step } apart
regression-add-click-add = With Add, click to add a point. Drag to move one. Right-click or Erase removes one. Drag the background to pan, and scroll or pinch to zoom.

## Tools

tools-add = Add
tools-add-positive = ● Add +1
tools-add-negative = ▲ Add −1
tools-add-knot = Add a knot
tools-select = Select
tools-erase = Erase
# A checkbox after the Add tool.
tools-test-point = as a test point
# After the Add tool, before a menu of groups.
tools-group = in group
# After the Add tool, before a box for a number.
tools-value = with value
# Names the group of tools: Select, Add, Erase.
tools-click-will = A click will
tools-residuals = Residuals
tools-reset-zoom = Reset zoom

## Verdict

# $name is that of the leave-one-out error.
verdict-approximate = { $name } (approximate)
