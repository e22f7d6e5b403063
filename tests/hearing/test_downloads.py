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
from support.pulse import wait_for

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
BURST = 20_000
"""What the site sends before it stalls or hangs up."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append(self.path)
        if self.path not in site.files:
            return self.send_error(404)
        body, asked = site.files[self.path], self.headers["Range"]
        start = int(asked.removeprefix("bytes=").rstrip("-")) if asked and site.ranges else 0
        site.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.wfile.write(body[start : start + BURST])
        if site.flowing.wait(30) and not site.hangs_up:
            self.wfile.write(body[start + BURST :])
        return None

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("HELPR_CACHE", str(tmp_path / "cache"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.hangs_up = {"/weights.bin": WEIGHTS}, [], False
        server.ranges, server.starts = True, []
        server.flowing = threading.Event()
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
    ("served", "cause"),
    [
        ({}, "HTTP 404"),
        ({"/weights.bin": WEIGHTS[::-1]}, "wrong checksum"),
        ({"/weights.bin": WEIGHTS * 2}, "wrong checksum"),
    ],
)
def test_a_bad_download_is_one_line_and_leaves_nothing(site, model, served, cause):
    site.files = served
    with pytest.raises(HelprError, match=cause) as fault:
        install(model)
    assert "\n" not in str(fault.value)
    assert not [path for path in model.folder.parent.iterdir() if path.is_dir()]


def break_off(site, model):
    site.hangs_up = True
    with pytest.raises(HelprError, match=r"^[^\n]*127.0.0.1.*from where it stopped.$"):
        install(model)
    assert not model.folder.exists()
    site.hangs_up = False
    return next(model.folder.parent.rglob("weights.bin"))


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_goes_on_where_the_server_can(site, model, ranges):
    site.ranges = ranges
    arrived = break_off(site, model).stat().st_size
    assert (install(model) / "weights.bin").read_bytes() == WEIGHTS
    assert arrived and site.starts[-1] == (arrived if ranges else 0)
    assert [path for path in model.folder.parent.iterdir() if path.is_dir()] == [model.folder]


def test_a_connection_that_drops_is_made_again_at_once(site, model):
    site.files["/small.bin"], site.hangs_up = WEIGHTS[: 3 * BURST], True
    small = replace(model, files=(remote(site, "small.bin", site.files["/small.bin"]),))
    assert (install(small) / "small.bin").read_bytes() == site.files["/small.bin"]
    assert site.starts == [0, BURST, 2 * BURST]


@pytest.mark.parametrize("kept", [b"something else", WEIGHTS[::-1], WEIGHTS * 2], ids=len)
def test_a_kept_part_that_is_wrong_is_replaced(site, model, kept):
    break_off(site, model).write_bytes(kept)
    assert (install(model) / "weights.bin").read_bytes() == WEIGHTS


def test_ctrl_c_while_a_model_is_prepared_keeps_its_download(site, model):
    def interrupted(downloaded, target):
        (target / "half").mkdir(parents=True)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        install(model, interrupted)
    assert {path.name for path in install(model).iterdir()} == {"weights.bin", "seal.json"}
    assert len(site.requests) == 1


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
    script = f"from helpr.assistant.training.downloads import *; install({model!r})"
    with subprocess.Popen([sys.executable, "-c", script]) as process:
        cache = model.folder.parent
        wait_for(lambda: any(it.stat().st_size for it in cache.rglob("weights.bin")), "a part")
        process.kill()
    assert not model.folder.exists()
    site.flowing.set()
    assert (install(model) / "weights.bin").read_bytes() == WEIGHTS
    assert site.starts[-1] > 0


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
