earlier-work-work-could-not = تعذّر فتح هذا العمل، فتُرك كما هو. { $reason }
earlier-work-deleted = محذوف
earlier-work-bring-back = استعادته
earlier-work-open-other-regression = فتح انحداره الآخر
earlier-work-open = فتح
earlier-work-save-file = حفظ كملف
earlier-work-delete = حذف
earlier-work-kilobytes = { $size } كيلوبايت
earlier-work-megabytes = { $size } ميغابايت
earlier-work-work-from-other = ستُدرج هنا الأعمال من علامات التبويب والزيارات الأخرى، وما سبق فتح رابط أو جدول.
earlier-work-all-what-you = المجموع { $total }. يبقى ما حرّرته حتى تحذفه.
export-fit = التوفيق: { $described }
export-working-out = جارٍ الحساب…
export-pictures = الصور
export-each-view-show = كل لوحة معروضة، بنسبة 16:9، مع عنوانها ومفتاحها. لتصدير لوحة أخرى، اعرضها أولًا.
export-numbers-code = الأعداد والشيفرة
export-copy-python = نسخ بلغة Python
import-use = استخدام { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
import-points-fixed-task = النقاط ثابتة في هذه المهمة، فلا يمكن أن تحل محلها بيانات أخرى.
import-or-type-or = أو اكتب الخلايا أو الصقها هنا
import-read-text = قراءة هذا النص
import-real-datasets = بيانات حقيقية
import-reading = جارٍ القراءة…
import-reading-progress = القراءة
import-csv-text-xlsx = CSV أو نص أو ⁦.xlsx⁩ أو ARFF، حتى 20 ميغابايت. يمكنك أيضًا إفلاته أو لصقه. لا شيء يغادر هذا المتصفح.
import-open-file = فتح ملف…
share-link-scene = رابط هذا المشهد
share-link-holds-scene = يحمل الرابط المشهد، بالأعمدة المستخدمة فقط. أما الملف المحفوظ فيُبقيها كلها. لا يخزّن أي خادم أيًا منهما.
share-link-holds-whole = يحمل الرابط المشهد كله. لا يخزّنه أي خادم.
share-put-page-or = وضعه في صفحة أو شريحة
share-earlier-work-browser = الأعمال السابقة في هذا المتصفح
table-columns-class-positive = الفئة ⁦+1⁩
table-columns-all-others = كل ما عداها
table-columns-class-negative = الفئة ⁦−1⁩
table-columns-two-values-classes = قيمتاه فئتان
table-columns-values-classes = قيمه فئات
table-columns-rows-number = رقم الصف
table-columns-none = بلا
table-columns-test-rows = صفوف الاختبار
table-columns-target = الاستجابة
table-columns-inputs = المدخلات
table-columns-untick-all = إلغاء تحديد الكل
table-reading-automatic = تلقائي
table-reading-missing-code = رمز المفقود
table-reading-read-windows = قراءته بترميز Windows-1252
table-reading-count-missing = عدّ { $code } قيمة مفقودة
table-reading-keep-value = إبقاء { $word } كقيمة
table-reading-sheet = الورقة
table-reading-hidden-sheet = { $name } (مخفية)
table-reading-encoding = الترميز
table-reading-last-rows-data = الصفوف الأخيرة بيانات، لا مجاميع
table-reading-separator = الفاصل
table-reading-decimal-mark = العلامة العشرية
table-reading-header = الترويسة
table-reading-first-row = الصف الأول
table-reading-no-header = بلا
table-reading-dates = التواريخ
table-reading-how-read = طريقة القراءة
table-reading-row = الصف
table-reading-your-points-they = { $reason } نقاطك كما كانت.
table-reading-read-with-header = تمت قراءة { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } و{ $columns ->
        [zero] { $columns } عمود
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }، مع ترويسة.
table-reading-read-without-header = تمت قراءة { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } و{ $columns ->
        [zero] { $columns } عمود
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }، بلا ترويسة.
table-reading-read-format = تمت قراءة { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } و{ $columns ->
        [zero] { $columns } عمود
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }، بصيغة { $format }.
table-reading-read-separator = الفاصل: { $separator ->
        [tab] علامة جدولة.
        [semicolon] فاصلة منقوطة.
        [bar] خط عمودي.
        [comma] فاصلة.
       *[spaces] مسافات.
    }
table-reading-how-was-read = { $count ->
        [zero] { $count } ملاحظة
        [one] ملاحظة واحدة
        [two] ملاحظتان
        [few] { $count } ملاحظات
        [many] { $count } ملاحظة
       *[other] { $count } ملاحظة
    } عن طريقة القراءة
