language-name = Español
language-direction = ltr
language-menu = Idioma
language-made-by-models = Traducido por modelos; se agradecen las correcciones
