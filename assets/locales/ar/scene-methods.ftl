features-features = السمات
features-feature = السمة { $number }: { $error }
features-family-terms = الحدود
features-typed-formulas = صيغ مكتوبة
features-make-features = تحويله إلى { $count ->
        [zero] { $count } سمة
        [one] سمة واحدة
        [two] سمتين
        [few] { $count } سمات
        [many] { $count } سمة
       *[other] { $count } سمة
    }
features-sum-one-row = للمجموع في صف واحد معامل واحد.
features-type-one-formula = اكتب صيغة واحدة في كل صف.
features-degree = الدرجة
features-how-many = العدد
kernel-kernel = النواة
kernel-kernel-width = عرض النواة σ
kernel-exactly-d = d بالضبط
kernel-up-d = حتى d
kernel-terms-degree = حدود من الدرجة
kernel-ridge-kernel-degree-d = درجة النواة d
kernel-ridge-penalty = الجزاء λ
kernel-ridge-centre-y-mean = مركزة y حول متوسطها
libraries-glmnets-lambda = قيمة lambda في glmnet
libraries-in = في { $class }
libraries-gamma = في { $class }، مع ⁦gamma = { $gamma }⁩
libraries-gamma-coef = في { $class }، مع gamma = 1 و⁦coef0 = { $offset }⁩
libraries-ridge = في Ridge
libraries-lasso = في Lasso
libraries-elasticnet-l-ratio = في ElasticNet، مع ⁦l1_ratio = { $ratio }⁩
libraries-scikit-learns-alpha = قيمة alpha في scikit-learn
libraries-scikit-learns-c = قيمة C في scikit-learn
libraries-logisticregression-l-ratio = في LogisticRegression، مع ⁦l1_ratio = { $ratio }⁩
libraries-show-libraries-write = إظهار { $parameter } بصيغة المكتبات
linear-penalty = الجزاء
linear-size-features-kept = الحجم: عدد السمات
linear-size-components-kept = الحجم: عدد المركّبات
linear-only-can-kept = لا يمكن إبقاء أكثر من { $count }، فيعمل كأنه { $count }
linear-mix = المزج
linear-ridge-lasso = 0 هو ريدج، و1 هو لاسو
linear-intercept = الحد الثابت
linear-scaling-scaling-now-off = أُوقف التحجيم، كي لا يكون للتوفيق حد ثابت بوحداتك.
linear-scaling-formulas-use-your = تستخدم الصيغ وحداتك، لذا صار «التحجيم» يعاير السمات، لا المدخلات.
linear-scaling-scaling-now-off-so = أُوقف التحجيم، كي تستخدم الصيغ وحداتك.
local-window = النافذة
local-keep-spread-set = إبقاء التشتت: اجعل ⁦h = { $h }⁩
local-fixed-h = h ثابت
local-k-nearest = أقرب k
local-size = الحجم
local-neighbours-k = الجيران k
local-bandwidth-h = عرض النطاق h
local-nadaraya-watson-local = ناداريا–واتسون: متوسط محلي
local-local-line = مستقيم محلي
local-local-parabola = قطع مكافئ محلي
local-local-cubic = تكعيبي محلي
local-local-degree = الدرجة المحلية
smoothing-spline-there-no-points = لا نقاط بعد.
smoothing-spline-these-points-allow = أقصى ما تسمح به هذه النقاط من درجات الحرية { $most }: درجة لكل قيمة مختلفة لـ x.
smoothing-spline-degrees-freedom = درجات الحرية
smoothing-spline-sets-straight-line = تضبط λ؛ والقيمة 2 خط مستقيم
spline-steps = قفزات
spline-lines-meet = مستقيمات متصلة
spline-parabolas-no-corner = قطوع مكافئة بلا زوايا
spline-cubics-no-jump = تكعيبيات بلا قفزة في التقوس
spline-equal-quantiles-x = عند قيم تجزيء متساوية لـ x
spline-placed-hand-slider = موضوعة يدويًا؛ والمنزلق يعيد توزيعها
spline-knots = العقد
spline-natural-straight-ends = طبيعية: مستقيمة عند الطرفين
spline-knots-at = مواضع العقد
spline-spaces-between-leave = بينها مسافات؛ اتركه فارغًا لاستخدام قيم التجزيء
svm-feature-degree = درجة السمات
svm-adds-powers-products = تضيف قوى المدخلات وحواصل ضربها
svm-same-with-mean-loss = يكافئ ⁦C = { $c }⁩ مع متوسط الخسارة، أو ⁦λ = { $lambda }⁩
svm-same-with-summed-loss = يكافئ ⁦C = { $c }⁩ مع مجموع الخسارة (libsvm)، أو ⁦λ = { $lambda }⁩
svm-cost-c = التكلفة C
svm-loss = الخسارة
terms-group = حسب المجموعة
terms-line = مستقيم
terms-powers = القوى حتى { $degree }
terms-natural-spline-df = شريحة طبيعية، ⁦df = { $df }⁩
terms-left-out = متروك
terms-multiply = ضرب
terms-multiply-by = في
terms-choose = لا شيء بعد
terms-remove = حذف { $product }
