## Definitions

definitions-no-entry-word = No entry has that word.
definitions-search = Search

## Dialog

dialog-close = Close

## Header

header-lessons = Lessons
# Names the row of main tabs.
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

# Of the keyboard.
shortcuts-keys = Keys
shortcuts-action = Action
shortcuts-undo-keys = Ctrl or ⌘ + Z
shortcuts-slide-keys = Page Up, Page Down, ← →
shortcuts-undo = Undo; with Shift, redo
shortcuts-list = This list
shortcuts-definition = On a dotted word: show its definition, and go to its lesson link
shortcuts-escape = Close an enlarged view, or end a presentation
shortcuts-slides = In a deck: previous or next slide
shortcuts-notes = In a deck: speaker’s notes, in a second window
shortcuts-workbench = In a deck: the whole workbench, and back
shortcuts-move-keys = Arrows
shortcuts-move = On a plot: move the cursor, point or marker; with Shift, further
shortcuts-add-point = On the fit: add a point; with Shift, of the other class
shortcuts-next-point = On a plot: go to the next or previous point or marker
shortcuts-sound = On a plot: hear a curve as pitch, from left to right; again for the next curve
shortcuts-next-tab = Among tabs or a row of buttons: go to the next
shortcuts-remove = On the fit: remove the chosen point or knot
shortcuts-zoom = On the fit: zoom
shortcuts-pan-keys = Alt + arrows
shortcuts-pan = On the fit: pan
shortcuts-right-click-keys = Right-click
shortcuts-right-click = On the fit: remove a point
shortcuts-zoom-one-way-keys = Shift or Alt + wheel
shortcuts-zoom-one-way = On the fit: zoom only across, or only up

## Submissions

submissions-past-limit-mb = It is past the limit of 256 MB.
submissions-not-hand-ins = These files in the zip are not hand-ins, or are damaged, and have no marks: { $names }.
submissions-too-large = These files in the zip are past the limit of 8 MB, and have no marks until you unpack them and open them by themselves: { $names }.

## Teach menu

teach-menu-choose-what-students = Choose what students see and may change, and add words or a question. Then use it as a link, a figure, a slide, homework or a lesson’s step.
teach-menu-prepare-scene = Prepare this scene
teach-menu-class-line = Each student fits their own generated sample on a phone. You show all the fits, with their bias and variance.
teach-menu-class = Run a class activity
teach-menu-go-preparing = Go on preparing
teach-menu-return-scene-you = Return to the scene that you were preparing.
teach-menu-show-your-slides = Show your slides, a ready-made deck or this scene on a projector.
teach-menu-set-exercises-each = Set exercises with each student’s own numbers, and get the grades.
teach-menu-write-your-own = Write your own lesson with exercises, on your own data.

## Welcome

welcome-fit-csv-or = Fit a CSV or Excel file, or one of the real datasets. It never leaves your device.
welcome-open-your-own = Open your own table
welcome-fitscope-fits-curve = Fitscope fits a curve to points, and shows why the fit is good or bad. Choose something to try. Undo brings back what you had.
welcome-word-dotted-line = A word with a dotted line under it explains itself when you point at it or tap it.
welcome-follow-lessons = Follow the lessons
welcome-glossary = Glossary
