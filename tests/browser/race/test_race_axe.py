import pytest

from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.race_server.hosts import Host


@pytest.fixture(scope="module")
def slow_start(tmp_path_factory):
    options = {"public_url": "https://mines.example"}
    with Host(tmp_path_factory.mktemp("slow"), countdown=50_000, options=options) as started:
        yield started


def each_state(player, slow_start):
    """Bring the page to each of its states, and name it."""
    player.visit(f"{slow_start.url}/race", opponent="friend")
    player.sees("https://mines.example/race/")
    yield "invitation"
    player.page.get_by_role("button", name="Easy").click()
    player.sees("Get ready")
    assert set(player.states.values()) == {"covered"}
    yield "countdown"
    player.visit("/race", opponent="friend")
    player.sees("listens on this computer only")
    yield "local invitation"
    player.visit("/race")
    player.press("Join")
    yield "lobby, with a fault and a race to go back to"
    rival = player.race_a_socket()
    rival.close()
    player.click(player.covered(mined=True)[0])
    player.sees("Frozen for")
    yield "frozen, with the rival away"
    player.press("Resign")
    yield "resigning"
    player.press("Yes, resign")
    player.page.get_by_text("Show as a table").click()
    yield "result"
    player.visit("/stats")
    player.reads_heading("Races")
    yield "statistics"
    player.visit("/race/BCDFGH")
    player.reads_heading("No such race")
    yield "turned away"


@pytest.mark.parametrize(
    ("device", "theme"), [(DESKTOP, "dark"), (PHONE, "light")], ids=["dark desktop", "light phone"]
)
def test_axe_finds_nothing_in_any_state_of_a_race(contestant, slow_start, device, theme):
    player = contestant(device, color_scheme=theme)
    states = each_state(player, slow_start)
    assert {state: found for state in states if (found := violations(player))} == {}
