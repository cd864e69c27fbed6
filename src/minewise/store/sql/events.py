"""A profile's log of events. The server orders and keeps them, and believes none.

Each push leaves a random mark, and a cursor names the latest mark that its device has seen. A
database that was restored from a backup lacks that mark, however far its log has grown since.
"""

import secrets
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from minewise.store.sql.errors import FullError
from minewise.store.sql.schema import events, pushes

MOST_EVENTS = 200_000
MOST_BYTES = 256 * 2**20
PAGE_EVENTS = 1000
_PAGE_BYTES = 2**20
# A device that has missed more pushes than this syncs all again, which costs only time.
_MARKS_KEPT = 10_000
_SIZE = func.length(events.c.data) + func.coalesce(func.length(events.c.replay), 0)

EventRow = Row[Any, Any, Any, Any]
"""With `position`, `kind`, `data` and `replay`."""


class Event(NamedTuple):
    key: bytes
    """It takes the place of an earlier event with this key."""
    kind: str
    data: bytes
    replay: bytes | None = None
    replay_ended: int | None = None

    @property
    def size(self) -> int:
        return len(self.data) + len(self.replay or b"")


class Head(NamedTuple):
    """The log as its latest push left it."""

    number: int = 0
    mark: int = 0
    position: int = 0
    events: int = 0
    size: int = 0


def head_of(connection: Connection, profile: int) -> Head:
    query = select(*(pushes.c[name] for name in Head._fields)).where(pushes.c.profile == profile)
    return Head(*connection.execute(query.order_by(pushes.c.number.desc()).limit(1)).first() or ())


def has_mark(connection: Connection, profile: int, number: int, mark: int) -> bool:
    query = select(pushes.c.mark).where(pushes.c.profile == profile, pushes.c.number == number)
    return number == 0 or connection.scalar(query) == mark


def page(
    connection: Connection, profile: int, after: int, *only: ColumnElement[bool]
) -> Sequence[EventRow]:
    """The next events after this position. Empty at the end."""
    later = events.c.profile == profile, events.c.position > after, *only
    sizes = select(events.c.position, _SIZE).where(*later).order_by(events.c.position)
    found = connection.execute(sizes.limit(PAGE_EVENTS)).all()
    if not found:
        return []
    fitting = sum(total <= _PAGE_BYTES for total in accumulate(size for _, size in found))
    last = found[max(fitting, 1) - 1].position
    query = select(events.c.position, events.c.kind, events.c.data, events.c.replay)
    query = query.where(*later, events.c.position <= last).order_by(events.c.position)
    return connection.execute(query).all()


def append(connection: Connection, profile: int, offered: Sequence[Event]) -> Head:
    """Add those that are new, under the profile's lock. Raises FullError, to be rolled back."""
    if connection.dialect.name == "postgresql":
        # A plan that is kept from when the log was short compares every row with every key.
        connection.exec_driver_sql("SET LOCAL plan_cache_mode = force_custom_plan")
    head, own = head_of(connection, profile), events.c.profile == profile
    by_key = {event.key: event for event in offered}
    query = select(events.c.key, events.c.data, events.c.replay_ended, _SIZE.label("size"))
    replaced = []
    for held in connection.execute(query.where(own, events.c.key.in_(by_key))):
        event = by_key[held.key]
        if event.data == held.data and (event.replay is None or held.replay_ended is not None):
            del by_key[held.key]
        else:
            replaced.append(held)
    if not by_key:
        return head
    count = head.events + len(by_key) - len(replaced)
    if count > MOST_EVENTS:
        raise FullError(f"This profile has reached its limit of {MOST_EVENTS:,} events.")
    if replaced:
        connection.execute(delete(events).where(own, events.c.key.in_(e.key for e in replaced)))
    rows = [
        {"profile": profile, "position": position, **event._asdict()}
        for position, event in enumerate(by_key.values(), head.position + 1)
    ]
    connection.execute(insert(events), rows)
    size = head.size + sum(e.size for e in by_key.values()) - sum(e.size for e in replaced)
    while size > MOST_BYTES:
        size -= _drop_oldest_replays(connection, profile, size - MOST_BYTES)
    head = Head(head.number + 1, secrets.randbits(52), head.position + len(rows), count, size)
    connection.execute(insert(pushes), {"profile": profile, **head._asdict()})
    forgotten = pushes.c.profile == profile, pushes.c.number <= head.number - _MARKS_KEPT
    connection.execute(delete(pushes).where(*forgotten))
    return head


def _drop_oldest_replays(connection: Connection, profile: int, wanted: int) -> int:
    """Gives the bytes freed, which may be fewer than wanted."""
    own = events.c.profile == profile
    query = select(events.c.position, func.length(events.c.replay))
    query = query.where(own, events.c.replay_ended.is_not(None)).order_by(events.c.replay_ended)
    dropped, freed = [], 0
    for position, size in connection.execute(query.limit(PAGE_EVENTS)).all():
        if freed < wanted:
            dropped.append(position)
            freed += size
    if not dropped:
        raise FullError(f"This profile has reached its limit of {MOST_BYTES // 2**20} MB.")
    change = update(events).where(own, events.c.position.in_(dropped))
    connection.execute(change.values(replay=None, replay_ended=None))
    return freed
