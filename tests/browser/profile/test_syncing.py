import json

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.launch import PLAIN_HOST
from tests.browser.player import figures, states_of
from tests.browser.progress import games, stored
from tests.profiles.members import new_member, profile_host

SYNC_AFTER_A_PRESS = """async () => {
  const { syncNow } = await import(MODULES + "features/sync/sync.js");
  const pressed = performance.now();
  document.querySelector("[role=grid]").click();
  syncNow().then(() => (window.waited = performance.now() - pressed));
}"""


def look_again(player):
    """As when the player comes back to its tab."""
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")


def holds(member, text):
    return text in member.get("/download").text


def test_linked_devices_sync_by_themselves_and_say_when_they_cannot(new_player, tmp_path):
    with profile_host(tmp_path) as host:
        laptop = new_player(DESKTOP, base_url=host.url)
        phone = new_player(PHONE, base_url=f"http://{PLAIN_HOST}:{host.port}")
        ada = new_member(host.url)
        for player in (laptop, phone):
            player.forgive("Failed to load resource")
        laptop.visit("/stats")
        loaded = "performance.getEntriesByType('resource').some(({ name }) => /sync/.test(name))"
        assert not laptop.page.evaluate(loaded)
        stored.link(laptop, ada)
        laptop.visit("/stats")
        training = laptop.new_tab()
        training.visit("/train")
        learning = laptop.new_tab()
        learning.visit("/learn")

        phone.visit()
        stored.link(phone, on_phone := ada.another_device())
        phone.page.route("**/api/profile/sync", lambda route: route.abort())
        games.win(phone, games.visit_and_begin(phone, "beginner", "offline"))
        unfinished = games.visit_and_begin(phone, "intermediate", "half")
        events = list(map(json.loads, stored.sample("training-1.jsonl").splitlines()))
        add = "async (all) => (await import(MODULES + 'storage/training.js')).mergeTraining(all)"
        stored.run(phone, add, [each for each in events if each["kind"] in ("cards", "lesson")])
        phone.page.unroute("**/api/profile/sync")
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.until(lambda: holds(ada, '"seed":"half"') and holds(ada, '"kind":"cards"'))

        look_again(laptop)
        expect(laptop.page.locator(".standing")).to_have_text("Level 1")
        laptop.until(lambda: figures(games.card(laptop, "Level")).get("Games") == "1")
        due = training.page.locator("#card-figures")
        training.until(lambda: due.is_visible() and figures(due)["Due"] != "0")

        expect(learning.page.get_by_role("img", name="solved")).to_have_count(1)
        for tab in (training, learning):
            tab.page.close()

        laptop.visit()
        expect(laptop.page.get_by_text("On another device: Intermediate game at")).to_be_visible()
        laptop.press("Play here")
        laptop.press("Resume")
        assert laptop.states == states_of(unfinished)
        stored.run(laptop, SYNC_AFTER_A_PRESS)
        laptop.until(lambda: laptop.page.evaluate("'waited' in window"))
        assert laptop.page.evaluate("waited") >= 1500
        games.win(laptop, unfinished)
        laptop.until(lambda: len(ada.get("/download").json()["results"]) == 2)
        look_again(phone)
        phone.until(lambda: "ended on another device" in " ".join(phone.notices))
        assert games.totals(phone) == games.totals(laptop)
        assert games.totals(phone)["Games"] == "2"

        ada.post("unlink", id=on_phone.device)
        look_again(phone)
        expect(phone.page.get_by_text("no longer linked to your profile")).to_be_visible()
        assert len(stored.history(phone)) == 2

        full = {"error": "This profile has reached its limit of 200,000 events."}
        laptop.page.route("**/profile/sync", lambda route: route.fulfill(status=409, json=full))
        look_again(laptop)
        expect(laptop.page.get_by_text("200,000 events. New progress stays")).to_be_visible()
        stored.erase(laptop)
        assert ada.get().status_code == 401
