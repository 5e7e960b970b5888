"""Rooms: a class that follows its teacher, and friends at one table. See docs/rooms.md."""
