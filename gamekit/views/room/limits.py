"""What a room takes. docs/rooms.md states each of these."""

ROOMS = 500  # on a server
ROOMS_EACH = 30  # opened from one address, or by one of a hub's users
MEMBERS = 250  # in a room
ACTIVITIES = 200  # in a room
NAME = 30  # letters
TABS = 6  # of one person, at once
SOCKETS = 1_000  # on a server
MESSAGE = 4_000  # bytes from a member
POSITION = 400_000  # bytes from a teacher, or of a new game
MOVES = 5_000  # in a position
MESSAGES_A_SECOND = 30  # from one tab
WRONG_CODES_A_MINUTE = 30  # from one address
IDLE_DAYS = 30
