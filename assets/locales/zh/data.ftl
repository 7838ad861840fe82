archive-damaged-or-not = 它已损坏，或不是 zip 文件。
archive-past-limit-files = 它超过了 5,000 个文件的上限。
archive-unpacks-more-than = 它解压后超过 256 MB 的上限。
archive-zip-file-could = 无法写入 zip 文件：{ $error }。
classes-blobs = 团块
classes-overlapping-blobs = 重叠团块
classes-ring = 圆环
classes-moons = 月牙
classes-spirals = 螺旋
generator-line = 直线
generator-cubic = 三次曲线
generator-sine = 正弦
generator-step = 阶跃
generator-narrow-peak = 窄峰
generator-ever-faster-waves = 越来越快的波
generator-typed-f-x = 自定义 f(x)
generator-roughly-even = 大致等距
generator-even = 等距
generator-uniformly-random = 均匀随机
generator-type-function-f = 请输入用来生成点的函数 f(x)。
generator-no-value-x = { $text } 在 x = { $x } 处没有值。请修改公式，或在“高级”中修改 x 的范围。
body-no-row-numbers = 没有找到数字行，所以这不是数据表。
body-years-line-taken = 第 { $line } 行的年份被当作表头。如果它们是数据，请把“表头”设为“无”。
body-line-taken-header = 第 { $line } 行虽含有数字，仍被当作表头。如果它是带笔误的数据，请更正文件。
body-passed-over-titles = 已跳过数据上方的标题、注释或单位：{ $lines }。
body-rows-one-more = 各行比表头多一个单元格，所以第一格被当作行名。如果其实是数字中含有逗号，请改用分号或制表符分隔单元格并保存文件。
body-line-looks-like = 第 { $line } 行像是第二个表格的表头，该表的各行已并入第一个表格。若是如此，请把每个表格单独保存。
body-table-header-but = 此表格有表头，但没有数据行。
column-number = 数值
column-category = 分类变量
column-date = 日期
column-label = 标签
column-empty = 它是空的
column-is-label = 它是标签
column-text-differs-every = 它每一行的文本都不同
column-more-than-different = 它有超过 { $max_levels } 个不同的值
column-only-one-value = 它只有一个值
convert-line-could-day = 在 { $name } 中，第 { $line } 行的 { $example } 可能是日在前，也可能是月在前，所以该列保留为文本。请选择日期的顺序。
convert-line-read-if = 在 { $name } 中，第 { $line } 行的 { $example } 被读作 { $taken }。如果它表示 { $other }，请选择另一种小数点符号。
convert-counts-missing = 在 { $name } 中，{ $word } 算作缺失，共 { $count } 行。
convert-stored-text = { $name } 保留为文本，因为 { $example } 等单元格是以文本存储的。
convert-neither-plain-numbers = { $name } 保留为文本，因为 { $example } 等单元格既不是普通数字，也不是 Fitscope 能识别的日期。
convert-could-not-read = 在 { $name } 中，有 { $count } 个单元格无法读取，将算作缺失，例如第 { $line } 行的 { $example }。
convert-times-became-seconds = { $name } 中的时间已转为秒：01:30 表示一个半小时。
convert-dates-taken-end = { $name } 中的日期按年份在末尾读取，范围为 1969 至 2068 年。
convert-percentages-kept-written = { $name } 中的百分数按字面保留：12% 即 12。
convert-count-two-values = 在 { $name } 中，{ $first } 和 { $second } 算作两个值。如果它们是同一个值，请在文件中统一写法。
convert-first-column-holds = 第一列是各行的名称。
file-kind-file-seems = 此文件似乎是{ $kind }。
file-kind-libreoffice-document-such = 一份 LibreOffice 文档，例如 .ods
file-kind-numbers-or-pages = 一份 Numbers 或 Pages 文档
file-kind-binary-workbook-xlsb = 二进制工作簿（.xlsb）
file-kind-word-document = 一份 Word 文档
file-kind-powerpoint-presentation = 一份 PowerPoint 演示文稿
file-kind-xlsx-workbook-damaged = 已损坏或不完整的 .xlsx 工作簿
file-kind-download-or-save = 请重新下载或保存。
file-kind-office-file-damaged = 已损坏或不完整的 Office 文件
file-kind-zip-archive = 一个 zip 压缩包
file-kind-file-empty = 此文件是空的。
file-kind-file-not-text = 此文件不是文本表格，除非它用的是另一种“编码”，例如 UTF-16。
file-kind-if-fitscope-saved = 如果它是 Fitscope 保存的，文件名必须以 .json 结尾。否则，请把其中的数字存为 CSV。
file-kind-web-page = 网页
file-kind-open-browser-copy = 请在浏览器中打开它，复制其中的表格或下载原始文件。
file-kind-xml-document = 一份 XML 文档
file-kind-advice-save = 请把表格存为 CSV 或 .xlsx 工作簿，再打开。
file-kind-advice-export = 请在原程序中把表格导出为 CSV，再打开。
file-kind-advice-copy = 请把其中的表格复制到电子表格中，再把单元格粘贴到这里。
file-kind-advice-unpack = 请解压后打开里面的表格。
file-kind-advice-picture = Fitscope 需要数字本身：请输入或粘贴数字，或打开 CSV 文件。
file-kind-pdf = 一份 PDF 文档
file-kind-rich-text = 富文本文档
file-kind-picture = 图片
file-kind-old-office = 旧版 Office 文件（如 .xls），或带密码的文件
file-kind-gzip = 用 gzip 压缩的文件，或 R 专用的数据
file-kind-archive = 压缩包
file-kind-r-data = 一份 R 专用的数据
file-kind-spss = 一份 SPSS 数据
file-kind-stata = 一份 Stata 数据
file-kind-matlab = 一份 MATLAB 数据
file-kind-numpy = 一个 numpy 数组
file-kind-parquet = 一个 Parquet 表格
file-kind-hdf5 = 一份 HDF5 数据
file-kind-sqlite = 一个 SQLite 数据库
file-kind-advice-unpack-or-export = 请解压，或把表格导出为 CSV。
arff-line-arff-file = 此 ARFF 文件的第 { $line } 行（{ $text }）没有为每个 @attribute 各给出一个值。
arff-arff-file-no = 此 ARFF 文件在 @data 行之后没有数据行。
libsvm-line-libsvm-file = 此 libsvm 文件的第 { $line } 行（{ $text }）不是一个数后跟若干“索引:值”对。
missing-codes-far-from-other = 在 { $name } 中，{ $code } 与其他值相差很远，共 { $count } 行。如果它代表缺失值，请把它填为“缺失值代码”。
table-semicolon = 分号
table-separator-tab = 制表符
table-vertical-bar = 竖线
table-comma = 逗号
table-spaces = 空格
table-point = 句点：1,234.5
table-decimal-comma = 逗号：1.234,5
table-day-first = 日在前：31/12/2024
table-month-first = 月在前：12/31/2024
table-file-mb-which = 此文件有 { $size } MB，超过了表格 20 MB 的上限。
table-table-past-limit = { $what ->
        [rows] 此表格超过了 { $most } 行的上限。
        [columns] 此表格超过了 { $most } 列的上限。
       *[cells] 此表格超过了 { $most } 个单元格（行数 × 列数）的上限。
    }
table-read-as-one-number = { $example } 被读作一个数。如果是两个数，请把“分隔符”选为“逗号”。
table-read-as-two-numbers = { $example } 被读作两个数。如果是一个数，请把“分隔符”选为“分号”。
table-cells-could-separated = 单元格可能以空格分隔，也可能以逗号分隔。请检查预览，如有错误请选择“分隔符”。
table-no-column-table = 此表格没有数值列。
table-invalid-bytes = 有些字节在所选编码中无效，显示为 �。请选择另一种“编码”：Excel 的普通 CSV 常用 Windows-1252。
records-quotation-mark-line = 第 { $line } 行有引号未闭合。
records-lines = 第 { $numbers } 行
stray-rows-passed-over-cells = 已跳过表格右侧的单元格：{ $lines }。
stray-rows-left-out-such = { $reason ->
        [comment] 已略去 { $count } 行（{ $lines }），例如 { $example }：该行是注释或不含数字。
        [width] 已略去 { $count } 行（{ $lines }），例如 { $example }：该行的单元格数与其余各行不同。
       *[summary] 已略去 { $count } 行（{ $lines }），例如 { $example }：该行是其他行的汇总。
    }
time-scale-decimal-years = 小数年份
time-scale-since = { $unit ->
        [days] 自 { $start } 起的天数
        [hours] 自 { $start } 起的小时数
        [seconds] 自 { $start } 起的秒数
       *[steps] 自 { $start } 起的步数
    }
totals-line-may-sum = 第 { $line } 行（{ $record }）可能是其他行的汇总，现保留为数据。{ $advice }
totals-if-table-ends = 如果表格在它上方已结束，请在下面指明。
totals-if-does-remove = 若是如此，请把它从文件中删除。
formats-no-weights = 此文件给各行设了权重。Fitscope 对每一行只计一次。
