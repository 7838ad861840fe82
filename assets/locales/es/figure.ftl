curves-point = punto { $row }
curves-line = línea
curves-edge = { $is_upper ->
        [true] { $name }, borde superior
       *[false] { $name }, borde inferior
    }

hit-test-cell = { $name } en ({ $row }, { $column }): { $value }

figure-against = { $y } frente a { $x }
figure-captioned = { $caption }, { $axes }
