dependence-target-determined-so = La respuesta { $target } está determinada por { $parts }, así que un buen ajuste no muestra nada nuevo.
encoding-dates-become-years = Las fechas de { $name } se convierten en años decimales.
encoding-dates-become = { $unit ->
        [days] Las fechas de { $name } se convierten en días transcurridos desde { $start }.
        [hours] Las fechas de { $name } se convierten en horas transcurridas desde { $start }.
        [seconds] Las fechas de { $name } se convierten en segundos transcurridos desde { $start }.
       *[steps] Las fechas de { $name } se convierten en pasos desde { $start }.
    }
encoding-becomes-column-each = { $name } se convierte en una columna de 0 y 1 por cada uno de sus valores, salvo { $reference }.
encoding-type-date-or = Escribe una fecha como 2024-03-31, o con su hora, como 2024-03-31 14:30.
encoding-type-one = Escribe uno de estos: { $levels }.
kept-occurs-only-test = En { $name }, { $level } solo aparece en filas de prueba, así que el ajuste no puede aprender nada de ese valor.
plan-in = { $count } en { $name }
plan-left-out-missing = { $count ->
        [one] Se excluyó { $count } fila
       *[other] Se excluyeron { $count } filas
    } con algún valor faltante: { $gaps }.
plan-left-out-other = { $count ->
        [one] Se excluyó { $count } fila
       *[other] Se excluyeron { $count } filas
    } de otras clases.
plan-no-row-kept = Ninguna fila conservada de { $name } tiene el valor { $value }.
plan-every-row-value = Todas las filas de { $name } tienen el valor { $value }, así que no queda ninguna que ajustar.
plan-no-row-value = Ninguna fila tiene un valor en todas las columnas elegidas.
plan-rows-kept-all = Todas las filas conservadas tienen el mismo valor de la entrada. Elige otra.
plan-column-each-value = Con una columna por cada valor de sus categorías, esta tabla supera el límite de { $most } { $what ->
        [rows] filas
        [columns] columnas
       *[cells] celdas (filas × columnas)
    }.
plan-category-so-choose = { $name } es una categoría, así que elige las clases que quieres distinguir.
plan-table-starts-ridge = Las filas no permiten distinguir los efectos de las entradas, así que el ajuste sin penalización no es único. Esta tabla empieza con ridge.
plan-not-used = Sin usar: { $spare }.
plan-held-out-testing = { $count ->
        [one] Se reservó { $count } fila
       *[other] Se reservaron { $count } filas
    } para prueba.
selection-not = no { $positive }
selection-choose-target-least = Elige una respuesta y al menos otra columna como entrada.
selection-cannot-used = { $reason ->
        [empty] No se puede usar { $name }: está vacía.
        [label] No se puede usar { $name }: es una etiqueta.
        [unique] No se puede usar { $name }: su texto es distinto en cada fila.
        [many] No se puede usar { $name }: tiene más de { $max_levels } valores distintos.
       *[constant] No se puede usar { $name }: tiene un solo valor.
    }
selection-each-cannot-used = { $reason ->
        [empty] No se puede usar ninguna de las columnas { $names }: están vacías.
        [label] No se puede usar ninguna de las columnas { $names }: son etiquetas.
        [unique] No se puede usar ninguna de las columnas { $names }: su texto es distinto en cada fila.
        [many] No se puede usar ninguna de las columnas { $names }: cada una tiene más de { $max_levels } valores distintos.
       *[constant] No se puede usar ninguna de las columnas { $names }: cada una tiene un solo valor.
    }
selection-no-row-value = Ninguna fila de { $name } tiene el valor { $absent }.
selection-choose-two-different = Elige dos clases distintas.
