"""A static site, in which the notebooks run in the learner's browser."""
