## Actions

actions-not-point-give = “{ $text }” is not a point: give each input and then the target.
actions-there-no-point = There is no point { $number }.
actions-frame-four-numbers = A frame is four numbers: left, right, bottom, top.
actions-there-no-control = There is no control “{ $name }” here. There are: { $names }.
# Keep “true” and “false”: authors type them.
actions-one-true-false = { $name } is one of: true, false.
actions-one = { $name } is one of: { $keys }.
actions-line-limited-actions = A line is limited to { $max_actions } actions.

## Assignment

assignment-assignment-no-items = This assignment has no items.
assignment-two-items-id = Two items have the id “{ $id }”.

## Datasets

# Keep the four names: authors type them.
datasets-dataset-engel-longley = The dataset is engel, longley, penguins or penguin-mass.

## Expression

expression-not-closed = A “{ "{" }{ "{" }” is not closed.
# Stands in a lesson’s text for a number that has no value.
expression-undefined = undefined
expression-count-digits-from = A count of digits, from 1 to 17, must follow “|”.

## Gradebook

gradebook-your-copy-assignment = { $count ->
        [one] Your copy of this assignment was not at hand for { $count } file, so each was marked against its own copy, which a student can edit. Open your copy together with the files.
       *[other] Your copy of this assignment was not at hand for { $count } files, so each was marked against its own copy, which a student can edit. Open your copy together with the files.
    }
gradebook-more-than-one = More than one file has the same ID, or the same name and no ID: { $names }. Each has its own row. Remove any that should not count.
gradebook-some-answers-could = Some answers could not be checked, so the files for a gradebook have no grade for: { $names }. Open their files again, or type the points.

## Hand in

# Keep “answers”: it names a field in a file.
hand-in-answers-must-one = answers must have one entry for each of the assignment's items.

## Instance

instance-there-no-control = There is no control “{ $name }”.
# Keep “random”: authors type it.
instance-random-takes-two = “random” takes two whole numbers, the lower one first.
instance-model-no-parameter = This model has no parameter “{ $name }”.
# Keep the three names: authors type them.
instance-workspace-regression-classification = The workspace is regression, classification or many-inputs.
instance-scene-could-not = This scene could not be opened. { $reason }
instance-there-no-panel = There is no panel “{ $name }”.
instance-there-no-such = There is no such panel.
# Keep “rows:”: authors type it.
instance-rows-takes-whole = “rows:” takes a whole number from 1.
instance-claim-false = This claim is false.
# Keep the keywords: authors type them.
instance-statement-starts-workspace = A statement starts with workspace:, dataset:, scene:, set:, let, require:, claim:, panels:, enlarge:, fit:, controls:, fixed: or rows:.
instance-no-seed-meets = No seed meets this step's requirements.
instance-does-not-apply = “{ $name }” does not apply to this step's scene.

## Item

# Completes “… must be …”, of a field in a file.
item-from = from 0 to 1000
item-fitscope-no-exercise = This Fitscope has no exercise “{ $id }”. A newer release may have it.
item-exercise-not-been = This exercise has not been parsed.
item-your-teachers-task = Your teacher’s task
# Completes “… must be …”, of a field in a file.
item-most-bytes-long = at most 40 bytes long

## Judge

judge-size-right-but = The size is right, but the sign is not.
judge-times-right-formula = That is { $ratio } times the right formula: check its constant factor.
judge-formula-does-not = That formula does not have the same values as the right one. Try it on simple numbers.
judge-nearly-answer-exact = Nearly. The answer is exact, so do not round along the way.
judge-nearly-give-significant = { $digits ->
        [one] Nearly. Give { $digits } significant digit, and keep more along the way.
       *[other] Nearly. Give { $digits } significant digits, and keep more along the way.
    }
judge-nearly-keep-more = Nearly. Keep more digits along the way.
judge-too-large = That is too large.
judge-too-small = That is too small.
# The student typed $count numbers, and the one at $place is wrong.
judge-number-your-not = Number { $place } of your { $count } is not right yet; the rest are.
judge-none-your-numbers = None of your numbers is right yet.
# $wrong is at least 2.
judge-your-numbers-not = { $wrong } of your { $count } numbers are not right yet.
judge-there-no-answer = There is no answer yet.
judge-not-every-line = Not every line has its place yet.
judge-your-answer-recorded = Your answer is recorded. It is not marked here.
# $numbers is how the typed answer was read: one number or several.
judge-recorded-as = Your answer is recorded, as { $numbers }. It is not marked here.
judge-not-there-yet = Not there yet.
judge-line-comes-too = Line { $place } comes too early.
judge-no-answer-exercise = That is no answer to this exercise.
judge-solution-does-not = The solution does not pass.
judge-starting-state-or = The starting state, or this wrong answer, passes.
judge-what-predicted-does = What is predicted does not happen.

## Lazy

# Follows “by” in lazy-student-can-meet.
lazy-adding-point = adding a point
# Follows “by” in lazy-student-can-meet.
lazy-moving-point = moving a point
# Follows “by” in lazy-student-can-meet.
lazy-removing-point = removing a point
# A control’s name, as a way to meet a goal.
lazy-control = “{ $label }”
# Joins two ways to meet a goal.
lazy-and = { $first } and { $second }
# $names lists controls, or phrases such as “adding a point”. Keep “### also:”.
lazy-student-can-meet = A student can meet this goal without the solution’s controls, by { $names }. Lock that, tighten the goal, or allow it with “### also:”.

## Lesson

# A kind of exercise.
lesson-do-plot = Do it on the plot
# The same, in brackets after an exercise’s title.
lesson-do-plot-in-brackets = do it on the plot
# A kind of exercise.
lesson-work-out = Work it out
# The same, in brackets after an exercise’s title.
lesson-work-out-in-brackets = work it out
# A kind of exercise.
lesson-predict = Predict
# The same, in brackets after an exercise’s title.
lesson-predict-in-brackets = predict
# A kind of exercise.
lesson-choose = Choose
# The same, in brackets after an exercise’s title.
lesson-choose-in-brackets = choose
# A kind of exercise.
lesson-explain = Explain
# The same, in brackets after an exercise’s title.
lesson-explain-in-brackets = explain
# A kind of exercise.
lesson-complete-derivation = Complete the derivation
# The same, in brackets after an exercise’s title.
lesson-complete-derivation-in-brackets = complete the derivation
lesson-file-lessons-damaged = The file of lessons is damaged

## Marking

# Follows “not checked:”, of a student’s answer.
marking-sealed-needs-your = it is sealed, and needs your copy
# Follows “not checked:”, of a student’s answer.
marking-words-you-mark = it is in words, for you to mark
# Follows “not checked:”, of a student’s answer.
marking-answers-version-not = it answers a version that is not in your copy

## Marks

marks-no-answer = no answer
# The mark of an answer: it is correct.
marks-right = right
# The mark of an answer.
marks-wrong = wrong
marks-not-checked = not checked
marks-another-version = { $mark ->
        [right] right, for another version
        [wrong] wrong, for another version
       *[unchecked] not checked, for another version
    }
# $detail is what the student typed, or why it was not checked.
marks-with-detail = { $mark }: { $detail }
# An answer to an earlier version of the question, which is right for the present one.
marks-right-since = right, since your correction
marks-copy-in-browser = Marked against your copy in this browser.
marks-copy-in-file = Marked against the file { $name }.

## Markup

markup-not-closed-line = A “{ "{" }{ "{" }” is not closed on its line.
markup-one-text-limited = One text is limited to 60 computed numbers.
markup-not-closed-or = A “$” is not closed, or has a space on its inner side. For a dollar sign, write “\$”.
markup-link-must-start = A link must start with https://, http://, mailto: or #.

## Own

own-untitled-lesson = Untitled lesson
own-too-large = A lesson is limited to 1,000,000 bytes.
own-too-many-rows = A lesson’s scene is limited to 2,000 rows.

## Prepared

# Completes “… must be …”, of a field in a file.
prepared-from = from 1 to 9
prepared-write-question-text = Write the question in Text.
prepared-students-can-change = Students can change nothing yet. Click a control to let them use it.
prepared-fill-every-option = Fill in every option, and give at least two.
prepared-two-options-same = Two options are the same.
prepared-fill-empty-hint = Fill in the empty hint, or remove it.
# Completes “… must be …”, of a field in a file.
prepared-least = at least 1

## Printed

printed-nothing-solution-prints = Nothing that the solution prints is accepted as this answer. Print the answer there, with enough digits.

## Progress

progress-solved-after-seeing = Solved after seeing the solution
progress-solved = Solved
progress-not-tried = Not tried
progress-not-solved-yet = Not solved yet
# $state is such as “Solved”. It counts the answers that were tried.
progress-with-answers = { $count ->
        [one] { $state }, { $count } answer
       *[other] { $state }, { $count } answers
    }
# $state is such as “Solved, 2 answers”. It counts the hints that were opened.
progress-with-hints = { $count ->
        [one] { $state }, { $count } hint
       *[other] { $state }, { $count } hints
    }

## Proof

proof-no-finite-value = “{ $text }” has no finite value here.
# $message is a whole sentence about a fault that this random seed showed.
proof-with-seed = { $message } (seed { $seed })
proof-only-seeds-meet = Only { $suited } seeds meet the requirements, which is less than a quarter.

## What each name in a goal stands for. They are listed in this order, so “its”, “their” and “there” refer to the line
## before. Names such as knot2, x2 and let are typed by authors, and stay as they are.

quantity-train = Training error
quantity-loocv = Leave-one-out error
quantity-kfold = k-fold cross-validation error
quantity-test = Expected error on new points, from the true curve
quantity-test-error = Error on the test points
quantity-rss = Sum of squared residuals
quantity-df = Degrees of freedom
quantity-objective = What the fit minimises
quantity-warnings = Number of warnings
quantity-bias2 = Squared bias
quantity-variance = Variance
quantity-degree = Degree
quantity-lambda = λ
quantity-mix = The elastic net’s mix
quantity-size = Features or components kept
quantity-knots = Number of knots
quantity-knot = The first knot’s place. Also knot2, …
quantity-h = Bandwidth h
quantity-neighbours = Number of neighbours
quantity-sigma = The kernel’s width σ
quantity-c = The SVM’s C
quantity-is-ridge = 1 if the penalty is ridge
quantity-is-lasso = 1 if the penalty is the lasso
quantity-is-elastic = 1 if it is the elastic net
quantity-is-subset = 1 for the best subset
quantity-is-components = 1 for principal components
quantity-is-natural = 1 for a natural spline
quantity-n = Number of training points
quantity-n-test = Number of test points
quantity-noise = The true noise σ
quantity-x-mean = Mean of the first input
quantity-y-mean = Mean of the target
quantity-x-span = Range of the first input
quantity-x-biggest = Largest size of any input
quantity-y-biggest = Largest size of the target
quantity-x = The first point’s input. Also x2, x3, …
quantity-z = Its second input. Also z2, z3, …
quantity-y = Its target. Also y2, y3, …
quantity-residual = Its residual. Also residual2, …
quantity-moved = Points moved, added or removed since the start
quantity-shift = The farthest that a point has moved
quantity-f = The fit at 0, at any other number, or at a name from let
quantity-truth = The true curve there
quantity-fall = The most that the fit falls, from the smallest x to there
quantity-weight = The first point’s weight in the fit there
quantity-swing = Largest size of the fit between the points
quantity-change = Largest change in the fit since the start
quantity-coefficient0 = The intercept, in your data’s own units
quantity-coefficient = The first feature’s coefficient, in those units. Also coefficient2, …
quantity-beta = The same as the penalty sees it, after any standardising. Also beta0, beta2, …
quantity-standard-error = The first coefficient’s standard error. Also standard_error2, …
quantity-p-value = Its p-value. Also p_value2, …
quantity-r-squared = R², for least squares
quantity-bic = BIC
quantity-leverage = The first point’s leverage. Also leverage2, …
quantity-cooks = Its Cook’s distance. Also cooks2, …
quantity-norm = Length of the vector of penalised coefficients
quantity-l1 = Sum of their absolute values
quantity-biggest = The largest of them
quantity-zeros = How many of them are zero
quantity-nonzero = How many of them are not zero
quantity-a = The first point’s dual weight, or its α. Also a2, …
quantity-kappa = Condition number κ
quantity-eig-max = Largest eigenvalue
quantity-eig-min = Smallest eigenvalue
quantity-eig = The first eigenvalue. Also eig2, …
quantity-evidence = Log evidence
quantity-best-noise = The σ with the highest evidence
quantity-assumed-noise = The σ that the likelihood assumes
quantity-sd = Posterior standard deviation of the curve at 0
quantity-errors = Training points in the wrong class
quantity-margin = The first point’s y·f(x). Also margin2, …
quantity-support = Number of support vectors
quantity-width = Width of the margin
quantity-hinge = Mean hinge loss
quantity-log-loss = Mean log loss
quantity-auc = Area under the ROC curve
quantity-threshold = The ROC view’s threshold
quantity-true-rate = True positive rate
quantity-false-rate = False positive rate
quantity-hand-errors = Points that the w set by hand gets wrong
quantity-probe = The probe x₀
quantity-f-probe = The fit at the probe
quantity-iteration = Steps of gradient descent
quantity-step = Their size, as a share of the stable limit
quantity-limit = That limit
quantity-descent = The objective that they reach
quantity-trial-rss = RSS of the landscape’s trial
quantity-line-rss = RSS of the trial line
quantity-log-likelihood = Its log-likelihood
quantity-count = Double descent’s number of coefficients
quantity-count-train = The training error with that many
quantity-count-test = The test error with that many
quantity-count-norm = ‖β‖ with that many
quantity-count-lambda = Double descent’s ridge λ
quantity-count-ridge = The test error with that λ

## Question form

question-form-prediction = The prediction of { $target }
question-form-coefficient = The coefficient of { $feature }
question-form-standard-error = The standard error of { $feature }
question-form-p-value = The p-value of { $feature }
# In a menu between “must be” and a number.
question-form-under = under
# In a menu between “must be” and a number.
question-form-at-most = at most
# In a menu between “must be” and a number.
question-form-exactly = exactly
# In a menu between “must be” and a number.
question-form-at-least = at least
# In a menu between “must be” and a number.
question-form-over = over

## Sealed

# Completes “… must be …”, of a field in a file.
sealed-seed-values = a seed and its values
sealed-nearly-every-new = Nearly every new sample meets its goal from the start.

## Source

source-exercise-needs-least = This exercise needs at least { $least } “### { $keyword }”.
source-there-can-only = There can be only one “### { $keyword }”.
source-no-kind-exercise = This is no kind of exercise.
source-solution-needs-actions = “### solution:” needs the actions that reach the goal.
# Keep “exact”: authors type it.
source-digits-or-exact = The digits are 1 to 9, or “exact”.
# Keep the decimal point: authors type it.
source-tolerance-share-such = The tolerance is a share, such as 0.05.
source-give-digits-or = Give digits or a tolerance, not both.
source-needs-some-text = “### { $keyword }” needs some text under it.
source-number-neither-computed = The number { $number } is neither computed nor tested. Write it as { "{" }{ "{" }…{ "}" }{ "}" }, or add a claim with it.
source-scene-past-limit = This scene is past the limit of 200,000 characters.
source-no-line-starts = No line starts with “[{ $name }]: 1.”. Insert the scene again.
source-step-limited-lines = A step is limited to 400 lines.
source-line-limited-bytes = A line is limited to 4,000 bytes. Break it in two.
source-steps-heading-ends = A step's heading ends in its name, as in “## Title { "{" }#name{ "}" }”.
source-step-starts-scene = A step starts with a “```scene” block.
source-step-can-only = A step can have only one “scene:”.
source-no-meaning-step = “### { $keyword }” has no meaning in this step.
source-lesson-version-fitscope = This lesson has version { $text }, and this Fitscope opens version { $version }. A newer release may open it.
source-lesson-starts-title = A lesson starts with “# Title”, and has steps that start with “## ”.
source-lesson-limited-steps = A lesson is limited to 60 steps.
source-earlier-step-name = An earlier step has this name.
source-text-limited-bytes = A text is limited to 4,000 bytes.

## Statements

statements-scene-too-large = This scene is too large for a lesson. Open the table with fewer columns or rows.

## Templates

templates-text-only = Text only
templates-complete-formula = Complete a formula
templates-put-lines-order = Put lines in order

## Typed

# The student typed a raised dot between two whole numbers. Keep the point: it can be typed in every language.
typed-could-mean-or = “{ $text }” could mean { $left }.{ $right } or { $left }×{ $right }. Type one of those.
typed-not-one-number = “{ $text }” is not one number.
typed-type-separated-semicolons = { $count ->
        [one] Type { $count } number.
       *[other] Type { $count } numbers, separated by semicolons.
    }
# $error says what is wrong with a formula, and has no full stop.
typed-names-here = { $error }. The names here are { $variables }.
gradebook-corrected-since = You have corrected a question since these were marked: { $names }. Open their files again before you save the marks.
