kernel-ridge-k-x-x = { $mean } + Σ aᵢ k(xᵢ, x), con a = (K + λI)⁻¹(y − ȳ)
kernel-ridge-k-x-x-k = Σ aᵢ k(xᵢ, x), con a = (K + λI)⁻¹y

local-w-y-w = Σ wᵢ yᵢ / Σ wᵢ, con wᵢ = K(‖xᵢ − x‖/h)
local-q-where-polynomial = q(0), donde el polinomio q minimiza Σ wᵢ (yᵢ − q(xᵢ − x))², con wᵢ = K(‖xᵢ − x‖/h)

smoothing-spline-curve-f-minimises = la curva f que minimiza Σ (yᵢ − f(xᵢ))² + λ ∫ f″(x)² dx

svm-y-k-x = { $count ->
        [one] Σ αᵢ yᵢ k(xᵢ, x) + b, sobre { $count } vector de soporte
       *[other] Σ αᵢ yᵢ k(xᵢ, x) + b, sobre { $count } vectores de soporte
    }
