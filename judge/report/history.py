"""Submissions and exams, as they are recorded."""

from datetime import datetime
from difflib import unified_diff

from judge.practice.exam import Exam, Standing
from judge.practice.history import CaseRecord, Record, TagStanding
from judge.report.console import Console
from judge.report.documents import Json
from judge.report.problems import table
from judge.report.text import clip, count, harmless, one_line, pad, width

_REASONS = {
    "TLE": "시간 초과",
    "RE": "런타임 에러",
    "MLE": "메모리 초과",
    "OLE": "출력 크기 초과",
    "CE": "컴파일 에러",
    "JE": "채점 오류",
}
_NAME_COLUMN = 40
_WEAK_BELOW = 70


class SiteLines:
    """테스트 1 〉 통과 (0.01ms, 10.2MB)"""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._numbers = {False: 0, True: 0}
        self._not_judged = 0

    def add(self, case: CaseRecord) -> None:
        console = self._console
        if not self._numbers[case.is_timed]:
            console.write(
                console.style("효율성  테스트" if case.is_timed else "정확성  테스트", bold=True)
            )
        self._numbers[case.is_timed] += 1
        self._not_judged += case.verdict is None
        start = f"테스트 {self._numbers[case.is_timed]} 〉 "
        word, colour = ("통과", "green") if case.verdict == "AC" else ("실패", "red")
        detail = "채점 생략"
        if case.verdict:
            detail = _REASONS.get(case.verdict) or f"{case.time_ms:.2f}ms, {case.memory_mb:.1f}MB"
        rest = pad(f" ({detail})  ", _NAME_COLUMN - width(start + word))
        room = console.width - width(start + word + rest)
        name = console.dim(clip(one_line(case.name), room)) if case.name and room > 8 else ""
        console.write(start + console.style(word, colour) + rest + name)

    def finish(self, accuracy: float, efficiency: float, total: float) -> None:
        console = self._console
        if self._not_judged:
            slow = count(self._not_judged, "slow test")
            console.say(f"After the timeouts, {slow} were not waited for (채점 생략), and score 0.")
        console.write("", console.style("채점 결과", bold=True), f"정확성: {accuracy:.1f}")
        if self._numbers[True]:
            console.write(f"효율성: {efficiency:.1f}")
        colour = "green" if total == 100 else "red"
        console.write(console.style(f"합계: {total:.1f} / 100.0", colour, bold=True))


def _moment(at: float) -> datetime:
    return datetime.fromtimestamp(at).astimezone()


def clock(seconds: float) -> str:
    minutes, second = divmod(max(0, round(seconds)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def _failures(record: Record) -> str:
    verdicts = [case.verdict for case in record.cases if case.verdict not in ("AC", None)]
    return ", ".join(f"{verdicts.count(each)} {each}" for each in dict.fromkeys(verdicts))


def history_table(records: list[Record], console: Console) -> list[str]:
    rows = [
        [
            str(r.id),
            r.problem,
            f"{r.total:5.1f}",
            f"{_moment(r.at):%Y-%m-%d %H:%M}",
            r.language,
            _failures(r),
        ]
        for r in records
    ]
    return table([["#", "problem", "score", "when", "language", "failed"], *rows], console)


def record_document(record: Record) -> Json:
    return {
        "id": record.id,
        "problem": record.problem,
        "language": record.language,
        "score": record.total,
        "at": _moment(record.at).isoformat(timespec="seconds"),
        "accuracy": record.accuracy,
        "efficiency": record.efficiency,
        "solution": record.path,
        "source": record.source,
        "cases": [
            {"name": name, "group": "efficiency" if is_timed else "accuracy", "verdict": verdict}
            | {"time_ms": time_ms, "memory_mb": memory_mb}
            for name, is_timed, verdict, time_ms, memory_mb in record.cases
        ],
    }


def show_record(record: Record, console: Console) -> None:
    when = f"{_moment(record.at):%Y-%m-%d %H:%M}"
    console.say(f"#{record.id}  {record.problem}  {when}  {record.path}\n")
    console.write(*map(harmless, record.source.splitlines()), "")
    lines = SiteLines(console)
    for case in record.cases:
        lines.add(case)
        if case.verdict in _REASONS:
            console.write(console.dim(f"  {case.time_ms:.2f}ms, {case.memory_mb:.1f}MB"))
    lines.finish(record.accuracy, record.efficiency, record.total)


def diff_lines(old: Record, new: Record, console: Console) -> list[str]:
    labels = (f"#{each.id} {each.problem} ({each.total:g})" for each in (old, new))
    sources = old.source.splitlines(), new.source.splitlines()
    lines = map(harmless, unified_diff(*sources, next(labels), next(labels), lineterm=""))
    colours = {"+": "green", "-": "red", "@": "cyan"}
    styled = [console.style(line, colours.get(line[0])) for line in lines]
    return styled or ["The two sources are the same."]


def summary_document(best: dict[str, float], names: list[str], tags: list[TagStanding]) -> Json:
    return {
        "solved": sorted(name for name in best if best[name] == 100),
        "unsolved": sorted(name for name in best if best[name] < 100),
        "untried": [name for name in names if name not in best],
        "weak_tags": [t.tag for t in tags if t.solved < t.problems or t.mean_score < _WEAK_BELOW],
        "tags": [each._asdict() for each in tags],
    }


def show_summary(summary: Json, console: Console) -> None:
    for key in ("solved", "unsolved", "untried", "weak_tags"):
        names = ", ".join(summary[key][:30]) + ", ..." * (len(summary[key]) > 30)
        console.say(f"{key.replace('_', ' ')} ({len(summary[key])}): {names or 'none'}")
    rows = [
        [t["tag"], f"{t['solved']} of {t['problems']}", f"{t['mean_score']:.1f}"]
        for t in summary["tags"]
    ]
    if rows:
        console.write("", *table([["tag", "solved", "mean score"], *rows], console))


def exam_document(exam: Exam, standings: list[Standing], now: float) -> Json:
    state = "finished" if exam.finished else "running" if exam.is_running(now) else "time is up"
    return {
        "state": state,
        "started": _moment(exam.started).isoformat(timespec="seconds"),
        "seconds": exam.seconds,
        "seconds_left": max(0, round(exam.ends - now)),
        "score": round(sum(each.best.total for each in standings if each.best), 1),
        "problems": [
            {
                "problem": problem,
                "score": best.total if best else 0,
                "seconds": round(best.at - exam.started) if best else None,
                "submissions": counted,
                "late": late,
            }
            for problem, best, counted, late in standings
        ],
    }


def show_exam(document: Json, console: Console) -> None:
    rows = [
        [
            each["problem"],
            f"{each['score']:5.1f}",
            "" if each["seconds"] is None else clock(each["seconds"]),
            f"{each['submissions']}" + (f" (+{each['late']} late)" if each["late"] else ""),
        ]
        for each in document["problems"]
    ]
    console.write(*table([["problem", "score", "time", "submissions"], *rows], console), "")
    console.write(console.style(f"합계: {document['score']:.1f} / {100 * len(rows)}.0", bold=True))
    if document["state"] == "running":
        console.say(f"{clock(document['seconds_left'])} left of {clock(document['seconds'])}.")
    elif document["state"] == "time is up":
        console.say("Time is up. `judge exam finish` gives the report.")
