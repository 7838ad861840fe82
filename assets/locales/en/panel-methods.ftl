## Kernel ridge

# The messages of this file each follow "f̂(x) =" or "f(x) =".
kernel-ridge-k-x-x = { $mean } + Σ aᵢ k(xᵢ, x), with a = (K + λI)⁻¹(y − ȳ)
kernel-ridge-k-x-x-k = Σ aᵢ k(xᵢ, x), with a = (K + λI)⁻¹y

## Local

local-w-y-w = Σ wᵢ yᵢ / Σ wᵢ, with wᵢ = K(‖xᵢ − x‖/h)
local-q-where-polynomial = q(0), where the polynomial q minimises Σ wᵢ (yᵢ − q(xᵢ − x))², with wᵢ = K(‖xᵢ − x‖/h)

## Smoothing spline

smoothing-spline-curve-f-minimises = the curve f that minimises Σ (yᵢ − f(xᵢ))² + λ ∫ f″(x)² dx

## Svm

svm-y-k-x = { $count ->
        [one] Σ αᵢ yᵢ k(xᵢ, x) + b, over { $count } support vector
       *[other] Σ αᵢ yᵢ k(xᵢ, x) + b, over { $count } support vectors
    }
