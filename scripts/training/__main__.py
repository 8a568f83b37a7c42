"""Train the computers' network from nothing, and write engine/ai/network.npz.

    uv run --group train python -m scripts.training

Stop it at any time: the same command goes on from the last checkpoint in --folder.
"""

import argparse
import os
from pathlib import Path

# Each task keeps to one core, which is faster for matrices this small and makes sums repeatable.
os.environ |= {
    "OPENBLAS_NUM_THREADS": "1",
    "PJRT_NPROC": "1",
    "JAX_PLATFORMS": "cpu",
}

from scripts.training.run import train

ROOT = Path(__file__).parents[2]

parser = argparse.ArgumentParser(prog="python -m scripts.training", description=__doc__)
parser.add_argument("--rounds", type=int, default=1000)
parser.add_argument("--games", type=int, default=1024, help="in each round")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--folder", type=Path, default=ROOT / ".training", help="for the checkpoint")
parser.add_argument("--weights", type=Path, default=ROOT / "engine/ai/network.npz")
parser.add_argument("--curve", type=Path, default=ROOT / "docs/training.png")
train(**vars(parser.parse_args()))
