"""Computer players. Each decides from one seat's view, and sees nothing more."""

from engine.ai.best import quick_move
from engine.ai.budget import TimeLeft, steps
from engine.ai.habits import greedy_move, random_move
from engine.ai.levels import Level, decide, spot

__all__ = [
    "Level",
    "TimeLeft",
    "decide",
    "greedy_move",
    "quick_move",
    "random_move",
    "spot",
    "steps",
]
