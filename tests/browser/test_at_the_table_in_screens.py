"""A group with the box open, on one phone."""

from playwright.sync_api import expect

from tests.browser.driver import loaded, pick, visit
from tests.browser.lessons import faults_in_lesson, screen_of
from tests.browser.looking import SCREENS


def onward(page):
    screen_of(page).locator(".gk-onward button").click()
    return screen_of(page)


def test_a_group_chooses_once_sets_up_and_scores(window, server):
    page = visit(window(SCREENS["phone"]), server, "venice/at-the-table", in_screens=True)
    party = screen_of(page).locator(".gk-live")
    pick(pick(party, "Players", "3"), "Da Vinci's Workshop", "no")
    screen_of(page).get_by_role("link", name="setup").click()
    expect(page.locator(".gk-screen")).to_contain_text("Deal the 12 building tiles")
    expect(onward(page)).to_contain_text("Put the end marker")
    assert faults_in_lesson(page) == []
    page.reload()
    expect(screen_of(loaded(page))).to_contain_text("Put the end marker")

    page.evaluate("location.hash = 'who-won'")
    expect(page.locator(".gk-screen")).to_contain_text("3 players")
    for numbers in ((40, 45, 38), (1, 3, 2)):  # points, then intrigue
        for box, number in zip(onward(page).get_by_role("spinbutton").all(), numbers, strict=True):
            box.fill(str(number))
    for _ in range(4):
        expect(onward(page)).not_to_contain_text("Admiral")
    expect(screen_of(page)).to_contain_text("Red wins with 40")
