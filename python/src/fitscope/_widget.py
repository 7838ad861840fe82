"""The kernel's end of the widget. widget.js is the other end.

Notebooks and exported pages save synced traits, but not messages. So the user's data, and all that is made from it,
travels only in messages.
"""

from __future__ import annotations

import datetime
import json
import zlib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

import anywidget
import traitlets

from ._tables import Table, as_file

_FILES = files(__package__)
_APP = (_FILES / "fitscope.html").read_bytes()


def _plain(value: object, what: str) -> Any:
    """A copy in JSON's own types, in which numpy's arrays and numbers are allowed."""

    def convert(part: object) -> object:
        if hasattr(part, "tolist"):
            return part.tolist()
        if isinstance(part, datetime.date):
            return str(part).removesuffix(" 00:00:00")
        if isinstance(part, Mapping):
            return dict(part)
        raise TypeError(f"The {what} cannot hold a {type(part).__name__}.")

    try:
        return json.loads(json.dumps(value, allow_nan=False, default=convert))
    except ValueError as error:
        raise ValueError(f"The {what} can hold only finite numbers.") from error


def _plain_scene(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise TypeError(f"A scene is a dict, not {type(value).__name__}.")
    return dict(_plain(value, "scene"))


def _listed(names: str | Sequence[str] | None) -> list[str] | None:
    return [names] if isinstance(names, str) else None if names is None else list(names)


class _Source(NamedTuple):
    """What a view opens: a table, a scene as JSON, or else the app's own example with `model`."""

    name: str | None = None
    table: bytes = b""
    options: dict[str, Any] | None = None
    scene: str | None = None
    model: Mapping[str, Any] | None = None


class Workbench(anywidget.AnyWidget):
    """The live workbench. Make one with `show`.

    The browser does the fitting, so its answers arrive only after the running cell has ended.

    Attributes:
        scene: The data, the model and the views. Assign a scene to load it.
        report: The results for `scene`, or None until the browser has sent them.
        error: Why the last table, model or scene was refused, or None.
        notes: What was left out or converted when the table was read.
    """

    _esm = "\n".join((_FILES / name).read_text("utf-8") for name in ("embed.js", "widget.js"))

    scene: traitlets.Instance[dict[str, Any] | None] = traitlets.Instance(dict, allow_none=True)
    report: traitlets.Instance[dict[str, Any] | None] = traitlets.Instance(dict, allow_none=True)
    error = traitlets.Unicode(None, allow_none=True)
    notes = traitlets.List(traitlets.Unicode())

    _release = traitlets.Int(zlib.crc32(_APP)).tag(sync=True)
    _height = traitlets.CInt().tag(sync=True)
    # marimo runs cells again only when the browser changes a synced trait.
    _changes = traitlets.Int().tag(sync=True)

    def __init__(self, source: _Source, height: int) -> None:
        super().__init__(_height=height)
        self._source = source
        self._loads = 0
        self.on_msg(self._receive)

    def __setattr__(self, name: str, value: Any) -> None:
        # traitlets would see no change in a scene that was edited in place and assigned again.
        if name == "scene":
            self._load(_plain_scene(value))
        else:
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        # This is shown wherever the widget cannot be.
        return "<The Fitscope workbench needs a running kernel.>"

    def _load(self, scene: dict[str, Any]) -> None:
        self._source = _Source(scene=json.dumps(scene))
        self._loads += 1
        self._send_source()
        self._set_together({"scene": scene, "report": None, "error": None})

    def _send_source(self) -> None:
        fields = self._source._asdict()
        table = fields.pop("table")
        self.send({"has": "source", "loads": self._loads, **fields}, [table] if table else [])

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"wants": "app"}:
                self.send({"has": "app"}, [_APP])
            case {"wants": "source"}:
                self._send_source()
            # Results from before the last assignment would undo it.
            case {"results": dict(results), "loads": self._loads}:
                self._keep(results)

    def _keep(self, results: dict[str, Any]) -> None:
        if text := results.get("scene"):
            self._source = _Source(scene=text)
            results = {**results, "scene": json.loads(text)}
        if any(getattr(self, name) != value for name, value in results.items()):
            self.send({"has": "changed"})
            self._set_together(results)

    def _set_together(self, values: Mapping[str, object]) -> None:
        """So that an observer of the report sees the scene that it belongs to."""
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)


def show(
    table: Table | None = None,
    *,
    target: str | None = None,
    inputs: str | Sequence[str] | None = None,
    positive: str | float | None = None,
    negative: str | float | None = None,
    test: Mapping[str, Any] | None = None,
    kinds: Mapping[str, str] | None = None,
    reference: Mapping[str, Any] | None = None,
    missing: float | None = None,
    not_missing: str | Sequence[str] | None = None,
    encoding: str | None = None,
    model: Mapping[str, Any] | None = None,
    scene: Mapping[str, Any] | None = None,
    height: int = 680,
) -> Workbench:
    """The workbench on a table or a scene. It appears when it is the last value of a cell.

    Args:
        table: A pandas or Polars DataFrame, a dict of columns, or the path of a file that the app can open.
        target: The column to predict. Without it or `inputs`, the app's Data dialog's suggestion is used.
        inputs: The columns to predict it from.
        positive: For a classifier, the target's value that becomes class +1.
        negative: The value that becomes class -1. Without it, all other values do.
        test: The rows to hold out, such as `{"column": "year", "value": 2009}`.
        kinds: For any column, "number", "category" or "date", such as `{"region": "category"}`.
        reference: For a category, the value that gets no dummy column, such as `{"dose": "Placebo"}`.
        missing: A number that stands for a missing value, such as -999.
        not_missing: Words of a file that are values, although they usually mark a missing one.
        encoding: Of a text file that is not in UTF-8, such as "windows-1252".
        model: The model to start with, such as `{"kind": "linear", "degree": 3}`.
        scene: A whole scene to start from, in place of a table.
        height: In pixels.
    """
    options = {
        "target": target,
        "inputs": _listed(inputs),
        "positive": positive,
        "negative": negative,
        "test": test,
        "kinds": kinds,
        "reference": reference,
        "missing": missing,
        "not_missing": _listed(not_missing),
        "encoding": encoding,
    }
    options = {name: value for name, value in _plain(options, "choice of columns").items() if value is not None}
    if table is not None and scene is not None:
        raise ValueError("A scene has its own data. Give a table or a scene, but not both.")
    if table is None and options:
        raise ValueError(f"{', '.join(options)} can be given only with a table.")
    choice = {} if model is None else {"model": _plain(model, "model")}
    if table is not None:
        name, content = as_file(table)
        # The model decides whether a target with two values is read as classes.
        return Workbench(_Source(name, content, options | choice), height)
    if scene is None:
        return Workbench(_Source(**choice), height)
    scene = _plain_scene(scene) | choice
    widget = Workbench(_Source(scene=json.dumps(scene)), height)
    widget.set_trait("scene", scene)
    return widget
