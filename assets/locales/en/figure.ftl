## Curves

curves-point = point { $row }
curves-edge = { $name }, { $side } edge

## Hit test

hit-test-at = { " " }at ({ $names }, { $names_2 })

## Figure

figure-against = { " " }against{ " " }
