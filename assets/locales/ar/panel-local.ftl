map-probe-only-local-regression = النافذة خاصة بالانحدار المحلي.
map-probe-window-here-holds = تخلو النافذة هنا من النقاط، فلا يوجد تقدير.
map-probe-drag-probe-or = اسحب المسبار، أو وسّع النافذة.
map-probe-distance-standard-deviations = المسافة، بالانحرافات المعيارية
map-probe-distance-from-probe = المسافة من المسبار
map-probe-estimate = التقدير عند ⁦({ $x }, { $y })⁩ هو { $value }.
map-probe-distance-h = المسافة h
map-probe-drag-probe-map = اسحب المسبار ◆ على الخريطة.
map-probe-probe = المسبار
map-probe-handle = المسبار
map-probe-map-each-points = على الخريطة، تتناسب مساحة قرص كل نقطة مع وزنها.

probe-local-fit-x = التوفيق المحلي عند x₀
probe-nearby-points-make = النقاط القريبة التي تصنع التنبؤ عند موضع واحد.
probe-drag-probe-along = اسحب المسبار على طول المحور x.
probe-window = النافذة
probe-numbers = بالأرقام
probe-handle = المسبار x₀
probe-legend = المسبار x₀
probe-slider = المسبار x₀
probe-window-x-holds = تخلو النافذة عند x₀ من النقاط، فلا تقدير هنا. حرّك المسبار، أو وسّع النافذة.
probe-local-average = المتوسط المحلي
probe-local-line = المستقيم المحلي
probe-local-parabola = القطع المكافئ المحلي
probe-local-cubic = المنحنى التكعيبي المحلي
probe-window-legend = النافذة
probe-h-standard-deviations = ⁦h = { $h }⁩ بالانحرافات المعيارية يعادل { $bandwidth } بوحدات { $input }.
probe-drag-probe-here = اسحب المسبار، هنا أو على رسم التوفيق، أو شغّله ليسير على المحور. تتناسب مساحة قرص كل نقطة مع وزنها. ومعامل q ذو الرتبة j، مضروبًا في ⁦j!⁩، يقدّر المشتقة من الرتبة j.
probe-effective-number-points = { $estimates }. العدد الفعّال للنقاط { $effective }.
probe-weight = الوزن
probe-w-largest = wᵢ ÷ الأكبر
probe-point = النقطة
probe-weight-residual = الوزن × مربع الباقي
probe-more-together = البقية ({ $count }) معًا
probe-q-makes-last = تجعل q هذه مجموع العمود الأخير، { $sum }، أصغر ما يمكن. { $estimates }.

windows-windows-edges = النوافذ والأطراف
windows-what-matters-local = ما يهم في الانحدار المحلي: عرض النافذة أكثر من شكلها.
windows-double-bandwidth-h = ضاعف عرض النطاق h، ثم غيّر النافذة.
windows-shape-or-h = الشكل أم h
windows-edges = الأطراف
windows-very-large-h = h كبير جدًا
windows-shown-fixed-h = الرسم لقيمة ثابتة ⁦h = { $h }⁩، تقارب في اتساعها أقرب { $count } من الجيران.
windows-h-doubled = h مضاعف
windows-equal-spread-another = عند تساوي التشتت، تحرّك نافذة أخرى المنحنى بمقدار { $by_shape } على الأكثر (جذر متوسط المربعات). ومضاعفة h تحرّكه بمقدار { $by_width }.
windows-spread-gaussian-window = لبلوغ تشتت النافذة الغاوسية، يجب ضرب h في 1.73 للنافذة المستطيلة، وفي 2.24 لنافذة إيبانتشنيكوف، وفي 2.63 لثلاثية التكعيب. تستخدم هذه اللوحة دائمًا قيمة h ثابتة.
windows-mean-fits-over = { $is_estimated ->
        [true] متوسط التوفيقات على مجموعات بيانات كثيرة. التحيز المقدَّر عند الطرفين { $average_left } و{ $average_right } للمتوسط المحلي، و{ $line_left } و{ $line_right } للمستقيم المحلي.
       *[false] متوسط التوفيقات على مجموعات بيانات كثيرة. التحيز عند الطرفين { $average_left } و{ $average_right } للمتوسط المحلي، و{ $line_left } و{ $line_right } للمستقيم المحلي.
    }
windows-end-all-neighbours = عند الطرف يقع كل الجيران في جهة واحدة، فيكون متوسطهم على المنحدر أعلى أو أدنى مما ينبغي. أما المستقيم المحلي فيتبع الميل ويزيل هذا الجزء من التحيز. وما يتبقى سببه انحناء المنحنى.
windows-global-average = المتوسط الشامل
windows-global-line = المستقيم الشامل
windows-global-parabola = القطع المكافئ الشامل
windows-global-cubic = المنحنى التكعيبي الشامل
windows-h-grows-all = { $degree ->
        [0] مع ازدياد h تتساوى الأوزان كلها ويؤول التوفيق إلى المتوسط الشامل. والفرق بينهما عند أكبر h هنا { $gap }.
        [1] مع ازدياد h تتساوى الأوزان كلها ويؤول التوفيق إلى المستقيم الشامل. والفرق بينهما عند أكبر h هنا { $gap }.
        [2] مع ازدياد h تتساوى الأوزان كلها ويؤول التوفيق إلى القطع المكافئ الشامل. والفرق بينهما عند أكبر h هنا { $gap }.
       *[other] مع ازدياد h تتساوى الأوزان كلها ويؤول التوفيق إلى المنحنى التكعيبي الشامل. والفرق بينهما عند أكبر h هنا { $gap }.
    }
windows-equal-weights-local = بأوزان متساوية، تكون المسألة المحلية هي مسألة المربعات الصغرى العادية نفسها عند كل x.
