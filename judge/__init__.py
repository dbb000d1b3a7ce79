"""A local judge for Programmers coding tests. `run`, `submit` and `stress` are its Python API."""

from judge.version import VERSION as __version__  # noqa: F401, N811

TYPE_CHECKING = False  # Importing `typing` would cost more than all the rest of `import judge`.
if TYPE_CHECKING:
    from judge.api import InputError, RunResult, StressResult, SubmitResult, run, stress, submit

__all__ = ["InputError", "RunResult", "StressResult", "SubmitResult", "run", "stress", "submit"]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'judge' has no attribute {name!r}")
        from judge import api

        return getattr(api, name)

    def __dir__():
        return [*globals(), *__all__]
