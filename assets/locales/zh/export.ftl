export-points = 点（CSV）
export-predictions = 预测值（CSV）
export-summary = 摘要（CSV）
export-path = 随 λ 变化的路径（CSV）
export-report = 报告（JSON）
export-python = Python 脚本
export-key-entry = { $symbol } 是 { $name }
export-key-list = { $earlier }，{ $next }
export-key = { $has_more ->
        [true] 其中，{ $list }，依此类推。
       *[false] 其中，{ $list }。
    }
export-not-the-app = 收到的不是 fitscope.html，而是其他内容。网络可能要求你登录。
export-homework-title = Fitscope 作业
export-colour-scale = { $name }，从 { $low } 到 { $high }
export-table-cut = { $all_rows } 行中的 { $rows } 行，{ $all_columns } 列中的 { $columns } 列
export-reading = { $name }：{ $value }。
