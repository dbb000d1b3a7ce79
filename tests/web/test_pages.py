"""The list of problems, and adding one."""

import pytest

from tests.largest import DECLARED, RIGHT
from tests.web.site import choose, press, shows, submitted

pytestmark = pytest.mark.browser
TABLE = "제한사항\n1 ≤ n ≤ 100\nn은 아름다운 수입니다.\n입출력 예\nn\tresult\n3\t6\n5\t10\n"
SAVED = """# [level 1] 두 배<script>alert(1)</script> - 999001
### 문제 설명
<p onclick="alert(2)">두 배로 만드세요.</p><img src="http://judge.example/a.png" onerror="alert(3)">
<h5>입출력 예</h5><table><tr><th>n</th><th>result</th></tr><tr><td>3</td><td>6</td></tr></table>
"""


def test_search_filters_and_progress(folder, visit):
    folder.problem(DECLARED | {"title": "내 문제", "level": 5, "sets": ["내 모음"]}, RIGHT)
    submitted(visit("/problems/p"), RIGHT)
    page = visit("/problems")

    def lists(*titles):
        wanted = "titles => [...document.querySelectorAll('td a')].map(a => a.text) + '' == titles"
        page.wait_for_function(wanted, arg=",".join(titles))

    shows(page, ".progress-row", "내 모음").get_by_text("1 / 1").wait_for()
    for typed in ("카 펫", "42842", "carpet"):
        page.get_by_role("textbox").first.fill(typed)
        lists("카펫")
        page.get_by_role("textbox").first.fill("없는 문제")
        lists()
    page.get_by_role("textbox").first.fill("")
    choose(page, "Set", "힙")
    choose(page, "Level", "Lv. 2")
    lists("더 맵게")
    choose(page, "Tag", "bfs")
    lists()
    page = visit("/problems")
    page.get_by_label("Status", exact=True).last.click()
    page.get_by_role("option", name="solved", exact=True).click()
    lists("내 문제")
    shows(page, "td a", "내 문제").press("Enter")
    shows(page, ".cm-line", RIGHT)


def test_a_pasted_table_is_shown_as_understood_before_it_is_kept(folder, visit):
    page = visit("/problems")
    press(page, "Add a problem")
    page.get_by_label("Paste the problem").fill("아무 말")
    shows(page, ".dialog .error", "입출력 예")
    page.get_by_label("Paste the problem").fill(TABLE)
    for understood in ("solution(n: int) -> int", "1 <= n <= 100", "아름다운", "2 cases"):
        shows(page, ".understood", understood)
    page.get_by_label("Name").fill("../outside")
    shows(page, ".dialog .error", "Give it a name")
    page.get_by_label("Name").fill("두 배")
    shows(page, ".understood", "2 cases")
    assert list(folder.path.iterdir()) == []
    press(page, "Add and solve")
    shows(page, ".cm-line", "def solution(n):")
    assert (folder.path / "cases/두 배.yaml").exists()


def test_a_saved_page_is_dropped_in_runs_no_script_and_is_never_added_twice(folder, visit):
    def dropped(data):
        page = visit("/problems")
        press(page, "Add a problem")
        file = {"name": "page.md", "mimeType": "text/plain", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)
        return page

    shows(dropped(b"x" * (5 * 2**20 + 1)), ".dialog .error", "5 MB")
    page = dropped(SAVED.encode("cp949"))
    shows(page, ".understood h3", "두 배<script>")
    press(page, "Add and solve")
    shows(page, ".reading", "두 배로 만드세요.")
    shows(dropped(SAVED.encode()), ".understood", "already")
    assert len(list(folder.path.glob("cases/*"))) == 1


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_page_fits_half_a_laptops_screen(browser, server, visit, language):
    browser.add_cookies([{"name": "judge-language", "value": language, "url": server.url("/")}])
    for path in ("/", "/problems", "/problems/ricochet_robot", "/history", "/exam"):
        page = visit(path)
        page.set_viewport_size({"width": 640, "height": 620})
        outside = """[...document.querySelectorAll('header *, main button, main h1')]
            .filter(each => each.getBoundingClientRect().right > innerWidth).length"""
        page.wait_for_function(f"{outside} == 0 && document.body.scrollWidth <= innerWidth")
        assert page.get_attribute("html", "lang") == language


@pytest.mark.parametrize(
    ("path", "last"),
    [("/", "New problems"), ("/problems", "Progress"), ("/problems/carpet", "Submit")],
)
def test_a_page_is_sent_whole(server, browser, path, last):
    sent = browser.request.get(server.url(path), headers={"Judge-Key": server.key}).text()
    assert last in sent


@pytest.mark.parametrize("name", ["new_id", "bracket_repair"])
def test_a_statements_numbered_rules_wrap_in_a_narrow_window(visit, name):
    page = visit(f"/problems/{name}")
    page.set_viewport_size({"width": 700, "height": 800})
    shows(page, ".reading .step", "1. ")
    assert page.locator(".reading > .step + pre").count() == 0
    parts = page.locator(".reading > :is(p, pre)")
    assert parts.evaluate_all("all => all.every((e) => e.scrollWidth <= e.clientWidth + 1)")
