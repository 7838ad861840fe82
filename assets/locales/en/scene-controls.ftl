## Data

data-data = Data
data-hide-true-curve = Hide the true curve
data-keep-only-first = Keep only the first input
data-keep-sample-rows = Keep a sample of 2,000 rows
data-limit-kernel-local = The limit for kernel and local methods
data-clear-all = Clear all
# How many points are fitted, and how many are held out for testing.
data-fit-test = { $count } to fit, { $held } to test
data-test-points = Test points, %
data-new-split = New split
data-inputs-p = Inputs p
data-inputs-matter = Inputs that matter
data-correlation = Correlation
data-spacing-x = Spacing of x
data-x-from = x from
data-x-to = x to
data-those-you-added = { $count ->
        [one] { $count } point with those that you added or removed
       *[other] { $count } points with those that you added or removed
    }
data-points-n = Points n
data-noise = Noise σ
data-new-sample = New sample
# Of the random numbers.
data-seed = Seed

## Model

model-model = Model
model-method = Method
model-formulas-see-standardised = The formulas see the standardised inputs
model-scaling = Scaling

## Shape

shape-heated-room = A heated room
shape-sparse-correlated = Sparse, correlated
shape-my-own-points = My own points
shape-real-dataset = A real dataset
shape-table = Table
shape-generate = Generate

## Table

table-inputs = Inputs
table-column = Column
# The kind of the chosen column.
table-kind = Its kind
# An option of “Test rows by”: they are chosen at random.
table-chance = Chance
table-test-rows = Test rows by
