## Dialogs

# The panels that can stand beside the fit.
dialogs-views = Views
dialogs-new-here = New here?
dialogs-glossary = Glossary
# A verb: the menu for teachers.
dialogs-teach = Teach
# A class of students.
dialogs-class-fits = The class’s fits
dialogs-data = Data
dialogs-export = Export
dialogs-share = Share
# A verb: show slides.
dialogs-present = Present
dialogs-homework = Homework
dialogs-write-lesson = Write a lesson
dialogs-fitscope-summary-progress = Fitscope: summary of progress
dialogs-shortcuts = Shortcuts

## Import

# Stands in for a file’s name.
import-pasted-text = Pasted text
# The text encodings of a file.
import-encoding-utf-8 = UTF-8
import-encoding-windows-1252 = Western (Windows-1252)
import-encoding-macintosh = Western (Mac)
import-encoding-windows-1250 = Central European
import-encoding-windows-1251 = Cyrillic
import-encoding-windows-1253 = Greek
import-encoding-windows-1254 = Turkish
import-encoding-windows-1255 = Hebrew
import-encoding-windows-1256 = Arabic
import-encoding-gbk = Chinese (GBK)
import-encoding-big5 = Chinese (Big5)
import-encoding-shift-jis = Japanese
import-encoding-euc-kr = Korean
import-encoding-utf-16le = UTF-16

## App

app-what-you-type = What you type in forms lasts only while this page is open.
app-your-progress-lasts = Your progress lasts only while this page is open. Save it to a file from the list of lessons.
app-your-deck-lasts = Your deck lasts only while this page is open. Save it as a file.

## Preparing

preparing-link = Link
# A plot embedded in another page.
preparing-figure = Figure
preparing-slide = Slide
preparing-lesson = Lesson
preparing-scene-you-preparing = The scene that you are preparing lasts only while this page is open.
preparing-takes-place-scene = This takes the place of the scene that you were preparing.

## Presentation

presentation-browser-blocked-window = The browser has blocked the window for the notes. Allow pop-ups for this site, and press Notes again.
