export-points = Puntos (CSV)
export-predictions = Predicciones (CSV)
export-summary = Resumen (CSV)
export-path = Trayectoria según λ (CSV)
export-report = Informe (JSON)
export-python = Script de Python
export-key-entry = { $symbol } es { $name }
export-key-list = { $earlier }, { $next }
export-key = { $has_more ->
        [true] En ella, { $list }, y así sucesivamente, en orden.
       *[false] En ella, { $list }.
    }
export-not-the-app = Llegó otra cosa en lugar de fitscope.html. Puede que la red te pida iniciar sesión.
export-homework-title = Tarea de Fitscope
export-colour-scale = { $name }, de { $low } a { $high }
export-table-cut = { $rows } de { $all_rows } filas, { $columns } de { $all_columns } columnas
export-reading = { $name }: { $value }.
