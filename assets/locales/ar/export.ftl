export-points = النقاط (CSV)
export-predictions = التنبؤات (CSV)
export-summary = الملخص (CSV)
export-path = المسار مقابل λ‏ (CSV)
export-report = التقرير (JSON)
export-python = برنامج Python
export-key-entry = { $symbol } هو { $name }
export-key-list = { $earlier }، { $next }
export-key = { $has_more ->
        [true] وفيها { $list }، وهكذا بالترتيب.
       *[false] وفيها { $list }.
    }
export-not-the-app = وصل شيء آخر بدل fitscope.html. قد تطلب الشبكة تسجيل الدخول.
export-homework-title = واجب Fitscope
export-colour-scale = { $name }، من { $low } إلى { $high }
export-table-cut = الصفوف: { $rows } من { $all_rows }، الأعمدة: { $columns } من { $all_columns }
export-reading = { $name }: { $value }.
