workbook-formulas-without-values = Las fórmulas sin valor guardado cuentan como faltantes: { $count }, desde la fila { $row }. Abre el libro en un programa de hojas de cálculo y guárdalo para almacenar sus valores.
workbook-mixed-formats = Un formato de celda muestra solo algunos números como porcentajes. Todos se leen como están guardados, así que 50% es 0,5.
workbook-merged-cells = El valor de una celda combinada cuenta en todas las celdas que abarca.
workbook-too-large = Este libro supera el límite de 100 000 filas o 2 000 000 de celdas por hoja, o el de 64 MB de texto.
