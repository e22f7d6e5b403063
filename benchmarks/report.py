"""The evaluation data's place, and the table that every benchmark prints."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

SHARED = Path(__file__).resolve().parents[2] / "shared"


def read_rows(name: str) -> list[dict[str, Any]]:
    """The rows of a JSON Lines file under ../shared/data."""
    path = SHARED / "data" / name
    if not path.is_file():
        raise SystemExit(f"This benchmark needs {path}; docs/benchmarks/README.md lists the data.")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def percentile(values: Sequence[float], rank: float) -> float:
    return float(np.percentile(values, rank))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is measured."""
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        cells = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
