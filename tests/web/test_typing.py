"""Typing is never lost."""

import signal

import pytest

from tests.folder import eventually
from tests.web.site import Server, choose, code_in, press, set_code, shows, wait_until_live

pytestmark = pytest.mark.browser
PAGE, FILE = "/problems/carpet", "practice/carpet.py"


def is_saved(folder, text, name=FILE):
    return eventually(lambda: (folder.path / name).exists() and folder.read(name) == text, 30)


def kept(folder):
    return {path.read_text("utf-8") for path in folder.path.glob(".judge/kept/carpet/*")}


def test_it_is_saved_as_one_types_and_korean_composes(folder, browser, visit):
    page = visit(PAGE)
    assert code_in(page).startswith("def solution(brown, yellow):")
    assert not (folder.path / "practice").exists()
    set_code(page, "# ")
    keyboard = browser.new_cdp_session(page)
    for steps in (["ㅎ", "하", "한"], ["ㄱ", "그", "글"]):
        for step in steps:
            place = {"selectionStart": 1, "selectionEnd": 1}
            keyboard.send("Input.imeSetComposition", {"text": step, **place})
            page.wait_for_timeout(300)  # Long enough for a save in the middle of a syllable.
        keyboard.send("Input.insertText", {"text": steps[-1]})
    assert is_saved(folder, "# 한글")
    assert code_in(page) == "# 한글"


def test_a_reload_a_closed_tab_and_another_language_lose_nothing(folder, visit):
    page = visit(PAGE)
    set_code(page, "reloaded")
    page.reload()
    shows(page, ".cm-line", "reloaded")
    wait_until_live(page)
    set_code(page, "switched")
    choose(page, "Language", "Java")
    shows(page, ".cm-line", "public int[] solution(int brown, int yellow)")
    assert is_saved(folder, "switched")
    set_code(page, "closed")
    page.close(run_before_unload=True)
    shows(visit(PAGE + "?lang=java"), ".cm-line", "closed")
    assert is_saved(folder, "closed", "practice/carpet.java")


def test_typing_outlives_a_killed_server_and_the_page_heals(folder, server, browser, visit):
    page = visit(PAGE)
    server.stop(signal.SIGKILL)
    set_code(page, "typed with no server")
    shows(page, ".editor .notice", "cannot be reached")
    page.wait_for_selector("#popup[aria-hidden=false]")
    again = Server(folder, server.port)
    try:
        again.let_in(browser)
        page.wait_for_function("document.querySelector('.save-state')?.dataset.state == 'saved'")
        assert folder.read(FILE) == code_in(page) == "typed with no server"
    finally:
        again.stop()


def test_another_editors_change_appears_and_the_file_keeps_its_encoding(folder, visit):
    page = visit(PAGE)
    set_code(page, "mine")
    assert is_saved(folder, "mine")
    folder.write(FILE, "# 메모장에서 고친 코드입니다\r\nx = 1\r\n".encode("cp949"))
    shows(page, ".cm-line", "메모장에서")
    assert kept(folder) == {"mine"}  # That editor may never have seen it.
    page.keyboard.press("Control+End")
    page.keyboard.type("y")
    saved = "# 메모장에서 고친 코드입니다\r\nx = 1\r\ny".encode("cp949")
    assert eventually(lambda: (folder.path / FILE).read_bytes() == saved, 30)


@pytest.mark.parametrize(("side", "chosen"), [("mine", "second"), ("theirs", "first")])
def test_in_a_conflict_both_versions_survive_and_the_user_chooses(folder, visit, side, chosen):
    one, other = visit(PAGE), visit(PAGE)
    other.route("**/files/**", lambda route: route.abort())
    set_code(other, "second")
    set_code(one, "first")
    assert is_saved(folder, "first")
    other.unroute("**/files/**")
    shows(other, "[data-side=mine]", "second")
    shows(other, "[data-side=theirs]", "first")
    assert (folder.read(FILE), kept(folder)) == ("first", {"second"})
    other.locator(f"[data-side={side}] button").click()
    for page in (one, other):
        shows(page, ".cm-line", chosen)
    assert is_saved(folder, chosen)
    assert kept(folder) | {chosen} == {"first", "second"}


def test_a_reset_can_be_undone_even_after_a_reload(folder, visit):
    page = visit(PAGE)
    set_code(page, "my work")
    page.keyboard.press("Alt+R")
    shows(page, ".cm-line", "def solution")
    press(page, "Undo")
    shows(page, ".cm-line", "my work")
    press(page, "Reset")
    shows(page, ".cm-line", "def solution")

    page = visit(PAGE)
    page.get_by_role("tab", name="History").click()
    shows(page, ".past-row", "Kept").click()
    press(page, "Restore this code")
    shows(page, ".cm-line", "my work")
    assert is_saved(folder, "my work")


def test_a_file_that_cannot_be_saved_says_so_and_is_not_run(folder, visit):
    page = visit(PAGE)
    folder.write("practice", "in the way")
    set_code(page, "typed")
    shows(page, ".editor .notice", "carpet.py")
    press(page, "Run")
    shows(page, ".results .error", "not saved")
    (folder.path / "practice").unlink()
    assert is_saved(folder, "typed")


def test_code_saved_before_a_reload_outlives_another_editor(folder, visit):
    page = visit(PAGE)
    set_code(page, "typed earlier")
    assert is_saved(folder, "typed earlier")
    page.reload()
    wait_until_live(page)
    folder.write(FILE, "from elsewhere")
    shows(page, ".cm-line", "from elsewhere")
    assert kept(folder) == {"typed earlier"}


def test_a_deleted_file_is_not_called_saved_and_its_code_outlives_a_reload(folder, visit):
    folder.write(FILE, "first")
    page = visit(PAGE)
    folder.write(FILE, "from elsewhere")
    shows(page, ".cm-line", "from elsewhere")
    (folder.path / FILE).unlink()
    for _ in range(2):
        shows(page, ".editor .notice", "was deleted")
        assert (code_in(page), page.locator(".save-state").text_content()) == ("from elsewhere", "")
        page.reload()
        wait_until_live(page)
    assert not (folder.path / FILE).exists()
    press(page, "Run")
    assert is_saved(folder, "from elsewhere")
    shows(page, ".save-state", "Saved")
    assert page.locator(".editor .notice").count() == 0
