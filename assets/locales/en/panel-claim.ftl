## Coefficients

coefficients-exactly-zero = Exactly zero: { $count } of { $coefficients }.
coefficients-past-last-knot = λ is past the last knot: every penalised coefficient is exactly zero.
coefficients-every-penalised-coefficient = At this λ, every penalised coefficient is exactly zero.
coefficients-every-penalised-coefficient-zero = Every penalised coefficient is zero, at every λ: the features explain nothing of y.
coefficients-together-coefficients-size = Together the coefficients have size ‖β‖ = { $length }.
coefficients-largest = The largest is { $number } = { $value }.
coefficients-largest-belongs = The largest, { $value }, belongs to { $name }.
coefficients-largest-weight-size = The largest weight has size { $largest }, and the fit has { $df } degrees of freedom. Each weight is its point's residual over λ.
coefficients-exactly-zero-true = Exactly zero: { $found } of the { $idle } true zeros, and { $lost } of the { $active } that matter. The error in β has length { $error }.
coefficients-size-no-feature = At this size no feature is kept.
coefficients-size-forward-selection = At this size forward selection keeps { $list }.
coefficients-size-best-subset = At this size the best subset is { $list }.
coefficients-size-several-subsets = At this size several subsets are equally good. One is { $list }.
coefficients-term-reaches = The term of { $number } reaches { $reach }
coefficients-every-term-so = Every term is 0, and so is the fit.
coefficients-yet-sum-terms = { $term }, yet the sum is 0: the terms cancel.
coefficients-yet-sum-stays = { $term }, yet the sum stays within { $sum }: the terms cancel, by a factor of { $ratio }.
coefficients-sum-only-terms = { $term } and the sum only { $sum }: the terms partly cancel.
coefficients-sum-so-there = { $term } and the sum { $sum }, so there is little cancelling.
coefficients-every-direction-kept = Every direction is kept whole or nearly so, as in least squares.
coefficients-every-direction-dropped = Every direction is dropped or nearly so.
coefficients-ridge-factors-sum = Ridge at λ = { $lambda } has factors that sum to { $total }. Nearest to that are { $components }, and descent stopped after { $steps } { $steps_2 }.

## Conditioning

conditioning-which-small-rounding = which is small: rounding does little harm
conditioning-so-rounding-can = so rounding can spoil { $digits } of a computer’s 16 digits
conditioning-so-rounding-can-spoil = so rounding can spoil all of a computer’s 16 digits
conditioning-condition-number = The condition number is κ = { $kappa }, { $harm }.
conditioning-eigenvalue = an eigenvalue is
conditioning-eigenvalues = { $zeros } eigenvalues are
conditioning-matrix-singular-zero = The matrix is singular: { $zeros } zero. Ridge with any λ > 0 makes it invertible.
conditioning-without = Without λ, κ = { $kappa }.
conditioning-without-past = Without λ, κ is past 10¹⁶.
conditioning-without-passes-degree = Without λ, κ passes 10¹⁶ at degree { $past }, and from degree { $singular } the matrix is singular.
conditioning-without-matrix-singular = Without λ, the matrix is singular from degree { $singular }, so κ is infinite there.
conditioning-without-passes-degree-from = Without λ, κ passes 10¹⁶ at degree { $past }: from there the inverse can lose every digit.
conditioning-without-reaches-range = Without λ, κ reaches { $most } in this range of degrees.
conditioning-first-loses-every = first loses every digit at degree { $degree }
conditioning-keeps-or-more = keeps { $digits } or more
conditioning-among-degrees-up = Among degrees up to { $up_to }, the single-precision inverse { $single }; the double { $double }; QR { $qr }.

## Margin

margin-hard-margin-no = A hard margin: no point is inside it, so a larger C changes nothing. It rests on { $points }.
margin-every-point-support = Every point is a support vector.
margin-other-could-move = The other { $others } could move a little without effect.
margin-other-one-not = The other one is not a support vector.
margin-other-not-support = The other { $others } are not support vectors.
margin-margin-inside-or = { $points } on the margin and { $inside } inside it or past it, { $wrong } of them on the wrong side. { $others }
margin-here-w-so = Here w = 0, so there is no boundary and no margin.
margin-here-w-so-margin = Here ‖w‖ = { $norm }, so the margin is { $norm_2 } wide in the space of the features.
margin-removing-any-other = { " " }Removing any other point leaves w as it is, at the same bound on α.
margin-support-vectors = Support vectors: { $count } of { $points }.{ $others }
margin-b = { " " }and { $b } of its b.
margin-here-b-can = . Here b can lie anywhere in an interval, and both are in it.
margin-minimising-hinge-w = Minimising hinge + (λ/2)‖w‖² directly, with λ = { $lambda }, comes within { $w } of the SVM's w{ $b }
margin-ridge-gives-weight = Of { $points }, ridge gives a weight to { $ridge } and the SVM to { $svm }. They agree on the class of { $agreed }.
margin-after-lift-w = After the lift w is 0, so there is no plane.
margin-flat = a flat
margin-after-lift-plane = After the lift, { $is_own } plane gets { $wrong } wrong.

## Minimum

minimum-leave-one-out = leave-one-out error
minimum-fold-error = { $folds }-fold error
minimum-test-error = test error
minimum-true-test-error = true test error
minimum-range-lowest-near = In this range the { $name } is lowest near { $parameter }, where it is { $error }. The training error there is { $training }.
minimum-fold-error-least = The { $folds }-fold error is least, { $error }, near { $parameter }, where the training error is { $training }.
minimum-fold-error-least-near = The { $folds }-fold error is least near { $parameter }.
minimum-least-cell = The { $name } is least, { $error }, in the cell at { $first } and { $second }.
minimum-expected-test-error = The expected test error is least, { $error }, near { $parameter }, where a fit disagrees with the majority of the fits on { $disagreement } of points.
minimum-range-evidence-highest = In this range the evidence is highest near { $parameter }.

## Shape

shape-bias = Bias²
shape-variance = Variance
shape-everywhere = { $name } is 0 everywhere.
shape-peaks-near-x = { $name } peaks at { $height } near x = { $place }.
shape-each-them-same = Each of them has the same shape, so this input’s effect is additive: it does not depend on the others.
shape-shape-depends-other = The shape depends on the other inputs.
shape-most-alike-inputs = The most alike inputs are { $first } and { $second }, with a correlation of { $correlation }.
shape-largest-residual = The largest residual is { $residual }, at { $title }.
shape-every-residual = Every residual is 0.
shape-windows-points-determine = The window's points determine only degree { $degree }.
shape-two-different-systems = Two different systems of equations give one curve. The largest difference between them is { $difference }.
shape-exact-arithmetic-two = In exact arithmetic the two systems give one curve. Here rounding parts them by up to { $difference }.

## Words

words-one-point-says = One point says nothing about shape, and leaves none to test on. Add a few more.
words-fit-passes-through = The fit passes through every training point, even when it is left out.
words-fit-passes-through-every = The fit passes through every training point, so its training error says nothing about new points.
words-every-point-fit = At every point, the fit gives the mean of y.
words-fit-further-from = This fit is further from the points than the mean of y is.
words-over = over 99.9%
words-fit-explains-variance = The fit explains { $share } of the variance of these points.
words-error-point-left = The error on a point left out is { $ratio } the training error.
words-overfitting-error-point = Overfitting: the error on a point left out is { $ratio } the training error.
words-overfitting-fit-passes = Overfitting: the fit passes through every training point, but misses one that is left out.
words-underfitting-fit-too = Underfitting: the fit is too stiff to follow these points.
words-raising = Raising
words-lowering = Lowering
words-brings-leave-one = { $is_raised } { $as_object } to { $value } brings the leave-one-out error down to { $left_out_after }.
words-leave-one-out = Leave-one-out takes a refit for each point here, so it is given only up to { $max_refits } points.
words-leave-one-out-not = Leave-one-out is not drawn: a refit for each point at each setting would take too long here.
words-setting-there-no = At this setting there is no sum: the fit has no value at { $share } of the places, where { $cause }.
words-there-no-leave = There is no leave-one-out error: without some point, the fit has no value there.
words-fit-no-value = The fit has no value on { $share } of the map, where { $cause }.
words-curve-stops-where = The curve stops where { $cause }.
words-places-where-left = Places where { $cause } are left out.
words-feature-pole-among = The feature { $feature } has a pole at { $x }, among the points. A fit that uses it grows without limit there, so its error has no average over x.
words-your-points-lie = Your points lie about { $misfit } from this truth, whose noise is { $noise }, so it does not describe them. The options can estimate one that does.
words-sum-least-near = The sum is least near { $parameter }.
words-fold-error-zero = At ● the { $folds }-fold error is zero, apart from rounding. That is the simplest fit to get there.
words-fold-error-least = The { $folds }-fold error is least at ●: { $error }. The simplest fit within one standard error of that is at ◇.
words-so-do-many = { " " }So do many other β, as AᵀA is singular; this one is the shortest, not counting a free β₀.
words-solves = β̂ solves { $equations }.{ $others }
words-least-squares-gives = Least squares gives { $first } and { $second } (one standard error).
words-points-alone-do = The points alone do not determine the pair { $j } and { $k }: many values fit equally well.
words-contours-make-valley = The contours make a valley, { $ratio } times as long as wide.
words-contours-round = The contours are round.
words-contours-times-long = The contours are { $ratio } times as long as wide.
words-from-degree-singular = From degree { $degree }, AᵀA is singular and has no inverse.
words-without-many-fits = Without λ, many fits match the points equally well, and the one with the smallest coefficients is taken, not counting a free β₀.
words-many-fit-these = Many β fit these points equally well, so the likelihood has no single peak.
words-lies-outside-window = The { $factor } lies outside this window.
words-too-narrow-see = The { $factor } is too narrow to see at this scale.
words-over-2 = over 0.999
words-typical-point-median = For a typical point (the median), the fit gives its true class a probability of { $chance }.
words-here-w-so = Here w = 0, so f is constant and there is no boundary.
words-here-f-everywhere = Here f = 0 everywhere, so there is no boundary. Every point is called −1.
words-there-no-boundary = There is no boundary in view: every point is called { $value }, since at this C its errors cost less than a larger w.
words-area-under-curve = The area under the curve is { $area }.
words-threshold-finds-class = This threshold finds { $true_rate } of class +1, and wrongly predicts +1 for { $false_rate } of class −1.
words-boundary-does-not = The boundary does not cross this view.
words-straight-boundary-gets = A straight boundary gets { $share } of the points wrong.
words-plain-inputs-finds = On the plain inputs it finds no line here: its w is 0.
words-not-fit-but = This is not the fit, but the same method on the quadratic features.
words-of = { $count } of { $slacks }
words-w-leaves-no = as w = 0 leaves no margin
words-margin-out-view = as the margin is out of view
words-keep-plot-clear = to keep the plot clear
words-map-shows-only = as the map shows only two inputs
words-not-drawn = Not drawn, { $cause }: { $which }.
words-about-same = about the same as
words-times = { $ratio } times
words-underfitted-curves-agree = The underfitted curves agree, but miss the truth (bias). The overfitted ones each follow their own noise (variance).
words-underfitted-curves-agree-but = The underfitted curves agree, but miss the truth (bias). This parameter alone shows no clear overfitting here.
words-overfitted-curves-each = The overfitted curves each follow their own noise (variance). This parameter alone shows no clear underfitting here.
words-parameter-alone-shows = This parameter alone shows no clear underfitting or overfitting here.
words-window-holds-no = the window holds no point
words-formula-no-value = a formula has no value
words-numbers-become-too = the numbers become too large
words-d-y-where = (AᵀA + λD)β̂ = Aᵀy, where D is I with a 0 for the free intercept
words-descent-starts = Descent starts at β = 0.
words-already-minimum-these = β = 0 is already the minimum for these points, so descent has nothing to do.
words-iteration-descent-converged = By iteration { $steps }, descent has converged: β is within { $ceil } of β̂.
words-each-step-overshoots = Each step overshoots in the steepest direction, so the path zigzags.
words-stopping-iteration-acts = Stopping at iteration { $steps } acts like ridge with λ ≈ { $lambda }.
words-iteration-gap-least = At iteration { $steps }, { $left }% of the gap to the least objective is left.
words-step-exactly-stable = The step is exactly at the stable limit, so descent bounces between the valley's walls for ever.
words-is = is { $objective }
words-overflowed = has overflowed
words-step-past-stable = The step is past the stable limit, so each one overshoots further. The objective { $reached }. Lower the step.
