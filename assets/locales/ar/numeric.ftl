lexer-compare-or = قارن بـ ⁦==⁩ أو ⁦!=⁩ أو ⁦<⁩ أو ⁦<=⁩ أو ⁦>⁩ أو ⁦>=⁩
lexer-number-too-large = العدد كبير جدًا
lexer-not-number = «{ $written }» ليس عددًا
lexer-no-meaning-here = لا معنى لـ «{ $text }» هنا
lexer-name-unknown = الاسم «{ $word }» غير معروف
formula-limit-characters-passed = تم تجاوز حد 1,000 حرف
formula-fault = { $cause } عند الحرف { $position }: { $excerpt }
parser-closes-nothing = هذا القوس «)» لا يغلق شيئًا
parser-comma-out-place = فاصلة في غير موضعها (اكتب الكسور العشرية بنقطة)
parser-operator-such-missing = ينقص رمز عملية مثل *
parser-missing = ينقص «{ $character }»
parser-limit-levels-deep = تم تجاوز حد 50 مستوى من التداخل
parser-join-two-comparisons = اربط المقارنتين بـ «and»
parser-could-read-two = يمكن قراءة هذا بطريقتين: أضف * أو أقواسًا
parser-number-or-name = ينقص عدد أو اسم
typed-could-mean-or-type = قد يعني «{ $text }» ⁦{ $whole }{ $fraction }⁩ أو ⁦{ $whole }.{ $fraction }⁩. اكتب أحدهما.
typed-not-number-type = «{ $shown }» ليس عددًا. اكتب عددًا مثل 0.25 أو ⁦1e-3⁩ أو 1/3.
digits-and-more = { $first } و{ $count } غيرها
