actions-not-point-give = «{ $text }» ليس نقطة: اذكر كل مُدخل ثم الاستجابة.
actions-there-no-point = لا توجد نقطة رقمها { $number }.
actions-frame-four-numbers = الإطار أربعة أعداد: اليسار، اليمين، الأسفل، الأعلى.
actions-there-no-control = لا يوجد هنا عنصر تحكم «{ $name }». الموجود: { $names }.
actions-one-true-false = قيمة { $name } إحدى هاتين: true‏، false.
actions-one = قيمة { $name } إحدى هذه: { $keys }.
actions-line-limited-actions = الحد الأقصى للإجراءات في السطر هو { $max_actions }.
assignment-assignment-no-items = لا بنود في هذا الواجب.
assignment-two-items-id = لبندين المعرّف نفسه «{ $id }».
datasets-dataset-engel-longley = مجموعة البيانات هي engel أو longley أو penguins أو penguin-mass.
expression-not-closed = القوس «{ "{" }{ "{" }» غير مغلق.
expression-undefined = غير معرَّف
expression-count-digits-from = يجب أن يلي «|» عدد الأرقام، من 1 إلى 17.
gradebook-your-copy-assignment = لم تتوفر نسختك من هذا الواجب عند تصحيح { $count ->
        [zero] { $count } ملف
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }، فصُحّح كل ملف وفق نسخته هو، ويستطيع الطالب تعديلها. افتح نسختك مع الملفات.
gradebook-more-than-one = لأكثر من ملف الرقم الجامعي نفسه، أو الاسم نفسه بلا رقم جامعي: { $names }. لكل منها صفه. احذف ما لا ينبغي احتسابه.
gradebook-some-answers-could = تعذّر فحص بعض الإجابات، فليس في ملفات سجل العلامات علامة لهؤلاء: { $names }. افتح ملفاتهم مجددًا، أو اكتب العلامات.
hand-in-answers-must-one = يجب أن يحوي answers عنصرًا واحدًا لكل بند من بنود الواجب.
instance-there-no-control = لا يوجد عنصر تحكم «{ $name }».
instance-random-takes-two = تأخذ «random» عددين صحيحين، الأصغر أولًا.
instance-model-no-parameter = ليس لهذا النموذج معلمة «{ $name }».
instance-workspace-regression-classification = مساحة العمل هي regression أو classification أو many-inputs.
instance-scene-could-not = تعذّر فتح هذا المشهد. { $reason }
instance-there-no-panel = لا توجد لوحة باسم «{ $name }».
instance-there-no-such = لا توجد لوحة كهذه.
instance-rows-takes-whole = تأخذ «⁦rows:⁩» عددًا صحيحًا من 1 فصاعدًا.
instance-claim-false = هذا الادعاء خاطئ.
instance-statement-starts-workspace = تبدأ العبارة بـ ⁦workspace:⁩ أو ⁦dataset:⁩ أو ⁦scene:⁩ أو ⁦set:⁩ أو let أو ⁦require:⁩ أو ⁦claim:⁩ أو ⁦panels:⁩ أو ⁦enlarge:⁩ أو ⁦fit:⁩ أو ⁦controls:⁩ أو ⁦fixed:⁩ أو ⁦rows:⁩.
instance-no-seed-meets = لا بذرة تحقق متطلبات هذه الخطوة.
instance-does-not-apply = لا ينطبق «{ $name }» على مشهد هذه الخطوة.
item-from = من 0 إلى 1000
item-fitscope-no-exercise = ليس في هذا الإصدار من Fitscope تمرين «{ $id }». قد يكون في إصدار أحدث.
item-exercise-not-been = لم يُحلَّل نص هذا التمرين.
item-your-teachers-task = مهمة من مدرّسك
item-most-bytes-long = بطول 40 بايت على الأكثر
judge-size-right-but = المقدار صحيح، لكن الإشارة خاطئة.
judge-times-right-formula = هذا يساوي الصيغة الصحيحة مضروبة في { $ratio }: راجع العامل الثابت.
judge-formula-does-not = قيم هذه الصيغة تخالف قيم الصيغة الصحيحة. جرّبها على أعداد بسيطة.
judge-nearly-answer-exact = اقتربت. الإجابة مضبوطة، فلا تقرّب أثناء الحل.
judge-nearly-give-significant = اقتربت. اجعل عدد الأرقام المعنوية { $digits }، واحتفظ بأكثر منها أثناء الحل.
judge-nearly-keep-more = اقتربت. احتفظ بأرقام أكثر أثناء الحل.
judge-too-large = هذا أكبر مما ينبغي.
judge-too-small = هذا أصغر مما ينبغي.
judge-number-your-not = العدد رقم { $place } من أصل { $count } ليس صحيحًا بعد؛ والبقية صحيحة.
judge-none-your-numbers = لم يصحّ أي من أعدادك بعد.
judge-your-numbers-not = لم يصحّ بعد { $wrong } من أصل { $count } من أعدادك.
judge-there-no-answer = لا إجابة بعد.
judge-not-every-line = لم تأخذ كل الأسطر أماكنها بعد.
judge-your-answer-recorded = سُجّلت إجابتك. لا تُصحَّح هنا.
judge-recorded-as = سُجّلت إجابتك على أنها { $numbers }. لا تُصحَّح هنا.
judge-not-there-yet = لم تصل بعد.
judge-line-comes-too = السطر { $place } جاء قبل أوانه.
judge-no-answer-exercise = هذه ليست إجابة عن هذا التمرين.
judge-solution-does-not = الحل لا يجتاز الفحص.
judge-starting-state-or = حالة البداية، أو هذه الإجابة الخاطئة، تجتاز الفحص.
judge-what-predicted-does = ما هو متوقَّع لا يحدث.
lazy-adding-point = إضافة نقطة
lazy-moving-point = تحريك نقطة
lazy-removing-point = حذف نقطة
lazy-control = «{ $label }»
lazy-and = { $first } و{ $second }
lazy-student-can-meet = يستطيع الطالب تحقيق هذا الهدف دون عناصر التحكم التي في الحل، عن طريق { $names }. اقفل ذلك، أو شدّد الهدف، أو اسمح به بـ «⁦### also:⁩».
lesson-do-plot = نفّذ على الرسم
lesson-do-plot-in-brackets = نفّذ على الرسم
lesson-work-out = احسب
lesson-work-out-in-brackets = احسب
lesson-predict = توقّع
lesson-predict-in-brackets = توقّع
lesson-choose = اختر
lesson-choose-in-brackets = اختر
lesson-explain = اشرح
lesson-explain-in-brackets = اشرح
lesson-complete-derivation = أكمل الاستنتاج
lesson-complete-derivation-in-brackets = أكمل الاستنتاج
lesson-file-lessons-damaged = ملف الدروس تالف
marking-sealed-needs-your = إنها مختومة، وتحتاج إلى نسختك
marking-words-you-mark = إنها بالكلمات، وتصحيحها لك
marking-answers-version-not = إنها تجيب عن صيغة من السؤال ليست في نسختك
marks-no-answer = لا إجابة
marks-right = صحيحة
marks-wrong = خاطئة
marks-not-checked = لم تُفحص
marks-another-version = { $mark ->
        [right] صحيحة، لصيغة أخرى من السؤال
        [wrong] خاطئة، لصيغة أخرى من السؤال
       *[unchecked] لم تُفحص، لصيغة أخرى من السؤال
    }
marks-with-detail = ‏{ $mark }: { $detail }
marks-right-since = صحيحة، بعد تعديلك
marks-copy-in-browser = صُحّح وفق نسختك في هذا المتصفح.
marks-copy-in-file = صُحّح وفق الملف { $name }.
markup-not-closed-line = القوس «{ "{" }{ "{" }» غير مغلق في سطره.
markup-one-text-limited = الحد الأقصى للنص الواحد 60 عددًا محسوبًا.
markup-not-closed-or = علامة «$» غير مغلقة، أو على جانبها الداخلي مسافة. لكتابة علامة الدولار، اكتب «⁦\$⁩».
markup-link-must-start = يجب أن يبدأ الرابط بـ ⁦https://⁩ أو ⁦http://⁩ أو ⁦mailto:⁩ أو #.
own-untitled-lesson = درس بلا عنوان
own-too-large = الحد الأقصى للدرس 1,000,000 بايت.
own-too-many-rows = الحد الأقصى لمشهد الدرس 2,000 صف.
prepared-from = من 1 إلى 9
prepared-write-question-text = اكتب السؤال في «النص».
prepared-students-can-change = لا يستطيع الطلاب تغيير شيء بعد. انقر عنصر تحكم لتسمح لهم باستخدامه.
prepared-fill-every-option = املأ كل الخيارات، وضع خيارين على الأقل.
prepared-two-options-same = هناك خياران متطابقان.
prepared-fill-empty-hint = املأ التلميح الفارغ، أو احذفه.
prepared-least = 1 على الأقل
printed-nothing-solution-prints = لا يُقبل شيء مما يعرضه الحل إجابةً هنا. اعرض الإجابة فيه بأرقام كافية.
progress-solved-after-seeing = محلول بعد رؤية الحل
progress-solved = محلول
progress-not-tried = لم يُجرَّب
progress-not-solved-yet = لم يُحل بعد
progress-with-answers = { $state }، { $count ->
        [zero] { $count } إجابة
        [one] إجابة واحدة
        [two] إجابتان
        [few] { $count } إجابات
        [many] { $count } إجابة
       *[other] { $count } إجابة
    }
progress-with-hints = { $state }، { $count ->
        [zero] { $count } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
proof-no-finite-value = ليس لـ «{ $text }» قيمة منتهية هنا.
proof-with-seed = { $message } (البذرة { $seed })
proof-only-seeds-meet = عدد البذور التي تحقق المتطلبات { $suited } فقط، وهو أقل من الربع.
quantity-train = خطأ التدريب
quantity-loocv = خطأ ترك واحدة
quantity-kfold = خطأ التحقق المتقاطع ذي k طية
quantity-test = الخطأ المتوقع على نقاط جديدة، من المنحنى الحقيقي
quantity-test-error = الخطأ على نقاط الاختبار
quantity-rss = مجموع مربعات البواقي
quantity-df = درجات الحرية
quantity-objective = ما يصغّره التوفيق
quantity-warnings = عدد التحذيرات
quantity-bias2 = مربع التحيز
quantity-variance = التباين
quantity-degree = الدرجة
quantity-lambda = λ
quantity-mix = المزج في الشبكة المرنة
quantity-size = عدد السمات أو المركّبات المُبقاة
quantity-knots = عدد العقد
quantity-knot = موضع العقدة الأولى. وكذلك knot2، …
quantity-h = عرض النطاق h
quantity-neighbours = عدد الجيران
quantity-sigma = عرض النواة σ
quantity-c = قيمة C في SVM
quantity-is-ridge = 1 إن كان الجزاء ريدج
quantity-is-lasso = 1 إن كان الجزاء لاسو
quantity-is-elastic = 1 إن كان الشبكة المرنة
quantity-is-subset = 1 لأفضل مجموعة جزئية
quantity-is-components = 1 للمركّبات الرئيسية
quantity-is-natural = 1 للشريحة الطبيعية
quantity-n = عدد نقاط التدريب
quantity-n-test = عدد نقاط الاختبار
quantity-noise = الضوضاء الحقيقية σ
quantity-x-mean = متوسط المُدخل الأول
quantity-y-mean = متوسط الاستجابة
quantity-x-span = مدى المُدخل الأول
quantity-x-biggest = أكبر قيمة مطلقة لأي مُدخل
quantity-y-biggest = أكبر قيمة مطلقة للاستجابة
quantity-x = مُدخل النقطة الأولى. وكذلك x2‏، x3، …
quantity-z = مُدخلها الثاني. وكذلك z2‏، z3، …
quantity-y = استجابتها. وكذلك y2‏، y3، …
quantity-residual = الباقي عندها. وكذلك residual2، …
quantity-moved = النقاط التي حُرّكت أو أُضيفت أو حُذفت منذ البداية
quantity-shift = أبعد مسافة تحركتها نقطة
quantity-f = التوفيق عند 0، أو عند أي عدد آخر، أو عند اسم من let
quantity-truth = المنحنى الحقيقي هناك
quantity-fall = أكبر هبوط للتوفيق، من أصغر x إلى هناك
quantity-weight = وزن النقطة الأولى في التوفيق هناك
quantity-swing = أكبر قيمة مطلقة للتوفيق بين النقاط
quantity-change = أكبر تغير في التوفيق منذ البداية
quantity-coefficient0 = الحد الثابت، بوحدات بياناتك
quantity-coefficient = معامل السمة الأولى، بتلك الوحدات. وكذلك coefficient2، …
quantity-beta = المعامل نفسه كما يراه الجزاء، بعد أي معايرة. وكذلك beta0‏، beta2، …
quantity-standard-error = الخطأ المعياري للمعامل الأول. وكذلك standard_error2، …
quantity-p-value = قيمة p له. وكذلك p_value2، …
quantity-r-squared = R²، للمربعات الصغرى
quantity-bic = BIC
quantity-leverage = رافعة النقطة الأولى. وكذلك leverage2، …
quantity-cooks = مسافة كوك لها. وكذلك cooks2، …
quantity-norm = طول متجه المعاملات الخاضعة للجزاء
quantity-l1 = مجموع قيمها المطلقة
quantity-biggest = أكبرها
quantity-zeros = عدد ما يساوي الصفر منها
quantity-nonzero = عدد ما لا يساوي الصفر منها
quantity-a = الوزن الثنوي للنقطة الأولى، أو قيمة α لها. وكذلك a2، …
quantity-kappa = رقم الشرط κ
quantity-eig-max = أكبر قيمة ذاتية
quantity-eig-min = أصغر قيمة ذاتية
quantity-eig = القيمة الذاتية الأولى. وكذلك eig2، …
quantity-evidence = لوغاريتم الدليل
quantity-best-noise = قيمة σ ذات الدليل الأعلى
quantity-assumed-noise = قيمة σ التي يفترضها الإمكان
quantity-sd = الانحراف المعياري البعدي للمنحنى عند 0
quantity-errors = نقاط التدريب المصنفة خطأً
quantity-margin = قيمة y·f(x) للنقطة الأولى. وكذلك margin2، …
quantity-support = عدد المتجهات الداعمة
quantity-width = عرض الهامش
quantity-hinge = متوسط الخسارة المفصلية
quantity-log-loss = متوسط الخسارة اللوغاريتمية
quantity-auc = المساحة تحت منحنى ROC
quantity-threshold = العتبة في لوحة ROC
quantity-true-rate = معدل الإيجابيات الصحيحة
quantity-false-rate = معدل الإيجابيات الكاذبة
quantity-hand-errors = النقاط التي يخطئ فيها w المضبوط يدويًا
quantity-probe = المسبار x₀
quantity-f-probe = التوفيق عند المسبار
quantity-iteration = خطوات النزول التدرجي
quantity-step = حجمها، كنسبة من حد الاستقرار
quantity-limit = ذلك الحد
quantity-descent = قيمة دالة الهدف التي تبلغها
quantity-trial-rss = RSS للنقطة التجريبية على سطح الخطأ
quantity-line-rss = RSS للمستقيم التجريبي
quantity-log-likelihood = لوغاريتم إمكانه
quantity-count = عدد المعاملات في النزول المزدوج
quantity-count-train = خطأ التدريب بهذا العدد
quantity-count-test = خطأ الاختبار بهذا العدد
quantity-count-norm = ‖β‖ بهذا العدد
quantity-count-lambda = λ ريدج في النزول المزدوج
quantity-count-ridge = خطأ الاختبار بقيمة λ هذه
question-form-prediction = التنبؤ بـ { $target }
question-form-coefficient = معامل { $feature }
question-form-standard-error = الخطأ المعياري لـ { $feature }
question-form-p-value = قيمة p لـ { $feature }
question-form-under = أقل من
question-form-at-most = على الأكثر
question-form-exactly = بالضبط
question-form-at-least = على الأقل
question-form-over = أكثر من
sealed-seed-values = بذرة وقيمها
sealed-nearly-every-new = تكاد كل عينة جديدة تحقق هدفه من البداية.
source-exercise-needs-least = يحتاج هذا التمرين إلى { $least } على الأقل من «⁦### { $keyword }⁩».
source-there-can-only = لا يجوز أن يرد «⁦### { $keyword }⁩» إلا مرة واحدة.
source-no-kind-exercise = هذا ليس من أنواع التمارين.
source-solution-needs-actions = يحتاج «⁦### solution:⁩» إلى الإجراءات التي تبلغ الهدف.
source-digits-or-exact = عدد الأرقام من 1 إلى 9، أو «exact».
source-tolerance-share-such = التسامح نسبة، مثل 0.05.
source-give-digits-or = حدّد عدد الأرقام أو التسامح، لا كليهما.
source-needs-some-text = يحتاج «⁦### { $keyword }⁩» إلى نص تحته.
source-number-neither-computed = العدد { $number } ليس محسوبًا ولا مختبَرًا. اكتبه هكذا { "{" }{ "{" }…{ "}" }{ "}" }، أو أضف ادعاءً يتضمنه.
source-scene-past-limit = يتجاوز هذا المشهد حد 200,000 حرف.
source-no-line-starts = لا سطر يبدأ بـ «⁦[{ $name }]: 1.⁩». أدرج المشهد مجددًا.
source-step-limited-lines = الحد الأقصى للخطوة 400 سطر.
source-line-limited-bytes = الحد الأقصى للسطر 4,000 بايت. اقسمه سطرين.
source-steps-heading-ends = ينتهي عنوان الخطوة باسمها، كما في «⁦## العنوان { "{" }#name{ "}" }⁩».
source-step-starts-scene = تبدأ الخطوة بكتلة «⁦```scene⁩».
source-step-can-only = لا يجوز أن يرد «⁦scene:⁩» في الخطوة إلا مرة واحدة.
source-no-meaning-step = لا معنى لـ «⁦### { $keyword }⁩» في هذه الخطوة.
source-lesson-version-fitscope = هذا الدرس بالنسخة { $text }، وهذا الإصدار من Fitscope يفتح النسخة { $version }. قد يفتحه إصدار أحدث.
source-lesson-starts-title = يبدأ الدرس بـ «⁦# العنوان⁩»، وله خطوات تبدأ بـ «⁦## ⁩».
source-lesson-limited-steps = الحد الأقصى للدرس 60 خطوة.
source-earlier-step-name = هذا الاسم لخطوة سابقة.
source-text-limited-bytes = الحد الأقصى للنص 4,000 بايت.
statements-scene-too-large = هذا المشهد أكبر من أن يوضع في درس. افتح الجدول بأعمدة أو صفوف أقل.
templates-text-only = نص فقط
templates-complete-formula = أكمل صيغة
templates-put-lines-order = رتّب الأسطر
typed-could-mean-or = قد يعني «{ $text }» ⁦{ $left }.{ $right }⁩ أو ⁦{ $left }×{ $right }⁩. اكتب أحدهما.
typed-not-one-number = «{ $text }» ليس عددًا واحدًا.
typed-type-separated-semicolons = { $count ->
        [one] اكتب عددًا واحدًا.
        [two] اكتب عددين بينهما فاصلة منقوطة.
        [few] اكتب { $count } أعداد بينها فواصل منقوطة.
        [many] اكتب { $count } عددًا بينها فواصل منقوطة.
       *[other] اكتب { $count } عدد بينها فواصل منقوطة.
    }
typed-names-here = { $error }. الأسماء هنا هي { $variables }.
gradebook-corrected-since = عدّلت سؤالًا بعد تصحيح ملفات هؤلاء: { $names }. افتح ملفاتهم مجددًا قبل أن تحفظ العلامات.
