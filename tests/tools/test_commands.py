import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(tool, *args, given=""):
    command = [sys.executable, "-m", f"tools.{tool}", *map(str, args)]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", cwd=ROOT)


def test_replay_gives_what_all_98_worked_cases_expect():
    files = [ROOT / "tests" / game / "cases.jsonl" for game in ("duet", "duel")]
    cases = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    expected = [case.pop("expect") for case in cases]
    done = run("replay", given="\n".join(map(json.dumps, cases)))
    assert len(cases) == 98 and done.returncode == 0
    assert [json.loads(line) for line in done.stdout.splitlines()] == expected


def test_replay_answers_a_bad_line_and_goes_on():
    done = run("replay", given='nonsense\n\n{"game": "duet"}\n{"game": "duel"}\n')
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [True] * 3
    assert done.returncode == 1 and "Traceback" not in done.stderr


def test_check_words_prints_the_words_or_the_cause(tmp_path):
    words, file = [f"слово{letter}" for letter in "абвгдежзиклмнопрстуфхцчшэ"], tmp_path / "list"
    file.write_bytes(";".join(words).upper().encode("cp1251"))
    assert run("check_words", file).stdout.split() == words
    file.write_text("one, two")
    done = run("check_words", file)
    assert done.returncode == 1 and "at least 25" in done.stderr
