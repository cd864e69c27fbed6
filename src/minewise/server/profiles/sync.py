"""One exchange of a sync. A device that is behind gets a page; one that is not may add events.

So whoever adds has seen all that came before, and a late or repeated request changes nothing.
"""

import asyncio
import json
import re
from hashlib import blake2b
from typing import Annotated, Any, Literal, NoReturn

from msgspec import Meta, Struct
from sqlalchemy import Connection

from minewise.server.profiles.calls import Call
from minewise.store.sql import events
from minewise.store.sql.devices import Device
from minewise.store.sql.events import PAGE_EVENTS, Event

LARGEST_EVENT_BYTES = 2**18
LARGEST_REPLAY_BYTES = 2**19
_KIND = re.compile(r"[a-z-]{1,32}")
_Whole = Annotated[int, Meta(ge=0, lt=2**53)]


class Sent(Struct, omit_defaults=True):
    """Its parts are JSON as text, so that one which is damaged spoils no other."""

    kind: str
    data: str
    replay: str | None = None
    slot: str | None = None
    """Of the events with one slot, only the latest is kept."""


class Cursor(Struct, array_like=True):
    position: _Whole = 0
    push: _Whole = 0
    mark: _Whole = 0


class _Request(Struct):
    cursor: Cursor
    events: Annotated[list[Sent], Meta(max_length=PAGE_EVENTS)] = []


class Reply(Struct):
    outcome: Literal["taken", "behind", "unknown-cursor"]
    cursor: Cursor
    events: list[Sent] = []
    left: int = 0
    """At most this many events follow."""
    refused: list[tuple[int, str]] = []
    """The index of each event that is not kept, and why."""


async def exchange(call: Call) -> Reply:
    request = call.json(_Request)
    cursor = request.cursor
    sound, refused = await asyncio.to_thread(_checked, request.events)

    def work(connection: Connection, device: Device) -> Reply:
        head = events.head_of(connection, device.profile)
        known = events.has_mark(connection, device.profile, cursor.push, cursor.mark)
        if not known or cursor.position > head.position:
            return Reply("unknown-cursor", Cursor())
        if cursor.position == head.position:
            head = events.append(connection, device.profile, sound) if sound else head
            return Reply("taken", Cursor(head.position, head.number, head.mark), refused=refused)
        # The mark must vouch for every row, and PostgreSQL may show a later push by now.
        rows = events.page(connection, device.profile, cursor.position)
        rows = [row for row in rows if row.position <= head.position]
        reached = rows[-1].position if rows else head.position
        page = [Sent(row.kind, _text(row.data), row.replay and _text(row.replay)) for row in rows]
        cursor_after = Cursor(reached, head.number, head.mark)
        return Reply("behind", cursor_after, page, head.position - reached)

    return await (call.write if sound else call.read)(work)


def _text(stored: bytes) -> str:
    return stored.decode(errors="replace")


def _checked(offered: list[Sent]) -> tuple[list[Event], list[tuple[int, str]]]:
    sound, refused = [], []
    for at, sent in enumerate(offered):
        try:
            sound.append(_event(sent))
        except ValueError as error:
            refused.append((at, str(error)))
    return sound, refused


def _event(sent: Sent) -> Event:
    """Only what every release's events share is checked, so that a later one's pass through."""
    if not _KIND.fullmatch(sent.kind):
        raise ValueError("its kind is impossible")
    data = sent.data.encode()
    ended = _parsed(data, LARGEST_EVENT_BYTES).get("ended")
    name = f"{sent.kind} {sent.data}" if sent.slot is None else f" {sent.slot}"
    event = Event(blake2b(name.encode(), digest_size=16).digest(), sent.kind, data)
    if sent.replay is None or type(ended) is not int or not 0 <= ended < 2**53:
        return event
    replay = sent.replay.encode()
    try:
        _parsed(replay, LARGEST_REPLAY_BYTES)
    except ValueError:
        return event
    return event._replace(replay=replay, replay_ended=ended)


def _no_constant(_: str) -> NoReturn:
    raise ValueError


# msgspec would refuse half of a surrogate pair, which a browser may have in a seed.
_decoder = json.JSONDecoder(parse_constant=_no_constant)


def _parsed(text: bytes, largest: int) -> dict[str, Any]:
    if len(text) > largest:
        raise ValueError(f"it is larger than the limit of {largest // 1024} KB")
    try:
        value = _decoder.decode(text.decode())
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict) or type(value.get("version")) is not int:
        raise ValueError("it is damaged")
    return value
