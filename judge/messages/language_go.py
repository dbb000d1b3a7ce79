"""What is said about Go: its faults, and then its traps."""

from judge.messages.base import Message
from judge.messages.kinds import AList


class ASlice(AList):
    TEXT = "a slice ({value:value})"


class SeveralResults(Message):
    TEXT = "solution() returns several values, but the answer must be one"


class WriteAPlainFunction(Message):
    TEXT = "Write `func solution(...)` in lower case, with no receiver and no type parameters."


class UseItOrRemoveIt(Message):
    TEXT = "Go refuses an import or a value that is never used. Remove it, or assign it to `_`."


class AssignWhatAppendReturns(Message):
    TEXT = "`append` returns the longer slice. Keep it, as in `a = append(a, x)`."


class ConvertOneSide(Message):
    TEXT = "Go never converts a type by itself. Convert one side, as in `int64(n)` or `int(c)`."


class CheckTheBaseCase(Message):
    TEXT = "Check that the recursion reaches its base case."


class MakeTheMap(Message):
    TEXT = "A map that is only declared is nil. Make it with `make` before storing in it."


class SliceIsEmpty(Message):
    TEXT = (
        "The slice or string is empty there. Test its length first, or give a slice its length "
        "with `make([]T, n)`."
    )


class ChannelBlocks(Message):
    TEXT = (
        "Every goroutine is waiting. A channel makes its sender wait when it is full, and its "
        "receiver when it is empty. For a queue, use a slice."
    )


class AppendSharesTheArray(Message):
    TEXT = (
        "`append` writes into the slice's own array if that has room, and so changes other slices "
        "of that array. Copy the slice first."
    )


class SliceIsNotACopy(Message):
    TEXT = (
        "Storing a slice, or a part of one, does not copy its items, so a later change shows in "
        "both places. Copy it, as in `append([]int{{}}, a...)`."
    )


class MakeFillsWithZeros(Message):
    TEXT = (
        "`make([]T, n)` already holds n zeros, and `append` adds after them. `make([]T, 0, n)` "
        "starts empty."
    )


class CountsBytes(Message):
    TEXT = (
        "A string's length and indexes count bytes, and a Korean letter takes three. `[]rune(s)` "
        "has one item for each character."
    )


class StringOfANumber(Message):
    TEXT = '`string(65)` is the character "A", not "65". `strconv.Itoa` gives the digits.'


class ShadowsAVariable(Message):
    TEXT = (
        "`:=` declares a new {name:quoted} for this block, and leaves the outer one as it was. "
        "Assign with `=`."
    )
    name: str


class RangeGivesACopy(Message):
    TEXT = (
        "`range` gives a copy of each item, so changing it leaves the item as it was. Assign "
        "through the index."
    )


class BreakLeavesTheSwitch(Message):
    TEXT = "This `break` leaves only the `switch`. To leave the loop, label it and break to that."


class SortSliceIsUnstable(Message):
    TEXT = "`{name}` may reorder items that tie. `{stable}` keeps them in their earlier order."
    name: str
    stable: str


class Float32IsCoarse(Message):
    TEXT = (
        "A `float32` keeps only about 7 digits, so close values can become equal. A `float64` "
        "keeps about 15."
    )


class ByteWraps(Message):
    TEXT = "A calculation reaches {value}, but a `byte` holds only 0 to 255. Do it in an `int`."
    value: str
