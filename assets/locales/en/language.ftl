# The name of this language, in this language.
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr
# Between the names in a list.
language-comma = { ", " }
language-headed = { $name }: { $text }
language-menu = Language
language-made-by-models = The translations are made by models. Corrections are welcome.
