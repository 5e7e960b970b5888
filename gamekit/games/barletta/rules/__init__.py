"""The rules of The Challenge of Barletta, in order of play.

    setup       from an empty table to the first round
    rounds      a round, phase by phase
    cards       drawing cards, and paying with elements
    herald      who has the initiative, who is herald, and the toll
    declaring   an open intent, and a secret Move or Feint
    moving      a feint, or a style card; `paths` says where a card leads
    extras      after a move: a turn, a bonus step, a block, the enemy's flag
    tactics     playing tactics cards
    fight       attacker, target, supporters and bids
    aftermath   damage, defeat, initiative and worn cubes; `sums` has the arithmetic
    cleanup     the end of a round
    ending      losing ducats and knights, and who wins

`state` is the table and `secrets` what a seat cannot see of it. `parts` and `field` are what is in
the box, and `tables` reads them from the component tables. `positions` has the facts that set a
table up, and `pads` the score pads.
"""
