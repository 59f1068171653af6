"""A base for small immutable classes. Importing `dataclasses` takes longer than a small solve."""


class Value:
    """An object whose fields never change. Two of one class are equal if their fields are."""

    def __init__(self, **fields: object) -> None:
        vars(self).update(fields)

    def __setattr__(self, name: str, _: object) -> None:
        raise AttributeError(f"cannot change the {name} of a {type(self).__name__}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"
