"""For a group with the real box open: the checklist, the player aid, the score pad, the handout."""
