term-0-1-loss =
    pérdida 0–1
    Un costo de 1 para un punto al que se asigna la clase equivocada, y de 0 para uno al que se asigna la correcta.
term-95-interval =
    intervalo del 95% | intervalos del 95%
    Un rango de unos dos errores estándar a cada lado de una estimación. Si el modelo es correcto, el 95% de esos rangos contiene el valor verdadero.
term-adjusted-r2 =
    R² ajustado
    R² menos un recargo por cada coeficiente, de modo que una característica inútil tiende a bajarlo.
term-area-under-the-curve =
    área bajo la curva | AUC
    La probabilidad de que un punto al azar de la clase +1 puntúe más que uno al azar de la clase −1. Vale 1 para un modelo perfecto y 0,5 si se adivina.
term-ata =
    AᵀA
    La tabla de características A, traspuesta y multiplicada por A. Cada elemento multiplica dos características y suma el resultado sobre todos los puntos.
term-aty =
    Aᵀy
    Una lista con un número por característica: la característica por y, sumada sobre todos los puntos.
term-b-spline =
    B-spline
    Una curva pequeña con una sola joroba, que vale cero fuera de ella. Un spline se construye sumando varias.
term-bandwidth =
    ancho de banda | ancho de banda h | anchos de banda
    Hasta qué distancia de un lugar cuentan los puntos en la predicción que se hace allí. Un h mayor da una curva más suave.
term-baseline =
    modelo de referencia
    El resultado de una conjetura simple que no usa entradas, como decir siempre la clase más común. Un modelo útil debe superarlo.
term-bayes-error =
    error de Bayes
    La menor proporción de clases equivocadas que puede lograr una regla en puntos nuevos. Es mayor que cero cuando las clases se solapan.
term-bayes-rule =
    regla de Bayes | teorema de Bayes
    La regla para cambiar las probabilidades tras ver datos: la distribución a posteriori es proporcional a la verosimilitud por la distribución a priori.
term-best-subset =
    mejor subconjunto | mejores subconjuntos | selección del mejor subconjunto | subconjunto
    Un subconjunto es una elección de algunas características. El mejor de un tamaño dado es el que más se ajusta a los puntos.
term-bias =
    sesgo | sesgo² | sesgo al cuadrado | sesgado
    Cuánto se aleja de la curva verdadera el ajuste medio sobre muchos conjuntos de datos. Un modelo demasiado simple tiene mucho sesgo.
term-bias-variance-trade-off =
    compromiso sesgo-varianza | compromiso
    Un modelo más flexible puede acercarse más a la curva verdadera, pero también sigue más el ruido. El mejor modelo equilibra ambas cosas.
term-bic =
    BIC | AIC | Cp
    Un desajuste más un recargo por coeficiente. Entre ajustes a las mismas filas, se prefiere el más bajo. BIC recarga más que AIC y Cp.
term-bootstrap =
    bootstrap | con reemplazo
    Crear conjuntos de datos nuevos eligiendo al azar entre tus propios puntos, con repeticiones. Al ajustar cada uno se ve cuánto puede variar el ajuste.
term-boundary =
    frontera
    El lugar donde el modelo pasa de predecir una clase a predecir la otra.
term-boundary-bias =
    sesgo de borde
    El error de un promedio local en un extremo de los datos. Todos los vecinos quedan a un lado, así que en una pendiente su promedio es demasiado alto o bajo.
term-boxcar =
    ventana rectangular | rectangular
    Una ventana que da el mismo peso a todos los puntos hasta la distancia h, y ninguno a los demás.
term-centred =
    centrado | centrada | centrar
    A los datos centrados se les ha restado su media, así que promedian cero. «Centrado en» un lugar solo significa que el centro está allí.
term-class =
    clase | etiqueta
    Una clase es uno de los dos grupos a los que puede pertenecer un punto. Su etiqueta, +1 o −1, dice a cuál.
term-classifier =
    clasificador | clasificadores | clasificación
    Un clasificador es un modelo que predice a qué grupo pertenece un punto, en vez de una cantidad. Esta tarea se llama clasificación.
term-coefficient =
    coeficiente | β
    Un número que multiplica a una característica del modelo; el ajuste elige estos números. β (beta) es su lista: β₁, β₂, etc.
term-collinear =
    colineal | colineales | colinealidad | multicolinealidad
    Dicho de entradas: tan relacionadas que los datos apenas permiten distinguir sus efectos.
term-condition-number =
    número de condición | κ
    κ (kappa) es el mayor valor propio de AᵀA dividido por el menor; ridge suma λ a ambos. Con κ grande, un cambio pequeño en los puntos puede cambiar mucho los coeficientes.
term-confusion-matrix =
    matriz de confusión
    Una tabla que cuenta los puntos según su clase verdadera y la clase que les asigna el modelo.
term-constraint =
    restricción | restricciones
    Una regla que la solución debe cumplir, como «estos dos tramos de la curva deben unirse».
term-contour =
    curva de nivel | curvas de nivel
    Una línea que une los lugares donde una cantidad, como el error, tiene el mismo valor.
term-converge =
    converger | converge | convergido | convergencia
    Acercarse cada vez más a la solución, hasta que dar más pasos casi no cambia nada.
term-convex =
    convexa | convexo
    Una función es convexa si el segmento entre dos lugares cualesquiera de su gráfica nunca pasa por debajo de ella. Un ejemplo es x².
term-cooks-distance =
    distancia de Cook
    Cuánto se mueve el ajuste al dejar fuera un punto. Por encima de 0,5, más o menos, conviene revisar el punto.
term-correlation =
    correlación | correlaciones | correlacionada | correlación de Pearson
    Un número de −1 a 1 que dice cuánto siguen juntas una recta dos cantidades. Cerca de 0 no siguen ninguna recta, pero aún pueden seguir una curva.
term-cost-c =
    costo C
    El número que multiplica las pérdidas bisagra en la SVM. Un C mayor sigue más de cerca los puntos de entrenamiento, y uno menor da un margen más ancho.
term-covariance =
    covarianza
    Con qué fuerza varían juntas dos cantidades aleatorias. Es positiva si tienden a ser altas a la vez.
term-credible-band =
    banda de credibilidad
    Una banda alrededor del ajuste. Si los supuestos del modelo son correctos, en cada x la curva verdadera está dentro con la probabilidad indicada.
term-cross-validation =
    validación cruzada
    Evaluar un modelo ajustándolo sin algunos puntos y midiendo su error en ellos. Se repite hasta que cada punto haya quedado fuera una vez.
term-degree =
    grado
    La mayor potencia de x en un polinomio. El grado 1 es una recta, y un grado mayor puede curvarse más.
term-degrees-of-freedom =
    grados de libertad | gl
    La flexibilidad de un ajuste, como número efectivo de coeficientes: una recta de mínimos cuadrados tiene 2. En la t de Student, es el número de puntos menos el de coeficientes.
term-density =
    densidad | densidad de probabilidad | densidades
    La altura de una curva de probabilidad. Los valores son más probables donde es alta.
term-design-matrix =
    matriz de diseño
    La tabla A, con una fila por punto y una columna por característica.
term-deviance =
    devianza
    El doble de la suma de las pérdidas logarítmicas. Es a la regresión logística lo que la RSS a los mínimos cuadrados.
term-disagreement =
    discrepancia | desacuerdo
    Con qué frecuencia un clasificador ajustado da una clase distinta de la que da la mayoría de los ajustes a muchos conjuntos de datos. Hace el papel de la varianza.
term-doppler =
    Doppler | Ondas cada vez más rápidas
    Una curva de ejemplo con ondas cortas para x pequeña y largas para x grande. Ningún nivel único de suavizado sirve para toda ella.
term-double-descent =
    doble descenso | curva en U
    Al crecer un modelo, su error en puntos nuevos baja y luego sube, en forma de U. En el doble descenso vuelve a bajar cuando hay más coeficientes que puntos.
term-double-precision =
    precisión doble | precisión simple | precisión extendida
    Formas en que una computadora guarda un número. La precisión simple conserva unas 7 cifras; la doble, unas 16, y la extendida, más.
term-dual =
    dual | problema dual | función dual
    Una segunda forma de hallar el mismo ajuste, con una incógnita por punto en vez de una por característica. Maximiza la función dual.
term-dual-weight =
    peso dual | pesos duales | aᵢ
    El número que dice cuánto aporta un punto a un ajuste ridge con kernel. Es igual al residuo de ese punto dividido por λ.
term-duality-gap =
    brecha de dualidad | dualidad fuerte
    La función objetivo de un problema menos la de su dual. Cerca de 0, se ha hallado la solución. Con dualidad fuerte, la brecha es exactamente 0 en la solución.
term-dummy-variable =
    variable indicadora | variables indicadoras | indicadora
    Una columna que vale 1 en las filas de una categoría y 0 en las demás.
term-early-stopping =
    parada temprana
    Terminar el descenso de gradiente antes de que llegue al mínimo. Mantiene pequeños los coeficientes, de forma parecida a una penalización.
term-effective-number-of-points =
    número efectivo de puntos
    Cuántos puntos de igual peso darían un promedio con la misma varianza que este promedio ponderado.
term-eigenvalue =
    valor propio | valores propios | vector propio | vectores propios | μ
    Un vector propio es una dirección que una matriz solo estira; su valor propio μ (mu) dice cuánto. Uno pequeño de AᵀA indica que los puntos dicen poco de esa dirección.
term-elastic-net =
    red elástica | mezcla | efecto de agrupamiento
    Una penalización que mezcla ridge (mezcla 0) y el lasso (mezcla 1). Tiende a conservar o descartar juntas las entradas parecidas: es el efecto de agrupamiento.
term-epanechnikov =
    Epanechnikov | tricúbica
    Dos formas de ventana. En ambas, el peso de un punto baja poco a poco con la distancia y llega a cero a la distancia h.
term-equivalent-kernel =
    kernel equivalente | ℓ | ℓᵢ
    Los pesos ℓ que dicen cuánto cuenta la y de cada punto en la predicción en un lugar.
term-error-rate =
    tasa de error
    La proporción de puntos a los que se asigna la clase equivocada.
term-estimated-truth =
    verdad estimada
    Una curva suave ajustada a tus puntos, que se usa en lugar de la curva verdadera, desconocida. Los resultados que la usan son solo estimaciones.
term-evidence =
    evidencia | log-evidencia | verosimilitud marginal
    Lo probables que son tus valores de y bajo los supuestos del modelo, antes de ajustar nada. Una configuración con más evidencia encaja mejor con los datos.
term-extrapolation =
    extrapolación
    Predecir fuera del rango de los puntos ajustados. Suele ser mucho menos fiable.
term-false-positive-rate =
    tasa de falsos positivos | falsa alarma | falsas alarmas
    Una falsa alarma es un punto de la clase −1 que el modelo llama +1. La tasa es la proporción de la clase −1 a la que le ocurre.
term-feature =
    característica | φ | ϕ
    Un número calculado a partir de la entrada, como x² o sen x, que se escribe φ (fi). El modelo multiplica cada característica por un coeficiente y las suma.
term-feature-map =
    mapa de características | mapas de características | Φ
    Una regla Φ (fi) que convierte las entradas de un punto en una lista más larga de números, como sus cuadrados y productos.
term-fitted-value =
    valor ajustado | valores ajustados | f̂
    La predicción del modelo en una entrada x; se escribe f̂(x) y se lee «f sombrero». El sombrero marca algo estimado a partir de datos.
term-flexible =
    flexible | flexibilidad | complejidad del modelo | rígido | rígida
    Un modelo flexible puede tomar muchas formas, así que también puede seguir el ruido. Uno rígido toma pocas, así que puede no captar la curva verdadera.
term-fold =
    pliegue | k pliegues | validación cruzada de k pliegues
    Los puntos se reparten en k grupos, llamados pliegues. Por turnos, cada pliegue queda fuera del ajuste y sirve para evaluarlo.
term-forward-selection =
    selección hacia adelante
    Elegir las características de una en una, añadiendo siempre la que más baja el error. Es rápida, pero puede perderse la mejor elección.
term-fourier =
    Fourier | ondas de Fourier
    Características que son ondas de seno y coseno, cada par más rápido que el anterior.
term-gaussian =
    gaussiano | gaussiana | ruido gaussiano | ruido normal
    Con la forma de campana de la distribución normal. El ruido gaussiano suele ser pequeño, rara vez es grande, y es positivo tan a menudo como negativo.
term-gaussian-bump =
    campana gaussiana | campanas gaussianas
    Una curva acampanada, máxima en un lugar y casi nula lejos de él. Campanas en distintos lugares pueden servir de características.
term-gaussian-kernel =
    kernel gaussiano
    Una medida de cuánto se parecen dos entradas. Vale 1 si son iguales, y baja hacia 0 en forma de campana a medida que se separan.
term-gaussian-process =
    proceso gaussiano | procesos gaussianos
    Una forma de dar probabilidades a curvas enteras. Un kernel dice cuánto cabe esperar que se parezcan las alturas de la curva en dos entradas.
term-generator =
    generador
    La parte de Fitscope que crea puntos de ejemplo a partir de una forma conocida y les añade ruido aleatorio.
term-gradient =
    gradiente | ∇
    La lista de las pendientes de una función, una por incógnita. Apunta en la dirección en que la función sube más rápido.
term-gradient-descent =
    descenso de gradiente | descenso
    Hallar los coeficientes con muchos pasos pequeños, cada uno en la dirección en que el error baja más rápido.
term-generalization =
    generalización | generalizar | generaliza
    Lo bien que un modelo predice puntos nuevos, que no se usaron para ajustarlo. La mide el error de prueba.
term-gram-matrix =
    matriz de Gram | matriz del kernel
    La tabla K con el valor del kernel para cada par de puntos. Dice cuánto se parecen cada dos puntos.
term-hard-margin =
    margen duro
    Una regla que no admite ningún punto dentro del margen de la SVM ni en el lado equivocado de la frontera.
term-held-out =
    reservado | reservada | reservar
    Apartado del ajuste, para que el punto sirva para evaluarlo de forma imparcial.
term-hinge-loss =
    pérdida bisagra | pérdidas bisagra | bisagra
    El costo max(0, 1 − y·f(x)) de un punto. Es cero bien adentro del lado correcto de la frontera, y crece a ritmo constante hacia el lado equivocado.
term-identity-matrix =
    matriz identidad | λI
    La tabla cuadrada I, con 1 en la diagonal y 0 en el resto. Sumar λI a una matriz suma λ a cada elemento de su diagonal.
term-ill-conditioned =
    mal condicionado | mal condicionamiento | condicionamiento | bien condicionado
    Un problema está mal condicionado si un cambio mínimo en los datos puede cambiar mucho su solución, y bien condicionado si no. Las características casi iguales lo condicionan mal.
term-inner-product =
    producto escalar | productos escalares | producto interno
    Multiplica dos listas de números elemento a elemento y suma los resultados. Se escribe u·v.
term-interaction =
    interacción | interacciones
    El producto de dos entradas, usado como característica. Permite que el efecto de una dependa de la otra.
term-intercept =
    intercepto | β₀ | ordenada al origen
    La constante β₀ que se suma a cada predicción. Sube o baja toda la curva, y se llama libre si la penalización no la incluye.
term-interpolate =
    interpolar | interpola | interpolación
    Pasar exactamente por todos los puntos.
term-interpolation-threshold =
    umbral de interpolación
    El menor número de coeficientes con el que la curva puede pasar por todos los puntos. El error en puntos nuevos suele ser máximo cerca de él.
term-inverse =
    inversa | invertir | invertible
    La matriz que deshace otra, escrita con ⁻¹. Multiplicar por ella es como dividir, y algunas matrices no la tienen.
term-iteration =
    iteración | iteraciones | iterar
    Un paso de un método que repite el mismo paso muchas veces.
term-k-nearest =
    k más cercanos | vecinos k
    Una ventana cuyo ancho lo fija, en cada lugar, la distancia a los k puntos más cercanos. Es más ancha donde hay pocos puntos.
term-kernel =
    kernel | truco del kernel | núcleo
    Una función k(u, v) que dice cuánto se parecen dos entradas. El truco del kernel la usa en vez de muchas características. En regresión local, es la forma de la ventana.
term-kernel-ridge =
    ridge con kernel
    La regresión ridge escrita con un kernel. El ajuste es una suma ponderada de curvas del kernel, una por punto.
term-kernel-width-sigma =
    ancho del kernel σ | ancho σ | ancho del kernel
    Hasta dónde llega el efecto de un punto con un kernel gaussiano. Un ancho mayor da una curva más suave.
term-knot =
    nodo
    Un lugar donde se unen dos tramos de un spline. En una trayectoria lasso, es un valor de λ en que un coeficiente llega a cero o sale de él.
term-l1-norm =
    norma L1 | L1 | ‖β‖₁
    La suma de los tamaños de los coeficientes, sin sus signos. La penalización del lasso es λ por esta suma.
term-lagrangian =
    lagrangiano
    La cantidad que se minimiza, más un término por restricción: un multiplicador α por la cantidad en que se incumple la restricción.
term-laplace-prior =
    a priori de Laplace | distribución a priori de Laplace
    La creencia de que casi todos los coeficientes están cerca de cero y unos pocos pueden ser grandes. Conduce al lasso, y t fija su ancho.
term-lasso =
    lasso
    Un ajuste que minimiza la suma de los errores al cuadrado más λ por la suma de los tamaños de los coeficientes. Puede dejar algunos exactamente en cero.
term-learning-curve =
    curva de aprendizaje
    Un gráfico de los errores frente al número de puntos ajustados. Muestra si ayudaría tener más datos.
term-least-norm-fit =
    ajuste de norma mínima | norma mínima
    Cuando muchas curvas se ajustan igual de bien a los puntos, aquella cuyos coeficientes tienen la menor suma de cuadrados.
term-least-squares =
    mínimos cuadrados
    Elegir la curva que hace lo más pequeña posible la suma de los cuadrados de las distancias verticales a los puntos.
term-leave-one-out =
    dejando uno fuera | error dejando uno fuera
    Deja fuera un punto, ajusta los demás y eleva al cuadrado el fallo en él. La media estima el error en datos nuevos, pero puede excederlo mucho si el ajuste es muy flexible.
term-legendre-polynomial =
    polinomio de Legendre | polinomios de Legendre | Legendre
    Polinomios de grado 1, 2, 3, etc., con formas claramente distintas. Construyen las mismas curvas que las potencias de x, con menos error de redondeo.
term-leverage =
    apalancamiento
    Con qué fuerza puede un punto atraer el ajuste hacia sí. Un punto cuya x está lejos de las demás tiene un apalancamiento alto.
term-libsvm =
    libsvm
    Un programa muy usado para máquinas de vectores de soporte. Su C multiplica la suma de las pérdidas de los puntos, no su media.
term-likelihood-ratio =
    razón de verosimilitudes | χ
    Lo que baja la devianza al añadir características. Si son inútiles, sigue una distribución χ².
term-likelihood =
    verosimilitud | log-verosimilitud
    Lo probables que son los puntos observados si una curva dada es la verdadera. La log-verosimilitud es su logaritmo, y cuanto más alta, mejor.
term-linear-model =
    modelo lineal | modelos lineales
    Un modelo que multiplica cada característica por un coeficiente y suma los resultados. Su curva puede doblarse, si las características lo hacen.
term-linearly-independent =
    linealmente independiente
    Unas columnas son linealmente independientes si ninguna se obtiene sumando múltiplos de las demás.
term-local-average =
    promedio local | promedios locales | Nadaraya–Watson
    Una predicción que es un promedio ponderado de los valores de y de los puntos cercanos.
term-local-regression =
    regresión local | recta local | parábola local | cúbica local | polinomio local | polinomios locales | grado local
    Predecir en cada lugar ajustando una curva simple, como una recta, a los puntos cercanos a ese lugar.
term-log-loss =
    pérdida logarítmica
    Menos el logaritmo de la probabilidad que el modelo da a la clase verdadera de un punto. Es grande cuando el modelo está seguro y se equivoca.
term-logarithmic-scale =
    escala logarítmica
    En una escala logarítmica, distancias iguales significan factores iguales. Así, 1, 10, 100 y 1000 quedan equiespaciados.
term-logistic-regression =
    regresión logística
    Un modelo que predice la probabilidad de que un punto pertenezca a una de dos clases.
term-loss =
    pérdida
    El costo del error del modelo en un punto. El ajuste intenta que el costo total sea pequeño.
term-majority-vote =
    voto mayoritario | error de la mayoría
    La clase que elige la mayoría de los ajustes del modelo a muchos conjuntos de datos. Su error es la proporción de puntos en que esa elección falla.
term-map =
    MAP
    Máximo a posteriori: los coeficientes más probables, dados los puntos y lo que creías antes de verlos.
term-margin =
    margen | márgenes | ancho del margen
    La banda que rodea la frontera de una SVM, entre las líneas discontinuas. El margen de un punto es y·f(x), positivo en su lado correcto.
term-matrix =
    matriz | matrices
    Una tabla de números en filas y columnas. Una ᵀ pequeña tras una matriz indica su traspuesta, en la que las filas pasan a ser columnas.
term-maximum-likelihood =
    máxima verosimilitud | MLE
    Elegir los coeficientes que hacen más probables los puntos observados. El resultado es la estimación de máxima verosimilitud, o MLE.
term-mean-squared-error =
    error cuadrático medio | error cuadrático | MSE
    El error cuadrático es (y − predicción)² en un punto. El error cuadrático medio es su promedio sobre los puntos.
term-median =
    mediana
    El valor central cuando se ordenan los valores.
term-multiplier =
    multiplicador | multiplicadores | α
    Un número α (alfa), uno por punto, que dice con qué fuerza tira ese punto del ajuste. Un punto con α = 0 no tiene efecto.
term-natural-cubic-spline =
    spline cúbico natural | spline natural
    Un spline cúbico que continúa como una recta antes del primer punto y después del último.
term-nested =
    anidado
    Unos conjuntos están anidados si cada uno contiene a todos los menores.
term-newtons-method =
    método de Newton | paso de Newton | pasos de Newton
    Una forma de hallar un mínimo en pocos pasos. Cada paso usa tanto la pendiente de la función como su curvatura.
term-noise =
    ruido | ruido σ | ε
    La parte aleatoria ε (épsilon) de cada y, que ningún modelo puede predecir. El ruido σ (sigma) es su desviación estándar, o tamaño típico.
term-norm =
    norma | ‖β‖ | ‖w‖ | L2
    La longitud de una lista de números: elévalos al cuadrado, súmalos y saca la raíz cuadrada. ‖β‖ mide lo grandes que son los coeficientes en conjunto.
term-normal-equations =
    ecuaciones normales
    Las ecuaciones AᵀAβ = Aᵀy. Su solución da los coeficientes con la menor suma de errores al cuadrado.
term-objective =
    función objetivo
    La cantidad que el ajuste hace lo más pequeña posible: normalmente, el error total más una penalización.
term-odds =
    odds | log-odds | momios
    Las odds de una probabilidad p son p/(1 − p). Las log-odds son su logaritmo natural, que vale 0 cuando p es un medio.
term-one-standard-error-rule =
    regla de un error estándar | Regla de un EE
    Elige el modelo más simple cuyo error de validación cruzada no esté a más de un error estándar del más bajo.
term-outlier =
    valor atípico | valores atípicos
    Un punto que queda lejos del patrón de los demás.
term-overfitting =
    sobreajuste | sobreajusta | sobreajustar | sobreajustado | sobreajustada
    Seguir el ruido aleatorio de los puntos. El ajuste parece bueno en esos puntos, pero predice mal los nuevos.
term-overflow =
    desbordamiento | desborda | desbordado
    Un número se desborda cuando se hace demasiado grande para que la computadora lo guarde.
term-p-value =
    valor p | valores p
    La proporción de muestras que darían un resultado así de extremo si el efecto verdadero fuera 0. No es la probabilidad de que el efecto sea 0.
term-parameter =
    parámetro
    Aquí, una opción del modelo que eliges tú, como el grado o λ. Muchos libros lo llaman hiperparámetro.
term-penalty =
    penalización | penalizaciones | penalizado | penalizada | regularización
    Un costo por coeficientes grandes o curvas bruscas, que se suma al error que minimiza el ajuste. Usarla para lograr un ajuste más simple se llama regularización.
term-penalty-lambda =
    penalización λ | λ
    λ (lambda) fija la fuerza de la penalización. En 0 no hay penalización, y un λ mayor da un ajuste más simple y suave.
term-pole =
    polo
    Un lugar donde una fórmula crece sin límite, como 1/x en x = 0.
term-polynomial =
    polinomio
    Una suma de potencias de x, cada una multiplicada por un número, como 1 + 2x − 3x².
term-polynomial-kernel =
    kernel polinómico
    El kernel (u·v + 1)ᵈ, que ajusta polinomios hasta el grado d. Sin el + 1, solo da términos de ese grado exacto.
term-posterior =
    distribución a posteriori | a posteriori
    Lo probable que es cada conjunto de coeficientes, o cada curva, después de ver los puntos.
term-prediction-band =
    banda de predicción
    Una banda en la que es probable que caiga un punto nuevo. Es más ancha que la banda de la curva, porque el punto tiene su propio ruido.
term-primal =
    primal
    La forma original de un problema de ajuste, con una incógnita por característica.
term-principal-component =
    componente principal | componentes principales | regresión de componentes principales | componentes
    Una característica nueva que mezcla las anteriores. Los primeros componentes recogen la mayor parte de la variación de las características, y la regresión usa solo esos.
term-prior =
    distribución a priori | distribuciones a priori | a priori | a priori plana | a priori gaussiana
    Lo que crees de los coeficientes antes de ver los puntos, en probabilidades. Una a priori plana no favorece ningún valor; la gaussiana de ridge, los cercanos a 0.
term-probe =
    sonda | x₀
    El lugar x₀ en el que examinas una predicción en detalle. Puedes arrastrarla.
term-qr =
    QR
    Una forma de resolver mínimos cuadrados sin calcular AᵀA. Pierde menos cifras por redondeo.
term-quantile =
    cuantil | cuantiles
    Un valor que deja por debajo una proporción dada de los datos. Los cuantiles equiespaciados dividen los puntos en grupos de tamaño parecido.
term-reference-level =
    nivel de referencia
    La categoría que no tiene variable indicadora. Los coeficientes de las demás son diferencias respecto a ella.
term-regression =
    regresión
    Predecir un número y a partir de una o más entradas, con una curva ajustada a puntos conocidos.
term-resampled =
    remuestreo | remuestreado
    Repetición con nuevas elecciones aleatorias, para ver cuánto cambia el ajuste de un conjunto de datos a otro.
term-residual =
    residuo
    La y de un punto menos la predicción del modelo para él. Es la distancia vertical de la curva al punto, con signo.
term-ridge =
    ridge | regresión ridge
    Un ajuste que minimiza la suma de los errores al cuadrado más λ por la suma de los coeficientes al cuadrado. Así los coeficientes se mantienen pequeños.
term-ridge-path =
    trayectoria ridge | trayectoria lasso
    Un gráfico que muestra cómo cambia cada coeficiente al crecer la penalización λ.
term-roc =
    ROC | curva ROC
    Un gráfico de la proporción de la clase +1 que se detecta frente a la proporción de la clase −1 llamada +1 por error, para cada umbral.
term-root-mean-squared-error =
    raíz del error cuadrático medio | media cuadrática | RMS | RMSE
    Eleva los errores al cuadrado, calcula su media y saca la raíz cuadrada. Da un error típico en las mismas unidades que y.
term-roughness =
    rugosidad
    Cuánto se dobla una curva en total: la integral del cuadrado de su segunda derivada. La de una recta es nula.
term-rounding =
    redondeo
    Una computadora guarda un número limitado de cifras, así que cada cálculo puede ser algo inexacto. A veces esos pequeños errores crecen mucho.
term-rss =
    RSS | suma de cuadrados de los residuos
    Suma de cuadrados de los residuos. Toma la distancia vertical de cada punto a la curva, elévala al cuadrado y súmalas todas.
term-runge =
    Runge | Pico estrecho
    La función de Runge, 1/(1 + 25x²), con un pico estrecho. Un polinomio de grado alto que pase por puntos equiespaciados de ella tiene errores grandes cerca de los extremos.
term-r2 =
    R²
    La proporción de la varianza de y que explica el ajuste en los puntos de entrenamiento. Vale 1 si pasa por todos los puntos, y 0 si no mejora a la media de y.
term-scientific-notation =
    notación científica
    Una forma breve de escribir números muy grandes o muy pequeños. 3×10⁴ es 30 000, y 3×10⁻⁴ es 0,0003.
term-score =
    puntuación | puntuaciones
    En clasificación, el número f(x) cuyo signo da la clase predicha. En otros casos, una medida de lo bien que funciona un modelo.
term-second-derivative =
    segunda derivada | f″ | curvatura
    La segunda derivada f″ dice con qué rapidez cambia la pendiente de una curva y, por tanto, cómo se dobla. Vale 0 en una recta.
term-seed =
    semilla
    El número que fija las elecciones aleatorias. La misma semilla y la misma configuración dan siempre los mismos puntos.
term-separable =
    separable
    Dos clases son separables si el modelo tiene una frontera que deja cada punto en su lado correcto.
term-shrink =
    contraer | contrae | contraen | contracción
    Hacer más pequeño. Una penalización contrae los coeficientes al tirar de ellos hacia cero.
term-sigmoid =
    sigmoide
    Una curva en forma de S que convierte cualquier número en una probabilidad entre 0 y 1.
term-singular =
    singular
    Una matriz singular no tiene inversa. Si AᵀA es singular, muchos conjuntos distintos de coeficientes se ajustan igual de bien a los puntos.
term-singular-direction =
    dirección singular | direcciones singulares
    Una dirección en la que los coeficientes pueden cambiar juntos (un vector propio de AᵀA). Es fuerte si eso cambia mucho el ajuste, y débil si no.
term-slack =
    holgura | variable de holgura | ξ
    Lo que le falta al y·f(x) de un punto para llegar a 1; se escribe ξ (xi). Es cero para un punto en el lado correcto y fuera del margen.
term-smoothing-spline =
    spline de suavizado
    La curva que minimiza la suma de los errores al cuadrado más λ por una medida de cuánto se dobla.
term-soft-margin =
    margen blando
    Una regla que permite, con un costo, que haya puntos dentro del margen de la SVM o en el lado equivocado.
term-soft-thresholding =
    umbralización suave
    Acercar un número a cero en una cantidad fija, y detenerse si llega a cero.
term-sparse =
    disperso | dispersa
    Con muchos coeficientes exactamente iguales a cero, de modo que solo importan unas pocas entradas.
term-spline =
    spline | spline cúbico
    Una curva hecha de tramos polinómicos unidos con la mayor suavidad posible. En un spline cúbico, cada tramo tiene grado 3.
term-stable-limit =
    límite estable
    El tamaño de paso por encima del cual el descenso de gradiente se aleja cada vez más del mínimo, en vez de acercarse.
term-standard-deviation =
    desviación estándar | desviaciones estándar | desviación típica
    La distancia típica de los valores a su media. Es la raíz cuadrada de la varianza.
term-standard-error =
    error estándar | errores estándar
    Cuánto cambiaría típicamente una estimación si tomaras otra muestra. Cuanto menor es, más segura es la estimación.
term-standardise =
    estandarizar | estandarizado | estandarizada | estandarización | escalado
    Restar la media y dividir por la desviación estándar. Así, columnas con unidades distintas tienen tamaños parecidos.
term-step-function =
    función escalonada
    Una curva hecha de tramos horizontales, con un salto entre cada tramo y el siguiente.
term-step-size =
    tamaño de paso | η | tasa de aprendizaje
    El número η (eta) que fija cuánto avanza cada paso del descenso de gradiente. Si es muy pequeño, va lento; si es muy grande, salta por encima del mínimo.
term-studentised-residual =
    residuo estudentizado | residuos estudentizados
    Un residuo en errores estándar, medido con el ajuste sin ese punto. Pocos deberían pasar de 3.
term-students-t =
    t de Student
    Una distribución acampanada, algo más ancha que la normal. Se usa cuando el tamaño del ruido se estima a partir de los datos.
term-support-vector =
    vector de soporte | vectores de soporte
    Un punto en el borde del margen de la SVM, dentro de él o en el lado equivocado. Solo estos puntos determinan la frontera.
term-svd =
    SVD | descomposición en valores singulares | valor singular | valores singulares
    Una forma de descomponer una matriz A en direcciones perpendiculares, cada una con un tamaño llamado valor singular. Sus cuadrados son valores propios de AᵀA.
term-svm =
    SVM | máquina de vectores de soporte
    Una máquina de vectores de soporte separa dos clases con una frontera, rodeada de una banda lo más ancha posible, cometiendo pocos errores.
term-t-statistic =
    estadístico t
    Una estimación dividida por su error estándar: a cuántos errores estándar está de 0.
term-target =
    respuesta | variable respuesta
    El valor y que el modelo intenta predecir.
term-test-error =
    error de prueba | prueba verdadera | error de prueba verdadero
    El error en puntos nuevos, que no se usaron en el ajuste. El error de prueba verdadero se calcula con la curva verdadera, cuando se conoce.
term-test-point =
    punto de prueba | puntos de prueba | fila de prueba | filas de prueba | conjunto de prueba | datos de prueba
    Un punto que se aparta del ajuste y solo sirve para comprobar lo bien que predice el modelo. Se dibuja hueco.
term-threshold =
    umbral | umbrales
    Un clasificador llama +1 a un punto si su probabilidad, o su puntuación, supera el umbral. En el doble descenso, la palabra abrevia «umbral de interpolación».
term-training-error =
    error de entrenamiento
    El error en los puntos usados para el ajuste: el error cuadrático medio, o la proporción de clases equivocadas. Suele ser menor que en puntos nuevos.
term-training-point =
    punto de entrenamiento | puntos de entrenamiento | conjunto de entrenamiento | datos de entrenamiento
    Un punto que se usa para ajustar el modelo.
term-true-positive-rate =
    tasa de verdaderos positivos
    La proporción de los puntos de la clase +1 que el modelo llama +1 correctamente.
term-truncated-power =
    potencia truncada | potencias truncadas
    Una característica que vale 0 antes de un lugar t, y una potencia de (x − t) después.
term-truth =
    verdad | curva verdadera | f*
    La curva de la que salieron los puntos, antes de añadir ruido aleatorio. Con datos reales no se conoce, y solo puede estimarse.
term-unbiased =
    insesgado | insesgada
    Una estimación es insesgada si su promedio sobre muchos conjuntos de datos es igual al valor verdadero.
term-underfitting =
    subajuste | subajusta | subajustado | subajustada
    Usar un modelo demasiado simple para seguir la forma real de los datos. Funciona mal tanto en los puntos conocidos como en los nuevos.
term-validation-point =
    punto de validación | puntos de validación | conjunto de validación
    Un punto que se aparta del ajuste y sirve para elegir entre modelos. No puede dar además una prueba final imparcial.
term-valley =
    valle
    Una región larga y estrecha del gráfico de curvas de nivel en la que el error casi no cambia. A lo largo de ella, coeficientes muy distintos ajustan casi igual de bien.
term-variance =
    varianza
    La media de los cuadrados de las distancias de los valores a su media. Un ajuste tiene varianza alta si cambia mucho de un conjunto de datos a otro.
term-vector =
    vector | vectores
    Una lista de números en un orden fijo, como todos los valores de y o todos los coeficientes.
term-weighted-average =
    promedio ponderado
    Multiplica cada valor por su peso, suma los resultados y divide por la suma de los pesos.
term-weighted-least-squares =
    mínimos cuadrados ponderados
    Mínimos cuadrados en los que cada error al cuadrado se multiplica por un peso. Los puntos con más peso se ajustan más de cerca.
term-window =
    ventana
    La región en torno a un lugar cuyos puntos se usan para predecir allí. Su forma dice cómo bajan los pesos con la distancia.
term-xor =
    XOR
    Un patrón con una clase en dos esquinas opuestas y la otra clase en las otras dos. Ninguna recta las separa.
term-y =
    ȳ
    La media de los valores de y; se lee «y barra».
term-beta =
    β̂
    Los coeficientes que ha elegido el ajuste; se lee «beta sombrero». El sombrero marca algo estimado a partir de datos.
term-gamma =
    γ | gamma
    Con γ (gamma) fijan muchos otros programas el ancho de un kernel gaussiano: γ = 1/(2σ²). Un γ mayor da un kernel más estrecho.
term-theta =
    θ
    θ (theta) representa los coeficientes de la pequeña curva que se ajusta cerca de un lugar. θ₀ es la predicción allí.
term-sum =
    Σ
    El signo de suma (una sigma mayúscula). Significa: suma lo que sigue, una vez por cada punto o cada característica.
term-sigma =
    σ
    σ (sigma) tiene dos significados. El ruido σ es la desviación estándar de los errores aleatorios de y. El ancho del kernel σ dice hasta dónde llega el efecto de un punto.
term-tau =
    τ | a priori τ
    τ (tau) es el tamaño que esperas de un coeficiente antes de ver los puntos: la desviación estándar a priori. Un τ menor es una penalización más fuerte.
term--symbol =
    ∝
    «Es proporcional a»: los dos lados son iguales salvo por un factor constante.
