"""Work that must not be left half done, such as a commit."""

import asyncio
from collections.abc import Awaitable, Callable


class Unstoppable(asyncio.Future[None]):
    """Runs in a task of its own. One who awaits it can be cancelled only when it has ended.

    They wake in the loop's very next turn. That matters under load, where every turn is long.
    """

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self._task = asyncio.create_task(self._run(work))
        # The task itself is cancelled only when the whole loop ends.
        self._task.add_done_callback(lambda _: asyncio.Future.cancel(self))

    async def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except Exception as error:
            self.set_exception(error)
        else:
            self.set_result(None)

    def cancel(self, msg: object = None) -> bool:
        return False
