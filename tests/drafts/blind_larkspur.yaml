# Model-labelled drafts, written without sight of the checker. Those under `missed` are true, yet rejected.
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
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, bookings, average_daily_rate, cancellation_rate], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "In Q1 2026 the group took 265 bookings and earned £87,621.58 in room revenue, at an ADR of £147.76. The cancellation rate was 7.9%."
    - "Rooms brought in £87,621.58 from January to March, with guests paying an average of £147.76 a night."
    - "Of 265 reservations in the first quarter, 7.9% were cancelled."
    - "### Q1 2026\n\n* Room revenue – GBP 87,621.58\n* Bookings – 265\n* Average daily rate – GBP 147.76\n* Cancellation rate – 7.9%"
  false:
    - "Room revenue for Q1 2026 was £87,622 from 265 bookings."
    - "In Q1 2025 the group took 265 bookings at an ADR of £147.76."
    - "We had 265 cancellations in the first quarter, a rate of 7.9%."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue], by: [hotel], start: '2025-01-01', end: '2025-12-31', order_by: [-room_revenue], limit: 3}
  true:
    - "The top 3 hotels by room revenue in 2025 were The Regent (£90,943.47), Canal House (£70,524.99) and Castle Gate (£52,579.29)."
    - "1. The Regent — £90,943.47\n2. Canal House — £70,524.99\n3. Castle Gate — £52,579.29\n\nRoom revenue across all hotels was £376,554.01."
    - "The Regent was our best-earning property in 2025, contributing £90,943.47 of the group's £376,554.01."
    - "Canal House came second with sales of £70,524.99, ahead of Castle Gate on £52,579.29."
  false:
    - "The Regent, Canal House and Castle Gate together earned £376,554.01 in 2025."
    - "The Regent led with £90,943.47, followed by Castle Gate with £70,524.99."
    - "The Regent topped the 2025 ranking with £90.9K in room revenue."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_nights, room_nights.year_ago, room_nights.year_change_pct], by: [region], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "We sold 202 room nights in May 2026, up 14.1% from 177 a year earlier."
    - "The South West grew fastest, with nights sold up 56.0% year on year (from 25 to 39). The South East was the only region to decline, down 15.1% to 79 nights."
    - "Scotland sold 41 nights in May 2026 against 29 in May 2025, an increase of 41.4%."
    - "| Region | May 2026 | May 2025 | YoY |\n|---|---|---|---|\n| North | 43 | 30 | +43.3% |\n| Scotland | 41 | 29 | +41.4% |\n| South East | 79 | 93 | -15.1% |\n| South West | 39 | 25 | +56.0% |\n| Total | 202 | 177 | +14.1% |"
  false:
    - "Room nights in the South East rose from 79 to 93 year on year."
    - "We sold 202 room nights in May 2026, up 14.1% on April."
    - "The North sold 43 nights in May 2026, 13 more than a year earlier."
- project: larkspur_hotels
  team: experience
  user: hana
  query: {measures: [review_score, reviews], by: [city], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "London attracted the most reviews (103), but its 7.75 rating was below the overall average of 7.94."
    - "Across 305 reviews posted in 2025, the average score was 7.94. Bath (8.42), Edinburgh (8.24) and York (8.15) all did better than that."
    - "Edinburgh's hotels scored 8.24, based on 71 reviews; Brighton trailed with 7.67 across 39 reviews."
  missed:
    - "Guests rated Bath highest in 2025, at 8.42 on average from 31 reviews, and Manchester lowest, at 7.65 from 34."
  false:
    - "Bath had the best rating in 2025, 8.4, from 31 reviews."
    - "York averaged 8.15 from thirty-one reviews."
    - "London's average review score was 7.94, based on 103 reviews."
- project: larkspur_hotels
  team: finance
  user: raj
  query: {measures: [energy_cost, energy_cost.running], by: [month], start: '2026-01-01', end: '2026-04-30'}
  true:
    - "Energy costs for January to April 2026 add up to £11,204.27, with February the most expensive month at £3,392.70."
    - "We spent £2,225.73 on energy in March, taking the year-to-date total to £8,758.37."
    - "The energy bill went from £3,139.94 in January to £3,392.70 in February, before dropping to £2,225.73 in March and edging back up to £2,445.90 in April."
    - "Cumulative energy cost stood at £6,532.64 by the end of February and reached £11,204.27 by the end of April."
  false:
    - "Energy cost £8,758.37 in March alone."
    - "April's energy bill was €2,445.90, bringing the running total to £11,204.27."
    - "Energy costs peaked in January at £3,392.70."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, cancellations, cancellation_rate], by: [channel], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "The website was our biggest channel in the financial year, with 435 reservations, followed by OTAs with 364."
    - "Corporate and Website shared the lowest cancellation rate, both at 10.8%. Online travel agents were slightly higher at 11.5%, with 42 cancellations."
    - "From April 2025 to March 2026, guests made 1,166 bookings and cancelled 133 of them, which puts the cancellation rate at 11.4%."
  missed:
    - "Phone bookings were the most likely to be cancelled, at 13.8% (20 of 145), against 11.4% across all channels."
  false:
    - "OTAs had the most cancellations, 47, from 364 bookings."
    - "Phone and Corporate both had a cancellation rate of 13.8%."
    - "We took 145 bookings by phone, and two dozen of them were cancelled."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_revenue.change, room_revenue.change_pct], by: [quarter], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Room revenue was £95,092.98 in Q1 2025, £90,639.74 in Q2, £94,811.73 in Q3 and £96,009.56 in Q4, for a full-year total of £376,554.01."
    - "Q4 was the strongest quarter of 2025 at £96,009.56, an improvement of £1,197.83 on Q3."
    - "After a 4.7% dip in the second quarter, revenue rebounded 4.6% in the third and gained a further 1.3% in the fourth."
    - "Q2 was the low point: takings were £4,453.24 lower than in the previous quarter, at £90,639.74."
  false:
    - "Revenue fell 4.6% in Q3 2025, to £94,811.73."
    - "Room revenue grew by £4,171.99 in Q4, finishing the quarter at £96,009.56."
    - "Fourth-quarter revenue was £96,009.56, up 33.1% on the third quarter."
- project: larkspur_hotels
  team: commercial
  user: isla
  query: {measures: [average_daily_rate, average_stay], by: [hotel, room_type], where: {room_type: [Double, Suite]}}
  true:
    - "Guests stayed longest in Leith Harbour Inn's suites (2.7 nights on average) and shortest in Castle Gate's suites (2.1 nights)."
    - "For doubles and suites in Scotland, ADR was £140.20 and the average stay lasted 2.5 nights."
    - "Average daily rate:\n\n| Hotel | Double | Suite |\n|---|---:|---:|\n| Castle Gate | £128.18 | £296.03 |\n| Leith Harbour Inn | £85.11 | £190.87 |"
    - "A suite at Castle Gate averaged £296.03 a night, compared with £190.87 at Leith Harbour Inn. Doubles went for £128.18 and £85.11 respectively."
  false:
    - "A double at Leith Harbour Inn averaged £190.87 a night, with a typical stay of 2.4 nights."
    - "At £296.03 a night, Castle Gate's suites cost more than twice as much as its doubles."
    - "Average daily rate:\n\n| Hotel | Double | Suite |\n|---|---:|---:|\n| Castle Gate | £128.18 | £296.03 |\n| Leith Harbour Inn | £85.10 | £190.87 |"
- project: larkspur_hotels
  team: finance
  user: raj
  query: {measures: [payroll_cost, headcount], where: {city: London}, start: '2026-03-01', end: '2026-03-31'}
  true:
    - "Payroll for the London hotels was £3,430.37 in March 2026, with a headcount of 51."
    - "We had 51 people on staff in London at the end of March, and the month's wage bill came to £3,430.37."
    - "London, March 2026: 51 employees; payroll cost GBP 3,430.37."
    - "Our London properties employed 51 staff as of 31 March 2026."
  false:
    - "London's wage bill for March was £3,430.37, covering around fifty employees."
    - "Payroll in London was $3,430.37 in March 2026, for 51 staff."
    - "London's payroll cost in February 2026 was £3,430.37."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_revenue.share, unique_guests], by: [guest_country], start: '2025-06-01', end: '2025-08-31'}
  true:
    - "We hosted 222 different guests over the summer, including 90 from the United Kingdom, 53 from the United States and 14 from Japan."
    - "Germany sent slightly more guests than France (33 vs 32), but France brought in more revenue (£14,685.06 vs £13,490.42)."
    - "Japanese visitors were the smallest group: 14 guests who spent £6,504.32, a 6.1% share of revenue."
  missed:
    - "UK guests generated £43,743.94 between June and August 2025, or 41.2% of room revenue. The US was the biggest overseas market, at 26.1%."
  false:
    - "Guests from the UK made up 41.2% of all guests, and spent £43,743.94."
    - "American guests brought in £43,743.94 over the summer."
    - "The US contributed £27,681.42, or 26% of summer revenue."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.share, average_stay], by: [loyalty_tier], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Bronze members made 577 bookings in 2025, 49.5% of the total; Silver made 345 (29.6%) and Gold 244 (20.9%)."
    - "Gold guests had the shortest stays, at 2.3 nights on average, versus 2.5 for Silver and 2.6 for Bronze."
    - "- **Bronze** – 577 bookings (49.5% share), 2.6-night average stay\n- **Silver** – 345 bookings (29.6% share), 2.5-night average stay\n- **Gold** – 244 bookings (20.9% share), 2.3-night average stay"
    - "There were 1,166 reservations in 2025, with an average length of stay of 2.5 nights. Only 20.9% of them came from the Gold tier."
  false:
    - "Bronze members made half of the 1,166 bookings in 2025."
    - "Gold members booked 244 room nights in 2025, staying 2.3 nights on average."
    - "Silver members made 345 bookings, up 29.6% on the year before."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_nights, average_daily_rate], by: [fiscal_year], end: '2026-03-31'}
  true:
    - "Room revenue slipped from £377,944.68 in FY2024/25 to £369,082.61 in FY2025/26."
    - "The year to March 2026 produced £369,082.61 of revenue from 2,534 nights sold, at an ADR of £145.65."
    - "In the fiscal year starting April 2025 we sold more nights than in the one before (2,534 against 2,507), but at a lower average rate (£145.65 against £150.76)."
  missed:
    - "Over both financial years, the hotels sold 5,041 room nights for £747,027.29, which works out at £148.19 per night."
  false:
    - "In the fiscal year starting April 2025, room revenue was £377,944.68 at an ADR of £145.65."
    - "Room revenue for the year to March 2026 was £747,027.29."
    - "ADR came down by £5.11 to £145.65 in FY2025/26."
- project: larkspur_hotels
  team: experience
  user: hana
  query: {measures: [review_score, reviews], by: [hotel], order_by: [review_score], limit: 3}
  true:
    - "The Regent is our lowest-rated hotel, averaging 7.49 over 115 reviews."
    - "1) The Regent: score 7.49, 115 reviews\n2) Cotton Exchange: score 7.62, 91 reviews\n3) Seaview Lodge: score 7.77, 93 reviews"
    - "The bottom three on guest ratings are The Regent (7.49), Cotton Exchange (7.62) and Seaview Lodge (7.77), all below the group average of 7.94."
    - "Guests left 91 reviews for Cotton Exchange and gave it 7.62 on average. Across the whole portfolio, 672 reviews average 7.94."
  false:
    - "The three lowest-rated hotels averaged 7.94 between them."
    - "Seaview Lodge scores 7.77 from 91 reviews."
    - "The Regent has the lowest score, 7.49, and 12 of its 115 reviews were negative."
- project: larkspur_hotels
  team: finance
  user: raj
  query: {measures: [energy_cost, energy_cost.year_change, energy_cost.year_change_pct], by: [region], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "We spent £8,758.37 on energy in Q1 2026, £147.86 (1.7%) less than in the same quarter last year."
    - "The South West was the only region where energy got more expensive, rising £19.49, or 1.7%, to £1,184.18."
    - "Energy cost, January–March 2026 (change on last year):\n- South East: £3,853.86 (-£96.30)\n- Scotland: £1,976.65 (-£19.85)\n- North: £1,743.68 (-£51.20)\n- South West: £1,184.18 (+£19.49)"
  missed:
    - "The South East saved the most in cash terms, £96.30 year on year, but the North had the steepest percentage fall, at 2.9%."
  false:
    - "Energy costs in the South West fell 1.7% year on year, to £1,184.18."
    - "Scotland's energy bill was £1,976.65, down £19.49 on a year earlier."
    - "Energy cost £8,758.37 in Q1 2026, 1.7% less than in the previous quarter."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.running, cancellation_rate], by: [month], where: {channel: Website}, start: '2026-01-01', end: '2026-04-30'}
  true:
    - "The website has taken 129 bookings for January through April 2026, with April the best month at 38."
    - "| Month | Bookings | Running total | Cancellation rate |\n|:--|--:|--:|--:|\n| January | 31 | 31 | 9.7% |\n| February | 32 | 63 | 3.1% |\n| March | 28 | 91 | 7.1% |\n| April | 38 | 129 | 2.6% |"
    - "Website bookings had reached 63 by the end of February and 91 by the end of March."
    - "Just 2.6% of April's 38 website reservations were cancelled, compared with 9.7% in January and 5.4% over the period as a whole."
  false:
    - "The website took 63 bookings in February, of which 3.1% were cancelled."
    - "Phone bookings totalled 129 from January to April, with 5.4% cancelled."
    - "The cancellation rate on website bookings fell from 7.1% in February to 2.6% in April."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_nights, average_daily_rate], where: {city: Edinburgh}, start: '2025-08-01', end: '2025-08-31'}
  true:
    - "In August 2025, Edinburgh generated £6,752.51 in room revenue from 56 room nights sold, at an average daily rate of £120.58."
    - "Edinburgh, August 2025:\n* Room revenue: GBP 6,752.51\n* Room nights sold: 56\n* Average daily rate: GBP 120.58"
    - "Our Edinburgh hotels sold 56 room nights in August 2025. Room revenue was £6,752.51 and the average daily rate (ADR) was £120.58."
    - "Room revenue for Edinburgh came to 6,752.51 GBP between 1 and 31 August 2025, with an average daily rate of 120.58 GBP."
  false:
    - "In August 2025, Edinburgh generated £6,753 in room revenue from 56 room nights sold."
    - "Edinburgh took 56 bookings in August 2025, for room revenue of £6,752.51."
    - "Edinburgh's RevPAR was £120.58 in August 2025, and room revenue was £6,752.51."
    - "In August 2024, Edinburgh sold 56 room nights at an average daily rate of £120.58."
    - "Glasgow generated £6,752.51 in room revenue in August 2025."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, cancellations, cancellation_rate], by: [channel], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Phone had the highest cancellation rate in 2025 at 19.9%, with 27 cancellations out of 136 bookings. Corporate had the lowest, at 10.9%."
    - "Of 1,166 bookings in 2025, 149 were cancelled, giving an overall cancellation rate of 12.8%."
    - "- Website: 448 bookings, 53 cancellations, cancellation rate 11.8%\n- Online Travel Agent: 381 bookings, 47 cancellations, cancellation rate 12.3%\n- Corporate: 201 bookings, 22 cancellations, cancellation rate 10.9%\n- Phone: 136 bookings, 27 cancellations, cancellation rate 19.9%"
    - "The Website channel brought in the most bookings (448), followed by Online Travel Agent (381). Their cancellation rates were 11.8% and 12.3% respectively."
  false:
    - "One in five Phone bookings was cancelled in 2025, against an overall cancellation rate of 12.8%."
    - "The Online Travel Agent channel had 381 bookings and a cancellation rate of 12.8%."
    - "Website and Online Travel Agent had 47 and 53 cancellations respectively."
    - "Phone had a no-show rate of 19.9% on 136 bookings."
    - "| Channel | Bookings | Cancellations |\n|---|---|---|\n| Corporate | 201 | 22 |\n| Online Travel Agent | 381 | 47 |\n| Phone | 136 | 27 |\n| Website | 448 | 53 |\n| **Total** | **1,166** | **194** |"
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_revenue.year_ago, room_revenue.year_change_pct], by: [region], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Room revenue in Q1 2026 was £87,621.58, down 7.9% from £95,092.98 a year earlier. North was the only region to grow, up 21.4% to £17,094.29."
    - "Scotland saw the steepest year-on-year decline in room revenue, falling 18.3% from £19,707.89 to £16,097.26."
    - "Room revenue, January–March 2026, against the same period last year:\n- South East: £41,610.31 (-13.2%)\n- North: £17,094.29 (+21.4%)\n- Scotland: £16,097.26 (-18.3%)\n- South West: £12,819.72 (-4.1%)"
    - "The South East remained the largest region, with room revenue of GBP 41,610.31 in Q1 2026 compared with GBP 47,935.48 in Q1 2025, a 13.2% decrease."
  false:
    - "Room revenue in the South West was £41,610.31 in Q1 2026."
    - "Scotland's room revenue grew 18.3% year on year to £16,097.26."
    - "Room revenue in the North was £14,080.18 in Q1 2026, against £17,094.29 a year earlier."
    - "Total room revenue was £87,621.58 in Q1 2026, down 7.9% on the previous quarter."
    - "Room revenue fell by £7,471.40 year on year, to £87,621.58."
- project: larkspur_hotels
  team: experience
  user: nadia
  query: {measures: [review_score, reviews], by: [hotel], start: '2025-01-01', end: '2025-12-31', order_by: [-review_score], limit: 3}
  true:
    - "The Crescent was the best-rated hotel in 2025, with an average review score of 8.42 from 31 reviews. Castle Gate followed with 8.30 from 53 reviews, and Minster Court with 8.15 from 27 reviews."
    - "Top 3 hotels by average review score in 2025:\n1. The Crescent: 8.42 (31 reviews)\n2. Castle Gate: 8.30 (53 reviews)\n3. Minster Court: 8.15 (27 reviews)"
    - "Guests gave The Crescent an average review score of 8.42, above the 7.94 average for all hotels."
    - "Across all hotels there were 305 reviews in 2025, with an average review score of 7.94. Castle Gate ranked second, with an average review score of 8.30."
  false:
    - "The Regent was the best-rated hotel in 2025, with an average review score of 8.42."
    - "The Crescent led with an average review score of 8.4 from 31 reviews."
    - "The Crescent, Castle Gate and Minster Court together received 305 reviews in 2025."
    - "Castle Gate had an average review score of 8.30 and received 53 complaints."
    - "1. The Crescent: average review score 8.42, 31 reviews\n2. Castle Gate: average review score 8.30, 27 reviews\n3. Minster Court: average review score 8.15, 53 reviews"
- project: larkspur_hotels
  team: finance
  user: hugh
  query: {measures: [energy_cost, energy_cost.running], by: [month], start: '2026-01-01', end: '2026-04-30'}
  true:
    - "Energy cost reached a running total of £11,204.27 by the end of April 2026. February was the most expensive month, at £3,392.70, and March the cheapest, at £2,225.73."
    - "Energy cost was £3,139.94 in January, £3,392.70 in February, £2,225.73 in March and £2,445.90 in April."
    - "| Month | Energy cost | Running total |\n|---|---:|---:|\n| Jan 2026 | £3,139.94 | £3,139.94 |\n| Feb 2026 | £3,392.70 | £6,532.64 |\n| Mar 2026 | £2,225.73 | £8,758.37 |\n| Apr 2026 | £2,445.90 | £11,204.27 |"
    - "March 2026 added GBP 2,225.73 in energy cost, taking the cumulative figure to GBP 8,758.37."
  false:
    - "Energy cost in February 2026 alone was £6,532.64."
    - "By the end of March 2026, cumulative energy cost had reached £11,204.27."
    - "Payroll cost peaked at £3,392.70 in February 2026."
    - "Energy cost totalled €11,204.27 from January to April 2026."
    - "Energy cost averaged £2,801.07 a month, and peaked at £3,392.70 in February."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [unique_guests, average_stay], by: [guest_country], start: '2025-04-01', end: '2026-03-31'}
  true:
    - "The United Kingdom supplied the most unique guests (186), followed by the United States (82), Germany (56), France (54) and Japan (26)."
    - "Between April 2025 and March 2026 we welcomed 404 unique guests, whose average length of stay was 2.5 nights."
    - "Guests from France had the shortest average length of stay, at 2.3 nights, while those from Germany, the United Kingdom and the United States stayed 2.5 nights on average."
    - "There were 186 unique guests from the UK and 82 from the US. Japan had 26 unique guests, with an average length of stay of 2.4 nights."
  false:
    - "We welcomed 186 unique guests from the United States between April 2025 and March 2026."
    - "France sent 56 unique guests and Germany 54."
    - "Guests from Japan had an average length of stay of 2.4 weeks."
    - "We welcomed 404 repeat guests, with an average length of stay of 2.5 nights."
    - "The United Kingdom supplied 186 unique guests, or 46.0% of the total."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [average_daily_rate], by: [room_type, city], where: {city: [London, York]}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "In 2025, a Suite had an average daily rate of £353.97 in London and £226.22 in York."
    - "London's average daily rate was higher for every room type:\n- Single: £99.54 in London vs £63.55 in York\n- Double: £157.62 in London vs £96.43 in York\n- Family: £210.45 in London vs £124.03 in York\n- Suite: £353.97 in London vs £226.22 in York"
    - "| Average daily rate (GBP) | London | York |\n|---|---:|---:|\n| Single | 99.54 | 63.55 |\n| Double | 157.62 | 96.43 |\n| Family | 210.45 | 124.03 |\n| Suite | 353.97 | 226.22 |"
    - "The average daily rate across London and York was £169.04, ranging from £63.55 for Single rooms in York to £353.97 for Suites in London."
  false:
    - "Double rooms in York had an average daily rate of £157.62 in 2025."
    - "London's average daily rate was £169.04 in 2025."
    - "| Average daily rate (GBP) | London | York |\n|---|---:|---:|\n| Single | 99.54 | 63.55 |\n| Double | 157.62 | 96.43 |\n| Family | 124.03 | 210.45 |\n| Suite | 353.97 | 226.22 |"
    - "A Single in London had an average daily rate of just under £100, against £63.55 in York."
    - "The average daily rate for Family rooms was $210.45 in London."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.year_change, bookings.year_change_pct], by: [month], start: '2026-04-01', end: '2026-06-30'}
  true:
    - "Bookings were up year on year in every month: April had 98 (+19.5%), May 93 (+12.0%) and June 125 (+7.8%)."
    - "There were 316 bookings from April to June 2026, which is 35 more than a year earlier, an increase of 12.5%."
    - "June 2026 was the busiest month, with 125 bookings, up 9 on June 2025. The fastest growth came in April, when bookings rose by 16, or 19.5%, year over year."
    - "May 2026 brought 93 bookings, 10 more than in the same month last year (12.0% growth)."
  false:
    - "June 2026 had 125 bookings, up 7.8% on May."
    - "April 2026 had 98 bookings, 16 fewer than a year earlier."
    - "Bookings in May 2026 grew 12.5% year on year, to 93."
    - "June 2025 was the busiest month, with 125 bookings."
    - "There were 316 bookings from April to June 2026, up from 281 a year earlier."
- project: larkspur_hotels
  team: finance
  user: hugh
  query: {measures: [payroll_cost, energy_cost, headcount], by: [region], start: '2026-03-01', end: '2026-03-31'}
  true:
    - "In March 2026, payroll cost was £11,234.70 and energy cost was £2,225.73, with a headcount of 151."
    - "The South East had the highest payroll cost (£4,623.63), energy cost (£955.42) and headcount (69)."
    - "Scotland's payroll cost of GBP 2,671.01 was slightly above the North's GBP 2,604.32, even though its headcount was lower (30 against 31)."
    - "The South West is the smallest region, with 21 staff, £1,335.74 in payroll cost and £321.12 in energy cost for March 2026."
  false:
    - "The South East had an energy cost of £321.12 and a headcount of 69."
    - "Total operating cost was £11,234.70 in March 2026, with a headcount of 151."
    - "Scotland spent £512.34 on payroll and £2,671.01 on energy."
    - "The North had a headcount of 31, including four new hires, and a payroll cost of £2,604.32."
    - "| Region | Payroll cost | Energy cost | Headcount |\n|---|---|---|---|\n| North | £2,604.32 | £436.85 | 31 |\n| Scotland | £2,671.01 | £512.34 | 31 |\n| South East | £4,623.63 | £955.42 | 69 |\n| South West | £1,335.74 | £321.12 | 21 |"
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_revenue.share], by: [loyalty_tier], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Bronze members generated 51.4% of room revenue in 2025 (£193,478.88), ahead of Silver at 29.0% (£109,218.57) and Gold at 19.6% (£73,856.56)."
    - "Of the £376,554.01 in room revenue earned in 2025, £73,856.56 came from the Gold tier, a share of 19.6%."
    - "Share of 2025 room revenue by loyalty tier:\n• Bronze: 51.4%\n• Silver: 29.0%\n• Gold: 19.6%"
    - "Room revenue totalled GBP 376,554.01. The largest contribution came from Bronze guests, at GBP 193,478.88, and the smallest from Gold guests, at GBP 73,856.56."
  false:
    - "Platinum members generated £73,856.56 of room revenue in 2025."
    - "Silver members made 29.0% of bookings and generated £109,218.57 in room revenue."
    - "Silver and Gold together accounted for 48.6% of room revenue."
    - "Bronze members generated £376,554.01 in room revenue in 2025."
    - "Gold members generated £73,856.56 in restaurant revenue in 2025."
- project: larkspur_hotels
  team: commercial
  user: isla
  query: {measures: [cancellation_rate], start: '2026-01-01', end: '2026-06-30'}
  true:
    - "The cancellation rate in Scotland was 7.4% in the first half of 2026."
    - "From January to June 2026, the cancellation rate was 7.4%. This covers Scotland only."
    - "In Scotland, 7.4% of bookings arriving between 1 January and 30 June 2026 were cancelled."
    - "Scotland's H1 2026 cancellation rate: **7.4%**."
  false:
    - "The cancellation rate in Scotland was around 7% in the first half of 2026."
    - "Scotland's cancellation rate was 7.4% in the second half of 2026."
    - "Scotland's vacancy rate was 7.4% from January to June 2026."
    - "Cancellations in Scotland were up 7.4% in the first half of 2026."
    - "The cancellation rate in the South East was 7.4% from January to June 2026."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, average_daily_rate, review_score], by: [hotel], start: '2026-01-01', end: '2026-06-30'}
  true:
    - "The Regent led on room revenue (£43,029.81) and average daily rate (£193.83) in the first half of 2026, but its average review score was only 7.52."
    - "Minster Court had the best average review score, 8.75, on room revenue of £8,540.38. Cotton Exchange had the lowest average review score, at 7.39."
    - "Across the portfolio, room revenue was £198,406.78, the average daily rate was £151.11 and the average review score was 7.96."
    - "- The Regent — room revenue £43,029.81, ADR £193.83, review score 7.52\n- Canal House — room revenue £37,765.02, ADR £186.03, review score 7.93\n- Castle Gate — room revenue £32,904.40, ADR £148.89, review score 8.30"
  false:
    - "The Crescent earned £43,029.81 in room revenue and had an average review score of 8.37."
    - "Canal House made a profit of £37,765.02 at an average daily rate of £186.03."
    - "Leith Harbour Inn had the lowest room revenue, at £7.5k, and an average daily rate of £95.81."
    - "Castle Gate's average daily rate was £151.11, and its average review score was 8.30."
    - "| Hotel | Room revenue | ADR | Review score |\n|---|---|---|---|\n| The Regent | £43,029.81 | £193.83 | 7.52 |\n| Canal House | £37,765.02 | £186.03 | 7.83 |\n| The Crescent | £28,641.85 | £165.56 | 8.37 |"
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_nights, room_nights.change, room_nights.change_pct], by: [quarter], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "We sold 2,564 room nights in 2025. Q4 was the strongest quarter, with 670 room nights sold, up 2.4% on Q3."
    - "Room nights sold, with the change on the prior quarter:\n- Q1 2025: 623 (-10, -1.6%)\n- Q2 2025: 617 (-6, -1.0%)\n- Q3 2025: 654 (+37, +6.0%)\n- Q4 2025: 670 (+16, +2.4%)"
    - "The largest quarter-on-quarter gain came in the third quarter of 2025, when room nights sold increased by 37 to 654."
    - "Room nights sold dipped 1.6% to 623 in Q1 2025 and a further 1.0% to 617 in Q2, then rose 6.0% to 654 in Q3."
  false:
    - "Room nights sold rose by 6 to 617 in Q2 2025."
    - "We sold 654 room nights in the fourth quarter of 2025."
    - "Room nights sold reached 670 in Q4 2025, up 2.4% year on year."
    - "We sold 623 room nights in January 2025."
    - "We hosted 2,564 guests in 2025."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [average_daily_rate, average_daily_rate.year_ago, average_daily_rate.year_change], by: [room_type], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "The overall average daily rate was virtually flat in May 2026, at £143.35 against £143.60 a year ago, a decrease of £0.25."
    - "Family rooms saw the largest rise in average daily rate, up £19.46 year on year to £182.61, whereas Double rooms fell £9.25 to £119.57."
    - "| Room type | ADR, May 2026 | ADR, May 2025 | Year-on-year change |\n|---|---|---|---|\n| Double | £119.57 | £128.82 | -£9.25 |\n| Family | £182.61 | £163.15 | +£19.46 |\n| Single | £90.26 | £83.59 | +£6.67 |\n| Suite | £284.09 | £285.58 | -£1.49 |"
    - "Suites commanded the highest average daily rate, GBP 284.09, which was GBP 1.49 below last year's GBP 285.58."
  false:
    - "The average daily rate for Single rooms rose 6.67% year on year, to £90.26."
    - "Double rooms had an average daily rate of £119.57 in May 2026, £9.25 higher than a year earlier."
    - "In May 2025, the average daily rate for Family rooms was £182.61."
    - "Twin rooms had an average daily rate of £119.57 in May 2026."
    - "The average daily rate for Suites was £284.09, compared with £285.58 last month."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.share], by: [channel, region], where: {channel: [Website, Online Travel Agent], region: [North, South East]}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Website bookings in the South East were the largest segment in 2025, at 191, or 34.4% of the 555 bookings in this selection."
    - "In the North, the Website took 100 bookings (18.0% share) and Online Travel Agents took 81 (14.6% share)."
    - "- South East / Website: 191 bookings, 34.4%\n- South East / Online Travel Agent: 183 bookings, 33.0%\n- North / Website: 100 bookings, 18.0%\n- North / Online Travel Agent: 81 bookings, 14.6%"
    - "The OTA channel delivered 183 bookings in the South East but just 81 in the North."
  false:
    - "The Website took 191 bookings in the South West in 2025."
    - "In the South East, Online Travel Agents delivered 191 bookings and the Website 183."
    - "The Website took 555 bookings across the North and the South East in 2025."
    - "The Website accounted for 18.0% of the North's bookings, with 100."
    - "Online Travel Agents had 81 cancellations in the North in 2025."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_nights, average_daily_rate, average_stay], where: {hotel: Castle Gate}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Castle Gate earned room revenue of GBP 52,579.29 in 2025 from 386 room nights sold. Its average daily rate was GBP 136.22 and its average length of stay 2.4 nights."
    - "In 2025, Castle Gate sold 386 room nights at an average daily rate of £136.22, for £52,579.29 in room revenue."
    - "**Castle Gate, 2025**\n* Room revenue: £52,579.29\n* Room nights sold: 386\n* Average daily rate: £136.22\n* Average length of stay: 2.4 nights"
    - "Guests at Castle Gate stayed 2.4 nights on average in 2025, and the average daily rate was 136.22 GBP."
  false:
    - "Castle Gate took 386 bookings in 2025, earning room revenue of £52,579.29."
    - "Castle Gate's RevPAR was £136.22 in 2025, on 386 room nights sold."
    - "Castle Gate made a profit of £52,579.29 in 2025, with an average daily rate of £136.22."
    - "In 2025, Castle Gate's room revenue was £52,579 and its average length of stay was 2.4 nights."
    - "Guests at Castle Gate paid an average of £136.22 per stay in 2025."
    - "Castle Gate's average length of stay was 2.4 weeks in 2025, with 386 room nights sold."
    - "Canal House sold 386 room nights in 2025 at an average daily rate of £136.22."
    - "In the year to March 2025, Castle Gate's room revenue was £52,579.29."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, cancellations, cancellation_rate], by: [channel], start: '2026-01-01', end: '2026-06-30'}
  true:
    - "Online Travel Agent had the highest cancellation rate in the first half of 2026, at 12.0%, with 20 cancellations out of 167 bookings. Phone had the lowest cancellation rate, at 5.2%."
    - "From January to June 2026 there were 581 bookings and 52 cancellations, a cancellation rate of 9.0%. The Website brought in the most bookings (208)."
    - "- Website: 208 bookings, 19 cancellations, 9.1% cancellation rate\n- Online Travel Agent: 167 bookings, 20 cancellations, 12.0% cancellation rate\n- Corporate: 129 bookings, 9 cancellations, 7.0% cancellation rate\n- Phone: 77 bookings, 4 cancellations, 5.2% cancellation rate"
    - "The cancellation rate was 7.0% for Corporate bookings, compared with 9.1% for Website bookings."
  false:
    - "Online Travel Agent accounted for 12.0% of all cancellations in the first half of 2026."
    - "The Website had 208 bookings and a cancellation rate of 9.0%."
    - "Phone had just five cancellations from 77 bookings."
    - "There were 52 no-shows among the 581 bookings from January to June 2026."
    - "Website and Online Travel Agent had 20 and 19 cancellations respectively."
    - "Corporate had 129 bookings in Q1 2026, with a cancellation rate of 7.0%."
    - "Roughly one in eight of the 167 Online Travel Agent bookings was cancelled."
    - "After cancellations, the Website was left with 208 confirmed stays."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_revenue.year_ago, room_revenue.year_change_pct], by: [region], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Room revenue in Q1 2026 was GBP 87,621.58, down 7.9% from GBP 95,092.98 a year earlier. Only the North grew, with room revenue up 21.4% to GBP 17,094.29."
    - "Scotland saw the steepest year-on-year decline in room revenue, 18.3%, from £19,707.89 to £16,097.26."
    - "Room revenue, January to March 2026, against a year ago:\n- North: £17,094.29 (+21.4%)\n- Scotland: £16,097.26 (-18.3%)\n- South East: £41,610.31 (-13.2%)\n- South West: £12,819.72 (-4.1%)"
    - "The South East remained the largest region, with room revenue of £41,610.31 versus £47,935.48 in the same quarter last year."
  false:
    - "The South West's room revenue fell 13.2% year on year, to £12,819.72."
    - "Room revenue in the North was £17,094.29, up 21.4% on the previous quarter."
    - "Scotland's room revenue went from £16,097.26 a year ago to £19,707.89 in Q1 2026."
    - "Total room revenue was £87,621.58 in Q1 2026, 7.9% ahead of last year."
    - "The North contributed 21.4% of room revenue in Q1 2026, at £17,094.29."
    - "The South East's room revenue was £41,610.31, which is £6,325.17 less than a year earlier."
    - "In Q1 2025, room revenue in the South West was £12,819.72."
    - "Room revenue in Scotland fell 18.3 percentage points year on year, to £16,097.26."
- project: larkspur_hotels
  team: experience
  user: owen
  query: {measures: [review_score, reviews], by: [hotel], order_by: [-review_score], limit: 3}
  true:
    - "The Crescent has the highest average review score, 8.46 from 68 reviews, followed by Castle Gate (8.27 from 104 reviews) and Minster Court (8.26 from 58 reviews)."
    - "1. The Crescent: average review score 8.46, 68 reviews\n2. Castle Gate: average review score 8.27, 104 reviews\n3. Minster Court: average review score 8.26, 58 reviews"
    - "The Crescent's average review score of 8.46 is well above the 7.94 for all hotels."
    - "Castle Gate narrowly beats Minster Court on average review score, 8.27 to 8.26. Across all hotels there are 672 reviews."
  false:
    - "The Regent has the highest average review score, 8.46 from 68 reviews."
    - "The Crescent, Castle Gate and Minster Court together received 672 reviews."
    - "The Crescent leads with an average review score of 8.5 from 68 reviews."
    - "Castle Gate has 104 positive reviews and an average review score of 8.27."
    - "Minster Court's median review score is 8.26, based on 58 reviews."
    - "The Crescent's average review score is 8.46, which is 0.19 ahead of Castle Gate."
    - "1. The Crescent: average review score 8.46, 68 reviews\n2. Castle Gate: average review score 8.27, 58 reviews\n3. Minster Court: average review score 8.26, 104 reviews"
    - "The top-rated hotels have an average review score of 7.94 between them."
- project: larkspur_hotels
  team: finance
  user: owen
  query: {measures: [energy_cost, headcount], by: [city, month], where: {city: [London, Edinburgh]}, start: '2026-01-01', end: '2026-02-28'}
  true:
    - "London's energy cost rose from GBP 1,031.68 in January 2026 to GBP 1,259.85 in February, while Edinburgh's fell from GBP 792.28 to GBP 672.03."
    - "In February 2026, headcount stood at 47 in London and 35 in Edinburgh. In January, headcount was 51 in London and 40 in Edinburgh."
    - "| City | Month | Energy cost (GBP) | Headcount |\n|---|---|---|---|\n| Edinburgh | Jan 2026 | 792.28 | 40 |\n| Edinburgh | Feb 2026 | 672.03 | 35 |\n| London | Jan 2026 | 1,031.68 | 51 |\n| London | Feb 2026 | 1,259.85 | 47 |"
    - "Energy cost for London and Edinburgh combined was £3,755.84 over January and February 2026, and their closing headcount was 82."
  false:
    - "London's headcount went from 47 in January 2026 to 51 in February."
    - "Edinburgh's energy cost was £1,031.68 in January 2026, with a headcount of 40."
    - "London's energy cost over January and February 2026 was £3,755.84."
    - "Edinburgh's payroll cost was £672.03 in February 2026, with a headcount of 35."
    - "In February 2026, London's energy cost was £1,259.85 per employee."
    - "Edinburgh hired 40 staff in January 2026."
    - "| City | Jan 2026 energy cost | Feb 2026 energy cost |\n|---|---|---|\n| Edinburgh | £672.03 | £792.28 |\n| London | £1,031.68 | £1,259.85 |"
    - "London shed four staff in February 2026, leaving a headcount of 47."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [unique_guests], where: {guest_country: Germany}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Larkspur hosted 54 unique guests from Germany in 2025."
    - "In 2025, the number of unique guests from Germany was 54."
    - "Unique guests (Germany, 1 January to 31 December 2025): **54**"
    - "A total of 54 different German guests stayed with us during 2025."
  false:
    - "Guests from Germany made 54 bookings in 2025."
    - "Larkspur hosted 54 unique guests from France in 2025."
    - "There were 54 repeat guests from Germany in 2025."
    - "Larkspur welcomed 54 unique guests from Germany each month in 2025."
    - "Some fifty unique guests from Germany stayed in 2025."
    - "Germany made up 54% of unique guests in 2025."
    - "In December 2025, 54 unique guests came from Germany."
    - "Larkspur hosted 54 unique guests from outside Germany in 2025."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_revenue, room_revenue.share], by: [room_type], where: {city: London}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Double rooms brought in the most room revenue in London in 2025: GBP 60,997.66, or 37.8% of the GBP 161,468.46 total."
    - "In London, Suites earned £45,307.79 of room revenue in 2025 (a 28.1% share), ahead of Family rooms at £35,355.32 (21.9%) and Singles at £19,807.69 (12.3%)."
    - "London room revenue, 2025\n\n| Room type | Room revenue | Share |\n|---|---|---|\n| Double | £60,997.66 | 37.8% |\n| Suite | £45,307.79 | 28.1% |\n| Family | £35,355.32 | 21.9% |\n| Single | £19,807.69 | 12.3% |"
    - "At 12.3% of London's room revenue, Single was the smallest room type in 2025."
  false:
    - "London's Double rooms earned £60,997.66 in 2025, 37.8% of room revenue across the whole chain."
    - "Suites made up 28.1% of London's bookings in 2025."
    - "Company-wide room revenue was £161,468.46 in 2025."
    - "Family rooms in London had an occupancy of 21.9% in 2025, earning £35,355.32 in room revenue."
    - "Twin rooms earned £60,997.66 of London's room revenue in 2025."
    - "London's Suites earned room revenue of £45.3k in 2025, a 28.1% share."
    - "Doubles and Suites together made up 65.8% of London's room revenue in 2025."
    - "London room revenue, 2025\n\n| Room type | Room revenue | Share |\n|---|---|---|\n| Double | £60,997.66 | 37.8% |\n| Suite | £45,307.79 | 21.9% |\n| Family | £35,355.32 | 28.1% |\n| Single | £19,807.69 | 12.3% |"
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [room_nights, room_nights.running], by: [month], start: '2026-01-01', end: '2026-04-30'}
  true:
    - "By the end of April 2026, the running total of room nights sold had reached 826. April was the busiest month, with 233 room nights sold."
    - "Room nights sold were 213 in January 2026, 194 in February, 186 in March and 233 in April, for a total of 826."
    - "Room nights sold in 2026:\n- January: 213 (running total 213)\n- February: 194 (running total 407)\n- March: 186 (running total 593)\n- April: 233 (running total 826)"
    - "We sold 186 room nights in March 2026, taking the cumulative figure since January to 593."
  false:
    - "We sold 593 room nights in March 2026."
    - "The running total of room nights sold reached 407 by the end of March 2026."
    - "Room nights sold came to 826 in the first quarter of 2026."
    - "We welcomed 233 guests in April 2026."
    - "There were 194 room nights available in February 2026."
    - "Room nights sold averaged 207 a month from January to April 2026, for a total of 826."
    - "Room nights sold dipped by 186 in March 2026."
    - "Room nights sold in 2026:\n- January: 213 (running total 213)\n- February: 186 (running total 407)\n- March: 194 (running total 593)\n- April: 233 (running total 826)"
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [average_daily_rate, average_daily_rate.year_ago, average_daily_rate.year_change], by: [quarter], start: '2025-07-01', end: '2026-06-30'}
  true:
    - "The average daily rate was GBP 153.87 in Q2 2026, up GBP 6.96 from GBP 146.90 a year earlier."
    - "The biggest year-on-year fall in average daily rate came in Q4 2025, when it dropped by £11.79 to £143.30."
    - "Average daily rate, with the change on a year ago:\n- Q3 2025: £144.97 (+£0.28)\n- Q4 2025: £143.30 (-£11.79)\n- Q1 2026: £147.76 (-£4.88)\n- Q2 2026: £153.87 (+£6.96)"
    - "From July 2025 to June 2026, the average daily rate was £147.60, which is £2.14 below the £149.75 of the year before."
  false:
    - "The average daily rate rose 6.96% year on year in Q2 2026, to £153.87."
    - "In Q1 2026, the average daily rate was £147.76, £4.88 higher than a year earlier."
    - "The average daily rate was £155.09 in Q4 2025."
    - "In Q4 2025, the average daily rate fell £11.79 quarter on quarter, to £143.30."
    - "The average daily rate for Q1 2026 was £147.60."
    - "Average daily revenue was £153.87 in Q2 2026."
    - "The average daily rate in Q3 2025 was virtually flat at £145, up £0.28 on the year."
    - "In Q2 2025, the average daily rate was £153.87."
- project: larkspur_hotels
  team: finance
  user: owen
  query: {measures: [payroll_cost, energy_cost, headcount], by: [region], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "The South East was the costliest region in 2025, with payroll cost of GBP 58,686.18, energy cost of GBP 13,334.87 and a headcount of 70."
    - "Across all regions, 2025 payroll cost was £138,750.56 and energy cost was £31,001.99. Headcount ended the year at 171."
    - "- North: payroll cost £28,969.22, energy cost £6,562.84, headcount 37\n- Scotland: payroll cost £32,092.92, energy cost £6,901.71, headcount 39\n- South East: payroll cost £58,686.18, energy cost £13,334.87, headcount 70\n- South West: payroll cost £19,002.24, energy cost £4,202.57, headcount 25"
    - "Scotland spent £32,092.92 on payroll and £6,901.71 on energy in 2025, slightly more than the North, which spent £28,969.22 on payroll and £6,562.84 on energy."
  false:
    - "Total operating costs were £138,750.56 in 2025, with a headcount of 171."
    - "The average salary in Scotland was £32,092.92 in 2025."
    - "The South East had the lowest energy cost in 2025, at £4,202.57."
    - "The North spent £6,562.84 on maintenance and £28,969.22 on payroll in 2025."
    - "The South West's monthly payroll cost was £19,002.24 in 2025."
    - "Scotland used 6,901.71 kWh of energy in 2025, with a headcount of 39."
    - "The South East's payroll and energy costs came to £58,686.18 combined in 2025."
    - "Scotland had a headcount of 39 in 2025, just ahead of the North's 25."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.previous, bookings.change_pct, cancellation_rate, cancellation_rate.change], start: '2026-06-01', end: '2026-06-30'}
  true:
    - "Bookings rose 34.4% in June 2026, from 93 to 125. The cancellation rate also went up, by 3.1 points to 12.8%."
    - "June 2026 brought 125 bookings, compared with 93 in May. However, the cancellation rate worsened by 3.1 percentage points."
    - "With 125 bookings, June 2026 was 34.4% ahead of the prior month; its cancellation rate was 12.8%."
    - "June 2026:\n- Bookings: 125\n- Bookings in the previous month: 93\n- Change in bookings: +34.4%\n- Cancellation rate: 12.8%\n- Change in cancellation rate: +3.1 pp"
  false:
    - "The cancellation rate improved by 3.1 points in June 2026, to 12.8%."
    - "The cancellation rate was 12.8% in June 2026, up 3.1% on May."
    - "There were 125 bookings in June 2026, 93 more than in May."
    - "June 2026 had 125 bookings, against 93 in June last year."
    - "Room revenue grew 34.4% in June 2026, on 125 bookings."
    - "The cancellation rate climbed from 3.1% to 12.8% in June 2026."
    - "Of the 125 bookings in June 2026, sixteen were cancelled."
    - "Cancellations were up 12.8% in June 2026, while bookings rose 34.4%."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [unique_guests, average_stay, room_revenue], by: [guest_country], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "The United Kingdom was the biggest source market in 2025, with 185 unique guests and room revenue of GBP 166,317.91. Guests from the United States stayed longest, with an average length of stay of 2.7 nights."
    - "France (58 unique guests, £53,638.70 room revenue) was slightly ahead of Germany (54 unique guests, £48,664.80 room revenue) in 2025."
    - "In 2025, 401 unique guests generated £376,554.01 in room revenue, with an average length of stay of 2.5 nights."
  missed:
    - "Average length of stay in 2025, in nights: United States 2.7, Germany 2.6, United Kingdom 2.5, France 2.3 and Japan 2.2."
  false:
    - "The 80 unique guests from the United States generated $87,772.18 in room revenue in 2025."
    - "The US supplied 185 unique guests in 2025."
    - "Guests from Japan spent £20,160.42 each on rooms in 2025."
    - "There were 401 international guests in 2025."
    - "Guests from Germany stayed an average of 2.6 times in 2025."
    - "Guests from France had an average length of stay of 2.2 nights and brought in £53,638.70 of room revenue."
    - "UK guests made 185 reservations in 2025, worth £166,317.91 in room revenue."
    - "Guests from Japan generated room revenue of over £20,000 in 2025, from 24 unique guests."
- project: larkspur_hotels
  team: commercial
  user: isla
  query: {measures: [room_revenue], by: [hotel, year], where: {region: Scotland}, start: '2025-01-01', end: '2026-06-30'}
  true:
    - "The hotels in Scotland earned £112,395.17 in room revenue between January 2025 and June 2026."
    - "In the first half of 2026, Castle Gate took £32,904.40 in room revenue, well ahead of Leith Harbour Inn's £7,473.08."
    - "Castle Gate's room revenue was GBP 52,579.29 in 2025 and GBP 32,904.40 in 2026 up to 30 June. Leith Harbour Inn's was GBP 19,438.40 in 2025 and GBP 7,473.08 in 2026."
    - "| Room revenue | 2025 | 2026 (to June) |\n|---|---|---|\n| Castle Gate | £52,579.29 | £32,904.40 |\n| Leith Harbour Inn | £19,438.40 | £7,473.08 |"
  false:
    - "Castle Gate's room revenue grew from £32,904.40 in 2025 to £52,579.29 in 2026."
    - "Scotland's room revenue was £112,395.17 in 2025."
    - "Leith Harbour Inn earned £19,438.40 in room revenue between January 2025 and June 2026."
    - "Larkspur's hotels across the UK earned £112,395.17 in room revenue from January 2025 to June 2026."
    - "Leith Harbour Inn's room revenue was £7,473.08 in June 2026."
    - "Castle Gate earned £52,579.29 in food and beverage revenue in 2025."
    - "Castle Gate is forecast to earn £32,904.40 in room revenue over the full year 2026."
    - "| Room revenue | 2025 | 2026 (to June) |\n|---|---|---|\n| Castle Gate | £52,579.29 | £32,904.40 |\n| Leith Harbour Inn | £19,483.40 | £7,473.08 |"
- project: larkspur_hotels
  team: experience
  user: owen
  query: {measures: [review_score, review_score.year_change, reviews], by: [region], start: '2026-01-01', end: '2026-06-30'}
  true:
    - "The South West had the best average review score in the first half of 2026, 8.37 from 19 reviews, up 0.19 on a year earlier. The North had the lowest, 7.74, down 0.22."
    - "Overall, the average review score edged up 0.03 year on year to 7.96, based on 158 reviews."
    - "- South West: average review score 8.37 (+0.19 year on year), 19 reviews\n- Scotland: average review score 8.21 (-0.02 year on year), 29 reviews\n- South East: average review score 7.86 (+0.16 year on year), 79 reviews\n- North: average review score 7.74 (-0.22 year on year), 31 reviews"
    - "The South East drew the most reviews (79), and its average review score improved by 0.16 on the year to 7.86."
  false:
    - "Scotland's average review score ticked up 0.02 year on year, to 8.21."
    - "The South East's average review score was 8.37 in the first half of 2026."
    - "The North's average review score slipped 0.22% year on year, to 7.74."
    - "The North received 31 complaints, and its average review score was 7.74."
    - "The South East supplied half of the 158 reviews in the first half of 2026."
    - "The South West's average review score was 8.37, which is 0.19 above the group average."
    - "Scotland's cleanliness score was 8.21, from 29 reviews."
    - "The South East received 79 more reviews than a year earlier."
- project: larkspur_hotels
  team: commercial
  user: owen
  query: {measures: [bookings, bookings.share, average_daily_rate], by: [loyalty_tier], where: {channel: Website}}
  true:
    - "Bronze members made 496 of the 981 Website bookings, a 50.6% share. Silver members made 279 bookings (28.4%) and Gold members 206 (21.0%)."
    - "On the Website, the average daily rate was highest for Gold (GBP 149.97), just above Bronze (GBP 149.84), with Silver lowest (GBP 146.58)."
    - "| Loyalty tier | Website bookings | Share of bookings | Average daily rate |\n|---|---|---|---|\n| Bronze | 496 | 50.6% | £149.84 |\n| Silver | 279 | 28.4% | £146.58 |\n| Gold | 206 | 21.0% | £149.97 |\n| All tiers | 981 | 100.0% | £148.88 |"
    - "The Website took 981 bookings in all, at an average daily rate of £148.88. The Gold tier accounts for 21.0% of those bookings."
  false:
    - "Bronze members make 50.6% of their bookings through the Website."
    - "Gold members account for 21.0% of Website room revenue."
    - "There are 279 Silver members who book on the Website."
    - "Gold members paid an average daily rate of £149.84 on the Website."
    - "Across all channels there were 981 bookings, at an average daily rate of £148.88."
    - "Platinum members made 206 Website bookings, a 21.0% share."
    - "The average booking value for Silver members on the Website was £146.58."
    - "Bronze members made 496 bookings by Phone, at an average daily rate of £149.84."
