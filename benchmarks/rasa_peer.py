"""Helpr beside real Rasa 3.6, as whole processes, in one run. Linux only."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import click
import yaml

from helpr.assistant.folders import BUILT_IN, cache_folder
from helpr.assistant.training.downloads import fetch

from .rasa_server import RASA_ENVIRONMENT, serve_rasa
from .report import print_table, read_rows

HELPR = Path(sys.executable).with_name("helpr")
PARTS = ("train", "hwu64", "serve", "validate")
SENTENCES = 300

Row = tuple[str, str, str, str]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    rasa: Path
    work: Path

    def train(self) -> Iterator[Row]:
        yield from self._training("the starter bot", self.starter(), ["train"])

    def hwu64(self) -> Iterator[Row]:
        project = _write_hwu64(self.work / "hwu64")
        yield from self._training("HWU64 10-shot", project, ["train", "nlu"])

    def serve(self) -> Iterator[Row]:
        project = self.starter()
        if not any(project.glob("models/*.tar.gz")):
            _run([self.rasa, "train"], project, RASA_ENVIRONMENT)
        # No sentence comes twice, so no cache can answer.
        texts = list(dict.fromkeys(row["text"] for row in read_rows("nlu/hwu64/dev.jsonl")))
        with serve_rasa(self.rasa, project) as server:
            post, get = server.client.post, server.client.get
            parse = _median_ms(lambda text: post("/model/parse", json={"text": text}), texts)
            parse -= _median_ms(lambda _: get("/version"), texts)
            theirs = Cost(server.first_answer_seconds, server.peak_megabytes())
        ours, environment = self._helpr_copy(project), self._helpr_environment()
        _run([HELPR, "train"], ours, environment)
        first = _run([HELPR, "say", "--device", "sim", "hello"], ours, environment)
        yield _row("Start to first answer, s", theirs.seconds, first.seconds)
        yield _row("Serving memory, MB", theirs.megabytes, first.megabytes)
        yield _row("Parse p50, ms", parse, _helpr_parse_ms(ours, environment, texts))

    def validate(self) -> Iterator[Row]:
        project = self.work / "built-in"
        shutil.rmtree(project, ignore_errors=True)
        shutil.copytree(BUILT_IN / "data", project / "data")
        for name in ("config.yml", "domain.yml"):
            shutil.copy(BUILT_IN / name, project)
        _run([self.rasa, "data", "validate"], project, RASA_ENVIRONMENT)
        yield "`rasa data validate` on the built-in project", "passes", "", ""

    def _training(self, name: str, project: Path, command: list[str]) -> Iterator[Row]:
        ours = self._helpr_copy(project)
        shutil.rmtree(project / ".rasa", ignore_errors=True)
        theirs = _run([self.rasa, *command], project, RASA_ENVIRONMENT)
        cost = _run([HELPR, "train"], ours, self._helpr_environment())
        yield _row(f"Training on {name}, s", theirs.seconds, cost.seconds)
        yield _row(f"Training on {name}, MB", theirs.megabytes, cost.megabytes)

    def starter(self) -> Path:
        """The bot that `rasa init` writes."""
        project = self.work / "starter"
        if not project.exists():
            source = next(self.rasa.parents[1].glob("lib/*/site-packages/rasa/cli/initial_project"))
            shutil.copytree(source, project)
        return project

    def _helpr_copy(self, project: Path) -> Path:
        copy = Path(tempfile.mkdtemp(dir=self.work, prefix="helpr-project-"))
        ignored = shutil.ignore_patterns("models", ".rasa")
        return shutil.copytree(project, copy, ignore=ignored, dirs_exist_ok=True)

    def _helpr_environment(self) -> dict[str, str]:
        """An empty profile, and a cache with the downloaded encoder but nothing trained."""
        folder = Path(tempfile.mkdtemp(dir=self.work, prefix="helpr-cache-"))
        encoder = fetch("encoder")
        shutil.copytree(encoder, folder / encoder.relative_to(cache_folder()))
        return {**os.environ, "HELPR_CACHE": str(folder), "HELPR_HOME": str(folder / "home")}


def _run(command: Sequence[str | Path], folder: Path, environment: dict[str, str]) -> Cost:
    with (folder / "last-command.log").open("w") as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(map(str, command))} failed; see {log.name}.")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


def _helpr_parse_ms(project: Path, environment: dict[str, str], texts: list[str]) -> float:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [HELPR, "parse"], cwd=project, env=environment, stdin=pipe, stdout=pipe, text=True
    ) as process:

        def parse(text: str) -> object:
            assert process.stdout
            print(text, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        return _median_ms(parse, texts)


def _median_ms(call: Callable[[str], object], texts: list[str]) -> float:
    times = []
    for text in texts[:SENTENCES]:
        started = time.perf_counter()
        call(text)
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def _write_hwu64(project: Path) -> Path:
    """Ten training sentences of each intent, for each program's default pipeline."""
    examples: dict[str, list[str]] = defaultdict(list)
    for row in read_rows("nlu/hwu64/train_10.jsonl"):
        text = row["text"]
        for each in sorted(row["entities"], key=lambda each: -each["start"]):
            start, end = each["start"], each["end"]
            text = f"{text[:start]}[{text[start:end]}]({each['entity']}){text[end:]}"
        examples[row["intent"]].append(f"- {text}\n")
    nlu = [{"intent": name, "examples": "".join(lines)} for name, lines in examples.items()]
    (project / "data").mkdir(parents=True, exist_ok=True)
    for name, content in {
        "config.yml": {"recipe": "default.v1", "assistant_id": "hwu64", "language": "en"},
        "domain.yml": {"version": "3.1", "intents": list(examples)},
        "data/nlu.yml": {"version": "3.1", "nlu": nlu},
    }.items():
        (project / name).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    return project


def _row(name: str, rasa: float, helpr: float) -> Row:
    cells = (f"{value:.2f}" if value < 10 else f"{value:.0f}" for value in (rasa, helpr))
    return name, next(cells), next(cells), f"{rasa / helpr:.1f}x"


@click.command(help=__doc__)
@click.argument(
    "rasa", type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, help="Default: all.")
@click.option(
    "--work",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Where to keep projects, logs and Rasa's models. Default: a new temporary folder.",
)
def main(rasa: Path, parts: tuple[str, ...], work: Path | None) -> None:
    bench = Bench(rasa, work or Path(tempfile.mkdtemp(prefix="rasa-peer-")))
    bench.work.mkdir(parents=True, exist_ok=True)
    rows = (row for part in parts or PARTS for row in getattr(bench, part)())
    print_table(("", "Rasa", "Helpr", "Ratio"), rows)


if __name__ == "__main__":
    main()
