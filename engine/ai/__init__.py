"""Computer players. Each decides from one seat's view, and sees nothing more."""

from engine.ai.best import quick_move
from engine.ai.budget import TimeLeft, steps
from engine.ai.decisions import decide, spot
from engine.ai.habits import greedy_move, random_move
from engine.ai.levels import STYLES, Character, Computer, Level, faces_of

__all__ = [
    "STYLES",
    "Character",
    "Computer",
    "Level",
    "TimeLeft",
    "decide",
    "faces_of",
    "greedy_move",
    "quick_move",
    "random_move",
    "spot",
    "steps",
]
