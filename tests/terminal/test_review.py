import json

import pytest

import nightcoach
from tests.review.test_review import CLEAN, town


@pytest.fixture
def file(tmp_path):
    record = town([CLEAN, CLEAN], "0 exchange 1", "1 refuse", reputation=[4, 2])
    (tmp_path / "game.json").write_text(json.dumps(record, indent=1), encoding="utf-8-sig", newline="\r\n")
    return tmp_path / "game.json"


def test_it_tells_the_costliest_decision_in_either_language(run, file):
    english = run("review", file, "--seat", 1)
    assert (english.status, english.err) == (0, "")
    assert "Turn 1: a blunder" in english.words
    assert "You chose: Refuse Better: Accept Refusing costs 2 reputation" in english.words
    assert "拒绝必定失去 2 点声望" in run("review", file, "--seat", 1, "--lang", "zh").out


def test_json_has_every_decision_with_its_reason_as_a_sentence(run, file):
    (decision,) = json.loads(run("review", file, "--seat", 1, "--json").out)["decisions"]
    assert (decision["choice"], decision["best"]) == (["refuse"], ["accept"])
    assert 0.05 < decision["loss"] <= 1
    assert decision["reason"].startswith("Refusing costs 2 reputation")


def test_a_wrong_call_gets_one_line(run, file):
    assert "seat must be a whole number, from 0 to 1, not 2" in run("review", file, "--seat", 2).err
    file.write_text(json.dumps(nightcoach.new_game("town", 2, 1).record()))
    refused = run("review", file, "--seat", 0)
    assert (refused.status, refused.out, refused.err.count("\n")) == (2, "", 1)
    assert "has not ended" in refused.err
