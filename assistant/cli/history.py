"""`helpr history`: see and control what Helpr remembers."""

import logging
from collections.abc import Sequence
from pathlib import Path

import click

from ...actions.records import write_private
from ...nlu.tasks import Step, Task
from ..errors import HelprError, did_you_mean
from ..folders import home_folder
from ..memory.forgetting import forget_everything, forget_matching, forget_tasks
from ..memory.records import SOURCES, name_key, read_export, to_record
from ..memory.store import Memory
from ..project.json_lines import json_lines

log = logging.getLogger(__name__)

# Every command takes --project, but a profile's memory is the same in all of them.
any_project = click.option("--project", hidden=True, expose_value=False)


@click.group("history")
def command() -> None:
    """See and control what Helpr remembers."""


@command.command("list")
@any_project
@click.option("--source", type=click.Choice(SOURCES), help="Only these. Default: all but usage.")
@click.option("--last", type=click.IntRange(min=1), metavar="N", help="Only the latest N.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object on each line.")
def list_tasks(source: str | None, last: int | None, as_json: bool) -> None:
    """List the remembered tasks, oldest first."""
    tasks = Memory(home_folder()).tasks()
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


@command.command()
@any_project
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="-")
def export(file: Path) -> None:
    """Write every task as JSON Lines, to FILE or to standard output."""
    memory = Memory(home_folder())
    tasks = memory.tasks()
    content = json_lines(map(to_record, tasks)).encode()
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
        write_private(file.resolve(), content)
    log.info("Exported %s to %s.", _counted(len(tasks), "task"), file)


@command.command("import")
@any_project
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def import_tasks(file: Path) -> None:
    """Add the tasks of an export that are not remembered yet. It replaces nothing.

    A different routine of the same name is added beside yours. A fault in FILE adds no task.
    """
    tasks = read_export(file)
    if not tasks:
        log.warning("%s is empty. If it should hold tasks, export them again.", file)
    imported = Memory(home_folder()).add_missing(tasks)
    known = len(tasks) - imported.added
    click.echo(f"Imported {_counted(imported.added, 'task')}; {known} already remembered.")
    for name, new_name in imported.renamed:
        click.echo(f"Kept both routines called {name!r}: the imported one is now {new_name!r}.")


@command.command()
@any_project
@click.argument("which", nargs=-1, metavar="[ID | ROUTINE]...")
@click.option("--matching", metavar="TEXT", help="Every task that mentions this word, name or app.")
@click.option("--source", type=click.Choice(SOURCES), help="Every task of this source.")
@click.option("--all", "everything", is_flag=True, help="Everything.")
@click.option("--yes", "-y", is_flag=True, help="Don't ask before forgetting everything.")
def forget(
    which: tuple[str, ...], matching: str | None, source: str | None, everything: bool, yes: bool
) -> None:
    """Remove tasks from the memory file, the models and the service's conversations."""
    if sum(map(bool, (which, matching and matching.strip(), source, everything))) != 1:
        raise click.UsageError("Give ids or routine names, --matching, --source or --all.")
    memory = Memory(home_folder())
    if everything:
        if not yes:
            click.confirm("Forget everything?", abort=True, err=True)
        forgotten = forget_everything(memory)
    elif which:
        forgotten = forget_tasks(memory, lambda tasks: [_named(word, tasks) for word in which])
    elif source:
        forgotten = forget_tasks(memory, lambda tasks: [t for t in tasks if t.source == source])
    else:
        forgotten = forget_matching(memory, matching or "")
    click.echo(f"Forgot {_counted(forgotten.tasks, 'task')}.")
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
    # An imported text must not be able to steer the terminal.
    return "".join(letter if letter.isprintable() else " " for letter in line)


def _step(step: Step) -> str:
    correction = f" instead of {step.instead_of}" if step.instead_of else ""
    return f"{step.app or step.action}{correction}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
