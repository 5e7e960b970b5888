"""The rules of Tournay, in order of play.

setup       laying out the table; `expansion` has the mixed decks and the lasting abilities
turn        perhaps a card, then one action; `hand` has the discards and the hand limit
playing     paying for a card and placing it; `district` has where it may go
citizens    using your own citizens, and hiring your rivals'
draw        the draw action, and finding a Town Crier
working     working a building; `effects` has what cards do, and `characters` who reacts
fighting    the fight action
actions     income, gathering and recruiting
events      coins, strikes and ramparts
ending      the trigger, the last round and the final card
scoring     the final count; `counters` has what cards count

`parts` reads the component tables, which are written in the terms of `vocabulary`. `state` is the
table, `secrets` what a player cannot see of it, `positions` its facts, and `pads` the score pad.
`offers` is what all the effects share, and `bearings` puts a cell into a player's words.
"""
