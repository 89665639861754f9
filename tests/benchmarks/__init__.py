"""`make bench`. Every figure is a ratio to a baseline that is measured in the same run."""

# Before any part loads numpy, whose threads would otherwise spin and double a decision's CPU.
import durak_engine.bots.learnt  # noqa: F401
