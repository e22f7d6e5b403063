"""Fetches the pretrained models of models/models.yml into the cache, once.

A model is built in a staging folder and renamed into place, so it is there whole or not at all.
A download that is cut short stays in that folder, and the next one goes on from there.
A seal lists each file's size and time, so a start notices damage without reading the model.
"""

import json
import logging
import os
import shutil
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..errors import HelprError, did_you_mean
from ..folders import BUILT_IN, cache_folder
from ..project.yaml_file import read_yaml
from .remote_file import RemoteFile, checksum, download

log = logging.getLogger(__name__)

SEAL = "seal.json"

Prepare = Callable[[Path, Path], None]
"""Makes a model's folder, the second path, from the folder of its downloaded files."""


@dataclass(frozen=True)
class Model:
    name: str
    purpose: str
    licence: str
    files: tuple[RemoteFile, ...]
    hub: str = ""
    revision: str = "main"
    prepare: str = ""
    """One of `PREPARATIONS`."""

    @property
    def folder(self) -> Path:
        return cache_folder() / "models" / self.name

    @property
    def version(self) -> str:
        return " ".join([self.prepare, *(file.sha256 for file in self.files)])


@cache
def known_models() -> Mapping[str, Model]:
    listed = read_yaml(BUILT_IN / "models" / "models.yml").data
    return {
        name: Model(name, files=tuple(RemoteFile(**each) for each in entry.pop("files")), **entry)
        for name, entry in listed.items()
    }


def fetch(name: str) -> Path:
    """The folder of a listed model, downloaded first if it is missing or damaged."""
    models = known_models()
    if name not in models:
        hint = did_you_mean(name, models) or f" Choose from {', '.join(models)}."
        raise HelprError(f"There is no model called '{name}'.{hint}")
    return install(models[name])


def fetch_defaults() -> None:
    """Prepares every model that the default set-up uses, giving each another try."""
    from ..speech.voices import default_voice

    fetch("encoder")
    fetch("whisper")
    vosk_folder(retry=True)
    default_voice(retry=True)


def vosk_folder(language: str = "en", *, retry: bool = False) -> Path | None:
    """The Vosk model, or None if it is off or can't be had."""
    chosen = os.environ.get("HELPR_VOSK_MODEL")
    if chosen:
        return None if chosen == "off" else Path(chosen).expanduser()
    model = known_models().get("vosk" if language == "en" else f"vosk-{language}")
    if model is None:
        log.info("Whisper does all the recognition, unless HELPR_VOSK_MODEL names a model.")
        return None
    return install_if_possible(model, "Whisper does all the recognition", retry)


def install_if_possible(model: Model, otherwise: str, retry: bool) -> Path | None:
    """For a model that Helpr can do without. A failure is remembered, so that no start waits."""
    failed = model.folder.with_name(f"{model.name}.unavailable")
    command = "helpr download" if model.name == "vosk" else f"helpr download {model.name}"
    cause = f"The {model.purpose} could not be downloaded; `{command}` tries again."
    if retry or is_installed(model) or not failed.exists():
        try:
            folder = install(model)
        except HelprError as error:
            cause = str(error)
            with suppress(OSError):
                failed.touch()
        else:
            failed.unlink(missing_ok=True)
            return folder
    log.warning("%s Until then, %s.", cause, otherwise)
    return None


def install(model: Model, prepare: Prepare | None = None) -> Path:
    if is_installed(model):
        return model.folder
    from filelock import FileLock

    try:
        model.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{model.folder}.lock"):
            if not is_installed(model) and not _reseal(model):
                _build(model, prepare or PREPARATIONS[model.prepare])
    except OSError as error:
        raise HelprError(
            f"Could not store the {model.purpose} in {model.folder.parent}: "
            f"{error.strerror or error}. Make room there, or point HELPR_CACHE elsewhere."
        ) from None
    return model.folder


def is_installed(model: Model) -> bool:
    """Whether the model's files are as they were when sealed. Reads none of them."""
    return _matches_seal(model, "stamps", _stamp)


def _reseal(model: Model) -> bool:
    """Accepts files whose times changed but whose content did not, as in a copied cache."""
    intact = _matches_seal(model, "checksums", checksum)
    if intact:
        _seal(model, model.folder)
    return intact


def _matches_seal(model: Model, key: str, measure: Callable[[Path], str]) -> bool:
    try:
        seal = json.loads((model.folder / SEAL).read_bytes())
        return seal["version"] == model.version and all(
            measure(model.folder / name) == value for name, value in seal[key].items()
        )
    except (OSError, ValueError, LookupError, TypeError):
        return False


def _seal(model: Model, folder: Path) -> None:
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != SEAL]
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    seal = {
        "version": model.version,
        "stamps": {name: _stamp(path) for name, path in files.items()},
        "checksums": {name: checksum(path) for name, path in files.items()},
    }
    (folder / SEAL).write_text(json.dumps(seal, indent=1), encoding="utf-8")


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _build(model: Model, prepare: Prepare) -> None:
    megabytes = sum(file.bytes for file in model.files) / 1e6
    if model.files and model.folder.exists():
        log.warning("The cached %s is damaged or outdated; downloading it again.", model.purpose)
    elif model.files:
        log.info("Downloading the %s (%.0f MB, once).", model.purpose, megabytes)
    staging = Path(f"{model.folder}.partial")
    downloaded, ready = staging / "downloaded", staging / "ready"
    _keep_only_downloads(model, staging)  # A process that was killed may have left more.
    downloaded.mkdir(parents=True, exist_ok=True)
    try:
        for file in model.files:
            _download(model, file, downloaded / file.name)
        prepare(downloaded, ready)
        _seal(model, ready)
        shutil.rmtree(model.folder, ignore_errors=True)
        ready.rename(model.folder)
    except (HelprError, KeyboardInterrupt):
        _keep_only_downloads(model, staging)
        raise
    except Exception:  # Such as a full disk, which needs the room back.
        shutil.rmtree(staging, ignore_errors=True)
        raise
    shutil.rmtree(staging, ignore_errors=True)


def _keep_only_downloads(model: Model, staging: Path) -> None:
    kept = {staging / "downloaded" / file.name for file in model.files}
    for path in sorted({staging, *staging.rglob("*")} - kept, reverse=True):
        with suppress(OSError):  # A folder that holds a download stays.
            path.rmdir() if path.is_dir() else path.unlink()


def _unzip(downloaded: Path, target: Path) -> None:
    """The archive holds one folder, which becomes the model's."""
    with zipfile.ZipFile(next(downloaded.iterdir())) as archive:
        archive.extractall(downloaded / "unzipped")
    next((downloaded / "unzipped").iterdir()).rename(target)


def _convert_whisper(downloaded: Path, target: Path) -> None:
    from ..speech.whisper_conversion import convert_whisper

    convert_whisper(downloaded, target)


PREPARATIONS: Mapping[str, Prepare] = {
    "": os.rename,
    "unzip": _unzip,
    "whisper-onnx": _convert_whisper,
}


def _download(model: Model, file: RemoteFile, target: Path) -> None:
    import httpx2
    from huggingface_hub import errors, hf_hub_url

    mirror = model.hub and hf_hub_url(model.hub, file.path, revision=model.revision)
    faults = []
    for url in filter(None, (file.url, mirror)):
        try:
            download(url, file, target)
        except httpx2.HTTPStatusError as error:
            faults.append(f"{httpx2.URL(url).host}: HTTP {error.response.status_code}")
        except (httpx2.HTTPError, errors.OfflineModeIsEnabled, ValueError) as error:
            faults.append(f"{httpx2.URL(url).host}: {str(error) or 'no answer'}")
        else:
            return
    kept = " It will go on from where it stopped." if target.exists() else ""
    raise HelprError(
        f"Could not download the {model.purpose} ({'; '.join(faults)}). "
        f"Check the connection, then run `helpr download`.{kept}"
    )
