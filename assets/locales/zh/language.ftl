language-name = 简体中文
language-direction = ltr
language-comma = 、
language-headed = { $name }：{ $text }
language-menu = 语言
language-made-by-models = 译文由模型生成，欢迎指正。
