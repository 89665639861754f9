# Before any test imports numpy, this limits it to one thread. More would only spin and cost CPU.
import durak_engine.bots.learnt  # noqa: F401
