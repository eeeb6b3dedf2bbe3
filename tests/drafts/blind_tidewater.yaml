# Model-labelled drafts, written without sight of the checker. Those under `missed` are true, yet rejected.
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
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, first_response_minutes, resolution_hours], by: [priority], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "P1 tickets got a first reply in 17.9 minutes on average in Q1 2026, compared with 64.9 minutes for P4."
    - "We handled 320 tickets in the quarter, with an average first response time of 48.3 minutes and a median resolution time of 11.4 hours. Priority 3 was the largest group, with 148 tickets."
    - "| Priority | Tickets | Avg first response (min) |\n|---|---|---|\n| 1 | 38 | 17.9 |\n| 2 | 72 | 36.3 |\n| 3 | 148 | 55.1 |\n| 4 | 62 | 64.9 |"
  missed:
    - "Urgent tickets were answered fastest but not resolved fastest: their median resolution time was 10.3 hours, against 7.5 hours for P2."
  false:
    - "P1 tickets waited an average of 17.9 hours for a first response."
    - "Priority 2 had 72 tickets, with a median resolution time of 16.2 hours."
    - "We handled 320 tickets in Q1 and typically replied in about three quarters of an hour."
- project: tidewater_desk
  team: finance
  user: lee
  query: {measures: [mrr, mrr.change, mrr.change_pct], by: [plan], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "MRR closed May 2026 at $107,521, up $2,324 (2.2%) on April."
    - "Pro Plus added the most recurring revenue in May, $1,326, to reach $35,768. Pro gained $874, while Enterprise inched up by just $124."
    - "Enterprise is still the largest plan, at USD 48,174 of MRR, though it grew only 0.3% month over month. Pro grew 3.8%, to USD 23,579."
    - "MRR by plan, May 2026:\n- Enterprise: $48,174 (+$124)\n- Pro Plus: $35,768 (+$1,326)\n- Pro: $23,579 (+$874)\n- Free: $0 (no change)"
  false:
    - "Pro's MRR rose by $1,326 in May, to $23,579."
    - "Total MRR slipped 2.2% in May to $107,521."
    - "MRR ended May at $107,521, up 2.2% year over year."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, csat], by: [agent], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Dmitri had the happiest customers in 2025, with a CSAT of 81.4% across 211 tickets. May had the lowest score, 58.1%."
    - "Noor handled the most cases (220), followed by Dmitri (211) and May (206)."
    - "Grace Park closed the year with 190 tickets and 72.5% satisfaction, while Grace Okafor had 163 tickets and 66.0%."
    - "Team-wide CSAT was 70.8% on 1,355 tickets. Tomás beat that with 75.7%; Will fell short at 67.0%."
  false:
    - "Grace Okafor handled 190 tickets in 2025, with a CSAT of 66.0%."
    - "Noor took 220 tickets and scored 73.6% on CSAT, with only four complaints."
    - "The support team's overall CSAT for 2025 was 81.4%, across 1,355 tickets."
- project: tidewater_desk
  team: product
  user: kim
  query: {measures: [tickets, escalations, escalation_rate], by: [month], start: '2026-02-01', end: '2026-05-31'}
  true:
    - "April was the worst month for escalations: 18 of 120 tickets were escalated, a rate of 15.0%."
    - "The escalation rate dipped from 12.3% in February to 10.1% in March, jumped to 15.0% in April and eased to 13.0% in May."
    - "Between February and May 2026, support received 450 tickets and escalated 57 of them (12.7%)."
  missed:
    - "May brought 115 new cases and 15 escalations, down from 120 and 18 in April."
  false:
    - "In May, 18 of 115 tickets were escalated."
    - "The escalation rate rose by 15.0% in April, when we received 120 tickets."
    - "Roughly one in eight of the 450 tickets from February to May was escalated."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, tickets.share], by: [channel], where: {plan: Enterprise}}
  true:
    - "Enterprise customers mostly reach us by chat (310 tickets, 43.9%) or email (281, 39.8%); phone accounts for just 16.3%."
    - "Out of 706 Enterprise tickets, 115 came in over the phone."
    - "Chat is the top channel on the Enterprise plan, making up 43.9% of ticket volume, with email close behind at 39.8%."
    - "Channel | Tickets | Share of total\n--- | --- | ---\nChat | 310 | 43.9%\nEmail | 281 | 39.8%\nPhone | 115 | 16.3%\nTotal | 706 | 100.0%"
  false:
    - "Chat and email together make up 83.7% of Enterprise tickets."
    - "Pro customers raised 706 tickets, 310 of them by chat."
    - "Email accounts for 281 Enterprise tickets, or 43.9% of the total."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [csat, csat.year_ago, csat.year_change], by: [queue], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Customer satisfaction reached 78.3% in Q1 2026, up 9.1 points from 69.2% in Q1 2025."
    - "Billing improved the most, jumping from 57.4% to 76.5%, a gain of 19.1 percentage points year over year."
    - "Onboarding still has the best CSAT (81.5%), although it barely moved from last year's 80.6%. Technical rose 7.9 pts to 77.2%."
    - "CSAT is up in every queue versus a year ago:\n\n• Billing: 76.5% (+19.1 pp)\n• Technical: 77.2% (+7.9 pp)\n• Onboarding: 81.5% (+0.8 pp)"
  false:
    - "Billing's CSAT grew by 19.1% year over year, to 76.5%."
    - "The Technical queue scored 69.3% on customer satisfaction in Q1 2026."
    - "Overall CSAT was 78.3%, which is 9.1 points below the same quarter last year."
- project: tidewater_desk
  team: finance
  user: lee
  query: {measures: [seats, churned_seats, service_credits], by: [territory], start: '2025-10-01', end: '2025-12-31'}
  true:
    - "Refunds were highest in EMEA, at $1,507.98, and lowest in LATAM, at $1,152.75."
    - "APAC is the smallest territory, with 719 licences at quarter end. It saw 75 seats churn and received US$1,467.92 in credits."
    - "We ended 2025 with 4,080 seats, having lost 298 to churn in Q4 and issued $5,348.61 in service credits."
    - "Latin America churned the most seats (86), just ahead of EMEA (85). North America lost only 52 despite having the largest base, at 1,308 seats."
  false:
    - "Latin America lost 1,126 seats to churn in Q4."
    - "EMEA received €1,507.98 in service credits and lost 85 seats to churn."
    - "We ended the quarter with 4,080 seats after 298 churned, a churn rate of 7.3%."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, escalations], by: [account], order_by: [-tickets], limit: 5}
  true:
    - "Thistle Logistics has raised more tickets than any other customer, 143, of which 18 were escalated."
    - "Our five busiest accounts are Thistle Logistics (143 tickets), Dunmore Bank (127), Saffron Labs (126), Yarrow Foods (125) and Oakhaven Health (117)."
    - "Dunmore Bank ranks #2 on volume with 127 tickets, but has the most escalations among the top five, at 24."
    - "Thistle Logistics and Saffron Labs had 18 escalations each. For context, there were 270 escalations and 1,977 tickets across all accounts."
  false:
    - "The top five accounts raised 1,977 tickets between them."
    - "Yarrow Foods opened 125 tickets, and nineteen of them were escalated."
    - "Thistle Logistics leads with 143 tickets, while Saffron Labs has logged 162."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, tickets.change], by: [week], start: '2026-05-03', end: '2026-05-30'}
  true:
    - "Weekly volume was steady in May: 25 tickets in the week of May 3, 28 in the week of May 10, 29 in the week of May 17 and 24 in the week of May 24."
    - "We got 24 tickets in the week starting May 24, five fewer than the week before."
    - "Tickets peaked at 29 in the week of May 17, up 1 on the prior week. In all, 106 came in between May 3 and May 30."
    - "The week of May 10 saw the largest increase (+3, to 28 tickets), and the week of May 24 the largest drop (-5, to 24)."
  false:
    - "We got 25 tickets in the week of May 3, three more than the week before."
    - "Ticket volume peaked at 29 in the week of May 10."
    - "We received 106 tickets between May 3 and May 30, or 26.5 a week on average."
- project: tidewater_desk
  team: product
  user: kim
  query: {measures: [tickets, first_response_minutes], by: [error_code], where: {error_code: [401, 404, 500]}}
  true:
    - "Tickets about 404 errors got the quickest first reply, 41.5 minutes on average, while 401 errors waited longest, at 49.1 minutes."
    - "In total, 705 tickets carried an error code, and their average FRT was 45.7 min."
    - "- Error code 401: 212 tickets, first response in 49.1 minutes\n- Error code 404: 209 tickets, first response in 41.5 minutes\n- Error code 500: 284 tickets, first response in 46.2 minutes"
    - "Error 500 is the most common, with 284 tickets, followed by 401 with 212 and 404 with 209."
  false:
    - "Error code 404 accounted for 212 tickets, with a first response in 41.5 minutes."
    - "We logged 500 tickets with an error code, and answered them in 45.7 minutes on average."
    - "Tickets with error 500 took 46.2 minutes on average to resolve."
- project: tidewater_desk
  team: finance
  user: lee
  query: {measures: [mrr, mrr.year_ago, mrr.year_change_pct], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Monthly recurring revenue is up 25.4% year over year, at $107,521 in May 2026 versus $85,719 in May 2025."
    - "A year ago MRR was $85,719. It has since grown by 25.4% and now stands at $107,521."
    - "May 2026 MRR: **107,521 USD** (+25.4% YoY)."
    - "Yes, we're growing: MRR hit $107,521 in May, 25.4 percent above where it was this time last year."
  false:
    - "MRR was $85,719 in April 2026 and $107,521 in May."
    - "MRR has grown by a quarter since last May, to $107,521."
    - "Annual recurring revenue reached $107,521 in May 2026, up 25.4% on last year."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets], by: [category, status], where: {status: [Open, On Hold], category: [Billing, Login, Data Export]}}
  true:
    - "There are 198 tickets either open or on hold across Billing, Login and Data Export. Data Export has the fewest: 20 open, 14 on hold."
    - "Billing and Login each have 28 cases on hold, but Login has far more open ones (70 to Billing's 38)."
    - "| Topic | Open | On Hold |\n|---|---|---|\n| Login | 70 | 28 |\n| Billing | 38 | 28 |\n| Data Export | 20 | 14 |"
  missed:
    - "Login has the biggest backlog, with 70 tickets open and another 28 on hold."
  false:
    - "Billing has 28 open tickets and 38 on hold."
    - "There are 198 open tickets across Billing, Login and Data Export, not counting those on hold."
    - "Data Import has 20 open tickets and 14 on hold."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [first_response_minutes, first_response_minutes.change, resolution_hours], by: [channel], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "Chat customers waited 34.3 minutes on average for a first reply in April, 32.8 minutes less than in March."
    - "First responses slowed on both email (up 17.6 minutes to 56.5) and phone (up 26.3 minutes to 68.6)."
    - "Overall, average first response time improved by 1.2 minutes in April, to 49.2 minutes. Chat tickets were resolved quickest, in a median of 9.6 hours."
    - "Phone was the slowest channel in April 2026: 68.6 mins to first response, which is 26.3 mins longer than the month before."
  false:
    - "Email first response time improved by 17.6 minutes in April, to 56.5 minutes."
    - "Chat's first response time dropped 32.8% in April, to 34.3 minutes."
    - "Chat tickets took a median of 9.6 days to resolve in April."
- project: tidewater_desk
  team: finance
  user: lee
  query: {measures: [salary_cost, tickets], by: [queue], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "The Technical queue was both the busiest and the most expensive in 2025, handling 529 tickets on $185,241 of salaries."
    - "We paid $426,467 in salaries in 2025, while the team worked through 1,355 tickets."
    - "Salary cost by queue, highest first: Technical, $185,241; Onboarding, $123,032; Billing, $118,194."
  missed:
    - "Onboarding cost $123,032 to staff and took 431 tickets; Billing cost $118,194 and took 395."
  false:
    - "Technical handled 529 tickets on $185,241 of salaries, or $350 per ticket."
    - "Onboarding took 431 tickets in 2025. Its salary bill was $118,194."
    - "Salaries across all queues came to $185,241 in 2025."
- project: tidewater_desk
  team: product
  user: kim
  query: {measures: [churned_seats, churned_seats.running, mrr], by: [quarter], where: {plan: Pro}, start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Despite churn, Pro MRR climbed every quarter, from $17,195 at the end of Q1 to $20,900 at the end of Q4."
    - "In Q3 2025, 79 Pro seats churned, bringing the year-to-date count to 233, and MRR ended the quarter at $20,007."
    - "The Pro plan lost 337 seats over 2025, and Q4 was the worst quarter, with 104 churned."
    - "Pro shed 66 seats in the first quarter and 88 in the second, for a cumulative 154 by the end of June."
  false:
    - "Pro Plus lost 337 seats to churn in 2025 and ended the year at $20,900 in MRR."
    - "Pro lost 233 seats in the third quarter alone."
    - "Pro MRR finished Q3 at $20,000, with 79 seats churned in the quarter."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, first_response_minutes, csat], by: [agent], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Grace Park handled the most tickets in Q1 2026 (57), while Dmitri had the highest CSAT (85.2%) and Tomás the fastest average first response time (42.2 minutes)."
    - "The team handled 320 tickets in the first quarter of 2026, with an average first response time of 48.3 minutes and CSAT of 78.3%."
    - "- May: 45 tickets, 42.6 minutes average first response time, 75.9% CSAT\n- Noor: 42 tickets, 42.4 minutes average first response time, 77.8% CSAT\n- Will: 38 tickets, 56.1 minutes average first response time, 77.3% CSAT"
    - "Grace Okafor and Noor both had a CSAT of 77.8%. Dmitri's average first response time was the slowest, at 60.4 minutes."
  false:
    - "Grace Okafor handled 57 tickets in Q1 2026, with a CSAT of 77.8%."
    - "Tomás had an average first response time of 42.2 hours and a CSAT of 82.6%."
    - "Dmitri's average resolution time was 60.4 minutes across 54 tickets."
    - "Dmitri had the best CSAT, at 85.2%, but took about an hour to send a first response."
    - "| Agent | Tickets | Avg first response (min) | CSAT |\n|---|---|---|---|\n| Dmitri | 54 | 60.4 | 85.2% |\n| May | 45 | 42.6 | 75.9% |\n| Will | 38 | 56.1 | 77.8% |"
- project: tidewater_desk
  team: finance
  user: ravi
  query: {measures: [mrr, mrr.share], by: [plan], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "MRR stood at $107,521 in May 2026. Enterprise contributed $48,174 (44.8%), Pro Plus $35,768 (33.3%) and Pro $23,579 (21.9%)."
    - "Enterprise is the biggest plan by MRR, at USD 48,174, which is 44.8% of the total. The Free plan has MRR of USD 0."
    - "With $35,768 in MRR, Pro Plus made up 33.3% of the May 2026 total, compared with a 21.9% share for Pro."
    - "**MRR by plan, May 2026**\n\n- Enterprise — $48,174, 44.8% of total\n- Pro Plus — $35,768, 33.3% of total\n- Pro — $23,579, 21.9% of total\n- Free — $0, 0.0% of total"
  false:
    - "The Pro plan brought in $35,768 of MRR in May 2026."
    - "ARR stood at $107,521 in May 2026, with Enterprise holding a 44.8% share."
    - "Total MRR was $107.5K in May 2026, of which Enterprise contributed $48,174."
    - "Enterprise had MRR of $48,174 and accounted for 44.8% of seats."
    - "Total MRR across all plans was $48,174 in May 2026."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, tickets.change, tickets.change_pct], by: [week], start: '2026-05-03', end: '2026-05-30'}
  true:
    - "We received 106 tickets between 3 May and 30 May 2026, down 1.9% on the previous period."
    - "Weekly tickets:\n- Week of May 3: 25 (down 3, -10.7%)\n- Week of May 10: 28 (up 3, +12.0%)\n- Week of May 17: 29 (up 1, +3.6%)\n- Week of May 24: 24 (down 5, -17.2%)"
    - "Ticket volume peaked at 29 in the week of 17 May, then fell by 5 tickets (17.2%) to 24 in the week of 24 May."
    - "The week starting 2026-05-10 saw the biggest increase, with 28 tickets, 3 more than the week before and a rise of 12.0%."
  false:
    - "In the week of 3 May, tickets rose by 3 to 25."
    - "There were 29 tickets in the week of 10 May, a 12.0% increase on the week before."
    - "Tickets fell 17% to 24 in the week of 24 May."
    - "We received 106 tickets between 3 May and 30 May 2026, eleven of them urgent."
    - "The week of 24 May closed with 24 tickets, down 1.9% on the week before."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [resolution_hours, escalation_rate], by: [priority], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "In 2025, priority 1 tickets had a median resolution time of 5.6 hours and an escalation rate of 30.0%, compared with 21.0 hours and 9.6% for priority 4."
    - "Overall, the median resolution time was 12.3 hours and the escalation rate was 13.9%. Priority 2 had an escalation rate of 15.7%."
    - "| Priority | Median resolution time (hours) | Escalation rate (%) |\n|---|---|---|\n| 1 | 5.6 | 30.0 |\n| 2 | 8.5 | 15.7 |\n| 3 | 15.7 | 10.6 |\n| 4 | 21.0 | 9.6 |\n| All | 12.3 | 13.9 |"
    - "Median resolution time lengthens as priority drops: 5.6 hours for P1, 8.5 hours for P2, 15.7 hours for P3 and 21.0 hours for P4."
  false:
    - "Priority 3 tickets had an escalation rate of 15.7% in 2025."
    - "The median resolution time for priority 4 tickets was 21.0 days."
    - "P1 tickets had a mean resolution time of 5.6 hours and an escalation rate of 30.0%."
    - "Priority 1 tickets had an escalation rate of 30.0%, three times that of priority 4."
    - "Across all priorities, the median resolution time was 8.5 hours and the escalation rate was 13.9%."
- project: tidewater_desk
  team: finance
  user: ravi
  query: {measures: [seats, churned_seats, service_credits], where: {territory: EMEA}, start: '2025-10-01', end: '2025-12-31'}
  true:
    - "EMEA ended Q4 2025 with 927 seats. During the quarter it had 85 churned seats and $1,507.98 in service credits."
    - "From October to December 2025, EMEA recorded 85 churned seats and service credits of USD 1,507.98, and closed the period at 927 seats."
    - "For EMEA in the fourth quarter of 2025:\n- Seats: 927\n- Churned seats: 85\n- Service credits: $1,507.98"
    - "In EMEA, 85 seats churned in Q4 2025, and we issued $1,507.98 of service credits."
  false:
    - "EMEA had 927 churned seats in Q4 2025 and $1,507.98 in service credits."
    - "EMEA added 85 new seats in Q4 2025, finishing with 927 seats."
    - "Service credits in EMEA came to €1,507.98 in Q4 2025."
    - "Company-wide, there were 927 seats at the end of Q4 2025."
    - "EMEA had 85 churned seats in Q3 2025, and service credits of $1,507.98."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [first_response_minutes], where: {channel: Chat, plan: Enterprise}, start: '2026-04-01', end: '2026-04-30'}
  true:
    - "The average first response time for Enterprise chat tickets was 46.0 minutes in April 2026."
    - "Enterprise customers who contacted us by Chat in April 2026 waited an average of 46.0 minutes for a first response."
    - "**46.0 minutes** was the average first response time on the Chat channel for the Enterprise plan (1–30 April 2026)."
    - "Average first response time (Enterprise, Chat, April 2026): 46.0 min."
  false:
    - "The average first response time for Enterprise email tickets was 46.0 minutes in April 2026."
    - "The median first response time for Enterprise chat tickets was 46.0 minutes in April 2026."
    - "Enterprise chat tickets had an average first response time of 46.0 seconds in April 2026."
    - "Average first response time for Enterprise chat was 46.0 minutes in April 2026, inside the 60-minute SLA."
    - "Average first response time for Enterprise chat tickets fell by 46.0 minutes in April 2026."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [csat, csat.previous, csat.change], by: [channel], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Overall CSAT rose to 78.3% in Q1 2026 from 71.9% in the previous quarter, a gain of 6.4 points."
    - "Chat improved the most, with CSAT up 14.7 percentage points from 64.7% to 79.4%. Email was the only channel to decline, down 3.9 points to 75.0%."
    - "CSAT by channel in Q1 2026:\n- Phone: 85.7% (previously 80.8%, +4.9 pts)\n- Chat: 79.4% (previously 64.7%, +14.7 pts)\n- Email: 75.0% (previously 78.9%, -3.9 pts)"
    - "Phone had the highest CSAT in Q1 2026, at 85.7%, which is 4.9 points above its Q4 2025 level of 80.8%."
  false:
    - "Email CSAT improved by 3.9 points to 75.0% in Q1 2026."
    - "Chat CSAT moved from 79.4% in the previous quarter to 64.7% in Q1 2026."
    - "Phone had a first-contact resolution rate of 85.7% in Q1 2026."
    - "Overall CSAT was 78.3% in Q1 2026, compared with 71.9% a year ago."
    - "Phone CSAT rose 6.4 points to 85.7%."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, escalations], by: [account], start: '2025-01-01', end: '2025-12-31', order_by: [-tickets], limit: 4}
  true:
    - "Thistle Logistics raised the most tickets in 2025, with 103 tickets and 17 escalations. Saffron Labs was next, with 91 tickets and 16 escalations."
    - "Dunmore Bank and Yarrow Foods were tied at 83 tickets each, with 15 and 13 escalations respectively."
    - "The top four accounts by tickets in 2025 were Thistle Logistics (103), Saffron Labs (91), Dunmore Bank (83) and Yarrow Foods (83). Across all accounts there were 1,355 tickets and 189 escalations."
    - "Of the 103 tickets from Thistle Logistics, 17 were escalated."
  false:
    - "Nimbus Logistics raised the most tickets in 2025, with 103."
    - "The top four accounts raised 1,355 tickets in 2025."
    - "Saffron Labs raised 91 tickets and had an escalation rate of 16%."
    - "Yarrow Foods had 83 tickets and fifteen escalations."
    - "| # | Account | Tickets | Escalations |\n|---|---|---|---|\n| 1 | Thistle Logistics | 103 | 17 |\n| 2 | Saffron Labs | 83 | 16 |\n| 3 | Dunmore Bank | 83 | 15 |\n| 4 | Yarrow Foods | 83 | 13 |"
- project: tidewater_desk
  team: finance
  user: ravi
  query: {measures: [mrr, mrr.year_change, mrr.year_change_pct], by: [territory], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "MRR reached $105,197 in April 2026, up $22,344 (27.0%) from a year earlier."
    - "Latin America grew fastest, with MRR up 30.2% year on year to $29,762. North America is still the largest territory at $34,484 in MRR, though its growth of 22.9% was the slowest."
    - "Year-on-year change in MRR, April 2026:\n- Latin America: +USD 6,912 (+30.2%)\n- North America: +USD 6,417 (+22.9%)\n- EMEA: +USD 5,205 (+28.6%)\n- APAC: +USD 3,810 (+27.8%)"
    - "EMEA added $5,205 of MRR compared with April 2025, bringing it to $23,420, while APAC added $3,810 to reach $17,531."
  false:
    - "North America's MRR grew by $6,912 year on year, to $34,484."
    - "APAC's MRR was $3,810 in April 2026, up 27.8% year on year."
    - "EMEA made up 28.6% of total MRR, at $23,420."
    - "MRR reached $105,197 in April 2026, up 27.0% month over month."
    - "Latin America's MRR shrank 30.2% year on year, to $29,762."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets], by: [category, month], where: {category: [Data Export, Data Import]}, start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Data Import had 22 tickets in both March and April, then 16 in May. Data Export had 15 tickets in March, 11 in April and 10 in May."
    - "Together, Data Export and Data Import accounted for 96 tickets from March to May 2026."
    - "Tickets by month:\n\n**Data Export**\n- March: 15\n- April: 11\n- May: 10\n\n**Data Import**\n- March: 22\n- April: 22\n- May: 16"
    - "In May 2026 there were 16 Data Import tickets and 10 Data Export tickets, down from 22 and 11 respectively in April."
  false:
    - "Data Export generated 22 tickets in April 2026."
    - "Data Import generated 96 tickets from March to May 2026."
    - "Data Export tickets fell from 15 in March to 10 in April."
    - "| Tickets | March | April | May |\n|---|---|---|---|\n| Data Export | 15 | 11 | 10 |\n| Data Import | 22 | 16 | 16 |"
    - "Data Import had 16 tickets in May, while Data Export had about a dozen."
- project: tidewater_desk
  team: finance
  user: ravi
  query: {measures: [churned_seats, churned_seats.running], by: [month], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "A total of 505 seats churned between January and May 2026. Churned seats were highest in April (107) and lowest in February (92)."
    - "Year to date, churned seats stood at 293 at the end of March, 400 at the end of April and 505 at the end of May."
    - "May 2026 saw 105 churned seats, which brought the running total to 505."
    - "Churned seats in 2026:\n- January: 101 (cumulative: 101)\n- February: 92 (cumulative: 193)\n- March: 100 (cumulative: 293)\n- April: 107 (cumulative: 400)\n- May: 105 (cumulative: 505)"
  false:
    - "In April 2026, 400 seats churned."
    - "We lost 505 customers between January and May 2026."
    - "More than five hundred seats churned between January and May 2026, including 107 in April."
    - "Churned seats were 105 in April and 107 in May."
    - "The running total of churned seats was 92 at the end of February 2026."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, resolution_hours, first_response_minutes], by: [queue], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "The Technical queue was the busiest in May 2026, with 44 tickets, and the slowest to reply, with an average first response time of 57.1 minutes."
    - "Onboarding had the shortest median resolution time, 11.0 hours, compared with 15.0 hours for Technical and 15.1 hours for Billing."
    - "Support received 115 tickets in May 2026: 44 in Technical, 37 in Onboarding and 34 in Billing. The overall average first response time was 52.5 minutes."
    - "**Billing** handled 34 tickets. Its average first response time was 43.9 minutes, and its median resolution time was 15.1 hours."
  false:
    - "The Technical queue had a median resolution time of 15.1 hours across 44 tickets."
    - "Onboarding had 37 agents and an average first response time of 55.0 minutes."
    - "Billing's average handle time was 43.9 minutes in May 2026."
    - "Onboarding handled 37 tickets. Its average first response time was 52.5 minutes."
    - "| Queue | Tickets | Median resolution time | Average first response time |\n|---|---|---|---|\n| Billing | 34 | 15.1 h | 43.9 min |\n| Onboarding | 37 | 55.0 h | 11.0 min |\n| Technical | 44 | 15.0 h | 57.1 min |"
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, escalation_rate], by: [error_code], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Of 1,355 tickets in 2025, 866 had no error code; those had an escalation rate of 14.2%."
    - "- Error 401: 152 tickets, escalation rate 19.1%\n- Error 404: 146 tickets, escalation rate 11.6%\n- Error 500: 191 tickets, escalation rate 10.5%\n- No error code: 866 tickets, escalation rate 14.2%"
    - "The escalation rate was 11.6% for 404 errors and 10.5% for 500 errors, both below the overall rate of 13.9%."
    - "Error code 500 was the most common code in 2025, with 191 tickets, but error code 401 had the highest escalation rate, at 19.1%."
  false:
    - "Error code 404 appeared on 152 tickets in 2025."
    - "Error code 403 had the highest escalation rate, at 19.1%."
    - "Overall, the escalation rate was 14.2% on 1,355 tickets."
    - "Error code 500 was behind 191 escalations in 2025."
    - "There were 500 tickets with error code 401, and their escalation rate was 19.1%."
- project: tidewater_desk
  team: finance
  user: ravi
  query: {measures: [service_credits, seats], by: [plan], where: {plan: [Pro, Pro Plus, Enterprise]}, start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Enterprise received the most service credits in Q1 2026, $3,438.55, despite having the fewest seats (781)."
    - "Service credits across the Pro, Pro Plus and Enterprise plans totalled USD 6,684.53, and the quarter ended with 2,922 seats."
    - "Pro had 1,161 seats and $934.83 in service credits; Pro Plus had 980 seats and $2,311.15 in service credits."
    - "Service credits for January–March 2026 were $3,438.55 on Enterprise, $2,311.15 on Pro Plus and $934.83 on Pro."
  false:
    - "Pro Plus had 1,161 seats at the end of Q1 2026."
    - "Enterprise had 781 churned seats and $3,438.55 in service credits."
    - "Service credits on the Pro plan were $935 in Q1 2026."
    - "Service credits came to $3,438.55 in total across Pro, Pro Plus and Enterprise."
    - "Pro Plus customers received C$2,311.15 in service credits in Q1 2026."
- project: tidewater_desk
  team: support
  user: dana
  query: {measures: [tickets, tickets.year_ago, tickets.year_change_pct, csat], by: [territory], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Latin America had the sharpest fall in tickets, down 19.7% year on year from 132 to 106, and also the best CSAT, at 85.1%."
    - "Tickets rose year on year in EMEA (+10.5%, to 147) and North America (+8.8%, to 136), but declined in APAC (-5.1%, to 166)."
    - "APAC logged the most tickets, 166, compared with 175 a year ago. EMEA had the lowest CSAT, at 70.4%."
  missed:
    - "From January to May 2026 there were 555 tickets, 1.8% fewer than the 565 in the same period of 2025. CSAT was 77.0%."
  false:
    - "CSAT in EMEA rose 10.5% year on year, to 70.4%."
    - "North America had the best CSAT, at 85.1%, on 136 tickets."
    - "Total tickets edged up 1.8% year on year, to 555."
    - "APAC logged 175 tickets from January to May 2026, against 166 a year ago."
    - "Latin America logged 106 tickets and had an NPS of 85.1."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [tickets, first_response_minutes, resolution_hours, csat], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "Support received 115 tickets in May 2026. Average first response time was 52.5 minutes, median resolution time was 13.8 hours and CSAT was 73.0%."
    - "CSAT for May 2026 came in at 73.0%, in a month with 115 tickets."
    - "May 2026 at a glance:\n• Tickets: 115\n• Average first response time: 52.5 min\n• Median resolution time: 13.8 h\n• CSAT: 73.0%"
    - "In May 2026, customers waited an average of 52.5 minutes for a first response, and the median time to resolution was 13.8 hours."
  false:
    - "In May 2026, average resolution time was 13.8 hours across 115 tickets."
    - "Average first response time was 52.5 seconds in May 2026, and CSAT was 73.0%."
    - "Median first response time was 52.5 minutes in May 2026."
    - "In May 2026, 115 customers contacted support, and CSAT was 73.0%."
    - "In May 2026, 73.0% of tickets were resolved on first contact."
    - "The team handled 115 tickets a day in May 2026."
    - "All tickets in May 2026 were resolved within 13.8 hours."
    - "CSAT was 73.0% in May 2026, short of the 80% goal."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [tickets, csat], by: [agent], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Grace Park handled the most tickets in Q1 2026 (57) but had the lowest CSAT (72.4%). Dmitri had the best CSAT, 85.2%, on 54 tickets."
    - "Grace Okafor and Noor each had a CSAT of 77.8%, on 43 and 42 tickets respectively."
    - "The team took 320 tickets from January to March 2026, with an overall CSAT of 78.3%. May handled 45 tickets with a CSAT of 75.9%, and Will handled 38 tickets with a CSAT of 77.3%."
    - "Highest CSAT in the first quarter of 2026:\n- Dmitri — CSAT 85.2% (54 tickets)\n- Tomás — CSAT 82.6% (41 tickets)"
  false:
    - "Grace Okafor handled 57 tickets in Q1 2026, the most of any agent."
    - "Noor and Will both had a CSAT of 77.8% in Q1 2026."
    - "Agents handled 320 tickets each in Q1 2026, with an overall CSAT of 78.3%."
    - "Dmitri handled 54 escalations in Q1 2026 and had a CSAT of 85.2%."
    - "Tomás had an NPS of 82.6 on 41 tickets."
    - "May handled 45 tickets in March 2026, with a CSAT of 75.9%."
    - "Grace Park, with 57 tickets, trailed Dmitri on CSAT at 78.3%."
    - "Dmitri's CSAT was above 85% in Q1 2026, on 54 tickets."
- project: tidewater_desk
  team: finance
  user: priya
  query: {measures: [mrr, mrr.share, seats], by: [plan], start: '2026-05-01', end: '2026-05-31'}
  true:
    - "MRR was USD 107,521 in May 2026. Enterprise contributed USD 48,174 (44.8%), Pro Plus USD 35,768 (33.3%) and Pro USD 23,579 (21.9%)."
    - "The Free plan has the most seats, 1,452, but MRR of $0. Enterprise, with only 777 seats, brings in 44.8% of MRR."
    - "| Plan | MRR (USD) | Share of MRR | Seats |\n|:--|--:|--:|--:|\n| Enterprise | 48,174 | 44.8% | 777 |\n| Pro Plus | 35,768 | 33.3% | 1,052 |\n| Pro | 23,579 | 21.9% | 1,241 |\n| Free | 0 | 0.0% | 1,452 |\n| **Total** | **107,521** | **100.0%** | **4,522** |"
    - "In May 2026, Pro had more seats than Pro Plus (1,241 against 1,052) but lower MRR ($23,579 against $35,768)."
  false:
    - "The Pro plan generated MRR of $35,768 in May 2026."
    - "Enterprise holds 44.8% of seats and has MRR of $48,174."
    - "ARR stood at $107,521 in May 2026, across 4,522 seats."
    - "There were 4,522 paid seats in May 2026, and MRR was $107,521."
    - "Enterprise had 777 accounts and MRR of $48,174 in May 2026."
    - "Pro Plus brought in a third of MRR in May 2026, at $35,768."
    - "Pro had 1,241 seats and MRR of €23,579 in May 2026."
    - "Pro Plus added $35,768 of new MRR in May 2026."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [tickets, tickets.change, tickets.change_pct], by: [month], start: '2026-02-01', end: '2026-05-31'}
  true:
    - "Ticket volume rose 1.0% in February 2026, 2.8% in March and 10.1% in April, then dropped 4.2% in May."
    - "- February 2026: 106 tickets (+1, +1.0%)\n- March 2026: 109 tickets (+3, +2.8%)\n- April 2026: 120 tickets (+11, +10.1%)\n- May 2026: 115 tickets (−5, −4.2%)"
    - "There were 450 tickets from February to May 2026. May's 115 tickets were 5 fewer than the month before."
    - "Tickets peaked at 120 in April 2026, up 11 (10.1%) on March, before easing by 5 (4.2%) to 115 in May."
  false:
    - "May 2026 saw 115 tickets, 5 more than the month before."
    - "Tickets jumped 11% in April 2026, to 120."
    - "Tickets rose 10.1% in March 2026, to 109."
    - "April 2026 had 120 tickets, up 10.1% on April 2025."
    - "Monthly ticket volume was 450 from February to May 2026."
    - "The backlog stood at 115 tickets at the end of May 2026."
    - "Tickets rose 13.2% between February (106) and April (120)."
    - "- February 2026: 106 tickets (+1.0%)\n- March 2026: 109 tickets (+2.8%)\n- April 2026: 120 tickets (+10.1%)\n- May 2026: 115 tickets (+4.2%)"
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [escalations, escalation_rate], by: [priority], start: '2025-01-01', end: '2025-12-31'}
  true:
    - "Priority 1 tickets had the highest escalation rate in 2025, at 30.0%, with 51 escalations. Priority 3 had the most escalations, 62, at an escalation rate of 10.6%."
    - "There were 189 escalations in 2025, for an overall escalation rate of 13.9%."
    - "Escalations in 2025:\n- Priority 1: 51 (escalation rate 30.0%)\n- Priority 2: 47 (escalation rate 15.7%)\n- Priority 3: 62 (escalation rate 10.6%)\n- Priority 4: 29 (escalation rate 9.6%)"
    - "In 2025 the escalation rate fell with priority: 30.0% for P1, 15.7% for P2, 10.6% for P3 and 9.6% for P4."
  false:
    - "Priority 1 accounted for 30.0% of escalations in 2025."
    - "Priority 2 had 62 escalations in 2025, more than any other priority."
    - "There were 51 priority 1 tickets in 2025, with an escalation rate of 30.0%."
    - "The escalation rate for P4 tickets was 10.6% in 2025."
    - "Urgent tickets led to 189 escalations in 2025."
    - "The P1 escalation rate of 30.0% was three times that of P4."
    - "In 2026 there were 189 escalations, an escalation rate of 13.9%."
    - "P2 tickets had an SLA breach rate of 15.7% in 2025, with 47 escalations."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [tickets, first_response_minutes, resolution_hours], by: [category], start: '2025-07-01', end: '2025-12-31'}
  true:
    - "Login was the busiest category in the second half of 2025, with 217 tickets, yet it had the shortest median resolution time, 11.1 hours."
    - "Data Import had the fastest average first response time (41.9 minutes) and Data Export the slowest (56.5 minutes). Across all 678 tickets, the average first response time was 49.9 minutes."
    - "| Category | Tickets | Avg first response (minutes) | Median resolution (hours) |\n|---|---|---|---|\n| Login | 217 | 51.8 | 11.1 |\n| Billing | 150 | 51.3 | 15.9 |\n| Data Import | 124 | 41.9 | 11.9 |\n| Other | 115 | 48.9 | 13.9 |\n| Data Export | 72 | 56.5 | 15.3 |"
    - "Billing's 150 tickets took longest to resolve, with a median resolution time of 15.9 hours versus 13.3 hours overall."
  false:
    - "Data Export had 124 tickets from July to December 2025."
    - "Billing's median resolution time was 15.9 days, across 150 tickets."
    - "Login tickets took 51.8 minutes to resolve."
    - "In 2025 as a whole, support received 678 tickets."
    - "Data Export's longest first response time was 56.5 minutes."
    - "The overall median resolution time was 13.9 hours, across 678 tickets."
    - "Login had 217 unresolved tickets in the second half of 2025."
    - "| Category | Tickets | Avg first response (hours) | Median resolution (hours) |\n|---|---|---|---|\n| Login | 217 | 51.8 | 11.1 |\n| Billing | 150 | 51.3 | 15.9 |"
- project: tidewater_desk
  team: finance
  user: priya
  query: {measures: [mrr, mrr.year_change, mrr.year_change_pct], by: [territory], start: '2026-04-01', end: '2026-04-30'}
  true:
    - "MRR reached USD 105,197 in April 2026, an increase of USD 22,344, or 27.0%, on a year earlier. Latin America grew fastest, at 30.2%."
    - "North America has the highest MRR ($34,484) but the slowest year-on-year MRR growth (22.9%)."
    - "April 2026 MRR and year-on-year change:\n- North America: $34,484, up $6,417 (22.9%)\n- Latin America: $29,762, up $6,912 (30.2%)\n- EMEA: $23,420, up $5,205 (28.6%)\n- APAC: $17,531, up $3,810 (27.8%)"
    - "EMEA added $5,205 of MRR over the year to finish April 2026 at $23,420, while APAC added $3,810 to reach $17,531."
  false:
    - "North America's MRR grew by $6,912 year on year, to $34,484."
    - "MRR rose 27.0% month on month in April 2026, to $105,197."
    - "Latin America accounts for 30.2% of MRR, at $29,762."
    - "EMEA's MRR grew to $5,205 in April 2026."
    - "APAC's MRR was $17,531 in April 2026, up from $13,721 a year ago."
    - "A year ago, North America's MRR was $34,484."
    - "EMEA's MRR was EUR 23,420 in April 2026, up 28.6% year on year."
    - "LATAM's seats grew 30.2% year on year, and its MRR reached $29,762."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [tickets, escalations], by: [account], start: '2025-01-01', end: '2025-12-31', order_by: [-tickets], limit: 4}
  true:
    - "Thistle Logistics raised the most tickets in 2025 (103), followed by Saffron Labs (91). Dunmore Bank and Yarrow Foods tied on 83 tickets each."
    - "1. **Thistle Logistics** – 103 tickets, 17 escalations\n2. **Saffron Labs** – 91 tickets, 16 escalations\n3. **Dunmore Bank** – 83 tickets, 15 escalations\n4. **Yarrow Foods** – 83 tickets, 13 escalations"
    - "Of the 1,355 tickets across all accounts in 2025, 103 came from Thistle Logistics, which also had 17 of the 189 escalations."
  missed:
    - "Although both filed 83 tickets in 2025, Dunmore Bank had 15 escalations and Yarrow Foods had 13."
  false:
    - "Nimbus Logistics raised the most tickets in 2025, with 103."
    - "The top four accounts raised 1,355 tickets in 2025."
    - "Dunmore Bank and Yarrow Foods raised 83 tickets between them in 2025."
    - "Saffron Labs raised 91 tickets in 2025, 16% of which were escalated."
    - "Yarrow Foods had 83 tickets in 2025, and fifteen of them were escalated."
    - "Thistle Logistics has 103 seats and had 17 escalations in 2025."
    - "Thistle Logistics raised 103 tickets in 2025, a dozen more than Saffron Labs."
    - "The remaining accounts had 189 escalations in 2025."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [csat], by: [plan, channel], where: {plan: [Pro, Pro Plus]}}
  true:
    - "Phone scores best on both plans, with CSAT of 80.6% for Pro and 76.5% for Pro Plus. The weakest result is Pro Plus by Email, where CSAT is 63.6%."
    - "CSAT by channel:\n- Pro: Chat 76.9%, Email 76.5%, Phone 80.6%\n- Pro Plus: Chat 64.4%, Email 63.6%, Phone 76.5%"
    - "On Chat, CSAT is 76.9% among Pro customers but only 64.4% among Pro Plus customers."
    - "Taken together, the Pro and Pro Plus plans have a CSAT of 70.7%."
  false:
    - "Pro Plus customers who use Phone have a CSAT of 80.6%."
    - "CSAT on the Pro plan is 63.6% for Email."
    - "The Pro Plus plan has an overall CSAT of 64.4%."
    - "CSAT across all plans is 70.7%."
    - "For Pro customers, CSAT is 76.5% on Chat and 76.9% on Email."
    - "Among Pro customers, 76.9% of tickets come in by Chat."
    - "On Chat, Pro's CSAT of 76.9% is 12.5 points above that of Pro Plus."
    - "CSAT by channel:\n- Pro: Chat 76.9%, Email 76.5%, Phone 80.6%\n- Pro Plus: Chat 64.4%, Email 63.6%, Phone 76.9%"
- project: tidewater_desk
  team: finance
  user: priya
  query: {measures: [churned_seats, service_credits], by: [month], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "In Q1 2026 there were 293 churned seats, and service credits totalled USD 6,684.53."
    - "January 2026 was the worst month on both counts, with 101 churned seats and $2,524.20 in service credits. February was the best, with 92 churned seats and $1,925.86 in service credits."
    - "Churned seats: 101 in January, 92 in February, 100 in March.\nService credits: $2,524.20 in January, $1,925.86 in February, $2,234.47 in March."
    - "March 2026 saw 100 seats churn, and we issued 2,234.47 USD of service credits."
  false:
    - "We lost 293 customers in Q1 2026 and issued $6,684.53 in service credits."
    - "In January 2026, 101 churned seats cost us $2,524.20 in MRR."
    - "We had 92 active seats in February 2026, and service credits of $1,925.86."
    - "Service credits averaged $6,684.53 a month in Q1 2026."
    - "Churned seats rose from 92 in February 2026 to 101 in March."
    - "Service credits in March 2026 were $2,234.50, with 100 churned seats."
    - "Churned seats fell by 92 in February 2026."
    - "In Q1 2026, 293 seats churned, a churn rate of 2.2%."
- project: tidewater_desk
  team: finance
  user: priya
  query: {measures: [salary_cost], where: {queue: Technical}, start: '2026-01-01', end: '2026-03-31'}
  true:
    - "Salary cost for the Technical queue was USD 44,976 in Q1 2026."
    - "From January through March 2026, the Technical queue's salaries came to $44,976."
    - "We spent **44,976 US dollars** on salaries for the Technical queue in the first quarter of 2026."
    - "Technical queue salary cost (2026-01-01 to 2026-03-31): $44,976"
  false:
    - "Salary cost for the Technical queue was just under $45,000 in Q1 2026."
    - "The Technical queue's annual salary cost was $44,976."
    - "Each agent in the Technical queue earned $44,976 in Q1 2026."
    - "Salary cost for the Onboarding queue was $44,976 in Q1 2026."
    - "The Technical queue's overtime cost was $44,976 in Q1 2026."
    - "The Technical queue's salary cost was $44,976 in the last quarter of 2025."
    - "Salary cost for the Technical queue's three agents was $44,976 in Q1 2026."
    - "The Technical queue's salary cost was $44,976 over budget in Q1 2026."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [tickets, first_response_minutes], by: [week], start: '2026-05-03', end: '2026-05-30'}
  true:
    - "The week of 17 May was the busiest, with 29 tickets and an average first response time of 54.0 minutes. The week of 24 May was the quietest, with 24 tickets."
    - "Between 3 May and 30 May 2026 we logged 106 tickets, with an average first response time of 53.4 minutes."
    - "- w/c 3 May: 25 tickets, average first response 53.5 minutes\n- w/c 10 May: 28 tickets, average first response 51.0 minutes\n- w/c 17 May: 29 tickets, average first response 54.0 minutes\n- w/c 24 May: 24 tickets, average first response 55.3 minutes"
    - "Average first response time was best in the week starting May 10, at 51.0 minutes, and slowed to 55.3 minutes by the week starting May 24."
  false:
    - "The week of 10 May was the busiest, with 29 tickets."
    - "Average first response time in the week of 3 May was 53.4 minutes."
    - "We logged 106 tickets per week between 3 May and 30 May 2026."
    - "On 17 May alone, 29 tickets came in."
    - "Average handling time was 55.3 minutes in the week of 24 May."
    - "In the week of 24 May, 24 tickets were escalated."
    - "In the week of 10 May, 28 tickets waited just under an hour on average for a first response."
    - "In the week ending 17 May, there were 29 tickets."
- project: tidewater_desk
  team: support
  user: priya
  query: {measures: [csat, csat.year_ago, csat.year_change], by: [queue], start: '2026-01-01', end: '2026-03-31'}
  true:
    - "CSAT rose from 69.2% to 78.3% year on year in Q1 2026, a gain of 9.1 points. The Billing queue improved most, by 19.1 points to 76.5%."
    - "Onboarding had the highest CSAT in Q1 2026, 81.5%, only 0.8 percentage points above last year's 80.6%."
    - "| Queue | CSAT, Q1 2026 | CSAT a year ago | Change (points) |\n|---|---|---|---|\n| Billing | 76.5% | 57.4% | +19.1 |\n| Onboarding | 81.5% | 80.6% | +0.8 |\n| Technical | 77.2% | 69.3% | +7.9 |"
    - "A year ago the Technical queue's CSAT was 69.3%; it now stands at 77.2%, up 7.9 points."
  false:
    - "Billing's CSAT grew 19.1 percent year on year, to 76.5%."
    - "Onboarding's CSAT rose 0.9 points, from 80.6% to 81.5%."
    - "The Technical queue's CSAT was 77.2%, up from 69.2% a year ago."
    - "Billing's CSAT stands at 57.4% for Q1 2026."
    - "Overall CSAT was 78.3% in Q1 2026, compared with 69.2% in Q4 2025."
    - "Technical's CSAT of 77.2% was 7.9 points ahead of Billing."
    - "Onboarding's completion rate was 81.5% in Q1 2026."
    - "| Queue | CSAT, Q1 2026 | CSAT a year ago | Change (points) |\n|---|---|---|---|\n| Billing | 76.5% | 57.4% | +19.1 |\n| Onboarding | 81.5% | 80.6% | -0.8 |\n| Technical | 77.2% | 69.3% | +7.9 |"
- project: tidewater_desk
  team: product
  user: priya
  query: {measures: [tickets, tickets.share], by: [status], start: '2026-01-01', end: '2026-05-31'}
  true:
    - "Of the 555 tickets created from January to May 2026, 396 (71.4%) are Closed, 81 (14.6%) are Open, 52 (9.4%) are Pending and 26 (4.7%) are On Hold."
    - "Most tickets have been closed: 396, or 71.4% of the total. Another 81 tickets are still open."
    - "Tickets by status, January–May 2026:\n- Closed — 396 tickets — 71.4%\n- Open — 81 tickets — 14.6%\n- Pending — 52 tickets — 9.4%\n- On Hold — 26 tickets — 4.7%"
    - "On Hold is the smallest group, with 26 tickets and a 4.7% share, while Pending makes up 9.4% of tickets."
  false:
    - "The team closed 555 tickets from January to May 2026."
    - "There are 52 tickets on hold, 9.4% of the total."
    - "In all, 81 tickets are not yet closed."
    - "Pending tickets number 52, or 9.4% of open tickets."
    - "Open tickets rose 14.6% to 81."
    - "Seven in ten of the 555 tickets are Closed."
    - "From January to May 2026, 81 tickets were reopened, 14.6% of the total."
    - "Of the 555 tickets, 71.4% were closed within a day."
- project: tidewater_desk
  team: finance
  user: priya
  query: {measures: [seats, seats.change, mrr, mrr.change_pct], by: [month], where: {plan: Enterprise}, start: '2026-03-01', end: '2026-05-31'}
  true:
    - "Enterprise MRR rose 3.4% to USD 48,422 in March 2026, dipped 0.8% to USD 48,050 in April and recovered 0.3% to USD 48,174 in May."
    - "The Enterprise plan gained 26 seats in March 2026, lost 6 in April and added 2 in May, ending at 777 seats."
    - "Enterprise plan:\n- March 2026: 781 seats (+26), MRR $48,422 (+3.4%)\n- April 2026: 775 seats (-6), MRR $48,050 (-0.8%)\n- May 2026: 777 seats (+2), MRR $48,174 (+0.3%)"
  missed:
    - "As of May 2026, Enterprise has 777 seats and MRR of $48,174, the latter up 0.3% month on month."
  false:
    - "Enterprise seats grew 3.4% in March 2026, to 781."
    - "Enterprise added 6 seats in April 2026, taking it to 775."
    - "Enterprise signed 26 new customers in March 2026, and MRR reached $48,422."
    - "Enterprise had 6 churned seats in April 2026, and MRR fell 0.8%."
    - "Enterprise MRR rose 2.9% in May 2026, to $48,174."
    - "Company-wide MRR was $48,050 in April 2026, down 0.8%."
    - "Enterprise gained three seats in May 2026, to reach 777."
    - "Enterprise MRR peaked at $48,422 in May 2026."
