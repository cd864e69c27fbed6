"""How a socket's messages are read and written. This file has the pages' way."""

from collections.abc import Iterator
from typing import Protocol

from msgspec.structs import replace

from minewise.race import Member, Race, View, view_of
from minewise.race.standings import fields_of, roster_of, sees_fields, standings_of, table_of
from minewise.server.races import messages
from minewise.server.races.runner import Runner


class SocketProtocol(Protocol):
    """One is made for each socket. Pings and goodbyes are the same in all."""

    is_bot: bool

    def read(self, text: str | None) -> messages.Incoming:
        """Raises GoodbyeError for a message that cannot be read."""

    def news(self, runner: Runner, race: Race, member: Member, of_others: bool) -> list[str]:
        """What this member has not been told yet. Without `of_others`, only of their own side."""


class PageProtocol:
    is_bot = False

    def __init__(self) -> None:
        self._view: View | None = None
        self._shared: dict[str, str] = {}

    def read(self, text: str | None) -> messages.Incoming:
        return messages.read(text)

    def news(self, runner: Runner, race: Race, member: Member, of_others: bool) -> list[str]:
        earlier, view = self._view, view_of(race, member, runner.code)
        self._view, texts = view, []
        if earlier and _differs_only_in_own_side(earlier, view):
            texts.append(messages.write(_moved(earlier, view, runner.now)))
        elif view != earlier:
            update = messages.Update(runner.now, race.timing.lease, race.timing.absence, view)
            texts.append(messages.write(update))
        if (of_others or not earlier) and (race.rules.hosted or not member.seated):
            for kind, text in _shared_texts(runner, race, member):
                if self._shared.get(kind) != text:
                    self._shared[kind] = text
                    texts.append(text)
        return texts


def _differs_only_in_own_side(earlier: View, view: View) -> bool:
    return (
        earlier.you != view.you
        and len(earlier.you.cells) == len(view.you.cells) > 0
        and replace(earlier, you=view.you) == view
    )


def _moved(earlier: View, view: View, now: int) -> messages.Moved:
    cells = view.you.cells
    # The highest and lowest bits that differ give the first and last cell that changed.
    bits = int(cells, 16) ^ int(earlier.you.cells, 16)
    first = len(cells) - (bits.bit_length() + 3) // 4
    end = len(cells) - ((bits & -bits).bit_length() - 1) // 4
    return messages.Moved(now, first, replace(view.you, cells=cells[first:end]))


def _shared_texts(runner: Runner, race: Race, member: Member) -> Iterator[tuple[str, str]]:
    text = runner.broadcast.text
    yield "roster", text(roster_of, race)
    if latest := race.round:
        yield "standings", text(standings_of, latest)
        if sees_fields(latest, member):
            yield "fields", text(fields_of, latest)
        if latest.decision and race.rules.hosted:
            yield "table", text(table_of, race)
