"""A computer player of an earlier commit, run from that commit's own code in another process."""

import io
import pickle
import subprocess
import sys
import tarfile
from random import Random
from tempfile import TemporaryDirectory

from engine import Move, View

_SERVER = """
import pickle, sys, time
from random import Random
from engine.ai import Level, decide
while sys.stdin.buffer.peek():
    view, seed = pickle.load(sys.stdin.buffer)
    deadline = time.process_time() + 0.05
    move = decide(Level(sys.argv[1]), view, Random(seed), lambda: deadline - time.process_time())
    print(move, flush=True)
"""


class EarlierLevel:
    def __init__(self, level: str, commit: str) -> None:
        self._folder = TemporaryDirectory()
        archive = subprocess.check_output(["git", "archive", commit, "engine"])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(self._folder.name, filter="data")
        self._process = subprocess.Popen(
            [sys.executable, "-c", _SERVER, level],
            cwd=self._folder.name,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def __call__(self, view: View, rng: Random) -> Move:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        pickle.dump((view, rng.getrandbits(64)), requests)
        requests.flush()
        return Move.parse(answers.readline().decode())
