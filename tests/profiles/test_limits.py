from concurrent.futures import ThreadPoolExecutor
from time import monotonic

import pytest

from tests.profiles.members import Member, new_member, profile_host


@pytest.fixture
def fresh_host(tmp_path):
    with profile_host(tmp_path) as host:
        yield host


def first_refusal(ask, at_once):
    with ThreadPoolExecutor(at_once) as threads:
        for _ in range(0, 1000, at_once):
            for answer in threads.map(lambda _: ask(), range(at_once)):
                if answer.status_code == 429:
                    return answer.json()["error"]
    return None


def test_a_classroom_meets_no_limit_and_one_who_goes_on_is_told_which(fresh_host):
    stranger = Member(fresh_host.url)

    def pupil(number):
        phone = new_member(fresh_host.url, f"Pupil {number}")
        assert stranger.post("recover", secret="a slip").status_code == 401
        return phone.another_device().name

    with ThreadPoolExecutor(25) as threads:
        assert len(set(threads.map(pupil, range(100)))) == 100
    ada = new_member(fresh_host.url)

    refusal = first_refusal(lambda: stranger.post("create", name="Bo"), 4)
    assert "new profiles from your network: the limit is 1 a second, in bursts of 300" in refusal
    refusal = first_refusal(lambda: stranger.post("look", secret="a guess"), 125)
    assert "wrong links and recovery keys from your network: the limit is 1 a second" in refusal
    assert ada.get().status_code == 200


def test_a_wrong_link_or_key_is_slowed_and_a_devices_secret_is_neither(fresh_host):
    ada = new_member(fresh_host.url)

    def wrong_try(action):
        began = monotonic()
        status = ada.post(action, secret=ada.secret).status_code
        return status, monotonic() - began >= 0.49

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(wrong_try, ["look", "join", "recover"])) == [(401, True)] * 3


def test_the_limits_on_devices_and_on_a_request_are_named(fresh_host):
    ada = new_member(fresh_host.url)
    for _ in range(19):
        ada.another_device()
    full = ada.post("link")
    assert (full.status_code, "at most 20 devices" in full.json()["error"]) == (409, True)
    assert "limit of 4 MB" in ada.post("rename", name="x" * 2**22).json()["error"]
    assert "at most 24 characters" in ada.post("rename", name="x" * 5000).json()["error"]
