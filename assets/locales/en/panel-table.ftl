## Bootstrap

bootstrap-coefficient = coefficient of { $number }
bootstrap-bootstrap-fits = bootstrap fits
bootstrap-fit = this fit
bootstrap-exactly = , and in { $len } it is exactly 0
bootstrap-over-standard-error = Over { $bootstrap_fits } its standard error is { $values }{ $zeros }. That is its variance alone, and leaves out the bias.
bootstrap-coefficient-2 = Coefficient
bootstrap-draw-again = Draw again
bootstrap-model-fitted-again = The model is fitted again and again to rows drawn with replacement, with the same λ or size. Draws that have no one best fit are left out.

## Coefficients

coefficients-coefficients = Coefficients
coefficients-size-sign-each = The size and the sign of each coefficient, with its standard error and p-value.
coefficients-choose-lasso-raise = Choose the lasso and raise λ, and watch some become exactly zero.
coefficients-sizes = Sizes
coefficients-table = Table
coefficients-bootstrap = Bootstrap
coefficients-features-standardised-so = The features are standardised, so sizes can be compared.
coefficients-compare-sizes-standardise = To compare sizes, standardise the features.
coefficients-model-only-intercept = This model has only an intercept. Raise the degree, or add a feature.
coefficients-fitted = fitted
coefficients-true = true
coefficients-two-inputs-nearly = Of two inputs that nearly agree, the lasso tends to keep one and zero the other, and ridge shares the weight between them.

## Correlation

correlation-correlations = Correlations
correlation-which-columns-your = Which columns of your table rise and fall together.
correlation-look-two-inputs = Look for two inputs that are nearly the same.
correlation-map = Map
correlation-correlation = correlation
correlation-fewer-than-two = Fewer than two inputs vary, so there is no correlation between them.
correlation-pearsons-correlation-between = Pearson's correlation between each two columns; the last is the target. Strongly correlated inputs give AᵀA a small eigenvalue, so their coefficients are hard to tell apart.

## Partial effects

partial-effects-partial-effects = Partial effects
partial-effects-how-prediction-changes = How the prediction changes as one input moves and the others stay as they are.
partial-effects-choose-another-input = Choose another input.
partial-effects-effects = Effects
partial-effects-input = Input
partial-effects-every-value-fit = At every value of { $name }, the fit has no value for one of the rows.
partial-effects-moves-mean-these = As { $name } moves, the mean of these { $curves } varies by { $size }.
partial-effects-single-rows = single rows
partial-effects-interval = 95% interval
partial-effects-their-mean = their mean
partial-effects-enlarge-see-several = Enlarge this to see several inputs.
partial-effects-one-input-runs = One input runs over its range, while the others stay as they are in a row of your table. This is done for up to 24 typical rows, and each row's curve is moved up or down onto their mean. The ticks show where the rows lie. It describes the model, and proves no cause.

## Points

points-table-points = Table of points
points-your-points-table = Your points as a table that you can type in.
points-change-value-watch = Change a value, and watch its point move.
points-rows = Rows
points-point = Point
points-add-row = Add a row
points-page = Page
points-there-no-points = There are no points yet. Add a row, click the plot, or open a table under Data.
points-rows-2 = Rows { $start } to { $end } of { $count }.
points-type-cell-change = Type in a cell to change it.
points-cell-takes-e = A cell takes 0.25, 0,25, 1e-3 or 1/3. A class is 1 or -1, or its name, and a date is 2024-03-31.

## Predicted

predicted-predicted-observed = Predicted and observed
predicted-each-observed-value = Each observed value against its prediction.
predicted-look-points-far = Look for points far from the diagonal.
predicted-scatter = Scatter
predicted-perfect-fit = a perfect fit
predicted-rows = rows
predicted-test-rows = test rows
predicted-predicted = predicted { $target }
predicted-observed = observed { $target }
predicted-points-height-above = A point's height above the line is its residual. For the training points, their root mean square is { $typical }.
predicted-solid-points-those = The solid points are those that the model was fitted to, so new points usually scatter more.

## Residuals

residuals-residuals = Residuals
residuals-what-fit-misses = What the fit misses at each point, against its prediction, and which points steer it.
residuals-fit-straight-line = Fit a straight line to curved points, and look for the bend.
residuals-leverage = Leverage
residuals-fitted = Fitted
residuals-fitted-2 = fitted { $target }
residuals-residual = residual
residuals-look-bend-or = Look for a bend or a funnel.
residuals-residual-observed-value = A residual is the observed value less the fitted one. A good fit leaves a level band of even width. A bend means that the model misses a shape, and a funnel that the noise changes with the fitted value, which standard errors assume it does not.
residuals-other-points-leave = The other points leave no noise to measure a residual by.
residuals-studentised-residual = studentised residual
residuals-leverage-2 = leverage
residuals-cooks-distance = Cook’s distance 0.5
residuals-highest = The highest { $what } is { $row }, at { $row_2 }.
residuals-cooks-distance-2 = Cook’s distance
residuals-leverage-weight-points = Leverage is the weight of a point's own target in its fitted value. A studentised residual is in standard errors, from the fit without that point; few should pass 3. Cook’s distance, shown by a dot's size, is how far the fit moves when the point is left out. Click a point to name it. One that you leave out becomes a test point.
residuals-normal-noise = normal noise
residuals-residuals-beyond-where = { $beyond } of the residuals are beyond ±2, where normal noise would put { $two_tails }.
residuals-normal-quantile = normal quantile
residuals-residuals-order-against = The residuals in order, against where those of a normal sample would lie. A bend means skew, and an S tails that are too heavy or too light.

## Summary

summary-to = { $low } to { $high }
summary-feature = Feature
summary-estimate = Estimate
summary-std-error = Std. error
summary-true = True
summary-independent-normal-noise = independent normal noise of one size, and use Student’s t with { $degrees } of freedom
summary-independent-rows-many = independent rows and many of them. The estimates are log-odds
summary-tests-assume-right = The tests assume the right model with { $assumed }.
summary-enlarge-intervals-more = Enlarge this for the intervals and more measures.
summary-were-coefficient-truly = Were a coefficient truly 0, with the other features still in the model, an estimate this many standard errors from 0 would come in a share p of samples. So p is not the chance that the coefficient is 0, and says nothing of its size.
summary-standardised = Standardised
summary-bootstrap-shows-how = Bootstrap shows how far each would move.

## Surface in 3d

surface-in-3d-surface-d = The surface in 3-D
surface-in-3d-fit-two-inputs = The fit on two inputs, as a surface among the points.
surface-in-3d-drag-turn = Drag to turn it.
surface-in-3d-surface = Surface
surface-in-3d-fit = fit
surface-in-3d-residuals = residuals
surface-in-3d-height-which-runs = Height is { $target }, which runs from { $low } to { $high } at the points.
surface-in-3d-where-fit-goes = Where the fit goes far beyond that, it is not drawn.
surface-in-3d-map-fit-seen = This is the map of the fit, seen from the side. A stroke joins each point to the surface.
