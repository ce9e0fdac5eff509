"""The ways in which spreadsheets save rows. Each gives the text and its encoding."""

import csv
import io


def saved(rows, encoding="utf-8", before="", **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return before + text.getvalue(), encoding


def titled(rows):
    padding = [""] * (len(rows[0]) - 1)
    return [["Mill Lane Pinochle, 2025-26", *padding], ["", *padding], *rows]


def widened(rows):
    return [[*row, "", ""] for row in rows]


SAVINGS = {
    "commas": saved,
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "a byte-order mark": lambda rows: saved(rows, "utf-8-sig"),
    "UTF-16 with tabs": lambda rows: saved(rows, "utf-16", delimiter="\t", lineterminator="\r\n"),
    "big-endian UTF-16": lambda rows: saved(rows, "utf-16-be", "\ufeff"),
    "CRLF": lambda rows: saved(rows, lineterminator="\r\n"),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "a separator line": lambda rows: saved(rows, before="sep=;\n", delimiter=";"),
    "a title": lambda rows: saved(titled(rows)),
    "a bare title": lambda rows: saved(rows, before="Members\n", delimiter=";"),
    "empty rows": lambda rows: saved([each for row in rows for each in ([], row, [""] * len(row))]),
    "empty last columns": lambda rows: saved(widened(rows)),
    "an empty first column": lambda rows: saved([["", *row] for row in rows]),
    "padded cells": lambda rows: saved([[f" {cell} " for cell in row] for row in rows]),
    "all at once": lambda rows: saved(
        widened(titled(rows)), "utf-8-sig", delimiter=";", lineterminator="\r\n"
    ),
}
