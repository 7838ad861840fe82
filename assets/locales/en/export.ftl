## Files

export-points = Points (CSV)
export-predictions = Predictions (CSV)
export-summary = Summary (CSV)
export-path = Path against λ (CSV)
export-report = Report (JSON)
export-python = Python script

## A copied equation

# $symbol stands in the equation for the column $name.
export-key-entry = { $symbol } is { $name }
# Joins those entries.
export-key-list = { $earlier }, { $next }
# “It” is the equation, and $list has up to three entries.
export-key = { $has_more ->
        [true] In it, { $list }, and so on, in order.
       *[false] In it, { $list }.
    }

## Pages

export-not-the-app = Something else arrived in place of fitscope.html. The network may want you to log in.
export-homework-title = Fitscope homework

## Pictures

# In a legend: what the two ends of a shading stand for.
export-colour-scale = { $name }, from { $low } to { $high }
# Under a table of which only a part fits.
export-table-cut = { $rows } of { $all_rows } rows, { $columns } of { $all_columns } columns
# A headline number, such as “Training error: 0.04.”
export-reading = { $name }: { $value }.
