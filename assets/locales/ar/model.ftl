features-powers = القوى
features-legendre = لوجاندر
features-fourier-waves = موجات فورييه
features-gaussian-bumps = نتوءات غاوسية
features-spline = شريحة
fit-terms-so-large = الحدود كبيرة إلى حد أن التقريب يفسد الحد الفاصل. حجّم المدخلات (في «متقدم»).
kernel-linear = خطية
kernel-polynomial = كثيرة حدود
kernel-gaussian = غاوسية
fit-k-i-nearly = { $hopeless ->
        [true] المصفوفة K + λI شبه منفردة (⁦κ ≈ { $condition }⁩)، لذا سيفسد التقريب التوفيق. ارفع λ إلى { $lambda } أو أكثر.
       *[false] المصفوفة K + λI شبه منفردة (⁦κ ≈ { $condition }⁩)، لذا لا يُبقي التقريب من التوفيق إلا بضعة أرقام. ارفع λ إلى { $lambda } أو أكثر.
    }
kernel-ridge-kernel-ridge = { $kernel ->
        [linear] ريدج بنواة خطية
        [polynomial] ريدج بنواة كثيرة حدود
       *[gaussian] ريدج بنواة غاوسية
    }
limits-past-limit = { $what }: العدد { $count } يتجاوز الحد { $limit }.
limits-must-from-not = يجب أن يكون { $field } من { $least } إلى { $most }، لا { $value }.
limits-must-greater-than = يجب أن يكون { $field } أكبر من 0، لا { $value }.
limits-must-or-more = يجب أن يكون { $field } مساويًا 0 أو أكثر، لا { $value }.
limits-data-rows-label = تسمية ⁦data.rows[{ $row }]⁩ هي { $label }؛ ويحتاج المصنِّف إلى فئتين تسميتاهما 1 و⁦-1⁩.
limits-features-degree = { $has_knots ->
        [true] السمات (⁦{ $path }.degree⁩ وknots)
       *[false] السمات (⁦{ $path }.degree⁩ أو features)
    }
limits-rows-features = الصفوف × السمات
limits-rows-method = الصفوف للطريقة «{ $kind }»
limits-scale-can-features = لا يكون ⁦{ $path }.scale⁩ مساويًا "features" إلا في النموذج الخطي والانحدار اللوجستي.
design-points-leave-fit = لا تحدد النقاط التوفيق تمامًا، وسماته متفاوتة الحجم إلى حد أن التقريب هو ما سيحسمه. حجّم المدخلات (في «متقدم»)، أو اخفض الدرجة.
factor-feature-no-value = لا قيمة للسمة { $text } عند النقطة { $row } { $is_scaled ->
        [true] ({ $place }، قبل التحجيم)
       *[false] ({ $place })
    }. حرّك النقطة، أو غيّر السمة.
fit-features-too-alike = السمات أشد تشابهًا من أن يُميَّز بين مجموعاتها الجزئية.
fit-lasso-path-ran = نفدت خطوات مسار لاسو قبل أن يبلغ قيمة λ هذه.
fit-terms-so-large-rounding = الحدود كبيرة إلى حد أن التقريب يفسد مجموعها.
fit-over-features-there = حين يزيد عدد السمات على { $max_searched } تصير المجموعات الجزئية أكثر من أن يُبحث فيها. لذا تُضاف السمات واحدة واحدة (الاختيار الأمامي)، وقد تفوت بذلك أفضل مجموعة جزئية.
fit-points-can-tell = لا تستطيع النقاط تمييز أكثر من { $count ->
        [zero] { $count } سمة
        [one] سمة واحدة
        [two] سمتين
        [few] { $count } سمات
        [many] { $count } سمة
       *[other] { $count } سمة
    }، فقد تتساوى عدة مجموعات جزئية في جودة التوفيق. وهذه إحداها.
fit-raise-lower-degree = ارفع λ، أو اخفض الدرجة، أو حجّم المدخلات (في «متقدم»).
fit-lower-degree = اخفض الدرجة أو حجّم المدخلات (في «متقدم»).
fit-singular-points-determine = المصفوفة AᵀA منفردة: لا تحدد النقاط إلا { $rank } من أصل { $count ->
        [zero] { $count } معامل
        [one] معامل واحد
        [two] معاملين
        [few] { $count } معاملات
        [many] { $count } معاملًا
       *[other] { $count } معامل
    }، فتتساوى توفيقات كثيرة في مطابقة النقاط. وهذا أصغرها معاملات. أضف نقاطًا، أو استخدم سمات أقل، أو أضف جزاءً.
linear-free-not-penalised = حر (بلا جزاء)
linear-penalised = مع الجزاء
linear-none = بلا (β₀ = 0)
linear-with-formulas = { $name }، { $count ->
        [zero] { $count } صيغة
        [one] صيغة واحدة
        [two] صيغتان
        [few] { $count } صيغ
        [many] { $count } صيغة
       *[other] { $count } صيغة
    }
linear-mix-must-from = يجب أن يكون ⁦{ $path }.mix⁩ من 0 إلى 1.
linear-family-needs-exactly = يحتاج ⁦{ $path }.family⁩ إلى مُدخل واحد بالضبط، إلا إن كان "powers".
penalty-none = بلا
penalty-ridge = ريدج
penalty-lasso = لاسو
penalty-elastic = مرنة
penalty-subset = جزئية
penalty-components = المركّبات
penalty-least-squares = المربعات الصغرى
penalty-elastic-net = الشبكة المرنة
penalty-best-subset = أفضل مجموعة جزئية
penalty-principal-components = المركّبات الرئيسية
ties-fit-one-several = هذا التوفيق واحد من عدة توفيقات متساوية الجودة.
ties-some-features-can = يمكن أن تحل بعض السمات محل بعضها بالجزاء نفسه.
ties-another-subset-size = لمجموعة جزئية أخرى بهذا الحجم قيمة RSS نفسها.
ties-last-component-kept = لآخر مركّبة مُبقاة وأول مركّبة مُسقطة التباين نفسه، فلا شيء يحدد أيهما تُبقى.
local-local = { $degree ->
        [0] متوسط محلي، { $window }
        [1] مستقيم محلي، { $window }
        [2] قطع مكافئ محلي، { $window }
       *[3] تكعيبي محلي، { $window }
    }
window-boxcar = مستطيلة
window-gaussian = غاوسية
window-epanechnikov = إيبانتشنيكوف
window-tricube = ثلاثية التكعيب
fit-separable = يوجد حد فاصل يفصل الفئتين، لذا فالأوزان الأكبر تخفض الخسارة دائمًا. فتكبر بلا نهاية، ولا يوجد توفيق أمثل؛ وهنا توقف البحث. قليل من λ يعالج ذلك.
fit-partly-separable = يوجد حد فاصل يفصل الفئتين عدا نقاط تقع عليه، لذا فالأوزان الأكبر تخفض الخسارة دائمًا. فتكبر بلا نهاية، ولا يوجد توفيق أمثل؛ وهنا توقف البحث. قليل من λ يعالج ذلك.
fit-newtons-method-stopped = توقفت طريقة نيوتن قبل بلوغ القيمة الصغرى. ارفع λ، أو اخفض الدرجة، أو حجّم المدخلات (في «متقدم»).
logistic-logistic = { $penalty ->
        [ridge] لوجستي، ريدج
        [lasso] لوجستي، لاسو
       *[elastic] لوجستي، شبكة مرنة
    }
logistic-unpenalised = لوجستي
logistic-penalty-must-one = في الانحدار اللوجستي يجب أن يكون ⁦{ $path }.penalty⁩ أحد هذه: none‏، ridge‏، lasso‏، elastic.
parameter-width = العرض σ
parameter-penalty = الجزاء λ
parameter-bandwidth-h = عرض النطاق h
parameter-neighbours-k = الجيران k
parameter-kernel-width = عرض النواة σ
parameter-cost-c = التكلفة C
parameter-number-knots = عدد العقد
parameter-degree = الدرجة
parameter-knots = العقد
parameter-size = الحجم
registry-linear-model = النموذج الخطي
registry-kernel-ridge = ريدج بالنواة
registry-local-regression = الانحدار المحلي
registry-smoothing-spline = شريحة التمهيد
registry-logistic-regression = الانحدار اللوجستي
registry-support-vector-machine = آلة المتجهات الداعمة
scaling-standardise-inputs = معايرة المدخلات
scaling-standardise-features = معايرة السمات
scaling-none = بلا
fit-points-share-one = للنقاط كلها قيمة x واحدة، فتتساوى في الجودة كل المستقيمات المارة بمتوسطها. وهذا المستقيم أفقي. أضف نقطة عند x أخرى.
smoothing-spline-smoothing-spline-needs = { $path }: تحتاج شريحة التمهيد إلى مُدخل واحد بالضبط.
spline-linear-spline = شريحة خطية
spline-quadratic-spline = شريحة تربيعية
spline-cubic-spline = شريحة تكعيبية
spline-step-function = قفزات
spline-natural-spline = شريحة طبيعية
spline-natural-needs-degree = يحتاج ⁦{ $path }.natural⁩ إلى الدرجة 3.
spline-knots-must-rise = يجب أن تكون ⁦{ $path }.knots⁩ متزايدة، دون تكرار أي عقدة.
support-no-point-lies = لا تقع أي نقطة { $side ->
        [left] يسار
       *[right] يمين
    } العقدة التي عند { $knot }، فلا أثر لها. انقلها إلى ما بين النقاط، أو استخدم عقدًا أقل.
support-so-many-points = تشترك نقاط كثيرة في ⁦x = { $x }⁩ حتى إن عدة عقد تقع هناك، فتُحسب عقدة واحدة. استخدم عقدًا أقل.
support-between-so-many = بين { $from } و{ $to }، لا تستند { $splines ->
        [one] إحدى شرائح B
        [two] اثنتان من شرائح B
       *[other] { $splines } من شرائح B
    } { $values ->
        [0] إلى أي نقطة
        [one] إلا إلى قيمة واحدة لـ x
        [two] إلا إلى قيمتين لـ x
        [few] إلا إلى { $values } قيم لـ x
       *[other] إلا إلى { $values } قيمة لـ x
    }، فتتساوى توفيقات كثيرة في مطابقة النقاط. احذف عقدة هناك، أو أضف نقاطًا، أو أضف جزاءً.
fit-c-scale-inputs = عند قيمة C هذه وهذا المقياس للمدخلات لا تبلغ خوارزمية الحل حدًا فاصلًا موثوقًا. حجّم المدخلات (في «متقدم»)، أو اخفض C أو الدرجة.
fit-solver-stopped-duality = توقفت خوارزمية الحل عند فجوة ثنوية قدرها { $gap }، قبل بلوغ ⁦10⁻⁶⁩. اخفض C، أو حجّم المدخلات.
svm-sum-c-libsvm = المجموع: ⁦C Σξ (libsvm)⁩
svm-mean-c-n = المتوسط: ⁦(C/n) Σξ⁩
svm-svm-kernel = { $kernel ->
        [linear] SVM، نواة خطية
        [polynomial] SVM، نواة كثيرة حدود
       *[gaussian] SVM، نواة غاوسية
    }
terms-category-which-no = { $path }: «{ $name }» متغير فئوي، فلا قوى له ولا شريحة.
terms-product-needs-two = يحتاج ⁦{ $path }.product⁩ إلى مُدخلين مختلفين. للحصول على مربع، أعطِ المُدخل درجة.
warning-too-few-points = النقاط قليلة جدًا
warning-not-unique = غير وحيد
warning-not-converged = لم يتقارب
warning-forward-selection = الاختيار الأمامي
warning-empty-window = نافذة فارغة
warning-one-class = فئة واحدة
warning-separable-classes = فئتان قابلتان للفصل
warning-undefined-formula = صيغة غير معرَّفة
warning-out-range = خارج المدى
warning-nearly-singular = شبه منفردة
warning-does-not-apply = لا ينطبق
warning-could-not-computed = تعذّر الحساب
warning-view-does-not = لا تنطبق هذه اللوحة على هذا النموذج.
warning-there-no-points = لا نقاط بعد. انقر الرسم لإضافة بعضها، أو ولّد بيانات.
warning-all-training-points = كل نقاط التدريب في فئة واحدة. أضف نقطة من الفئة الأخرى.
warning-these-numbers-grow = تصير هذه الأعداد أكبر أو أصغر مما تتسع له الدقة المضاعفة. حجّم المدخلات (في «متقدم»)، أو اخفض الدرجة.
warning-places-window-holds = تخلو النافذة من النقاط في بعض المواضع، ففي المنحنى فجوات. وسّعها، أو اختر النافذة الغاوسية.
