## Equation

equation-years = { $name } is in years: { $date } is { $first }.

## Knots

knots-knots = knots
knots-knot = Knot { $k }

## Fit

fit-fit = Fit
fit-your-points-curve = Your points, and the curve or boundary that the model fits to them.
fit-add-point-far = Add a point far from the others, and watch the fit follow it.
fit-across = Across
fit-up = Up
fit-fewest-digits-equation = Fewest digits in the equation
fit-fits-equation-errors = The fit’s equation and errors are hidden in this step.
fit-test-error = Test error
fit-training-error = Training error

## Prediction

prediction-predict = Predict
prediction-row-gone = That row is gone.
prediction-predict-2 = predict { $name }
prediction-prediction = prediction
prediction-new-point = 95% for a new point
prediction-mean = 95% for the mean
prediction-probability = Probability of { $class_name }
prediction-predicted-class = Predicted class
prediction-prediction-2 = Prediction
prediction-interval = 95% interval

## Regression

regression-leave-one-out = Leave-one-out error (approximate)
regression-leave-one-out-error = Leave-one-out error
regression-degrees-freedom = Degrees of freedom
regression-over-points-leave = With over { $max_rescaled } points, the leave-one-out error keeps the scaling of all the points in every fold.
regression-fit = fit
regression-truth = truth
regression-first-residuals = the first { $max_stems } residuals
regression-contours-apart = contours, { $step } apart
regression-add-click-add = With Add, click to add a point. Drag to move one. Right-click or Erase removes one. Drag the background to pan, and scroll or pinch to zoom.

## Tools

tools-add = Add
tools-add-knot = Add a knot
tools-select = Select
tools-erase = Erase
tools-test-point = as a test point
tools-group = in group
tools-value = with value
tools-click-will = A click will
tools-residuals = Residuals
tools-reset-zoom = Reset zoom
