## Answers

answers-your-explanation = Your explanation
answers-your-answer = Your answer, to { $significant_digits }
answers-your-answer-2 = Your answer
answers-check = Check
answers-you-can-choose = You can choose only once.
answers-choose-lines-order = Choose the lines in order. Choose a numbered line again to take it back.

## Exercise

exercise-hint = Hint
exercise-another-hint = Another hint
exercise-worked-solution = Worked solution
exercise-start-again = Start again
exercise-another-one = Another one
exercise-why = Why
exercise-show-why = Show why
exercise-derive = Derive it
exercise-next-line = Next line

## Frame note

frame-note-page-around-frame = The page around this frame lets Fitscope neither store your answers nor save a file.
frame-note-page-around-frame-does = The page around this frame does not let Fitscope store your answers, so a reload loses them.
frame-note-page-around-frame-does-not = The page around this frame does not let Fitscope save a file.
frame-note-if-saving-file = If saving a file does nothing, the page around this frame forbids it.
frame-note-open-new-tab = Open this in a new tab
frame-note-or-copy-link = , or copy that link.

## Home

home-file-holds-been = That file holds { $solved }. It has been added to your progress here.
home-start-here = Start here.
home-after = After: { $after }.
home-about-minutes = About { $minutes } minutes. { $is_empty }
home-solved = { $solved } of { $total } solved
home-continue = Continue
home-start = Start
home-summary-hand = Summary to hand in
home-save-progress = Save progress
home-open-progress = Open progress…
home-glossary = Glossary
home-lessons = Lessons
home-each-step-you = In each step you predict, try it on the plot, and then read why. Your own points are kept while you are here.

## Homework

homework-your-answer-question = Your answer to question { $number } cannot be read, and would be marked wrong.{ " " }
homework-for = For { $student }
homework-for-2 = For { $student } ({ $id })
homework-not-you = Not you?
homework-explained = { $explained } of { $count } explained
homework-save-file-hand = Save the file to hand in
homework-type-your-name = Type your name first.
homework-file-answers-another = That file answers another assignment, “{ $title }”.
homework-file-could-not = That file could not be opened. { $reason }
homework-your-name-gives = Your name gives you your own numbers. Answer each question and say why in a line. Then save one file, and hand it in as your teacher asks. Nothing is sent from here.
homework-student-id-if = Student ID, if you have one
homework-your-name = Your name
homework-go-answers-you = To go on with answers that you began in this browser, type the same name and ID again.
homework-go-from-my = Go on from my saved file…
homework-homework = Homework

## Lessons

lessons-setting-up-step = Setting up this step…
lessons-line = Line { $line }: { $message }
lessons-solved = , solved
lessons-step = Step { $place }: { $title }{ $is_solved }
lessons-copy-lesson-edit = Copy this lesson and edit it
lessons-present = Present it
lessons-link-names-step = This link names a step that is not in this lesson, so it opens at the first.
lessons-back = Back
lessons-next-step = Next step
lessons-next-lesson = Next lesson
lessons-all-lessons = All lessons
lessons-steps = Steps
lessons-row-lesson-tools = row lesson-tools
lessons-row-ways = row ways

## Lms

lms-not-finished-yet = Not finished yet
lms-finish = Finish
lms-you-full-marks = You have full marks, so this homework is complete.
lms-you-finished-once = You have finished. Once you leave, the site may take no more answers.
lms-press-finish-when = Press Finish when you are done. Some sites show a grade only then, and some take no more answers.
lms-there-no-connection = There is no connection, so your latest answers have not reached the course’s site. They are kept in this browser, and are sent when it returns.
lms-your-earlier-answer = Your earlier answer to this question is not here. Its mark stands.
lms-next-question = Next question
lms-bringing-back-your = Bringing back your answers…

## Own lesson

own-lesson-your-progress-lasts = your progress lasts only while this page is open.
own-lesson-solved = { " " }· { $solved } of { $count } solved
own-lesson-step-cursor-shows = The step that the cursor is in shows here, as students will see it.

## Questions

questions-setting-up-question = Setting up this question…
questions-your-explanation-most = Your explanation, in at most 2,000 characters
questions-line-why-so = In a line: why is that so?
questions-right = Right
questions-answered = Answered
questions-not-answered = Not answered
questions-question = Question { $place }
questions-points-question = Points for this question: { $index }
questions-questions = Questions

## Shared

shared-lesson-could-not = The lesson could not be copied. { $reason }.

## Slide

slide-show-class = Show the class

## Summary

summary-print = Print
summary-solved = { $solved } of { $exercises } solved, on { $date }. { $self_study }
summary-of = { $number }. { $title }: { $progress } of { $count }
summary-exercise = Exercise
summary-result = Result
summary-stack-summary = stack summary
