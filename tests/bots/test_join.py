from tests.bots.joining import ended, joining, opened, players, resign, start_round
from tests.race_server.hosts import Host, until

WON = {"outcome": "won", "place": 1}


def test_a_bot_plays_two_rounds_of_a_room_through_a_killed_server(tmp_path):
    with Host(tmp_path, freeze=200) as host:
        ada = opened(host, "room", field="beginner")
        ada.send(type="choose", noGuess=True)
        with joining(ada, "minewise:best_move", "--name", "Deep", "--rounds", 2, "--json") as bot:
            start_round(ada)
            assert [(each["name"], each["kind"]) for each in players(ada)] == [
                ("Ada", "person"),
                ("Deep (bot)", "bot"),
            ]
            host.kill()
            host.start()
            ada.come_back()
            resign(ada)
            ada.reach("over")
            start_round(ada)
            resign(ada)
            lines, remarks = ended(bot)
        assert lines == [WON, WON]
        assert "The connection was lost. Trying again." in remarks
        until(lambda: not players(ada)[1]["seated"])
