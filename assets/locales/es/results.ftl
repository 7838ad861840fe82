likelihood-line-takes-points = Una recta requiere puntos en dos x distintas. Añade algunos más.
report-must-list-input = at debe ser una lista de filas de entradas, como [[0.5], [0.7]].
runner-still-being-worked = Esto aún se está calculando.
client-crashed = El cálculo de esta vista falló dos veces. Tus puntos están a salvo. Cambia cualquier cosa para reintentarlo; si sigue pasando, usa menos puntos o características.
client-unavailable = Fitscope no pudo iniciar su proceso en segundo plano, así que no se pueden calcular las vistas más lentas. Puede que lo bloquee la política de seguridad del sitio o una extensión del navegador. Tus puntos están a salvo.
