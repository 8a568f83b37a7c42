"""Draws the learning curve."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure


def draw_curve(curve: Sequence[tuple[int, Mapping[str, float]]], path: Path) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    millions = [decisions / 1e6 for decisions, _ in curve]
    for table in curve[0][1]:
        axes.plot(millions, [100 * scores[table] for _, scores in curve], label=table)
    axes.set(xlabel="Decisions, in millions", ylabel="Score, %")
    axes.set_title("The network alone, without the solver, against greedy")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right", ncols=2)
    figure.savefig(path, dpi=100)
