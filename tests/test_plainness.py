import pytest

from tests.plainness import MULTIPLIED, NESTED, UNRELATED, faults


@pytest.mark.parametrize(
    ("source", "kinds"),
    [
        ("a, b = x, y", [UNRELATED]),
        ("a, b = b, a", []),
        ("a, b = pair", []),
        ("pair = x, y", []),
        ("'s' * (n > 1)", [MULTIPLIED]),
        ("[card] * (not hidden)", [MULTIPLIED]),
        ("3 * bool(gold)", [MULTIPLIED]),
        ("' again' * twice", [MULTIPLIED]),
        ("[0] * players", []),
        ("'-' * width", []),
        ("a if x else b if y else c", [NESTED]),
        ("f(a if y else b) if x else c", [NESTED]),
        ("a if x else b", []),
    ],
)
def test_packed_code_is_told_from_plain(source, kinds):
    assert [kind for _, kind in faults(source)] == kinds
