"""Spreading a study over the cores, or over any executor."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, as_completed

from gamekit.core import GamekitError
from gamekit.core.errors import quoted

from .playing import Plan, Tally, play

TOO_FEW = 4  # games, for which starting processes would take longer than playing
SHARES = 100  # into which a study is cut, so that no core stands idle at its end
LARGEST_SHARE = 50  # games


def _shares(planned: Plan) -> list[Plan]:
    size = max(1, min(LARGEST_SHARE, len(planned.seeds) // SHARES))
    firsts = range(0, len(planned.seeds), size)
    return [planned._replace(seeds=planned.seeds[first : first + size]) for first in firsts]


def _tallies(shares: list[Plan], executor: Executor) -> Iterator[Tally]:
    """As they come. Those not begun are called off if the study is interrupted."""
    waiting = {executor.submit(play, share) for share in shares}
    try:
        for future in as_completed(waiting):
            waiting.remove(future)
            yield future.result()
    except BrokenExecutor as error:
        raise GamekitError(f"A process that was playing the study has died: {error}") from error
    finally:
        for future in waiting:
            future.cancel()


def spread(planned: Plan, executor: Executor | None) -> Tally:
    if executor is not None and not isinstance(executor, Executor):
        why = "For a Dask client, give client.get_executor()."
        raise GamekitError(
            f"An executor is one of concurrent.futures, not {quoted(executor)}. {why}"
        )
    if executor is None and (len(planned.seeds) <= TOO_FEW or sys.platform == "emscripten"):
        return play(planned)
    # Unlike the standard library's, loky's processes need no `if __name__ == "__main__"`.
    from loky import get_reusable_executor
    from tqdm.auto import tqdm

    whole = Tally()
    with tqdm(total=len(planned.seeds), unit="game", leave=False, disable=None) as bar:
        for tally in _tallies(_shares(planned), executor or get_reusable_executor()):
            whole.add(tally)
            bar.update(len(tally.rows) // planned.start.players)
    return whole
