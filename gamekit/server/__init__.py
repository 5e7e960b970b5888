"""The pages under Voila, narrowed for a room of visitors."""
