against-c-c-moves = مع تغير C
against-c-how-errors-margin = كيف تتغير الأخطاء والهامش والمتجهات الداعمة مع التكلفة C.
against-c-drag-marker-towards = اسحب العلامة نحو قيمة C صغيرة، وراقب اتساع الهامش.
against-c-errors = الأخطاء
against-c-margin = الهامش
against-c-support = الدعم
against-c-drag-marker-set = اسحب العلامة لضبط C. قيمة C الصغيرة تجعل التراخي رخيصًا، فيتسع الهامش وتكثر المتجهات الداعمة. والكبيرة تضيّق الهامش لتصيب في نقاط التدريب. والطية التي فيها فئة واحدة فقط تتنبأ بتلك الفئة.
against-c-margin-width-w = عرض الهامش، ⁦2/‖w‖⁩
against-c-size = الحجم
against-c-support-vectors = المتجهات الداعمة

c-and-lambda-c = C وλ
c-and-lambda-two-ways-write = صيغتان لكتابة SVM، بتكلفة C أو بجزاء λ، تعطيان جوابًا واحدًا.
c-and-lambda-change-c-watch = غيّر C، وراقب λ تتحرك في الاتجاه المعاكس.
c-and-lambda-two-routes = طريقان
c-and-lambda-numbers = بالأرقام
c-and-lambda-fit-solves-problem = يحل التوفيق المسألة ذات متغيرات التراخي عبر مسألتها الثنوية. أما هذه اللوحة فتصغّر مجموع الخسارة المفصلية والجزاء مباشرة، بدءًا من w = 0، بطريقة نيوتن مع تدوير لركن المفصلية يقل شيئًا فشيئًا. ولا تستخدم التوفيق إلا لقياس بعدها عنه.
c-and-lambda-distance = المسافة
c-and-lambda-from-svms-w = من w في SVM
c-and-lambda-from-b = من b فيها
c-and-lambda-from-objective = من دالة هدفها
c-and-lambda-stopped-early-bound = توقف الحساب مبكرًا عند حد الخطوات أو الدقة؛ اخفض C لتراه يكتمل.
c-and-lambda-newton-step = خطوة نيوتن
c-and-lambda-one-problem-three = مسألة واحدة بثلاث صيغ
c-and-lambda-minimise = المطلوب تصغيره
c-and-lambda-with = مع
c-and-lambda-use = { $form } (المستخدمة)
c-and-lambda-w-mean-hinge = ⁦(λ/2)‖w‖²⁩ + متوسط المفصلية
c-and-lambda-one-solution = حل واحد
c-and-lambda-slack-variables = متغيرات التراخي
c-and-lambda-hinge-penalty = المفصلية + الجزاء
c-and-lambda-w = w للسمة { $feature }
c-and-lambda-objective-row = المفصلية + الجزاء
c-and-lambda-mean-loss-c = مع متوسط الخسارة، C = 1/λ. ومع مجموع الخسارة، كما في مكتبة libsvm، يكون C = 1/(nλ)، وهنا ⁦n = { $n }⁩.

fit-far-from-points = بعيدًا عن النقاط تساوي f صفرًا في حدود التقريب، فلا يُرسم هناك حد فاصل.
fit-shading-holds-other = يثبّت التظليل المدخلات الأخرى عند متوسطاتها.
fit-support-vectors = المتجهات الداعمة
fit-margin-width = عرض الهامش
fit-duality-gap = فجوة الثنوية
fit-margin-width-w = عرض الهامش ⁦2/‖w‖⁩، في فضاء السمات. ويكبر قرص المتجه الداعم مع قيمة α له. وفجوة الثنوية حد أعلى لبعد دالة الهدف عن قيمتها الصغرى، كنسبة منها. النقر مع مفتاح Shift يضيف الفئة الأخرى؛ والنقر الأيمن أو أداة «مسح» يحذف نقطة.
fit-margin = الهامش
fit-boundary = الحد الفاصل
fit-on-margin = على الهامش
fit-inside-or-past = داخله أو بعده

svm-only-svm-c = التكلفة C خاصة بطريقة SVM.

two-losses-kernel-ridge-beside = ريدج بالنواة إلى جانب SVM
two-losses-same-classes-kernel = الفئتان نفسهما والنواة نفسها، والتوفيق مرة بالخسارة التربيعية ومرة بالخسارة المفصلية.
two-losses-count-points-carry = عُدّ النقاط التي تحمل وزنًا في كل منهما.
two-losses-fits = التوفيقات
two-losses-weights = الأوزان
two-losses-kernel-ridge-takes = يأخذ ريدج بالنواة المدخلات كما هي. اضبط درجة السمات على 1.
two-losses-c-rounding-would = عند قيمة C هذه، يفسد التقريب ريدج بالنواة ذا الجزاء نفسه. اخفض C.
two-losses-svm-hinge-loss = SVM: الخسارة المفصلية
two-losses-ridge-squared-loss = ريدج: الخسارة التربيعية
two-losses-both-fits-weighted = كلا التوفيقين مجموع موزون من النوى، واحدة لكل نقطة، ولهما الجزاء نفسه. يعامل ريدج التسميات ⁦±1⁩ معاملة الأعداد. ولخسارته التربيعية ميل في كل موضع إلا عند الهامش 1، فتكاد كل نقطة تشدّ. أما المفصلية فمسطحة بعد 1، فلا وزن للنقاط هناك.
two-losses-size-weight = حجم الوزن
two-losses-margin-y-f = الهامش y·f(x)
two-losses-weight = الوزن
