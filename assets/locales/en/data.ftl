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
generator-step = Step
generator-narrow-peak = Narrow peak
generator-ever-faster-waves = Ever faster waves
generator-typed-f-x = Typed f(x)
generator-roughly-even = Roughly even
generator-even = Even
generator-uniformly-random = Uniformly random
generator-type-function-f = Type a function f(x) to draw points from.
generator-no-value-x = { $text } has no value at x = { $row }. Change the formula, or the range of x under Advanced.
generator-east-m = east (m)
generator-north-m = north (m)
generator-temperature-c = temperature (°C)

## Body

body-no-row-numbers = No row of numbers was found, so this is not a table of data.
body-years-line-taken = The years on line { $line } are taken as the header. If they are data, set Header to None.
body-line-taken-header = Line { $line } is taken as the header, though it holds numbers. If it is data with a slip in it, correct the file.
body-passed-over-titles = Passed over titles, comments or units above the data: { $records }.
body-rows-one-more = The rows have one more cell than the header, so the first is taken as a row's name. If instead a comma belongs to a number, save the file with semicolons or tabs between the cells.
body-line-looks-like = Line { $line } looks like the header of a second table, whose rows are joined to the first. If so, save each table on its own.
body-table-header-but = This table has a header but no rows of data.

## Column

column-number = A number
column-category = A category
column-date = A date
column-label = A label
column-empty = it is empty
column-label-2 = it is a label
column-text-differs-every = its text differs in every row
column-more-than-different = it has more than { $max_levels } different values
column-only-one-value = it has only one value

## Convert

convert-line-could-day = In { $name }, { $example } on line { $line } could have the day or the month first, so the column is kept as text. Choose the order of dates.
convert-line-read-if = In { $name }, { $example } on line { $line } is read as { $taken }. If it means { $other }, choose the other decimal mark.
convert-counts-missing = In { $name }, { $word } counts as missing, in { $count }.
convert-stored-text = are stored as text
convert-neither-plain-numbers = are neither plain numbers nor dates that Fitscope knows
convert-kept-text-because = { $name } is kept as text, because cells such as { $example } { $cause }.
convert-could-not-read = In { $name }, { $count } could not be read and will count as missing, such as { $example } on line { $line }.
convert-times-became-seconds = The times in { $name } became seconds: 01:30 is an hour and a half.
convert-dates-taken-end = The dates in { $name } are taken to end in their year, from 1969 to 2068.
convert-percentages-kept-written = The percentages in { $name } are kept as written: 12% is 12.
convert-count-two-values = In { $name }, { $first } and { $second } count as two values. If they are one, spell them alike in the file.
convert-first-column-holds = The first column holds the names of the rows.
convert-row-name = row name
convert-column = column { $len }

## File kind

file-kind-file-seems = This file seems to be { $kind }. { $advice }
file-kind-libreoffice-document-such = a LibreOffice document, such as .ods
file-kind-index-document-iwa = Index/Document.iwa
file-kind-numbers-or-pages = a Numbers or Pages document
file-kind-binary-workbook-xlsb = a binary workbook (.xlsb)
file-kind-word-document = a Word document
file-kind-powerpoint-presentation = a PowerPoint presentation
file-kind-xlsx-workbook-damaged = an .xlsx workbook that is damaged or cut short
file-kind-download-or-save = Download or save it again.
file-kind-office-file-damaged = an Office file that is damaged or cut short
file-kind-zip-archive = a zip archive
file-kind-file-empty = This file is empty.
file-kind-file-not-text = This file is not a text table, unless it has another Encoding, such as UTF-16. { $save }
file-kind-if-fitscope-saved = If Fitscope saved it, its name must end in .json. Otherwise, save its numbers as CSV.
file-kind-web-page = a web page
file-kind-open-browser-copy = Open it in a browser, and copy its table or download the raw file.
file-kind-xml-document = an XML document

## Arff

arff-line-arff-file = Line { $line } of this ARFF file, { $text }, does not have one value for each @attribute.
arff-arff-file-no = This ARFF file has no rows after a line @data.

## Libsvm

libsvm-line-libsvm-file = Line { $line } of this libsvm file, { $text }, is not a number followed by index:value pairs.

## Orange

orange-orange = Orange

## Missing codes

missing-codes-far-from-other = In { $name }, { $code } is far from the other values, in { $rows }. If it stands for a missing value, give it as the Missing code.

## Table

table-semicolon = Semicolon
table-vertical-bar = Vertical bar
table-comma = Comma
table-spaces = Spaces
table-point = Point: 1,234.5
table-comma-2 = Comma: 1.234,5
table-day-first = Day first: 31/12/2024
table-month-first = Month first: 12/31/2024
table-file-mb-which = This file has { $bytes } MB, which is past the limit of 20 MB for a table.
table-table-past-limit = This table is past the limit of { $most } { $what }.
table-cells-rows-columns = cells (rows × columns)
table-one-number = one number
table-two-numbers = two numbers
table-read-if-choose = { $example } is read as { $taken_as }. If it is { $other }, choose { $separator } as the Separator.
table-cells-could-separated = The cells could be separated by spaces or by commas. Check the preview, and choose the Separator if it is wrong.
table-no-column-table = No column of this table holds numbers.

## Records

records-quotation-mark-line = A quotation mark on line { $line } is not closed.

## Stray rows

stray-rows-comment-or-holds = that is a comment or holds no number
stray-rows-another-number-cells = with another number of cells than the rest
stray-rows-sums-up-others = that sums up the others
stray-rows-passed-over-cells = Passed over cells to the right of the table: { $remarks }.
stray-rows-left-out-such = Left out { $rows } ({ $records }), such as { $example }: a row { $reason }.

## Time scale

time-scale-decimal-years = decimal years
time-scale-since = { $name } since { $start }

## Totals

totals-line-may-sum = Line { $line }, { $record }, may sum up other rows, and is kept as data. { $advice }
totals-if-table-ends = If the table ends above it, say so below.
totals-if-does-remove = If it does, remove it from the file.
