entry-damaged = Está dañado.
entry-blocked = Este navegador bloquea el almacenamiento.
entry-full = El almacenamiento de este navegador está lleno.
entry-unreadable = No se puede leer lo que guardó este navegador. { $reason }
entry-conflict = Otra pestaña no deja de cambiar lo guardado.
large-table-damaged = Su tabla está dañada.
listing-also = { $label }; también { $also }
listing-homework = Tarea «{ $title }», de { $student }
listing-my-deck = Mi presentación, { $count ->
        [one] { $count } diapositiva
       *[other] { $count } diapositivas
    }
listing-progress = Progreso en { $count ->
        [one] { $count } ejercicio
       *[other] { $count } ejercicios
    }
listing-marks = Calificaciones de { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }
listing-my-lesson = Mi lección «{ $title }»
listing-scene-being-prepared = Una escena en preparación: «{ $title }»
listing-unfinished-forms = Formularios sin terminar
listing-copy-was-set = { $label } (una copia que se apartó)
listing-damaged-homework = Una tarea dañada o de una versión más reciente
listing-damaged-entry = Un elemento dañado o de una versión más reciente
work-on = { $name }: { $target } sobre { $names }, { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
work-in = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    } en { $workspace }
work-model = { $model }, { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
