"""The manual: its table of principles has the game's own words, and its links lead somewhere."""

import re
from collections import Counter
from urllib.parse import unquote, urlsplit

import pytest

from build import ROOT
from knockout_whist.cpu.principles import STEPS_OF
from knockout_whist.text.principles import PRINCIPLES, QUESTIONS, STEPS

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)
CODE = re.compile(r"`[^`]*`")
HEADING = re.compile(r"^#{1,6} +(.+)$", re.MULTILINE)
# An inline link or picture, the definition of a reference, and an attribute in HTML.
LINKS = (r"\]\(\s*<?([^\s)>]+)", r"(?m)^\[[^\]]+\]: +(\S+)", r'\b(?:src|href)="([^"]+)"')


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def principle_rows():
    """Each row of the principles' table, as a mapping from a column's heading to its cell."""
    section = prose(ROOT / "docs" / "strategy.md").split("\n## The principles\n")[1]
    lines = [line for line in section.split("\n## ")[0].splitlines() if line.startswith("|")]
    headings, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return [dict(zip(headings, row, strict=True)) for row in rows]


def anchors(page):
    """The anchors that GitHub gives to a page's headings. It numbers any that are repeated."""
    titles = (re.sub(r"\]\(.*?\)", "", title) for title in HEADING.findall(prose(page)))
    slugs = Counter(re.sub(r"[^\w -]", "", it.strip().lower()).replace(" ", "-") for it in titles)
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}


def broken_links(page):
    text = CODE.sub("", prose(page))
    links = [link for pattern in LINKS for link in re.findall(pattern, text)]
    return [link for link in links if is_broken(link, page)]


def is_broken(link, page):
    scheme, host, path, _, anchor = urlsplit(link)
    if scheme or host:
        return False
    target = page.parent / unquote(path) if path else page
    if anchor and target.suffix == ".md" and target.is_file():
        return unquote(anchor) not in anchors(target)
    return not target.exists()


def test_the_table_has_one_row_for_each_principle_and_no_other():
    listed = [row["Id"] for row in principle_rows()]
    assert sorted(listed) == sorted(f"`{principle}`" for principle in PRINCIPLES)


@pytest.mark.parametrize("principle", PRINCIPLES)
def test_a_principles_row_has_the_games_own_words(principle):
    words = PRINCIPLES[principle]
    (row,) = (row for row in principle_rows() if row["Id"] == f"`{principle}`")
    assert row["Name"] == words.title
    assert row["Principle"] == f"{words.sentence} {words.detail}".strip()


def test_the_printed_sheet_has_the_games_own_questions_and_steps():
    sheet = (ROOT / "web/parts/help.html").read_text("utf-8").split('class="questions"')[1]
    printed = re.findall(r"<(?:h3|li)>(.*?)</", sheet)
    assert printed == [
        line
        for task, steps in STEPS_OF.items()
        for line in (QUESTIONS[task], *(STEPS[task, step] for step in steps))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_file_or_anchor_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The dog's `life`\n"
        "[a](#the-dogs-life) [b](page.md#the-dogs-life) [c](https://example.org/#x) `[d](code)`\n"
        "```sh\n# comment\n```\n"
        '[e](gone.md) [two\nlines](page.md#gone) [f](#comment) <img src="gone.gif">\n',
        encoding="utf-8",
    )
    assert broken_links(page) == ["gone.md", "page.md#gone", "#comment", "gone.gif"]
