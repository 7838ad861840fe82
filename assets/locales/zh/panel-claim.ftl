coefficients-exactly-zero = { $total } 个系数中有 { $count } 个恰为零。
coefficients-past-last-knot = λ 已越过最后一个节点：所有受惩罚的系数都恰为零。
coefficients-every-penalised-coefficient = 在此 λ 下，所有受惩罚的系数都恰为零。
coefficients-every-penalised-coefficient-zero = 无论 λ 取何值，所有受惩罚的系数都为零：这些特征完全解释不了 y。
coefficients-together-coefficients-size = 系数向量的长度为 ‖β‖ = { $length }。
coefficients-largest = 绝对值最大的是 { $number } = { $value }。
coefficients-largest-belongs = 绝对值最大的是 { $name } 的系数 { $value }。
coefficients-largest-weight-size = 权重的绝对值最大为 { $largest }，拟合的自由度为 { $df }。每个权重等于该点的残差除以 λ。
coefficients-exactly-zero-true = 恰为零的系数：真值为零的 { $idle } 个中有 { $found } 个，起作用的 { $active } 个中有 { $lost } 个。β 的误差长度为 { $error }。
coefficients-size-no-feature = 在此规模下不保留任何特征。
coefficients-size-forward-selection = 在此规模下，前向选择保留 { $list }。
coefficients-size-best-subset = 在此规模下，最优子集是 { $list }。
coefficients-size-several-subsets = 在此规模下，有几个子集同样好，其中之一是 { $list }。
coefficients-every-term-so = 每一项都是 0，拟合也是 0。
coefficients-yet-sum-terms = { $name } 所在的项达到 { $reach }，总和却为 0：各项相互抵消。
coefficients-yet-sum-stays = { $name } 所在的项达到 { $reach }，总和的绝对值却不超过 { $sum }：各项相互抵消，两者之比为 { $ratio }。
coefficients-sum-only-terms = { $name } 所在的项达到 { $reach }，总和只达到 { $sum }：各项部分抵消。
coefficients-sum-so-there = { $name } 所在的项达到 { $reach }，总和达到 { $sum }，可见抵消很少。
coefficients-every-direction-kept = 每个方向都完整或几乎完整地保留，和最小二乘一样。
coefficients-every-direction-dropped = 每个方向都被舍弃或几乎被舍弃。
coefficients-ridge-factors-sum = λ = { $lambda } 时，岭回归的各因子之和为 { $total }。与之最接近的是保留 { $components } 个主成分，以及下降 { $steps } 步后停止。
conditioning-small = 条件数 κ = { $kappa }，数值较小：舍入影响不大。
conditioning-spoils-some = 条件数 κ = { $kappa }，所以计算机的 16 位有效数字可能因舍入损失 { $digits } 位。
conditioning-spoils-all = 条件数 κ = { $kappa }，所以计算机的 16 位有效数字可能因舍入全部损失。
conditioning-matrix-singular-zero = 矩阵是奇异的：有 { $zeros } 个特征值为零。岭回归取任何 λ > 0 都能使它可逆。
conditioning-without = 不加 λ 时，κ = { $kappa }。
conditioning-without-past = 不加 λ 时，κ 超过 10¹⁶。
conditioning-without-passes-degree = 不加 λ 时，κ 在次数为 { $past } 时超过 10¹⁶，从次数 { $singular } 起矩阵奇异。
conditioning-without-matrix-singular = 不加 λ 时，矩阵从次数 { $singular } 起奇异，此时 κ 为无穷大。
conditioning-without-passes-degree-from = 不加 λ 时，κ 在次数为 { $past } 时超过 10¹⁶：从此求逆可能丢失全部有效数字。
conditioning-without-reaches-range = 不加 λ 时，κ 在这个次数范围内最高达到 { $most }。
conditioning-first-loses-every = { $route ->
        [single] 单精度求逆在次数为 { $degree } 时首次丢失全部有效数字
        [double] 双精度求逆在次数为 { $degree } 时首次丢失全部有效数字
       *[qr] QR 在次数为 { $degree } 时首次丢失全部有效数字
    }
conditioning-keeps-or-more = { $route ->
        [single] 单精度求逆至少保留 { $digits } 位
        [double] 双精度求逆至少保留 { $digits } 位
       *[qr] QR 至少保留 { $digits } 位
    }
conditioning-among-degrees-up = 在次数不超过 { $up_to } 的范围内，{ $single }；{ $double }；{ $qr }。
margin-hard-margin-no = 这是硬间隔：间隔内没有点，所以再增大 C 也不会有变化。它由 { $count } 个点支撑。
margin-every-point-support = 每个点都是支持向量。
margin-other-could-move = 其余 { $others } 个点稍作移动也没有影响。
margin-other-not-support = 其余 { $others } 个点不是支持向量。
margin-margin-inside-or = { $on } 个点在间隔边缘上，{ $inside } 个在间隔内或越过间隔，其中 { $wrong } 个在错误的一侧。
margin-here-w-so = 这里 w = 0，所以没有边界，也没有间隔。
margin-here-w-so-margin = 这里 ‖w‖ = { $norm }，所以特征空间中的间隔宽度为 { $width }。
margin-removing-any-other = 只要 α 的上界不变，移除其他任何一点都不会改变 w。
margin-support-vectors = { $total } 个点中有 { $count } 个支持向量。
margin-two-routes = 取 λ = { $lambda }，直接最小化合页损失 + (λ/2)‖w‖²，结果与 SVM 的 w 相差不超过 { $w }，与它的 b 相差不超过 { $b }。
margin-two-routes-free-b = 取 λ = { $lambda }，直接最小化合页损失 + (λ/2)‖w‖²，结果与 SVM 的 w 相差不超过 { $w }。这里 b 可取某个区间内的任意值，两者都在该区间内。
margin-ridge-gives-weight = 在 { $total } 个点中，岭回归给 { $ridge } 个点赋予权重，SVM 给 { $svm } 个点赋予权重。两者对 { $agreed } 个点的类别判断一致。
margin-after-lift-w = 升维后 w 为 0，所以没有平面。
margin-after-lift-plane = { $is_own ->
        [true] 升维后，你的平面分错了 { $wrong } 的点。
       *[false] 升维后，一个平面分错了 { $wrong } 的点。
    }
minimum-leave-one-out = 留一误差
minimum-fold-error = { $folds } 折误差
minimum-test-error = 测试误差
minimum-true-test-error = 真实测试误差
minimum-range-lowest-near = 在此范围内，{ $name }最低为 { $error }（{ $parameter } 附近）。该处的训练误差为 { $training }。
minimum-fold-error-least = { $folds } 折误差在 { $parameter } 附近最小，为 { $error }，该处的训练误差为 { $training }。
minimum-fold-error-least-near = { $folds } 折误差在 { $parameter } 附近最小。
minimum-least-cell = { $name }在 { $first }、{ $second } 的格子中最小，为 { $error }。
minimum-expected-test-error = 期望测试误差在 { $parameter } 附近最小，为 { $error }；在该处，单次拟合在 { $disagreement } 的点上与多数拟合不一致。
minimum-range-evidence-highest = 在此范围内，证据在 { $parameter } 附近最高。
shape-bias = 偏差²
shape-variance = 方差
shape-everywhere = { $name }处处为 0。
shape-peaks-near-x = { $name }在 x = { $place } 附近达到峰值 { $height }。
shape-each-them-same = 在试过的每一行中变化方式都相同，所以这个输入的效应是可加的：它不依赖于其他输入。
shape-shape-depends-other = 形状取决于其他输入。
shape-most-alike-inputs = 最相似的输入是 { $first } 和 { $second }，相关系数为 { $correlation }。
shape-largest-residual = 绝对值最大的残差为 { $residual }，出现在{ $title }。
shape-every-residual = 所有残差都是 0。
shape-windows-points-determine = 窗口内的点只够确定 { $degree } 次多项式。
shape-two-different-systems = 两个不同的方程组给出同一条曲线。两者的最大差异为 { $difference }。
shape-exact-arithmetic-two = 在精确运算下，两个方程组给出同一条曲线。这里舍入使它们最多相差 { $difference }。
words-one-point-says = 一个点看不出形状，也留不出点来测试。请再添加几个。
words-fit-passes-through = 拟合经过每个训练点，即使把该点留出也是如此。
words-fit-passes-through-every = 拟合经过每个训练点，所以训练误差说明不了它在新点上的表现。
words-every-point-fit = 在每个点上，拟合给出的都是 y 的均值。
words-fit-further-from = 这个拟合对这些点的误差，比直接用 y 的均值还大。
words-fit-explains-nearly-all = 拟合解释了这些点 99.9% 以上的方差。
words-fit-explains-variance = 拟合解释了这些点 { $share } 的方差。
words-error-point-left = { $is_same ->
        [true] 留出点上的误差与训练误差大致相同。
       *[false] 留出点上的误差是训练误差的 { $ratio } 倍。
    }
words-overfitting-error-point = { $is_same ->
        [true] 过拟合：留出点上的误差与训练误差大致相同。
       *[false] 过拟合：留出点上的误差是训练误差的 { $ratio } 倍。
    }
words-overfitting-fit-passes = 过拟合：拟合经过每个训练点，却会偏离被留出的点。
words-underfitting-fit-too = 欠拟合：拟合太僵硬，跟不上这些点。
words-raising-brings = { $parameter ->
        [degree] 把次数增大到 { $value }，留一误差可降至 { $error }。
        [knots] 把节点数增大到 { $value }，留一误差可降至 { $error }。
        [size] 把规模增大到 { $value }，留一误差可降至 { $error }。
        [sigma] 把宽度 σ 增大到 { $value }，留一误差可降至 { $error }。
       *[other] 把 { $symbol } 增大到 { $value }，留一误差可降至 { $error }。
    }
words-lowering-brings = { $parameter ->
        [degree] 把次数减小到 { $value }，留一误差可降至 { $error }。
        [knots] 把节点数减小到 { $value }，留一误差可降至 { $error }。
        [size] 把规模减小到 { $value }，留一误差可降至 { $error }。
        [sigma] 把宽度 σ 减小到 { $value }，留一误差可降至 { $error }。
       *[other] 把 { $symbol } 减小到 { $value }，留一误差可降至 { $error }。
    }
words-leave-one-out = 这里留一法要为每个点重新拟合一次，所以只在不超过 { $max_refits } 个点时给出。
words-leave-one-out-not = 未画出留一法：这里要在每个设置下为每个点重新拟合，耗时太长。
words-setting-there-no = { $gap ->
        [window] 此设置下没有总和：拟合在 { $share } 的位置上没有值，因为那里窗口内没有点。
        [formula] 此设置下没有总和：拟合在 { $share } 的位置上没有值，因为那里有公式没有值。
       *[overflow] 此设置下没有总和：拟合在 { $share } 的位置上没有值，因为那里数值过大。
    }
words-there-no-leave = 没有留一误差：去掉某个点后，拟合在该处没有值。
words-fit-no-value = { $gap ->
        [window] 拟合在图上 { $share } 的区域没有值，因为那里窗口内没有点。
        [formula] 拟合在图上 { $share } 的区域没有值，因为那里有公式没有值。
       *[overflow] 拟合在图上 { $share } 的区域没有值，因为那里数值过大。
    }
words-curve-stops-where = { $gap ->
        [window] 曲线在窗口内没有点的地方中断。
        [formula] 曲线在公式没有值的地方中断。
       *[overflow] 曲线在数值过大的地方中断。
    }
words-places-where-left = { $gap ->
        [window] 窗口内没有点的位置不计入。
        [formula] 公式没有值的位置不计入。
       *[overflow] 数值过大的位置不计入。
    }
words-feature-pole-among = 特征 { $feature } 在 { $x } 处有极点，正处于这些点之间。用到它的拟合在那里无限增大，所以误差对 x 的平均值不存在。
words-your-points-lie = 你的点与这条真实曲线相距约 { $misfit }，而它的噪声为 { $noise }，所以它描述不了这些点。可在选项中估计一条合适的真实曲线。
words-sum-least-near = 总和在 { $parameter } 附近最小。
words-fold-error-zero = 不计舍入，{ $folds } 折误差在 ● 处为零。这是能做到这一点的最简单的拟合。
words-fold-error-least = { $folds } 折误差在 ● 处最小，为 { $error }。与之相差不超过一个标准误的最简单的拟合在 ◇ 处。
words-so-do-many = 由于 AᵀA 奇异，还有许多 β 也是解；不计自由的 β₀，这一个是其中最短的。
words-solves = β̂ 是 { $equations } 的解。
words-solves-free-intercept = β̂ 是 (AᵀA + λD)β̂ = Aᵀy 的解，其中 D 是把 I 中对应自由截距的元素改为 0 所得的矩阵。
words-least-squares-gives = 最小二乘给出 { $first } 和 { $second }（一个标准误）。
words-points-alone-do = 仅凭这些点无法确定 { $j } 和 { $k } 这一对系数：许多取值拟合得同样好。
words-contours-make-valley = 等高线形成一条山谷，长是宽的 { $ratio } 倍。
words-contours-round = 等高线是圆的。
words-contours-times-long = 等高线的长是宽的 { $ratio } 倍。
words-from-degree-singular = 从次数 { $degree } 起，AᵀA 奇异，没有逆矩阵。
words-without-many-fits = 不加 λ 时，许多拟合与这些点吻合得同样好，这里取系数最小的一个（不计自由的 β₀）。
words-many-fit-these = 许多 β 对这些点拟合得同样好，所以似然没有唯一的峰。
words-lies-outside-window = { $factor }位于此窗口之外。
words-too-narrow-see = { $factor }太窄，在此比例下看不见。
words-typical-point-nearly-sure = 对于典型的点（中位数），拟合给其真实类别的概率超过 0.999。
words-typical-point-median = 对于典型的点（中位数），拟合给其真实类别的概率为 { $chance }。
words-here-w-so = 这里 w = 0，所以 f 是常数，没有边界。
words-here-f-everywhere = 这里处处 f = 0，所以没有边界。每个点都被判为 −1。
words-there-no-boundary = 视野内没有边界：每个点都被判为 { $value }，因为在此 C 下，出错的代价比增大 w 的代价小。
words-area-under-curve = 曲线下面积为 { $area }。
words-threshold-finds-class = 此阈值找出了 +1 类中 { $true_rate } 的点，并把 −1 类中 { $false_rate } 的点误判为 +1。
words-boundary-does-not = 边界不经过当前视野。
words-straight-boundary-gets = 直线边界分错了 { $share } 的点。
words-plain-inputs-finds = 只用原始输入，它在这里找不到直线：其 w 为 0。
words-not-fit-but = 这不是当前的拟合，而是把同一方法用于二次特征的结果。
words-no-slacks-drawn = { $cause ->
        [flat] w = 0 时没有间隔，故有 { $count } 个松弛量未画出。
        [outside] 间隔在视野之外，故有 { $count } 个松弛量未画出。
        [crowded] 为使图面清晰，有 { $count } 个松弛量未画出。
       *[inputs] 图上只显示两个输入，故有 { $count } 个松弛量未画出。
    }
words-some-slacks-not-drawn = { $cause ->
        [flat] w = 0 时没有间隔，故 { $total } 个松弛量中有 { $count } 个未画出。
        [outside] 间隔在视野之外，故 { $total } 个松弛量中有 { $count } 个未画出。
        [crowded] 为使图面清晰，{ $total } 个松弛量中有 { $count } 个未画出。
       *[inputs] 图上只显示两个输入，故 { $total } 个松弛量中有 { $count } 个未画出。
    }
words-underfitted-curves-agree = 欠拟合的曲线彼此一致，却偏离真实曲线（偏差）。过拟合的曲线则各自追随自己的噪声（方差）。
words-underfitted-curves-agree-but = 欠拟合的曲线彼此一致，却偏离真实曲线（偏差）。这里只调这个参数，看不到明显的过拟合。
words-overfitted-curves-each = 过拟合的曲线各自追随自己的噪声（方差）。这里只调这个参数，看不到明显的欠拟合。
words-parameter-alone-shows = 这里只调这个参数，看不到明显的欠拟合或过拟合。
words-descent-starts = 下降从 β = 0 开始。
words-already-minimum-these = 对这些点而言，β = 0 已是最小值点，所以无需下降。
words-iteration-descent-converged = 到第 { $steps } 次迭代时，下降已收敛：β 与 β̂ 相差不超过 { $share }。
words-each-step-overshoots = 每一步都在最陡的方向上冲过头，所以路径呈锯齿形。
words-stopping-iteration-acts = 在第 { $steps } 次迭代时停止，效果类似于 λ ≈ { $lambda } 的岭回归。
words-iteration-gap-least = 第 { $steps } 次迭代时，目标函数与其最小值的差距还剩最初的 { $left }%。
words-step-exactly-stable = 步长恰好等于稳定上限，所以下降会在山谷两壁之间永远来回弹跳。
words-step-past-stable = 步长超过了稳定上限，所以每一步都冲得更远。目标函数为 { $objective }。请减小步长。
words-step-past-stable-overflowed = 步长超过了稳定上限，所以每一步都冲得更远。目标函数已溢出。请减小步长。
