language-name = العربية
language-direction = rtl
language-menu = اللغة
language-made-by-models = ترجمته نماذج آلية، ونرحب بالتصحيحات
