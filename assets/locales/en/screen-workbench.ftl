## Brief

brief-your-code = Your code
brief-copy = Copy
brief-no-code-can = No code can hold these points or settings. Undo your last change to get one.
brief-leave-task = Leave this task
brief-close-task = Close this task

## Content

content-point = { $column }, point { $row }
content-remove-point = Remove point { $row }
content-show-fewer = Show fewer
# Terms of an equation.
content-more-terms = { $count ->
        [one] + { $count } more term
       *[other] + { $count } more terms
    }
content-working-out = Working it out… { $percent }%
content-numbers = Numbers
content-equation = Equation
content-advanced = Advanced
# Names the boxes for new inputs and their prediction.
content-predict = Predict

## Control

# Ticks this one and no other.
control-only-named = Only { $name }
control-only = only
control-more = More

## Copy equation

# $key is a sentence that says what the symbols stand for, or nothing.
copy-equation-copied = Copied. { $key }
copy-equation-copy-text = Copy as text
copy-equation-copy-latex = Copy as LaTeX
copy-equation-copy-spreadsheet = Copy for a spreadsheet
copy-equation-copy-equation = Copy the equation

## Gallery

gallery-more-views = More views
gallery-views-make-one = Views that make one point each.
gallery-no-view-those = No view has those words. Try fewer, or others such as error, penalty or kernel.
gallery-search = Search

## Gestures

gestures-plot-no-curve = This plot has no curve to play.
gestures-browser-cannot-play = This browser cannot play sound.

## Help

help-formula = Formula
help-words-view = Words in this view
help-try = Try this:
help-plots-numbers = The plot’s numbers

## Pager

pager-views = Views
# A noun: the main plot, with the fitted curve.
pager-fit = Fit

## Panel

panel-options = Options
panel-back-all-views = Back to all views
panel-close-view = Close this view
panel-enlarge = Enlarge
panel-formula-help = Formula and help
panel-tabs = Tabs
panel-keep-beside-fit = Keep beside the fit
panel-show-another-view = Show another view here

## Plot

plot-arrows-move-cursor = Arrows move the cursor, and Enter does there what a click would. N and P choose the next or previous point or marker; then arrows move it, Delete removes it and Escape lets go. + and − zoom, and Alt with arrows pans.
plot-arrows-move-marker = Arrows move the marker.
plot-arrows-move-cursor-n = Arrows move the cursor, and N and P go from point to point.
# For a screen reader. $interaction is one of the three messages above. T is a key.
plot-plot-t-plays = Plot: { $title }. { $interaction } T plays a curve as sound.

## Slider

slider-play-or-pause = Play or pause
# Moves the slider $name through its values.
slider-play = Play { $name }
plot-click-to-add = Click to add a point
plot-tap-to-add = Tap to add a point
brief-send-it = It changes with your fit. Send it to your teacher when you are done.
