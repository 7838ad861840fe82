language-name = 简体中文
language-direction = ltr
language-menu = 语言
language-made-by-models = 由模型翻译，欢迎指正
