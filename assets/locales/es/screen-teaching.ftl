assignment-link-students = Enlace para estudiantes
assignment-save-file = Guardarla como archivo
assignment-students-can-drop = Los estudiantes también pueden soltar el archivo sobre Fitscope.
assignment-question-cannot-sealed = La pregunta { $number } no se puede sellar. { $reason }
assignment-sealing = Sellando…
assignment-choose-least-one = Elige al menos un ejercicio para obtener un enlace.
assignment-assignment-limited-questions = Una tarea admite como máximo 100 preguntas.
assignment-grades-moodle-canvas = Con calificaciones en Moodle, Canvas o Blackboard
assignment-scorm-package-marks = Un paquete SCORM se califica solo, así que no se puede sellar.
assignment-files-students-hand = Con archivos que entregan los estudiantes
assignment-scorm-package-marks-itself = Un paquete SCORM se califica solo, así que no puede tener una pregunta de texto libre.
assignment-upload-zip-scorm = Sube el zip como paquete SCORM. Los resultados van al libro de calificaciones.
assignment-only-your-copy = Solo tu copia puede calificarla. Guárdala bien, fuera del alcance de los estudiantes.
assignment-you-can-mark = Con ella puedes calificar y editar esta tarea en otro equipo.
assignment-last-assignment-kept = La última tarea se conserva en Tareas anteriores.
assignment-your-copy = Tu copia
assignment-save-my-copy = Guardar mi copia
assignment-start-new-assignment = Empezar una tarea nueva
assignment-any-other-change = Cualquier cambio aquí modifica esta misma tarea, y los estudiantes necesitarán el nuevo enlace.
assignment-untitled = Sin título
assignment-title-and-count = { $title }: { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
assignment-question-count = { $count ->
        [one] { $count } pregunta.
       *[other] { $count } preguntas.
    }
assignment-assignment-deleted = Se eliminó la tarea.
assignment-edit = Editar
assignment-delete = Eliminar
assignment-earlier-assignments = Tareas anteriores
assignment-sealed-students-get = Sellada: los estudiantes no reciben pistas ni veredictos, y su copia no contiene las respuestas
assignment-set-homework = Asignar tarea
assignment-title = Título
assignment-write-my-own = Escribir mi propia pregunta
assignment-starts-from-scene = Empieza con la escena de tu mesa de trabajo.
class-more-than-mb = Son más de 2 MB de texto. Pégalo por partes.
class-class-limited = Una clase admite como máximo 2 000 estudiantes.
class-new-codes = { $count ->
        [one] { $count } código nuevo
       *[other] { $count } códigos nuevos
    }, { $total } en total.
class-mistyped-codes = { $count } con erratas o de otra escena.
class-simulation-who-each = { $count ->
        [one] Esta es una simulación de { $count } estudiante, que eligió según el error dejando uno fuera.
       *[other] Esta es una simulación de { $count } estudiantes, cada uno de los cuales eligió según el error dejando uno fuera.
    }
class-codes-cleared = Se borraron los códigos.
class-simulation-alike = Esta es una clase simulada, en la que todos tienen la misma configuración y su propia muestra.
class-students-codes = Los códigos de los estudiantes
class-paste-whole-chat = Pega aquí los códigos de los estudiantes. Sirve un chat o una encuesta entera.
class-simulate-class = Simular una clase
class-clear = Vaciar
decks-continue-slide = Continuar en la diapositiva { $place }
decks-count-and-summary = { $count ->
        [one] { $count } diapositiva
       *[other] { $count } diapositivas
    }. { $summary }
decks-slide-count = { $count ->
        [one] { $count } diapositiva
       *[other] { $count } diapositivas
    }
decks-not-set-aside = No se puede apartar tu propia presentación. Primero guárdala como archivo y quita sus diapositivas.
decks-deck-you-had = La presentación que tenías antes se conserva en Compartir, Trabajo anterior.
decks-present = Presentarla
decks-edit-my-deck = Editarla como mi presentación
decks-deck-you-opened = La presentación que abriste
decks-slide-removed = Se quitó la diapositiva.
decks-remove = Quitar
decks-move-earlier = Mover antes
decks-move-later = Mover después
decks-deck-past-limit = Esta presentación supera el límite de 64 MB por archivo. Quita alguna escena grande.
decks-present-my-deck = Mostrar mi presentación
decks-present-scene = Presentar esta escena
decks-open-deck = Abrir una presentación…
decks-my-deck = Mi presentación
decks-make-slide-scene = Crear diapositiva con esta escena
decks-ready-made-decks = Presentaciones ya hechas
decks-arrow-keys-or = Las flechas o un control remoto pasan las diapositivas. W muestra toda la mesa de trabajo, y S abre tus notas en otra ventana. Cualquier lección se puede mostrar también como diapositivas: pulsa Presentarla debajo de uno de sus pasos.
editor-stop = Detener
editor-check = Comprobar
editor-insert-step = Insertar un paso
editor-insert-step-prompt = Insertar un paso…
editor-insert-current-scene = Insertar la escena actual
editor-edit-step-form = Editar este paso en un formulario
editor-mend-faults-before = Corrige los errores antes de dar esta lección a los estudiantes.
editor-save-or-share = Guardar o compartir esta lección
editor-save-md-file = Guardar como archivo .md
editor-draft-kept-browser = El borrador se guarda en este navegador mientras escribes. Un enlace o un archivo contiene la lección tal como está ahora, con sus soluciones.
editor-lesson-lasts-only = Esta lección solo dura mientras esta página esté abierta. Guárdala como archivo .md.
editor-stored-lesson = Se guarda con la lección: { $names }.
editor-line = Línea { $line }: { $message }
editor-editor = Editor
editor-lessons-text = El texto de la lección
editor-how-write-lesson = Cómo escribir una lección
editor-guide-step = Un paso consta de una línea «## Título { "{" }#nombre{ "}" }», un bloque de escena y texto. El bloque de escena fija los datos y el modelo. Su línea panels: nombra los gráficos que van junto al ajuste, y controls: nombra todo lo que los estudiantes pueden cambiar.
editor-guide-text = El texto es Markdown, con LaTeX entre signos de dólar. { "{" }{ "{" }loocv{ "}" }{ "}" } muestra un número que se actualiza al instante.
editor-guide-scene = «Insertar la escena actual» toma la escena que dejaste en la mesa de trabajo. Dentro de un bloque de escena, sustituye la de ese bloque. Tus propios datos se guardan con la lección, bajo un nombre.
editor-guide-exercise = «Insertar un paso» da un ejercicio que ya funciona, para que lo modifiques. Bajo sus encabezados ### van el objetivo o la respuesta, los comentarios, dos pistas y la solución.
editor-guide-homework = Para asignar un ejercicio como tarea, ve a Enseñar, Tarea. Tus lecciones son las primeras de la lista.
editor-state-step-fault-mend = Este paso tiene un error. Corrígelo primero.
editor-state-step-could-not = No se encontró este paso.
editor-state-checking = Comprobando «{ $title }»…
editor-state-every-step-runs = ✓ Todos los pasos funcionan. No hay ejercicios que verificar.
editor-state-every-step-runs-can = ✓ Todos los pasos funcionan, y { $count ->
        [one] { $count } ejercicio se puede
       *[other] { $count } ejercicios se pueden
    } resolver con cada una de 25 semillas.
editor-state-check-found = La comprobación encontró { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }.
editor-state-leaves-unproved-want = Deja { $count ->
        [one] { $count } objetivo
       *[other] { $count } objetivos
    } sin verificar, por falta de un «### solution:».
exercise-picker-checking = Comprobando… { $done } %
exercise-picker-fails-check-so = No supera la comprobación, así que corrígelo primero en el editor. { $reason }
exercise-picker-exercise = { $title } ({ $kind })
exercise-picker-same-every-student = { $title } ({ $kind }, igual para todos los estudiantes)
exercise-picker-my-lesson = Mi lección: { $title }
exercise-picker-reading = Leyendo…
exercise-picker-no-exercises-yet = Aún no tiene ejercicios.
exercise-picker-steps-faults-left = Se omiten los pasos con errores.
goal-names-name = Nombre
goal-names-now = Ahora
goal-names-meaning = Significado
goal-names-names-goal-can = Nombres que puede usar un objetivo
goal-names-help = Compáralos con <, <=, ==, >= o >, y une las condiciones con «and» y «or». start.loocv es el valor al inicio. Por ejemplo: loocv < 0.5*start.loocv and degree <= 5.
goal-names-working-them-out = Calculándolos…
lesson-list-lesson-markdown-text = Una lección es un texto Markdown con gráficos interactivos y ejercicios. Una lección nueva toma como punto de partida la escena de la mesa de trabajo, así que antes abre tu propia tabla o elige un modelo.
lesson-list-new-lesson = Nueva lección
lesson-list-open-lesson = Abrir una lección…
lesson-list-start-from-copy = Partir de una copia de una lección incluida
lesson-list-my-lessons = Mis lecciones
lesson-list-they-kept-browser = Se guardan en este navegador. Para eliminar una, ve a Compartir, Trabajo anterior.
marks-row-question = { $student }, pregunta { $number }: { $mark }
marks-row-points-explanation = Puntos de { $student } por la explicación { $number }
marks-row-points-question = Puntos de { $student } por la pregunta { $number }
marks-row-row-removed = Se quitó la fila.
marks-row-of = { $points } de { $most }
marks-row-open = Abrir
marks-table-question = Pregunta { $number }
marks-table-why = Por qué { $number }
marks-table-student = Estudiante
marks-table-student-id = ID
marks-table-right = Aciertos
marks-table-points = Puntos
marks-table-file = Archivo
marks-table-time = Hora
marks-table-hand = Entrega
marks-table-marks = Calificaciones
marks-table-classs-fits-question = Los ajustes de la clase en la pregunta { $index }
marks-table-points-question-counts = Puntos que vale la pregunta { $number }
marks-table-points-explanation-counts = Puntos que vale la explicación { $number }
marks-table-question-right-answers = Pregunta { $index }: las respuestas correctas a otra versión de ella reciben sus puntos
marks-table-question-heading = Pregunta
marks-table-explanation = Por la explicación
marks-table-marks-question = Calificaciones por pregunta
marks-table-gradebook-finds-students = Un libro de calificaciones identifica a los estudiantes por su ID, y este falta en { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }.
marks-table-table-cleared = Se vació la tabla.
marks-table-click-underlined-mark = Escribe en una casilla para cambiar la puntuación. Si un estudiante trabajó en el gráfico, haz clic en la calificación para verlo.
marks-table-see-students-plots = Para ver los gráficos de los estudiantes, vuelve a abrir sus archivos. Escribe en una casilla para cambiar la puntuación.
marks-table-save-csv = Guardar como CSV
marks-table-csv-moodle = CSV para Moodle
marks-table-csv-canvas = CSV para Canvas
marks-table-csv-blackboard = CSV para Blackboard
marks-table-clear-table = Vaciar la tabla
marks-table-title = Calificaciones: { $title }
marks-table-untitled = Tarea de Fitscope
marks-table-by-question = Por pregunta
marks-table-open-students-files = Abre los archivos de los estudiantes, o el zip con ellos que da el sitio de tu curso. Cada respuesta se comprueba de nuevo.
marks-table-check-returned-files = Comprobar las entregas
marks-table-open-files = Abrir archivos…
links-embed-page = Para insertar en una página
links-figure-asks-no = Una figura no hace preguntas. En Enlace, «Para insertar en una página» conserva la pregunta.
links-scene-too-large = Esta escena es demasiado grande para un fragmento de código. Guárdala como archivo e indica ese archivo en el atributo src de la figura.
links-html-your-page = HTML para tu página
links-no-link-or = Eso no es un enlace ni una figura de Fitscope.
links-paste-here = Pégalo aquí
links-edit-link-or = Editar un enlace o una figura que ya creaste
prepare-speakers-notes = Notas del orador
prepare-use = Usar como
prepare-each-student-gets = Cada estudiante recibe su propia muestra
prepare-prepare-scene = Preparar esta escena
prepare-back-workbench = Volver a la mesa de trabajo
prepare-text = Texto
prepare-both-take-markdown = Ambos admiten Markdown, y LaTeX entre signos de dólar: $\lambda$.
picker-views = Vistas
picker-add-view = Añadir una vista
picker-take-one-away = Para quitar una, señálala y pulsa su ×.
picker-show-fit = Mostrar el ajuste
picker-show-fits-equation = Mostrar la ecuación y los errores del ajuste
picker-no-equation = Una diapositiva o una figura omite la ecuación.
picker-students-may-open = Los estudiantes pueden abrir cualquier otra vista
picker-adding-moving-points = Añadir y mover puntos
picker-click-what-students = Haz clic en lo que pueden usar los estudiantes
picker-more-controls = Más controles
preview-students-will-start = Los estudiantes partirán de lo que fijes aquí.
preview-preview = Vista previa
preview-students-see = Como lo ven los estudiantes
preview-change-scene = Cambiar la escena
question-must = debe ser
question-value = Valor
question-times-value-start = veces su valor inicial
question-significant-digits = Cifras significativas
question-formula-my-own = Una fórmula propia…
question-formula = Fórmula
question-at = en { $input } =
question-no-value-scene = No tiene valor en esta escena.
question-starts = Empieza en { $value }.
question-answer-here-worked = Aquí la respuesta es { $value }. Se calcula con los puntos que recibe cada estudiante. Comprueba que la vista previa no la revele.
question-quantity = Magnitud
question-answer = La respuesta es
question-each-student-gets = Cada estudiante recibe sus propias filas
question-how-many = Cuántas de las { $total }
question-right-option = La opción correcta
question-wrong-option = Opción incorrecta { $index }
question-add-option = Añadir una opción
question-homework-you-read = En una tarea, tú lees cada respuesta y le das sus puntos.
question-hint = Pista { $index }
question-add-hint = Añadir una pista
question-kind-words = Explicar con palabras
question-kind-choice = Elegir entre opciones
question-kind-number = Escribir un número
question-kind-goal = Lograr un objetivo en el gráfico
question-kind-none = Ninguna
saving-deck-limited-slides = Una presentación admite como máximo 200 diapositivas.
saving-slide-your-deck = Es la diapositiva { $place } de tu presentación. Para crear otra, cambia la escena y el texto, y añádela.
saving-update-slide = Actualizar diapositiva { $place }
saving-add-new-slide = Añadir como diapositiva nueva
saving-open-my-deck = Abrir mi presentación
saving-homework-needs-question = Una tarea necesita una pregunta. Elige una en Pregunta.
saving-question-asks-already = La pregunta { $twin } ya pide esto, con la misma escena. Para cambiar su redacción, edita esa.
saving-question-your-homework = Es la pregunta { $place } de tu tarea.
saving-update-question = Actualizar pregunta { $place }
saving-add-new-question = Añadir como pregunta nueva
saving-open-homework = Abrir la tarea
saving-new-lesson = Una lección nueva
saving-step-not-saved = No se pudo guardar el paso.
saving-step = Es un paso de «{ $title }».
saving-open-lesson = Abrir la lección
saving-lesson = Lección
saving-update-step = Actualizar el paso
saving-add-new-step = Añadir como paso nuevo
question-list-question-removed = Se quitó la pregunta.
question-list-what-question-asks = Lo que pide la pregunta { $number } ha cambiado. Las calificaciones ya obtenidas se mantienen
question-list-points-question = Puntos de la pregunta { $number }
question-list-points = puntos
question-list-move-up = Subir
question-list-you-edited-exercise = Editaste este ejercicio después de marcarlo. Vuelve a marcarlo arriba, en su lección, para actualizarlo.
slide-bar-workbench = Mesa de trabajo
slide-bar-back-slide = Volver a la diapositiva
slide-bar-previous = Anterior
slide-bar-next = Siguiente
slide-bar-notes = Notas
slide-bar-full-screen = Pantalla completa
slide-bar-edit = Editar…
slide-bar-end = Terminar
speaker-notes-next = Siguiente: { $title }
speaker-notes-last-slide = Esta es la última diapositiva.
