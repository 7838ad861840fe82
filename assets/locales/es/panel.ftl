class-histogram-leaves-out = { $count ->
        [one] El histograma omite { $count } ajuste sin valor de { $parameter }, o con valor 0.
       *[other] El histograma omite { $count } ajustes sin valor de { $parameter }, o con valor 0.
    }
class-each-students-fit = ajuste de cada estudiante
class-students = estudiantes
class-classs-mean = media de la clase
class-bias = Sesgo²
class-variance = Varianza
class-class = Esta clase de { $count }
class-theory = En teoría
class-theory-same-settings = La teoría usa la misma configuración en otras { $count } muestras, generadas después de elegirla.

context-z-standardised-less = z(…) está estandarizada: se le resta su media y se divide entre su desviación estándar.
context-standardised-coefficient = coeficiente estandarizado
context-coefficient = coeficiente
context-intercept = intercepto

data-plot-select = Seleccionar
data-plot-add = Añadir
data-plot-add-class = Añadir clase −1
data-plot-add-knot = Añadir nodo
data-plot-erase = Borrar
data-plot-test-points-hollow = los puntos de prueba son huecos
data-plot-probability = probabilidad de { $class_name }
data-plot-test-points = puntos de prueba
data-plot-others = otras

excerpt-there-no-panel = No existe el panel «{ $name }».
excerpt-figure-shows-most = Una figura muestra como máximo tres paneles además del ajuste.
excerpt-none-figures-panels = Ningún panel de la figura se aplica al modelo de esta escena.

gallery-view-does-not = Esa vista no se aplica aquí.
gallery-opens = Abre { $workspace }
gallery-generates-points = { $count ->
        [one] Genera puntos con { $count } entrada
       *[other] Genera puntos con { $count } entradas
    }
gallery-switches = Cambia a: { $described }
gallery-there-no-fit = No hay ajuste.
gallery-search-words-landscape = rombo diamante l1 l2 restricción círculo elipse curva de nivel contorno disperso dispersión lasso ridge regularización superficie de pérdida
gallery-search-words-path = disperso dispersión contracción l1 l2 lasso ridge traza camino regularización
gallery-search-words-priors = bayesiano bayesiana map laplace gaussiana previa regularización
gallery-search-words-error = validación loocv dejando uno fuera k pliegues calibración selección de modelos hiperparámetro
gallery-search-words-train-test = generalización complejidad sobreajuste subajuste
gallery-search-words-uncertainty = intervalo de confianza bootstrap bayesiano proceso gaussiano evidencia
gallery-search-words-conditioning = colinealidad multicolinealidad singular svd
gallery-search-words-shrinkage = acp pca pcr svd componentes principales
gallery-search-words-subsets = selección de características variables hacia adelante paso a paso disperso
gallery-search-words-descent = tasa de aprendizaje optimización
gallery-search-words-roc = matriz de confusión auc sensibilidad especificidad precisión exhaustividad frontera de decisión
gallery-search-words-loss = sigmoide logística entropía cruzada bisagra
gallery-search-words-lift = truco del kernel núcleo frontera de decisión
gallery-search-words-coefficients = errores estándar intervalo de confianza valor p pesos resumen prueba t r2 aic bic
gallery-search-words-residuals = valor atípico apalancamiento influencia cook diagnóstico qq normal
gallery-search-words-features = spline nodos nudos funciones base b-spline
gallery-search-words-partial = spline aditivo gam interacción
gallery-search-words-compare = anova anidados prueba f
gallery-search-words-points = datos filas tabla

ghosts-fits-earlier-samples = ajustes a muestras anteriores

glossary-plural-endings = s es

keys-point = Punto { $row }
keys-cursor = Cursor
keys-at = { $name } en { $x }; { $y }

noise-follows-points = Sigue a los puntos
noise-follows-points-until = Sigue a los puntos hasta que lo muevas
noise-assumed-noise = Ruido supuesto σ

numbers-series = Serie
numbers-points = puntos
numbers-value = valor
numbers-across = horizontal
numbers-up = vertical
numbers-long-series-sampled = { $is_cut ->
        [true] { $subject } (las series largas se muestrean a intervalos regulares, y solo se dan las primeras { $count } filas)
       *[false] { $subject } (las series largas se muestrean a intervalos regulares)
    }

registry-overfitting = ¿Hay sobreajuste?
registry-how-sure = ¿Qué certeza tiene?
registry-why-unstable = ¿Por qué es inestable?
registry-what-does-penalty = ¿Qué hace la penalización?
registry-which-points-count = ¿Qué puntos cuentan?
registry-how-classes-separated = ¿Cómo se separan las clases?
registry-what-my-data = ¿Qué hay en mis datos?

spoken-at = { $y } en { $input } = { $x }
spoken-stays-level = «{ $name }» empieza en { $first } y se mantiene casi horizontal hasta { $last }.
spoken-turns-often = «{ $name }» empieza en { $first }, cambia de sentido { $count } veces, entre { $lowest } y { $highest }, y termina en { $last }.
spoken-stretch = { $rises ->
        [true] sube hasta { $place }
       *[false] baja hasta { $place }
    }
spoken-then = { $earlier }, luego { $next }
spoken-starts = «{ $name }» empieza en { $first } y { $course }.

sweeps-plot-against = En función de
sweeps-knots = { $count ->
        [one] { $count } nodo
       *[other] { $count } nodos
    }
sweeps-setting = { $name } = { $value }

tooltip-more-inputs = { $count ->
        [one] y { $count } entrada más
       *[other] y { $count } entradas más
    }
tooltip-residual = residuo
tooltip-test-point = { $heading } (punto de prueba)

viewpoint-viewpoint = el punto de vista
scheduler-fewer-rows = Para ahorrar tiempo, se usan { $count } de las { $total } filas, elegidas al azar. Un ajuste con menos filas varía más.
