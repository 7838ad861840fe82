features-powers = 幂
features-legendre = 勒让德
features-fourier-waves = 傅里叶波
features-gaussian-bumps = 高斯鼓包
features-spline = 样条
kernel-linear = 线性
kernel-polynomial = 多项式
kernel-gaussian = 高斯
kernel-ridge-kernel-ridge = { $kernel ->
        [linear] 线性核岭回归
        [polynomial] 多项式核岭回归
       *[gaussian] 高斯核岭回归
    }
limits-past-limit = { $what }：{ $count } 超过了上限 { $limit }。
limits-must-from-not = { $field } 必须在 { $least } 到 { $most } 之间，不能是 { $value }。
limits-must-greater-than = { $field } 必须大于 0，不能是 { $value }。
limits-must-or-more = { $field } 必须不小于 0，不能是 { $value }。
limits-data-rows-label = data.rows[{ $row }] 的标签为 { $label }；分类器需要两个类别，标签为 1 和 -1。
limits-features-degree = { $has_knots ->
        [true] 特征数（{ $path }.degree 和 knots）
       *[false] 特征数（{ $path }.degree 或 features）
    }
limits-rows-features = 行数 × 特征数
limits-rows-method = 方法“{ $kind }”的行数
limits-scale-can-features = 只有线性模型和逻辑回归的 { $path }.scale 可以是 "features"。
design-points-leave-fit = 这些点不能唯一确定拟合，而各特征大小悬殊，结果将由舍入决定。请缩放输入（在“高级”中），或降低次数。
factor-feature-no-value = { $is_scaled ->
        [true] 特征 { $text } 在点 { $row }（{ $place }，缩放前）处没有值。请移动该点，或修改特征。
       *[false] 特征 { $text } 在点 { $row }（{ $place }）处没有值。请移动该点，或修改特征。
    }
fit-terms-so-large = 各项太大，舍入毁掉了边界。请缩放输入（在“高级”中）。
fit-k-i-nearly = { $hopeless ->
        [true] K + λI 接近奇异（κ ≈ { $condition }），舍入会毁掉拟合。请把 λ 增大到 { $lambda } 或以上。
       *[false] K + λI 接近奇异（κ ≈ { $condition }），舍入使拟合只剩几位有效数字。请把 λ 增大到 { $lambda } 或以上。
    }
fit-features-too-alike = 各特征过于相似，无法区分它们的子集。
fit-lasso-path-ran = 套索路径在到达此 λ 之前已用完步数。
fit-terms-so-large-rounding = 各项太大，舍入毁掉了它们的和。
fit-over-features-there = 特征超过 { $max_searched } 个时，子集太多，无法穷举。改为逐个加入特征（前向选择），这可能错过最优子集。
fit-points-can-tell = 这些点只能区分 { $count } 个特征，因此可能有多个子集拟合得同样好。这是其中之一。
fit-raise-lower-degree = 请增大 λ、降低次数或缩放输入（在“高级”中）。
fit-lower-degree = 请降低次数或缩放输入（在“高级”中）。
fit-singular-points-determine = AᵀA 是奇异的：这些点只能确定 { $count } 个系数中的 { $rank } 个，因此有许多拟合与各点吻合得同样好。当前这个的系数最小。请添加点、减少特征或添加惩罚。
fit-separable = 有一条边界能分开两个类别，所以增大权重总能降低损失。权重会无限增大，不存在最佳拟合；这里是搜索停下的位置。加一点 λ 即可解决。
fit-partly-separable = 除了恰在边界上的点，有一条边界能分开两个类别，所以增大权重总能降低损失。权重会无限增大，不存在最佳拟合；这里是搜索停下的位置。加一点 λ 即可解决。
fit-newtons-method-stopped = 牛顿法未到达最小值就停止了。请增大 λ、降低次数或缩放输入（在“高级”中）。
fit-points-share-one = 各点的 x 相同，因此经过其均值的每条直线都拟合得同样好。当前这条是水平的。请在另一个 x 处添加一个点。
fit-c-scale-inputs = 在此 C 和此输入尺度下，求解器得不到可靠的边界。请缩放输入（在“高级”中），或降低 C 或次数。
fit-solver-stopped-duality = 求解器停止时对偶间隙为 { $gap }，未达到 10⁻⁶。请减小 C，或缩放输入。
linear-free-not-penalised = 自由（不受惩罚）
linear-penalised = 受惩罚
linear-none = 无（β₀ = 0）
linear-with-formulas = { $name }，{ $count } 个公式
linear-mix-must-from = { $path }.mix 必须在 0 到 1 之间。
linear-family-needs-exactly = { $path }.family 需要恰好一个输入，除非它是 "powers"。
penalty-none = 无
penalty-ridge = 岭回归
penalty-lasso = 套索
penalty-elastic = 弹性网络
penalty-subset = 子集
penalty-components = 主成分
penalty-least-squares = 最小二乘
penalty-elastic-net = 弹性网络
penalty-best-subset = 最优子集
penalty-principal-components = 主成分
ties-fit-one-several = 此拟合是多个同样好的拟合之一。
ties-some-features-can = 有些特征可以相互替代，而惩罚不变。
ties-another-subset-size = 另一个同样规模的子集有相同的 RSS。
ties-last-component-kept = 保留的最后一个主成分与舍弃的第一个方差相同，因此无从决定该保留哪个。
local-local = { $degree ->
        [0] 局部平均，{ $window }
        [1] 局部直线，{ $window }
        [2] 局部抛物线，{ $window }
       *[3] 局部三次曲线，{ $window }
    }
window-boxcar = 矩形窗
window-gaussian = 高斯
window-epanechnikov = 叶帕涅奇尼科夫
window-tricube = 三立方
logistic-logistic = { $penalty ->
        [ridge] 逻辑回归，岭惩罚
        [lasso] 逻辑回归，套索
       *[elastic] 逻辑回归，弹性网络
    }
logistic-unpenalised = 逻辑回归
logistic-penalty-must-one = 对于逻辑回归，{ $path }.penalty 必须是 none、ridge、lasso、elastic 之一。
parameter-width = 宽度 σ
parameter-penalty = 惩罚 λ
parameter-bandwidth-h = 带宽 h
parameter-neighbours-k = 近邻数 k
parameter-kernel-width = 核宽度 σ
parameter-cost-c = 代价 C
parameter-number-knots = 节点数
parameter-degree = 次数
parameter-knots = 节点数
parameter-size = 规模
registry-linear-model = 线性模型
registry-kernel-ridge = 核岭回归
registry-local-regression = 局部回归
registry-smoothing-spline = 平滑样条
registry-logistic-regression = 逻辑回归
registry-support-vector-machine = 支持向量机
scaling-standardise-inputs = 标准化输入
scaling-standardise-features = 标准化特征
scaling-none = 无
smoothing-spline-smoothing-spline-needs = { $path }：平滑样条需要恰好一个输入。
spline-linear-spline = 线性样条
spline-quadratic-spline = 二次样条
spline-cubic-spline = 三次样条
spline-step-function = 阶梯
spline-natural-spline = 自然样条
spline-natural-needs-degree = { $path }.natural 要求次数为 3。
spline-knots-must-rise = { $path }.knots 必须递增，且节点不能重复。
support-no-point-lies = { $side ->
        [left] { $knot } 处的节点左侧没有点，所以它不起作用。请把它移到各点之间，或减少节点。
       *[right] { $knot } 处的节点右侧没有点，所以它不起作用。请把它移到各点之间，或减少节点。
    }
support-so-many-points = x = { $x } 处的点太多，有几个节点都落在那里，只算作一个。请减少节点。
support-between-so-many = { $values ->
        [0] 在 { $from } 与 { $to } 之间，有 { $splines } 个 B 样条没有任何点支撑，因此有许多拟合与各点吻合得同样好。请移除那里的一个节点、添加点或添加惩罚。
       *[other] 在 { $from } 与 { $to } 之间，有 { $splines } 个 B 样条只靠 { $values } 个 x 值支撑，因此有许多拟合与各点吻合得同样好。请移除那里的一个节点、添加点或添加惩罚。
    }
svm-sum-c-libsvm = 总和：C Σξ（libsvm）
svm-mean-c-n = 平均：(C/n) Σξ
svm-svm-kernel = { $kernel ->
        [linear] SVM，线性核
        [polynomial] SVM，多项式核
       *[gaussian] SVM，高斯核
    }
terms-category-which-no = { $path }：“{ $name }”是分类变量，没有幂，也没有样条。
terms-product-needs-two = { $path }.product 需要两个不同的输入。要用平方，请给该输入指定次数。
warning-too-few-points = 点太少
warning-not-unique = 不唯一
warning-not-converged = 未收敛
warning-forward-selection = 前向选择
warning-empty-window = 窗口为空
warning-one-class = 只有一个类别
warning-separable-classes = 类别可分
warning-undefined-formula = 公式无定义
warning-out-range = 超出范围
warning-nearly-singular = 接近奇异
warning-does-not-apply = 不适用
warning-could-not-computed = 无法计算
warning-view-does-not = 此视图不适用于此模型。
warning-there-no-points = 还没有点。点击图来添加，或生成数据。
warning-all-training-points = 所有训练点都属于同一类别。请添加一个另一类别的点。
warning-these-numbers-grow = 这些数变得太大或太小，超出了双精度的范围。请缩放输入（在“高级”中），或降低次数。
warning-places-window-holds = 有些位置的窗口中没有点，所以曲线有缺口。请加宽窗口，或选择高斯窗口。
