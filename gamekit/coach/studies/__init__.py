"""Studies: many games between bots, summed up. docs/api.md shows them."""
