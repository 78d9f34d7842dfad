"""Nothing is installed at run time, so only what Pyodide reads while starting is here."""

import sys
from pathlib import Path

SITE_PACKAGES = Path(sys.path[-1])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    pass
