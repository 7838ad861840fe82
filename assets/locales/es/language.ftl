language-name = Español
language-direction = ltr
language-menu = Idioma
language-made-by-models = Las traducciones están hechas por modelos. Se agradecen las correcciones.
