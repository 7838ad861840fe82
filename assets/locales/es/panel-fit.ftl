equation-years = { $name } está en años: { $date } es { $first }.
equation-more-terms = { $count ->
        [one] { $count } término más
       *[other] { $count } términos más
    }

knots-knots = nodos
knots-knot = Nodo { $k }

fit-fit = Ajuste
fit-your-points-curve = Tus puntos y la curva o frontera que el modelo les ajusta.
fit-add-point-far = Añade un punto lejos de los demás y observa cómo lo sigue el ajuste.
fit-across = Horizontal
fit-up = Vertical
fit-fewest-digits-equation = Mínimo de dígitos en la ecuación
fit-fits-equation-errors = La ecuación y los errores del ajuste están ocultos en este paso.
fit-test-error = Error de prueba
fit-training-error = Error de entrenamiento

prediction-predict = Predecir
prediction-row-gone = Esa fila ya no existe.
prediction-prediction = predicción
prediction-new-point = 95% para un punto nuevo
prediction-mean = 95% para la media
prediction-probability = Probabilidad de { $class_name }
prediction-predicted-class = Clase predicha
prediction-heading = Predicción
prediction-interval = intervalo del 95%

regression-leave-one-out = Error dejando uno fuera (aproximado)
regression-leave-one-out-error = Error dejando uno fuera
regression-degrees-freedom = Grados de libertad
regression-over-points-leave = Con más de { $max_rescaled } puntos, el error dejando uno fuera mantiene en cada pliegue el escalado de todos los puntos.
regression-fit = ajuste
regression-truth = verdad
regression-first-residuals = los primeros { $max_stems } residuos
regression-residuals = residuos
regression-contours-apart = curvas de nivel cada { $step }
regression-add-click-add = Con Añadir, haz clic para añadir un punto. Arrástralo para moverlo. El clic derecho o Borrar lo quita. Arrastra el fondo para desplazar la vista, y usa la rueda o pellizca para hacer zoom.

tools-add = Añadir
tools-add-positive = ● Añadir +1
tools-add-negative = ▲ Añadir −1
tools-add-knot = Añadir nodo
tools-select = Seleccionar
tools-erase = Borrar
tools-test-point = como punto de prueba
tools-group = en el grupo
tools-value = con valor
tools-click-will = Acción del clic
tools-residuals = Residuos
tools-reset-zoom = Restablecer zoom

verdict-approximate = { $name } (aproximado)
