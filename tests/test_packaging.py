"""A wheel and a git URL install outside the checkout, and hold the whole assistant."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
UV = [sys.executable, "-m", "uv"]
SHIPPED = ("actions", "assistant", "data", "models", "nlu", "policies")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed in a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_adds_only_helpr_and_talks(built_in, repository, tmp_path, source):
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(*UV, "build", "--wheel", "--out-dir", tmp_path, repository)
        requirement = next(tmp_path.glob("*.whl"))
    site = tmp_path / "site"
    run(
        *UV,
        "pip",
        "install",
        "--python",
        sys.executable,
        "--no-deps",
        "--target",
        site,
        requirement,
    )

    added = {each.name for each in site.glob("[!.]*") if each.suffix != ".dist-info"}
    assert added == {"bin", "helpr"}
    tracked = run("git", "ls-files", *SHIPPED, cwd=repository).splitlines()
    assert [name for name in tracked if not (site / "helpr" / name).exists()] == []

    turns = ["take a photo", "send it to Alex", "yes"]
    command = [site / "bin/helpr", "say", "--device", "sim", "--json", *turns]
    lines = run(*command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(site)}).splitlines()
    assert json.loads(lines[-1])["actions"][0]["name"] == "share_photo"
