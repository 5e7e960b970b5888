"""The rules of The Castles of Tuscany, in order of play.

    setup       from an empty table to the first turn
    turn        draw, take or place, and once more for a marble
    display     refilling the display, which is the game's clock
    placing     where a tile may go, and what its zone and colour score
    paying      the two payments that a tile takes
    effects     what each kind of tile does
    scoring     the end of a round, and of the game

`state` is the table. `parts` and `region` are what is in the box, and `tables` reads them from the
component tables. `positions` has the facts that set a table up, and `pads` the score pad.
"""
