## Autosave

autosave-not-saved = Your work is not saved automatically. Everything else works; save a file or a link under Share.
autosave-been-deleted = It has been deleted.
autosave-rows-gone = Its rows are gone.

## Exercise

exercise-you-solved-earlier = You solved this earlier.
exercise-type-answer-first = Type an answer first.
exercise-working-out = Working it out…
exercise-worked-solution-press = This is the worked solution. Press Start again to do it yourself.
# The plot meets the goal, and must stay so for a moment.
exercise-hold-there = Hold it there…
exercise-not-quite = Not quite.
exercise-plot-no-longer = The plot no longer meets the goal. You keep your mark.
exercise-you-solved-plot = You have solved this. The plot no longer meets the goal.

## Homework

homework-your-answers-last = Your answers last only while this page is open. Save the file before you leave.
homework-browser-had-other = This browser had other answers of yours. They are kept under Share, Earlier work.
homework-changed-mark-stands = Your teacher changed question { $number } after you answered it. Your earlier mark stands, unless your teacher decides otherwise.
homework-changed-answer-again = Your teacher changed question { $number } after you answered it. Please answer it again.

## Lessons

lessons-lessons-could-not = The lessons could not be loaded. { $reason }.
# Adds a full stop to a reason that has none.
lessons-reason-as-sentence = { $reason }.
lessons-step-no-exercise = This step has no exercise.
lessons-text-cannot-read = The text cannot be read. { $reason }
lessons-scene-meets-goal = This scene meets the goal already. Ask for more, or change the scene.
lessons-answer-no-value = The answer has no value in this scene.

## Lms

lms-credit = For credit
lms-preview = Preview
lms-review = Review
lms-closed = Closed
lms-answers-you-give = Answers that you give with no connection last only while this page is open.
lms-your-answer-question = Your answer to question { $number } is too large for the course’s site, which keeps 4,096 characters. Its mark counts, but the answer is kept only in this browser.
lms-courses-site-did = The course’s site did not take your score: { $reason }. Your answers are kept in this browser, and are sent when you next open this homework from your course.
lms-site-keeps-your = The site keeps your earlier score of { $held }%.
lms-score = Score: { $earned } of { $most }.
lms-preview-other-numbers = This is a preview, with other numbers than yours. Nothing that you do here is recorded.
lms-courses-site-opened = The course’s site has opened this homework for review. Nothing that you do here is recorded.
lms-courses-site-closed = The course’s site has closed this visit. Open the homework again from your course.
lms-your-earlier-answers = Your earlier answers are for another homework, so this one starts afresh.

## Marking

marking-marks-last-only = The marks last only while this page is open. Save them as CSV.
marking-checking-answers = Checking the answers of { $student }…

## Notices

notices-try-again = Try again
notices-undo = Undo

## Platform

platform-share-then-earlier = Share, then Earlier work, lists what can be deleted.

## Restore

restore-some-your-earlier = Some of your earlier work could not be opened, and is left as it is. { $reason } It is listed under Share, Earlier work.
restore-damaged-or-comes = It is damaged, or comes from a newer release.
# $state is one of the next three sentences.
restore-fitscope-crashed-started = Fitscope crashed and has started again. { $state } Earlier work is listed under Share.
restore-work-as-left = Your work is as you left it.
restore-plain-model = Your points are back, under a plain model.
restore-fresh-start = This is a fresh start.

## Stored

stored-conflict = Another tab changed the same thing. This tab’s version is in use; the other is kept under Share, Earlier work.
parts-loading = Loading…
parts-not-loaded = A part of Fitscope could not be loaded. { $reason }.
