"""Starts the launcher under an interpreter in which the judge need not be installed."""

import os
import sys

if sys.version_info < (3, 8):  # noqa: UP036 (--python can name anything)
    sys.exit("solutions need Python 3.8 or later; this is " + sys.version.split()[0])

if __name__ == "__main__":
    from importlib.machinery import SourceFileLoader

    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if entry != here]
    package = sys.modules["_launcher"] = type(sys)("_launcher")
    package.__path__ = [here]
    SourceFileLoader("_launcher", os.path.join(here, "__init__.py")).exec_module(package)
    entrance = "_launcher.once" if sys.platform == "win32" else "_launcher.forking"
    __import__(entrance, fromlist=["main"]).main(*sys.argv[1:])
