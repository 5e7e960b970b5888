"""A table on one screen: nothing cut off, pieces that glide, and a computer to follow."""

import pytest
from playwright.sync_api import expect

import gamekit
from gamekit.views import Table
from gamekit.views.choices import target
from tests.browser.driver import answered, press, sit_down, tap, visit, widget
from tests.browser.looking import SCREENS, faults_on_screen, out_of_sight
from tests.support import LONG, REAL_GAMES, finished, playing

WATCH_GHOSTS = """() => { window.ghosts = [];
  new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach((node) =>
    node.matches?.(".gk-ghost") && ghosts.push(node.className))))
  .observe(document.body, {childList: true}) }"""
# Asked at each frame, since `expect` may look away for longer than a step is shown.
PROMPT_SAYS = "(words) => document.querySelector('.gk-live .gk-prompt').textContent.includes(words)"
CORNER_IS_PAINTED = """() => {
  const canvas = document.querySelector('.gk-live [data-panel="board"] canvas');
  return canvas?.getContext("2d").getImageData(canvas.width - 3, canvas.height - 3, 1, 1).data[3];
}"""
LESSONS_BAR = 44  # pixels that Back and Next take above a coached game
SHOW = "(html) => { document.querySelector('.gk-live.gk-table .gk-body').innerHTML = html }"


def decisions(game, players):
    """Each decision of a whole game that looks unlike those before it, and the game's end."""
    whole = finished(game, players)
    match = whole.at(0)
    seen = set()
    for move in whole.history:
        labels = [match.label(action) for action in match.legal_actions()]
        kind = (
            type(match.state.asked),
            len(match.prompt) // 16,
            len(labels),
            len(str(labels)) // 60,
        )
        if len(labels) > 1 and (LONG or kind not in seen):
            seen.add(kind)
            yield match.copy()
        match.play(move)
    yield whole


def table_of(match, width, **more):
    seats = ["human" if seat == (match.to_move or 0) else "easy" for seat in range(match.players)]
    table = Table(match, seats=seats, **more)
    table.width = width
    return table


def frame_of(table):
    return str(table.html(painter=lambda panels: {}))


def half_made_moves(game, width):
    """Coached tables that await a Confirm, or a choice among the moves of a tapped piece."""
    seen = set()
    for match in playing(game, 3):
        legal = match.legal_actions()
        targets = [target(match, action) for action in legal]
        for action, key in zip(legal, targets, strict=True):
            warning = match.warning(action)
            preview = action.decision.preview(match.state, action.choice)
            moves_there = targets.count(key) if key else 0
            kind = (type(action.decision), warning and warning.rule.id, moves_there)
            if kind in seen or not (warning or preview or moves_there > 1):
                continue
            seen.add(kind)
            table = table_of(match.copy(), width, guided=True)
            frame_of(table)
            if warning or preview:
                table.do_move(str(action))
            else:
                table.do_touch(key)
            if table.pending or table.narrowed:
                yield table


def still_page(window, server, game):
    """A table's page that no kernel redraws, to SHOW frames on."""
    page = visit(window(), server, "play", f"?game={game}")
    widget(page, "table")
    page.locator(".gk-live.gk-table").evaluate("el => el.replaceWith(el.cloneNode(true))")
    return page


@pytest.mark.parametrize("game", [*REAL_GAMES, "regatta"])
def test_nothing_is_cut_off_or_covered_at_any_decision_of_a_whole_game(window, server, game):
    page = still_page(window, server, game)
    matches = list(decisions(game, max(gamekit.position(game).game.players)))
    found = []
    for name, screen in SCREENS.items():
        page.set_viewport_size(screen["viewport"])
        every = 1 if LONG or name in ("laptop", "phone") else 8
        for match in matches[::every]:
            page.evaluate(SHOW, frame_of(table_of(match, screen["viewport"]["width"])))
            found += [(name, match.moves, fault) for fault in faults_on_screen(page)]
    assert found == []


@pytest.mark.parametrize("game", REAL_GAMES)
def test_the_buttons_that_finish_a_move_are_in_sight_without_scrolling(window, server, game):
    page = still_page(window, server, game)
    for width, height in ((390, 720), (1366, 768)):
        page.set_viewport_size({"width": width, "height": height - LESSONS_BAR})
        found = []
        for table in half_made_moves(game, width):
            page.evaluate(SHOW, frame_of(table))
            found.append(out_of_sight(page, '[data-do="move"], [data-do="cancel"]'))
        assert found and not any(found)


def test_the_result_lies_beside_a_small_board(window, server):
    table = widget(visit(window(), server, "play", "?game=regatta"), "table")
    sit_down(table, finished("regatta"))
    result = table.locator('.gk-drawer[data-key="Result"]').bounding_box()
    board = table.locator(".gk-boards > .gk-frame").bounding_box()
    assert board["x"] + board["width"] <= result["x"]


def caylus_table(window, server, screen="laptop", **media):
    table = widget(visit(window(SCREENS[screen], **media), server, "play", "?game=caylus"), "table")
    match = gamekit.position("caylus", players=3)
    return sit_down(table, match), match.scene(0, None, screen == "laptop")


def test_a_worker_glides_and_the_computer_is_followed_skipped_and_replayed(window, server):
    table, panels = caylus_table(window, server)
    table.page.evaluate(WATCH_GHOSTS)
    table.locator('[data-arg="pass"]').click()
    table.page.wait_for_function(PROMPT_SAYS, arg="Red pays")
    assert table.page.evaluate("ghosts.length") >= 2
    table.get_by_role("button", name="Skip").click()
    expect(answered(table).locator(".gk-flag")).to_contain_text("Your turn")
    asked = table.locator(".gk-prompt").inner_text()
    table.get_by_role("button", name="Replay").click()
    table.page.wait_for_function(PROMPT_SAYS, arg="Blue passes")
    tap(table, panels, "at:gate")
    expect(table.locator(".gk-prompt")).to_have_text(asked)


def test_with_reduced_motion_nothing_glides_and_nobody_waits(window, server):
    table, panels = caylus_table(window, server, reduced_motion="reduce")
    table.page.evaluate(WATCH_GHOSTS)
    tap(table, panels, "at:gate")
    expect(table.locator(".gk-latest")).to_contain_text("Green")
    assert table.page.evaluate("ghosts") == []


def test_a_resting_mouse_gets_a_card_and_the_far_right_is_painted(window, server):
    table, _ = caylus_table(window, server)
    table.page.wait_for_function(CORNER_IS_PAINTED)
    box = table.locator('[data-panel="board"] canvas').bounding_box()
    table.page.mouse.move(box["x"] + box["width"] * 0.7, box["y"] + box["height"] * 0.15)
    expect(table.locator(".gk-piece h3")).to_have_text("Stables")
    expect(table.locator(".gk-piece .gk-rule")).to_be_visible()


def test_a_finger_pans_the_board_and_the_question_stays_in_sight(window, server):
    table, _ = caylus_table(window, server, "phone")
    canvas = table.locator("canvas").first
    assert canvas.evaluate("c => c.width") >= 2 * canvas.bounding_box()["width"]
    finger = table.page.context.new_cdp_session(table.page)
    for kind, up in [("Start", 0), *(("Move", up) for up in range(20, 200, 20)), ("End", 0)]:
        points = [] if kind == "End" else [{"x": 200, "y": 400 - up}]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    table.page.wait_for_function("document.querySelector('.gk-live .gk-boards').scrollTop > 100")
    assert table.page.evaluate("scrollY") == 0
    expect(table.locator(".gk-prompt")).to_be_in_viewport()
    expect(press(table, "Rivals").locator(".gk-rival")).to_have_count(2)


def test_quick_taps_on_the_same_cube_all_count(window, server):
    def is_bidding(match):
        can_add = "bid white" in match.legal_actions()
        return can_add and "bid white" in match.after("bid white").legal_actions()

    match = next(match for match in playing("barletta") if is_bidding(match))
    table = widget(visit(window(), server, "desk", "?game=barletta"), "desk")
    sit_down(table, match)
    table.locator('[data-arg="bid white"]').first.dispatch_event("click", {"detail": 1})
    table.locator('[data-arg="bid white"]').first.dispatch_event("click", {"detail": 2})
    expect(answered(table)).to_contain_text(f"Move {match.moves + 2} of")
