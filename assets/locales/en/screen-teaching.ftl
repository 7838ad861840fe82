## Assignment

assignment-link-students = Link for students
assignment-save-file = Save it as a file
assignment-students-can-drop = Students can drop the file on Fitscope instead.
assignment-question-cannot-sealed = Question { $number } cannot be sealed. { $reason }
assignment-sealing = Sealing it…
assignment-choose-least-one = Choose at least one exercise to get a link.
assignment-assignment-limited-questions = An assignment is limited to 100 questions.
assignment-grades-moodle-canvas = With grades in Moodle, Canvas or Blackboard
assignment-scorm-package-marks = A SCORM package marks itself, so it cannot be sealed.
assignment-files-students-hand = With files that students hand in
assignment-scorm-package-marks-itself = A SCORM package marks itself, so it cannot have a question in words.
assignment-upload-zip-scorm = Upload the zip as a SCORM package. Scores go to the gradebook.
assignment-only-your-copy = Only your copy can mark it. Keep that safe, and away from students.
assignment-you-can-mark = With it, you can mark and edit this assignment on another computer.
assignment-last-assignment-kept = The last assignment is kept under Earlier assignments.
assignment-your-copy = Your copy
assignment-save-my-copy = Save my copy
assignment-start-new-assignment = Start a new assignment
assignment-any-other-change = Any change here corrects this assignment, and students then need its new link.
assignment-untitled = Untitled
assignment-title-and-count = { $count ->
        [one] { $title }: { $count } question
       *[other] { $title }: { $count } questions
    }
assignment-question-count = { $count ->
        [one] { $count } question.
       *[other] { $count } questions.
    }
assignment-assignment-deleted = The assignment is deleted.
assignment-edit = Edit
assignment-delete = Delete
assignment-earlier-assignments = Earlier assignments
assignment-sealed-students-get = Sealed: students get no hints and no verdicts, and their copy holds no answers
assignment-set-homework = Set homework
assignment-title = Title
assignment-write-my-own = Write my own question
assignment-starts-from-scene = It starts from the scene in your workbench.

## Class

class-more-than-mb = That is more than 2 MB of text. Paste it in parts.
# A class of students.
class-class-limited = A class is limited to 2,000.
# Each student sends a short code that stands for their fit.
class-new-codes = { $count ->
        [one] { $count } new code, { $total } in all.
       *[other] { $count } new codes, { $total } in all.
    }
# It counts the codes that students sent.
class-mistyped-codes = { $count } mistyped, or for another scene.
class-simulation-who-each = { $count ->
        [one] This is a simulation of { $count } student, who each chose by the leave-one-out error.
       *[other] This is a simulation of { $count } students, who each chose by the leave-one-out error.
    }
class-codes-cleared = The codes are cleared.
class-simulation-alike = This is a simulated class, in which all have the same settings and their own sample.
class-students-codes = The students’ codes
class-paste-whole-chat = Paste the students’ codes here. A whole chat or poll will do.
class-simulate-class = Simulate a class
class-clear = Clear

## Decks

decks-continue-slide = Continue at slide { $place }
decks-count-and-summary = { $count ->
        [one] { $count } slide. { $summary }
       *[other] { $count } slides. { $summary }
    }
decks-slide-count = { $count ->
        [one] { $count } slide
       *[other] { $count } slides
    }
decks-not-set-aside = Your own deck cannot be set aside. Save it as a file and remove its slides first.
decks-deck-you-had = The deck that you had before is kept under Share, Earlier work.
decks-present = Present it
decks-edit-my-deck = Edit it as my deck
decks-deck-you-opened = The deck that you opened
decks-slide-removed = The slide is removed.
decks-remove = Remove
decks-move-earlier = Move earlier
decks-move-later = Move later
decks-deck-past-limit = This deck is past the limit of 64 MB for a file. Remove a large scene.
decks-present-my-deck = Present my deck
decks-present-scene = Present this scene
decks-open-deck = Open a deck…
decks-my-deck = My deck
decks-make-slide-scene = Make a slide of this scene
decks-ready-made-decks = Ready-made decks
decks-arrow-keys-or = Arrow keys or a clicker turn the slides. W brings up the whole workbench, and S opens your notes in a second window. Any lesson can be shown as slides too: press Present it under one of its steps.

## Editor

editor-stop = Stop
editor-check = Check
editor-insert-step = Insert a step
editor-insert-step-prompt = Insert a step…
editor-insert-current-scene = Insert the current scene
editor-edit-step-form = Edit this step in a form
editor-mend-faults-before = Mend the faults before you give this lesson to students.
editor-save-or-share = Save or share this lesson
editor-save-md-file = Save as a .md file
editor-draft-kept-browser = The draft is kept in this browser as you type. A link or a file holds the lesson as it is now, with its solutions.
editor-lesson-lasts-only = This lesson lasts only while this page is open. Save it as a .md file.
editor-stored-lesson = Stored with the lesson: { $names }.
editor-line = Line { $line }: { $message }
editor-editor = Editor
editor-lessons-text = The lesson’s text
editor-how-write-lesson = How to write a lesson
# Keep “panels:” and “controls:”: authors type them.
editor-guide-step = A step is a “## Title { "{" }#name{ "}" }” line, a scene block, and text. The scene block sets the data and the model. Its panels: line names the plots beside the fit, and controls: names all that students may change.
# Keep “loocv”: authors type it.
editor-guide-text = Text is Markdown, with LaTeX between dollar signs. { "{" }{ "{" }loocv{ "}" }{ "}" } shows a live number.
editor-guide-scene = “Insert the current scene” takes the scene that you left in the workbench. Inside a scene block, it replaces that block’s scene. Your own data is stored with the lesson, under a name.
editor-guide-exercise = “Insert a step” gives a working exercise to change. Under its ### headings stand the goal or answer, the feedback, two hints and the solution.
editor-guide-homework = To set an exercise as homework, go to Teach, Homework. Your lessons are first in its list.

## Editor state

editor-state-step-fault-mend = This step has a fault. Mend that first.
editor-state-step-could-not = This step could not be found.
editor-state-checking = Checking “{ $title }”…
editor-state-every-step-runs = ✓ Every step runs. There are no exercises to prove.
editor-state-every-step-runs-can = { $count ->
        [one] ✓ Every step runs, and { $count } exercise can be solved on each of 25 seeds.
       *[other] ✓ Every step runs, and { $count } exercises can be solved on each of 25 seeds.
    }
editor-state-check-found = { $count ->
        [one] The check found { $count } fault.
       *[other] The check found { $count } faults.
    }
# “It” is the check of a lesson. Keep “### solution:”.
editor-state-leaves-unproved-want = { $count ->
        [one] It leaves { $count } goal unproved, for want of a “### solution:”.
       *[other] It leaves { $count } goals unproved, for want of a “### solution:”.
    }

## Exercise picker

exercise-picker-checking = Checking it… { $done }%
exercise-picker-fails-check-so = It fails its check, so mend it in the editor first. { $reason }
# $kind is a kind of exercise, such as “work it out”.
exercise-picker-exercise = { $title } ({ $kind })
# $kind is a kind of exercise, such as “work it out”.
exercise-picker-same-every-student = { $title } ({ $kind }, the same for every student)
exercise-picker-my-lesson = My lesson: { $title }
exercise-picker-reading = Reading it…
exercise-picker-no-exercises-yet = It has no exercises yet.
exercise-picker-steps-faults-left = Steps with faults are left out.

## Goal names

goal-names-name = Name
# Heads the column of present values.
goal-names-now = Now
goal-names-meaning = Meaning
goal-names-names-goal-can = Names that a goal can use
# Keep the quoted “and” and “or”, start.loocv and the whole example: authors type them.
goal-names-help = Compare these with <, <=, ==, >= or >, and join conditions with “and” and “or”. start.loocv is the value at the start. For example: loocv < 0.5*start.loocv and degree <= 5.
goal-names-working-them-out = Working them out…

## Lesson list

lesson-list-lesson-markdown-text = A lesson is a Markdown text with live plots and exercises. A new one starts from the scene in the workbench, so open your own table or choose a model first.
lesson-list-new-lesson = New lesson
lesson-list-open-lesson = Open a lesson…
lesson-list-start-from-copy = Start from a copy of a built-in lesson
lesson-list-my-lessons = My lessons
lesson-list-they-kept-browser = They are kept in this browser. To delete one, go to Share, Earlier work.

## Marks row

# $mark is such as “right” or “not checked”.
marks-row-question = { $student }, question { $number }: { $mark }
marks-row-points-explanation = Points of { $student } for explanation { $number }
marks-row-points-question = Points of { $student } for question { $number }
marks-row-row-removed = The row is removed.
# A student’s points, and the most that could be earned.
marks-row-of = { $points } of { $most }
# A button.
marks-row-open = Open

## Marks table

marks-table-question = Question { $number }
# Heads the column of students’ explanations for that question.
marks-table-why = Why { $number }
marks-table-student = Student
# Heads the column of students’ IDs.
marks-table-student-id = ID
# Heads the count of correct answers.
marks-table-right = Right
# Points that are earned, not points of data.
marks-table-points = Points
marks-table-file = File
# When the file was last changed.
marks-table-time = Time
# Heads the buttons that open or remove a student’s returned file.
marks-table-hand = Hand-in
marks-table-marks = Marks
marks-table-classs-fits-question = The class’s fits for question { $index }
marks-table-points-question-counts = Points that question { $number } counts for
marks-table-points-explanation-counts = Points that explanation { $number } counts for
marks-table-question-right-answers = Question { $index }: right answers to another version of it earn its points
marks-table-question-heading = Question
marks-table-explanation = For the explanation
marks-table-marks-question = Marks by question
marks-table-gradebook-finds-students = { $count ->
        [one] A gradebook finds students by their IDs, and there is none in { $count } file.
       *[other] A gradebook finds students by their IDs, and there is none in { $count } files.
    }
marks-table-table-cleared = The table is cleared.
marks-table-click-underlined-mark = Type in a box to give other points. Where a student worked on the plot, click the mark to see it.
marks-table-see-students-plots = To see students’ plots, open their files again. Type in a box to give other points.
marks-table-save-csv = Save as CSV
marks-table-csv-moodle = CSV for Moodle
marks-table-csv-canvas = CSV for Canvas
marks-table-csv-blackboard = CSV for Blackboard
marks-table-clear-table = Clear the table
marks-table-title = Marks: { $title }
# Stands for the title of an assignment that has none.
marks-table-untitled = Fitscope homework
marks-table-by-question = By question
marks-table-open-students-files = Open the students’ files, or the zip of them that your course’s site gives. Every answer is checked again.
marks-table-check-returned-files = Check returned files
marks-table-open-files = Open files…

## Links

links-embed-page = To embed in a page
links-figure-asks-no = A figure asks no question. Under Link, “To embed in a page” keeps it.
links-scene-too-large = This scene is too large for a snippet. Save it as a file, and name that file in the figure’s src attribute.
links-html-your-page = HTML for your page
links-no-link-or = That is no link or figure from Fitscope.
links-paste-here = Paste it here
links-edit-link-or = Edit a link or a figure that you made before

## Prepare

prepare-speakers-notes = Speaker’s notes
# Stands before the tabs Link, Figure, Slide, Homework and Lesson.
prepare-use = Use it as
prepare-each-student-gets = Each student gets their own sample
prepare-prepare-scene = Prepare this scene
prepare-back-workbench = Back to the workbench
prepare-text = Text
prepare-both-take-markdown = Both take Markdown, and LaTeX between dollar signs: $\lambda$.

## Picker

picker-views = Views
picker-add-view = Add a view
picker-take-one-away = To take one away, point at it and press its ×.
picker-show-fit = Show the fit
picker-show-fits-equation = Show the fit’s equation and errors
picker-no-equation = A slide or a figure leaves out the equation.
picker-students-may-open = Students may open any other view
picker-adding-moving-points = Adding and moving points
picker-click-what-students = Click what students may use
picker-more-controls = More controls

## Preview

preview-students-will-start = Students will start from what you set here.
preview-preview = Preview
preview-students-see = As students see it
preview-change-scene = Change the scene

## Question

# Labels a menu of “under”, “at most” and so on, after the name of a quantity.
question-must = must be
question-value = Value
# A box to tick after a number, which makes that a multiple of the quantity’s first value.
question-times-value-start = times its value at the start
question-significant-digits = Significant digits
question-formula-my-own = A formula of my own…
question-formula = Formula
# Labels the box for the input’s value at which the prediction is taken.
question-at = at { $input } =
question-no-value-scene = It has no value in this scene.
question-starts = It starts at { $value }.
question-answer-here-worked = The answer here is { $value }. It is worked out on the points that each student gets. See that the preview does not give it away.
question-quantity = Quantity
# Labels a menu of quantities.
question-answer = The answer is
question-each-student-gets = Each student gets their own rows
# $total counts the rows of a table.
question-how-many = How many of the { $total }
question-right-option = The right option
question-wrong-option = Wrong option { $index }
question-add-option = Add an option
question-homework-you-read = In homework you read each answer, and give its points.
question-hint = Hint { $index }
question-add-hint = Add a hint
# In the menu of kinds of question.
question-kind-words = Explain in words
# In the menu of kinds of question.
question-kind-choice = Choose among options
# In the menu of kinds of question.
question-kind-number = Type a number
# In the menu of kinds of question.
question-kind-goal = Reach a goal on the plot
# In the menu of kinds of question.
question-kind-none = None

## Saving

saving-deck-limited-slides = A deck is limited to 200 slides.
saving-slide-your-deck = It is slide { $place } of your deck. For another, change the scene and the words, and add that.
saving-update-slide = Update slide { $place }
saving-add-new-slide = Add as a new slide
saving-open-my-deck = Open my deck
saving-homework-needs-question = Homework needs a question. Choose one under Question.
saving-question-asks-already = Question { $twin } asks this already, on the same scene. To reword it, edit that one.
saving-question-your-homework = It is question { $place } of your homework.
saving-update-question = Update question { $place }
saving-add-new-question = Add as a new question
saving-open-homework = Open the homework
saving-new-lesson = A new lesson
saving-step-not-saved = The step could not be saved.
saving-step = It is a step of “{ $title }”.
saving-open-lesson = Open the lesson
saving-lesson = Lesson
saving-update-step = Update the step
saving-add-new-step = Add as a new step

## Question list

question-list-question-removed = The question is removed.
question-list-what-question-asks = What question { $number } asks has changed. Marks that students earned before still stand
question-list-points-question = Points for question { $number }
# Follows the box for the points that a question counts for.
question-list-points = points
question-list-move-up = Move up
question-list-you-edited-exercise = You have edited this exercise since you ticked it. Tick it again in its lesson above to bring it up to date.

## Slide bar

slide-bar-workbench = Workbench
slide-bar-back-slide = Back to the slide
slide-bar-previous = Previous
slide-bar-next = Next
slide-bar-notes = Notes
slide-bar-full-screen = Full screen
slide-bar-edit = Edit…
# A button that ends the presentation.
slide-bar-end = End

## Speaker notes

# $title is that of the next slide.
speaker-notes-next = Next: { $title }
speaker-notes-last-slide = This is the last slide.
