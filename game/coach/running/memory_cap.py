"""A cap on memory, such as `ulimit -v` sets on a shared server. Every child inherits it."""

from game.memory import memory_cap

_RESERVED = 4 << 30  # at most, by Python or a JVM, on top of what the program itself may use


def cap_to_blame(allowed: int = 0) -> str:
    """Why a child has failed, if it may have had fewer bytes than we allow it; or nothing."""
    if (cap := memory_cap()) and cap < allowed + _RESERVED:
        return f"it could not run with memory capped at {cap >> 20:,} MB; raise `ulimit -v`"
    return ""
