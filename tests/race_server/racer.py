"""A player on a real socket, with no browser."""

import json
import secrets
import threading
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from minewise.server.races.messages import SOCKET_PATH
from tests.race_server.hosts import until


def socket_url(host):
    return f"ws://127.0.0.1:{host.port}{SOCKET_PATH}"


def after_move(view, moved):
    cells, first, changed = view["you"]["cells"], moved["first"], moved["you"]["cells"]
    cells = cells[:first] + changed + cells[first + len(changed) :]
    return view | {"you": moved["you"] | {"cells": cells}}


class Racer:
    def __init__(self, host, *, token=None, headers=None, **hello):
        """With no `hello`, it only connects."""
        self.token, self.tab = token or secrets.token_hex(16), secrets.token_hex(4)
        self.number = 0
        self.answers_pings = True
        self._headers = headers
        self.connect(host, **hello)

    def connect(self, host, **hello):
        self.host, self.view, self.goodbye, self.received = host, None, None, []
        self.latest = {}
        self.socket = connect(
            socket_url(host),
            proxy=None,
            additional_headers=self._headers,
            open_timeout=30,
            legacy=True,
        )
        self._reader = threading.Thread(target=self._read, args=[self.socket], daemon=True)
        self._reader.start()
        if hello:
            said = {"token": self.token, "tab": self.tab, "role": "guest"} | hello
            self.send(type="hello", **{key: said[key] for key in said if said[key] is not None})

    def come_back(self, host=None):
        """As the page does by itself after a drop."""
        self.close()
        self.connect(host or self.host, code=self.code, resuming=True)
        return self.wait(lambda view: view)

    def _read(self, socket):
        with suppress(ConnectionClosed):
            for text in socket:
                message = json.loads(text)
                self.received.append(message)
                if message["type"] == "update":
                    self.code, self.view = message["view"]["code"], message["view"]
                elif message["type"] == "moved":
                    self.view = after_move(self.view, message)
                elif message["type"] == "goodbye":
                    self.goodbye = message
                elif message["type"] != "ping":
                    self.latest[message["type"]] = message
                elif self.answers_pings:
                    self.send(type="pong")

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def close(self):
        self.socket.close()
        self._reader.join()

    def wait(self, condition):
        def met():
            ended, view = not self._reader.is_alive(), self.view
            if view and condition(view):
                return view
            assert not ended, f"The socket closed: {self.goodbye}"
            return None

        return until(met)

    def told(self, kind, condition=bool):
        """Wait until the latest message of this kind meets the condition."""
        self.wait(lambda _: kind in self.latest and condition(self.latest[kind]))
        return self.latest[kind]

    def reach(self, phase):
        return self.wait(lambda view: view["phase"] == phase)

    def ending(self):
        """Wait for the server to close the socket, and give its goodbye, if it said one."""
        until(lambda: not self._reader.is_alive())
        return self.goodbye

    def fire(self, action, cell, number=None):
        """Send a move, without waiting for its answer."""
        self.number = number or self.number + 1
        latest = self.view["round"] if self.view else 0
        self.send(type="move", number=self.number, action=action, cell=cell, round=latest or 1)

    def play(self, action, cell):
        self.fire(action, cell)
        return self.wait(lambda view: view["you"]["acked"] >= self.number)["you"]

    def covered(self, mined):
        """The covered cells that hold a mine, or those that do not."""
        layout = self.host.layout(self.code)
        mines = set(map(layout.size.index, layout.mines))
        cells = self.view["you"]["cells"]
        return [at for at, state in enumerate(cells) if state == "9" and (at in mines) == mined]

    def clear(self, but=None):
        """Open the safe cells, within the limit on commands."""
        while safe := [cell for cell in self.covered(mined=False) if cell != but]:
            self.play("reveal", safe[0])
            time.sleep(0.015)


def room(host, *names, other=None, opponent="room", **hello):
    """Players in a room's lobby, its host first; the rest through the other server, if given."""
    racers = [Racer(host, opponent=opponent, name=names[0], **hello)]
    for name in names[1:]:
        racers.append(Racer(other or host, code=racers[-1].reach("waiting")["code"], name=name))
    racers[-1].reach("waiting")
    return racers


def start_round(*racers):
    """The first is the host."""
    number = racers[0].view["round"] + 1
    racers[0].send(type="start")
    for racer in racers:
        racer.wait(lambda view: (view["round"], view["phase"]) == (number, "racing"))


def friends(host, other=None, **hello):
    """Two players in a race that has begun; the second through the other server, if given."""
    first = Racer(host, opponent="friend", name="Ada", **hello)
    second = Racer(other or host, code=first.reach("waiting")["code"], name="Bo")
    first.reach("racing")
    second.reach("racing")
    return first, second
