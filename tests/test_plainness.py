from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from tests.plainness import MULTIPLIED, NESTED, UNRELATED, faults, report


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


def test_the_whole_package_is_plain():
    assert list(report([Path(__file__).parents[1] / "gamekit"])) == []


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("gamekit", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)
