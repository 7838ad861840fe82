## Link

link-copied = Copied.
link-link-too-long = This link is too long for a QR code, which holds about 100 points.
link-qr-code-link = QR code of the link
link-copy = Copy
link-type-whole-address = Type the whole address, starting with https://.
link-copy-fitscope-file = This copy of Fitscope is a file on your computer, which others cannot open. To make links, type the address at which your students find Fitscope.
link-sites-address = The site’s address
link-use-address = Use this address
link-change-sites-address = Change the site’s address
link-link-characters-mail = This link has { $length } characters, and mail programs may cut it. Send a file, or put the link on a course page.
link-qr-code = QR code

## Notice bar

notice-bar-dismiss = Dismiss

## Publish

publish-packing = Packing it…
publish-save-one-html = Save as one HTML file
publish-export-scorm = Export as SCORM

## Table

table-numbers = Numbers

## Terms

terms-go-lesson = Go to the lesson

## Widgets

widgets-type-number-from = Type a number from { $start } to { $end }.
# Points of a grade, not of data.
widgets-points-number-from = Points are a number from 0 to 1000.
