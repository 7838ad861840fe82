archive-damaged-or-not = إنه تالف، أو ليس ملف zip.
archive-past-limit-files = إنه يتجاوز حد 5,000 ملف.
archive-unpacks-more-than = يتجاوز بعد فك ضغطه حد 256 ميغابايت.
archive-zip-file-could = تعذّرت كتابة ملف zip: { $error }.
classes-blobs = كتل
classes-overlapping-blobs = كتل متداخلة
classes-ring = حلقة
classes-moons = هلالان
classes-spirals = حلزونان
generator-line = مستقيم
generator-cubic = تكعيبي
generator-sine = جيب
generator-step = قفزة
generator-narrow-peak = قمة ضيقة
generator-ever-faster-waves = موجات أسرع فأسرع
generator-typed-f-x = f(x) مكتوبة
generator-roughly-even = شبه منتظم
generator-even = منتظم
generator-uniformly-random = عشوائي منتظم
generator-type-function-f = اكتب دالة f(x) لتُسحب منها النقاط.
generator-no-value-x = لا قيمة لـ { $text } عند ⁦x = { $x }⁩. غيّر الصيغة، أو مدى x في «متقدم».
body-no-row-numbers = لم يُعثر على صف من الأعداد، فهذا ليس جدول بيانات.
body-years-line-taken = عُدّت السنوات في السطر { $line } ترويسة. إن كانت بيانات، فاضبط «الترويسة» على «بلا».
body-line-taken-header = عُدّ السطر { $line } ترويسة، مع أن فيه أعدادًا. إن كان بيانات فيها هفوة، فصحّح الملف.
body-passed-over-titles = تم تخطي عناوين أو تعليقات أو وحدات فوق البيانات: { $lines }.
body-rows-one-more = تزيد الصفوف على الترويسة بخلية، فعُدّت الأولى اسمًا للصف. أما إن كانت الفاصلة جزءًا من عدد، فاحفظ الملف بفواصل منقوطة أو علامات جدولة بين الخلايا.
body-line-looks-like = يبدو السطر { $line } ترويسة لجدول ثانٍ ضُمّت صفوفه إلى الأول. إن كان كذلك، فاحفظ كل جدول على حدة.
body-table-header-but = لهذا الجدول ترويسة، لكن ليس فيه صفوف بيانات.
column-number = عدد
column-category = متغير فئوي
column-date = تاريخ
column-label = تسمية
convert-line-could-day = في { $name }، يحتمل { $example } في السطر { $line } أن يبدأ باليوم أو بالشهر، فأُبقي العمود نصًا. اختر ترتيب التواريخ.
convert-line-read-if = في { $name }، قُرئ { $example } في السطر { $line } على أنه { $taken }. إن كان المقصود { $other }، فاختر العلامة العشرية الأخرى.
convert-counts-missing = في { $name }، تُعدّ { $word } قيمة مفقودة، في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }.
convert-stored-text = أُبقي { $name } نصًا، لأن خلايا مثل { $example } مخزَّنة كنص.
convert-neither-plain-numbers = أُبقي { $name } نصًا، لأن خلايا مثل { $example } ليست أعدادًا صِرفة ولا تواريخ يعرفها Fitscope.
convert-could-not-read = في { $name }، تعذّرت قراءة { $count ->
        [zero] { $count } خلية
        [one] خلية واحدة
        [two] خليتين
        [few] { $count } خلايا
        [many] { $count } خلية
       *[other] { $count } خلية
    }، مثل { $example } في السطر { $line }، وما لم يُقرأ يُعدّ مفقودًا.
convert-times-became-seconds = صارت الأوقات في { $name } ثوانيَ: 01:30 تعني ساعة ونصفًا.
convert-dates-taken-end = عُدّت التواريخ في { $name } منتهية بالسنة، من 1969 إلى 2068.
convert-percentages-kept-written = أُبقيت النسب المئوية في { $name } كما كُتبت: 12% هي 12.
convert-count-two-values = في { $name }، تُعدّ { $first } و{ $second } قيمتين. إن كانتا قيمة واحدة، فوحّد كتابتهما في الملف.
convert-first-column-holds = يحوي العمود الأول أسماء الصفوف.
file-kind-json = يبدو أن هذا الملف بصيغة JSON.
file-kind-libreoffice-document-such = يبدو أن هذا الملف مستند LibreOffice، مثل ⁦.ods⁩.
file-kind-numbers-or-pages = يبدو أن هذا الملف مستند Numbers أو Pages.
file-kind-binary-workbook-xlsb = يبدو أن هذا الملف مصنف ثنائي (⁦.xlsb⁩).
file-kind-word-document = يبدو أن هذا الملف مستند Word.
file-kind-powerpoint-presentation = يبدو أن هذا الملف عرض PowerPoint.
file-kind-xlsx-workbook-damaged = يبدو أن هذا الملف مصنف ⁦.xlsx⁩ تالف أو ناقص.
file-kind-download-or-save = نزّله أو احفظه مجددًا.
file-kind-office-file-damaged = يبدو أن هذا ملف Office تالف أو ناقص.
file-kind-zip-archive = يبدو أن هذا الملف أرشيف zip.
file-kind-file-empty = هذا الملف فارغ.
file-kind-file-not-text = هذا الملف ليس جدولًا نصيًا، إلا إن كان «الترميز» مختلفًا، مثل UTF-16.
file-kind-if-fitscope-saved = إن كان Fitscope قد حفظه، فيجب أن ينتهي اسمه بـ ⁦.json⁩. وإلا فاحفظ أعداده بصيغة CSV.
file-kind-web-page = يبدو أن هذا الملف صفحة ويب.
file-kind-open-browser-copy = افتحه في متصفح، وانسخ جدوله أو نزّل الملف الخام.
file-kind-xml-document = يبدو أن هذا الملف مستند XML.
file-kind-advice-save = احفظ الجدول بصيغة CSV أو كمصنف ⁦.xlsx⁩، ثم افتحه.
file-kind-advice-export = صدّر الجدول من هناك بصيغة CSV، ثم افتحه.
file-kind-advice-copy = انسخ جدوله إلى برنامج جداول بيانات، ثم الصق الخلايا هنا.
file-kind-advice-unpack = فك ضغطه، وافتح الجدول الذي بداخله.
file-kind-advice-picture = يحتاج Fitscope إلى الأعداد نفسها: اكتبها أو الصقها، أو افتح ملف CSV.
file-kind-pdf = يبدو أن هذا الملف مستند PDF.
file-kind-rich-text = يبدو أن هذا الملف مستند نص منسّق.
file-kind-picture = يبدو أن هذا الملف صورة.
file-kind-old-office = يبدو أن هذا ملف Office قديم، مثل ⁦.xls⁩، أو محمي بكلمة مرور.
file-kind-gzip = يبدو أن هذا الملف مضغوط بـ gzip، أو بيانات خاصة بـ R.
file-kind-archive = يبدو أن هذا الملف أرشيف مضغوط.
file-kind-r-data = يبدو أن هذا الملف بيانات خاصة بـ R.
file-kind-spss = يبدو أن هذا الملف بيانات SPSS.
file-kind-stata = يبدو أن هذا الملف بيانات Stata.
file-kind-matlab = يبدو أن هذا الملف بيانات MATLAB.
file-kind-numpy = يبدو أن هذا الملف مصفوفة numpy.
file-kind-parquet = يبدو أن هذا الملف جدول Parquet.
file-kind-hdf5 = يبدو أن هذا الملف بيانات HDF5.
file-kind-sqlite = يبدو أن هذا الملف قاعدة بيانات SQLite.
file-kind-advice-unpack-or-export = فك ضغطه، أو صدّر الجدول بصيغة CSV.
arff-line-arff-file = السطر { $line } من ملف ARFF هذا، { $text }، لا يحوي قيمة واحدة لكل ⁦@attribute⁩.
arff-arff-file-no = ليس في ملف ARFF هذا صفوف بعد سطر ⁦@data⁩.
libsvm-line-libsvm-file = السطر { $line } من ملف libsvm هذا، { $text }، ليس عددًا تتبعه أزواج index:value.
missing-codes-far-from-other = في { $name }، القيمة { $code } بعيدة عن سائر القيم، في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }. إن كانت ترمز إلى قيمة مفقودة، فأدخلها في «رمز المفقود».
table-semicolon = فاصلة منقوطة
table-separator-tab = علامة جدولة
table-vertical-bar = خط عمودي
table-comma = فاصلة
table-spaces = مسافات
table-point = نقطة: 1,234.5
table-decimal-comma = فاصلة: 1.234,5
table-day-first = اليوم أولًا: 31/12/2024
table-month-first = الشهر أولًا: 12/31/2024
table-file-mb-which = حجم هذا الملف { $size } ميغابايت، وهذا يتجاوز حد 20 ميغابايت للجدول.
table-table-past-limit = { $what ->
        [rows] يتجاوز هذا الجدول الحد الأقصى للصفوف، وهو { $most }.
        [columns] يتجاوز هذا الجدول الحد الأقصى للأعمدة، وهو { $most }.
       *[cells] يتجاوز هذا الجدول الحد الأقصى للخلايا (الصفوف × الأعمدة)، وهو { $most }.
    }
table-read-as-one-number = قُرئ { $example } عددًا واحدًا. إن كان عددين، فاختر «فاصلة» في «الفاصل».
table-read-as-two-numbers = قُرئ { $example } عددين. إن كان عددًا واحدًا، فاختر «فاصلة منقوطة» في «الفاصل».
table-cells-could-separated = قد تكون الخلايا مفصولة بمسافات أو بفواصل. راجع المعاينة، واختر «الفاصل» إن كان خاطئًا.
table-no-column-table = لا عمود في هذا الجدول يحوي أعدادًا.
table-invalid-bytes = بعض البايتات غير صالحة في الترميز المختار، وتظهر هكذا �. غيّر «الترميز»: ملفات CSV العادية من Excel كثيرًا ما تكون بترميز Windows-1252.
records-quotation-mark-line = علامة اقتباس في السطر { $line } غير مغلقة.
records-lines = { $count ->
        [one] السطر { $numbers }
        [two] السطران { $numbers }
       *[other] الأسطر { $numbers }
    }
stray-rows-passed-over-cells = تم تخطي خلايا بعد آخر عمود في الجدول: { $lines }.
stray-rows-left-out-such = تم استبعاد { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } ({ $lines })، مثل { $example }: { $reason ->
        [comment] صف هو تعليق أو لا عدد فيه.
        [width] صف يخالف البقية في عدد الخلايا.
       *[summary] صف يلخّص الصفوف الأخرى.
    }
totals-line-may-sum = قد يكون السطر { $line }، { $record }، تلخيصًا لصفوف أخرى، وقد أُبقي ضمن البيانات. { $advice }
totals-if-table-ends = إن كان الجدول ينتهي قبله، فحدّد ذلك أدناه.
totals-if-does-remove = إن كان كذلك، فاحذفه من الملف.
formats-no-weights = يعطي هذا الملف صفوفه أوزانًا. أما Fitscope فيحسب كل صف مرة واحدة.
