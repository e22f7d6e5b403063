"""The rows that `helpr eval` reads, and the predictions that it writes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ..errors import HelprError
from ..project.json_lines import json_lines, read_json_lines


@dataclass(frozen=True)
class Row:
    text: str
    apps: tuple[str, ...] = ()
    """The right answer. A test row may leave it out, and is then predicted but not scored."""
    user: str | int | None = None
    history: tuple[str, ...] = ()
    """The apps used earlier in the dialog, oldest first."""
    at: datetime | None = None
    opens: bool = False
    """The turn states a new intent."""
    group: str | int | None = None


def read_rows(path: Path, *, labelled: bool) -> tuple[Row, ...]:
    """The file's rows. Training needs them `labelled`."""
    rows = []
    for line, row in read_json_lines(path, Row):
        if labelled and not (row.apps and all(row.apps)):
            raise HelprError(f"{path}:{line}: 'apps' is missing or empty. Name at least one app.")
        rows.append(row)
    if not rows:
        raise HelprError(f"{path}: no rows. Put a JSON object with 'text' and 'apps' on each line.")
    return tuple(rows)


def write_predictions(path: Path, predictions: Iterable[Sequence[str]]) -> None:
    """One JSON list of apps for each test row."""
    path.write_text(json_lines(list(apps) for apps in predictions), encoding="utf-8")
