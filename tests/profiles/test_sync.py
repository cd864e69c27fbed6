"""The server's side of syncing. test_devices.py has the browser's."""

import json
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

import httpx
import pytest

from tests.profiles.members import every_row, new_member, profile_host
from tests.race_server.hosts import until

START = [0, 0, 0]


def event(number, **more):
    return {"kind": "result", "data": json.dumps({"version": 1, "id": number, "ended": 5})} | more


def exchange(member, cursor, events=()):
    return member.post("sync", cursor=cursor, events=list(events)).raise_for_status().json()


def whole_log(member):
    found, reply = [], {"cursor": START}
    while (reply := exchange(member, reply["cursor"]))["outcome"] == "behind":
        found += reply["events"]
    return found


def test_only_a_device_that_has_seen_the_whole_log_adds_to_it(host):
    phone = new_member(host.url)
    laptop = phone.another_device()
    assert exchange(phone, START, [event(1)])["outcome"] == "taken"
    behind = exchange(laptop, START, [event(2)])
    assert (behind["outcome"], behind["events"]) == ("behind", [event(1)])
    exchange(laptop, behind["cursor"], [event(1), event(2)])
    assert whole_log(phone) == [event(1), event(2)]
    stranger = new_member(host.url, "Bo")
    assert exchange(stranger, behind["cursor"])["outcome"] == "unknown-cursor"
    assert whole_log(stranger) == []


def test_a_damaged_event_is_refused_by_itself_and_a_later_release_passes_through(host):
    phone = new_member(host.url)
    later = {"kind": "new-idea", "data": '{"version":7,"text":"\\u0000 é"}'}
    texts = ["", "[]", '{"version":"1"}', '{"version":1,"a":NaN}', "[" * 9999]
    damaged = [{"kind": "result", "data": text} for text in texts]
    large = {"kind": "race", "data": json.dumps({"version": 1, "id": "x" * 2**18})}
    offered = [*damaged, large, event(1, kind="\0"), event(2, replay="{"), later]
    reasons = [reason for _, reason in exchange(phone, START, offered)["refused"]]
    named = ["it is larger than the limit of 256 KB", "its kind is impossible"]
    assert reasons == ["it is damaged"] * len(texts) + named
    assert whole_log(phone) == [event(2), later]
    too_many = phone.post("sync", cursor=START, events=[event(1)] * 1001)
    assert (too_many.status_code, "1000" in too_many.json()["error"]) == (400, True)


def test_the_download_holds_all_and_no_secret_and_deleting_leaves_no_row(host):
    before, phone = every_row(host), new_member(host.url)
    setting = {"kind": "setting", "data": '{"version":1}', "slot": "theme"}
    cursor = exchange(phone, START, map(event, range(1000)))["cursor"]
    exchange(phone, cursor, [event(1000, replay='{"version":1}'), setting])
    file = phone.get("/download")
    kept = file.json()
    assert [result["id"] for result in kept["results"]] == list(range(1001))
    assert kept["replays"] == [{"version": 1}]
    assert kept["other"] == [{"kind": "setting", "data": {"version": 1}}]
    assert (kept["profile"]["name"], kept["profile"]["ranks"]["games"]) == ("Ada", [])
    assert phone.secret[:12] not in file.text
    phone.post("delete")
    assert every_row(host) == before


@contextmanager
def killed(host, _):
    host.kill()
    yield
    host.start()


@contextmanager
def crashed(_, postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def full_disk(host, _):
    usual = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    yield
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("fault", [killed, crashed, full_disk])
def test_what_was_acknowledged_during_a_fault_is_there_once(tmp_path, postgres, fault):
    if fault is full_disk and not hasattr(resource, "prlimit"):
        pytest.skip("It needs Linux.")
    acknowledged, failed, finish = [], Event(), Event()

    def keep_pushing(member):
        cursor = START
        while not finish.is_set():
            batch = [event(len(acknowledged) + at) for at in range(20)]
            with suppress(httpx.HTTPError):
                reply = exchange(member, cursor, batch)
                assert reply["outcome"] != "unknown-cursor"
                acknowledged.extend(batch if reply["outcome"] == "taken" else [])
                cursor = reply["cursor"]
                continue
            failed.set()
            finish.wait(0.05)

    url = postgres.new_database() if fault is crashed else None
    with profile_host(tmp_path, url) as host, ThreadPoolExecutor(1) as thread:
        phone = new_member(host.url)
        pushing = thread.submit(keep_pushing, phone)
        try:
            until(lambda: len(acknowledged) >= 60)
            with fault(host, postgres):
                until(failed.is_set)
                before = len(acknowledged)
            until(lambda: len(acknowledged) > before + 20)
        finally:
            finish.set()
        pushing.result()
        assert whole_log(phone) == acknowledged
