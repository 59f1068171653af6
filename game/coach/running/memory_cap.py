"""Explains a failure that may be due to a memory cap, such as `ulimit -v` sets."""

from game.memory import memory_cap

_RESERVED = 4 << 30  # at most, by Python or a JVM, on top of what the program itself may use


def cap_to_blame(allowed: int = 0) -> str:
    """Return a message that blames the memory cap, or "" if a child had room for `allowed`."""
    if (cap := memory_cap()) and cap < allowed + _RESERVED:
        return f"it could not run with memory capped at {cap >> 20:,} MB; raise `ulimit -v`"
    return ""
