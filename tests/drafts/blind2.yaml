# Model-labelled drafts, written without sight of the checker.
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, media_spend_eur.share, conversions], by: [brand], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Acme Pure absorbed 64.7% of April's media spend, against 24.7% for Verde and 10.6% for Harvest Row."
    - "In April, €58,610 went to Verde, which returned 2,929 conversions."
    - "**Ranking by spend, April 2026**\n\n1. Acme Pure – €153,838 (64.7%)\n2. Verde – €58,610 (24.7%)\n3. Harvest Row – €25,262 (10.6%)"
  false:
    - "Acme Pure accounted for 64.7% of April's conversions."
    - "In May, €58,610 of media spend went to Verde."
    - "Acme Pure spent €153,838 in April, nearly two thirds of the total."
- team: marketing
  user: maria
  query: {measures: [otif_pct, otif_pct.change, unmet_demand_units], by: [region], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "OTIF in Western Europe dropped 11.4 points to 84.5% in April, leaving 13,622 units of demand unmet."
    - "Northern Europe bucked the trend: its service level improved by 1.1 percentage points, and its shortfall was just 104 units."
    - "Unmet demand for April came to 20,040 units (Western Europe 13,622; Southern Europe 6,314; Northern Europe 104)."
  false:
    - "OTIF in Southern Europe improved by 8.2 points to 88.5%."
    - "OTIF in Western Europe fell to 11.4% in April."
    - "Unmet demand for April came to 20,040 units (Western Europe 13,622; Southern Europe 104; Northern Europe 6,314)."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, impressions, otif_pct, service_penalty_eur], where: {brand: Verde, region: Southern Europe}}
  true:
    - "Here is the picture for Verde in Southern Europe: on time in full came in at 96.2%."
    - "Verde's EUR 41,230 of media spend in Southern Europe bought 5,413,712 impressions. On the supply side, OTIF held at 96.2% and fines were only EUR 838."
    - "| Metric | Value |\n|---|---|\n| Media spend | €41,230 |\n| Impressions | 5,413,712 |\n| OTIF | 96.2% |\n| Service penalties | €838 |"
    - "For Verde in Southern Europe, spend and penalties were €41,230 and €838, respectively."
  false:
    - "Retailers fined Verde 41,230 euros in Southern Europe."
    - "Verde's media spend in Northern Europe was EUR 41,230."
    - "Verde's ads in Southern Europe received 5,413,712 clicks."
    - "Verde's OTIF in Southern Europe was above 96.2%, with penalties of €838k."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, average_daily_rate, average_stay], by: [room_type], where: {channel: Website}, start: '2026-01-01', end: '2026-06-30'}
  true:
    - "Suites commanded the highest ADR on the website, £311.10, whereas singles averaged £87.10."
    - "In the first half of 2026 the website sold 486 room nights: 218 in Double rooms, 101 in Family rooms, 98 in Singles and 69 in Suites."
    - "The average length of stay ranged from 2.5 nights for Suite bookings to 2.9 nights for Single rooms."
    - "Family rooms: 101 nights sold at an average daily rate of 170.22 pounds."
  false:
    - "Phone bookings for Suites had an ADR of £311.10."
    - "The average length of stay in Double rooms was 218 nights."
    - "Single rooms sold the fewest nights, 98."
    - "Family rooms had an ADR of £170."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.change, bookings.change_pct], by: [city], where: {city: [London, Bath, York, Edinburgh]}, start: '2026-06-01', end: '2026-06-30'}
  true:
    - "Edinburgh grew fastest in June, with bookings up 31.6% to 25."
    - "London took 36 bookings, four more than in May."
    - "Bookings, June 2026 vs the previous month:\n\n| City | Bookings | Change | Change % |\n|---|--:|--:|--:|\n| London | 36 | +4 | +12.5% |\n| Edinburgh | 25 | +6 | +31.6% |\n| Bath | 18 | +4 | +28.6% |\n| York | 9 | +2 | +28.6% |"
  false:
    - "London took 36 bookings, six more than in May."
    - "Bookings in Bath were up 28.6% year on year."
    - "York's bookings doubled in June, to 9."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, energy_cost, headcount], by: [fiscal_year], start: '2024-04-01', end: '2026-03-31'}
  true:
    - "Room revenue for the full period was £747,027.29."
    - "In the fiscal year starting April 2025, room revenue was £369,082.61 and energy cost £30,854.13."
    - "Over the whole period, from 1 April 2024 to 31 March 2026, energy costs added up to GBP 62,050.92."
    - "Headcount was 160 for the fiscal year that began on 1 April 2024."
  false:
    - "Energy cost over the full period was £31,196.79."
    - "In the fiscal year starting April 2025, room revenue was £377,944.68."
    - "Room revenue fell by £8,862.07 to £369,082.61 in the fiscal year starting April 2025."
    - "Payroll cost £30,854.13 in the fiscal year starting April 2025."
- project: tidewater_desk
  team: support
  user: omar
  query: {measures: [tickets, escalation_rate, resolution_hours], by: [priority], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Priority 1 tickets were escalated most often, with an escalation rate of 30.0%, and had a median resolution time of 5.6 hours."
    - "Of the 1,355 tickets created in 2025, 584 were priority 3."
    - "| Priority | Tickets | Escalation rate | Median resolution (hours) |\n|---|---|---|---|\n| 1 | 170 | 30.0% | 5.6 |\n| 2 | 300 | 15.7% | 8.5 |\n| 3 | 584 | 10.6% | 15.7 |\n| 4 | 301 | 9.6% | 21.0 |"
  false:
    - "Priority 2 had a median resolution time of 15.7 hours."
    - "There were 300 priority 4 tickets in 2025."
    - "P1 tickets had a median resolution time of 5.6 days."
- project: tidewater_desk
  team: support
  user: omar
  query: {measures: [tickets, tickets.share], by: [status], where: {category: Login}, start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Of 173 Login tickets, 123 (71.1%) are Closed and 27 (15.6%) are still Open."
    - "Nine Login tickets are on hold, and fourteen are pending."
    - "Open tickets make up 15.6% of the Login category for January to May 2026."
  false:
    - "Twenty-seven Login tickets are pending."
    - "Of 173 Data Export tickets, 123 are Closed."
    - "71.1% of Login tickets are not Closed."
- project: tidewater_desk
  team: support
  user: omar
  query: {measures: [tickets, csat], by: [queue, channel], where: {channel: [Chat, Email]}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "In the Technical queue, CSAT was 68.2% on chat and 73.9% on email."
    - "Onboarding's email tickets scored best, with 80.2% CSAT across 174 tickets."
    - "**Billing queue**\n- Chat: 174 tickets\n- Email: 153 tickets\n\n**Technical queue**\n- Chat: 242 tickets\n- Email: 197 tickets"
  false:
    - "In the Technical queue, CSAT was 73.9% on chat and 68.2% on email."
    - "**Billing queue**\n- Chat: 242 tickets\n- Email: 197 tickets\n\n**Technical queue**\n- Chat: 174 tickets\n- Email: 153 tickets"
    - "The Onboarding queue received 196 tickets in total in 2025."
