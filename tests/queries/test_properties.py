from random import Random

import pytest
from queries.oracle import Oracle
from queries.worlds import World

from workbench import Workbench, WorkbenchError
from workbench.catalogs import packing


def close_to(figure):
    return None if figure is None else pytest.approx(float(figure), abs=1e-9)


@pytest.mark.parametrize("seed", range(6))
def test_figures_equal_the_oracles(seed, tmp_path, monkeypatch):
    if seed % 2:
        # As big tables are kept: sorted, with their dimensions as codes.
        monkeypatch.setattr(packing, "BIG_ROWS", 0)
    random = Random(seed)
    world = World(random)
    wb = Workbench(world.write(tmp_path / "project"), team="a")
    for _ in range(50):
        query = world.query(random)
        measures, by = query["measures"], query["by"]
        oracle = Oracle(world, by, query["where"], query["start"], query["end"])
        whole = Oracle(world, [], query["where"], query["start"], query["end"])
        result = wb.query(**query)

        found = {tuple(row[name] for name in by): row for row in result.rows}
        assert list(found) == sorted(found, key=lambda key: [(value is None, value) for value in key])
        looks_back = any(word in term for term in measures for word in (".previous", ".year", ".change"))
        assert found.keys() >= oracle.keys(measures) if looks_back else found.keys() == oracle.keys(measures), query
        for key, row in found.items():
            for term in measures:
                assert row[term] == close_to(oracle.figure(term, key)), (query, term, key)
        for term in measures:
            if not oracle.grain or "." not in term:
                assert result.total[term] == close_to(whole.figure(term, ())), (query, term)


@pytest.mark.parametrize("by", [["week"], ["region", "month"], ["month", "promo", "brand"]])
def test_distinct_counts_are_recounted_in_each_window(by, tmp_path):
    world = World(Random(7))
    measures = [f"{m}.{s}" for m in ("buyers", "per_big_buyer", "sizes", "middle") for s in ("running", "rolling_3")]
    oracle = Oracle(world, by, {}, None, None)
    for row in Workbench(world.write(tmp_path / "project"), team="a").query(measures, by).rows:
        key = tuple(row[name] for name in by)
        assert [row[term] for term in measures] == [close_to(oracle.figure(term, key)) for term in measures], key


@pytest.mark.parametrize("seed", range(2))
def test_thresholds_and_rankings_keep_the_right_rows_of_the_whole_result(seed, tmp_path):
    random = Random(seed)
    world = World(random)
    wb = Workbench(world.write(tmp_path / "project"), team="a")
    for _ in range(60):
        query = world.query(random)
        if random.random() < 0.7:
            query["measures"] = random.sample(["amount", "orders", "bulk", "price", "buyers", "middle"], 3)
        ranked, tested = random.choice(query["measures"] + query["by"]), random.choice(query["measures"])
        sign, bound, limit = random.choice(["", "-"]), random.choice([None, 1, 30, 10**6]), random.choice([None, 0, 3])
        whole = wb.query(**query)
        having = {} if bound is None else {tested: {">=": bound}}
        cut = wb.query(**query, having=having, order_by=sign + ranked, limit=limit)

        rows = [row for row in whole.rows if bound is None or (row[tested] is not None and row[tested] >= bound)]
        known = sorted(
            (row for row in rows if row[ranked] is not None), key=lambda row: row[ranked], reverse=bool(sign)
        )
        assert cut.rows == (known + [row for row in rows if row[ranked] is None])[:limit], query
        assert cut.total == whole.total


@pytest.mark.parametrize("seed", range(3))
def test_what_an_asker_may_not_see_changes_nothing_they_get(seed, tmp_path):
    random = Random(seed)
    world = World(random)
    semantic = world.semantic()
    semantic["teams"]["b"] = {"row_filters": {"ada": {"region": ["North", "NA"]}}}
    queries = [world.query(random) for _ in range(25)]
    queries += [{"measures": "units", "where": {"brand": brand}} for brand in ("Secret", "Secre", "B")]

    def everything_seen(folder):
        wb = Workbench(world.write(folder, semantic), team="a", user="Ada")
        calls = [lambda query=query: shown(wb.query(**query)) for query in queries]
        for table in ("supply", "stock"):
            calls += [lambda t=table: wb.table(t).to_csv(), lambda t=table: wb.sql(f"from {t}").to_csv()]
            calls += [lambda t=table: wb.sql(f"select sum(cost) from {t}"), lambda t=table: repr(wb.audit("sales", t))]
        calls += [lambda: wb.values("brand"), lambda: wb.measures.to_csv(), lambda: wb.tables.to_csv()]
        return [outcome(call) for call in calls]

    def shown(result):
        return result.rows, result.total, result.notes, result.sql()

    def outcome(call):
        try:
            return call()
        except WorkbenchError as error:
            return repr(error)

    before = everything_seen(tmp_path / "before")
    for table in ("supply", "stock"):
        for row in world.files[table]:
            row["cost"] = random.choice(["ask Kim", 7])
            if row["region"] not in ("North", "NA"):
                row["units"] = random.randint(100, 200)
        world.files[table].append(world.files[table][0] | {"day": "2031-01-06", "region": "West", "brand": "Secret"})
    after = everything_seen(tmp_path / "after")
    assert sum(isinstance(seen, tuple) for seen in before) > 15
    assert before == after
