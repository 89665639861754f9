"""Whether ratings find the truth, and how far they can be carried without playing well."""

from random import Random
from statistics import correlation, fmean, pstdev

from durak_engine import Rules, new_game
from durak_engine.ending import defeat
from durak_service.ratings.method import START, Rating, rate, rating_of_bot

_PLAYERS = 200


def _lost_by(durak, seat_count, reason="cards"):
    state = new_game(Rules(), seat_count, "any")[0]._replace(bout=9)
    return state._replace(result=defeat(state, reason, durak))


def _ranks(values):
    return [sorted(values).index(value) for value in values]


def _season(seat_count, games, seed):
    """At tables drawn by lot, 400 points less make a player ten times as likely to lose."""
    rng, endings = Random(seed), [_lost_by(seat, seat_count) for seat in range(seat_count)]
    truths, ratings = [rng.gauss(START, 200) for _ in range(_PLAYERS)], [Rating()] * _PLAYERS
    for _ in range(games):
        order = rng.sample(range(_PLAYERS), _PLAYERS)
        for at in range(0, _PLAYERS, seat_count):
            table = order[at : at + seat_count]
            (ending,) = rng.choices(endings, [10 ** (-truths[each] / 400) for each in table])
            for each, rating in zip(table, rate([ratings[n] for n in table], ending), strict=True):
                ratings[each] = rating
    values = [rating.value for rating in ratings]
    error = pstdev(value - truth for value, truth in zip(values, truths, strict=True))
    return correlation(_ranks(truths), _ranks(values)), fmean(values) - START, error


def _farmed(opponent, reason, counts, loses_one_in=None):
    mine, won, lost, reached = Rating(), _lost_by(1, 2, reason), _lost_by(0, 2), []
    for game in range(1, max(counts) + 1):
        loses = loses_one_in and game % loses_one_in == loses_one_in // 2
        mine, _ = rate([mine, opponent], lost if loses else won)
        if game in counts:
            reached.append(f"{mine.shown} after {game:,} games")
    return ", ".join(reached)


async def accuracy(stage):
    games, seasons = stage.size((100, 10), (2, 1))
    for seats in (2, 4):
        ranks, drifts, errors = zip(
            *(_season(seats, games, n) for n in range(seasons)), strict=True
        )
        stage.judge_at_least(
            f"Rank correlation at {seats} seats, the worst of {seasons}", min(ranks), 0.9
        )
        stage.judge("The mean's furthest move", max(map(abs, drifts)), 25, "pts")
        stage.note(
            "on average",
            f"correlation {fmean(ranks):.3f}, move {fmean(drifts):+.1f}, error {fmean(errors):.0f}",
        )
    counts = stage.size((100, 1000, 10_000), (3,))
    stage.note("never losing to easy", _farmed(rating_of_bot("easy"), "cards", counts))
    stage.note("losing 1 in 20 to easy", _farmed(rating_of_bot("easy"), "cards", counts, 20))
    stage.note("against new accounts that resign", _farmed(Rating(), "resigned", counts))
