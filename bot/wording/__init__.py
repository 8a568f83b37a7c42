"""Plain text that both front ends show: names, cards, amounts, rules and refusals."""
