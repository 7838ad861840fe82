//! The controls that a teacher or a lesson can list, lock or hide.

use fitscope_choice::Choice;
use fitscope_model::Parameter;
use fitscope_words::t;

fitscope_choice::choices! {
    /// Those of the model come first, then those of the data from `Shape` on, and those inside panels from `Threshold` on.
    ControlId {
        Model: "model", t!("control-id-method");
        Family: "family", t!("control-id-features");
        Formulas: "features", t!("control-id-features");
        AddExp: "add-exp", "+ eˣ";
        AddLog: "add-log", "+ log x";
        AddReciprocal: "add-reciprocal", "+ 1/x";
        AddSin: "add-sin", "+ sin x";
        SplitSum: "split-sum", t!("control-id-split-sum");
        Term: "term", t!("control-id-terms");
        Product: "product", t!("control-id-products");
        Degree: "degree", t!("control-id-degree");
        Knots: "knots", t!("control-id-knots");
        KnotPlaces: "knot-places", t!("control-id-knots-at");
        Natural: "natural", t!("control-id-natural-straight-ends");
        Penalty: "penalty", t!("control-id-penalty");
        Lambda: "lambda", t!("control-id-penalty-lambda");
        Mix: "mix", t!("control-id-mix");
        Size: "size", t!("control-id-size");
        Df: "df", t!("control-id-degrees-freedom");
        Intercept: "intercept", t!("control-id-intercept");
        Kernel: "kernel", t!("control-id-kernel");
        Sigma: "sigma", t!("control-id-kernel-width");
        KernelDegree: "kernel-degree", t!("control-id-kernel-degree-d");
        Offset: "offset", t!("control-id-terms-degree");
        Center: "center", t!("control-id-centre-y-mean");
        Window: "window", t!("control-id-window");
        MatchSpread: "match-spread", t!("control-id-keep-spread");
        Reach: "reach", t!("control-id-size");
        Bandwidth: "h", t!("control-id-bandwidth-h");
        Neighbours: "neighbours", t!("control-id-neighbours-k");
        C: "c", t!("control-id-cost-c");
        Loss: "loss", t!("control-id-loss");
        Libraries: "libraries", t!("control-id-libraries-write");
        Sklearn: "sklearn", t!("control-id-scikit-learns-value");
        Glmnet: "glmnet", t!("control-id-glmnets-lambda");
        Scale: "scale", t!("control-id-scaling");

        Shape: "shape", t!("control-id-generate");
        Target: "target", t!("control-id-target");
        Positive: "positive", t!("control-id-class-positive");
        Negative: "negative", t!("control-id-class-negative");
        InputColumns: "input-columns", t!("control-id-inputs");
        Column: "column", t!("control-id-column");
        ColumnKind: "column-kind", t!("control-id-kind");
        Reference: "reference", t!("control-id-reference");
        TestColumn: "test-column", t!("control-id-test-rows");
        TestValue: "test-value", t!("control-id-value");
        Function: "function", "f(x)";
        N: "n", t!("control-id-points-n");
        Noise: "noise", t!("control-id-noise");
        Seed: "seed", t!("control-id-seed");
        Spacing: "spacing", t!("control-id-spacing-x");
        XFrom: "x-from", t!("control-id-x-from");
        XTo: "x-to", t!("control-id-x-to");
        Inputs: "inputs", t!("control-id-inputs-p");
        Active: "active", t!("control-id-inputs-matter");
        Correlation: "correlation", t!("control-id-correlation");
        Reseed: "reseed", t!("control-id-new-sample");
        TestShare: "test-share", t!("control-id-test-points");
        Resplit: "resplit", t!("control-id-new-split");
        OneInput: "one-input", t!("control-id-keep-only-first");
        Clear: "clear", t!("control-id-clear-all");
        Sample: "sample", t!("control-id-keep-sample-rows");
        /// Adding, moving and removing points.
        Points: "points", t!("control-id-points");
        HideTruth: "hide-truth", t!("control-id-hide-true-curve");

        Threshold: "threshold", t!("control-id-threshold");
        ScoreThreshold: "score-threshold", t!("control-id-threshold-f");
        AssumedNoise: "likelihood-sigma", t!("control-id-assumed-noise");
        HandWeights: "lift-weights", t!("control-id-w-set-hand");
        TrialLine: "trial-line", t!("control-id-trial-line");
        Trial: "trial", t!("control-id-trial-coefficients");
        Probe: "probe", t!("control-id-probe-x");
        Iteration: "iteration", t!("control-id-iteration");
        StepSize: "step-size", t!("control-id-step-stable-limit");
        Count: "coefficient-count", t!("control-id-coefficients");
        CountLambda: "count-lambda", t!("control-id-ridge");
        Folds: "folds", t!("control-id-folds-k");
        Truth: "truth", t!("control-id-truth");
        Datasets: "datasets", t!("control-id-datasets");
        StandInNoise: "stand-in-noise", t!("control-id-noise-estimate");
        NewInputs: "new-inputs", t!("control-id-new-inputs-too");
        Redraw: "redraw", t!("control-id-draw-again");
    }
}

impl ControlId {
    fn is_within(self, first: Self, last: Self) -> bool {
        (first as usize..=last as usize).contains(&(self as usize))
    }

    pub fn all_with(test: fn(Self) -> bool) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |&id| test(id))
    }

    pub fn is_of_model(self) -> bool {
        self.is_within(Self::Model, Self::Scale)
    }

    /// Whether using it changes the rows, or which of them are for testing.
    pub fn changes_points(self) -> bool {
        self.is_within(Self::Shape, Self::Points)
    }

    /// Whether it only shows λ or C as a library writes it.
    pub fn respells(self) -> bool {
        self.is_within(Self::Libraries, Self::Glmnet)
    }

    pub fn is_of_table(self) -> bool {
        self.is_within(Self::Target, Self::TestValue)
    }

    pub fn is_in_panel(self) -> bool {
        self.is_within(Self::Threshold, Self::Redraw)
    }

    /// Whether it changes how an error is measured, and not the fit.
    pub fn sets_scoring(self) -> bool {
        self.is_within(Self::Folds, Self::Redraw)
    }

    pub fn of(parameter: Parameter) -> Self {
        match parameter {
            Parameter::Degree => Self::Degree,
            Parameter::Lambda => Self::Lambda,
            Parameter::Bandwidth => Self::Bandwidth,
            Parameter::Neighbours => Self::Neighbours,
            Parameter::Sigma => Self::Sigma,
            Parameter::C => Self::C,
            Parameter::Knots => Self::Knots,
            Parameter::Size => Self::Size,
        }
    }
}
