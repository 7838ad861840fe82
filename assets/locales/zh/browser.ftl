api-scene-could-not = 无法打开场景。{ $reason }
api-table-must-given = 表格必须以 File 对象给出。
api-dates-became-decimal = { $name } 中的日期已转为小数年份。
authoring-part-fitscope-could = 无法加载 Fitscope 的一部分：{ $reason }。
authoring-fitscope-could-not = Fitscope 无法启动后台线程。可能是网站的安全策略阻止了它。
authoring-too-large-or = 它太大或嵌套太深，无法读取。
files-browser-gave-no = 浏览器未说明原因
files-reason-as-sentence = { $reason }。
files-unreadable = 无法读取文件。它可能是文件夹，或已被移动。
files-not-name-encoding = “{ $encoding }”不是编码的名称。
files-page-may-not = 此页面无权使用剪贴板。
files-browser-refused-clipboard = 浏览器拒绝访问剪贴板：{ $reason }
lessons-fitscope-could-not = Fitscope 无法启动运行课程的后台线程。可能是网站的安全策略阻止了它。
lessons-step-needs-more = 这一步所需的内存超过了浏览器的限额。请减少点数或改用更简单的模型。
lessons-step-past-limit = 这一步的计算超过了 30 秒的上限。请减少点数或改用更简单的模型。
publish-question-could-not = 学生将无法打开第 { $number } 题。{ $reason }
publish-scorm-package-marks = SCORM 包自行评分，因此不能密封。
tables-file-could-not = 无法读取此文件。它可能已损坏，或解压后太大。
tables-no-worker = Fitscope 无法启动读取表格的后台线程。可能是网站的安全策略或浏览器扩展阻止了它。
tables-reader-workbooks-could = 无法加载工作簿读取器：{ $reason }。
tables-workbook-empty = 此工作簿是空的。
tables-sheet-workbook = { $is_hidden ->
        [true] 这是隐藏的工作表 { $name }，工作簿共有 { $count } 个工作表。
       *[false] 这是工作表 { $name }，工作簿共有 { $count } 个工作表。
    }
values-value-past-limit = 此值超过了 20 层或 8,000,000 项的上限，或包含了自身。
