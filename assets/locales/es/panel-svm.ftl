against-c-c-moves = Al variar C
against-c-how-errors-margin = Cómo cambian los errores, el margen y los vectores de soporte con el costo C.
against-c-drag-marker-towards = Arrastra el marcador hacia un C pequeño y observa cómo se ensancha el margen.
against-c-errors = Errores
against-c-margin = Margen
against-c-support = Soporte
against-c-drag-marker-set = Arrastra el marcador para fijar C. Un C pequeño abarata la holgura, así que el margen es ancho y hay muchos vectores de soporte. Un C grande estrecha el margen para acertar los puntos de entrenamiento. Un pliegue que solo tiene una clase predice esa clase.
against-c-margin-width-w = ancho del margen, 2/‖w‖
against-c-size = tamaño
against-c-support-vectors = vectores de soporte

c-and-lambda-c = C y λ
c-and-lambda-two-ways-write = Dos formas de escribir la SVM, con un costo C o con una penalización λ, que dan la misma solución.
c-and-lambda-change-c-watch = Cambia C y observa cómo λ se mueve en sentido contrario.
c-and-lambda-two-routes = Dos caminos
c-and-lambda-numbers = En números
c-and-lambda-fit-solves-problem = El ajuste resuelve el problema con variables de holgura mediante su dual. Este panel minimiza directamente bisagra más penalización, desde w = 0, con el método de Newton y la esquina de la bisagra cada vez menos redondeada. Solo usa el ajuste para medir su distancia a él.
c-and-lambda-distance = distancia
c-and-lambda-from-svms-w = al w de la SVM
c-and-lambda-from-b = a su b
c-and-lambda-from-objective = a su función objetivo
c-and-lambda-stopped-early-bound = Se detuvo antes de tiempo, en su límite de pasos o de precisión; baja C para verlo terminar.
c-and-lambda-newton-step = paso de Newton
c-and-lambda-one-problem-three = Un problema, tres formas
c-and-lambda-minimise = Minimizar
c-and-lambda-with = Con
c-and-lambda-use = { $form } (en uso)
c-and-lambda-w-mean-hinge = (λ/2)‖w‖² + bisagra media
c-and-lambda-one-solution = Una solución
c-and-lambda-slack-variables = Variables de holgura
c-and-lambda-hinge-penalty = Bisagra + penalización
c-and-lambda-w = w de { $feature }
c-and-lambda-objective-row = bisagra + penalización
c-and-lambda-mean-loss-c = Con la pérdida media, C = 1/λ. Con la pérdida sumada, como en libsvm, C = 1/(nλ), y aquí n = { $n }.

fit-far-from-points = Lejos de los puntos, f es 0 salvo por el redondeo, así que ahí no se dibuja frontera.
fit-shading-holds-other = El sombreado mantiene las demás entradas en sus medias.
fit-support-vectors = Vectores de soporte
fit-margin-width = Ancho del margen
fit-duality-gap = Brecha de dualidad
fit-margin-width-w = El ancho del margen es 2/‖w‖, en el espacio de las características. El disco de un vector de soporte crece con su α. La brecha de dualidad acota cuánto puede distar la función objetivo de su mínimo, en proporción a su valor. Shift+clic añade la otra clase; el clic derecho o Borrar quita un punto.
fit-margin = margen
fit-boundary = frontera
fit-on-margin = sobre el margen
fit-inside-or-past = dentro o más allá

svm-only-svm-c = Solo la SVM tiene un C.

two-losses-kernel-ridge-beside = Ridge con kernel y SVM
two-losses-same-classes-kernel = Las mismas clases y el mismo kernel, ajustados con la pérdida cuadrática y con la pérdida bisagra.
two-losses-count-points-carry = Cuenta los puntos que tienen peso en cada ajuste.
two-losses-fits = Ajustes
two-losses-weights = Pesos
two-losses-kernel-ridge-takes = Ridge con kernel toma las entradas tal cual. Pon Grado del mapa en 1.
two-losses-c-rounding-would = Con este C, el redondeo arruinaría ridge con kernel con la misma penalización. Baja C.
two-losses-svm-hinge-loss = SVM: pérdida bisagra
two-losses-ridge-squared-loss = Ridge: pérdida cuadrática
two-losses-both-fits-weighted = Ambos ajustes son una suma ponderada de kernels, uno por punto, y tienen la misma penalización. Ridge trata las etiquetas ±1 como números. Su pérdida cuadrática tiene pendiente en todas partes salvo con margen 1, así que casi todos los puntos tiran. La bisagra es plana más allá de 1, así que ahí los puntos no tienen peso.
two-losses-size-weight = tamaño del peso
two-losses-margin-y-f = margen y·f(x)
two-losses-weight = peso
