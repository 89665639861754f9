from tests.benchmarks.floods import OPERATIONS
from tests.support.contract import SPEC


def test_every_operation_has_a_flood():
    described = [each for path in SPEC["paths"].values() for each in path.values()]
    assert set(OPERATIONS) == {each["operationId"] for each in described if "operationId" in each}
