"""The lab's Chinese output holds no English word, but for what is to be typed and what the user himself has named."""

import re
from html import unescape

import pytest

from tests.plugins.loading import EXAMPLES, loaded

TOWN = "town --players 3 --games 3 --option mayors --option events"
COACH = "coach --players 5 --games 2 --option fortune_telling --option basic"
HOUSE = "--option house.without=spy --option house.vampire.count=12 --option house.draw=3"
TYPED = r"`.*?`|nightcoach .*|--\S+(?: [a-z_=]+)?"
NAMED = r"\S+\.(?:html|json|ftl|py)|tests\.lab\.bots:\w+|IllegalChoice: .*"


def english(text):
    return re.findall(r"[A-Za-z]{2,}", re.sub(f"{TYPED}|{NAMED}", "", text))


def words_of(html):
    """All that a reader sees or hears: the text, the tooltips and the labels."""
    page = re.sub(r"<style>.*?</style>|</?code>", "", html, flags=re.DOTALL)
    return unescape("\n".join([*re.findall(r'(?:title|aria-label)="(.*?)"', page), re.sub(r"<.*?>", "\n", page)]))


@pytest.fixture
def chinese(call, monkeypatch, tmp_path):
    def chinese(line):
        """What the command says, and its report if it has one."""
        done = call(f"{line} --lang zh")
        assert done.status in (None, 0, 1), done.err
        # The terminal folds long lines, and a flag must stay with its value.
        pages = [words_of(page.read_text(encoding="utf-8")) for page in tmp_path.glob("*.html")]
        return "\n".join([re.sub(r"(--\S+)\s+", r"\1 ", done.out), done.err, *pages])

    return chinese


@pytest.mark.parametrize(
    "line",
    [
        f"simulate {TOWN} {HOUSE} --bots easy,random,normal --by-lot mayor --by-lot event --pin elder --report r.html",
        "simulate town --players 2 --games 1 --bots random --house balanced --option max_turns=1 --option first=1",
        f"simulate {COACH} --bots random --house balanced --by-lot support --report r.html",
        "simulate coach --players 4 --games 1 --bots tests.lab.bots:Cheat",
        "arena town --players 2 --games 2 --candidate easy --baseline random --option max_turns=3",
        "exploit town --players 2 --games 8 --fresh 4 --level random",
        f"compare {TOWN} --bots random --house balanced --change events=no --change first=0 --report r.html",
        f"compare {TOWN} --bots random --change packs=night_market --sweep gambler.prize=1..2 --report r.html",
        f"compare {COACH} --bots random --house balanced --change max_turns=5 --pin thug --report r.html",
    ],
)
def test_a_run_and_its_report(chinese, line):
    with loaded(EXAMPLES / "night_market"):
        said = chinese(f"{line} --seed 1")
    assert "种子 1" in said
    assert english(said) == []


def test_the_check_of_a_sound_pack_and_of_a_faulty_one(chinese, tmp_path):
    for name in ("sound_pack", "faulty_pack"):
        chinese(f"new pack {name} --for town")
    (tmp_path / "faulty_pack/text/zh-Hans/cards.ftl").write_text("town-pack-faulty_pack = 坏包", encoding="utf-8")
    sound, faulty = (chinese(f"check {name} --games 2").replace(name, "") for name in ("sound_pack", "faulty_pack"))
    assert "没有发现问题" in sound and "缺少文字" in faulty
    assert english(sound + faulty) == []


def test_an_english_word_would_be_found():
    assert english("“mayor”随机作答，请加上 --by-lot mayor") == ["mayor"]
    assert english(words_of('<th title="Elder">长者</th><td>wins</td>')) == ["Elder", "wins"]
