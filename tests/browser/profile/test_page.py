import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.profile import owner
from tests.browser.profile.owner import devices, heading
from tests.browser.progress import stored
from tests.profiles.members import admitted, every_row, new_member

NAME = "<b>Ada</b> & co"
IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone) Version/18.0 Mobile Safari/604.1"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with owner.public_host(tmp_path_factory.mktemp("profiles")) as started:
        yield started


@pytest.fixture
def on_host(new_player, host):
    def make(device):
        player = new_player(device, base_url=host.url, real_time=True)
        player.forgive("Failed to load resource")
        return player

    return make


def test_a_profile_is_made_linked_renamed_and_left(on_host, host):
    laptop, phone = on_host(DESKTOP), on_host(IPHONE)
    laptop.visit("/stats")
    laptop.page.get_by_role("link", name="Profile", exact=True).click()
    laptop.press("Create profile")
    expect(owner.fault(laptop)).to_have_text("A profile needs a name.")
    laptop.page.get_by_label("Your name").fill(NAME)
    laptop.button("Create profile").dblclick()
    file = stored.download(laptop, "Save as a file").decode()
    key = owner.shown_key(laptop)
    assert key in file
    assert key not in laptop.page.content() + repr(stored.everything(laptop))
    assert [row.name for row in every_row(host)["profiles"]].count(NAME) == 1

    link = owner.new_link(laptop)
    expect(laptop.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert violations(laptop) == []
    laptop.page.evaluate("link => location.href = link", link)
    expect(heading(laptop, f"This device is already linked to “{NAME}”")).to_be_visible()
    laptop.press("Close")

    owner.join(phone, link, NAME)
    entries = phone.page.evaluate("navigation.entries().map((entry) => entry.url)")
    assert entries == [f"{host.url}/profile"]
    expect(laptop.page.get_by_text("✓ Safari on iPhone is linked.")).to_be_visible()
    expect(laptop.page.get_by_text("#link=")).to_be_hidden()
    expect(devices(phone)).to_contain_text(["Seen in the last 10 minutes", "This device"])
    phone.page.goto(link)
    expect(heading(phone, "This link no longer works")).to_be_visible()
    phone.press("Close")

    phone.page.get_by_label("Your name").fill("Ada")
    phone.press("Rename")
    expect(heading(phone, "Ada")).to_be_visible()
    phone.visit("/race")
    expect(phone.page.get_by_label("Your name")).to_have_value("Ada")

    laptop.press("Remove Safari on iPhone")
    laptop.press("Yes, remove")
    expect(devices(laptop)).to_have_count(1)
    expect(heading(laptop, "Ada")).to_be_visible()
    phone.visit("/profile")
    expect(phone.page.get_by_text("This device is no longer linked to “Ada”")).to_be_visible()
    assert violations(phone) == []

    laptop.press("Replace recovery key")
    laptop.press("Yes, replace")
    new_key = owner.shown_key(laptop)
    laptop.press("Unlink this device")
    expect(laptop.page.get_by_role("dialog")).to_contain_text("only your recovery key brings")
    laptop.press("Yes, unlink")
    expect(laptop.button("Create profile")).to_be_visible()

    phone.page.get_by_label("Recovery key or link").fill(key)
    phone.press("Continue")
    expect(owner.fault(phone)).to_contain_text("opens no profile here")
    phone.page.get_by_label("Recovery key or link").fill(file.replace(key, new_key))
    phone.press("Continue")
    expect(devices(phone)).to_have_count(1)
    assert phone.notices == []


def test_a_linked_device_moves_to_another_profile_through_outages(on_host, host):
    phone, bo = on_host(PHONE), new_member(host.url, "Bo")
    phone.visit("/profile")
    phone.page.get_by_label("Your name").fill("Cy")
    phone.press("Create profile")
    expect(phone.button("I have kept it")).to_be_visible()
    expect(phone.button("Make a new key")).to_be_hidden()
    phone.reload()
    phone.press("Make a new key")
    key = owner.shown_key(phone)
    link = bo.post("link").json()["url"]

    away = {"status": 503, "json": {"error": "Profiles are unavailable right now."}}
    phone.page.route("**/api/profile", lambda route: route.fulfill(**away))
    phone.page.route("**/api/profile/look", lambda route: route.abort())
    phone.reload()
    expect(heading(phone, "Cy")).to_be_visible()
    expect(phone.button("Make a new key")).to_be_hidden()
    phone.until(lambda: "Profiles are unavailable right now." in phone.heard)
    phone.page.goto(link)
    expect(phone.page.get_by_role("region", name="The link was not opened")).to_contain_text(
        "cannot be reached"
    )
    phone.page.unroute_all()
    phone.press("Try again")
    expect(phone.page.get_by_role("region", name="Join “Bo”?")).to_contain_text(
        "This device leaves “Cy”, which only its recovery key then opens."
    )
    phone.reload()
    phone.press("Join")
    expect(devices(phone)).to_have_count(2)
    cy = admitted(host.url, "recover", secret=key)
    phone.until(lambda: len(cy.get().json()["devices"]) == 1)

    phone.press("Unlink this device")
    phone.press("Yes, unlink")
    expect(phone.button("Create profile")).to_be_visible()
    phone.reload()
    phone.page.get_by_label("Recovery key or link").fill(key)
    phone.press("Continue")
    expect(phone.page.get_by_text("If a device below is lost, remove it")).to_be_visible()
