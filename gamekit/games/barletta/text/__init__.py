"""What learners read about Barletta: its rules, its guide, the search and the glossary."""
