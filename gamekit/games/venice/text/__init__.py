"""What learners read about Venice: its rules, its guide, the search and the glossary."""
