fields-list = قائمة
fields-object = كائنًا
fields-text = نصًا
fields-scene = المشهد
fields-missing-must = { $path } مفقود؛ ويجب أن يكون { $expected }.
fields-must-not = يجب أن يكون { $path } { $expected }، لا { $value }.
fields-no-field-here = ليس في { $path } حقل { $key } هنا؛ وهو يقبل { $names }.
fields-maybe-newer = إن لم يكن ذلك خطأ كتابة، فقد يكون الملف من إصدار أحدث من Fitscope.
fields-finite-number = عددًا منتهيًا
fields-whole-number-from = عددًا صحيحًا من 0 إلى 4,294,967,295
fields-true-or-false = true أو false
fields-one = واحدًا من { $keys }
fields-must-two-numbers = يجب أن يكون { $path } عددين، الأصغر أولًا.
fields-must-row = يجب أن يكون ⁦{ $path }[{ $index }]⁩ صفًا من { $count ->
        [zero] { $count } عدد
        [one] عدد واحد
        [two] عددين
        [few] { $count } أعداد
        [many] { $count } عددًا
       *[other] { $count } عدد
    }.
fields-must-hold-finite = يجب أن يحوي ⁦{ $path }[{ $index }]⁩ أعدادًا منتهية، لا { $cell }.
format-damaged-ends-too = إنه تالف: ينتهي قبل أوانه. احفظه أو نزّله مجددًا.
format-damaged-line-character = إنه تالف عند السطر { $line }، الحرف { $column }، أو لم يحفظه Fitscope.
format-not-json-so = إنه ليس JSON، فهو تالف أو لم يحفظه Fitscope. إن كان جدولًا، فاجعل اسمه ينتهي بـ ⁦.csv⁩.
format-seems-jupyter-notebook = يبدو أنه دفتر Jupyter. لا يفتح Fitscope من ملفات ⁦.json⁩ إلا ما حفظه هو. احفظ بياناته بصيغة CSV.
format-seems-report-which = يبدو أنه تقرير، وليس فيه إلا النتائج. لحفظ مشهد، استخدم «مشاركة».
format-seems-another-programs = يبدو أنه بيانات برنامج آخر. لا يفتح Fitscope من ملفات ⁦.json⁩ إلا ما حفظه هو. احفظ الجدول بصيغة CSV، ثم افتحه.
read-data-inputs-must = يجب أن يسمّي data.inputs مُدخلًا واحدًا على الأقل.
read-data-inputs-repeats = يكرر ⁦data.inputs[{ $index }]⁩ اسمًا سابقًا.
read-data-test-names = يذكر data.test الصف { $position }، لكن ترقيم الصفوف يبدأ من 0 وعددها { $count }.
read-data-test-names-row = يذكر data.test صفًا مرتين.
read-whole-number-or = عددًا صحيحًا، أو قائمة أعداد متزايدة
read-needs-family-spline = يحتاج { $path } إلى العائلة "spline".
read-give-either-or = حدّد { $first } أو { $second }، لا كليهما.
read-two-names = اسمين
read-too-wide-or = { $path } أوسع أو أضيق من أن يُرسم.
read-view-settings-no = ليس ⁦view.settings.{ $name }⁩ إعدادًا. أدرج "{ $name }" في view.restrictions.
table-values-must-positions = يجب أن تكون ⁦{ $path }.values⁩ مواضع بين نصوصه، وهي مرتبة.
table-position-column = موضع عمود
table-some-names = بعض الأسماء
table-table-used-must = يجب أن يسمّي table.used المدخلات والاستجابة.
table-table-does-not = لا يتطابق table مع data. احذفه لفتح البيانات وحدها.
terms-there-no-input = { $path }: لا يوجد مُدخل { $name }. الموجود: { $names }.
terms-names-two-inputs = اسمَي مُدخلين
versions-kind-where-needed = نوعه «{ $found }»، والمطلوب «{ $kind }».
versions-version-fitscope-opens = هذا الملف ({ $kind }) بالنسخة { $version }، وهذا الإصدار من Fitscope يفتح النسخة { $newest }. قد يفتحه إصدار أحدث.
