coefficients-exactly-zero = ما يساوي الصفر تمامًا: { $count } من أصل { $total ->
        [zero] { $total } معامل
        [one] معامل واحد
        [two] معاملين
        [few] { $total } معاملات
        [many] { $total } معاملًا
       *[other] { $total } معامل
    }.
coefficients-past-last-knot = تجاوزت λ آخر عقدة: كل معامل خاضع للجزاء يساوي صفرًا تمامًا.
coefficients-every-penalised-coefficient = عند قيمة λ هذه، كل معامل خاضع للجزاء يساوي صفرًا تمامًا.
coefficients-every-penalised-coefficient-zero = كل معامل خاضع للجزاء يساوي صفرًا عند كل λ: فالسمات لا تفسر شيئًا من y.
coefficients-together-coefficients-size = حجم المعاملات مجتمعة ⁦‖β‖ = { $length }⁩.
coefficients-largest = أكبرها ⁦{ $number } = { $value }⁩.
coefficients-largest-belongs = أكبرها، { $value }، يخص { $name }.
coefficients-largest-weight-size = حجم أكبر وزن { $largest }، ودرجات حرية التوفيق { $df }. وكل وزن هو باقي نقطته مقسومًا على λ.
coefficients-exactly-zero-true = ما يساوي الصفر تمامًا: { $found } من أصل { $idle } من الأصفار الحقيقية، و{ $lost } من أصل { $active } من المعاملات المؤثرة. وطول الخطأ في β هو { $error }.
coefficients-size-no-feature = عند هذا الحجم لا تُستبقى أي سمة.
coefficients-size-forward-selection = عند هذا الحجم يستبقي الاختيار الأمامي { $list }.
coefficients-size-best-subset = عند هذا الحجم، أفضل مجموعة جزئية هي { $list }.
coefficients-size-several-subsets = عند هذا الحجم تتساوى عدة مجموعات جزئية في الجودة. إحداها { $list }.
coefficients-every-term-so = كل حد يساوي 0، وكذلك التوفيق.
coefficients-yet-sum-terms = يبلغ حد { $name } القيمة { $reach }، لكن المجموع 0: فالحدود يلغي بعضها بعضًا.
coefficients-yet-sum-stays = يبلغ حد { $name } القيمة { $reach }، لكن المجموع لا يتجاوز { $sum } في المقدار: فالحدود يلغي بعضها بعضًا، بعامل قدره { $ratio }.
coefficients-sum-only-terms = يبلغ حد { $name } القيمة { $reach } ويبلغ المجموع { $sum } فقط: فالحدود يلغي بعضها بعضًا جزئيًا.
coefficients-sum-so-there = يبلغ حد { $name } القيمة { $reach } ويبلغ المجموع { $sum }، فالإلغاء قليل.
coefficients-every-direction-kept = يُستبقى كل اتجاه كاملًا أو يكاد، كما في المربعات الصغرى.
coefficients-every-direction-dropped = يُسقَط كل اتجاه أو يكاد.
coefficients-ridge-factors-sum = مجموع عوامل ريدج عند ⁦λ = { $lambda }⁩ هو { $total }. والأقرب إلى ذلك { $components ->
        [zero] { $components } مركّبة
        [one] مركّبة واحدة
        [two] مركّبتان
        [few] { $components } مركّبات
        [many] { $components } مركّبة
       *[other] { $components } مركّبة
    }، ونزول أُوقف بعد { $steps ->
        [zero] { $steps } خطوة
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
        [many] { $steps } خطوة
       *[other] { $steps } خطوة
    }.

conditioning-small = رقم الشرط ⁦κ = { $kappa }⁩، وهو صغير: فضرر التقريب قليل.
conditioning-spoils-some = رقم الشرط ⁦κ = { $kappa }⁩، فقد يفسد التقريب { $digits } من أرقام الحاسوب الستة عشر.
conditioning-spoils-all = رقم الشرط ⁦κ = { $kappa }⁩، فقد يفسد التقريب أرقام الحاسوب الستة عشر كلها.
conditioning-matrix-singular-zero = المصفوفة منفردة: عدد قيمها الذاتية الصفرية { $zeros }. ويجعلها ريدج قابلة للعكس بأي λ > 0.
conditioning-without = بدون λ، يكون ⁦κ = { $kappa }⁩.
conditioning-without-past = بدون λ، يتجاوز κ القيمة 10¹⁶.
conditioning-without-passes-degree = بدون λ، يتجاوز κ القيمة 10¹⁶ عند الدرجة { $past }، وتصبح المصفوفة منفردة ابتداءً من الدرجة { $singular }.
conditioning-without-matrix-singular = بدون λ، تصبح المصفوفة منفردة ابتداءً من الدرجة { $singular }، فيكون κ لانهائيًا هناك.
conditioning-without-passes-degree-from = بدون λ، يتجاوز κ القيمة 10¹⁶ عند الدرجة { $past }: ومن هناك قد يفقد المعكوس كل أرقامه.
conditioning-without-reaches-range = بدون λ، يبلغ κ القيمة { $most } في هذا المدى من الدرجات.
conditioning-first-loses-every = { $route ->
        [single] يفقد المعكوس بالدقة المفردة كل أرقامه أول مرة عند الدرجة { $degree }
        [double] يفقد المعكوس بالدقة المضاعفة كل أرقامه أول مرة عند الدرجة { $degree }
       *[qr] يفقد QR كل أرقامه أول مرة عند الدرجة { $degree }
    }
conditioning-keeps-or-more = { $route ->
        [single] يحفظ المعكوس بالدقة المفردة من الأرقام { $digits } أو أكثر
        [double] يحفظ المعكوس بالدقة المضاعفة من الأرقام { $digits } أو أكثر
       *[qr] يحفظ QR من الأرقام { $digits } أو أكثر
    }
conditioning-among-degrees-up = في الدرجات حتى { $up_to }، { $single }؛ و{ $double }؛ و{ $qr }.

margin-hard-margin-no = هامش صلب: لا نقطة داخله، فزيادة C لا تغيّر شيئًا. وهو يستند إلى { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
margin-every-point-support = كل نقطة متجه داعم.
margin-other-could-move = يمكن لبقية النقاط، وعددها { $others }، أن تتحرك قليلًا بلا أثر.
margin-other-not-support = { $others ->
        [one] النقطة الأخرى ليست متجهًا داعمًا.
        [two] النقطتان الأخريان ليستا متجهين داعمين.
       *[other] بقية النقاط، وعددها { $others }، ليست متجهات داعمة.
    }
margin-margin-inside-or = { $on ->
        [zero] { $on } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $on } نقاط
        [many] { $on } نقطة
       *[other] { $on } نقطة
    } على الهامش و{ $inside } داخله أو بعده، منها { $wrong } في الجهة الخاطئة.
margin-here-w-so = هنا w = 0، فلا حد فاصل ولا هامش.
margin-here-w-so-margin = هنا ⁦‖w‖ = { $norm }⁩، فعرض الهامش { $width } في فضاء السمات.
margin-removing-any-other = حذف أي نقطة أخرى يُبقي w كما هو، مع بقاء الحد الأعلى لقيم α نفسه.
margin-support-vectors = المتجهات الداعمة: { $count } من أصل { $total ->
        [zero] { $total } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $total } نقاط
        [many] { $total } نقطة
       *[other] { $total } نقطة
    }.
margin-two-routes = التصغير المباشر للخسارة المفصلية مع ⁦(λ/2)‖w‖²⁩، عند ⁦λ = { $lambda }⁩، يصل إلى مسافة لا تتجاوز { $w } من w في SVM و{ $b } من b فيها.
margin-two-routes-free-b = التصغير المباشر للخسارة المفصلية مع ⁦(λ/2)‖w‖²⁩، عند ⁦λ = { $lambda }⁩، يصل إلى مسافة لا تتجاوز { $w } من w في SVM. ويمكن أن تقع b هنا في أي موضع من فترة، وكلتا القيمتين داخلها.
margin-ridge-gives-weight = من أصل { $total ->
        [zero] { $total } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $total } نقاط
        [many] { $total } نقطة
       *[other] { $total } نقطة
    }، عدد ما يعطيه ريدج وزنًا { $ridge }، وما تعطيه SVM وزنًا { $svm }. ويتفقان على فئة { $agreed } من النقاط.
margin-after-lift-w = بعد الرفع يساوي w صفرًا، فلا يوجد مستوى.
margin-after-lift-plane = { $is_own ->
        [true] بعد الرفع، يخطئ المستوى الذي ضبطته في { $wrong } من النقاط.
       *[false] بعد الرفع، يخطئ المستوى في { $wrong } من النقاط.
    }

minimum-leave-one-out = خطأ ترك واحدة
minimum-fold-error = خطأ التحقق على { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    }
minimum-test-error = خطأ الاختبار
minimum-true-test-error = خطأ الاختبار الحقيقي
minimum-range-lowest-near = في هذا المدى يبلغ { $name } أدنى قيمة له قرب { $parameter }، حيث يساوي { $error }. وخطأ التدريب هناك { $training }.
minimum-fold-error-least = يبلغ خطأ التحقق على { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    } أدنى قيمة له، { $error }، قرب { $parameter }، حيث خطأ التدريب { $training }.
minimum-fold-error-least-near = يبلغ خطأ التحقق على { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    } أدنى قيمة له قرب { $parameter }.
minimum-least-cell = يبلغ { $name } أدنى قيمة له، { $error }، في الخلية عند { $first } و{ $second }.
minimum-expected-test-error = يبلغ خطأ الاختبار المتوقع أدنى قيمة له، { $error }، قرب { $parameter }، حيث يخالف التوفيق الواحد أغلبية التوفيقات في { $disagreement } من النقاط.
minimum-range-evidence-highest = في هذا المدى يبلغ الدليل أعلى قيمة له قرب { $parameter }.

shape-bias = مربع التحيز
shape-variance = التباين
shape-everywhere = { $name } يساوي 0 في كل موضع.
shape-peaks-near-x = يبلغ { $name } ذروته { $height } قرب ⁦x = { $place }⁩.
shape-each-them-same = ويحدث ذلك بالطريقة نفسها في كل صف جُرِّب، لذا فأثر هذا المُدخل جمعي: لا يعتمد على المدخلات الأخرى.
shape-shape-depends-other = يعتمد الشكل على المدخلات الأخرى.
shape-most-alike-inputs = أكثر مُدخلين تشابهًا هما { $first } و{ $second }، بارتباط قدره { $correlation }.
shape-largest-residual = أكبر البواقي مقدارًا { $residual }، عند { $title }.
shape-every-residual = كل البواقي تساوي 0.
shape-windows-points-determine = لا تكفي نقاط النافذة إلا لتحديد الدرجة { $degree }.
shape-two-different-systems = نظامان مختلفان من المعادلات يعطيان منحنى واحدًا. وأكبر فرق بينهما { $difference }.
shape-exact-arithmetic-two = في الحساب المضبوط يعطي النظامان منحنى واحدًا. أما هنا فيباعد التقريب بينهما بما يصل إلى { $difference }.

words-one-point-says = نقطة واحدة لا تدل على الشكل، ولا تترك شيئًا للاختبار. أضف بضع نقاط.
words-fit-passes-through = يمر التوفيق بكل نقطة تدريب، حتى حين تُترك.
words-fit-passes-through-every = يمر التوفيق بكل نقطة تدريب، فخطأ تدريبه لا يقول شيئًا عن النقاط الجديدة.
words-every-point-fit = يعطي التوفيق متوسط y عند كل نقطة.
words-fit-further-from = هذا التوفيق أبعد عن النقاط من متوسط y.
words-fit-explains-nearly-all = يفسر التوفيق أكثر من 99.9% من تباين هذه النقاط.
words-fit-explains-variance = يفسر التوفيق { $share } من تباين هذه النقاط.
words-error-point-left = { $is_same ->
        [true] الخطأ على نقطة متروكة يقارب خطأ التدريب.
       *[false] الخطأ على نقطة متروكة يساوي خطأ التدريب مضروبًا في { $ratio }.
    }
words-overfitting-error-point = { $is_same ->
        [true] فرط التوفيق: الخطأ على نقطة متروكة يقارب خطأ التدريب.
       *[false] فرط التوفيق: الخطأ على نقطة متروكة يساوي خطأ التدريب مضروبًا في { $ratio }.
    }
words-overfitting-fit-passes = فرط التوفيق: يمر التوفيق بكل نقطة تدريب، لكنه يخطئ النقطة المتروكة.
words-underfitting-fit-too = قصور التوفيق: التوفيق أشد جمودًا من أن يتبع هذه النقاط.
words-raising-brings = { $parameter ->
        [degree] رفع الدرجة إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
        [knots] رفع عدد العقد إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
        [size] رفع الحجم إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
        [sigma] رفع العرض σ إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
       *[other] رفع { $symbol } إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
    }
words-lowering-brings = { $parameter ->
        [degree] خفض الدرجة إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
        [knots] خفض عدد العقد إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
        [size] خفض الحجم إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
        [sigma] خفض العرض σ إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
       *[other] خفض { $symbol } إلى { $value } يقلّل خطأ ترك واحدة إلى { $error }.
    }
words-leave-one-out = يتطلب ترك واحدة هنا إعادة التوفيق لكل نقطة، فلا يُحسب إذا زاد عدد النقاط على { $max_refits }.
words-leave-one-out-not = لم يُرسم خطأ ترك واحدة: فإعادة التوفيق لكل نقطة عند كل إعداد تستغرق هنا وقتًا طويلًا جدًا.
words-setting-there-no = { $gap ->
        [window] لا مجموع عند هذا الإعداد: فلا قيمة للتوفيق في { $share } من المواضع، حيث تخلو النافذة من النقاط.
        [formula] لا مجموع عند هذا الإعداد: فلا قيمة للتوفيق في { $share } من المواضع، حيث لا قيمة لإحدى الصيغ.
       *[overflow] لا مجموع عند هذا الإعداد: فلا قيمة للتوفيق في { $share } من المواضع، حيث تكبر الأعداد أكثر مما يُحتمل.
    }
words-there-no-leave = يتعذر حساب خطأ ترك واحدة: فعند ترك إحدى النقاط لا تكون للتوفيق قيمة عندها.
words-fit-no-value = { $gap ->
        [window] لا قيمة للتوفيق على { $share } من الخريطة، حيث تخلو النافذة من النقاط.
        [formula] لا قيمة للتوفيق على { $share } من الخريطة، حيث لا قيمة لإحدى الصيغ.
       *[overflow] لا قيمة للتوفيق على { $share } من الخريطة، حيث تكبر الأعداد أكثر مما يُحتمل.
    }
words-curve-stops-where = { $gap ->
        [window] ينقطع المنحنى حيث تخلو النافذة من النقاط.
        [formula] ينقطع المنحنى حيث لا قيمة لإحدى الصيغ.
       *[overflow] ينقطع المنحنى حيث تكبر الأعداد أكثر مما يُحتمل.
    }
words-places-where-left = { $gap ->
        [window] تُستبعد المواضع التي تخلو فيها النافذة من النقاط.
        [formula] تُستبعد المواضع التي لا قيمة فيها لإحدى الصيغ.
       *[overflow] تُستبعد المواضع التي تكبر فيها الأعداد أكثر مما يُحتمل.
    }
words-feature-pole-among = للسمة { $feature } قطب عند { $x }، بين النقاط. والتوفيق الذي يستخدمها يكبر هناك بلا حدود، فليس لخطئه متوسط على x.
words-your-points-lie = تبعد نقاطك نحو { $misfit } عن هذه الحقيقة، وضوضاؤها { $noise }، فهي لا تصفها. ويمكن من الخيارات تقدير حقيقة تصفها.
words-sum-least-near = يبلغ المجموع أدنى قيمة له قرب { $parameter }.
words-fold-error-zero = عند ● ينعدم خطأ التحقق على { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    }، إلا من أثر التقريب. وهذا أبسط توفيق يبلغ ذلك.
words-fold-error-least = يبلغ خطأ التحقق على { $folds ->
        [zero] { $folds } طية
        [one] طية واحدة
        [two] طيتين
        [few] { $folds } طيات
        [many] { $folds } طية
       *[other] { $folds } طية
    } أدنى قيمة له عند ●: { $error }. وأبسط توفيق في حدود خطأ معياري واحد منه يقع عند ◇.
words-so-do-many = وكذلك متجهات β أخرى كثيرة، لأن AᵀA منفردة؛ وهذا أقصرها، دون احتساب β₀ الحر.
words-solves = يحقق β̂ المعادلات { $equations }.
words-solves-free-intercept = يحقق β̂ المعادلات ⁦(AᵀA + λD)β̂ = Aᵀy⁩، حيث D هي I مع 0 في موضع الحد الثابت الحر.
words-least-squares-gives = تعطي المربعات الصغرى { $first } و{ $second } (خطأ معياري واحد).
words-points-alone-do = لا تحدد النقاط وحدها الزوج { $j } و{ $k }: فقيم كثيرة توافقها بالجودة نفسها.
words-contours-make-valley = تشكّل خطوط الكنتور واديًا، نسبة طوله إلى عرضه { $ratio }.
words-contours-round = خطوط الكنتور دائرية.
words-contours-times-long = نسبة طول خطوط الكنتور إلى عرضها { $ratio }.
words-from-degree-singular = ابتداءً من الدرجة { $degree }، تكون AᵀA منفردة ولا معكوس لها.
words-without-many-fits = بدون λ، تطابق توفيقات كثيرة النقاط بالجودة نفسها، فيؤخذ أصغرها معاملات، دون احتساب β₀ الحر.
words-many-fit-these = متجهات β كثيرة توافق هذه النقاط بالجودة نفسها، فليس للإمكان قمة وحيدة.
words-lies-outside-window = يقع { $factor } خارج هذه النافذة.
words-too-narrow-see = { $factor } أضيق من أن يُرى بهذا المقياس.
words-typical-point-nearly-sure = لنقطة نموذجية (الوسيط)، يعطي التوفيق فئتها الحقيقية احتمالًا يزيد على 0.999.
words-typical-point-median = لنقطة نموذجية (الوسيط)، يعطي التوفيق فئتها الحقيقية احتمالًا قدره { $chance }.
words-here-w-so = هنا w = 0، فالدالة f ثابتة ولا حد فاصل.
words-here-f-everywhere = هنا f = 0 في كل موضع، فلا حد فاصل. وكل نقطة تُصنَّف ⁦−1⁩.
words-there-no-boundary = لا حد فاصل في مجال العرض: كل نقطة تُصنَّف { $value }، لأن الأخطاء عند قيمة C هذه أقل تكلفة من تكبير w.
words-area-under-curve = المساحة تحت المنحنى { $area }.
words-threshold-finds-class = تكتشف هذه العتبة { $true_rate } من الفئة ⁦+1⁩، وتتنبأ خطأً بالفئة ⁦+1⁩ في { $false_rate } من الفئة ⁦−1⁩.
words-boundary-does-not = لا يعبر الحد الفاصل مجال العرض هذا.
words-straight-boundary-gets = يخطئ الحد الفاصل المستقيم في { $share } من النقاط.
words-plain-inputs-finds = على المدخلات كما هي لا تجد الطريقة مستقيمًا هنا: فمتجهها w يساوي 0.
words-not-fit-but = ليس هذا هو التوفيق، بل الطريقة نفسها على السمات التربيعية.
words-no-slacks-drawn = { $cause ->
        [flat] لم يُرسم تراخي { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، لأن w = 0 لا يترك هامشًا.
        [outside] لم يُرسم تراخي { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، لأن الهامش خارج مجال العرض.
        [crowded] لم يُرسم تراخي { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، ليبقى الرسم واضحًا.
       *[inputs] لم يُرسم تراخي { $count ->
            [zero] { $count } نقطة
            [one] نقطة واحدة
            [two] نقطتين
            [few] { $count } نقاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }، لأن الخريطة تعرض مُدخلين فقط.
    }
words-some-slacks-not-drawn = { $cause ->
        [flat] لم يُرسم { $count } من أصل { $total } من قيم التراخي، لأن w = 0 لا يترك هامشًا.
        [outside] لم يُرسم { $count } من أصل { $total } من قيم التراخي، لأن الهامش خارج مجال العرض.
        [crowded] لم يُرسم { $count } من أصل { $total } من قيم التراخي، ليبقى الرسم واضحًا.
       *[inputs] لم يُرسم { $count } من أصل { $total } من قيم التراخي، لأن الخريطة تعرض مُدخلين فقط.
    }
words-underfitted-curves-agree = المنحنيات القاصرة التوفيق تتفق، لكنها تخطئ الحقيقة (التحيز). والمفرطة التوفيق يتبع كل منها ضوضاءه (التباين).
words-underfitted-curves-agree-but = المنحنيات القاصرة التوفيق تتفق، لكنها تخطئ الحقيقة (التحيز). وهذه المعلمة وحدها لا تُظهر هنا فرط توفيق واضحًا.
words-overfitted-curves-each = المنحنيات المفرطة التوفيق يتبع كل منها ضوضاءه (التباين). وهذه المعلمة وحدها لا تُظهر هنا قصور توفيق واضحًا.
words-parameter-alone-shows = هذه المعلمة وحدها لا تُظهر هنا قصورًا ولا فرطًا واضحًا في التوفيق.
words-descent-starts = يبدأ النزول من β = 0.
words-already-minimum-these = القيمة الصغرى لهذه النقاط متحققة أصلًا عند β = 0، فلا عمل للنزول.
words-iteration-descent-converged = بحلول التكرار { $steps } تقارب النزول: لا يبعد β عن β̂ أكثر من { $share }.
words-each-step-overshoots = تتجاوز كل خطوة هدفها في الاتجاه الأشد انحدارًا، فيتعرج المسار.
words-stopping-iteration-acts = التوقف عند التكرار { $steps } يعمل عمل ريدج مع ⁦λ ≈ { $lambda }⁩.
words-iteration-gap-least = عند التكرار { $steps }، يبقى ⁦{ $left }%⁩ من الفجوة إلى أصغر قيمة لدالة الهدف.
words-step-exactly-stable = الخطوة عند حد الاستقرار تمامًا، فيرتد النزول بين جداري الوادي إلى الأبد.
words-step-past-stable = الخطوة أكبر من حد الاستقرار، فيزداد التجاوز مع كل خطوة. قيمة دالة الهدف { $objective }. صغّر الخطوة.
words-step-past-stable-overflowed = الخطوة أكبر من حد الاستقرار، فيزداد التجاوز مع كل خطوة. وقد فاقت دالة الهدف أكبر عدد يمكن تمثيله. صغّر الخطوة.
