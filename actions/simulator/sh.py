"""Enough of the phone's shell for a badly quoted line to go wrong as it would there."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..android.shell import Reply

_TOKEN = re.compile(
    r"""(?P<space>[ \t]+)
      | (?P<operator>&&|\|\||[;&|\n]|\d?>>?(?:&\d)?|<)
      | '(?P<single>[^']*)'
      | "(?P<double>(?:[^"\\]|\\.)*)"
      | \\(?P<escaped>.)
      | (?P<expansion>\$\([^)]*\)|`[^`]*`|\$\{\w+\}|\$(?:[A-Za-z_]\w*|[\d@*?]))
      | (?P<plain>[^ \t\n;&|<>'"\\$`()]+|\$|\\\Z)""",
    re.VERBOSE | re.DOTALL,
)
_IN_DOUBLE = re.compile(
    r"""\\([$`"\\])|(\$\([^)]*\)|`[^`]*`|\$\{\w+\}|\$(?:[A-Za-z_]\w*|[\d@*?]))"""
)

_STATUS = "\0"
"""Stands for `$?` until its command runs. No line can hold it."""

Execute = Callable[[list[str]], Reply]


class _SyntaxError(Exception):
    pass


@dataclass
class _Command:
    after: str
    """The operator before it."""
    argv: list[str] = field(default_factory=list)
    stdout: str = "1"
    stderr: str = "2"
    """Where each goes: to the stream of that number, or else to a pipe or a file."""


def run_line(line: str, execute: Execute) -> Reply:
    try:
        commands = _commands(line, execute)
    except _SyntaxError as error:
        return Reply(stderr=f"/system/bin/sh: {error}\n".encode(), code=1)
    streams: defaultdict[str, bytes] = defaultdict(bytes)
    code, skipped, negated = 0, False, False
    for command in (each for each in commands if each.argv):
        argv = [word.replace(_STATUS, str(code)) for word in command.argv]
        if command.after != "|":
            skipped, negated = command.after == ("&&" if code else "||"), argv[0] == "!"
            argv = argv[negated:]
        if argv and not skipped:
            piped = streams.pop("|", b"")
            reply = _grep(argv[1:], piped) if argv[0] == "grep" else execute(argv)
            streams[command.stdout] += reply.stdout
            streams[command.stderr] += reply.stderr
            code = int(not reply.code) if negated else reply.code
    return Reply(streams["1"], streams["2"], code)


def _grep(arguments: list[str], piped: bytes) -> Reply:
    *options, words = arguments or [""]
    pattern = re.escape(words.encode())
    pattern = rb"\b%s\b" % pattern if "-w" in options else pattern
    found = [line for line in piped.splitlines(keepends=True) if re.search(pattern, line)]
    return Reply(b"".join(found), code=int(not found))


def _commands(line: str, execute: Execute) -> list[_Command]:
    commands = [_Command(";")]
    redirecting = False
    for is_operator, text in _words(line, execute):
        if not is_operator:
            commands[-1].argv += [] if redirecting else [text]
            redirecting = False
        elif ">" in text or text == "<":
            redirecting = "&" not in text
            last = commands[-1]
            target = {"&1": last.stdout, "&2": last.stderr}.get(text[-2:], "file")
            if ">" in text:
                setattr(last, "stderr" if text[0] == "2" else "stdout", target)
        else:
            commands[-1].stdout = "|" if text == "|" else commands[-1].stdout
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
    return _STATUS if text == "$?" else ""  # No variable is set.
