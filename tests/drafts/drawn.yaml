# Model-labelled drafts about the sheets o1 to o5 of sheets.py. The checker has not been fitted to them.
- query: {measures: [service_penalty_eur, service_penalty_eur.previous, service_penalty_eur.change, conversions, unmet_demand_units], start: '2026-04-01', end: '2026-05-17'}
  true:
    - "Service penalties came to EUR 52,568 from 1 April to 17 May 2026, up EUR 47,200 from EUR 5,368 in the previous period. The two periods hold unequal numbers of weeks, so compare with care."
    - "1 April to 17 May 2026:\n- Service penalties: EUR 52,568 (previously EUR 5,368)\n- Conversions: 27,882\n- Unmet demand: 21,903 units"
    - "We recorded 27,882 conversions between 1 April and 17 May, while 21,903 units of demand went unmet."
  false:
    - "Service penalties rose to EUR 47,200 between 1 April and 17 May 2026, from EUR 5,368 in the previous period."
    - "From 1 April to 17 May, penalties were EUR 52,568 and unmet demand cost us EUR 21,903."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, average_daily_rate.year_change_pct, average_daily_rate.year_ago], start: '2026-04-01', end: '2026-06-30'}
  true:
    - "Average daily rate was GBP 153.87 in Q2 2026, up 4.7% from GBP 146.90 a year earlier."
    - "ADR, 1 April to 30 June 2026\n- This year: GBP 153.87\n- A year ago: GBP 146.90\n- Year on year: +4.7%"
  missed:
    - "Nina, rates are ahead of last year: April to June averaged £153.87, against £146.90 for the same months of 2025."
  false:
    - "Average daily rate reached GBP 153.87 in Q2 2026, up 4.7% on the previous quarter."
    - "At GBP 153.87, the April to June average daily rate was GBP 6.97 higher than a year ago."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], by: [category], order_by: [-escalation_rate], limit: 3}
  true:
    - "Data Import has the highest escalation rate at 15.6%, followed by Billing (14.0%) and Data Export (13.2%)."
    - "Across all categories, the escalation rate is 13.7%. Data Import (15.6%) and Billing (14.0%) both run above that."
    - "Top 3 of 5 categories by escalation rate:\n1. Data Import: 15.6%\n2. Billing: 14.0%\n3. Data Export: 13.2%"
  false:
    - "Data Import escalates most often, at 15.6%, while Data Export has the lowest rate of any category, at 13.2%."
    - "Data Import accounts for 15.6% of all escalations, and Billing for 14.0%."
- query: {measures: [closing_stock_units, impressions, service_penalty_eur], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "For 1 April to 31 May 2026, closing stock was 24,900 units, impressions totalled 53,427,651 and service penalties came to EUR 52,568."
    - "April–May 2026 at a glance:\n- Impressions: 53,427,651\n- Service penalties: €52,568\n- Closing stock: 24,900 units"
    - "We ended the April–May period with 24,900 units in stock, having incurred EUR 52,568 in service penalties."
  false:
    - "April and May brought 53,427,651 clicks, with service penalties of EUR 52,568."
    - "Service penalties were EUR 52,568 in May 2026 alone, and closing stock was 24,900 units."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights, room_nights.year_change, room_nights.year_change_pct, average_daily_rate], by: [month], start: '2025-10-01', end: '2025-12-31'}
  true:
    - "We sold 670 room nights in Q4 2025, 37 more than a year earlier (+5.8%), at an average daily rate of GBP 143.30."
    - "December was the busiest month of the quarter with 293 room nights, but it grew least year on year, at 1.0%. November grew fastest (+10.1%) and had the lowest average daily rate, GBP 129.92."
    - "| Month | Room nights | YoY change | ADR (GBP) |\n|---|---|---|---|\n| Oct 2025 | 180 | +9.8% | 147.71 |\n| Nov 2025 | 197 | +10.1% | 129.92 |\n| Dec 2025 | 293 | +1.0% | 149.58 |"
  false:
    - "November 2025 sold 197 room nights, 18 more than October."
    - "Room nights totalled 670 in Q4 2025, and the average daily rate rose 5.8% year on year to GBP 143.30."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [service_credits, service_credits.previous, service_credits.change], start: '2025-07-01', end: '2025-09-30'}
  true:
    - "Service credits fell to USD 5,530.29 in Q3 2025 from USD 7,923.41 in the previous period."
    - "Sam, July to September service credits were $2,393.12 lower than in the period before, at $5,530.29."
    - "Service credits, 1 July to 30 September 2025:\n- This period: USD 5,530.29\n- Previous period: USD 7,923.41\n- Change: USD -2,393.12"
  false:
    - "Service credits were USD 5,530.29 in Q3 2025, an increase of USD 2,393.12 on the previous period."
    - "Q3 2025 service credits came to USD 5,530.29, compared with USD 7,923.41 a year earlier."
- query: {measures: [demand_units, demand_units.change, demand_units.previous, media_spend_eur], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Demand was 415,727 units in April–May 2026, up 183,550 from 232,177 in the previous period. The periods hold unequal numbers of weeks (5 to 8), so this isn't like for like."
    - "Media spend for 1 April to 31 May was EUR 359,795, and demand over the same dates was 415,727 units."
    - "April–May 2026:\n- Demand: 415,727 units\n- Previous demand: 232,177 units\n- Change: +183,550 units\n- Media spend: EUR 359,795\nDemand data only starts on 2 March 2026."
  false:
    - "Demand grew by 232,177 units to 415,727 in April–May 2026, on media spend of EUR 359,795."
    - "April–May demand reached 415,727 units, up 79% on the previous period."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, reviews.running], by: [quarter], start: '2025-10-01', end: '2026-06-29'}
  true:
    - "We received 238 reviews between 1 October 2025 and 29 June 2026: 80 in Q4, 75 in Q1 and 83 in Q2."
    - "Q2 2026 had the most reviews of the three quarters, 83, even though the dates cut it short."
    - "The running count of reviews went from 80 in Q4 2025 to 155 by the end of Q1 2026, and stood at 238 on 29 June."
  false:
    - "Guests left 155 reviews in Q1 2026 alone, following 80 in Q4 2025."
    - "Review volume grew every quarter, from 80 in Q4 2025 to 83 in Q2 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, resolution_hours.running], by: [month], start: '2025-03-01', end: '2025-06-30'}
  true:
    - "Median resolution time was 11.3 hours over March to June 2025. April was the fastest month at 10.9 hours and March the slowest at 12.6."
    - "Median hours to resolve, 2025:\n- March: 12.6\n- April: 10.9\n- May: 12.1\n- June: 11.9"
    - "The monthly median eased from 12.1 hours in May to 11.9 in June, while the running median held at 11.3 hours."
  false:
    - "For tickets in June 2025 alone, median resolution time was 11.3 hours, down from 12.6 in March."
    - "Mean resolution time from March to June 2025 was 11.3 hours, with April the best month at 10.9."
- query: {measures: [ctr_pct], by: [month], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Click-through rate peaked at 1.95% in April, between 1.73% in March and 1.70% in May."
    - "Overall CTR for March to May 2026 was 1.83%. Only April, at 1.95%, beat that."
    - "CTR by month:\n- Mar 2026: 1.73%\n- Apr 2026: 1.95%\n- May 2026: 1.70%\n- Whole period: 1.83%"
  false:
    - "March had the weakest click-through rate of the three months at 1.73%, and April the strongest at 1.95%."
    - "CTR slipped from 1.95% in April to 1.83% in May."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.share, cancellations], by: [room_type], start: '2024-05-01', end: '2024-07-31'}
  true:
    - "Doubles made up 48.1% of bookings from May to July 2024 (142 of 295) and had the most cancellations, 19."
    - "| Room type | Bookings | Share | Cancellations |\n|---|---|---|---|\n| Double | 142 | 48.1% | 19 |\n| Family | 63 | 21.4% | 6 |\n| Single | 51 | 17.3% | 6 |\n| Suite | 39 | 13.2% | 3 |"
    - "Family and Single rooms each had 6 cancellations, on 63 and 51 bookings respectively. Suites were the least booked, with 39."
  false:
    - "Double rooms accounted for 48.1% of the 34 cancellations between May and July 2024."
    - "With 142 of 295 bookings, Doubles outsold all other room types combined."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, escalations.rolling_3], by: [month], start: '2025-11-01', end: '2026-01-31'}
  true:
    - "Escalations rose from 15 in November 2025 to 27 in December, then dropped back to 15 in January 2026."
    - "There were 57 escalations from November to January. The rolling 3-month count was highest in December, at 68."
    - "Escalations (rolling 3-month figure in brackets):\n- Nov 2025: 15 (52)\n- Dec 2025: 27 (68)\n- Jan 2026: 15 (57)"
  false:
    - "December was the worst of the three months, with 68 tickets escalated in that month."
    - "The rolling 3-month escalation count climbed from 52 in November to 57 in December and 68 in January."
- query: {measures: [clicks, ctr_pct], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "We got 996,373 clicks from 1 April to 31 May 2026, at a click-through rate of 1.86%."
    - "April–May 2026\n- Clicks: 996,373\n- CTR: 1.86%"
    - "Maria, CTR for April and May together was 1.86%. The dates cut a week, which counts whole if its first day falls within them."
  false:
    - "April and May delivered 996,373 clicks, with a conversion rate of 1.86%."
    - "Our ads drew 996,000 clicks in April–May 2026, at a CTR of 1.86%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost], by: [region], order_by: [payroll_cost], limit: 3, start: '2025-06-01', end: '2025-09-30'}
  true:
    - "South West had the lowest payroll cost from June to September 2025, at GBP 6,168.45, followed by North (GBP 9,397.53) and Scotland (GBP 10,497.13)."
    - "Payroll across all 4 regions came to £44,972.21 for 1 June to 30 September 2025. Scotland's part was £10,497.13."
  missed:
    - "Three lowest regions by payroll cost, June–September 2025:\n1. South West: GBP 6,168.45\n2. North: GBP 9,397.53\n3. Scotland: GBP 10,497.13"
  false:
    - "Scotland had the highest payroll cost of any region from June to September 2025, at GBP 10,497.13."
    - "South West, North and Scotland together spent GBP 44,972.21 on payroll between June and September 2025."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations], by: [status], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Of the 11 escalations in March 2026, 7 are closed, 2 are open and 2 are pending."
    - "March 2026 escalations by status:\n- Closed: 7\n- Open: 2\n- Pending: 2\n- On Hold: 0\nTotal: 11"
    - "Most of March's escalations are closed (7 of 11), and none is on hold."
  false:
    - "March 2026 had 11 escalations: 7 closed, 2 open and 2 on hold."
    - "We have closed 64% of the 11 escalations from March 2026."
- query: {measures: [ctr_pct], where: {campaign: Acme Pure Refill Launch}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Acme Pure Refill Launch had a click-through rate of 2.31% in April 2026."
    - "April CTR for the Acme Pure Refill Launch campaign: 2.31%."
  missed:
    - "From 1 to 30 April 2026, 2.31% of Acme Pure Refill Launch impressions led to a click. A week cut by those dates counts whole if it starts within them."
  false:
    - "Click-through rate across all our campaigns was 2.31% in April 2026."
    - "Acme Pure Refill Launch lifted its click-through rate by 2.31% in April 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, energy_cost.share, room_revenue], by: [region], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "South East had the highest energy cost from March to May 2026, GBP 2,977.13 or 42.2% of the total. It also earned the most room revenue, GBP 40,345.07."
    - "Energy cost, March–May 2026 (total £7,050.76):\n- South East: £2,977.13 (42.2%)\n- Scotland: £1,603.12 (22.7%)\n- North: £1,487.78 (21.1%)\n- South West: £982.73 (13.9%)"
    - "North spent more on energy than South West (GBP 1,487.78 against GBP 982.73) yet brought in less room revenue (GBP 12,539.41 against GBP 15,749.71)."
  false:
    - "South East generated GBP 40,345.07 from March to May 2026, or 42.2% of total room revenue."
    - "South West was lowest on both energy cost (GBP 982.73) and room revenue (GBP 15,749.71)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [service_credits, churned_seats], by: [quarter], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "From 1 April to 31 May 2026, service credits totalled USD 4,267.51 and 212 seats churned."
    - "Q2 2026, April and May only:\n- Service credits: USD 4,267.51\n- Churned seats: 212"
    - "We lost 212 seats to churn across April and May. Service credits for those months came to $4,267.51."
  false:
    - "For the full second quarter of 2026, April through June, service credits were USD 4,267.51 and 212 seats churned."
    - "In April and May 2026, 212 accounts churned and service credits totalled USD 4,267.51."
- query: {measures: [demand_units], by: [region], where: {campaign: Verde Earth Week}}
  true:
    - "Demand in the brands, regions and weeks where Verde Earth Week ran was 30,857 units: 18,295 in Western Europe and 12,562 in Southern Europe."
    - "For Verde Earth Week, Western Europe saw more demand than Southern Europe, at 18,295 units versus 12,562."
    - "Verde Earth Week demand (units):\n- Western Europe: 18,295\n- Southern Europe: 12,562\n- Total: 30,857"
  false:
    - "Verde Earth Week saw demand of 18,295 units in Western Europe and 12,562 in Northern Europe."
    - "Verde Earth Week generated 30,857 units of extra demand over baseline, led by Western Europe."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [loyalty_tier], where: {region: North}, start: '2025-06-01', end: '2025-09-30'}
  true:
    - "The North region had 17 cancellations from June to September 2025: 8 from Bronze members, 5 from Silver and 4 from Gold."
    - "Bronze was the tier with the most cancellations in the North (8), and Gold had the fewest (4)."
    - "North, 1 June to 30 September 2025\n\n| Tier | Cancellations |\n|---|---|\n| Bronze | 8 |\n| Silver | 5 |\n| Gold | 4 |\n| Total | 17 |"
  false:
    - "Across all regions there were 17 cancellations from June to September 2025, 8 of them in the Bronze tier."
    - "In the North, Bronze guests made the majority of cancellations, 8 out of 17."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, escalations], where: {agent: Tomás}, start: '2025-12-01', end: '2026-02-28'}
  true:
    - "Tomás had 51 tickets and 6 escalations between 1 December 2025 and 28 February 2026."
    - "Agent Tomás, December to February:\n- Tickets: 51\n- Escalations: 6"
    - "Sam, the escalation count for Tomás over December–February was 6, on 51 tickets."
  false:
    - "Tomás handled 51 tickets from December to February, with an escalation rate of 6%."
    - "In February 2026, Tomás had 51 tickets and 6 escalations."
- query: {measures: [media_spend_eur, penalty_to_spend_pct, conversions], by: [month], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "| Month | Media spend (EUR) | Penalties / spend | Conversions |\n|---|---|---|---|\n| April | 237,710 | 20.2% | 21,587 |\n| May | 122,085 | 3.7% | 9,609 |\n| Total | 359,795 | 14.6% | 31,196 |"
    - "We spent EUR 359,795 on media across April and May and recorded 31,196 conversions. Both were lower in May, at EUR 122,085 and 9,609."
  missed:
    - "Penalties as a share of spend fell from 20.2% in April to 3.7% in May 2026, and were 14.6% over both months."
  false:
    - "Service penalties fell by 3.7% in May, when media spend was EUR 122,085."
    - "April's media spend of EUR 237,710 came with 31,196 conversions and penalties equal to 20.2% of spend."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, reviews, bookings], by: [quarter], start: '2024-07-01', end: '2025-06-30'}
  true:
    - "In the year to 30 June 2025 we took 1,143 bookings, received 300 reviews and spent GBP 31,182.84 on energy."
    - "Energy cost peaked in Q4 2024 at GBP 8,936.10, just above Q1 2025's GBP 8,906.23. Q3 2024 was the cheapest quarter (GBP 6,616.41) despite having the most bookings, 320."
    - "Bookings and reviews by quarter:\n- Q3 2024: 320 bookings, 86 reviews\n- Q4 2024: 277 bookings, 62 reviews\n- Q1 2025: 265 bookings, 79 reviews\n- Q2 2025: 281 bookings, 73 reviews"
  false:
    - "Q1 2025 had the fewest bookings (265) and the highest energy cost (GBP 8,906.23)."
    - "In calendar 2025 we took 1,143 bookings and spent GBP 31,182.84 on energy."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, resolution_hours.year_ago, resolution_hours.year_change_pct], by: [week], start: '2025-12-01', end: '2025-12-31'}
  true:
    - "Median resolution time was 13.4 hours in December 2025. It went from 15.9 hours in the week of 30 November to 7.1 in the week of 28 December, though the dates cut both weeks short."
    - "Median resolution time by week:\n- 30 Nov (partial): 15.9 hours\n- 7 Dec: 15.2 hours\n- 14 Dec: 13.6 hours\n- 21 Dec: 13.6 hours\n- 28 Dec (partial): 7.1 hours"
  missed:
    - "Only the week of 28 December has a year-ago comparison: 7.1 hours against 1.4, or +425.9%. The data only starts on 1 January 2025, so treat that with caution."
  false:
    - "In the week of 28 December, median resolution time was 7.1 hours, up 892.6% year on year."
    - "Median resolution time fell every single week in December, from 15.9 hours to 7.1."
- query: {measures: [closing_stock_units], by: [brand], order_by: [closing_stock_units], limit: 3, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Harvest Row had the lowest closing stock for April–May 2026, at 7,256 units, followed by Acme Pure (8,591) and Verde (9,053)."
    - "Closing stock, 1 April to 31 May 2026:\n- Verde: 9,053 units\n- Acme Pure: 8,591 units\n- Harvest Row: 7,256 units\n- Total: 24,900 units"
    - "We closed the period with 24,900 units in stock. Verde held the most, with 9,053."
  false:
    - "Harvest Row tops the brands for closing stock with 7,256 units, out of 24,900 in total."
    - "Closing stock for April–May was worth EUR 24,900, with Verde the largest brand holding."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.rolling_3, cancellations, review_score], by: [quarter], start: '2024-07-01', end: '2025-06-30'}
  true:
    - "Headcount dipped from 158 in Q3 2024 to 152 in Q4, then grew to 160 in Q1 2025 and 169 in Q2."
    - "| Quarter | Headcount | Cancellations | Review score |\n|---|---|---|---|\n| Q3 2024 | 158 | 37 | 8.02 |\n| Q4 2024 | 152 | 30 | 7.94 |\n| Q1 2025 | 160 | 37 | 8.13 |\n| Q2 2025 | 169 | 35 | 7.71 |"
  missed:
    - "The average review score was highest in Q1 2025 (8.13) and lowest in Q2 2025 (7.71). Over the full twelve months it was 7.96, and there were 139 cancellations."
  false:
    - "Headcount averaged 169 over the four quarters to June 2025, a period with 139 cancellations."
    - "Q4 2024 had the fewest cancellations, 30, but also the lowest review score, 7.94."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.change_pct, escalation_rate.previous], by: [category], start: '2025-04-01', end: '2025-06-30'}
  true:
    - "The overall escalation rate eased to 12.5% in Q2 2025 from 12.9% in the previous period, a relative change of -2.6%."
    - "Escalation rates that fell in Q2 2025:\n- Other: 10.3% to 5.7% (-45.3%)\n- Login: 13.3% to 9.5% (-28.6%)\n- Data Export: 14.3% to 14.0% (-2.0%)"
  missed:
    - "Billing had the highest escalation rate from April to June at 18.2%, up from 13.8%. Data Import was the only other category to rise, from 12.5% to 14.3%."
  false:
    - "The overall escalation rate fell 2.6 percentage points to 12.5% in Q2 2025."
    - "Data Export's escalation rate rose from 14.0% to 14.3% in Q2 2025."
- query: {measures: [media_spend_eur], by: [month], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Media spend was EUR 122,085 in May 2026."
    - "May 2026 media spend: 122,085 euros in total."
  missed:
    - "Maria, we spent €122,085 on media from 1 to 31 May. A week cut by those dates counts whole if its first day is within them."
  false:
    - "Media spend came to USD 122,085 in May 2026."
    - "Year-to-date media spend stood at EUR 122,085 at the end of May 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, unique_guests.year_change, unique_guests.year_change_pct, average_stay], where: {region: Scotland}, start: '2025-09-01', end: '2025-11-30'}
  true:
    - "Scotland had 49 unique guests from September to November 2025, 8 more than a year earlier (+19.5%)."
    - "Scotland, 1 September to 30 November 2025:\n- Unique guests: 49\n- Year on year: +8, or +19.5%\n- Average stay: 2.4 nights"
    - "Guests in Scotland stayed 2.4 nights on average over September–November, and the number of unique guests grew 19.5% year on year."
  false:
    - "Average length of stay in Scotland rose 19.5% year on year to 2.4 nights."
    - "Scotland welcomed 49 unique guests from September to November 2025, up from 41 a year ago."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, service_credits], by: [month], start: '2025-02-01', end: '2025-04-30'}
  true:
    - "CSAT dipped from 70.0% in February 2025 to 62.0% in March before recovering to 71.4% in April. Service credits over the three months totalled USD 6,545.36."
    - "Service credits rose month by month: $1,988.65 in February, $2,209.38 in March and $2,347.33 in April."
    - "February–April 2025:\n- Overall CSAT: 67.6%\n- Best CSAT: April, 71.4%\n- Highest service credits: April, USD 2,347.33"
  false:
    - "March had the lowest CSAT, 62.0%, and the highest service credits, USD 2,209.38."
    - "Service credits averaged USD 6,545.36 a month from February to April 2025, with CSAT at 67.6%."
- query: {measures: [impressions], by: [region], order_by: [-impressions], limit: 3}
  true:
    - "Western Europe leads on impressions with 50,488,600 of the 74,004,300 total."
    - "Impressions by region:\n1. Western Europe: 50,488,600\n2. Southern Europe: 14,720,076\n3. Northern Europe: 8,795,624"
    - "Southern Europe (14,720,076 impressions) is ahead of Northern Europe (8,795,624), but Western Europe has more than both put together."
  false:
    - "Western Europe leads with 50,488,600 impressions, followed by Northern Europe with 14,720,076 and Southern Europe with 8,795,624."
    - "Our ads reached 74,004,300 unique people, 50,488,600 of them in Western Europe."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, unique_guests], by: [week], start: '2025-08-01', end: '2025-08-31'}
  true:
    - "August 2025 had 91 unique guests and an average daily rate of GBP 146.20."
    - "The average daily rate peaked at £161.27 in the week of 18 August, then eased to £155.51 in the week of 25 August, which had the most unique guests (27)."
    - "ADR by week, August 2025:\n- 28 Jul (cut short): GBP 125.01\n- 4 Aug: GBP 137.31\n- 11 Aug: GBP 139.39\n- 18 Aug: GBP 161.27\n- 25 Aug: GBP 155.51"
  false:
    - "The average daily rate rose every week in August, from GBP 125.01 to GBP 155.51."
    - "The week of 18 August had 27 unique guests and the month's top rate, GBP 161.27."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, mrr], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "In May 2026, CSAT was 73.0% and MRR was USD 107,521."
    - "May 2026 snapshot:\n- MRR: $107,521\n- CSAT: 73.0%"
    - "Sam, customer satisfaction came in at 73.0% for May, with monthly recurring revenue at USD 107,521."
  false:
    - "Annual recurring revenue stood at USD 107,521 in May 2026, with CSAT at 73.0%."
    - "CSAT was 73.0% in May 2026, and MRR grew by USD 107,521."
- query: {measures: [media_spend_eur, media_spend_eur.share, otif_pct], by: [region], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Western Europe took 73.5% of media spend (EUR 369,187) but had the lowest OTIF, at 91.7%. The data only covers 2 March to 31 May 2026."
    - "| Region | Spend (EUR) | Share | OTIF |\n|---|---|---|---|\n| Western Europe | 369,187 | 73.5% | 91.7% |\n| Southern Europe | 67,544 | 13.5% | 93.8% |\n| Northern Europe | 65,259 | 13.0% | 96.2% |\n| Total | 501,990 | 100.0% | 93.3% |"
    - "Northern Europe had the best OTIF, 96.2% against 93.3% overall, and the smallest media spend, EUR 65,259 out of EUR 501,990."
  false:
    - "Southern Europe, with 13.5% of media spend, had an OTIF of 93.8%, just below the overall 93.3%."
    - "Western Europe spent EUR 369,187 on media and delivered only 73.5% of orders on time and in full."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score, review_score.year_change, review_score.year_ago, bookings], by: [month], start: '2025-10-01', end: '2025-12-31'}
  true:
    - "The average review score was 7.99 in Q4 2025, up 0.05 from 7.94 a year earlier. Bookings totalled 304."
    - "December had the most bookings (130) but was the only month to score below last year, at 7.86 against 8.00."
    - "Review score and year-on-year change:\n- October: 8.13 (+0.42)\n- November: 8.05 (+0.05)\n- December: 7.86 (-0.14)"
  false:
    - "December's average review score was 7.86, down 0.14 from November."
    - "Review scores beat last year in every month of Q4 2025, taking the average to 7.99 from 7.94."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, resolution_hours.change_pct, resolution_hours.previous], where: {queue: Onboarding}, start: '2025-05-01', end: '2025-08-31'}
  true:
    - "Median resolution time in the Onboarding queue rose 11.2% to 11.5 hours for May–August 2025, from 10.3 hours in the previous period."
    - "Onboarding tickets took longer to resolve between May and August: a median of 11.5 hours, versus 10.3 in the period before."
    - "Onboarding queue, 1 May to 31 August 2025:\n- Median resolution time: 11.5 hours\n- Previous period: 10.3 hours\n- Change: +11.2%"
  false:
    - "Onboarding's median resolution time improved by 11.2% in May–August 2025, to 11.5 hours."
    - "Median first response time in the Onboarding queue was 11.5 hours for May–August 2025, up from 10.3."
- query: {measures: [conversions], by: [month], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Conversions totalled 42,657 from March to May 2026, peaking at 21,587 in April."
    - "Conversions went from 11,461 in March to 21,587 in April, then down to 9,609 in May. Bear in mind that the months hold unequal numbers of weeks, from 4 to 5."
    - "Monthly conversions, highest first:\n1. April: 21,587\n2. March: 11,461\n3. May: 9,609"
  false:
    - "Conversions more than doubled from 11,461 in March to 21,587 in April."
    - "After April's peak of 21,587, conversions fell by 9,609 in May."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate, average_daily_rate.running], by: [month], where: {loyalty_tier: Silver}, start: '2026-06-01', end: '2026-06-30'}
  true:
    - "The average daily rate for Silver-tier guests was GBP 176.75 in June 2026."
    - "Silver tier, June 2026: ADR of £176.75. The running average is the same, as June is the only month in the range."
    - "Nina, Silver members' stays averaged a daily rate of GBP 176.75 from 1 to 30 June."
  false:
    - "Across all loyalty tiers, the average daily rate was GBP 176.75 in June 2026."
    - "Silver members paid an average of GBP 176.75 per stay in June 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, seats], by: [month], start: '2025-09-01', end: '2025-11-30'}
  true:
    - "Average first response time was 52.0 minutes from September to November 2025: 51.7 in both September and November, and 52.5 in October."
    - "Seats rose from 3,894 in September to 3,988 in October, then slipped to 3,923 in November."
    - "October was the high point of the three months on both measures:\n- Average first response: 52.5 minutes\n- Seats: 3,988"
  false:
    - "October had the fastest average first response, at 52.5 minutes, and the most seats, at 3,988."
    - "We added 3,923 seats from September to November 2025, while first response averaged 52.0 minutes."
- query: {measures: [demand_units, conversions, clicks], by: [campaign], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Acme Pure Refill Launch led April 2026 on every measure, with 105,716 units of demand, 17,625 conversions and 567,619 clicks."
    - "April conversions by campaign (21,587 in total):\n- Acme Pure Refill Launch: 17,625\n- Verde Earth Week: 1,567\n- Verde Always On: 1,362\n- Harvest Row Easter Table: 573\n- Harvest Row Picnic Season: 460"
    - "Total demand in April was 223,597 units, including 36,071 with no campaign attached. Campaigns overlap, so their rows can add up to more than the total."
  false:
    - "Verde Always On beat Verde Earth Week on both demand (54,269 units) and conversions (1,362) in April."
    - "Harvest Row Easter Table drew 17,951 clicks and 573 conversions in April 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.share, average_daily_rate], by: [hotel], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "The Regent had the most bookings in 2025, 191 (16.4%), just ahead of Canal House with 190. It also had the highest average daily rate, GBP 205.29."
    - "Across the hotels we took 1,166 bookings in 2025 at an average daily rate of £146.86. Leith Harbour Inn was lowest on both, with 86 bookings and £104.51."
    - "Top three hotels by 2025 bookings:\n\n| Hotel | Bookings | Share | ADR (GBP) |\n|---|---|---|---|\n| The Regent | 191 | 16.4% | 205.29 |\n| Canal House | 190 | 16.3% | 160.65 |\n| Castle Gate | 185 | 15.9% | 136.22 |"
  false:
    - "The Crescent's average daily rate of GBP 145.83 was second only to The Regent's GBP 205.29 in 2025."
    - "The Regent and Canal House together took 32.7% of the 1,166 bookings in 2025."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations, tickets], by: [status, channel], where: {account: Thistle Logistics}, start: '2025-03-01', end: '2025-03-31'}
  true:
    - "Thistle Logistics had 9 tickets in March 2025, and none was escalated."
    - "Thistle Logistics tickets, March 2025:\n- Closed, chat: 5\n- Closed, email: 2\n- Closed, phone: 1\n- Pending, email: 1\nEscalations: 0"
    - "Chat was Thistle Logistics' main channel in March, with 5 of its 9 tickets, all closed. The 1 pending ticket came by email."
  false:
    - "All 9 of Thistle Logistics' March 2025 tickets are closed, with 0 escalations."
    - "Thistle Logistics raised 9 tickets in March 2025, and the 1 still pending came in by phone."
- query: {measures: [clicks, unmet_demand_units], by: [region], order_by: [clicks], limit: 3, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Western Europe had the most clicks in May 2026 (199,056) and the most unmet demand (1,200 units)."
    - "May 2026 by region:\n- Northern Europe: 33,922 clicks, 217 units unmet\n- Southern Europe: 69,700 clicks, 446 units unmet\n- Western Europe: 199,056 clicks, 1,200 units unmet"
    - "May brought 302,678 clicks and 1,863 units of unmet demand in total. Northern Europe was lowest on both, at 33,922 clicks and 217 units."
  false:
    - "Western Europe drew 199,056 clicks in May and left 1,863 units of demand unmet."
    - "Southern Europe had the fewest clicks in May 2026, at 69,700, with 446 units of unmet demand."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [guest_country], start: '2025-07-01', end: '2025-10-31'}
  true:
    - "Guests from the United Kingdom made 22 of the 60 cancellations between July and October 2025, more than any other country."
    - "Cancellations by guest country, July–October 2025:\n- United Kingdom: 22\n- United States: 13\n- Germany: 11\n- France: 10\n- Japan: 4"
  missed:
    - "Japan had the fewest cancellations, with 4. Germany (11) and France (10) were close to each other, both behind the United States (13)."
  false:
    - "UK guests cancelled 22 bookings from July to October 2025, with Germany in second place on 11."
    - "There were 60 cancellations in Q3 2025, 22 of them by guests from the United Kingdom."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [month], start: '2025-02-01', end: '2025-04-30'}
  true:
    - "CSAT was 67.6% over February to April 2025, with a low of 62.0% in March."
    - "CSAT, 2025\n- Feb: 70.0%\n- Mar: 62.0%\n- Apr: 71.4%\n- Overall: 67.6%"
  missed:
    - "Satisfaction bounced back to 71.4% in April from 62.0% in March, and that puts it above February's 70.0%."
  false:
    - "CSAT recovered to 71.4% in April 2025, though it remained short of February's level."
    - "CSAT jumped 9.4 points in April 2025 to reach 71.4%."
- query: {measures: [demand_units, demand_units.share], by: [brand], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Demand by brand:\n- Acme Pure: 325,859 units (50.3%)\n- Verde: 176,493 units (27.2%)\n- Harvest Row: 145,552 units (22.5%)\n- Total: 647,904 units"
    - "Of 647,904 units of demand on record for 2026 up to 31 May, Verde took 27.2% and Harvest Row, the smallest brand, 22.5%."
  missed:
    - "Acme Pure accounts for just over half of demand, at 325,859 units or 50.3%. The data runs from 2 March to 31 May 2026 only."
  false:
    - "Acme Pure leads demand with 50.3%, followed by Harvest Row at 27.2% and Verde at 22.5%."
    - "Demand for Acme Pure grew 50.3% to 325,859 units."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount], by: [month], start: '2025-04-01', end: '2025-07-31'}
  true:
    - "Headcount rose from 156 in April 2025 to a peak of 169 in June, then eased to 165 in July."
    - "Headcount by month, 2025:\n- April: 156\n- May: 168\n- June: 169\n- July: 165"
    - "We had 165 staff in July 2025, fewer than June's 169 but more than April's 156."
  false:
    - "Headcount grew every month from April to July 2025, going from 156 to 165."
    - "Headcount peaked at 169 in May 2025 and ended July at 165."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets], by: [channel], order_by: [-tickets], limit: 3, start: '2025-04-01', end: '2026-03-31'}
  true:
    - "Chat was the busiest channel in the year to 31 March 2026, with 578 tickets, ahead of Email (530) and Phone (225)."
    - "Tickets by channel, April 2025 to March 2026:\n1. Chat: 578\n2. Email: 530\n3. Phone: 225\nTotal: 1,333"
    - "Only 225 of our 1,333 tickets came by phone between April 2025 and March 2026, the fewest of any channel."
  false:
    - "Chat brought in 578 tickets in the year to March 2026, more than Email and Phone combined."
    - "We received 1,333 tickets in Q1 2026, with Chat the top channel at 578."
- query: {measures: [clicks, otif_pct], by: [brand]}
  true:
    - "Acme Pure drew the most clicks (1,027,337) but has the weakest OTIF of the three brands, at 90.1%."
    - "Clicks and OTIF by brand:\n- Acme Pure: 1,027,337 clicks, 90.1% OTIF\n- Verde: 192,828 clicks, 96.3% OTIF\n- Harvest Row: 131,524 clicks, 96.8% OTIF"
    - "Across all brands we're at 1,351,689 clicks and 93.3% OTIF. Harvest Row delivers best, at 96.8%, with Verde just behind on 96.3%."
  false:
    - "Verde has the best OTIF of any brand at 96.3%, alongside 192,828 clicks."
    - "Acme Pure generated 1,027,337 clicks with an OTIF of 93.3%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate], by: [week], where: {room_type: Suite}, start: '2024-04-01', end: '2024-04-30'}
  true:
    - "The cancellation rate for suites was 0.0% in April 2024."
    - "Suite cancellation rate, 1–30 April 2024:\n- Week of 1 Apr: 0.0%\n- Week of 8 Apr: 0.0%\n- Week of 15 Apr: 0.0%\n- Week of 22 Apr: 0.0%\n- Whole period: 0.0%"
  missed:
    - "Nothing to flag on suites: cancellations ran at 0.0% in each week shown, from the week of 1 April through the week of 22 April 2024."
  false:
    - "Across all room types, the cancellation rate held at 0.0% in April 2024."
    - "Suite occupancy was 0.0% in the week of 15 April 2024."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.year_change_pct, csat.year_change], start: '2026-01-01', end: '2026-06-16'}
  true:
    - "CSAT is 76.9% for 1 January to 16 June 2026, up 5.4 points year on year."
    - "CSAT, 1 Jan–16 Jun 2026\n- Score: 76.9%\n- Year-on-year change: +5.4 points\n- Year-on-year percent change: +7.5%"
  missed:
    - "Customers are happier than a year ago. Through 16 June, 2026 CSAT stands at 76.9%, a gain of 5.4 points, or 7.5% in relative terms."
  false:
    - "CSAT reached 76.9% between 1 January and 16 June 2026, up 7.5 points on the same period last year."
    - "From 1 January to 16 June 2026, CSAT was 76.9%, compared with 71.5% a year earlier."
- query: {measures: [ctr_pct, ctr_pct.rolling_3], by: [month], where: {region: Western Europe}, start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Western Europe's click-through rate rose from 1.85% in March to 2.10% in April, then stayed there in May."
    - "For March to May 2026, CTR in Western Europe was 2.03% overall. The rolling 3-month rate climbed from 1.85% to 2.01% to 2.03%, though the data only starts on 2 March."
    - "Western Europe:\n\n| Month | CTR | Rolling 3-month CTR |\n|---|---|---|\n| Mar 2026 | 1.85% | 1.85% |\n| Apr 2026 | 2.10% | 2.01% |\n| May 2026 | 2.10% | 2.03% |"
  false:
    - "In Western Europe, the monthly click-through rate was 1.85% in March and 2.01% in April 2026."
    - "Western Europe's CTR improved every month, from 1.85% in March to 2.10% in May."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [energy_cost, room_revenue], by: [city], where: {region: South East}, start: '2024-04-01', end: '2025-03-31'}
  true:
    - "In the year to 31 March 2025, the South East took £196,219.07 in room revenue and spent £13,539.75 on energy."
    - "London is the larger of the two South East cities on both counts: room revenue of GBP 160,765.93 against Brighton's GBP 35,453.14, and energy costs of GBP 10,393.77 against GBP 3,145.98 (April 2024 to March 2025)."
    - "South East, Apr 2024–Mar 2025:\n- Brighton: energy £3,145.98, room revenue £35,453.14\n- London: energy £10,393.77, room revenue £160,765.93"
  false:
    - "London spent £13,539.75 on energy between April 2024 and March 2025, against room revenue of £160,765.93."
    - "Brighton's energy bill for the year to March 2025 was €3,145.98, on room revenue of €35,453.14."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, csat.previous, csat.change_pct, tickets], by: [week], start: '2025-11-01', end: '2025-11-30'}
  true:
    - "November 2025 CSAT was 73.0%, down from 75.0% in the previous period (-2.6%). Ticket volume was 110."
  missed:
    - "CSAT dropped to 46.7% in the week of 2 November, recovered to 83.3% and 93.3% over the next two weeks, then slid to 61.5% in the week of 23 November."
    - "Don't read much into the 100.0% CSAT at either end of November: both weeks are cut short, with just 1 ticket and 2 tickets respectively. The busiest week was that of 9 November, with 31 tickets and CSAT of 83.3%."
  false:
    - "CSAT for November 2025 came in at 73.0%, down 2.6 points from the previous period."
    - "The week of 16 November saw the month's sharpest CSAT improvement, up 12.0% to 93.3%."
- query: {measures: [ctr_pct, otif_pct], by: [region], order_by: [-ctr_pct], limit: 3}
  true:
    - "Western Europe leads on click-through rate at 2.03%, followed by Southern Europe (1.58%) and Northern Europe (1.08%)."
    - "The regions rank in opposite order on the two measures. Western Europe has the highest CTR (2.03%) and lowest OTIF (91.7%), while Northern Europe has the lowest CTR (1.08%) and highest OTIF (96.2%)."
    - "| Region | CTR | OTIF |\n|---|---|---|\n| Western Europe | 2.03% | 91.7% |\n| Southern Europe | 1.58% | 93.8% |\n| Northern Europe | 1.08% | 96.2% |\n| Overall | 1.83% | 93.3% |"
  false:
    - "Southern Europe's click-through rate of 1.58% is above the overall rate, and so is its OTIF of 93.8%."
    - "Click-through rate and OTIF by region:\n- Western Europe: 2.03% and 96.2%\n- Southern Europe: 1.58% and 93.8%\n- Northern Europe: 1.08% and 91.7%"
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [payroll_cost, room_nights, review_score], by: [month], start: '2026-01-01', end: '2026-04-30'}
  true:
    - "From January to April 2026 we sold 826 room nights, with payroll of £45,583.92 and an average review score of 7.99."
    - "March had the fewest room nights of the four months (186) but the best review score (8.29). April was the busiest, with 233 nights sold."
    - "Payroll peaked in January at GBP 11,828.24, which was also the weakest month for reviews at 7.79. It then came in at GBP 11,247.45 in February, GBP 11,234.70 in March and GBP 11,273.53 in April."
  false:
    - "February had the lowest payroll cost of January to April 2026, at £11,247.45, with 194 room nights sold."
    - "We sold 826 room nights in Q1 2026, with an average review score of 7.99."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours, escalation_rate], by: [month], start: '2025-09-01', end: '2025-11-30'}
  true:
    - "Median resolution time fell each month, from 17.5 hours in September to 13.3 in October and 12.6 in November 2025."
    - "The escalation rate spiked to 23.0% in October, from 9.8% in September, before easing to 13.6% in November."
    - "September–November 2025 overall:\n- Median resolution time: 14.2 hours\n- Escalation rate: 15.5%"
  false:
    - "Mean resolution time was 14.2 hours from September to November 2025, and the escalation rate was 15.5%."
    - "By November 2025 the escalation rate had eased to 13.6%, back below its September level."
- query: {measures: [service_penalty_eur, service_penalty_eur.previous, service_penalty_eur.change], by: [month], start: '2026-04-01', end: '2026-05-17'}
  true:
    - "Service penalties jumped to €48,098 in April 2026 from €5,368 in the previous period, an increase of €42,730."
    - "Penalties for 1 April to 17 May total EUR 52,568: EUR 48,098 in April and EUR 4,470 in May so far."
  missed:
    - "May is running lighter on service penalties: €4,470 through the 17th, down €19,922 from €24,392 in the comparison period."
  false:
    - "Service penalties for 1–17 May 2026 were €4,470, up €19,922 on the comparison period."
    - "Service penalties totalled €47,200 between 1 April and 17 May 2026, against €5,368 in the previous period."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations], by: [month], start: '2024-11-01', end: '2025-02-28'}
  true:
    - "There were 39 cancellations between November 2024 and February 2025."
    - "December and February tied for the most cancellations, with 11 each. November had the fewest, at 7."
    - "Cancellations by month:\n- Nov 2024: 7\n- Dec 2024: 11\n- Jan 2025: 10\n- Feb 2025: 11\nTotal: 39"
  false:
    - "Cancellations rose every month, from 7 in November 2024 to 11 in February 2025."
    - "We had 21 cancellations in the first two months of 2025, out of 39 since November."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets]}
  true:
    - "We have 1,977 tickets in total."
    - "With no date range or filter applied, the support ticket count comes to 1,977."
    - "Tickets on record: 1,977."
  false:
    - "Support has 1,977 escalated tickets on record."
    - "The desk has logged about 2,000 tickets in total."
- query: {measures: [media_spend_eur, clicks], by: [brand], order_by: [-media_spend_eur], limit: 3}
  true:
    - "Acme Pure is the top brand by media spend, at €283,590, and it also brought in the most clicks: 1,027,337."
    - "Brands by media spend:\n1. Acme Pure – EUR 283,590 (1,027,337 clicks)\n2. Verde – EUR 120,400 (192,828 clicks)\n3. Harvest Row – EUR 98,000 (131,524 clicks)"
    - "Total media spend was €501,990 for 1,351,689 clicks. Verde outspent Harvest Row, €120,400 to €98,000."
  false:
    - "Verde spent €120,400 on media and got 131,524 clicks."
    - "Acme Pure accounts for 56% of the €501,990 media spend."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.previous, headcount.change, payroll_cost], start: '2024-06-01', end: '2024-06-30'}
  true:
    - "Headcount rose by 9 in June 2024, from 156 to 165."
    - "June 2024 payroll came to £11,575.57, with a headcount of 165."
    - "June 2024 staffing:\n- Headcount: 165 (previously 156, +9)\n- Payroll cost: GBP 11,575.57"
  false:
    - "Headcount grew 9% to 165 in June 2024, and payroll cost was £11,575.57."
    - "In June 2024, headcount went from 165 to 156, while payroll cost GBP 11,575.57."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, escalations], by: [quarter], start: '2026-04-01', end: '2026-06-16'}
  true:
    - "Q2 2026 so far (through 16 June): 302 tickets and 42 escalations."
    - "Support logged 42 escalations and 302 tickets between 1 April and 16 June 2026. That is only part of the quarter."
    - "Quarter to date, 1 April–16 June 2026:\n- Tickets: 302\n- Escalations: 42"
  false:
    - "The full second quarter of 2026 closed with 302 tickets and 42 escalations."
    - "From 1 April to 16 June 2026 we had 302 tickets, 42% of which were escalated."
- query: {measures: [closing_stock_units, impressions], by: [campaign], where: {region: Northern Europe}}
  true:
    - "In Northern Europe, Harvest Row Picnic Season had the most impressions at 3,078,530, out of 8,795,624 in total."
    - "Northern Europe's closing stock is 6,552 units. Verde Always On has the most of the named campaigns, at 2,305, but the campaign groups overlap, so don't add the rows up."
    - "Northern Europe by campaign:\n- Harvest Row Easter Table: 1,613 units in closing stock, 2,855,186 impressions\n- Harvest Row Picnic Season: 1,627 units, 3,078,530 impressions\n- Verde Always On: 2,305 units, 2,861,908 impressions\n- No campaign: 4,450 units, no impressions data"
  false:
    - "Verde Always On had the fewest impressions of the three Northern Europe campaigns, at 2,861,908."
    - "Closing stock in Northern Europe totals 9,995 units, with 4,450 not tied to a campaign."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue], by: [quarter], where: {region: South West}, start: '2024-04-01', end: '2025-03-31'}
  true:
    - "South West room revenue totalled £44,664.36 from April 2024 to March 2025, with Q1 2025 the best quarter at £13,369.43."
    - "| Quarter | South West room revenue (GBP) |\n|---|---|\n| Q2 2024 | 10,345.48 |\n| Q3 2024 | 9,548.87 |\n| Q4 2024 | 11,400.58 |\n| Q1 2025 | 13,369.43 |\n| Total | 44,664.36 |"
  missed:
    - "After dipping to £9,548.87 in Q3 2024, room revenue in the South West rose for two quarters running, to £11,400.58 and then £13,369.43."
  false:
    - "The South West brought in £44,664.36 of room revenue in calendar 2024."
    - "Room revenue in the South West grew by £11,400.58 in Q4 2024."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, escalations], by: [error_code], order_by: [-first_response_minutes], limit: 3, start: '2025-02-01', end: '2025-02-28'}
  true:
    - "In February 2025, tickets with error code 500 waited longest for a first response, 46.4 minutes on average, though none was escalated."
    - "Slowest average first responses in February 2025 (top 3 of 4 groups):\n- Error 500: 46.4 minutes, 0 escalations\n- No error code: 46.2 minutes, 11 escalations\n- Error 401: 40.6 minutes, 2 escalations"
    - "Tickets without an error code made up 11 of February's 15 escalations. Their first response averaged 46.2 minutes, against 43.6 overall."
  false:
    - "The three slowest error-code groups had 15 escalations between them in February 2025."
    - "Error 401 had the fastest first response of all error-code groups in February 2025, at 40.6 minutes."
- query: {measures: [clicks, clicks.change, clicks.change_pct, demand_units], by: [region], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Clicks were up 95.2% in April 2026, reaching 693,695. Western Europe added the most (+273,690), while Southern Europe grew fastest (+160.4%)."
    - "April 2026:\n- Western Europe: 549,164 clicks (+99.4%), demand of 113,270 units\n- Southern Europe: 117,913 clicks (+160.4%), demand of 68,101 units\n- Northern Europe: 26,618 clicks (-23.0%), demand of 42,226 units"
  missed:
    - "Northern Europe was the only region to lose clicks in April, down 7,937 (23.0%) to 26,618. It also had the lowest demand, at 42,226 units."
  false:
    - "Demand in Southern Europe rose 160.4% in April 2026, to 68,101 units."
    - "Western Europe's clicks more than doubled in April 2026, rising by 273,690 to 549,164."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, cancellation_rate], by: [month], start: '2026-03-01', end: '2026-06-30'}
  true:
    - "June 2026 had the highest room revenue of the four months, £44,922.57, but also the highest cancellation rate, 12.8%."
    - "Room revenue for March to June 2026 was GBP 139,109.76, with a 10.3% cancellation rate. Cancellations were lowest in April, at 6.1%."
    - "Revenue see-sawed: £28,324.56 in March, up to £36,905.06 in April, down to £28,957.57 in May and up again to £44,922.57 in June."
  false:
    - "May was the weakest month for room revenue from March to June 2026, at £28,957.57."
    - "The cancellation rate fell from 11.9% in March to 9.7% in April 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, escalations], by: [territory]}
  true:
    - "North America has the highest MRR at $35,039, out of $107,521 across all territories."
    - "APAC stands out: it has the lowest MRR (USD 18,829) and the most escalations (80 of 270)."
    - "| Territory | MRR (USD) | Escalations |\n|---|---|---|\n| North America | 35,039 | 61 |\n| Latin America | 29,538 | 55 |\n| EMEA | 24,115 | 74 |\n| APAC | 18,829 | 80 |"
  false:
    - "EMEA is our second-largest territory by MRR, at $24,115, and has 74 escalations."
    - "Annual recurring revenue totals $107,521, led by North America with $35,039."
- query: {measures: [impressions, impressions.change_pct, impressions.previous, ctr_pct], by: [campaign], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Impressions fell 49.9% in May 2026, from 35,600,818 to 17,826,833. Overall click-through rate was 1.70%."
    - "Acme Pure Refill Launch was down 63.6% on impressions in May, yet still led with 8,934,130 and had the best CTR, 2.32%. Harvest Row Picnic Season surged 243.0% to 5,121,052 impressions."
    - "May 2026 impressions:\n- Acme Pure Refill Launch: 8,934,130 (-63.6%)\n- Harvest Row Picnic Season: 5,121,052 (+243.0%)\n- Verde Always On: 3,771,651 (+1.0%)\nHarvest Row Easter Table and Verde Earth Week have nothing on record for the month."
  false:
    - "Verde Earth Week delivered 4,045,260 impressions in May 2026, ahead of Verde Always On at 3,771,651."
    - "The click-through rate for Verde Always On rose 1.0% in May 2026, to 1.22%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, average_stay], by: [loyalty_tier], where: {room_type: Suite}, start: '2025-08-01', end: '2025-11-30'}
  true:
    - "Silver members brought in the most suite revenue from August to November 2025: £12,408.88 of £27,439.39."
    - "Among suite guests, Bronze members stayed longest, 2.5 nights on average, compared with 2.4 for Silver and 2.1 for Gold."
    - "Suites, Aug–Nov 2025:\n- Silver: GBP 12,408.88, average stay 2.4 nights\n- Bronze: GBP 10,027.36, average stay 2.5 nights\n- Gold: GBP 5,003.15, average stay 2.1 nights\n- All tiers: GBP 27,439.39, average stay 2.3 nights"
  false:
    - "Silver led on both suite revenue (£12,408.88) and average stay (2.4 nights) from August to November 2025."
    - "Gold members spent an average of £5,003.15 per suite stay between August and November 2025."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate], start: '2026-01-01', end: '2026-06-16'}
  true:
    - "The escalation rate was 13.0% from 1 January to 16 June 2026."
    - "So far in 2026, through 16 June, support is escalating at a rate of 13.0%."
    - "Escalation rate, 1 Jan–16 Jun 2026: **13.0%**"
  false:
    - "The escalation rate rose 13.0% between 1 January and 16 June 2026."
    - "For the first quarter of 2026, the escalation rate was 13.0%."
- query: {measures: [closing_stock_units, media_spend_eur, conversions], by: [region]}
  true:
    - "Western Europe leads on all three measures, with 10,424 units of closing stock, €369,187 of media spend and 32,187 conversions."
    - "Southern and Northern Europe spent similar amounts on media (€67,544 and €65,259), but the South got far more conversions: 7,551 against 2,919."
    - "Totals across the regions:\n- Closing stock: 24,900 units\n- Media spend: EUR 501,990\n- Conversions: 42,657"
  false:
    - "Southern Europe recorded 7,924 conversions on €67,544 of media spend."
    - "Northern Europe is holding €6,552 worth of closing stock, the least of any region."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [unique_guests, unique_guests.change, unique_guests.previous, room_revenue], by: [city], start: '2026-02-01', end: '2026-02-28'}
  true:
    - "We had 76 unique guests in February 2026, down 2 from 78, and room revenue of £28,160.79."
    - "Edinburgh gained the most unique guests in February, up 13 from 7 to 20. London lost the most, down 12 to 21, but still led on room revenue with £10,936.67."
    - "Unique guests in February 2026, with change:\n- London: 21 (-12)\n- Edinburgh: 20 (+13)\n- Manchester: 18 (+1)\n- Brighton: 9 (-1)\n- Bath: 8 (-5)\n- York: 6 (+1)"
  false:
    - "Bath welcomed 13 unique guests in February 2026 and took £3,903.76 in room revenue."
    - "Edinburgh was second only to London for February room revenue, with £4,779.98 from 20 unique guests."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.rolling_3], by: [month], start: '2025-04-01', end: '2025-06-30'}
  true:
    - "Seats rose from 3,463 in April 2025 to 3,577 in May, then slipped to 3,570 in June."
    - "We finished Q2 2025 on 3,570 seats, a little below May's 3,577."
    - "Seats by month:\n- Apr 2025: 3,463\n- May 2025: 3,577\n- Jun 2025: 3,570\nThe rolling 3-month figure is the same as the monthly one in each case."
  false:
    - "Seats hit their high for the quarter in June 2025, at 3,570, up from 3,463 in April."
    - "We added 3,570 new seats between April and June 2025."
- query: {measures: [otif_pct, otif_pct.running, media_spend_eur], by: [week], where: {region: Western Europe}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Western Europe's OTIF was 84.5% in April 2026, with media spend of €191,445."
    - "OTIF in Western Europe slid from 85.5% in the week of 6 April to a low of 82.6% in the week of 20 April, then rebounded to 87.3% the following week."
    - "Western Europe, April 2026:\n- Highest media spend: week of 13 April, EUR 54,873, with OTIF at 82.9%\n- Lowest media spend: week of 27 April, EUR 37,169, with OTIF at 87.3%\n- Running OTIF ended at 84.5%"
  false:
    - "Weekly OTIF in Western Europe bottomed out at 83.6% in the week of 20 April, when media spend was €50,332."
    - "Media spend in Western Europe fell every week of April, from €49,071 to €37,169."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [headcount, headcount.change_pct, headcount.previous], start: '2025-07-01', end: '2026-06-30'}
  true:
    - "Headcount fell 11.2% in the year to 30 June 2026, from 169 to 150."
    - "We're at a headcount of 150 for July 2025 to June 2026, compared with 169 in the previous period."
    - "Headcount, 1 July 2025–30 June 2026:\n- Current: 150\n- Previous: 169\n- Change: -11.2%"
  false:
    - "Headcount dropped by 19 to 150 in the year to June 2026."
    - "Headcount was 150 for the year to 30 June 2026, up 11.2% on the previous period."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats], start: '2025-05-01', end: '2025-05-31'}
  true:
    - "75 seats churned in May 2025."
    - "We lost 75 seats to churn between 1 and 31 May 2025."
    - "Churned seats for May 2025, per finance: 75."
  false:
    - "We lost 75 customers to churn in May 2025."
    - "Churned seats came to 75 in May 2026."
- query: {measures: [otif_pct, otif_pct.rolling_3], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "OTIF was 88.0% for April 2026, ranging from 86.4% in the week of 20 April to 89.8% in the week of 6 April."
    - "| Week of | OTIF | Rolling 3-week OTIF |\n|---|---|---|\n| 6 Apr | 89.8% | 93.6% |\n| 13 Apr | 86.5% | 90.1% |\n| 20 Apr | 86.4% | 87.5% |\n| 27 Apr | 89.5% | 87.4% |"
  missed:
    - "Weekly OTIF bounced back to 89.5% in the week of 27 April. The rolling 3-week figure kept falling, though: 93.6%, 90.1%, 87.5% and finally 87.4%."
  false:
    - "Rolling 3-week OTIF recovered to 89.5% in the week of 27 April 2026."
    - "OTIF stayed below April's overall 88.0% in three of the four weeks, hitting 86.4% in the week of 20 April."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [average_daily_rate], by: [city], start: '2025-10-01', end: '2025-10-31'}
  true:
    - "Bath had the highest average daily rate in October 2025 at £206.18, ahead of London's £187.21. Manchester was lowest, at £105.77."
    - "October's ADR was GBP 147.71 overall, and only Bath and London came in above that."
    - "Average daily rate, October 2025:\n1. Bath £206.18\n2. London £187.21\n3. York £141.57\n4. Edinburgh £129.77\n5. Brighton £108.48\n6. Manchester £105.77"
  false:
    - "Brighton was our cheapest city in October 2025, with an average daily rate of £108.48."
    - "The average daily rate in October 2025 was £141.57 in Edinburgh and £129.77 in York."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, seats.change_pct, seats.previous, service_credits], by: [quarter], start: '2025-10-01', end: '2026-05-31'}
  true:
    - "Seats grew 16.1% between October 2025 and May 2026, from 3,894 to 4,522. Service credits over that time totalled $16,300.65."
    - "Seats rose 4.8% to 4,080 in Q4 2025 and another 5.6% to 4,307 in Q1 2026. By the end of May they stood at 4,522."
    - "Service credits:\n- Q4 2025: USD 5,348.61\n- Q1 2026: USD 6,684.53 (the highest)\n- Q2 2026, through May only: USD 4,267.51"
  false:
    - "Seats are up 7.0% in Q2 2026 so far, from 4,307 to 4,522."
    - "Service credits rose 5.6% in Q1 2026, to $6,684.53."
- query: {measures: [closing_stock_units], by: [region], order_by: [-closing_stock_units], limit: 3}
  true:
    - "Western Europe holds the most closing stock: 10,424 of our 24,900 units."
    - "Closing stock by region:\n1. Western Europe: 10,424 units\n2. Southern Europe: 7,924 units\n3. Northern Europe: 6,552 units"
    - "Northern Europe has the least stock at close, 6,552 units, behind Southern Europe's 7,924."
  false:
    - "With 10,424 units, Western Europe holds more closing stock than the other two regions combined."
    - "Closing stock totals 24,900 units, of which 7,924 are in Northern Europe."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.change, bookings.previous, cancellations], by: [region], start: '2026-01-01', end: '2026-06-30'}
  true:
    - "Bookings fell by 39 in the first half of 2026, from 620 to 581. There were 52 cancellations."
    - "The South West was the only region to grow bookings in H1 2026, up 10 to 73. Scotland had the biggest drop, down 22 to 122."
    - "January–June 2026:\n- South East: 250 bookings (-19), 23 cancellations\n- North: 136 bookings (-8), 13 cancellations\n- Scotland: 122 bookings (-22), 9 cancellations\n- South West: 73 bookings (+10), 7 cancellations"
  false:
    - "The South East lost the most bookings in H1 2026, falling by 19 from 269 to 250."
    - "Bookings in Scotland were down 22% in the first half of 2026, at 122."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, escalation_rate.rolling_3], by: [quarter], start: '2026-01-01', end: '2026-06-16'}
  true:
    - "The escalation rate went from 12.2% in Q1 2026 to 13.9% in Q2 so far (to 16 June)."
  missed:
    - "Through 16 June, the 2026 escalation rate is 13.0%. The rolling 3-quarter rate rose from 14.2% in Q1 to 15.4% in Q2, which isn't complete."
    - "Both quarters came in below their rolling 3-quarter escalation rate:\n- Q1 2026: 12.2% vs 14.2%\n- Q2 2026 (partial): 13.9% vs 15.4%"
  false:
    - "The escalation rate improved from 14.2% in Q1 2026 to 13.9% in Q2 to date."
    - "Q2 2026's escalation rate is 13.9% so far, 1.7 points higher than in Q1."
- query: {measures: [closing_stock_units, closing_stock_units.previous, closing_stock_units.change, media_spend_eur], by: [campaign], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Closing stock reached 24,900 units in May 2026, up 12,287 from 12,613. Media spend was €122,085."
    - "Verde Always On had the most closing stock in May, 9,053 units, down 76 from 9,129. Acme Pure Refill Launch had the largest media spend, at €56,671."
    - "May 2026 by campaign (stock groups overlap):\n- Acme Pure Refill Launch: 5,971 units closing stock, EUR 56,671 spend\n- Harvest Row Picnic Season: 3,662 units, EUR 37,444\n- Verde Always On: 9,053 units, EUR 27,970\nThere is no May stock data for Harvest Row Easter Table or Verde Earth Week."
  false:
    - "Verde Earth Week closed May 2026 with 7,104 units in stock."
    - "Total closing stock rose from 12,287 units to 24,900 in May 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellation_rate, cancellation_rate.rolling_3, bookings], by: [week], start: '2024-05-01', end: '2024-05-31'}
  true:
    - "May 2024 had 77 bookings and a cancellation rate of 9.1%."
    - "The cancellation rate peaked at 27.3% in the week of 27 May, a short week with 11 bookings. That lifted the rolling 3-week rate from 7.1% to 13.6%."
    - "Weekly cancellation rate in May 2024:\n- 29 Apr (partial): 0.0%\n- 6 May: 4.3%\n- 13 May: 13.3%\n- 20 May: 5.6%\n- 27 May (partial): 27.3%\nThe week of 6 May had the most bookings, 23."
  false:
    - "In the week of 13 May 2024 we had 15 bookings and a cancellation rate of 13.6%."
    - "We had 77 cancellations in May 2024, a rate of 9.1%."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [tickets, tickets.share], by: [queue], start: '2025-07-01', end: '2026-06-16'}
  true:
    - "Technical is the busiest queue, with 524 of the 1,300 tickets (40.3%) from 1 July 2025 to 16 June 2026."
    - "Tickets by queue, 1 Jul 2025–16 Jun 2026:\n- Technical: 524 (40.3%)\n- Onboarding: 405 (31.2%)\n- Billing: 371 (28.5%)"
    - "Billing had the smallest share of tickets, 28.5%. Onboarding was a bit busier, with 405 tickets to Billing's 371."
  false:
    - "The Technical queue took the majority of tickets between July 2025 and 16 June 2026, with 524 of 1,300."
    - "Billing received 371 tickets from 1 July 2025 to 16 June 2026, or 31.2% of the total."
- query: {measures: [clicks, clicks.share, penalty_to_spend_pct, unmet_demand_units], by: [region], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Western Europe drove 75.7% of clicks from March to May 2026 (1,023,694) and also had the most unmet demand, at 16,145 units."
    - "Penalties weigh heaviest in Southern Europe, at 25.1% of spend, against 10.5% in Western Europe and 3.4% in Northern Europe. The overall figure is 11.5%."
    - "March–May 2026, all regions:\n- Clicks: 1,351,689\n- Penalties as a share of spend: 11.5%\n- Unmet demand: 24,140 units, only 922 of them in Northern Europe"
  false:
    - "Southern Europe accounted for 25.1% of all penalties and 17.2% of clicks from March to May 2026."
    - "Western Europe accounted for 75.7% of unmet demand from March to May 2026, at 16,145 units."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [region], start: '2024-06-01', end: '2024-09-30'}
  true:
    - "The South West had the best average review score from June to September 2024, at 9.17. The North had the lowest, 7.79."
    - "Reviews averaged 7.95 over June–September 2024. Scotland (8.00) and the South West (9.17) beat that, while the South East (7.88) and the North (7.79) fell short."
    - "Average review score, Jun–Sep 2024:\n- South West: 9.17\n- Scotland: 8.00\n- South East: 7.88\n- North: 7.79"
  false:
    - "The South East topped the review scores for June to September 2024, averaging 9.17."
    - "At 9.17, the South West was the only region above the overall review score of 7.95."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat], by: [territory], start: '2025-06-01', end: '2025-08-31'}
  true:
    - "CSAT was 73.4% from June to August 2025, highest in APAC (79.7%) and lowest in North America (66.7%)."
    - "| Territory | CSAT, Jun–Aug 2025 |\n|---|---|\n| APAC | 79.7% |\n| Latin America | 73.9% |\n| EMEA | 72.3% |\n| North America | 66.7% |"
    - "Latin America's CSAT of 73.9% was just above the overall 73.4% for June to August, while EMEA was a little under at 72.3%."
  false:
    - "EMEA came in ahead of Latin America on CSAT for June to August 2025, scoring 72.3%."
    - "APAC led on CSAT from June to August 2025 with 80%, while North America trailed at 66.7%."
- query: {measures: [clicks], by: [region, campaign], where: {brand: Harvest Row}, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Harvest Row got 83,014 clicks in April and May 2026. The biggest contributor was Picnic Season in Southern Europe, with 34,440."
    - "In Northern Europe, Harvest Row Picnic Season drew 30,437 clicks over April–May, well ahead of Easter Table's 8,866."
    - "Harvest Row clicks, April–May 2026:\n- Picnic Season: 34,440 in Southern Europe and 30,437 in Northern Europe\n- Easter Table: 9,271 in Western Europe and 8,866 in Northern Europe"
  false:
    - "Harvest Row Easter Table drew 9,271 clicks in Southern Europe in April and May 2026."
    - "Across both its campaigns, Harvest Row got 30,437 clicks in Northern Europe in April and May 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.running, reviews], by: [month], start: '2025-03-01', end: '2025-05-31'}
  true:
    - "Room revenue for March to May 2025 came to £82,557.66, and April was the best month at £29,681.10."
    - "Reviews dropped each month, from 28 in March to 27 in April and 22 in May, for 77 in all. May also had the lowest room revenue, £25,417.49."
    - "Cumulative room revenue from 1 March 2025:\n- End of March: GBP 27,459.07\n- End of April: GBP 57,140.17\n- End of May: GBP 82,557.66"
  false:
    - "April 2025 brought in £57,140.17 of room revenue and 27 reviews."
    - "Room revenue and reviews both fell every month from March to May 2025, ending at £25,417.49 and 22."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [service_credits, service_credits.running], by: [month], start: '2025-09-01', end: '2025-12-31'}
  true:
    - "Service credits totalled $7,238.39 from September to December 2025, peaking in November at $2,065.37."
    - "October was the lightest month for service credits, at USD 1,613.36. The running total since September reached USD 3,503.14 that month and USD 5,568.51 by the end of November."
    - "Service credits in 2025:\n- September: $1,889.78\n- October: $1,613.36\n- November: $2,065.37\n- December: $1,669.88"
  false:
    - "We issued $7,238.39 in service credits in Q4 2025."
    - "Service credits fell to $1,669.88 in December 2025, the lowest of the four months."
- query: {measures: [otif_pct], by: [campaign]}
  true:
    - "Acme Pure Refill Launch is the only campaign below the overall OTIF of 93.3%, at 88.2%."
    - "Harvest Row's campaigns have the best OTIF: 97.4% for Easter Table and 96.7% for Picnic Season. Bear in mind that the campaign groups overlap."
    - "OTIF by campaign:\n- Harvest Row Easter Table: 97.4%\n- Harvest Row Picnic Season: 96.7%\n- No campaign: 96.4%\n- Verde Always On: 96.3%\n- Verde Earth Week: 95.2%\n- Acme Pure Refill Launch: 88.2%"
  false:
    - "OTIF was 95.2% for Verde Always On and 96.3% for Verde Earth Week."
    - "Overall OTIF is 96.4%, with Acme Pure Refill Launch lagging at 88.2%."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, average_stay, energy_cost], start: '2025-10-01', end: '2025-12-31'}
  true:
    - "In Q4 2025 we received 80 reviews, the average stay was 2.4 nights and energy cost £8,664.38."
    - "October–December 2025:\n- Reviews: 80\n- Average length of stay: 2.4 nights\n- Energy cost: GBP 8,664.38"
    - "Guests stayed 2.4 nights on average in the last quarter of 2025. The energy bill for the same period came to £8,664.38."
  false:
    - "Energy cost £8,664.38 a month in Q4 2025, when the average stay was 2.4 nights."
    - "Our average review score for October to December 2025 was 80, and guests stayed 2.4 nights on average."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [mrr, tickets]}
  true:
    - "MRR is $107,521, and there are 1,977 tickets on record."
    - "Headline numbers:\n- MRR: USD 107,521\n- Tickets: 1,977"
    - "Finance puts monthly recurring revenue at USD 107,521; support's ticket count is 1,977."
  false:
    - "MRR stands at £107,521, with 1,977 tickets logged."
    - "We have $107,521 in MRR across 1,977 accounts."
- query: {measures: [unmet_demand_units, unmet_demand_units.rolling_3, conversions, clicks], by: [month], where: {brand: Verde}, start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Verde's unmet demand was 548 units in March 2026 and 666 in April, then dropped to 0 in May, for a total of 1,214."
    - "Verde, March to May 2026:\n\n| Month | Unmet demand (units) | Conversions | Clicks |\n|---|---|---|---|\n| Mar | 548 | 1,666 | 54,188 |\n| Apr | 666 | 2,929 | 92,587 |\n| May | 0 | 1,387 | 46,053 |"
    - "April was the highest of the three months for Verde on both clicks (92,587) and conversions (2,929), though the months hold from 4 to 5 weeks, so they aren't like for like. Rolling 3-month unmet demand stood at 1,214 units in both April and May."
  false:
    - "Verde had 1,214 units of unmet demand in May 2026 alone, a month with 1,387 conversions and 46,053 clicks."
    - "Verde drew 192,828 clicks from March to May 2026, and March was the weakest month for conversions at 1,666."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], by: [quarter], start: '2026-01-01', end: '2026-06-29'}
  true:
    - "The average review score slipped from 8.00 in Q1 2026 to 7.93 in Q2 (through 29 June)."
  missed:
    - "Guest reviews averaged 7.96 between 1 January and 29 June 2026."
    - "Average review score, 2026:\n- Q1: 8.00\n- Q2 (cut short at 29 June): 7.93\n- Overall: 7.96"
  false:
    - "The average review score eased from 8.00 in Q1 2026 to 7.96 in Q2, counting up to 29 June."
    - "Review scores edged up in Q2 2026, averaging 7.93 through 29 June against 8.00 in Q1."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [churned_seats], by: [month], start: '2025-05-01', end: '2025-08-31'}
  true:
    - "We lost 345 seats to churn from May through August 2025, and July was the worst month at 98."
    - "Churned seats climbed from 75 in May 2025 to 82 in June and 98 in July, before easing to 90 in August."
    - "Sam, here's seat churn for 2025 from finance:\n- May: 75\n- June: 82\n- July: 98\n- August: 90\nThat's 345 over the four months."
  false:
    - "Seat churn rose every month from May to August 2025, going from 75 to 90."
    - "Between May and August 2025, 345 customers churned, 98 of them in July."
- query: {measures: [penalty_to_spend_pct, media_spend_eur], start: '2026-03-01', end: '2026-05-31'}
  true:
    - "From March to May 2026, penalties came to 11.5% of spend, and media spend was EUR 501,990."
    - "1 March to 31 May 2026\n- Media spend: EUR 501,990\n- Penalties as a share of spend: 11.5%"
    - "Maria, we put €501,990 into media over the three months to 31 May 2026. The penalty-to-spend ratio for the same period was 11.5%."
  false:
    - "Penalties totalled EUR 501,990 from March to May 2026, equal to 11.5% of spend."
    - "Media spend was USD 501,990 between 1 March and 31 May 2026, with penalties at 11.5% of spend."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_nights]}
  true:
    - "We've sold 5,761 room nights in total."
    - "Room nights sold: 5,761 (no date or hotel filter applied)."
    - "Nina, the commercial data shows 5,761 room nights sold overall."
  false:
    - "We've taken 5,761 bookings in total."
    - "Room nights sold come to about 5,800 overall."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalations], by: [error_code], where: {category: Billing}, start: '2026-01-01', end: '2026-01-31'}
  true:
    - "Billing had 3 escalations in January 2026: 1 with error code 401 and 2 with no error code."
    - "Billing escalations by error code, January 2026:\n- 401: 1\n- 404: 0\n- 500: 0\n- No code: 2\n- Total: 3"
  missed:
    - "Error codes 404 and 500 saw no Billing escalations in January 2026. Of the 3 in that category, 2 carried no code at all."
  false:
    - "Of the 3 Billing escalations in January 2026, 2 had error code 401 and 1 had no code."
    - "Across all categories, support had 3 escalations in January 2026, 2 of them without an error code."
- query: {measures: [otif_pct]}
  true:
    - "OTIF stands at 93.3% overall."
    - "According to the supply team's data, our on-time, in-full rate is 93.3%."
    - "Maria, the OTIF figure you asked for is 93.3%, with no date or brand filter."
  false:
    - "Overall OTIF is 93.3%, so 6.7% missed the on-time, in-full mark."
    - "Supply reports OTIF of 93.3% for May 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [bookings, bookings.running], by: [week], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Bookings for 1 to 30 April 2026 (first and last weeks are partial):\n\n| Week of | Bookings | Running total |\n|---|---|---|\n| 30 Mar | 16 | 16 |\n| 6 Apr | 25 | 41 |\n| 13 Apr | 19 | 60 |\n| 20 Apr | 26 | 86 |\n| 27 Apr | 12 | 98 |"
    - "April's running total reached 86 bookings by the end of the week of 20 April. The short final week added 12, closing the month at 98."
  missed:
    - "April 2026 brought 98 bookings. The week of 20 April was the busiest, with 26, just ahead of the week of 6 April with 25."
  false:
    - "We took 60 bookings during the week of 13 April, on the way to 98 for April 2026."
    - "April 2026 closed with 98 bookings; the quietest full week was that of 27 April, with 12."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [resolution_hours], by: [priority], order_by: [-resolution_hours], limit: 3, start: '2025-04-01', end: '2025-04-30'}
  true:
    - "Priority 4 tickets were the slowest to resolve in April 2025, at a median of 22.1 hours. Priority 3 took 12.4 hours and priority 2 took 6.6."
    - "Median resolution time in April 2025, slowest 3 of 4 priorities:\n- Priority 4: 22.1 hours\n- Priority 3: 12.4 hours\n- Priority 2: 6.6 hours\nAcross all priorities: 10.9 hours"
    - "The overall median time to resolve was 10.9 hours in April 2025. Priority 2 came in under that, at 6.6 hours."
  false:
    - "Priority 2 was the fastest of all the priorities in April 2025, with a median resolution time of 6.6 hours."
    - "Mean resolution time in April 2025 was 10.9 hours, and 22.1 hours for priority 4."
- query: {measures: [conversions, demand_units], by: [region], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Western Europe led on both measures in April 2026, with 16,867 conversions and demand of 113,270 units."
    - "April 2026 by region:\n- Western Europe: 16,867 conversions, 113,270 units of demand\n- Southern Europe: 3,910 conversions, 68,101 units\n- Northern Europe: 810 conversions, 42,226 units"
    - "April 2026 totals were 21,587 conversions and 223,597 units of demand, counting whole any week that starts in the month. Northern Europe had the fewest conversions, at 810."
  false:
    - "In April 2026, Southern Europe recorded 3,910 conversions and demand of 42,226 units."
    - "Western Europe delivered 16,867 conversions in April 2026, 78% of the 21,587 total."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [review_score], start: '2025-07-01', end: '2025-07-31'}
  true:
    - "The average review score for July 2025 was 8.15."
    - "Guests scored us 8.15 on average between 1 and 31 July 2025."
    - "July 2025 average review score: 8.15 (source: the experience team)."
  false:
    - "Reviews averaged 8.15 in July 2026."
    - "The median review score in July 2025 was 8.15."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, seats, service_credits], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "In April 2026, first responses took 49.2 minutes on average. Seats stood at 4,425 and service credits came to USD 1,997.87."
    - "April 2026 snapshot:\n- Average first response: 49.2 minutes\n- Seats: 4,425\n- Service credits: USD 1,997.87"
    - "Finance shows $1,997.87 in service credits and 4,425 seats for April 2026."
  false:
    - "Tickets took an average of 49.2 minutes to resolve in April 2026, and service credits totalled USD 1,997.87."
    - "We added 4,425 new seats in April 2026, while average first response time was 49.2 minutes."
- query: {measures: [conversions], by: [brand], order_by: [-conversions], limit: 3}
  true:
    - "Acme Pure is the top brand for conversions with 32,633, well ahead of Verde (5,982) and Harvest Row (4,042)."
    - "Top brands by conversions:\n1. Acme Pure: 32,633\n2. Verde: 5,982\n3. Harvest Row: 4,042"
    - "Of 42,657 conversions across all brands, Acme Pure accounts for 32,633, more than Verde and Harvest Row combined."
  false:
    - "Acme Pure leads with 32,633 conversions, followed by Harvest Row at 5,982 and Verde at 4,042."
    - "Acme Pure tops the table with 42,657 conversions, while Verde is second on 5,982."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [cancellations, cancellations.running], by: [month], where: {hotel: The Crescent}, start: '2026-02-01', end: '2026-04-30'}
  true:
    - "The Crescent had 3 cancellations from February to April 2026: none in February, 1 in March and 2 in April."
    - "Cancellations at The Crescent:\n\n| Month | Cancellations | Running total |\n|---|---|---|\n| Feb 2026 | 0 | 0 |\n| Mar 2026 | 1 | 1 |\n| Apr 2026 | 2 | 3 |"
  missed:
    - "April 2026 saw 2 cancellations at The Crescent, up from 1 in March, taking the running total since 1 February to 3."
  false:
    - "Cancellations at The Crescent rose from 1 in March 2026 to 3 in the month of April."
    - "The Crescent's year-to-date cancellations reached 3 by the end of April 2026."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [seats, escalation_rate], by: [territory], start: '2026-02-01', end: '2026-05-31'}
  true:
    - "Latin America had the highest escalation rate from February to May 2026, at 16.3%, against 12.7% overall. APAC was lowest at 10.4%."
    - "February to May 2026:\n\n| Territory | Seats | Escalation rate |\n|---|---|---|\n| North America | 1,455 | 13.5% |\n| Latin America | 1,247 | 16.3% |\n| EMEA | 1,024 | 11.5% |\n| APAC | 796 | 10.4% |\n| Total | 4,522 | 12.7% |"
    - "North America is the largest territory for February to May 2026, with 1,455 of our 4,522 seats. Its 13.5% escalation rate is above EMEA's 11.5%."
  false:
    - "Latin America had both the most seats (1,247) and the highest escalation rate (16.3%) from February to May 2026."
    - "From February to May 2026, only Latin America, at 16.3%, ran above the overall escalation rate of 12.7%."
- query: {measures: [unmet_demand_units, unmet_demand_units.running], by: [month], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Unmet demand was 1,863 units in May 2026."
    - "May 2026 is the only month in the range, so unmet demand and its running total are the same: 1,863 units."
    - "Supply shows 1,863 units of demand going unmet in May 2026. A week counts whole if its first day falls in the month."
  false:
    - "Year-to-date unmet demand reached 1,863 units by the end of May 2026."
    - "Unmet demand cost us EUR 1,863 in May 2026."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [room_revenue, room_revenue.rolling_3, room_nights, payroll_cost], by: [month], start: '2025-10-01', end: '2026-01-31'}
  true:
    - "December 2025 was the best of the four months, with room revenue of GBP 43,826.05 from 293 room nights. It also had the lowest payroll cost, at GBP 11,484.08."
    - "October 2025 to January 2026 totals:\n- Room revenue: £127,145.79\n- Room nights sold: 883\n- Payroll cost: £46,909.13"
    - "Room revenue fell back to GBP 31,136.23 in January 2026, but the rolling 3-month figure still rose to GBP 100,557.30, from GBP 96,009.56 in December."
  false:
    - "Room revenue for November 2025 to January 2026 came to GBP 96,009.56, with January contributing GBP 31,136.23."
    - "November 2025 was the weakest of the four months for both room revenue (GBP 25,595.02) and room nights sold (197)."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [escalation_rate, first_response_minutes], by: [queue], order_by: [-escalation_rate], limit: 3, where: {agent: Grace Okafor}, start: '2025-04-01', end: '2025-06-30'}
  true:
    - "Grace Okafor's escalation rate in the Technical queue was 6.7% in Q2 2025, with an average first response of 33.2 minutes."
    - "Grace Okafor, 1 April to 30 June 2025:\n- Queue: Technical (the only one listed)\n- Escalation rate: 6.7%\n- Average first response time: 33.2 minutes"
  missed:
    - "From April to June 2025, Grace took 33.2 minutes on average to send a first response, and 6.7% of her tickets were escalated. Technical is the only queue that shows up for her."
  false:
    - "Across all agents, the Technical queue had a 6.7% escalation rate and a 33.2-minute average first response in Q2 2025."
    - "Grace Okafor averaged 33.2 hours to first response in the Technical queue from April to June 2025, with an escalation rate of 6.7%."
- query: {measures: [ctr_pct, media_spend_eur], by: [campaign]}
  true:
    - "CTR and media spend by campaign:\n- Acme Pure Refill Launch: 2.30%, EUR 283,590\n- Verde Earth Week: 1.21%, EUR 31,005\n- Verde Always On: 1.19%, EUR 89,395\n- Harvest Row Easter Table: 1.01%, EUR 48,863\n- Harvest Row Picnic Season: 0.98%, EUR 49,137"
    - "Harvest Row Picnic Season had the weakest click-through rate, 0.98%, on €49,137 of spend. Total media spend across the five campaigns was €501,990."
  missed:
    - "Acme Pure Refill Launch had both the highest click-through rate (2.30%) and the largest media spend (EUR 283,590). It was the only campaign above the overall 1.83% CTR."
  false:
    - "Verde Always On, with EUR 89,395 of spend, beat Verde Earth Week on click-through rate at 1.19%."
    - "The Harvest Row campaigns spent EUR 49,137 between them, with click-through rates of 1.01% for Easter Table and 0.98% for Picnic Season."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, headcount], by: [city], where: {region: North}}
  true:
    - "In the North, Manchester has 91 reviews and a headcount of 17, while York has 58 reviews and a headcount of 13."
    - "North region:\n\n| City | Reviews | Headcount |\n|---|---|---|\n| Manchester | 91 | 17 |\n| York | 58 | 13 |\n| Total | 149 | 30 |"
    - "The North region has 149 reviews and 30 staff in all, and Manchester is ahead of York on both counts."
  false:
    - "York has 58 of the North's 149 reviews and a headcount of 17."
    - "Manchester has 91 reviews, more than twice York's 58."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [first_response_minutes, first_response_minutes.rolling_3], by: [month], start: '2025-01-01', end: '2025-04-30'}
  true:
    - "Average first response time improved to 36.7 minutes in April 2025 from 51.0 in March, making April the fastest of the four months."
    - "Average first response in 2025, in minutes:\n- January: 49.5 (rolling 3-month 49.5)\n- February: 43.6 (rolling 46.5)\n- March: 51.0 (rolling 48.2)\n- April: 36.7 (rolling 44.1)"
    - "From January to April 2025, first responses took 45.3 minutes on average. The rolling 3-month average ended at 44.1 minutes in April, down from 48.2 in March."
  false:
    - "The rolling 3-month average first response time fell to 36.7 minutes in April 2025, from 48.2 in March."
    - "First responses were fastest in March 2025, at 51.0 minutes on average, against 45.3 for January to April as a whole."
- query: {measures: [conversions, impressions, penalty_to_spend_pct], by: [month], start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Conversions fell from 21,587 in April 2026 to 9,609 in May, and impressions from 35,600,818 to 17,826,833. Penalties as a share of spend dropped too, from 20.2% to 3.7%."
    - "April and May 2026 combined:\n- Conversions: 31,196\n- Impressions: 53,427,651\n- Penalties as a share of spend: 14.6%"
    - "Penalties equalled 20.2% of spend in April 2026 but just 3.7% in May, or 14.6% over the two months. Weeks count whole if their first day is within the dates."
  false:
    - "Penalties as a share of spend fell by 3.7% in May 2026, from 20.2% in April."
    - "May 2026 delivered 9,609 conversions from 17,826,833 clicks, down from 21,587 conversions in April."
- project: larkspur_hotels
  team: commercial
  user: nina
  query: {measures: [reviews, reviews.rolling_3], by: [month], where: {region: South West}, start: '2025-07-01', end: '2025-10-31'}
  true:
    - "The South West received 7 reviews from July to October 2025: 3 in July, 2 in August and 2 in October."
    - "South West reviews, 2025:\n- July: 3 (rolling 3-month: 6)\n- August: 2 (rolling 3-month: 6)\n- October: 2 (rolling 3-month: 4)\nThere is no row for September."
  missed:
    - "The rolling 3-month review count in the South West was 4 in October 2025, down from 6 in both July and August."
  false:
    - "The South West got 3 reviews in July 2025, 2 in August and 2 in September, for 7 in total."
    - "In the three months to October 2025, the South West collected 7 reviews."
- project: tidewater_desk
  team: support
  user: sam
  query: {measures: [csat, service_credits, first_response_minutes]}
  true:
    - "Overall CSAT is 72.4%, and the average first response takes 48.2 minutes. Service credits total USD 35,801.22."
    - "Headline numbers, with no date filter:\n- CSAT: 72.4%\n- Service credits: USD 35,801.22\n- Average first response time: 48.2 minutes"
    - "Sam, finance puts service credits at $35,801.22 in all; on the support side, customer satisfaction is 72.4%."
  false:
    - "CSAT is 72.4%, and service credits are running at USD 35,801.22 a month."
    - "72.4% of tickets get a first response within 48.2 minutes, and service credits total USD 35,801.22."
