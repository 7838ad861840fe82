## Bootstrap

bootstrap-coefficient = coefficient of { $feature }
bootstrap-bootstrap-fits = bootstrap fits
bootstrap-fit = this fit
# The title of an axis that counts fits.
bootstrap-fits-axis = fits
# Of one coefficient.
bootstrap-over-standard-error = { $count ->
        [one] Over { $count } bootstrap fit its standard error is { $error }. That reflects its variance alone, and leaves out the bias.
       *[other] Over { $count } bootstrap fits its standard error is { $error }. That reflects its variance alone, and leaves out the bias.
    }
# Of one coefficient. $share is a percentage of the fits.
bootstrap-exactly-zero = { $count ->
        [one] Over { $count } bootstrap fit its standard error is { $error }, and in { $share } it is exactly 0. That reflects its variance alone, and leaves out the bias.
       *[other] Over { $count } bootstrap fits its standard error is { $error }, and in { $share } it is exactly 0. That reflects its variance alone, and leaves out the bias.
    }
bootstrap-menu = Coefficient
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
# In a legend: the fitted coefficients.
coefficients-fitted = fitted
# In a legend: the true coefficients.
coefficients-true = true
# The title of an axis.
coefficients-axis = coefficient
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
# On an axis: all the other levels of a category.
partial-effects-others = others
partial-effects-prediction = prediction
partial-effects-log-odds = log-odds
partial-effects-every-value-fit = At every value of { $name }, the fit has no value for one of the rows.
partial-effects-moves-fit = As { $name } moves, the fit varies by { $size }.
# $name is the name of an input.
partial-effects-moves-mean-these = { $curves ->
        [one] As { $name } moves, the mean of these { $curves } curve varies by { $size }.
       *[other] As { $name } moves, the mean of these { $curves } curves varies by { $size }.
    }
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
# The name or number of a point that is held out for testing.
points-test-point = { $name } (test)
points-add-row = Add a row
points-page = Page
points-there-no-points = There are no points yet. Add a row, click the plot, or open a table under Data.
points-rows-shown = Rows { $start } to { $end } of { $count }.
points-type-cell-change = Type in a cell to change it.
# The examples are what can be typed, so keep them as they are.
points-cell-takes-e = A cell takes 0.25, 0,25, 1e-3 or 1/3. A class is 1 or -1, or its name, and a date is 2024-03-31.

## Predicted

predicted-predicted-observed = Predicted and observed
predicted-each-observed-value = Each observed value against its prediction.
predicted-look-points-far = Look for points far from the diagonal.
predicted-scatter = Scatter
predicted-perfect-fit = a perfect fit
predicted-rows = rows
predicted-test-rows = test rows
# The title of an axis. $target is the name of a column.
predicted-predicted = predicted { $target }
predicted-observed = observed { $target }
predicted-points-height-above = A point's height above the line is its residual. For the training points, their root mean square is { $typical }.
predicted-solid-points-those = The solid points are those that the model was fitted to, so new points usually scatter more.

## Residuals

residuals-residuals = Residuals
residuals-what-fit-misses = What the fit misses at each point, against its prediction, and which points steer it.
residuals-fit-straight-line = Fit a straight line to curved points, and look for the bend.
residuals-leverage = Leverage
# A tab: the residuals against the fitted values.
residuals-fitted = Fitted
residuals-fitted-axis = fitted { $target }
residuals-residual = residual
residuals-look-bend-or = Look for a bend or a funnel.
residuals-residual-observed-value = A residual is the observed value less the fitted one. A good fit leaves a level band of even width. A bend means that the model misses a shape, and a funnel that the noise changes with the fitted value, which standard errors assume it does not.
residuals-other-points-leave = The other points leave no noise to measure a residual by.
residuals-studentised-residual = studentised residual
residuals-leverage-axis = leverage
residuals-cooks-distance = Cook’s distance 0.5
# $point names a point, such as “point 7”.
residuals-highest-leverage = The highest leverage is { $value }, at { $point }.
# $point names a point, such as “point 7”.
residuals-highest-distance = The highest Cook’s distance is { $value }, at { $point }.
residuals-leverage-weight-points = Leverage is the weight of a point's own target in its fitted value. A studentised residual is in standard errors, from the fit without that point; few should pass 3. Cook’s distance, shown by a dot's size, is how far the fit moves when the point is left out. Click a point to name it. One that you leave out becomes a test point.
residuals-normal-noise = normal noise
# Both are percentages.
residuals-residuals-beyond-where = { $beyond } of the residuals are beyond ±2, where normal noise would put { $expected }.
residuals-normal-quantile = normal quantile
residuals-residuals-order-against = The residuals in order, against where those of a normal sample would lie. A bend means skew, and an S tails that are too heavy or too light.

## Summary

# An interval between two numbers.
summary-to = { $low } to { $high }
summary-feature = Feature
summary-estimate = Estimate
summary-std-error = Std. error
# The heading of a column: the true coefficients.
summary-true = True
summary-independent-normal-noise = { $df ->
        [one] The tests assume the right model with independent normal noise of one size, and use Student’s t with { $df } degree of freedom.
       *[other] The tests assume the right model with independent normal noise of one size, and use Student’s t with { $df } degrees of freedom.
    }
summary-independent-rows-many = The tests assume the right model with independent rows and many of them. The estimates are log-odds.
summary-enlarge-intervals-more = Enlarge this for the intervals and more measures.
summary-were-coefficient-truly = Were a coefficient truly 0, with the other features still in the model, an estimate at least this many standard errors from 0 would come in a share p of samples. So p is not the chance that the coefficient is 0, and says nothing of its size.
summary-spline-basis = A spline’s coefficients depend on its basis: R’s ns() gives others, and another intercept, for the same curve.
summary-standardised = Standardised
summary-bootstrap-shows-how = Bootstrap shows how far each would move.

## Surface in 3d

surface-in-3d-surface-d = The surface in 3-D
surface-in-3d-fit-two-inputs = The fit on two inputs, as a surface among the points.
surface-in-3d-drag-turn = Drag to turn it.
surface-in-3d-surface = Surface
# In a legend: the fitted surface.
surface-in-3d-fit = fit
surface-in-3d-residuals = residuals
surface-in-3d-height-which-runs = Height is { $target }, which runs from { $low } to { $high } at the points.
# “That” is the range of heights at the points.
surface-in-3d-where-fit-goes = Where the fit goes far beyond that, it is not drawn.
surface-in-3d-map-fit-seen = This is the map of the fit, seen from the side. A stroke joins each point to the surface.
