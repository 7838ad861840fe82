data-data = Datos
data-hide-true-curve = Ocultar la curva verdadera
data-keep-only-first = Dejar solo la primera entrada
data-keep-sample-rows = Dejar una muestra de 2 000 filas
data-limit-kernel-local = El límite de los métodos con kernel y locales
data-clear-all = Borrar todo
data-fit-test = { $count } para ajustar, { $held } de prueba
data-test-points = Puntos de prueba, %
data-new-split = Nueva partición
data-inputs-p = Entradas p
data-inputs-matter = Entradas relevantes
data-correlation = Correlación
data-spacing-x = Espaciado de x
data-x-from = x desde
data-x-to = x hasta
data-those-you-added = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    } tras los que añadiste o quitaste
data-points-n = Puntos n
data-noise = Ruido σ
data-new-sample = Nueva muestra
data-seed = Semilla
model-model = Modelo
model-method = Método
model-formulas-see-standardised = Las fórmulas usan las entradas estandarizadas
model-scaling = Escalado
shape-heated-room = Una sala con calefacción
shape-sparse-correlated = Disperso, correlacionado
shape-my-own-points = Mis puntos
shape-real-dataset = Datos reales
shape-table = Tabla
shape-generate = Generar
table-inputs = Entradas
table-column = Columna
table-kind = Su tipo
table-chance = Azar
table-test-rows = Filas de prueba por
