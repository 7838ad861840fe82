features-powers = Potencias
features-legendre = Legendre
features-fourier-waves = Ondas de Fourier
features-gaussian-bumps = Campanas gaussianas
features-spline = Spline
fit-terms-so-large = Los términos son tan grandes que el redondeo arruina la frontera. Escala las entradas (en Avanzado).
kernel-linear = Lineal
kernel-polynomial = Polinómico
kernel-gaussian = Gaussiano
fit-k-i-nearly = K + λI es casi singular (κ ≈ { $condition }), así que el redondeo { $hopeless ->
        [true] arruinaría el ajuste
       *[false] deja solo unas pocas cifras del ajuste
    }. Sube λ a { $lambda } o más.
kernel-ridge-kernel-ridge = { $kernel ->
        [linear] Ridge con kernel lineal
        [polynomial] Ridge con kernel polinómico
       *[gaussian] Ridge con kernel gaussiano
    }
limits-past-limit = { $what }: { $count } supera el límite de { $limit }.
limits-must-from-not = { $field } debe estar entre { $least } y { $most }, pero vale { $value }.
limits-must-greater-than = { $field } debe ser mayor que 0, no { $value }.
limits-must-or-more = { $field } debe ser 0 o más, no { $value }.
limits-data-rows-label = data.rows[{ $row }] tiene la etiqueta { $label }; un clasificador necesita dos clases, con las etiquetas 1 y -1.
limits-features-degree = { $has_knots ->
        [true] Características ({ $path }.degree y knots)
       *[false] Características ({ $path }.degree o features)
    }
limits-rows-features = Filas × características
limits-rows-method = Filas para el método «{ $kind }»
limits-scale-can-features = { $path }.scale solo puede ser "features" en el modelo lineal y en la regresión logística.
design-points-leave-fit = Los puntos no determinan el ajuste, y sus características difieren tanto en tamaño que lo decidiría el redondeo. Escala las entradas (en Avanzado) o baja el grado.
factor-feature-no-value = La característica { $text } no tiene valor en el punto { $row } { $is_scaled ->
        [true] ({ $place }, antes del escalado)
       *[false] ({ $place })
    }. Mueve el punto o cambia la característica.
fit-features-too-alike = Las características se parecen demasiado para distinguir sus subconjuntos.
fit-lasso-path-ran = La trayectoria lasso agotó sus pasos antes de llegar a este λ.
fit-terms-so-large-rounding = Los términos son tan grandes que el redondeo arruina su suma.
fit-over-features-there = Con más de { $max_searched } características hay demasiados subconjuntos que explorar. Las características se añaden de una en una (selección hacia adelante), lo que puede pasar por alto el mejor subconjunto.
fit-points-can-tell = Los puntos solo permiten distinguir { $count ->
        [one] { $count } característica
       *[other] { $count } características
    }, así que varios subconjuntos pueden ajustar igual de bien. Este es uno de ellos.
fit-raise-lower-degree = Sube λ, baja el grado o escala las entradas (en Avanzado).
fit-lower-degree = Baja el grado o escala las entradas (en Avanzado).
fit-singular-points-determine = AᵀA es singular: los puntos solo determinan { $rank } de { $count ->
        [one] { $count } coeficiente
       *[other] { $count } coeficientes
    }, así que muchos ajustes se adaptan a los puntos igual de bien. Este es el de coeficientes más pequeños. Añade puntos, usa menos características o añade una penalización.
linear-free-not-penalised = Libre (sin penalizar)
linear-penalised = Penalizado
linear-none = Ninguno (β₀ = 0)
linear-with-formulas = { $name }, { $count ->
        [one] { $count } fórmula
       *[other] { $count } fórmulas
    }
linear-mix-must-from = { $path }.mix debe estar entre 0 y 1.
linear-family-needs-exactly = { $path }.family necesita exactamente una entrada, salvo que sea "powers".
penalty-none = Nula
penalty-ridge = Ridge
penalty-lasso = Lasso
penalty-elastic = Elástica
penalty-subset = Subconjunto
penalty-components = Componentes
penalty-least-squares = Mínimos cuadrados
penalty-elastic-net = Red elástica
penalty-best-subset = Mejor subconjunto
penalty-principal-components = Componentes principales
ties-fit-one-several = Este ajuste es uno de varios igual de buenos.
ties-some-features-can = Algunas características pueden sustituirse entre sí con la misma penalización.
ties-another-subset-size = Otro subconjunto de este tamaño tiene el mismo valor de RSS.
ties-last-component-kept = El último componente conservado y el primero descartado tienen la misma varianza, así que nada indica cuál conservar.
local-local = { $degree ->
        [0] Promedio local, { $window }
        [1] Recta local, { $window }
        [2] Parábola local, { $window }
       *[3] Cúbica local, { $window }
    }
window-boxcar = Rectangular
window-gaussian = Gaussiana
window-epanechnikov = Epanechnikov
window-tricube = Tricúbica
fit-separable = Una frontera separa las clases, así que unos pesos mayores siempre reducen la pérdida. Crecen sin fin y no existe un mejor ajuste; aquí es donde se detuvo la búsqueda. Un poco de λ lo remedia.
fit-partly-separable = Una frontera separa las clases, salvo los puntos que están sobre ella, así que unos pesos mayores siempre reducen la pérdida. Crecen sin fin y no existe un mejor ajuste; aquí es donde se detuvo la búsqueda. Un poco de λ lo remedia.
fit-newtons-method-stopped = El método de Newton se detuvo antes de llegar al mínimo. Sube λ, baja el grado o escala las entradas (en Avanzado).
logistic-logistic = { $penalty ->
        [ridge] Logística, ridge
        [lasso] Logística, lasso
       *[elastic] Logística, elástica
    }
logistic-unpenalised = Logística
logistic-penalty-must-one = En la regresión logística, { $path }.penalty debe ser none, ridge, lasso o elastic.
parameter-width = ancho σ
parameter-penalty = penalización λ
parameter-bandwidth-h = ancho de banda h
parameter-neighbours-k = vecinos k
parameter-kernel-width = ancho del kernel σ
parameter-cost-c = costo C
parameter-number-knots = número de nodos
parameter-degree = grado
parameter-knots = nodos
parameter-size = tamaño
registry-linear-model = Modelo lineal
registry-kernel-ridge = Ridge con kernel
registry-local-regression = Regresión local
registry-smoothing-spline = Spline de suavizado
registry-logistic-regression = Regresión logística
registry-support-vector-machine = Clasificador SVM
scaling-standardise-inputs = Estandarizar entradas
scaling-standardise-features = Estandarizar características
scaling-none = Ninguno
fit-points-share-one = Los puntos comparten una misma x, así que toda recta que pase por su media ajusta igual de bien. Esta es horizontal. Añade un punto en otra x.
smoothing-spline-smoothing-spline-needs = { $path }: un spline de suavizado necesita exactamente una entrada.
spline-linear-spline = spline lineal
spline-quadratic-spline = spline cuadrático
spline-cubic-spline = spline cúbico
spline-step-function = escalones
spline-natural-spline = spline natural
spline-natural-needs-degree = { $path }.natural necesita el grado 3.
spline-knots-must-rise = { $path }.knots debe ser creciente, sin nodos repetidos.
support-no-point-lies = No hay ningún punto a la { $side ->
        [left] izquierda
       *[right] derecha
    } del nodo en { $knot }, así que no tiene efecto. Llévalo entre los puntos o usa menos nodos.
support-so-many-points = Tantos puntos comparten x = { $x } que varios nodos caen ahí, y cuentan como uno. Usa menos nodos.
support-between-so-many = Entre { $from } y { $to }, { $splines ->
        [one] { $values ->
            [0] un B-spline no se apoya en ningún punto
            [one] un B-spline se apoya en solo { $values } valor de x
           *[other] un B-spline se apoya en solo { $values } valores de x
        }
       *[other] { $values ->
            [0] { $splines } B-splines no se apoyan en ningún punto
            [one] { $splines } B-splines se apoyan en solo { $values } valor de x
           *[other] { $splines } B-splines se apoyan en solo { $values } valores de x
        }
    }, así que muchos ajustes se adaptan a los puntos igual de bien. Quita un nodo de ahí, añade puntos o añade una penalización.
fit-c-scale-inputs = Con este C y esta escala de las entradas, el algoritmo no logra una frontera confiable. Escala las entradas (en Avanzado), o baja C o el grado.
fit-solver-stopped-duality = El algoritmo se detuvo con una brecha de dualidad de { $gap }, sin llegar a 10⁻⁶. Baja C o escala las entradas.
svm-sum-c-libsvm = Suma: C Σξ (libsvm)
svm-mean-c-n = Media: (C/n) Σξ
svm-svm-kernel = { $kernel ->
        [linear] SVM, kernel lineal
        [polynomial] SVM, kernel polinómico
       *[gaussian] SVM, kernel gaussiano
    }
terms-category-which-no = { $path }: «{ $name }» es una categoría, que no tiene potencias ni spline.
terms-product-needs-two = { $path }.product necesita dos entradas distintas. Para un cuadrado, da un grado a la entrada.
warning-too-few-points = Muy pocos puntos
warning-not-unique = No es único
warning-not-converged = No convergió
warning-forward-selection = Selección hacia adelante
warning-empty-window = Ventana vacía
warning-one-class = Una sola clase
warning-separable-classes = Clases separables
warning-undefined-formula = Fórmula indefinida
warning-out-range = Fuera de rango
warning-nearly-singular = Casi singular
warning-does-not-apply = No se aplica
warning-could-not-computed = No se pudo calcular
warning-view-does-not = Esta vista no se aplica a este modelo.
warning-there-no-points = Aún no hay puntos. Haz clic en el gráfico para añadir algunos, o genera datos.
warning-all-training-points = Todos los puntos de entrenamiento son de una misma clase. Añade un punto de la otra clase.
warning-these-numbers-grow = Estos números se vuelven demasiado grandes o pequeños para la precisión doble. Escala las entradas (en Avanzado) o baja el grado.
warning-places-window-holds = En algunos lugares la ventana no contiene ningún punto, así que la curva tiene huecos. Ensánchala o elige la ventana gaussiana.
