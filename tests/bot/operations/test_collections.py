"""When the garbage collector runs. Its settings are global, so each test has a process."""

import subprocess
import sys

START = """
import gc
from bot.operations.process import _collect_seldom
_collect_seldom()
def collections(): return sum(each["collections"] for each in gc.get_stats())
"""


def printed(script):
    return int(subprocess.check_output([sys.executable, "-c", START + script]))


def test_objects_that_only_replace_others_cause_none():
    script = """
tables = [[] for _ in range(100_000)]
gc.collect()
before = collections()
for _ in range(50):
    for first in range(0, len(tables), 5000):
        tables[first : first + 5000] = [[] for _ in range(5000)]
print(collections() - before)
"""
    assert printed(script) == 0


def test_cycles_never_pile_up_in_a_small_process():
    script = """
for _ in range(500_000):
    cycle = []
    cycle.append(cycle)
print(gc.collect())
"""
    assert printed(script) < 50_000
