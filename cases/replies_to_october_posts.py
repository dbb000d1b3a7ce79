"""A reply is no older than its post."""


def too_early(posts, replies):
    """Returns each such reply, with its post's date."""
    days = {post["BOARD_ID"]: post["CREATED_DATE"] for post in posts}
    return [
        (reply, days[reply["BOARD_ID"]])
        for reply in replies
        if reply["CREATED_DATE"] < days.get(reply["BOARD_ID"], "")
    ]


def finish(draw, posts, replies):
    for reply, day in too_early(posts, replies):
        reply["CREATED_DATE"] = day


def validate(posts, replies):
    return not too_early(posts, replies) or {
        "en": "a reply is no older than its post",
        "ko": "댓글은 글보다 먼저 쓸 수 없습니다",
    }


def generate_one_day(draw):
    tables = draw.input()
    posts = tables["USED_GOODS_BOARD"]
    day = max(post["CREATED_DATE"] for post in posts)
    for reply in tables["USED_GOODS_REPLY"]:
        reply.update(BOARD_ID=draw.choice(posts)["BOARD_ID"], CREATED_DATE=day)
    return tables


def generate_other_years(draw):
    tables = draw.input()
    post = draw.choice(tables["USED_GOODS_BOARD"])
    post["CREATED_DATE"] = f"2021-10-{draw.int(1, 31):02}"
    draw.choice(tables["USED_GOODS_REPLY"])["BOARD_ID"] = post["BOARD_ID"]
    return tables
