"""The process that runs pyttsx3 for `voices.SystemEngine`. It imports nothing of Helpr's.

Each line of stdin is a JSON request: {"say": TEXT}, or {} for the voices' names. Each answer is
a JSON line, {"bytes": N, "fault": MESSAGE}, and then N bytes.
"""

import json
import os
import queue
import re
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

WAV_HEADER_BYTES = 44
_IN_MEMORY = Path("/dev/shm")
ESPEAK_CODES = {"zh": "cmn-latn-pinyin", "no": "nb"}
"""Its plain "cmn" reads each character's pinyin and tone number out in English."""


class VoiceFault(Exception):
    """One line for the user."""


def main(name: str, words_per_minute: str, language: str = "en") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends us.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # The drivers print.
    engine, fault = None, ""
    try:
        engine = _start(name, int(words_per_minute), language)
    except VoiceFault as error:
        fault = str(error)
    for line in sys.stdin.buffer:
        answer = _answer(engine, json.loads(line)) if engine else b""
        answers.write(json.dumps({"bytes": len(answer), "fault": fault}).encode() + b"\n" + answer)
        answers.flush()


def _start(name: str, words_per_minute: int, language: str) -> Any:
    try:
        import pyttsx3

        engine = pyttsx3.init()
    except Exception:  # Each platform's driver fails in its own way.
        raise VoiceFault("There is no system voice. On Linux, install espeak-ng.") from None
    engine.setProperty("rate", words_per_minute)
    if name:
        engine.setProperty("voice", _find(engine, name))
    elif language != "en":
        engine.setProperty("voice", _speaking(engine, language))
    return engine


def _find(engine: Any, name: str) -> str:
    for voice in engine.getProperty("voices"):
        if name.casefold() in (voice.name.casefold(), voice.id.casefold().rpartition("/")[2]):
            return str(voice.id)
    raise VoiceFault(f"There is no voice called '{name}'. `helpr talk --list` names them.")


def _speaking(engine: Any, language: str) -> str:
    """Drivers give "de", "de_DE" or "de-DE", and eSpeak has names of its own for some."""
    found = [
        (len(code), str(voice.id))
        for voice in engine.getProperty("voices")
        for code in map(str, voice.languages or ())
        if re.split("[-_]", code.casefold())[0] == language or code == ESPEAK_CODES.get(language)
    ]
    if not found:
        raise VoiceFault(
            f"No system voice speaks '{language}'. Install one, or choose another with --voice."
        )
    return min(found, key=lambda each: each[0])[1]


def _answer(engine: Any, request: dict[str, str]) -> bytes:
    if "say" not in request:
        return json.dumps([voice.name for voice in engine.getProperty("voices")]).encode()
    while True:
        with _scratch_file() as path:
            if _save(engine, request["say"], path):
                return path.read_bytes()


def _save(engine: Any, text: str, path: Path) -> bool:
    """eSpeak's driver may return before the file is written, or cancel the work by mistake."""
    endings: queue.SimpleQueue[bool] = queue.SimpleQueue()
    listener = engine.connect("finished-utterance", lambda completed, **_: endings.put(completed))
    engine.save_to_file(text, str(path))
    engine.runAndWait()
    # pyttsx3 2.99 is left idle, so the next sentence would start outside its loop. On macOS, which
    # reports the end only inside the loop, that sentence and all later ones are lost.
    engine.proxy.setBusy(True)
    whole = sys.platform != "linux" or (endings.get() and path.stat().st_size > WAV_HEADER_BYTES)
    engine.disconnect(listener)
    return whole


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """pyttsx3 only renders to a path, and a read-back is private: Linux gets one in memory."""
    if sys.platform == "linux":
        # Not os.memfd_create, which conda's and uv's builds of Python lack.
        with tempfile.TemporaryFile(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "speech.wav")


if __name__ == "__main__":
    main(*sys.argv[1:])
