"""What learners read about Tuscany: its rules, its guide, the search and the glossary."""
