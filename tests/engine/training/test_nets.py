"""The command that makes the master's weights. `make test-tools` installs PyTorch for these."""

import numpy as np
import pytest
from click.testing import CliRunner

from durak_engine.bots.learnt.features import deal_features
from durak_engine.bots.learnt.network import VALUE, Network, shipped
from durak_engine.training.master.__main__ import main
from durak_engine.training.master.deals import Tables
from durak_engine.training.master.plan import Plan

pytest.importorskip("torch", reason="it needs the train extra")

from durak_engine.training.master.model import Model
from durak_engine.training.master.run import Run

pytestmark = pytest.mark.tools

SMALL = Plan(rounds=3, tables=32)


def train(folder, plan=SMALL):
    options = [f"--{name}={value}" for name, value in plan._asdict().items()]
    return CliRunner().invoke(main, [str(folder), *options])


def weights(folder):
    with np.load(folder / "weights.npz") as stored:
        return {name: stored[name].tolist() for name in stored}


def test_a_resumed_run_makes_the_same_weights_and_another_seed_does_not(tmp_path):
    whole, resumed, other = (tmp_path / name for name in ("whole", "resumed", "other"))
    resumed.mkdir()
    run = Run(SMALL)
    run.advance()
    run.save(resumed / "checkpoint.pt")
    for folder, plan in ((whole, SMALL), (resumed, SMALL), (other, SMALL._replace(seed=2))):
        assert train(folder, plan).exit_code == 0
    assert weights(whole) == weights(resumed) != weights(other)
    assert weights(whole).keys() == shipped().weights.keys()


def test_a_checkpoint_of_another_run_is_refused(tmp_path):
    Run(SMALL).save(tmp_path / "checkpoint.pt")
    result = train(tmp_path, SMALL._replace(rounds=5))
    assert result.exit_code == 1
    assert "is from a run with other options" in result.stderr


def test_numpy_computes_what_pytorch_learnt_with():
    rng, model = np.random.default_rng(0), Model(VALUE, seed=0, precision="float32")
    deals = deal_features(Tables(8, rng).deal(np.arange(8), rng))
    network = Network({name: exact.numpy() for name, exact in model.exact.items()})
    assert np.allclose(
        network.endings(deals), model.endings(model.tensor(deals)).detach(), atol=1e-5
    )
