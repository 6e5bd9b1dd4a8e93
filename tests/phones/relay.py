"""A loopback relay between one browser and the page's server. It keeps every byte served."""

import socket
from contextlib import suppress
from threading import Thread


class Relay:
    def __init__(self, port):
        self.port, self.connected = port, True
        self._streams, self._sockets = [], []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        Thread(target=self._accept, daemon=True).start()

    @property
    def served(self):
        return b"\n".join(bytes(stream) for stream in self._streams)

    def cut(self):
        """Drops every connection, and takes no more until `connected` is set again."""
        self.connected = False
        while self._sockets:
            _hang_up(self._sockets.pop())

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, browser):
        try:
            server = self.connected and socket.create_connection(("127.0.0.1", self.port))
        except OSError:
            server = None
        if not server:
            _hang_up(browser)
            return
        for end in (browser, server):  # First, since either thread may close both at once.
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._sockets += [browser, server]
        self._streams.append(bytearray())
        for pipe in ((browser, server, bytearray()), (server, browser, self._streams[-1])):
            Thread(target=_copy, args=pipe, daemon=True).start()


def _copy(source, sink, record):
    with suppress(OSError):
        while chunk := source.recv(65536):
            record += chunk
            sink.sendall(chunk)
    _hang_up(source)
    _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
