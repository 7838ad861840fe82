map-probe-only-local-regression = 只有局部回归才有窗口。
map-probe-window-here-holds = 这里的窗口内没有点，所以没有估计值。
map-probe-drag-probe-or = 请拖动探针，或加宽窗口。
map-probe-distance-standard-deviations = 距离，以标准差计
map-probe-distance-from-probe = 到探针的距离
map-probe-estimate = ({ $x }, { $y }) 处的估计值为 { $value }。
map-probe-distance-h = 距离 h
map-probe-drag-probe-map = 在图上拖动探针 ◆。
map-probe-probe = 探针
map-probe-handle = 探针
map-probe-map-each-points = 在图上，每个点的圆点面积与其权重成正比。
probe-local-fit-x = x₀ 处的局部拟合
probe-nearby-points-make = 决定某一位置预测值的那些邻近点。
probe-drag-probe-along = 沿 x 轴拖动探针。
probe-window = 窗口
probe-numbers = 数值
probe-handle = 探针 x₀
probe-legend = 探针 x₀
probe-slider = 探针 x₀
probe-window-x-holds = x₀ 处的窗口内没有点，所以这里没有估计值。请移动探针，或加宽窗口。
probe-local-average = 局部平均
probe-local-line = 局部直线
probe-local-parabola = 局部抛物线
probe-local-cubic = 局部三次曲线
probe-window-legend = 窗口
probe-h-standard-deviations = h = { $h } 个标准差，按 { $input } 的单位计为 { $bandwidth }。
probe-drag-probe-here = 在这里或拟合图上拖动探针，也可以播放，让它沿轴移动。每个点的圆点面积与其权重成正比。q 的 j 次项系数乘以 j!，就是 j 阶导数的估计值。
probe-effective-number-points = { $estimates }。有效点数为 { $effective }。
probe-weight = 权重
probe-w-largest = wᵢ ÷ 最大值
probe-point = 点
probe-weight-residual = 权重 × 残差²
probe-more-together = 其余 { $count } 个合计
probe-q-makes-last = 这个 q 使最后一列的总和 { $sum } 达到最小。{ $estimates }。
windows-windows-edges = 窗口与边缘
windows-what-matters-local = 在局部回归中，窗口的宽度比形状更重要。
windows-double-bandwidth-h = 把带宽 h 加倍，再换一种窗口。
windows-shape-or-h = 形状还是 h
windows-edges = 边缘
windows-very-large-h = 极大的 h
windows-shown-fixed-h = 图中固定 h = { $h }，宽度约相当于最近的 { $count } 个点。
windows-h-doubled = h 加倍
windows-equal-spread-another = 散布相同时，换一种窗口最多使曲线移动 { $by_shape }（均方根）。把 h 加倍则使它移动 { $by_width }。
windows-spread-gaussian-window = 要达到与高斯窗口相同的散布，矩形窗的 h 须为其 1.73 倍，叶帕涅奇尼科夫窗口为 2.24 倍，三立方窗口为 2.63 倍。此视图始终使用固定的 h。
windows-mean-fits-over = { $is_estimated ->
        [true] 多个数据集上的平均拟合。两端偏差的估计值：局部平均为 { $average_left } 和 { $average_right }，局部直线为 { $line_left } 和 { $line_right }。
       *[false] 多个数据集上的平均拟合。两端的偏差：局部平均为 { $average_left } 和 { $average_right }，局部直线为 { $line_left } 和 { $line_right }。
    }
windows-end-all-neighbours = 在端点处，邻近点全在同一侧，所以遇到斜坡时，它们的平均值会偏高或偏低。局部直线能顺着斜坡走，消除这部分偏差。剩下的偏差来自曲线的弯曲。
windows-global-average = 全局平均
windows-global-line = 全局直线
windows-global-parabola = 全局抛物线
windows-global-cubic = 全局三次曲线
windows-h-grows-all = { $degree ->
        [0] 随着 h 增大，所有权重趋于相等，拟合趋于全局平均。在这里最大的 h 下，两者相差 { $gap }。
        [1] 随着 h 增大，所有权重趋于相等，拟合趋于全局直线。在这里最大的 h 下，两者相差 { $gap }。
        [2] 随着 h 增大，所有权重趋于相等，拟合趋于全局抛物线。在这里最大的 h 下，两者相差 { $gap }。
       *[other] 随着 h 增大，所有权重趋于相等，拟合趋于全局三次曲线。在这里最大的 h 下，两者相差 { $gap }。
    }
windows-equal-weights-local = 权重相等时，每个 x 处的局部问题都是同一个普通最小二乘问题。
