import pytest

SUM = 'style: stdio\ncases:\n  - input: "3 4\\n한\\n"\n    expected: |\n      7\n      한\n'
BODY = "print(sum(map(int, input().split())))\nprint(input())\n"
INDENTED = "".join(f"    {line}\n" for line in BODY.splitlines())


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("print('7  \\r\\n한\\n\\n')", "AC"),
        ("a, b, c = open(0).read().split()\nprint(int(a) + int(b), c, sep='\\n', end='')", "AC"),
        ("import sys\nprint(7, sys.stdin.buffer.readlines()[1].decode(), sep='\\n')", "AC"),
        (f"if __name__ == '__main__':\n{INDENTED}    exit()", "AC"),
        (f"import threading\ndef main():\n{INDENTED}threading.Timer(0.1, main).start()", "AC"),
        ("import sys\nprint('debug', file=sys.stderr)\n" + BODY, "AC"),
        ("print(' 7\\n한')", "WA"),
        ("print('7\\n\\n한')", "WA"),
        (BODY + "exit(1)", "RE"),
        (BODY + "input()", "RE"),
        ("for _ in range(20_000): print('x' * 999)", "OLE"),
    ],
)
def test_a_program_is_judged_by_what_it_prints(either_way, source, verdict):
    either_way.problem(SUM + SUM.partition("cases:\n")[2], source)
    assert either_way.verdicts("-j", 1) == [verdict] * 2


def test_a_wrong_line_is_pointed_out_and_json_holds_text(folder):
    folder.problem(SUM, "import sys\nprint('7\\n글')\nsys.stderr.write('note')")
    (case,) = folder.cases()
    assert (case["input"], case["actual"], case["output"]) == ("3 4\n한\n", "7\n글\n", "note")
    assert case["message"].startswith("line 2:")
    assert folder.json("show", "p")["style"] == "stdio"


@pytest.mark.sweep
def test_add_and_stress_work_on_text(folder):
    folder.problem(SUM, BODY)
    folder.judge("add", "p", stdin="1 1\nx\n", status=0)
    assert folder.json("show", "p")["cases"][1]["expected"] == "2\nx\n"
    folder.write(
        "practice/p.py", "print(min(50, sum(map(int, input().split()))), input(), sep='\\n')"
    )
    assert "generate" in folder.judge("stress", "p", status=2).stderr
    folder.write("cases/p.py", "generate = lambda draw: f'{draw.int(0, 99)} 0\\nx\\n'")
    assert (
        folder.json("stress", "p", "--seed", 1, "--save", status=1)["counterexample"]["input"]
        == "51 0\nx\n"
    )
    assert folder.verdicts("practice/p.py") == ["AC", "AC", "WA"]
