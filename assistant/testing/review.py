"""Reads every part of a project without training it, and gathers all there is to say."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..errors import HelprError
from ..folders import BUILT_IN
from ..project import Project, load_project
from ..project.differences import note_differences
from ..project.pipeline_config import read_stages
from ..project.plugins import load_actions
from ..project.policies import load_policies
from ..project.problems import collecting, noting, read_or
from ..project.skills import with_actions
from ..speech.hearing import read_settings
from ..talk.settings import read_audio_settings, read_timing
from .suite import read_suite

_KINDS = {logging.ERROR: "error", logging.WARNING: "notice", logging.DEBUG: "difference"}
"""What is logged as information only sums up the differences."""
_PLACED = re.compile(r"(.+?\.\w+)(?::(\d+))?: (.*)", re.DOTALL)


@dataclass(frozen=True)
class Finding:
    kind: str
    """error, notice or difference."""
    file: str | None
    line: int | None
    message: str

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return ": ".join(filter(None, (place, self.kind, self.message)))


def review(folder: Path | None) -> list[Finding]:
    """By file and line, errors first."""
    with _gathered() as findings:
        try:
            with collecting():
                _read_all(load_project(folder))
        except HelprError as error:
            findings += (_finding("error", line) for line in str(error).splitlines())
    order = list(_KINDS.values())
    return sorted(
        dict.fromkeys(findings),
        key=lambda it: (order.index(it.kind), it.file is None, it.file or "", it.line or 0),
    )


def _read_all(project: Project) -> None:
    for read in (read_stages, read_settings, read_audio_settings, read_timing, note_differences):
        with noting():
            read(project)
    if actions := read_or(lambda: load_actions(project, strict=True), None):
        built_in = project if project.extends_built_in else load_project(BUILT_IN)
        project = with_actions(project, actions, built_in.domain.responses)
    with noting():
        load_policies(project)
    read_suite([project.folder / "tests"], project.domain)


def _finding(kind: str, said: str) -> Finding:
    if placed := _PLACED.fullmatch(said):
        return Finding(kind, placed[1], int(placed[2]) if placed[2] else None, placed[3])
    return Finding(kind, None, None, said)


@contextmanager
def _gathered() -> Iterator[list[Finding]]:
    """What the project's readers log, instead of its being printed."""
    findings: list[Finding] = []

    class Gatherer(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.levelno in _KINDS:
                findings.append(_finding(_KINDS[record.levelno], record.getMessage()))

    logger, handler = logging.getLogger(Project.__module__.rpartition(".")[0]), Gatherer()
    level, logger.propagate = logger.level, False
    logger.addHandler(handler)
    logger.setLevel(logging.DEBUG)
    try:
        yield findings
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
        logger.propagate = True
