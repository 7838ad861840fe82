descent-gradient-descent = Descenso de gradiente
descent-coefficients-found-step = Los coeficientes hallados paso a paso, cuesta abajo por el error.
descent-play-iterations-then = Reproduce las iteraciones y luego prueba un paso más largo.
descent-iterates = Iterados
descent-objective = Objetivo
descent-learning-rate = Tasa de aprendizaje α
descent-cost-rss-n = Para el costo RSS/2n
descent-iteration = Iteración
descent-iteration-axis = iteración
descent-step-stable-limit = Paso ÷ límite estable
descent-step-stable-below = Paso { $step }; estable por debajo de { $limit }
descent-one-step = Un paso
descent-restart = Reiniciar
descent-press-play-or = Pulsa reproducir o da un paso.
descent-ridge = ridge, λ = { $lambda }
descent-descent = descenso
descent-descent-starts-free = El descenso empieza en β = 0. Un intercepto libre no se itera: siempre está en su mejor valor. Las curvas de nivel tienen los demás coeficientes en su mejor valor, mientras que el descenso los mueve todos; por eso, con más de dos, la trayectoria no tiene por qué cruzarlas en ángulo recto.
descent-iterates-legend = iterados
descent-minimum = mínimo
descent-objective-legend = función objetivo
descent-iteration-numbered = iteración { $k }
descent-needs-about-close = { $has_kappa ->
        [true] { $steps ->
            [one] Con κ = { $kappa }, el descenso necesita alrededor de { $steps } paso para dejar solo el 0,1% de la brecha hasta el mínimo.
           *[other] Con κ = { $kappa }, el descenso necesita alrededor de { $steps } pasos para dejar solo el 0,1% de la brecha hasta el mínimo.
        }
       *[false] { $steps ->
            [one] El descenso necesita alrededor de { $steps } paso para dejar solo el 0,1% de la brecha hasta el mínimo.
           *[other] El descenso necesita alrededor de { $steps } pasos para dejar solo el 0,1% de la brecha hasta el mínimo.
        }
    }
descent-very-slow-after = { $has_kappa ->
        [true] Con κ = { $kappa }, el descenso es muy lento: tras 10¹² pasos queda más del 0,1% de la brecha hasta el mínimo.
       *[false] El descenso es muy lento: tras 10¹² pasos queda más del 0,1% de la brecha hasta el mínimo.
    }

features-weighted-features = Características ponderadas
features-simple-curves-added = Las curvas simples que se suman para formar el ajuste.
features-lower-watch-large = Baja λ y observa cómo se cancelan curvas grandes de signo opuesto.
features-terms = Términos
features-their-sum-fit = su suma, el ajuste
features-features-look-alike = Las características que se parecen en los datos pueden tomar pesos enormes de signo opuesto que casi se cancelan. Un pequeño cambio en los puntos cambia entonces mucho esos pesos. Una penalización hace que eso cueste demasiado.

inversion-why-not-invert = Por qué no invertir AᵀA
inversion-how-rounding-spoils = Cómo el redondeo estropea la fórmula de los libros cuando las características son casi iguales.
inversion-raise-degree-watch = Sube el grado y observa cómo se agotan los dígitos correctos.
inversion-curves = Curvas
inversion-digits = Dígitos
inversion-nudge = Perturbación
inversion-better-features = Mejores características
inversion-forming-squares-condition = Formar AᵀA eleva al cuadrado el número de condición de A, así que la inversa pierde el doble de dígitos que QR. La precisión simple parte de 7 dígitos, y la doble, de 16. Los dígitos correctos son −log₁₀ del cociente entre la longitud del error en β y la longitud de β, tomando como referencia la solución de Fitscope en precisión extendida.
inversion-singular-so-no = AᵀA es singular, así que no tiene inversa. Añade puntos, baja el grado o sube λ.
inversion-right-answer = solución correcta
inversion-correct-digits-inverse = Dígitos correctos en β: { $single } con la inversa en precisión simple, { $double } en doble y { $qr } con QR.
inversion-singular-every-degree = AᵀA es singular en todo grado mayor que 0, así que no tiene inversa. Añade puntos en otros lugares o sube λ.
inversion-correct-digits = dígitos correctos
inversion-size-nudge = tamaño de la perturbación
inversion-without = sin λ
inversion-with = con λ = { $lambda }
inversion-jump-coefficient = salto del coeficiente
inversion-nudging-each-y = Perturbar cada y en alrededor de { $size } mueve β en { $without } sin λ, y en { $with } con λ = { $lambda }.
inversion-nudge-data = Perturbar los datos
inversion-each-press-adds = Cada pulsación añade ruido nuevo, del 1% de la dispersión de y, a una copia de tus puntos. Estos saltos no son errores de redondeo: la aritmética exacta también los da. Cuanto menos determinan los puntos un coeficiente, más salta.
inversion-raw-powers = potencias sin escalar
inversion-scaled-inputs = entradas escaladas
inversion-legendre = Legendre
inversion-degree-raw-powers = En el grado { $degree }, κ es { $raw } con potencias sin escalar, { $scaled } con entradas escaladas y { $legendre } con características de Legendre.
inversion-all-three-can = Las tres opciones pueden construir los mismos polinomios, así que dan la misma curva cuando mínimos cuadrados tiene solución única. Difieren en cuánto se parecen las columnas de A. κ es el de AᵀA con la columna del intercepto y sin λ.

landscape-error-landscape = Superficie de error
landscape-contour-map-error = Un mapa de curvas de nivel del error sobre dos coeficientes, con la región que permite la penalización.
landscape-drag-map-try = Arrastra sobre el mapa para probar tus propios coeficientes.
landscape-contours = Curvas de nivel
landscape-zoom-out-lowest = Alejar hasta el punto más bajo
landscape-equal-penalty = igual penalización
landscape-l-diamond = rombo L1
landscape-l-disc = disco L2
landscape-rounded-diamond = rombo redondeado
landscape-rss-others-penalty = RSS + penalización del resto
landscape-moves = al variar λ
landscape-lowest-rss = RSS mínima
landscape-lowest-point = punto más bajo
landscape-drag-try = Arrastra para probar un β.
landscape-neither-these-two = Ninguno de estos dos es cero. Para ver una esquina, elige { $zero } en Opciones.
landscape-trial = tanteo
landscape-rss-fit = Con { $x } y { $y }, RSS = { $rss }; el ajuste tiene { $fitted }.
landscape-fitted-values-change = Los valores ajustados cambian mucho menos a lo largo del valle que a lo ancho.
landscape-remove-trial = Quitar el tanteo
landscape-squared-residuals = residuos al cuadrado
landscape-trial-handle = un β de tanteo
landscape-each-place-other = En cada lugar, los demás coeficientes toman los valores que minimizan la función objetivo y conservan su propia penalización, que las curvas de nivel incluyen. Con el lasso y la red elástica conservan además sus ceros y sus signos. La solución está donde una curva de nivel toca la región que permite la penalización; a un rombo suele tocarlo en una esquina, donde un coeficiente es cero.

matrices-matrices = Las matrices
matrices-table-features-equations = La tabla de características A y las ecuaciones que resuelven los coeficientes.
matrices-use-three-points = Usa tres puntos y grado 1, y comprueba los números a mano.
matrices-y = Aᵀy y β̂
matrices-numbers-instead-colours = Números en vez de colores
matrices-entry = elemento
matrices-here-includes-intercepts = Aquí A incluye la columna de unos del intercepto, como en un libro de texto. Un intercepto libre no se penaliza, así que a su elemento de la diagonal no se le suma λ.
matrices-colours-logarithmic-scale = Los colores están en escala logarítmica.
matrices-row-each-point = A es de { $rows } × { $columns }: una fila por punto y una columna por característica.
matrices-first-rows-shown = Se muestran las primeras { $shown } filas.
matrices-entry-j-k = { $has_free_intercept ->
        [true] El elemento (j, k) es la suma de φⱼφₖ sobre los puntos, más λ = { $lambda } en la diagonal, salvo para el intercepto libre.
       *[false] El elemento (j, k) es la suma de φⱼφₖ sobre los puntos, más λ = { $lambda } en la diagonal.
    }
matrices-entry-j-k-sum = El elemento (j, k) es la suma de φⱼφₖ sobre los puntos. Sin penalización ridge, no se suma nada en la diagonal.
matrices-feature = Característica
matrices-lassos-need-not = El β̂ del lasso no tiene por qué resolver las ecuaciones normales: cada elemento de Aᵀy − AᵀAβ̂ solo tiene que ser a lo sumo λ/2 en valor absoluto.
matrices-check-hand-these = Compruébalo a mano con estos números.

origin-moving-origin = Mover el origen
origin-same-points-moved = Los mismos puntos desplazados hacia arriba o hacia abajo, ajustados con un intercepto libre y con uno penalizado.
origin-raise-then-move = Sube λ y luego mueve los puntos.
origin-shift = Traslación
origin-before = antes
origin-free-intercept = intercepto libre
origin-penalised = penalizado
origin-points = los puntos
origin-add-every-y = Suma { $shift } a cada y. Con intercepto libre, el ajuste se mueve { $free } en promedio, y con uno penalizado, { $penalised }.
origin-raise-see-two = Sube λ para ver cómo difieren los dos números.
origin-shift-slider = Sumar a cada y
origin-where-y-zero = Dónde está el cero de y es cuestión de unidades, como con °C y kelvins, así que el ajuste debería limitarse a moverse con los puntos. Un intercepto libre lo consigue. Uno penalizado es atraído hacia cero. Tus propios puntos se quedan donde están.

plane-across = Horizontal
plane-up = Vertical
plane-intercept = intercepto

priors-likelihood-prior = Verosimilitud y a priori
priors-penalty-belief-about = La penalización como una creencia sobre los coeficientes, que luego los puntos actualizan.
priors-narrow-prior-watch = Estrecha la distribución a priori y observa cómo el ajuste se acerca a cero.
priors-product = Producto
priors-noise = Ruido
priors-prior = A priori
priors-posterior = A posteriori
priors-draw-other-curves = Generar otras curvas
priors-laplace-prior-t = A priori de Laplace t
priors-gaussian-prior = A priori gaussiana τ
priors-prior-flat-until = λ = 0: la distribución a priori es plana hasta que muevas esto
priors-mle-peak-likelihood = El MLE es el pico de la verosimilitud, y el MAP, el de la distribución a posteriori. Un intercepto libre tiene una distribución a priori plana. En el plano, los demás coeficientes toman sus valores más probables con su propia distribución a priori, así que ahí el pico de la verosimilitud es el MLE solo si no hay otros coeficientes.
priors-likelihood = verosimilitud
priors-times-prior = × a priori
priors-proportional-posterior = ∝ a posteriori
priors-prior-factor = distribución a priori
priors-posterior-factor = distribución a posteriori
priors-mle = MLE
priors-map = MAP
priors-fit = el ajuste
priors-penalised-fit-peak = El ajuste penalizado { $map } es un pico de la distribución a posteriori, aunque puede haber otros igual de altos.
priors-prior-posterior-peaks = Con la distribución a priori, la distribución a posteriori tiene su pico en el MAP { $map }, que es el ajuste penalizado.
priors-flat-prior-posterior = Con una distribución a priori plana, la distribución a posteriori tampoco tiene un pico único.
priors-prior-pulls-from = La distribución a priori lleva ({ $first }, { $second }) del MLE { $mle } al MAP { $map }, que es el ajuste penalizado.
priors-flat-prior-map = Con una distribución a priori plana, el MAP es el MLE { $mle }, que es el ajuste de mínimos cuadrados.
priors-mle-too-far = El MLE está demasiado lejos para mostrarlo.
priors-other-coefficients-keep = Aquí los demás coeficientes conservan su distribución a priori, lo que aparta del MLE el pico de la verosimilitud.
priors-model-says-y = El modelo dice que y es gaussiana alrededor de la curva, así que el 68% de los puntos debería distar de ella no más que el ruido σ = { $sigma }. Aquí lo cumple el { $within }.
priors-noise-band = ± ruido σ
priors-fit-legend = ajuste
priors-density-y = densidad de y
priors-these-curves-need = Estas curvas necesitan una distribución a priori gaussiana, y con λ = 0 es plana. Elige Ridge y sube λ.
priors-drawn-from-prior = extraídas de la a priori
priors-what-model-expects = Lo que el modelo espera antes de ver ningún punto: cada coeficiente penalizado se extrae de N(0, τ²), con τ = { $width }.
priors-credible-band = banda de credibilidad del 95%
priors-drawn = extraídas
priors-curves-stay-plausible = Las curvas que siguen siendo plausibles tras ver los puntos. La banda es para la curva misma, no para un punto nuevo con ruido.

shrinkage-shrink-or-cut = Contraer o cortar
shrinkage-how-much-each = Cuánto conservan de cada dirección de los datos ridge, los componentes principales y la parada temprana.
shrinkage-drag-across-plot = Arrastra por el gráfico para conservar más o menos.
shrinkage-factors = Factores
shrinkage-no-direction-shrink = A no tiene ninguna dirección que contraer. Sube el grado o añade puntos.
shrinkage-components = componentes
shrinkage-early-stopping = parada temprana
shrinkage-ridge = ridge
shrinkage-singular-directions-strongest = direcciones singulares, de más a menos fuerte
shrinkage-factor = factor
shrinkage-how-much-kept = cuánto se conserva
shrinkage-least-squares-fits = Mínimos cuadrados ajusta la respuesta a lo largo de todas las direcciones singulares de A, y las débiles llevan sobre todo ruido. Ridge las contrae con suavidad, los componentes principales las cortan, y la parada temprana del descenso de gradiente queda en un término medio. Arrastra para conservar más o menos.

subsets-cp = Cp
subsets-adjusted-r = R² ajustado
subsets-best-subsets = Mejores subconjuntos
subsets-which-features-best = Qué características conviene elegir cuando solo se pueden conservar unas pocas.
subsets-raise-size-one = Sube el tamaño de uno en uno y mira si alguna característica llega a salir.
subsets-features = Características
subsets-bic-cp = BIC, Cp
subsets-each-size-subset = Para cada tamaño, el subconjunto de características de menor RSS. La RSS solo puede bajar al crecer el tamaño, así que no sirve para elegirlo. La validación cruzada sí: vuelve a elegir el subconjunto en cada pliegue. Arrastra el marcador para fijar el tamaño.
subsets-no-feature-lowers = Aquí ninguna característica reduce la RSS, así que todos los subconjuntos están vacíos.
subsets-only-first-features = Solo se dibujan las primeras { $max_shown } características que entran.
subsets-n-test-error = n × error de prueba
subsets-rss-size-against = La RSS es { $rss } con este tamaño, frente a { $without } sin ninguna característica. Nunca sube con el tamaño, así que deja que elija la validación cruzada.
subsets-show = Mostrar
subsets-all-features-fit = Con todas las características, el ajuste no deja ruido con el que valorar un tamaño.
subsets-at = { $criterion } en { $size }
subsets-best-size-each = El mejor tamaño según cada criterio: { $choices }.
subsets-size = Tamaño { $size }, con { $criterion } { $score }
subsets-each-charges-coefficient = Cada criterio cobra por cada coeficiente, y así puede elegir un tamaño. Cp es RSS/σ̂² − n + 2p, con σ̂ obtenido con todas las características. BIC es como en Coeficientes; leaps, de R, lo da menos una constante.
