## Definitions

definitions-no-entry-word = No entry has that word.
definitions-search = Search

## Dialog

dialog-close = Close

## Header

header-lessons = Lessons
header-fitscope = Fitscope
header-workspace = Workspace
header-undo = Undo
header-redo = Redo
header-menu = Menu

## Open files

open-files-past-limit-mb = It is past the limit of 64 MB.
open-files-lesson-cannot-opened = A lesson cannot be opened inside another page.
open-files-holds-unfinished-forms = It holds unfinished forms. Open it in a text editor to copy from it.
open-files-no-other-scene = No other scene can take the place of this task.
open-files-your-copy-ready = Your copy is ready for marking. To edit it, look under Set homework.
open-files-students-copy-sealed = It is the students’ copy of a sealed assignment, which cannot mark anything.
open-files-if-table-open = If it is a table, open it by itself.
open-files-file-could-not = The file { $name } could not be opened. { $reason }
open-files-files = Files

## Route

route-scene-could-not = This scene could not be opened. { $reason }
route-homework = This homework
route-link-names-lesson = This link names a lesson that is not here. Choose one from the list.
route-lesson-fault-line = The lesson has a fault at line { $line }: { $message }
route-lesson = This lesson
route-names-slides-not = It names slides that are not here.
route-slides = Slides
route-damaged-or-was = It is damaged or was cut short, or comes from a newer release.
route-link-could-not = This link could not be opened. { $reason }

## Shortcuts

shortcuts-keys = Keys
shortcuts-action = Action
shortcuts-input-type-text = input[type=text], textarea, select
shortcuts-canvas-input-type = canvas, input[type=range], [role=toolbar] > button
shortcuts-select-input-type = select, input[type=checkbox]

## Submissions

submissions-past-limit-mb = It is past the limit of 256 MB.
submissions-not-hand-ins = are not hand-ins, or are damaged, and have no marks
submissions-past-limit-mb-no = are past the limit of 8 MB, and have no marks until you unpack them and open them by themselves
submissions-these-files-zip = These files in the zip { $fault }: { $names }.

## Teach menu

teach-menu-choose-what-students = Choose what students see and may change, and add words or a question. Then use it as a link, a figure, a slide, homework or a lesson’s step.
teach-menu-prepare-scene = Prepare this scene
teach-menu-go-preparing = Go on preparing
teach-menu-return-scene-you = Return to the scene that you were preparing.
teach-menu-show-your-slides = Show your slides, a ready-made deck or this scene on a projector.
teach-menu-set-exercises-each = Set exercises with each student’s own numbers, and get the grades.
teach-menu-write-your-own = Write your own lesson with exercises, on your own data.

## Welcome

welcome-fit-csv-or = Fit a CSV or Excel file, or one of five real datasets. It never leaves your device.
welcome-open-your-own = Open your own table
welcome-fitscope-fits-curve = Fitscope fits a curve to points, and shows why the fit is good or bad. Choose something to try. Undo brings back what you had.
welcome-word-dotted-line = A word with a dotted line under it explains itself when you point at it or tap it.
welcome-follow-lessons = Follow the lessons
welcome-glossary = Glossary
