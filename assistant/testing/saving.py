"""Writes a conversation as a transcript that `helpr test` can replay."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import Any

import yaml

from ..turn import Turn


def save_transcript(path: Path, turns: Sequence[Turn], started: datetime) -> Path:
    """Returns where it went: beside `path`, under a numbered name, if that holds something."""
    heard = [(turn, turn.at.replace(microsecond=0)) for turn in turns if turn.at]
    now = heard[0][1] if heard else started
    transcript = {
        "transcript": turns[0].heard or path.stem,
        "given": {"now": now.isoformat(" ", "seconds")},
        "steps": list(_steps(heard, now)),
    }
    text = yaml.safe_dump(
        {"transcripts": [transcript]}, sort_keys=False, allow_unicode=True, width=100
    )
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    free = next(name for name in names if not name.exists() or not name.stat().st_size)
    free.write_text(text, encoding="utf-8")
    return free


def _steps(turns: Sequence[tuple[Turn, datetime]], now: datetime) -> Iterator[dict[str, Any]]:
    for turn, at in turns:
        if at > now:
            yield {"wait": round((at - now).total_seconds())}
            now = at
        checks = {
            "awaiting": turn.awaiting,
            "plan": list(turn.plan),
            "actions": [{"name": each.name, "status": each.status} for each in turn.actions],
        }
        said = {"user": turn.heard, "intent": turn.parse.intent.name, "bot": turn.reply}
        yield said | {key: value for key, value in checks.items() if value}
