## Descent

descent-gradient-descent = Gradient descent
descent-coefficients-found-step = The coefficients found step by step, by walking downhill on the error.
descent-play-iterations-then = Play the iterations, then try a longer step.
# A tab: the coefficients after each step.
descent-iterates = Iterates
# A tab: the quantity that is minimised.
descent-objective = Objective
descent-learning-rate = Learning rate α
descent-cost-rss-n = For the cost RSS/2n
descent-iteration = Iteration
# The title of an axis, and the name of the marker that is dragged along it.
descent-iteration-axis = iteration
descent-step-stable-limit = Step ÷ stable limit
# Both are step sizes.
descent-step-stable-below = Step { $step }; stable below { $limit }
descent-one-step = One step
descent-restart = Restart
descent-press-play-or = Press play, or take one step.
descent-ridge = ridge, λ = { $lambda }
# In a legend: the curve that gradient descent has reached.
descent-descent = descent
descent-descent-starts-free = Descent starts at β = 0. A free intercept is not iterated: it is always at its best. The contours have the other coefficients at their best, while descent moves them all, so with more than two the path need not cross contours at right angles.
descent-iterates-legend = iterates
descent-minimum = minimum
descent-objective-legend = objective
descent-iteration-numbered = iteration { $k }
# $kappa is the condition number, which is left out where it is infinite.
descent-needs-about-close = { $has_kappa ->
        [true] { $steps ->
            [one] With κ = { $kappa }, descent needs about { $steps } step to close all but 0.1% of the gap to the minimum.
           *[other] With κ = { $kappa }, descent needs about { $steps } steps to close all but 0.1% of the gap to the minimum.
        }
       *[false] { $steps ->
            [one] Descent needs about { $steps } step to close all but 0.1% of the gap to the minimum.
           *[other] Descent needs about { $steps } steps to close all but 0.1% of the gap to the minimum.
        }
    }
descent-very-slow-after = { $has_kappa ->
        [true] With κ = { $kappa }, descent is very slow: after 10¹² steps, more than 0.1% of the gap to the minimum is left.
       *[false] Descent is very slow: after 10¹² steps, more than 0.1% of the gap to the minimum is left.
    }

## Features

features-weighted-features = Weighted features
features-simple-curves-added = The simple curves that are added up to make the fit.
features-lower-watch-large = Lower λ, and watch large curves of opposite sign cancel.
# A tab: the terms of a sum.
features-terms = Terms
features-their-sum-fit = their sum, the fit
features-features-look-alike = Features that look alike over the data can take huge weights of opposite sign that nearly cancel. A small change in the points then changes those weights a lot. A penalty makes that too costly.

## Inversion

inversion-why-not-invert = Why not invert AᵀA
inversion-how-rounding-spoils = How rounding spoils the textbook formula when features are nearly alike.
inversion-raise-degree-watch = Raise the degree, and watch the correct digits run out.
inversion-curves = Curves
inversion-digits = Digits
# A tab: a tiny random change to the data.
inversion-nudge = Nudge
inversion-better-features = Better features
inversion-forming-squares-condition = Forming AᵀA squares the condition number of A, so the inverse loses twice as many digits as QR. Single precision starts with 7 digits and double with 16. The correct digits are −log₁₀ of the length of the error in β over the length of β, against Fitscope's own solution in extended precision.
inversion-singular-so-no = AᵀA is singular, so it has no inverse at all. Add points, lower the degree, or raise λ.
inversion-right-answer = right answer
inversion-correct-digits-inverse = Correct digits in β: { $single } by the inverse in single precision, { $double } in double, and { $qr } by QR.
inversion-singular-every-degree = AᵀA is singular at every degree above 0, so it has no inverse. Add points at other places, or raise λ.
inversion-correct-digits = correct digits
inversion-size-nudge = size of the nudge
inversion-without = without λ
inversion-with = with λ = { $lambda }
inversion-jump-coefficient = jump in the coefficient
inversion-nudging-each-y = Nudging each y by about { $size } moves β by { $without } without λ, and by { $with } with λ = { $lambda }.
inversion-nudge-data = Nudge the data
inversion-each-press-adds = Each press adds fresh noise, of 1% of the spread of y, to a copy of your points. These jumps are no rounding error: exact arithmetic gives them too. The less the points determine a coefficient, the further it jumps.
inversion-raw-powers = raw powers
inversion-scaled-inputs = scaled inputs
inversion-legendre = Legendre
inversion-degree-raw-powers = At degree { $degree }, κ is { $raw } for raw powers, { $scaled } for scaled inputs and { $legendre } for Legendre features.
inversion-all-three-can = All three can build the same polynomials, so where least squares has one answer they give the same curve. They differ in how alike the columns of A are. κ is that of AᵀA with the intercept’s column and no λ.

## Landscape

landscape-error-landscape = Error landscape
landscape-contour-map-error = A contour map of the error over two coefficients, with the region that the penalty allows.
landscape-drag-map-try = Drag on the map to try coefficients of your own.
landscape-contours = Contours
landscape-zoom-out-lowest = Zoom out to the lowest point
landscape-equal-penalty = equal penalty
landscape-l-diamond = L1 diamond
landscape-l-disc = L2 disc
landscape-rounded-diamond = rounded diamond
# "Others" are the coefficients that are not on the axes.
landscape-rss-others-penalty = RSS + others’ penalty
# In a legend: the track of the solution.
landscape-moves = as λ moves
landscape-lowest-rss = lowest RSS
landscape-lowest-point = lowest point
landscape-drag-try = Drag to try a β.
# $zero names a coefficient that is zero, such as β₃.
landscape-neither-these-two = Neither of these two is zero. To see a corner, choose { $zero } under Options.
# In a legend: coefficients that the user tries.
landscape-trial = trial
# $x and $y are equations, such as "β₁ = 0.5". $fitted is the fit's RSS.
landscape-rss-fit = With { $x } and { $y }, RSS = { $rss }; the fit has { $fitted }.
landscape-fitted-values-change = The fitted values change far less along the valley than across it.
landscape-remove-trial = Remove the trial
landscape-squared-residuals = squared residuals
landscape-trial-handle = a trial β
landscape-each-place-other = At each place the other coefficients take the values that minimise the objective, and keep their own penalty, which the contours include. Under the lasso and the elastic net they also keep their zeros and signs. The solution lies where a contour touches the region that the penalty allows; a diamond is often touched at a corner, where a coefficient is zero.

## Matrices

matrices-matrices = The matrices
matrices-table-features-equations = The table of features A, and the equations that the coefficients solve.
matrices-use-three-points = Use three points and degree 1, and check the numbers by hand.
matrices-y = Aᵀy and β̂
matrices-numbers-instead-colours = Numbers instead of colours
# In a legend: a number in a matrix.
matrices-entry = entry
matrices-here-includes-intercepts = Here A includes the intercept’s column of ones, as in a textbook. A free intercept is not penalised, so its diagonal entry gets no λ.
matrices-colours-logarithmic-scale = Colours are on a logarithmic scale.
matrices-row-each-point = A is { $rows } × { $columns }: a row for each point and a column for each feature.
matrices-first-rows-shown = The first { $shown } rows are shown.
matrices-entry-j-k = { $has_free_intercept ->
        [true] Entry (j, k) is the sum of φⱼφₖ over the points, with λ = { $lambda } added on the diagonal, except for the free intercept.
       *[false] Entry (j, k) is the sum of φⱼφₖ over the points, with λ = { $lambda } added on the diagonal.
    }
matrices-entry-j-k-sum = Entry (j, k) is the sum of φⱼφₖ over the points. With no ridge penalty, nothing is added on the diagonal.
matrices-feature = Feature
matrices-lassos-need-not = The lasso's β̂ need not solve the normal equations: each entry of Aᵀy − AᵀAβ̂ need only be at most λ/2 in size.
matrices-check-hand-these = Check it by hand with these numbers.

## Origin

origin-moving-origin = Moving the origin
origin-same-points-moved = The same points moved up or down, fitted with a free intercept and with a penalised one.
origin-raise-then-move = Raise λ, then move the points.
# A tab: every y is moved up or down by one amount.
origin-shift = Shift
# In a legend: the points before they were moved.
origin-before = before
origin-free-intercept = free intercept
# In a legend: the fit with a penalised intercept.
origin-penalised = penalised
origin-points = the points
origin-add-every-y = Add { $shift } to every y. With a free intercept the fit moves by { $free } on average, and with a penalised one by { $penalised }.
origin-raise-see-two = Raise λ to see the two numbers differ.
origin-shift-slider = Add to every y
origin-where-y-zero = Where y has its zero is a matter of units, as with °C and kelvins, so the fit should just move along. A free intercept does that. A penalised one is pulled towards zero. Your own points stay where they are.

## Plane

# A menu of the coefficient on the horizontal axis.
plane-across = Across
# A menu of the coefficient on the vertical axis.
plane-up = Up
# The name of β₀ in a menu of coefficients.
plane-intercept = intercept

## Priors

priors-likelihood-prior = Likelihood and prior
priors-penalty-belief-about = The penalty as a belief about the coefficients, which the points then update.
priors-narrow-prior-watch = Narrow the prior, and watch the fit move towards zero.
# A tab: the likelihood times the prior.
priors-product = Product
priors-noise = Noise
priors-prior = Prior
priors-posterior = Posterior
priors-draw-other-curves = Draw other curves
priors-laplace-prior-t = Laplace prior t
priors-gaussian-prior = Gaussian prior τ
priors-prior-flat-until = λ = 0: the prior is flat until you move this
priors-mle-peak-likelihood = The MLE is the peak of the likelihood, and the MAP the peak of the posterior. A free intercept has a flat prior. On the plane, the other coefficients are at their most probable under their own prior, so the likelihood's peak there is the MLE only if there are none.
# The first of three captions that read "likelihood × prior ∝ posterior". Also stands for $factor in "The { $factor } lies outside this window."
priors-likelihood = likelihood
priors-times-prior = × prior
priors-proportional-posterior = ∝ posterior
# Stands for $factor in "The { $factor } lies outside this window."
priors-prior-factor = prior
# Stands for $factor in "The { $factor } lies outside this window."
priors-posterior-factor = posterior
# Short for "maximum likelihood estimate".
priors-mle = MLE
# Short for "maximum a posteriori estimate".
priors-map = MAP
priors-fit = the fit
priors-penalised-fit-peak = The penalised fit { $map } is a peak of the posterior, though others may be as high.
priors-prior-posterior-peaks = With the prior, the posterior peaks at the MAP { $map }, which is the penalised fit.
priors-flat-prior-posterior = With a flat prior, the posterior has no single peak either.
# $first and $second name coefficients. $mle and $map are pairs of numbers in brackets.
priors-prior-pulls-from = The prior pulls ({ $first }, { $second }) from the MLE { $mle } to the MAP { $map }, which is the penalised fit.
priors-flat-prior-map = With a flat prior the MAP is the MLE { $mle }, which is the least-squares fit.
priors-mle-too-far = The MLE is too far away to show.
priors-other-coefficients-keep = The other coefficients keep their prior here, which moves the likelihood’s peak off the MLE.
# $within is a percentage.
priors-model-says-y = The model says that y is Gaussian around the curve, so 68% of points should lie within the noise σ = { $sigma } of it. Here { $within } do.
priors-noise-band = ± noise σ
priors-fit-legend = fit
priors-density-y = density of y
priors-these-curves-need = These curves need a Gaussian prior, and with λ = 0 the prior is flat. Choose Ridge and raise λ.
priors-drawn-from-prior = drawn from the prior
priors-what-model-expects = What the model expects before it sees a point: each penalised coefficient is drawn from N(0, τ²), with τ = { $width }.
priors-credible-band = 95% credible band
# In a legend: curves drawn at random from the posterior.
priors-drawn = drawn
priors-curves-stay-plausible = The curves that stay plausible after the points. The band is for the curve itself, not for a new noisy point.

## Shrinkage

shrinkage-shrink-or-cut = Shrink or cut
shrinkage-how-much-each = How much of each direction in the data is kept by ridge, by principal components and by stopping early.
shrinkage-drag-across-plot = Drag across the plot to keep more or less.
shrinkage-factors = Factors
shrinkage-no-direction-shrink = A has no direction to shrink. Raise the degree, or add points.
# In a legend: principal components.
shrinkage-components = components
shrinkage-early-stopping = early stopping
# In a legend: ridge regression.
shrinkage-ridge = ridge
shrinkage-singular-directions-strongest = singular directions, strongest first
# An axis: the number from 0 to 1 by which a direction is multiplied.
shrinkage-factor = factor
shrinkage-how-much-kept = how much is kept
shrinkage-least-squares-fits = Least squares fits y along every singular direction of A, and the weak ones carry mostly noise. Ridge shrinks them smoothly, principal components cut them off, and stopping gradient descent early lies between. Drag to keep more or less.

## Subsets

# Mallows's Cp.
subsets-cp = Cp
subsets-adjusted-r = Adjusted R²
subsets-best-subsets = Best subsets
subsets-which-features-best = Which features are the best choice when only a few may be kept.
subsets-raise-size-one = Raise the size one step at a time, and see whether a feature ever leaves.
subsets-features = Features
subsets-bic-cp = BIC, Cp
subsets-each-size-subset = For each size, the subset of features with the least RSS. RSS can only fall as the size grows, so it cannot choose the size. Cross-validation can: it chooses the subset again in each fold. Drag the marker to set the size.
subsets-no-feature-lowers = No feature lowers RSS here, so every subset is empty.
subsets-only-first-features = Only the first { $max_shown } features to come in are drawn.
subsets-n-test-error = n × test error
subsets-rss-size-against = RSS is { $rss } at this size, against { $without } with no feature. It never rises with the size, so let cross-validation choose.
# A menu of the criterion to plot.
subsets-show = Show
subsets-all-features-fit = With all the features the fit leaves no noise to weigh a size against.
# An item of the list in subsets-best-size-each, such as "BIC at 3". $size is a number of features.
subsets-at = { $criterion } at { $size }
# "Each" is each criterion. $choices is a list of subsets-at.
subsets-best-size-each = The best size by each: { $choices }.
# A button that sets the size, such as "Size 3, with BIC 41.2".
subsets-size = Size { $size }, with { $criterion } { $score }
subsets-each-charges-coefficient = Each charges for a coefficient, so that it can choose a size. Cp is RSS/σ̂² − n + 2p, with σ̂ from all the features. BIC is as in Coefficients; R's leaps gives it less a constant.
