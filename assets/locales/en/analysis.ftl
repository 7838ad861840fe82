## Bootstrap

bootstrap-bootstrap-takes-least = A bootstrap takes at least five points. Add a few more.
bootstrap-most-resamples-no = Most resamples have no one best fit. Add points or a penalty.

## Correlation

correlation-correlation-takes-least = A correlation takes at least two points. Add a few more.

## Covariance

covariance-standard-errors-given = Standard errors are given for least squares and logistic regression.
covariance-there-no-p = There are no p-values: a penalty pulls the coefficients towards 0, so the usual tests and intervals would be wrong.
covariance-there-no-p-values = There are no p-values: the same points chose what to keep, so the usual tests would flatter it.
covariance-standard-errors-need = Standard errors need one best fit, and more points than coefficients.
covariance-classes-so-nearly = The classes are so nearly separable that there are no standard errors.

## Double descent

double-descent-takes-least-four = This takes at least four points, spread along x. Add a few more.

## Estimated truth

estimated-truth-estimating-truth-takes = Estimating a truth takes at least three points. Add a few more.

## Folds

folds-holding-point-out = Holding a point out takes at least two points. Add a few more.

## Hinge

hinge-inputs-large-descent = On inputs this large, descent cannot follow the powers’ very different sizes. Scale the inputs (under Advanced).
hinge-these-points-span = These points span over 400 features, too many to write w out. Widen the kernel, or use fewer points.
hinge-c-scale-inputs = At this C and this scale of inputs, w cannot be written out without losing digits. Scale the inputs (under Advanced), or lower C.

## Inference

inference-adjusted-r = Adjusted R²
inference-residual-standard-error = Residual standard error
inference-deviance = Deviance
inference-null-deviance = Null deviance
inference-one-fit-no = The one fit is no special case of the other.

## Learning curve

learning-curve-learning-curve-takes = A learning curve takes at least five points. Add a few more.

## Primal dual

primal-dual-scale-inputs-lost = At this scale of inputs λ is lost beside the entries of K, so the two systems cannot be solved as written. Raise λ, or scale the inputs (under Advanced).

## Resampling

resampling-known-function = Known function
resampling-estimated-from-my = Estimated from my points
resampling-bootstrap-variance-only = Bootstrap (variance only)
resampling-truth-no-value = The truth { $text } has no value at point { $row } ({ $input } = { $value }). Move the point, or estimate the truth from the points.

## Roc

roc-fit-no-value = The fit has no value at one of the test points.

## Inversion

# Ways to solve least squares, in single or double precision.
inversion-inverse-single = inverse, single
inversion-inverse-double = inverse, double
inversion-qr-double = QR, double
