kernel-ridge-k-x-x = ⁦{ $mean } + Σ aᵢ k(xᵢ, x)⁩، حيث ⁦a = (K + λI)⁻¹(y − ȳ)⁩
kernel-ridge-k-x-x-k = ⁦Σ aᵢ k(xᵢ, x)⁩، حيث a = (K + λI)⁻¹y

local-w-y-w = Σ wᵢ yᵢ / Σ wᵢ، حيث wᵢ = K(‖xᵢ − x‖/h)
local-q-where-polynomial = q(0)، حيث تصغّر كثيرة الحدود q المقدار Σ wᵢ (yᵢ − q(xᵢ − x))²، مع wᵢ = K(‖xᵢ − x‖/h)

smoothing-spline-curve-f-minimises = المنحنى f الذي يصغّر Σ (yᵢ − f(xᵢ))² + λ ∫ f″(x)² dx

svm-y-k-x = Σ αᵢ yᵢ k(xᵢ, x) + b، على { $count ->
        [zero] { $count } متجه داعم
        [one] متجه داعم واحد
        [two] متجهين داعمين
        [few] { $count } متجهات داعمة
        [many] { $count } متجهًا داعمًا
       *[other] { $count } متجه داعم
    }
