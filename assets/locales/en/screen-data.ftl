## Earlier work

earlier-work-work-could-not = This work could not be opened, and is left as it is. { $reason }
earlier-work-deleted = Deleted
earlier-work-bring-back = Bring it back
earlier-work-open-other-regression = Open its other regression
# A verb.
earlier-work-open = Open
earlier-work-save-file = Save as a file
earlier-work-delete = Delete
earlier-work-kilobytes = { $size } kB
earlier-work-megabytes = { $size } MB
earlier-work-work-from-other = Work from other tabs and visits, and from before a link or a table was opened, will be listed here.
# $total is a size, such as “12 kB”.
earlier-work-all-what-you = { $total } in all. What you have edited stays until you delete it.

## Export

export-fit = Fit: { $described }
export-working-out = Working it out…
export-pictures = Pictures
export-each-view-show = Each view on show, at 16:9, with its title and legend. To export another, show it first.
export-numbers-code = Numbers and code
export-copy-python = Copy as Python

## Import

import-use = { $count ->
        [one] Use { $count } row
       *[other] Use { $count } rows
    }
import-points-fixed-task = The points are fixed in this task, so no other data can take their place.
import-or-type-or = Or type or paste cells here
import-read-text = Read this text
import-real-datasets = Real datasets
import-reading = Reading…
# Names the progress bar while a file is read.
import-reading-progress = Reading
import-csv-text-xlsx = CSV, text, .xlsx or ARFF, up to 20 MB. You can also drop or paste it. Nothing leaves this browser.
import-open-file = Open a file…

## Share

share-link-scene = Link to this scene
share-link-holds-scene = The link holds the scene, with only the columns in use. A saved file keeps them all. No server stores either.
share-link-holds-whole = The link holds the whole scene. No server stores it.
share-put-page-or = Put it in a page or on a slide
share-earlier-work-browser = Earlier work in this browser

## Table columns

table-columns-class-positive = Class +1
table-columns-all-others = All the others
table-columns-class-negative = Class −1
table-columns-two-values-classes = Its two values are classes
table-columns-values-classes = Its values are classes
table-columns-rows-number = The row’s number
# No test rows.
table-columns-none = None
table-columns-test-rows = Test rows
# The column to predict.
table-columns-target = Target
table-columns-inputs = Inputs
table-columns-untick-all = Untick all

## Table reading

table-reading-automatic = Automatic
# A number that stands for a missing value, such as −999.
table-reading-missing-code = Missing code
table-reading-read-windows = Read it as Windows-1252
table-reading-count-missing = Count { $code } as missing
table-reading-keep-value = Keep { $word } as a value
table-reading-sheet = Sheet
table-reading-hidden-sheet = { $name } (hidden)
table-reading-encoding = Encoding
table-reading-last-rows-data = The last rows are data, not totals
table-reading-separator = Separator
table-reading-decimal-mark = Decimal mark
# The row of column names.
table-reading-header = Header
table-reading-first-row = The first row
# The table has no header.
table-reading-no-header = None
table-reading-dates = Dates
table-reading-how-read = How it is read
table-reading-row = Row
table-reading-your-points-they = { $reason } Your points are as they were.
# A report, in the past tense.
table-reading-read-with-header = Read { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, with a header.
# A report, in the past tense.
table-reading-read-without-header = Read { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, with no header.
# A report, in the past tense.
table-reading-read-format = Read { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } and { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, in the { $format } format.
table-reading-read-separator = { $separator ->
        [tab] Separator: tab.
        [semicolon] Separator: semicolon.
        [bar] Separator: vertical bar.
        [comma] Separator: comma.
       *[spaces] Separator: spaces.
    }
table-reading-how-was-read = { $count ->
        [one] { $count } note on how it was read
       *[other] { $count } notes on how it was read
    }
