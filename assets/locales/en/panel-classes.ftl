## Lift

lift-feature-map = The feature map
lift-points-raised-into = The points raised into three dimensions, where a flat plane can separate the classes.
lift-drag-picture-until = Drag the picture until you see the plane from its edge.
# A tab: the points raised into three dimensions.
lift-lift = Lift
lift-w-hand = w by hand
# $first and $second are the names of the inputs.
lift-z-z = z₁ and z₂ are { $first } and { $second }.
lift-z-standardised = z₁ and z₂ are { $first } and { $second }, standardised.
lift-features-five-dimensions = The features have five dimensions besides the constant. The picture keeps x₁ and x₂, and takes as height the quadratic part of w·Φ, so the plane in it is exact. Seen from above, its cut through the lifted surface is the boundary. Drag it to turn it. This panel always uses these six features, with the current method, its C or λ, and its scaling.
lift-without-map = without the map
lift-plane = In the plane
lift-try-ring = Try it on a ring
lift-use-map-fit = Use this map for the fit
lift-plane-legend = the plane
lift-lifted-drag-turn = Lifted; drag to turn
lift-your-boundary = your boundary
# In a legend: the points that are put in the wrong class.
lift-wrong = wrong
lift-your-w-gets-wrong = { $count ->
        [one] Your w gets { $wrong } of { $count } point wrong.
       *[other] Your w gets { $wrong } of { $count } points wrong.
    }
lift-this-w-gets-wrong = { $count ->
        [one] This w gets { $wrong } of { $count } point wrong.
       *[other] This w gets { $wrong } of { $count } points wrong.
    }
# A slider. $name is a feature, such as x₁².
lift-w = w for { $name }
lift-move-slider-set = Move a slider to set w yourself; its boundary shows on the fit.
lift-back-fitted-w = Back to the fitted w

## Logistic

logistic-probability = probability
logistic-probability-of = probability of { $class_name }
logistic-shading-holds-other = The shading holds the other inputs at their means.
logistic-mean-log-loss = Mean log loss
logistic-equation-gives-f = The equation gives f, the log-odds of +1. The errors count a point as +1 where its probability is above 0.5. The penalty is the linear model's. With one input, a click in the upper half adds a +1, and in the lower half a −1.

## Loss

loss-hinge-loss = Hinge loss
loss-log-loss = Log loss
loss-what-each-point = What each point costs the classifier, against how far it is on its own side.
loss-drag-point-across = Drag a point across the boundary, and follow it up the curve.
loss-loss = Loss
loss-hide-slacks-fit = Hide the slacks on the fit
# In a legend: the squared loss.
loss-squared = squared
# In a legend: the hinge loss.
loss-hinge = hinge
# In a legend: the log loss.
loss-log = log
loss-margin-y-f = margin y·f(x)
loss-axis = loss
loss-past-end-axis = { $count ->
        [one] Past the end of the axis: { $count } point.
       *[other] Past the end of the axis: { $count } points.
    }
loss-mean-log-loss = The mean log loss is { $loss }. Unlike the hinge it never reaches 0, so every point pulls on the fit.
loss-points-margin-positive = A point's margin is positive on its own side of the boundary. Far on the wrong side, the log loss and the hinge both rise in a straight line.
loss-training-error-mean = Training error { $rate } ≤ mean hinge { $hinge }, since the hinge is never below the 0–1 loss.
loss-past-end-axis-no = { $count ->
        [one] Past the end of the axis, with no loss: { $count } point.
       *[other] Past the end of the axis, with no loss: { $count } points.
    }
loss-slack = slack ξ
loss-points-slack-hinge = A point's slack ξ is its hinge loss. On the fit, a line leads from the point to where it would have none. The squared loss also punishes points that are far on the correct side, which is why it makes a poor classifier.

## Rates

# In a legend: the training error.
rates-training = training
rates-error-rate = error rate
rates-no-fold-could = No fold could be fitted. Add points, or scale the inputs.
rates-each-fold-share = Each fold has its share of each class. The band is one standard error, from the spread between folds.

## Threshold

threshold-threshold-roc = Threshold and ROC
threshold-how-many-points = How many points of each class are caught or missed, at every threshold.
threshold-move-threshold-watch = Move the threshold, and watch one kind of mistake trade for the other.
threshold-roc-curve = ROC curve
threshold-confusion-matrix = Confusion matrix
threshold-threshold = Threshold
threshold-threshold-f = Threshold on f
# “Fit” is the title of a panel, and $usual the usual threshold.
threshold-errors-under-fit = The errors under Fit, and exports, still use { $usual }.
threshold-boundary = boundary at { $threshold }
threshold-handle = the threshold
threshold-point-called-above = A point is called +1 above the threshold. Lowering it catches more of the true +1, and raises more false alarms. The area under the curve is the share of pairs, one of each class, that the fit puts in the right order. The threshold does not change the fit.
threshold-test-points-all = The test points are all in one class, so they have no ROC curve. Hold out more, or draw the split again.
# In a legend: the curve that random guesses would give.
threshold-guessing = guessing
threshold-test-points = test points
threshold-training-points = training points
threshold-legend = threshold
threshold-false-positive-rate = false positive rate
threshold-true-positive-rate = true positive rate
# $class is the name of a class.
threshold-predicted = Predicted { $class }
threshold-actual = Actual { $class }
threshold-gets-test-wrong = { $count ->
        [one] This threshold gets { $wrong } of { $count } test point wrong.
       *[other] This threshold gets { $wrong } of { $count } test points wrong.
    }
threshold-gets-training-wrong = { $count ->
        [one] This threshold gets { $wrong } of { $count } training point wrong.
       *[other] This threshold gets { $wrong } of { $count } training points wrong.
    }
# $class is the name of a class.
threshold-point-exactly-boundary = A point exactly on the boundary is called { $class }.
