# Shapes of project and query that the random ones don't draw.
user: ada
semantic: &semantic
  teams: {a: {}, b: {}}
  tables: &tables
    lines: {owner: a, file: lines.csv, joins: {orders: [order_id], items: [sku]}}
    orders: {owner: a, file: orders.csv, key: [order_id], time: {column: placed, grain: day}}
    items: {owner: a, file: items.csv, key: [sku]}
    budget: {owner: b, file: budget.csv, time: {column: month, grain: month}}
    visits: {owner: b, file: visits.csv, time: {column: week, grain: week}}
  dimensions: &dimensions
    shop: {columns: {orders: shop, budget: shop, visits: shop}}
    size: {columns: {lines: "case when qty >= 3 then 'bulk' else 'single' end"}}
    kind: {columns: {items: kind}, aliases: {Tea: [chai]}}
  measures: &measures
    revenue: {owner: a, table: lines, sql: sum(qty * items.price), fill: 0}
    rounded: {owner: a, table: lines, sql: "round(sum(qty * items.price) / nullif(count(*), 0), 1)"}
    spread: {owner: a, table: lines, sql: "cast(max(qty) - min(qty) as double) / 2"}
    typical: {owner: a, table: items, sql: median(price)}
    latest: {owner: a, table: orders, sql: max(placed)}
    per_row: {owner: a, table: lines, sql: sum(6 / (qty - 1))}
    planned: {owner: b, table: budget, sql: sum(amount)}
    footfall: {owner: b, table: visits, sql: sum(people), fill: 0}
    verdict: {owner: a, formula: "case when revenue > 3 then 1 else 0 end + coalesce(planned, 0)"}
files: &files
  lines.csv: "order_id,sku,qty\n1,x,1\n1,y,3\n2,x,2\n3,z,1\n"
  orders.csv: "order_id,placed,shop\n1,2026-01-05,12\n2,2026-02-05,12\n3,2026-02-06,30\n"
  items.csv: "sku,kind,price\nx,Tea,1.01\ny,tea,1.02\n"
  budget.csv: "month,shop,amount\n2026-01-31,12,5\n2026-02-28,007,6\n"
  visits.csv: "week,shop,people\n2026-01-04,12,10\n2026-01-11,12,20\n2026-02-01,12,40\n"
cases:
  - {name: a measure reads a joined table and is dated by another, query: {measures: [revenue], by: [month]},
     rows: [[2026-01-01, 4.07], [2026-02-01, 2.02]], note: dated by orders}
  - {name: arithmetic around aggregates, query: {measures: [rounded, spread]}, rows: [[1.5, 1]]}
  - {name: a median of money keeps its half cent, query: {measures: [typical]}, rows: [[1.015]]}
  - {name: a measure may be a date, query: {measures: [latest], by: [shop]}, rows: [[12, 2026-02-05], [30, 2026-02-06]]}
  - {name: a row that divides by zero is NULL, query: {measures: [per_row]}, rows: [[9]]}
  - {name: one team's number meets another's code, query: {measures: [revenue, planned], by: [shop]},
     rows: [["007", 0, 6], ["12", 6.09, 5], ["30", 0, null]]}
  - {name: also in a filter, query: {measures: [revenue, planned], where: {shop: ["12", "007"]}}, rows: [[6.09, 11]]}
  - {name: given as a number, query: {measures: [revenue, planned], where: {shop: 12}}, rows: [[6.09, 5]]}
  - {name: a dimension may be an expression, query: {measures: [revenue], by: [size], where: {size: {not: BULK}}}, rows: [[single, 3.03]]}
  - {name: an exact value wins, query: {measures: [revenue], where: {kind: tea}}, rows: [[3.06]]}
  - {name: two spellings are not guessed between, query: {measures: [revenue], where: {kind: TEA}}, error: exactly}
  - {name: an alias names its value, query: {measures: [revenue], where: {kind: Chai}}, rows: [[3.03]]}
  - {name: a row with no match is NULL, query: {measures: [spread], where: {kind: null}}, rows: [[0]]}
  - {name: a formula may choose, query: {measures: [verdict], by: [month]}, rows: [[2026-01-01, 6], [2026-02-01, 6]]}
  - {name: a suffix inside an ad hoc formula, query: {measures: [growth = planned / planned.previous], by: [month]}, rows: [[2026-01-01, null], [2026-02-01, 1.2]]}
  - {name: a monthly row counts on its first day, query: {measures: [planned], start: 2026-01-01, end: 2026-01-15}, rows: [[5]], note: cut a month}
  - {name: monthly data has no weeks, query: {measures: [planned], by: [week]}, error: month}
  - {name: days within one week are not a zero, query: {measures: [footfall], start: 2026-01-06, end: 2026-01-08}, rows: [[null]], note: No week begins}
  - {name: a week with no rows is filled, query: {measures: [footfall], start: 2026-01-18, end: 2026-01-24}, rows: [[0]]}
  - {name: weeks that begin on another day are noted, query: {measures: [footfall], by: [week]}, note: Sunday, total: {footfall: 70}}
  - {name: unequal months are noted, query: {measures: [footfall], by: [month], end: 2026-02-14}, rows: [[2026-01-01, 30], [2026-02-01, 40]], note: from 2 to 4}
  - {name: dates past the data are noted, query: {measures: [revenue], start: 2026-02-01, end: 2026-12-31}, rows: [[2.02]], note: to 6 February 2026}
  - {name: a table with no dates ignores none, query: {measures: [typical], start: 2026-01-01}, error: no dates}
  - {name: a dimension out of reach is an error, query: {measures: [planned], by: [kind]}, error: kind}
  - {name: a group that fell to nothing keeps its row, query: {measures: [revenue.change], by: [size], start: 2026-02-01, end: 2026-02-28},
     rows: [[bulk, -3.06], [single, 1.01]], total: {revenue.change: -2.05}}
  - {name: a comparison needs a period, query: {measures: [revenue.previous]}, error: start}
  - {name: NULLs sort last and the total ignores the limit, query: {measures: [planned, revenue], by: [shop], order_by: [-planned], limit: 2},
     rows: [["007", 6, 0], ["12", 5, 6.09]], total: {planned: 11}, note: first 2 of 3}
  - {name: a measure used only to sort adds no rows, query: {measures: [revenue], by: [shop], order_by: [planned]}, rows: [["12", 6.09], ["30", 0]]}
  - {name: two grains together, query: {measures: [revenue], by: [year, month]}, rows: [[2026-01-01, 2026-01-01, 4.07], [2026-01-01, 2026-02-01, 2.02]]}
  - {name: two paths are both named, semantic: {<<: *semantic, dimensions: {place: {columns: {orders: shop, items: kind}}}},
     query: {measures: [revenue], by: [place]}, error: "lines -> orders, and lines -> items"}
  - name: a snapshot's filter agrees with its breakdown
    semantic:
      teams: {a: {}}
      tables: {staff: {owner: a, file: staff.csv, key: [who, day], time: {column: day, grain: day}}}
      dimensions: {desk: {columns: {staff: desk}}}
      measures: {heads: {owner: a, table: staff, sql: count(*), over_time: last}}
    files: {staff.csv: "who,day,desk\nA,2026-01-01,North\nA,2026-01-31,South\nB,2026-01-31,North\n"}
    query: {measures: [heads], where: {desk: North}}
    rows: [[1]]
  - name: a campaign that ran before the owner's data begins cost nothing known
    semantic:
      teams: {a: {}, b: {}}
      tables: {ads: {owner: a, file: ads.csv, time: {column: day}}, fines: {owner: b, file: fines.csv, time: {column: day}}}
      dimensions: {ad: {columns: {ads: ad}, scopes_by: [week]}}
      measures: {fined: {owner: b, table: fines, sql: sum(amount), fill: 0}}
    files: {ads.csv: "day,ad\n2025-01-06,old\n2026-01-06,new\n", fines.csv: "day,amount\n2026-01-05,3\n"}
    query: {measures: [fined], where: {ad: old}}
    rows: [[null]]
