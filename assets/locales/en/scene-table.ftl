## Dependence

dependence-target-determined-so = The target { $target } is determined by { $parts }, so a close fit shows nothing new.

## Encoding

encoding-dates-become-years = The dates in { $name } become decimal years.
encoding-dates-become = { $unit ->
        [days] The dates in { $name } become days since { $start }.
        [hours] The dates in { $name } become hours since { $start }.
        [seconds] The dates in { $name } become seconds since { $start }.
       *[steps] The dates in { $name } become steps since { $start }.
    }
encoding-becomes-column-each = { $name } becomes a column of 0 and 1 for each of its values but { $reference }.
encoding-type-date-or = Type a date as 2024-03-31, or with its time as 2024-03-31 14:30.
encoding-type-one = Type one of: { $levels }.

## Kept

kept-occurs-only-test = In { $name }, { $level } occurs only in test rows, so the fit can learn nothing about it.

## Plan

# How many values are missing in a column. A list of these is $gaps below.
plan-in = { $count } in { $name }
plan-left-out-missing = { $count ->
        [one] Left out { $count } row with a missing value: { $gaps }.
       *[other] Left out { $count } rows with a missing value: { $gaps }.
    }
plan-left-out-other = { $count ->
        [one] Left out { $count } row of other classes.
       *[other] Left out { $count } rows of other classes.
    }
plan-no-row-kept = No row of { $name } that is kept has the value { $value }.
plan-every-row-value = Every row of { $name } has the value { $value }, which leaves none to fit.
plan-no-row-value = No row has a value in every chosen column.
plan-rows-kept-all = The rows that are kept all have the same value of the input. Choose another.
plan-column-each-value = { $what ->
        [rows] With a column for each value of its categories, this table is past the limit of { $most } rows.
        [columns] With a column for each value of its categories, this table is past the limit of { $most } columns.
       *[cells] With a column for each value of its categories, this table is past the limit of { $most } cells (rows × columns).
    }
plan-category-so-choose = { $name } is a category, so choose the classes to tell apart.
plan-table-starts-ridge = The rows cannot tell the inputs’ effects apart, so the fit without a penalty is not unique. This table starts with ridge.
plan-not-used = Not used: { $spare }.
plan-held-out-testing = { $count ->
        [one] Held out { $count } row for testing.
       *[other] Held out { $count } rows for testing.
    }

## Selection

# The name of the class of all rows that are not of the class $positive.
selection-not = not { $positive }
selection-choose-target-least = Choose a target, and at least one other column as an input.
selection-cannot-used = { $reason ->
        [empty] { $name } cannot be used: it is empty.
        [label] { $name } cannot be used: it is a label.
        [unique] { $name } cannot be used: its text differs in every row.
        [many] { $name } cannot be used: it has more than { $max_levels } different values.
       *[constant] { $name } cannot be used: it has only one value.
    }
selection-each-cannot-used = { $reason ->
        [empty] None of { $names } can be used: each is empty.
        [label] None of { $names } can be used: each is a label.
        [unique] None of { $names } can be used: the text of each differs in every row.
        [many] None of { $names } can be used: each has more than { $max_levels } different values.
       *[constant] None of { $names } can be used: each has only one value.
    }
selection-no-row-value = No row of { $name } has the value { $absent }.
selection-choose-two-different = Choose two different classes.
