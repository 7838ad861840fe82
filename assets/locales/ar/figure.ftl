curves-point = النقطة { $row }
curves-line = خط
curves-edge = { $is_upper ->
        [true] { $name }، الحافة العليا
       *[false] { $name }، الحافة السفلى
    }

hit-test-cell = { $name } عند ({ $row }، { $column }): { $value }

figure-against = { $y } مقابل { $x }
figure-captioned = { $caption }، { $axes }
