"""Members have about three posts each."""

from collections import Counter

MOST_POSTS = 99


def finish(draw, posts, users):
    writers = [
        user["USER_ID"] for user in users for _ in range(draw.choice([3, 3, 3, 2, 2, 4, 5, 1, 0]))
    ]
    writers = draw.shuffled(writers[:MOST_POSTS] or [users[0]["USER_ID"]])
    posts[:] = [
        {
            **draw.choice(posts),
            "BOARD_ID": f"B{number:04}",
            "WRITER_ID": writer,
            "PRICE": 1000 * draw.int(1, 250),
            "STATUS": draw.choice(["DONE", "SALE", "RESERVED"]),
        }
        for number, writer in enumerate(writers, 1)
    ]


def validate(posts, users):
    counts = Counter(post["WRITER_ID"] for post in posts)
    if any(counts[writer] >= 3 for writer in counts.keys() - {user["USER_ID"] for user in users}):
        return {
            "en": "everyone with 3 posts or more is a member",
            "ko": "글을 3개 이상 올린 사람은 회원이어야 합니다",
        }
    if not all(len(user["TLNO"]) == 11 and user["TLNO"].isdigit() for user in users):
        return {"en": "a phone number is 11 digits", "ko": "전화번호는 숫자 11개여야 합니다"}
    return True
