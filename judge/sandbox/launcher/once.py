"""Windows: runs one job in this process.

launcher SCRIPT FOLDER MEMORY SECONDS
"""

import ctypes
import time

from .harness import load, run_and_exit, stack_size

_STACK_SIZE_PARAM_IS_A_RESERVATION = 0x10000


def main(script: str, folder: str, memory: str, seconds: str) -> None:
    def work() -> None:
        load(script).prepare(folder, float(seconds))()

    windows = vars(ctypes)  # These names are unknown to a type checker elsewhere.
    routine = windows["WINFUNCTYPE"](ctypes.c_ulong, ctypes.c_void_p)(lambda _: run_and_exit(work))
    # Python's own threads have at most 256 MB of stack, and commit all of it at once.
    size, flags = ctypes.c_size_t(stack_size(int(memory))), _STACK_SIZE_PARAM_IS_A_RESERVATION
    if not windows["windll"].kernel32.CreateThread(None, size, routine, None, flags, None):
        raise OSError("no thread could be started")
    while True:  # That thread ends the process.
        time.sleep(3600)
