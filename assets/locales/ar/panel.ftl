class-histogram-leaves-out = يستبعد المدرج التكراري { $count ->
        [zero] { $count } توفيق
        [one] توفيقًا واحدًا
        [two] توفيقين
        [few] { $count } توفيقات
        [many] { $count } توفيقًا
       *[other] { $count } توفيق
    } لغياب قيمة { $parameter } أو لكونها 0.
class-each-students-fit = توفيق كل طالب
class-students = الطلاب
class-classs-mean = متوسط الشعبة
class-bias = مربع التحيز
class-variance = التباين
class-class = هذه الشعبة وعدد طلابها { $count }
class-theory = نظريًا
class-theory-same-settings = القيم النظرية ناتجة عن الإعدادات نفسها على عينات أخرى عددها { $count }، سُحبت بعد اختيار الإعدادات.

context-z-standardised-less = ⁦z(…)⁩ قيمة معايَرة: طُرح منها متوسطها ثم قُسمت على انحرافها المعياري.
context-standardised-coefficient = المعامل المعايَر
context-coefficient = المعامل
context-intercept = الحد الثابت

data-plot-select = تحديد
data-plot-add = إضافة
data-plot-add-class = إضافة الفئة ⁦−1⁩
data-plot-add-knot = إضافة عقدة
data-plot-erase = مسح
data-plot-test-points-hollow = نقاط الاختبار مجوّفة
data-plot-probability = احتمال { $class_name }
data-plot-test-points = نقاط الاختبار
data-plot-others = أخرى

excerpt-there-no-panel = لا توجد لوحة باسم «{ $name }».
excerpt-figure-shows-most = يعرض الشكل ثلاث لوحات على الأكثر إلى جانب التوفيق.
excerpt-none-figures-panels = لا تنطبق أي من لوحات الشكل على نموذج هذا المشهد.

gallery-view-does-not = هذه اللوحة لا تنطبق هنا.
gallery-opens = يفتح { $workspace }
gallery-generates-points = يولّد نقاطًا ذات { $count ->
        [zero] { $count } مُدخل
        [one] مُدخل واحد
        [two] مُدخلين
        [few] { $count } مدخلات
        [many] { $count } مُدخلًا
       *[other] { $count } مُدخل
    }
gallery-switches = ينتقل إلى: { $described }
gallery-there-no-fit = لا يوجد توفيق.
gallery-search-words-landscape = معين l1 l2 قيد دائرة قطع ناقص كنتور متناثر تناثر لاسو ريدج تنظيم سطح الخسارة
gallery-search-words-path = متناثر تناثر تقليص انكماش l1 l2 لاسو ريدج الحرف أثر تنظيم
gallery-search-words-priors = بايز بايزي map لابلاس غاوسي تنظيم
gallery-search-words-error = تحقق ترك واحدة طيات ضبط اختيار النموذج معلمة فائقة
gallery-search-words-train-test = تعميم تعقيد فرط التوفيق قصور التوفيق فرط التخصيص
gallery-search-words-uncertainty = فترة الثقة بوتستراب بايزي عملية غاوسية الدليل
gallery-search-words-conditioning = ارتباط خطي تعدد خطي منفردة شاذة svd
gallery-search-words-shrinkage = pca pcr svd المركبات المكونات الرئيسية
gallery-search-words-subsets = اختيار السمات أمامي تدريجي متناثر
gallery-search-words-descent = معدل التعلم أمثلة استمثال تحسين
gallery-search-words-roc = مصفوفة الالتباس auc حساسية نوعية دقة استدعاء حد القرار
gallery-search-words-loss = سيني لوجستي إنتروبيا متقاطعة مفصلية
gallery-search-words-lift = حيلة النواة حد القرار
gallery-search-words-coefficients = الأخطاء المعيارية فترة الثقة قيمة p أوزان ملخص اختبار t r2 aic bic
gallery-search-words-residuals = قيمة شاذة رافعة تأثير كوك تشخيص qq طبيعي
gallery-search-words-features = شريحة شرائح عقد دوال الأساس
gallery-search-words-partial = شريحة جمعي gam تفاعل
gallery-search-words-compare = تحليل التباين متداخلة اختبار f
gallery-search-words-points = بيانات صفوف جدول

ghosts-fits-earlier-samples = توفيقات العينات السابقة

glossary-plural-endings = s

keys-point = النقطة { $row }
keys-cursor = المؤشر
keys-at = { $name } عند { $x }، { $y }

noise-follows-points = تتبع النقاط
noise-follows-points-until = تتبع النقاط إلى أن تحرّكها
noise-assumed-noise = الضوضاء المفترضة σ

numbers-series = السلسلة
numbers-points = النقاط
numbers-value = القيمة
numbers-across = أفقي
numbers-up = رأسي
numbers-long-series-sampled = { $is_cut ->
        [true] { $subject } (تؤخذ من السلاسل الطويلة قيم متساوية التباعد، ويُكتفى بأول { $count })
       *[false] { $subject } (تؤخذ من السلاسل الطويلة قيم متساوية التباعد)
    }

registry-overfitting = هل هناك فرط توفيق؟
registry-how-sure = ما مدى يقينه؟
registry-why-unstable = لماذا هو غير مستقر؟
registry-what-does-penalty = ماذا يفعل الجزاء؟
registry-which-points-count = أي النقاط تؤثر؟
registry-how-classes-separated = كيف تُفصل الفئتان؟
registry-what-my-data = ماذا في بياناتي؟

spoken-at = { $y } عند { $input } = { $x }
spoken-stays-level = يبدأ «{ $name }» من { $first }، ويبقى شبه أفقي حتى { $last }.
spoken-turns-often = يبدأ «{ $name }» من { $first }، ويغيّر اتجاهه { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    } بين { $lowest } و{ $highest }، وينتهي إلى { $last }.
spoken-stretch = { $rises ->
        [true] يصعد إلى { $place }
       *[false] يهبط إلى { $place }
    }
spoken-then = { $earlier }، ثم { $next }
spoken-starts = يبدأ «{ $name }» من { $first }، و{ $course }.

sweeps-plot-against = الرسم مقابل
sweeps-knots = { $count ->
        [zero] { $count } عقدة
        [one] عقدة واحدة
        [two] عقدتان
        [few] { $count } عقد
        [many] { $count } عقدة
       *[other] { $count } عقدة
    }
sweeps-setting = ‏{ $name } { $value }

tooltip-more-inputs = و{ $count ->
        [zero] { $count } مُدخل آخر
        [one] مُدخل آخر
        [two] مُدخلان آخران
        [few] { $count } مدخلات أخرى
        [many] { $count } مُدخلًا آخر
       *[other] { $count } مُدخل آخر
    }
tooltip-residual = الباقي
tooltip-test-point = { $heading } (نقطة اختبار)

viewpoint-viewpoint = زاوية النظر
scheduler-fewer-rows = توفيرًا للوقت، يُستخدم { $count } من أصل { $total } من الصفوف، اختيرت عشوائيًا. والتوفيق على صفوف أقل أكثر تباينًا.
