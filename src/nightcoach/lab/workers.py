"""Numbered pieces of work, done here, on this machine's cores or on a Dask cluster, and handed back in order.

A piece depends on its number alone, so the results are the same wherever they were made, and doing one again is safe.
"""

import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from nightcoach.kernel import checks
from nightcoach.lab.crews import cluster, processes

T = TypeVar("T")

# A batch is long enough to hide the cost of sending it, and short enough for a lively progress bar.
BATCH_SECONDS = 0.25
LARGEST_BATCH = 200
# Batches sent ahead for each worker. Nothing else waits in memory.
AHEAD = 4


def work_through(
    work: Callable[[int], T], count: int, take: Callable[[T], None], workers: int, scheduler: str | None
) -> None:
    """Calls `take(work(0))`, `take(work(1))` and so on. Ctrl-C never cuts a `take` in half."""
    checks.whole_number("workers", workers, 1)
    if scheduler is None and workers == 1:
        for number in range(count):
            result = work(number)
            with _interrupts_held():
                take(result)
        return
    with processes(min(workers, count)) if scheduler is None else cluster(scheduler) as crew:
        pending: deque[Any] = deque()
        sent, size = 0, 1
        while sent < count or pending:
            room = AHEAD * crew.size()
            while sent < count and len(pending) < room:
                batch = range(sent, min(sent + size, count))
                with _interrupts_held():
                    pending.append(crew.submit(_do_batch, work, batch))
                sent = batch.stop
            results, seconds = pending.popleft().result()
            size = max(1, min(LARGEST_BATCH, 2 * size, round(BATCH_SECONDS * len(results) / max(seconds, 1e-6))))
            with _interrupts_held():
                for result in results:
                    take(result)


def _do_batch(work: Callable[[int], T], numbers: range) -> tuple[list[T], float]:
    start = time.perf_counter()
    return [work(number) for number in numbers], time.perf_counter() - start


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Keeps Ctrl-C until the block is over. A worker that starts within it never hears one."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard = []
    handler = signal.signal(signal.SIGINT, lambda *_: heard.append(True))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if hasattr(signal, "pthread_sigmask") else None
    try:
        yield
    finally:
        if mask is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)
