from math import inf
from random import Random

from tests.benchmarks.intervals import median_interval, verdict_on


def test_the_ends_are_those_of_the_sign_test():
    assert median_interval(range(1, 6)) == (0, inf)
    assert median_interval(range(1, 7)) == (1, 6)
    assert median_interval(range(21, 0, -1)) == (6, 16)


def test_noise_is_seldom_called_a_miss_and_a_real_cost_is():
    rng = Random(0)

    def verdicts(true_ratio):
        runs = ([true_ratio * rng.lognormvariate(0, 0.1) for _ in range(22)] for _ in range(200))
        return [verdict_on(median_interval(run), 1.05) for run in runs]

    assert verdicts(1.05).count("MISSED") <= 5
    assert verdicts(1.05).count("unclear") >= 180
    assert verdicts(1.2).count("MISSED") >= 190
    assert verdicts(0.9).count("ok") >= 190
