"""`minewise profiles` and `minewise ranks`, beside a running server."""

import psycopg
import pytest

from tests.cli.commands import json_lines, output_of, refusal
from tests.profiles.members import every_row, new_member
from tests.profiles.ranked import board, enter


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    monkeypatch.delenv("MINEWISE_DATABASE", raising=False)


@pytest.fixture
def where(host):
    is_url = isinstance(host.place, str)
    return ("--database", host.place) if is_url else ("--data-dir", host.folder)


def test_the_list_finds_a_name_in_any_case_and_shows_it_as_text(host, where):
    ada = new_member(host.url, "[red]Émile {0}\u200d%")
    ada.another_device()
    new_member(host.url, "Bo")
    ((listed,),) = [each["profiles"] for each in json_lines("profiles", "list", "éMILE", *where)]
    assert (listed["id"], listed["name"], listed["devices"]) == (ada.profile, ada.name, 2)
    heading, row = output_of("profiles", "list", "%", *where).splitlines()
    assert heading.split()[0] == "Id"
    assert (row.split()[0], row.split("  ")[-1]) == (str(ada.profile), "[red]Émile {0}\\u200d%")
    assert output_of("profiles", "list", "Zed", *where) == "No name holds “Zed”.\n"


def test_the_host_renames_and_removes_a_profile(host, where):
    before, rude = every_row(host), new_member(host.url, "Rude")
    renamed = json_lines("profiles", "rename", rude.profile, " Kind\x1b\udcff ", *where)
    assert renamed == [{"id": rude.profile, "name": "Kind"}]
    assert rude.get().json()["name"] == "Kind"
    assert "needs a name" in refusal("profiles", "rename", rude.profile, " ", *where)
    assert "“Kind”, is removed" in output_of("profiles", "remove", rude.profile, *where)
    assert rude.get().status_code == 401
    assert every_row(host) == before
    assert "No profile has the id" in refusal("profiles", "remove", rude.profile, *where)
    assert "No profile has the id" in refusal("profiles", "rename", rude.profile, "Bo", *where)
    for command in (("remove", "Bo"), ("rename", "Bo", "Cy")):
        assert "`minewise profiles list NAME` gives" in refusal("profiles", *command, *where)


def test_a_mistyped_place_is_refused_and_nothing_is_made_there(tmp_path, postgres):
    for folder in (tmp_path, tmp_path / "slip"):
        assert f"no profiles in {folder}." in refusal("profiles", "list", "--data-dir", folder)
    assert list(tmp_path.iterdir()) == []
    url = postgres.new_database()
    assert "no Minewise server has kept" in refusal("profiles", "list", "--database", url)
    with psycopg.connect(url) as connection:
        assert not connection.execute("SELECT FROM pg_tables WHERE schemaname = 'public'").rowcount


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://minewise:hunter2@{}/absent", '"absent" does not exist'),
        ("postgresql://minewise@{}/absent?password=hunter2", '"absent" does not exist'),
        ("postgresql://minewise:a@hunter2@{}/absent", "as %40"),
        ("postgresql://minewise:hunter2/absent", "needs a URL such as"),
        ("mysql://minewise:hunter2@{}/absent", "needs a URL such as"),
    ],
)
def test_a_bad_url_is_refused_without_its_password(postgres, url, cause):
    message = refusal("profiles", "list", "--database", url.format(f"127.0.0.1:{postgres.port}"))
    assert cause in message
    assert "hunter2" not in message


def test_the_host_removes_an_entry_and_the_players_next_best_stands(host, where):
    ada, bo = new_member(host.url), new_member(host.url, "Bo")
    for ended, (member, time_ms) in enumerate([(ada, 1234), (ada, 70_000), (bo, 60_000)]):
        enter(host, member, time_ms, ended, "hard")
    _, first, _ = output_of("ranks", "list", "hard", *where).splitlines()
    place, seconds, date, game, profile, name = first.split()
    assert (place, seconds, date, name) == ("1", "1.234", "1970-01-01", "Ada")
    assert int(profile) == ada.profile
    assert "removed: 1.234 s on hard" in output_of("ranks", "remove", game, *where)
    (listed,) = json_lines("ranks", "list", "hard", "--period", "day", "--date", date, *where)
    assert [each["time_ms"] for each in listed["entries"]] == [60_000, 70_000]
    assert board(ada, "hard")["you"]["place"] == 2
    assert "No game has the id" in refusal("ranks", "remove", game, *where)
    assert "is not ranked" in refusal("ranks", "list", "huge", *where)
