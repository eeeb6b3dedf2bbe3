# Model-labelled drafts, written without sight of the checker.
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, clicks, ctr_pct], by: [campaign]}
  true:
    - "The Refill Launch dominated, with EUR 283,590 of spend and a 2.30% click-through rate. Verde Always On came next at EUR 89,395."
    - "Easter Table and Picnic Season drew 66,647 and 64,877 clicks, respectively."
    - "| Campaign | Spend | Clicks | CTR |\n|:--|--:|--:|--:|\n| Verde Always On | €89,395 | 143,947 | 1.19% |\n| Verde Earth Week | €31,005 | 48,881 | 1.21% |"
    - "Across all campaigns, **€501,990** of media spend generated **1,351,689** clicks (CTR: 1.83%)."
  false:
    - "The Refill Launch earned 1,351,689 clicks."
    - "Easter Table and Picnic Season drew 64,877 and 66,647 clicks, respectively."
    - "Verde Earth Week had the highest click-through rate, at 1.21%."
    - "Across all campaigns, €501,990 of media spend generated 1.35 million clicks."
- team: marketing
  user: maria
  query: {measures: [demand_units, otif_pct, service_penalty_eur], by: [month], where: {brand: Acme Pure}}
  true:
    - "Acme Pure's OTIF slid from 95.7% in March to 81.6% in April, then recovered to 94.9% in May."
    - "April was the costly month: penalties reached EUR 45,219 on demand of 124,514 units."
    - "### Acme Pure\n\n1. **March**: demand 108,349 units, OTIF 95.7%\n2. **April**: demand 124,514 units, OTIF 81.6%\n3. **May**: demand 92,996 units, OTIF 94.9%"
  false:
    - "Acme Pure's OTIF rose from 81.6% in March to 95.7% in April."
    - "Verde's penalties reached EUR 45,219 in April."
    - "In April 2025, demand for Acme Pure was 124,514 units."
- team: marketing
  user: maria
  query: {measures: [clicks, clicks.change, clicks.change_pct], by: [region], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Southern Europe lost 48,213 clicks compared with April, a 40.9% decline."
    - "Clicks in Western Europe fell 63.8% in May, to 199,056. Northern Europe was the only region to grow, up 27.4%."
    - "May brought 302,678 clicks in total, 391,017 fewer than the month before."
  false:
    - "Clicks in Northern Europe declined 27.4% in May."
    - "Southern Europe's clicks dropped to 48,213 in May."
    - "May brought 302,678 clicks in total, 391,017 more than the month before."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, bookings, average_daily_rate, cancellation_rate], where: {city: Edinburgh}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "In 2025, our Edinburgh hotels took £72,017.69 in room revenue from 271 bookings, at an ADR of £125.91."
    - "**Edinburgh, 2025**\n* Room revenue: GBP 72,017.69\n* Bookings: 271\n* Cancellation rate: 14.0%"
    - "Between 1 January and 31 December 2025 the cancellation rate in Edinburgh stood at 14.0 per cent."
  false:
    - "In 2025, our London hotels took £72,017.69 in room revenue."
    - "Edinburgh's room revenue was €72,017.69 in 2025."
    - "Edinburgh had 271 cancellations in 2025."
    - "Edinburgh took 271 bookings in 2025, and one in seven was cancelled."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.share, review_score], by: [region], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "The South East contributed 51.2% of room revenue (£192,869.45), followed by the North at 19.5% and Scotland at 19.1%."
    - "Guests rated the South West highest, with an average review score of 8.42; the chain as a whole scored 7.94."
    - "| Region | Revenue (£) | Share | Review score |\n|---|---|---|---|\n| South East | 192,869.45 | 51.2% | 7.73 |\n| North | 73,314.89 | 19.5% | 7.87 |\n| Scotland | 72,017.69 | 19.1% | 8.24 |\n| South West | 38,351.98 | 10.2% | 8.42 |\n| **Total** | **376,554.01** | **100.0%** | **7.94** |"
  false:
    - "The South West contributed 51.2% of room revenue."
    - "Room revenue in the North grew 19.5% in 2025."
    - "Scotland's room revenue was £72,017.96."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.year_ago, room_revenue.year_change_pct], by: [month], start: '2026-03-01', end: '2026-06-30'}
  true:
    - "June 2026 revenue was £44,922.57, up 26.4% from £35,541.15 a year earlier."
    - "Year-on-year growth in room revenue was 3.2% in March, 24.3% in April and 13.9% in May."
    - "From March to June 2026, room revenue totalled £139,109.76, a 17.8% increase on the same period last year."
  false:
    - "June 2026 revenue was £35,541.15, up 26.4% year on year."
    - "Room revenue in May was up 13.9% on the previous month."
    - "Room revenue for Q2 2026 totalled £139,109.76."
- project: tidewater_desk
  team: support
  user: omar
  query: {measures: [tickets, first_response_minutes, csat], by: [agent], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Grace Park handled the most tickets in Q1 (57), while Dmitri earned the best CSAT at 85.2%."
    - "May took 45 tickets and Will took 38, with average first response times of 42.6 and 56.1 minutes respectively."
    - "The team received 320 tickets between January and March 2026. First response averaged 48.3 minutes, and customer satisfaction was 78.3%."
    - "- Noor: 42 tickets, 77.8% CSAT\n- Tomás: 41 tickets, 82.6% CSAT\n- Grace Okafor: 43 tickets, 77.8% CSAT"
  false:
    - "Grace Okafor handled 57 tickets in Q1."
    - "Dmitri's average first response time was 60.4 hours."
    - "Dmitri handled the most tickets, with 54."
    - "- Noor: 42 tickets, 82.6% CSAT\n- Tomás: 41 tickets, 77.8% CSAT"
- project: tidewater_desk
  team: support
  user: omar
  query: {measures: [mrr, mrr.change, churned_seats], by: [plan], where: {plan: [Pro, Pro Plus, Enterprise]}, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Total MRR across these plans ended May 2026 at $107,521, an increase of $2,324."
    - "Pro Plus added $1,326 of MRR in May to reach $35,768, and Pro rose by $874 to $23,579."
    - "Enterprise remains the largest plan, at USD 48,174 in monthly recurring revenue, despite 36 churned seats."
    - "| | Pro | Pro Plus | Enterprise |\n|---|---|---|---|\n| MRR | $23,579 | $35,768 | $48,174 |\n| Churned seats | 25 | 14 | 36 |"
  false:
    - "MRR on the Pro plan was $35,768 in May."
    - "Enterprise MRR slipped by $124 in May."
    - "| | Pro | Pro Plus | Enterprise |\n|---|---|---|---|\n| MRR | $23,579 | $35,768 | $48,174 |\n| Churned seats | 14 | 25 | 36 |"
- project: tidewater_desk
  team: support
  user: omar
  query: {measures: [tickets, escalations], by: [week], start: '2026-05-03', end: '2026-05-30'}
  true:
    - "| Week starting | Tickets | Escalations |\n|---|---|---|\n| 3 May | 25 | 5 |\n| 10 May | 28 | 0 |\n| 17 May | 29 | 3 |\n| 24 May | 24 | 6 |"
    - "Ticket volume peaked at 29 in the week of May 17. The week beginning May 24 saw six escalations."
    - "There were 106 tickets and fourteen escalations from 3 May to 30 May 2026."
  false:
    - "The week beginning May 24 saw five escalations."
    - "We received 28 tickets in the week of May 17."
    - "There were 106 tickets and 14 escalations, an escalation rate of 13.2%."
