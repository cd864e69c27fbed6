"""Rooms in which anyone gives any command at any time."""

from collections import Counter
from random import Random

import pytest

from minewise.race import Opponent, Race, Role, Timing, log, view_of
from minewise.race.deal import deal, open_room
from minewise.race.standings import roster_of, standings_of, table_of
from minewise.race.view import view_after_moves
from tests.race.table import MINES, START

TIMING = Timing(countdown=100, freeze=300, limit=6000, absence=3000, lease=1000)
SCRIPT = ((200, 35), (900, 20), (5000, 55))


def any_command(race, chance, now):
    link, cell = chance.randrange(1, 7), chance.randrange(140)
    member, latest = race.member_of(link), race.hosting.next_round - 1
    if not member or chance.random() < 0.02:
        return log.Join(link, f"player {link}", "tab", "Sam", role=chance.choice(list(Role)))
    if chance.random() < 0.75:
        action, made_at = chance.choice(list(log.Action)), now - chance.choice([0, 2000])
        return log.Play(link, member.acked + 1, action, cell, made_at, latest)
    scripts = dict.fromkeys(race.presence.computers, SCRIPT)
    weights = {
        "start": (8, log.Start(link, latest + 1, race.rules, MINES, START, scripts)),
        "end": (2, log.End(link)),
        "select": (4, log.Select(link, cell)),
        "beat": (4, log.Beat(link)),
        "tick": (1, log.Tick()),
        "leave": (1, log.Leave(link)),
        "resign": (2, log.Resign(link, latest)),
        "quit": (0.5, log.Quit(link)),
        "sit out": (1, log.SitOut(link, chance.random() < 0.3)),
        "computer": (1, log.AddComputer(link, Opponent.EASY)),
        "remove": (0.5, log.Remove(link, chance.randrange(1, 12))),
        "lock": (1, log.Lock(link, chance.random() < 0.3)),
    }
    shares, commands = zip(*weights.values(), strict=True)
    return chance.choices(commands, shares)[0]


def told_to_others(race, command):
    maker = race.member_of(getattr(command, "link", None))
    views = [view_of(race, each, "") for each in race.presence.by_link.values() if each != maker]
    return views, roster_of(race), table_of(race), race.round and standings_of(race.round)


@pytest.mark.parametrize("opponent", [Opponent.ROOM, Opponent.COOP, Opponent.FRIEND])
def test_short_cuts_and_a_second_fold_of_the_log_give_the_same_views(opponent):
    endings = Counter()
    for seed in range(6):
        chance, now, entries, told = Random(seed), 0, [], {}
        is_duel = opponent == Opponent.FRIEND
        opening = deal(opponent, TIMING, chance) if is_duel else open_room(opponent, TIMING)
        race = Race(opening, 0)
        for _ in range(400):
            now += chance.choices([20, 200, 490], [20, 8, 1])[0]
            entries.append((now, any_command(race, chance, now)))
            revision, before = race.revision, told_to_others(race, entries[-1][1])
            if not race.apply(*entries[-1]):
                assert told_to_others(race, entries[-1][1]) == before
            # As a server's timer does at times of its own, which no other server knows of.
            race.update_deadline()
            views = {each: view_of(race, each, "") for each in race.presence.by_link.values()}
            for member, view in views.items() if race.revision == revision else ():
                assert view_after_moves(told[member], race, member) == view
            told = views
            endings.update(view.result.reason for view in views.values() if view.result)
        again = Race(opening, 0)
        for time, command in entries:
            again.apply(time, log.decode_command(log.encode(command)))
        assert told_to_others(again, None) == told_to_others(race, None)
    assert len(endings) >= 2, endings
