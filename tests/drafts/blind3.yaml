# Model-labelled drafts, written without sight of the checker.
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, clicks, ctr_pct, conversions], by: [campaign]}
  true:
    - "Verde Always On generated 143,947 clicks and 4,415 conversions on a media spend of €89,395."
    - "## Campaign efficiency\n\nThe Refill Launch posted the strongest click-through rate (2.30%), while Picnic Season trailed at 0.98%. Across all campaigns, CTR stood at 1.83%."
    - "| Campaign | Spend | Conversions |\n|:--|--:|--:|\n| Harvest Row Easter Table | €48,863 | 2,120 |\n| Harvest Row Picnic Season | €49,137 | 1,922 |\n| Verde Earth Week | €31,005 | 1,567 |"
  false:
    - "Verde Always On generated 143,947 clicks and 1,567 conversions on a media spend of €89,395."
    - "The Refill Launch posted the strongest click-through rate (2.3%), with just over 1 million clicks."
    - "| Campaign | Spend | Conversions |\n|:--|--:|--:|\n| Harvest Row Easter Table | €49,137 | 2,120 |\n| Verde Earth Week | €31,005 | 1,567 |"
- team: marketing
  user: maria
  query: {measures: [demand_units, unmet_demand_units, otif_pct], by: [month], where: {brand: Harvest Row}}
  true:
    - "Demand for Harvest Row was 55,998 units in March, 44,814 in April and 44,740 in May."
    - "May was Harvest Row's cleanest month: only 63 units of demand went unmet and OTIF reached 97.3%."
    - "Over the whole period, Harvest Row's OTIF was 96.8% and the shortfall added up to 997 units."
  false:
    - "Harvest Row's unmet demand peaked in March at 533 units."
    - "In May, Harvest Row recorded 63 units of unmet demand, with OTIF of 97.3% across 1,640 orders."
    - "Demand for Harvest Row in April came to 44,814 euros."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, media_spend_eur.share], by: [region]}
  true:
    - "Western Europe absorbed 73.5% of media spend (EUR 369,187)."
    - "Southern and Northern Europe received €67,544 and €65,259 respectively."
    - "1. Western Europe – €369,187 (73.5%)\n2. Southern Europe – €67,544 (13.5%)\n3. Northern Europe – €65,259 (13.0%)"
  false:
    - "Northern and Southern Europe received €67,544 and €65,259 respectively."
    - "Western Europe absorbed nearly three quarters of media spend, at EUR 369,187."
    - "Total media spend was £501,990, of which Western Europe took 73.5%."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, bookings, average_daily_rate, cancellation_rate], where: {hotel: Castle Gate}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Castle Gate took 185 bookings in 2025 and earned £52,579.29 in room revenue."
    - "**Castle Gate, 2025**\n\n* Room revenue: GBP 52,579.29\n* ADR: GBP 136.22\n* Cancellation rate: 14.6%"
    - "At an average daily rate of £136.22, the hotel brought in £52,579.29, although 14.6% of bookings were cancelled."
  false:
    - "Castle Gate took 185 bookings in 2025 and earned £52,579 in room revenue."
    - "Castle Gate took 185 bookings in 2024, with a cancellation rate of 14.6%."
    - "Castle Gate had 185 cancellations in 2025, and its ADR was £136.22."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_nights], by: [region], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "In Q1 2026 the South East led with room revenue of £41,610.31 from 246 room nights."
    - "The North (£17,094.29) edged out Scotland (£16,097.26) on revenue, and the South West came last with £12,819.72."
    - "Group-wide, we sold 593 room nights in the quarter, for revenue of £87,621.58."
  false:
    - "In Q1 2026 the South West led with room revenue of £41,610.31 from 246 room nights."
    - "Scotland sold 136 room nights for £16,097.26."
    - "Group-wide room revenue for the quarter was £87,612.58."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.year_ago, bookings.year_change, bookings.year_change_pct], by: [channel], start: '2026-04-01', end: '2026-06-30'}
  true:
    - "Corporate bookings grew 34.7% year on year, from 49 to 66."
    - "Bookings totalled 316 in Q2 2026, up 35 (12.5%) on the 281 of a year earlier."
    - "The Website remained the largest channel with 117 bookings, 8 more than a year ago."
  false:
    - "Corporate bookings were down 34.7% year on year, at 66."
    - "Phone bookings went from 32 a year ago to 26 in Q2 2026."
    - "Online Travel Agent bookings rose 7.3% year on year to 101."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, first_response_minutes, csat], by: [channel], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Phone had the fastest average first response in 2025, at 45.6 minutes, compared with 48.5 minutes for both Chat and Email."
    - "| Channel | Tickets | FRT (min) | CSAT |\n|---|---|---|---|\n| Chat | 612 | 48.5 | 68.8% |\n| Email | 524 | 48.5 | 72.6% |\n| Phone | 219 | 45.6 | 72.1% |\n| **All** | **1,355** | **48.0** | **70.8%** |"
    - "Of the 1,355 tickets created in 2025, 612 arrived by chat. Customer satisfaction on that channel was 68.8%."
  false:
    - "Phone had the fastest average first response in 2025, at 45.6 hours."
    - "Chat handled 612 tickets. Customer satisfaction on that channel was 72.6%."
    - "Email brought in 524 tickets, handled by seven agents, with a CSAT of 72.6%."
- project: tidewater_desk
  team: finance
  user: alex
  query: {measures: [mrr, mrr.change, mrr.change_pct], by: [month], start: '2026-02-01', end: '2026-05-31'}
  true:
    - "MRR closed May 2026 at $107,521, an increase of $2,324 (2.2%) over April."
    - "MRR growth slowed to 1.3% in April, after 1.8% in March."
    - "### MRR by month\n- February: USD 101,981 (+2.1%)\n- March: USD 103,801 (+1.8%)\n- April: USD 105,197 (+1.3%)\n- May: USD 107,521 (+2.2%)"
  false:
    - "MRR closed May 2026 at $107,521, a decline of $2,324 from April."
    - "In March, MRR rose by 1.8 percentage points to $103,801."
    - "MRR reached $107.5K in May 2026."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, escalations, escalation_rate, resolution_hours], by: [queue]}
  true:
    - "The Technical queue handled 797 tickets, of which 106 were escalated, an escalation rate of 13.3%."
    - "Median resolution time ranged from 11.8 hours in Onboarding to 13.0 hours in Billing."
    - "Overall there were 270 escalations on 1,977 tickets (13.7%)."
  false:
    - "The Technical queue handled 797 tickets and had an escalation rate of 12.3%."
    - "Median resolution time in Onboarding was 11.8 days."
    - "Onboarding saw 270 escalations on 620 tickets."
- project: larkspur_hotels
  team: experience
  user: alex
  query: {measures: [review_score, reviews], by: [hotel], order_by: [-review_score], limit: 3}
  true:
    - "The Crescent tops the table with an average review score of 8.46 from 68 reviews."
    - "Castle Gate (8.27) and Minster Court (8.26) are almost level on average review score."
    - "Guests left 104 reviews for Castle Gate, against 58 for Minster Court."
  false:
    - "The Crescent tops the table with an average review score of 8.5 from 68 reviews."
    - "Minster Court's rating is 8.27, based on 58 reviews."
    - "Castle Gate collected 104 reviews, 46 more than Minster Court."
