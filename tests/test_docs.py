"""The README's example runs, and no link in the manual is dead."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_in_the_readme_plays_a_game(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out in ("won\n", "lost\n")


def test_the_example_test_in_the_map_of_the_code_holds():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "code.md").read_text("utf-8"), re.DOTALL)
    assert "assert" in example
    exec(example, {})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", ["code.md", "speed.md"])
def test_every_path_in_a_page_about_the_code_exists(page):
    paths = re.findall(r"`((?:\w+/)+(?:[\w-]+\.(?:py|toml|md))?)`", (ROOT / "docs" / page).read_text("utf-8"))
    assert paths
    assert [
        path for path in paths if not any((top / path).exists() for top in (ROOT, ROOT / "paleo_desktop"))
    ] == []
