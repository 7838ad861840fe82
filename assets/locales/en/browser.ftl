## Api

api-scene-could-not = The scene could not be opened. { $reason }
api-table-must-given = A table must be given as a File.
api-dates-became-decimal = The dates in { $name } became decimal years.

## Authoring

authoring-part-fitscope-could = A part of Fitscope could not be loaded: { $reason }.
authoring-fitscope-could-not = Fitscope could not start a background worker. The site’s security policy may be blocking it.
authoring-too-large-or = It is too large, or too deeply nested, to be read.

## Files

# Stands as the $reason in other messages.
files-browser-gave-no = the browser gave no reason
# Adds a full stop to a reason that has none.
files-reason-as-sentence = { $reason }.
files-unreadable = The file could not be read. It may be a folder, or have been moved.
files-not-name-encoding = “{ $encoding }” is not the name of an encoding.
files-page-may-not = This page may not use the clipboard.
files-browser-refused-clipboard = The browser refused the clipboard: { $reason }

## Lessons

lessons-fitscope-could-not = Fitscope could not start the background worker that runs lessons. The site’s security policy may be blocking it.
lessons-step-needs-more = This step needs more memory than the browser gives. Use fewer points or a simpler model.
lessons-step-past-limit = This step is past the limit of 30 seconds of computing. Use fewer points or a simpler model.

## Publish

publish-question-could-not = Question { $number } could not be opened by students. { $reason }
publish-scorm-package-marks = A SCORM package marks itself, so it cannot be sealed.

## Tables

tables-file-could-not = This file could not be read. It may be damaged, or too large once unpacked.
tables-no-worker = Fitscope could not start the background worker that reads tables. The site’s security policy or a browser extension may be blocking it.
tables-reader-workbooks-could = The reader for workbooks could not be loaded: { $reason }.
tables-workbook-empty = This workbook is empty.
tables-sheet-workbook = { $is_hidden ->
        [true] This is the hidden sheet { $name }, of { $count } in the workbook.
       *[false] This is the sheet { $name }, of { $count } in the workbook.
    }

## Values

values-value-past-limit = This value is past the limit of 20 levels or 8,000,000 entries, or contains itself.
