api-scene-could-not = No se pudo abrir la escena. { $reason }
api-table-must-given = Una tabla debe darse como un objeto File.
api-dates-became-decimal = Las fechas de { $name } se convirtieron en años decimales.
authoring-part-fitscope-could = No se pudo cargar una parte de Fitscope: { $reason }.
authoring-fitscope-could-not = Fitscope no pudo iniciar un proceso en segundo plano. Puede que lo bloquee la política de seguridad del sitio.
authoring-too-large-or = Es demasiado grande, o tiene demasiados niveles anidados, para poder leerse.
files-browser-gave-no = el navegador no dio ningún motivo
files-reason-as-sentence = { $reason }.
files-unreadable = No se pudo leer el archivo. Puede que sea una carpeta o que se haya movido.
files-not-name-encoding = «{ $encoding }» no es el nombre de una codificación.
files-page-may-not = Esta página no tiene permiso para usar el portapapeles.
files-browser-refused-clipboard = El navegador denegó el acceso al portapapeles: { $reason }
lessons-fitscope-could-not = Fitscope no pudo iniciar el proceso en segundo plano que ejecuta las lecciones. Puede que lo bloquee la política de seguridad del sitio.
lessons-step-needs-more = Este paso necesita más memoria de la que da el navegador. Usa menos puntos o un modelo más simple.
lessons-step-past-limit = Este paso supera el límite de 30 segundos de cálculo. Usa menos puntos o un modelo más simple.
publish-question-could-not = Los estudiantes no podrían abrir la pregunta { $number }. { $reason }
publish-scorm-package-marks = Un paquete SCORM se califica solo, así que no se puede sellar.
tables-file-could-not = No se pudo leer este archivo. Puede que esté dañado o que sea demasiado grande al descomprimirlo.
tables-no-worker = Fitscope no pudo iniciar el proceso en segundo plano que lee las tablas. Puede que lo bloquee la política de seguridad del sitio o una extensión del navegador.
tables-reader-workbooks-could = No se pudo cargar el lector de libros de cálculo: { $reason }.
tables-workbook-empty = Este libro está vacío.
tables-sheet-workbook = { $is_hidden ->
        [true] Esta es la hoja oculta { $name }, de { $count } que tiene el libro.
       *[false] Esta es la hoja { $name }, de { $count } que tiene el libro.
    }
values-value-past-limit = Este valor supera el límite de 20 niveles u 8 000 000 de elementos, o se contiene a sí mismo.
