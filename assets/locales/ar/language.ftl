language-name = العربية
language-direction = rtl
language-comma = { "، " }
language-headed = { $name }: { $text }
language-menu = اللغة
language-made-by-models = الترجمات من إعداد نماذج آلية، ونرحب بالتصحيحات.
