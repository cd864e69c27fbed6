from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from random import Random

from sqlalchemy import select

from minewise.store.sql import boards, dailies, open_seats, profiles, ranked_games
from minewise.store.sql.boards import DAY_MS, Board, Period
from minewise.store.sql.ranked_games import Game
from minewise.store.sql.schema import metadata

SUNDAY = int(datetime(2027, 1, 3, tzinfo=UTC).timestamp() * 1000)
MONDAY = SUNDAY + DAY_MS
# On each side of the edges of the buckets that count times.
TIMES = [0, 1, 127, 128, 129, 16_383, 16_384, 16_512, 40_000, 40_001, 1_199_999]


def new_profiles(connection, count):
    return [profiles.create(connection, f"P{number}", 0)[0] for number in range(count)]


def add(connection, name, profile, time_ms, ended=MONDAY, field="expert"):
    game = Game(name, profile, field, time_ms, ended, 100, f"/review#{name}")
    profiles.lock(connection, profile)
    ranked_games.add(connection, game)
    return game


def check(connection, board, games, people):
    """Against sorting every game."""
    bests = {}
    for game in sorted(games, key=lambda game: (game.time_ms, game.ended, game.id)):
        if game.field == board.field and board.starts <= game.ended < board.ends:
            bests.setdefault(game.profile, game)
    expected = [
        (1 + sum(other.time_ms < game.time_ms for other in bests.values()), game.review)
        for game in bests.values()
    ]
    assert [(each.place, each.review) for each in boards.top(connection, board, 5)] == expected[:5]
    assert boards.players(connection, board) == len(expected)
    own = {profile: boards.entry_of(connection, board, profile) for profile in people}
    shown = {profile: (each.place, each.review) for profile, each in own.items() if each}
    assert shown == dict(zip(bests, expected, strict=True))


def test_a_week_runs_from_monday_to_sunday_in_utc():
    assert Board.at("expert", Period.WEEK, MONDAY - 1)[2:] == (MONDAY - 7 * DAY_MS, MONDAY)
    assert Board.at("expert", Period.WEEK, MONDAY)[2:] == (MONDAY, MONDAY + 7 * DAY_MS)
    assert Board.at("expert", Period.DAY, MONDAY - 1)[2:] == (SUNDAY, MONDAY)


def test_boards_match_a_sort_of_all_games_through_ties_removals_and_deletions(database):
    def work(connection):
        chance, games, people = Random(1), [], new_profiles(connection, 9)
        shown = [Board.at("expert", period, SUNDAY) for period in Period]
        shown.append(Board.at("expert", Period.WEEK, MONDAY))
        for step in range(120):
            if step < 3 or step % 12 == 0:
                for board in shown:
                    check(connection, board, games, people)
            if step % 40 == 39:
                profiles.remove(connection, gone := people.pop())
                games = [game for game in games if game.profile != gone]
            elif step % 4 == 3:
                game = min(chance.sample(games, 3), key=lambda game: game.time_ms)
                assert ranked_games.remove(connection, game.id) == game
                games.remove(game)
            else:
                ended = SUNDAY + chance.randrange(-DAY_MS, 2 * DAY_MS)
                field = "beginner" if step % 10 == 0 else "expert"
                who, time_ms = chance.choice(people), chance.choice(TIMES)
                games.append(add(connection, f"g{step}", who, time_ms, ended, field))
        for profile in people:
            profiles.remove(connection, profile)
        return [
            name for name, it in metadata.tables.items() if connection.execute(select(it)).all()
        ]

    assert database.write(work) == []


def test_writers_at_once_keep_the_counts_right(database):
    people = database.write(lambda connection: new_profiles(connection, 4))

    def play(profile):
        return [
            database.write(
                lambda connection, ms=ms: add(connection, f"{profile}.{ms}", profile, ms)
            )
            for ms in TIMES[::-1]
        ]

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(play, people))
    board = Board.at("expert", Period.ALL, 0)
    places = database.read(lambda connection: boards.top(connection, board, 9))
    assert [(entry.place, entry.time_ms) for entry in places] == [(1, 0)] * 4
    assert database.read(lambda connection: boards.players(connection, board)) == 4


def test_past_the_limit_old_slow_games_go_but_none_that_is_on_a_board(database, monkeypatch):
    monkeypatch.setattr(ranked_games, "FASTEST_KEPT", 2)

    def work(connection):
        (ada,) = new_profiles(connection, 1)
        add(connection, "a day's best", ada, 900, SUNDAY - DAY_MS)
        for time_ms in (100, 200, 300):
            add(connection, f"{time_ms}", ada, time_ms, SUNDAY + time_ms)
        add(connection, "this week's best", ada, 800)
        add(connection, "this week's", ada, 900, MONDAY + 1)
        return [game.id for game in ranked_games.of_profile(connection, ada)]

    assert database.write(work) == ["a day's best", "100", "200", "this week's best", "this week's"]


def test_of_servers_at_once_one_deals_the_daily_takes_the_try_and_closes_the_seat(database):
    (ada,) = database.write(lambda connection: new_profiles(connection, 1))
    database.write(lambda connection: open_seats.note(connection, "CODE", "player", ada, 0))

    def at_once(work):
        with ThreadPoolExecutor(4) as threads:
            return list(threads.map(lambda own: database.write(lambda it: work(it, own)), "ABCD"))

    assert len(set(at_once(lambda connection, own: dailies.offer_field(connection, 7, own)))) == 1
    assert sum(at_once(lambda connection, own: dailies.take_try(connection, ada, 7, own))) == 1
    closed = at_once(lambda connection, _: open_seats.close(connection, "CODE"))
    assert list(filter(None, closed)) == [{"player": ada}]
