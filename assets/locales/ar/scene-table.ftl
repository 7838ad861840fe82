dependence-target-determined-so = تتحدد الاستجابة { $target } بـ { $parts }، فالتوفيق الوثيق لا يُظهر جديدًا.
encoding-dates-become-years = تتحول التواريخ في { $name } إلى سنوات عشرية.
encoding-dates-become = { $unit ->
        [days] تتحول التواريخ في { $name } إلى عدد الأيام منذ { $start }.
        [hours] تتحول التواريخ في { $name } إلى عدد الساعات منذ { $start }.
        [seconds] تتحول التواريخ في { $name } إلى عدد الثواني منذ { $start }.
       *[steps] تتحول التواريخ في { $name } إلى عدد الخطوات منذ { $start }.
    }
encoding-becomes-column-each = يتحول { $name } إلى عمود من 0 و1 لكل قيمة من قيمه عدا { $reference }.
encoding-type-date-or = اكتب التاريخ هكذا ⁦2024-03-31⁩، أو مع الوقت هكذا ⁦2024-03-31 14:30⁩.
encoding-type-one = اكتب واحدًا من: { $levels }.
kept-occurs-only-test = في { $name }، لا ترد { $level } إلا في صفوف الاختبار، فلا يتعلم التوفيق عنها شيئًا.
plan-in = { $count } في { $name }
plan-left-out-missing = تم استبعاد { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } بسبب قيمة مفقودة: { $gaps }.
plan-left-out-other = تم استبعاد { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } من فئات أخرى.
plan-no-row-kept = لا صف مُبقًى في { $name } قيمته { $value }.
plan-every-row-value = كل صفوف { $name } قيمتها { $value }، فلا يبقى شيء للتوفيق.
plan-no-row-value = لا صف له قيمة في كل الأعمدة المختارة.
plan-rows-kept-all = للصفوف المُبقاة كلها قيمة المُدخل نفسها. اختر مُدخلًا آخر.
plan-column-each-value = مع عمود لكل قيمة من قيم متغيراته الفئوية، يتجاوز هذا الجدول الحد الأقصى { $what ->
        [rows] للصفوف
        [columns] للأعمدة
       *[cells] للخلايا (الصفوف × الأعمدة)
    }، وهو { $most }.
plan-category-so-choose = { $name } متغير فئوي، فاختر الفئتين المراد التمييز بينهما.
plan-table-starts-ridge = لا تستطيع الصفوف التمييز بين آثار المدخلات، فالتوفيق بلا جزاء غير وحيد. يبدأ هذا الجدول بريدج.
plan-not-used = غير مستخدم: { $spare }.
plan-held-out-testing = تم حجز { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } للاختبار.
selection-not = غير { $positive }
selection-choose-target-least = اختر استجابة، وعمودًا آخر على الأقل ليكون مُدخلًا.
selection-cannot-used = { $reason ->
        [empty] لا يمكن استخدام { $name }: إنه فارغ.
        [label] لا يمكن استخدام { $name }: إنه تسمية.
        [unique] لا يمكن استخدام { $name }: نصه يختلف في كل صف.
        [many] لا يمكن استخدام { $name }: عدد قيمه المختلفة يزيد على { $max_levels }.
       *[constant] لا يمكن استخدام { $name }: ليس فيه إلا قيمة واحدة.
    }
selection-each-cannot-used = { $reason ->
        [empty] لا يمكن استخدام أي من { $names }: كل عمود منها فارغ.
        [label] لا يمكن استخدام أي من { $names }: كل عمود منها تسمية.
        [unique] لا يمكن استخدام أي من { $names }: نص كل عمود منها يختلف في كل صف.
        [many] لا يمكن استخدام أي من { $names }: عدد القيم المختلفة في كل عمود منها يزيد على { $max_levels }.
       *[constant] لا يمكن استخدام أي من { $names }: ليس في أي عمود منها إلا قيمة واحدة.
    }
selection-no-row-value = لا صف في { $name } قيمته { $absent }.
selection-choose-two-different = اختر فئتين مختلفتين.
