lift-feature-map = El mapa de características
lift-points-raised-into = Los puntos elevados a tres dimensiones, donde un plano puede separar las clases.
lift-drag-picture-until = Arrastra la imagen hasta ver el plano de canto.
lift-lift = Elevación
lift-w-hand = w a mano
lift-z-z = z₁ y z₂ son { $first } y { $second }.
lift-z-standardised = z₁ y z₂ son { $first } y { $second }, estandarizadas.
lift-features-five-dimensions = Las características tienen cinco dimensiones además de la constante. La imagen conserva x₁ y x₂, y toma como altura la parte cuadrática de w·Φ, así que el plano que muestra es exacto. Visto desde arriba, su corte con la superficie elevada es la frontera. Arrastra la imagen para girarla. Este panel usa siempre estas seis características, con el método actual, su C o λ, y su escalado.
lift-without-map = sin el mapa
lift-plane = En el plano
lift-try-ring = Probar con un anillo
lift-use-map-fit = Usar este mapa en el ajuste
lift-plane-legend = el plano
lift-lifted-drag-turn = Elevados; arrastra para girar
lift-your-boundary = tu frontera
lift-wrong = errores
lift-your-w-gets-wrong = { $count ->
        [one] Tu w falla en { $wrong } de { $count } punto.
       *[other] Tu w falla en { $wrong } de { $count } puntos.
    }
lift-this-w-gets-wrong = { $count ->
        [one] Este w falla en { $wrong } de { $count } punto.
       *[other] Este w falla en { $wrong } de { $count } puntos.
    }
lift-w = w de { $name }
lift-move-slider-set = Mueve un deslizador para fijar w por tu cuenta; su frontera aparece en el ajuste.
lift-back-fitted-w = Volver al w ajustado

logistic-probability = probabilidad
logistic-probability-of = probabilidad de { $class_name }
logistic-shading-holds-other = El sombreado mantiene las demás entradas en sus medias.
logistic-mean-log-loss = Pérdida logarítmica media
logistic-equation-gives-f = La ecuación da f, las log-odds de +1. Los errores cuentan un punto como +1 cuando su probabilidad supera 0,5. La penalización es la del modelo lineal. Con una entrada, un clic en la mitad superior añade un +1, y en la inferior, un −1.

loss-hinge-loss = Pérdida bisagra
loss-log-loss = Pérdida logarítmica
loss-what-each-point = Lo que cada punto le cuesta al clasificador, frente a cuánto se adentra en su propio lado.
loss-drag-point-across = Arrastra un punto al otro lado de la frontera y mira cómo sube por la curva.
loss-loss = Pérdida
loss-hide-slacks-fit = Ocultar las holguras en el ajuste
loss-squared = cuadrática
loss-hinge = bisagra
loss-log = logarítmica
loss-margin-y-f = margen y·f(x)
loss-axis = pérdida
loss-past-end-axis = { $count ->
        [one] Más allá del final del eje: { $count } punto.
       *[other] Más allá del final del eje: { $count } puntos.
    }
loss-mean-log-loss = La pérdida logarítmica media es { $loss }. A diferencia de la bisagra, nunca llega a 0, así que todos los puntos tiran del ajuste.
loss-points-margin-positive = El margen de un punto es positivo en su propio lado de la frontera. Muy adentro del lado equivocado, la pérdida logarítmica y la bisagra crecen en línea recta.
loss-training-error-mean = Error de entrenamiento { $rate } ≤ bisagra media { $hinge }, pues la bisagra nunca queda por debajo de la pérdida 0–1.
loss-past-end-axis-no = { $count ->
        [one] Más allá del final del eje, sin pérdida: { $count } punto.
       *[other] Más allá del final del eje, sin pérdida: { $count } puntos.
    }
loss-slack = holgura ξ
loss-points-slack-hinge = La holgura ξ de un punto es su pérdida bisagra. En el ajuste, una línea va del punto al lugar donde no tendría holgura. La pérdida cuadrática castiga también los puntos que están muy adentro del lado correcto, y por eso da un mal clasificador.

rates-training = entrenamiento
rates-error-rate = tasa de error
rates-no-fold-could = No se pudo ajustar ningún pliegue. Añade puntos o escala las entradas.
rates-each-fold-share = Cada pliegue tiene su parte de cada clase. La banda es de un error estándar, según la dispersión entre pliegues.

threshold-threshold-roc = Umbral y ROC
threshold-how-many-points = Cuántos puntos de cada clase se detectan o se escapan con cada umbral.
threshold-move-threshold-watch = Mueve el umbral y observa cómo un tipo de error se cambia por el otro.
threshold-roc-curve = Curva ROC
threshold-confusion-matrix = Matriz de confusión
threshold-threshold = Umbral
threshold-threshold-f = Umbral de f
threshold-errors-under-fit = Los errores del panel Ajuste y las exportaciones siguen usando { $usual }.
threshold-boundary = frontera en { $threshold }
threshold-handle = el umbral
threshold-point-called-above = Un punto se clasifica como +1 por encima del umbral. Al bajarlo se detectan más de los verdaderos +1, y hay más falsas alarmas. El área bajo la curva es la proporción de pares, con un punto de cada clase, que el ajuste ordena correctamente. El umbral no cambia el ajuste.
threshold-test-points-all = Todos los puntos de prueba son de una misma clase, así que no tienen curva ROC. Reserva más o genera otra partición.
threshold-guessing = al azar
threshold-test-points = puntos de prueba
threshold-training-points = puntos de entrenamiento
threshold-legend = umbral
threshold-false-positive-rate = tasa de falsos positivos
threshold-true-positive-rate = tasa de verdaderos positivos
threshold-predicted = Predicho: { $class }
threshold-actual = Real: { $class }
threshold-gets-test-wrong = { $count ->
        [one] Este umbral falla en { $wrong } de { $count } punto de prueba.
       *[other] Este umbral falla en { $wrong } de { $count } puntos de prueba.
    }
threshold-gets-training-wrong = { $count ->
        [one] Este umbral falla en { $wrong } de { $count } punto de entrenamiento.
       *[other] Este umbral falla en { $wrong } de { $count } puntos de entrenamiento.
    }
threshold-point-exactly-boundary = Un punto que cae justo en la frontera se clasifica como { $class }.
