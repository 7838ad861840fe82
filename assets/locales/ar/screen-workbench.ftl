brief-your-code = رمزك
brief-copy = نسخ
brief-no-code-can = لا رمز يتسع لهذه النقاط أو الإعدادات. تراجع عن آخر تغيير لتحصل على رمز.
brief-leave-task = مغادرة هذه المهمة
brief-close-task = إغلاق هذه المهمة
content-point = { $column }، النقطة { $row }
content-remove-point = حذف النقطة { $row }
content-show-fewer = إظهار أقل
content-more-terms = { $count ->
        [one] + حد آخر
        [two] + حدان آخران
        [few] + ⁧{ $count } حدود أخرى⁩
        [many] + ⁧{ $count } حدًا آخر⁩
       *[other] + ⁧{ $count } حد آخر⁩
    }
content-working-out = جارٍ الحساب… ⁦{ $percent }%⁩
content-numbers = الأعداد
content-equation = المعادلة
content-advanced = متقدم
content-predict = تنبؤ
control-only-named = { $name } فقط
control-only = فقط
control-more = المزيد
copy-equation-copied = تم النسخ. { $key }
copy-equation-copy-text = نسخ كنص
copy-equation-copy-latex = نسخ بصيغة LaTeX
copy-equation-copy-spreadsheet = نسخ لجدول بيانات
copy-equation-copy-equation = نسخ المعادلة
gallery-more-views = لوحات أخرى
gallery-views-make-one = لوحات توضح كل منها فكرة واحدة.
gallery-no-view-those = لا لوحة فيها هذه الكلمات. جرّب كلمات أقل، أو غيرها مثل خطأ أو جزاء أو نواة.
gallery-search = بحث
gestures-plot-no-curve = لا منحنى في هذا الرسم لإسماعه.
gestures-browser-cannot-play = لا يستطيع هذا المتصفح تشغيل الصوت.
help-formula = الصيغة
help-words-view = مصطلحات هذه اللوحة
help-try = جرّب هذا:
help-plots-numbers = أعداد الرسم
pager-views = اللوحات
pager-fit = التوفيق
panel-options = خيارات
panel-back-all-views = العودة إلى كل اللوحات
panel-close-view = إغلاق هذه اللوحة
panel-enlarge = تكبير
panel-formula-help = الصيغة والمساعدة
panel-tabs = علامات التبويب
panel-keep-beside-fit = إبقاء بجانب التوفيق
panel-show-another-view = إظهار لوحة أخرى هنا
plot-arrows-move-cursor = تحرّك الأسهم المؤشر، ويفعل مفتاح الإدخال عنده ما تفعله النقرة. يختار N وP النقطة أو العلامة التالية أو السابقة؛ ثم تحرّكها الأسهم، ويحذفها مفتاح الحذف، ويفلتها مفتاح Esc. + و− للتكبير والتصغير، وAlt مع الأسهم للإزاحة.
plot-arrows-move-marker = تحرّك الأسهم العلامة.
plot-arrows-move-cursor-n = تحرّك الأسهم المؤشر، وينقل N وP من نقطة إلى نقطة.
plot-plot-t-plays = رسم: { $title }. { $interaction } يشغّل T المنحنى صوتًا.
slider-play-or-pause = تشغيل أو إيقاف مؤقت
slider-play = تشغيل { $name }
plot-click-to-add = انقر لإضافة نقطة
plot-tap-to-add = المس لإضافة نقطة
brief-send-it = يتغير مع توفيقك. أرسله إلى مدرّسك حين تفرغ.
