## Actions

actions-not-point-give = “{ $text }” is not a point: give each input and then the target.
actions-there-no-point = There is no point { $number }.
actions-frame-four-numbers = A frame is four numbers: left, right, bottom, top.
actions-there-no-control = There is no control “{ $name }” here. There are: { $names }.
actions-one-true-false = { $name } is one of: true, false.
actions-one = { $name } is one of: { $key }.
actions-line-limited-actions = A line is limited to { $max_actions } actions.

## Assignment

assignment-assignment-no-items = This assignment has no items.
assignment-two-items-id = Two items have the id “{ $id }”.

## Datasets

datasets-dataset-engel-longley = The dataset is engel, longley, penguins or penguin-mass.

## Expression

expression-not-closed = A “{ "{" }{ "{" }” is not closed.
expression-count-digits-from = A count of digits, from 1 to 17, must follow “|”.

## Gradebook

gradebook-fitscope-homework = Fitscope homework
gradebook-question = Question
gradebook-points = Points
gradebook-why = Why
gradebook-points-why = Points for why
gradebook-student-id = Student ID
gradebook-out = Out of
gradebook-student = Student
gradebook-right = Right
gradebook-assignment = Assignment
gradebook-file = File
gradebook-time = Time
gradebook-id-number = ID number
gradebook-full-name = Full name
gradebook-username = Username
gradebook-sis-user-id = SIS User ID
gradebook-sis-login-id = SIS Login ID
gradebook-section = Section
gradebook-your-copy-assignment = Your copy of this assignment was not at hand for { $files }, so each was marked against its own copy, which a student can edit. Open your copy together with the files.
gradebook-more-than-one = More than one file has the same ID, or the same name and no ID: { $names }. Each has its own row. Remove any that should not count.
gradebook-some-answers-could = Some answers could not be checked, so the files for a gradebook have no grade for: { $names }. Open their files again, or type the points.

## Hand in

hand-in-answers-must-one = answers must have one entry for each of the assignment's items.

## Instance

instance-there-no-control = There is no control “{ $name }”.
instance-over = { " " }over{ " " }
instance-random-takes-two = “random” takes two whole numbers, the lower one first.
instance-model-no-parameter = This model has no parameter “{ $name }”.
instance-workspace-regression-classification = The workspace is regression, classification or many-inputs.
instance-scene-could-not = This scene could not be opened. { $reason }
instance-there-no-panel = There is no panel “{ $name }”.
instance-there-no-such = There is no such panel.
instance-rows-takes-whole = “rows:” takes a whole number from 1.
instance-claim-false = This claim is false.
instance-statement-starts-workspace = A statement starts with workspace:, dataset:, scene:, set:, let, require:, claim:, panels:, enlarge:, fit:, controls:, fixed: or rows:.
instance-no-seed-meets = No seed meets this step's requirements.
instance-does-not-apply = “{ $name }” does not apply to this step's scene.

## Item

item-from = from 0 to 1000
item-locked = locked { $key }
item-shown = shown { $key }
item-rows = rows { $rows }
item-to = { $replace } to { $digits }
item-one = one of { $count }
item-words = in words
item-fitscope-no-exercise = This Fitscope has no exercise “{ $id }”. A newer release may have it.
item-exercise-not-been = This exercise has not been parsed.
item-your-teachers-task = Your teacher’s task
item-most-bytes-long = at most 40 bytes long

## Judge

judge-size-right-but = The size is right, but the sign is not.
judge-times-right-formula = That is { $ratio } times the right formula: check its constant factor.
judge-formula-does-not = That formula does not have the same values as the right one. Try it on simple numbers.
judge-nearly-answer-exact = Nearly. The answer is exact, so do not round along the way.
judge-nearly-give-significant = Nearly. Give { $digits } significant digits, and keep more along the way.
judge-nearly-keep-more = Nearly. Keep more digits along the way.
judge-too = That is too { $right }.
judge-number-your-not = Number { $only } of your { $count } is not right yet; the rest are.
judge-none-your-numbers = None of your numbers is right yet.
judge-your-numbers-not = { $count_value } of your { $count } numbers are not right yet.
judge-there-no-answer = There is no answer yet.
judge-as = , as { $number }
judge-not-every-line = Not every line has its place yet.
judge-your-answer-recorded = Your answer is recorded{ $reading }. It is not marked here.
judge-not-there-yet = Not there yet.
judge-line-comes-too = Line { $place } comes too early.
judge-no-answer-exercise = That is no answer to this exercise.
judge-solution-does-not = The solution does not pass.
judge-starting-state-or = The starting state, or this wrong answer, passes.
judge-what-predicted-does = What is predicted does not happen.

## Lazy

lazy-adding-point = adding a point
lazy-moving-point = moving a point
lazy-removing-point = removing a point
lazy-and = { " " }and{ " " }
lazy-student-can-meet = A student can meet this goal without the solution’s controls, by { $names }. Lock that, tighten the goal, or allow it with “### also:”.

## Lesson

lesson-do-plot = Do it on the plot
lesson-work-out = Work it out
lesson-predict = Predict
lesson-choose = Choose
lesson-explain = Explain
lesson-complete-derivation = Complete the derivation
lesson-file-lessons-damaged = The file of lessons is damaged

## Marking

marking-sealed-needs-your = it is sealed, and needs your copy
marking-words-you-mark = it is in words, for you to mark
marking-answers-version-not = it answers a version that is not in your copy

## Marks

marks-no-answer = no answer
marks-not-checked = not checked
marks-another-version = , for another version

## Markup

markup-not-closed-line = A “{ "{" }{ "{" }” is not closed on its line.
markup-one-text-limited = One text is limited to 60 computed numbers.
markup-not-closed-or = A “$” is not closed, or has a space on its inner side. For a dollar sign, write “\$”.
markup-link-must-start = A link must start with https://, http://, mailto: or #.

## Own

own-untitled-lesson = Untitled lesson

## Prepared

prepared-from = from 1 to 9
prepared-write-question-text = Write the question in Text.
prepared-students-can-change = Students can change nothing yet. Click a control to let them use it.
prepared-fill-every-option = Fill in every option, and give at least two.
prepared-two-options-same = Two options are the same.
prepared-fill-empty-hint = Fill in the empty hint, or remove it.
prepared-least = at least 1

## Printed

printed-nothing-solution-prints = Nothing that the solution prints is accepted as this answer. Print the answer there, with enough digits.

## Progress

progress-solved-after-seeing = Solved after seeing the solution
progress-solved = Solved
progress-not-tried = Not tried
progress-not-solved-yet = Not solved yet

## Proof

proof-no-finite-value = “{ $text }” has no finite value here.
proof-only-seeds-meet = Only { $suited } seeds meet the requirements, which is less than a quarter.

## Question form

question-form-prediction = The prediction of { $target }
question-form-coefficient = The coefficient
question-form-standard-error = The standard error
question-form-p-value = The p-value
question-form-of = { $words } of { $feature }

## Sealed

sealed-let = let { $index } = { $value }
sealed-seed-values = a seed and its values
sealed-sealed-choice = ### sealed: choice
sealed-nearly-every-new = Nearly every new sample meets its goal from the start.

## Source

source-exercise-needs-least = This exercise needs at least { $least } “### { $keyword }”.
source-there-can-only = There can be only one “### { $keyword }”.
source-no-kind-exercise = This is no kind of exercise.
source-solution-needs-actions = “### solution:” needs the actions that reach the goal.
source-digits-or-exact = The digits are 1 to 9, or “exact”.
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
source-points = points =
source-seed = seed =
source-random = random{ " " }
source-text-limited-bytes = A text is limited to 4,000 bytes.

## Statements

statements-set-view = set: view { $name } = { $text }
statements-set-frame = set: frame = { $x }
statements-scene-too-large = This scene is too large for a lesson. Open the table with fewer columns or rows.
statements-set-seed = set: seed = { $seed }

## Step text

step-text-untitled = Untitled
step-text-fit-hidden = fit: hidden
step-text-set-view-hide = set: view hide-numbers = true
step-text-question = A question

## Templates

templates-text-only = Text only
templates-complete-formula = Complete a formula
templates-put-lines-order = Put lines in order
templates-let = let{ " " }

## Typed

typed-could-mean-or = “{ $text }” could mean { $left }.{ $right } or { $left }×{ $right }. Type one of those.
typed-not-one-number = “{ $text }” is not one number.
typed-to = { " " }to{ " " }
typed-type-separated-semicolons = Type { $numbers }, separated by semicolons.
typed-names-here = { $error }. The names here are { $variables }.
