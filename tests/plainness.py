"""Lists code that is packed tighter than a player can read: python -m tests.plainness PATH..."""

import ast
import sys
from pathlib import Path

UNRELATED = "several assignments on one line"
MULTIPLIED = "multiplied by a condition"
NESTED = "a conditional expression inside another"

YES_OR_NO = {"all", "any", "bool", "endswith", "isinstance", "startswith"}


def is_condition(node):
    if isinstance(node, ast.UnaryOp):
        return isinstance(node.op, ast.Not)
    if isinstance(node, ast.BoolOp):
        return is_condition(node.values[-1])
    if isinstance(node, ast.Call):
        return ast.unparse(node.func).rpartition(".")[2] in YES_OR_NO
    return isinstance(node, ast.Compare)


def is_words(node):
    """Whether it is written-out text with a word in it, which nobody repeats by a number."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return sum(letter.isalpha() for letter in node.value) > 1
    return isinstance(node, ast.JoinedStr)


def is_multiplied_by_condition(node):
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    return any(is_condition(side) or is_words(side) for side in (node.left, node.right))


def is_unrelated_assignment(node):
    """`a, b = x, y`, unless it is a swap: one in which a value is another's target."""
    if not (isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)):
        return False
    target = node.targets[0]
    if not isinstance(target, ast.Tuple):
        return False
    targets = {ast.unparse(one) for one in target.elts}
    return not any(ast.unparse(value) in targets for value in node.value.elts)


def is_nested_conditional(node):
    if not isinstance(node, ast.IfExp):
        return False
    return any(isinstance(inner, ast.IfExp) and inner is not node for inner in ast.walk(node))


CHECKS = {
    UNRELATED: is_unrelated_assignment,
    MULTIPLIED: is_multiplied_by_condition,
    NESTED: is_nested_conditional,
}


def faults(source):
    """The line and the kind of each fault in a module's source."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        found.update((node.lineno, kind) for kind, check in CHECKS.items() if check(node))
    return sorted(found)


def report(paths):
    """A line for each fault in these files and folders."""
    for path in map(Path, paths):
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            for line, kind in faults(file.read_text("utf-8")):
                yield f"{file}:{line}: {kind}"


if __name__ == "__main__":
    lines = list(report(sys.argv[1:] or ["gamekit"]))
    print("\n".join(lines) or "All plain.")
    sys.exit(1 if lines else 0)
