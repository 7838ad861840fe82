## Likelihood

likelihood-line-takes-points = A line takes points at two different x. Add a few more.

## Report

report-must-list-input = at must be a list of input rows, such as [[0.5], [0.7]].

## Runner

runner-still-being-worked = This is still being worked out.

## Client

client-crashed = The computation behind this view crashed twice. Your points are safe. Change anything to try again; if it keeps happening, use fewer points or features.
client-unavailable = Fitscope could not start its background worker, so the slower views cannot be computed. The site’s security policy or a browser extension may be blocking it. Your points are safe.
