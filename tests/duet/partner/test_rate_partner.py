import json

import pytest

from game.core import assets
from game.duet.partner import Partner, table_path
from tools.partner.trials import rate
from tools.rate_partner import read_clues


def line(clue, target):
    giver = {"assassin": ["piano"]}
    words = ["Honey", "piano", "tractor"]
    return json.dumps({"clue": clue, "remaining": words, "targets": [target], "giver": giver})


def test_shares_are_of_all_the_clues_refused_ones_included():
    pairs = ("bee", "honey"), ("pianist", "honey"), ("xqzvkwj", "honey"), ("honey", "honey")
    clues = read_clues("\n\n".join(line(*pair) for pair in pairs))
    shares = rate(Partner(assets.read(table_path("en"))), clues)
    quarters = dict.fromkeys(("intended", "assassin", "unknown", "illegal"), 0.25)
    assert shares == {"clues": 4, "weak": 0, **quarters}


@pytest.mark.parametrize("bad", ["{", "[]", '{"clue": "bee"}', line(3, "honey")])
def test_a_bad_line_is_named(bad):
    with pytest.raises(ValueError, match="line 2"):
        read_clues(line("bee", "honey") + "\n" + bad)
