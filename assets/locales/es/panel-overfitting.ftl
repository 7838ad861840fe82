bias-and-variance-bias-variance = Sesgo y varianza
bias-and-variance-error-new-data = El error con datos nuevos, dividido en sesgo (un fallo sistemático), varianza (el efecto del ruido en el ajuste) y el ruido mismo.
bias-and-variance-drag-marker-watch = Arrastra el marcador y observa cómo sube el sesgo al bajar la varianza.
bias-and-variance-trade-off = Compromiso
bias-and-variance-fits = Ajustes
bias-and-variance-along-x = Según x
bias-and-variance-boundaries = Fronteras
bias-and-variance-bias-legend = sesgo²
bias-and-variance-variance-legend = varianza
bias-and-variance-sum-legend = suma
bias-and-variance-noise = ruido
bias-and-variance-resampled = por remuestreo
bias-and-variance-squared-error = error cuadrático
bias-and-variance-these-rows-inputs = { $source }, en las entradas de estas filas
bias-and-variance-setting-too-few = { $source }: con esta configuración se pudieron ajustar demasiado pocos conjuntos de datos para medir una dispersión.
bias-and-variance-variance = { $source }: varianza { $variance }.
bias-and-variance-bias-variance-noise = { $source }: sesgo² { $bias } + varianza { $variance } + ruido { $noise } = { $total }.
bias-and-variance-averages-over-range = Los promedios se toman sobre el rango de tus puntos: de manera uniforme si la función es conocida y, si no, según se reparten los puntos.
bias-and-variance-averages-over-new = Los promedios se toman sobre entradas nuevas del generador.
bias-and-variance-averages-over-your = Los promedios se toman sobre las entradas de tus propias filas. Con entradas nuevas, un ajuste flexible puede ser mucho peor, como muestra Validación cruzada.
bias-and-variance-lines-numbers-exact = Las líneas y los números son exactos; los anillos proceden de los conjuntos de datos remuestreados.
bias-and-variance-these-values-come = Estos valores proceden de los conjuntos de datos remuestreados, así que con más conjuntos son más estables.
bias-and-variance-sum = suma con λ = 0
bias-and-variance-fit-count = { $count } ajustes
bias-and-variance-their-mean = su media
bias-and-variance-noise-spread-fits = { $source }, ruido σ = { $noise }. La dispersión de los ajustes es la varianza; la distancia de su media a la verdad es el sesgo.
bias-and-variance-far-from-every = Lejos de todos los puntos no se puede estimar el sesgo.

compare-fits-compare-fits = Comparar ajustes
compare-fits-several-models-same = Varios modelos sobre los mismos puntos, con sus errores.
compare-fits-pin-fit-then = Fija este ajuste y luego elige otro método.
compare-fits-compare = Comparar
compare-fits-on = sí
compare-fits-off = no
compare-fits-setting = { $label }: { $value }
compare-fits-leave-one-out = Dejando uno fuera
compare-fits-training = Entrenamiento
compare-fits-test = Prueba
compare-fits-likelihood-ratio = Razón de verosimilitudes χ²
compare-fits-nested-fits = Ajustes anidados
compare-fits-both-df = { $df } y { $residual }
compare-fits-against = { $larger } frente a { $smaller }
compare-fits-fit = Ajuste
compare-fits-current = Ahora
compare-fits-fit-pinned-already = Este ajuste ya está fijado. Cambia antes el método o un parámetro.
compare-fits-pin-fit = Fijar este ajuste
compare-fits-match-df = Igualar gl a { $letter }
compare-fits-nearest-df = gl más cercanos a { $letter } ({ $df })
compare-fits-remove = Quitar { $letter }
compare-fits-now = ahora
compare-fits-up-four-pinned = Puedes fijar hasta cuatro ajustes, que se actualizan con los puntos.
compare-fits-small-p-says = Cuanto menor es p, más difícil es atribuir solo al azar lo que gana el ajuste mayor.
compare-fits-pinned-fits-boundaries = Las fronteras de los ajustes fijados se dibujan en el ajuste.
compare-fits-match-df-sets = «Igualar gl» cambia el valor de { $parameter } para dar los mismos grados de libertad.
compare-fits-pin-fit-then-change = Fija este ajuste y luego cambia el método o su configuración. Si están anidados, se hace además una prueba de hipótesis.

cross-validation-cross-validation = Validación cruzada
cross-validation-error-points-were = El error en puntos reservados, que no entraron en el ajuste, para cada valor de un parámetro.
cross-validation-drag-marker-where = Arrastra el marcador hasta donde el error en los puntos reservados sea mínimo.
cross-validation-errors = Errores
cross-validation-folds-k = Pliegues k
cross-validation-shuffle-folds = Barajar los pliegues
cross-validation-fold = { $folds } pliegues
cross-validation-leave-one-out = dejando uno fuera
cross-validation-test-points = puntos de prueba
cross-validation-training = entrenamiento
cross-validation-fold-minimum = Mínimo de { $folds } pliegues
cross-validation-minimum = Mínimo
cross-validation-one-se-rule = Regla de un EE
cross-validation-choice = { $rule }: { $setting }
cross-validation-no-setting-gives = Ninguna configuración da una predicción para todos los puntos reservados.
cross-validation-band-one-standard = La banda es de un error estándar, según la dispersión entre pliegues. El error de prueba verdadero necesita una función conocida: es la media de (f̂ − f*)² en el rango de los puntos, más σ². Con más coeficientes que puntos y sin penalización, el ajuste es el de norma mínima.

double-descent-double-descent = Doble descenso
double-descent-test-error-number = El error de prueba cuando el número de coeficientes crece mucho más allá del número de puntos.
double-descent-move-coefficients-through = Mueve Coeficientes a través del pico y observa cómo la curva se descontrola y luego se calma.
double-descent-size = Tamaño de β
double-descent-one-each-x = uno por cada x
double-descent-number-coefficients = número de coeficientes
double-descent-handle = el número de coeficientes
double-descent-only-points-fitted = Aquí solo se ajustan { $max_fitted } de los puntos.
double-descent-ridge = con ridge
double-descent-count = { $count ->
        [one] { $count } coeficiente
       *[other] { $count } coeficientes
    }
double-descent-coefficients = Coeficientes
double-descent-ridge-lambda = λ de ridge
double-descent-view-model-own = Esta vista tiene su propio modelo: polinomios de Legendre, con los de mayor grado reducidos de escala. Con tantos coeficientes como puntos, una sola curva pasa por todos, por descontrolada que sea. Con más se puede elegir, y se toma la curva con el β más corto.
double-descent-test-error = error de prueba
double-descent-error-test-points = error en los puntos de prueba
double-descent-error-other-points = error en otros puntos
double-descent-leave-one-out = error dejando uno fuera
double-descent-ridge-first = { $count ->
        [one] El { $name } es { $at_peak } con { $count } coeficiente, y { $at_end } con { $last_count }. Con ridge, el primero es { $with_ridge }.
       *[other] El { $name } es { $at_peak } con { $count } coeficientes, y { $at_end } con { $last_count }. Con ridge, el primero es { $with_ridge }.
    }
double-descent-shortest = β más corto
double-descent-once-training-error = { $count ->
        [one] ‖β‖ es { $at_peak } con { $count } coeficiente, y { $at_end } con { $last_count }. Cuando el error de entrenamiento ya no puede bajar más, añadir características no puede alargar β.
       *[other] ‖β‖ es { $at_peak } con { $count } coeficientes, y { $at_end } con { $last_count }. Cuando el error de entrenamiento ya no puede bajar más, añadir características no puede alargar β.
    }

error-map-true-test = Prueba (verdadero)
error-map-k-fold = k pliegues
error-map-map-shows = El mapa muestra
error-map-width-c-map = Mapa ancho × C
error-map-knots-map = Mapa nodos × λ
error-map-degree-map = Mapa grado × λ
error-map-width-map = Mapa ancho × λ
error-map-model-one-parameter = Este modelo tiene un solo parámetro.
error-map-error = error
error-map-least = mínimo
error-map-nearest-now = más cerca del actual
error-map-pair-parameters = el par de parámetros
error-map-so-many-points = Con tantos puntos es aproximado.
error-map-click-map-try = Haz clic en el mapa para probar un par.
error-map-stronger-colour-lower = Un color más intenso indica menor error. Entre celdas que solo difieren por el redondeo, se marca la más simple.

fold-by-fold-fold-fold = Pliegue a pliegue
fold-by-fold-cross-validation-one = La validación cruzada paso a paso: cada grupo de puntos se reserva por turno.
fold-by-fold-step-through-folds = Recorre los pliegues y observa cómo cambia el ajuste.
fold-by-fold-folds = Pliegues
fold-by-fold-held-out = reservados
fold-by-fold-fit-rest = ajuste al resto
fold-by-fold-folds-error = error de un pliegue
fold-by-fold-mean-so-far = media hasta ahora
fold-by-fold-mean = media
fold-by-fold-axis = pliegue
fold-by-fold-error-rate = tasa de error
fold-by-fold-fold = el pliegue
fold-by-fold-fold-holds-out = { $held ->
        [one] El pliegue { $shown } reserva { $held } punto. El ajuste al resto no tiene valor en ese punto.
       *[other] El pliegue { $shown } reserva { $held } puntos. El ajuste al resto no tiene valor en uno de ellos.
    }
fold-by-fold-fold-holds-out-error = { $held ->
        [one] El pliegue { $shown } reserva { $held } punto, con error { $error }. Un pliegue anterior no tiene valor de error, así que no hay media.
       *[other] El pliegue { $shown } reserva { $held } puntos, con error { $error }. Un pliegue anterior no tiene valor de error, así que no hay media.
    }
fold-by-fold-fold-holds-out-error-mean = { $held ->
        [one] El pliegue { $shown } reserva { $held } punto, con error { $error }. La media hasta ahora es { $so_far }.
       *[other] El pliegue { $shown } reserva { $held } puntos, con error { $error }. La media hasta ahora es { $so_far }.
    }
fold-by-fold-every-point-now = Ya se ha reservado cada punto una vez. La media, { $so_far }, es el error de { $count } pliegues.
fold-by-fold-slider = Pliegue
fold-by-fold-points-split-random = Los puntos se reparten al azar en pliegues. Por turno, se reserva cada pliegue, se ajusta el modelo al resto y se mide su error en ese pliegue. La media se toma sobre los puntos, así que un pliegue mayor cuenta más. Los puntos de prueba no intervienen.

learning-curve-learning-curve = Curva de aprendizaje
learning-curve-training-test-error = Los errores de entrenamiento y de prueba a medida que crece el número de puntos.
learning-curve-make-model-more = Haz el modelo más flexible y mira cuántos puntos más necesita.
learning-curve-other-samples = Otras muestras
learning-curve-new-points = puntos nuevos
learning-curve-test-points = los puntos de prueba
learning-curve-points-left-out = puntos dejados fuera
learning-curve-every-size-fit = Con cualquier tamaño, el ajuste no tiene valor en algunos de los puntos con que se prueba.
learning-curve-bayes-error = error de Bayes
learning-curve-points-fitted = puntos ajustados
learning-curve-error-those = { $tested_on ->
        [new] { $count ->
            [one] Con { $count } punto, el error es { $training } en él y { $test } en puntos nuevos.
           *[other] Con { $count } puntos, el error es { $training } en ellos y { $test } en puntos nuevos.
        }
        [test] { $count ->
            [one] Con { $count } punto, el error es { $training } en él y { $test } en los puntos de prueba.
           *[other] Con { $count } puntos, el error es { $training } en ellos y { $test } en los puntos de prueba.
        }
       *[left-out] { $count ->
            [one] Con { $count } punto, el error es { $training } en él y { $test } en los puntos dejados fuera.
           *[other] Con { $count } puntos, el error es { $training } en ellos y { $test } en los puntos dejados fuera.
        }
    }
learning-curve-noise-is = El ruido es { $error }.
learning-curve-bayes-error-is = El error de Bayes es { $error }.
learning-curve-each-value-median = Cada valor es la mediana de { $samples } muestras de ese tamaño, con la configuración actual del modelo. Más puntos cierran la brecha entre las dos curvas, pero no ayudan a un modelo demasiado rígido. Las muestras son nuevas si hay un generador y, si no, son parte de tus puntos.

resampling-known-truth = Verdad conocida
resampling-estimated-truth = Verdad estimada
resampling-bootstrap = Bootstrap
resampling-source = { $source }.
resampling-one-fit = La línea de tus puntos de prueba es el error de un solo ajuste, y solo en esos puntos. Las demás son promedios sobre muchos conjuntos de datos, así que puede quedar muy por encima o por debajo de ellas.
resampling-estimated-truth-legend = verdad estimada
resampling-new-y-same = Nuevas y, mismas entradas
resampling-new-y-legend = nuevas y, mismas entradas
resampling-true-test-legend = prueba (verdadero)
resampling-under-points-rough = Con menos de 15 puntos, es una estimación burda.
resampling-repeated-rows-exaggerate = Las filas repetidas exageran la dispersión de los ajustes flexibles.
resampling-each-dataset-known = Cada conjunto de datos es la función conocida más ruido nuevo.
resampling-each-dataset-new = Cada conjunto de datos es una nueva muestra del generador.
resampling-truth-not-known = La verdad no se conoce, así que la sustituye una estimación: un proceso gaussiano ajustado a tus puntos, sea cual sea el modelo, y recto en los huecos amplios. Cada conjunto de datos es esa curva más ruido nuevo. Su nivel de ruido se puede fijar en las opciones.
resampling-classes-shapes-not = No se conocen las formas de las clases, así que cada conjunto de datos se extrae de una copia difuminada de tus puntos.
resampling-each-dataset-your = Cada conjunto de datos se forma con tus filas, extraídas con reemplazo. Eso muestra la dispersión, pero sin curva verdadera no hay sesgo que medir.
resampling-truth = Verdad
resampling-datasets = Conjuntos de datos
resampling-noise-estimate = Ruido σ de la estimación
resampling-leave-empty-estimate = Déjalo vacío para estimarlo
resampling-new-inputs-too = También entradas nuevas
resampling-draw-again = Volver a generar

training-and-test-error-training-test-error = Error de entrenamiento y de prueba
training-and-test-error-error-your-own = El error en tus propios puntos, y en otros nuevos, según el modelo se hace más o menos flexible.
training-and-test-error-drag-marker-find = Arrastra el marcador y busca dónde se separan los dos errores.
training-and-test-error-no-setting-gives = Ninguna configuración da una predicción para todos los puntos de prueba.
training-and-test-error-training-error = error de entrenamiento
training-and-test-error-mean-squared-error = error cuadrático medio
training-and-test-error-flexible-model-can = Un modelo flexible puede seguir el ruido de sus propios puntos, así que el error en ellos lo hace parecer mejor de lo que es. La otra curva es el error en tus puntos de prueba, si los tienes; si no, frente a la curva verdadera, si se conoce; y si no, por validación cruzada. Los demás parámetros se quedan como están.

underfit-good-overfit-underfit-good-overfit = Subajuste, bueno, sobreajuste
underfit-good-overfit-model-too-stiff = Un modelo demasiado rígido, uno bueno y uno demasiado flexible, cada uno ajustado a tres conjuntos de datos.
underfit-good-overfit-look-where-three = Busca dónde coinciden las tres curvas y dónde no.
underfit-good-overfit-three-fits = Tres ajustes
underfit-good-overfit-three-other-datasets = Otros tres conjuntos de datos
underfit-good-overfit-every-setting-fit = Con cualquier configuración, el ajuste no tiene valor en algún lugar entre los puntos.
underfit-good-overfit-same = El mismo
underfit-good-overfit-underfitted = Subajustado
underfit-good-overfit-stiffer = Más rígido
underfit-good-overfit-good = Bueno
underfit-good-overfit-best = El mejor
underfit-good-overfit-overfitted = Sobreajustado
underfit-good-overfit-more-flexible = Más flexible
underfit-good-overfit-caption = { $verdict }: { $setting }
underfit-good-overfit-fit = ajuste
underfit-good-overfit-dataset = conjunto { $row }
underfit-good-overfit-expected = Errores esperados: { $left }; { $middle }; { $right }.
underfit-good-overfit-estimated = Errores estimados: { $left }; { $middle }; { $right }.
underfit-good-overfit-middle-setting-least = La configuración central tiene el menor error de prueba esperado. Las otras dos son, a cada lado, la más cercana que es claramente peor o, si no la hay, la peor. Se llama subajustada si lo es por el sesgo, y sobreajustada si lo es por la varianza.

votes-classifier-bias-variance = En un clasificador, el sesgo y la varianza no suman el error, así que no se dibuja ninguna suma. El error del voto mayoritario de los ajustes hace el papel del sesgo y el ruido; la frecuencia con que un ajuste discrepa de ese voto hace el de la varianza. El error de Bayes es el menor que puede alcanzar cualquier regla.
votes-rate = tasa
votes-expected-test-error = error de prueba esperado
votes-error-majority = error de la mayoría
votes-disagreement = discrepancia
votes-bayes = Bayes
votes-boundaries-need-two = Las fronteras necesitan dos entradas.
votes-boundaries = { $count } fronteras
votes-majority-vote = voto mayoritario
votes-each-line-boundary = Cada línea es la frontera ajustada a un conjunto de datos distinto; donde se separan, la varianza es alta.
votes-no-datasets-fit = Ningún conjunto de datos da un ajuste con frontera a la vista.
votes-none-view = Sin frontera a la vista: { $absent } de los { $count }.
compare-fits-df = gl
