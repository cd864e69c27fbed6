from tests.browser import winter
from tests.browser.coach import coached
from tests.browser.devices import PHONE
from tests.browser.launch import PLAIN_HOST
from tests.browser.offline.small_coach import KEEP, says
from tests.browser.progress import stored
from tests.browser.winter import MINE


def test_plain_http_is_named_once_after_a_first_game_with_the_way_out(new_player, server_url):
    player = new_player(base_url=server_url.replace("localhost", PLAIN_HOST))
    mouse = winter.start(player)
    assert player.notices == []
    mouse.reveal(MINE)
    coached.notice(player, "Over plain HTTP")
    player.button("How").click()
    says(player, "starts with https")
    assert not player.button(KEEP).is_visible()
    advised = player.page.evaluate("localStorage['minewise.advised.plain-http']")
    assert advised == stored.sample("advised-1.json").strip()
    winter.start(player).reveal(MINE)
    player.page.wait_for_load_state("networkidle")
    assert player.notices == []


def test_an_empty_home_screen_copy_says_how_to_bring_games_along(new_player):
    player = new_player(PHONE)
    player.page.add_init_script("navigator.standalone = true")
    player.visit()
    player.until(lambda: "starts empty" in "".join(player.notices))
    player.button("How").click()
    says(player, "Import backup")
