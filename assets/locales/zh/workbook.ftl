workbook-formulas-without-values = 没有存储值的公式算作缺失：共 { $count } 个，从第 { $row } 行起。请用电子表格程序打开工作簿并保存，以存下它们的值。
workbook-mixed-formats = 某个单元格格式只把部分数字显示为百分数。所有数字均按存储值读取，所以 50% 即 0.5。
workbook-merged-cells = 合并单元格的值计入它覆盖的每个单元格。
workbook-too-large = 此工作簿超过了上限：每个工作表 100,000 行或 2,000,000 个单元格，或文本 64 MB。
