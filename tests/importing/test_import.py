import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from unicodedata import normalize

import pytest

from judge.importing import fetch
from judge.messages.errors import InputError
from judge.messages.importing_sql import NoSchema
from tests.importing.pages import BODY, EXAMPLES, limits, readme, saved_page, table

RIGHT, WRONG = "solution = lambda xs: max(xs)", "solution = lambda xs: max([0] + xs)"
ECHO = (
    EXAMPLES
    + "<p>입력 #1</p><pre><code>3 4\n</code></pre><p>출력 #1</p><pre><code>7\n&lt;\n</code></pre>"
)


@pytest.fixture
def site():
    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers["Cookie"]))
            self.send_response(200 if "900002" in self.path else 404)
            self.end_headers()
            self.wfile.write(saved_page().encode())

    requests = []
    with HTTPServer(("127.0.0.1", 0), Pages) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


def test_new_makes_a_problem_and_a_starter_and_never_replaces_them(folder):
    folder.judge("new", "귤", stdin="xs\tresult\n[1, 3]\t3\n", status=0)
    assert folder.read("practice/귤.py").startswith("def solution(xs):")
    assert folder.cases("practice/귤.py")[0]["expected"] == 3
    assert "already exists" in folder.judge("new", "귤", stdin="n\tresult\n1\t1", status=2).stderr


def test_new_without_a_table_writes_a_sound_template(folder):
    assert "template" in folder.judge("new", "p", status=0).stdout
    folder.judge("check", "p", status=0)


def test_a_large_archive_ends_in_a_summary(folder):
    bodies = (
        [BODY] * 20 + ["<p>예가 없다</p>"] * 7 + [EXAMPLES + table(["xs", "result"], ["[1", 1])]
    )
    for number, body in enumerate(bodies, 900001):
        folder.write(f"a/{number}.md", readme(body, number))
    folder.write("a/j.md", readme(EXAMPLES + table(["name", "result"], ['"B"', 1]), 42860))
    said = [" ".join(line.split()) for line in folder.judge("import", "a").stdout.splitlines()]
    assert said[:4] == [
        "21 problems imported, 1 with hidden tests.",
        "8 files skipped:",
        "7 no examples",
        "1 unreadable",
    ]
    assert (len(said), "900028.md: `xs`: the brackets" in said[4]) == (7, True)


def test_a_page_keeps_its_facts_and_can_be_stressed_with_nothing_typed(folder):
    folder.judge(
        "import",
        folder.write("README.md", normalize("NFD", readme()).replace("\n", "\r").encode("utf-16")),
        status=0,
    )
    shown = folder.json("show", 900001)
    assert (shown["title"], shown["level"], shown["tags"]) == ("귤 고르기？", 2, ["정렬"])
    assert shown["url"].endswith("/lessons/900001")
    assert shown["statement"].startswith("바구니 xs에서")
    folder.write("900001.py", WRONG)
    folder.write("other.py", RIGHT)
    said = folder.judge(
        "stress", "900001.py", "--against", "other.py", "--seed", 1, status=1
    ).stdout
    assert "not understood:\n  귤은 모두 잘 익었습니다." in said
    assert "xs        [-1]" in said


def test_importing_again_changes_nothing(folder):
    page = folder.write("page.html", saved_page())
    folder.judge("import", page, status=0)
    (made,) = folder.path.glob("cases/*")
    edited = folder.write(
        "cases/mine.yaml", made.read_text("utf-8").replace("expected: 3", "expected: 4")
    )
    made.unlink()
    before = edited.read_bytes()
    assert "already there" in folder.judge("import", page, status=0).stdout
    assert ([*folder.path.glob("cases/*")], edited.read_bytes()) == ([edited], before)


def test_an_archive_is_imported_and_judged_where_it_lies(folder):
    sql = "<p>귤을 세는 SQL문을 쓰세요.</p>" + EXAMPLES + table(["NAME", "N"], ["a", 1])
    talks = (
        limits("ask 함수는 세 번만 호출할 수 있습니다.") + EXAMPLES + table(["n", "result"], [1, 1])
    )
    for number, body in enumerate((BODY, ECHO, sql, talks, "<p>예가 없다</p>"), 900001):
        folder.write(f"a/프로그래머스/lv2/{number}.\u2005귤 /README.md", readme(body, number))
    for path, source in {
        "프로그래머스/lv2/900001.\u2005귤 /귤.py": RIGHT,
        "프로그래머스/lv2/900001.\u2005귤 /귤.rb": "",
        "프로그래머스/lv2/900002.\u2005귤 /귤.py": "print(sum(map(int, input().split())), '\\n<')",
        "프로그래머스/lv2/900009.\u2005귤/귤 고르기？.py": WRONG,
        "백준/Gold/900001.\u2005귤/귤.py": "1 / 0",
    }.items():
        folder.write(f"a/{path}", source)
    pages = folder.json("import", "a", status=0)["pages"]
    assert [page["notes"] for page in pages] == [
        [],
        [],
        [NoSchema.CAUSE],
        ["interactive"],
        ["no examples"],
    ]
    assert "900004.\u2005귤 /README.md: interactive" in folder.judge("import", "a").stdout
    assert "2 of 2 cases passed; 3 files skipped" in folder.judge("run", "a", status=0).stdout


def test_a_pages_text_is_never_a_path_or_an_escape(folder):
    page = readme("<p>&#27;[2J\x1b[31m</p>" + BODY, title="../../\x1b[2J: #x")
    said = folder.judge("import", folder.write("p.md", page), status=0).stdout
    assert [path.parent.name for path in folder.path.parent.rglob("*.yaml")] == ["cases"]
    assert "\x1b" not in said + folder.judge("show", 900001, status=0).stdout


def test_a_url_or_an_id_is_fetched_with_one_plain_get(folder, site):
    folder.environment |= {"JUDGE_SITE": site[0], "no_proxy": "127.0.0.1"}
    folder.judge("import", f"{site[0]}/learn/courses/30/lessons/900002?language=java", status=0)
    assert site[1] == [("/learn/courses/30/lessons/900002?language=python3", None)]
    assert folder.json("show", "귤 세기")["level"] == 3
    assert "already there" in folder.judge("import", 900002, status=0).stdout
    assert "answered 404" in folder.judge("import", 900003, status=2).stderr


@pytest.mark.parametrize("is_listening", [False, True])
def test_a_server_that_is_down_or_silent_points_to_pasting(monkeypatch, is_listening):
    monkeypatch.setattr(fetch, "TIMEOUT", 0.2)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if is_listening:
            server.listen()
        with pytest.raises(InputError, match="cannot reach") as refusal:
            fetch.fetch(f"http://127.0.0.1:{server.getsockname()[1]}/lessons/1")
    assert "judge new" in refusal.value.remedy
