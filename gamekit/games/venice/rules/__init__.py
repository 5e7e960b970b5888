"""The rules of Venice and of Da Vinci's Workshop, in order of play.

    setup       from an empty table to the first turn
    turn        steps 1 and 2: an influence card and the pilot; and who plays next
    sailing     step 3: canals and flights, passing and docking
    fares       keeping the coins for the next canal while passing
    bridges     going under a bridge, and building one
    meetings    passing other gondolas, and docking behind them
    missions    step 4: completing a mission, its tax and its perk
    buildings   step 5: civic and communal buildings
    workshop    the Workshop and the Arsenal, Da Vinci and the Admiral
    rivals      the smugglers and the Doge
    ending      what triggers the end
    scoring     the final scoring, the arrest and the winner

Buildings, perks and cards all work through `effects`, which uses these:

    tracks      coins, VP, scrolls, intrigue and the council
    cargo       cubes
    assistants  placing, advancing and pushing up
    hand        drawing cards

`state` is the table, `chart` its map, and `parts` what is in the box. `tables` and `vocabulary`
read the component tables, and `naming` words each mission's name. `positions` has the facts that
set a table up, and `pads` the score pad.
"""
