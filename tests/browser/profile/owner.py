"""What a player does on the profile's page."""

from playwright.sync_api import expect

from tests.profiles.members import profile_host
from tests.race_server.hosts import free_port


def public_host(folder, *arguments):
    """It knows its own address, so its links come with a QR code."""
    port = free_port()
    host = profile_host(folder, *arguments, options={"public_url": f"http://localhost:{port}"})
    host.port = port
    return host


def heading(player, name):
    return player.page.get_by_role("heading", name=name, exact=True)


def create(player, name):
    """Gives the recovery key."""
    player.visit("/profile")
    player.page.get_by_label("Your name").fill(name)
    player.press("Create profile")
    return shown_key(player)


def shown_key(player):
    key = (
        player.page.get_by_role("group", name="Recovery key").get_by_role("paragraph").inner_text()
    )
    player.press("I have kept it")
    return key


def new_link(player):
    player.press("Link another device")
    return player.page.get_by_role("group", name="The link").get_by_text("#link=").inner_text()


def join(player, link, name):
    player.page.goto(link)
    expect(heading(player, f"Join “{name}”?")).to_be_focused()
    player.press("Join")
    expect(heading(player, name)).to_be_visible()


def devices(player):
    return player.page.get_by_role("list", name="Devices").get_by_role("listitem")


def fault(player):
    return player.page.get_by_role("alert").filter(visible=True)
