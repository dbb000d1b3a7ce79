"""Off Windows, these tests run under Wine, on the programs that JUDGE_WINDOWS_* name."""

import sys

IS_WINE = sys.platform != "win32"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\") if IS_WINE else str(path)
