"""Windows: runs one job in this process.

    launcher SCRIPT FOLDER MEMORY

A byte on standard input asks the harness to say where the job is.
"""

import ctypes
import os

from .harness import load, run_and_exit, stack_size, take_standard_input

_STACK_SIZE_PARAM_IS_A_RESERVATION = 0x10000


def main(script: str, folder: str, memory: str) -> None:
    windows = vars(ctypes)  # These names are unknown to a type checker elsewhere.
    questions, harness = take_standard_input(), load(script)
    routine = windows["WINFUNCTYPE"](ctypes.c_ulong, ctypes.c_void_p)(
        lambda _: run_and_exit(lambda: harness.prepare(folder)())
    )
    # Python's own threads have at most 256 MB of stack, and commit all of it at once.
    size = ctypes.c_size_t(stack_size(int(memory)))
    if not windows["windll"].kernel32.CreateThread(
        None, size, routine, None, _STACK_SIZE_PARAM_IS_A_RESERVATION, None
    ):
        raise OSError("no thread could be started")
    while os.read(questions, 1):
        harness.say_where()
    os._exit(1)
