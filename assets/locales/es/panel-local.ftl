map-probe-only-local-regression = Solo la regresión local tiene ventana.
map-probe-window-here-holds = Aquí la ventana no contiene ningún punto, así que no hay estimación.
map-probe-drag-probe-or = Arrastra la sonda o ensancha la ventana.
map-probe-distance-standard-deviations = distancia, en desviaciones estándar
map-probe-distance-from-probe = distancia a la sonda
map-probe-estimate = En ({ $x }; { $y }) la estimación es { $value }.
map-probe-distance-h = distancia h
map-probe-drag-probe-map = Arrastra la sonda ◆ por el mapa.
map-probe-probe = sonda
map-probe-handle = la sonda
map-probe-map-each-points = En el mapa, el área del disco de cada punto es proporcional a su peso.

probe-local-fit-x = El ajuste local en x₀
probe-nearby-points-make = Los puntos cercanos que forman la predicción en un lugar dado.
probe-drag-probe-along = Arrastra la sonda a lo largo del eje x.
probe-window = Ventana
probe-numbers = En números
probe-handle = la sonda x₀
probe-legend = sonda x₀
probe-slider = Sonda x₀
probe-window-x-holds = La ventana en x₀ no contiene ningún punto, así que aquí no hay estimación. Mueve la sonda o ensancha la ventana.
probe-local-average = promedio local
probe-local-line = recta local
probe-local-parabola = parábola local
probe-local-cubic = cúbica local
probe-window-legend = ventana
probe-h-standard-deviations = h = { $h } desviaciones estándar equivale a { $bandwidth } en unidades de { $input }.
probe-drag-probe-here = Arrastra la sonda, aquí o en el ajuste, o reproduce su recorrido por el eje. El área del disco de cada punto es proporcional a su peso. El j-ésimo coeficiente de q, multiplicado por j!, estima la j-ésima derivada.
probe-effective-number-points = { $estimates }. El número efectivo de puntos es { $effective }.
probe-weight = peso
probe-w-largest = wᵢ ÷ el mayor
probe-point = Punto
probe-weight-residual = peso × residuo²
probe-more-together = { $count } más, en conjunto
probe-q-makes-last = Este q hace que la suma de la última columna, { $sum }, sea la menor posible. { $estimates }.

windows-windows-edges = Ventanas y bordes
windows-what-matters-local = Lo que importa en la regresión local: el ancho de la ventana, más que su forma.
windows-double-bandwidth-h = Duplica el ancho de banda h y luego cambia la ventana.
windows-shape-or-h = Forma o h
windows-edges = Bordes
windows-very-large-h = h muy grande
windows-shown-fixed-h = Se muestra con h = { $h } fijo, que abarca aproximadamente los { $count } más cercanos.
windows-h-doubled = h duplicado
windows-equal-spread-another = A igual dispersión, otra ventana mueve la curva como máximo { $by_shape } (media cuadrática). Duplicar h la mueve { $by_width }.
windows-spread-gaussian-window = Para tener la dispersión de una ventana gaussiana, h debe multiplicarse por 1,73 en la rectangular, por 2,24 en la de Epanechnikov y por 2,63 en la tricúbica. Esta vista usa siempre un h fijo.
windows-mean-fits-over = { $is_estimated ->
        [true] Ajustes medios sobre muchos conjuntos de datos. El sesgo estimado en los dos extremos es { $average_left } y { $average_right } con un promedio local, y { $line_left } y { $line_right } con una recta local.
       *[false] Ajustes medios sobre muchos conjuntos de datos. El sesgo en los dos extremos es { $average_left } y { $average_right } con un promedio local, y { $line_left } y { $line_right } con una recta local.
    }
windows-end-all-neighbours = En un extremo todos los vecinos quedan a un lado, así que en una pendiente su promedio es demasiado alto o demasiado bajo. Una recta local sigue la pendiente y elimina esa parte del sesgo. Lo que queda se debe a la curvatura.
windows-global-average = el promedio global
windows-global-line = la recta global
windows-global-parabola = la parábola global
windows-global-cubic = la cúbica global
windows-h-grows-all = { $degree ->
        [0] Al crecer h, todos los pesos se igualan y el ajuste se convierte en el promedio global. Con el mayor h de aquí difieren en { $gap }.
        [1] Al crecer h, todos los pesos se igualan y el ajuste se convierte en la recta global. Con el mayor h de aquí difieren en { $gap }.
        [2] Al crecer h, todos los pesos se igualan y el ajuste se convierte en la parábola global. Con el mayor h de aquí difieren en { $gap }.
       *[other] Al crecer h, todos los pesos se igualan y el ajuste se convierte en la cúbica global. Con el mayor h de aquí difieren en { $gap }.
    }
windows-equal-weights-local = Con pesos iguales, el problema local es el mismo problema de mínimos cuadrados ordinarios en cada x.
