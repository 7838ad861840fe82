## Map probe

map-probe-only-local-regression = Only local regression has a window.
map-probe-window-here-holds = The window here holds no point, so there is no estimate.
map-probe-drag-probe-or = Drag the probe, or widen the window.
map-probe-distance-standard-deviations = distance, in standard deviations
map-probe-distance-from-probe = distance from the probe
# $x and $y are coordinates. With a decimal comma, put a semicolon between them.
map-probe-estimate = At ({ $x }, { $y }) the estimate is { $value }.
map-probe-distance-h = distance h
map-probe-drag-probe-map = Drag the probe ◆ on the map.
# The movable place at which the local fit is shown.
map-probe-probe = probe
map-probe-handle = the probe
map-probe-map-each-points = On the map, each point's disc has an area in proportion to its weight.

## Probe

probe-local-fit-x = The local fit at x₀
probe-nearby-points-make = The nearby points that make the prediction at one place.
probe-drag-probe-along = Drag the probe along the x-axis.
probe-window = Window
probe-numbers = In numbers
probe-handle = the probe x₀
probe-legend = probe x₀
probe-slider = Probe x₀
probe-window-x-holds = The window at x₀ holds no point, so there is no estimate here. Move the probe, or widen the window.
probe-local-average = local average
probe-local-line = local line
probe-local-parabola = local parabola
probe-local-cubic = local cubic
probe-window-legend = window
# $input names an input.
probe-h-standard-deviations = h = { $h } standard deviations is { $bandwidth } in units of { $input }.
probe-drag-probe-here = Drag the probe, here or on the fit, or play it along the axis. Each point's disc has an area in proportion to its weight. The j-th coefficient of q, times j!, estimates the j-th derivative.
# $estimates is a list of equations, such as "f̂(x₀) = 1.2, f̂′ = 0.3".
probe-effective-number-points = { $estimates }. The effective number of points is { $effective }.
probe-weight = weight
probe-w-largest = wᵢ ÷ largest
probe-point = Point
probe-weight-residual = weight × residual²
# The last row of a table, which sums the points that are not listed.
probe-more-together = { $count } more, together
# $estimates is a list of equations, such as "f̂(x₀) = 1.2, f̂′ = 0.3".
probe-q-makes-last = This q makes the last column's sum, { $sum }, as small as can be. { $estimates }.

## Windows

windows-windows-edges = Windows and edges
windows-what-matters-local = What matters in local regression: the width of the window more than its shape.
windows-double-bandwidth-h = Double the bandwidth h, then change the window.
windows-shape-or-h = Shape or h
windows-edges = Edges
windows-very-large-h = Very large h
# $count counts nearest neighbours.
windows-shown-fixed-h = Shown for a fixed h = { $h }, about as wide as { $count } nearest.
windows-h-doubled = h doubled
windows-equal-spread-another = At equal spread, another window moves the curve by at most { $by_shape } (root mean square). Doubling h moves it by { $by_width }.
windows-spread-gaussian-window = To have the spread of a Gaussian window, h must be 1.73 times as large for the boxcar, 2.24 times for the Epanechnikov and 2.63 times for the tricube. This view always uses a fixed h.
windows-mean-fits-over = { $is_estimated ->
        [true] Mean fits over many datasets. The estimated bias at the two ends is { $average_left } and { $average_right } for a local average, and { $line_left } and { $line_right } for a local line.
       *[false] Mean fits over many datasets. The bias at the two ends is { $average_left } and { $average_right } for a local average, and { $line_left } and { $line_right } for a local line.
    }
windows-end-all-neighbours = At an end all the neighbours lie on one side, so on a slope their average is too high or too low. A local line follows the slope and removes that part of the bias. What is left comes from the curve's bending.
windows-global-average = the global average
windows-global-line = the global line
windows-global-parabola = the global parabola
windows-global-cubic = the global cubic
windows-h-grows-all = { $degree ->
        [0] As h grows, all the weights become equal and the fit becomes the global average. At the largest h here they differ by { $gap }.
        [1] As h grows, all the weights become equal and the fit becomes the global line. At the largest h here they differ by { $gap }.
        [2] As h grows, all the weights become equal and the fit becomes the global parabola. At the largest h here they differ by { $gap }.
       *[other] As h grows, all the weights become equal and the fit becomes the global cubic. At the largest h here they differ by { $gap }.
    }
windows-equal-weights-local = With equal weights, the local problem is the same ordinary least-squares problem at every x.
