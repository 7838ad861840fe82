//! The controls that a teacher or a lesson can list, lock or hide.

use fitscope_choice::Choice;
use fitscope_model::Parameter;

fitscope_choice::choices! {
    /// Those of the model come first, then those of the data from `Shape` on, and those inside panels from `Threshold` on.
    ControlId {
        Model: "model", "Method";
        Family: "family", "Features";
        Formulas: "features", "Features";
        AddExp: "add-exp", "+ eˣ";
        AddLog: "add-log", "+ log x";
        AddReciprocal: "add-reciprocal", "+ 1/x";
        AddSin: "add-sin", "+ sin x";
        SplitSum: "split-sum", "Split the sum";
        Term: "term", "The terms";
        Product: "product", "The products";
        Degree: "degree", "Degree";
        Knots: "knots", "Knots";
        KnotPlaces: "knot-places", "Knots at";
        Natural: "natural", "Natural: straight at the ends";
        Penalty: "penalty", "Penalty";
        Lambda: "lambda", "Penalty λ";
        Mix: "mix", "Mix";
        Size: "size", "Size";
        Df: "df", "Degrees of freedom";
        Intercept: "intercept", "Intercept";
        Kernel: "kernel", "Kernel";
        Sigma: "sigma", "Kernel width σ";
        KernelDegree: "kernel-degree", "Kernel degree d";
        Offset: "offset", "Terms of degree";
        Center: "center", "Centre y on its mean";
        Window: "window", "Window";
        MatchSpread: "match-spread", "Keep the spread";
        Reach: "reach", "Size";
        Bandwidth: "h", "Bandwidth h";
        Neighbours: "neighbours", "Neighbours k";
        C: "c", "Cost C";
        Loss: "loss", "Loss";
        Libraries: "libraries", "As libraries write it";
        Sklearn: "sklearn", "scikit-learn’s value";
        Glmnet: "glmnet", "glmnet’s lambda";
        Scale: "scale", "Scaling";

        Shape: "shape", "Generate";
        Target: "target", "Target";
        Positive: "positive", "Class +1";
        Negative: "negative", "Class −1";
        InputColumns: "input-columns", "Inputs";
        Column: "column", "Column";
        ColumnKind: "column-kind", "Its kind";
        Reference: "reference", "Its reference";
        TestColumn: "test-column", "Test rows by";
        TestValue: "test-value", "with the value";
        Function: "function", "f(x)";
        N: "n", "Points n";
        Noise: "noise", "Noise σ";
        Seed: "seed", "Seed";
        Spacing: "spacing", "Spacing of x";
        XFrom: "x-from", "x from";
        XTo: "x-to", "x to";
        Inputs: "inputs", "Inputs p";
        Active: "active", "Inputs that matter";
        Correlation: "correlation", "Correlation";
        Reseed: "reseed", "New sample";
        TestShare: "test-share", "Test points, %";
        Resplit: "resplit", "New split";
        OneInput: "one-input", "Keep only the first input";
        Clear: "clear", "Clear all";
        Sample: "sample", "Keep a sample of 2,000 rows";
        /// Adding, moving and removing points.
        Points: "points", "The points";
        HideTruth: "hide-truth", "Hide the true curve";

        Threshold: "threshold", "Threshold";
        ScoreThreshold: "score-threshold", "Threshold on f";
        AssumedNoise: "likelihood-sigma", "Assumed noise σ";
        HandWeights: "lift-weights", "w, as set by hand";
        TrialLine: "trial-line", "The trial line";
        Trial: "trial", "The trial coefficients";
        Probe: "probe", "Probe x₀";
        Iteration: "iteration", "Iteration";
        StepSize: "step-size", "Step ÷ stable limit";
        Count: "coefficient-count", "Coefficients";
        CountLambda: "count-lambda", "Ridge λ";
        Folds: "folds", "Folds k";
        Truth: "truth", "Truth";
        Datasets: "datasets", "Datasets";
        StandInNoise: "stand-in-noise", "Noise σ of the estimate";
        NewInputs: "new-inputs", "New inputs too";
        Redraw: "redraw", "Draw again";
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
