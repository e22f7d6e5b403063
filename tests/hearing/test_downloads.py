import errno
import hashlib
import io
import os
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from helpr.assistant.errors import HelprError
from helpr.assistant.training import downloads
from helpr.assistant.training.downloads import (
    Model,
    RemoteFile,
    fetch,
    install,
    is_installed,
    vosk_folder,
)

WEIGHTS = bytes(range(256)) * 1000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append(self.path)
        if self.path not in site.files:
            return self.send_error(404)
        body = site.files[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:1000])
        site.started.set()
        if site.flowing.wait(30) and not site.hangs_up:
            self.wfile.write(body[1000:])
        return None

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("HELPR_CACHE", str(tmp_path / "cache"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.hangs_up = {"/weights.bin": WEIGHTS}, [], False
        server.started, server.flowing = threading.Event(), threading.Event()
        server.flowing.set()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.flowing.set()
        server.shutdown()


def remote(site, name, content):
    return RemoteFile(name, len(content), hashlib.sha256(content).hexdigest(), f"{site.url}/{name}")


@pytest.fixture
def model(site):
    return Model("tiny", "tiny model", "MIT", (remote(site, "weights.bin", WEIGHTS),))


def test_a_model_is_downloaded_once_and_then_not_even_read(site, model, monkeypatch):
    assert (install(model) / "weights.bin").read_bytes() == WEIGHTS
    monkeypatch.delattr(hashlib, "file_digest")
    assert install(model) == model.folder
    assert len(site.requests) == 1


@pytest.mark.parametrize(
    ("served", "hangs_up", "cause"),
    [
        ({}, False, "HTTP 404"),
        ({"/weights.bin": WEIGHTS[::-1]}, False, "wrong checksum"),
        ({"/weights.bin": WEIGHTS * 2}, False, "wrong checksum"),
        ({"/weights.bin": WEIGHTS}, True, "127.0.0.1"),
    ],
)
def test_a_bad_download_is_one_line_and_leaves_nothing(site, model, served, hangs_up, cause):
    site.files, site.hangs_up = served, hangs_up
    with pytest.raises(HelprError, match=cause) as fault:
        install(model)
    assert "\n" not in str(fault.value)
    assert not [path for path in model.folder.parent.iterdir() if path.is_dir()]


def test_the_hub_mirrors_a_publisher_that_is_down(site, model, monkeypatch):
    template = site.url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
    site.files = {"/some/mirror/resolve/main/weights.bin": WEIGHTS}
    assert (install(replace(model, hub="some/mirror")) / "weights.bin").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "weights.bin").write_bytes(WEIGHTS[:10]),
        lambda folder: (folder / "weights.bin").unlink(),
        lambda folder: (folder / "seal.json").write_text("[1"),
        lambda folder: (folder / "seal.json").write_text("[]"),
    ],
)
def test_a_damaged_model_is_fetched_again_with_one_line(model, damage, caplog):
    damage(install(model))
    caplog.clear()
    assert (install(model) / "weights.bin").read_bytes() == WEIGHTS
    assert [line for line in caplog.messages if "tiny model" in line] == [
        "The cached tiny model is damaged or outdated; downloading it again."
    ]


def test_a_copied_cache_needs_no_network(site, model):
    os.utime(install(model) / "weights.bin", (0, 0))
    install(model)
    assert is_installed(model)
    assert len(site.requests) == 1


def test_a_full_disk_names_the_folder_and_leaves_nothing(model):
    def fill_up(downloaded, target):
        target.mkdir()
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(HelprError, match=r"No space left.*HELPR_CACHE"):
        install(model, fill_up)
    assert not [path for path in model.folder.parent.iterdir() if path.is_dir()]


def test_a_killed_download_is_never_taken_for_the_model(site, model):
    site.flowing.clear()
    script = f"from helpr.assistant.downloads import *; install({model!r})"
    with subprocess.Popen([sys.executable, "-c", script]) as process:
        assert site.started.wait(60)
        process.kill()
    assert not model.folder.exists()
    site.flowing.set()
    assert (install(model) / "weights.bin").read_bytes() == WEIGHTS


def test_two_starts_at_once_download_once(site, model):
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(install, [model] * 3)) == {model.folder}
    assert len(site.requests) == 1


def test_vosk_is_not_tried_again_until_asked(site, monkeypatch, caplog):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("vosk-model-small/am/final.mdl", WEIGHTS)
    file = remote(site, "vosk.zip", archive.getvalue())
    vosk = Model("vosk", "Vosk recogniser", "MIT", (file,), prepare="unzip")
    monkeypatch.setattr(downloads, "known_models", lambda: {"vosk": vosk})
    monkeypatch.delenv("HELPR_VOSK_MODEL")

    assert vosk_folder(retry=True) is None
    [notice] = [line for line in caplog.messages if not line.startswith("Downloading")]
    assert "HTTP 404" in notice and "Whisper does all the recognition" in notice
    site.files["/vosk.zip"] = archive.getvalue()
    caplog.clear()
    assert vosk_folder() is None
    assert len(site.requests) == 1
    assert ["Whisper does all the recognition" in line for line in caplog.messages] == [True]

    assert (vosk_folder(retry=True) / "am" / "final.mdl").read_bytes() == WEIGHTS
    assert vosk_folder() == vosk.folder


def test_a_misspelt_model_gets_a_suggestion():
    with pytest.raises(HelprError, match="Did you mean 'whisper'"):
        fetch("wisper")
