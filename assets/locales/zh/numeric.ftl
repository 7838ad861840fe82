lexer-compare-or = 请用 ==、!=、<、<=、> 或 >= 比较
lexer-number-too-large = 数字太大
lexer-not-number = “{ $written }”不是数字
lexer-no-meaning-here = “{ $text }”在这里没有意义
lexer-name-unknown = 名称“{ $word }”未知
formula-limit-characters-passed = 超过了 1,000 个字符的上限
formula-fault = { $cause }，位于第 { $position } 个字符：{ $excerpt }
parser-closes-nothing = 这个“)”没有对应的左括号
parser-comma-out-place = 逗号位置不对（小数请用小数点）
parser-operator-such-missing = 缺少 * 之类的运算符
parser-missing = 缺少“{ $character }”
parser-limit-levels-deep = 超过了 50 层嵌套的上限
parser-join-two-comparisons = 请用“and”连接两个比较
parser-could-read-two = 这有两种读法：请加上 * 或括号
parser-number-or-name = 缺少数字或名称
typed-could-mean-or-type = “{ $text }”可能表示 { $whole }{ $fraction }，也可能表示 { $whole }.{ $fraction }。请输入其中之一。
typed-not-number-type = “{ $shown }”不是数字。请输入 0.25、1e-3 或 1/3 这样的数。
digits-and-more = { $first } 及另外 { $count } 个
