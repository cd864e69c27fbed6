import httpx
import pytest

from minewise.coach.drills import make_drill
from minewise.coach.ideas import IDEAS
from tests.coach.drilling import check_drill

SEEDS = [str(seed) for seed in range(12)]


@pytest.mark.parametrize("idea", IDEAS)
def test_drills_need_their_idea_explain_every_cell_and_vary(idea):
    drills = [make_drill(idea, seed) for seed in SEEDS]
    for drill in drills:
        check_drill(drill)
    assert len({drill.position for drill in drills}) == len(drills)
    assert len({min(drill.asked) for drill in drills}) > len(drills) / 3
    if idea.startswith("1-"):
        assert len(set(map(facing, drills))) >= 3


def facing(drill):
    """Which side of its numbers a pattern's wall is on."""
    (row, column), (other_row, _), *_ = sorted(drill.answer[-1].marks["clue"])
    wall_row, wall_column = min(drill.asked)
    return (wall_row - row, 0) if row == other_row else (0, wall_column - column)


@pytest.fixture(scope="module")
def client(server_url):
    with httpx.Client(base_url=server_url, trust_env=False, timeout=60) as client:
        yield client


def test_the_server_gives_the_drill_that_a_seed_stands_for(client):
    sent = client.post("/api/drill", json={"idea": "1-2", "seed": "冬"}).json()
    drill = make_drill("1-2", "冬")
    assert bytes(sent["cells"]) == drill.position.cells
    assert set(map(drill.position.size.cell, sent["asked"])) == drill.asked


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"idea": "1-3", "seed": ""}', "'1-3' has no drills. Use one of: all-mines, "),
        ('{"idea": "1-1"}', "missing required field `seed`"),
        ('{"idea": 11, "seed": ""}', "Expected `str`, got `int` - at `$.idea`"),
        ('{"idea": "1-1", "seed": "%s"}' % ("x" * 65), "length <= 64 - at `$.seed`"),
        ('{"idea": "%s", "seed": ""}' % ("x" * 9000), "has no drills"),
        ('{"idea": "1-1", "se', "cannot be read"),
    ],
    ids=["unknown idea", "no seed", "wrong type", "long seed", "long idea", "cut short"],
)
def test_a_bad_request_is_told_its_cause(client, body, cause):
    response = client.post("/api/drill", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]
    assert len(response.text) < 300
