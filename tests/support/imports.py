"""What the importer read, in a form that is easy to compare."""


def rows_of(report):
    return [
        (row.small, row.big, row.ante, row.minutes)
        if row.kind == "level"
        else ("break", row.minutes)
        for row in report.rows
    ]
