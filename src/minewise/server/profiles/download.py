"""All that the server holds on a player, as a backup that the Stats page can import."""

from collections.abc import AsyncIterator, Callable, Sequence

from msgspec.json import encode
from sqlalchemy import ColumnElement, Connection, select
from starlette.responses import StreamingResponse

from minewise.server.profiles.calls import Call
from minewise.server.ranks import standing
from minewise.store.sql import devices, events, schema
from minewise.store.sql.devices import Device
from minewise.store.sql.events import EventRow

_LISTS = {"result": "results", "race": "races", "imported": "imported", "training": "training"}
# A larger piece on a slow link would look like a connection that reads nothing, and be cut.
_PIECE_BYTES = 2**16
_HEADERS = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "content-disposition": 'attachment; filename="minewise-profile.json"',
}


async def download(call: Call) -> StreamingResponse:
    # Read before the first byte is sent, so that a refusal has its status.
    profile = await call.read(_profile)
    return StreamingResponse(_parts(call, profile), 200, _HEADERS, "application/json")


def _profile(connection: Connection, device: Device) -> dict[str, object]:
    columns = schema.profiles.c
    query = select(columns.id, columns.name, columns.created).where(columns.id == device.profile)
    listed = [
        {"label": each.label, "created": each.created, "seen": each.seen}
        for each in devices.of_profile(connection, device.profile)
    ]
    ranks = standing.for_download(connection, device.profile)
    return {**connection.execute(query).one()._asdict(), "devices": listed, "ranks": ranks}


async def _parts(call: Call, profile: dict[str, object]) -> AsyncIterator[bytes]:
    yield b'{"format":"minewise-backup","version":1,"profile":' + encode(profile)
    columns = schema.events.c
    lists = [
        *(_list(call, name, columns.kind == kind, _data) for kind, name in _LISTS.items()),
        _list(call, "replays", columns.replay.is_not(None), lambda row: row.replay),
        _list(call, "other", columns.kind.not_in(_LISTS), _with_kind),
    ]
    for each in lists:
        async for part in each:
            for start in range(0, len(part), _PIECE_BYTES):
                yield part[start : start + _PIECE_BYTES]
    yield b"}"


def _data(row: EventRow) -> bytes:
    return bytes(row.data)


def _with_kind(row: EventRow) -> bytes:
    return b'{"kind":%b,"data":%b}' % (encode(row.kind), row.data)


async def _list(
    call: Call, name: str, only: ColumnElement[bool], write: Callable[[EventRow], bytes]
) -> AsyncIterator[bytes]:
    """A transaction for each page, so that a slow reader holds no connection."""
    after = 0

    def next_page(connection: Connection, device: Device) -> Sequence[EventRow]:
        return events.page(connection, device.profile, after, only)

    yield b",%b:[" % encode(name)
    while rows := await call.read(next_page):
        yield (b"," if after else b"") + b",".join(map(write, rows))
        after = rows[-1].position
    yield b"]"
