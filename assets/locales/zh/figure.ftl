curves-point = 点 { $row }
curves-line = 线
curves-edge = { $is_upper ->
        [true] { $name }，上边缘
       *[false] { $name }，下边缘
    }
hit-test-cell = ({ $row }, { $column }) 处的{ $name }：{ $value }
figure-against = { $y } 随 { $x } 的变化
figure-captioned = { $caption }，{ $axes }
