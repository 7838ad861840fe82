## Archive

archive-damaged-or-not = It is damaged, or is not a zip file.
archive-past-limit-files = It is past the limit of 5,000 files.
archive-unpacks-more-than = It unpacks to more than the limit of 256 MB.
archive-zip-file-could = The zip file could not be written: { $error }.

## Classes

classes-blobs = Blobs
classes-overlapping-blobs = Overlapping blobs
classes-ring = Ring
classes-moons = Moons
classes-spirals = Spirals

## Generator

generator-line = Line
generator-cubic = Cubic
generator-sine = Sine
# A step function.
generator-step = Step
generator-narrow-peak = Narrow peak
generator-ever-faster-waves = Ever faster waves
generator-typed-f-x = Typed f(x)
generator-roughly-even = Roughly even
generator-even = Even
generator-uniformly-random = Uniformly random
generator-type-function-f = Type a function f(x) to draw points from.
generator-no-value-x = { $text } has no value at x = { $x }. Change the formula, or the range of x under Advanced.

## Body

body-no-row-numbers = No row of numbers was found, so this is not a table of data.
body-years-line-taken = The years on line { $line } are taken as the header. If they are data, set Header to None.
body-line-taken-header = Line { $line } is taken as the header, though it holds numbers. If it is data with a slip in it, correct the file.
body-passed-over-titles = Passed over titles, comments or units above the data: { $lines }.
body-rows-one-more = The rows have one more cell than the header, so the first is taken as a row's name. If instead a comma belongs to a number, save the file with semicolons or tabs between the cells.
body-line-looks-like = Line { $line } looks like the header of a second table, whose rows are joined to the first. If so, save each table on its own.
body-table-header-but = This table has a header but no rows of data.

## Column

column-number = A number
column-category = A category
column-date = A date
column-label = A label

## Convert

convert-line-could-day = In { $name }, { $example } on line { $line } could have the day or the month first, so the column is kept as text. Choose the order of dates.
convert-line-read-if = In { $name }, { $example } on line { $line } is read as { $taken }. If it means { $other }, choose the other decimal mark.
convert-counts-missing = { $count ->
        [one] In { $name }, { $word } counts as missing, in { $count } row.
       *[other] In { $name }, { $word } counts as missing, in { $count } rows.
    }
convert-stored-text = { $name } is kept as text, because cells such as { $example } are stored as text.
convert-neither-plain-numbers = { $name } is kept as text, because cells such as { $example } are neither plain numbers nor dates that Fitscope knows.
convert-could-not-read = { $count ->
        [one] In { $name }, { $count } cell could not be read and will count as missing, such as { $example } on line { $line }.
       *[other] In { $name }, { $count } cells could not be read and will count as missing, such as { $example } on line { $line }.
    }
convert-times-became-seconds = The times in { $name } became seconds: 01:30 is an hour and a half.
convert-dates-taken-end = The dates in { $name } are taken to end in their year, from 1969 to 2068.
convert-percentages-kept-written = The percentages in { $name } are kept as written: 12% is 12.
convert-count-two-values = In { $name }, { $first } and { $second } count as two values. If they are one, spell them alike in the file.
convert-first-column-holds = The first column holds the names of the rows.

## File kind

file-kind-json = This file seems to be JSON.
file-kind-libreoffice-document-such = This file seems to be a LibreOffice document, such as .ods.
file-kind-numbers-or-pages = This file seems to be a Numbers or Pages document.
file-kind-binary-workbook-xlsb = This file seems to be a binary workbook (.xlsb).
file-kind-word-document = This file seems to be a Word document.
file-kind-powerpoint-presentation = This file seems to be a PowerPoint presentation.
file-kind-xlsx-workbook-damaged = This file seems to be an .xlsx workbook that is damaged or cut short.
file-kind-download-or-save = Download or save it again.
file-kind-office-file-damaged = This file seems to be an Office file that is damaged or cut short.
file-kind-zip-archive = This file seems to be a zip archive.
file-kind-file-empty = This file is empty.
file-kind-file-not-text = This file is not a text table, unless it has another Encoding, such as UTF-16.
file-kind-if-fitscope-saved = If Fitscope saved it, its name must end in .json. Otherwise, save its numbers as CSV.
file-kind-web-page = This file seems to be a web page.
file-kind-open-browser-copy = Open it in a browser, and copy its table or download the raw file.
file-kind-xml-document = This file seems to be an XML document.
file-kind-advice-save = Save the table as CSV or as an .xlsx workbook, and open that.
file-kind-advice-export = Export the table from there as CSV, and open that.
file-kind-advice-copy = Copy its table into a spreadsheet, and paste the cells here.
file-kind-advice-unpack = Unpack it, and open the table inside.
file-kind-advice-picture = Fitscope needs the numbers themselves: type or paste them, or open a CSV file.
file-kind-pdf = This file seems to be a PDF document.
file-kind-rich-text = This file seems to be a rich text document.
file-kind-picture = This file seems to be a picture.
file-kind-old-office = This file seems to be an old Office file, such as .xls, or one with a password.
file-kind-gzip = This file seems to be compressed with gzip, or R’s own data.
file-kind-archive = This file seems to be a compressed archive.
file-kind-r-data = This file seems to be R’s own data.
file-kind-spss = This file seems to be SPSS data.
file-kind-stata = This file seems to be Stata data.
file-kind-matlab = This file seems to be MATLAB data.
file-kind-numpy = This file seems to be a numpy array.
file-kind-parquet = This file seems to be a Parquet table.
file-kind-hdf5 = This file seems to be HDF5 data.
file-kind-sqlite = This file seems to be an SQLite database.
file-kind-advice-unpack-or-export = Unpack it, or export the table as CSV.

## Arff

arff-line-arff-file = Line { $line } of this ARFF file, { $text }, does not have one value for each @attribute.
arff-arff-file-no = This ARFF file has no rows after a line @data.

## Libsvm

libsvm-line-libsvm-file = Line { $line } of this libsvm file, { $text }, is not a number followed by index:value pairs.

## Missing codes

missing-codes-far-from-other = { $count ->
        [one] In { $name }, { $code } is far from the other values, in { $count } row. If it stands for a missing value, give it as the Missing code.
       *[other] In { $name }, { $code } is far from the other values, in { $count } rows. If it stands for a missing value, give it as the Missing code.
    }

## Table

table-semicolon = Semicolon
# The character between the cells of a table.
table-separator-tab = Tab
table-vertical-bar = Vertical bar
table-comma = Comma
table-spaces = Spaces
table-point = Point: 1,234.5
table-decimal-comma = Comma: 1.234,5
table-day-first = Day first: 31/12/2024
table-month-first = Month first: 12/31/2024
table-file-mb-which = This file has { $size } MB, which is past the limit of 20 MB for a table.
table-table-past-limit = { $what ->
        [rows] This table is past the limit of { $most } rows.
        [columns] This table is past the limit of { $most } columns.
       *[cells] This table is past the limit of { $most } cells (rows × columns).
    }
table-read-as-one-number = { $example } is read as one number. If it is two, choose Comma as the Separator.
table-read-as-two-numbers = { $example } is read as two numbers. If it is one, choose Semicolon as the Separator.
table-cells-could-separated = The cells could be separated by spaces or by commas. Check the preview, and choose the Separator if it is wrong.
table-no-column-table = No column of this table holds numbers.
table-invalid-bytes = Some bytes are not valid in the chosen encoding, and show as �. Choose another Encoding: Excel’s plain CSV is often Windows-1252.

## Records

records-quotation-mark-line = A quotation mark on line { $line } is not closed.
# Lines of a file, by their numbers. It stands in brackets or after a colon.
records-lines = { $count ->
        [one] line { $numbers }
       *[other] lines { $numbers }
    }

## Stray rows

stray-rows-passed-over-cells = Passed over cells to the right of the table: { $lines }.
# $lines is a phrase such as “lines 3, 8”.
stray-rows-left-out-such = { $reason ->
        [comment] { $count ->
            [one] Left out { $count } row ({ $lines }), such as { $example }: a row that is a comment or holds no number.
           *[other] Left out { $count } rows ({ $lines }), such as { $example }: a row that is a comment or holds no number.
        }
        [width] { $count ->
            [one] Left out { $count } row ({ $lines }), such as { $example }: a row with another number of cells than the rest.
           *[other] Left out { $count } rows ({ $lines }), such as { $example }: a row with another number of cells than the rest.
        }
       *[summary] { $count ->
            [one] Left out { $count } row ({ $lines }), such as { $example }: a row that sums up the others.
           *[other] Left out { $count } rows ({ $lines }), such as { $example }: a row that sums up the others.
        }
    }

## Time scale


## Totals

# $record is the row’s label. $advice is one of the two sentences below.
totals-line-may-sum = Line { $line }, { $record }, may sum up other rows, and is kept as data. { $advice }
totals-if-table-ends = If the table ends above it, say so below.
totals-if-does-remove = If it does, remove it from the file.

## Formats

formats-no-weights = This file gives its rows weights. Fitscope counts every row once.
