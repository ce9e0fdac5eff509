"""Names stay plain text in every export of a night or a season."""

import csv
import io


def test_names_stay_text_in_every_export(pad):
    pad(
        ["club", "new", "=cmd()", "<b>|", "*x*", "#1", "a;@b", "--no-draw"],
        ["club", "score", "=c+<b=3", "*x+#1=-2"],
    )
    for which in "", "--season":
        rows = list(csv.reader(io.StringIO(pad(f"club export - --format csv {which}").stdout)))
        assert [row[1] for row in rows[1:]] == ["'=cmd()", "<b>|", "a;'@b", "*x*", "#1"]
        assert "<b>" not in pad(f"club export - --format html {which}").stdout
        assert r"&lt;b&gt;\|" in pad(f"club export - --format md {which}").stdout
