"""The tools that measure the partner: files of clues, and blind games."""

import io
import json

import pytest

from game.core import assets
from game.duet import rules
from game.duet.moves import Clue, Guess
from game.duet.partner import Partner, table_path
from game.duet.view import view_of
from tools.partner import blind
from tools.partner.measure import read_pairs
from tools.partner.trials import giving, summary, with_faultless_player


@pytest.fixture(scope="module")
def partner():
    return Partner(assets.read(table_path("en")))


def test_a_file_of_clues_is_read_with_or_without_a_header_and_a_third_column():
    text = "clue\tmeant\r\nПчела\tМЕД\tсахар чай\r\n\r\nсова\tночь\r\n"
    assert read_pairs(text, "ru") == [("пчела", "мёд", ["сахар", "чай"]), ("сова", "ночь", [])]


@pytest.mark.parametrize("bad", ["bee honey", "bee\tnectarine", "\thoney"])
def test_a_bad_line_of_clues_is_named(bad):
    with pytest.raises(ValueError, match="line 2"):
        read_pairs(f"bee\thoney\n{bad}", "en")


def words(game, seat, key):
    cards = view_of(game.state, seat).cards
    return [card.word for card in cards if card.key == key and not card.found]


def test_a_refused_line_costs_nothing(partner):
    game = blind.Session(partner, "en", "seed", [])
    for line in ("clue xqzvkwj 1", "clue sea", f"guess {game.state.setup.words[0]}", "pass"):
        verb, *rest = line.split()
        with pytest.raises(ValueError):
            game.answer(verb, rest)
    assert game.actions == []


def test_guesses_end_at_the_first_miss(partner):
    game = blind.Session(partner, "en", "seed", [])
    game.computer_moves()
    agents, bystanders = words(game, "B", "G"), words(game, "B", "N")
    game.answer("guess", [agents[0], bystanders[0], agents[1]])
    assert [event.kind for event in game.state.events] == ["clue", "agent", "bystander"]
    assert blind.Session(partner, "en", "seed", game.actions).state == game.state


def test_the_screen_does_not_depend_on_the_computers_key(partner):
    game = blind.Session(partner, "en", "seed", [])
    game.computer_moves()
    setup = game.state.setup
    other = game.state._replace(setup=setup._replace(key={**setup.key, "B": setup.key["B"][::-1]}))
    shown = [list(blind.screen(view_of(state, "A"))) for state in (game.state, other)]
    assert shown[0] == shown[1]


def test_the_screen_shows_the_guesses_of_sudden_death(partner):
    game = blind.Session(partner, "en", "seed", [])
    state = rules.State(game.state.setup._replace(turns=1, mistakes=1))
    bystander, agent = state.setup.key["B"].index("N"), state.setup.key["A"].index("G")
    for seat, move in (("B", Clue("thing", 1)), ("A", Guess(bystander)), ("B", Guess(agent))):
        state = rules.play(state, seat, move)
    shown = [line for line in blind.screen(view_of(state, "A")) if "in sudden death" in line]
    assert shown == [f"  computer, in sudden death: {state.setup.words[agent]} (agent)"]


def test_an_assassin_is_laid_to_whoever_gave_the_clue(partner):
    game = blind.Session(partner, "en", "seed", [])
    game.computer_moves()
    game.answer("guess", words(game, "B", "X")[:1])
    figures = summary([game.state], "B")
    assert (figures["assassin_on_computers_clue"], figures["won"]) == (1, 0)
    assert figures["meant_a_clue"] == len(game.state.events[0].clue.meant)


def test_a_faultless_player_finds_two_agents_a_clue_and_all_that_the_computer_means(partner):
    game = with_faultless_player(partner, "en", "seed")
    clues = view_of(game, "B").clues
    assert not clues[0].mine and len(clues[0].guesses) == 2 and not game.misses
    assert all(tuple(e.cell for e in c.guesses) == c.clue.meant for c in clues if c.mine)
    cut_short = game._replace(found=frozenset())
    assert giving([game, cut_short])["agent_never_clued"] == 0.5


def test_games_go_on_from_their_file(tmp_path, monkeypatch, capsys):
    file = str(tmp_path / "games.json")
    blind.main(["new", file, "--games", "2"])
    word = capsys.readouterr().out.partition("GUESS from: ")[2].split()[0].strip("+!")
    monkeypatch.setattr("sys.stdin", io.StringIO(f"1 guess {word}\n7 pass\n2\n"))
    blind.main(["play", file])
    out = capsys.readouterr().out
    assert f"-> {word} (" in out
    assert out.count("REFUSED") == 2
    blind.main(["report", file])
    assert json.loads(capsys.readouterr().out)["games"] == 2
    with pytest.raises(SystemExit, match="exists"):
        blind.main(["new", file])
