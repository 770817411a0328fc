"""What the importer read, in a form that is easy to compare."""


def rows_of(report):
    return [
        (row.small, row.big, row.ante, row.minutes)
        if row.kind == "level"
        else ("break", row.minutes)
        for row in report.rows
    ]


def in_short(report):
    """Such as "25/50 20, break 10, 50/100/10 20"."""

    def short(row):
        amounts = [row.small, row.big, row.ante] if row.ante else [row.small, row.big]
        name = "/".join(f"{one:.10g}" for one in amounts) if row.kind == "level" else "break"
        return f"{name} {row.minutes:g}" if row.minutes else name

    return ", ".join(map(short, report.rows))
