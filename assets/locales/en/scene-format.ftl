## Fields

fields-list = a list
fields-object = an object
# What a field of a JSON file must be.
fields-text = text
fields-scene = A scene
# $path names a field of a JSON file. $expected is a phrase such as “a list” or “a finite number”.
fields-missing-must = { $path } is missing; it must be { $expected }.
# $path names a field of a JSON file. $expected is a phrase such as “a list” or “a finite number”.
fields-must-not = { $path } must be { $expected }, not { $value }.
fields-no-field-here = { $path } has no field { $key } here; it takes { $names }.
fields-maybe-newer = If that is no typing mistake, the file may be from a newer Fitscope.
fields-finite-number = a finite number
fields-whole-number-from = a whole number from 0 to 4,294,967,295
# The words true and false are JSON, and stay as they are.
fields-true-or-false = true or false
fields-one = one of { $keys }
fields-must-two-numbers = { $path } must be two numbers, the lower one first.
fields-must-row = { $count ->
        [one] { $path }[{ $index }] must be a row of { $count } number.
       *[other] { $path }[{ $index }] must be a row of { $count } numbers.
    }
fields-must-hold-finite = { $path }[{ $index }] must hold finite numbers, not { $cell }.

## Format

format-damaged-ends-too = It is damaged: it ends too soon. Save or download it again.
format-damaged-line-character = It is damaged at line { $line }, character { $column }, or was not saved by Fitscope.
format-not-json-so = It is not JSON, so it is damaged or was not saved by Fitscope. If it is a table, end its name in .csv.
format-seems-jupyter-notebook = It seems to be a Jupyter notebook. Fitscope opens only the .json files that it has saved. Save its data as CSV.
format-seems-report-which = It seems to be a report, which holds results only. To keep a scene, use Share.
format-seems-another-programs = It seems to be another program’s data. Fitscope opens only the .json files that it has saved. Save the table as CSV, and open that.

## Read

read-data-inputs-must = data.inputs must name at least one input.
read-data-inputs-repeats = data.inputs[{ $index }] repeats an earlier name.
read-data-test-names = data.test names row { $position }, but rows count from 0 and there are { $count }.
read-data-test-names-row = data.test names a row twice.
read-whole-number-or = a whole number, or a rising list of numbers
read-needs-family-spline = { $path } needs the family "spline".
read-give-either-or = Give either { $first } or { $second }, not both.
read-two-names = two names
read-too-wide-or = { $path } is too wide or too narrow to draw.
read-view-settings-no = view.settings.{ $name } is no setting. List "{ $name }" in view.restrictions.

## Table

table-values-must-positions = { $path }.values must be positions among its texts, which are in order.
table-position-column = the position of a column
table-some-names = some names
table-table-used-must = table.used must name the inputs and the target.
table-table-does-not = table does not match data. Remove it to open the data alone.

## Terms

terms-there-no-input = { $path }: there is no input { $name }. There are { $names }.
terms-names-two-inputs = the names of two inputs

## Versions

versions-kind-where-needed = Its kind is “{ $found }”, where “{ $kind }” is needed.
# $kind is a keyword of the file, such as scene or deck.
versions-version-fitscope-opens = This { $kind } has version { $version }, and this Fitscope opens version { $newest }. A newer release may open it.
