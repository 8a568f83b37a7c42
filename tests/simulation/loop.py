"""An event loop that never waits: when nothing is ready, its clock jumps to the next timer."""

import asyncio
from contextlib import ExitStack, contextmanager
from itertools import count
from unittest.mock import patch

from cachetools import TTLCache

# Every turn of the loop takes some time, or a wait below a float's precision would never end.
TURN_SECONDS = 1e-5


class NumberedTask(asyncio.Task):
    """Hashed by its number. A `TaskGroup` cancels a set of tasks, so by default in the order of
    their addresses in memory, which differs from run to run."""

    def __init__(self, coroutine, *, loop, **options):
        self._number = next(loop.task_numbers)
        super().__init__(coroutine, loop=loop, **options)

    def __hash__(self):
        return self._number


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self, unix_time):
        super().__init__()
        self._selector = self
        self._epoch = unix_time
        self._now = 0.0
        self.task_numbers = count()
        self.set_task_factory(
            lambda loop, work, **options: NumberedTask(work, loop=loop, **options)
        )

    def time(self):
        return self._now

    def unix_time(self):
        return self._epoch + self._now

    def select(self, timeout):
        assert timeout is not None, "every task waits, and no timer is set"
        self._now += timeout + TURN_SECONDS

    def run_in_executor(self, _executor, function, *arguments):
        """Threads would finish in no set order."""
        future = self.create_future()
        future.set_result(function(*arguments))
        return future

    def _process_events(self, _events):
        """There are no sockets."""

    def _write_to_self(self):
        """There is no other thread to wake."""

    @contextmanager
    def as_the_only_clock(self):
        with ExitStack() as stack:
            stack.enter_context(patch("time.time", self.unix_time))
            stack.enter_context(patch("time.monotonic", self.time))
            # Its timer is a default argument, bound before any patch.
            stack.enter_context(patch.object(TTLCache.__init__, "__defaults__", (self.time, None)))
            yield
