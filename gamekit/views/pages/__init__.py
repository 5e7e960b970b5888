"""What lies round the lessons: the front page, the bar with its search, and the rules."""
