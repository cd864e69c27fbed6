"""The public protocol, spoken as docs/bots.md gives it."""

import json
import re
import secrets
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.bots.running import ended, link, opened, players, resign, running, start_round
from tests.race_server.hosts import until
from tests.race_server.racer import Racer
from tests.test_docs import ROOT, blocks

MANUAL = (ROOT / "docs/bots.md").read_text(encoding="utf-8")


class Bot:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, kind):
        """Every message must have just the keys that the manual lists for it."""
        while (message := json.loads(self.socket.recv(30))) == {"type": "ping"}:
            self.send(type="pong")
        assert message.pop("type") == kind, message
        listed = re.search(rf"^\| `{kind}` \|(.*?)\|", MANUAL, re.MULTILINE)[1]
        assert list(message) == re.findall(r"\w+", listed)
        return message

    def reveal(self, turn, cell):
        self.send(type="reveal", turn=turn["turn"], row=cell[0], column=cell[1])


@pytest.fixture
def new_bot(host):
    def arrive(code, token=None, **hello):
        url = f"ws://127.0.0.1:{host.port}/api/v1/bot"
        bot = Bot(stack.enter_context(connect(url, proxy=None, open_timeout=30)))
        bot.send(type="hello", code=code, token=token or secrets.token_hex(8), **hello)
        return bot

    with ExitStack() as stack:
        yield arrive


def sign(turn, cell):
    return turn["rows"][cell[0]][cell[1]]


def safe_cell(person, turn):
    layout = person.host.layout(person.code)
    cells = map(layout.size.cell, range(layout.size.area))
    return next(cell for cell in cells if sign(turn, cell) == "H" and cell not in layout.mines)


def test_the_manuals_node_bot_plays_a_round(host, tmp_path):
    (source,) = blocks("docs/bots.md", "js")
    assert len(source.splitlines()) <= 50
    (tmp_path / "bot.mjs").write_text(source)
    ada = opened(host, "room", field="beginner")
    with running("node", "--experimental-websocket", tmp_path / "bot.mjs", link(ada)) as bot:
        start_round(ada)
        assert players(ada)[1]["name"] == "Node (bot)"
        resign(ada)
        (result,), _ = ended(bot)
    assert result["message"] in ("You cleared the field.", "You ran out of lives.")
    assert (result["type"], result["players"]) == ("result", 2)


def test_a_bot_is_shown_as_one_and_sees_what_a_person_does(host, new_bot):
    ada = opened(host, "friend")
    bot = new_bot(ada.code, name="Bo")
    assert bot.next("seated") == {"name": "Bo (bot)", "kind": "duel"}
    turn, view = bot.next("turn"), ada.reach("racing")
    assert view["rival"]["name"] == "Bo (bot)"
    assert "".join(turn["rows"]) == view["you"]["cells"].replace("9", "H")
    assert [turn[key] for key in ("turn", "width", "height", "mines", "lives")] == [
        1,
        10,
        14,
        22,
        3,
    ]
    bot.send(type="resign", turn=1)
    assert bot.next("result") == {
        "round": 1,
        "outcome": "lost",
        "place": 2,
        "players": 2,
        "message": "You resigned.",
    }


def test_a_reveal_in_a_freeze_is_played_at_the_thaw(host, new_bot):
    ada = opened(host, "friend")
    bot, mine = new_bot(ada.code), min(host.layout(ada.code).mines)
    bot.next("seated")
    bot.reveal(before := bot.next("turn"), mine)
    frozen = bot.next("turn")
    assert (sign(frozen, mine), frozen["lives"]) == ("X", 2)
    bot.reveal(frozen, cell := safe_cell(ada, frozen))
    thawed = bot.next("turn")
    assert sign(thawed, cell).isdigit()
    assert before["time_left_ms"] - thawed["time_left_ms"] >= 195


def test_only_the_first_answer_to_the_latest_turn_counts(host, new_bot):
    ada = opened(host, "friend")
    bot, mine = new_bot(ada.code), min(host.layout(ada.code).mines)
    bot.next("seated")
    first = bot.next("turn")
    bot.reveal(first, host.start_cell(ada.code))
    bot.reveal(first, mine)
    second = bot.next("turn")
    bot.reveal(first, mine)
    bot.reveal(second, host.start_cell(ada.code))
    third = bot.next("turn")
    assert (third["turn"], third["lives"], third["rows"]) == (3, 3, first["rows"])


def test_in_coop_a_reveal_lifts_a_partners_flag(host, new_bot):
    ada = opened(host, "coop", field="expert")
    bot = new_bot(ada.code)
    assert bot.next("seated")["kind"] == "coop"
    start_round(ada)
    cell = safe_cell(ada, turn := bot.next("turn"))
    ada.play("flag", cell[0] * 30 + cell[1])
    signs = ""
    for _ in range(3):
        bot.reveal(turn, cell)
        turn = bot.next("turn")
        signs += sign(turn, cell)
    assert re.fullmatch("FH[0-8]", signs)


def test_a_bot_never_meets_one_who_asked_for_a_person(host, new_bot):
    ada = opened(host, "random")
    assert new_bot(ada.code).next("goodbye")["cause"] == "people-only"
    assert new_bot(None, opponent="random").next("goodbye")["cause"] == "malformed"
    bo = Racer(host, opponent="random", name="Bo")
    bo.reach("racing")
    assert new_bot(bo.code, bo.token).next("goodbye")["cause"] == "people-only"
    assert ada.reach("racing")["rival"]["name"] == "Bo"


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ({"type": "reveal", "turn": 1, "row": 0, "column": 10}, "Cell (0, 10) is off the field"),
        ({"type": "reveal", "turn": 1, "row": -1, "column": 0}, "Cell (-1, 0) is off the field"),
        ({"type": "reveal", "turn": 2, "row": 0, "column": 0}, "Turn 2 has not been sent."),
        ({"type": "reveal", "turn": 1, "row": 0}, "missing required field `column`"),
        ({"type": "start"}, "Invalid value 'start'"),
    ],
)
def test_a_bad_message_is_named_and_the_seat_is_kept(host, new_bot, message, said):
    ada, token = opened(host, "friend"), secrets.token_hex(8)
    bot = new_bot(ada.code, token)
    bot.next("seated")
    turn = bot.next("turn")
    bot.send(**message)
    goodbye = bot.next("goodbye")
    assert (goodbye["cause"], goodbye["retry"]) == ("malformed", False)
    assert said in goodbye["message"]
    bot = new_bot(ada.code, token)
    bot.next("seated")
    assert bot.next("turn")["rows"] == turn["rows"]


def test_a_bot_that_leaves_a_room_frees_its_seat(host, new_bot):
    ada = opened(host, "room")
    bot = new_bot(ada.code)
    assert bot.next("seated") == {"name": "Player 2 (bot)", "kind": "room"}
    until(lambda: len(players(ada)) == 2)
    bot.send(type="leave")
    assert bot.next("goodbye")["cause"] == "left"
    until(lambda: len(players(ada)) == 1)
