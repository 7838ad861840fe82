api-scene-could-not = تعذّر فتح المشهد. { $reason }
api-table-must-given = يجب تمرير الجدول ككائن File.
api-dates-became-decimal = صارت التواريخ في { $name } سنوات عشرية.
authoring-part-fitscope-could = تعذّر تحميل جزء من Fitscope: { $reason }.
authoring-fitscope-could-not = لم يستطع Fitscope بدء عملية في الخلفية. قد تكون سياسة أمان الموقع تمنعها.
authoring-too-large-or = حجمه أو عمق تداخله أكبر من أن يُقرأ.
files-browser-gave-no = لم يذكر المتصفح سببًا
files-reason-as-sentence = { $reason }.
files-unreadable = تعذّرت قراءة الملف. قد يكون مجلدًا، أو ربما نُقل.
files-not-name-encoding = «{ $encoding }» ليس اسم ترميز.
files-page-may-not = لا يُسمح لهذه الصفحة باستخدام الحافظة.
files-browser-refused-clipboard = رفض المتصفح استخدام الحافظة: { $reason }
lessons-fitscope-could-not = لم يستطع Fitscope بدء عملية الخلفية التي تشغّل الدروس. قد تكون سياسة أمان الموقع تمنعها.
lessons-step-needs-more = تحتاج هذه الخطوة إلى ذاكرة أكبر مما يتيحه المتصفح. استخدم نقاطًا أقل أو نموذجًا أبسط.
lessons-step-past-limit = تتجاوز هذه الخطوة حد 30 ثانية من الحساب. استخدم نقاطًا أقل أو نموذجًا أبسط.
publish-question-could-not = لن يتمكن الطلاب من فتح السؤال { $number }. { $reason }
publish-scorm-package-marks = حزمة SCORM تصحح نفسها، فلا يمكن ختمها.
tables-file-could-not = تعذّرت قراءة هذا الملف. قد يكون تالفًا، أو كبيرًا جدًا بعد فك ضغطه.
tables-no-worker = لم يستطع Fitscope بدء عملية الخلفية التي تقرأ الجداول. قد تمنعها سياسة أمان الموقع أو إحدى إضافات المتصفح.
tables-reader-workbooks-could = تعذّر تحميل قارئ المصنفات: { $reason }.
tables-workbook-empty = هذا المصنف فارغ.
tables-sheet-workbook = { $is_hidden ->
        [true] هذه هي الورقة المخفية { $name }، من أصل { $count } في المصنف.
       *[false] هذه هي الورقة { $name }، من أصل { $count } في المصنف.
    }
values-value-past-limit = تتجاوز هذه القيمة حد 20 مستوى أو 8,000,000 عنصر، أو تحتوي نفسها.
