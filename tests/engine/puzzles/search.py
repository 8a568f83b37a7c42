"""Who wins an ending under the default rules, by trying every legal move. It imports nothing.

A card is a rank and a suit. The attacker may add a card at any moment, also before the last one is
covered, which is how several are laid at once. The defender covers the open cards in any order.
"""

from functools import cache


def attacker_scores(trumps):
    """A function of a position that gives 1, 0 or -1 for the attacker's win, draw or loss."""

    def beats(card, target):
        return card[0] > target[0] if card[1] == target[1] else card[1] == trumps

    def additions(attack, table, room):
        ranks = {rank for rank, _ in table}
        return [card for card in attack if room and (not table or card[0] in ranks)]

    def best(scores):
        found = -1
        for score in scores:
            if (found := max(found, score)) == 1:
                break
        return found

    @cache
    def lead(attack, defence):
        if not (attack and defence):
            return bool(defence) - bool(attack)
        return bout(attack, defence, frozenset(), frozenset(), min(6, len(defence)))

    @cache
    def bout(attack, defence, table, unbeaten, room):
        def options():
            if unbeaten:
                yield -best(-score for score in answers(attack, defence, table, unbeaten, room))
            elif table:
                yield -lead(defence, attack)
            for card in additions(attack, table, room):
                yield bout(attack - {card}, defence, table | {card}, unbeaten | {card}, room - 1)

        return best(options())

    def answers(attack, defence, table, unbeaten, room):
        for target in unbeaten:
            for card in defence:
                if beats(card, target):
                    yield bout(attack, defence - {card}, table | {card}, unbeaten - {target}, room)
        yield taken(attack, defence, table, room)

    @cache
    def taken(attack, defence, table, room):
        def options():
            yield lead(attack, defence | table)
            for card in additions(attack, table, room):
                yield taken(attack - {card}, defence, table | {card}, room - 1)

        return best(options())

    def score(attack, defence, table, unbeaten, room, is_taken):
        if is_taken:
            return taken(attack, defence, table, room)
        return bout(attack, defence, table, unbeaten, room) if table else lead(attack, defence)

    return score
