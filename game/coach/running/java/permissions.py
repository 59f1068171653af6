"""Confines a JVM where the kernel does not, with the security manager that Java had until 24.

Like the audit hook for Python, it stops accidents and casual cheating, but no determined attack.
"""

from collections.abc import Iterable
from pathlib import Path

from game.coach.running.java.jdk import Jdk

_LAST_WITH_A_MANAGER = 23
_HARMLESS = (
    'java.lang.RuntimePermission "*"',
    'java.lang.reflect.ReflectPermission "*"',
    'java.lang.management.ManagementPermission "monitor"',
    'java.util.PropertyPermission "*", "read,write"',
    'java.util.logging.LoggingPermission "control"',
    'java.awt.AWTPermission "*"',
)


def confining_options(
    jdk: Jdk, scratch: Path, writable: Path, readable: Iterable[Path]
) -> list[str]:
    """What is not granted is refused: other files, the network, and starting programs."""
    if jdk.version > _LAST_WITH_A_MANAGER:
        return []
    grants = list(_HARMLESS)
    for path, actions in [(writable, "read,write,delete"), *((path, "read") for path in readable)]:
        name = path.as_posix().replace('"', r"\"")
        grants += [f'java.io.FilePermission "{name}{under}", "{actions}"' for under in ("", "/-")]
    policy = scratch / "java.policy"
    policy.write_text(f"grant {{ {''.join(f'permission {g}; ' for g in grants)}}};", "utf-8")
    return ["-Djava.security.manager", f"-Djava.security.policy=={policy.as_uri()}"]
