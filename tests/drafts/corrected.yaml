# Model-labelled drafts about sheets of sheets.py. Each stands for a kind of wording that takes a rule to get right.
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.change_pct, seats.change, mrr], start: '2025-04-01', end: '2025-06-30'}
  false:
    - "Seats rose by 211 from 3,570 in Q2 2025, a gain of 6.3%."
- query: {measures: [media_spend_eur, penalty_to_spend_pct], by: [brand, region], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Harvest Row in Northern Europe had the lowest penalty share on record for 1 March to 31 May 2026, 0.9% on spend of EUR 44,004. Acme Pure shows no spend in Northern or Southern Europe, and no penalty share is available there."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, average_daily_rate.running], by: [month], start: '2024-12-01', end: '2025-03-31'}
  true:
    - "February 2025's ADR of £155.37 lifted the running rate since December to £149.85. March was the best of the four months, at £159.65."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [territory], order_by: [-tickets], limit: 3}
  true:
    - "APAC leads with 603 tickets, ahead of EMEA (511) and North America (455). The total across all 4 territories is 1,977."
  false:
    - "APAC (603), EMEA (511) and North America (455) together account for 1,977 tickets."
- query: {measures: [impressions], where: {region: Northern Europe}}
  true:
    - "Maria, marketing's data shows a total of 8,795,624 impressions for the Northern Europe region."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.rolling_3], by: [month], start: '2025-01-01', end: '2025-03-31'}
  true:
    - "Monthly CSAT, with the rolling 3-month figure in brackets:\n- Jan 2025: 77.2% (77.2%)\n- Feb 2025: 70.0% (73.2%)\n- Mar 2025: 62.0% (69.2%)"
    - "Rolling 3-month CSAT stood at 69.2% in March 2025, above the 62.0% for that month alone. Bear in mind that CSAT data only starts on 1 January 2025."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [plan], where: {category: Login}}
  true:
    - "Login tickets escalate most often on the Pro plan (14.9%) and least often on Pro Plus (11.0%). The rate across all plans is 12.9%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], start: '2024-10-01', end: '2025-09-30'}
  true:
    - "Nina, over the twelve months to the end of September 2025, our cancellation rate came to 13.2%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [error_code]}
  true:
    - "Tickets with error code 401 have the highest escalation rate, 16.0%, and those with 404 the lowest, 11.5%."
    - "Escalation rate by error code:\n- 401: 16.0%\n- 404: 11.5%\n- 500: 13.4%\n- No code: 13.7%\n- All tickets: 13.7%"
  false:
    - "13.7% of tickets have no error code, and code 401 has the highest escalation rate at 16.0%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, room_revenue, room_nights], by: [quarter], where: {region: Scotland}, start: '2025-04-01', end: '2026-03-31'}
  false:
    - "Q3 2025 was Scotland's best quarter for both room revenue (GBP 19,731.27) and room nights sold (148)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue], where: {city: York}, start: '2025-03-01', end: '2025-05-31'}
  true:
    - "Over the three months to the end of May 2025, rooms in York brought in 6,160.09 pounds."
- query: {measures: [clicks, impressions, otif_pct], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Maria, supply has OTIF at 91.7% for April and May 2026, while marketing logged 996,373 clicks. The dates cut a week, which counts whole if its first day falls inside them."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, resolution_hours], by: [month], start: '2026-02-01', end: '2026-05-31'}
  true:
    - "April was the toughest month from February to May 2026: escalations peaked at 15.0% and median resolution time at 16.0 hours."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [room_type], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Not much separates the room types on cancellations in 2025, Nina: rates range from 12.5% to 13.3%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.rolling_3, service_credits, tickets], by: [quarter], start: '2025-04-01', end: '2026-03-31'}
  false:
    - "Service credits fell every quarter, from $7,923.41 in Q2 2025 to $6,684.53 in Q1 2026."
- query: {measures: [impressions, media_spend_eur]}
  true:
    - "Marketing totals, with no date filter:\n- Impressions: 74,004,300\n- Media spend: EUR 501,990"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.share], by: [guest_country], where: {city: Bath}, start: '2026-01-01', end: '2026-06-30'}
  true:
    - "After the United Kingdom, Germany was Bath's biggest source of room nights in H1 2026, with 32 (18.5%). The United States was the smallest, at 12."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, energy_cost], start: '2025-03-01', end: '2025-06-30'}
  true:
    - "Energy came to £8,933.85 from March through June 2025, Nina."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours]}
  true:
    - "Sam, with no filters applied, the median time to resolve a ticket comes out at 12.3 hours."
- query: {measures: [demand_units, clicks], by: [quarter], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Q2 2026 up to 31 May shows 415,727 units of demand and 996,373 clicks, against 232,177 and 355,316 in Q1. The two aren't like for like, as the periods hold from 5 to 8 weeks."
    - "Data covers 2 March to 31 May 2026 only:\n- Q1: 232,177 units of demand, 355,316 clicks\n- Q2: 415,727 units of demand, 996,373 clicks"
  false:
    - "Over the full second quarter, April to June 2026, demand was 415,727 units and clicks were 996,373."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.running, first_response_minutes], by: [week], start: '2025-02-01', end: '2025-02-28'}
  true:
    - "Average first response was quickest in the week of 2 February (29.6 minutes) and slowed each week after, to 59.8 minutes in the week of 23 February, which the dates cut short."
    - "The weeks of 2 and 9 February 2025 tied for busiest, with 28 tickets each. The running count reached 85 by the end of the week of 16 February and closed the month at 110."
- query: {measures: [demand_units, media_spend_eur], by: [campaign], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Demand totalled 647,904 units for March to May 2026, of which 149,439 fell under no campaign. The campaign groups overlap, so their rows can add up to more than the total."
- query: {measures: [media_spend_eur, service_penalty_eur, closing_stock_units], by: [campaign], order_by: [-media_spend_eur], limit: 3, where: {region: Southern Europe}, start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Of the €751 in service penalties in Southern Europe in March, €480 fell under no campaign and €271 under Verde Always On. Acme Pure Refill Launch shows 1,880 units of closing stock."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [agent], where: {account: Saffron Labs}, start: '2025-03-01', end: '2025-05-31'}
  true:
    - "Will scored 50.0% on the Saffron Labs account for March–May 2025, below the account's overall CSAT of 60.0%. There's no CSAT data for Noor."
- query: {measures: [penalty_to_spend_pct, otif_pct], by: [brand], order_by: [penalty_to_spend_pct], limit: 3, where: {campaign: Harvest Row Easter Table}}
  true:
    - "Harvest Row Easter Table campaign:\n- OTIF: 97.4%\n- Penalties as a share of spend: 0.0% (nothing on record for service penalties)"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, average_stay.year_ago, average_stay.year_change, headcount, average_daily_rate], by: [region], start: '2025-04-01', end: '2025-06-30'}
  true:
    - "The South East had both the highest average daily rate (£166.79) and the largest headcount (75 of 169) from 1 April to 30 June 2025. Scotland had the lowest rate, at £117.24. Guests stayed longest in the North, averaging 2.6 nights, though that is 0.2 nights shorter than a year ago."
- query: {measures: [impressions, conversions], by: [region], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Impressions / conversions, Mar–May 2026:\n- Northern Europe: 8,795,624 / 2,919\n- Southern Europe: 14,720,076 / 7,551\n- Western Europe: 50,488,600 / 32,187\n- Total: 74,004,300 / 42,657"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.year_change_pct, churned_seats.year_ago], by: [quarter], start: '2025-10-01', end: '2026-05-31'}
  true:
    - "We lost 293 seats in Q1 2026, 2.3% fewer than the 300 a year earlier."
- query: {measures: [demand_units, penalty_to_spend_pct, clicks], by: [region]}
  true:
    - "Western Europe has the most demand (313,642 units) and the most clicks (1,023,694), out of totals of 647,904 units and 1,351,689 clicks."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, average_daily_rate], by: [month], start: '2024-07-01', end: '2024-09-30'}
  false:
    - "The average daily rate fell each month of Q3 2024, from £152.66 in July to £141.00 in September."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.rolling_3, csat], by: [quarter], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Q2 2026 so far (to 31 May):\n- Churned seats: 212\n- Rolling 3-quarter churned seats: 803\n- CSAT: 74.1%"
  false:
    - "Over the full second quarter of 2026, April through June, 212 seats churned and CSAT was 74.1%."
- query: {measures: [unmet_demand_units], by: [region], order_by: [-unmet_demand_units], limit: 3}
  true:
    - "Northern Europe has just 922 units of unmet demand, well below Southern Europe's 7,073. Western Europe, at 16,145, has more than both combined."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [month], start: '2025-09-01', end: '2025-11-30'}
  true:
    - "Nina, there were 34 cancellations between 1 September and 30 November 2025. September had the most, with 16."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, room_nights], by: [month], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Both measures slipped each month from January to March 2026. Room nights sold went from 213 to 194 to 186, and unique guests from 78 to 76 to 69."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.rolling_3, service_credits, churned_seats], by: [quarter], start: '2025-10-01', end: '2026-06-16'}
  true:
    - "Average first response time:\n- Q4 2025: 49.8 min (rolling 3-quarter: 48.0)\n- Q1 2026: 48.3 min (rolling 3-quarter: 49.4)\n- Q2 2026, to 16 June: 49.0 min (rolling 3-quarter: 49.0)"
- query: {measures: [service_penalty_eur, service_penalty_eur.share], by: [campaign], start: '2026-05-01', end: '2026-05-17'}
  true:
    - "Service penalties totalled €4,470 from 1 to 17 May 2026, with €3,950 (88.4%) falling under Acme Pure Refill Launch."
    - "Harvest Row Picnic Season saw only €151 in service penalties, or 3.4% of the total. That is less than the €369 not tied to any campaign."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, bookings], by: [city]}
  true:
    - "London is the largest city on both counts, with a headcount of 49 and 857 bookings. York is the smallest, with 13 staff and 219 bookings."
    - "Bath has more staff than Manchester (19 vs 17) but fewer bookings (275 vs 347). Edinburgh ranks second on both, with a headcount of 37 and 588 bookings."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.rolling_3, csat, mrr], by: [quarter], start: '2025-07-01', end: '2026-05-31'}
  true:
    - "MRR rose every quarter, from $93,641 in Q3 2025 to $107,521 in Q2 2026 (to 31 May). Over the same period, 1,068 seats churned and CSAT was 72.3%."
    - "CSAT climbed from 66.8% in Q3 2025 to a peak of 78.3% in Q1 2026, then slipped to 74.1% in the partial Q2. Churned seats were highest in Q4 2025, at 298."
    - "| Quarter | Churned seats | Rolling 3-quarter churned seats | MRR (USD) |\n|---|---|---|---|\n| Q3 2025 | 265 | 794 | 93,641 |\n| Q4 2025 | 298 | 792 | 97,888 |\n| Q1 2026 | 293 | 856 | 103,801 |\n| Q2 2026 (partial) | 212 | 803 | 107,521 |"
  false:
    - "CSAT improved in every quarter, from 66.8% in Q3 2025 to 74.1% in Q2 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, cancellation_rate, room_revenue], start: '2024-08-01', end: '2024-11-30'}
  true:
    - "Nina, finance puts headcount at 167 for Aug–Nov 2024, and our own figures show room revenue of GBP 115,763.61."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, mrr], by: [territory], order_by: [-escalations], limit: 3}
  true:
    - "APAC has the most escalations, 80, followed by EMEA with 74 and North America with 61. The total across all 4 territories is 270."
    - "Of the three territories shown, APAC has the lowest MRR (USD 18,829) but the most escalations (80). Total MRR, including the territory not shown, is USD 107,521."
- query: {measures: [service_penalty_eur, service_penalty_eur.share, penalty_to_spend_pct], by: [brand], start: '2026-01-01', end: '2026-05-17'}
  true:
    - "Service penalties by brand, 1 January to 17 May 2026 (the data only starts on 2 March):\n- Acme Pure: EUR 52,629 (90.8% of penalties)\n- Verde: EUR 2,914 (5.0%)\n- Harvest Row: EUR 2,393 (4.1%)"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, cancellation_rate.rolling_3], by: [month], start: '2025-01-01', end: '2025-04-30'}
  true:
    - "The cancellation rate peaked at 18.8% in March 2025 before dropping to 11.0% in April. For January to April as a whole it was 13.3%."
- query: {measures: [demand_units, demand_units.rolling_3, closing_stock_units], by: [week], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "For the weeks starting in March (the last one counted whole):\n- Total demand: 232,177 units\n- Latest rolling 3-week demand: 143,006 units\n- Final closing stock: 14,705 units"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [channel], start: '2025-10-01', end: '2026-06-30'}
  false:
    - "Only Online Travel Agent, at 10.9%, was above the overall cancellation rate of 9.2%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.share], by: [category], where: {account: Nimbus Logistics}, start: '2025-02-01', end: '2025-05-31'}
  true:
    - "After Billing, Login was the most common topic for Nimbus Logistics at 20.8% of its tickets. Data Export and Data Import tied on 4 tickets each."
- query: {measures: [service_penalty_eur, demand_units], by: [month], start: '2026-03-01', end: '2026-05-17'}
  true:
    - "April drove most of the service penalties: EUR 48,098 of the EUR 57,936 incurred from 1 March to 17 May 2026."
    - "Demand was 232,177 units in March, 223,597 in April and 99,653 in May up to the 17th. The months hold unequal numbers of weeks, so they aren't like for like."
    - "| Month | Penalties (EUR) | Demand (units) |\n|---|---|---|\n| March | 5,368 | 232,177 |\n| April | 48,098 | 223,597 |\n| May (to the 17th) | 4,470 | 99,653 |\n| Total | 57,936 | 555,427 |"
  false:
    - "April was the peak month for both service penalties (EUR 48,098) and demand (223,597 units)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.previous, room_nights.change_pct, room_revenue], by: [week], start: '2026-06-01', end: '2026-06-30'}
  true:
    - "We sold 285 room nights in June 2026, up 41.1% on the previous 202, for room revenue of £44,922.57."
    - "The week of 1 June was the strongest, with 76 room nights (+162.1% from 29) and GBP 14,322.84 in revenue. Room nights then slipped to 70, 63 and 62 over the next three weeks."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [territory]}
  false:
    - "North America leads on CSAT with 73.6%, and Latin America comes last with 72.1%."
- query: {measures: [demand_units, media_spend_eur], by: [campaign], order_by: [-demand_units], limit: 3, where: {region: Southern Europe}}
  true:
    - "Verde Always On came second for demand in Southern Europe with 54,375 units, and had media spend of EUR 28,211. Across all rows, demand was 197,225 units and spend was EUR 67,544."
    - "Southern Europe demand, top 3 of 5 rows (campaigns overlap):\n- Acme Pure Refill Launch: 79,463 units\n- Verde Always On: 54,375 units\n- No campaign: 42,558 units"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, unique_guests], by: [hotel], where: {loyalty_tier: Gold}}
  true:
    - "Top three hotels by Gold-tier room revenue:\n1. The Regent: GBP 53,275.42 (56 guests)\n2. Castle Gate: GBP 27,032.30 (52 guests)\n3. Canal House: GBP 26,638.87 (56 guests)"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.change_pct, seats.change], by: [quarter], where: {territory: Latin America}, start: '2025-07-01', end: '2026-05-31'}
  true:
    - "Latin America seats:\n- Q3 2025: 1,099 (+12.5%)\n- Q4 2025: 1,126 (+2.5%)\n- Q1 2026: 1,193 (+6.0%)\n- Q2 2026, to 31 May: 1,247 (+5.6%)"
  false:
    - "Latin America seats grew 27.6%, from 1,099 in Q3 2025 to 1,247 in Q2 2026."
- query: {measures: [service_penalty_eur], where: {brand: Verde}, start: '2026-04-01', end: '2026-05-17'}
  true:
    - "Maria, Verde's service penalties for 1 April to 17 May come to €1,599. The dates cut a week, which counts whole if its first day falls within them."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, escalation_rate], by: [month], start: '2025-07-01', end: '2025-10-31'}
  false:
    - "The escalation rate rose every month, from 8.7% in July 2025 to 23.0% in October."
- query: {measures: [impressions, impressions.share, closing_stock_units], by: [brand], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Acme Pure took 54.3% of March 2026 impressions (11,173,658 of 20,576,649), ahead of Harvest Row on 23.4% and Verde on 22.3%."
  false:
    - "Acme Pure led March on both impressions (11,173,658) and closing stock (4,789 units)."
- query: {measures: [demand_units], by: [campaign]}
  true:
    - "Total demand is 647,904 units, and 149,439 of those fall outside any campaign. The campaigns overlap, so their rows can add up to more than the total."
- query: {measures: [clicks, clicks.rolling_3], by: [month], where: {region: Northern Europe}, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Clicks in Northern Europe rose from 26,618 in April 2026 to 33,922 in May, for a total of 60,540 over the two months."
- query: {measures: [impressions, closing_stock_units], by: [brand, campaign]}
  true:
    - "Acme Pure Refill Launch delivered 44,637,325 of the 74,004,300 total impressions, more than any other campaign."
    - "Verde Always On has the highest closing stock of any campaign, at 9,053 units, alongside 12,084,696 impressions. Total closing stock is 24,900 units; the campaign rows overlap, so don't add them up."
    - "Harvest Row's two campaigns were close on impressions:\n- Easter Table: 6,622,894 impressions, closing stock of 4,683 units\n- Picnic Season: 6,614,125 impressions, closing stock of 3,662 units"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, average_daily_rate], by: [loyalty_tier], order_by: [-room_revenue], limit: 3, where: {room_type: Double}, start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Double rooms earned GBP 150,675.53 from 1 April 2025 to 31 March 2026, at an average daily rate of GBP 125.46. Bronze members contributed the most, GBP 78,994.81."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, escalation_rate, escalations], by: [agent], order_by: [-first_response_minutes], limit: 3, where: {account: Juniper Bank}, start: '2025-03-01', end: '2025-03-31'}
  true:
    - "Juniper Bank had just 1 escalation in March 2025, and it was Will's. That put Will's escalation rate at 50.0% and the account's at 14.3%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [channel], where: {loyalty_tier: Bronze}, start: '2026-04-01', end: '2026-06-30'}
  true:
    - "Nina, in the Bronze tier, website bookings were cancelled at a higher rate than phone bookings (11.1% vs 10.0%). Corporate was lowest, at 3.6%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, average_stay.year_ago, average_stay.year_change, average_daily_rate], by: [month], where: {guest_country: Japan}, start: '2025-04-01', end: '2025-06-30'}
  true:
    - "April was the only month of the three in which Japanese guests stayed longer than a year before: 2.4 nights against 2.0. May was down 0.5 nights and June down 0.3."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.year_change_pct, first_response_minutes.year_ago], by: [agent], where: {error_code: 404}, start: '2025-12-01', end: '2026-03-31'}
  true:
    - "Noor was quickest on 404 tickets, averaging 17.7 minutes to first response, down 69.1% year on year. Tomás was slowest, at 73.9 minutes."
- query: {measures: [service_penalty_eur], start: '2026-05-01', end: '2026-05-17'}
  true:
    - "Maria, the supply team's figure for service penalties is €4,470 for 1 May through 17 May 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes]}
  true:
    - "First response, all tickets: 48.2 min on average."
- query: {measures: [service_penalty_eur, demand_units], by: [campaign]}
  true:
    - "Acme Pure Refill Launch is associated with EUR 51,331 of the EUR 57,936 in service penalties. It also has the highest demand, at 246,799 units."
- query: {measures: [unmet_demand_units], by: [campaign], order_by: [-unmet_demand_units], limit: 3}
  true:
    - "Unmet demand by campaign, first 3 of 6 rows:\n- Acme Pure Refill Launch: 21,388 units\n- (none): 1,224 units\n- Verde Always On: 1,214 units"
    - "Maria, unmet demand comes to 24,140 units overall. Verde Always On shows 1,214, far behind the 21,388 for Acme Pure Refill Launch. Bear in mind that the campaign groups overlap."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.change_pct, tickets.change], by: [quarter], where: {territory: Latin America}, start: '2026-01-01', end: '2026-06-16'}
  true:
    - "Latin America raised 124 tickets from 1 January to 16 June 2026: 65 in Q1 and 59 so far in Q2."
    - "Tickets from Latin America slipped 1.5% in Q1 2026, to 65. The partial second quarter stands at 59."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost, room_nights], by: [month], start: '2025-03-01', end: '2025-06-30'}
  false:
    - "Room nights sold rose every month, from 172 in March to 249 in June 2025."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.year_change_pct, tickets.year_ago], by: [status], where: {priority: 2}, start: '2026-01-01', end: '2026-01-31'}
  true:
    - "Priority 2 tickets, January 2026 against a year ago:\n- Closed: 15 vs 17 (-11.8%)\n- Open: 2 vs 1 (+100.0%)\n- Pending: 1 vs 1 (0.0%)\n- On Hold: 0 vs 1 (-100.0%)"
- query: {measures: [impressions, ctr_pct], by: [brand], order_by: [-impressions], limit: 3, start: '2026-05-01', end: '2026-05-31'}
  false:
    - "Verde came last in May on both impressions (3,771,651) and click-through rate (1.22%)."
- query: {measures: [clicks, service_penalty_eur], by: [month], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Most of the EUR 52,568 in service penalties came in April (48,098). April was also the stronger month for clicks, at 693,695."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.year_change_pct, room_nights.year_change], by: [month], where: {room_type: Double}, start: '2025-02-01', end: '2025-05-31'}
  true:
    - "Double rooms sold 97 nights in April 2025, up 26.0% year on year, and then 86 in May, down 33.3%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings], by: [month], where: {room_type: Suite}, start: '2024-10-01', end: '2024-12-31'}
  true:
    - "Suite bookings slipped from 12 in October to 10 in November before rebounding to 14 in December 2024."
- query: {measures: [media_spend_eur], by: [campaign]}
  true:
    - "The two Harvest Row campaigns were close on media spend, with Picnic Season at EUR 49,137 and Easter Table at EUR 48,863. Verde Earth Week spent the least, EUR 31,005."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, review_score.change_pct, review_score.change, average_stay], by: [month], start: '2026-02-01', end: '2026-05-31'}
  true:
    - "From February to May 2026, reviews averaged 7.97, up 0.03 (+0.4%) on the previous period. Guests stayed 2.5 nights on average."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [month], start: '2025-11-01', end: '2026-02-28'}
  true:
    - "After dropping to 11.4 hours in January 2026, the median time to resolve went back up to 12.0 hours in February, still below November's 12.6."
- query: {measures: [impressions, conversions], by: [region], order_by: [-impressions], limit: 3}
  true:
    - "All regions together delivered 74,004,300 impressions and 42,657 conversions. Northern Europe had the fewest conversions of the three, 2,919."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.year_change_pct, escalations.year_change], start: '2026-04-01', end: '2026-06-16'}
  true:
    - "We logged 8 more escalations between 1 April and 16 June 2026 than over the same dates last year, for a total of 42."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, cancellation_rate.previous, cancellation_rate.change], by: [month], start: '2024-07-01', end: '2024-10-31'}
  true:
    - "The cancellation rate hit 14.8% in October 2024, up 3.5 points from 11.4% in September and the highest of the four months."
    - "For July to October 2024, cancellations ran at 12.2%, against 10.0% in the previous period. August was the only month in which the rate fell, by 4.1 points to 9.6%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, resolution_hours]}
  true:
    - "The median time to resolve a ticket is 12.3 hours. Ticket volume comes to 1,977 in all."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, review_score, average_daily_rate], by: [city], start: '2025-08-01', end: '2025-10-31'}
  true:
    - "London was the most expensive city, with an average daily rate of £177.35 against £146.13 overall. Brighton had both the lowest rate (£103.07) and the lowest review score (7.40)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, tickets, service_credits], by: [month], start: '2025-10-01', end: '2025-12-31'}
  false:
    - "Tickets rose in each month of Q4 2025, reaching 121 in December."
- query: {measures: [media_spend_eur, media_spend_eur.running, penalty_to_spend_pct], by: [month], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "- April 2026: media spend of €237,710, penalties at 20.2% of spend\n- May 2026: media spend of €122,085, penalties at 3.7% of spend\n- Both months: media spend of €359,795, penalties at 14.6% of spend"
- query: {measures: [unmet_demand_units, unmet_demand_units.running, conversions], by: [quarter], start: '2026-04-01', end: '2026-05-31'}
  false:
    - "Unmet demand came to 21,903 units over the full second quarter, April to June 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.running, csat, resolution_hours], by: [quarter], where: {error_code: 401}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "For 401 errors, Q3 2025 had the best CSAT (78.3%) despite the longest median resolution time (23.9 hours). For the full year, CSAT was 70.3% and the median was 14.0 hours."
  false:
    - "Escalations for error code 401 rose every quarter of 2025, from 4 in Q1 to 14 in Q4."
- query: {measures: [ctr_pct, clicks, demand_units], by: [month], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "April beat May on all three measures. Demand, for one, was 223,597 units in April against 192,130 in May."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], start: '2024-10-01', end: '2025-01-31'}
  true:
    - "Nina, I count 40 cancellations in total between the start of October 2024 and the end of January 2025."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.running, escalation_rate], by: [week], where: {queue: Onboarding}, start: '2025-02-01', end: '2025-02-28'}
  true:
    - "Onboarding tickets by week, February 2025:\n- 26 Jan (partial): 2\n- 2 Feb: 7\n- 9 Feb: 12\n- 16 Feb: 9\n- 23 Feb (partial): 12\nTotal: 42"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, reviews.running], by: [month], start: '2024-05-01', end: '2024-08-31'}
  false:
    - "Monthly reviews grew every month, from 27 in May 2024 to 31 in August."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [plan], order_by: [-tickets], limit: 3, start: '2025-12-01', end: '2025-12-31'}
  true:
    - "Top 3 plans by tickets, December 2025:\n1. Pro Plus: 48\n2. Enterprise: 38\n3. Pro: 21\nThe total across all 4 plans was 121."
    - "Of December's 121 tickets, 48 came from Pro Plus and 38 from Enterprise. Only the first 3 of 4 plans are shown."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, seats, mrr], by: [month], where: {territory: North America}, start: '2025-10-01', end: '2026-01-31'}
  false:
    - "North America's MRR grew every month, from USD 30,985 in October 2025 to USD 33,269 in January 2026."
- query: {measures: [penalty_to_spend_pct, service_penalty_eur, media_spend_eur], by: [region], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Penalties as a share of spend, January to May 2026 (data starts on 2 March):\n- Northern Europe: 3.4%\n- Southern Europe: 25.1%\n- Western Europe: 10.5%\n- Overall: 11.5%"
    - "Service penalties totalled €57,936, or 11.5% of the €501,990 media spend, between 2 March and 31 May 2026. Western Europe had both the largest penalties (€38,747) and the largest spend (€369,187)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [priority], order_by: [-tickets], limit: 3}
  true:
    - "Top 3 priorities by ticket count:\n1. Priority 3: 874\n2. Priority 2: 432\n3. Priority 4: 428\n\nThe total of 1,977 includes a row that isn't shown."
- query: {measures: [penalty_to_spend_pct, demand_units, unmet_demand_units], by: [region, brand], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "In Southern Europe, Acme Pure left 6,377 units of demand unmet, compared with 349 for Verde and 347 for Harvest Row. There is no penalty-to-spend figure for Acme Pure in that region."
- query: {measures: [service_penalty_eur]}
  true:
    - "You asked about service penalties: they come to 57,936 euros in all."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], by: [loyalty_tier], start: '2024-11-01', end: '2025-02-28'}
  true:
    - "We had 229 unique guests from 1 November 2024 to 28 February 2025, of whom 116 were Bronze."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, tickets]}
  true:
    - "The median time to resolve a ticket stands at 12.3 hours."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], where: {territory: North America}, start: '2025-10-01', end: '2026-06-16'}
  true:
    - "North American tickets waited 49.1 minutes on average for a first response between 1 October 2025 and 16 June 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost, bookings], start: '2026-06-01', end: '2026-06-30'}
  false:
    - "June 2026 brought 125 bookings worth GBP 11,497.49."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], where: {account: Alder Labs}}
  true:
    - "Escalation rate for Alder Labs: 5.3%, per support's data."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights], start: '2024-07-01', end: '2024-10-31'}
  true:
    - "Between the start of July and the end of October 2024, the hotels sold a total of 843 room nights."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], where: {priority: 3}}
  false:
    - "There are 874 tickets at priority 3 or higher."
    - "We have 874 priority 3 tickets still open."
- query: {measures: [conversions, media_spend_eur], by: [campaign], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Conversions and media spend by campaign, 2 March to 31 May 2026:\n- Acme Pure Refill Launch: 32,633 on €283,590\n- Verde Always On: 4,415 on €89,395\n- Harvest Row Easter Table: 2,120 on €48,863\n- Harvest Row Picnic Season: 1,922 on €49,137\n- Verde Earth Week: 1,567 on €31,005"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, room_nights], by: [month], where: {guest_country: United Kingdom}, start: '2024-07-01', end: '2024-10-31'}
  false:
    - "Cancellations by United Kingdom guests fell every month, from 9 in July 2024 to 5 in October."
- query: {measures: [ctr_pct, penalty_to_spend_pct, service_penalty_eur], by: [campaign], order_by: [-ctr_pct], limit: 3, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Verde Earth Week and Verde Always On each show EUR 1,599 in service penalties, which is 5.2% and 2.9% of spend respectively. Campaign groups overlap, so the rows shouldn't be added; the overall total is EUR 52,568."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.year_change_pct, headcount.year_change], start: '2026-02-01', end: '2026-05-31'}
  false:
    - "Headcount fell by 14 between February and May 2026, to 154."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.rolling_3], by: [month], start: '2025-05-01', end: '2025-08-31'}
  true:
    - "The rolling 3-month escalation count went from 40 in May 2025 to a peak of 43 in July, then eased to 41 in August."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, mrr], by: [month], start: '2025-06-01', end: '2025-08-31'}
  false:
    - "Average first response time improved each month, from 50.6 minutes in June 2025 to 47.3 in August."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, tickets, first_response_minutes], by: [week], where: {channel: Chat}, start: '2025-05-01', end: '2025-05-31'}
  true:
    - "Chat CSAT by week, May 2025:\n- Week of 27 Apr (cut short): 50.0%\n- Week of 4 May: 77.8%\n- Week of 11 May: 77.8%\n- Week of 18 May: 80.0%\n- Week of 25 May: 60.0%"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, room_nights, bookings], by: [room_type], order_by: [-unique_guests], limit: 3, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Across all room types, 2025 brought 401 unique guests, 1,166 bookings and 2,564 room nights. Single rooms ranked second on guests with 179, ahead of Family with 155."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [month], where: {queue: Billing}, start: '2025-10-01', end: '2025-12-31'}
  true:
    - "Billing queue, median hours to resolve:\n- Oct 2025: 11.1\n- Nov 2025: 10.8\n- Dec 2025: 16.2\n- Whole quarter: 13.1"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, room_nights], by: [room_type], where: {loyalty_tier: Gold}}
  false:
    - "Among Gold members, Family rooms drew more unique guests than Singles, at 67, and sold 254 room nights."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [status], order_by: [-resolution_hours], limit: 3, start: '2025-01-01', end: '2025-03-31'}
  true:
    - "Median resolution time, January to March 2025 (first 3 of 4 rows):\n- Closed: 10.9 hours\n- On Hold: no data\n- Open: no data"
- query: {measures: [impressions, conversions], by: [region], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "2 March to 31 May 2026:\n- Western Europe: 50,488,600 impressions, 32,187 conversions\n- Southern Europe: 14,720,076 impressions, 7,551 conversions\n- Northern Europe: 8,795,624 impressions, 2,919 conversions"
    - "We recorded 74,004,300 impressions and 42,657 conversions in total from 2 March to 31 May 2026. Northern Europe had the fewest conversions, at 2,919."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.rolling_3], by: [week], start: '2026-02-01', end: '2026-02-28'}
  true:
    - "Rolling 3-week room revenue reached £22,293.59 in the week of 23 February 2026, up from £19,336.49 the week before."
- query: {measures: [demand_units, demand_units.share], by: [campaign], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Demand totalled 647,904 units. Verde Always On covers 176,493 (27.2%) and Verde Earth Week 30,857 (4.8%), but campaigns overlap, so don't add the rows up."
- query: {measures: [service_penalty_eur, service_penalty_eur.rolling_3, penalty_to_spend_pct], by: [month], start: '2026-04-01', end: '2026-05-17'}
  true:
    - "Service penalties were EUR 48,098 in April 2026 and EUR 4,470 for May up to the 17th. As a share of spend they fell from 20.2% to 6.5%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.change_pct, room_nights.previous, room_revenue], by: [week], start: '2024-06-01', end: '2024-06-30'}
  true:
    - "Room nights peaked at 55 in the week of 3 June, then fell each week, to 52, 48 and finally 42."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, room_revenue, review_score], where: {hotel: The Regent}}
  false:
    - "The Regent made GBP 213,245.34 in room revenue after energy costs of GBP 12,698.27."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, unique_guests.share], by: [hotel], where: {city: Brighton}, start: '2026-02-01', end: '2026-02-28'}
  true:
    - "All 9 of our unique guests in Brighton in February stayed at Seaview Lodge."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost], by: [region], order_by: [-payroll_cost], limit: 3, start: '2024-05-01', end: '2024-07-31'}
  false:
    - "South East, Scotland and North together cost £35,441.31 in payroll from May to July 2024."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], where: {agent: Dmitri}}
  false:
    - "The support team's overall escalation rate is 14.4%."
- query: {measures: [impressions, otif_pct], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "On-time, in-full performance was 88.0% for the weeks starting in April 2026. Marketing recorded 35,600,818 impressions over the same weeks."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, tickets], by: [month], where: {category: Billing}, start: '2026-05-01', end: '2026-06-16'}
  true:
    - "Median resolution time for Billing tickets rose from 13.8 hours in May 2026 to 21.8 hours in June, though June only runs to the 16th."
- query: {measures: [otif_pct, impressions], where: {region: Western Europe}}
  true:
    - "Marketing recorded 50,488,600 impressions in Western Europe, where supply reports on-time, in-full delivery at 91.7%."
- query: {measures: [ctr_pct, ctr_pct.running], by: [quarter], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "The running click-through rate reached 1.83% by the end of May 2026, up from 1.73% at the end of Q1."
    - "CTR by quarter:\n- Q1 2026 (data from 2 March): 1.73%\n- Q2 2026 (to 31 May): 1.86%\n- Overall: 1.83%"
- query: {measures: [service_penalty_eur, media_spend_eur]}
  true:
    - "We've spent €501,990 on media. Service penalties, a supply figure, are much smaller at €57,936."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, first_response_minutes, csat], by: [queue], where: {territory: EMEA}}
  false:
    - "EMEA's Billing queue has the lowest CSAT, 59.8%, and is also slower than the territory average to respond, at 44.2 minutes."
- query: {measures: [unmet_demand_units, otif_pct, media_spend_eur], by: [quarter], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Media spend totalled EUR 501,990: EUR 142,195 in Q1 and EUR 359,795 in Q2 up to 31 May."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.rolling_3, escalations, mrr], by: [month], start: '2025-02-01', end: '2025-05-31'}
  true:
    - "We lost 367 seats to churn from February to May 2025, with March the worst month at 121. MRR still grew each month, from $78,682 to $85,719."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, review_score.running, cancellation_rate, average_daily_rate], by: [month], start: '2025-05-01', end: '2025-07-31'}
  true:
    - "June had the lowest average daily rate of the three months, at GBP 142.74. Reviews averaged 7.75 that month, taking the running average to 7.63."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [service_credits, mrr, seats], by: [plan], order_by: [-service_credits], limit: 3, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Of the three plans shown, Pro has the most seats (1,241) but the lowest MRR ($23,579) and the least in service credits ($728.94)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, mrr.running], by: [quarter], start: '2025-10-01', end: '2026-05-31'}
  true:
    - "MRR grew from $97,888 in Q4 2025 to $103,801 in Q1 2026, and stood at $107,521 as of 31 May 2026."
- query: {measures: [otif_pct, otif_pct.change_pct, otif_pct.change, conversions], by: [month], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "- March: OTIF 96.1%, 11,461 conversions\n- April: OTIF 88.0% (a relative change of -8.4%), 21,587 conversions\n- May: OTIF 96.1% (a relative change of +9.1%), 9,609 conversions"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, tickets], by: [account], order_by: [-escalation_rate], limit: 3, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Vantage Bank (18.4%) and Dunmore Bank (18.1%) both escalated above the overall 13.9%, which covers 1,355 tickets."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats], by: [quarter], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "We ended 2025 with 4,080 seats, up from 3,894 in Q3, and reached 4,307 by the end of March 2026."
- query: {measures: [impressions, otif_pct], by: [brand, campaign], where: {region: Western Europe}}
  false:
    - "Verde Always On had the best OTIF in Western Europe at 96.7%, on 5,479,452 impressions."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.previous, escalations.change_pct, csat], by: [month], start: '2026-05-01', end: '2026-06-16'}
  true:
    - "Escalations fell 16.7% in May 2026, to 15 from 18. June has 9 so far (to the 16th), up 50.0% from 6 in the comparison period."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [channel], start: '2026-04-01', end: '2026-06-16'}
  true:
    - "Chat narrowly beat email as the busiest channel, 129 tickets to 126. Phone was well behind at 47."
- query: {measures: [conversions], by: [region, brand]}
  true:
    - "Acme Pure in Western Europe drove 28,279 of our 42,657 conversions, far more than any other region and brand pairing."
  false:
    - "The weakest pairing was Verde in Northern Europe, with 1,076 conversions."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [agent]}
  true:
    - "Agents above the overall CSAT of 72.4%:\n- Dmitri: 82.1%\n- Tomás: 77.5%\n- Noor: 75.9%"
    - "Grace Park (71.5%) is ahead of Will (69.1%) and Grace Okafor (68.2%) on CSAT, though all three are below the overall figure."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [priority], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Overall CSAT was 72.9% for the year to 31 March 2026, and only priority 3 fell below that."
- query: {measures: [ctr_pct, ctr_pct.rolling_3], by: [week], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Click-through rate was 1.70% for May 2026. It slid from 1.91% in the week of 4 May to 1.48% in the week of 18 May, then edged up to 1.54%."
- query: {measures: [ctr_pct], by: [region, brand]}
  true:
    - "Harvest Row has the lowest CTR in every region, at 1.02% in Northern Europe and 0.97% in both Southern and Western Europe."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, tickets, resolution_hours], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Churn cost us 1,085 seats between 1 April 2025 and 31 March 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.change, headcount.change_pct], by: [hotel], start: '2025-10-01', end: '2026-06-30'}
  true:
    - "Steepest headcount falls in percentage terms:\n- Minster Court: -31.6%, to 13\n- Leith Harbour Inn: -29.4%, to 12\n- The Crescent: -24.0%, to 19"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], by: [city], order_by: [unique_guests], limit: 3, start: '2026-05-01', end: '2026-06-30'}
  true:
    - "York had the fewest unique guests in May and June 2026, with 14, followed by Brighton (20) and Bath (28)."
- query: {measures: [media_spend_eur], by: [region], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Media spend came to EUR 359,795 from 1 April to 31 May 2026, and Western Europe took the largest part at EUR 260,615."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, mrr, escalations], by: [month], start: '2025-11-01', end: '2026-01-31'}
  true:
    - "December was the toughest of the three months for support, with 27 escalations and a median resolution time of 13.4 hours. In January, escalations were back at 15 and the median fell to 11.4 hours."
- query: {measures: [impressions, clicks], by: [campaign], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Campaign | Impressions | Clicks\nAcme Pure Refill Launch | 8,934,130 | 207,100\nHarvest Row Picnic Season | 5,121,052 | 49,525\nVerde Always On | 3,771,651 | 46,053"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.year_change_pct, churned_seats.year_ago], by: [month], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Seat churn got worse year on year:\n- May 2025: 75 seats\n- May 2026: 105 seats\n- Change: +40.0%"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests]}
  true:
    - "Counting each guest once, the total comes to 446."
- query: {measures: [penalty_to_spend_pct, unmet_demand_units], by: [quarter], where: {region: Western Europe}, start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Of Western Europe's 16,145 units of unmet demand, 14,822 fell in Q2 and 1,323 in Q1, though the two periods hold unequal numbers of weeks."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.running, csat], by: [month], where: {channel: Phone}, start: '2026-05-01', end: '2026-06-16'}
  true:
    - "Phone CSAT went from 50.0% in May to 100.0% in June so far, and was 66.7% over the whole period. June only runs to the 16th."
- query: {measures: [media_spend_eur, media_spend_eur.previous, media_spend_eur.change, ctr_pct, impressions], by: [week], where: {brand: Harvest Row}, start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Harvest Row's weekly media spend climbed from EUR 7,652 in the week of 16 March to EUR 12,338 and then EUR 15,304 in the week of 30 March, for a total of EUR 35,294."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], by: [city, hotel], where: {room_type: Family}, start: '2025-12-01', end: '2026-03-31'}
  true:
    - "In Edinburgh, Castle Gate hosted 9 unique Family-room guests, while Leith Harbour Inn had just 2, the fewest of any hotel listed."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, tickets], by: [error_code], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Tickets with error code 401 had the highest escalation rate, 17.7%, compared with 13.8% across all 1,333 tickets."
    - "Most tickets, 830 of 1,333, carried no error code. Among those that did, 500 was the most common code, with 200 tickets."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.rolling_3, resolution_hours], by: [week], start: '2026-02-01', end: '2026-02-28'}
  true:
    - "Median resolution time peaked at 15.7 hours in the week of 8 February, then dropped to 10.8 and 9.6 hours over the next two weeks."
- query: {measures: [service_penalty_eur, clicks, unmet_demand_units], by: [region], start: '2026-01-01', end: '2026-05-17'}
  true:
    - "Service penalties up to 17 May 2026 (data starts 2 March):\n- Western Europe: €38,747\n- Southern Europe: €16,976\n- Northern Europe: €2,213\n- Total: €57,936"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.running, tickets], by: [quarter], start: '2025-10-01', end: '2026-05-31'}
  true:
    - "Between Q4 2025 and Q1 2026, tickets fell from 344 to 320 while seats rose from 4,080 to 4,307. Q2 is cut short, so its 235 tickets aren't a like-for-like comparison."
- query: {measures: [penalty_to_spend_pct, impressions, ctr_pct], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Maria, service penalties ran at 3.7% of media spend in May and CTR was 1.70%. Weeks count whole if they start within the month."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.running], by: [month], start: '2025-06-01', end: '2025-08-31'}
  true:
    - "Month | Escalations | Running total\nJun 2025 | 17 | 17\nJul 2025 | 10 | 27\nAug 2025 | 14 | 41"
- query: {measures: [closing_stock_units], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Stock seesawed through April, closing at a low of 12,350 units in the week of 13 April and a high of 19,484 in the week of 20 April."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], where: {plan: Free}, start: '2026-01-01', end: '2026-06-16'}
  true:
    - "So far in 2026 (to 16 June), 11.2% of Free-plan tickets have been escalated."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost, payroll_cost.running], by: [month], start: '2025-09-01', end: '2025-12-31'}
  true:
    - "After rising in October and November, payroll eased to £11,484.08 in December. That's still above September's £10,842.79."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, mrr.change_pct, mrr.change], by: [month], where: {territory: North America}, start: '2025-12-01', end: '2026-02-28'}
  true:
    - "Over the three months to February, MRR in North America gained $1,991, or 6.5%, to finish at $32,528. January had the biggest rise, $2,025."
- query: {measures: [impressions, impressions.share, ctr_pct, otif_pct], by: [region], start: '2026-03-01', end: '2026-05-31'}
  false:
    - "Southern Europe trailed the overall figure on both click-through rate (1.58% vs 1.83%) and OTIF (93.8% vs 93.3%)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [channel], where: {category: Login}}
  true:
    - "For the Login category, Phone's median resolution time of 11.0 hours matches the overall median."
- query: {measures: [demand_units, demand_units.running], by: [quarter], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Demand totalled 647,904 units up to 31 May 2026: 232,177 in Q1 and 415,727 in Q2. The data only starts on 2 March."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.year_ago, tickets.year_change_pct, service_credits], start: '2026-01-01', end: '2026-06-16'}
  true:
    - "2026 through 16 June:\n- Tickets: 622\n- Same dates last year: 626\n- Year-on-year change: -0.6%\n- Service credits: $10,952.04 (no data after 31 May)"
- query: {measures: [service_penalty_eur], by: [campaign], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Service penalties were EUR 48,098 in April 2026, and EUR 45,219 fell in the brands, regions and weeks where Acme Pure Refill Launch ran."
- query: {measures: [penalty_to_spend_pct, demand_units], by: [week], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Penalties were 3.7% of media spend in May 2026, on total demand of 192,130 units."
    - "Penalties as a share of spend dropped from 8.8% in the week of 4 May to 3.8% the week after. The weeks of 18 and 25 May show 0.0%, with no penalties on record."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue], by: [month], start: '2025-02-01', end: '2025-04-30'}
  true:
    - "February was the best of the three months at £32,316.29. Revenue dipped to £27,459.07 in March, then recovered partly to £29,681.10 in April."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.change, first_response_minutes.change_pct], by: [queue], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Billing was the only queue to slow down in April, up 27.0 minutes (+67.4%) to 67.1. Onboarding improved most, by 19.3 minutes, and Technical was fastest at 38.0."
- query: {measures: [clicks, clicks.rolling_3, ctr_pct], by: [quarter], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Q2 2026 through May shows 996,373 clicks. The rolling 3-quarter figure is 1,351,689, but click data only begins on 2 March 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, csat]}
  false:
    - "CSAT on the 270 escalated tickets is 72.4%."
- query: {measures: [service_penalty_eur, penalty_to_spend_pct, clicks], by: [campaign, brand], start: '2026-03-01', end: '2026-05-17'}
  true:
    - "Verde campaigns, 1 March to 17 May 2026:\n- Verde Always On: EUR 2,914 in penalties, 3.9% of spend, 120,794 clicks\n- Verde Earth Week: EUR 1,599 in penalties, 5.2% of spend, 48,881 clicks\nThe campaign groups overlap, so the penalties shouldn't be added."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [month], where: {queue: Technical}, start: '2025-04-01', end: '2025-07-31'}
  true:
    - "Technical escalations jumped from a rate of 6.1% in April 2025 to a peak of 17.5% in May, then eased to 14.0% in June and 11.4% in July."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, average_daily_rate.previous, average_daily_rate.change_pct], by: [city], start: '2026-01-01', end: '2026-04-30'}
  false:
    - "York was the only city where the average daily rate fell in January–April 2026, down 1.5% to GBP 122.53."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.year_ago, csat.year_change_pct], by: [status], start: '2026-04-01', end: '2026-06-16'}
  true:
    - "Closed tickets, 1 Apr–16 Jun 2026:\n- CSAT: 74.5%\n- A year ago: 74.2%\n- Year-on-year change: +0.5%"
- query: {measures: [unmet_demand_units, unmet_demand_units.running], by: [week], where: {region: Western Europe}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Unmet demand in Western Europe totalled 13,622 units over the weeks starting in April 2026, peaking at 4,333 in the week of 13 April."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, escalations, tickets], by: [plan], start: '2025-07-01', end: '2025-10-31'}
  true:
    - "Enterprise generated the most tickets (155) and the most escalations (23) between 1 July and 31 October 2025, out of 447 and 61 in total."
- query: {measures: [impressions], by: [week], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "The weeks starting in March 2026 delivered 20,576,649 impressions in all. That counts the week of 30 March whole."
- query: {measures: [service_penalty_eur], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Service penalties came to EUR 48,098 for the weeks starting in April 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, review_score.previous, review_score.change, room_revenue], by: [hotel], start: '2025-05-01', end: '2025-07-31'}
  true:
    - "Hotels whose review scores improved in May–July 2025:\n- The Crescent: 7.92 to 9.00\n- The Regent: 7.00 to 7.50\n- Leith Harbour Inn: 7.50 to 7.83"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [quarter], start: '2025-07-01', end: '2026-06-16'}
  true:
    - "Tickets by quarter:\n- Q3 2025: 334\n- Q4 2025: 344\n- Q1 2026: 320\n- Q2 2026: 302 (to 16 June)"
- query: {measures: [ctr_pct, ctr_pct.running], by: [week], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "The running click-through rate opened at 1.58%, dipped to 1.57% in the week of 16 March and closed at 1.73%."
- query: {measures: [conversions], by: [campaign], where: {region: Northern Europe}}
  true:
    - "Of the two Harvest Row campaigns in Northern Europe, Easter Table (940 conversions) was ahead of Picnic Season (903)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, first_response_minutes, csat], by: [queue], order_by: [resolution_hours], limit: 3}
  true:
    - "Onboarding resolves tickets fastest (median 11.8 hours) and has the best CSAT at 79.0%, even though its average first response of 53.6 minutes is the slowest."
- query: {measures: [conversions, conversions.rolling_3, service_penalty_eur], by: [week], where: {region: Western Europe}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Weekly conversions in Western Europe fell from 5,029 (week of 6 April) to 3,360 (week of 20 April), before picking up to 3,585 in the final week."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations], by: [error_code]}
  true:
    - "| Error code | Escalations |\n|---|---|\n| 401 | 34 |\n| 404 | 24 |\n| 500 | 38 |\n| None | 174 |\n| Total | 270 |"
- query: {measures: [conversions, conversions.change, conversions.previous], by: [brand], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Conversions reached 31,196 in April–May 2026, up 19,735 from 11,461 in the previous period. The two periods hold unequal numbers of weeks, so it isn't like for like."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.running], by: [month], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "First responses got slower each month: 45.1 minutes on average in January, 49.4 in February and 50.4 in March."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.change_pct, first_response_minutes.previous], by: [week], where: {queue: Billing}, start: '2025-10-01', end: '2025-10-31'}
  true:
    - "The slowest week for Billing was that of 5 October, at 74.3 minutes on average. The following week it dropped 51.5% to 36.0 minutes."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.previous, churned_seats.change, escalation_rate], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "We lost 105 seats to churn in May 2026, 2 fewer than the 107 in the previous period."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.previous, escalation_rate.change], by: [quarter], start: '2025-07-01', end: '2026-06-16'}
  false:
    - "Q2 2026's escalation rate so far is 13.9%, up 1.0 points from 12.2% in Q1."
- query: {measures: [otif_pct, otif_pct.rolling_3], by: [quarter], where: {brand: Acme Pure}, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Q2 OTIF for Acme Pure, through May, is 87.3%, below its rolling 3-quarter figure of 90.1%. OTIF data only starts on 2 March 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], by: [queue], order_by: [-first_response_minutes], limit: 3}
  true:
    - "Technical (46.2 minutes) and Billing (45.1) both respond faster than the overall average of 48.2 minutes."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [city]}
  true:
    - "Three cities beat the overall 7.94: Bath (8.46), York (8.26) and Edinburgh (8.14)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], where: {channel: Corporate}}
  true:
    - "294 different guests booked through the Corporate channel."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, payroll_cost]}
  true:
    - "Payroll is much the bigger of the two bills: £312,371.43, against £69,207.25 for energy."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [hotel], start: '2026-03-01', end: '2026-06-29'}
  true:
    - "Only The Regent (7.41) and Cotton Exchange (7.08) scored below the overall 8.00. Seaview Lodge matched it."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [priority], order_by: [-escalation_rate], limit: 3}
  true:
    - "Top 3 priorities by escalation rate:\n- P1: 29.6%\n- P2: 15.3%\n- P3: 10.8%\nThe overall rate, including the row not shown, is 13.7%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, cancellations.share, room_revenue, average_daily_rate], by: [region], where: {channel: Phone}, start: '2025-08-01', end: '2025-08-31'}
  true:
    - "The North led the phone channel in August on both room revenue (£813.98) and daily rate (£203.50), with no cancellations."
- query: {measures: [service_penalty_eur, ctr_pct], by: [quarter], where: {brand: Verde}, start: '2026-04-01', end: '2026-05-17'}
  true:
    - "Verde's click-through rate is 1.20% for the quarter through 17 May. Penalties over those dates came to 1,599 euros."
- query: {measures: [otif_pct, ctr_pct], by: [quarter], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Supply's on-time, in-full rate was 91.7% over April and May. In marketing, 1.86% of impressions led to a click."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, average_daily_rate.rolling_3, average_stay, room_nights], by: [month], where: {hotel: Minster Court}, start: '2024-12-01', end: '2025-02-28'}
  true:
    - "Minster Court's daily rate dipped to £79.33 in January and rebounded to £95.61 in February. Its rolling 3-month rate kept falling, from £106.87 in December to £89.44 in February."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, tickets, escalation_rate], start: '2026-06-01', end: '2026-06-16'}
  true:
    - "June so far (through the 16th):\n- Tickets: 67\n- Average first response: 42.4 minutes\n- Escalation rate: 13.4%"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [week], start: '2025-12-01', end: '2025-12-31'}
  true:
    - "Median hours to resolve, December 2025:\n- Week of 30 Nov (partial): 15.9\n- Week of 7 Dec: 15.2\n- Weeks of 14 and 21 Dec: 13.6 each\n- Week of 28 Dec (partial): 7.1"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, cancellations.change_pct, cancellations.previous, bookings], by: [guest_country], start: '2025-11-01', end: '2026-02-28'}
  true:
    - "Germany had the steepest fall in cancellations, from 11 to 2 (-81.8%), and the UK the mildest, from 22 to 17 (-22.7%)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.year_change, churned_seats.year_ago], by: [month], start: '2025-12-01', end: '2026-03-31'}
  true:
    - "We lost 386 seats to churn from December 2025 to March 2026, with January the worst month at 101."
- query: {measures: [media_spend_eur, media_spend_eur.rolling_3, conversions, closing_stock_units], by: [quarter], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "| Quarter | Media spend (EUR) | Conversions | Closing stock (units) |\n|---|---|---|---|\n| Q1 2026 (from 2 March) | 142,195 | 11,461 | 14,705 |\n| Q2 2026 (to 31 May) | 359,795 | 31,196 | 24,900 |"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, average_daily_rate, bookings], by: [hotel], order_by: [review_score], limit: 3, start: '2025-01-01', end: '2025-03-31'}
  true:
    - "Lowest-rated 3 of 8 hotels, January to March 2025:\n- The Regent: 7.86\n- Castle Gate: 7.94\n- Cotton Exchange: 8.00"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.year_change_pct, escalation_rate.year_change, mrr], by: [quarter], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Escalation rate and MRR:\n- Q2 2025: 12.5%, USD 86,081\n- Q3 2025: 10.5%, USD 93,641\n- Q4 2025: 19.8%, USD 97,888\n- Q1 2026: 12.2% (a relative change of -5.3% year on year), USD 103,801"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, cancellation_rate.year_change_pct, cancellation_rate.year_change], by: [quarter], start: '2025-10-01', end: '2026-06-30'}
  true:
    - "Q1 2026 had the lowest cancellation rate, 7.9%, and the biggest year-on-year drop, 43.2%. The rate climbed back to 9.8% in Q2."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, escalations], by: [status], order_by: [resolution_hours], limit: 3}
  true:
    - "There's no resolution time for Open or On Hold tickets, which carry 25 and 17 escalations respectively. Overall, the median is 12.3 hours."
- query: {measures: [conversions, conversions.share, ctr_pct], by: [brand], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Verde came second with 4,316 conversions, ahead of Harvest Row's 2,495. Their click-through rates, 1.20% and 0.99%, both trail the overall 1.86%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate], by: [channel], where: {room_type: Single}}
  true:
    - "Single rooms sell at an average daily rate of £83.80. Phone is the highest channel at £86.55 and Online Travel Agent the lowest at £82.25."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, tickets], by: [error_code], order_by: [resolution_hours], limit: 3, start: '2025-07-01', end: '2025-07-31'}
  true:
    - "In July 2025, the 73 tickets with no error code were resolved fastest, at a median of 10.0 hours."
- query: {measures: [ctr_pct, media_spend_eur], by: [campaign], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "We spent EUR 122,085 on media in May at an overall click-through rate of 1.70%. Harvest Row Picnic Season cost more than Verde Always On but had the weakest rate, 0.97%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [guest_country], order_by: [-cancellation_rate], limit: 3, start: '2025-03-01', end: '2025-06-30'}
  true:
    - "UK guests cancelled at a rate of 15.2%, above the all-country 13.9%. US guests ranked third but were below it, at 12.7%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, tickets], by: [channel], order_by: [-escalation_rate], limit: 3}
  true:
    - "Across 1,977 tickets, the escalation rate is 13.7%. Phone matches that on 322 tickets, while Email is lowest at 12.3%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [region], start: '2025-11-01', end: '2026-01-31'}
  true:
    - "Reviews averaged 7.88 overall. The North (8.00) and South West (8.15) were above that, while the South East (7.79) and Scotland (7.78) were below."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, unique_guests.previous, unique_guests.change_pct, average_daily_rate, cancellations], by: [month], where: {region: North}, start: '2026-05-01', end: '2026-06-30'}
  true:
    - "North, May and June 2026 together:\n- Unique guests: 41, against 31 previously (+32.3%)\n- Average daily rate: GBP 109.70\n- Cancellations: 9"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, resolution_hours], by: [queue], order_by: [-csat], limit: 3, where: {territory: APAC}}
  true:
    - "Technical trails the other APAC queues, with 69.2% CSAT and a median of 14.4 hours to resolve. The territory as a whole is at 72.6% and 12.0 hours."
- query: {measures: [service_penalty_eur, unmet_demand_units], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Counting whole weeks that start in March, 2,237 units of demand went unmet."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [service_credits, mrr, churned_seats], start: '2025-04-01', end: '2025-07-31'}
  false:
    - "Churn cost us USD 89,385 of MRR between April and July 2025, with 327 seats lost."
- query: {measures: [service_penalty_eur, penalty_to_spend_pct], by: [brand], order_by: [service_penalty_eur], limit: 3, where: {region: Southern Europe}}
  true:
    - "In Southern Europe, Harvest Row's penalties are slightly lower than Verde's (EUR 833 versus EUR 838), but they make up a larger share of spend, 3.2% versus 2.0%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.share, resolution_hours], by: [priority], start: '2025-12-01', end: '2026-03-31'}
  true:
    - "Priority 1 and priority 2 tickets both had a median resolution time of 7.7 hours, against 18.3 hours for priority 4. The overall median was 11.9 hours."
- query: {measures: [media_spend_eur], by: [quarter], where: {campaign: Harvest Row Easter Table}, start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Most of the media spend for Harvest Row Easter Table fell in Q1 (€35,294 of €48,863), even though the data only begins on 2 March 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations], by: [month], start: '2026-05-01', end: '2026-06-16'}
  true:
    - "May had 15 escalations. June is at 9, but that only runs to the 16th, so it isn't a full month."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.running], by: [week], start: '2024-07-01', end: '2024-07-31'}
  true:
    - "Room nights dropped to 31 in the week of 15 July, then recovered to 70 the following week, taking the running total to 232. The last week shows just 12, but the dates cut it short."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.running], by: [quarter], start: '2025-07-01', end: '2026-05-31'}
  true:
    - "Churned seats, with the running total:\n- Q3 2025: 265 (265)\n- Q4 2025: 298 (563)\n- Q1 2026: 293 (856)\n- Q2 2026, to 31 May: 212 (1,068)"
- query: {measures: [ctr_pct, ctr_pct.change, ctr_pct.change_pct, impressions, media_spend_eur], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "We spent EUR 359,795 on media and had 53,427,651 impressions. CTR rose 8.0%, though the periods compared hold unequal numbers of weeks, from 5 to 8."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.rolling_3, escalations], by: [month], start: '2025-05-01', end: '2025-07-31'}
  true:
    - "The rolling 3-month escalation rate kept rising:\n- May 2025: 11.4%\n- Jun 2025: 12.5%\n- Jul 2025: 12.8%"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [queue], order_by: [-escalation_rate], limit: 3}
  true:
    - "The overall escalation rate is 13.7%. Onboarding and Billing sit above it, while Technical is below at 13.3%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [city], start: '2026-05-01', end: '2026-06-30'}
  true:
    - "Brighton and Edinburgh had the lowest cancellation rates from 1 May to 30 June 2026, both at 9.1%. Bath was close behind at 9.4%."
    - "Only two cities ran above the overall 11.5% cancellation rate in May and June:\n1. Manchester, 19.4%\n2. York, 12.5%"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.share, reviews, cancellation_rate], by: [hotel], start: '2024-07-01', end: '2025-06-30'}
  true:
    - "The Regent sold the most room nights in the year to 30 June 2025: 487 of 2,552, a 19.1% share. It also drew the most reviews (48)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, bookings], by: [city], order_by: [-cancellations], limit: 3, where: {loyalty_tier: Silver}, start: '2025-08-01', end: '2025-08-31'}
  true:
    - "Silver members had 2 cancellations against 27 bookings in August 2025. Bath and Brighton had 1 each."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings], by: [month], start: '2026-05-01', end: '2026-06-30'}
  true:
    - "We took 218 bookings over May and June 2026, and June was the stronger month with 125."
- query: {measures: [penalty_to_spend_pct, penalty_to_spend_pct.change, penalty_to_spend_pct.previous, impressions], by: [region], where: {brand: Acme Pure}, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Acme Pure impressions, May 2026:\n- Western Europe: 7,729,226\n- Southern Europe: 1,204,904\n- Northern Europe: no data\n- Total: 8,934,130"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.rolling_3, churned_seats], by: [month], start: '2025-09-01', end: '2025-11-30'}
  true:
    - "Churned seats rose each month: 77 in September, 95 in October and 110 in November, for 282 in all. Rolling 3-month CSAT improved from 66.8% to 69.8% over the same stretch."
    - "November 2025:\n- CSAT: 73.0%\n- Rolling 3-month CSAT: 69.8%\n- Churned seats: 110, the most of the three months"
- query: {measures: [service_penalty_eur], by: [campaign], start: '2026-04-01', end: '2026-05-17'}
  true:
    - "Service penalties totalled EUR 52,568 from 1 April to 17 May 2026, with EUR 49,169 falling where Acme Pure Refill Launch ran."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.running, resolution_hours], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "The running average first response time peaked at 55.6 minutes in the week of 5 April, then fell each week to finish at 49.2."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.year_change_pct, headcount.year_ago], by: [month], start: '2025-06-01', end: '2025-09-30'}
  true:
    - "Headcount was above the prior year in every month from June to September 2025. Growth was fastest in August, at +11.7% (172 vs 154), and slowest in June, at +2.4%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, resolution_hours], by: [category]}
  true:
    - "Overall, we first reply in 48.2 minutes on average and resolve in a median of 12.3 hours. Login issues get resolved fastest (11.0 hours)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations], by: [agent], order_by: [-escalations], limit: 3}
  true:
    - "Of the 270 escalations on record, 42 are Noor's, second only to Dmitri."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], by: [territory], where: {plan: Pro Plus}}
  true:
    - "On the Pro Plus plan, APAC waits longest for a first reply (51.5 minutes on average), with Latin America (50.9) and EMEA (50.3) close behind."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, reviews], start: '2026-06-01', end: '2026-06-29'}
  true:
    - "From 1 to 29 June 2026, our 36 reviews averaged a score of 8.08."
    - "June 2026, through the 29th:\n- Reviews: 36\n- Average score: 8.08"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [agent], order_by: [-escalation_rate], limit: 3}
  true:
    - "Highest escalation rates (3 of 7 agents):\n- Dmitri: 14.4%\n- Grace Okafor: 14.4%\n- Will: 14.1%\nAll agents: 13.7%"
- query: {measures: [media_spend_eur], by: [campaign], order_by: [-media_spend_eur], limit: 3, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "We put more behind Harvest Row Picnic Season (€37,444) than Verde Always On (€27,970) in May."
- query: {measures: [clicks], by: [campaign]}
  true:
    - "The Harvest Row campaigns were close, with Easter Table on 66,647 clicks and Picnic Season on 64,877. Verde Earth Week came last with 48,881."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [city], start: '2024-05-01', end: '2024-05-31'}
  true:
    - "Brighton and York shared the lowest score in May, 7.33 each. Only Edinburgh and Bath beat the overall average of 7.89."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [status]}
  true:
    - "We have 192 open tickets, more than either pending (120) or on hold (99)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost, review_score, energy_cost], by: [region], order_by: [-payroll_cost], limit: 3, start: '2025-12-01', end: '2026-02-28'}
  true:
    - "Across all regions, payroll came to £34,559.77 and energy to £9,606.32, with reviews averaging 7.88. Scotland scored best of the three regions shown, at 8.29."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [error_code], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Tickets with error code 401 took longest to resolve in 2025, a median of 14.0 hours against 12.3 overall."
    - "There's little between 404 and 500 errors, which were resolved in a median of 11.7 and 11.8 hours respectively. Tickets without an error code took 12.1 hours."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, escalations, seats], by: [month], start: '2025-12-01', end: '2026-03-31'}
  true:
    - "Escalations fell every month: 27 in December, 15 in January, 13 in February and 11 in March. Meanwhile seats grew from 4,080 to 4,307."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.year_ago, bookings.year_change_pct, headcount, cancellation_rate], by: [hotel], start: '2025-04-01', end: '2025-07-31'}
  true:
    - "Bookings for April–July 2025 reached 395, up 10.3% from 358 a year earlier. Minster Court grew fastest at +75.0%, while The Regent (-17.9%) and Leith Harbour Inn (-3.4%) were the only hotels to decline."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalations, tickets], by: [error_code], start: '2025-06-01', end: '2025-08-31'}
  true:
    - "Escalation rate by error code, June–August 2025:\n- 401: 15.4% (6 of 39 tickets)\n- 404: 10.0% (4 of 40)\n- 500: 11.1% (5 of 45)\n- No code: 12.4% (26 of 210)"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [month], start: '2024-06-01', end: '2024-09-30'}
  true:
    - "After rising to 16 in July 2024, cancellations returned to June's level of 11 in August and eased to 10 in September."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, escalation_rate, escalations], by: [channel], order_by: [-tickets], limit: 3, where: {status: Closed}, start: '2025-07-01', end: '2026-06-16'}
  true:
    - "Among closed tickets, Phone had the highest escalation rate of the three channels at 16.3%, though Chat had the most escalations, 65. Overall, 139 of 987 were escalated (14.1%)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.rolling_3], by: [month], start: '2024-06-01', end: '2024-08-31'}
  true:
    - "Headcount dropped from 165 in June 2024 to 151 in July, then edged back up to 154 in August."
- query: {measures: [media_spend_eur, media_spend_eur.running, closing_stock_units], by: [week], start: '2026-05-01', end: '2026-05-31'}
  false:
    - "Closing stock was at its May low in the week of 4 May, at 19,160 units, and ended at 24,900."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, csat], by: [plan]}
  false:
    - "Enterprise, at 74.0% CSAT on 706 tickets, scores slightly above the Free plan."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, room_revenue, cancellations], by: [hotel]}
  true:
    - "Best-reviewed hotels:\n1. The Crescent – 8.46\n2. Castle Gate – 8.27\n3. Minster Court – 8.26\nThe overall average is 7.94."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, energy_cost.share, reviews], by: [region], start: '2024-04-01', end: '2024-04-30'}
  true:
    - "April 2024 brought 15 reviews, 7 of them in the South East. The South West has no reviews on record and had the lowest energy cost, GBP 296.72 (13.3%)."
- query: {measures: [unmet_demand_units, clicks, otif_pct], by: [region], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Unmet demand came to 24,140 units. Only 922 of those were in Northern Europe, against 7,073 in Southern Europe."
- query: {measures: [unmet_demand_units, ctr_pct], by: [brand], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Acme Pure had the best click-through rate in May 2026, 2.32%, but also 1,800 of the 1,863 units of unmet demand."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], where: {guest_country: France}, start: '2025-11-01', end: '2026-01-31'}
  true:
    - "Nina, the count of distinct French guests over those three months is 28."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.running, service_credits, tickets], by: [quarter], start: '2026-01-01', end: '2026-06-16'}
  true:
    - "CSAT slipped from 78.3% in Q1 2026 to 74.5% in Q2 so far (to 16 June), leaving the running figure at 76.9%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, average_stay.previous, average_stay.change, headcount], start: '2026-02-01', end: '2026-04-30'}
  false:
    - "Average length of stay rose to 2.5 nights in February–April 2026, with headcount at 162."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, tickets], by: [error_code], start: '2025-02-01', end: '2025-02-28'}
  false:
    - "Error 404 was both the most common code in February 2025 (13 tickets) and the slowest to resolve (median 16.2 hours)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [hotel]}
  false:
    - "The three hotels with the most cancellations are The Regent (57), Castle Gate (55) and Cotton Exchange (35)."
- query: {measures: [ctr_pct, ctr_pct.running, media_spend_eur], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Running CTR and weekly spend, April 2026:\n- Week of 6 Apr: 2.26%, EUR 56,185\n- Week of 13 Apr: 2.06%, EUR 64,129\n- Week of 20 Apr: 1.95%, EUR 66,497\n- Week of 27 Apr: 1.95%, EUR 50,899"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, bookings, unique_guests], by: [hotel, city], start: '2026-01-01', end: '2026-06-29'}
  true:
    - "Cotton Exchange and The Regent tie for the most bookings at 95 each, with Castle Gate just behind on 94. Across all hotels we had 578 bookings from 304 unique guests."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, tickets], by: [territory], order_by: [-escalations], limit: 3, where: {category: Other}, start: '2025-10-01', end: '2026-06-16'}
  true:
    - "In the Other category, EMEA had more tickets than North America (48 vs 36) but fewer escalations (8 vs 11). All 4 territories together had 28 escalations and 149 tickets."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, escalations, resolution_hours], by: [plan]}
  true:
    - "Pro gets the fastest first reply, 44.4 minutes on average, while Pro Plus is resolved soonest, at a median of 10.6 hours."
- query: {measures: [penalty_to_spend_pct, clicks], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Clicks fell week after week in April, from 200,304 in the week of 6 April to 141,040 in the week of 27 April, and totalled 693,695."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, room_nights], by: [room_type], order_by: [-bookings], limit: 3}
  true:
    - "Double rooms lead with 1,232 bookings and 2,724 room nights sold."
- query: {measures: [clicks, clicks.previous, clicks.change_pct], by: [region], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Southern Europe grew fastest, up 314.3% from 45,287 clicks to 187,613, though the earlier period has fewer weeks of data. Western Europe is still the largest at 748,220."
    - "Clicks, April and May vs the previous period (unequal numbers of weeks):\n- Western Europe: 748,220 (+171.6%)\n- Southern Europe: 187,613 (+314.3%)\n- Northern Europe: 60,540 (+75.2%)"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost, payroll_cost.running], by: [quarter], start: '2024-10-01', end: '2025-09-30'}
  true:
    - "Cumulative payroll from 1 October 2024 stood at GBP 69,440.80 after Q1 2025 and GBP 104,650.07 after Q2. Q2 itself cost GBP 35,209.27."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.change, escalations.change_pct, first_response_minutes], by: [status], where: {error_code: 500}, start: '2025-02-01', end: '2025-05-31'}
  false:
    - "From February to May 2025 we had 500 errors and 7 escalations, with first responses averaging 35.0 minutes."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, review_score], by: [city]}
  true:
    - "Bath is the best-reviewed city at 8.46 and Manchester the worst at 7.62; the overall average is 7.94."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.rolling_3], by: [week], where: {queue: Technical}, start: '2025-01-01', end: '2025-01-31'}
  true:
    - "The Technical queue's escalation rate was 13.6% in January 2025, spiking to 40.0% in the week of 12 January."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, review_score], by: [hotel], order_by: [-cancellation_rate], limit: 3, start: '2025-03-01', end: '2025-03-31'}
  true:
    - "Leith Harbour Inn and The Regent shared the highest cancellation rate in March 2025, 33.3%, against 18.8% across all hotels."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay], by: [guest_country]}
  true:
    - "Average nights per stay:\n- United States: 2.6\n- Germany and United Kingdom: 2.5\n- France and Japan: 2.4"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.running], by: [week], start: '2025-07-01', end: '2025-07-31'}
  true:
    - "By the end of the week of 21 July, cumulative room revenue for the month stood at GBP 29,613.26. The final, partial week added GBP 4,694.05."
- query: {measures: [ctr_pct, ctr_pct.running], by: [week], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Weekly CTR recovered to 1.54% in the week of 25 May, but the running rate still slipped from 1.74% to 1.70%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, average_stay.running], by: [week], where: {guest_country: United Kingdom}, start: '2024-06-01', end: '2024-06-30'}
  true:
    - "United Kingdom guests, average nights (running average in brackets):\n- Week of 27 May: 3.3 (3.3)\n- Week of 3 June: 3.1 (3.2)\n- Week of 10 June: 1.6 (2.5)\n- Week of 17 June: 2.0 (2.3)\n- Week of 24 June: 2.2 (2.3)"
- query: {measures: [service_penalty_eur, penalty_to_spend_pct, demand_units], by: [region], order_by: [service_penalty_eur], limit: 3, start: '2026-05-01', end: '2026-05-17'}
  false:
    - "Western Europe had the highest penalties both in euros (2,880) and as a share of spend (6.6%)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, resolution_hours.previous, resolution_hours.change_pct, escalations], by: [category], where: {channel: Phone}, start: '2025-07-01', end: '2026-06-16'}
  true:
    - "Two phone categories got slower to resolve:\n- Other: 6.2 to 8.8 hours (+41.9%)\n- Billing: 12.0 to 13.0 hours (+8.3%)"
- query: {measures: [otif_pct, ctr_pct], by: [month], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "OTIF dipped to 88.0% in April from 96.1% in March, then returned to 96.1% in May."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.rolling_3], by: [quarter], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "The escalation rate jumped to 19.8% in Q4 2025 after easing from 12.9% in Q1 to 10.5% in Q3."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay, energy_cost], by: [region], order_by: [average_stay], limit: 3, where: {hotel: Castle Gate}, start: '2026-05-01', end: '2026-06-30'}
  true:
    - "Energy came to GBP 681.89 at Castle Gate over May and June, all of it under the Scotland region."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, room_nights], by: [city], order_by: [-bookings], limit: 3, where: {loyalty_tier: Silver}, start: '2025-07-01', end: '2025-07-31'}
  true:
    - "Silver members made 26 bookings for 48 room nights across all 6 cities in July 2025. London had fewer bookings than Edinburgh but more room nights, 24 against 11."
- query: {measures: [demand_units], by: [campaign]}
  false:
    - "Demand tied to named campaigns totals 647,904 units, with a further 149,439 outside any campaign."
- query: {measures: [media_spend_eur, clicks], by: [brand, region]}
  true:
    - "We spent €501,990 on media and got 1,351,689 clicks in all. Oddly, Acme Pure shows 132,365 clicks in Southern Europe on zero spend."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.year_ago, csat.year_change], by: [month], where: {priority: 2}, start: '2026-04-01', end: '2026-06-16'}
  true:
    - "Priority 2 CSAT beat last year in each month:\n- April: 90.0% vs 46.2%\n- May: 85.7% vs 72.7%\n- June (partial): 100.0% vs 90.0%"
- query: {measures: [unmet_demand_units, unmet_demand_units.previous, unmet_demand_units.change_pct, penalty_to_spend_pct], by: [month], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Unmet demand spiked to 20,040 units in April 2026, up 795.8% from 2,237, then fell 90.7% to 1,863 in May."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.rolling_3], by: [month], start: '2026-02-01', end: '2026-04-30'}
  true:
    - "Bookings dipped and then recovered:\n- Feb 2026: 86\n- Mar 2026: 84\n- Apr 2026: 98"
- query: {measures: [media_spend_eur], by: [brand], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "We put more behind Verde than Harvest Row over April and May: 86,580 euros against 62,706. A week cut by the dates counts whole if its first day falls inside them."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, energy_cost], by: [region], where: {city: Bath}, start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Nina, the energy bill for Bath came to £4,222.06 in the year to 31 March 2026. Bookings there totalled 124, all under the South West region."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, first_response_minutes], by: [territory], where: {agent: Grace Okafor}}
  true:
    - "Latin America is where Grace Okafor responds fastest (39.1 minutes on average) and has her lowest escalation rate (10.0%). Her rate is highest in EMEA at 16.4%, and her first responses are slowest in APAC at 49.3 minutes."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, resolution_hours.year_ago, resolution_hours.year_change_pct], start: '2026-01-01', end: '2026-06-16'}
  true:
    - "Tickets are taking longer to resolve than last year. The median for 2026 through 16 June is 12.4 hours, versus 11.0 hours for the same stretch a year earlier."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], by: [channel], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Unique guests by booking channel, March 2026:\n- Website: 26\n- Online Travel Agent: 23\n- Corporate: 14\n- Phone: 10\nDistinct guests overall: 69"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings], by: [room_type], where: {region: North}}
  true:
    - "Double rooms account for 289 of the North region's 566 bookings, the most of any room type."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.share], by: [account], where: {plan: Enterprise}, start: '2025-08-01', end: '2025-10-31'}
  true:
    - "Enterprise accounts raised 110 tickets from August to October 2025. Thistle Logistics raised the most, 24, or 21.8% of them."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, mrr], by: [territory]}
  false:
    - "Annual recurring revenue totals USD 107,521, with North America contributing the most at USD 35,039."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], by: [week], start: '2025-05-01', end: '2025-05-31'}
  true:
    - "The slowest week was that of 27 April 2025, at 57.7 minutes on average, though the dates cut it short. Among the full weeks, 25 May was slowest at 48.7."
    - "After 32.6 minutes in the week of 4 May 2025, average first response time rose each week:\n- 11 May: 47.1\n- 18 May: 47.6\n- 25 May: 48.7"
  false:
    - "First responses got slower every week in May 2025, ending at an average of 48.7 minutes in the week of 25 May."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights], by: [hotel], order_by: [-room_nights], limit: 3}
  true:
    - "Top 3 hotels by room nights sold:\n1. The Regent: 1,029\n2. Canal House: 918\n3. Castle Gate: 895\nAll 8 hotels together: 5,761."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.share, room_revenue], by: [city], where: {room_type: Family}, start: '2025-07-01', end: '2025-10-31'}
  true:
    - "Manchester had more Family bookings than Bath (8 against 7) but less revenue, GBP 1,689.96 against GBP 1,972.00. Total Family room revenue was GBP 19,974.28."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [queue], start: '2026-04-01', end: '2026-06-16'}
  true:
    - "Tickets by queue since 1 April (to 16 June):\n- Technical: 127\n- Onboarding: 93\n- Billing: 82\nTotal: 302"
- query: {measures: [unmet_demand_units, ctr_pct], by: [brand], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Verde had no unmet demand in May and a CTR of 1.22%. Harvest Row fell 63 units short and had the lowest CTR, at 0.97%."
  false:
    - "Only Acme Pure had any unmet demand in May, at 1,800 units."
- query: {measures: [ctr_pct], by: [campaign, brand]}
  true:
    - "Acme Pure Refill Launch has the best click-through rate, 2.30%, and is the only campaign above the overall 1.83%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.running, resolution_hours], by: [quarter], start: '2025-07-01', end: '2026-06-16'}
  true:
    - "Q2 2026 so far (to 16 June):\n- Escalation rate: 13.9%\n- Running escalation rate: 14.2%\n- Median resolution time: 14.9 hours, the slowest of the four quarters"
- query: {measures: [penalty_to_spend_pct, penalty_to_spend_pct.previous, penalty_to_spend_pct.change, media_spend_eur, conversions], by: [month], where: {brand: Verde}, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Verde's penalties were 0.0% of spend in May 2026, down 2.7 points from 2.7% the month before. No service penalties are on record for May."
- query: {measures: [service_penalty_eur], by: [month], start: '2026-04-01', end: '2026-05-17'}
  true:
    - "April's penalties were EUR 48,098, and May's stood at EUR 4,470 up to the 17th. The two cover unequal numbers of weeks, so they aren't like for like."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], where: {hotel: The Regent}, start: '2025-06-01', end: '2025-08-31'}
  true:
    - "Reviewers gave The Regent 7.73 on average in summer 2025 (1 June to 31 August)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.running, seats], by: [month], start: '2026-04-01', end: '2026-06-16'}
  true:
    - "CSAT was 74.5% from 1 April to 16 June 2026. It dipped from 75.0% in April to 73.0% in May, and June is at 76.5% so far."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests], by: [guest_country], start: '2025-09-01', end: '2025-11-30'}
  false:
    - "UK guests were the majority from September to November 2025, at 87 of 176."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, service_credits, escalations], by: [plan], order_by: [escalation_rate], limit: 3}
  false:
    - "Pro had 74 escalations and $11,733.96 in service credits, for an escalation rate of 12.6%."
- query: {measures: [conversions, otif_pct], by: [week], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Conversions fell every week, from 3,754 in the week of 4 May to 1,614 in the week of 25 May. Over the same stretch OTIF rose from 94.0% to 97.2%."
  false:
    - "OTIF rose every week in May, from 94.0% in the week of 4 May to 97.2% in the week of 25 May."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, csat], by: [quarter], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "CSAT peaked at 75.1% in Q2 2025, fell to its low of 66.8% in Q3 and recovered to 71.9% in Q4. Q4 was also the busiest quarter, with 344 tickets."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, reviews.year_ago, reviews.year_change, bookings, room_revenue], by: [quarter], start: '2025-01-01', end: '2025-12-31'}
  false:
    - "Q4 2025 led on everything: 80 reviews, 304 bookings and GBP 96,009.56 in room revenue."
- query: {measures: [otif_pct, otif_pct.change, otif_pct.previous], by: [month], start: '2026-05-01', end: '2026-05-31'}
  false:
    - "OTIF held steady at 96.1% in May."
- query: {measures: [penalty_to_spend_pct, service_penalty_eur], by: [campaign], where: {brand: Acme Pure}, start: '2026-05-01', end: '2026-05-31'}
  false:
    - "Penalties across our brands totalled EUR 4,319 in May 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_stay]}
  false:
    - "Each of our hotels averages 2.5 nights per stay."
- query: {measures: [otif_pct, impressions, ctr_pct], by: [brand], start: '2026-04-01', end: '2026-05-31'}
  false:
    - "Acme Pure led on impressions (33,463,667), click-through (2.32%) and OTIF (87.3%)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.rolling_3], by: [month], start: '2025-10-01', end: '2025-12-31'}
  false:
    - "The rolling 3-month average fell each month, ending at 49.8 minutes."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [city], start: '2024-08-01', end: '2024-10-31'}
  false:
    - "Cancellation rates ranged from 10.6% in Edinburgh to 15.1% in London."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score]}
  false:
    - "This quarter's average review score is 7.94."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings], by: [city]}
  false:
    - "London took 857 bookings, more than all the other cities put together."
    - "Manchester is runner-up to London, with 347 bookings."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.rolling_3, seats], by: [month], start: '2026-01-01', end: '2026-03-31'}
  false:
    - "Support's own data puts seats at 4,225 in February; finance was not the source."
- query: {measures: [ctr_pct], by: [campaign], start: '2026-01-01', end: '2026-05-31'}
  false:
    - "The Harvest Row brand as a whole had a click-through rate of 0.98%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.running, csat, seats], by: [month], start: '2025-05-01', end: '2025-07-31'}
  false:
    - "Seats never dipped, going from 3,577 in May to 3,714 in July."
- query: {measures: [penalty_to_spend_pct], by: [region], order_by: [-penalty_to_spend_pct], limit: 3}
  false:
    - "Penalties as a share of spend, highest first:\n- Western Europe: 10.5%\n- Southern Europe: 25.1%\n- Northern Europe: 3.4%"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.year_ago, bookings.year_change, average_stay], by: [quarter], where: {region: South West}, start: '2026-04-01', end: '2026-06-30'}
  false:
    - "South West's average stay was 2.5 nights, unchanged from last year."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, csat], by: [account, territory], where: {plan: Enterprise}, start: '2026-04-01', end: '2026-06-16'}
  false:
    - "Lantern Foods alone has the lowest CSAT, 60.0%."
    - "The more an account escalated, the lower its CSAT: Dunmore Bank had 6 escalations and Yarrow Foods just 1."
- query: {measures: [media_spend_eur, closing_stock_units, service_penalty_eur]}
  false:
    - "Media spend was EUR 501,990, of which EUR 57,936 was service penalties."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [month], where: {queue: Technical}, start: '2025-02-01', end: '2025-04-30'}
  false:
    - "At 49, April's Technical tickets were back below February's level."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [month], start: '2026-05-01', end: '2026-06-29'}
  false:
    - "With June now fully counted, the month's review score is 8.08."
    - "Both months scored above the period's average of 7.91."
    - "The lowest rating any guest left was 7.62."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [agent], order_by: [-resolution_hours], limit: 3, start: '2025-07-01', end: '2025-10-31'}
  false:
    - "Our quickest resolvers:\n- May: 19.8 hours\n- Grace Park: 18.0 hours\n- Dmitri: 15.1 hours"
    - "The team has just 3 agents, and their median is 13.3 hours."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.year_change, seats.year_change_pct], start: '2025-10-01', end: '2026-05-31'}
  false:
    - "Seat growth accelerated to +26.4% year on year."
- query: {measures: [conversions, conversions.share], by: [region], start: '2026-04-01', end: '2026-05-31'}
  false:
    - "With 23,293 conversions, Western Europe gives us the best return on spend."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, reviews], by: [quarter], start: '2026-01-01', end: '2026-06-30'}
  false:
    - "Headcount was unchanged between the quarters, at 150."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], by: [territory, queue], where: {agent: Will}, start: '2026-04-01', end: '2026-06-16'}
  false:
    - "The whole Billing team averaged 49.0 minutes to first response."
    - "At 49.0 minutes, Will responds faster than any other agent."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats], by: [territory]}
  false:
    - "EMEA churned more seats than any other territory: 416."
    - "North America lost the fewest seats, at 386."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.previous, csat.change, escalation_rate], by: [priority], start: '2025-06-01', end: '2025-06-30'}
  false:
    - "CSAT improved across the board in June, reaching 81.1%."
    - "Priority 2's CSAT gain of +19.6 points is statistically significant."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.running], by: [week], where: {guest_country: Japan}, start: '2024-04-01', end: '2024-04-30'}
  false:
    - "Our hotels in Japan earned GBP 969.83 in April 2024."
- query: {measures: [media_spend_eur, impressions, ctr_pct], by: [month], where: {region: Western Europe}, start: '2026-04-01', end: '2026-05-31'}
  false:
    - "Western Europe's click-through rate improved to 2.10% in May."
    - "Impressions in Western Europe slid to 9,463,190 in May even though spend held level."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate], by: [room_type]}
  false:
    - "Suites are our most popular room type, at GBP 293.03 a night."
- query: {measures: [otif_pct], by: [region]}
  false:
    - "Western Europe sets the pace on OTIF at 91.7%."
    - "Northern Europe accounts for 96.2% of all our on-time, in-full deliveries."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.change_pct, seats.previous, first_response_minutes], start: '2025-11-01', end: '2026-02-28'}
  false:
    - "Seats grew in each month from November to February, finishing at 4,225."
    - "Average first response time held steady at 47.9 minutes while seats rose 5.9%."
- query: {measures: [closing_stock_units, clicks, impressions], by: [brand], start: '2026-04-01', end: '2026-05-31'}
  false:
    - "Acme Pure led on every measure: 8,591 units of closing stock, 774,719 clicks and 33,463,667 impressions."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, average_daily_rate.rolling_3], by: [quarter], where: {guest_country: Germany}, start: '2025-04-01', end: '2026-03-31'}
  false:
    - "Our hotels in Germany averaged a daily rate of GBP 155.00 in Q1 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, escalations], by: [quarter], start: '2025-04-01', end: '2026-03-31'}
  false:
    - "Escalations hit 68 in Q4 2025, the same seasonal spike we get every year."
- query: {measures: [closing_stock_units], by: [region], order_by: [closing_stock_units], limit: 3, start: '2026-03-01', end: '2026-05-31'}
  false:
    - "Closing stock, highest first:\n- Northern Europe: 6,552\n- Southern Europe: 7,924\n- Western Europe: 10,424"
    - "Southern Europe, with 7,924 units, holds less stock than either of the other regions."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_nights], by: [room_type]}
  false:
    - "Doubles, at GBP 341,129.50, earned more than all the other room types put together."
    - "Suites have the lowest occupancy, with 821 nights sold."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, churned_seats.year_change_pct, churned_seats.year_ago], start: '2026-03-01', end: '2026-03-31'}
  false:
    - "Churn got worse in March: 100 seats lost against 121 a year earlier."
    - "The 17.4% year-on-year drop in churned seats is statistically significant."
- query: {measures: [media_spend_eur, media_spend_eur.running, otif_pct, service_penalty_eur], by: [month], where: {campaign: Verde Always On}, start: '2026-04-01', end: '2026-05-31'}
  false:
    - "Verde Always On incurred service penalties in both months, EUR 1,599 in all."
- query: {measures: [conversions, conversions.rolling_3, service_penalty_eur], by: [month], start: '2026-03-01', end: '2026-05-31'}
  false:
    - "May's penalties of EUR 4,470 were still above March's level."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.running], by: [month], where: {category: Login}, start: '2025-01-01', end: '2025-04-30'}
  false:
    - "Login was our biggest ticket category from January to April, with 151."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, cancellation_rate, unique_guests], by: [room_type]}
  false:
    - "Family rooms have 481 bookings from 282 guests, and Singles have fewer of both."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [room_type], where: {guest_country: France}}
  false:
    - "Our hotels in France had 40 cancellations."
    - "After Double (17), Family is next in line with 8 cancellations from France."
    - "With 40 cancellations, France cancels more than any other guest country."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.rolling_3, churned_seats], by: [quarter], start: '2025-10-01', end: '2026-06-16'}
  false:
    - "Of the 293 seats that churned in Q1 2026, 39 had been escalated."
- query: {measures: [media_spend_eur], start: '2026-04-01', end: '2026-04-30'}
  false:
    - "Media brought in EUR 237,710 in April."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, review_score.rolling_3], by: [week], where: {region: South East}, start: '2024-08-01', end: '2024-08-31'}
  false:
    - "South East scores hit their high of 9.00 in the week of 5 Aug and never matched it again."
    - "In the week of 26 Aug the South East scored 6.50, ahead of its rolling average of 8.00."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats, tickets], start: '2025-04-01', end: '2025-04-30'}
  false:
    - "The 72 churned seats come from support's own data, and the 114 tickets from finance."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.rolling_3, tickets, escalations], by: [month], where: {status: On Hold}, start: '2025-05-01', end: '2025-07-31'}
  false:
    - "May's rate is 0.0% because there were no On Hold tickets that month."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.share], by: [city], start: '2025-01-01', end: '2025-03-31'}
  false:
    - "London, with 48 people, employs more than Edinburgh and Bath combined."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, first_response_minutes]}
  false:
    - "Our 48.2-minute first response is putting USD 107,521 of MRR at risk."
- query: {measures: [otif_pct, otif_pct.rolling_3, ctr_pct], by: [week], start: '2026-04-01', end: '2026-04-30'}
  false:
    - "Click-through made a full recovery to its opening level in the week of 27 Apr, at 1.93%."
- query: {measures: [service_penalty_eur], by: [campaign], where: {brand: Verde}}
  false:
    - "Always On carries EUR 2,914 in penalties, while Earth Week has none against it."
    - "Each Verde campaign shows EUR 2,914 in service penalties."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, unique_guests], by: [room_type], order_by: [-cancellation_rate], limit: 3, where: {city: Edinburgh}}
  false:
    - "Edinburgh has just 3 room types, with Double cancelling most at 12.6%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [week], start: '2025-02-01', end: '2025-02-28'}
  false:
    - "February's slowest ticket took 21.1 hours."
    - "The week of 23 Feb, a complete week, had a median of 9.8 hours."
- query: {measures: [penalty_to_spend_pct, penalty_to_spend_pct.previous, penalty_to_spend_pct.change_pct], by: [month], start: '2026-04-01', end: '2026-05-31'}
  false:
    - "The penalty-to-spend ratio climbed in both months, leaving the whole period at 14.6%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], where: {territory: North America}, start: '2025-05-01', end: '2025-07-31'}
  false:
    - "The escalation rate in North America came to 8.2%, covering 1 May to 31 July 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, room_revenue], by: [city], where: {loyalty_tier: Bronze}, start: '2024-11-01', end: '2024-11-30'}
  false:
    - "London led Bronze bookings in November 2024 with 12, followed by Manchester with 6."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, escalations], by: [error_code], where: {category: Data Export}, start: '2026-03-01', end: '2026-03-31'}
  false:
    - "Data Export had 2 escalations in March 2026, both on error 500."
    - "Tickets with no error code were resolved fastest, in a median 10.7 hours, and none was escalated."
    - "Across all ticket categories, March saw 2 escalations and a median resolution time of 11.6 hours."
- query: {measures: [penalty_to_spend_pct], by: [region]}
  false:
    - "Penalties are 11.5% of spend overall, and both Southern and Western Europe exceed that."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, churned_seats, tickets]}
  false:
    - "Churned seats, at 1,597, outnumber the tickets we have received."
- query: {measures: [otif_pct, service_penalty_eur, closing_stock_units], by: [brand, campaign], start: '2026-04-01', end: '2026-04-30'}
  false:
    - "Overall OTIF was 88.0% in April. Refill Launch was the only campaign to close with no stock."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, mrr.rolling_3], by: [month], start: '2025-11-01', end: '2026-01-31'}
  false:
    - "The three months' MRR adds up to USD 99,923, with November contributing USD 95,230."
- query: {measures: [service_penalty_eur, conversions, ctr_pct], by: [month], where: {brand: Verde}, start: '2026-03-01', end: '2026-05-17'}
  false:
    - "Verde incurred penalties in all three months, EUR 2,914 in total."
    - "Over the whole of May, Verde had 723 conversions. Its click-through rate was 1.22%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [channel, queue]}
  false:
    - "Phone Onboarding has the highest escalation rate at 14.7%, and Email Billing the lowest at 10.3%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.year_change, bookings.year_ago], start: '2025-03-01', end: '2025-06-30'}
  false:
    - "Bookings reached 366, against 241 in the four months immediately before."
- query: {measures: [service_penalty_eur, conversions], by: [month], where: {brand: Harvest Row}, start: '2026-04-01', end: '2026-05-17'}
  false:
    - "Over the whole of May, Harvest Row recorded 649 conversions, compared with 1,033 in April."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], where: {plan: Enterprise}, start: '2025-07-01', end: '2025-07-31'}
  false:
    - "Average first response time was 46.7 minutes in July 2025. That covers every plan."
- query: {measures: [impressions, impressions.running], by: [quarter], start: '2026-04-01', end: '2026-05-31'}
  false:
    - "April and May each delivered 53,427,651 impressions."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.year_change_pct, escalations.year_ago], by: [quarter], where: {queue: Billing}, start: '2025-10-01', end: '2026-06-16'}
  false:
    - "Billing escalations were higher than a year earlier in both quarters of 2026, including a 36.4% rise in Q1."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings], by: [loyalty_tier], start: '2024-04-01', end: '2025-03-31'}
  false:
    - "Bronze members made the most bookings, 531, followed by Gold with 246."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [agent], order_by: [-resolution_hours], limit: 3}
  false:
    - "Median first response time:\n- Will: 13.5 hours\n- Tomás: 12.6 hours\n- Dmitri: 12.4 hours"
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, resolution_hours.rolling_3, escalations], by: [week], where: {status: Closed}, start: '2025-09-01', end: '2025-09-30'}
  false:
    - "Every week had escalations, with a peak of 5 in the week of 14 September."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.rolling_3], by: [month], where: {agent: Will}, start: '2025-09-01', end: '2025-11-30'}
  false:
    - "The team's escalation rate hit 31.3% in November, and was 20.8% across the three months."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [status], order_by: [-escalation_rate], limit: 3, where: {plan: Pro}}
  false:
    - "On the Pro plan, On Hold tickets have the highest escalation rate at 33.3%, followed by Closed at 16.1%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], where: {territory: EMEA}, start: '2025-04-01', end: '2025-04-30'}
  false:
    - "The escalation rate for April 2025 was 7.7%. That figure covers all territories."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.change_pct, room_revenue.change, unique_guests], by: [hotel], where: {guest_country: United Kingdom}, start: '2025-02-01', end: '2025-02-28'}
  false:
    - "Minster Court earned the least from UK guests, GBP 101.04. It was the only hotel with just 1 such guest."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [priority], order_by: [-resolution_hours], limit: 3}
  false:
    - "Median time to first response:\n- Priority 4: 21.0 hours\n- Priority 3: 15.4 hours\n- Priority 2: 8.7 hours"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, cancellation_rate], by: [city, loyalty_tier], where: {hotel: Minster Court}, start: '2026-06-01', end: '2026-06-30'}
  false:
    - "Minster Court had 2 cancellations in June 2026, both from Silver members."
    - "Gold was the only tier with a 0.0% cancellation rate at Minster Court, while Bronze ran at 50.0%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [priority, status], where: {territory: Latin America}, start: '2025-11-01', end: '2026-01-31'}
  false:
    - "Latin America raised 56 tickets from November to January. The largest group was closed priority 2 tickets, at 12."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [plan], where: {error_code: 401}}
  false:
    - "Free accounts make up 86.7% of error 401 tickets."
- query: {measures: [otif_pct, otif_pct.running, closing_stock_units], by: [quarter], start: '2026-01-01', end: '2026-05-31'}
  false:
    - "Both measures were lower in Q2 than in Q1: OTIF at 91.7% and closing stock at 24,900 units."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.rolling_3], by: [week], start: '2025-08-01', end: '2025-08-31'}
  false:
    - "Rolling 3-week escalations ended higher than they began, at 7, after peaking at 11."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, unique_guests], by: [channel], start: '2026-04-01', end: '2026-06-30'}
  false:
    - "Website took 117 of the 316 bookings, more than all the other channels combined."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [category], where: {account: Granite Labs}}
  false:
    - "Granite Labs, median first response:\n- Billing: 8.8 hours\n- Login: 7.9 hours\n- Other: 9.4 hours"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, cancellation_rate.rolling_3], by: [week], where: {channel: Phone}, start: '2026-02-01', end: '2026-02-28'}
  false:
    - "The rolling 3-month cancellation rate for phone reached 11.1% in the week of 16 February, up from 7.7%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.year_change, csat.year_ago, resolution_hours], by: [month], start: '2026-01-01', end: '2026-03-31'}
  false:
    - "CSAT improved month by month through Q1, and the quarter's figure was 78.3%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations]}
  false:
    - "Desk summary:\n- Accounts that escalated: 270"
- query: {measures: [conversions, conversions.previous, conversions.change_pct], by: [month], start: '2026-05-01', end: '2026-05-31'}
  false:
    - "The conversion rate fell 55.5% in May, and conversions totalled 9,609."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, escalations], by: [plan], where: {account: Ironbark Health}}
  false:
    - "Across all Free-plan accounts there were 9 escalations, and median resolution took 9.8 hours."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, tickets], by: [category], where: {priority: 1}, start: '2025-07-01', end: '2026-06-16'}
  false:
    - "Login accounted for 77.4% of the 153 priority 1 tickets."
- query: {measures: [closing_stock_units, impressions], by: [brand], start: '2026-03-01', end: '2026-05-31'}
  false:
    - "Acme Pure led on impressions with 44,637,325, and on closing stock with 8,591 units."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, average_daily_rate], by: [channel]}
  false:
    - "Phone generated GBP 106,218.12 of room revenue, or GBP 157.13 per booking."
- query: {measures: [ctr_pct, clicks], by: [brand], where: {region: Northern Europe}, start: '2026-03-01', end: '2026-05-31'}
  false:
    - "In Northern Europe, Verde had the better CTR at 1.21% and also more clicks, 34,739."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, resolution_hours], by: [channel], start: '2025-04-01', end: '2026-03-31'}
  false:
    - "Median first response:\n- Chat: 49.2 minutes\n- Email: 48.1 minutes\n- Phone: 44.9 minutes"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.share], by: [city], start: '2024-10-01', end: '2025-09-30'}
  false:
    - "London has the largest team at 52, followed by Edinburgh at 42 and then Manchester at 21."
    - "Manchester's headcount of 21 is above both York's and Bath's."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes], by: [category], start: '2026-04-01', end: '2026-06-16'}
  false:
    - "Login had the fastest first replies (39.8 minutes), with Billing next at 49.6."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate], where: {channel: Online Travel Agent}, start: '2024-08-01', end: '2024-11-30'}
  false:
    - "Channel: Website\nPeriod: August to November 2024\nAverage daily rate: GBP 148.22"
- query: {measures: [impressions, impressions.running, clicks], by: [month], where: {region: Western Europe}, start: '2026-04-01', end: '2026-05-31'}
  false:
    - "May was the stronger month for Western Europe impressions, taking the running total to 35,636,253."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, energy_cost.year_ago, energy_cost.year_change, average_stay, average_daily_rate], by: [month], start: '2025-08-01', end: '2025-10-31'}
  false:
    - "Energy cost was below last year's in all three months, with October down GBP 90.46."
    - "The average daily rate rose month by month, from GBP 146.20 in August to GBP 147.71 in October."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [week], start: '2025-12-01', end: '2025-12-31'}
  false:
    - "December's CSAT was 67.6%, and only the week of 14 December fell below that."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [room_type], where: {channel: Online Travel Agent}}
  false:
    - "Singles had 20 Online Travel Agent cancellations, more than Family rooms and Suites combined."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, tickets], by: [agent], start: '2025-02-01', end: '2025-04-30'}
  false:
    - "Grace Okafor was faster than Grace Park (9.8 hours against 13.3) and handled more tickets too."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, cancellations], by: [city, region]}
  false:
    - "London has the most reviews (216), followed by Edinburgh (146) and Manchester (91)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, first_response_minutes]}
  false:
    - "The 270 escalated tickets waited an average of 48.2 minutes for a first response."
- query: {measures: [otif_pct, ctr_pct, closing_stock_units], by: [quarter], where: {region: Western Europe}, start: '2026-01-01', end: '2026-05-31'}
  false:
    - "Q1 was Western Europe's better quarter for OTIF (96.0%) and also closed with more stock (3,456 units)."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, energy_cost], by: [hotel, region], start: '2025-12-01', end: '2025-12-31'}
  false:
    - "In Scotland, Castle Gate (8.10) was rated above Leith Harbour Inn (8.50), and it also spent more on energy."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue], by: [region], start: '2025-04-01', end: '2026-03-31'}
  false:
    - "North (GBP 76,329.00) and Scotland (GBP 68,407.06) together out-earned the South East."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.year_ago, csat.year_change_pct], where: {plan: Pro}, start: '2026-03-01', end: '2026-06-16'}
  false:
    - "CSAT on the Pro plan stands at 83.3%. It has slipped since the same period last year."
    - "A year ago Pro CSAT was 70.0%, and it has since grown by more than a quarter."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.change_pct, tickets.previous], by: [month], start: '2026-01-01', end: '2026-03-31'}
  false:
    - "Tickets rose month on month in every month of the quarter, reaching 109 in March."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.share], by: [plan], start: '2025-01-01', end: '2025-12-31'}
  false:
    - "Of Enterprise tickets, 37.0% were escalated in 2025, for 70 escalations."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, review_score.year_change_pct, review_score.year_ago, headcount, average_daily_rate], start: '2025-01-01', end: '2025-04-30'}
  false:
    - "The review score went from 7.53 to 8.06, a gain of more than a full point."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, unique_guests.previous, unique_guests.change_pct], by: [month], where: {room_type: Single}, start: '2024-07-01', end: '2024-09-30'}
  false:
    - "Single-room guests fell month on month in all three months, ending at 13 in September."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets]}
  false:
    - "Last quarter alone, the desk received 1,977 tickets."
