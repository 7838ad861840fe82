bias-and-variance-bias-variance = التحيز والتباين
bias-and-variance-error-new-data = الخطأ على بيانات جديدة، مقسَّمًا إلى التحيز (انحراف منتظم) والتباين (أثر الضوضاء في التوفيق) والضوضاء نفسها.
bias-and-variance-drag-marker-watch = اسحب العلامة، وراقب التحيز يرتفع والتباين ينخفض.
bias-and-variance-trade-off = المفاضلة
bias-and-variance-fits = التوفيقات
bias-and-variance-along-x = على طول x
bias-and-variance-boundaries = الحدود الفاصلة
bias-and-variance-bias-legend = مربع التحيز
bias-and-variance-variance-legend = التباين
bias-and-variance-sum-legend = المجموع
bias-and-variance-noise = الضوضاء
bias-and-variance-resampled = بإعادة المعاينة
bias-and-variance-squared-error = مربع الخطأ
bias-and-variance-these-rows-inputs = { $source }، عند مدخلات هذه الصفوف
bias-and-variance-setting-too-few = { $source }: عند هذا الإعداد، مجموعات البيانات التي أمكن توفيقها أقل من أن يقاس بها تشتت.
bias-and-variance-variance = { $source }: التباين { $variance }.
bias-and-variance-bias-variance-noise = { $source }: مربع التحيز { $bias } + التباين { $variance } + الضوضاء { $noise } = { $total }.
bias-and-variance-averages-over-range = تُحسب المتوسطات على مدى نقاطك: بانتظام إن كانت الدالة معلومة، وإلا فبحسب توزع النقاط.
bias-and-variance-averages-over-new = تُحسب المتوسطات على مدخلات جديدة من المولّد.
bias-and-variance-averages-over-your = تُحسب المتوسطات على مدخلات صفوفك نفسها. وعند مدخلات جديدة قد يكون التوفيق المرن أسوأ بكثير، وهذا ما يبيّنه «التحقق المتقاطع».
bias-and-variance-lines-numbers-exact = الخطوط والأعداد مضبوطة؛ أما الحلقات فمن مجموعات البيانات المعاد سحبها.
bias-and-variance-these-values-come = هذه القيم من مجموعات البيانات المعاد سحبها، فزيادة المجموعات تجعلها أثبت.
bias-and-variance-sum = المجموع عند λ = 0
bias-and-variance-fit-count = { $count ->
        [zero] { $count } توفيق
        [one] توفيق واحد
        [two] توفيقان
        [few] { $count } توفيقات
        [many] { $count } توفيقًا
       *[other] { $count } توفيق
    }
bias-and-variance-their-mean = متوسطها
bias-and-variance-noise-spread-fits = { $source }، الضوضاء ⁦σ = { $noise }⁩. تشتت التوفيقات هو التباين؛ والفجوة بين متوسطها والحقيقة هي التحيز.
bias-and-variance-far-from-every = بعيدًا عن كل النقاط، لا يمكن تقدير التحيز.

compare-fits-compare-fits = مقارنة التوفيقات
compare-fits-several-models-same = عدة نماذج على النقاط نفسها، مع أخطائها.
compare-fits-pin-fit-then = ثبّت هذا التوفيق، ثم اختر طريقة أخرى.
compare-fits-compare = مقارنة
compare-fits-on = مفعَّل
compare-fits-off = معطَّل
compare-fits-setting = ‏{ $label }: { $value }
compare-fits-leave-one-out = ترك واحدة
compare-fits-training = التدريب
compare-fits-test = الاختبار
compare-fits-likelihood-ratio = نسبة الإمكان χ²
compare-fits-nested-fits = توفيقات متداخلة
compare-fits-both-df = { $df } و{ $residual }
compare-fits-against = { $larger } مقابل { $smaller }
compare-fits-fit = التوفيق
compare-fits-current = الحالي
compare-fits-fit-pinned-already = هذا التوفيق مثبَّت بالفعل. غيّر الطريقة أو أحد الإعدادات أولًا.
compare-fits-pin-fit = تثبيت هذا التوفيق
compare-fits-match-df = مطابقة df مع { $letter }
compare-fits-nearest-df = أقرب df إلى { $letter } ({ $df })
compare-fits-remove = إزالة { $letter }
compare-fits-now = الحالي
compare-fits-up-four-pinned = تتبع التوفيقات المثبَّتة النقاط، وعددها أربعة على الأكثر.
compare-fits-small-p-says = كلما صغرت قيمة p كان من الأصعب أن تفسّر الصدفة وحدها ما يكسبه التوفيق الأكبر.
compare-fits-pinned-fits-boundaries = تُرسم الحدود الفاصلة للتوفيقات المثبَّتة على رسم التوفيق.
compare-fits-match-df-sets = يضبط زر «مطابقة df» قيمة { $parameter } لتتساوى درجات الحرية.
compare-fits-pin-fit-then-change = ثبّت هذا التوفيق، ثم غيّر الطريقة أو إعداداتها. وتُختبر التوفيقات المتداخلة أيضًا.

cross-validation-cross-validation = التحقق المتقاطع
cross-validation-error-points-were = الخطأ على نقاط حُجزت عن التوفيق، لكل قيمة من قيم أحد الإعدادات.
cross-validation-drag-marker-where = اسحب العلامة إلى حيث يبلغ خطأ النقاط المحجوزة أدنى قيمة له.
cross-validation-errors = الأخطاء
cross-validation-folds-k = الطيات k
cross-validation-shuffle-folds = خلط الطيات
cross-validation-fold = { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتان
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    }
cross-validation-leave-one-out = ترك واحدة
cross-validation-test-points = نقاط الاختبار
cross-validation-training = التدريب
cross-validation-fold-minimum = القيمة الصغرى مع { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    }
cross-validation-minimum = القيمة الصغرى
cross-validation-one-se-rule = قاعدة الخطأ المعياري الواحد
cross-validation-choice = ‏{ $rule }: { $setting }
cross-validation-no-setting-gives = لا يوجد إعداد يعطي تنبؤًا لكل نقطة محجوزة.
cross-validation-band-one-standard = النطاق خطأ معياري واحد، محسوب من التشتت بين الطيات. ويتطلب خطأ الاختبار الحقيقي دالة معلومة: فهو متوسط ⁦(f̂ − f*)²⁩ على مدى النقاط، زائد σ². وحين تزيد المعاملات على النقاط دون جزاء، يؤخذ التوفيق ذو المعيار الأصغر.

double-descent-double-descent = النزول المزدوج
double-descent-test-error-number = خطأ الاختبار حين يزداد عدد المعاملات حتى يفوق عدد النقاط بكثير.
double-descent-move-coefficients-through = حرّك «المعاملات» عبر القمة، وراقب المنحنى يضطرب ثم يهدأ.
double-descent-size = حجم β
double-descent-one-each-x = واحد لكل x
double-descent-number-coefficients = عدد المعاملات
double-descent-handle = عدد المعاملات
double-descent-only-points-fitted = يقتصر التوفيق هنا على { $max_fitted } من النقاط.
double-descent-ridge = مع ريدج
double-descent-count = { $count ->
        [zero] { $count } معامل
        [one] معامل واحد
        [two] معاملان
        [few] { $count } معاملات
        [many] { $count } معاملًا
       *[other] { $count } معامل
    }
double-descent-coefficients = المعاملات
double-descent-ridge-lambda = λ ريدج
double-descent-view-model-own = لهذه اللوحة نموذجها الخاص: كثيرات حدود لوجاندر، مع تصغير مقياس العليا منها. حين يتساوى عدد المعاملات والنقاط، يمر بها كلها منحنى واحد فقط، مهما اضطرب. ومع معاملات أكثر يصبح هناك خيار، فيؤخذ المنحنى ذو أقصر β.
double-descent-test-error = خطأ الاختبار
double-descent-error-test-points = الخطأ على نقاط الاختبار
double-descent-error-other-points = الخطأ على نقاط أخرى
double-descent-leave-one-out = خطأ ترك واحدة
double-descent-ridge-first = يبلغ { $name } القيمة { $at_peak } مع { $count ->
        [zero] { $count } معامل
        [one] معامل واحد
        [two] معاملين
        [few] { $count } معاملات
        [many] { $count } معاملًا
       *[other] { $count } معامل
    }، و{ $at_end } مع { $last_count }. ومع ريدج تصبح الأولى { $with_ridge }.
double-descent-shortest = أقصر β
double-descent-once-training-error = يبلغ ⁦‖β‖⁩ القيمة { $at_peak } مع { $count ->
        [zero] { $count } معامل
        [one] معامل واحد
        [two] معاملين
        [few] { $count } معاملات
        [many] { $count } معاملًا
       *[other] { $count } معامل
    }، و{ $at_end } مع { $last_count }. ومتى تعذّر أن ينخفض خطأ التدريب أكثر، لم تستطع السمات الإضافية إطالة β.

error-map-true-test = الاختبار الحقيقي
error-map-k-fold = الطيات k
error-map-map-shows = تعرض الخريطة
error-map-width-c-map = خريطة العرض × C
error-map-knots-map = خريطة العقد × λ
error-map-degree-map = خريطة الدرجة × λ
error-map-width-map = خريطة العرض × λ
error-map-model-one-parameter = لهذا النموذج معلمة واحدة.
error-map-error = الخطأ
error-map-least = الأدنى
error-map-nearest-now = الأقرب إلى الحالي
error-map-pair-parameters = زوج المعلمتين
error-map-so-many-points = مع هذا العدد من النقاط يكون تقريبيًا.
error-map-click-map-try = انقر على الخريطة لتجرّب زوجًا.
error-map-stronger-colour-lower = اللون الأقوى خطأ أقل. ومن بين الخلايا التي لا تختلف إلا بالتقريب، تُعلَّم أبسطها.

fold-by-fold-fold-fold = طية بعد طية
fold-by-fold-cross-validation-one = التحقق المتقاطع خطوة خطوة: تُحجز كل مجموعة من النقاط بدورها.
fold-by-fold-step-through-folds = تنقّل بين الطيات، وراقب تغير التوفيق.
fold-by-fold-folds = الطيات
fold-by-fold-held-out = محجوزة
fold-by-fold-fit-rest = التوفيق على البقية
fold-by-fold-folds-error = خطأ الطية
fold-by-fold-mean-so-far = المتوسط حتى الآن
fold-by-fold-mean = المتوسط
fold-by-fold-axis = الطية
fold-by-fold-error-rate = معدل الخطأ
fold-by-fold-fold = الطية
fold-by-fold-fold-holds-out = في الطية { $shown } يجري حجز { $held ->
        [zero] { $held } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $held } نقاط
        [many] { $held } نقطة
       *[other] { $held } نقطة
    }. ولا قيمة للتوفيق على البقية عند إحدى النقاط المحجوزة.
fold-by-fold-fold-holds-out-error = في الطية { $shown } يجري حجز { $held ->
        [zero] { $held } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $held } نقاط
        [many] { $held } نقطة
       *[other] { $held } نقطة
    }، بخطأ قدره { $error }. وقد تعذّر حساب خطأ طية سابقة، فلا يوجد متوسط.
fold-by-fold-fold-holds-out-error-mean = في الطية { $shown } يجري حجز { $held ->
        [zero] { $held } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $held } نقاط
        [many] { $held } نقطة
       *[other] { $held } نقطة
    }، بخطأ قدره { $error }. والمتوسط حتى الآن { $so_far }.
fold-by-fold-every-point-now = حُجزت الآن كل نقطة مرة واحدة. والمتوسط، { $so_far }، هو خطأ التحقق على { $count ->
        [zero] { $count } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $count } طيات
        [many] { $count } طية
       *[other] { $count } طية
    }.
fold-by-fold-slider = الطية
fold-by-fold-points-split-random = تُقسم النقاط عشوائيًا إلى طيات. تُحجز كل طية بدورها، ويوفَّق النموذج على البقية، ويقاس خطؤه على تلك الطية. والمتوسط محسوب على النقاط، فللطية الأكبر وزن أكبر. ولا تشارك نقاط الاختبار.

learning-curve-learning-curve = منحنى التعلم
learning-curve-training-test-error = خطأ التدريب والاختبار مع ازدياد عدد النقاط.
learning-curve-make-model-more = اجعل النموذج أكثر مرونة، وانظر كم نقطة إضافية يحتاج.
learning-curve-other-samples = عينات أخرى
learning-curve-new-points = نقاط جديدة
learning-curve-test-points = نقاط الاختبار
learning-curve-points-left-out = النقاط المتروكة
learning-curve-every-size-fit = عند كل حجم، لا قيمة للتوفيق عند بعض النقاط التي تختبره.
learning-curve-bayes-error = خطأ بايز
learning-curve-points-fitted = نقاط التوفيق
learning-curve-error-those = { $tested_on ->
        [new] مع { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، الخطأ { $training } على نقاط التوفيق و{ $test } على نقاط جديدة.
        [test] مع { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، الخطأ { $training } على نقاط التوفيق و{ $test } على نقاط الاختبار.
       *[left-out] مع { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، الخطأ { $training } على نقاط التوفيق و{ $test } على النقاط المتروكة.
    }
learning-curve-noise-is = الضوضاء تساوي { $error }.
learning-curve-bayes-error-is = خطأ بايز يساوي { $error }.
learning-curve-each-value-median = كل قيمة هي الوسيط على عينات بذلك الحجم عددها { $samples }، مع إعدادات النموذج كما هي. زيادة النقاط تسد الفجوة بين المنحنيين، لكنها لا تنفع نموذجًا شديد الجمود. والعينات جديدة إن وُجد مولّد، وإلا فهي بعض نقاطك.

resampling-known-truth = حقيقة معلومة
resampling-estimated-truth = حقيقة مقدَّرة
resampling-bootstrap = البوتستراب
resampling-source = { $source }.
resampling-one-fit = خط نقاط اختبارك هو خطأ توفيق واحد على تلك النقاط وحدها. أما الخطوط الأخرى فمتوسطات على مجموعات بيانات كثيرة، لذا قد يقع فوقها أو تحتها بكثير.
resampling-estimated-truth-legend = حقيقة مقدَّرة
resampling-new-y-same = y جديدة، المدخلات نفسها
resampling-new-y-legend = y جديدة، المدخلات نفسها
resampling-true-test-legend = الاختبار الحقيقي
resampling-under-points-rough = مع أقل من 15 نقطة، هذا تخمين تقريبي.
resampling-repeated-rows-exaggerate = الصفوف المكررة تضخّم تشتت التوفيقات المرنة.
resampling-each-dataset-known = كل مجموعة بيانات هي الدالة المعلومة مع ضوضاء جديدة.
resampling-each-dataset-new = كل مجموعة بيانات عينة جديدة من المولّد.
resampling-truth-not-known = الحقيقة غير معلومة، فيحل محلها تقدير: عملية غاوسية موفَّقة على نقاطك، أيًا كان النموذج، وتمتد مستقيمة عبر الفجوات الواسعة. وكل مجموعة بيانات هي ذلك المنحنى مع ضوضاء جديدة. ويمكن ضبط مستوى ضوضائه من الخيارات.
resampling-classes-shapes-not = شكلا الفئتين غير معلومين، فتُسحب كل مجموعة بيانات من نسخة مموَّهة من نقاطك.
resampling-each-dataset-your = كل مجموعة بيانات هي صفوفك مسحوبة مع الإرجاع. وهذا يبيّن التشتت، لكن لا تحيز يقاس دون حقيقة.
resampling-truth = الحقيقة
resampling-datasets = مجموعات البيانات
resampling-noise-estimate = الضوضاء σ للتقدير
resampling-leave-empty-estimate = اتركه فارغًا لتقديرها
resampling-new-inputs-too = مدخلات جديدة أيضًا
resampling-draw-again = إعادة السحب

training-and-test-error-training-test-error = خطأ التدريب والاختبار
training-and-test-error-error-your-own = الخطأ على نقاطك وعلى نقاط جديدة، مع ازدياد مرونة النموذج أو نقصانها.
training-and-test-error-drag-marker-find = اسحب العلامة، وابحث عن موضع افتراق الخطأين.
training-and-test-error-no-setting-gives = لا يوجد إعداد يعطي تنبؤًا لكل نقطة اختبار.
training-and-test-error-training-error = خطأ التدريب
training-and-test-error-mean-squared-error = متوسط مربعات الخطأ
training-and-test-error-flexible-model-can = يستطيع النموذج المرن أن يتبع الضوضاء في نقاطه، فيُظهره خطؤه عليها أفضل مما هو. والمنحنى الآخر هو الخطأ على نقاط اختبارك إن وُجدت، وإلا فقياسًا إلى المنحنى الحقيقي إن كان معلومًا، وإلا فبالتحقق المتقاطع. وتبقى الإعدادات الأخرى كما هي.

underfit-good-overfit-underfit-good-overfit = قاصر، جيد، مفرط
underfit-good-overfit-model-too-stiff = نموذج شديد الجمود، وآخر جيد، وثالث شديد المرونة، كل منها موفَّق على ثلاث مجموعات بيانات.
underfit-good-overfit-look-where-three = ابحث عن مواضع اتفاق المنحنيات الثلاثة ومواضع اختلافها.
underfit-good-overfit-three-fits = ثلاثة توفيقات
underfit-good-overfit-three-other-datasets = ثلاث مجموعات بيانات أخرى
underfit-good-overfit-every-setting-fit = عند كل إعداد، لا قيمة للتوفيق في موضع ما بين النقاط.
underfit-good-overfit-same = مماثل
underfit-good-overfit-underfitted = قاصر التوفيق
underfit-good-overfit-stiffer = أشد جمودًا
underfit-good-overfit-good = جيد
underfit-good-overfit-best = الأفضل
underfit-good-overfit-overfitted = مفرط التوفيق
underfit-good-overfit-more-flexible = أكثر مرونة
underfit-good-overfit-caption = ‏{ $verdict }: { $setting }
underfit-good-overfit-fit = التوفيق
underfit-good-overfit-dataset = مجموعة البيانات { $row }
underfit-good-overfit-expected = الأخطاء المتوقعة: { $left }، { $middle }، { $right }.
underfit-good-overfit-estimated = الأخطاء المقدَّرة: { $left }، { $middle }، { $right }.
underfit-good-overfit-middle-setting-least = للإعداد الأوسط أقل خطأ اختبار متوقع. والآخران هما أقرب إعداد أسوأ بوضوح على كل جانب، وإلا فالأسوأ. ويسمى الإعداد قاصر التوفيق إن كان التحيز سبب ذلك، ومفرط التوفيق إن كان السبب التباين.

votes-classifier-bias-variance = في المصنِّف لا يساوي مجموع التحيز والتباين الخطأ، فلا يُرسم مجموع. يقوم خطأ تصويت أغلبية التوفيقات مقام التحيز والضوضاء؛ ويقوم معدل مخالفة التوفيق الواحد لهذا التصويت مقام التباين. وخطأ بايز أقل خطأ يمكن أن تبلغه أي قاعدة.
votes-rate = المعدل
votes-expected-test-error = خطأ الاختبار المتوقع
votes-error-majority = خطأ الأغلبية
votes-disagreement = المخالفة
votes-bayes = بايز
votes-boundaries-need-two = تتطلب الحدود الفاصلة مُدخلين.
votes-boundaries = الحدود الفاصلة ({ $count })
votes-majority-vote = تصويت الأغلبية
votes-each-line-boundary = كل خط هو الحد الفاصل الموفَّق على مجموعة بيانات مختلفة؛ وحيث تتباعد الخطوط يكون التباين عاليًا.
votes-no-datasets-fit = ليس لتوفيق أي مجموعة بيانات حد فاصل في مجال العرض.
votes-none-view = { $absent } من أصل { $count } بلا حد فاصل في مجال العرض.
compare-fits-df = df
