dependence-target-determined-so = 目标值 { $target } 由 { $parts } 决定，因此拟合得再好也说明不了新问题。
encoding-dates-become-years = { $name } 中的日期转为小数年份。
encoding-dates-become = { $unit ->
        [days] { $name } 中的日期转为自 { $start } 起的天数。
        [hours] { $name } 中的日期转为自 { $start } 起的小时数。
        [seconds] { $name } 中的日期转为自 { $start } 起的秒数。
       *[steps] { $name } 中的日期转为自 { $start } 起的步数。
    }
encoding-becomes-column-each = 除 { $reference } 外，{ $name } 的每个值各转为一个由 0 和 1 组成的列。
encoding-type-date-or = 请按 2024-03-31 的格式输入日期，或按 2024-03-31 14:30 的格式带上时间。
encoding-type-one = 请输入其中之一：{ $levels }。
kept-occurs-only-test = 在 { $name } 中，{ $level } 只出现在测试行里，因此拟合学不到关于它的任何信息。
plan-in = { $name } 中 { $count } 个
plan-left-out-missing = 已略去含缺失值的 { $count } 行：{ $gaps }。
plan-left-out-other = 已略去其他类别的 { $count } 行。
plan-no-row-kept = 保留的行中，没有一行的 { $name } 取值为 { $value }。
plan-every-row-value = 每一行的 { $name } 都取值为 { $value }，没有剩下可拟合的行。
plan-no-row-value = 没有一行在所有选中的列中都有值。
plan-rows-kept-all = 保留的各行的输入值都相同。请另选一个输入。
plan-column-each-value = { $what ->
        [rows] 分类变量的每个值各占一列后，此表格超过了 { $most } 行的上限。
        [columns] 分类变量的每个值各占一列后，此表格超过了 { $most } 列的上限。
       *[cells] 分类变量的每个值各占一列后，此表格超过了 { $most } 个单元格（行数 × 列数）的上限。
    }
plan-category-so-choose = { $name } 是分类变量，请选择要区分的类别。
plan-table-starts-ridge = 这些行无法区分各输入的效应，因此无惩罚的拟合不唯一。此表格先采用岭回归。
plan-not-used = 未使用：{ $spare }。
plan-held-out-testing = 已留出 { $count } 行用于测试。
selection-not = 非 { $positive }
selection-choose-target-least = 请选择目标值，并至少另选一列作为输入。
selection-cannot-used = { $reason ->
        [empty] { $name } 无法使用：它是空的。
        [label] { $name } 无法使用：它是标签。
        [unique] { $name } 无法使用：它每一行的文本都不同。
        [many] { $name } 无法使用：它有超过 { $max_levels } 个不同的值。
       *[constant] { $name } 无法使用：它只有一个值。
    }
selection-each-cannot-used = { $reason ->
        [empty] { $names } 均无法使用：这些列都是空的。
        [label] { $names } 均无法使用：这些列都是标签。
        [unique] { $names } 均无法使用：这些列的文本每行都不同。
        [many] { $names } 均无法使用：每列都有超过 { $max_levels } 个不同的值。
       *[constant] { $names } 均无法使用：每列都只有一个值。
    }
selection-no-row-value = 没有一行的 { $name } 取值为 { $absent }。
selection-choose-two-different = 请选择两个不同的类别。
