"""Users' text stays text, in Android's own shell and in the simulator's."""

import shutil
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from helpr.actions import Intent
from helpr.actions.android.shell import Reply, shell_line
from helpr.actions.simulator.sh import run_line

TEXT = st.text(
    st.characters(codec="utf-8", exclude_characters="\0") | st.sampled_from("'\"$`&|;#\\\n *~{,}")
)


def through_mksh(line):
    mksh = shutil.which("mksh") or pytest.skip("needs mksh")
    script = (
        f"""show() {{ for word in "$@"; do print -rn -- "$word"; print -n '\\0'; done; }}\n{line}"""
    )
    done = subprocess.run([mksh, "-c", script], capture_output=True, env={"PATH": "/nonexistent"})
    return done.stdout.decode().split("\0")[:-1]


def through_simulator(line):
    def execute(argv):
        if argv[0] != "show":
            return Reply(code=127)
        return Reply("".join(f"{word}\0" for word in argv[1:]).encode())

    return run_line(line, execute).stdout.decode().split("\0")[:-1]


@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(TEXT, max_size=4))
@example(["", "it's $5 & more | שלום 😀", "#1", "$(show x)", "a\r\nb"])
def test_any_arguments_come_back_unchanged(words):
    line = shell_line("show", *words)
    assert through_mksh(line) == words
    assert through_simulator(line) == words


@pytest.mark.parametrize(
    "line",
    [
        "show https://x.test/?a=1&b=2",
        "show a|b|c",
        "show costs $5 now",
        "show a #b",
        "show it's",
        "show a; show b",
        "missing && show a || show b",
        'show "a $HOME_X \\"b\\"" c\\ d',
        "show (a)",
        "show x`missing`y",
    ],
)
def test_the_simulator_goes_wrong_as_mksh_does(line):
    assert through_simulator(line) == through_mksh(line)


@settings(max_examples=100, deadline=None, database=None)
@given(TEXT.filter(bool))
@example("1+1 = {to} & 100%")
def test_text_in_a_link_stays_one_value(text):
    link = Intent(data="https://x.test/{to}?text={text}").filled({"to": "a/b?", "text": text}).data
    assert urlsplit(link).path == "/a%2Fb%3F"
    assert parse_qs(urlsplit(link).query) == {"text": [text]}
