"""The Garden Cup as a course."""

from playwright.sync_api import expect

from build import PAGE
from knockout_whist.course import problems_for
from knockout_whist.cpu.principles import Principle
from knockout_whist.studies.problems import problem_by_id


def press_main(player, *names):
    for name in names:
        expect(player.main_button()).to_contain_text([name])
        player.press(name)
    return player


def solve(player, number):
    problem = problem_by_id(problems_for(Principle.LONGEST_SUIT)[number - 1])
    expect(player.heading(f"Problem {number} of 3")).to_be_visible()
    press_main(player.press(problem.answers[0].name.capitalize()), "Confirm trump")
    expect(player.text("Right.")).to_be_visible()
    return player


def test_the_main_button_leads_through_an_idea_to_the_next_and_keeps_your_place(visit):
    player = visit(url=f"{PAGE.as_uri()}#cup").started()
    press_main(player, "Learn “Go by length”", "Try three problems")
    solve(player, 1).follow("Home").reload()
    expect(player.main_button()).to_contain_text("2 problems left")
    press_main(player, "Learn “Go by length”")
    press_main(solve(player, 2), "Next problem")
    press_main(solve(player, 3), "Done")
    expect(player.heading("Every one right!")).to_be_visible()
    expect(player.button("Right Problem")).to_have_count(3)
    press_main(player, "Learn “Try for the trick”")
    expect(player.heading("Try for the trick")).to_be_visible()
