## Likelihood

likelihood-line-takes-points = A line takes points at two different x. Add a few more.

## Report

report-must-list-input = at must be a list of input rows, such as [[0.5], [0.7]].

## Runner

runner-still-being-worked = This is still being worked out.
