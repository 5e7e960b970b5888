"""A saved game packed into the end of a link, so that no server has to store it."""

from __future__ import annotations

import base64
import json
import zlib

from . import saved
from .errors import GamekitError
from .match import Match

PREFIX = "#game="
MAX_LINK = 2_800  # characters, which a QR code can still hold
MAX_UNPACKED = 200_000


def pack(match: Match) -> str:
    text = json.dumps(saved.to_data(match), separators=(",", ":"), ensure_ascii=False)
    packed = PREFIX + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(packed) > MAX_LINK or len(text.encode()) > MAX_UNPACKED:
        raise GamekitError(
            f"This takes {len(packed):,} characters packed and {len(text):,} unpacked, and a link "
            f"holds {MAX_LINK:,} and {MAX_UNPACKED:,}. Share the file instead."
        )
    return packed


def unpack(fragment: str, find: saved.Finder) -> Match:
    if len(fragment) > MAX_LINK:
        raise GamekitError(f"That link is longer than the limit of {MAX_LINK:,} characters.")
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(fragment.removeprefix(PREFIX) + "===")
        data = unpacker.decompress(packed, MAX_UNPACKED + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MAX_UNPACKED:
        raise GamekitError(f"That link unpacks to more than the limit of {MAX_UNPACKED:,} bytes.")
    if not (data and unpacker.eof):
        raise GamekitError("That link is cut short or damaged: ask for it again.")
    return saved.loads(data, find, "That link")
