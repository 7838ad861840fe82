earlier-work-work-could-not = Este trabajo no se pudo abrir y se deja como está. { $reason }
earlier-work-deleted = Eliminado
earlier-work-bring-back = Recuperar
earlier-work-open-other-regression = Abrir su otra regresión
earlier-work-open = Abrir
earlier-work-save-file = Guardar como archivo
earlier-work-delete = Eliminar
earlier-work-kilobytes = { $size } kB
earlier-work-megabytes = { $size } MB
earlier-work-work-from-other = Aquí aparecerá el trabajo de otras pestañas y visitas, y el de antes de abrir un enlace o una tabla.
earlier-work-all-what-you = { $total } en total. Lo que has editado se conserva hasta que lo elimines.
export-fit = Ajuste: { $described }
export-working-out = Calculando…
export-pictures = Imágenes
export-each-view-show = Cada vista en pantalla, en 16:9, con su título y su leyenda. Para exportar otra, muéstrala primero.
export-numbers-code = Números y código
export-copy-python = Copiar como Python
import-use = Usar { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
import-points-fixed-task = En esta actividad los puntos son fijos, así que no se pueden sustituir por otros datos.
import-or-type-or = O escribe o pega celdas aquí
import-read-text = Leer este texto
import-real-datasets = Conjuntos de datos reales
import-reading = Leyendo…
import-reading-progress = Leyendo
import-csv-text-xlsx = CSV, texto, .xlsx o ARFF, hasta 20 MB. También puedes soltarlo aquí o pegarlo. Nada sale de este navegador.
import-open-file = Abrir un archivo…
share-link-scene = Enlace a esta escena
share-link-holds-scene = El enlace contiene la escena, solo con las columnas en uso. Un archivo guardado las conserva todas. Ningún servidor almacena el enlace ni el archivo.
share-link-holds-whole = El enlace contiene toda la escena. Ningún servidor la almacena.
share-put-page-or = Insertar en una página o diapositiva
share-earlier-work-browser = Trabajo anterior en este navegador
table-columns-class-positive = Clase +1
table-columns-all-others = Todas las demás
table-columns-class-negative = Clase −1
table-columns-two-values-classes = Sus dos valores son clases
table-columns-values-classes = Sus valores son clases
table-columns-rows-number = El número de fila
table-columns-none = Ninguna
table-columns-test-rows = Filas de prueba
table-columns-target = Respuesta
table-columns-inputs = Entradas
table-columns-untick-all = Desmarcar todas
table-reading-automatic = Automático
table-reading-missing-code = Código de faltante
table-reading-read-windows = Leerlo como Windows-1252
table-reading-count-missing = Contar { $code } como faltante
table-reading-keep-value = Conservar { $word } como valor
table-reading-sheet = Hoja
table-reading-hidden-sheet = { $name } (oculta)
table-reading-encoding = Codificación
table-reading-last-rows-data = Las últimas filas son datos, no totales
table-reading-separator = Separador
table-reading-decimal-mark = Signo decimal
table-reading-header = Encabezado
table-reading-first-row = La primera fila
table-reading-no-header = Ninguno
table-reading-dates = Fechas
table-reading-how-read = Cómo se lee
table-reading-row = Fila
table-reading-your-points-they = { $reason } Tus puntos siguen como estaban.
table-reading-read-with-header = { $rows ->
        [one] Se leyeron { $rows } fila
       *[other] Se leyeron { $rows } filas
    } y { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, con encabezado.
table-reading-read-without-header = { $rows ->
        [one] Se leyeron { $rows } fila
       *[other] Se leyeron { $rows } filas
    } y { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, sin encabezado.
table-reading-read-format = { $rows ->
        [one] Se leyeron { $rows } fila
       *[other] Se leyeron { $rows } filas
    } y { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, en formato { $format }.
table-reading-read-separator = Separador: { $separator ->
        [tab] tabulación
        [semicolon] punto y coma
        [bar] barra vertical
        [comma] coma
       *[spaces] espacios
    }.
table-reading-how-was-read = { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    } sobre cómo se leyó
