"""A short record that stops in mid-bout."""

DECK = "9S 9H 9D JS QS KS AS 10H JH QH 9C KH 10S AH 10D JD QD KD AD 10C JC QC KC AC"
HEAD = f"durak 1\nrules: deck=24 transfer=on\nplayers: 2\ndeck: {DECK}\n"
SAMPLE = f"""{HEAD}\
1 attack 9S
2 transfer 9H
1 beat 9H JH
1 beat 9S QS
2 attack JS
1 take
"""
