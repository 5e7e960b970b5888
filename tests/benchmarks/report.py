"""Printing ratios beside their targets."""


def heading(text):
    print(f"\n{text}", flush=True)


def row(name, value, detail="", *, at_most=None, at_least=None, unit="x"):
    target = "" if at_most is None else f"at most {at_most:g}{unit}"
    target = target if at_least is None else f"at least {at_least:g}{unit}"
    missed = value > at_most if at_most is not None else at_least is not None and value < at_least
    verdict = "MISSED" if missed else "ok" * bool(target)
    print(f"  {name:34}{value:7.2f}{unit:2}{verdict:7}{target:16}{detail}", flush=True)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
