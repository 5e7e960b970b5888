from gamekit.scene import Icon, Panel, Rect, to_svg


def test_an_exported_picture_credits_the_icons_if_it_has_any():
    panel = Panel("one", "One", 100)
    panel.add(Rect(0, 0, 50, 50, "#fff"))
    assert "Font Awesome" not in to_svg([panel])
    panel.add(Icon("coins", 20, 20, 16))
    assert "Icons: Font Awesome Free, CC BY 4.0" in to_svg([panel])
