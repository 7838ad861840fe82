"""Turns a table into a file. ARFF declares each column's type, so the app has nothing to guess."""

import datetime
import decimal
import numbers
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol


class Frame(Protocol):
    """Of pandas or Polars."""

    @property
    def columns(self) -> Iterable[Any]: ...


Table = Frame | Mapping[str, Iterable[Any]] | str | os.PathLike[str]

_MISSING = "?"


def as_file(table: Table) -> tuple[str, bytes]:
    """The file's name and content."""
    if isinstance(table, str | os.PathLike):
        return Path(table).name, Path(table).read_bytes()
    columns = [(str(name), *_typed(column)) for name, column in _columns(table)]
    lengths = {name: len(cells) for name, _, cells in columns}
    if len({len(cells) for _, _, cells in columns}) > 1:
        raise ValueError(f"The columns differ in length: {lengths}.")
    if not any(lengths.values()):
        raise ValueError("The table has no rows.")
    header = [f"@attribute {_quoted(name)} {kind}" for name, kind, _ in columns]
    rows = map(",".join, zip(*(cells for _, _, cells in columns), strict=True))
    return "Notebook table", "\n".join(["@relation table", *header, "@data", *rows]).encode(errors="replace")


def _columns(table: Any) -> Iterable[tuple[object, Any]]:
    if isinstance(table, Mapping):
        return table.items()
    if hasattr(table, "get_columns"):
        return [(column.name, column) for column in table.get_columns()]
    if hasattr(table, "columns") and hasattr(table, "reset_index"):
        # An index with a name, such as a date, is data. One without only numbers the rows.
        is_named = any(name is not None for name in table.index.names)
        return list(table.reset_index(drop=not is_named, allow_duplicates=True).items())
    raise TypeError(f"A table is a DataFrame, a dict of columns or a file's path, not {type(table).__name__}.")


def _typed(column: Any) -> tuple[str, list[str]]:
    """A column's type and its cells."""
    values = [_plain(value) for value in column]
    present = [value for value in values if value is not None]
    is_category = str(getattr(column, "dtype", "")).lower().startswith(("categor", "enum"))
    if all(isinstance(value, float) for value in present):
        kind, cells = "numeric", [_MISSING if value is None else repr(value) for value in values]
    elif all(isinstance(value, datetime.date) for value in present):
        kind, cells = "date", [_MISSING if value is None else value.isoformat() for value in values]
    else:
        kind, cells = "string", [_MISSING if value is None else _quoted(str(value)) for value in values]
    if is_category and kind == "numeric" and present:
        kind = "{" + ",".join(sorted(set(cells) - {_MISSING})) + "}"
    return kind, cells


def _plain(value: Any) -> Any:
    """None for a missing value, and a float for a number or a length of time."""
    if type(value).__name__ in ("datetime64", "timedelta64"):
        # In nanoseconds, numpy would give a bare number.
        value = value.astype(f"{type(value).__name__}[us]").item()
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, datetime.time):
        return 3600 * value.hour + 60 * value.minute + value.second + value.microsecond / 1e6
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, numbers.Real | decimal.Decimal) and not isinstance(value, bool):
        return float(value) if value == value else None
    return value


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace("'", "\\'")
    return "'" + " ".join(escaped.splitlines()) + "'"
