## Dialogs

dialogs-views = Views
dialogs-new-here = New here?
dialogs-glossary = Glossary
dialogs-teach = Teach
dialogs-classs-fits = The class’s fits
dialogs-data = Data
dialogs-export = Export
dialogs-share = Share
dialogs-present = Present
dialogs-homework = Homework
dialogs-write-lesson = Write a lesson
dialogs-fitscope-summary-progress = Fitscope: summary of progress
dialogs-shortcuts = Shortcuts

## App

app-what-you-type = what you type in forms lasts only while this page is open.
app-your-progress-lasts = your progress lasts only while this page is open. Save it to a file from the list of lessons.
app-your-deck-lasts = your deck lasts only while this page is open. Save it as a file.

## Preparing

preparing-link = Link
preparing-figure = Figure
preparing-slide = Slide
preparing-lesson = Lesson
preparing-scene-you-preparing = the scene that you are preparing lasts only while this page is open.
preparing-takes-place-scene = This takes the place of the scene that you were preparing.

## Presentation

presentation-browser-blocked-window = The browser has blocked the window for the notes. Allow pop-ups for this site, and press Notes again.
