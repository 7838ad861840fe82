## Entry

entry-damaged = It is damaged.
entry-blocked = This browser blocks storage.
entry-full = This browser’s storage is full.
entry-unreadable = What this browser has stored cannot be read. { $reason }
entry-conflict = Another tab keeps changing what is stored.

## Large

large-table-damaged = Its table is damaged.

## Listing

# Both name saved work, such as “30 points in Regression”.
listing-also = { $label }; also { $also }
listing-homework = Homework “{ $title }”, by { $student }
listing-my-deck = { $count ->
        [one] My deck, { $count } slide
       *[other] My deck, { $count } slides
    }
listing-progress = { $count ->
        [one] Progress in { $count } exercise
       *[other] Progress in { $count } exercises
    }
listing-marks = { $count ->
        [one] Marks for { $count } file
       *[other] Marks for { $count } files
    }
listing-my-lesson = My lesson “{ $title }”
listing-scene-being-prepared = A scene being prepared: “{ $title }”
listing-unfinished-forms = Unfinished forms
listing-copy-was-set = { $label } (a copy that was set aside)
listing-damaged-homework = Homework that is damaged, or from a newer release
listing-damaged-entry = An entry that is damaged, or from a newer release

## Work

# The table $name, in which the column $target is regressed on the columns $names.
work-on = { $count ->
        [one] { $name }: { $target } on { $names }, { $count } point
       *[other] { $name }: { $target } on { $names }, { $count } points
    }
work-in = { $count ->
        [one] { $count } point in { $workspace }
       *[other] { $count } points in { $workspace }
    }
work-model = { $count ->
        [one] { $model }, { $count } point
       *[other] { $model }, { $count } points
    }
