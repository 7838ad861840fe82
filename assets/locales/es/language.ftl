language-name = Español
language-direction = ltr
language-comma = { ", " }
language-headed = { $name }: { $text }
language-menu = Idioma
language-made-by-models = Las traducciones están hechas por modelos de IA. Se agradecen las correcciones.
