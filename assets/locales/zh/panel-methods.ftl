kernel-ridge-k-x-x = { $mean } + Σ aᵢ k(xᵢ, x)，其中 a = (K + λI)⁻¹(y − ȳ)
kernel-ridge-k-x-x-k = Σ aᵢ k(xᵢ, x)，其中 a = (K + λI)⁻¹y
local-w-y-w = Σ wᵢ yᵢ / Σ wᵢ，其中 wᵢ = K(‖xᵢ − x‖/h)
local-q-where-polynomial = q(0)，其中多项式 q 使 Σ wᵢ (yᵢ − q(xᵢ − x))² 最小，wᵢ = K(‖xᵢ − x‖/h)
smoothing-spline-curve-f-minimises = 使 Σ (yᵢ − f(xᵢ))² + λ ∫ f″(x)² dx 最小的曲线 f
svm-y-k-x = Σ αᵢ yᵢ k(xᵢ, x) + b，对 { $count } 个支持向量求和
