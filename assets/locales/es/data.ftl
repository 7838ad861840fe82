archive-damaged-or-not = Está dañado o no es un archivo zip.
archive-past-limit-files = Supera el límite de 5 000 archivos.
archive-unpacks-more-than = Al descomprimirse supera el límite de 256 MB.
archive-zip-file-could = No se pudo escribir el archivo zip: { $error }.
classes-blobs = Nubes
classes-overlapping-blobs = Nubes solapadas
classes-ring = Anillo
classes-moons = Lunas
classes-spirals = Espirales
generator-line = Recta
generator-cubic = Cúbica
generator-sine = Seno
generator-step = Escalón
generator-narrow-peak = Pico estrecho
generator-ever-faster-waves = Ondas cada vez más rápidas
generator-typed-f-x = f(x) escrita
generator-roughly-even = Casi regular
generator-even = Regular
generator-uniformly-random = Aleatorio uniforme
generator-type-function-f = Escribe una función f(x) con la que generar puntos.
generator-no-value-x = { $text } no tiene valor en x = { $x }. Cambia la fórmula, o el rango de x en Avanzado.
body-no-row-numbers = No se encontró ninguna fila de números, así que esto no es una tabla de datos.
body-years-line-taken = Los años de la línea { $line } se toman como encabezado. Si son datos, elige Ninguno en Encabezado.
body-line-taken-header = La línea { $line } se toma como encabezado, aunque contiene números. Si son datos con una errata, corrige el archivo.
body-passed-over-titles = Se omitieron títulos, comentarios o unidades encima de los datos: { $lines }.
body-rows-one-more = Las filas tienen una celda más que el encabezado, así que la primera se toma como nombre de la fila. Si en realidad una coma forma parte de un número, guarda el archivo con punto y coma o tabulaciones entre las celdas.
body-line-looks-like = La línea { $line } parece el encabezado de una segunda tabla, cuyas filas se unen a la primera. Si es así, guarda cada tabla por separado.
body-table-header-but = Esta tabla tiene encabezado, pero ninguna fila de datos.
column-number = Un número
column-category = Una categoría
column-date = Una fecha
column-label = Una etiqueta
convert-line-could-day = En { $name }, { $example } (línea { $line }) podría llevar primero el día o el mes, así que la columna se deja como texto. Elige el orden de las fechas.
convert-line-read-if = En { $name }, { $example } (línea { $line }) se lee como { $taken }. Si significa { $other }, elige el otro signo decimal.
convert-counts-missing = En { $name }, { $word } cuenta como valor faltante, en { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }.
convert-stored-text = { $name } se deja como texto, porque celdas como { $example } están guardadas como texto.
convert-neither-plain-numbers = { $name } se deja como texto, porque celdas como { $example } no son números simples ni fechas que Fitscope reconozca.
convert-could-not-read = { $count ->
        [one] En { $name }, { $count } celda no se pudo leer y contará como faltante: { $example }, en la línea { $line }.
       *[other] En { $name }, { $count } celdas no se pudieron leer y contarán como faltantes, como { $example } en la línea { $line }.
    }
convert-times-became-seconds = Las horas de { $name } se convirtieron en segundos: 01:30 es una hora y media.
convert-dates-taken-end = Se supone que las fechas de { $name } terminan en el año, entre 1969 y 2068.
convert-percentages-kept-written = Los porcentajes de { $name } se dejan como están escritos: 12% es 12.
convert-count-two-values = En { $name }, { $first } y { $second } cuentan como dos valores. Si son uno solo, escríbelos igual en el archivo.
convert-first-column-holds = La primera columna contiene los nombres de las filas.
file-kind-json = Este archivo parece ser JSON.
file-kind-libreoffice-document-such = Este archivo parece ser un documento de LibreOffice, como .ods.
file-kind-numbers-or-pages = Este archivo parece ser un documento de Numbers o Pages.
file-kind-binary-workbook-xlsb = Este archivo parece ser un libro binario (.xlsb).
file-kind-word-document = Este archivo parece ser un documento de Word.
file-kind-powerpoint-presentation = Este archivo parece ser una presentación de PowerPoint.
file-kind-xlsx-workbook-damaged = Este archivo parece ser un libro .xlsx dañado o incompleto.
file-kind-download-or-save = Descárgalo o guárdalo de nuevo.
file-kind-office-file-damaged = Parece ser un archivo de Office dañado o incompleto.
file-kind-zip-archive = Parece ser un archivo zip.
file-kind-file-empty = Este archivo está vacío.
file-kind-file-not-text = Este archivo no es una tabla de texto, a menos que tenga otra Codificación, como UTF-16.
file-kind-if-fitscope-saved = Si lo guardó Fitscope, su nombre debe terminar en .json. Si no, guarda sus números como CSV.
file-kind-web-page = Este archivo parece ser una página web.
file-kind-open-browser-copy = Ábrelo en un navegador y copia su tabla o descarga el archivo original.
file-kind-xml-document = Este archivo parece ser un documento XML.
file-kind-advice-save = Guarda la tabla como CSV o como libro .xlsx, y abre ese archivo.
file-kind-advice-export = Exporta la tabla como CSV desde su programa, y abre ese archivo.
file-kind-advice-copy = Copia su tabla en una hoja de cálculo y pega aquí las celdas.
file-kind-advice-unpack = Descomprímelo y abre la tabla que contiene.
file-kind-advice-picture = Fitscope necesita los números en sí: escríbelos, pégalos o abre un archivo CSV.
file-kind-pdf = Este archivo parece ser un documento PDF.
file-kind-rich-text = Este archivo parece ser un documento de texto enriquecido.
file-kind-picture = Este archivo parece ser una imagen.
file-kind-old-office = Parece ser un archivo antiguo de Office, como .xls, o uno con contraseña.
file-kind-gzip = Parece ser un archivo comprimido con gzip o un archivo de datos de R.
file-kind-archive = Parece ser un archivo comprimido.
file-kind-r-data = Parece ser un archivo de datos de R.
file-kind-spss = Parece ser un archivo de datos de SPSS.
file-kind-stata = Parece ser un archivo de datos de Stata.
file-kind-matlab = Parece ser un archivo de datos de MATLAB.
file-kind-numpy = Este archivo parece ser un arreglo de numpy.
file-kind-parquet = Este archivo parece ser una tabla Parquet.
file-kind-hdf5 = Parece ser un archivo de datos HDF5.
file-kind-sqlite = Este archivo parece ser una base de datos SQLite.
file-kind-advice-unpack-or-export = Descomprímelo o exporta la tabla como CSV.
arff-line-arff-file = La línea { $line } de este archivo ARFF, { $text }, no tiene un valor por cada @attribute.
arff-arff-file-no = Este archivo ARFF no tiene filas después de una línea @data.
libsvm-line-libsvm-file = La línea { $line } de este archivo libsvm, { $text }, no es un número seguido de pares índice:valor.
missing-codes-far-from-other = En { $name }, { $code } está lejos de los demás valores, en { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }. Si representa un valor faltante, indícalo en Código de faltante.
table-semicolon = Punto y coma
table-separator-tab = Tabulación
table-vertical-bar = Barra vertical
table-comma = Coma
table-spaces = Espacios
table-point = Punto: 1,234.5
table-decimal-comma = Coma: 1.234,5
table-day-first = Día primero: 31/12/2024
table-month-first = Mes primero: 12/31/2024
table-file-mb-which = Este archivo ocupa { $size } MB y supera el límite de 20 MB para una tabla.
table-table-past-limit = Esta tabla supera el límite de { $most } { $what ->
        [rows] filas
        [columns] columnas
       *[cells] celdas (filas × columnas)
    }.
table-read-as-one-number = { $example } se lee como un número. Si son dos, elige Coma como Separador.
table-read-as-two-numbers = { $example } se lee como dos números. Si es uno, elige Punto y coma como Separador.
table-cells-could-separated = Las celdas podrían estar separadas por espacios o por comas. Revisa la vista previa y, si está mal, elige el Separador.
table-no-column-table = Ninguna columna de esta tabla contiene números.
table-invalid-bytes = Algunos bytes no son válidos en la codificación elegida y se ven como �. Elige otra Codificación: el CSV simple de Excel suele ser Windows-1252.
records-quotation-mark-line = Hay unas comillas sin cerrar en la línea { $line }.
records-lines = { $count ->
        [one] línea { $numbers }
       *[other] líneas { $numbers }
    }
stray-rows-passed-over-cells = Se omitieron celdas a la derecha de la tabla: { $lines }.
stray-rows-left-out-such = { $count ->
        [one] Se excluyó { $count } fila
       *[other] Se excluyeron { $count } filas
    } ({ $lines }), como { $example }: { $reason ->
        [comment] una fila que es un comentario o no contiene números.
        [width] una fila con distinto número de celdas que las demás.
       *[summary] una fila que resume las demás.
    }
totals-line-may-sum = La línea { $line }, { $record }, quizá resuma otras filas, y se conserva como dato. { $advice }
totals-if-table-ends = Si la tabla termina antes de ella, indícalo abajo.
totals-if-does-remove = Si es así, quítala del archivo.
formats-no-weights = Este archivo asigna pesos a sus filas. Fitscope cuenta cada fila una vez.
