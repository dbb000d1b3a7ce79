"""A glance is a short try at a call. Most calls end within it, and a timeout decides nothing."""

from judge.languages.language import Call

_LEAST_SECONDS, _SHARE_OF_LIMIT = 0.1, 1 / 40


def glance_seconds(limit: float) -> float:
    return max(_LEAST_SECONDS, _SHARE_OF_LIMIT * limit)


def glance_at(call: Call, seconds: float) -> Call:
    """Returns the call cut to that time, or as it is if its own limit is no longer."""
    if seconds >= call.limits.seconds:
        return call
    return call._replace(limits=call.limits._replace(seconds=seconds), is_glance=True)
