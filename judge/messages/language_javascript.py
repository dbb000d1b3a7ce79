"""What is said about JavaScript and its tools."""

from judge.messages.base import Message


class ThrewAValue(Message):
    TEXT = "threw a value that is not an Error: {value}"
    value: str


class SpreadFillsTheStack(Message):
    TEXT = (
        "Spreading an array into a call, as in Math.max(...items), puts every item on the stack, "
        "and a large array overflows it on the site too. Use a loop or reduce()."
    )
