"""A network between a browser and a server, on loopback, that can be slow, stall or break."""

import queue
import socket
import threading
import time
from contextlib import suppress


class Wire:
    def __init__(self, host, round_trip_ms=0):
        self._port, self._delay = host.port, round_trip_ms / 2000
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._ends, self._deaf = [], set()
        self.up, self.down = threading.Event(), threading.Event()
        """Bytes towards the server, or the browser, wait while these are clear."""
        self.flow()

    def __enter__(self):
        _spawn(self._accept)
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
        self.flow()
        for end in self._ends:
            end.close()

    def flow(self):
        self.up.set()
        self.down.set()

    def silence(self):
        """Lose all that the present connections carry, without closing them."""
        self._deaf.update(self._ends)

    def cut(self):
        """Close the present connections. What they still hold is lost."""
        self.silence()
        for end in self._ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._port))
                self._ends += [near, far]
                for source, target, gate in ((near, far, self.up), (far, near, self.down)):
                    under_way = queue.SimpleQueue()
                    _spawn(self._read, source, under_way)
                    _spawn(self._write, target, under_way, gate)

    def _read(self, source, under_way):
        with suppress(OSError):
            while data := source.recv(65536):
                under_way.put((time.monotonic() + self._delay, data))
        under_way.put((0, b""))

    def _write(self, target, under_way, gate):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (piece := under_way.get())[1]:
                time.sleep(max(piece[0] - time.monotonic(), 0))
                gate.wait()
                if target not in self._deaf:
                    target.sendall(piece[1])
            if target not in self._deaf:
                target.shutdown(socket.SHUT_WR)


def _spawn(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
