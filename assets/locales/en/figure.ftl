## Curves

curves-point = point { $row }
# The name of a plot’s only curve, if it has no other.
curves-line = line
# $name is that of a shaded band.
curves-edge = { $is_upper ->
        [true] { $name }, upper edge
       *[false] { $name }, lower edge
    }

## Hit test

# A cell of a heat map. $row and $column are names.
hit-test-cell = { $name } at ({ $row }, { $column }): { $value }

## Figure

# For a screen reader. $y and $x are the titles of the axes.
figure-against = { $y } against { $x }
# $axes is the message above.
figure-captioned = { $caption }, { $axes }
