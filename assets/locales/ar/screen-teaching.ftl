assignment-link-students = رابط للطلاب
assignment-save-file = حفظه كملف
assignment-students-can-drop = يمكن للطلاب بدلًا من ذلك إفلات الملف على Fitscope.
assignment-question-cannot-sealed = لا يمكن ختم السؤال { $number }. { $reason }
assignment-sealing = جارٍ الختم…
assignment-choose-least-one = اختر تمرينًا واحدًا على الأقل لتحصل على رابط.
assignment-assignment-limited-questions = الحد الأقصى للواجب 100 سؤال.
assignment-grades-moodle-canvas = بعلامات في Moodle أو Canvas أو Blackboard
assignment-scorm-package-marks = حزمة SCORM تصحح نفسها، فلا يمكن ختمها.
assignment-files-students-hand = بملفات يسلّمها الطلاب
assignment-scorm-package-marks-itself = حزمة SCORM تصحح نفسها، فلا يمكن أن تحوي سؤالًا يُجاب بالكلمات.
assignment-upload-zip-scorm = ارفع ملف zip كحزمة SCORM. تذهب النتائج إلى سجل العلامات.
assignment-only-your-copy = لا يُصحَّح إلا بنسختك. احفظها في مكان آمن، بعيدًا عن الطلاب.
assignment-you-can-mark = بها تستطيع تصحيح هذا الواجب وتحريره على حاسوب آخر.
assignment-last-assignment-kept = الواجب الأخير محفوظ في «الواجبات السابقة».
assignment-your-copy = نسختك
assignment-save-my-copy = حفظ نسختي
assignment-start-new-assignment = بدء واجب جديد
assignment-any-other-change = أي تغيير هنا يُعدّ تعديلًا لهذا الواجب، ويحتاج الطلاب بعده إلى رابطه الجديد.
assignment-untitled = بلا عنوان
assignment-title-and-count = { $title }: { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
assignment-question-count = { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }.
assignment-assignment-deleted = حُذف الواجب.
assignment-edit = تحرير
assignment-delete = حذف
assignment-earlier-assignments = الواجبات السابقة
assignment-sealed-students-get = مختوم: لا يحصل الطلاب على تلميحات ولا أحكام على إجاباتهم، ولا إجابات في نسختهم
assignment-set-homework = إعداد واجب
assignment-title = العنوان
assignment-write-my-own = كتابة سؤالي
assignment-starts-from-scene = يبدأ من المشهد الذي في منضدة عملك.
class-more-than-mb = هذا أكثر من 2 ميغابايت من النص. الصقه على أجزاء.
class-class-limited = الحد الأقصى للشعبة 2,000.
class-new-codes = الرموز الجديدة: { $count }، والمجموع { $total }.
class-mistyped-codes = رموز مكتوبة خطأً أو لمشهد آخر: { $count }.
class-simulation-who-each = هذه محاكاة لشعبة من { $count ->
        [zero] { $count } طالب
        [one] طالب واحد
        [two] طالبين
        [few] { $count } طلاب
        [many] { $count } طالبًا
       *[other] { $count } طالب
    }، اختار كل طالب فيها وفق خطأ ترك واحدة.
class-codes-cleared = مُسحت الرموز.
class-simulation-alike = هذه محاكاة لشعبة، لطلابها جميعًا الإعدادات نفسها ولكلٍّ منهم عيّنته.
class-students-codes = رموز الطلاب
class-paste-whole-chat = الصق رموز الطلاب هنا. يمكنك لصق محادثة كاملة أو استطلاع كامل.
class-simulate-class = محاكاة شعبة
class-clear = مسح
decks-continue-slide = المتابعة من الشريحة { $place }
decks-count-and-summary = { $count ->
        [zero] { $count } شريحة
        [one] شريحة واحدة
        [two] شريحتان
        [few] { $count } شرائح
        [many] { $count } شريحة
       *[other] { $count } شريحة
    }. { $summary }
decks-slide-count = { $count ->
        [zero] { $count } شريحة
        [one] شريحة واحدة
        [two] شريحتان
        [few] { $count } شرائح
        [many] { $count } شريحة
       *[other] { $count } شريحة
    }
decks-not-set-aside = لا يمكن وضع عرضك جانبًا. احفظه كملف واحذف شرائحه أولًا.
decks-deck-you-had = عرضك السابق محفوظ في «مشاركة» ثم «الأعمال السابقة».
decks-present = تقديمه
decks-edit-my-deck = تحريره كعرض لي
decks-deck-you-opened = العرض الذي فتحته
decks-slide-removed = حُذفت الشريحة.
decks-remove = حذف
decks-move-earlier = نقل إلى موضع سابق
decks-move-later = نقل إلى موضع لاحق
decks-deck-past-limit = يتجاوز هذا العرض حد 64 ميغابايت للملف. احذف مشهدًا كبيرًا.
decks-present-my-deck = تقديم عرضي
decks-present-scene = تقديم هذا المشهد
decks-open-deck = فتح عرض…
decks-my-deck = عرضي التقديمي
decks-make-slide-scene = إنشاء شريحة من هذا المشهد
decks-ready-made-decks = عروض جاهزة
decks-arrow-keys-or = تقلّب مفاتيح الأسهم أو جهاز التحكم الشرائح. يُظهر W منضدة العمل كاملة، ويفتح S ملاحظاتك في نافذة ثانية. ويمكن عرض أي درس كشرائح أيضًا: اضغط «تقديمه» تحت إحدى خطواته.
editor-stop = إيقاف
editor-check = تحقق
editor-insert-step = إدراج خطوة
editor-insert-step-prompt = إدراج خطوة…
editor-insert-current-scene = إدراج المشهد الحالي
editor-edit-step-form = تحرير هذه الخطوة في نموذج إدخال
editor-mend-faults-before = أصلح الأخطاء قبل أن تعطي الطلاب هذا الدرس.
editor-save-or-share = حفظ هذا الدرس أو مشاركته
editor-save-md-file = حفظ كملف ⁦.md⁩
editor-draft-kept-browser = تُحفظ المسودة في هذا المتصفح أثناء الكتابة. يحمل الرابط أو الملف الدرس كما هو الآن، مع حلوله.
editor-lesson-lasts-only = لا يبقى هذا الدرس إلا ما دامت هذه الصفحة مفتوحة. احفظه كملف ⁦.md⁩.
editor-stored-lesson = مخزَّن مع الدرس: { $names }.
editor-line = السطر { $line }: { $message }
editor-editor = المحرر
editor-lessons-text = نص الدرس
editor-how-write-lesson = كيف تكتب درسًا
editor-guide-step = الخطوة سطر «⁦## العنوان { "{" }#name{ "}" }⁩»، وكتلة مشهد، ونص. تحدد كتلة المشهد البيانات والنموذج. يسمّي سطر ⁦panels:⁩ فيها الرسوم التي بجانب التوفيق، ويسمّي ⁦controls:⁩ كل ما يجوز للطلاب تغييره.
editor-guide-text = النص بصيغة Markdown، مع LaTeX بين علامتي دولار. يعرض { "{" }{ "{" }loocv{ "}" }{ "}" } عددًا حيًا.
editor-guide-scene = يأخذ «إدراج المشهد الحالي» المشهد الذي تركته في منضدة العمل. وداخل كتلة مشهد، يحل محل مشهد تلك الكتلة. تُخزَّن بياناتك مع الدرس، تحت اسم.
editor-guide-exercise = يعطيك «إدراج خطوة» تمرينًا يعمل لتعدّله. تحت عناوين ### فيه تجد الهدف أو الإجابة، والتعقيب، وتلميحين، والحل.
editor-guide-homework = للتكليف بتمرين كواجب، اذهب إلى «تدريس» ثم «الواجب». دروسك في أول قائمته.
editor-state-step-fault-mend = في هذه الخطوة خطأ. أصلحه أولًا.
editor-state-step-could-not = تعذّر العثور على هذه الخطوة.
editor-state-checking = جارٍ فحص «{ $title }»…
editor-state-every-step-runs = ✓ كل الخطوات تعمل. لا تمارين لإثباتها.
editor-state-every-step-runs-can = ✓ كل الخطوات تعمل، ويمكن حل { $count ->
        [zero] { $count } تمرين
        [one] تمرين واحد
        [two] تمرينين
        [few] { $count } تمارين
        [many] { $count } تمرينًا
       *[other] { $count } تمرين
    } مع كل بذرة من 25 بذرة.
editor-state-check-found = عثر الفحص على { $count ->
        [zero] { $count } خطأ
        [one] خطأ واحد
        [two] خطأين
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }.
editor-state-leaves-unproved-want = وينقصه إثبات { $count ->
        [zero] { $count } هدف
        [one] هدف واحد
        [two] هدفين
        [few] { $count } أهداف
        [many] { $count } هدفًا
       *[other] { $count } هدف
    }، لغياب «⁦### solution:⁩».
exercise-picker-checking = جارٍ الفحص… ⁦{ $done }%⁩
exercise-picker-fails-check-so = لا يجتاز الفحص، فأصلحه في المحرر أولًا. { $reason }
exercise-picker-exercise = { $title } ({ $kind })
exercise-picker-same-every-student = { $title } ({ $kind }، نفسه لكل الطلاب)
exercise-picker-my-lesson = درسي: { $title }
exercise-picker-reading = جارٍ القراءة…
exercise-picker-no-exercises-yet = لا تمارين فيه بعد.
exercise-picker-steps-faults-left = الخطوات التي فيها أخطاء مستبعدة.
goal-names-name = الاسم
goal-names-now = الآن
goal-names-meaning = المعنى
goal-names-names-goal-can = أسماء يمكن استخدامها في الهدف
goal-names-help = قارن بينها بـ ⁦<⁩ أو ⁦<=⁩ أو ⁦==⁩ أو ⁦>=⁩ أو ⁦>⁩، واربط الشروط بـ «and» و«or»‏. start.loocv هي القيمة عند البداية. مثال: ⁦loocv < 0.5*start.loocv and degree <= 5⁩.
goal-names-working-them-out = جارٍ حسابها…
lesson-list-lesson-markdown-text = الدرس نص Markdown فيه رسوم حية وتمارين. يبدأ الدرس الجديد من المشهد الذي في منضدة العمل، فافتح جدولك أو اختر نموذجًا أولًا.
lesson-list-new-lesson = درس جديد
lesson-list-open-lesson = فتح درس…
lesson-list-start-from-copy = البدء من نسخة من درس مضمَّن
lesson-list-my-lessons = دروسي
lesson-list-they-kept-browser = إنها محفوظة في هذا المتصفح. لحذف أحدها، اذهب إلى «مشاركة» ثم «الأعمال السابقة».
marks-row-question = { $student }، السؤال { $number }: { $mark }
marks-row-points-explanation = علامة { $student } عن الشرح { $number }
marks-row-points-question = علامة { $student } عن السؤال { $number }
marks-row-row-removed = حُذف الصف.
marks-row-of = { $points } من { $most }
marks-row-open = فتح
marks-table-question = السؤال { $number }
marks-table-why = السبب { $number }
marks-table-student = الطالب
marks-table-student-id = الرقم الجامعي
marks-table-right = الصحيح
marks-table-points = العلامة
marks-table-file = الملف
marks-table-time = الوقت
marks-table-hand = التسليم
marks-table-marks = العلامات
marks-table-classs-fits-question = توفيقات الطلاب للسؤال { $index }
marks-table-points-question-counts = العلامة المخصصة للسؤال { $number }
marks-table-points-explanation-counts = العلامة المخصصة للشرح { $number }
marks-table-question-right-answers = السؤال { $index }: الإجابات الصحيحة عن صيغة أخرى منه تنال علامته
marks-table-question-heading = السؤال
marks-table-explanation = للشرح
marks-table-marks-question = العلامات حسب السؤال
marks-table-gradebook-finds-students = يتعرّف سجل العلامات على الطلاب بأرقامهم الجامعية، والرقم غير مذكور في { $count ->
        [zero] { $count } ملف
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }.
marks-table-table-cleared = مُسح الجدول.
marks-table-click-underlined-mark = اكتب في مربع لتمنح علامة أخرى. وحيث عمل الطالب على الرسم، انقر العلامة لترى رسمه.
marks-table-see-students-plots = لترى رسوم الطلاب، افتح ملفاتهم مجددًا. اكتب في مربع لتمنح علامة أخرى.
marks-table-save-csv = حفظ بصيغة CSV
marks-table-csv-moodle = CSV لـ Moodle
marks-table-csv-canvas = CSV لـ Canvas
marks-table-csv-blackboard = CSV لـ Blackboard
marks-table-clear-table = مسح الجدول
marks-table-title = العلامات: { $title }
marks-table-untitled = واجب Fitscope
marks-table-by-question = حسب السؤال
marks-table-open-students-files = افتح ملفات الطلاب، أو أرشيف zip الذي يعطيه موقع مقررك. تُفحص كل إجابة من جديد.
marks-table-check-returned-files = فحص الملفات المسلَّمة
marks-table-open-files = فتح ملفات…
links-embed-page = للتضمين في صفحة
links-figure-asks-no = الشكل لا يطرح سؤالًا. في «رابط»، يحتفظ به «للتضمين في صفحة».
links-scene-too-large = هذا المشهد أكبر من أن يوضع في مقتطف. احفظه كملف، واذكر ذلك الملف في الخاصية src للشكل.
links-html-your-page = HTML لصفحتك
links-no-link-or = هذا ليس رابطًا ولا شكلًا من Fitscope.
links-paste-here = الصقه هنا
links-edit-link-or = تحرير رابط أو شكل أنشأته من قبل
prepare-speakers-notes = ملاحظات المتحدث
prepare-use = استخدامه بصفة
prepare-each-student-gets = لكل طالب عينته
prepare-prepare-scene = إعداد هذا المشهد
prepare-back-workbench = العودة إلى منضدة العمل
prepare-text = النص
prepare-both-take-markdown = كلاهما يقبل Markdown، وLaTeX بين علامتي دولار: ⁦$\lambda$⁩.
picker-views = اللوحات
picker-add-view = إضافة لوحة
picker-take-one-away = لإزالة لوحة، أشر إليها واضغط × فيها.
picker-show-fit = إظهار التوفيق
picker-show-fits-equation = إظهار معادلة التوفيق وأخطائه
picker-no-equation = لا تظهر المعادلة في الشريحة ولا في الشكل.
picker-students-may-open = يجوز للطلاب فتح أي لوحة أخرى
picker-adding-moving-points = إضافة النقاط وتحريكها
picker-click-what-students = انقر ما يجوز للطلاب استخدامه
picker-more-controls = عناصر تحكم أخرى
preview-students-will-start = سيبدأ الطلاب مما تضبطه هنا.
preview-preview = معاينة
preview-students-see = كما يراه الطلاب
preview-change-scene = تغيير المشهد
question-must = يجب أن تكون
question-value = القيمة
question-times-value-start = مضروبة في قيمتها عند البداية
question-significant-digits = الأرقام المعنوية
question-formula-my-own = صيغة من عندي…
question-formula = الصيغة
question-at = عند { $input } =
question-no-value-scene = لا قيمة لها في هذا المشهد.
question-starts = تبدأ عند { $value }.
question-answer-here-worked = الإجابة هنا { $value }. وتُحسب على النقاط التي يحصل عليها كل طالب. تأكد من أن المعاينة لا تكشفها.
question-quantity = الكمية
question-answer = الإجابة هي
question-each-student-gets = لكل طالب صفوفه
question-how-many = كم من أصل { $total }
question-right-option = الخيار الصحيح
question-wrong-option = الخيار الخاطئ { $index }
question-add-option = إضافة خيار
question-homework-you-read = في الواجب تقرأ أنت كل إجابة، وتمنحها علامتها.
question-hint = التلميح { $index }
question-add-hint = إضافة تلميح
question-kind-words = شرح بالكلمات
question-kind-choice = اختيار من خيارات
question-kind-number = كتابة عدد
question-kind-goal = بلوغ هدف على الرسم
question-kind-none = بلا
saving-deck-limited-slides = الحد الأقصى للعرض 200 شريحة.
saving-slide-your-deck = إنها الشريحة { $place } في عرضك. لشريحة أخرى، غيّر المشهد والنص، ثم أضفها.
saving-update-slide = تحديث الشريحة { $place }
saving-add-new-slide = إضافة كشريحة جديدة
saving-open-my-deck = فتح عرضي
saving-homework-needs-question = يحتاج الواجب إلى سؤال. اختر واحدًا في «السؤال».
saving-question-asks-already = السؤال { $twin } يسأل عن هذا أصلًا، على المشهد نفسه. لإعادة صياغته، حرّر ذلك السؤال.
saving-question-your-homework = إنه السؤال { $place } في واجبك.
saving-update-question = تحديث السؤال { $place }
saving-add-new-question = إضافة كسؤال جديد
saving-open-homework = فتح الواجب
saving-new-lesson = درس جديد
saving-step-not-saved = تعذّر حفظ الخطوة.
saving-step = إنها خطوة من «{ $title }».
saving-open-lesson = فتح الدرس
saving-lesson = درس
saving-update-step = تحديث الخطوة
saving-add-new-step = إضافة كخطوة جديدة
question-list-question-removed = حُذف السؤال.
question-list-what-question-asks = تغيّر المطلوب في السؤال { $number }. تبقى العلامات التي نالها الطلاب من قبل
question-list-points-question = علامة السؤال { $number }
question-list-points = علامة
question-list-move-up = نقل لأعلى
question-list-you-edited-exercise = حرّرت هذا التمرين بعد أن حدّدته. حدّده مجددًا في درسه أعلاه لتحديثه.
slide-bar-workbench = منضدة العمل
slide-bar-back-slide = العودة إلى الشريحة
slide-bar-previous = السابق
slide-bar-next = التالي
slide-bar-notes = الملاحظات
slide-bar-full-screen = ملء الشاشة
slide-bar-edit = تحرير…
slide-bar-end = إنهاء
speaker-notes-next = التالي: { $title }
speaker-notes-last-slide = هذه هي الشريحة الأخيرة.
