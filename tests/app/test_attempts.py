import codecs

import pytest

from judge.app.attempts import (
    Version,
    kept_copies,
    open_attempt,
    read_attempt,
    replace_attempt,
    save_attempt,
)
from judge.messages.text_files import FileTooLarge

OLD, NEW = "# 처음 쓴 코드입니다\nx = 1\n", "# 고쳐 쓴 코드입니다\nx = 2\n"


def kept(folder):
    folder.problem()
    copies = folder.call(lambda context: kept_copies(context, context.catalog.find("p")))
    return {each.source for each in copies}


@pytest.mark.parametrize("ends", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "cp949"), (codecs.BOM_LE, "utf-16-le")],
)
def test_a_file_keeps_its_encoding_and_line_ends(folder, mark, encoding, ends):
    path = folder.write("practice/p.py", mark + OLD.replace("\n", ends).encode(encoding))
    held = folder.call(read_attempt, path)
    assert held.text == OLD
    assert folder.call(save_attempt, path, NEW, held.digest).text == NEW
    assert path.read_bytes() == mark + NEW.replace("\n", ends).encode(encoding)


def test_what_an_encoding_lacks_is_saved_as_utf_8(folder):
    path = folder.write("practice/p.py", OLD.encode("cp949"))
    folder.call(save_attempt, path, "# 🙂", Version(OLD).digest)
    assert folder.read(path) == "# 🙂"


def test_a_stale_save_is_kept_as_a_copy_and_so_is_what_gets_replaced(folder):
    path = folder.write("practice/p.py", OLD)
    assert folder.call(save_attempt, path, NEW, Version("earlier").digest).text == OLD
    assert folder.read(path) == OLD
    assert folder.call(replace_attempt, path, "third").text == OLD
    assert kept(folder) == {OLD, NEW}


def test_what_was_saved_outlives_another_editors_saving_over_it(folder):
    path = folder.path / "practice/p.py"
    folder.call(save_attempt, path, "first", "")
    folder.call(save_attempt, path, NEW, Version("first").digest)
    assert kept(folder) == set()  # Or every pause in typing would make a copy.
    folder.write("practice/p.py", OLD)
    assert folder.call(open_attempt, path).text == OLD
    assert kept(folder) == {NEW}


def test_a_deleted_file_opens_with_its_last_code_and_is_not_made_again(folder):
    path = folder.path / "practice/p.py"
    folder.call(save_attempt, path, NEW, "")
    path.unlink()
    assert folder.call(read_attempt, path) is None
    assert folder.call(open_attempt, path) == Version(NEW, is_deleted=True)
    assert (path.exists(), kept(folder)) == (False, {NEW})


def test_too_much_text_leaves_the_file_alone(folder):
    path = folder.write("practice/p.py", OLD)
    with pytest.raises(FileTooLarge):
        folder.call(save_attempt, path, "x" * 2**23, Version(OLD).digest)
    assert folder.read(path) == OLD


def test_the_copies_of_an_attempt_that_is_named_for_its_page_are_listed(folder):
    folder.call(replace_attempt, folder.write("practice/42842_카펫.py", OLD), NEW)
    copies = folder.call(lambda context: kept_copies(context, context.catalog.find("carpet")))
    assert [each.source for each in copies] == [OLD]
