## Bias and variance

bias-and-variance-bias-variance = Bias and variance
bias-and-variance-error-new-data = The error on new data, split into bias (a systematic miss), variance (the effect of noise on the fit) and the noise itself.
bias-and-variance-drag-marker-watch = Drag the marker, and watch bias rise as variance falls.
bias-and-variance-trade-off = Trade-off
bias-and-variance-fits = Fits
bias-and-variance-along-x = Along x
bias-and-variance-boundaries = Boundaries
bias-and-variance-bias-legend = bias²
bias-and-variance-variance-legend = variance
# Of bias², variance and noise.
bias-and-variance-sum-legend = sum
bias-and-variance-noise = noise
bias-and-variance-resampled = resampled
bias-and-variance-squared-error = squared error
# $source is “Known truth”, “Estimated truth” or “Bootstrap”. The whole is the $source of the next three messages.
bias-and-variance-these-rows-inputs = { $source }, at these rows’ inputs
bias-and-variance-setting-too-few = { $source }: at this setting too few datasets could be fitted to measure a spread.
bias-and-variance-variance = { $source }: variance { $variance }.
bias-and-variance-bias-variance-noise = { $source }: bias² { $bias } + variance { $variance } + noise { $noise } = { $total }.
bias-and-variance-averages-over-range = Averages are over the range of your points: evenly for a known function, and otherwise as the points are spread.
bias-and-variance-averages-over-new = Averages are over new inputs from the generator.
bias-and-variance-averages-over-your = Averages are over your own rows' inputs. At new inputs a flexible fit can do far worse, which Cross-validation shows.
bias-and-variance-lines-numbers-exact = Lines and numbers are exact; rings come from the resampled datasets.
bias-and-variance-these-values-come = These values come from the resampled datasets, so more datasets make them steadier.
bias-and-variance-sum = sum at λ = 0
bias-and-variance-fit-count = { $count } fits
bias-and-variance-their-mean = their mean
# $source is “Known truth” or “Estimated truth”.
bias-and-variance-noise-spread-fits = { $source }, noise σ = { $noise }. The spread of the fits is variance; the gap from their mean to the truth is bias.
bias-and-variance-far-from-every = Far from every point, bias cannot be estimated.

## Compare fits

compare-fits-compare-fits = Compare fits
compare-fits-several-models-same = Several models on the same points, with their errors.
compare-fits-pin-fit-then = Pin this fit, then choose another method.
compare-fits-compare = Compare
# The state of a switch.
compare-fits-on = on
# The state of a switch.
compare-fits-off = off
# A control and its value.
compare-fits-setting = { $label }: { $value }
compare-fits-leave-one-out = Leave-one-out
# The heading of a column: the training error.
compare-fits-training = Training
# The error on the test points.
compare-fits-test = Test
compare-fits-likelihood-ratio = Likelihood ratio χ²
compare-fits-nested-fits = Nested fits
# The two degrees of freedom of an F test.
compare-fits-both-df = { $df } and { $residual }
# A test of one fit against another. Each is a letter, or the name of the current fit.
compare-fits-against = { $larger } against { $smaller }
# The heading of the column that names each fit.
compare-fits-fit = Fit
# The name of the current fit, beside the pinned fits A, B, C and D.
compare-fits-current = Now
compare-fits-fit-pinned-already = This fit is pinned already. Change the method or a setting first.
compare-fits-pin-fit = Pin this fit
compare-fits-match-df = Match df to { $letter }
compare-fits-nearest-df = Nearest df to { $letter } ({ $df })
compare-fits-remove = Remove { $letter }
# In a legend: the current model.
compare-fits-now = now
compare-fits-up-four-pinned = Up to four pinned fits follow the points.
compare-fits-small-p-says = The smaller p is, the less easily chance alone explains what the larger fit gains.
compare-fits-pinned-fits-boundaries = The pinned fits’ boundaries are drawn on the fit.
# $parameter is a name such as “degree”.
compare-fits-match-df-sets = “Match df” sets the { $parameter } to give equal degrees of freedom.
compare-fits-pin-fit-then-change = Pin this fit, then change the method or its settings. Nested fits are also tested.

## Cross validation

cross-validation-cross-validation = Cross-validation
cross-validation-error-points-were = The error on points that were held out of the fit, for each value of a setting.
cross-validation-drag-marker-where = Drag the marker to where the held-out error is lowest.
cross-validation-errors = Errors
cross-validation-folds-k = Folds k
cross-validation-shuffle-folds = Shuffle the folds
# The error by cross-validation with this many folds.
cross-validation-fold = { $folds }-fold
# In a legend: the leave-one-out error.
cross-validation-leave-one-out = leave-one-out
cross-validation-test-points = test points
# In a legend: the training error.
cross-validation-training = training
cross-validation-fold-minimum = { $folds }-fold minimum
cross-validation-minimum = Minimum
# The simplest setting within one standard error of the minimum.
cross-validation-one-se-rule = One-SE rule
# A button. $rule is one of the three names above, and $setting the value that it chooses.
cross-validation-choice = { $rule }: { $setting }
cross-validation-no-setting-gives = No setting gives every held-out point a prediction.
cross-validation-band-one-standard = The band is one standard error, from the spread between folds. The true test error needs a known function: it is the mean of (f̂ − f*)² over the range of the points, plus σ². With more coefficients than points and no penalty, the fit is the one of least norm.

## Double descent

double-descent-double-descent = Double descent
double-descent-test-error-number = The test error as the number of coefficients grows far past the number of points.
double-descent-move-coefficients-through = Move Coefficients through the peak, and watch the curve go wild and then calm down.
double-descent-size = Size of β
# Names the line at which there are as many coefficients as different values of x.
double-descent-one-each-x = one for each x
double-descent-number-coefficients = number of coefficients
double-descent-handle = the number of coefficients
double-descent-only-points-fitted = Only { $max_fitted } of the points are fitted here.
double-descent-ridge = with ridge
double-descent-count = { $count ->
        [one] { $count } coefficient
       *[other] { $count } coefficients
    }
double-descent-coefficients = Coefficients
double-descent-ridge-lambda = Ridge λ
double-descent-view-model-own = This view has a model of its own: Legendre polynomials, with the higher ones scaled down. With as many coefficients as points, just one curve passes through them all, however wild. With more there is a choice, and the curve with the shortest β is taken.
double-descent-test-error = test error
double-descent-error-test-points = error on the test points
double-descent-error-other-points = error on other points
double-descent-leave-one-out = leave-one-out error
# $name is one of the four names of errors above. $last_count is a number of coefficients too.
double-descent-ridge-first = { $count ->
        [one] The { $name } is { $at_peak } with { $count } coefficient, and { $at_end } with { $last_count }. With ridge the first is { $with_ridge }.
       *[other] The { $name } is { $at_peak } with { $count } coefficients, and { $at_end } with { $last_count }. With ridge the first is { $with_ridge }.
    }
double-descent-shortest = shortest β
# $last_count is a number of coefficients too.
double-descent-once-training-error = { $count ->
        [one] ‖β‖ is { $at_peak } with { $count } coefficient, and { $at_end } with { $last_count }. Once the training error can fall no further, more features cannot lengthen β.
       *[other] ‖β‖ is { $at_peak } with { $count } coefficients, and { $at_end } with { $last_count }. Once the training error can fall no further, more features cannot lengthen β.
    }

## Error map

# The test error against the known function.
error-map-true-test = True test
# The error by k-fold cross-validation.
error-map-k-fold = k-fold
error-map-map-shows = The map shows
error-map-width-c-map = Width × C map
error-map-knots-map = Knots × λ map
error-map-degree-map = Degree × λ map
error-map-width-map = Width × λ map
error-map-model-one-parameter = This model has one parameter.
error-map-error = error
# In a legend: the cell with the least error.
error-map-least = least
# In a legend: the cell nearest to the current settings.
error-map-nearest-now = nearest to now
error-map-pair-parameters = the pair of parameters
error-map-so-many-points = With so many points it is approximate.
error-map-click-map-try = Click the map to try a pair.
error-map-stronger-colour-lower = Stronger colour is lower error. Among cells that differ only by rounding, the simplest is marked.

## Fold by fold

fold-by-fold-fold-fold = Fold by fold
fold-by-fold-cross-validation-one = Cross-validation one step at a time: each group of points is held out in turn.
fold-by-fold-step-through-folds = Step through the folds, and watch the fit change.
fold-by-fold-folds = Folds
fold-by-fold-held-out = held out
fold-by-fold-fit-rest = fit to the rest
fold-by-fold-folds-error = a fold’s error
fold-by-fold-mean-so-far = mean so far
# In a legend: the mean error of all the folds.
fold-by-fold-mean = mean
# The title of an axis that counts the folds.
fold-by-fold-axis = fold
fold-by-fold-error-rate = error rate
fold-by-fold-fold = the fold
# $shown is the number of the fold.
fold-by-fold-fold-holds-out = { $held ->
        [one] Fold { $shown } holds out { $held } point. The fit to the rest has no value at one of them.
       *[other] Fold { $shown } holds out { $held } points. The fit to the rest has no value at one of them.
    }
# $shown is the number of the fold.
fold-by-fold-fold-holds-out-error = { $held ->
        [one] Fold { $shown } holds out { $held } point, with error { $error }. An earlier fold has none, so there is no mean.
       *[other] Fold { $shown } holds out { $held } points, with error { $error }. An earlier fold has none, so there is no mean.
    }
# $shown is the number of the fold.
fold-by-fold-fold-holds-out-error-mean = { $held ->
        [one] Fold { $shown } holds out { $held } point, with error { $error }. The mean so far is { $so_far }.
       *[other] Fold { $shown } holds out { $held } points, with error { $error }. The mean so far is { $so_far }.
    }
fold-by-fold-every-point-now = Every point has now been held out once. The mean, { $so_far }, is the { $count }-fold error.
fold-by-fold-slider = Fold
fold-by-fold-points-split-random = The points are split at random into folds. Each fold in turn is held out, the model is fitted to the rest, and its error on that fold is measured. The mean is over points, so a larger fold counts for more. Test points take no part.

## Learning curve

learning-curve-learning-curve = Learning curve
learning-curve-training-test-error = Training and test error as the number of points grows.
learning-curve-make-model-more = Make the model more flexible, and see how many more points it needs.
learning-curve-other-samples = Other samples
learning-curve-new-points = new points
learning-curve-test-points = the test points
learning-curve-points-left-out = points left out
learning-curve-every-size-fit = At every size, the fit has no value at some of the points that test it.
learning-curve-bayes-error = Bayes error
learning-curve-points-fitted = points fitted
# $training is the error on the $count points fitted, and $test the error on the others.
learning-curve-error-those = { $tested_on ->
        [new] { $count ->
                [one] With { $count } point, the error is { $training } on those and { $test } on new points.
               *[other] With { $count } points, the error is { $training } on those and { $test } on new points.
            }
        [test] { $count ->
                [one] With { $count } point, the error is { $training } on those and { $test } on the test points.
               *[other] With { $count } points, the error is { $training } on those and { $test } on the test points.
            }
       *[left-out] { $count ->
                [one] With { $count } point, the error is { $training } on those and { $test } on points left out.
               *[other] With { $count } points, the error is { $training } on those and { $test } on points left out.
            }
    }
learning-curve-noise-is = The noise is { $error }.
learning-curve-bayes-error-is = The Bayes error is { $error }.
learning-curve-each-value-median = Each value is the median over { $samples } samples of that size, with the model's settings as they are. More points close a gap between the two curves, but do not help a model that is too stiff. The samples are new ones if there is a generator, and otherwise some of your points.

## Resampling

resampling-known-truth = Known truth
resampling-estimated-truth = Estimated truth
resampling-bootstrap = Bootstrap
# A sentence of its own. $source is one of the three names above.
resampling-source = { $source }.
resampling-one-fit = The line for your test points is the error of one fit on those points alone. The others are averages over many datasets, so it can lie well above or below them.
resampling-estimated-truth-legend = estimated truth
resampling-new-y-same = New y, same inputs
# In a legend: the error on new values of y at the same inputs.
resampling-new-y-legend = new y, same inputs
# In a legend: the test error against the known function.
resampling-true-test-legend = true test
resampling-under-points-rough = Under 15 points, this is a rough guess.
resampling-repeated-rows-exaggerate = Repeated rows exaggerate the spread of flexible fits.
resampling-each-dataset-known = Each dataset is the known function plus new noise.
resampling-each-dataset-new = Each dataset is a new sample from the generator.
resampling-truth-not-known = The truth is not known, so an estimate takes its place: a Gaussian process fitted to your points, whatever the model, and straight across wide gaps. Each dataset is that curve plus new noise. Its noise level can be set in the options.
resampling-classes-shapes-not = The classes' shapes are not known, so each dataset is drawn from a blurred copy of your points.
resampling-each-dataset-your = Each dataset is your rows, drawn with replacement. That shows spread, but with no truth there is no bias to measure.
resampling-truth = Truth
resampling-datasets = Datasets
resampling-noise-estimate = Noise σ of the estimate
resampling-leave-empty-estimate = Leave it empty to estimate it
resampling-new-inputs-too = New inputs too
resampling-draw-again = Draw again

## Training and test error

training-and-test-error-training-test-error = Training and test error
training-and-test-error-error-your-own = The error on your own points, and on new ones, as the model becomes more or less flexible.
training-and-test-error-drag-marker-find = Drag the marker, and find where the two errors go different ways.
training-and-test-error-no-setting-gives = No setting gives every test point a prediction.
training-and-test-error-training-error = training error
training-and-test-error-mean-squared-error = mean squared error
training-and-test-error-flexible-model-can = A flexible model can follow the noise in its own points, so their error makes it look better than it is. The other curve is the error on your test points if you have some, or else against the true curve if that is known, or else by cross-validation. The other settings stay as they are.

## Underfit good overfit

underfit-good-overfit-underfit-good-overfit = Underfit, good, overfit
underfit-good-overfit-model-too-stiff = A model that is too stiff, a good one and one that is too flexible, each fitted to three datasets.
underfit-good-overfit-look-where-three = Look for where the three curves agree, and where they do not.
underfit-good-overfit-three-fits = Three fits
underfit-good-overfit-three-other-datasets = Three other datasets
underfit-good-overfit-every-setting-fit = At every setting, the fit has no value somewhere between the points.
underfit-good-overfit-same = The same
underfit-good-overfit-underfitted = Underfitted
underfit-good-overfit-stiffer = Stiffer
underfit-good-overfit-good = Good
underfit-good-overfit-best = Best
underfit-good-overfit-overfitted = Overfitted
underfit-good-overfit-more-flexible = More flexible
# Over a plot. $verdict is one of the words above, which describe a model; $setting is such as “degree 3”.
underfit-good-overfit-caption = { $verdict }: { $setting }
# In a legend: the fitted curve.
underfit-good-overfit-fit = fit
underfit-good-overfit-dataset = dataset { $row }
# Three numbers. Where the decimal mark is a comma, part them by semicolons.
underfit-good-overfit-expected = Expected errors: { $left }, { $middle }, { $right }.
# Three numbers. Where the decimal mark is a comma, part them by semicolons.
underfit-good-overfit-estimated = Estimated errors: { $left }, { $middle }, { $right }.
underfit-good-overfit-middle-setting-least = The middle setting has the least expected test error. The other two are the nearest on each side that are plainly worse, or else the worst. One is called underfitted if bias makes it so, and overfitted if variance does.

## Votes

votes-classifier-bias-variance = For a classifier, bias and variance do not add up to the error, so no sum is drawn. The error of the fits' majority vote plays the part of bias and noise; how often one fit disagrees with that vote plays the part of variance. The Bayes error is the least that any rule can reach.
# The axis of error rates.
votes-rate = rate
votes-expected-test-error = expected test error
votes-error-majority = error of the majority
votes-disagreement = disagreement
# In a legend: the Bayes error.
votes-bayes = Bayes
votes-boundaries-need-two = Boundaries need two inputs.
votes-boundaries = { $count } boundaries
votes-majority-vote = majority vote
votes-each-line-boundary = Each line is the boundary fitted to another dataset; where they spread apart, the variance is high.
votes-no-datasets-fit = No dataset’s fit has a boundary in view.
# Of $count datasets, $absent have no boundary in view.
votes-none-view = { $absent } of the { $count } have none in view.
compare-fits-df = df
