import shutil
import socket
import threading
from types import SimpleNamespace

import pytest
import uvicorn

from minewise.server.app import create_app
from minewise.site import WEB
from tests.browser import winter
from tests.browser.coach.coached import forgive_failed_requests
from tests.browser.launch import open_profile
from tests.browser.progress import games, stored
from tests.browser.winter import MINE

# Installing fetches every file of a release, from a server in this very process.
WORKER_MS = 90_000


@pytest.fixture
def host():
    """A server that can be stopped, and whose `app` can be exchanged for another release."""

    async def dispatch(scope, receive, send):
        await host.app(scope, receive, send)

    def stop():
        server.should_exit = True
        thread.join()

    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(dispatch, lifespan="off", log_config=None))
    thread = threading.Thread(target=server.run, args=[[listener]])
    url = f"http://localhost:{listener.getsockname()[1]}"
    host = SimpleNamespace(app=create_app(), url=url, stop=stop)
    thread.start()
    yield host
    stop()


@pytest.fixture
def player(new_player, host):
    """A player who has made one visit."""
    player = new_player(base_url=host.url, service_workers="allow", real_time=True)
    winter.visit(player)
    player.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=WORKER_MS)
    return player


def test_the_game_can_be_installed(browser, server_url, tmp_path):
    """In the whole browser: the headless shell finds no fault with any page."""
    with open_profile(browser.browser_type, tmp_path, service_workers="block") as context:
        [page] = context.pages
        page.goto(server_url)
        answer = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert answer["installabilityErrors"] == []


def test_after_one_visit_every_page_works_with_the_server_gone(host, player):
    devtools = player.page.context.new_cdp_session(player.page)
    host.stop()
    failed = []
    player.page.on("requestfailed", lambda request: failed.append(request))
    devtools.send("Network.clearBrowserCache")
    games.clear(player, games.visit_and_begin(player, "medium", "a"))
    assert "New best time" in games.earned(player)
    player.visit("/daily")
    assert player.size == (16, 16, 40)
    player.change_setting("Theme", "Dark")
    assert games.outcomes(player) == ["Won"]
    assert player.page.evaluate("fetch('/manifest.webmanifest').then(answer => answer.ok)")
    player.visit("/nowhere")
    assert player.page.get_by_role("heading", name="No connection").is_visible()
    # The pages try to have new games reviewed and the coach fetched, and do without.
    # What is aborted was cut short by leaving its page.
    refused = {request.url for request in failed if "ABORTED" not in request.failure}
    tried = ("api/review/line", "api/progress/games", "device/manifest.json")
    assert refused <= {f"{host.url}/{path}" for path in tried}
    forgive_failed_requests(player)


def test_a_new_release_is_taken_up_between_games_and_never_during_one(host, player, tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web")
    page = web / "templates" / "play.html"
    page.write_text(page.read_text("utf-8").replace("}Minewise{", "}Renewed{"), "utf-8")
    winter.start(player)
    player.page.evaluate("caches.open('minewise.coach/')")
    host.app = create_app(web)
    player.page.evaluate(
        "async () => { window.ready = await (await navigator.serviceWorker.ready).update() }"
    )
    player.page.wait_for_function("() => ready.waiting", timeout=WORKER_MS)
    player.visit("/")
    # A request to the old worker as it stops would restart it, and stall the change.
    player.page.wait_for_load_state("networkidle")
    player.press("Resume")
    assert (player.states, player.page.title()) == (winter.OPENED, "Minewise")
    player.mouse.reveal(MINE)
    assert player.result["Flags placed"] == "0"
    with player.page.expect_event("load", timeout=WORKER_MS):
        player.button("New Game").click()
    assert player.page.title() == "Renewed"
    assert player.page.evaluate("caches.has('minewise.coach/')")
    assert stored.outcomes(player) == ["lost"]
