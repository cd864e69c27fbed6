"""Members who play ranked games and rated duels."""

from contextlib import closing

from minewise.store.sql import ranked_games
from minewise.store.sql.database import Database
from tests.profiles.members import Member
from tests.race_server.racer import Racer


def ranked(host, member, field="beginner", **hello):
    return Racer(host, opponent="clock", field=field, secret=member.secret, **hello)


def win(racer):
    racer.reach("racing")
    racer.clear()
    return racer.reach("over")["result"]


def ranks_of(member, racer):
    return member.get(f"/ranks/{racer.view['id']}").raise_for_status().json()


def ask_for_board(asker, address):
    """As a member, or as anyone on a host."""
    asker = asker if isinstance(asker, Member) else Member(asker.url)
    return asker.request("GET", f"/api/v1/leaderboard/{address}")


def board(asker, address="beginner"):
    return ask_for_board(asker, address).raise_for_status().json()


def duel(host, *secrets):
    first = Racer(host, opponent="random", secret=secrets[0])
    first.reach("waiting")
    second = Racer(host, opponent="random", secret=secrets[1])
    first.reach("racing")
    second.reach("racing")
    return first, second


def enter(host, member, time_ms, ended, field="beginner"):
    """A game, put in behind the server's back."""
    name = f"{member.profile}-{ended}"
    game = ranked_games.Game(name, member.profile, field, time_ms, ended, 9, "/r")
    write(host, lambda connection: ranked_games.add(connection, game))


def write(host, work):
    with closing(Database(host.place)) as database:
        database.write(work)
