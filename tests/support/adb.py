"""A private adb server with simulated phones attached, out of reach of a developer's own.

with private_adb(tmp_path) as adb:
    phone = adb.connect()                      # or adb.connect(simulated_phone(android=9))
    subprocess.run(["helpr", "say", "take a photo"], env=os.environ | adb.environment)
    assert phone.simulator.state.pictures and phone.lines
"""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest
from support.phones import simulated_phone

from helpr.actions.simulator.phone import SimulatedPhone
from helpr.actions.simulator.server import serve_phone


@dataclass
class ConnectedPhone:
    simulator: SimulatedPhone
    serial: str
    lines: list
    """Every shell line that reached it."""


@dataclass
class PrivateAdb:
    environment: dict
    """The variables under which `helpr` and `adb` reach this server."""
    cleanup: ExitStack

    def run(self, *arguments):
        return subprocess.run(
            [self.environment["HELPR_ADB"], *arguments],
            env=os.environ | self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=30,
        )

    def connect(self, simulator=None):
        simulator, lines = simulator or simulated_phone(), []
        serial = self.cleanup.enter_context(serve_phone(simulator, lines))
        self.run("connect", serial)
        return ConnectedPhone(simulator, serial, lines)


@contextmanager
def private_adb(folder):
    program = shutil.which("adb") or pytest.skip("needs adb")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    environment = {"HELPR_ADB": program, "ADB_SERVER_SOCKET": f"tcp:{port}", **_NO_DISCOVERY}
    server = subprocess.Popen(
        [program, "nodaemon", "server"],
        env={"PATH": os.environ["PATH"], "HOME": str(folder), **environment},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    with ExitStack() as cleanup:
        cleanup.callback(server.wait)
        cleanup.callback(server.kill)
        _wait_until_listening(server, port)
        # Given by address, the server counts as remote, so no client ever starts another.
        environment["ADB_SERVER_SOCKET"] = f"tcp:127.0.0.1:{port}"
        yield PrivateAdb(environment, cleanup)


_NO_DISCOVERY = {
    "ADB_MDNS": "0",
    "ADB_EMU": "0",
    "ADB_USB": "0",
    "ADB_LOCAL_TRANSPORT_MAX_PORT": "0",  # Older versions know no ADB_EMU.
}


def _wait_until_listening(server, port):
    while server.poll() is None:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    raise RuntimeError("the private adb server did not start")
