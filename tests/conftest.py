import gc
import random
import secrets

import pytest

# The tests make many short-lived values and few cycles, so most collections find nothing.
gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_deals(request, monkeypatch):
    """Ids, deals and salts are the same in each run of a test, so that a failure repeats."""
    monkeypatch.setattr(secrets, "_sysrand", random.Random(request.node.nodeid))
