features-features = Características
features-feature = Característica { $number }: { $error }
features-family-terms = Términos
features-typed-formulas = Fórmulas escritas
features-make-features = Convertir en { $count } características
features-sum-one-row = Una suma en una fila recibe un solo coeficiente.
features-type-one-formula = Escribe una fórmula en cada fila.
features-degree = Grado
features-how-many = Cantidad
kernel-kernel = Kernel
kernel-kernel-width = Ancho del kernel σ
kernel-exactly-d = Exactamente d
kernel-up-d = Hasta d
kernel-terms-degree = Términos de grado
kernel-ridge-kernel-degree-d = Grado del kernel d
kernel-ridge-penalty = Penalización λ
kernel-ridge-centre-y-mean = Centrar y en su media
libraries-glmnets-lambda = lambda de glmnet
libraries-in = En { $class }
libraries-gamma = En { $class }, con gamma = { $gamma }
libraries-gamma-coef = En { $class }, con gamma = 1 y coef0 = { $offset }
libraries-ridge = En Ridge
libraries-lasso = En Lasso
libraries-elasticnet-l-ratio = En ElasticNet, con l1_ratio = { $ratio }
libraries-scikit-learns-alpha = alpha de scikit-learn
libraries-scikit-learns-c = C de scikit-learn
libraries-logisticregression-l-ratio = En LogisticRegression, con l1_ratio = { $ratio }
libraries-show-libraries-write = Mostrar { $parameter } como en las bibliotecas
linear-penalty = Penalización
linear-size-features-kept = Tamaño: características
linear-size-components-kept = Tamaño: componentes
linear-only-can-kept = Solo se { $count ->
        [one] puede
       *[other] pueden
    } conservar { $count }, así que actúa como { $count }
linear-mix = Mezcla
linear-ridge-lasso = 0 es ridge y 1 es lasso
linear-intercept = Intercepto
linear-scaling-scaling-now-off = Se desactivó el Escalado, para que el ajuste no tenga término constante en tus propias unidades.
linear-scaling-formulas-use-your = Las fórmulas usan tus propias unidades, así que el Escalado ahora estandariza las características, no las entradas.
linear-scaling-scaling-now-off-so = Se desactivó el Escalado, para que las fórmulas usen tus propias unidades.
local-window = Ventana
local-keep-spread-set = Mantener la dispersión: usar h = { $h }
local-fixed-h = h fijo
local-k-nearest = k más cercanos
local-size = Tamaño
local-neighbours-k = Vecinos k
local-bandwidth-h = Ancho de banda h
local-nadaraya-watson-local = Nadaraya–Watson: un promedio local
local-local-line = Una recta local
local-local-parabola = Una parábola local
local-local-cubic = Una cúbica local
local-local-degree = Grado local
smoothing-spline-there-no-points = Aún no hay puntos.
smoothing-spline-these-points-allow = Estos puntos permiten como máximo { $most } grados de libertad: uno por cada x distinta.
smoothing-spline-degrees-freedom = Grados de libertad
smoothing-spline-sets-straight-line = Fija λ; 2 es una recta
spline-steps = Escalones
spline-lines-meet = Rectas que se unen
spline-parabolas-no-corner = Parábolas sin esquinas
spline-cubics-no-jump = Cúbicas sin saltos de curvatura
spline-equal-quantiles-x = En cuantiles equiespaciados de x
spline-placed-hand-slider = Colocados a mano; el deslizador vuelve a repartirlos
spline-knots = Nodos
spline-natural-straight-ends = Natural: recto en los extremos
spline-knots-at = Nodos en
spline-spaces-between-leave = Separados por espacios; déjalo vacío para usar cuantiles
svm-feature-degree = Grado del mapa
svm-adds-powers-products = Añade potencias y productos de las entradas
svm-same-with-mean-loss = Equivale a C = { $c } con pérdida media, o a λ = { $lambda }
svm-same-with-summed-loss = Equivale a C = { $c } con pérdida sumada (libsvm), o a λ = { $lambda }
svm-cost-c = Costo C
svm-loss = Pérdida
terms-group = Por grupo
terms-line = Una recta
terms-powers = Potencias hasta { $degree }
terms-natural-spline-df = Spline natural, { $df } gl
terms-left-out = Excluida
terms-multiply = Multiplicar
terms-multiply-by = por
terms-choose = nada aún
terms-remove = Quitar { $product }
