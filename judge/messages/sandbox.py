"""Why the sandbox could not run a job."""

from judge.messages.base import Message


class SandboxFailed(Message):
    TEXT = "the sandbox failed: {said}"
    said: str


class CannotStartInterpreter(Message):
    TEXT = "cannot start {interpreter}: {said}"
    interpreter: str
    said: str


class CannotStoreBuild(Message):
    TEXT = "cannot store the build (see JUDGE_CACHE): {said}"
    said: str


class JobCancelled(Message):
    TEXT = "the run was cancelled"
