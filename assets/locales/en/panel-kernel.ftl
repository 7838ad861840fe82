## Dual

dual-sum-kernel-bumps = A sum of kernel bumps
dual-fit-sum-bumps = The fit as a sum of bumps, one on each point.
dual-narrow-kernel-watch = Narrow the kernel, and watch the bumps separate.
dual-bumps = Bumps
dual-only-kernel-ridge = Only kernel ridge has these weights.
dual-sum-centred = their sum, the fit minus ȳ
dual-sum = their sum, the fit
dual-each-point-carries = Each point carries one copy of the kernel, weighted by aᵢ = its residual ÷ λ. The largest weight has size { $largest }.
# $count counts bumps.
dual-largest-drawn = The { $count } largest are drawn.
dual-fit-each-points = On the fit, each point's disc has an area in proportion to the size of its weight.

## Equivalent

equivalent-equivalent-kernel = Equivalent kernel
equivalent-how-much-each = How much each point’s y counts in the prediction at one place.
equivalent-drag-probe-towards = Drag the probe towards an end of the data.
equivalent-weights = Weights
equivalent-weight-x = weight ℓᵢ(x₀)
equivalent-f-x-sum = f̂(x₀) = { $value } is the sum of each y times its weight. The weights sum to { $total }, and its variance is { $squares } times that of the noise.
equivalent-positive-weight = weight > 0
equivalent-negative-weight = weight < 0
equivalent-fit-no-value = The fit has no value at x₀, so there are no weights. Move the probe.
equivalent-weights-depend-inputs = The weights depend on the inputs and the model, never on y. So every such fit, even a global polynomial, is a weighted sum of the y values, and methods differ only in their weights.

## Gram

gram-gram-matrix-k = The Gram matrix K
gram-table-how-similar = A table of how similar the kernel finds each pair of points.
gram-widen-kernel-watch = Widen the kernel, and watch every pair become similar.
gram-matrix = Matrix
gram-model-no-kernel = This model has no kernel.
gram-points-class-then = points: class +1, then −1
gram-points-from-left = points, from left to right
gram-entry-i-j = Entry (i, j) is how alike the kernel finds points i and j.
# Both count points.
gram-shown = { $count } of the { $total } are shown.
gram-point-cell-see = Point at a cell to see its value and its two points.

## Primal dual

primal-dual-primal-dual = Primal and dual
primal-dual-ridge-solved-twice = Ridge solved twice: with an unknown for each feature, and with one for each point.
primal-dual-change-see-two = Change λ, and see that the two curves stay the same.
primal-dual-fits = Fits
primal-dual-objectives = Objectives
primal-dual-unknowns = Unknowns
primal-dual-gaussian-kernel-infinitely = The Gaussian kernel has infinitely many features, so only its dual can be solved. Choose the polynomial kernel to see both.
primal-dual-kernel-over-features = This kernel has over 500 features, too many for the primal. Lower its degree to see both.
primal-dual-dual-needs-raise = The dual needs λ > 0. Raise λ.
primal-dual-dual-one-unknown = The dual has one unknown for each point, and is solved here for up to 600. With so many points, the primal is the one to solve.
primal-dual-there-no-feature = There is no feature to solve for. Raise the degree.
primal-dual-primal-uses-kernels = The primal uses the kernel's explicit weighted features. The dual never sees them: it only evaluates k(u, v).
primal-dual-two-systems-built = The two systems are built and solved separately. With a free intercept, A and y are centred first.
# $size is that of the system of equations, such as "4 × 4".
primal-dual-primal = primal, { $size }
# $size is that of the system of equations, such as "4 × 4".
primal-dual-dual = dual, { $size }
primal-dual-primal-t = primal at t·β
primal-dual-dual-t = dual at t·α
primal-dual-objective = objective
primal-dual-primal-never-below = The primal is never below the dual. They meet at the solution: its minimum is { $least }, and the dual's maximum is { $most }.
# $size is that of the system of equations, such as "4 × 4".
primal-dual-primal-table = Primal: { $size }
primal-dual-feature = Feature
# $size is that of the system of equations, such as "4 × 4".
primal-dual-dual-table = Dual: { $size }
primal-dual-point = Point
primal-dual-one-unknown-each = One unknown for each feature, or one multiplier for each point. The α give back the same β, and the fits differ by { $difference }.
