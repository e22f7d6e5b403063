"""What `start` and `check` do, on every system. Needs only Python; progress goes to stderr."""

import os
import re
import signal
import subprocess
import sys
import zlib
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"
RASA_SDK = "rasa-sdk==3.21.1"
LINTERS = (
    "ruff check .",
    "ruff format --check .",
    "lint-imports",
    "mypy --platform linux -p helpr",
)


def start(arguments: list[str]) -> NoReturn:
    venv = ROOT / ".venv"
    listed = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    ready, wanted = venv / "ready", f"{ROOT} {sys.version} {zlib.crc32(listed)}".encode()
    if not (program(venv, "python").exists() and ready.exists() and ready.read_bytes() == wanted):
        # Imported here, so that an ordinary start doesn't wait for it.
        from system_packages import TO_RUN, UDEV_RULES, install_system_packages

        install_system_packages([*TO_RUN, UDEV_RULES])
        install_helpr(venv, "word2vec")
        prepare(program(venv, "helpr"), "download")
        ready.write_bytes(wanted)
    become(program(venv, "helpr"), *arguments)


def check(arguments: list[str]) -> NoReturn:
    from system_packages import TO_RUN, TO_TEST, TO_TEST_IN_CI, install_system_packages

    venv, rasa_venv = ROOT / ".venv-check", ROOT / ".venv-check-rasa-sdk"
    python, pytest = program(venv, "python"), program(venv, "pytest")
    os.chdir(ROOT)
    # mypy and import-linter can follow only the strict editable install, which lists every file.
    strict = "--config-settings-package=helpr-assistant:editable_mode=strict"
    install_helpr(venv, "dev,word2vec", strict)

    # rasa-sdk needs older libraries than Helpr does, so it runs from an environment of its own.
    uv, rasa_python = program(venv, "uv"), program(rasa_venv, "python")
    if not is_of_this_python(rasa_venv):
        prepare(uv, "venv", "-q", "--clear", "--python", python, rasa_venv)
    prepare(uv, "pip", "install", "-q", "--python", rasa_python, RASA_SDK)

    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["HELPR_RASA_SDK_PYTHON"] = str(rasa_python)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Helpr many times.
    # Nearly every test waits for the built-in models, so they train while the rest is done.
    cache = {"HELPR_CACHE": os.environ.get("HELPR_TEST_CACHE", str(ROOT / ".cache"))}
    with subprocess.Popen([program(venv, "helpr"), "train"], env=os.environ | cache) as training:
        try:
            in_ci = TO_TEST_IN_CI if os.environ.get("CI") else ()
            install_system_packages([*TO_RUN, *TO_TEST, *in_ci])
            for line in LINTERS:
                name, *options = line.split()
                subprocess.check_call([program(venv, name), *options])
        except BaseException:
            training.terminate()
            raise
    if arguments:
        become(pytest, *arguments)
    subprocess.check_call([pytest, "-q", "-n", "2", "-m", "not realtime", "--durations=15"])
    become(pytest, "-q", "-m", "realtime")


def install_helpr(venv: Path, extras: str, *options: str) -> None:
    python, uv = program(venv, "python"), program(venv, "uv")
    usable = is_of_this_python(venv)
    if not (usable and uv.exists()):
        print(f"Creating {venv.name} and installing Helpr's libraries...", file=sys.stderr)
        if not usable:
            prepare(sys.executable, "-m", "venv", "--clear", venv)
        [pin] = re.findall(r"^uv==\S+", (ROOT / "constraints.txt").read_text("utf-8"), re.M)
        prepare(python, "-m", "ensurepip", quiet=True)  # A set-up that was cut short has no pip.
        prepare(python, "-m", "pip", "install", "-q", "--disable-pip-version-check", pin)
    install = (uv, "pip", "install", "-q", "--directory", ROOT, "--python", python)
    helpr = ("-e", f".[{extras}]", "--reinstall-package", "helpr-assistant", *options)
    prepare(*install, "--compile-bytecode", "-c", "constraints.txt", *helpr)
    packages = (ROOT / name for name in ("actions", "assistant", "nlu", "policies"))
    prepare(python, "-m", "compileall", "-q", *packages)


def is_of_this_python(venv: Path) -> bool:
    ask = [str(program(venv, "python")), "-c", "import sys; print(sys.version)"]
    try:
        return subprocess.run(ask, capture_output=True, text=True).stdout.strip() == sys.version
    except OSError:
        return False


def program(venv: Path, name: str) -> Path:
    return venv / "Scripts" / f"{name}.exe" if WINDOWS else venv / "bin" / name


def prepare(*command: str | Path, quiet: bool = False) -> None:
    """Runs a step of set-up, which leaves stdin and stdout to Helpr."""
    stdout = subprocess.DEVNULL if quiet else sys.stderr
    if status := subprocess.call(command, stdin=subprocess.DEVNULL, stdout=stdout):
        step = " ".join([Path(command[0]).stem, *map(str, command[1:3])])
        print(f"helpr: set-up stopped at `{step}`. Run this again to go on.", file=sys.stderr)
        sys.exit(status)


def become(path: Path, *arguments: str) -> NoReturn:
    if not WINDOWS:
        os.execv(path, [path, *arguments])
    # Windows has no exec. Ctrl+C reaches both processes, and is the child's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([path, *arguments]))


if __name__ == "__main__":
    try:
        {"start": start, "check": check}[sys.argv[1]](sys.argv[2:])
    except subprocess.CalledProcessError as error:  # The check has said why.
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
