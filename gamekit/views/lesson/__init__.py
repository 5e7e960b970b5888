"""What a course is made of: walkthroughs, exercises, quizzes and practice."""
