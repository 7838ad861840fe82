equation-years = يقاس { $name } بالسنوات: { $date } يقابل { $first }.
equation-more-terms = { $count ->
        [zero] { $count } حد آخر
        [one] حد آخر
        [two] حدان آخران
        [few] { $count } حدود أخرى
        [many] { $count } حدًا آخر
       *[other] { $count } حد آخر
    }

knots-knots = العقد
knots-knot = العقدة { $k }

fit-fit = التوفيق
fit-your-points-curve = نقاطك، والمنحنى أو الحد الفاصل الذي يوفّقه النموذج لها.
fit-add-point-far = أضف نقطة بعيدة عن غيرها، وراقب التوفيق وهو يتبعها.
fit-across = أفقي
fit-up = رأسي
fit-fewest-digits-equation = أقل عدد من الأرقام في المعادلة
fit-fits-equation-errors = معادلة التوفيق وأخطاؤه مخفية في هذه الخطوة.
fit-test-error = خطأ الاختبار
fit-training-error = خطأ التدريب

prediction-predict = تنبؤ
prediction-row-gone = لم يعد ذلك الصف موجودًا.
prediction-prediction = التنبؤ
prediction-new-point = 95% لنقطة جديدة
prediction-mean = 95% للمتوسط
prediction-probability = احتمال { $class_name }
prediction-predicted-class = الفئة المتنبأ بها
prediction-heading = التنبؤ
prediction-interval = فترة 95%

regression-leave-one-out = خطأ ترك واحدة (تقريبي)
regression-leave-one-out-error = خطأ ترك واحدة
regression-degrees-freedom = درجات الحرية
regression-over-points-leave = حين يزيد عدد النقاط على { $max_rescaled }، يحتفظ خطأ ترك واحدة بتحجيم النقاط كلها في كل طية.
regression-fit = التوفيق
regression-truth = الحقيقة
regression-first-residuals = أول { $max_stems } من البواقي
regression-residuals = البواقي
regression-contours-apart = خطوط الكنتور، بفاصل { $step }
regression-add-click-add = مع أداة «إضافة»، انقر لتضيف نقطة. اسحب نقطة لتحريكها، واحذفها بالنقر الأيمن أو بأداة «مسح». اسحب الخلفية لإزاحة الرسم، ومرّر أو باعد بين إصبعيك للتكبير.

tools-add = إضافة
tools-add-positive = ● إضافة ⁦+1⁩
tools-add-negative = ▲ إضافة ⁦−1⁩
tools-add-knot = إضافة عقدة
tools-select = تحديد
tools-erase = مسح
tools-test-point = كنقطة اختبار
tools-group = في المجموعة
tools-value = بالقيمة
tools-click-will = وظيفة النقر
tools-residuals = البواقي
tools-reset-zoom = إعادة ضبط التكبير

verdict-approximate = { $name } (تقريبي)
