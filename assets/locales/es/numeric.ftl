lexer-compare-or = Compara con ==, !=, <, <=, > o >=
lexer-number-too-large = El número es demasiado grande
lexer-not-number = «{ $written }» no es un número
lexer-no-meaning-here = «{ $text }» no tiene sentido aquí
lexer-name-unknown = No se conoce el nombre «{ $word }»
formula-limit-characters-passed = Se supera el límite de 1 000 caracteres
formula-fault = { $cause }, en el carácter { $position }: { $excerpt }
parser-closes-nothing = Este «)» no cierra nada
parser-comma-out-place = Hay una coma fuera de lugar (escribe los decimales con punto)
parser-operator-such-missing = Falta un operador como *
parser-missing = Falta un «{ $character }»
parser-limit-levels-deep = Se supera el límite de 50 niveles de anidamiento
parser-join-two-comparisons = Une dos comparaciones con «and»
parser-could-read-two = Esto se puede leer de dos maneras: añade * o paréntesis
parser-number-or-name = Falta un número o un nombre
typed-could-mean-or-type = «{ $text }» podría significar { $whole }{ $fraction } o { $whole }.{ $fraction }. Escribe uno de los dos.
typed-not-number-type = «{ $shown }» no es un número. Escribe uno como 0.25, 1e-3 o 1/3.
digits-and-more = { $first } y { $count } más
