"""Who is at a race, as a player or a watcher. How they are doing is for a round to say."""

from dataclasses import dataclass
from itertools import count

from minewise.race.log import Join, Opponent


@dataclass(eq=False, slots=True)
class Member:
    """A person, a bot or a computer player."""

    number: int
    """What the others know them by."""
    player: str = ""
    name: str = ""
    tab: str = ""
    link: int | None = None
    is_bot: bool = False
    level: Opponent | None = None
    """Set for a computer player."""
    is_opener: bool = False
    """They opened the race, and have not chosen to leave it."""
    seated: bool = False
    was_seated: bool = False
    has_played: bool = False
    """They have been in a round, so their name is in the table."""
    sits_out: bool = False
    removed: bool = False
    connected: bool = False
    seen: int = 0
    """The time of the last sign of life."""
    back_by: int = 0
    """When their time to return ends, unless there is another sign of life."""
    ready: bool = False
    """Heard from since the last player sat down."""
    acked: int = 0
    """The number of their last move."""
    commands: int = 0
    """How many entries of the log are theirs, since the latest round of a room began."""
    wants_rematch: bool = False

    @property
    def needs_a_seat(self) -> bool:
        """A teacher who only runs the room leaves every seat to the class."""
        return not (self.is_opener and self.sits_out)


class Presence:
    def __init__(self) -> None:
        self.players: list[Member] = []
        """The opener first, then the longest-seated."""
        self.watchers: list[Member] = []
        self.by_link: dict[int | None, Member] = {}
        self.by_player: dict[str, Member] = {}
        """It also remembers those who once had a seat."""
        self._numbers = count(1)

    @property
    def host(self) -> Member | None:
        return next((each for each in self.players if not each.level and not each.is_bot), None)

    @property
    def seats_taken(self) -> int:
        return sum(each.needs_a_seat for each in self.players)

    @property
    def computers(self) -> dict[int, Opponent]:
        """The level of each computer player, by its number."""
        return {each.number: each.level for each in self.players if each.level}

    def arrive(self, join: Join) -> Member:
        """The member behind this socket: a watcher, unless they hold a seat."""
        member = self.by_player.get(join.player)
        if member is None:
            first = not self.by_player and not self.players
            member = Member(next(self._numbers), join.player, is_opener=first)
            self.by_player[join.player] = member
        if member.link is None:
            self.watchers.append(member)
        self.by_link.pop(member.link, None)
        self.by_link[join.link] = member
        member.link, member.tab = join.link, join.tab
        member.is_bot |= join.is_bot
        return member

    def seat(self, member: Member) -> None:
        """An opener who was away for too long, as when a laptop sleeps, is the host again."""
        self.watchers.remove(member)
        self.players.insert(0 if member.is_opener else len(self.players), member)
        member.seated = member.was_seated = True

    def seat_computer(self, level: Opponent) -> Member:
        member = Member(next(self._numbers), level=level, seated=True, was_seated=True)
        member.connected = member.ready = member.wants_rematch = True
        self.players.append(member)
        self.rename(member, f"Computer ({level.capitalize()})")
        return member

    def rename(self, member: Member, wanted: str) -> None:
        """Gives a name that no other has, here or in the table, by adding a number if need be."""
        in_table = (each for each in self.by_player.values() if each.has_played)
        taken = {each.name for each in (*self.players, *in_table) if each is not member}
        names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        member.name = next(name for name in names if name not in taken)

    def dismiss(self, member: Member) -> None:
        """They are neither a player nor a watcher any more."""
        (self.players if member.seated else self.watchers).remove(member)
        self.by_link.pop(member.link, None)
        member.link = None
        member.seated = member.connected = member.ready = False
        if not member.was_seated:
            del self.by_player[member.player]
