"""PortAudio's devices, found by name and opened at their own rate."""

import atexit
import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal

from ..errors import HelprError
from .resampling import block_length

Kind = Literal["input", "output"]
ROLES: dict[Kind, str] = {"input": "microphone", "output": "speaker"}
WASAPI = "Windows WASAPI"
"""Windows lists each device under several hosts. The default, MME, is too slow for our buffers."""


class NoSoundDevice(HelprError):
    """A microphone or speaker is missing or can't be opened, or PortAudio itself is missing."""


def portaudio() -> Any:
    _silence_alsa()
    try:
        import sounddevice
    except OSError:
        raise NoSoundDevice("PortAudio is missing. On Linux, install libportaudio2.") from None
    except Exception as error:  # Its own error class can't be named when the import fails.
        raise NoSoundDevice(f"The sound system did not start ({error}).") from None
    return sounddevice


def device_names(kind: Kind) -> dict[int, str]:
    devices = portaudio().query_devices()
    return {each["index"]: each["name"] for each in devices if each[f"max_{kind}_channels"]}


def find_device(kind: Kind, wanted: str) -> dict[str, Any]:
    """By number, by part of its name, or the default."""
    names = device_names(kind)
    if not names:
        raise NoSoundDevice(f"No {ROLES[kind]} was found.")
    wasapi = _wasapi()
    if wanted:
        exact = [index for index, name in names.items() if wanted in (name, str(index))]
        alike = [index for index, name in names.items() if wanted.casefold() in name.casefold()]
        matches = exact if exact or wanted.isdigit() else alike
        if not matches:
            raise HelprError(
                f"No {ROLES[kind]} is called '{wanted}'. `helpr talk --list` names them."
            )
        # MME cuts names short, so an exact match there is only part of the name under WASAPI.
        named = matches if wanted.isdigit() else [*matches, *alike]
        choices = [*(each for each in named if each in wasapi.get("devices", ())), *matches]
    else:
        choices = [wasapi.get(f"default_{kind}_device", -1), portaudio().default.device[kind]]
    index = next((each for each in choices if each in names), min(names))
    return dict(portaudio().query_devices(index))


def _wasapi() -> dict[str, Any]:
    """Empty on other systems."""
    return next((host for host in portaudio().query_hostapis() if host["name"] == WASAPI), {})


def open_stream(
    kind: Kind, device: dict[str, Any], seconds: float, callback: Callable[..., None]
) -> Any:
    """A mono float32 stream with that much buffer, not yet started."""
    sounddevice, rate = portaudio(), rate_of(device)
    stream = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
    # Unless it may convert, WASAPI takes only the mixer's own number of channels.
    on_wasapi = device["index"] in _wasapi().get("devices", ())
    extra = sounddevice.WasapiSettings(auto_convert=True) if on_wasapi else None
    try:
        with _stderr_hidden():
            return stream(
                rate,
                block_length(rate),
                device["index"],
                1,
                "float32",
                seconds,
                extra_settings=extra,
                callback=callback,
            )
    except sounddevice.PortAudioError as error:
        cause = error.args[0].rpartition(": ")[2]
        raise NoSoundDevice(
            f"The {ROLES[kind]} '{device['name']}' can't be opened ({cause})."
        ) from None


def start_stream(stream: Any, name: str) -> None:
    try:
        stream.start()
    except portaudio().PortAudioError:
        raise NoSoundDevice(f"The sound device '{name}' did not start.") from None


def rate_of(device: dict[str, Any]) -> int:
    return int(device["default_samplerate"])


def set_pulse_latency(milliseconds: int) -> None:
    """Left to choose, ALSA's PulseAudio plug-in can follow one underrun with endless more."""
    os.environ.setdefault("PULSE_LATENCY_MSEC", str(milliseconds))


def rescan() -> None:
    """PortAudio lists devices only when it starts. Every stream must be closed first."""
    sounddevice = portaudio()
    try:
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
    except sounddevice.PortAudioError as error:
        raise NoSoundDevice(f"The sound system did not start ({error}).") from None


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    """PortAudio prints lines of its source at each failure, which a retry would repeat."""
    with os.fdopen(os.dup(2), "wb") as stderr, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)


@cache
def _silence_alsa() -> object:
    """ALSA prints each underrun and missing device. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(handler)
        # PortAudio shuts down at exit, by when a Python handler must no longer be called.
        atexit.register(alsa.snd_lib_error_set_handler, None)
    return handler
