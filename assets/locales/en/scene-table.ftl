## Dependence

dependence-target-determined-so = The target { $target } is determined by { $parts }, so a close fit shows nothing new.

## Encoding

encoding-dates-become = The dates in { $name } become { $words }.
encoding-becomes-column-each = { $name } becomes a column of 0 and 1 for each of its values but { $levels }.
encoding-type-date-or = Type a date as 2024-03-31, or with its time as 2024-03-31 14:30.
encoding-type-one = Type one of: { $levels }.

## Kept

kept-occurs-only-test = In { $name }, { $level } occurs only in test rows, so the fit can learn nothing about it.

## Plan

plan-in = { $filled } in { $name }
plan-left-out-missing = Left out { $rows } with a missing value: { $gaps }.
plan-left-out-other = Left out { $rows } of other classes.
plan-no-row-kept = No row of { $name } that is kept has the value { $value }.
plan-every-row-value = Every row of { $name } has the value { $value }, which leaves none to fit.
plan-no-row-value = No row has a value in every chosen column. { $concat }
plan-rows-kept-all = The rows that are kept all have the same value of the input. Choose another.
plan-column-each-value = With a column for each value of its categories, t{ $reason }
plan-category-so-choose = { $name } is a category, so choose the classes to tell apart.
plan-rows-cannot-tell = The rows cannot tell the inputs’ effects apart, so the fit without a penalty is not unique
plan-table-starts-ridge = { $cause }. This table starts with ridge.
plan-not-used = Not used: { $spare }.
plan-held-out-testing = Held out { $rows } for testing.

## Selection

selection-not = not { $positive }
selection-choose-target-least = Choose a target, and at least one other column as an input.
selection-cannot-used = { $name } cannot be used: { $reason }.
selection-no-row-value = No row of { $name } has the value { $absent }.
selection-choose-two-different = Choose two different classes.
selection-each = Each of{ " " }
selection-cannot-used-2 = { $len }{ $names } cannot be used: { $reason }.

## Suggest

suggest-id = Id
