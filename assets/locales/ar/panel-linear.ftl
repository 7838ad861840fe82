descent-gradient-descent = النزول التدرجي
descent-coefficients-found-step = إيجاد المعاملات خطوة بعد خطوة، بالسير نزولًا على سطح الخطأ.
descent-play-iterations-then = شغّل التكرارات، ثم جرّب خطوة أطول.
descent-iterates = التكرارات
descent-objective = دالة الهدف
descent-learning-rate = معدل التعلم α
descent-cost-rss-n = للتكلفة RSS/2n
descent-iteration = التكرار
descent-iteration-axis = التكرار
descent-step-stable-limit = الخطوة ÷ حد الاستقرار
descent-step-stable-below = الخطوة { $step }؛ مستقرة تحت { $limit }
descent-one-step = خطوة واحدة
descent-restart = إعادة البدء
descent-press-play-or = اضغط زر التشغيل، أو تقدّم خطوة واحدة.
descent-ridge = ريدج، ⁦λ = { $lambda }⁩
descent-descent = النزول
descent-descent-starts-free = يبدأ النزول من β = 0. ولا يدخل الحد الثابت الحر في التكرار: فهو دائمًا عند أفضل قيمة له. تُرسم خطوط الكنتور والمعاملات الأخرى عند أفضل قيمها، بينما يحرّكها النزول كلها، لذا فمع أكثر من معاملين لا يلزم أن يقطع المسار خطوط الكنتور بزوايا قائمة.
descent-iterates-legend = التكرارات
descent-minimum = القيمة الصغرى
descent-objective-legend = دالة الهدف
descent-iteration-numbered = التكرار { $k }
descent-needs-about-close = { $has_kappa ->
        [true] مع ⁦κ = { $kappa }⁩، يحتاج النزول إلى نحو { $steps ->
            [zero] { $steps } خطوة
            [one] خطوة واحدة
            [two] خطوتين
            [few] { $steps } خطوات
            [many] { $steps } خطوة
           *[other] { $steps } خطوة
        } كي لا يبقى إلا 0.1% من الفجوة إلى القيمة الصغرى.
       *[false] يحتاج النزول إلى نحو { $steps ->
            [zero] { $steps } خطوة
            [one] خطوة واحدة
            [two] خطوتين
            [few] { $steps } خطوات
            [many] { $steps } خطوة
           *[other] { $steps } خطوة
        } كي لا يبقى إلا 0.1% من الفجوة إلى القيمة الصغرى.
    }
descent-very-slow-after = { $has_kappa ->
        [true] مع ⁦κ = { $kappa }⁩، النزول بطيء جدًا: فبعد 10¹² خطوة يبقى أكثر من 0.1% من الفجوة إلى القيمة الصغرى.
       *[false] النزول بطيء جدًا: فبعد 10¹² خطوة يبقى أكثر من 0.1% من الفجوة إلى القيمة الصغرى.
    }

features-weighted-features = السمات الموزونة
features-simple-curves-added = المنحنيات البسيطة التي تُجمع لتكوين التوفيق.
features-lower-watch-large = اخفض λ، وراقب منحنيات كبيرة متعاكسة الإشارة يلغي بعضها بعضًا.
features-terms = الحدود
features-their-sum-fit = مجموعها، أي التوفيق
features-features-look-alike = السمات المتشابهة على البيانات قد تأخذ أوزانًا هائلة متعاكسة الإشارة يكاد يلغي بعضها بعضًا. وعندئذ يغيّر تغيرٌ صغير في النقاط تلك الأوزان كثيرًا. والجزاء يجعل ذلك باهظ التكلفة.

inversion-why-not-invert = لماذا لا نعكس AᵀA
inversion-how-rounding-spoils = كيف يفسد التقريب صيغة الكتب الدراسية حين تكاد السمات تتطابق.
inversion-raise-degree-watch = ارفع الدرجة، وراقب نفاد الأرقام الصحيحة.
inversion-curves = المنحنيات
inversion-digits = الأرقام
inversion-nudge = الهزّة
inversion-better-features = سمات أفضل
inversion-forming-squares-condition = تكوين AᵀA يربّع رقم شرط A، فيفقد المعكوس ضعف ما يفقده QR من الأرقام. تبدأ الدقة المفردة بـ7 أرقام والمضاعفة بـ16. وعدد الأرقام الصحيحة هو سالب log₁₀ لنسبة طول الخطأ في β إلى طول β، قياسًا إلى حل Fitscope نفسه بالدقة الموسعة.
inversion-singular-so-no = AᵀA منفردة، فلا معكوس لها أصلًا. أضف نقاطًا، أو اخفض الدرجة، أو ارفع λ.
inversion-right-answer = الجواب الصحيح
inversion-correct-digits-inverse = الأرقام الصحيحة في β هي { $single } بالمعكوس في الدقة المفردة، و{ $double } في المضاعفة، و{ $qr } بطريقة QR.
inversion-singular-every-degree = AᵀA منفردة عند كل درجة فوق 0، فلا معكوس لها. أضف نقاطًا في مواضع أخرى، أو ارفع λ.
inversion-correct-digits = الأرقام الصحيحة
inversion-size-nudge = حجم الهزّة
inversion-without = بدون λ
inversion-with = مع ⁦λ = { $lambda }⁩
inversion-jump-coefficient = القفزة في المعامل
inversion-nudging-each-y = هزّ كل y بنحو { $size } يحرّك β بمقدار { $without } بدون λ، وبمقدار { $with } مع ⁦λ = { $lambda }⁩.
inversion-nudge-data = هزّ البيانات
inversion-each-press-adds = تضيف كل ضغطة ضوضاء جديدة، قدرها 1% من تشتت y، إلى نسخة من نقاطك. وليست هذه القفزات خطأ تقريب: فالحساب المضبوط يعطيها أيضًا. وكلما ضعف تحديد النقاط لمعامل، زادت قفزته.
inversion-raw-powers = القوى الخام
inversion-scaled-inputs = مدخلات محجَّمة
inversion-legendre = لوجاندر
inversion-degree-raw-powers = عند الدرجة { $degree }، يساوي κ القيمة { $raw } للقوى الخام، و{ $scaled } للمدخلات المحجَّمة، و{ $legendre } لسمات لوجاندر.
inversion-all-three-can = تستطيع الثلاثة بناء كثيرات الحدود نفسها، فتعطي المنحنى نفسه حيثما كان للمربعات الصغرى حل واحد. وهي تختلف في مدى تشابه أعمدة A. وقيمة κ هي للمصفوفة AᵀA مع عمود الحد الثابت وبدون λ.

landscape-error-landscape = سطح الخطأ
landscape-contour-map-error = خريطة كنتورية للخطأ على معاملين، مع المنطقة التي يسمح بها الجزاء.
landscape-drag-map-try = اسحب على الخريطة لتجرّب معاملات من اختيارك.
landscape-contours = خطوط الكنتور
landscape-zoom-out-lowest = التصغير حتى أدنى نقطة
landscape-equal-penalty = جزاء متساوٍ
landscape-l-diamond = معيّن L1
landscape-l-disc = قرص L2
landscape-rounded-diamond = معيّن مدوَّر
landscape-rss-others-penalty = RSS + جزاء البقية
landscape-moves = مع تغير λ
landscape-lowest-rss = أدنى RSS
landscape-lowest-point = أدنى نقطة
landscape-drag-try = اسحب لتجرّب قيمة للمتجه β.
landscape-neither-these-two = ليس أي من هذين صفرًا. لترى ركنًا، اختر { $zero } من «خيارات».
landscape-trial = تجريبي
landscape-rss-fit = مع { $x } و{ $y }، يكون ⁦RSS = { $rss }⁩؛ وقيمته للتوفيق { $fitted }.
landscape-fitted-values-change = تتغير القيم الموفَّقة على طول الوادي أقل بكثير مما تتغير بعرضه.
landscape-remove-trial = إزالة التجربة
landscape-squared-residuals = مربعات البواقي
landscape-trial-handle = β تجريبي
landscape-each-place-other = عند كل موضع تأخذ المعاملات الأخرى القيم التي تصغّر دالة الهدف، وتحتفظ بجزائها، وهو داخل في خطوط الكنتور. ومع لاسو والشبكة المرنة تحتفظ أيضًا بأصفارها وإشاراتها. يقع الحل حيث يمس خط كنتور المنطقة التي يسمح بها الجزاء؛ وكثيرًا ما يُمسّ المعيّن عند ركن، حيث يكون أحد المعاملات صفرًا.

matrices-matrices = المصفوفات
matrices-table-features-equations = جدول السمات A، والمعادلات التي تحققها المعاملات.
matrices-use-three-points = استخدم ثلاث نقاط والدرجة 1، وتحقق من الأعداد يدويًا.
matrices-y = Aᵀy وβ̂
matrices-numbers-instead-colours = أعداد بدل الألوان
matrices-entry = العنصر
matrices-here-includes-intercepts = تتضمن A هنا عمود الآحاد الخاص بالحد الثابت، كما في الكتب الدراسية. والحد الثابت الحر لا يخضع للجزاء، فلا تضاف λ إلى عنصره القطري.
matrices-colours-logarithmic-scale = الألوان على مقياس لوغاريتمي.
matrices-row-each-point = في A صف لكل نقطة وعمود لكل سمة: عدد الصفوف { $rows } وعدد الأعمدة { $columns }.
matrices-first-rows-shown = يُعرض أول { $shown } من الصفوف.
matrices-entry-j-k = { $has_free_intercept ->
        [true] العنصر (j, k) هو مجموع φⱼφₖ على النقاط، مع إضافة ⁦λ = { $lambda }⁩ على القطر، إلا للحد الثابت الحر.
       *[false] العنصر (j, k) هو مجموع φⱼφₖ على النقاط، مع إضافة ⁦λ = { $lambda }⁩ على القطر.
    }
matrices-entry-j-k-sum = العنصر (j, k) هو مجموع φⱼφₖ على النقاط. ودون جزاء ريدج لا يضاف شيء على القطر.
matrices-feature = السمة
matrices-lassos-need-not = لا يلزم أن يحقق β̂ في لاسو المعادلات الناظمية: فكل ما يلزم ألا يزيد حجم أي عنصر من Aᵀy − AᵀAβ̂ على λ/2.
matrices-check-hand-these = تحقق يدويًا بهذه الأعداد.

origin-moving-origin = نقل نقطة الأصل
origin-same-points-moved = النقاط نفسها مزاحة إلى أعلى أو أسفل، موفَّقة بحد ثابت حر وبآخر خاضع للجزاء.
origin-raise-then-move = ارفع λ، ثم أزح النقاط.
origin-shift = الإزاحة
origin-before = قبل
origin-free-intercept = حد ثابت حر
origin-penalised = مع الجزاء
origin-points = النقاط
origin-add-every-y = أضف { $shift } إلى كل y. مع حد ثابت حر يتحرك التوفيق بمقدار { $free } في المتوسط، ومع حد خاضع للجزاء بمقدار { $penalised }.
origin-raise-see-two = ارفع λ لترى العددين يختلفان.
origin-shift-slider = إضافة إلى كل y
origin-where-y-zero = موضع صفر y مسألة وحدات، كما في الدرجات المئوية والكلفن، فينبغي أن ينزاح التوفيق مع النقاط لا غير. وهذا ما يفعله الحد الثابت الحر. أما الخاضع للجزاء فيُشدّ نحو الصفر. وتبقى نقاطك الأصلية في أماكنها.

plane-across = أفقي
plane-up = رأسي
plane-intercept = الحد الثابت

priors-likelihood-prior = الإمكان والتوزيع القبلي
priors-penalty-belief-about = الجزاء بوصفه اعتقادًا بشأن المعاملات، تحدّثه النقاط بعد ذلك.
priors-narrow-prior-watch = ضيّق التوزيع القبلي، وراقب التوفيق يتجه نحو الصفر.
priors-product = حاصل الضرب
priors-noise = الضوضاء
priors-prior = التوزيع القبلي
priors-posterior = التوزيع البعدي
priors-draw-other-curves = سحب منحنيات أخرى
priors-laplace-prior-t = قبلي لابلاس t
priors-gaussian-prior = قبلي غاوسي τ
priors-prior-flat-until = λ = 0: التوزيع القبلي مسطح إلى أن تحرّك هذا
priors-mle-peak-likelihood = تقدير MLE هو قمة الإمكان، وتقدير MAP قمة التوزيع البعدي. وللحد الثابت الحر توزيع قبلي مسطح. وعلى المستوى، تأخذ المعاملات الأخرى قيمها الأكثر احتمالًا في ظل توزيعها القبلي، فلا تكون قمة الإمكان هناك هي MLE إلا إذا لم توجد معاملات أخرى.
priors-likelihood = الإمكان
priors-times-prior = × التوزيع القبلي
priors-proportional-posterior = ∝ التوزيع البعدي
priors-prior-factor = التوزيع القبلي
priors-posterior-factor = التوزيع البعدي
priors-mle = MLE
priors-map = MAP
priors-fit = التوفيق
priors-penalised-fit-peak = التوفيق مع الجزاء { $map } قمة للتوزيع البعدي، وقد توجد قمم أخرى بالارتفاع نفسه.
priors-prior-posterior-peaks = مع التوزيع القبلي، يبلغ التوزيع البعدي قمته عند MAP { $map }، وهو التوفيق مع الجزاء.
priors-flat-prior-posterior = مع توزيع قبلي مسطح، ليس للتوزيع البعدي قمة وحيدة كذلك.
priors-prior-pulls-from = يشدّ التوزيع القبلي ⁦({ $first }, { $second })⁩ من MLE { $mle } إلى MAP { $map }، وهو التوفيق مع الجزاء.
priors-flat-prior-map = مع توزيع قبلي مسطح يكون MAP هو MLE { $mle }، وهو توفيق المربعات الصغرى.
priors-mle-too-far = تقدير MLE أبعد من أن يُعرض.
priors-other-coefficients-keep = تحتفظ المعاملات الأخرى هنا بتوزيعها القبلي، وهذا يزيح قمة الإمكان عن MLE.
priors-model-says-y = يفترض النموذج أن توزيع y غاوسي حول المنحنى، فينبغي أن تقع 68% من النقاط في حدود الضوضاء ⁦σ = { $sigma }⁩ منه. والنسبة هنا { $within }.
priors-noise-band = ± الضوضاء σ
priors-fit-legend = التوفيق
priors-density-y = كثافة y
priors-these-curves-need = تتطلب هذه المنحنيات توزيعًا قبليًا غاوسيًا، ومع λ = 0 يكون التوزيع القبلي مسطحًا. اختر «ريدج» وارفع λ.
priors-drawn-from-prior = مسحوبة من التوزيع القبلي
priors-what-model-expects = ما يتوقعه النموذج قبل أن يرى أي نقطة: يُسحب كل معامل خاضع للجزاء من N(0, τ²)، حيث ⁦τ = { $width }⁩.
priors-credible-band = نطاق المصداقية 95%
priors-drawn = مسحوبة
priors-curves-stay-plausible = المنحنيات التي تبقى معقولة بعد رؤية النقاط. والنطاق للمنحنى نفسه، لا لنقطة جديدة فيها ضوضاء.

shrinkage-shrink-or-cut = تقليص أم قطع
shrinkage-how-much-each = مقدار ما يستبقيه ريدج والمركّبات الرئيسية والإيقاف المبكر من كل اتجاه في البيانات.
shrinkage-drag-across-plot = اسحب عبر الرسم لتستبقي أكثر أو أقل.
shrinkage-factors = العوامل
shrinkage-no-direction-shrink = ليس في A اتجاه يُقلَّص. ارفع الدرجة، أو أضف نقاطًا.
shrinkage-components = المركّبات
shrinkage-early-stopping = الإيقاف المبكر
shrinkage-ridge = ريدج
shrinkage-singular-directions-strongest = الاتجاهات المنفردة، الأقوى أولًا
shrinkage-factor = العامل
shrinkage-how-much-kept = المقدار المستبقى
shrinkage-least-squares-fits = توفّق المربعات الصغرى y على كل اتجاه منفرد للمصفوفة A، والاتجاهات الضعيفة أغلب ما تحمله ضوضاء. يقلّصها ريدج بسلاسة، وتقطعها المركّبات الرئيسية، ويقع الإيقاف المبكر للنزول التدرجي بينهما. اسحب لتستبقي أكثر أو أقل.

subsets-cp = Cp
subsets-adjusted-r = R² المعدَّل
subsets-best-subsets = أفضل المجموعات الجزئية
subsets-which-features-best = أي السمات أفضل حين لا يجوز استبقاء إلا القليل منها.
subsets-raise-size-one = ارفع الحجم خطوة خطوة، وانظر هل تخرج سمة بعد دخولها.
subsets-features = السمات
subsets-bic-cp = BIC، Cp
subsets-each-size-subset = لكل حجم، مجموعة السمات الجزئية ذات أصغر RSS. لا يمكن أن يرتفع RSS مع ازدياد الحجم، فلا يصلح لاختياره. أما التحقق المتقاطع فيصلح: إذ يعيد اختيار المجموعة الجزئية في كل طية. اسحب العلامة لضبط الحجم.
subsets-no-feature-lowers = لا سمة تخفض RSS هنا، فكل المجموعات الجزئية خالية.
subsets-only-first-features = لا يُرسم إلا أول { $max_shown } من السمات دخولًا.
subsets-n-test-error = n × خطأ الاختبار
subsets-rss-size-against = قيمة RSS عند هذا الحجم { $rss }، مقابل { $without } دون أي سمة. وهي لا ترتفع أبدًا مع الحجم، فدع التحقق المتقاطع يختار.
subsets-show = إظهار
subsets-all-features-fit = مع كل السمات لا يترك التوفيق ضوضاء يُقيَّم الحجم بها.
subsets-at = { $criterion } عند { $size }
subsets-best-size-each = أفضل حجم وفق كل معيار: { $choices }.
subsets-size = الحجم { $size }، مع { $criterion } { $score }
subsets-each-charges-coefficient = يفرض كل معيار ثمنًا على كل معامل، فيستطيع اختيار حجم. قيمة Cp هي RSS/σ̂² − n + 2p، مع σ̂ من كل السمات. وقيمة BIC كما في «المعاملات»؛ وحزمة leaps في R تعطيها مطروحًا منها ثابت.
