language-name = العربية
language-direction = rtl
language-menu = اللغة
language-made-by-models = الترجمات من إعداد نماذج آلية، ونرحب بالتصحيحات.
