"""The two typefaces, and how wide a text is in them."""

from __future__ import annotations

from functools import lru_cache

SANS = "Source Sans 3"
SERIF = "Fraunces"
FONT = f"'{SANS}', system-ui, sans-serif"
TITLE_FONT = f"'{SERIF}', Georgia, serif"
SMALLEST = 13  # units; a board may be shown a little smaller than it is drawn

# Letters by their width in ems, to the nearest twentieth. Any other is about as wide as an "n".
_PLAIN = {
    0.2: " ", 0.25: "',.:;Iijl|’·", 0.3: "!()-[]f", 0.35: "/rt", 0.45: '"*?csxz',
    0.5: "#+0123456789<=>FJLYaegkvy", 0.6: "&BDGKR", 0.65: "HNOQU", 0.75: "Mw", 0.85: "%Wm",
}  # fmt: skip
_BOLD = {
    0.2: " ", 0.3: "',.:;Iijl|’·", 0.35: "!()-/[]f", 0.4: "rt", 0.45: "*?csz", 0.5: "FJLevxy",
    0.6: "BCKPR", 0.65: "&DGHNU", 0.7: "OQ", 0.75: "M", 0.8: "Ww", 0.85: "%m",
}  # fmt: skip
_TITLE = {
    0.2: " '", 0.3: ",.:;|’·", 0.35: "![]ijl", 0.4: '"()-ft', 0.45: "I", 0.5: "/1<>rsz",
    0.55: "+7=?Jcevx", 0.6: "*35agoy", 0.7: "0CTY", 0.75: "ABGNPUVX", 0.8: "%&DOQR", 0.85: "HKw",
    1.0: "Mm", 1.1: "W",
}  # fmt: skip


def _ems(letter: str, bold: bool, serif: bool) -> float:
    widths = _BOLD if bold else _PLAIN
    for ems, letters in (_TITLE if serif else widths).items():
        if letter in letters:
            return ems
    return 0.65 if serif else 0.55


@lru_cache(maxsize=2048)
def text_width(text: str, size: float, bold: bool = False, serif: bool = False) -> float:
    return size * sum(_ems(letter, bold, serif) for letter in text)


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
