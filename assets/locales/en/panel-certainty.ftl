## Evidence

evidence-evidence-too-small = The evidence is too small or too large to compute here. Check the noise σ, or scale the inputs.
evidence-log-evidence = log evidence
evidence-squared-error = squared error
# A button. $best is the value of a setting.
evidence-highest-evidence = Highest evidence: { $best }
evidence-best-noise = Best noise: { $best_noise }
evidence-evidence-probability-density = The evidence is the probability density of your y values under the prior, before any fitting. It holds no point out. Until a noise σ is given, each setting has the σ that suits it best. With a free intercept, y and A are centred, and the density is over the n − 1 dimensions that this leaves.

## How sure is the fit

how-sure-is-the-fit-how-sure-fit = How sure is the fit?
how-sure-is-the-fit-band-shows-how = A band that shows how far the true curve could be from the fit.
how-sure-is-the-fit-erase-some-points = Erase some points, and watch the band widen in the gap.
how-sure-is-the-fit-evidence = Evidence
how-sure-is-the-fit-band = Band
how-sure-is-the-fit-curves = Curves
# In a legend: the fitted curve.
how-sure-is-the-fit-fit = fit
how-sure-is-the-fit-other-inputs-their = The other inputs are at their means.
how-sure-is-the-fit-penalty-acts-gaussian = The penalty acts as a Gaussian prior, and the fit is the mean of the posterior. The noise σ scales the bands and leaves the fit alone. The bands are only as right as the prior and the noise σ are.
how-sure-is-the-fit-free-intercept-features = With a free intercept the features are centred, and 1/n is added under the root.
how-sure-is-the-fit-kernel-ridge-mean = Kernel ridge is the mean of a Gaussian process.
how-sure-is-the-fit-no-posterior = This model has no Gaussian posterior, so it is fitted again and again to rows drawn with replacement. With few points many rows are missing from each draw, and a flexible fit then swings more than it would on new data.
how-sure-is-the-fit-new-point = 95% for a new point
how-sure-is-the-fit-mean = 95% for the mean
how-sure-is-the-fit-if-model-right = If the model is right, the inner band holds the true mean at each place in 95% of samples. The outer one adds a new point’s own noise.
how-sure-is-the-fit-both-assume-independent = Both assume independent normal noise of one size, and use Student’s t.
how-sure-is-the-fit-bootstrap-fits = 95% of bootstrap fits
# “It” is the band, and “them” the bootstrap fits.
how-sure-is-the-fit-stops-where-over = It stops where over a tenth of them have no value.
how-sure-is-the-fit-each-place-band = At each place the band holds the middle 95% of { $resamples } bootstrap fits. It shows their variance, and not their bias.
how-sure-is-the-fit-curve = 95% for the curve
how-sure-is-the-fit-if-prior-right = If the prior is right, the inner band holds the curve at each place with probability 95%. The outer one adds a new point’s own noise.
how-sure-is-the-fit-draw-other-curves = Draw other curves
how-sure-is-the-fit-each-curve-model = Each curve is this model, fitted to your rows drawn again with replacement.
how-sure-is-the-fit-bootstrap-curves = bootstrap fits
how-sure-is-the-fit-drawn-from-posterior = drawn from the posterior
how-sure-is-the-fit-each-curve-drawn = Each curve is drawn from the posterior: the points and the prior make it likely enough.

## Least squares as likelihood

least-squares-as-likelihood-least-squares-likelihood = Least squares as likelihood
least-squares-as-likelihood-how-probable-your = How probable your points are under a line that you move.
least-squares-as-likelihood-drag-ends-line = Drag the ends of the line until the log-likelihood is as high as it can be.
least-squares-as-likelihood-trial-line = Trial line
least-squares-as-likelihood-lines-left-end = the line’s left end
least-squares-as-likelihood-lines-right-end = the line’s right end
least-squares-as-likelihood-first = the first { $max_squares } squared residuals
least-squares-as-likelihood-squared-residuals = squared residuals
least-squares-as-likelihood-trial-line-legend = trial line
least-squares-as-likelihood-best-height = at the best height
least-squares-as-likelihood-your-height = at your height
least-squares-as-likelihood-least-squares = least squares
least-squares-as-likelihood-log-likelihood = log-likelihood
least-squares-as-likelihood-slope = slope
least-squares-as-likelihood-slope-handle = the slope
least-squares-as-likelihood-your-line-rss = Your line has RSS { $rss } and log-likelihood { $tried }. The least RSS of any line, { $least_rss }, gives the highest log-likelihood, { $most }.
least-squares-as-likelihood-drag-ends-line-fit = Drag the ends of the line on the fit.
least-squares-as-likelihood-most-likely-line = Most likely line
least-squares-as-likelihood-if-noise-gaussian = If the noise is Gaussian, the log-likelihood is a constant minus RSS/(2σ²). So whatever σ is, the line with the least RSS is the most likely one.
