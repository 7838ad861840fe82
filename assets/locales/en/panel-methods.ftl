## Kernel ridge

kernel-ridge-k-x-x = { $y } + Σ aᵢ k(xᵢ, x), with a = (K + λI)⁻¹(y − ȳ)
kernel-ridge-k-x-x-k = Σ aᵢ k(xᵢ, x), with a = (K + λI)⁻¹y

## Local

local-w-y-w = Σ wᵢ yᵢ / Σ wᵢ, with wᵢ = K(‖xᵢ − x‖/h)
local-q-where-polynomial = q(0), where the polynomial q minimises Σ wᵢ (yᵢ − q(xᵢ − x))², with wᵢ = K(‖xᵢ − x‖/h)

## Smoothing spline

smoothing-spline-curve-f-minimises = the curve f that minimises Σ (yᵢ − f(xᵢ))² + λ ∫ f″(x)² dx

## Svm

svm-y-k-x = Σ αᵢ yᵢ k(xᵢ, x) + b, over { $support_vectors }
