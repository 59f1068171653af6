"""Sandboxes a Java program where the kernel cannot, with Java's security manager (before 24).

Like the audit hook for Python, it stops accidents and casual cheating, but no determined attack.
"""

from collections.abc import Iterable
from pathlib import Path

from game.coach.running.confinement.starting import kernel_confines
from game.coach.running.java.jdk import find_jdk

_LAST_WITH_A_MANAGER = 23
_HARMLESS = (
    'java.lang.RuntimePermission "*"',
    'java.lang.reflect.ReflectPermission "*"',
    'java.lang.management.ManagementPermission "monitor"',
    'java.util.PropertyPermission "*", "read,write"',
    'java.util.logging.LoggingPermission "control"',
    'java.awt.AWTPermission "*"',
)


def can_be_confined() -> bool:
    """Tell whether a Java program can be confined on this computer.

    Raises MachineError if the answer depends on the JDK, and no JDK is installed.
    """
    return kernel_confines() or find_jdk().version <= _LAST_WITH_A_MANAGER


def confining_options(scratch: Path, writable: Path, readable: Iterable[Path]) -> list[str]:
    """Write a security policy file, and return the JVM options that apply it.

    The list is empty if the kernel confines the JVM instead, or if the JDK is too new.

    The policy refuses other files, the network, and starting programs.
    """
    if kernel_confines() or not can_be_confined():
        return []
    grants = list(_HARMLESS)
    for path, actions in [(writable, "read,write,delete"), *((path, "read") for path in readable)]:
        name = path.as_posix().replace('"', r"\"")
        grants += [f'java.io.FilePermission "{name}{under}", "{actions}"' for under in ("", "/-")]
    policy = scratch / "java.policy"
    policy.write_text(f"grant {{ {''.join(f'permission {g}; ' for g in grants)}}};", "utf-8")
    return ["-Djava.security.manager", f"-Djava.security.policy=={policy.as_uri()}"]
