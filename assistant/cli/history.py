"""`helpr history`: see and control what Helpr remembers."""

import logging
import shutil
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

import click

from ...actions.records import write_private
from ...nlu.english.time.triggers import timing_of
from ...nlu.tasks import Step, Task
from ...nlu.triggers import Schedule
from ..clock import local_now
from ..errors import HelprError, did_you_mean
from ..folders import BUILT_IN, home_folder
from ..memory.forgetting import (
    forget_everything,
    forget_kept,
    forget_matching,
    forget_schedules,
    forget_tasks,
)
from ..memory.importing import add_facts, names_here, running, under_a_fit_name, with_its_routine
from ..memory.naming import fault_by_project
from ..memory.profile import Kept, StoredProfile
from ..memory.records import SOURCES, Export, name_key, read_export, to_record
from ..memory.store import Memory
from ..project.json_lines import json_lines
from ..triggers.records import is_same
from ..triggers.store import Schedules

log = logging.getLogger(__name__)

KEPT = ("lists", "facts")
SCHEDULES = "schedules"
any_source = click.Choice((*SOURCES, *KEPT, SCHEDULES))

# Every command takes --project, but a profile's memory is the same in all of them.
any_project = click.option("--project", hidden=True, expose_value=False)


@click.group("history")
def command() -> None:
    """See and control what Helpr remembers."""


@command.command("list")
@any_project
@click.option("--source", type=any_source, help="Only these. Default: all tasks but usage.")
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the latest N.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object on each line.")
def list_tasks(source: str | None, last: int | None, as_json: bool) -> None:
    """List the remembered tasks, oldest first; or with --source, the lists, facts or schedules."""
    memory = Memory(home_folder())
    kept = StoredProfile(memory).read()
    schedules = _schedules(memory)
    if source == SCHEDULES:
        _list_schedules(schedules[-(last or 0) :], as_json)
        return
    if source in KEPT:
        _list_kept(Kept(kept.lists) if source == "lists" else Kept({}, kept.facts), last, as_json)
        return
    tasks = memory.tasks()
    sources = {source} if source else set(SOURCES) - {"usage"}
    shown = [task for task in tasks if task.source in sources][-(last or 0) :]
    if as_json:
        click.echo(json_lines({"id": task.id, **to_record(task)} for task in shown), nl=False)
    elif shown:
        click.echo("\n".join(map(_line, shown)))
    else:
        log.info("No tasks are remembered." if not source else f"Nothing from {source} is kept.")
    if not source and (episodes := sum(task.source == "usage" for task in tasks)):
        log.info("Also kept: %s of phone usage; see --source usage.", _counted(episodes, "episode"))
    if not source and (others := _kept_counts(*kept.counts())):
        log.info("Also kept: %s; see --source facts and --source lists.", others)
    if not source and schedules:
        log.info("Also kept: %s; see --source schedules.", _counted(len(schedules), "schedule"))


def _list_schedules(schedules: Sequence[Schedule], as_json: bool) -> None:
    if as_json:
        click.echo(json_lines(Export(schedules=list(schedules)).records()), nl=False)
    elif not schedules:
        log.info("Nothing is scheduled.")
    for each in () if as_json else schedules:
        where = " (on the simulated phone)" * (each.device == "simulated")
        click.echo(_printable(f"{each.what} {timing_of(each, local_now())}{where}"))


def _list_kept(kept: Kept, last: int | None, as_json: bool) -> None:
    lines = [f"{name}: {', '.join(items)}" for name, items in kept.lists.items()]
    lines += [each.sentence for each in kept.facts]
    if as_json:
        records = list(Export([], kept.lists, kept.facts).records())
        click.echo(json_lines(records[-(last or 0) :]), nl=False)
    elif lines:
        click.echo("\n".join(map(_printable, lines[-(last or 0) :])))
    else:
        log.info("None are kept.")


@command.command()
@any_project
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="-")
@click.option("--overwrite", is_flag=True, help="Keep no copy of what FILE holds now.")
def export(file: Path, overwrite: bool) -> None:
    """Write every task, list, fact and schedule as JSON Lines, to FILE or to standard output.

    If FILE holds anything that the new export lacks, it is first copied to FILE.1, or FILE.2...
    """
    memory = Memory(home_folder())
    tasks, kept = memory.tasks(), StoredProfile(memory).read()
    schedules = _schedules(memory)
    content = json_lines(Export(list(tasks), kept.lists, kept.facts, schedules).records()).encode()
    if str(file) == "-":
        click.echo(content, nl=False)
        return
    if file.resolve() == memory.path.resolve():
        raise HelprError(f"{file} is the memory itself. Export to another file.")
    if not file.parent.is_dir():
        raise HelprError(f"{file.parent}: no such folder. Create it, or export to another.")
    if file.exists() and not file.is_file():  # A pipe or a device must not be replaced.
        file.write_bytes(content)
    else:
        if file.exists() and not overwrite:
            _keep_what_would_be_lost(file, content)
        write_private(file.resolve(), content)
    counts = (_counted(len(tasks), "task"), _kept_counts(*kept.counts(), len(schedules)))
    log.info("Exported %s to %s.", ", ".join(filter(None, counts)), file)


def _keep_what_would_be_lost(file: Path, content: bytes) -> None:
    """A script may export to one name every night, so the name itself gets the new export."""
    lines = {b"", *content.splitlines()}
    with file.open("rb") as earlier:
        if all(line.strip() in lines for line in earlier):
            return
    spares = (file.with_name(f"{file.name}.{number}") for number in count(1))
    spare = next(it for it in spares if not (it.exists() or it.is_symlink()))
    spare.touch(0o600, exist_ok=False)
    shutil.copyfile(file, spare)
    log.warning("%s held things that this export lacks, so it is kept as %s.", file, spare)


def _schedules(memory: Memory) -> list[Schedule]:
    """A routine may have been renamed since it was scheduled, and an export has only its name."""
    routines = tuple(memory.routines())
    return [running(it, it.routine_among(routines)) for it in Schedules(memory).read()]


@command.command("import")
@any_project
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_tasks(file: Path) -> None:
    """Add what an export holds and is not remembered yet. It replaces nothing.

    A different routine of the same name is added beside yours. A fault in FILE adds nothing.
    """
    given, memory = read_export(file), Memory(home_folder())
    present, fault_of = memory.routines(), fault_by_project(BUILT_IN)
    tasks = [under_a_fit_name(each, present, fault_of) for each in given.tasks]
    if given == Export():
        log.warning("%s is empty. If it should hold tasks, export them again.", file)
    names = names_here(given.tasks, tasks, present)
    imported = memory.add_missing(with_its_routine(each, names) for each in tasks)
    known = len(tasks) - imported.added
    click.echo(f"Imported {_counted(imported.added, 'task')}; {known} already remembered.")
    for old, new in zip(given.tasks, tasks, strict=True):
        if old != new:
            name = old.description
            click.echo(f"{name!r} is a command or can't be said, so it is now {new.description!r}.")
    for name, new_name in imported.renamed:
        click.echo(f"Kept both routines called {name!r}: the imported one is now {new_name!r}.")
    if given.schedules:
        added = _add_schedules(given.schedules, names, memory)
        known = len(given.schedules) - len(added)
        click.echo(f"Imported {_counted(len(added), 'schedule')}; {known} already scheduled.")
    if given.lists or given.facts:
        with StoredProfile(memory).edit() as kept:
            lists = len(kept.lists)
            items = sum(kept.merge_list(name, held) for name, held in given.lists.items())
            facts, contradicted = add_facts(given.facts, kept.facts)
        counts = _kept_counts(facts, len(kept.lists) - lists, items)
        click.echo(f"Imported {counts}." if counts else "Its lists and facts add nothing.")
        for fact in contradicted:
            click.echo(f"Left out, as you have said otherwise: {_printable(fact.sentence)}")


def _add_schedules(
    given: Sequence[Schedule], names: Mapping[str, str], memory: Memory
) -> list[Schedule]:
    routines, present = {it.description: it for it in memory.routines()}, _schedules(memory)
    tied = (running(it, routines.get(names.get(name_key(it.routine), ""))) for it in given)
    return Schedules(memory).add(it for it in tied if not any(is_same(it, own) for own in present))


@command.command()
@any_project
@click.argument("which", nargs=-1, metavar="[ID | ROUTINE]...")
@click.option("--matching", metavar="TEXT", help="All that mentions this word, name or app.")
@click.option("--source", type=any_source, help="Everything of this source.")
@click.option("--all", "everything", is_flag=True, help="Everything.")
@click.option("--yes", "-y", is_flag=True, help="Don't ask before forgetting everything.")
def forget(
    which: tuple[str, ...], matching: str | None, source: str | None, everything: bool, yes: bool
) -> None:
    """Remove tasks, lists, facts and schedules from the memory, models and conversations."""
    if sum(map(bool, (which, matching and matching.strip(), source, everything))) != 1:
        raise click.UsageError("Give ids or routine names, --matching, --source or --all.")
    memory = Memory(home_folder())
    if everything:
        if not yes:
            click.confirm("Forget everything?", abort=True, err=True)
        forgotten = forget_everything(memory)
    elif which:
        forgotten = forget_tasks(memory, lambda tasks: [_named(word, tasks) for word in which])
    elif source == SCHEDULES:
        forgotten = forget_schedules(memory, lambda each: True)
    elif source in KEPT:
        forgotten = forget_kept(memory, lambda words: True, only=source)
    elif source:
        forgotten = forget_tasks(memory, lambda tasks: [t for t in tasks if t.source == source])
    else:
        forgotten = forget_matching(memory, matching or "")
    click.echo(f"Forgot {_counted(forgotten.tasks, 'task')}.")
    if others := _kept_counts(
        forgotten.facts, forgotten.lists, forgotten.items, forgotten.schedules
    ):
        click.echo(f"Forgot {others}.")
    if forgotten.conversations:
        click.echo(f"Deleted {_counted(forgotten.conversations, 'stored conversation')}.")
    memory.scrub()


def _named(word: str, tasks: Sequence[Task]) -> Task:
    routines = {name_key(task.description): task for task in tasks if task.source == "routine"}
    task = next((task for task in tasks if str(task.id) == word), routines.get(name_key(word)))
    if task is None:
        hint = did_you_mean(word, routines) or " See `helpr history list`."
        raise HelprError(f"{word!r} is no task's id and no routine's name.{hint}")
    return task


def _line(task: Task) -> str:
    when = f"{task.at:%Y-%m-%d %H:%M}" if task.at else ""
    goal = f"{task.description}: " if task.description else ""
    line = f"{task.id:>5}  {when:16}  {task.source:7}  {goal}{', '.join(map(_step, task.steps))}"
    return _printable(line)


def _printable(line: str) -> str:
    """An imported text must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in line)


def _step(step: Step) -> str:
    correction = f" instead of {step.instead_of}" if step.instead_of else ""
    return f"{step.app or step.action}{correction}"


def _kept_counts(facts: int, lists: int, items: int, schedules: int = 0) -> str:
    counts = {"fact": facts, "list": lists, "list item": items, "schedule": schedules}
    return ", ".join(_counted(count, noun) for noun, count in counts.items() if count)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
