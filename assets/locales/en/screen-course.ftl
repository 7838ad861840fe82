## Answers

answers-your-explanation = Your explanation
answers-to-digits = { $count ->
        [one] Your answer, to { $count } significant digit
       *[other] Your answer, to { $count } significant digits
    }
answers-your-answer = Your answer
# A verb: check my answer.
answers-check = Check
answers-you-can-choose = You can choose only once.
answers-choose-lines-order = Choose the lines in order. Choose a numbered line again to take it back.

## Exercise

exercise-hint = Hint
exercise-another-hint = Another hint
exercise-worked-solution = Worked solution
exercise-start-again = Start again
exercise-another-one = Another one
# The heading of an explanation.
exercise-why = Why
# The answer is correct.
exercise-right = Right.
exercise-show-why = Show why
exercise-derive = Derive it
exercise-next-line = Next line

## Frame note

frame-note-neither = The page around this frame lets Fitscope neither store your answers nor save a file.
frame-note-no-storage = The page around this frame does not let Fitscope store your answers, so a reload loses them.
frame-note-no-files = The page around this frame does not let Fitscope save a file.
frame-note-if-saving-file = If saving a file does nothing, the page around this frame forbids it.
# A link. With the next message, which follows it with no space, it makes one sentence.
frame-note-open-new-tab = Open this in a new tab
# $link is frame-note-open-new-tab.
frame-note-or-copy-link = { $link }, or copy that link.

## Home

home-file-holds-been = { $count ->
        [one] That file holds { $count } solved exercise. It has been added to your progress here.
       *[other] That file holds { $count } solved exercises. It has been added to your progress here.
    }
home-start-here = Start here.
# $after lists the titles of lessons to take first.
home-after = After: { $after }.
home-about-minutes = About { $minutes } minutes.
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

homework-your-answer-question = Your answer to question { $number } cannot be read, and would be marked wrong.
homework-for = For { $student }
homework-for-with-id = For { $student } ({ $id })
homework-not-you = Not you?
homework-explained = { $explained } of { $count } explained
homework-save-file-hand = Save the file to hand in
homework-type-your-name = Type your name first.
homework-file-answers-another = That file answers another assignment, “{ $title }”.
homework-file-could-not = That file could not be opened. { $reason }
homework-your-name-gives = Any numbers that differ between students follow from your name. Answer each question and say why in a line. Then save one file, and hand it in as your teacher asks. Nothing is sent from here.
homework-student-id-if = Student ID, if you have one
homework-your-name = Your name
homework-go-answers-you = To go on with answers that you began in this browser, type the same name and ID again.
homework-go-from-my = Go on from my saved file…
homework-homework = Homework

## Lessons

lessons-setting-up-step = Setting up this step…
lessons-line = Line { $line }: { $message }
lessons-step = { $is_solved ->
        [true] Step { $place }: { $title }, solved
       *[false] Step { $place }: { $title }
    }
lessons-copy-lesson-edit = Copy this lesson and edit it
lessons-present = Present it
lessons-link-names-step = This link names a step that is not in this lesson, so it opens at the first.
lessons-back = Back
lessons-next-step = Next step
lessons-next-lesson = Next lesson
lessons-all-lessons = All lessons
lessons-steps = Steps

## Lms

lms-not-finished-yet = Not finished yet
# A verb: end the homework.
lms-finish = Finish
lms-you-full-marks = You have full marks, so this homework is complete.
lms-you-finished-once = You have finished. Once you leave, the site may take no more answers.
lms-press-finish-when = Press Finish when you are done. Some sites show a grade only then, and some take no more answers.
lms-there-no-connection = There is no connection, so your latest answers have not reached the course’s site. They are kept in this browser, and are sent when it returns.
lms-your-earlier-answer = Your earlier answer to this question is not here. Its mark stands.
lms-next-question = Next question
lms-bringing-back-your = Bringing back your answers…

## Own lesson

own-lesson-your-progress-lasts = Your progress lasts only while this page is open.
own-lesson-solved = { $solved } of { $count } solved
own-lesson-step-cursor-shows = The step that the cursor is in shows here, as students will see it.

## Questions

questions-setting-up-question = Setting up this question…
questions-your-explanation-most = Your explanation, in at most 2,000 characters
questions-line-why-so = In a line: why is that so?
# The answer is correct.
questions-right = Right
questions-answered = Answered
questions-not-answered = Not answered
questions-question = Question { $place }
# Points of a grade, not of data.
questions-points-question = Points for this question: { $points }
questions-questions = Questions
review-mark = Marked as “{ $mark }”. Points: { $points }.
review-as-corrected = The student answered before this question was changed. The answer is marked against it as it is now.
review-as-answered = This is the question as the student had it. It has been changed since.
review-right-answer = The right answer for this student is { $answer }.
review-explanation = The student’s explanation
review-back = Back to the marks

## Shared

shared-lesson-could-not = The lesson could not be copied. { $reason }.
shared-self-study = This is a record of self-study. It is kept in this browser, and it is not tamper-proof.

## Slide

slide-show-class = Show the class

## Summary

summary-print = Print
summary-solved = { $count ->
        [one] { $solved } of { $count } exercise solved, on { $date }.
       *[other] { $solved } of { $count } exercises solved, on { $date }.
    }
# A lesson’s number and title, and how many of its exercises are solved.
summary-of = { $number }. { $title }: { $progress } of { $count }
summary-exercise = Exercise
summary-result = Result
slide-copy-link = Copy the link
