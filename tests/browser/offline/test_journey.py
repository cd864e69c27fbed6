from tests.browser.offline.journey import play_with_no_network, traveller
from tests.serving import serving


def test_with_the_server_killed_a_phone_has_the_whole_coach(new_player, device_parts):
    with serving(MINEWISE_NO_DEVICE_COACH="0") as server:

        def kill():
            server.process.kill()
            server.process.wait()

        play_with_no_network(traveller(new_player, server.url), kill)
