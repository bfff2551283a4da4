import re
import subprocess
import sys
from pathlib import Path

import pytest

from nightcoach.kernel.registry import GAMES

ROOT = Path(__file__).parents[2]
TRANSLATIONS = {"README.zh.md": "README.md"} | {
    f"docs/zh/{page.name}": f"docs/{page.name}" for page in sorted(ROOT.glob("docs/zh/*.md"))
}


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", "README.zh.md", "docs/python.md", "docs/envs.md"])
def test_the_python_in_the_manual_runs(page):
    blocks = re.findall(r"^```python\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)
    assert blocks
    for block in blocks:
        subprocess.run([sys.executable, "-c", block], cwd=ROOT, check=True)


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_prompt_and_every_option_is_in_the_manual(name):
    assert [kind for kind in GAMES[name].prompt_kinds if f"`{kind}`" not in read("docs/prompts.md")] == []
    assert [one for one in GAMES[name].options.__struct_fields__ if f"`{one}`" not in read("docs/python.md")] == []


def commands(page):
    """Without their comments, and without the flag that picks the language."""
    blocks = re.findall(r"^```(?:sh|powershell)\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)
    return [re.sub(r" --lang \S+| *#.*", "", line) for block in blocks for line in block.splitlines()]


@pytest.mark.parametrize(("chinese", "english"), TRANSLATIONS.items())
def test_a_chinese_page_gives_the_same_commands_as_the_english(chinese, english):
    assert commands(chinese) == commands(english)


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', read(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
