"""Checks that constraints.txt installs, with no compiler, on each supported system and Python."""

import os
import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from supported import MACOS, PYTHONS, TARGETS

ROOT = Path(__file__).resolve().parent.parent
RESOLVE = (
    f"compile --universal --python-version {PYTHONS[0]} pyproject.toml -c constraints.txt "
    "--extra dev --extra piper --extra word2vec"
)
# srt has no wheel, but is plain Python.
REHEARSE = (
    "install --dry-run --offline --preview-features pylock --only-binary :all: --no-binary srt"
)


def faults(lock: Path) -> dict[str, str]:
    """One resolution lists every wheel, so each system is then checked without the network."""
    if fault := uv_pip(*RESOLVE.split(), "-o", lock):
        return {"Resolving": fault}
    found = {"Every library is pinned": unpinned(lock)}
    for target, python in product(TARGETS.values(), PYTHONS):
        system = ("--python-platform", target, "--python-version", python)
        nowhere = ("--target", lock.with_name("empty"))
        found[f"{target}, Python {python}"] = uv_pip(
            *REHEARSE.split(), "-r", lock, *system, *nowhere
        )
    return found


def unpinned(lock: Path) -> str:
    pins = (ROOT / "constraints.txt").read_text("utf-8").split()
    needed = [
        f"{it['name']}=={it['version']}"
        for it in tomllib.loads(lock.read_text("utf-8"))["packages"]
    ]
    # pyobjc's own pin fixes the versions of its many parts.
    loose = [it for it in needed if it not in pins and not it.startswith("pyobjc-")]
    return f"constraints.txt lacks {' '.join(loose)}" if loose else ""


def uv_pip(*arguments: str | Path) -> str:
    """What went wrong, if anything."""
    done = subprocess.run(
        [sys.executable, "-m", "uv", "-q", "pip", *arguments],
        cwd=ROOT,
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{MACOS}.0"},
        capture_output=True,
        encoding="utf-8",
    )
    return (done.stderr.strip() or "uv failed") if done.returncode else ""


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        results = faults(Path(folder, "pylock.toml"))
    for subject, fault in results.items():
        print(f"{subject}: {fault or 'ok'}")
    sys.exit(any(results.values()))
