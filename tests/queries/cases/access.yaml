# The ownership rule where it is hardest: unpublished formulas, owners' rules, joined tables and row filters.
user: ada
team: shop
semantic: &semantic
  teams: {shop: {}, people: {row_filters: {Bo: {site: [Lyon]}}}, finance: {}}
  tables: &tables
    sales: {owner: shop, file: sales.csv, time: {column: day, grain: day}}
    pay: {owner: people, file: pay.csv, time: {column: day, grain: day}, joins: {staff: [staff_id]}}
    staff: {owner: people, file: staff.csv, key: [staff_id]}
    rent: {owner: finance, file: rent.csv, time: {column: day, grain: month}}
  dimensions:
    site: {columns: {sales: site, pay: site}}
    grade: {columns: {staff: grade}}
    person: {columns: {staff: person}}
  measures: &measures
    revenue: {owner: shop, table: sales, sql: sum(amount)}
    hours: {owner: people, table: pay, sql: sum(hours), published_formula: true, objects: [pay], answers: {by: [grade]}}
    wages: {owner: people, table: pay, sql: sum(gross_pay), answers: {teams: [finance]}}
    bonus: {owner: people, table: pay, sql: sum(extra), answers: {by: [site, month]}}
    perks: {owner: people, table: pay, sql: sum(extra), answers: {by: [site]}}
    lease: {owner: finance, table: rent, sql: sum(amount), answers: {teams: [people]}}
    inherits: {owner: people, formula: wages + bonus}
    widens: {owner: people, formula: 2 * wages + revenue, answers: {teams: [shop]}}
    widens_anothers: {owner: people, formula: wages + lease, answers: {teams: [shop]}}
    wraps: {owner: finance, formula: widens / 2}
    open_formula: {owner: people, formula: 2 * revenue, published_formula: true}
files: &files
  sales.csv: "day,site,amount\n2026-01-05,Lyon,100\n2026-02-05,Porto,200\n"
  pay.csv: "day,site,staff_id,hours,gross_pay,extra\n2026-01-10,Lyon,1,8,30,1\n2026-01-20,Porto,2,6,50,2\n2026-02-10,Oslo,2,4,70,4\n"
  staff.csv: "staff_id,grade,person\n1,junior,Ines\n2,senior,Kaveh\n"
  rent.csv: "day,amount\n2026-01-31,9\n2026-02-28,11\n"
cases:
  - {name: an unpublished formula inherits the strictest rule, query: {measures: [inherits]}, error: denied, hides: [wages, bonus]}
  - {name: its own rule widens its owner's inputs, query: {measures: [widens], by: [site]}, routes: {widens: delegate},
     rows: [[Lyon, 160], [Oslo, null], [Porto, 300]], hides: [wages, gross_pay, revenue, amount]}
  - {name: but not another team's, query: {measures: [widens_anothers]}, error: denied, hides: [lease, wages, finance]}
  - {name: a formula over a widened one may be had, query: {measures: [wraps]}, rows: [[300]], hides: [widens, wages, people]}
  - {name: a grain error names no input, team: people, semantic: {<<: *semantic, measures: {<<: *measures, half: {owner: finance, formula: lease / 2}}},
     query: {measures: [half], by: [day]}, error: month, hides: [lease, rent]}
  - {name: another team's formula of my measures is federated, query: {measures: [open_formula]}, rows: [[600]], routes: {open_formula: federated}}
  - {name: an ad hoc formula takes the farthest route, query: {measures: [revenue / hours, each = revenue / bonus]},
     routes: {revenue / hours: federated, each: delegate}, total: {each: 42.857142857}}
  - {name: and meets the same refusal, query: {measures: [revenue - wages]}, error: denied}
  - {name: a dimension in a table that isn't shared turns federated into delegate, query: {measures: [hours], by: [grade]},
     rows: [[junior, 8], [senior, 10]], routes: {hours: delegate}, hides: [staff]}
  - {name: where the owner's rule then decides, query: {measures: [hours], by: [person]}, error: denied, hides: [Ines]}
  - {name: values behind a rule are suggested only if it allows them, query: {measures: [hours], where: {grade: senoir}}, error: senior}
  - {name: a finest grain allows itself and coarser ones, query: {measures: [bonus], by: [quarter], start: 2026-01-01, end: 2026-01-31}, rows: [[2026-01-01, 3]]}
  - {name: but no finer one, query: {measures: [bonus], by: [week]}, error: denied}
  - {name: nor dates that cut it, query: {measures: [bonus], start: 2026-01-01, end: 2026-01-15}, error: denied}
  - {name: a rule with no grain allows no dates, query: {measures: [perks], start: 2026-01-01}, error: denied}
  - {name: an owner isn't asked to allow what it doesn't have, team: people, query: {measures: [lease], by: [grade]}, error: finance's data has no grade,
     semantic: {<<: *semantic, measures: {<<: *measures, lease: {owner: finance, table: rent, sql: sum(amount), answers: {by: [month]}}}}, hides: [allow, rent]}
  - {name: which goes by the formula's owner and not by its hidden inputs, query: {measures: [wraps], by: [person]}, error: finance's data has no person,
     hides: [widens, wages, people]}
  - {name: a refusal doesn't tell which private table lacks a dimension, query: {measures: [fines], by: [person]}, error: denied, hides: [has no, notices],
     semantic: {<<: *semantic, tables: {<<: *tables, notices: {owner: people, file: rent.csv}},
       measures: {<<: *measures, fines: {owner: people, table: notices, sql: sum(amount)}}}}
  - {name: an error about an input names the measure asked for, query: {measures: [open_formula], by: [grade]},
     error: "open_formula needs revenue, and revenue can't be split or filtered by grade"}
  - {name: and so does a refusal of one, query: {measures: [net]}, error: "net needs wages, and people doesn't answer", denied: true,
     semantic: {<<: *semantic, measures: {<<: *measures, net: {owner: shop, formula: revenue - wages}}}}
  - {name: a filter is judged like a breakdown, query: {measures: [bonus], where: {grade: senior}}, error: denied}
  - {name: a row filter covers the other team's figures too, user: BO, query: {measures: [revenue, hours]}, rows: [[100, 8]], note: limited to Lyon}
  - {name: but not a query without its team, user: bo, query: {measures: [revenue]}, rows: [[300]]}
  - {name: it holds behind a formula, user: bo, query: {measures: [wraps]}, rows: [[80]]}
  - {name: a filter partly outside it is narrowed, user: bo, query: {measures: [hours], where: {site: [Lyon, Porto]}}, rows: [[8]]}
  - {name: excluding all that it allows is refused, user: bo, query: {measures: [hours], where: {site: {not: Lyon}}}, error: denied}
  - {name: a hidden value is refused, user: bo, query: {measures: [hours], where: {site: Oslo}}, error: denied}
  - {name: just as one that doesn't exist, user: bo, query: {measures: [hours], where: {site: Atlantis}}, error: denied}
  - {name: a value that occurs only outside it is not a zero, user: bo, query: {measures: [revenue, hours], where: {country: Portugal}}, error: denied,
     semantic: {<<: *semantic, dimensions: {site: {columns: {sales: site, pay: site}}, grade: {columns: {staff: grade}},
       country: {columns: {sales: &country "if(site = 'Lyon', 'France', 'Portugal')", pay: *country}}}}}
  - {name: hidden rows give no suggestions, user: bo, team: people, query: {measures: [hours], where: {person: Kave}}, error: Kave, hides: [Kaveh]}
  - {name: a table that can't be filtered so refuses the query, user: bo, team: people, query: {measures: [hours, lease]}, error: denied}
  - {name: a fault in a private column quotes nothing, files: &broken {<<: *files, pay.csv: "day,site,staff_id,hours,gross_pay,extra\n2026-01-10,Lyon,1,8,30,ask Kim\n"},
     query: {measures: [bonus]}, error: people, hides: [ask Kim, extra, pay.csv]}
  - {name: and spoils no shared measure, files: *broken, query: {measures: [hours]}, rows: [[8]]}
  - {name: a private repeated key quotes nothing, files: {<<: *files, staff.csv: "staff_id,grade,person\n7731,junior,Ines\n7731,senior,Kaveh\n"},
     query: {measures: [hours], by: [grade]}, error: people, hides: ["7731"]}
