bootstrap-coefficient = معامل { $feature }
bootstrap-bootstrap-fits = توفيقات البوتستراب
bootstrap-fit = هذا التوفيق
bootstrap-fits-axis = التوفيقات
bootstrap-over-standard-error = على { $count ->
        [zero] { $count } توفيق
        [one] توفيق واحد
        [two] توفيقين
        [few] { $count } توفيقات
        [many] { $count } توفيقًا
       *[other] { $count } توفيق
    } بالبوتستراب، خطؤه المعياري { $error }. وهذا يعكس تباينه وحده، ولا يشمل التحيز.
bootstrap-exactly-zero = على { $count ->
        [zero] { $count } توفيق
        [one] توفيق واحد
        [two] توفيقين
        [few] { $count } توفيقات
        [many] { $count } توفيقًا
       *[other] { $count } توفيق
    } بالبوتستراب، خطؤه المعياري { $error }، ويساوي 0 تمامًا في { $share } من التوفيقات. وهذا يعكس تباينه وحده، ولا يشمل التحيز.
bootstrap-menu = المعامل
bootstrap-draw-again = إعادة السحب
bootstrap-model-fitted-again = يوفَّق النموذج مرارًا على صفوف مسحوبة مع الإرجاع، بقيمة λ نفسها أو الحجم نفسه. وتُستبعد السحبات التي ليس لها توفيق أمثل وحيد.

coefficients-coefficients = المعاملات
coefficients-size-sign-each = حجم كل معامل وإشارته، مع خطئه المعياري وقيمة p.
coefficients-choose-lasso-raise = اختر لاسو وارفع λ، وراقب بعضها يصير صفرًا تمامًا.
coefficients-sizes = الأحجام
coefficients-table = الجدول
coefficients-bootstrap = البوتستراب
coefficients-features-standardised-so = السمات معايَرة، فيمكن مقارنة الأحجام.
coefficients-compare-sizes-standardise = لمقارنة الأحجام، عايِر السمات.
coefficients-model-only-intercept = ليس في هذا النموذج إلا حد ثابت. ارفع الدرجة، أو أضف سمة.
coefficients-fitted = الموفَّقة
coefficients-true = الحقيقية
coefficients-axis = المعامل
coefficients-two-inputs-nearly = من بين مُدخلين يكادان يتطابقان، يميل لاسو إلى استبقاء أحدهما وتصفير الآخر، ويوزع ريدج الوزن بينهما.

correlation-correlations = الارتباطات
correlation-which-columns-your = أي أعمدة جدولك ترتفع وتنخفض معًا.
correlation-look-two-inputs = ابحث عن مُدخلين يكادان يتطابقان.
correlation-map = الخريطة
correlation-correlation = الارتباط
correlation-fewer-than-two = المدخلات التي تتغير أقل من اثنين، فلا ارتباط بينها.
correlation-pearsons-correlation-between = ارتباط بيرسون بين كل عمودين؛ والأخير هو الاستجابة. المدخلات القوية الارتباط تعطي AᵀA قيمة ذاتية صغيرة، فيصعب التمييز بين معاملاتها.

partial-effects-partial-effects = الآثار الجزئية
partial-effects-how-prediction-changes = كيف يتغير التنبؤ حين يتحرك مُدخل واحد وتبقى المدخلات الأخرى كما هي.
partial-effects-choose-another-input = اختر مُدخلًا آخر.
partial-effects-effects = الآثار
partial-effects-input = المُدخل
partial-effects-others = أخرى
partial-effects-prediction = التنبؤ
partial-effects-log-odds = لوغاريتم الأرجحية
partial-effects-every-value-fit = عند كل قيم { $name }، لا قيمة للتوفيق في أحد الصفوف.
partial-effects-moves-fit = مع تحرك { $name }، يتغير التوفيق بمقدار { $size }.
partial-effects-moves-mean-these = مع تحرك { $name }، يتغير متوسط هذه المنحنيات، وعددها { $curves }، بمقدار { $size }.
partial-effects-single-rows = كل صف على حدة
partial-effects-interval = فترة 95%
partial-effects-their-mean = متوسطها
partial-effects-enlarge-see-several = كبّر هذه اللوحة لترى عدة مدخلات.
partial-effects-one-input-runs = يتحرك مُدخل واحد على مداه، بينما تبقى المدخلات الأخرى كما هي في أحد صفوف جدولك. يُجرى ذلك لما يصل إلى 24 صفًا نموذجيًا، ويزاح منحنى كل صف إلى أعلى أو أسفل ليقع على متوسطها. وتبيّن الشُّرَط مواضع الصفوف. وهذا يصف النموذج، ولا يثبت أي سببية.

points-table-points = جدول النقاط
points-your-points-table = نقاطك في جدول يمكنك الكتابة فيه.
points-change-value-watch = غيّر قيمة، وراقب نقطتها تتحرك.
points-rows = الصفوف
points-point = النقطة
points-test-point = { $name } (اختبار)
points-add-row = إضافة صف
points-page = الصفحة
points-there-no-points = لا نقاط بعد. أضف صفًا، أو انقر على الرسم، أو افتح جدولًا من «البيانات».
points-rows-shown = الصفوف من { $start } إلى { $end } من أصل { $count }.
points-type-cell-change = اكتب في خلية لتغييرها.
points-cell-takes-e = تقبل الخلية 0.25 أو 0,25 أو ⁦1e-3⁩ أو 1/3. والفئة 1 أو ⁦-1⁩ أو اسمها، والتاريخ مثل ⁦2024-03-31⁩.

predicted-predicted-observed = المتنبأ به والمشاهَد
predicted-each-observed-value = كل قيمة مشاهَدة مقابل التنبؤ بها.
predicted-look-points-far = ابحث عن النقاط البعيدة عن القطر.
predicted-scatter = الانتشار
predicted-perfect-fit = توفيق تام
predicted-rows = الصفوف
predicted-test-rows = صفوف الاختبار
predicted-predicted = قيم { $target } المتنبأ بها
predicted-observed = قيم { $target } المشاهَدة
predicted-points-height-above = ارتفاع النقطة فوق الخط هو باقيها. وجذر متوسط مربعات البواقي لنقاط التدريب { $typical }.
predicted-solid-points-those = النقاط المصمتة هي التي وُفّق النموذج عليها، لذا تتشتت النقاط الجديدة عادةً أكثر.

residuals-residuals = البواقي
residuals-what-fit-misses = ما يفوت التوفيق عند كل نقطة، مقابل تنبئه، وأي النقاط توجّهه.
residuals-fit-straight-line = وفّق مستقيمًا على نقاط منحنية، وابحث عن الانحناء.
residuals-leverage = الرافعة
residuals-fitted = الموفَّقة
residuals-fitted-axis = قيم { $target } الموفَّقة
residuals-residual = الباقي
residuals-look-bend-or = ابحث عن انحناء أو شكل قِمع.
residuals-residual-observed-value = الباقي هو القيمة المشاهَدة ناقص القيمة الموفَّقة. والتوفيق الجيد يترك نطاقًا أفقيًا منتظم العرض. الانحناء يعني أن النموذج يفوته شكل ما، والقِمع يعني أن الضوضاء تتغير مع القيمة الموفَّقة، بينما تفترض الأخطاء المعيارية أنها لا تتغير.
residuals-other-points-leave = لا تترك النقاط الأخرى ضوضاء يقاس بها الباقي.
residuals-studentised-residual = باقي ستيودنت
residuals-leverage-axis = الرافعة
residuals-cooks-distance = مسافة كوك 0.5
residuals-highest-leverage = أعلى رافعة { $value }، عند { $point }.
residuals-highest-distance = أعلى مسافة كوك { $value }، عند { $point }.
residuals-leverage-weight-points = الرافعة هي وزن استجابة النقطة نفسها في قيمتها الموفَّقة. ويقاس باقي ستيودنت بالأخطاء المعيارية، من التوفيق دون تلك النقطة؛ وقلّما ينبغي أن يتجاوز 3. ومسافة كوك، التي يبيّنها حجم النقطة، هي مقدار تحرك التوفيق عند ترك النقطة. انقر على نقطة ليظهر اسمها. والنقطة التي تتركها تصبح نقطة اختبار.
residuals-normal-noise = ضوضاء طبيعية
residuals-residuals-beyond-where = يقع { $beyond } من البواقي خارج ⁦±2⁩، حيث تضع الضوضاء الطبيعية { $expected }.
residuals-normal-quantile = قيمة التجزيء للتوزيع الطبيعي
residuals-residuals-order-against = البواقي مرتبة، مقابل المواضع التي تقع فيها بواقي عينة طبيعية. الانحناء يعني التواءً، وشكل S يعني ذيلين أثقل أو أخف مما ينبغي.

summary-to = من { $low } إلى { $high }
summary-feature = السمة
summary-estimate = التقدير
summary-std-error = الخطأ المعياري
summary-true = الحقيقي
summary-independent-normal-noise = تفترض الاختبارات صحة النموذج وضوضاء طبيعية مستقلة ثابتة الحجم، وتستخدم توزيع t لستيودنت مع { $df ->
        [zero] { $df } درجة حرية
        [one] درجة حرية واحدة
        [two] درجتي حرية
        [few] { $df } درجات حرية
        [many] { $df } درجة حرية
       *[other] { $df } درجة حرية
    }.
summary-independent-rows-many = تفترض الاختبارات صحة النموذج واستقلال الصفوف وكثرتها. والتقديرات بمقياس لوغاريتم الأرجحية.
summary-enlarge-intervals-more = كبّر هذه اللوحة لترى الفترات ومقاييس أخرى.
summary-were-coefficient-truly = لو كان المعامل 0 في الحقيقة، مع بقاء السمات الأخرى في النموذج، لظهر تقدير يبعد عن 0 بهذا العدد من الأخطاء المعيارية أو أكثر في نسبة p من العينات. فليست p احتمال أن يكون المعامل 0، ولا تقول شيئًا عن حجمه.
summary-spline-basis = تعتمد معاملات الشريحة على أساسها: تعطي ⁦ns()⁩ في R معاملات أخرى وحدًا ثابتًا آخر للمنحنى نفسه.
summary-standardised = المعايَر
summary-bootstrap-shows-how = يبيّن «البوتستراب» كم يمكن أن يتحرك كل منها.

surface-in-3d-surface-d = السطح ثلاثي الأبعاد
surface-in-3d-fit-two-inputs = التوفيق على مُدخلين، سطحًا بين النقاط.
surface-in-3d-drag-turn = اسحب لتدويره.
surface-in-3d-surface = السطح
surface-in-3d-fit = التوفيق
surface-in-3d-residuals = البواقي
surface-in-3d-height-which-runs = الارتفاع هو { $target }، ويمتد عند النقاط من { $low } إلى { $high }.
surface-in-3d-where-fit-goes = حيث يتجاوز التوفيق ذلك بكثير، لا يُرسم.
surface-in-3d-map-fit-seen = هذه خريطة التوفيق منظورًا إليها من الجانب. ويصل خط بين كل نقطة والسطح.
