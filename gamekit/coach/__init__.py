"""What helps a learner and knows no game: bots, hints, search and practice."""
