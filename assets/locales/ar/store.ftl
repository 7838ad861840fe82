entry-damaged = إنه تالف.
entry-blocked = هذا المتصفح يمنع التخزين.
entry-full = مساحة تخزين هذا المتصفح ممتلئة.
entry-unreadable = تتعذّر قراءة ما خزّنه هذا المتصفح. { $reason }
entry-conflict = علامة تبويب أخرى تغيّر البيانات المخزَّنة باستمرار.
large-table-damaged = جدوله تالف.
listing-also = { $label }؛ وكذلك { $also }
listing-homework = الواجب «{ $title }»، حلّ { $student }
listing-my-deck = عرضي التقديمي، { $count ->
        [zero] { $count } شريحة
        [one] شريحة واحدة
        [two] شريحتان
        [few] { $count } شرائح
        [many] { $count } شريحة
       *[other] { $count } شريحة
    }
listing-progress = التقدم في { $count ->
        [zero] { $count } تمرين
        [one] تمرين واحد
        [two] تمرينين
        [few] { $count } تمارين
        [many] { $count } تمرينًا
       *[other] { $count } تمرين
    }
listing-marks = علامات { $count ->
        [zero] { $count } ملف
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }
listing-my-lesson = درسي «{ $title }»
listing-scene-being-prepared = مشهد قيد الإعداد: «{ $title }»
listing-unfinished-forms = نماذج إدخال غير مكتملة
listing-copy-was-set = { $label } (نسخة وُضعت جانبًا)
listing-damaged-homework = واجب تالف، أو من إصدار أحدث
listing-damaged-entry = عنصر تالف، أو من إصدار أحدث
work-on = { $name }: { $target } على { $names }، { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
work-in = { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    } في { $workspace }
work-model = { $model }، { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
