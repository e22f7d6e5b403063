"""`helpr serve` as a whole program, and a project that changes under it."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner
from support.bots import write_project
from support.serving import Served, client_for, eventually
from websockets.exceptions import InvalidStatus

from helpr.assistant.cli import serve

HELPR = Path(sys.executable).with_name("helpr")


@contextmanager
def running(project):
    command = [HELPR, "serve", "--project", project, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            link = urlsplit(process.stdout.readline().strip())
            (token,) = parse_qs(link.query)["token"]
            with client_for(f"http://{link.netloc}", token) as client:
                yield process, Served(link.port, client, None), token
        finally:
            process.kill()


def test_a_conversation_survives_a_killed_process_and_no_log_quotes_it(cafe_folder):
    with running(cafe_folder) as (process, cafe, first_token):
        assert cafe.say('/order{"drink": "oolong"}') == "What size?"
        process.kill()
    with running(cafe_folder) as (process, cafe, token):
        assert cafe.say('/inform{"size": "large"}') == "One large oolong."
        cafe.client.post(f"/model/parse?token={token}", content="oolong")
        with pytest.raises(InvalidStatus), cafe.stream(f"token={token}", origin="http://a.example"):
            pass
        process.terminate()
        notices = process.communicate()[1]
    assert token != first_token
    assert process.returncode == 0
    assert notices == "Serving. Open this link for the console; Ctrl-C stops.\n"


def test_a_port_in_use(cafe, cafe_folder):
    command = [HELPR, "serve", "--project", cafe_folder, "--port", str(cafe.port)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Choose another --port" in result.stderr


@pytest.mark.parametrize(
    "option",
    [("--token", ""), ("--token", "a b"), ("--allow-origin", "*"), ("--allow-host", "http://a")],
)
def test_options_that_would_open_it_by_mistake(option):
    result = CliRunner().invoke(serve.command, option)
    assert result.exit_code == 2
    assert option[0] in result.output


def test_an_edit_swaps_in_without_dropping_a_turn(cafe, cafe_folder):
    domain, first = cafe_folder / "domain.yml", cafe.get("/status")["model_id"]
    cafe.say('/order{"drink": "tea"}')
    domain.write_text(domain.read_text().replace("Hello.", "Howdy.").replace("One {", "A {"))
    eventually(lambda: cafe.say("hello", "bob") == "Howdy. Welcome in.")
    assert cafe.say('/inform{"size": "large"}') == "A large tea."
    assert cafe.get("/status")["model_id"] != first


@pytest.mark.parametrize("name", ["data/more.yml", "plugins/more.py"])
def test_a_broken_edit_leaves_the_old_model_serving(cafe, cafe_folder, name):
    first = cafe.get("/status")["model_id"]
    write_project(cafe_folder, {name: "nlu: ["})
    assert f"{name}:" in eventually(lambda: cafe.get("/api/health")["training_fault"])
    assert cafe.say("hello") == "Hello. Welcome in."
    assert cafe.get("/status")["model_id"] == first
