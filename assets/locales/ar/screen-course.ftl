answers-your-explanation = شرحك
answers-to-digits = إجابتك، مقرَّبة إلى { $count ->
        [zero] { $count } رقم معنوي
        [one] رقم معنوي واحد
        [two] رقمين معنويين
        [few] { $count } أرقام معنوية
        [many] { $count } رقمًا معنويًا
       *[other] { $count } رقم معنوي
    }
answers-your-answer = إجابتك
answers-check = تحقق
answers-you-can-choose = لا يمكنك الاختيار إلا مرة واحدة.
answers-choose-lines-order = اختر الأسطر بالترتيب. اختر سطرًا مرقمًا مرة أخرى للتراجع عنه.
exercise-hint = تلميح
exercise-another-hint = تلميح آخر
exercise-worked-solution = الحل المفصّل
exercise-start-again = ابدأ من جديد
exercise-another-one = تمرين آخر
exercise-why = السبب
exercise-right = صحيح.
exercise-show-why = إظهار السبب
exercise-derive = استنتجه
exercise-next-line = السطر التالي
frame-note-neither = لا تسمح الصفحة المحيطة بهذا الإطار لـ Fitscope بتخزين إجاباتك ولا بحفظ ملف.
frame-note-no-storage = لا تسمح الصفحة المحيطة بهذا الإطار لـ Fitscope بتخزين إجاباتك، فتضيع عند إعادة التحميل.
frame-note-no-files = لا تسمح الصفحة المحيطة بهذا الإطار لـ Fitscope بحفظ ملف.
frame-note-if-saving-file = إن لم يحدث شيء عند حفظ ملف، فالصفحة المحيطة بهذا الإطار تمنعه.
frame-note-open-new-tab = افتح هذا في علامة تبويب جديدة
frame-note-or-copy-link = { $link }، أو انسخ ذلك الرابط.
home-file-holds-been = في ذلك الملف حل { $count ->
        [zero] { $count } تمرين
        [one] تمرين واحد
        [two] تمرينين
        [few] { $count } تمارين
        [many] { $count } تمرينًا
       *[other] { $count } تمرين
    }. وقد أُضيف إلى تقدمك هنا.
home-start-here = ابدأ هنا.
home-after = يأتي بعد: { $after }.
home-about-minutes = نحو { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
home-solved = المحلول { $solved } من { $total }
home-continue = متابعة
home-start = ابدأ
home-summary-hand = ملخص للتسليم
home-save-progress = حفظ التقدم
home-open-progress = فتح التقدم…
home-glossary = المسرد
home-lessons = الدروس
home-each-step-you = في كل خطوة تتوقع، وتجرّب على الرسم، ثم تقرأ السبب. تبقى نقاط بياناتك محفوظة ما دمت هنا.
homework-your-answer-question = تتعذّر قراءة إجابتك عن السؤال { $number }، وستُعدّ خاطئة.
homework-for = الاسم: { $student }
homework-for-with-id = الاسم: { $student } ({ $id })
homework-not-you = لست أنت؟
homework-explained = المشروح { $explained } من { $count }
homework-save-file-hand = حفظ الملف لتسليمه
homework-type-your-name = اكتب اسمك أولًا.
homework-file-answers-another = ذلك الملف يجيب عن واجب آخر، «{ $title }».
homework-file-could-not = تعذّر فتح ذلك الملف. { $reason }
homework-your-name-gives = إن اختلفت الأعداد بين الطلاب فهي تُشتق من اسمك. أجب عن كل سؤال واذكر السبب في سطر. ثم احفظ ملفًا واحدًا، وسلّمه كما يطلب مدرّسك. لا يُرسل شيء من هنا.
homework-student-id-if = الرقم الجامعي، إن وُجد
homework-your-name = اسمك
homework-go-answers-you = لمتابعة إجابات بدأتها في هذا المتصفح، اكتب الاسم والرقم الجامعي نفسيهما.
homework-go-from-my = المتابعة من ملفي المحفوظ…
homework-homework = الواجب
lessons-setting-up-step = جارٍ تجهيز هذه الخطوة…
lessons-line = السطر { $line }: { $message }
lessons-step = { $is_solved ->
        [true] الخطوة { $place }: { $title }، محلولة
       *[false] الخطوة { $place }: { $title }
    }
lessons-copy-lesson-edit = نسخ هذا الدرس وتحريره
lessons-present = تقديمه
lessons-link-names-step = يشير هذا الرابط إلى خطوة ليست في هذا الدرس، لذا يُفتح عند الأولى.
lessons-back = رجوع
lessons-next-step = الخطوة التالية
lessons-next-lesson = الدرس التالي
lessons-all-lessons = كل الدروس
lessons-steps = الخطوات
lms-not-finished-yet = لم ينتهِ بعد
lms-finish = إنهاء
lms-you-full-marks = حصلت على العلامة الكاملة، فاكتمل هذا الواجب.
lms-you-finished-once = لقد أنهيت. بعد أن تغادر، قد لا يقبل الموقع إجابات أخرى.
lms-press-finish-when = اضغط «إنهاء» حين تفرغ. بعض المواقع لا تعرض العلامة إلا عندئذ، وبعضها لا يقبل إجابات بعد ذلك.
lms-there-no-connection = لا يوجد اتصال، فلم تصل آخر إجاباتك إلى موقع المقرر. وهي محفوظة في هذا المتصفح، وستُرسل حين يعود الاتصال.
lms-your-earlier-answer = إجابتك السابقة عن هذا السؤال ليست هنا. تبقى علامتها.
lms-next-question = السؤال التالي
lms-bringing-back-your = جارٍ استعادة إجاباتك…
own-lesson-your-progress-lasts = لا يبقى تقدمك إلا ما دامت هذه الصفحة مفتوحة.
own-lesson-solved = المحلول { $solved } من { $count }
own-lesson-step-cursor-shows = تظهر هنا الخطوة التي فيها المؤشر، كما سيراها الطلاب.
questions-setting-up-question = جارٍ تجهيز هذا السؤال…
questions-your-explanation-most = شرحك، في 2,000 حرف على الأكثر
questions-line-why-so = في سطر: ما سبب ذلك؟
questions-right = صحيح
questions-answered = مُجاب
questions-not-answered = غير مُجاب
questions-question = السؤال { $place }
questions-points-question = علامة هذا السؤال: { $points }
questions-questions = الأسئلة
review-mark = التقييم: { $mark }. العلامة: { $points }.
review-as-corrected = أجاب الطالب قبل تعديل هذا السؤال، وتُصحَّح إجابته وفق صيغته الحالية.
review-as-answered = هذا هو السؤال كما وصل إلى الطالب، وقد عُدّل بعد ذلك.
review-right-answer = الإجابة الصحيحة لهذا الطالب هي { $answer }.
review-explanation = شرح الطالب
review-back = العودة إلى العلامات
shared-lesson-could-not = تعذّر نسخ الدرس. { $reason }.
shared-self-study = هذا سجل لدراسة ذاتية. يُحفظ في هذا المتصفح، وليس محميًا من التلاعب.
slide-show-class = عرض نتائج الطلاب
summary-print = طباعة
summary-solved = حُلّ { $solved } من أصل { $count ->
        [zero] { $count } تمرين
        [one] تمرين واحد
        [two] تمرينين
        [few] { $count } تمارين
        [many] { $count } تمرينًا
       *[other] { $count } تمرين
    }، بتاريخ { $date }.
summary-of = { $number }. { $title }: { $progress } من { $count }
summary-exercise = التمرين
summary-result = النتيجة
slide-copy-link = نسخ الرابط
