"""A frame that is meant to be read."""

import pandas as pd

from workbench.present.display import listing_html

_ROWS_SHOWN = 100


class Listing(pd.DataFrame):
    """An ordinary DataFrame, except that its text is shown whole. Any frame made from it is a plain one."""

    def _repr_html_(self) -> str:
        shown = self.head(_ROWS_SHOWN).astype(object)
        rows = shown.where(shown.notna(), "").to_numpy().tolist()
        return listing_html(list(map(str, self.columns)), rows, omitted=len(self) - len(rows))

    def __repr__(self) -> str:
        with pd.option_context("display.max_colwidth", None):
            return super().__repr__()
