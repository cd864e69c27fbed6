from concurrent.futures import ThreadPoolExecutor

import pytest

from minewise.store.sql import devices, profiles
from minewise.store.sql.errors import FullError, UnknownSecretError
from minewise.store.sql.secret import Secret


def first_device(connection):
    profile, key = profiles.create(connection, "Ada", 0)
    return devices.with_secret(connection, devices.add(connection, profile, "Phone", 0)), key


def new_link(connection):
    return devices.new_link(connection, first_device(connection)[0], 0)


def test_a_link_is_good_for_ten_minutes(database):
    link = database.write(new_link)
    with pytest.raises(UnknownSecretError, match="ten minutes"):
        database.write(lambda connection: devices.use_link(connection, link, "", 600_000))
    assert database.write(lambda connection: devices.use_link(connection, link, "", 599_999))


def test_a_link_adds_one_device_however_many_try_at_once(database):
    link = database.write(new_link)

    def join(label):
        return database.write(lambda connection: devices.use_link(connection, link, label, 1))

    with ThreadPoolExecutor(5) as threads:
        errors = [each.exception() for each in [threads.submit(join, label) for label in "ABCDE"]]
    assert sorted(type(error).__name__ for error in errors if error) == ["UnknownSecretError"] * 4


def test_a_removed_device_takes_its_link_with_it(database):
    def work(connection):
        device, _ = first_device(connection)
        link = devices.new_link(connection, device, 0)
        devices.remove(connection, device.profile, device.id)
        devices.use_link(connection, link, "", 1)

    with pytest.raises(UnknownSecretError):
        database.write(work)


def test_a_full_profile_refuses_a_link_but_not_its_recovery_key(database):
    def work(connection):
        first, key = first_device(connection)
        for seen in range(1, 20):
            devices.add(connection, first.profile, f"Device {seen}", seen)
        with pytest.raises(FullError, match="at most 20 devices"):
            devices.new_link(connection, first, 20)
        devices.recover(connection, key, "New", 20)
        return [device.label for device in devices.of_profile(connection, first.profile)]

    assert database.write(work) == [*(f"Device {seen}" for seen in range(1, 20)), "New"]


def test_a_recovery_key_is_read_as_people_copy_it():
    key = Secret("01AB" * 9)
    assert Secret.read(f' "{key.in_groups}"\n') == Secret.read("ol ab \u2013 OI ab " * 4 + "01ab")
    assert Secret.read(key.in_groups.lower()) == key
    assert key.text not in repr(key)
