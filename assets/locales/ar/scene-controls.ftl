data-data = البيانات
data-hide-true-curve = إخفاء المنحنى الحقيقي
data-keep-only-first = إبقاء المُدخل الأول فقط
data-keep-sample-rows = إبقاء عينة من 2,000 صف
data-limit-kernel-local = الحد الأقصى لطرق النواة والطرق المحلية
data-clear-all = مسح الكل
data-fit-test = { $count } للتوفيق، { $held } للاختبار
data-test-points = نقاط الاختبار، %
data-new-split = تقسيم جديد
data-inputs-p = المدخلات p
data-inputs-matter = المدخلات المؤثرة
data-correlation = الارتباط
data-spacing-x = تباعد x
data-x-from = x من
data-x-to = x إلى
data-those-you-added = { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    } باحتساب ما أضفت أو حذفت
data-points-n = النقاط n
data-noise = الضوضاء σ
data-new-sample = عينة جديدة
data-seed = البذرة
model-model = النموذج
model-method = الطريقة
model-formulas-see-standardised = ترى الصيغ المدخلات بعد معايرتها
model-scaling = التحجيم
shape-heated-room = غرفة مدفأة
shape-sparse-correlated = متناثرة، مترابطة
shape-my-own-points = نقاطي
shape-real-dataset = بيانات حقيقية
shape-table = جدول
shape-generate = توليد
table-inputs = المدخلات
table-column = العمود
table-kind = نوعه
table-chance = السحب العشوائي
table-test-rows = صفوف الاختبار حسب
