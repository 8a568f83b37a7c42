"""When each of very many things is next due, so that no timer has to look at them all."""

from heapq import heapify, heappop, heappush


class Agenda:
    """A key stays due until it is set anew or dropped."""

    def __init__(self) -> None:
        self._times: dict[int, float] = {}
        self._heap: list[tuple[float, int]] = []
        """It also holds times that have been replaced, and those are skipped."""
        self._due: dict[int, None] = {}

    def set(self, key: int, at: float) -> None:
        if self._times.get(key) == at:
            return
        self._due.pop(key, None)
        self._times[key] = at
        heappush(self._heap, (at, key))
        if len(self._heap) > 4 * len(self._times):
            self._heap = [(at, key) for key, at in self._times.items()]
            heapify(self._heap)

    def drop(self, key: int) -> None:
        self._times.pop(key, None)
        self._due.pop(key, None)

    def due(self, now: float) -> list[int]:
        while self._heap and self._heap[0][0] <= now:
            at, key = heappop(self._heap)
            if self._times.get(key) == at:
                self._due[key] = None
        return list(self._due)
