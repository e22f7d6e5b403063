"""What only some desktops have: PipeWire without pactl, the screenshot portal, and Store apps."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from jeepney import HeaderFields, MessageType, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection
from support.pulse import wait_for

from helpr.actions.desktop import portal
from helpr.actions.desktop.linux import Linux
from helpr.actions.desktop.windows import Windows
from helpr.actions.device import DeviceError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

# With no session manager and no ALSA, real speakers are out of reach.
PIPEWIRE = """
context.properties = { core.daemon = true, core.name = pipewire-0, support.dbus = false }
context.spa-libs = {
    audio.convert.* = audioconvert/libspa-audioconvert, support.* = support/libspa-support
}
context.modules = [
    { name = libpipewire-module-protocol-native } { name = libpipewire-module-access }
    { name = libpipewire-module-metadata } { name = libpipewire-module-adapter }
]
context.objects = [
    { factory = metadata, args = { metadata.name = default } }
    { factory = adapter, args = {
        factory.name = support.null-audio-sink, node.name = speaker, media.class = Audio/Sink
        audio.position = [ FL FR ]
        adapter.auto-port-config = { mode = dsp, position = preserve }
    } }
]
"""
# With no service folders, nothing of the developer's own desktop is started.
BUS = """<busconfig><type>session</type><listen>unix:dir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
BACKEND = "org.freedesktop.impl.portal.desktop.test"
PORTAL = next(Path("/usr").glob("lib*/xdg-desktop-portal"), "xdg-desktop-portal")


def found(program):
    return shutil.which(program) or pytest.skip(f"needs {program}")


@pytest.fixture
def daemon():
    with ExitStack() as cleanup:

        def start(program, *arguments, **options):
            process = subprocess.Popen([found(program), *arguments], text=True, **options)
            cleanup.enter_context(process)
            cleanup.callback(process.kill)
            return process

        yield start


def only_programs(folder, monkeypatch, **scripts):
    (folder / "bin").mkdir()
    for name, script in scripts.items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder / "bin"))


def test_the_volume_changes_with_only_wpctl(tmp_path, monkeypatch, daemon):
    wpctl, metadata = found("wpctl"), found("pw-metadata")
    monkeypatch.setenv("PIPEWIRE_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("PIPEWIRE_REMOTE", str(tmp_path / "pipewire-0"))
    (tmp_path / "pipewire.conf").write_text(PIPEWIRE)
    daemon("pipewire", "-c", tmp_path / "pipewire.conf")
    choose = [metadata, "0", "default.audio.sink", '{"name": "speaker"}', "Spa:String:JSON"]
    wait_for(lambda: subprocess.run(choose).returncode == 0, "PipeWire")
    only_programs(tmp_path, monkeypatch, wpctl=f'exec {wpctl} "$@"')

    subprocess.run([wpctl, "set-mute", "@DEFAULT_AUDIO_SINK@", "1"], check=True)
    assert [Linux().set_volume(level) for level in (0, 100, 7, 58)] == [0, 100, 7, 58]
    said = subprocess.check_output([wpctl, "get-volume", "@DEFAULT_AUDIO_SINK@"], text=True)
    assert said.strip() == "Volume: 0.58"


@pytest.fixture
def wayland(tmp_path, monkeypatch, daemon):
    (tmp_path / "bus.conf").write_text(BUS)
    options = (f"--config-file={tmp_path}/bus.conf", "--nofork", "--print-address")
    bus = daemon("dbus-daemon", *options, stdout=subprocess.PIPE)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "no-compositor"))


@pytest.fixture
def gnome(wayland, tmp_path, daemon):
    """The real portal. Behind it, this plays GNOME: it asks the user, and saves a picture."""
    desktop = SimpleNamespace(answer=0, picture=tmp_path / "Screenshot from café #1.png")
    connection = open_dbus_connection()
    connection.send_and_get_reply(message_bus.RequestName(BACKEND))

    def reply(member):
        if member == "GetAll":
            return "a{sv}", ({"version": ("u", 2)},)
        if member == "Screenshot":
            desktop.picture.write_bytes(b"the screen")
            return "ua{sv}", (0, {"uri": ("s", desktop.picture.as_uri())})
        return "ua{sv}", (desktop.answer, {})

    def serve():
        with connection, suppress(OSError):
            while call := connection.receive():
                if call.header.message_type is MessageType.method_call:
                    member = call.header.fields[HeaderFields.member]
                    if member != "AccessDialog" or desktop.answer is not None:
                        connection.send(new_method_return(call, *reply(member)))

    threading.Thread(target=serve, daemon=True).start()
    offers = "org.freedesktop.impl.portal.Screenshot;org.freedesktop.impl.portal.Access"
    entry = f"[portal]\nDBusName={BACKEND}\nInterfaces={offers}\nUseIn=GNOME\n"
    (tmp_path / "test.portal").write_text(entry)
    folders = ("HOME", "XDG_DESKTOP_PORTAL_DIR", "XDG_RUNTIME_DIR")
    environment = dict.fromkeys(folders, str(tmp_path)) | {
        "DBUS_SESSION_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"],
        "DBUS_SYSTEM_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"],
        "XDG_CURRENT_DESKTOP": "GNOME",
    }
    with open_dbus_connection() as watcher:
        for program, name in [
            (Path(PORTAL).with_name("xdg-permission-store"), "impl.portal.PermissionStore"),
            (PORTAL, "portal.Desktop"),
        ]:
            daemon(program, env=environment)
            ask = message_bus.NameHasOwner(f"org.freedesktop.{name}")
            wait_for(lambda ask=ask: watcher.send_and_get_reply(ask).body[0], name)
    return desktop


def test_on_wayland_the_portal_takes_the_screenshot_and_no_copy_stays(gnome, tmp_path):
    Linux().screenshot(tmp_path / "shot.png")
    assert (tmp_path / "shot.png").read_bytes() == b"the screen"
    assert not gnome.picture.exists()


@pytest.mark.parametrize("answer", [1, None], ids=["denied", "ignored"])
def test_without_consent_no_other_program_is_tried(gnome, tmp_path, monkeypatch, answer):
    gnome.answer = answer
    monkeypatch.setattr(portal, "CONSENT_SECONDS", 1)
    only_programs(tmp_path, monkeypatch, grim='echo grim > "$1"')
    with pytest.raises(DeviceError) as refusal:
        Linux().screenshot(tmp_path / "shot.png")
    assert refusal.value.say == "utter_screenshot_not_allowed"
    assert not (tmp_path / "shot.png").exists()


def test_with_no_portal_a_wayland_program_serves_but_not_an_x11_one(wayland, tmp_path, monkeypatch):
    only_programs(tmp_path, monkeypatch, grim='echo grim > "$1"', scrot='echo black > "$2"')
    Linux().screenshot(tmp_path / "shot.png")
    assert (tmp_path / "shot.png").read_text() == "grim\n"
    (tmp_path / "bin/grim").unlink()
    with pytest.raises(DeviceError) as refusal:
        Linux().screenshot(tmp_path / "other.png")
    assert refusal.value.say == "utter_desktop_unsupported"


def test_store_apps_join_the_shortcuts_and_are_listed_again_after_an_install(tmp_path, monkeypatch):
    """PowerShell is a script here, which prints what Get-StartApps would."""
    listing, menu = tmp_path / "listing", tmp_path / "Microsoft/Windows/Start Menu/Programs"
    only_programs(tmp_path, monkeypatch, powershell=f"{found('cat')} {listing}")
    menu.mkdir(parents=True)
    (menu / "Firefox.lnk").touch()
    (tmp_path / "Packages").mkdir()
    for variable in ("APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))

    def names():
        return [program.name for program in Windows().programs()]

    assert names() == ["Firefox"]  # PowerShell fails.
    camera = "Microsoft.WindowsCamera_8wekyb3d8bbwe!App"
    apps = [{"Name": "Firefox", "AppID": "308046B0AF4A39CB"}, {"Name": "Caméra", "AppID": camera}]
    listing.write_text(json.dumps(apps, ensure_ascii=False), "utf-8-sig")
    assert names() == ["Firefox", "Caméra"]
    assert Windows().programs()[1].path.parts == ("shell:AppsFolder", camera)

    listing.write_text(json.dumps([*apps, {"Name": "Sudoku", "AppID": "Acme.Sudoku_1!App"}]))
    assert names() == ["Firefox", "Caméra"]
    os.utime(tmp_path / "Packages", (1, 1))
    assert names() == ["Firefox", "Caméra", "Sudoku"]
