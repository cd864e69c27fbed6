import pytest

from tests.browser.analyse.analyst import arrive
from tests.browser.devices import DESKTOP, PHONE


@pytest.fixture
def analyst(new_player):
    return arrive(new_player(DESKTOP, real_time=True))


@pytest.fixture
def on_phone(new_player):
    return arrive(new_player(PHONE, real_time=True))
