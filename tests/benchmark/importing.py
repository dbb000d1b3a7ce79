"""judge import, on pages about as long as the site's."""

from tests.benchmark.timing import JUDGE, row, seconds
from tests.importing.pages import BODY, limits, readme

PROSE = (
    "<p>귤 <code>xs</code>는 하나씩 무게가 다르고, 상자에 담는 순서는 바꿀 수 없습니다.</p>\n" * 20
)
LIMITS = limits(*(f"xs의 원소는 -{n} 이상 {n},000 이하인 정수입니다." for n in range(1, 6)))


def measure(folder):
    (folder / "pages").mkdir()
    for number in range(900000, 901000):
        (folder / f"pages/{number}.md").write_text(readme(PROSE + LIMITS + BODY, number), "utf-8")
    row("import 1,000 pages / 10 s", seconds([*JUDGE, "import", "pages"], folder), 10, 1)
    assert len(list(folder.glob("cases/*.yaml"))) == 1000
