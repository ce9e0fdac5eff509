"""The record book says who is ahead on one screen."""


def test_stats_say_who_is_ahead_in_24_lines(pad):
    for number, sheet in enumerate(["standard", "pagat", "classic", "simplified"]):
        pad(f"new A{number} B{number} C{number} D{number} --sheet {sheet}", f"adjust b={100 + number}")
    brief, whole = pad("stats").stdout, pad("stats --all").stdout
    assert len(brief.splitlines()) <= 24
    assert "Most points: B3 103" in brief
    assert "D3" in whole
