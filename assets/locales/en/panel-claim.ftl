## Coefficients

coefficients-exactly-zero = { $total ->
        [one] Exactly zero: { $count } of { $total } coefficient.
       *[other] Exactly zero: { $count } of { $total } coefficients.
    }
coefficients-past-last-knot = λ is past the last knot: every penalised coefficient is exactly zero.
coefficients-every-penalised-coefficient = At this λ, every penalised coefficient is exactly zero.
coefficients-every-penalised-coefficient-zero = Every penalised coefficient is zero, at every λ: the features explain nothing of y.
coefficients-together-coefficients-size = Together the coefficients have size ‖β‖ = { $length }.
# $number is a coefficient, such as β₃.
coefficients-largest = The largest is { $number } = { $value }.
coefficients-largest-belongs = The largest, { $value }, belongs to { $name }.
coefficients-largest-weight-size = The largest weight has size { $largest }, and the fit has { $df } degrees of freedom. Each weight is its point's residual over λ.
coefficients-exactly-zero-true = Exactly zero: { $found } of the { $idle } true zeros, and { $lost } of the { $active } that matter. The error in β has length { $error }.
coefficients-size-no-feature = At this size no feature is kept.
coefficients-size-forward-selection = At this size forward selection keeps { $list }.
coefficients-size-best-subset = At this size the best subset is { $list }.
coefficients-size-several-subsets = At this size several subsets are equally good. One is { $list }.
coefficients-every-term-so = Every term is 0, and so is the fit.
# Here and below, $name is a coefficient, such as β₃.
coefficients-yet-sum-terms = The term of { $name } reaches { $reach }, yet the sum is 0: the terms cancel.
coefficients-yet-sum-stays = The term of { $name } reaches { $reach }, yet the sum stays within { $sum }: the terms cancel, by a factor of { $ratio }.
coefficients-sum-only-terms = The term of { $name } reaches { $reach } and the sum only { $sum }: the terms partly cancel.
coefficients-sum-so-there = The term of { $name } reaches { $reach } and the sum { $sum }, so there is little cancelling.
coefficients-every-direction-kept = Every direction is kept whole or nearly so, as in least squares.
coefficients-every-direction-dropped = Every direction is dropped or nearly so.
coefficients-ridge-factors-sum = { $components ->
        [one] { $steps ->
            [one] Ridge at λ = { $lambda } has factors that sum to { $total }. Nearest to that are { $components } component, and descent stopped after { $steps } step.
           *[other] Ridge at λ = { $lambda } has factors that sum to { $total }. Nearest to that are { $components } component, and descent stopped after { $steps } steps.
        }
       *[other] { $steps ->
            [one] Ridge at λ = { $lambda } has factors that sum to { $total }. Nearest to that are { $components } components, and descent stopped after { $steps } step.
           *[other] Ridge at λ = { $lambda } has factors that sum to { $total }. Nearest to that are { $components } components, and descent stopped after { $steps } steps.
        }
    }

## Conditioning

conditioning-small = The condition number is κ = { $kappa }, which is small: rounding does little harm.
conditioning-spoils-some = The condition number is κ = { $kappa }, so rounding can spoil { $digits } of a computer’s 16 digits.
conditioning-spoils-all = The condition number is κ = { $kappa }, so rounding can spoil all of a computer’s 16 digits.
conditioning-matrix-singular-zero = { $zeros ->
        [one] The matrix is singular: an eigenvalue is zero. Ridge with any λ > 0 makes it invertible.
       *[other] The matrix is singular: { $zeros } eigenvalues are zero. Ridge with any λ > 0 makes it invertible.
    }
conditioning-without = Without λ, κ = { $kappa }.
conditioning-without-past = Without λ, κ is past 10¹⁶.
conditioning-without-passes-degree = Without λ, κ passes 10¹⁶ at degree { $past }, and from degree { $singular } the matrix is singular.
conditioning-without-matrix-singular = Without λ, the matrix is singular from degree { $singular }, so κ is infinite there.
conditioning-without-passes-degree-from = Without λ, κ passes 10¹⁶ at degree { $past }: from there the inverse can lose every digit.
conditioning-without-reaches-range = Without λ, κ reaches { $most } in this range of degrees.
# A clause about the correct digits that one way of solving gives.
conditioning-first-loses-every = { $route ->
        [single] the single-precision inverse first loses every digit at degree { $degree }
        [double] the double first loses every digit at degree { $degree }
       *[qr] QR first loses every digit at degree { $degree }
    }
# A clause about the correct digits that one way of solving gives.
conditioning-keeps-or-more = { $route ->
        [single] the single-precision inverse keeps { $digits } or more
        [double] the double keeps { $digits } or more
       *[qr] QR keeps { $digits } or more
    }
# $single, $double and $qr are each one of the two clauses above.
conditioning-among-degrees-up = Among degrees up to { $up_to }, { $single }; { $double }; { $qr }.

## Margin

margin-hard-margin-no = { $count ->
        [one] A hard margin: no point is inside it, so a larger C changes nothing. It rests on { $count } point.
       *[other] A hard margin: no point is inside it, so a larger C changes nothing. It rests on { $count } points.
    }
margin-every-point-support = Every point is a support vector.
margin-other-could-move = The other { $others } could move a little without effect.
margin-other-not-support = { $others ->
        [one] The other one is not a support vector.
       *[other] The other { $others } are not support vectors.
    }
margin-margin-inside-or = { $on ->
        [one] { $on } point on the margin and { $inside } inside it or past it, { $wrong } of them on the wrong side.
       *[other] { $on } points on the margin and { $inside } inside it or past it, { $wrong } of them on the wrong side.
    }
margin-here-w-so = Here w = 0, so there is no boundary and no margin.
margin-here-w-so-margin = Here ‖w‖ = { $norm }, so the margin is { $width } wide in the space of the features.
margin-removing-any-other = Removing any other point leaves w as it is, at the same bound on α.
margin-support-vectors = { $total ->
        [one] Support vectors: { $count } of { $total } point.
       *[other] Support vectors: { $count } of { $total } points.
    }
margin-two-routes = Minimising hinge + (λ/2)‖w‖² directly, with λ = { $lambda }, comes within { $w } of the SVM's w and { $b } of its b.
margin-two-routes-free-b = Minimising hinge + (λ/2)‖w‖² directly, with λ = { $lambda }, comes within { $w } of the SVM's w. Here b can lie anywhere in an interval, and both are in it.
margin-ridge-gives-weight = { $total ->
        [one] Of { $total } point, ridge gives a weight to { $ridge } and the SVM to { $svm }. They agree on the class of { $agreed }.
       *[other] Of { $total } points, ridge gives a weight to { $ridge } and the SVM to { $svm }. They agree on the class of { $agreed }.
    }
margin-after-lift-w = After the lift w is 0, so there is no plane.
# $wrong is a percentage of the points.
margin-after-lift-plane = { $is_own ->
        [true] After the lift, your plane gets { $wrong } wrong.
       *[false] After the lift, a flat plane gets { $wrong } wrong.
    }

## Minimum

minimum-leave-one-out = leave-one-out error
minimum-fold-error = { $folds }-fold error
minimum-test-error = test error
minimum-true-test-error = true test error
# Here and below, $name is one of the errors above, and $parameter is a setting, such as “λ = 0.01” or “degree 3”.
minimum-range-lowest-near = In this range the { $name } is lowest near { $parameter }, where it is { $error }. The training error there is { $training }.
minimum-fold-error-least = The { $folds }-fold error is least, { $error }, near { $parameter }, where the training error is { $training }.
minimum-fold-error-least-near = The { $folds }-fold error is least near { $parameter }.
# $first and $second are settings.
minimum-least-cell = The { $name } is least, { $error }, in the cell at { $first } and { $second }.
minimum-expected-test-error = The expected test error is least, { $error }, near { $parameter }, where a fit disagrees with the majority of the fits on { $disagreement } of points.
minimum-range-evidence-highest = In this range the evidence is highest near { $parameter }.

## Shape

shape-bias = Bias²
shape-variance = Variance
# Here and below, $name is one of the two words above.
shape-everywhere = { $name } is 0 everywhere.
shape-peaks-near-x = { $name } peaks at { $height } near x = { $place }.
shape-each-them-same = It does so in the same way in every row tried, so this input’s effect is additive: it does not depend on the others.
shape-shape-depends-other = The shape depends on the other inputs.
shape-most-alike-inputs = The most alike inputs are { $first } and { $second }, with a correlation of { $correlation }.
# $title names a point.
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
words-fit-explains-nearly-all = The fit explains over 99.9% of the variance of these points.
words-fit-explains-variance = The fit explains { $share } of the variance of these points.
words-error-point-left = { $is_same ->
        [true] The error on a point left out is about the same as the training error.
       *[false] The error on a point left out is { $ratio } times the training error.
    }
words-overfitting-error-point = { $is_same ->
        [true] Overfitting: the error on a point left out is about the same as the training error.
       *[false] Overfitting: the error on a point left out is { $ratio } times the training error.
    }
words-overfitting-fit-passes = Overfitting: the fit passes through every training point, but misses one that is left out.
words-underfitting-fit-too = Underfitting: the fit is too stiff to follow these points.
# $symbol is λ, h, k or C.
words-raising-brings = { $parameter ->
        [degree] Raising the degree to { $value } brings the leave-one-out error down to { $error }.
        [knots] Raising the number of knots to { $value } brings the leave-one-out error down to { $error }.
        [size] Raising the size to { $value } brings the leave-one-out error down to { $error }.
        [sigma] Raising width σ to { $value } brings the leave-one-out error down to { $error }.
       *[other] Raising { $symbol } to { $value } brings the leave-one-out error down to { $error }.
    }
# $symbol is λ, h, k or C.
words-lowering-brings = { $parameter ->
        [degree] Lowering the degree to { $value } brings the leave-one-out error down to { $error }.
        [knots] Lowering the number of knots to { $value } brings the leave-one-out error down to { $error }.
        [size] Lowering the size to { $value } brings the leave-one-out error down to { $error }.
        [sigma] Lowering width σ to { $value } brings the leave-one-out error down to { $error }.
       *[other] Lowering { $symbol } to { $value } brings the leave-one-out error down to { $error }.
    }
words-leave-one-out = Leave-one-out takes a refit for each point here, so it is given only up to { $max_refits } points.
words-leave-one-out-not = Leave-one-out is not drawn: a refit for each point at each setting would take too long here.
words-setting-there-no = { $gap ->
        [window] At this setting there is no sum: the fit has no value at { $share } of the places, where the window holds no point.
        [formula] At this setting there is no sum: the fit has no value at { $share } of the places, where a formula has no value.
       *[overflow] At this setting there is no sum: the fit has no value at { $share } of the places, where the numbers become too large.
    }
words-there-no-leave = There is no leave-one-out error: without some point, the fit has no value there.
words-fit-no-value = { $gap ->
        [window] The fit has no value on { $share } of the map, where the window holds no point.
        [formula] The fit has no value on { $share } of the map, where a formula has no value.
       *[overflow] The fit has no value on { $share } of the map, where the numbers become too large.
    }
words-curve-stops-where = { $gap ->
        [window] The curve stops where the window holds no point.
        [formula] The curve stops where a formula has no value.
       *[overflow] The curve stops where the numbers become too large.
    }
words-places-where-left = { $gap ->
        [window] Places where the window holds no point are left out.
        [formula] Places where a formula has no value are left out.
       *[overflow] Places where the numbers become too large are left out.
    }
words-feature-pole-among = The feature { $feature } has a pole at { $x }, among the points. A fit that uses it grows without limit there, so its error has no average over x.
words-your-points-lie = Your points lie about { $misfit } from this truth, whose noise is { $noise }, so it does not describe them. The options can estimate one that does.
# $parameter is a setting, such as “λ = 0.01” or “degree 3”.
words-sum-least-near = The sum is least near { $parameter }.
words-fold-error-zero = At ● the { $folds }-fold error is zero, apart from rounding. That is the simplest fit to get there.
words-fold-error-least = The { $folds }-fold error is least at ●: { $error }. The simplest fit within one standard error of that is at ◇.
# Follows “β̂ solves …”.
words-so-do-many = So do many other β, as AᵀA is singular; this one is the shortest, not counting a free β₀.
words-solves = β̂ solves { $equations }.
words-solves-free-intercept = β̂ solves (AᵀA + λD)β̂ = Aᵀy, where D is I with a 0 for the free intercept.
# $first and $second are such as “β₁ = 2.0 ± 0.3”.
words-least-squares-gives = Least squares gives { $first } and { $second } (one standard error).
words-points-alone-do = The points alone do not determine the pair { $j } and { $k }: many values fit equally well.
words-contours-make-valley = The contours make a valley, { $ratio } times as long as wide.
words-contours-round = The contours are round.
words-contours-times-long = The contours are { $ratio } times as long as wide.
words-from-degree-singular = From degree { $degree }, AᵀA is singular and has no inverse.
words-without-many-fits = Without λ, many fits match the points equally well, and the one with the smallest coefficients is taken, not counting a free β₀.
words-many-fit-these = Many β fit these points equally well, so the likelihood has no single peak.
# Here and below, $factor is the likelihood, the prior or the posterior.
words-lies-outside-window = The { $factor } lies outside this window.
words-too-narrow-see = The { $factor } is too narrow to see at this scale.
words-typical-point-nearly-sure = For a typical point (the median), the fit gives its true class a probability of over 0.999.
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
words-no-slacks-drawn = { $cause ->
        [flat] { $count ->
            [one] Not drawn, as w = 0 leaves no margin: { $count } slack.
           *[other] Not drawn, as w = 0 leaves no margin: { $count } slacks.
        }
        [outside] { $count ->
            [one] Not drawn, as the margin is out of view: { $count } slack.
           *[other] Not drawn, as the margin is out of view: { $count } slacks.
        }
        [crowded] { $count ->
            [one] Not drawn, to keep the plot clear: { $count } slack.
           *[other] Not drawn, to keep the plot clear: { $count } slacks.
        }
       *[inputs] { $count ->
            [one] Not drawn, as the map shows only two inputs: { $count } slack.
           *[other] Not drawn, as the map shows only two inputs: { $count } slacks.
        }
    }
words-some-slacks-not-drawn = { $cause ->
        [flat] Not drawn, as w = 0 leaves no margin: { $count } of { $total } slacks.
        [outside] Not drawn, as the margin is out of view: { $count } of { $total } slacks.
        [crowded] Not drawn, to keep the plot clear: { $count } of { $total } slacks.
       *[inputs] Not drawn, as the map shows only two inputs: { $count } of { $total } slacks.
    }
words-underfitted-curves-agree = The underfitted curves agree, but miss the truth (bias). The overfitted ones each follow their own noise (variance).
words-underfitted-curves-agree-but = The underfitted curves agree, but miss the truth (bias). This parameter alone shows no clear overfitting here.
words-overfitted-curves-each = The overfitted curves each follow their own noise (variance). This parameter alone shows no clear underfitting here.
words-parameter-alone-shows = This parameter alone shows no clear underfitting or overfitting here.
words-descent-starts = Descent starts at β = 0.
words-already-minimum-these = β = 0 is already the minimum for these points, so descent has nothing to do.
words-iteration-descent-converged = By iteration { $steps }, descent has converged: β is within { $share } of β̂.
words-each-step-overshoots = Each step overshoots in the steepest direction, so the path zigzags.
words-stopping-iteration-acts = Stopping at iteration { $steps } acts like ridge with λ ≈ { $lambda }.
words-iteration-gap-least = At iteration { $steps }, { $left }% of the gap to the least objective is left.
words-step-exactly-stable = The step is exactly at the stable limit, so descent bounces between the valley's walls for ever.
words-step-past-stable = The step is past the stable limit, so each one overshoots further. The objective is { $objective }. Lower the step.
words-step-past-stable-overflowed = The step is past the stable limit, so each one overshoots further. The objective has overflowed. Lower the step.
