## Entry

entry-damaged = it is damaged

## Homework

homework-course = a course
homework-in = { $id } in { $path }

## Large

large-table-damaged = Its table is damaged.

## Listing

listing-also = ; also { $also }
listing-homework = Homework “{ $json }”, by { $json_2 }
listing-my-deck = My deck, { $count }
listing-progress = Progress in { $count }
listing-marks = Marks for { $files }
listing-my-lesson = My lesson “{ $json }”
listing-scene-being-prepared = A scene being prepared: “{ $json }”
listing-unfinished-forms = Unfinished forms
listing-copy-was-set = { " " }(a copy that was set aside)
listing-homework-2 = Homework
listing-entry = An entry
listing-damaged-or-from = { $what } that is damaged, or from a newer release

## Work

work-on = { $name }: { $target } on { $names }, { $points }
work-in = { $points } in { $workspace }
