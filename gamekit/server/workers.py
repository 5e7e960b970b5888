"""Processes that work for the server, so that nobody's click waits on them."""

from __future__ import annotations

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from threading import Thread


def _follow_the_server() -> None:
    """Leave Ctrl+C to the server, and end when it does, however it does."""

    def watch() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def workers(processes: int = 1) -> ProcessPoolExecutor:
    # Not multiprocessing's Pool, which hangs on closing if its process has been killed.
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _follow_the_server)
