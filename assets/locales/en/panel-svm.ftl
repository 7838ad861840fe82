## Against c

against-c-c-moves = As C moves
against-c-how-errors-margin = How the errors, the margin and the support vectors change with the cost C.
against-c-drag-marker-towards = Drag the marker towards a small C, and watch the margin widen.
against-c-errors = Errors
against-c-margin = Margin
# A tab: the number of support vectors.
against-c-support = Support
against-c-drag-marker-set = Drag the marker to set C. A small C makes slack cheap, so the margin is wide and there are many support vectors. A large C narrows the margin to get the training points right. A fold that has only one class predicts that class.
against-c-margin-width-w = margin width, 2/‖w‖
# An axis for both the margin's width and ‖w‖.
against-c-size = size
against-c-support-vectors = support vectors

## C and lambda

c-and-lambda-c = C and λ
c-and-lambda-two-ways-write = Two ways to write the SVM, with a cost C or a penalty λ, which give one answer.
c-and-lambda-change-c-watch = Change C, and watch λ move the other way.
c-and-lambda-two-routes = Two routes
c-and-lambda-numbers = In numbers
c-and-lambda-fit-solves-problem = The fit solves the problem with slack variables through its dual. This panel minimises hinge plus penalty directly, from w = 0, by Newton's method with the hinge's corner rounded less and less. It uses the fit only to measure its distance.
c-and-lambda-distance = distance
# This and the next two name lines in a legend, and each continues "distance".
c-and-lambda-from-svms-w = from the SVM’s w
c-and-lambda-from-b = from its b
c-and-lambda-from-objective = from its objective
c-and-lambda-stopped-early-bound = It stopped early, at its bound on steps or precision; lower C to see it finish.
c-and-lambda-newton-step = Newton step
c-and-lambda-one-problem-three = One problem, three ways
c-and-lambda-minimise = Minimise
# The heading of a column of values of C or λ.
c-and-lambda-with = With
# $form is the formula of the objective that the model uses now.
c-and-lambda-use = { $form } (in use)
c-and-lambda-w-mean-hinge = (λ/2)‖w‖² + mean hinge
c-and-lambda-one-solution = One solution
c-and-lambda-slack-variables = Slack variables
c-and-lambda-hinge-penalty = Hinge + penalty
c-and-lambda-w = w for { $feature }
c-and-lambda-objective-row = hinge + penalty
c-and-lambda-mean-loss-c = With mean loss, C = 1/λ. With summed loss, as in libsvm, C = 1/(nλ), and here n = { $n }.

## Fit

fit-far-from-points = Far from the points f is 0 to within rounding, so no boundary is drawn there.
fit-shading-holds-other = The shading holds the other inputs at their means.
fit-support-vectors = Support vectors
fit-margin-width = Margin width
fit-duality-gap = Duality gap
fit-margin-width-w = The margin width is 2/‖w‖, in the space of the features. A support vector's disc grows with its α. The duality gap bounds how far the objective can be from its minimum, as a share of it. Shift-click adds the other class; right-click or Erase removes a point.
fit-margin = margin
fit-boundary = boundary
fit-on-margin = on the margin
# In a legend, after "on the margin". "It" is the margin.
fit-inside-or-past = inside or past it

## Svm

svm-only-svm-c = Only the SVM has a C.

## Two losses

two-losses-kernel-ridge-beside = Kernel ridge beside the SVM
two-losses-same-classes-kernel = The same classes and kernel, fitted with the squared loss and with the hinge loss.
two-losses-count-points-carry = Count the points that carry a weight in each.
two-losses-fits = Fits
two-losses-weights = Weights
two-losses-kernel-ridge-takes = Kernel ridge takes the inputs as they are. Set the feature degree to 1.
two-losses-c-rounding-would = At this C, rounding would ruin kernel ridge with the same penalty. Lower C.
two-losses-svm-hinge-loss = SVM: hinge loss
two-losses-ridge-squared-loss = Ridge: squared loss
two-losses-both-fits-weighted = Both fits are a weighted sum of kernels, one for each point, and have the same penalty. Ridge treats the labels ±1 as numbers. Its squared loss slopes everywhere but at a margin of 1, so nearly every point pulls. The hinge is flat past 1, so points there have no weight.
two-losses-size-weight = size of the weight
two-losses-margin-y-f = margin y·f(x)
two-losses-weight = weight
