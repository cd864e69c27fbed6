"""How a page's messages are read and written, behind an interface that bots share."""

from collections.abc import Iterator
from typing import Protocol

from msgspec.structs import replace

from minewise.race import Member, Race, Timing, View, view_of
from minewise.race.standings import fields_of, roster_of, sees_fields, standings_of, table_of
from minewise.race.view import view_after_moves
from minewise.server.races import messages
from minewise.server.races.messages import Cause, GoodbyeError
from minewise.server.races.runner import Runner

_TOO_OLD_FOR_A_ROOM = "This page is too old for a room. Reload it, or give a role in the hello."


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
        self._revision = 0
        self._shared: dict[str, str] = {}
        self._is_old_page = False

    def read(self, text: str | None) -> messages.Incoming:
        message = messages.read(text)
        if isinstance(message, messages.Hello):
            self._is_old_page = message.role is None
        return message

    def news(self, runner: Runner, race: Race, member: Member, of_others: bool) -> list[str]:
        if self._is_old_page and race.rules.hosted:
            raise GoodbyeError(Cause.MALFORMED, _TOO_OLD_FOR_A_ROOM)
        earlier = self._view
        if earlier and self._revision == race.revision:
            view = view_after_moves(earlier, race, member)
        else:
            view = view_of(race, member, runner.code)
        self._view, self._revision = view, race.revision
        texts = []
        if view is not earlier and view != earlier:
            texts.append(messages.write(self._change(earlier, view, race.timing, runner.now)))
        if (of_others or not earlier) and (race.rules.hosted or not member.seated):
            for kind, text in _shared_texts(runner, race, member):
                if self._shared.get(kind) != text:
                    self._shared[kind] = text
                    texts.append(text)
        return texts

    def _change(
        self, earlier: View | None, view: View, timing: Timing, now: int
    ) -> messages.Moved | messages.Update:
        if earlier and not self._is_old_page and _differs_only_in_own_side(earlier, view):
            return _moved(earlier, view, now)
        return messages.Update(now, timing.lease, timing.absence, view)


def _differs_only_in_own_side(earlier: View, view: View) -> bool:
    same_size = len(earlier.you.cells) == len(view.you.cells) > 0
    return same_size and replace(earlier, you=view.you) == view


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
