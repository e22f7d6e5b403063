"""Serves a simulated phone to the real adb, on loopback: `adb connect 127.0.0.1:PORT`."""

import socket
import socketserver
import struct
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .phone import SimulatedPhone

_HEADER = struct.Struct("<4sIIIII")
_VERSION = 0x01000001
_MAX_PAYLOAD = 256 * 1024
_STDOUT, _STDERR, _EXIT = 1, 2, 3
_AUTH_TOKEN, _AUTH_PUBLIC_KEY = 1, 3


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    phone: SimulatedPhone
    lines: list[str]


class _Connection(socketserver.StreamRequestHandler):
    """The device's side of adb's protocol. A stream's id is the one that adb gave it."""

    server: _Server
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self._unsent: dict[int, deque[bytes]] = {}
        with suppress(ConnectionError):
            while len(header := self.rfile.read(_HEADER.size)) == _HEADER.size:
                command, stream, _, length, _, _ = _HEADER.unpack(header)
                if length > _MAX_PAYLOAD:
                    return
                self._answer(command, stream, self.rfile.read(length))

    def _answer(self, command: bytes, stream: int, payload: bytes) -> None:
        fault = self.server.phone.connection_fault
        if fault == "unauthorized" and command in (b"CNXN", b"AUTH"):
            if command == b"CNXN" or stream != _AUTH_PUBLIC_KEY:
                self._send(b"AUTH", _AUTH_TOKEN, 0, bytes(20))
        elif command == b"CNXN":
            model = self.server.phone.name
            banner = f"device::ro.product.model={model};features=shell_v2,cmd"
            self._send(b"CNXN", _VERSION, _MAX_PAYLOAD, banner.encode())
        elif command == b"OPEN" and fault != "hung":
            self._open(stream, payload.rstrip(b"\0").decode(errors="replace"))
        elif command == b"OKAY":
            self._continue(stream)
        elif command == b"WRTE":
            self._send(b"OKAY", stream, stream)
        elif command == b"CLSE":
            self._unsent.pop(stream, None)

    def _open(self, stream: int, request: str) -> None:
        service, _, line = request.partition(":")
        if service.partition(",")[0] not in ("shell", "exec"):
            return self._send(b"CLSE", 0, stream)
        self._hang_up_if_gone()
        self.server.lines.append(line)
        reply = self.server.phone.interpret(line)
        self._send(b"OKAY", stream, stream)
        self._hang_up_if_gone()
        data = reply.stdout + reply.stderr
        if "v2" in service.split(","):
            parts = {_STDOUT: reply.stdout, _STDERR: reply.stderr, _EXIT: bytes([reply.code])}
            data = b"".join(struct.pack("<BI", id, len(it)) + it for id, it in parts.items() if it)
        starts = range(0, len(data), _MAX_PAYLOAD)
        self._unsent[stream] = deque(data[start : start + _MAX_PAYLOAD] for start in starts)
        return self._continue(stream)

    def _continue(self, stream: int) -> None:
        """Each write waits for adb's OKAY."""
        if self._unsent.get(stream):
            self._send(b"WRTE", stream, stream, self._unsent[stream].popleft())
        elif self._unsent.pop(stream, None) is not None:
            self._send(b"CLSE", stream, stream)

    def _hang_up_if_gone(self) -> None:
        if self.server.phone.connection_fault:
            self.request.shutdown(socket.SHUT_RDWR)
            raise ConnectionAbortedError

    def _send(self, command: bytes, first: int, second: int, payload: bytes = b"") -> None:
        inverted = int.from_bytes(command, "little") ^ 0xFFFFFFFF
        header = _HEADER.pack(command, first, second, len(payload), sum(payload), inverted)
        self.wfile.write(header + payload)


@contextmanager
def serve_phone(phone: SimulatedPhone, lines: list[str]) -> Iterator[str]:
    """Gives the address to connect to. Each shell line that arrives is added to `lines`."""
    with _Server(("127.0.0.1", 0), _Connection) as server:
        server.phone, server.lines = phone, lines
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
