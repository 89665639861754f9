"""What a hint can say, by `reason_code`. The codes are released, so add and never rename."""

from durak_engine.messages import say, say_count

REASONS = {
    "forced_win": say("{move}: by the cards left, you can force a win from here."),
    "forced_draw": say("{move}: by the cards left, you can force a draw from here, but no win."),
    "higher_trump": say("{move}: you gain a higher trump."),
    "empties_hand": say("{move}: it empties your hand."),
    "defender_takes": say("{move}: the defender is taking, and must pick up whatever you add."),
    "unbeatable": say("{move}: the defender has no card that beats {cards}."),
    "sheds_several": say_count(
        "{move}: it sheds {count} card at once.", "{move}: it sheds {count} cards at once."
    ),
    "cheapest_attack": say("{move}: it is the cheapest card that you can play."),
    "can_follow": say("{move}: you also hold {cards}, which could follow it."),
    "presses_defender": say("{move}: it sheds a card, and gives the defender one more to answer."),
    "keeps_trumps": say("{move}: it keeps your trumps for later."),
    "keeps_cards": say("{move}: it keeps {cards} for later."),
    "only_defense": say("{move}: it is your only card that beats it."),
    "cheapest_defense": say("{move}: it is your cheapest card that beats it."),
    "no_new_rank": say("{move}: its rank is already on the table, so it allows no new throw-in."),
    "passes_on": say("{move}: the next player must answer the attack instead of you."),
    "cannot_beat": say("{move}: you have no card that beats {cards}."),
    "too_few_defenses": say("{move}: you have too few cards that beat these attacks."),
    "defense_costs_trump": say("{move}: beating {cards} would cost you a trump."),
    "nothing_to_throw": say("{move}: you have nothing to throw in."),
    "throw_costs_trump": say("{move}: throwing in would cost you a trump."),
    "tried_out": say("{move}: it looks best after trying out how the game could go on."),
}
