"""The rules of Caylus, in order of play.

    setup       from an empty table to the first turn
    turn        the seven phases, and phase 1: income
    placing     phase 2: placing workers, and passing
    specials    phase 3: the special buildings before the bridge
    provost     phase 4: moving the provost
    road        phase 5: the buildings along the road work
    castle      phase 6: delivering batches
    scoring     phase 7: the bailiff, scoring a section, and the end of the game

Several phases use these:

    paying      paying and gaining goods
    building    new tiles, residences and prestige tiles
    favours     royal favours
    mistakes    warnings before legal moves that beginners regret

`state` is the table, and `parts` and `goods` are what is in the box. `tables` and `shorthand` read
the component tables, `positions` has the facts that set a table up, and `pads` the score pads.
"""
