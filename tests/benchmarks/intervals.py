"""How far the median of some rounds can be trusted, whatever the shape of their noise."""

from math import comb, inf

_CHANCE_ON_EACH_SIDE = 0.025


def median_interval(ratios):
    """Holds the true median at least 95% of the time. Fewer than six rounds rule nothing out.

    Each round falls below the true median as a coin falls heads, so the ends are two of the rounds.
    """
    ordered, count = sorted(ratios), len(ratios)
    beyond = 0
    while sum(comb(count, heads) for heads in range(beyond + 1)) <= _CHANCE_ON_EACH_SIDE * 2**count:
        beyond += 1
    return (ordered[beyond - 1], ordered[-beyond]) if beyond else (0, inf)


def verdict_on(interval, most):
    low, high = interval
    return "MISSED" if low > most else "ok" if high <= most else "unclear"
