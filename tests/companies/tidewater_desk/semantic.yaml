version: 1
name: Tidewater Desk
calendar: {week_starts: sunday}

teams:
  support:
    description: Tickets, by the day they were created.
    overview: [tickets, first_response_minutes, csat]
  finance:
    description: Subscriptions, credits and salaries, by month.
    overview: [mrr, seats, churned_seats]
  product:
    description: Owns no data.

tables:
  tickets:
    owner: support
    file: tickets.csv
    key: [ticket_id]
    time: {column: created, grain: day}
    joins: {accounts: [account_id], agents: [agent_id]}
  accounts: {owner: support, file: accounts.csv, key: [account_id]}
  agents: {owner: support, file: agents.csv, key: [agent_id]}
  subscriptions:
    owner: finance
    file: subscriptions.csv
    key: [plan, territory, month]
    time: {column: month, grain: month}
  payroll:
    owner: finance
    file: payroll.csv
    key: [queue, month]
    time: {column: month, grain: month}

dimensions:
  account:
    synonyms: [customer]
    columns: {accounts: account}
  plan:
    columns: {accounts: plan, subscriptions: plan}
  territory:
    synonyms: [region]
    columns: {accounts: territory, subscriptions: territory}
    aliases: {Latin America: [LATAM]}
  agent:
    columns: {agents: agent}
  queue:
    columns: {agents: queue, payroll: queue}
  category:
    synonyms: [topic]
    columns: {tickets: category}
  status:
    columns: {tickets: status}
  priority:
    columns: {tickets: priority}
    aliases: {"1": [P1, urgent], "2": [P2], "3": [P3], "4": [P4]}
  channel:
    columns: {tickets: channel}
  error_code:
    columns: {tickets: error_code}

measures:
  tickets:
    synonyms: [cases, ticket volume]
    owner: support
    table: tickets
    sql: count(*)
    fill: 0
    published_formula: true
  escalations:
    owner: support
    table: tickets
    sql: sum(escalated)
    better: lower
    published_formula: true
  escalation_rate:
    owner: support
    formula: 100 * escalations / tickets
    unit: "%"
    decimals: 1
    better: lower
    published_formula: true
  first_response_minutes:
    label: average first response time
    synonyms: [FRT]
    owner: support
    table: tickets
    sql: avg(reply_minutes)
    unit: minutes
    decimals: 1
    better: lower
    published_formula: true
  resolution_hours:
    label: median resolution time
    owner: support
    table: tickets
    sql: median(resolve_hours)
    unit: hours
    decimals: 1
    better: lower
    published_formula: true
  csat:
    label: CSAT
    description: The share of rated tickets that scored 4 or 5.
    synonyms: [customer satisfaction]
    owner: support
    table: tickets
    sql: 100 * sum(case when rating >= 4 then 1 else 0 end) / count(rating)
    unit: "%"
    decimals: 1
    better: higher
    published_formula: true
  mrr:
    label: MRR
    synonyms: [monthly recurring revenue]
    owner: finance
    table: subscriptions
    sql: sum(mrr)
    over_time: last
    unit: USD
    better: higher
    published_formula: true
  seats:
    synonyms: [licences]
    owner: finance
    table: subscriptions
    sql: sum(seats)
    over_time: last
    published_formula: true
  churned_seats:
    synonyms: [churn]
    owner: finance
    table: subscriptions
    sql: sum(churned_seats)
    better: lower
    published_formula: true
  service_credits:
    synonyms: [refunds]
    owner: finance
    table: subscriptions
    sql: sum(credits)
    unit: USD
    decimals: 2
    better: lower
    objects: []
    answers: {teams: [support], by: [plan, month]}
  salary_cost:
    synonyms: [salaries]
    owner: finance
    table: payroll
    sql: sum(salaries)
    unit: USD
    objects: []
    answers: {teams: []}

saved_queries:
  agent_scorecard:
    owner: support
    description: Workload, speed and satisfaction for each agent.
    measures: [tickets, first_response_minutes, csat]
    by: [agent]
