"""A room with no server. Link 1 is its host."""

from minewise.race import Opponent, Role, Timing
from minewise.race.deal import open_room
from minewise.race.log import Start
from minewise.race.standings import roster_of, standings_of, table_of
from tests.race.table import MINES, START, Table

HOST = 1


class Room(Table):
    def __init__(self, players=3, opponent=Opponent.ROOM):
        super().__init__(opening=open_room(opponent, Timing()))
        self.present = []
        for link in range(1, players + 1):
            self.enter(link)

    def enter(self, link, role=Role.GUEST, **more):
        self.present.append(link)
        return self.join(link, **{"name": f"P{link}", "role": role} | more)

    def stay(self, ms):
        self.wait(ms, present=self.present)

    def start(self, by=HOST, scripts=None):
        """On the field that the table's tests use, with the countdown over."""
        race = self.race
        self.give(Start(by, race.hosting.next_round, race.rules, MINES, START, scripts or {}))
        self.stay(3000)
        return self

    @property
    def names(self):
        return [player.name for player in roster_of(self.race).players if player.seated]

    @property
    def host(self):
        return self.race.presence.host.name

    @property
    def places(self):
        return [(row.number, row.place) for row in standings_of(self.race.round).rows]

    @property
    def table(self):
        return [(row.name, row.places, row.points) for row in table_of(self.race).rows]
