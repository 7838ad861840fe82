workbook-formulas-without-values = Formulas with no stored value count as missing: { $count }, from row { $row }. Open the workbook in a spreadsheet program and save it, to store their values.
workbook-mixed-formats = A cell format shows only some numbers as percentages. All are read as stored, so 50% is 0.5.
workbook-merged-cells = A merged cell’s value counts in every cell that it covers.
workbook-too-large = This workbook is past the limit of 100,000 rows or 2,000,000 cells in a sheet, or of 64 MB of text.
