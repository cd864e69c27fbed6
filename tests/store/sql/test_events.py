import pytest

from minewise.store.sql import events, profiles
from minewise.store.sql.errors import FullError
from minewise.store.sql.events import Event


class Log:
    def __init__(self, database):
        self.database = database
        self.profile, _ = database.write(lambda connection: profiles.create(connection, "Ada", 0))

    def append(self, *offered):
        return self.database.write(lambda to: events.append(to, self.profile, offered))

    def page(self, after=0):
        return self.database.read(lambda of: events.page(of, self.profile, after))

    def has(self, head):
        return self.database.read(
            lambda of: events.has_mark(of, self.profile, head.number, head.mark)
        )


@pytest.fixture
def log(database):
    return Log(database)


def game(key, replay=None, ended=0):
    return Event(key, "result", key.ljust(10, b"."), replay, replay and ended)


def test_an_event_is_kept_once_and_a_changed_one_moves_to_the_end(log):
    first = log.append(game(b"a"), game(b"b"), game(b"a"))
    assert log.append(game(b"b"), game(b"a")) == first
    head = log.append(game(b"a", b"its replay"))
    assert log.append(game(b"a")) == head
    assert [(row.position, row.replay) for row in log.page()] == [(2, None), (3, b"its replay")]
    assert (head.events, head.size) == (2, 30)
    assert Log(log.database).page() == []


def test_a_page_ends_at_a_megabyte_but_is_never_empty(log):
    log.append(*(game(b"%d" % at, b"x" * size) for at, size in enumerate([2**20, 2**19, 9, 2**19])))
    pages = [[row.position for row in log.page(after)] for after in (0, 1, 3, 4)]
    assert pages == [[1], [2, 3], [4], []]


def test_only_the_latest_marks_are_known(log, monkeypatch):
    monkeypatch.setattr(events, "_MARKS_KEPT", 2)
    heads = [log.append(game(key)) for key in (b"a", b"b", b"c")]
    assert list(map(log.has, heads)) == [False, True, True]
    assert not log.has(heads[2]._replace(mark=heads[1].mark))


def test_past_the_limit_of_events_only_replacements_are_taken(log, monkeypatch):
    assert (events.MOST_EVENTS, events.MOST_BYTES) == (200_000, 256 * 2**20)
    monkeypatch.setattr(events, "MOST_EVENTS", 2)
    log.append(game(b"a"), game(b"b"))
    with pytest.raises(FullError, match="limit of 2 events"):
        log.append(game(b"c"))
    assert log.append(game(b"a")._replace(data=b"changed")).events == 2


def test_past_the_limit_of_bytes_the_oldest_replays_go_and_never_a_result(log, monkeypatch):
    monkeypatch.setattr(events, "MOST_BYTES", 2**20)
    third = b"x" * 400_000
    log.append(game(b"new", third, ended=3), game(b"old", third, ended=1))
    assert log.append(game(b"mid", third, ended=2)).size == 800_030
    assert [row.replay for row in log.page()] == [third, None, third]
    with pytest.raises(FullError, match="limit of 1 MB"):
        log.append(Event(b"large", "race", b"x" * 2**20))
    assert [row.replay for row in log.page()] == [third, None, third]
