### An entry has two lines: its names, separated by " | " with the title first, and a definition of at most 180
### characters. A name belongs to one entry. Write it in lower case unless it is a proper name: a capital first letter
### and a plural s match too. Every lower-case Greek letter but π on the screen, and every bold phrase of a lesson that
### starts in lower case, must be a name.

term-0-1-loss =
    0–1 loss
    A cost of 1 for a point that is given the wrong class, and 0 for a point that is given the right one.
term-95-interval =
    95% interval
    A range of about two standard errors on each side of an estimate. If the model is right, 95% of such ranges hold the true value.
term-adjusted-r2 =
    adjusted R²
    R² less a charge for each coefficient, so that a useless feature tends to lower it.
term-area-under-the-curve =
    area under the curve | AUC
    The chance that a random point of class +1 scores higher than a random point of class −1. It is 1 for a perfect model and 0.5 for guessing.
term-ata =
    AᵀA
    The table of features A, transposed and multiplied by A. Each entry multiplies two features and adds the result over all points.
term-aty =
    Aᵀy
    A list with one number for each feature: the feature times y, added over all points.
term-b-spline =
    B-spline
    A small curve with one hump, which is zero everywhere else. Several of them are added up to build a spline.
term-bandwidth =
    bandwidth | bandwidth h
    How far from a place the points still count in the prediction there. A larger h gives a smoother curve.
term-baseline =
    baseline
    The result of a simple guess that uses no inputs, such as always naming the most common class. A useful model must do better.
term-bayes-error =
    Bayes error
    The smallest share of wrong classes that any rule can reach on new points. It is above zero when the classes overlap.
term-bayes-rule =
    Bayes' rule | Bayes’ rule
    The rule for changing probabilities after you see data: the posterior is proportional to the likelihood times the prior.
term-best-subset =
    best subset | best subset selection | subset
    A subset is a choice of some of the features. The best subset of a given size is the one that fits the points most closely.
term-bias =
    bias | bias² | squared bias | biased
    How far the average fit, over many datasets, is from the true curve. A model that is too simple has a large bias.
term-bias-variance-trade-off =
    bias–variance trade-off | trade-off
    A more flexible model can come closer to the true curve, but it also follows more noise. The best model balances the two.
term-bic =
    BIC | AIC | Cp
    A misfit plus a charge for each coefficient. Of fits to the same rows, the lowest is preferred. BIC charges more than AIC and Cp.
term-bootstrap =
    bootstrap | with replacement
    Making new datasets by picking your own points at random, with repeats allowed. Fitting each one shows how much the fit can vary.
term-boundary =
    boundary | boundaries
    The place where the model changes from predicting one class to predicting the other.
term-boundary-bias =
    boundary bias
    The error of a local average at an end of the data. All the neighbours lie on one side, so on a slope their average is too high or too low.
term-boxcar =
    boxcar
    A window that gives the same weight to every point within the distance h, and no weight to the others.
term-centred =
    centred | centring
    Centred data have had their mean subtracted, so that they average to zero. “Centred on” a place only means that the middle is there.
term-class =
    class | classes | label
    A class is one of the two groups that a point can belong to. The point's label, +1 or −1, says which.
term-classifier =
    classifier | classification
    A classifier is a model that predicts which group a point belongs to, instead of predicting an amount. This task is called classification.
term-coefficient =
    coefficient | β
    A number that multiplies one feature in the model; fitting chooses these numbers. β (beta) is the list of them: β₁, β₂ and so on.
term-collinear =
    collinear | collinearity | multicollinearity
    Of inputs: so closely related that the data can hardly tell their effects apart.
term-condition-number =
    condition number | κ
    κ (kappa) is the largest eigenvalue of AᵀA divided by the smallest; ridge adds λ to both. If κ is large, a small change in the points can change the coefficients a lot.
term-confusion-matrix =
    confusion matrix
    A table that counts the points by their true class and by the class that the model gives them.
term-constraint =
    constraint
    A rule that the solution must obey, such as “these two pieces of the curve must meet”.
term-contour =
    contour
    A line that joins the places where a quantity, such as the error, has the same value.
term-converge =
    converge | converged | converging
    To come closer and closer to the answer, until more steps change almost nothing.
term-convex =
    convex
    A function is convex if the straight line between any two places on its graph never goes below the graph. An example is x².
term-cooks-distance =
    Cook’s distance | Cook's distance
    How far the fit moves when one point is left out. Above about 0.5, the point deserves a look.
term-correlation =
    correlation | correlated | Pearson's correlation | Pearson’s correlation
    A number from −1 to 1 that says how closely two quantities follow a straight line together. Near 0 they follow no straight line, but may still follow a curve.
term-cost-c =
    cost C
    The number that multiplies the points’ hinge losses in the SVM. A larger C follows the training points more closely, and a smaller C gives a wider margin.
term-covariance =
    covariance
    How strongly two random quantities vary together. It is positive if they tend to be high at the same time.
term-credible-band =
    credible band
    A band around the fit. If the model's assumptions are right, the true curve at each x is inside it with the stated probability.
term-cross-validation =
    cross-validation | cross-validated
    Testing a model by fitting it without some points and measuring its error on them. This is repeated until every point has been left out once.
term-degree =
    degree
    The highest power of x in a polynomial. Degree 1 is a straight line, and a higher degree can bend more.
term-degrees-of-freedom =
    degrees of freedom | df
    How flexible a fit is, as an effective number of coefficients: a least-squares line has 2. For Student’s t, it is the number of points minus the number of coefficients.
term-density =
    density | probability density | densities
    The height of a probability curve. Values are more likely where it is high.
term-design-matrix =
    design matrix
    The table A, with one row for each point and one column for each feature.
term-deviance =
    deviance
    Twice the summed log loss. It is to logistic regression what RSS is to least squares.
term-disagreement =
    disagreement
    How often one fitted classifier gives a different class from the majority of the fits to many datasets. It plays the part of variance.
term-doppler =
    Doppler | Ever faster waves
    An example curve whose waves are short at small x and long at large x. No single amount of smoothing suits all of it.
term-double-descent =
    double descent | U-shaped curve
    As a model grows, its error on new points falls and then rises, in a U shape. In double descent it falls again when coefficients outnumber points.
term-double-precision =
    double precision | single precision | extended precision
    Ways in which a computer stores a number. Single precision keeps about 7 digits, double precision about 16, and extended precision more.
term-dual =
    dual | dual problem | dual function
    A second way to find the same fit, with one unknown for each point instead of one for each feature. It maximises the dual function.
term-dual-weight =
    dual weight | aᵢ
    The number that says how much one point adds to a kernel ridge fit. It equals that point's residual divided by λ.
term-duality-gap =
    duality gap | strong duality
    The objective of a problem minus that of its dual. Near 0, the solution has been found. Strong duality means that the gap is exactly 0 at the solution.
term-dummy-variable =
    dummy variable | dummy | dummies
    A column that is 1 for the rows of one category, and 0 for the others.
term-early-stopping =
    early stopping | stopping early
    Ending gradient descent before it reaches the minimum. This keeps the coefficients small, much as a penalty does.
term-effective-number-of-points =
    effective number of points
    How many equally weighted points would give an average with the same variance as this weighted average.
term-eigenvalue =
    eigenvalue | eigenvector | μ
    An eigenvector is a direction that a matrix only stretches; its eigenvalue μ (mu) says how much. A small one of AᵀA means the points say little about that direction.
term-elastic-net =
    elastic net | mix | grouping effect
    A penalty that mixes ridge (mix 0) and the lasso (mix 1). It tends to keep or drop similar inputs together, which is called the grouping effect.
term-epanechnikov =
    Epanechnikov | tricube
    Two shapes of window. In both, a point's weight falls gradually with distance and reaches zero at the distance h.
term-equivalent-kernel =
    equivalent kernel | ℓ | ℓᵢ
    The weights ℓ that say how much each point's y counts in the prediction at one place.
term-error-rate =
    error rate
    The share of points that are given the wrong class.
term-estimated-truth =
    estimated truth
    A smooth curve that is fitted to your points and used in place of the true curve, which is not known. Results that use it are only estimates.
term-evidence =
    evidence | log evidence | marginal likelihood
    How probable your y values are under the model's assumptions, before any fitting. Settings with higher evidence suit the data better.
term-extrapolation =
    extrapolation
    Predicting outside the range of the points that were fitted. It is often far less reliable.
term-false-positive-rate =
    false positive rate | false alarm
    A false alarm is a point of class −1 that the model calls +1. The rate is the share of class −1 that this happens to.
term-feature =
    feature | φ | ϕ
    A number computed from the input, such as x² or sin x, and written φ (phi). The model multiplies each feature by a coefficient and adds them up.
term-feature-map =
    feature map | Φ
    A rule Φ (phi) that turns a point's inputs into a longer list of numbers, such as their squares and products.
term-fitted-value =
    fitted value | f̂
    The model's prediction at an input x, written f̂(x) and read “f hat”. The hat marks something that is estimated from data.
term-flexible =
    flexible | flexibility | model complexity | stiff | stiffer
    A flexible model can take many shapes, so it can also follow the noise. A stiff model can take few shapes, so it can miss the true curve.
term-fold =
    fold | k-fold | k-fold cross-validation
    The points are split into k groups, called folds. Each fold in turn is left out of the fit and used to test it.
term-forward-selection =
    forward selection
    Choosing features one at a time, always adding the one that lowers the error most. It is fast, but can miss the best choice.
term-fourier =
    Fourier | Fourier waves
    Features that are sine and cosine waves, each pair faster than the last.
term-gaussian =
    Gaussian | Gaussian noise | normal noise
    Having the bell shape of the normal distribution. Gaussian noise is usually small, rarely large, and as often positive as negative.
term-gaussian-bump =
    Gaussian bump
    A bell-shaped curve that is highest at one place and almost zero far from it. Bumps at different places can be used as features.
term-gaussian-kernel =
    Gaussian kernel
    A measure of how similar two inputs are. It is 1 when they are equal, and falls towards 0 in a bell shape as they move apart.
term-gaussian-process =
    Gaussian process
    A way to give probabilities to whole curves. A kernel says how similar the curve's heights at two inputs are likely to be.
term-generator =
    generator
    The part of Fitscope that makes example points from a known shape and adds random noise.
term-gradient =
    gradient | ∇
    The list of a function's slopes, one for each unknown. It points in the direction in which the function rises fastest.
term-gradient-descent =
    gradient descent | descent
    Finding the coefficients by many small steps, each in the direction in which the error falls fastest.
term-generalization =
    generalization | generalisation | generalize | generalise
    How well a model predicts new points, which were not used to fit it. The test error measures it.
term-gram-matrix =
    Gram matrix | kernel matrix
    The table K that holds the kernel's value for every pair of points. It says how similar each two points are.
term-hard-margin =
    hard margin | hard-margin
    A rule that allows no point inside the SVM's margin or on the wrong side of the boundary.
term-held-out =
    held out | held-out | hold out | holds out
    Kept out of the fit, so that the point can be used to test it fairly.
term-hinge-loss =
    hinge loss | hinge
    The cost max(0, 1 − y·f(x)) of one point. It is zero well on the correct side of the boundary, and grows steadily towards the wrong side.
term-identity-matrix =
    identity matrix | λI
    The square table I, with 1 on its diagonal and 0 elsewhere. Adding λI to a matrix adds λ to each diagonal entry.
term-ill-conditioned =
    ill-conditioned | ill-conditioning | conditioning | well-conditioned
    A problem is ill-conditioned if a tiny change in the data can change its answer a lot, and well-conditioned if not. Features that are nearly alike make it ill-conditioned.
term-inner-product =
    inner product | dot product
    Multiply two lists of numbers entry by entry, and add the results. It is written u·v.
term-interaction =
    interaction
    The product of two inputs as a feature. It lets the effect of one depend on the other.
term-intercept =
    intercept | β₀
    The constant β₀ that is added to every prediction. It moves the whole curve up or down, and is called free if the penalty leaves it out.
term-interpolate =
    interpolate | interpolation
    To pass exactly through every point.
term-interpolation-threshold =
    interpolation threshold
    The smallest number of coefficients with which the curve can pass through every point. The error on new points is often largest near it.
term-inverse =
    inverse | invert | invertible
    The matrix that undoes another, written with ⁻¹. Multiplying by it is like dividing, and some matrices have none.
term-iteration =
    iteration | iterate
    One step of a method that repeats the same step many times.
term-k-nearest =
    k nearest | neighbours k
    A window whose width is set at each place by the distance to the k nearest points. It is wider where there are few points.
term-kernel =
    kernel | kernel trick
    A function k(u, v) that says how similar two inputs are. The kernel trick uses it in place of many features. In local regression, a kernel is the shape of the window.
term-kernel-ridge =
    kernel ridge
    Ridge regression written with a kernel. The fit is a weighted sum of kernel curves, one for each point.
term-kernel-width-sigma =
    kernel width σ | width σ | kernel width
    How far the effect of one point reaches in a Gaussian kernel. A larger width gives a smoother curve.
term-knot =
    knot
    A place where two pieces of a spline meet. On a lasso path, it is a value of λ where a coefficient reaches zero or leaves it.
term-l1-norm =
    L1 norm | L1 | ‖β‖₁
    The sum of the sizes of the coefficients, ignoring their signs. The lasso's penalty is λ times this sum.
term-lagrangian =
    Lagrangian
    The quantity to minimise, plus one term for each constraint: a multiplier α times the amount by which the constraint is broken.
term-laplace-prior =
    Laplace prior
    A belief that most coefficients are near zero and a few may be large. It leads to the lasso, and t sets its width.
term-lasso =
    lasso
    A fit that minimises the sum of squared errors plus λ times the sum of the coefficients' sizes. It can make some coefficients exactly zero.
term-learning-curve =
    learning curve
    A plot of the errors against the number of points that are fitted. It shows whether more data would help.
term-least-norm-fit =
    least-norm fit | least norm | least-norm
    When many curves fit the points equally well, the one whose coefficients have the smallest sum of squares.
term-least-squares =
    least squares | least-squares
    Choosing the curve that makes the sum of the squared vertical distances to the points as small as possible.
term-leave-one-out =
    leave-one-out | leave-one-out error
    Leave out one point, fit the others, and square the miss at that point. The mean estimates the error on new data, but can be far too high for a very flexible fit.
term-legendre-polynomial =
    Legendre polynomial | Legendre
    Polynomials of degree 1, 2, 3 and so on, with clearly different shapes. They build the same curves as powers of x, with less rounding error.
term-leverage =
    leverage
    How strongly one point can pull the fit towards itself. A point whose x is far from the others has high leverage.
term-libsvm =
    libsvm
    A widely used program for support vector machines. Its C multiplies the sum of the points' losses, not their mean.
term-likelihood-ratio =
    likelihood ratio | χ
    The fall in deviance when features are added. If they are useless, it follows a χ² distribution.
term-likelihood =
    likelihood | log-likelihood
    How probable the observed points are if a given curve is the true one. The log-likelihood is its logarithm, and higher is better.
term-linear-model =
    linear model
    A model that multiplies each feature by a coefficient and adds the results. Its curve can still bend, if the features do.
term-linearly-independent =
    linearly independent
    Columns are linearly independent if none of them can be made by adding up multiples of the others.
term-local-average =
    local average | Nadaraya–Watson
    A prediction that is a weighted average of the y values of nearby points.
term-local-regression =
    local regression | local line | local parabola | local cubic | local polynomial | local degree
    Predicting at each place by fitting a simple curve, such as a line, to the points near that place.
term-log-loss =
    log loss
    Minus the logarithm of the probability that the model gives to a point's true class. It is large when the model is sure and wrong.
term-logarithmic-scale =
    logarithmic scale | logarithmic
    On a logarithmic scale, equal distances mean equal factors. So 1, 10, 100 and 1000 are evenly spaced.
term-logistic-regression =
    logistic regression
    A model that predicts the probability that a point belongs to one of two classes.
term-loss =
    loss | losses
    The cost of the model's mistake at one point. Fitting tries to make the total cost small.
term-majority-vote =
    majority vote | error of the majority
    The class that most fits choose, when the model is fitted to many datasets. Its error is the share of points where that choice is wrong.
term-map =
    MAP
    Maximum a posteriori: the most probable coefficients, given both the points and what you believed before you saw them.
term-margin =
    margin | margin width
    The band around an SVM's boundary, between the dashed lines. A point's own margin is y·f(x), which is positive on its correct side.
term-matrix =
    matrix | matrices
    A table of numbers in rows and columns. A small ᵀ after a matrix means its transpose, in which the rows have become columns.
term-maximum-likelihood =
    maximum likelihood | MLE
    Choosing the coefficients that make the observed points most probable. The result is the maximum likelihood estimate, or MLE.
term-mean-squared-error =
    mean squared error | squared error | MSE
    The squared error is (y − prediction)² at one point. The mean squared error is its average over the points.
term-median =
    median
    The middle value when the values are put in order.
term-multiplier =
    multiplier | α
    A number α (alpha), one for each point, that says how hard that point pulls on the fit. A point with α = 0 has no effect.
term-natural-cubic-spline =
    natural cubic spline | natural spline
    A cubic spline that continues as a straight line before the first point and after the last.
term-nested =
    nested
    Sets are nested if each one contains all the smaller ones.
term-newtons-method =
    Newton's method | Newton’s method | Newton step
    A way to find a minimum in few steps. Each step uses both the slope of the function and how it bends.
term-noise =
    noise | noise σ | ε
    The random part ε (epsilon) of each y, which no model can predict. The noise σ (sigma) is its standard deviation, or typical size.
term-norm =
    norm | ‖β‖ | ‖w‖ | L2
    The length of a list of numbers: square them, add them, and take the square root. ‖β‖ measures how large the coefficients are together.
term-normal-equations =
    normal equations
    The equations AᵀAβ = Aᵀy. Their solution gives the coefficients with the smallest sum of squared errors.
term-objective =
    objective
    The quantity that fitting makes as small as possible: usually the total error plus a penalty.
term-odds =
    odds | log-odds
    The odds are p/(1 − p), for a probability p. The log-odds are their natural logarithm, which is 0 when p is one half.
term-one-standard-error-rule =
    one-standard-error rule | One-SE rule
    Choose the simplest model whose cross-validation error is within one standard error of the lowest.
term-outlier =
    outlier
    A point that lies far from the pattern of the others.
term-overfitting =
    overfitting | overfit | overfitted
    Following the random noise in the points. The fit looks good on those points, but predicts new ones badly.
term-overflow =
    overflow | overflowed
    A number overflows when it becomes too large for the computer to store.
term-p-value =
    p-value
    The share of samples that would give a result this extreme if the true effect were 0. It is not the chance that the effect is 0.
term-parameter =
    parameter
    Here, a setting of the model that you choose, such as the degree or λ. Many books call this a hyperparameter.
term-penalty =
    penalty | penalties | penalised | regularisation | regularization
    A cost for large coefficients or sharp bends, added to the error that the fit minimises. Using one to get a simpler fit is called regularisation.
term-penalty-lambda =
    penalty λ | λ
    λ (lambda) sets how strong the penalty is. At 0 there is no penalty, and a larger λ gives a simpler, smoother fit.
term-pole =
    pole
    A place where a formula grows without limit, as 1/x does at x = 0.
term-polynomial =
    polynomial
    A sum of powers of x, each multiplied by a number, such as 1 + 2x − 3x².
term-polynomial-kernel =
    polynomial kernel
    The kernel (u·v + 1)ᵈ, which fits polynomials up to degree d. Without the + 1, it gives only terms of exactly that degree.
term-posterior =
    posterior
    How probable each set of coefficients, or each curve, is after you have seen the points.
term-prediction-band =
    prediction band
    A band in which a new point is likely to fall. It is wider than the band for the curve, because the point has its own noise.
term-primal =
    primal
    The original form of a fitting problem, with one unknown for each feature.
term-principal-component =
    principal component | principal components regression | components
    A new feature that mixes the old ones. The first components carry most of the variation in the features, and the regression uses only those.
term-prior =
    prior | flat prior | Gaussian prior
    What you believe about the coefficients before you see the points, as probabilities. A flat prior favours no value; the Gaussian prior of ridge favours values near 0.
term-probe =
    probe | x₀
    The place x₀ at which you look at one prediction in detail. You can drag it.
term-qr =
    QR
    A way to solve least squares without computing AᵀA. It loses fewer digits to rounding.
term-quantile =
    quantile
    A value with a given share of the data below it. Equal quantiles cut the points into groups of about the same size.
term-reference-level =
    reference level
    The category that has no dummy variable. The others’ coefficients are differences from it.
term-regression =
    regression
    Predicting a number y from one or more inputs, with a curve that is fitted to known points.
term-resampled =
    resampled | resampling
    Made again with new random choices, to see how much the fit changes from one dataset to another.
term-residual =
    residual
    A point's y minus the model's prediction for it. It is the vertical distance from the curve to the point, with a sign.
term-ridge =
    ridge | ridge regression
    A fit that minimises the sum of squared errors plus λ times the sum of the squared coefficients. This keeps the coefficients small.
term-ridge-path =
    ridge path | lasso path
    A plot that shows how every coefficient changes as the penalty λ grows.
term-roc =
    ROC | ROC curve
    A plot of the share of class +1 that is found against the share of class −1 that is wrongly called +1, for every threshold.
term-root-mean-squared-error =
    root mean squared error | root mean square | RMS | RMSE
    Square the errors, take their mean, and then take the square root. It gives a typical error in the same units as y.
term-roughness =
    roughness
    How much a curve bends in total: the integral of its squared second derivative. A straight line has none.
term-rounding =
    rounding
    A computer keeps only a limited number of digits, so each calculation can be slightly wrong. Sometimes these small errors grow large.
term-rss =
    RSS | residual sum of squares
    Residual sum of squares. Take each point's vertical distance from the curve, square it, and add them all.
term-runge =
    Runge | Narrow peak
    Runge’s function 1/(1 + 25x²), which has one narrow peak. A polynomial of high degree through evenly spaced points on it has large errors near the ends.
term-r2 =
    R²
    The share of the variance of y that the fit explains on the training points. It is 1 if the fit passes through every point, and 0 if it does no better than the mean of y.
term-scientific-notation =
    scientific notation
    A short way to write very large or very small numbers. 3×10⁴ is 30,000, and 3×10⁻⁴ is 0.0003.
term-score =
    score
    In classification, the number f(x) whose sign gives the predicted class. Elsewhere, a measure of how well a model does.
term-second-derivative =
    second derivative | f″ | curvature
    The second derivative f″ says how fast the slope of a curve changes, and so how the curve bends. It is 0 for a straight line.
term-seed =
    seed
    The number that fixes the random choices. The same seed and settings always give the same points.
term-separable =
    separable
    Two classes are separable if the model has a boundary that puts every point on its correct side.
term-shrink =
    shrink | shrinkage | shrunk
    To make smaller. A penalty shrinks the coefficients by pulling them towards zero.
term-sigmoid =
    sigmoid
    An S-shaped curve that turns any number into a probability between 0 and 1.
term-singular =
    singular
    A singular matrix has no inverse. If AᵀA is singular, many different sets of coefficients fit the points equally well.
term-singular-direction =
    singular direction
    A direction in which the coefficients can change together (an eigenvector of AᵀA). It is strong if that changes the fit a lot, and weak if not.
term-slack =
    slack | slack variable | ξ
    How far a point's y·f(x) falls short of 1, written ξ (xi). It is zero for a point on the correct side and outside the margin.
term-smoothing-spline =
    smoothing spline
    The curve that minimises the sum of squared errors plus λ times a measure of how much it bends.
term-soft-margin =
    soft margin | soft-margin
    A rule that lets points lie inside the SVM's margin, or on the wrong side, at a cost.
term-soft-thresholding =
    soft thresholding
    Moving a number towards zero by a fixed amount, and stopping if it reaches zero.
term-sparse =
    sparse
    Having many coefficients that are exactly zero, so that only a few inputs matter.
term-spline =
    spline | cubic spline
    A curve made of polynomial pieces that are joined as smoothly as possible. In a cubic spline, each piece has degree 3.
term-stable-limit =
    stable limit
    The step size above which gradient descent moves further and further from the minimum, instead of towards it.
term-standard-deviation =
    standard deviation | sd
    The typical distance of values from their mean. It is the square root of the variance.
term-standard-error =
    standard error
    How much an estimate would typically change if you took a new sample. A smaller one means a more certain estimate.
term-standardise =
    standardise | standardised | standardising | scaling
    Subtract the mean and divide by the standard deviation. Columns with different units then have similar sizes.
term-step-function =
    step function
    A curve made of horizontal pieces, with a jump between each piece and the next.
term-step-size =
    step size | η | learning rate
    The number η (eta) that sets how far each step of gradient descent goes. Too small is slow, and too large jumps past the minimum.
term-studentised-residual =
    studentised residual
    A residual in standard errors, measured by the fit without that point. Few should pass 3.
term-students-t =
    Student’s t | Student's t
    A bell-shaped distribution that is a little wider than the normal one. It is used when the size of the noise is estimated from the data.
term-support-vector =
    support vector
    A point on the edge of the SVM's margin, inside it, or on the wrong side. Only these points determine the boundary.
term-svd =
    SVD | singular value decomposition | singular value
    A way to split a matrix A into perpendicular directions, each with a size called its singular value. The squares of these sizes are eigenvalues of AᵀA.
term-svm =
    SVM | support vector machine
    A support vector machine separates two classes by a boundary, with as wide a band around it as it can while making few mistakes.
term-t-statistic =
    t statistic
    An estimate over its standard error: how many standard errors it lies from 0.
term-target =
    target
    The value y that the model tries to predict.
term-test-error =
    test error | true test | true test error
    The error on new points, which were not used for the fit. The true test error is computed from the true curve, when that is known.
term-test-point =
    test point | test row | test set | test data
    A point that is kept out of the fit, and used only to check how well the model predicts. It is drawn hollow.
term-threshold =
    threshold
    A classifier calls a point +1 when its probability, or its score, is above the threshold. In double descent, the word is short for the interpolation threshold.
term-training-error =
    training error
    The error on the points that were used for the fit: the mean squared error, or the share of wrong classes. It is usually lower than on new points.
term-training-point =
    training point | training set | training data
    A point that is used to fit the model.
term-true-positive-rate =
    true positive rate
    The share of the points of class +1 that the model correctly calls +1.
term-truncated-power =
    truncated power
    A feature that is 0 before a place t, and a power of (x − t) after it.
term-truth =
    truth | true curve | f*
    The curve that the points came from, before random noise was added. With real data it is not known, and can only be estimated.
term-unbiased =
    unbiased
    An estimate is unbiased if its average over many datasets equals the true value.
term-underfitting =
    underfitting | underfit | underfitted
    Using a model that is too simple to follow the real shape of the data. It does badly on both old and new points.
term-validation-point =
    validation point | validation set
    A point that is kept out of the fit and used to choose between models. It cannot also give a fair final test.
term-valley =
    valley
    A long, narrow region of the contour plot in which the error is nearly the same. Along it, very different coefficients fit almost equally well.
term-variance =
    variance
    The mean squared distance of values from their mean. A fit has high variance if it changes a lot from one dataset to another.
term-vector =
    vector
    A list of numbers in a fixed order, such as all the y values or all the coefficients.
term-weighted-average =
    weighted average
    Multiply each value by its weight, add the results, and divide by the sum of the weights.
term-weighted-least-squares =
    weighted least squares | weighted least-squares
    Least squares in which each squared error is multiplied by a weight. Points with larger weights are fitted more closely.
term-window =
    window
    The region around a place whose points are used for the prediction there. Its shape says how their weights fall with distance.
term-xor =
    XOR
    A pattern with one class in two opposite corners and the other class in the other two. No straight line separates them.
term-y =
    ȳ
    The mean of the y values, read “y bar”.
term-beta =
    β̂
    The coefficients that the fit has chosen, read “beta hat”. The hat marks something that is estimated from data.
term-gamma =
    γ | gamma
    γ (gamma) is how many other programs set the width of a Gaussian kernel: γ = 1/(2σ²). A larger γ means a narrower kernel.
term-theta =
    θ
    θ (theta) stands for the coefficients of the small curve that is fitted near one place. θ₀ is the prediction there.
term-sum =
    Σ
    The sign for a sum (a capital sigma). It means: add up what follows, once for each point or each feature.
term-sigma =
    σ
    σ (sigma) has two meanings. The noise σ is the standard deviation of the random errors in y. The kernel width σ says how far the effect of one point reaches.
term-tau =
    τ | prior τ
    τ (tau) is how large you expect a coefficient to be before you see the points: the standard deviation of the prior. A smaller τ is a stronger penalty.
term--symbol =
    ∝
    “Is proportional to”: the two sides are equal except for a constant factor.
