"""What a browser needs besides the views: our scripts' folder, the styles and the typefaces."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from gamekit.scene.lettering import SANS, SERIF

WEB = Path(__file__).parent.with_name("web")


@cache
def stylesheet() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(WEB.glob("*.css")))


def fonts() -> dict[str, Path]:
    """Each typeface's file, by its name."""
    import fontpkg  # the static site has the files, and not this package

    return {family: fontpkg.path(family) for family in (SANS, SERIF)}


def font_file(family: str) -> str:
    """Its name, where a server or a site offers it."""
    return f"{family.lower().replace(' ', '-')}.ttf"


def font_faces(folder: str) -> str:
    """The styles that load the typefaces from there."""
    return "".join(
        f'@font-face{{font-family:"{family}";font-weight:200 900;font-display:swap;'
        f'src:url("{folder}{font_file(family)}")}}'
        for family in (SANS, SERIF)
    )
