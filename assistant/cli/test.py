"""`helpr test`: scripted dialog tests, and the door to `helpr test nlu`."""

import logging
import sys
from pathlib import Path

import click

from ..errors import HelprError
from ..testing.results import count_failed, junit_xml
from ..testing.suite import read_suite
from ..training.trained import load_trained
from .options import project_option


class _TestCommand(click.Command):
    """Takes paths as its arguments, so it can't be an ordinary group with `nlu` in it."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: object,
    ) -> click.Context:
        at = 2 if args[:1] == ["--project"] else 0
        if args[at : at + 1] != ["nlu"]:
            return super().make_context(info_name, args, parent, **extra)
        from .test_nlu import command as nlu

        return nlu.make_context(f"{info_name} nlu", args[:at] + args[at + 1 :], parent)


@click.command(cls=_TestCommand)
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("-k", "part", default="", metavar="TEXT", help="Only tests with this in their name.")
@click.option("--voice", is_flag=True, help="Speak each turn, and recognise it again.")
@click.option(
    "--junit",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write the results to this file as JUnit XML.",
)
@project_option
def command(
    paths: tuple[Path, ...], part: str, voice: bool, junit: Path | None, project: Path | None
) -> None:
    """Run the dialog tests in PATHS, or in the project's tests/ folder.

    `helpr test nlu` cross-validates the NLU instead.
    """
    # Every test starts a simulated phone, which would otherwise announce itself each time.
    logging.getLogger("helpr.assistant.devices.choice").setLevel(logging.WARNING)
    trained = load_trained(project)
    places = paths or (trained.project.folder / "tests",)
    results = []
    for result in read_suite(places, trained.project.domain).named(part).run(trained, voice):
        click.echo("\n".join(result.lines()))
        results.append(result)
    if not results:
        where = ", ".join(map(str, places))
        named = f" named '{part}'" if part else ""
        raise HelprError(f"{where}: no tests{named} here. Save one with `helpr chat --save FILE`.")
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_text(junit_xml(results), encoding="utf-8")
    failed = count_failed(results)
    click.echo(f"{len(results) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
