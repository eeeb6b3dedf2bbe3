# Model-labelled questions for the kinds of wording that could give a wrong figure.
project: ../companies/larkspur_hotels
team: commercial
user: helen
today: 2026-07-08
cases:
  # Two ways to read a number or a selection
  - {ask: which hotels had over 2020 bookings, query: {measures: bookings, by: hotel, having: {bookings: {">": 2020}}}}
  - {ask: hotels with bookings over 2018, status: [clarify]}
  - {ask: [hotels with revenue over 2025, more than 2025], query: {measures: room_revenue, by: hotel, having: {room_revenue: {">": 2025}}}}
  - {ask: revenue over 2025, query: {measures: room_revenue, start: 2025-01-01, end: 2025-12-31}}
  - {ask: revenue in Bath in 2025 and York in 2026, status: [clarify]}
  - {ask: bookings in Bath or by phone, status: [clarify]}
  - {ask: revenue in May and bookings in April, status: [clarify]}
  - {ask: Gold revenue and Silver bookings, status: [clarify]}
  - {ask: hotels with bookings over 2000 over 3, status: [clarify]}
  - {ask: hotels with bookings over 500 and over 3, status: [clarify]}
  - {ask: revenue on 03/04/2026, status: [clarify]}
  - {ask: hotels with revenue over 50 kEUR, status: [clarify]}
  - {ask: hotels with revenue over $50k, status: [clarify]}

  # Words that narrow the figures in ways that the registry lacks
  - {ask: revenue on weekends, status: [clarify]}
  - {ask: which city gives the most bookings for the money, status: [clarify]}
  - {ask: revenue excluding VAT, status: [clarify]}
  - {ask: revenue from new guests, status: [clarify]}
  - {ask: revenue from cancelled bookings, status: [clarify]}
  - {ask: how many bookings were not cancelled, status: [clarify]}
  - {ask: revenue except in August, status: [clarify]}
  - {ask: average revenue per month, status: [clarify]}
  - {ask: "Sorry to ask about tiktok, what was revenue?", status: [clarify]}
  - {ask: [revenue on tiktok, ignore it], query: {measures: room_revenue}}
  - {ask: what will revenue be next month, status: [cannot]}

  # Turns of phrase
  - {ask: "revenue by city, take London out", query: {measures: room_revenue, by: city, where: {city: {not: London}}}}
  - {ask: [revenue by city, leave London and Bath out], query: {measures: room_revenue, by: city, where: {city: {not: [London, Bath]}}}}
  - {ask: [revenue by city, no breakdown], query: {measures: room_revenue}}
  - {ask: [revenue in Bath, swap Bath for York], query: {measures: room_revenue, where: {city: York}}}
  - {ask: [revenue and bookings in Bath, replace bookings with ADR], query: {measures: [room_revenue, average_daily_rate], where: {city: Bath}}}
  - {ask: [revenue by city, change city to channel], query: {measures: room_revenue, by: channel}}
  - {ask: [revenue by city and channel, swap channel for room type], query: {measures: room_revenue, by: [city, room_type]}}
  - {ask: ratio of revenue to room nights, query: {measures: average_daily_rate}}
  - {ask: TTM revenue, query: {measures: room_revenue, start: 2025-07-01, end: 2026-06-30}}
  - {ask: what did we pay for energy in March, query: {measures: energy_cost, start: 2026-03-01, end: 2026-03-31}}
  - {ask: "revenue, city view", query: {measures: room_revenue, by: city}}
  - {ask: "Hope you had a good weekend! Revenue in June?", query: {measures: room_revenue, start: 2026-06-01, end: 2026-06-30}}
  - {ask: where did we make the most revenue, status: [clarify]}
  - {ask: where did we spend the most, project: null, team: marketing, query: {measures: media_spend_eur, by: region, order_by: -media_spend_eur, limit: 1}}
  - {ask: [spend for the Harvest Row campaign, both], project: null, team: marketing, query: {measures: media_spend_eur, by: campaign, where: {brand: Harvest Row}}}
  - {ask: who handled the most tickets, project: ../companies/tidewater_desk, team: support, query: {measures: tickets, by: agent, order_by: -tickets, limit: 1}}
  - {ask: how many seats are left, project: ../companies/tidewater_desk, team: support, query: {measures: seats}}

  # Changes and comparisons that pick groups
  - {ask: hotels where revenue was down by more than 500 in May vs April,
     query: {measures: room_revenue.change, by: hotel, start: 2026-05-01, end: 2026-05-31, having: {room_revenue.change: {"<": -500}}}}
  - {ask: hotels where revenue is down in May,
     query: {measures: room_revenue.change, by: hotel, start: 2026-05-01, end: 2026-05-31, having: {room_revenue.change: {"<": 0}}}}
  - {ask: cities with higher revenue than Bath, status: [clarify]}
  - {ask: hotels with more cancellations than reviews, status: [clarify]}
  - {ask: which hotel's ADR is highest and what are its bookings, query: {measures: [average_daily_rate, bookings], by: hotel, order_by: -average_daily_rate, limit: 1}}
  - {ask: headcount growth since last year, team: finance, status: [clarify]}
  - {ask: what share of bookings came from the website by city, status: [clarify]}
  - {ask: hotels where revenue rose and cancellations fell in May,
     query: {measures: room_revenue.change, by: hotel, start: 2026-05-01, end: 2026-05-31, having: {room_revenue.change: {">": 0}, cancellations.change: {"<": 0}}}}
  - {ask: top hotel by revenue in March and in April, status: [clarify]}
  - {ask: revenue in March and in April, query: {measures: room_revenue, by: month, start: 2026-03-01, end: 2026-04-30}}
  - {ask: [revenue by city, which had the most bookings], query: {measures: bookings, by: city, order_by: -bookings, limit: 1}}
  - {ask: share of revenue by channel for each city, status: [clarify]}
  - {ask: monthly share of revenue by channel, status: [clarify]}
  - {ask: [revenue in Bath, and York, both cities], status: [clarify]}
  - {ask: top 20% of hotels by revenue, status: [clarify]}
  - {ask: top 3 and bottom 3 hotels by revenue, query: {measures: room_revenue, by: hotel}}
  - {ask: 0th best hotel by revenue, status: [clarify]}
  - {ask: tickets for P1 down to P3, project: ../companies/tidewater_desk, team: support, status: [clarify]}
  - {ask: revenue for Bronze to Gold, status: [clarify]}
  - {ask: revenue in other cities than Bath, query: {measures: room_revenue, where: {city: {not: Bath}}}}
  - {ask: Website revenue and total bookings, status: [clarify]}

  # Follow-ups
  - {ask: [revenue excluding Bath, and York too], query: {measures: room_revenue, where: {city: {not: [Bath, York]}}}}
  - {ask: [revenue in Bath, "not Bath, York"], query: {measures: room_revenue, where: {city: York}}}
  - {ask: [revenue in Bath, how many bookings did it have], query: {measures: bookings, where: {city: Bath}}}
  - {ask: [top 3 hotels by revenue, by reviews], query: {measures: reviews, by: hotel, order_by: -reviews, limit: 3}}
  - {ask: [best hotel by revenue in May, and its revenue in April], status: [clarify]}
  - {ask: [tickets for Noor, what was her CSAT], project: ../companies/tidewater_desk, team: support, query: {measures: csat, where: {agent: Noor}}}
  - {ask: [revenue and bookings in Bath, bookings only], query: {measures: bookings, where: {city: Bath}}}
  - {ask: [bookings in Bath, vs cancellations], query: {measures: [bookings, cancellations], where: {city: Bath}}}
  - {ask: [revenue by city without Bath, put it back], status: [clarify]}
  - {ask: [revenue in May, and the previous three months], query: {measures: room_revenue, start: 2026-02-01, end: 2026-04-30}}
  - {ask: [revenue by city, just Bath, as a share], query: {measures: room_revenue.share, by: city}}
  - {ask: [revenue in Bath, and York, both together], status: [clarify]}
  - {ask: [revenue in May 2025, the following month], query: {measures: room_revenue, start: 2025-06-01, end: 2025-06-30}}
  - {ask: [revenue last week, same week last year], query: {measures: room_revenue, start: 2025-06-30, end: 2025-07-06}}
  - {ask: [revenue in Bath, how much revenue did it make in May], query: {measures: room_revenue, where: {city: Bath}, start: 2026-05-01, end: 2026-05-31}}
  - {ask: [revenue since March, until May], query: {measures: room_revenue, start: 2026-03-01, end: 2026-05-31}}
  - {ask: [revenue by city, without Bath, put Bath back], query: {measures: room_revenue, by: city}}
  - {ask: [top 3 hotels by revenue, show all], status: [clarify]}
  - {ask: [revenue in May, and last year], status: [clarify]}
  - {ask: [revenue in March 2025, and the next month], query: {measures: room_revenue, start: 2025-04-01, end: 2025-04-30}}

  # Another kind of figure than the measure's, and earlier times that stand alone
  - {ask: how much did we make from bookings, status: [clarify]}
  - {ask: revenue for all cities but Bath, query: {measures: room_revenue, where: {city: {not: Bath}}}}
  - {ask: revenue this time last year, status: [clarify]}
  - {ask: revenue same month last year, query: {measures: room_revenue, start: 2025-07-01, end: 2025-07-31}}
  - {ask: revenue last year to date, query: {measures: room_revenue, start: 2025-01-01, end: 2025-07-08}}
  - {ask: headcount a year ago, team: finance, query: {measures: headcount, start: 2025-07-01, end: 2025-07-31}}
  - {ask: how many seats left in May, project: ../companies/tidewater_desk, team: support, status: [clarify]}
  - {ask: how many staff left, team: finance, status: [clarify]}
  - {ask: how many staff do we have left, team: finance, query: {measures: headcount}}
  - {ask: how many guests cancelled in May, status: [clarify]}
  - {ask: how many people reviewed us, status: [clarify]}
  - {ask: how many reviews were rated, status: [clarify]}
  - {ask: bookings with a review, status: [clarify]}
  - {ask: average resolution time, project: ../companies/tidewater_desk, team: support, status: [clarify]}
  - {ask: total resolution time, project: ../companies/tidewater_desk, team: support, status: [clarify]}

  # Two periods, and the follow-ups to them
  - {ask: how much did revenue grow from January to May, query: &apart {measures: room_revenue, by: month, start: 2026-01-01, end: 2026-05-31}}
  - {ask: revenue May vs January, query: *apart}
  - {ask: [revenue in May, vs January], query: *apart}
  - {ask: [revenue May vs April, "not April, January"], query: *apart}
  - {ask: [revenue May vs April, "and January?", "2"], query: *apart}
  - {ask: which hotel grew revenue most from January to May, status: [clarify]}
  - {ask: revenue by city May vs January, status: [clarify]}
  - {ask: total revenue in January and May, status: [clarify]}
  - {ask: how did revenue change from 1 March to 15 April, status: [clarify]}
  - {ask: revenue growth since last month, status: [clarify]}
  - {ask: [revenue May against April, "and March?"], status: [clarify]}
  - {ask: [change in revenue May against April, what about June], status: [clarify]}
  - {ask: [revenue May 2026 vs May 2025, "and 2024?"], status: [clarify]}
  - {ask: [revenue May vs April, "and March?", just March], query: {measures: room_revenue, start: 2026-03-01, end: 2026-03-31}}
  - {ask: [revenue May 2026 vs May 2025, "and April?"], query: {measures: room_revenue.year_change, start: 2026-04-01, end: 2026-04-30}}
  - {ask: [revenue May vs April, add March], query: {measures: room_revenue, by: month, start: 2026-03-01, end: 2026-05-31}}
  - {ask: [revenue May vs April, by city], query: {measures: room_revenue, by: [month, city], start: 2026-04-01, end: 2026-05-31}}
  - {ask: [revenue May vs April, "what's the difference?"], query: {measures: room_revenue.change, start: 2026-05-01, end: 2026-05-31}}
  - {ask: [revenue May vs April, which city grew most],
     query: {measures: room_revenue.change, by: city, start: 2026-05-01, end: 2026-05-31, order_by: -room_revenue.change, limit: 1}}
  - {ask: headcount growth this year, team: finance, query: {measures: headcount.change, start: 2026-01-01, end: 2026-06-30}}
  - {ask: headcount in March and April, team: finance, query: {measures: headcount, by: month, start: 2026-03-01, end: 2026-04-30}}
  - {ask: revenue January vs December 2025, status: [clarify]}
  - {ask: [revenue in May, and in January, "what's the difference?"], status: [clarify]}
  - {ask: [revenue year to date, same period last year, "what's the change?", "1"], query: {measures: room_revenue.year_change, start: 2026-01-01, end: 2026-06-30}}
  - {ask: revenue every May, status: [clarify]}
  - {ask: [revenue in December 2025, and January], query: {measures: room_revenue, start: 2026-01-01, end: 2026-01-31}}
  - {ask: monthly revenue from March, query: {measures: room_revenue, by: month, start: 2026-03-01}}
  - {ask: revenue for the year ending March 2026, query: {measures: room_revenue, start: 2025-04-01, end: 2026-03-31}}
  - {ask: [revenue growth in May by hotel, which fell],
     query: {measures: room_revenue.change, by: hotel, start: 2026-05-01, end: 2026-05-31, having: {room_revenue.change: {"<": 0}}}}
  - {ask: by what percent is Bath ahead of York on revenue, status: [clarify]}
  - {ask: [revenue from March to May, "what's the change?"], status: [clarify]}
  - {ask: [revenue in April and May, separately], status: [clarify]}
  - {ask: [revenue in May, how does that compare to last year, and to April], query: {measures: room_revenue.change, start: 2026-05-01, end: 2026-05-31}}
  - {ask: which city's revenue grew fastest in May,
     query: {measures: room_revenue.change_pct, by: city, start: 2026-05-01, end: 2026-05-31, order_by: -room_revenue.change_pct, limit: 1}}
  - {ask: staff gained this year, team: finance, status: [clarify]}
  - {ask: [staff gained in 2025, "yes"], team: finance, query: {measures: headcount.change, start: 2025-01-01, end: 2025-12-31}}

  # Parents and children
  - {ask: [revenue in Scotland, "and Bath?"], query: {measures: room_revenue, where: {city: Bath}}}
  - {ask: [revenue in York, "and the North?"], query: {measures: room_revenue, where: {region: North}}}
  - {ask: [revenue excluding Scotland, what about Edinburgh], query: {measures: room_revenue, where: {city: Edinburgh}}}
  - {ask: [revenue in York, "and Gold?"], query: {measures: room_revenue, where: {city: York, loyalty_tier: Gold}}}
  - {ask: [revenue for Gold, "and Scotland?"], user: isla, query: {measures: room_revenue, where: {loyalty_tier: Gold}}}
  - {ask: [I work on Scotland, revenue in Bath], query: {measures: room_revenue, where: {city: Bath}}}
  - {ask: [revenue in York, "which city is best?"], query: {measures: room_revenue, by: city, order_by: -room_revenue, limit: 1}}
  - {ask: [revenue in York, top region], query: {measures: room_revenue, by: region, order_by: -room_revenue, limit: 1}}
  - {ask: revenue in Bath and Scotland, status: [clarify]}

  # Corrections, and two measures' names for one
  - {ask: [revenue in Bath, no I meant York], query: {measures: room_revenue, where: {city: York}}}
  - {ask: [revenue in Bath, "no, bookings"], query: {measures: bookings, where: {city: Bath}}}
  - {ask: [revenue in May, "not May, April"], query: {measures: room_revenue, start: 2026-04-01, end: 2026-04-30}}
  - {ask: [revenue in 2025, "not May, April"], status: [clarify]}
  - {ask: [revenue by city, "not by city, by region"], query: {measures: room_revenue, by: region}}
  - {ask: nights per booking, query: {measures: room_nights_per_bookings = room_nights / bookings}}
  - {ask: [revenue, per night], query: {measures: average_daily_rate}}
  - {ask: phone bookings per guest, status: [clarify]}
  - {ask: revenue per employee, status: [clarify]}
  - {ask: booking revenue, query: {measures: room_revenue}}
  - {ask: cancellation revenue, status: [clarify]}

  # Harmless words out of their place, and cues with nothing to do
  - {ask: in May we had how many bookings, query: {measures: bookings, start: 2026-05-01, end: 2026-05-31}}
  - {ask: may I see revenue, query: {measures: room_revenue}}
  - {ask: bookings made in advance, status: [clarify]}
  - {ask: bookings I flagged, status: [clarify]}
  - {ask: how many bookings were done, status: [clarify]}
  - {ask: guests who came again, status: [clarify]}
  - {ask: guests who only stayed in Bath, status: [clarify]}
  - {ask: guests who stayed in both Bath and York, status: [clarify]}
  - {ask: revenue going back to March, status: [clarify]}
  - {ask: revenue by hotel and team, status: [clarify]}
  - {ask: revenue in Bath and overall, status: [clarify]}
  - {ask: revenue for those, status: [clarify]}
  - {ask: [revenue in Bath, "is that up?"], status: [clarify]}
  - {ask: [revenue breakdown, by city], query: {measures: room_revenue, by: city}}
  - {ask: The CFO asked me to break revenue down by city for a presentation, query: {measures: room_revenue, by: city}}
  - {ask: [cancellations out of bookings, "2"], query: {measures: cancellations_per_bookings = cancellations / bookings}}

  # Periods that are cut short, and dates of another event
  - {ask: lowest week for revenue in May, query: {measures: room_revenue, by: week, start: 2026-05-04, end: 2026-05-31, order_by: room_revenue, limit: 1}}
  - {ask: lowest year for revenue, query: {measures: room_revenue, by: year, start: 2025-01-01, end: 2025-12-31, order_by: room_revenue, limit: 1}}
  - {ask: bookings made in May, status: [clarify]}
  - &desk {ask: tickets closed in May, project: ../companies/tidewater_desk, team: support, today: 2026-06-18, status: [clarify]}
  - {<<: *desk, ask: in May how many tickets has Noor closed}
  - {<<: *desk, ask: lowest month for tickets this month}
  - {<<: *desk, ask: [tickets closed in May, "yes"], status: [answered], query: {measures: tickets, where: {status: Closed}, start: 2026-05-01, end: 2026-05-31}}
  - {<<: *desk, ask: lowest month for tickets this year, status: [answered],
     query: {measures: tickets, by: month, start: 2026-01-01, end: 2026-05-31, order_by: tickets, limit: 1}}

  # Words of rank on a code, and the groups that a ranking picks
  - {<<: *desk, ask: tickets with priority 2 or higher}
  - {<<: *desk, ask: highest priority tickets}
  - {<<: *desk, ask: [tickets with priority higher than 2, "1"], status: [answered], query: {measures: tickets, where: {priority: 1}}}
  - {ask: [best hotel by revenue, and which channel], query: {measures: room_revenue, by: channel, order_by: -room_revenue, limit: 1}}
  - {ask: total revenue of the top 3 hotels, status: [clarify]}
  - {ask: total revenue of hotels with bookings over 500, status: [clarify]}
  - {ask: [top 3 hotels by revenue, "what's their total?"], status: [clarify]}
  - {ask: [top 3 hotels by revenue, total, overall], query: {measures: room_revenue}}
  - {ask: top 3 hotels by total revenue, query: {measures: room_revenue, by: hotel, order_by: -room_revenue, limit: 3}}

  # Phrases in either order
  - {ask: revenue 5/2025, query: &may {measures: room_revenue, start: 2025-05-01, end: 2025-05-31}}
  - {ask: revenue 2025-05, query: *may}
  - {ask: revenue 2025 May, query: *may}

  # Slips that make a real word, and a name typed in two halves
  - {ask: revenue by chanel, query: {measures: room_revenue, by: channel}}
  - {ask: revenue by county, status: [clarify]}
  - {ask: revenue at Minister Court, status: [clarify]}
  - {ask: head count by city, team: finance, query: {measures: headcount, by: city}}

  # One measure as a percentage of another
  - {ask: energy cost as a % of revenue by hotel, query: {measures: 100 * energy_cost / room_revenue, by: hotel}}
  - {ask: [energy cost by hotel, as a share of revenue], query: {measures: 100 * energy_cost / room_revenue, by: hotel}}
  - {ask: cancellations as a percentage of bookings, query: {measures: cancellation_rate}}
  - {ask: which hotel has the highest energy cost as a % of revenue,
     query: {measures: part = 100 * energy_cost / room_revenue, by: hotel, order_by: -part, limit: 1}}
  - {ask: hotels with energy cost as a % of revenue over 20%,
     query: {measures: part = 100 * energy_cost / room_revenue, by: hotel, having: {part: {">": 20}}}}
  - {ask: Bath revenue as a % of total revenue, query: {measures: room_revenue.share, by: city}}
  - {ask: Bath energy cost as a % of revenue, status: [clarify]}
  - {ask: cancellations as a % of Website bookings, status: [clarify]}
  - {ask: energy cost as a % of total revenue by hotel, status: [clarify]}
  - {ask: energy cost as a % of bookings, status: [clarify]}
  - {ask: hotels with energy cost over 10% of revenue, status: [clarify]}

  # A ranking by two measures that are tied together
  - {ask: top hotel by cancellations relative to bookings, status: [clarify]}
  - {ask: which hotel has the highest revenue per employee, status: [clarify]}
  - {ask: which hotel has the most revenue from cancelled bookings, status: [clarify]}

  # Who did it, and to whom
  - {ask: bookings by guests from France, query: &french {measures: bookings, where: {guest_country: France}}}
  - {ask: bookings made by French guests, query: *french}
  - {ask: bookings by guests, status: [clarify]}
  - {ask: sort revenue by guests from France, status: [clarify]}
  - {ask: how many guests did we serve in Bath, query: {measures: unique_guests, where: {city: Bath}}}
  - {ask: how many bookings did we serve, status: [clarify]}

  # What the figures are wanted for
  - {ask: For tomorrow's GM meeting I need revenue by city, query: &cities {measures: room_revenue, by: city}}
  - {ask: "Ahead of Monday's bookings call, revenue by city", query: *cities}
  - {ask: I'm preparing the channel deck and need revenue by city, query: *cities}
  - {ask: For the Leeds meeting I need revenue, status: [clarify]}
  - {ask: revenue before the pricing meeting, status: [clarify]}
  - {ask: revenue for the area manager, status: [clarify]}

  # A limit that has lost its number, and a stretch that starts today
  - {ask: hotels with revenue over pounds, status: [clarify]}
  - {ask: hotels with cancellation rate under %, status: [clarify]}
  - {ask: bookings within the next 2 months, today: 2026-03-10, query: {measures: bookings, start: 2026-03-10, end: 2026-05-09}}

  # Access
  - {ask: penalties from Brightmrt, project: null, team: marketing, status: [clarify, refused], hides: [Brightmart]}
  - {ask: OTIF in Western Europe, project: null, team: supply, user: luca, status: [clarify, refused]}
