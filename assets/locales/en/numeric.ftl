## Lexer

lexer-compare-or = Compare with ==, !=, <, <=, > or >=
lexer-number-too-large = The number is too large
lexer-not-number = “{ $written }” is not a number
lexer-no-meaning-here = “{ $text }” has no meaning here
lexer-name-unknown = The name “{ $word }” is unknown

## Formula

formula-limit-characters-passed = The limit of 1,000 characters is passed
# $cause is any other message of the lexer, the formula or the parser. None of those ends in a full stop.
formula-fault = { $cause } at character { $position }: { $excerpt }

## Parser

parser-closes-nothing = This “)” closes nothing
parser-comma-out-place = A comma is out of place (write decimals with a point)
parser-operator-such-missing = An operator such as * is missing
parser-missing = A “{ $character }” is missing
parser-limit-levels-deep = The limit of 50 levels deep is passed
parser-join-two-comparisons = Join two comparisons with “and”
parser-could-read-two = This could be read two ways: add * or brackets
parser-number-or-name = A number or a name is missing

## Typed

typed-could-mean-or-type = “{ $text }” could mean { $whole }{ $fraction } or { $whole }.{ $fraction }. Type one of those.
typed-not-number-type = “{ $shown }” is not a number. Type one such as 0.25, 1e-3 or 1/3.

## Digits

digits-and-more = { $first } and { $count } more
