from knockout_whist.cli.main import main
from knockout_whist.lab.authoring.appraisal import appraise
from knockout_whist.studies.books import read_book, shipped_folder


def test_the_shipped_books_meet_every_condition(capsys):
    status = main(["studies", "check"])
    assert (status, capsys.readouterr().out) == (
        0,
        "All 40 studies, and 366 in the pool, meet every condition.\n"
        "So do the 308 problems, of which 4 were judged again.\n",
    )


def test_show_prints_the_main_line(capsys):
    assert main(["studies", "show", str(min(shipped_folder().glob("dog-life/*.json")))]) == 0
    assert "2 tricks, 3 cards, 1 decision" in capsys.readouterr().out


def test_the_generator_is_seeded_and_says_when_it_found_too_little(tmp_path, capsys):
    for name in "ab":
        assert main(["studies", "generate", str(tmp_path / name), "--seed=1", "--matches=25"]) == 1
    drafts = read_book(tmp_path / "a" / "last-stand")
    assert drafts == read_book(tmp_path / "b" / "last-stand")
    assert {appraise(draft.match()).book for draft in drafts} == {"last-stand"}
    assert "try more --matches" in capsys.readouterr().err
    assert main(["studies", "generate", str(tmp_path / "a"), "--seed=1"]) == 2
