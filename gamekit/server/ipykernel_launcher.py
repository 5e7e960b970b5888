"""The kernel behind a served page: ipykernel, without what a page never uses."""

from __future__ import annotations

import gc
import runpy
import sys

if __name__ == "__main__":
    # ipykernel has no setting that keeps these two from loading, which slows every page.
    sys.modules.update(debugpy=None, jedi=None)  # type: ignore[call-overload]
    # Start-up makes little garbage, and a full collection during a click would be felt.
    gc.set_threshold(20_000, 20, 20)
    # Voila waits a moment once the kernel answers, which is time enough to load the widgets.
    load = "__import__('threading').Timer(0.03, __import__, ['gamekit.widgets']).start()"
    sys.argv += ["--HistoryManager.enabled=False", f"--IPKernelApp.exec_lines={load}"]
    runpy.run_module("ipykernel_launcher", run_name="__main__")
