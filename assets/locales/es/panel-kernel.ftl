dual-sum-kernel-bumps = Suma de campanas del kernel
dual-fit-sum-bumps = El ajuste como suma de campanas, una en cada punto.
dual-narrow-kernel-watch = Estrecha el kernel y observa cómo se separan las campanas.
dual-bumps = Campanas
dual-only-kernel-ridge = Solo ridge con kernel tiene estos pesos.
dual-sum-centred = su suma, el ajuste menos ȳ
dual-sum = su suma, el ajuste
dual-each-point-carries = Cada punto lleva una copia del kernel, ponderada por aᵢ = su residuo ÷ λ. El mayor peso tiene tamaño { $largest }.
dual-largest-drawn = Se dibujan las { $count } mayores.
dual-fit-each-points = En el ajuste, el área del disco de cada punto es proporcional al tamaño de su peso.

equivalent-equivalent-kernel = Kernel equivalente
equivalent-how-much-each = Cuánto cuenta la y de cada punto en la predicción en un lugar dado.
equivalent-drag-probe-towards = Arrastra la sonda hacia un extremo de los datos.
equivalent-weights = Pesos
equivalent-weight-x = peso ℓᵢ(x₀)
equivalent-f-x-sum = f̂(x₀) = { $value } es la suma de cada y por su peso. Los pesos suman { $total }, y la varianza de esa predicción es { $squares } veces la del ruido.
equivalent-positive-weight = peso > 0
equivalent-negative-weight = peso < 0
equivalent-fit-no-value = El ajuste no tiene valor en x₀, así que no hay pesos. Mueve la sonda.
equivalent-weights-depend-inputs = Los pesos dependen de las entradas y del modelo, nunca de y. Así que todo ajuste de este tipo, incluso un polinomio global, es una suma ponderada de los valores de y, y los métodos solo difieren en sus pesos.

gram-gram-matrix-k = La matriz de Gram K
gram-table-how-similar = Una tabla de cuánto se parece cada par de puntos según el kernel.
gram-widen-kernel-watch = Ensancha el kernel y observa cómo todos los pares se vuelven parecidos.
gram-matrix = Matriz
gram-model-no-kernel = Este modelo no tiene kernel.
gram-points-class-then = puntos: clase +1, luego −1
gram-points-from-left = puntos, de izquierda a derecha
gram-entry-i-j = El elemento (i, j) indica cuánto se parecen los puntos i y j según el kernel.
gram-shown = Se muestran { $count } de los { $total }.
gram-point-cell-see = Señala una celda para ver su valor y sus dos puntos.

primal-dual-primal-dual = Primal y dual
primal-dual-ridge-solved-twice = Ridge resuelto dos veces: con una incógnita por característica y con una por punto.
primal-dual-change-see-two = Cambia λ y comprueba que las dos curvas siguen coincidiendo.
primal-dual-fits = Ajustes
primal-dual-objectives = Objetivos
primal-dual-unknowns = Incógnitas
primal-dual-gaussian-kernel-infinitely = El kernel gaussiano tiene infinitas características, así que solo se puede resolver su dual. Elige el kernel polinómico para ver ambos.
primal-dual-kernel-over-features = Este kernel tiene más de 500 características, demasiadas para el primal. Baja su grado para ver ambos.
primal-dual-dual-needs-raise = El dual necesita λ > 0. Sube λ.
primal-dual-dual-one-unknown = El dual tiene una incógnita por punto, y aquí se resuelve hasta con 600. Con tantos puntos, conviene resolver el primal.
primal-dual-there-no-feature = No hay ninguna característica para la que resolver. Sube el grado.
primal-dual-primal-uses-kernels = El primal usa las características ponderadas explícitas del kernel. El dual nunca las ve: solo evalúa k(u, v).
primal-dual-two-systems-built = Los dos sistemas se construyen y se resuelven por separado. Con intercepto libre, primero se centran A e y.
primal-dual-primal = primal, { $size }
primal-dual-dual = dual, { $size }
primal-dual-primal-t = primal en t·β
primal-dual-dual-t = dual en t·α
primal-dual-objective = función objetivo
primal-dual-primal-never-below = El primal nunca queda por debajo del dual. Se encuentran en la solución: el mínimo del primal es { $least } y el máximo del dual es { $most }.
primal-dual-primal-table = Primal: { $size }
primal-dual-feature = Característica
primal-dual-dual-table = Dual: { $size }
primal-dual-point = Punto
primal-dual-one-unknown-each = Una incógnita por característica, o un multiplicador por punto. Los α devuelven el mismo β, y los ajustes difieren en { $difference }.
