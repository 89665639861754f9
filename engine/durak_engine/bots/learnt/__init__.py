"""The master's nets, and its search with them. All of this needs numpy, so import it late."""

import os

# The matrices are small, so more threads would only spin. numpy reads these when it is imported.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
