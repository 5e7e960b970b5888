"""What the picture tells a player before a choice."""

from gamekit.games.tuscany.picture.region import green_for
from gamekit.games.tuscany.rules.paying import Pay
from tests.support import finished

FOR_THE_SPACE = ("score.zone", "score.colour", "farm.crops", "wild.farm")


def test_a_space_scores_the_green_that_it_showed():
    whole = finished("tuscany", 2)
    m = whole.at(0)
    shown = []
    for move in whole.history:
        asked = m.state.asked
        if not (isinstance(asked, Pay) and asked.paid):
            m.play(move)
            continue
        shown.append(green_for(m.state, asked.seat, asked.tile, asked.space))
        seen = len(m.state.events)
        m.play(move)
        events = m.state.events[seen:]
        assert sum(event.points for event in events if event.rule in FOR_THE_SPACE) == shown[-1]
    assert {0, 1, 3} <= set(shown)
