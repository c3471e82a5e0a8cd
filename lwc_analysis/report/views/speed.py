"""Our fastest builds beside the published cycle counts."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lwc_analysis.analysis import speed
from lwc_analysis.analysis.board_models import in_board_order
from lwc_analysis.catalog.algorithms import PORTABLE
from lwc_analysis.report import style
from lwc_analysis.report.board_labels import bases, short_name, short_names
from lwc_analysis.report.views import titled
from lwc_analysis.words import in_words

_LONG_BYTES = 128
_SHORT: dict[str, Any] = {"marker": "o", "markersize": 3.4}
_LONG: dict[str, Any] = {"marker": "s", "markersize": 3.1}
_START: dict[str, Any] = {"marker": "|", "linestyle": "", "markersize": 4, "color": "#888888"}
_IN_MODEL: dict[str, Any] = style.PUBLISHED | {"markersize": 3.5, "markeredgewidth": 0.6}
_CLASS_TITLES = {"portable": "plain C", "record": "any language"}


def anchor_rows(all_builds: pd.DataFrame) -> pd.DataFrame:
    """What the other views here take: the anchors that we have a timing for."""
    table = speed.against_anchors(all_builds)
    builds = speed.contenders(all_builds)
    portable = builds[builds["implementation"] == PORTABLE].groupby(speed.ROW)["ratio"].min()
    rows = table.dropna(subset="ratio").join(portable.rename("portable_ratio"), on=speed.ROW)
    places = {board: place for place, board in enumerate(in_board_order(rows["board"]))}
    rows = rows.assign(place=rows["board"].map(places), verified=True, caveat=None)
    return rows.sort_values(["place", "class"], kind="stable")


def ratio_figure(rows: pd.DataFrame) -> Figure:
    groups = [own for _, own in rows.groupby(["board", "class"], sort=False)]
    pairs = [groups[start : start + 2] for start in range(0, len(groups), 2)]
    heights = [max(own["algorithm"].nunique() for own in pair) + 1 for pair in pairs]
    figure = style.new_figure(1.3 + 0.135 * sum(heights))
    grid = figure.add_gridspec(len(pairs), 2, height_ratios=heights)
    for place, own in enumerate(groups):
        axes = figure.add_subplot(grid[place])
        _draw_ratios(axes, own)
        style.log_scale(axes, values=[1, *own["ratio"], *own["portable_ratio"]])
        if place >= len(groups) - 2:
            axes.set_xlabel("Our cycles over the published")
    dot = {"linestyle": ""}
    style.legend(
        figure,
        {
            "16 B or a block": _SHORT | dot,
            f"{_LONG_BYTES} B": _LONG | dot,
            "not constant-time": style.HOLLOW,
            "portable C": _START,
            "in our model": _IN_MODEL,
        },
    )
    style.footnote(
        figure,
        f"{bases(rows, ties=False)} The band is the model's 90th-percentile error. "
        "Each mark is the best of our compilers and levels. A cross is our count over that of "
        "their code in the same model. † Assembly.",
    )
    return figure


def _draw_ratios(axes: Axes, rows: pd.DataFrame) -> None:
    names = list(rows.groupby("algorithm")["ratio"].max().sort_values(kind="stable").index)
    tuned = rows.groupby("algorithm")["tuned"].any()
    style.name_rows(axes, [name + " †" * bool(tuned[name]) for name in names])
    axes.set_title(f"{short_name(rows)}, {_CLASS_TITLES[rows['class'].iloc[0]]}")
    axes.axvline(1, color=style.NEUTRAL, linewidth=0.6)
    if pd.notna(error := rows["model_error_percent"].max()):
        axes.axvspan(1 / (1 + error / 100), 1 + error / 100, color="#e0e0e0", linewidth=0, zorder=0)
    two_sizes = rows.groupby("algorithm")["ratio"].transform("size") > 1
    for row, is_paired in zip(rows.to_dict("records"), two_sizes, strict=True):
        is_long, colour = row["message_bytes"] == _LONG_BYTES, style.colour(row["kind"])
        place = names.index(row["algorithm"]) + is_paired * (0.2 if is_long else -0.2)
        axes.hlines(place, row["ratio"], row["portable_ratio"], color="#bbbbbb", linewidth=0.5)
        axes.plot(row["portable_ratio"], place, **_START)
        look = style.FILLED if row["constant_time"] else style.HOLLOW
        look = look | (_LONG if is_long else _SHORT)
        axes.plot(row["ratio"], place, color=colour, **look)
        axes.plot(row["model_ratio"], place, **_IN_MODEL)


def target_table(rows: pd.DataFrame) -> pd.DataFrame:
    summary = speed.against_targets(rows)
    return titled(
        summary.assign(name=summary["board"].map(short_names(rows))),
        {
            "name": "Board",
            "class": "Class",
            "rows": "Rows",
            "faster": "Faster",
            "geometric_mean": "Mean",
            "worst": "Worst",
            "model_geometric_mean": "In model: mean",
            "model_worst": "In model: worst",
            "constant_time_geometric_mean": "Constant-time: mean",
            "basis": "Basis",
        },
    )


def _by_row(rows: pd.DataFrame, titles: dict[str, str]) -> pd.DataFrame:
    counts = ("cycles", "anchor", "setup_cycles")
    return titled(
        rows.assign(
            name=rows["board"].map(short_names(rows)),
            build=rows["compiler"] + " -" + rows["opt"],
            **{name: rows[name].round().astype("Int64") for name in counts},
        ),
        {"name": "Board", "class": "Class", "algorithm": "Algorithm", "message_bytes": "Bytes"}
        | titles
        | {"basis": "Basis"},
    )


def row_table(rows: pd.DataFrame) -> pd.DataFrame:
    return _by_row(
        rows,
        {
            "cycles": "Ours",
            "anchor": "Published",
            "ratio": "Ratio",
            "model_ratio": "In model",
            "constant_time_ratio": "Constant-time",
            "verdict": "Verdict",
        },
    )


def build_table(rows: pd.DataFrame) -> pd.DataFrame:
    return _by_row(
        rows,
        {
            "implementation": "Code",
            "build": "Build",
            "setup_cycles": "Set-up",
            "flash_bytes": "Flash (B)",
            "ram_bytes": "RAM (B)",
            "constant_time": "Constant-time",
        },
    )


def headline(rows: pd.DataFrame) -> dict[str, object]:
    records = rows[rows["class"] == "record"]
    unbeaten = rows[rows["verdict"] != "faster"]
    in_model = rows["anchor_in_model"] / rows["anchor"]
    names = unbeaten["algorithm"] + " on the " + unbeaten["board"].map(short_names(rows))
    numbers: dict[str, object] = {
        "rows": len(rows),
        "faster": len(rows) - len(unbeaten),
        "slower": int((rows["verdict"] == "slower").sum()),
        "unbeaten": in_words(names.unique()),
        "without_constant_time": in_words(
            rows.loc[rows["constant_time_ratio"].isna(), "algorithm"].unique()
        ),
        "records": len(records),
        "records_tuned": int(records["tuned"].sum()),
        "records_not_constant_time": len(records) - int(records["constant_time"].sum()),
        "median_gain_over_portable": (records["portable_ratio"] / records["ratio"]).median(),
        "largest_gain_over_portable": (records["portable_ratio"] / records["ratio"]).max(),
        "their_code_in_model_lowest": in_model.min(),
        "their_code_in_model_highest": in_model.max(),
    }
    for row in speed.against_targets(rows).to_dict("records"):
        for column in ("geometric_mean", "worst", "model_geometric_mean", "met"):
            numbers[f"{row['class']}_{row['board']}_{column}"] = row[column]
    return numbers
