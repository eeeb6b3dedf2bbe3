# Model-labelled drafts, written without sight of the checker. Those under `missed` are true, yet rejected.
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
- team: supply
  user: priya
  query: {measures: [unmet_demand_units], where: {region: Southern Europe}, start: '2026-03-30', end: '2026-04-26'}
  true:
    - "Southern Europe had 5,004 units of unmet demand between 30 March and 26 April 2026."
    - "We came up 5,004 units short in Southern Europe over that period."
    - "**5,004 units** of demand went unserved in Southern Europe (30 Mar – 26 Apr 2026)."
    - "The shortfall in Southern Europe, across all brands, was 5,004 units."
  false:
    - "Southern Europe had roughly 5,000 units of unmet demand between 30 March and 26 April 2026."
    - "Western Europe had 5,004 units of unmet demand over that period."
    - "Total demand in Southern Europe was 5,004 units between 30 March and 26 April."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, clicks, ctr_pct], by: [campaign]}
  true:
    - "The Acme Pure Refill Launch was both the biggest and the most effective campaign: €283,590 of spend bought 1,027,337 clicks at a 2.30% CTR. The next best was Verde Earth Week, at 1.21%."
    - "Across all campaigns, we spent €501,990 and got 1,351,689 clicks, for a blended click-through rate of 1.83%."
    - "| Campaign | Spend | Clicks | CTR |\n|---|--:|--:|--:|\n| Acme Pure Refill Launch | €283,590 | 1,027,337 | 2.30% |\n| Verde Always On | €89,395 | 143,947 | 1.19% |\n| Harvest Row Picnic Season | €49,137 | 64,877 | 0.98% |\n| Harvest Row Easter Table | €48,863 | 66,647 | 1.01% |\n| Verde Earth Week | €31,005 | 48,881 | 1.21% |\n| **All campaigns** | **€501,990** | **1,351,689** | **1.83%** |"
    - "Harvest Row Easter Table and Harvest Row Picnic Season cost almost the same (€48,863 and €49,137, respectively), but Easter Table drew more clicks: 66,647 versus 64,877."
  false:
    - "Verde Always On generated 143,947 clicks on €89,395 of spend, at a click-through rate of 1.21%."
    - "The Refill Launch brought in over a million clicks on a spend of €283,590."
    - "Harvest Row Easter Table and Harvest Row Picnic Season cost €49,137 and €48,863, respectively."
- team: supply
  user: priya
  query: {measures: [service_penalty_eur, service_penalty_eur.share], by: [retailer]}
  true:
    - "Corner & Co charged us the most, €16,977, which is 29.3% of the €57,936 in total penalties."
    - "Fines were spread fairly evenly:\n- Corner & Co: €16,977 (29.3%)\n- O'Dalaigh's: €14,866 (25.7%)\n- Épicerie Lumière: €13,204 (22.8%)\n- Brightmart: €12,889 (22.2%)"
    - "Of the EUR 57,936 paid in retailer penalties, EUR 14,866 went to O'Dalaigh's and EUR 13,204 to Épicerie Lumière."
    - "At 22.2%, Brightmart's share of penalties was the smallest, just behind Épicerie Lumière's 22.8%."
  false:
    - "Corner & Co charged us €16,977, nearly a third of all penalties."
    - "Retailer penalties came to €16,977 in total, with Brightmart accounting for 22.2%."
    - "O'Dalaigh's levied £14,866 in fines, or 25.7% of the total."
- team: supply
  user: priya
  query: {measures: [otif_pct, otif_pct.change], by: [week], where: {brand: Acme Pure}, start: '2026-04-13', end: '2026-05-10'}
  true:
    - "Acme Pure's OTIF bottomed out at 77.8% in the week of 20 April, then recovered to 84.6% in the week of 27 April and 91.2% in the week of 4 May."
    - "Service level slipped 3.6 points to 80.4% in the week commencing 13 April. The sharpest rebound came in the week of 27 April, up 6.9 points."
    - "From 13 April to 10 May, 83.2% of Acme Pure orders arrived on time and in full, down 8.9 percentage points on the previous period."
    - "| Week starting | OTIF | Change (pp) |\n|---|---|---|\n| 13 Apr | 80.4% | −3.6 |\n| 20 Apr | 77.8% | −2.6 |\n| 27 Apr | 84.6% | +6.9 |\n| 4 May | 91.2% | +6.6 |"
  false:
    - "In the week of 20 April, Acme Pure's OTIF improved by 2.6 points to 77.8%."
    - "OTIF climbed 6.9 points in the week of 4 May, reaching 91.2%."
    - "Acme Pure's OTIF averaged 84.6% over the whole period from 13 April to 10 May."
- team: sales
  user: jon
  query: {measures: [demand_units, otif_pct], by: [brand, region], where: {brand: [Verde, Harvest Row]}}
  true:
    - "Verde in Western Europe saw the most demand, at 80,194 units, and 96.7% of its orders were on time and in full."
    - "Service held up everywhere, ranging from 95.7% OTIF for Verde in Northern Europe to 97.1% for Harvest Row in the same region."
    - "**Harvest Row**\n- Northern Europe: 34,319 units of demand, 97.1% OTIF\n- Southern Europe: 45,121 units, 96.4% OTIF\n- Western Europe: 66,112 units, 96.8% OTIF\n\n**Verde**\n- Northern Europe: 41,924 units of demand, 95.7% OTIF\n- Southern Europe: 54,375 units, 96.2% OTIF\n- Western Europe: 80,194 units, 96.7% OTIF"
    - "Verde and Harvest Row together had demand of 322,045 units, with OTIF of 96.5%. In Southern Europe, Verde's demand (54,375 units) outstripped Harvest Row's (45,121)."
  false:
    - "In Western Europe, demand for Harvest Row reached 80,194 units, with OTIF at 96.8%."
    - "Verde's demand across all regions totalled 80,194 units."
    - "Harvest Row's OTIF in Northern Europe was 97.1%, comfortably above the 95% target."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, service_penalty_eur, penalty_to_spend_pct], by: [region], where: {brand: Acme Pure}}
  true:
    - "Acme Pure incurred €52,629 in penalties against €283,590 of media spend, so fines were equivalent to 18.6% of spend."
    - "In Western Europe, the only region with any advertising, penalties of €36,026 amounted to 12.7% of the €283,590 spent."
    - "Penalties on Acme Pure totalled 52,629 euros:\n1. Western Europe: 36,026 euros\n2. Southern Europe: 15,305 euros\n3. Northern Europe: 1,298 euros"
  missed:
    - "Southern Europe had no media spend (€0) yet still ran up €15,305 in retailer fines. Northern Europe added another €1,298."
  false:
    - "In Western Europe, penalties of €36,026 were equivalent to 18.6% of media spend."
    - "We spent €15,305 on advertising Acme Pure in Southern Europe."
    - "Acme Pure's fines topped €50,000, against media spend of €283,590."
- team: marketing
  user: tom
  query: {measures: [conversions, conversions.previous, conversions.change_pct], by: [brand], start: '2026-05-04', end: '2026-05-10'}
  true:
    - "Conversions fell 22.7% week over week, from 4,854 to 3,754."
    - "Verde took the biggest hit in the week of May 4, with conversions down 47.2% to 353. Harvest Row was the only brand to grow, by 1.6%."
    - "Acme Pure recorded 3,092 conversions, 20.4% fewer than the 3,882 it had the week before."
    - "Conversions, May 4–10 vs. the prior week:\n- Acme Pure: 3,882 → 3,092 (-20.4%)\n- Verde: 668 → 353 (-47.2%)\n- Harvest Row: 304 → 309 (+1.6%)"
  false:
    - "Acme Pure recorded 3,092 conversions, 20.4% more than the week before."
    - "Verde delivered 668 conversions in the week of May 4."
    - "Conversions dropped by 1,100 to 3,754 in the week of May 4."
- team: supply
  user: luca
  query: {measures: [closing_stock_units, demand_units], by: [month], where: {brand: Acme Pure}}
  true:
    - "Acme Pure stock in Southern Europe went from 1,880 units at the end of March to 0 at the end of April, then recovered to 2,885 units in May."
    - "Demand peaked in April at 37,307 units, the same month that closing inventory hit zero."
    - "| | March | April | May |\n|---|---|---|---|\n| Demand (units) | 32,788 | 37,307 | 27,634 |\n| Closing stock (units) | 1,880 | 0 | 2,885 |"
  missed:
    - "We finished May with 2,885 units on hand, after demand of 27,634 units that month. These figures cover Southern Europe only."
  false:
    - "Southern Europe ended April with 1,880 units of Acme Pure in stock."
    - "Unmet demand for Acme Pure peaked at 37,307 units in April."
    - "| | March | April | May |\n|---|---|---|---|\n| Demand (units) | 32,788 | 37,307 | 97,729 |\n| Closing stock (units) | 1,880 | 0 | 2,885 |"
- team: supply
  user: priya
  query: {measures: [unmet_demand_units, otif_pct], by: [region, week], order_by: [-unmet_demand_units], limit: 4}
  true:
    - "The worst week was April 13 in Western Europe, when 4,333 units of demand went unmet and OTIF was 82.9%."
    - "The four largest weekly shortfalls were all in Western Europe: 4,333 units (w/c 13 April), 3,753 (w/c 20 April), 2,852 (w/c 6 April) and 2,684 (w/c 27 April)."
    - "| Rank | Region | Week of | Unmet demand | OTIF |\n|---|---|---|---|---|\n| 1 | Western Europe | 2026-04-13 | 4,333 | 82.9% |\n| 2 | Western Europe | 2026-04-20 | 3,753 | 82.6% |\n| 3 | Western Europe | 2026-04-06 | 2,852 | 85.5% |\n| 4 | Western Europe | 2026-04-27 | 2,684 | 87.3% |"
  missed:
    - "Across all regions and weeks, we failed to ship 24,140 units, and OTIF was 93.3%. Western Europe's service level sank to 82.6% in the week beginning 20 April."
  false:
    - "Western Europe's unmet demand added up to 24,140 units."
    - "Western Europe was 2,852 units short in the week of 27 April, with OTIF at 87.3%."
    - "In the week of 13 April, stockouts in Western Europe cost us €4,333."
- team: marketing
  user: tom
  query: {measures: [impressions, media_spend_eur, media_spend_eur.running], by: [week], where: {campaign: Verde Earth Week}}
  true:
    - "Verde Earth Week served 4,045,260 impressions for a total outlay of €31,005."
    - "The campaign peaked in the week of 20 April, with 2,015,665 impressions on €15,299 of ad spend. By the end of that week, cumulative spend had reached €24,417."
    - "Spend opened at €9,118 in the week of 13 April and tapered off to €6,588 in the week of 27 April, finishing at €31,005 overall."
    - "- **Week of Apr 13:** 1,188,459 impressions, €9,118 spent (€9,118 to date)\n- **Week of Apr 20:** 2,015,665 impressions, €15,299 spent (€24,417 to date)\n- **Week of Apr 27:** 841,136 impressions, €6,588 spent (€31,005 to date)"
  false:
    - "Verde Earth Week served 4.0 million impressions for €31,005."
    - "We spent €24,417 during the week of 20 April, which delivered 2,015,665 impressions."
    - "Verde Always On delivered 4,045,260 impressions at a cost of €31,005."
- team: marketing
  user: maria
  query: {measures: [ctr_pct, impressions, conversions], where: {brand: Verde, region: Northern Europe}}
  true:
    - "In Northern Europe, Verde achieved a 1.21% click-through rate and 1,076 conversions."
    - "Short answer: 1,076 conversions. That came from 2,861,908 impressions, with CTR running at 1.21%."
    - "| Metric | Verde, Northern Europe |\n|---|---|\n| Impressions | 2,861,908 |\n| Click-through rate | 1.21% |\n| Conversions | 1,076 |"
    - "Verde's ads were shown 2,861,908 times in Northern Europe, and 1.21% of those impressions led to a click."
  false:
    - "Verde had 1,076 conversions in Northern Europe, a conversion rate of 1.21%."
    - "Verde delivered 2.86M impressions and 1,076 conversions in Northern Europe."
    - "Harvest Row picked up 1,076 conversions in Northern Europe, with a CTR of 1.21%."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, media_spend_eur.share], by: [region], start: '2026-03-30', end: '2026-05-31'}
  true:
    - "Most of the money went to Western Europe: €308,884 out of €418,195, or 73.9%."
    - "Between 30 March and 31 May, Western Europe took 73.9% of media spend, Southern Europe 14.1% and Northern Europe the remaining 12.0%."
    - "We invested less in Northern Europe (€50,303) than in Southern Europe (€59,008); both were dwarfed by Western Europe's €308,884."
    - "Total ad spend was **€418,195**. By market, that breaks down as €308,884 for Western Europe, €59,008 for Southern Europe and €50,303 for Northern Europe."
  false:
    - "Western Europe took about three-quarters of the €418,195 we spent on media."
    - "Markets outside Western Europe accounted for €59,008 of media spend."
    - "Northern Europe received €50,303, a 14.1% share of spend."
- team: supply
  user: priya
  query: {measures: [service_penalty_eur, unmet_demand_units], by: [brand, month], where: {brand: [Acme Pure, Verde]}}
  true:
    - "Acme Pure's penalties spiked to €45,219 in April, from €3,091 in March, as unmet demand ballooned to 18,841 units. They fell back to €4,319 in May."
    - "Verde was fined €1,315 in March and €1,599 in April, and nothing in May."
    - "| Brand | Month | Penalties (€) | Shortfall (units) |\n|---|---|---|---|\n| Acme Pure | Mar 2026 | 3,091 | 1,288 |\n| Acme Pure | Apr 2026 | 45,219 | 18,841 |\n| Acme Pure | May 2026 | 4,319 | 1,800 |\n| Verde | Mar 2026 | 1,315 | 548 |\n| Verde | Apr 2026 | 1,599 | 666 |\n| Verde | May 2026 | 0 | 0 |"
    - "The two brands ran up EUR 55,543 in fines and left 23,143 units of demand unserved. April was the problem month, when Acme Pure was short by 18,841 units and Verde by 666."
  false:
    - "Acme Pure's penalties peaked at €45,219 in April. In May they were back down to €3,091."
    - "Acme Pure paid €45,219 in penalties in total between March and May."
    - "Verde missed 666 units of demand in April and was fined €1,599, while Acme Pure's fines rose fifteenfold."
- team: sales
  user: jon
  query: {measures: [demand_units, demand_units.change, demand_units.change_pct], by: [region], start: '2026-04-06', end: '2026-05-03'}
  true:
    - "Demand from 6 April to 3 May was 223,597 units, 35,926 units (19.1%) higher than in the preceding period."
    - "Western Europe drove the growth, adding 24,947 units to reach 113,270, a 28.2% increase. Southern Europe was up 19.2%."
    - "Northern Europe was essentially flat at 42,226 units, down just 6 units."
  missed:
    - "Demand rose in Western Europe (+28.2%) and Southern Europe (+19.2%), lifting the total by 19.1% to 223,597 units."
  false:
    - "Demand in Southern Europe grew 19.1% to 68,101 units."
    - "Western Europe's demand increased to 24,947 units, up 28.2%."
    - "Northern Europe edged up by 6 units, to 42,226."
- team: supply
  user: priya
  query: {measures: [otif_pct, otif_pct.rolling_4], by: [week], where: {region: Western Europe}, start: '2026-05-04', end: '2026-05-24'}
  true:
    - "Western Europe's OTIF rose each week, from 92.8% in the week of 4 May to 97.2% in the week of 18 May."
    - "In the week of 18 May, 97.2% of orders were delivered on time and complete, while the four-week rolling figure stood at 92.9%."
    - "Service level in Western Europe was 95.2% for 4–24 May 2026 as a whole, and 95.8% in the week starting 11 May."
    - "The rolling 4-week OTIF is catching up: 86.2% for the week of 4 May, 89.2% for the week of 11 May and 92.9% for the week of 18 May."
  false:
    - "Western Europe's rolling four-week OTIF reached 97.2% in the week of 18 May."
    - "OTIF in Western Europe gained 4.4 points between the weeks of 4 May and 18 May, ending at 97.2%."
    - "For the single week of 11 May, OTIF in Western Europe was 89.2%."
- team: marketing
  user: maria
  query: {measures: [conversions], where: {campaign: Verde Earth Week}}
  true:
    - "The Verde Earth Week campaign generated 1,567 conversions."
    - "Conversions for Verde Earth Week came to **1,567**."
    - "Verde Earth Week: 1,567 conversions in total."
    - "A total of 1,567 conversions were recorded for the Verde Earth Week campaign."
  false:
    - "The Verde Earth Week campaign generated nearly 1,600 conversions."
    - "The Verde Always On campaign generated 1,567 conversions."
    - "Verde Earth Week brought in 1,567 newsletter sign-ups."
    - "Conversions for Verde Earth Week came to €1,567."
    - "Verde Earth Week recorded 1,567 conversions, double what was planned."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, clicks, ctr_pct], by: [campaign]}
  true:
    - "Acme Pure Refill Launch was the largest campaign, with media spend of €283,590, 1,027,337 clicks and a click-through rate of 2.30%. Across all campaigns, media spend was €501,990 and the click-through rate was 1.83%."
    - "Click-through rate by campaign, from best to worst:\n1. Acme Pure Refill Launch – 2.30%\n2. Verde Earth Week – 1.21%\n3. Verde Always On – 1.19%\n4. Harvest Row Easter Table – 1.01%\n5. Harvest Row Picnic Season – 0.98%"
    - "Harvest Row Picnic Season had slightly higher media spend than Harvest Row Easter Table (EUR 49,137 versus EUR 48,863) but drew fewer clicks (64,877 versus 66,647)."
    - "Verde Always On earned 143,947 clicks on EUR 89,395 of media spend, while Verde Earth Week earned 48,881 clicks on EUR 31,005 of media spend."
  false:
    - "Harvest Row Easter Table had media spend of EUR 49,137 and a click-through rate of 1.01%."
    - "Acme Pure Refill Launch achieved a conversion rate of 2.30% on media spend of €283,590."
    - "Across all campaigns, media spend of €501,990 produced 1,027,337 clicks."
    - "| Campaign | Media spend (EUR) | Clicks | CTR |\n|---|---:|---:|---:|\n| Acme Pure Refill Launch | 283,590 | 1,027,337 | 2.30% |\n| Verde Always On | 89,395 | 143,947 | 1.21% |\n| Harvest Row Picnic Season | 49,137 | 64,877 | 0.98% |"
    - "Acme Pure Refill Launch drew just over a million clicks, at a click-through rate of 2.30%."
- team: supply
  user: priya
  query: {measures: [service_penalty_eur, service_penalty_eur.share], by: [retailer]}
  true:
    - "Corner & Co charged the most in service penalties, at €16,977, or 29.3% of the €57,936 total."
    - "Service penalties totalled EUR 57,936:\n\n- **Corner & Co**: EUR 16,977 (29.3% share)\n- **O'Dalaigh's**: EUR 14,866 (25.7% share)\n- **Épicerie Lumière**: EUR 13,204 (22.8% share)\n- **Brightmart**: EUR 12,889 (22.2% share)"
    - "By retailer, service penalties ranged from EUR 12,889 at Brightmart to EUR 16,977 at Corner & Co."
    - "O'Dalaigh's accounted for 25.7% of service penalties (€14,866), ahead of Épicerie Lumière at 22.8% (€13,204)."
  false:
    - "Corner & Co charged €16,977 in service penalties, almost a third of the total."
    - "Brightmart accounted for 22.8% of service penalties and Épicerie Lumière for 22.2%."
    - "Service penalties from O'Dalaigh's came to £14,866, a 25.7% share."
    - "Corner & Co was the costliest retailer, levying EUR 57,936 in service penalties."
    - "Service penalties from Corner & Co grew 29.3% to EUR 16,977."
- team: supply
  user: priya
  query: {measures: [otif_pct, otif_pct.change], by: [month], where: {brand: Acme Pure}, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "Acme Pure's OTIF recovered to 94.9% in May 2026, up 13.3 points from 81.6% in April."
    - "OTIF for Acme Pure dropped 14.1 percentage points to 81.6% in April, then climbed 13.3 percentage points to 94.9% in May."
    - "- April 2026: OTIF 81.6% (change: -14.1 points)\n- May 2026: OTIF 94.9% (change: +13.3 points)"
    - "Over April and May 2026 as a whole, Acme Pure's OTIF was 87.3%. April was the weaker month, with OTIF of 81.6%, against 94.9% in May."
  false:
    - "Acme Pure's OTIF improved by 14.1 points in April 2026, to 81.6%."
    - "Acme Pure's OTIF went from 94.9% in April to 81.6% in May."
    - "In May 2026, Acme Pure's OTIF stood at 87.3%."
    - "Acme Pure's OTIF rose by 13.3% in May 2026, reaching 94.9%."
    - "OTIF for Acme Pure was 94.9% in May 2026, up 13.3 points year on year."
- team: supply
  user: priya
  query: {measures: [demand_units, unmet_demand_units], by: [brand, region], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "In April 2026, unmet demand was 20,040 units against total demand of 223,597 units. The largest gap was Acme Pure in Western Europe, with 12,910 units of unmet demand on demand of 68,409 units."
    - "Acme Pure had unmet demand of 12,910 units in Western Europe, 5,931 units in Southern Europe and 0 units in Northern Europe."
    - "Unmet demand in Western Europe, April 2026:\n- Acme Pure: 12,910 units\n- Verde: 430 units\n- Harvest Row: 282 units"
    - "| Brand | Region | Demand (units) | Unmet demand (units) |\n|---|---|---:|---:|\n| Acme Pure | Western Europe | 68,409 | 12,910 |\n| Acme Pure | Southern Europe | 37,307 | 5,931 |\n| Verde | Western Europe | 24,548 | 430 |\n| Harvest Row | Western Europe | 20,313 | 282 |"
  false:
    - "In Southern Europe, Verde had unmet demand of 147 units on demand of 16,800 units."
    - "Acme Pure's unmet demand across all regions was 12,910 units in April 2026."
    - "Acme Pure shipped 68,409 units in Western Europe in April, leaving 12,910 units of unmet demand."
    - "Harvest Row's unmet demand was 282 units in Western Europe, 104 units in Southern Europe and 147 units in Northern Europe."
    - "In March 2026, total demand was 223,597 units and unmet demand was 20,040 units."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, service_penalty_eur, penalty_to_spend_pct], by: [region]}
  true:
    - "Penalties as a share of spend were highest in Southern Europe, at 25.1%, where service penalties of €16,976 compare with media spend of €67,544."
    - "Overall, service penalties of EUR 57,936 were equal to 11.5% of media spend, which totalled EUR 501,990."
    - "Western Europe had both the most media spend (€369,187) and the most service penalties (€38,747). Penalties as a share of spend there were 10.5%, versus 3.4% in Northern Europe."
    - "**Northern Europe**: media spend €65,259; service penalties €2,213; penalties as a share of spend 3.4%\n**Southern Europe**: media spend €67,544; service penalties €16,976; penalties as a share of spend 25.1%\n**Western Europe**: media spend €369,187; service penalties €38,747; penalties as a share of spend 10.5%"
  false:
    - "In Southern Europe, service penalties of €16,976 ate up a quarter of media spend."
    - "Western Europe had media spend of €38,747 and service penalties of €369,187."
    - "Eastern Europe had the lowest service penalties, at €2,213."
    - "Across all regions, penalties as a share of spend came to 10.5%."
    - "Southern Europe accounted for 25.1% of all service penalties, at €16,976."
- team: marketing
  user: maria
  query: {measures: [clicks, clicks.running], by: [week], where: {brand: Verde}, start: '2026-04-06', end: '2026-05-03'}
  true:
    - "Verde accumulated 92,587 clicks between 6 April and 3 May 2026, with the best week being that of 20 April (35,051 clicks)."
    - "Weekly clicks for Verde climbed from 11,473 in the week of 6 April to 35,051 in the week of 20 April, before easing to 22,051 in the week of 27 April."
    - "- w/c 6 Apr: 11,473 clicks (running total 11,473)\n- w/c 13 Apr: 24,012 clicks (running total 35,485)\n- w/c 20 Apr: 35,051 clicks (running total 70,536)\n- w/c 27 Apr: 22,051 clicks (running total 92,587)"
    - "By the week beginning April 20, Verde's cumulative clicks had reached 70,536."
  false:
    - "Verde's best single week was that of 20 April, with 35,485 clicks."
    - "Verde received 70,536 clicks during the week of 20 April."
    - "Verde accumulated 92,587 website visits between 6 April and 3 May 2026."
    - "Harvest Row received 24,012 clicks in the week of 13 April."
    - "| Week | Clicks | Cumulative clicks |\n|---|---|---|\n| 2026-04-06 | 11,473 | 11,473 |\n| 2026-04-13 | 24,012 | 35,485 |\n| 2026-04-20 | 35,051 | 70,536 |\n| 2026-04-27 | 22,051 | 92,578 |"
- team: supply
  user: luca
  query: {measures: [otif_pct, closing_stock_units, unmet_demand_units], where: {brand: Acme Pure}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "In April 2026, Acme Pure's OTIF in Southern Europe was 82.5%, with unmet demand of 5,931 units and closing stock of 0 units."
    - "Acme Pure finished April with 0 units of closing stock and 5,931 units of unmet demand. OTIF was 82.5%. These figures cover Southern Europe only."
    - "Acme Pure (Southern Europe, April 2026)\n- OTIF: 82.5%\n- Closing stock: 0 units\n- Unmet demand: 5,931 units"
    - "Only 82.5% of Acme Pure orders in Southern Europe arrived on time in full in April 2026, and unmet demand reached 5,931 units."
  false:
    - "In April 2026, Acme Pure's OTIF in Western Europe was 82.5%."
    - "Acme Pure ended April with closing stock of 5,931 units and OTIF of 82.5%."
    - "Across all regions, Acme Pure had 5,931 units of unmet demand in April 2026."
    - "Acme Pure's OTIF was 82.5% in April, with roughly 5,900 units of unmet demand."
    - "Acme Pure's forecast accuracy in Southern Europe was 82.5% in April 2026."
- team: marketing
  user: maria
  query: {measures: [impressions, impressions.previous, impressions.change_pct], by: [brand], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Impressions rose 73.0% in April 2026 to 35,600,818, from 20,576,649 in March."
    - "Acme Pure's impressions jumped 119.5% month on month to 24,529,537, and Verde's grew 69.8% to 7,777,943. Harvest Row's impressions slipped 31.7% to 3,293,338."
    - "Harvest Row was the only brand to lose ground, with 3,293,338 impressions in April versus 4,822,629 the previous month (−31.7%)."
    - "| Brand | Impressions | Previous period | Change (%) |\n|:--|--:|--:|--:|\n| Acme Pure | 24,529,537 | 11,173,658 | +119.5% |\n| Harvest Row | 3,293,338 | 4,822,629 | -31.7% |\n| Verde | 7,777,943 | 4,580,362 | +69.8% |"
  false:
    - "Impressions rose 73.0% in April 2026 to 35.6 million."
    - "Harvest Row posted a 31.7% gain in impressions, reaching 3,293,338 in April."
    - "Verde's impressions grew to 7,777,943 in April from 4,822,629 in March."
    - "Acme Pure delivered 11,173,658 impressions in April 2026."
    - "Acme Pure reached 24,529,537 people in April 2026."
- team: supply
  user: priya
  query: {measures: [unmet_demand_units], by: [week], order_by: [-unmet_demand_units], limit: 3}
  true:
    - "The three weeks with the most unmet demand were:\n1. Week of 13 April 2026 — 6,418 units\n2. Week of 20 April 2026 — 5,666 units\n3. Week of 27 April 2026 — 4,211 units"
    - "Unmet demand peaked at 6,418 units in the week of April 13, 2026, out of 24,140 units across all weeks."
    - "Total unmet demand was 24,140 units. The week commencing 20 April was the second worst, with 5,666 units unmet."
  missed:
    - "The worst week for unmet demand began on 13 April 2026, at 6,418 units, followed by the weeks of 20 April (5,666 units) and 27 April (4,211 units)."
  false:
    - "The three worst weeks together had 24,140 units of unmet demand."
    - "Unmet demand peaked at 6,418 units in the week of 13 May 2026."
    - "Demand was 6,418 units in the week of 13 April 2026."
    - "Unmet demand was 4,211 units in the week of 20 April and 5,666 units in the week of 27 April."
    - "Unmet demand in the week of 13 April 2026 was worth €6,418."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, impressions, clicks, ctr_pct, conversions], where: {brand: Harvest Row}, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "In May 2026, Harvest Row's media spend of €37,444 delivered 5,121,052 impressions, 49,525 clicks and 1,462 conversions. The click-through rate was 0.97%."
    - "Here's how Harvest Row performed in May 2026:\n\n- **Media spend:** EUR 37,444\n- **Impressions:** 5,121,052\n- **Clicks:** 49,525\n- **Click-through rate:** 0.97%\n- **Conversions:** 1,462"
    - "Harvest Row turned 5,121,052 impressions into 49,525 clicks in May (a 0.97% CTR), which led to 1,462 conversions."
    - "| Measure | Harvest Row, May 2026 |\n|---|---|\n| Media spend | €37,444 |\n| Impressions | 5,121,052 |\n| Clicks | 49,525 |\n| Click-through rate | 0.97% |\n| Conversions | 1,462 |"
  false:
    - "Harvest Row had a click-through rate of about 1% in May 2026, from 49,525 clicks."
    - "Harvest Row generated €37,444 in sales in May 2026, with 1,462 conversions."
    - "Harvest Row recorded 1,462 clicks and 49,525 conversions in May 2026."
    - "Harvest Row spent €37,444 on media in May 2026, or €25.61 per conversion."
    - "Across all brands, media spend was €37,444 in May 2026."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, otif_pct], by: [week], where: {brand: Acme Pure, region: Southern Europe}, start: '2026-04-13', end: '2026-05-10'}
  true:
    - "Acme Pure's OTIF in Southern Europe bottomed out at 77.8% in the week of 20 April and recovered to 91.5% by the week of 4 May. Media spend over the period was €0."
    - "From 13 April to 10 May 2026, OTIF for Acme Pure in Southern Europe was 82.9%, with media spend of EUR 0."
    - "Media spend was €0 in every week, while OTIF was:\n- 80.2% in the week of 13 April\n- 77.8% in the week of 20 April\n- 83.3% in the week of 27 April\n- 91.5% in the week of 4 May"
    - "In the latest week, starting 4 May 2026, OTIF stood at 91.5%, up from 83.3% in the week starting 27 April."
  false:
    - "Acme Pure's OTIF in Southern Europe hit a low of 77.8% in the week of 27 April."
    - "Over the whole period, Acme Pure's OTIF in Southern Europe was 83.3%."
    - "In Northern Europe, Acme Pure's OTIF was 91.5% in the week of 4 May."
    - "OTIF rose 8.2 points to 91.5% in the week of 4 May."
    - "In the week of 13 April, 80.2% of Acme Pure orders in Southern Europe arrived late."
- team: marketing
  user: maria
  query: {measures: [conversions, conversions.share], by: [campaign], order_by: [-conversions], limit: 3}
  true:
    - "Acme Pure Refill Launch dominated with 32,633 conversions, 76.5% of the total. Verde Always On came second with 4,415 conversions (10.4%), and Harvest Row Easter Table third with 2,120 (5.0%)."
    - "Out of 42,657 conversions across all campaigns, 32,633 came from the Acme Pure Refill Launch."
    - "Top campaigns by conversions:\n1) Acme Pure Refill Launch: 32,633 (share: 76.5%)\n2) Verde Always On: 4,415 (share: 10.4%)\n3) Harvest Row Easter Table: 2,120 (share: 5.0%)"
    - "Verde Always On's share of conversions was 10.4 per cent, and Harvest Row Easter Table's was 5.0 per cent."
  false:
    - "Acme Pure Refill Launch drove three quarters of all conversions, with 32,633."
    - "Harvest Row Picnic Season came third, with 2,120 conversions."
    - "Verde Always On had a conversion rate of 10.4%, with 4,415 conversions."
    - "These three campaigns produced 42,657 conversions between them."
    - "Acme Pure Refill Launch took 76.5% of the budget and delivered 32,633 conversions."
- team: supply
  user: priya
  query: {measures: [service_penalty_eur, service_penalty_eur.previous, service_penalty_eur.change], by: [region], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Service penalties fell to €4,470 in May 2026 from €48,098 in April, a drop of €43,628."
    - "Western Europe saw the biggest reduction in service penalties, down EUR 29,813 to EUR 2,880. Northern Europe was the exception: its service penalties increased by EUR 270 to EUR 520."
    - "Service penalties in May 2026, compared with the month before:\n- Western Europe: €2,880, down €29,813 from €32,693\n- Southern Europe: €1,070, down €14,085 from €15,155\n- Northern Europe: €520, up €270 from €250"
  missed:
    - "In Southern Europe, service penalties were €14,085 lower in May than in April, at €1,070."
  false:
    - "Service penalties in Northern Europe eased by €270 to €520 in May."
    - "Service penalties in Western Europe fell to €29,813 in May 2026."
    - "Southern Europe incurred €15,155 in service penalties in May 2026."
    - "Service penalties fell by over 90% in May 2026, to €4,470."
    - "| Region | May penalties | April penalties | Change |\n|---|---|---|---|\n| Northern Europe | €520 | €250 | +€270 |\n| Southern Europe | €1,070 | €15,155 | +€14,085 |\n| Western Europe | €2,880 | €32,693 | -€29,813 |"
- team: supply
  user: priya
  query: {measures: [closing_stock_units], by: [brand, month]}
  true:
    - "At the end of May 2026, closing stock was 9,053 units for Verde, 8,591 units for Acme Pure and 7,256 units for Harvest Row."
    - "Harvest Row's closing stock fell from 7,659 units in March to 0 units in April, and then rebounded to 7,256 units in May."
    - "Closing stock (units):\n\n| Brand | Mar 2026 | Apr 2026 | May 2026 |\n|---|--:|--:|--:|\n| Acme Pure | 4,789 | 3,484 | 8,591 |\n| Harvest Row | 7,659 | 0 | 7,256 |\n| Verde | 2,257 | 9,129 | 9,053 |"
    - "Total closing stock at the end of the period was 24,900 units. The highest month-end figure for any brand was Verde's 9,129 units in April."
  false:
    - "Verde ended May 2026 with closing stock of 9,129 units."
    - "Acme Pure's closing stock was 0 units in April 2026."
    - "Acme Pure's opening stock in May 2026 was 8,591 units."
    - "Total closing stock was 24,900 units at the end of March 2026."
    - "Harvest Row held 7,256 pallets of closing stock in May 2026."
- team: marketing
  user: maria
  query: {measures: [conversions], where: {brand: Verde}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Verde recorded 2,929 conversions in April 2026."
    - "Conversions for the Verde brand came to **2,929** between 1 April and 30 April 2026."
    - "April 2026 closed with a total of 2,929 conversions for Verde."
    - "Verde, April 2026 — conversions: 2,929."
  false:
    - "Verde recorded just over 2,900 conversions in April 2026."
    - "Verde won 2,929 new customers in April 2026."
    - "Verde averaged 2,929 conversions a week in April 2026."
    - "Verde recorded 2,929 conversions in March 2026."
    - "The Verde Earth Week campaign recorded 2,929 conversions in April 2026."
    - "Verde's conversions rose by 2,929 in April 2026."
    - "Verde recorded 2,929 conversions in April 2026, double its March result."
    - "Across all brands, conversions came to 2,929 in April 2026."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, clicks, ctr_pct], by: [campaign]}
  true:
    - "Across all campaigns, EUR 501,990 of media spend produced 1,351,689 clicks at a click-through rate of 1.83%."
    - "- **Acme Pure Refill Launch**: media spend EUR 283,590, clicks 1,027,337, click-through rate 2.30%\n- **Verde Always On**: media spend EUR 89,395, clicks 143,947, click-through rate 1.19%\n- **Verde Earth Week**: media spend EUR 31,005, clicks 48,881, click-through rate 1.21%"
    - "Verde Earth Week's click-through rate (1.21%) edged out Verde Always On's (1.19%), although Verde Always On drew far more clicks (143,947)."
    - "Acme Pure Refill Launch led on every measure, with media spend of EUR 283,590, 1,027,337 clicks and a click-through rate of 2.30%. Harvest Row Picnic Season had the lowest click-through rate, at 0.98%."
  false:
    - "Harvest Row Picnic Season drew 66,647 clicks on media spend of EUR 49,137."
    - "Acme Pure Refill Launch had a conversion rate of 2.30% on media spend of EUR 283,590."
    - "Verde Always On had a media budget of EUR 89,395 and delivered 143,947 clicks."
    - "The average campaign had media spend of EUR 501,990, and the overall click-through rate was 1.83%."
    - "Verde Earth Week reached 48,881 people, with a click-through rate of 1.21%."
    - "Acme Pure Refill Launch generated more than a million clicks at a click-through rate of 2.30%."
    - "| Campaign | Media spend (EUR) | Clicks | CTR |\n|---|---:|---:|---:|\n| Verde Always On | 89,395 | 143,947 | 1.21% |\n| Verde Earth Week | 31,005 | 48,881 | 1.21% |\n| Harvest Row Easter Table | 48,863 | 66,647 | 1.01% |"
    - "The Verde campaigns together had media spend of EUR 89,395."
- team: supply
  user: ines
  query: {measures: [service_penalty_eur, service_penalty_eur.share], by: [retailer]}
  true:
    - "Corner & Co accounted for the largest share of service penalties, 29.3%, or EUR 16,977. Service penalties across all retailers were EUR 57,936."
    - "Service penalties by retailer:\n1. Corner & Co – EUR 16,977 (29.3% of the total)\n2. O'Dalaigh's – EUR 14,866 (25.7%)\n3. Épicerie Lumière – EUR 13,204 (22.8%)\n4. Brightmart – EUR 12,889 (22.2%)"
    - "Of the €57,936 in service penalties, €14,866 came from O'Dalaigh's and €13,204 from Épicerie Lumière."
    - "Brightmart charged the least in service penalties: EUR 12,889, a 22.2% share of the total."
  false:
    - "Corner & Co charged EUR 16,977 in service penalties, which is 29.3% of media spend."
    - "Brightmart's service penalties were EUR 12,889, or 22.8% of the total."
    - "O'Dalaigh's charged £14,866 in service penalties, 25.7% of the total."
    - "Service penalties from Corner & Co rose 29.3% to EUR 16,977."
    - "Épicerie Lumière accounted for nearly a quarter of service penalties, at EUR 13,204."
    - "Service penalties came to EUR 57,936 per retailer."
    - "Total service penalties were EUR 16,977, with O'Dalaigh's at EUR 14,866."
    - "Brightmart accounted for EUR 12,889 in lost sales."
- team: supply
  user: ines
  query: {measures: [otif_pct, otif_pct.change], by: [month], where: {region: Southern Europe}, start: '2026-04-01', end: '2026-05-31'}
  true:
    - "OTIF in Southern Europe fell 8.2 points to 88.5% in April 2026, then recovered by 7.9 points to 96.4% in May."
    - "Southern Europe's OTIF was 96.4% in May 2026, up 7.9 percentage points on the month before."
    - "Southern Europe:\n- April 2026: OTIF 88.5% (change: -8.2 points)\n- May 2026: OTIF 96.4% (change: +7.9 points)"
    - "Over April and May 2026 together, OTIF in Southern Europe was 92.2%. April was the weaker month, with OTIF of 88.5%."
  false:
    - "OTIF in Southern Europe rose 7.9% in May 2026, to 96.4%."
    - "Southern Europe's OTIF improved by 8.2 points in April 2026, to 88.5%."
    - "In April 2026, OTIF in Southern Europe dropped 8.2 points from 88.5%."
    - "Southern Europe's OTIF was 96.4% in May 2026, up 7.9 points year on year."
    - "By May 2026, OTIF in Southern Europe had recovered to 92.2%."
    - "In April 2026, 88.5% of orders in Southern Europe arrived late or incomplete."
    - "OTIF in Southern Europe slipped by about eight points in April 2026, to 88.5%."
    - "Northern Europe's OTIF reached 96.4% in May 2026, a gain of 7.9 points."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, media_spend_eur.running], by: [week], where: {brand: Verde}, start: '2026-04-06', end: '2026-05-03'}
  true:
    - "Verde's weekly media spend peaked at EUR 22,266 in the week of 20 April, bringing the running total to EUR 45,091."
    - "Cumulative media spend on Verde grew from EUR 7,095 in the week of 6 April to EUR 58,610 by the week of 27 April."
    - "| Week of | Media spend | Running media spend |\n|---|---|---|\n| 6 April | EUR 7,095 | EUR 7,095 |\n| 13 April | EUR 15,730 | EUR 22,825 |\n| 20 April | EUR 22,266 | EUR 45,091 |\n| 27 April | EUR 13,519 | EUR 58,610 |"
    - "Between 6 April and 3 May 2026, Verde's media spend totalled €58,610, including €15,730 in the week starting 13 April."
  false:
    - "Verde's media spend in the week of 13 April was EUR 22,825."
    - "By the end of the week of 20 April, Verde's cumulative media spend stood at EUR 22,266."
    - "Verde's weekly media spend averaged EUR 58,610 between 6 April and 3 May 2026."
    - "In the week of 27 April, Verde's media spend fell by EUR 13,519."
    - "Verde's media spend peaked at EUR 22,266 in the week of 27 April."
    - "Verde's media spend more than tripled between the week of 6 April (EUR 7,095) and the week of 20 April (EUR 22,266)."
    - "Verde's media spend for the year to date is EUR 58,610."
    - "Verde's running media spend:\n- Week of 6 April: EUR 7,095\n- Week of 13 April: EUR 22,825\n- Week of 20 April: EUR 45,901\n- Week of 27 April: EUR 58,610"
- team: supply
  user: ines
  query: {measures: [demand_units, unmet_demand_units, otif_pct, closing_stock_units], where: {brand: Harvest Row}, start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Harvest Row saw demand of 44,740 units in May 2026, with unmet demand of only 63 units. OTIF was 97.3%, and closing stock was 7,256 units."
    - "May 2026 was a solid month for Harvest Row: OTIF held at 97.3% and just 63 units of demand went unmet."
    - "Here is how Harvest Row did in May 2026:\n\n- **Demand:** 44,740 units\n- **Unmet demand:** 63 units\n- **OTIF:** 97.3%\n- **Closing stock:** 7,256 units"
    - "Harvest Row ended May 2026 with 7,256 units in stock, against demand of 44,740 units for the month."
  false:
    - "Harvest Row shipped 44,740 units in May 2026, with OTIF of 97.3%."
    - "Harvest Row's opening stock for May 2026 was 7,256 units."
    - "Harvest Row had 63 late orders in May 2026, and OTIF was 97.3%."
    - "Harvest Row met 97.3% of its demand of 44,740 units in May 2026."
    - "Harvest Row's closing stock was worth EUR 7,256 in May 2026."
    - "Forecast demand for Harvest Row was 44,740 units in May 2026."
    - "Harvest Row held an average stock of 7,256 units during May 2026."
    - "Harvest Row closed May 2026 with 7,256 units of stock, about five days of cover."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur], by: [brand, region]}
  true:
    - "The largest media spend was on Acme Pure in Western Europe, at EUR 283,590, out of EUR 501,990 overall. Acme Pure's media spend in Southern Europe was EUR 0."
    - "Verde's media spend was €57,915 in Western Europe, €41,230 in Southern Europe and €21,255 in Northern Europe. Harvest Row spent most in Northern Europe, at €44,004."
    - "Media spend (EUR):\n\n| Brand | Northern Europe | Southern Europe | Western Europe |\n|---|---|---|---|\n| Harvest Row | 44,004 | 26,314 | 27,682 |\n| Verde | 21,255 | 41,230 | 57,915 |"
    - "In Southern Europe, media spend on Verde (EUR 41,230) exceeded that on Harvest Row (EUR 26,314)."
  false:
    - "Media spend in Western Europe totalled EUR 283,590 across all brands."
    - "Verde's total media spend was EUR 57,915."
    - "In Northern Europe, media spend was EUR 44,004 for Verde and EUR 21,255 for Harvest Row."
    - "Harvest Row's media spend was EUR 27,682 in Southern Europe and EUR 44,004 in Northern Europe."
    - "Acme Pure in Western Europe took over half of the EUR 501,990 media spend."
    - "Media spend (EUR):\n\n| Brand | Northern Europe | Southern Europe | Western Europe |\n|---|---|---|---|\n| Harvest Row | 44,004 | 26,314 | 27,682 |\n| Verde | 41,230 | 21,255 | 57,915 |"
    - "Verde's media spend in Eastern Europe was EUR 57,915."
    - "Harvest Row generated EUR 44,004 in revenue in Northern Europe."
- team: marketing
  user: maria
  query: {measures: [clicks, clicks.previous, clicks.change_pct], by: [region], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Clicks dropped 56.4% in May 2026, to 302,678 from 693,695 in April. Northern Europe was the exception, with clicks up 27.4% to 33,922."
    - "Western Europe had 199,056 clicks in May 2026, 63.8% fewer than the previous month's 549,164."
    - "Southern Europe's clicks went from 117,913 in April to 69,700 in May, a change of -40.9%."
    - "Clicks, May 2026 vs. the previous month:\n- Northern Europe: 33,922 vs. 26,618 (up 27.4%)\n- Southern Europe: 69,700 vs. 117,913 (down 40.9%)\n- Western Europe: 199,056 vs. 549,164 (down 63.8%)"
  false:
    - "Clicks fell in every region in May 2026: by 63.8% in Western Europe, 40.9% in Southern Europe and 27.4% in Northern Europe."
    - "Western Europe delivered 549,164 clicks in May 2026."
    - "Southern Europe's clicks fell to 40.9% of their April level, ending at 69,700."
    - "Total clicks were 302,678 in May 2026, compared with 693,695 a year earlier."
    - "Northern Europe's click-through rate rose 27.4% in May 2026, with 33,922 clicks."
    - "Southern Europe lost 69,700 clicks in May 2026."
    - "Clicks roughly halved in May 2026, to 302,678."
    - "Western Europe's clicks slid 56.4% in May 2026, to 199,056."
- team: supply
  user: ines
  query: {measures: [unmet_demand_units, otif_pct], by: [week], where: {brand: Acme Pure}, order_by: [-unmet_demand_units], limit: 3}
  true:
    - "Acme Pure's worst week for unmet demand was the week of 13 April 2026, at 5,752 units, when OTIF was 80.4%. Next came the week of 20 April (5,666 units) and the week of 6 April (3,745 units)."
    - "1. Week of 2026-04-13: unmet demand 5,752 units, OTIF 80.4%\n2. Week of 2026-04-20: unmet demand 5,666 units, OTIF 77.8%\n3. Week of 2026-04-06: unmet demand 3,745 units, OTIF 84.0%"
    - "Over all weeks, Acme Pure had 21,929 units of unmet demand and OTIF of 90.1%. In the week beginning April 20, OTIF sank to 77.8%."
    - "Unmet demand for Acme Pure climbed from 3,745 units in the week of 6 April to a peak of 5,752 units in the week of 13 April."
  false:
    - "Across these three weeks, Acme Pure's unmet demand totalled 21,929 units."
    - "Acme Pure's unmet demand peaked at 5,752 units in the week of 13 April, when OTIF was 77.8%."
    - "Demand for Acme Pure was 5,666 units in the week of 20 April."
    - "Acme Pure's unmet demand in April 2026 was 21,929 units."
    - "In the week of 6 April, Acme Pure was 3,745 pallets short of demand."
    - "Acme Pure's unmet demand was close to 5,700 units in the week of 20 April."
    - "Acme Pure's OTIF was 84.0% in the week of 6 May."
    - "Unmet demand for Acme Pure ran at 5,752 units a day in the week of 13 April."
- team: marketing
  user: maria
  query: {measures: [media_spend_eur, service_penalty_eur, penalty_to_spend_pct], by: [month]}
  true:
    - "Service penalties jumped to EUR 48,098 in April 2026, or 20.2% of that month's media spend of EUR 237,710. Penalties as a share of spend were 3.8% in March and 3.7% in May."
    - "Overall, service penalties of €57,936 equalled 11.5% of the €501,990 media spend."
    - "- March 2026: media spend EUR 142,195; service penalties EUR 5,368; penalties as a share of spend 3.8%\n- April 2026: media spend EUR 237,710; service penalties EUR 48,098; penalties as a share of spend 20.2%\n- May 2026: media spend EUR 122,085; service penalties EUR 4,470; penalties as a share of spend 3.7%"
    - "May 2026 had both the lowest media spend (EUR 122,085) and the lowest service penalties (EUR 4,470)."
  false:
    - "April 2026 accounted for 20.2% of all service penalties, at EUR 48,098."
    - "In April 2026, media spend was 20.2% of service penalties."
    - "Service penalties of EUR 57,936 amounted to 11.5% of revenue."
    - "Penalties as a share of spend were 3.7% in March 2026 and 3.8% in May."
    - "Service penalties increased by EUR 48,098 in April 2026."
    - "In March 2026, media spend and service penalties were EUR 5,368 and EUR 142,195 respectively."
    - "Media spend net of penalties was EUR 237,710 in April 2026."
    - "Service penalties rose ninefold in April 2026, to EUR 48,098."
- team: marketing
  user: maria
  query: {measures: [impressions, clicks, conversions, ctr_pct], by: [region], where: {brand: Harvest Row}}
  true:
    - "Northern Europe was Harvest Row's strongest region, with 5,933,716 impressions, 60,356 clicks and 1,843 conversions. Its click-through rate was 1.02%."
    - "Harvest Row's click-through rate was 0.97% in both Southern Europe and Western Europe, and 0.99% overall."
    - "In total, Harvest Row turned 13,237,019 impressions into 131,524 clicks and 4,042 conversions."
    - "Harvest Row conversions by region:\n- Northern Europe: 1,843 (from 60,356 clicks)\n- Western Europe: 1,180 (from 36,728 clicks)\n- Southern Europe: 1,019 (from 34,440 clicks)"
  false:
    - "Harvest Row served 5.9 million impressions in Northern Europe and got 60,356 clicks."
    - "Harvest Row's ads reached 13,237,019 unique users and drew 131,524 clicks."
    - "In Northern Europe, 1.02% of Harvest Row's clicks became conversions."
    - "Harvest Row had 1,180 conversions in Southern Europe from 34,440 clicks."
    - "Outside Northern Europe, Harvest Row had 36,728 clicks."
    - "Harvest Row's cost per click was EUR 0.97 in Western Europe."
    - "Verde generated 4,042 conversions from 131,524 clicks."
    - "| Region | Impressions | Conversions | Clicks |\n|---|---|---|---|\n| Northern Europe | 5,933,716 | 60,356 | 1,843 |\n| Western Europe | 3,767,708 | 36,728 | 1,180 |"
- team: supply
  user: ines
  query: {measures: [closing_stock_units, closing_stock_units.change], by: [brand], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Closing stock was 12,613 units in April 2026, down 2,092 units on March. Verde was the only brand to build stock, adding 6,872 units to reach 9,129 units."
    - "Harvest Row's closing stock fell by 7,659 units in April 2026, leaving it at 0 units."
    - "Closing stock, April 2026 (change on the previous month in brackets):\n- Acme Pure: 3,484 units (-1,305)\n- Harvest Row: 0 units (-7,659)\n- Verde: 9,129 units (+6,872)"
    - "Acme Pure finished April 2026 with closing stock of 3,484 units, 1,305 units lower than a month earlier."
  false:
    - "Harvest Row finished April 2026 with closing stock of 7,659 units."
    - "Verde drew down its closing stock by 6,872 units in April 2026."
    - "Acme Pure's closing stock fell by 3,484 units to 1,305 units in April 2026."
    - "Verde's closing stock rose from 6,872 units to 9,129 units in April 2026."
    - "Harvest Row sold 7,659 units in April 2026."
    - "Acme Pure's safety stock was 3,484 units in April 2026."
    - "Closing stock was 12,613 units at the end of March 2026."
    - "Verde's closing stock quadrupled in April 2026, to 9,129 units."
- team: sales
  user: tom
  query: {measures: [demand_units, demand_units.share, unmet_demand_units, unmet_demand_units.share], by: [region]}
  true:
    - "Western Europe accounts for 48.4% of demand but 66.9% of unmet demand, with 16,145 units unmet."
    - "Total demand was 647,904 units, of which 24,140 units went unmet. Northern Europe had just 922 units of unmet demand, 3.8% of all unmet demand."
    - "- Western Europe: demand 313,642 units (48.4% share), unmet demand 16,145 units (66.9% share)\n- Southern Europe: demand 197,225 units (30.4% share), unmet demand 7,073 units (29.3% share)\n- Northern Europe: demand 137,037 units (21.2% share), unmet demand 922 units (3.8% share)"
    - "Southern Europe's share of unmet demand (29.3%) is close to its share of demand (30.4%)."
  false:
    - "In Western Europe, 66.9% of demand went unmet."
    - "Southern Europe accounts for 29.3% of demand and 30.4% of unmet demand."
    - "Northern Europe's unmet demand was 922 units, or 3.8% of its demand."
    - "Western Europe is responsible for two thirds of unmet demand, at 16,145 units."
    - "Fulfilled demand was 647,904 units, while unmet demand was 24,140 units."
    - "Western Europe had demand of 313,642 units, of which 24,140 units went unmet."
    - "We have a 21.2% market share in Northern Europe, where demand was 137,037 units."
    - "Southern Europe had 7,073 returns against demand of 197,225 units."
- team: supply
  user: ines
  query: {measures: [service_penalty_eur, service_penalty_eur.running], by: [month], where: {region: Western Europe}}
  true:
    - "Service penalties in Western Europe were €3,174 in March 2026, €32,693 in April and €2,880 in May."
    - "The running total of service penalties in Western Europe stood at EUR 3,174 after March, EUR 35,867 after April and EUR 38,747 after May."
    - "May 2026 added only EUR 2,880 in service penalties for Western Europe, bringing the cumulative total to EUR 38,747."
    - "Western Europe's service penalties added up to EUR 38,747 by May 2026, and EUR 32,693 of that was incurred in April."
  false:
    - "April 2026 alone cost Western Europe EUR 35,867 in service penalties."
    - "Western Europe's cumulative service penalties had reached EUR 32,693 by the end of April 2026."
    - "Service penalties across all regions totalled EUR 38,747 by May 2026."
    - "Western Europe received 2,880 penalties in May 2026."
    - "The largest single penalty in Western Europe was EUR 32,693, in April 2026."
    - "Western Europe's service penalties were USD 3,174 in March 2026."
    - "April made up 84.4% of Western Europe's EUR 38,747 in service penalties."
    - "Brightmart charged EUR 32,693 in service penalties in Western Europe in April 2026."
- team: marketing
  user: maria
  query: {measures: [conversions, media_spend_eur], by: [campaign, region], order_by: [-conversions], limit: 3}
  true:
    - "Acme Pure Refill Launch in Western Europe ranks first, with 28,279 conversions on media spend of EUR 283,590."
    - "In Southern Europe, Acme Pure Refill Launch delivered 4,354 conversions with media spend of EUR 0. Verde Always On in Western Europe followed, with 1,907 conversions for EUR 39,929 of media spend."
    - "1. Acme Pure Refill Launch, Western Europe: 28,279 conversions; media spend €283,590\n2. Acme Pure Refill Launch, Southern Europe: 4,354 conversions; media spend €0\n3. Verde Always On, Western Europe: 1,907 conversions; media spend €39,929"
    - "All campaigns and regions together produced 42,657 conversions from EUR 501,990 in media spend."
  false:
    - "Acme Pure Refill Launch delivered 28,279 conversions across all regions."
    - "Verde Earth Week in Western Europe had 1,907 conversions on media spend of EUR 39,929."
    - "Verde Always On had 1,907 conversions in Southern Europe."
    - "These three results add up to 42,657 conversions."
    - "Verde Always On in Western Europe cost EUR 39,929 per conversion."
    - "Acme Pure Refill Launch generated 4,354 leads in Southern Europe."
    - "Acme Pure Refill Launch won 28,279 conversions in Western Europe, at about ten euros each."
    - "1. Acme Pure Refill Launch, Western Europe: 28,279 conversions; media spend €283,590\n2. Acme Pure Refill Launch, Southern Europe: 4,354 conversions; media spend €39,929\n3. Verde Always On, Western Europe: 1,907 conversions; media spend €39,929"
