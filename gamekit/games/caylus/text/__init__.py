"""What learners read about Caylus: its rules, its guide, the search and the glossary."""
