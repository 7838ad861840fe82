lift-feature-map = تحويل السمات
lift-points-raised-into = النقاط مرفوعة إلى ثلاثة أبعاد، حيث يمكن لمستوٍ أن يفصل الفئتين.
lift-drag-picture-until = اسحب الصورة حتى ترى المستوى من حافته.
lift-lift = الرفع
lift-w-hand = w يدويًا
lift-z-z = z₁ وz₂ هما { $first } و{ $second }.
lift-z-standardised = z₁ وz₂ هما { $first } و{ $second } بعد المعايرة.
lift-features-five-dimensions = للسمات خمسة أبعاد غير الثابت. تحتفظ الصورة بالبعدين x₁ وx₂، وتتخذ الجزء التربيعي من w·Φ ارتفاعًا، فيكون المستوى فيها دقيقًا تمامًا. وتقاطعه مع السطح المرفوع، منظورًا إليه من الأعلى، هو الحد الفاصل. اسحب الصورة لتدويرها. تستخدم هذه اللوحة دائمًا هذه السمات الست، مع الطريقة الحالية وقيمة C أو λ فيها وتحجيمها.
lift-without-map = دون التحويل
lift-plane = في المستوى
lift-try-ring = جرّبه على حلقة
lift-use-map-fit = استخدام هذا التحويل للتوفيق
lift-plane-legend = المستوى
lift-lifted-drag-turn = بعد الرفع؛ اسحب للتدوير
lift-your-boundary = حدك الفاصل
lift-wrong = خاطئة
lift-your-w-gets-wrong = يخطئ متجهك w في { $wrong } من أصل { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
lift-this-w-gets-wrong = يخطئ هذا المتجه w في { $wrong } من أصل { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
lift-w = w للسمة { $name }
lift-move-slider-set = حرّك منزلقًا لتضبط w بنفسك؛ يظهر حده الفاصل على رسم التوفيق.
lift-back-fitted-w = العودة إلى w الموفَّق

logistic-probability = الاحتمال
logistic-probability-of = احتمال { $class_name }
logistic-shading-holds-other = يثبّت التظليل المدخلات الأخرى عند متوسطاتها.
logistic-mean-log-loss = متوسط الخسارة اللوغاريتمية
logistic-equation-gives-f = تعطي المعادلة f، وهو لوغاريتم أرجحية الفئة ⁦+1⁩. وفي حساب الأخطاء تُعدّ النقطة ⁦+1⁩ إذا زاد احتمالها على 0.5. والجزاء هو جزاء النموذج الخطي. ومع مُدخل واحد، يضيف النقر في النصف العلوي نقطة ⁦+1⁩، وفي النصف السفلي نقطة ⁦−1⁩.

loss-hinge-loss = الخسارة المفصلية
loss-log-loss = الخسارة اللوغاريتمية
loss-what-each-point = ما تكلّفه كل نقطة للمصنِّف، مقابل مدى توغلها في جهتها.
loss-drag-point-across = اسحب نقطة عبر الحد الفاصل، وتابع صعودها على المنحنى.
loss-loss = الخسارة
loss-hide-slacks-fit = إخفاء التراخي على رسم التوفيق
loss-squared = التربيعية
loss-hinge = المفصلية
loss-log = اللوغاريتمية
loss-margin-y-f = الهامش y·f(x)
loss-axis = الخسارة
loss-past-end-axis = بعد نهاية المحور: { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
loss-mean-log-loss = متوسط الخسارة اللوغاريتمية { $loss }. وهي، بخلاف المفصلية، لا تبلغ 0 أبدًا، فكل نقطة تشدّ التوفيق.
loss-points-margin-positive = هامش النقطة موجب في جهتها من الحد الفاصل. وبعيدًا في الجهة الخاطئة، ترتفع الخسارتان اللوغاريتمية والمفصلية في خط مستقيم.
loss-training-error-mean = خطأ التدريب { $rate } لا يتجاوز متوسط الخسارة المفصلية { $hinge }، لأن المفصلية لا تقل أبدًا عن خسارة ⁦0–1⁩.
loss-past-end-axis-no = بعد نهاية المحور، بلا خسارة: { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
loss-slack = التراخي ξ
loss-points-slack-hinge = تراخي النقطة ξ هو خسارتها المفصلية. وعلى رسم التوفيق يمتد خط من النقطة إلى حيث ينعدم تراخيها. أما الخسارة التربيعية فتعاقب أيضًا النقاط البعيدة في الجهة الصحيحة، ولهذا تعطي مصنِّفًا ضعيفًا.

rates-training = التدريب
rates-error-rate = معدل الخطأ
rates-no-fold-could = تعذّر التوفيق في كل الطيات. أضف نقاطًا، أو حجّم المدخلات.
rates-each-fold-share = لكل طية حصتها من كل فئة. النطاق خطأ معياري واحد، محسوب من التشتت بين الطيات.

threshold-threshold-roc = العتبة وROC
threshold-how-many-points = كم نقطة من كل فئة تُكتشف أو تفوت، عند كل عتبة.
threshold-move-threshold-watch = حرّك العتبة، وراقب كيف يحل نوع من الخطأ محل الآخر.
threshold-roc-curve = منحنى ROC
threshold-confusion-matrix = مصفوفة الالتباس
threshold-threshold = العتبة
threshold-threshold-f = العتبة على f
threshold-errors-under-fit = تظل الأخطاء في لوحة «التوفيق» والملفات المصدَّرة تستخدم { $usual }.
threshold-boundary = الحد الفاصل عند { $threshold }
threshold-handle = العتبة
threshold-point-called-above = تُصنَّف النقطة ⁦+1⁩ فوق العتبة. وخفض العتبة يكشف مزيدًا من نقاط ⁦+1⁩ الحقيقية، ويزيد الإنذارات الكاذبة. والمساحة تحت المنحنى هي نسبة الأزواج، نقطة من كل فئة، التي يرتبها التوفيق ترتيبًا صحيحًا. والعتبة لا تغيّر التوفيق.
threshold-test-points-all = نقاط الاختبار كلها من فئة واحدة، فليس لها منحنى ROC. احجز نقاطًا أكثر، أو أعد التقسيم.
threshold-guessing = التخمين
threshold-test-points = نقاط الاختبار
threshold-training-points = نقاط التدريب
threshold-legend = العتبة
threshold-false-positive-rate = معدل الإيجابيات الكاذبة
threshold-true-positive-rate = معدل الإيجابيات الصحيحة
threshold-predicted = المتنبأ به { $class }
threshold-actual = الفعلي { $class }
threshold-gets-test-wrong = تخطئ هذه العتبة في { $wrong } من أصل { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    } للاختبار.
threshold-gets-training-wrong = تخطئ هذه العتبة في { $wrong } من أصل { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    } للتدريب.
threshold-point-exactly-boundary = النقطة الواقعة على الحد الفاصل تمامًا تُصنَّف { $class }.
