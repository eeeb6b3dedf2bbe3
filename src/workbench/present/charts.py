"""Charts, with a panel for each unit."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from workbench.present.figures import Heading
from workbench.registry import GRAINS


def plot(frame: pd.DataFrame, by: Sequence[str], headings: Mapping[str, Heading]) -> Figure:
    units = list(dict.fromkeys(heading.unit for heading in headings.values()))
    figure, panels = plt.subplots(len(units), sharex=True, squeeze=False, figsize=(8, 2.4 * len(units)))
    rows = frame.set_index(list(by)) if by else frame
    for unit, panel in zip(units, panels[:, 0], strict=True):
        labels = {name: heading.label for name, heading in headings.items() if heading.unit == unit}
        drawn = rows[list(labels)].rename(columns=labels)
        drawn.plot(kind="line" if len(by) == 1 and by[0] in GRAINS else "bar", ax=panel, ylabel=unit)
    plt.close(figure)
    return figure
