import pytest

from tests.profiles.members import Member, admitted, every_row, new_member


def labels(member):
    return [device["label"] for device in member.get().json()["devices"]]


def test_a_profile_needs_only_a_name_which_stays_text(host):
    name = "'; DROP <b>&\"%s"
    assert new_member(host.url, f" {name}\0\u202e").get().json()["name"] == name


@pytest.mark.parametrize(("name", "cause"), [("\u200b ", "needs a name"), ("x" * 25, "at most 24")])
def test_a_bad_name_is_refused_with_the_cause(host, name, cause):
    refusal = Member(host.url).post("create", name=name)
    assert (refusal.status_code, cause in refusal.json()["error"]) == (400, True)


def test_a_link_shows_whose_it_is_and_adds_one_device(host):
    phone, stranger = new_member(host.url), Member(host.url)
    link = phone.link()
    assert stranger.post("look", secret=link).json()["name"] == "Ada"
    laptop = admitted(host.url, "join", secret=link, label="Laptop")
    assert labels(phone) == labels(laptop) == ["Phone", "Laptop"]
    assert stranger.post("join", secret=link).status_code == 401


def test_a_removed_device_is_out_at_once(host):
    phone = new_member(host.url)
    laptop = phone.another_device()
    phone.post("unlink", id=laptop.device)
    assert laptop.get().status_code == 401
    assert labels(phone) == ["Phone"]


def test_a_recovery_key_brings_the_profile_back_until_it_is_replaced(host):
    lost = new_member(host.url)
    found = admitted(host.url, "recover", secret=lost.recovery_key.lower(), label="New phone")
    assert (found.profile, found.name) == (lost.profile, "Ada")
    new_key = found.post("key").json()["recoveryKey"]
    assert Member(host.url).post("recover", secret=lost.recovery_key).status_code == 401
    assert admitted(host.url, "recover", secret=new_key).profile == lost.profile


def test_secrets_are_stored_only_as_hashes(host):
    phone = new_member(host.url)
    secrets = phone.secret, phone.link(), phone.recovery_key.replace("-", "")
    stored = repr(every_row(host))
    assert all(secret[:12] in stored and secret[12:] not in stored for secret in secrets)


def test_a_deleted_profile_leaves_no_row_behind(host):
    before, phone = every_row(host), new_member(host.url)
    phone.another_device().link()
    phone.post("delete")
    assert every_row(host) == before
