bootstrap-coefficient = coeficiente de { $feature }
bootstrap-bootstrap-fits = ajustes bootstrap
bootstrap-fit = este ajuste
bootstrap-fits-axis = ajustes
bootstrap-over-standard-error = { $count ->
        [one] En { $count } ajuste bootstrap, su error estándar es { $error }. Eso refleja solo su varianza, y deja fuera el sesgo.
       *[other] En { $count } ajustes bootstrap, su error estándar es { $error }. Eso refleja solo su varianza, y deja fuera el sesgo.
    }
bootstrap-exactly-zero = { $count ->
        [one] En { $count } ajuste bootstrap, su error estándar es { $error }, y en el { $share } es exactamente 0. Eso refleja solo su varianza, y deja fuera el sesgo.
       *[other] En { $count } ajustes bootstrap, su error estándar es { $error }, y en el { $share } es exactamente 0. Eso refleja solo su varianza, y deja fuera el sesgo.
    }
bootstrap-menu = Coeficiente
bootstrap-draw-again = Volver a generar
bootstrap-model-fitted-again = El modelo se ajusta una y otra vez a filas extraídas con reemplazo, con el mismo λ o tamaño. Se omiten las extracciones que no tienen un único mejor ajuste.

coefficients-coefficients = Coeficientes
coefficients-size-sign-each = El tamaño y el signo de cada coeficiente, con su error estándar y su valor p.
coefficients-choose-lasso-raise = Elige el lasso, sube λ y observa cómo algunos se vuelven exactamente cero.
coefficients-sizes = Tamaños
coefficients-table = Tabla
coefficients-bootstrap = Bootstrap
coefficients-features-standardised-so = Las características están estandarizadas, así que los tamaños se pueden comparar.
coefficients-compare-sizes-standardise = Para comparar tamaños, estandariza las características.
coefficients-model-only-intercept = Este modelo solo tiene un intercepto. Sube el grado o añade una característica.
coefficients-fitted = ajustados
coefficients-true = verdaderos
coefficients-axis = coeficiente
coefficients-two-inputs-nearly = De dos entradas que casi coinciden, el lasso tiende a conservar una y anular la otra, y ridge reparte el peso entre ambas.

correlation-correlations = Correlaciones
correlation-which-columns-your = Qué columnas de tu tabla suben y bajan juntas.
correlation-look-two-inputs = Busca dos entradas que sean casi iguales.
correlation-map = Mapa
correlation-correlation = correlación
correlation-fewer-than-two = Varían menos de dos entradas, así que no hay correlación entre ellas.
correlation-pearsons-correlation-between = La correlación de Pearson entre cada par de columnas; la última es la respuesta. Las entradas muy correlacionadas dan a AᵀA un valor propio pequeño, así que cuesta distinguir sus coeficientes.

partial-effects-partial-effects = Efectos parciales
partial-effects-how-prediction-changes = Cómo cambia la predicción cuando una entrada se mueve y las demás se quedan como están.
partial-effects-choose-another-input = Elige otra entrada.
partial-effects-effects = Efectos
partial-effects-input = Entrada
partial-effects-others = otras
partial-effects-prediction = predicción
partial-effects-log-odds = log-odds
partial-effects-every-value-fit = Con cada valor de { $name }, el ajuste no tiene valor para alguna de las filas.
partial-effects-moves-fit = Al moverse { $name }, el ajuste varía en { $size }.
partial-effects-moves-mean-these = { $curves ->
        [one] Al moverse { $name }, la media de { $curves } curva varía en { $size }.
       *[other] Al moverse { $name }, la media de estas { $curves } curvas varía en { $size }.
    }
partial-effects-single-rows = filas individuales
partial-effects-interval = intervalo del 95%
partial-effects-their-mean = su media
partial-effects-enlarge-see-several = Amplía el panel para ver varias entradas.
partial-effects-one-input-runs = Una entrada recorre su rango, mientras las demás se quedan como en una fila de tu tabla. Esto se hace con hasta 24 filas típicas, y la curva de cada fila se sube o se baja hasta la media de todas. Las marcas indican dónde están las filas. Describe el modelo, y no demuestra ninguna causa.

points-table-points = Tabla de puntos
points-your-points-table = Tus puntos en una tabla en la que puedes escribir.
points-change-value-watch = Cambia un valor y observa cómo se mueve su punto.
points-rows = Filas
points-point = Punto
points-test-point = { $name } (prueba)
points-add-row = Añadir fila
points-page = Página
points-there-no-points = Aún no hay puntos. Añade una fila, haz clic en el gráfico o abre una tabla en Datos.
points-rows-shown = Filas { $start } a { $end } de { $count }.
points-type-cell-change = Escribe en una celda para cambiarla.
points-cell-takes-e = Una celda admite 0.25; 0,25; 1e-3 o 1/3. Una clase es 1 o -1, o su nombre, y una fecha es 2024-03-31.

predicted-predicted-observed = Predicho y observado
predicted-each-observed-value = Cada valor observado frente a su predicción.
predicted-look-points-far = Busca puntos alejados de la diagonal.
predicted-scatter = Dispersión
predicted-perfect-fit = ajuste perfecto
predicted-rows = filas
predicted-test-rows = filas de prueba
predicted-predicted = { $target } (predicho)
predicted-observed = { $target } (observado)
predicted-points-height-above = La altura de un punto sobre la recta es su residuo. En los puntos de entrenamiento, la media cuadrática de los residuos es { $typical }.
predicted-solid-points-those = Los puntos rellenos son los que se usaron para ajustar el modelo, así que los puntos nuevos suelen dispersarse más.

residuals-residuals = Residuos
residuals-what-fit-misses = El error del ajuste en cada punto, frente a su predicción, y qué puntos influyen más en él.
residuals-fit-straight-line = Ajusta una recta a puntos que sigan una curva y busca la curvatura.
residuals-leverage = Apalancamiento
residuals-fitted = Ajustados
residuals-fitted-axis = { $target } (ajustado)
residuals-residual = residuo
residuals-look-bend-or = Busca una curvatura o un embudo.
residuals-residual-observed-value = Un residuo es el valor observado menos el ajustado. Un buen ajuste deja una banda horizontal de ancho uniforme. Una curvatura indica que al modelo se le escapa una forma, y un embudo, que el ruido cambia con el valor ajustado, al contrario de lo que suponen los errores estándar.
residuals-other-points-leave = Los demás puntos no dejan ruido con el que medir un residuo.
residuals-studentised-residual = residuo estudentizado
residuals-leverage-axis = apalancamiento
residuals-cooks-distance = Distancia de Cook 0,5
residuals-highest-leverage = El mayor apalancamiento es { $value } ({ $point }).
residuals-highest-distance = La mayor distancia de Cook es { $value } ({ $point }).
residuals-leverage-weight-points = El apalancamiento es el peso de la propia respuesta de un punto en su valor ajustado. Un residuo estudentizado se mide en errores estándar, a partir del ajuste sin ese punto; pocos deberían pasar de 3. La distancia de Cook, indicada por el tamaño del punto, es cuánto se mueve el ajuste al dejarlo fuera. Haz clic en un punto para identificarlo. El que dejes fuera pasa a ser un punto de prueba.
residuals-normal-noise = ruido normal
residuals-residuals-beyond-where = El { $beyond } de los residuos queda más allá de ±2, donde un ruido normal pondría el { $expected }.
residuals-normal-quantile = cuantil normal
residuals-residuals-order-against = Los residuos ordenados, frente a dónde estarían los de una muestra normal. Una curvatura indica asimetría, y una S, colas demasiado pesadas o demasiado ligeras.

summary-to = { $low } a { $high }
summary-feature = Característica
summary-estimate = Estimación
summary-std-error = Error est.
summary-true = Verdadero
summary-independent-normal-noise = { $df ->
        [one] Las pruebas suponen que el modelo es correcto, con ruido normal independiente y de varianza constante, y usan la t de Student con { $df } grado de libertad.
       *[other] Las pruebas suponen que el modelo es correcto, con ruido normal independiente y de varianza constante, y usan la t de Student con { $df } grados de libertad.
    }
summary-independent-rows-many = Las pruebas suponen que el modelo es correcto y que las filas son muchas e independientes. Las estimaciones son log-odds.
summary-enlarge-intervals-more = Amplía el panel para ver los intervalos y más medidas.
summary-were-coefficient-truly = Si un coeficiente fuera realmente 0, con las demás características aún en el modelo, una estimación alejada de 0 al menos este número de errores estándar aparecería en una proporción p de las muestras. Así que p no es la probabilidad de que el coeficiente sea 0, y no dice nada de su tamaño.
summary-spline-basis = Los coeficientes de un spline dependen de su base: ns() de R da otros, y otro intercepto, para la misma curva.
summary-standardised = Estandarizado
summary-bootstrap-shows-how = Bootstrap muestra cuánto se movería cada uno.

surface-in-3d-surface-d = La superficie en 3D
surface-in-3d-fit-two-inputs = El ajuste con dos entradas, como una superficie entre los puntos.
surface-in-3d-drag-turn = Arrastra para girarla.
surface-in-3d-surface = Superficie
surface-in-3d-fit = ajuste
surface-in-3d-residuals = residuos
surface-in-3d-height-which-runs = La altura es { $target }, que en los puntos va de { $low } a { $high }.
surface-in-3d-where-fit-goes = Donde el ajuste se sale mucho de ese rango, no se dibuja.
surface-in-3d-map-fit-seen = Es el mapa del ajuste, visto de lado. Un trazo une cada punto con la superficie.
