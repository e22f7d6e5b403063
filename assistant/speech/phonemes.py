"""Text to the phonemes that a Piper voice was trained on.

eSpeak NG is GPL, so it runs as a program of its own. The text goes by a pipe, never by a file or
the command line.
"""

import re
import shutil
import subprocess
import threading
import unicodedata
from collections.abc import Sequence

from ..errors import HelprError

PROGRAM = "espeak-ng"
TIMEOUT = 10.0
_CLAUSE = re.compile(r"(.+?)(?:([,;:])\s+|([.!?])[.!?\"')\u201d]*$|$)")
_MARKUP = re.compile(r"[\x00-\x1f]|\[(?=\[)")
"""eSpeak takes a control character for a command, and [[ for the start of phonemes."""
_LANGUAGE_SWITCH = re.compile(r"\([\w-]+\)")


def phonemiser(language: str) -> "Espeak | PipersEspeak":
    return Espeak(language) if shutil.which(PROGRAM) else PipersEspeak(language)


class Espeak:
    """The next process is started ahead of its sentence, since starting is most of its time."""

    def __init__(self, language: str) -> None:
        self._command = [PROGRAM, "-q", "--ipa", "-b", "1", "-v", language]
        self._lock = threading.Lock()
        self._ready: subprocess.Popen[str] | None = None

    def __call__(self, sentence: str) -> str:
        """The program drops punctuation, which the voice needs for its tune, so it is put back."""
        clauses = _CLAUSE.findall(_MARKUP.sub(" ", sentence).strip())
        spelt = self._spell([words for words, *_ in clauses])
        marked = (
            f"{it}{pause}{stop}" for it, (_, pause, stop) in zip(spelt, clauses, strict=False)
        )
        return unicodedata.normalize("NFD", _LANGUAGE_SWITCH.sub("", " ".join(marked)))

    def get_ready(self) -> None:
        with self._lock:
            self._ready = self._ready or self._start()

    def close(self) -> None:
        with self._lock:
            if self._ready:
                self._ready.kill()
                self._ready.communicate()
            self._ready = None

    def _spell(self, clauses: Sequence[str]) -> list[str]:
        with self._lock:
            process, self._ready = self._ready or self._start(), None
        try:
            spelt, _ = process.communicate("".join(f"{it}\n\n" for it in clauses), TIMEOUT)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
        if process.returncode:
            raise HelprError(f"`{' '.join(self._command)}` failed. Try another --voice.")
        return [" ".join(each.split()) for each in re.split(r"\n{2,}", spelt.strip())]

    def _start(self) -> "subprocess.Popen[str]":
        pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
        # In a session of its own, so that Ctrl-C reaches only Helpr.
        return subprocess.Popen(
            self._command,
            stdin=pipe,
            stdout=pipe,
            stderr=quiet,
            encoding="utf-8",
            errors="ignore",
            start_new_session=True,
        )


class PipersEspeak:
    """The copy inside the `piper` extra, for systems that lack the program."""

    def __init__(self, language: str) -> None:
        try:
            from piper.phonemize_espeak import EspeakPhonemizer
        except ImportError:
            raise HelprError(
                f"A Piper voice needs the program {PROGRAM}. Install it, or helpr-assistant[piper]."
            ) from None
        self._espeak, self._language = EspeakPhonemizer(), language
        self._lock = threading.Lock()

    def __call__(self, sentence: str) -> str:
        with self._lock:
            return " ".join(map("".join, self._espeak.phonemize(self._language, sentence)))

    def get_ready(self) -> None:
        """It always is."""

    def close(self) -> None:
        """Holds nothing but memory."""
