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


class ReturnNoPromise(Message):
    TEXT = "Nothing waits for a Promise. Return the answer itself, from functions without `async`."


class SpreadIntoAnArray(Message):
    TEXT = "Return an array, such as {example}."
    example: str
