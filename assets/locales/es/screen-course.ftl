answers-your-explanation = Tu explicación
answers-to-digits = Tu respuesta, con { $count ->
        [one] { $count } cifra significativa
       *[other] { $count } cifras significativas
    }
answers-your-answer = Tu respuesta
answers-check = Comprobar
answers-you-can-choose = Solo puedes elegir una vez.
answers-choose-lines-order = Elige las líneas en orden. Vuelve a elegir una línea numerada para retirarla.
exercise-hint = Pista
exercise-another-hint = Otra pista
exercise-worked-solution = Solución paso a paso
exercise-start-again = Empezar de nuevo
exercise-another-one = Otro ejercicio
exercise-why = Por qué
exercise-right = Correcto.
exercise-show-why = Ver por qué
exercise-derive = Deducirlo
exercise-next-line = Siguiente línea
frame-note-neither = La página que contiene este marco no deja que Fitscope almacene tus respuestas ni guarde un archivo.
frame-note-no-storage = La página que contiene este marco no deja que Fitscope almacene tus respuestas, así que se pierden al recargar.
frame-note-no-files = La página que contiene este marco no deja que Fitscope guarde un archivo.
frame-note-if-saving-file = Si al guardar un archivo no pasa nada, es que lo prohíbe la página que contiene este marco.
frame-note-open-new-tab = Abre esto en una pestaña nueva
frame-note-or-copy-link = { $link }, o copia ese enlace.
home-file-holds-been = { $count ->
        [one] Ese archivo contiene { $count } ejercicio resuelto. Se ha añadido a tu progreso aquí.
       *[other] Ese archivo contiene { $count } ejercicios resueltos. Se han añadido a tu progreso aquí.
    }
home-start-here = Empieza aquí.
home-after = Después de: { $after }.
home-about-minutes = Unos { $minutes } minutos.
home-solved = Resueltos: { $solved } de { $total }
home-continue = Continuar
home-start = Empezar
home-summary-hand = Resumen para entregar
home-save-progress = Guardar progreso
home-open-progress = Abrir progreso…
home-glossary = Glosario
home-lessons = Lecciones
home-each-step-you = En cada paso predices, lo pruebas en el gráfico y luego lees el porqué. Tus propios puntos se conservan mientras estás aquí.
homework-your-answer-question = Tu respuesta a la pregunta { $number } no se puede leer y se calificaría como incorrecta.
homework-for = Para { $student }
homework-for-with-id = Para { $student } ({ $id })
homework-not-you = ¿No eres tú?
homework-explained = Explicadas: { $explained } de { $count }
homework-save-file-hand = Guardar el archivo para entregar
homework-type-your-name = Escribe primero tu nombre.
homework-file-answers-another = Ese archivo responde a otra tarea, «{ $title }».
homework-file-could-not = No se pudo abrir ese archivo. { $reason }
homework-your-name-gives = Si hay números que cambian de un estudiante a otro, dependen de tu nombre. Responde cada pregunta y di por qué en una línea. Luego guarda un solo archivo y entrégalo como pida tu docente. Desde aquí no se envía nada.
homework-student-id-if = ID de estudiante, si tienes
homework-your-name = Tu nombre
homework-go-answers-you = Para seguir con las respuestas que empezaste en este navegador, vuelve a escribir el mismo nombre y el mismo ID.
homework-go-from-my = Seguir desde mi archivo guardado…
homework-homework = Tarea
lessons-setting-up-step = Preparando este paso…
lessons-line = Línea { $line }: { $message }
lessons-step = { $is_solved ->
        [true] Paso { $place }: { $title }, resuelto
       *[false] Paso { $place }: { $title }
    }
lessons-copy-lesson-edit = Copiar esta lección y editarla
lessons-present = Presentarla
lessons-link-names-step = Este enlace nombra un paso que no está en esta lección, así que se abre en el primero.
lessons-back = Atrás
lessons-next-step = Siguiente paso
lessons-next-lesson = Siguiente lección
lessons-all-lessons = Todas las lecciones
lessons-steps = Pasos
lms-not-finished-yet = Aún sin terminar
lms-finish = Terminar
lms-you-full-marks = Tienes la calificación máxima, así que esta tarea está completa.
lms-you-finished-once = Has terminado. Cuando salgas, puede que el sitio no acepte más respuestas.
lms-press-finish-when = Pulsa Terminar cuando acabes. Algunos sitios solo muestran la calificación entonces, y algunos ya no aceptan más respuestas.
lms-there-no-connection = No hay conexión, así que tus últimas respuestas no han llegado al sitio del curso. Se conservan en este navegador y se enviarán cuando vuelva la conexión.
lms-your-earlier-answer = Tu respuesta anterior a esta pregunta no está aquí. Su calificación se mantiene.
lms-next-question = Siguiente pregunta
lms-bringing-back-your = Recuperando tus respuestas…
own-lesson-your-progress-lasts = Tu progreso solo dura mientras esta página esté abierta.
own-lesson-solved = Resueltos: { $solved } de { $count }
own-lesson-step-cursor-shows = Aquí se muestra el paso en el que está el cursor, tal como lo verán los estudiantes.
questions-setting-up-question = Preparando esta pregunta…
questions-your-explanation-most = Tu explicación, en 2 000 caracteres como máximo
questions-line-why-so = En una línea: ¿por qué es así?
questions-right = Correcta
questions-answered = Respondida
questions-not-answered = Sin responder
questions-question = Pregunta { $place }
questions-points-question = Puntos de esta pregunta: { $points }
questions-questions = Preguntas
review-mark = Calificada como «{ $mark }». Puntos: { $points }.
review-as-corrected = El estudiante respondió antes de que se cambiara esta pregunta. La respuesta se califica con la pregunta actual.
review-as-answered = Esta es la pregunta tal como la recibió el estudiante. Después se cambió.
review-right-answer = La respuesta correcta para este estudiante es { $answer }.
review-explanation = Explicación del estudiante
review-back = Volver a las calificaciones
shared-lesson-could-not = No se pudo copiar la lección. { $reason }.
shared-self-study = Este es un registro de estudio autónomo. Se guarda en este navegador y no está protegido contra alteraciones.
slide-show-class = Mostrar los ajustes de la clase
summary-print = Imprimir
summary-solved = { $solved } de { $count ->
        [one] { $count } ejercicio resuelto
       *[other] { $count } ejercicios resueltos
    }, con fecha { $date }.
summary-of = { $number }. { $title }: { $progress } de { $count }
summary-exercise = Ejercicio
summary-result = Resultado
slide-copy-link = Copiar el enlace
