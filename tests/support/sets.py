"""A small set of tests, with one of each status."""

ESCAPED, TRAPPED = b"Escaped in 3 minute(s).\n", b"Trapped!\n"


def text(*rows):
    return "".join(f"1 1 {len(row)}\n{row}\n\n" for row in rows).encode() + b"0 0 0\n"


FILES = {
    "1.in": text("S..E"), "1.out": ESCAPED,
    "2.in": text("S#E"), "2.ans": ESCAPED,
    "10.in": text("SE"),
    "more/3.in": b"1 1 2\nS\n", "more/3.out": TRAPPED,
}  # fmt: skip


def write_folder(parent):
    (parent / "tests" / "more").mkdir(parents=True)
    for name, data in FILES.items():
        (parent / "tests" / name).write_bytes(data)
    return parent / "tests"


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
