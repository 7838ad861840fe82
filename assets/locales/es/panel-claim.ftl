coefficients-exactly-zero = { $total ->
        [one] Exactamente cero: { $count } de { $total } coeficiente.
       *[other] Exactamente cero: { $count } de { $total } coeficientes.
    }
coefficients-past-last-knot = λ ha pasado el último nodo: todos los coeficientes penalizados son exactamente cero.
coefficients-every-penalised-coefficient = Con este λ, todos los coeficientes penalizados son exactamente cero.
coefficients-every-penalised-coefficient-zero = Todos los coeficientes penalizados son cero, con cualquier λ: las características no explican nada de y.
coefficients-together-coefficients-size = En conjunto, los coeficientes tienen tamaño ‖β‖ = { $length }.
coefficients-largest = El mayor es { $number } = { $value }.
coefficients-largest-belongs = El mayor, { $value }, corresponde a { $name }.
coefficients-largest-weight-size = El mayor peso tiene tamaño { $largest }, y el ajuste tiene { $df } grados de libertad. Cada peso es el residuo de su punto dividido entre λ.
coefficients-exactly-zero-true = Exactamente cero: { $found } de los { $idle } ceros verdaderos, y { $lost } de los { $active } relevantes. El error en β tiene longitud { $error }.
coefficients-size-no-feature = Con este tamaño no se conserva ninguna característica.
coefficients-size-forward-selection = Con este tamaño, la selección hacia adelante conserva { $list }.
coefficients-size-best-subset = Con este tamaño, el mejor subconjunto es { $list }.
coefficients-size-several-subsets = Con este tamaño, varios subconjuntos son igual de buenos. Uno es { $list }.
coefficients-every-term-so = Todos los términos valen 0, y el ajuste también.
coefficients-yet-sum-terms = El término de { $name } llega a { $reach }, pero la suma es 0: los términos se cancelan.
coefficients-yet-sum-stays = El término de { $name } llega a { $reach }, pero la suma no pasa de { $sum }: los términos se cancelan, por un factor de { $ratio }.
coefficients-sum-only-terms = El término de { $name } llega a { $reach } y la suma solo a { $sum }: los términos se cancelan en parte.
coefficients-sum-so-there = El término de { $name } llega a { $reach } y la suma a { $sum }, así que hay poca cancelación.
coefficients-every-direction-kept = Todas las direcciones se conservan enteras o casi, como en mínimos cuadrados.
coefficients-every-direction-dropped = Todas las direcciones se descartan por completo o casi.
coefficients-ridge-factors-sum = { $components ->
        [one] { $steps ->
            [one] Ridge con λ = { $lambda } tiene factores que suman { $total }. Lo más cercano es usar { $components } componente, o detener el descenso tras { $steps } paso.
           *[other] Ridge con λ = { $lambda } tiene factores que suman { $total }. Lo más cercano es usar { $components } componente, o detener el descenso tras { $steps } pasos.
        }
       *[other] { $steps ->
            [one] Ridge con λ = { $lambda } tiene factores que suman { $total }. Lo más cercano es usar { $components } componentes, o detener el descenso tras { $steps } paso.
           *[other] Ridge con λ = { $lambda } tiene factores que suman { $total }. Lo más cercano es usar { $components } componentes, o detener el descenso tras { $steps } pasos.
        }
    }

conditioning-small = El número de condición es κ = { $kappa }, que es pequeño: el redondeo hace poco daño.
conditioning-spoils-some = El número de condición es κ = { $kappa }, así que el redondeo puede estropear { $digits } de los 16 dígitos de una computadora.
conditioning-spoils-all = El número de condición es κ = { $kappa }, así que el redondeo puede estropear los 16 dígitos de una computadora.
conditioning-matrix-singular-zero = { $zeros ->
        [one] La matriz es singular: un valor propio es cero. Ridge con cualquier λ > 0 la hace invertible.
       *[other] La matriz es singular: { $zeros } valores propios son cero. Ridge con cualquier λ > 0 la hace invertible.
    }
conditioning-without = Sin λ, κ = { $kappa }.
conditioning-without-past = Sin λ, κ supera 10¹⁶.
conditioning-without-passes-degree = Sin λ, κ supera 10¹⁶ en el grado { $past }, y desde el grado { $singular } la matriz es singular.
conditioning-without-matrix-singular = Sin λ, la matriz es singular desde el grado { $singular }, así que ahí κ es infinito.
conditioning-without-passes-degree-from = Sin λ, κ supera 10¹⁶ en el grado { $past }: a partir de ahí la inversa puede perder todos los dígitos.
conditioning-without-reaches-range = Sin λ, κ llega a { $most } en este rango de grados.
conditioning-first-loses-every = { $route ->
        [single] la inversa en precisión simple pierde todos los dígitos por primera vez en el grado { $degree }
        [double] la de precisión doble pierde todos los dígitos por primera vez en el grado { $degree }
       *[qr] QR pierde todos los dígitos por primera vez en el grado { $degree }
    }
conditioning-keeps-or-more = { $route ->
        [single] la inversa en precisión simple conserva { $digits } o más
        [double] la de precisión doble conserva { $digits } o más
       *[qr] QR conserva { $digits } o más
    }
conditioning-among-degrees-up = En los grados hasta { $up_to }, { $single }; { $double }; { $qr }.

margin-hard-margin-no = { $count ->
        [one] Un margen duro: no hay ningún punto dentro, así que un C mayor no cambia nada. Se apoya en { $count } punto.
       *[other] Un margen duro: no hay ningún punto dentro, así que un C mayor no cambia nada. Se apoya en { $count } puntos.
    }
margin-every-point-support = Todos los puntos son vectores de soporte.
margin-other-could-move = El resto ({ $others }) podría moverse un poco sin ningún efecto.
margin-other-not-support = { $others ->
        [one] El otro no es un vector de soporte.
       *[other] Los otros { $others } no son vectores de soporte.
    }
margin-margin-inside-or = { $on ->
        [one] { $on } punto sobre el margen y { $inside } dentro o más allá; de estos, { $wrong } en el lado equivocado.
       *[other] { $on } puntos sobre el margen y { $inside } dentro o más allá; de estos, { $wrong } en el lado equivocado.
    }
margin-here-w-so = Aquí w = 0, así que no hay frontera ni margen.
margin-here-w-so-margin = Aquí ‖w‖ = { $norm }, así que el margen mide { $width } de ancho en el espacio de las características.
margin-removing-any-other = Quitar cualquier otro punto deja w igual, si se mantiene la cota de α.
margin-support-vectors = { $total ->
        [one] Vectores de soporte: { $count } de { $total } punto.
       *[other] Vectores de soporte: { $count } de { $total } puntos.
    }
margin-two-routes = Al minimizar directamente bisagra + (λ/2)‖w‖², con λ = { $lambda }, se llega a no más de { $w } del w de la SVM y a no más de { $b } de su b.
margin-two-routes-free-b = Al minimizar directamente bisagra + (λ/2)‖w‖², con λ = { $lambda }, se llega a no más de { $w } del w de la SVM. Aquí b puede tomar cualquier valor de un intervalo, y ambos están en él.
margin-ridge-gives-weight = { $total ->
        [one] De { $total } punto, ridge da peso a { $ridge } y la SVM a { $svm }. Coinciden en la clase de { $agreed }.
       *[other] De { $total } puntos, ridge da peso a { $ridge } y la SVM a { $svm }. Coinciden en la clase de { $agreed }.
    }
margin-after-lift-w = Tras la elevación, w es 0, así que no hay plano.
margin-after-lift-plane = { $is_own ->
        [true] Tras la elevación, tu plano clasifica mal el { $wrong }.
       *[false] Tras la elevación, un plano clasifica mal el { $wrong }.
    }

minimum-leave-one-out = error dejando uno fuera
minimum-fold-error = error de { $folds } pliegues
minimum-test-error = error de prueba
minimum-true-test-error = error de prueba verdadero
minimum-range-lowest-near = En este rango, el { $name } es mínimo cerca de { $parameter }, donde vale { $error }. Ahí el error de entrenamiento es { $training }.
minimum-fold-error-least = El error de { $folds } pliegues alcanza su mínimo, { $error }, cerca de { $parameter }, donde el error de entrenamiento es { $training }.
minimum-fold-error-least-near = El error de { $folds } pliegues es mínimo cerca de { $parameter }.
minimum-least-cell = El { $name } alcanza su mínimo, { $error }, en la celda de { $first } y { $second }.
minimum-expected-test-error = El error de prueba esperado alcanza su mínimo, { $error }, cerca de { $parameter }, donde un ajuste discrepa de la mayoría de los ajustes en el { $disagreement } de los puntos.
minimum-range-evidence-highest = En este rango, la evidencia es máxima cerca de { $parameter }.

shape-bias = Sesgo²
shape-variance = Varianza
shape-everywhere = { $name }: vale 0 en todas partes.
shape-peaks-near-x = { $name }: alcanza su máximo, { $height }, cerca de x = { $place }.
shape-each-them-same = Varía del mismo modo en todas las filas probadas, así que el efecto de esta entrada es aditivo: no depende de las demás.
shape-shape-depends-other = La forma depende de las demás entradas.
shape-most-alike-inputs = Las entradas más parecidas son { $first } y { $second }, con una correlación de { $correlation }.
shape-largest-residual = El mayor residuo es { $residual } ({ $title }).
shape-every-residual = Todos los residuos son 0.
shape-windows-points-determine = Los puntos de la ventana solo determinan el grado { $degree }.
shape-two-different-systems = Dos sistemas de ecuaciones distintos dan una misma curva. La mayor diferencia entre ellos es { $difference }.
shape-exact-arithmetic-two = En aritmética exacta, los dos sistemas dan una misma curva. Aquí el redondeo los separa hasta en { $difference }.

words-one-point-says = Un solo punto no dice nada de la forma, ni deja ninguno para probar. Añade algunos más.
words-fit-passes-through = El ajuste pasa por cada punto de entrenamiento, incluso cuando ese punto se deja fuera.
words-fit-passes-through-every = El ajuste pasa por todos los puntos de entrenamiento, así que su error de entrenamiento no dice nada sobre puntos nuevos.
words-every-point-fit = En todos los puntos, el ajuste da la media de y.
words-fit-further-from = Este ajuste queda más lejos de los puntos que la media de y.
words-fit-explains-nearly-all = El ajuste explica más del 99,9% de la varianza de estos puntos.
words-fit-explains-variance = El ajuste explica el { $share } de la varianza de estos puntos.
words-error-point-left = { $is_same ->
        [true] El error en un punto dejado fuera es casi igual al error de entrenamiento.
       *[false] El error en un punto dejado fuera es { $ratio } veces el error de entrenamiento.
    }
words-overfitting-error-point = { $is_same ->
        [true] Sobreajuste: el error en un punto dejado fuera es casi igual al error de entrenamiento.
       *[false] Sobreajuste: el error en un punto dejado fuera es { $ratio } veces el error de entrenamiento.
    }
words-overfitting-fit-passes = Sobreajuste: el ajuste pasa por todos los puntos de entrenamiento, pero falla en uno que se deja fuera.
words-underfitting-fit-too = Subajuste: el ajuste es demasiado rígido para seguir estos puntos.
words-raising-brings = { $parameter ->
        [degree] Subir el grado a { $value } reduce el error dejando uno fuera a { $error }.
        [knots] Subir el número de nodos a { $value } reduce el error dejando uno fuera a { $error }.
        [size] Subir el tamaño a { $value } reduce el error dejando uno fuera a { $error }.
        [sigma] Subir el ancho σ a { $value } reduce el error dejando uno fuera a { $error }.
       *[other] Subir { $symbol } a { $value } reduce el error dejando uno fuera a { $error }.
    }
words-lowering-brings = { $parameter ->
        [degree] Bajar el grado a { $value } reduce el error dejando uno fuera a { $error }.
        [knots] Bajar el número de nodos a { $value } reduce el error dejando uno fuera a { $error }.
        [size] Bajar el tamaño a { $value } reduce el error dejando uno fuera a { $error }.
        [sigma] Bajar el ancho σ a { $value } reduce el error dejando uno fuera a { $error }.
       *[other] Bajar { $symbol } a { $value } reduce el error dejando uno fuera a { $error }.
    }
words-leave-one-out = Aquí, dejar uno fuera exige un reajuste por punto, así que solo se calcula hasta con { $max_refits } puntos.
words-leave-one-out-not = No se dibuja el error dejando uno fuera: aquí, un reajuste por cada punto y cada configuración tardaría demasiado.
words-setting-there-no = { $gap ->
        [window] Con esta configuración no hay suma: el ajuste no tiene valor en el { $share } de los lugares, donde la ventana no contiene ningún punto.
        [formula] Con esta configuración no hay suma: el ajuste no tiene valor en el { $share } de los lugares, donde una fórmula no tiene valor.
       *[overflow] Con esta configuración no hay suma: el ajuste no tiene valor en el { $share } de los lugares, donde los números se hacen demasiado grandes.
    }
words-there-no-leave = No hay error dejando uno fuera: al quitar cierto punto, el ajuste no tiene valor ahí.
words-fit-no-value = { $gap ->
        [window] El ajuste no tiene valor en el { $share } del mapa, donde la ventana no contiene ningún punto.
        [formula] El ajuste no tiene valor en el { $share } del mapa, donde una fórmula no tiene valor.
       *[overflow] El ajuste no tiene valor en el { $share } del mapa, donde los números se hacen demasiado grandes.
    }
words-curve-stops-where = { $gap ->
        [window] La curva se interrumpe donde la ventana no contiene ningún punto.
        [formula] La curva se interrumpe donde una fórmula no tiene valor.
       *[overflow] La curva se interrumpe donde los números se hacen demasiado grandes.
    }
words-places-where-left = { $gap ->
        [window] Se omiten los lugares donde la ventana no contiene ningún punto.
        [formula] Se omiten los lugares donde una fórmula no tiene valor.
       *[overflow] Se omiten los lugares donde los números se hacen demasiado grandes.
    }
words-feature-pole-among = La característica { $feature } tiene un polo en { $x }, entre los puntos. Un ajuste que la use crece ahí sin límite, así que su error no tiene promedio sobre x.
words-your-points-lie = Tus puntos distan alrededor de { $misfit } de esta curva verdadera, cuyo ruido es { $noise }, así que no los describe. En las opciones se puede estimar una que sí lo haga.
words-sum-least-near = La suma es mínima cerca de { $parameter }.
words-fold-error-zero = En ● el error de { $folds } pliegues es cero, salvo por el redondeo. Es el ajuste más simple que lo consigue.
words-fold-error-least = El error de { $folds } pliegues es mínimo en ●: { $error }. El ajuste más simple a no más de un error estándar de ese valor está en ◇.
words-so-do-many = También lo hacen muchos otros β, pues AᵀA es singular; este es el más corto, sin contar un β₀ libre.
words-solves = β̂ resuelve { $equations }.
words-solves-free-intercept = β̂ resuelve (AᵀA + λD)β̂ = Aᵀy, donde D es I con un 0 para el intercepto libre.
words-least-squares-gives = Mínimos cuadrados da { $first } y { $second } (un error estándar).
words-points-alone-do = Los puntos por sí solos no determinan el par { $j } y { $k }: muchos valores ajustan igual de bien.
words-contours-make-valley = Las curvas de nivel forman un valle { $ratio } veces tan largo como ancho.
words-contours-round = Las curvas de nivel son redondas.
words-contours-times-long = Las curvas de nivel son { $ratio } veces tan largas como anchas.
words-from-degree-singular = Desde el grado { $degree }, AᵀA es singular y no tiene inversa.
words-without-many-fits = Sin λ, muchos ajustes se adaptan igual de bien a los puntos, y se toma el de coeficientes más pequeños, sin contar un β₀ libre.
words-many-fit-these = Muchos β ajustan estos puntos igual de bien, así que la verosimilitud no tiene un pico único.
words-lies-outside-window = La { $factor } queda fuera de esta ventana.
words-too-narrow-see = La { $factor } es demasiado estrecha para verla a esta escala.
words-typical-point-nearly-sure = Para un punto típico (la mediana), el ajuste da a su clase verdadera una probabilidad superior a 0,999.
words-typical-point-median = Para un punto típico (la mediana), el ajuste da a su clase verdadera una probabilidad de { $chance }.
words-here-w-so = Aquí w = 0, así que f es constante y no hay frontera.
words-here-f-everywhere = Aquí f = 0 en todas partes, así que no hay frontera. Todos los puntos se clasifican como −1.
words-there-no-boundary = No hay frontera a la vista: todos los puntos se clasifican como { $value }, pues con este C los errores cuestan menos que un w mayor.
words-area-under-curve = El área bajo la curva es { $area }.
words-threshold-finds-class = Este umbral detecta el { $true_rate } de la clase +1, y predice +1 por error para el { $false_rate } de la clase −1.
words-boundary-does-not = La frontera no cruza esta vista.
words-straight-boundary-gets = Una frontera recta clasifica mal el { $share } de los puntos.
words-plain-inputs-finds = Con las entradas sin transformar no encuentra aquí ninguna recta: su w es 0.
words-not-fit-but = Esto no es el ajuste, sino el mismo método con las características cuadráticas.
words-no-slacks-drawn = { $cause ->
        [flat] { $count ->
            [one] Sin dibujar, porque con w = 0 no hay margen: { $count } holgura.
           *[other] Sin dibujar, porque con w = 0 no hay margen: { $count } holguras.
        }
        [outside] { $count ->
            [one] Sin dibujar, porque el margen queda fuera de la vista: { $count } holgura.
           *[other] Sin dibujar, porque el margen queda fuera de la vista: { $count } holguras.
        }
        [crowded] { $count ->
            [one] Sin dibujar, para no recargar el gráfico: { $count } holgura.
           *[other] Sin dibujar, para no recargar el gráfico: { $count } holguras.
        }
       *[inputs] { $count ->
            [one] Sin dibujar, porque el mapa solo muestra dos entradas: { $count } holgura.
           *[other] Sin dibujar, porque el mapa solo muestra dos entradas: { $count } holguras.
        }
    }
words-some-slacks-not-drawn = { $cause ->
        [flat] Sin dibujar, porque con w = 0 no hay margen: { $count } de { $total } holguras.
        [outside] Sin dibujar, porque el margen queda fuera de la vista: { $count } de { $total } holguras.
        [crowded] Sin dibujar, para no recargar el gráfico: { $count } de { $total } holguras.
       *[inputs] Sin dibujar, porque el mapa solo muestra dos entradas: { $count } de { $total } holguras.
    }
words-underfitted-curves-agree = Las curvas subajustadas coinciden, pero no aciertan la verdad (sesgo). Las sobreajustadas siguen cada una su propio ruido (varianza).
words-underfitted-curves-agree-but = Las curvas subajustadas coinciden, pero no aciertan la verdad (sesgo). Este parámetro por sí solo no muestra aquí un sobreajuste claro.
words-overfitted-curves-each = Las curvas sobreajustadas siguen cada una su propio ruido (varianza). Este parámetro por sí solo no muestra aquí un subajuste claro.
words-parameter-alone-shows = Este parámetro por sí solo no muestra aquí un subajuste ni un sobreajuste claros.
words-descent-starts = El descenso empieza en β = 0.
words-already-minimum-these = β = 0 ya es el mínimo para estos puntos, así que el descenso no tiene nada que hacer.
words-iteration-descent-converged = En la iteración { $steps }, el descenso ya ha convergido: β difiere de β̂ en no más del { $share }.
words-each-step-overshoots = Cada paso se pasa de largo en la dirección más empinada, así que la trayectoria zigzaguea.
words-stopping-iteration-acts = Parar en la iteración { $steps } actúa como ridge con λ ≈ { $lambda }.
words-iteration-gap-least = En la iteración { $steps } queda el { $left }% de la brecha hasta el mínimo de la función objetivo.
words-step-exactly-stable = El paso está justo en el límite estable, así que el descenso rebota sin fin entre las paredes del valle.
words-step-past-stable = El paso supera el límite estable, así que cada uno se pasa más que el anterior. La función objetivo vale { $objective }. Reduce el paso.
words-step-past-stable-overflowed = El paso supera el límite estable, así que cada uno se pasa más que el anterior. La función objetivo se ha desbordado. Reduce el paso.
