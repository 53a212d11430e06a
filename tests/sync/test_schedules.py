import os

import pytest

from tests.sync.schedules import run

THOUSANDS = int(os.environ.get("THOUSANDS", "5"))  # `make test-long-chats` runs ten.


@pytest.mark.parametrize("batch", range(THOUSANDS))
def test_thousands_of_schedules_of_duet_end_equal(batch):
    outcomes = [run(seed, "duet") for seed in range(batch * 1000, (batch + 1) * 1000)]
    assert "lost" in outcomes


@pytest.mark.parametrize("batch", range(2))
def test_schedules_of_the_duel_end_equal(batch):
    outcomes = {run(seed, "duel") for seed in range(batch * 40, (batch + 1) * 40)}
    assert outcomes >= {"won", "lost"}
