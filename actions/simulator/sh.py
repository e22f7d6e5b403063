"""Enough of the phone's shell for a badly quoted line to go wrong as it would there."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..android.shell import Reply

_TOKEN = re.compile(
    r"""(?P<space>[ \t]+)
      | (?P<operator>&&|\|\||[;&|\n]|\d?>>?(?:&\d)?|<)
      | '(?P<single>[^']*)'
      | "(?P<double>(?:[^"\\]|\\.)*)"
      | \\(?P<escaped>.)
      | (?P<expansion>\$\([^)]*\)|`[^`]*`|\$\{\w+\}|\$(?:[A-Za-z_]\w*|[\d@*]))
      | (?P<plain>[^ \t\n;&|<>'"\\$`()]+|\$|\\\Z)""",
    re.VERBOSE | re.DOTALL,
)
_IN_DOUBLE = re.compile(
    r"""\\([$`"\\])|(\$\([^)]*\)|`[^`]*`|\$\{\w+\}|\$(?:[A-Za-z_]\w*|[\d@*]))"""
)

Execute = Callable[[list[str]], Reply]


class _SyntaxError(Exception):
    pass


@dataclass
class _Command:
    after: str
    """The operator before it."""
    argv: list[str] = field(default_factory=list)
    piped: bool = False
    """Its output goes to a pipe or a file."""


def run_line(line: str, execute: Execute) -> Reply:
    try:
        commands = _commands(line, execute)
    except _SyntaxError as error:
        return Reply(stderr=f"/system/bin/sh: {error}\n".encode(), code=1)
    total = Reply()
    for command in commands:
        skipped = command.after == ("&&" if total.code else "||")
        if command.argv and not skipped:
            reply = execute(command.argv)
            stdout = b"" if command.piped else reply.stdout
            total = Reply(total.stdout + stdout, total.stderr + reply.stderr, reply.code)
    return total


def _commands(line: str, execute: Execute) -> list[_Command]:
    commands = [_Command(";")]
    redirecting = False
    for is_operator, text in _words(line, execute):
        if not is_operator:
            commands[-1].argv += [] if redirecting else [text]
            redirecting = False
        elif ">" in text or text == "<":
            redirecting = "&" not in text
            commands[-1].piped |= text in (">", ">>")
        else:
            commands[-1].piped |= text == "|"
            commands.append(_Command(text))
    return commands


def _words(line: str, execute: Execute) -> Iterator[tuple[bool, str]]:
    """Operators and finished words. An unquoted expansion that is empty makes no word."""
    word: str | None = None
    position = 0
    while position < len(line):
        if word is None and line[position] == "#":
            position = (line + "\n").index("\n", position)
            continue
        token = _TOKEN.match(line, position)
        if not token or not token.lastgroup:
            stray = line[position]
            raise _SyntaxError(
                f"syntax error: unexpected '{stray}'" if stray in "()" else "no closing quote"
            )
        position, kind, text = token.end(), token.lastgroup, token[token.lastgroup]
        if kind in ("space", "operator"):
            yield from [] if word is None else [(False, word)]
            yield from [(True, text)] if kind == "operator" else []
            word = None
        elif (piece := _expand(kind, text, execute)) or kind != "expansion":
            word = (word or "") + piece
    yield from [] if word is None else [(False, word)]


def _expand(kind: str, text: str, execute: Execute) -> str:
    if kind == "double":
        return _IN_DOUBLE.sub(lambda it: it[1] or _expand("expansion", it[2], execute), text)
    if kind != "expansion":
        return text
    if text.startswith(("$(", "`")):
        inner = text[:-1].removeprefix("$")[1:]
        return run_line(inner, execute).stdout.decode(errors="replace").strip()
    return ""  # No variable is set.
