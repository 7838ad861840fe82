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
assignment-any-other-change = Any other change is a correction of this one.
assignment-untitled = Untitled
assignment-assignment-deleted = The assignment is deleted.
assignment-edit = Edit
assignment-row-question = row question
assignment-earlier-assignments = Earlier assignments
assignment-sealed-students-get = Sealed: students get no hints and no verdicts, and their copy holds no answers
assignment-set-homework = Set homework
assignment-title = Title
assignment-write-my-own = Write my own question
assignment-starts-from-scene = It starts from the scene in your workbench.

## Class

class-more-than-mb = That is more than 2 MB of text. Paste it in parts.
class-class-limited = { " " }A class is limited to 2,000.
class-all-mistyped-or = { $new_codes }, { $count } in all. { $mistyped } mistyped, or for another scene.{ $limit }
class-simulation-who-each = This is a simulation of { $students }, who each chose by the leave-one-out error.
class-codes-cleared = The codes are cleared.
class-students-codes = The students’ codes
class-paste-whole-chat = Paste the whole chat or poll here
class-simulate-class = Simulate a class
class-clear = Clear
class-stack-class = stack class

## Decks

decks-continue-slide = Continue at slide { $place }
decks-so-your-own = { $error }, so your own deck cannot be set aside. Save it as a file and remove its slides first.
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
editor-insert-step-2 = Insert a step…
editor-insert-current-scene = Insert the current scene
editor-edit-step-form = Edit this step in a form
editor-mend-faults-before = Mend the faults before you give this lesson to students.
editor-save-or-share = Save or share this lesson
editor-save-md-file = Save as a .md file
editor-draft-kept-browser = The draft is kept in this browser as you type. A link or a file holds the lesson as it is now, with its solutions.
editor-lesson-lasts-only = this lesson lasts only while this page is open. Save it as a .md file.
editor-stored-lesson = Stored with the lesson: { $names }.
editor-line = Line { $line }: { $message }
editor-editor = Editor
editor-lessons-text = The lesson’s text
editor-how-write-lesson = How to write a lesson

## Editor state

editor-state-step-fault-mend = This step has a fault. Mend that first.
editor-state-step-could-not = This step could not be found.
editor-state-checking = Checking “{ $title }”…
editor-state-every-step-runs = ✓ Every step runs. There are no exercises to prove.
editor-state-every-step-runs-can = ✓ Every step runs, and { $exercises } can be solved on each of 25 seeds.
editor-state-check-found = The check found { $faults }.
editor-state-leaves-unproved-want = { " " }It leaves { $goals } unproved, for want of a “### solution:”.

## Exercise picker

exercise-picker-checking = Checking it… { $done }%
exercise-picker-fails-check-so = It fails its check, so mend it in the editor first. { $reason }
exercise-picker-same-every-student = , the same for every student
exercise-picker-my-lesson = My lesson: { $title }
exercise-picker-reading = Reading it…
exercise-picker-no-exercises-yet = It has no exercises yet.
exercise-picker-steps-faults-left = Steps with faults are left out.

## Goal names

goal-names-name = Name
goal-names-now = Now
goal-names-meaning = Meaning
goal-names-names-goal-can = Names that a goal can use
goal-names-working-them-out = Working them out…

## Lesson list

lesson-list-my-lesson = My lesson
lesson-list-my-lesson-2 = My lesson { $number }
lesson-list-row-picture = row picture
lesson-list-lesson-markdown-text = A lesson is a Markdown text with live plots and exercises. A new one starts from the scene in the workbench, so open your own table or choose a model first.
lesson-list-new-lesson = New lesson
lesson-list-open-lesson = Open a lesson…
lesson-list-start-from-copy = Start from a copy of a built-in lesson
lesson-list-my-lessons = My lessons
lesson-list-they-kept-browser = They are kept in this browser. To delete one, go to Share, Earlier work.

## Marks row

marks-row-question = { $read_value }, question { $index }: { $mark }
marks-row-points-explanation = Points of { $student } for explanation { $number }
marks-row-points-question = Points of { $student } for question { $number }
marks-row-row-removed = The row is removed.
marks-row-of = { $credits } of { $most }
marks-row-open = Open

## Marks table

marks-table-question = Question { $number }
marks-table-why = Why { $number }
marks-table-student = Student
marks-table-right = Right
marks-table-points = Points
marks-table-file = File
marks-table-time = Time
marks-table-hand = Hand-in
marks-table-marks = Marks
marks-table-classs-fits-question = The class’s fits for question { $index }
marks-table-points-question-counts = Points that question { $number } counts for
marks-table-points-explanation-counts = Points that explanation { $number } counts for
marks-table-question-right-answers = Question { $index }: right answers to another version of it earn its points
marks-table-question-2 = Question
marks-table-explanation = For the explanation
marks-table-marks-question = Marks by question
marks-table-and = , and{ " " }
marks-table-marked-against = Marked against { $copies }.
marks-table-gradebook-finds-students = A gradebook finds students by their IDs, and there is none in { $files }.
marks-table-table-cleared = The table is cleared.
marks-table-click-underlined-mark = Click an underlined mark to see that student’s plot. Type in a box to give other points.
marks-table-see-students-plots = To see students’ plots, open their files again. Type in a box to give other points.
marks-table-save-csv = Save as CSV
marks-table-csv-moodle = CSV for Moodle
marks-table-csv-canvas = CSV for Canvas
marks-table-csv-blackboard = CSV for Blackboard
marks-table-clear-table = Clear the table
marks-table-marks-2 = Marks: { $sheet }
marks-table-question-3 = By question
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
picker-students-may-open = Students may open any other view
picker-adding-moving-points = Adding and moving points
picker-picker-stack = picker stack
picker-click-what-students = Click what students may use
picker-more-controls = More controls

## Preview

preview-students-will-start = Students will start from what you set here.
preview-preview = Preview
preview-students-see = As students see it
preview-change-scene = Change the scene

## Question

question-must = must be
question-value = Value
question-times-value-start = times its value at the start
question-significant-digits = Significant digits
question-formula-my-own = A formula of my own…
question-formula = Formula
question-at = at { $inputs } =
question-no-value-scene = It has no value in this scene.
question-starts = It starts at { $value }.
question-answer-here-worked = The answer here is { $value }. It is worked out anew on each student’s points.
question-quantity = Quantity
question-answer = The answer is
question-row-listed = row listed
question-each-student-gets = Each student gets their own rows
question-how-many = How many of the { $total }
question-right-option = The right option
question-wrong-option = Wrong option { $index }
question-add-option = Add an option
question-homework-you-read = In homework you read each answer, and give its points.
question-hint = Hint { $index }
question-add-hint = Add a hint
question-stack-asked = stack asked

## Saving

saving-update = Update { $existing }
saving-deck-limited-slides = A deck is limited to 200 slides.
saving-slide-your-deck = It is slide { $place } of your deck. For another, change the scene and the words, and add that.
saving-slide = slide { $place }
saving-add-new-slide = Add as a new slide
saving-open-my-deck = Open my deck
saving-homework-needs-question = Homework needs a question. Choose one under Question.
saving-question-asks-already = Question { $twin } asks this already, on the same scene. To reword it, edit that one.
saving-question-your-homework = It is question { $place } of your homework.
saving-question = question { $place }
saving-add-new-question = Add as a new question
saving-open-homework = Open the homework
saving-new-lesson = A new lesson
saving-so-step-could = { $error }, so the step could not be saved.
saving-step = It is a step of “{ $title }”.
saving-open-lesson = Open the lesson
saving-lesson = Lesson
saving-step-2 = the step
saving-add-new-step = Add as a new step

## Question list

question-list-question-removed = The question is removed.
question-list-what-question-asks = What question { $number } asks has changed. Marks that students earned before still stand
question-list-points-question = Points for question { $number }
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

## Speaker notes

speaker-notes-h-last-slide = <h2>This is the last slide.</h2>
