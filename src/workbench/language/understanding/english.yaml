# General business English. Nothing here belongs to one company.
#
# Under `classes`, each class lists its phrases, with commas between them, or maps meanings to such lists.
# A phrase may be in several classes. The longest phrase takes its words.

classes:
  # ---- Words that change no figure. A value of the same spelling needs its dimension or its capitals beside it.
  FILLER: >-
    a, an, the, i, im, id, ive, me, my, we, us, our, ours, you, u, your, yours, am, is, are, was,
    were, be, been, being, do, does, did, done, has, have, had, having, can, could, would, should, shall, may i, may we,
    might, must, what, whats, how, hows, how much, which, that, this, these, those, it, its, they, them, their, there,
    theres, here, so, then, now, also, too, as, if, whether, but, or, just, only, all, any, some, both, up, out, down,
    please, pls, plz, where, whose, again, lets, let's, about, very, really, yes, ok, okay, well, oh, um, hmm, per se,
    if that's possible, if it's possible, is it possible, would it be possible, if that's ok, if that's okay, if that helps,
    if that's not too much trouble, if it's not too much trouble, if you don't mind, if you do not mind, no rush, no worries,
    no hurry, when you get a chance, when you get a moment, when you get a minute, when you get a sec, when you get a second,
    when you have a chance, when you have a moment, when you have a minute, when you have a sec, when you have a second,
    when you have time, when you get time, when you can, if you have time, if you have a second, one more, one more thing,
    one last thing, one last question, last question, next question, first of all, first off, by the way, by any chance,
    at all, in advance, in all, right away, as soon as possible, i can't find, i can't remember, i don't know, i'm not sure,
    that would be, that'd be, it would be, it'd be, that is, that's all, hope you're well, hope all is well, to hand,
    out of interest, out of curiosity, go over, went over, walk me through, talk me through, run me through, come through,
    came through, come to, came to, add up to, added up to, amount to, amounted to, end up, ended up, a lot, so much,
    very much, many thanks, thanks a million, per cent of the time, of the time, the most recent figures, as a whole,
    look like, looks like, looked like, looking like, work out, works out, worked out, going on, brought in, bring in,
    stand at, stood at, sitting at, running at, more or less, tell me more, a bit, one thing, quick one, for me, for us
  PREPOSITION: >-
    in, on, at, for, of, from, to, with, within, during, into, via, through, across, among, amongst, between, over,
    under, throughout, inside, regarding, re, by, towards, toward, in terms of, when it comes to, based on, according to
  MARK: "., ?, !, :, ;, (, ), -, [, ], #"
  # ---- The same, but a value of this spelling comes first.
  SOFT: >-
    share with me, share with us, show, shows, showing, shown, tell, told, give, given, gave, get, gets, got, gotten, getting, see, saw, seen, seeing, look,
    looks, looked, looking, find, found, know, need, needs, needed, want, wants, wanted, like, love, wonder, wondering,
    wondered, curious, interested, keen, hoping, hope, trying, try, check, checking, confirm, remind, pull, pulled, pulling,
    fetch, grab, bring, brings, brought, bringing, send, provide, provided, display, list, put, putting, run, ran, runs,
    calculate, compute, plot, chart, graph, draw, visualise, visualize, table, view, report, reported, dig, help, helpful,
    let, make, makes, made, making, take, takes, took, taken, taking, generate, generates, generated, generating, earn, earns,
    earned, achieve, achieved, record, recorded, log, logged, receive, received, receives, incur, incurred, pay, pays, paid,
    paying, charge, charges, charged, produce, produced, drive, drives, drove, driven, attract, attracted, come, comes, came,
    coming, go, goes, went, gone, going, hit, reach, reached, rack, racked, manage, managed, post, posted, register, registered,
    place, placed, handle, handled, process, processed, contribute, contributed, contributes, account, accounts, accounted,
    represent, represents, represented, stand, stands, stood, sit, sits, sitting, hold, holds, held, holding, carry, carrying,
    experience, experienced, suffer, suffered, happen, happened, occur, occurred, land, landed, clock, clocked, yield, yielded,
    say, says, said, ask, asks, asked, asking, think, mind, able, possible, possibly, kindly, quick, quickly, briefly, simply,
    actually, actual, actuals, exactly, exact, roughly, approximately, basically, maybe, perhaps, anyway, still, ever, much,
    figure, figures, number, numbers, data, stats, statistics, info, information, detail, details, result, results, amount,
    amounts, level, levels, metric, metrics, sum, question, query, answer, thing, things, idea, sense, picture, rundown,
    great, good, nice, lovely, brilliant, perfect, cool, awesome, useful, handy, appreciate, appreciated, grateful, sorry,
    bother, apologies, trouble, chance, moment, minute, sec, asap, urgent, urgently, someone, anyone, somebody, anybody,
    everyone, folks, guys, mate, team, company, business, firm, whole, entire, full, complete, specifically, specific,
    particular, alone, respectively, separately, individually, individual, different, various, side, wise, basis, terms,
    prepare, preparing, prepping, prep, write, writing, draft, drafting, build, building, work, working, finish, finishing,
    doing, use, using, filter, filtered, limit, limited, restrict, restricted, narrow, focus, zoom, keep, switch, back, way,
    called, named, related, associated, attributed, attributable, linked, tied, belonging, regards, sure, right, alright,
    dear, double, understand, recall, remember, got it, money, on hand, in hand, already, thank, later today, for later, while, because, since i,
    as i, bit, little, ones, one's, mine, next up, located, based, please note, allocated, invested, volume, overall picture
  # Verbs for the event that a measure counts. They name a measure only where nothing else does.
  EVENT: >-
    create, created, raise, raised, opened, submit, submitted, file, filed, book, booked, sell, sells, sold, selling, buy, bought,
    purchase, purchased, ordered, bill, billed, invoice, invoiced, stay, stayed, serve, served, assigned, issued, collected, grossed
  # Nouns that only carry the value before them: "gold members".
  CARRIER: >-
    member, members, customer, customers, client, clients, user, users, people, product, products, item, items, goods, range,
    segment, tier, category, area, region, market, store, stores, shop, shops, branch, office, site, location, type, class, channel,
    brand, line, division, department, plan, orders, purchases, transactions, side, issues, territory, country, city, campaign, ad, ads, adverts, activity, promotion
  # Words that narrow the figures in ways that only a registry can define. They are never a part of some longer name.
  VAGUE: >-
    new, old, existing, repeat, returning, active, online, offline, small, large, big, high, low, free, premium, standard, local,
    international, spring, summer, autumn, winter, season, holiday, holidays, weekend, weekends, night, late, early, like for like,
    same store, run rate, day of week, day of the week, day of the month, month of the year, time of day, on time, full time,
    out of stock, in stock, first time, one off, one time, per call, back order, back orders, on order, sold out, paid out
  # What figures are wanted for. A word of time before one says nothing about the figures.
  OCCASION: >-
    deck, slide, slides, slide deck, presentation, meeting, board, board pack, board meeting, review, business review, call,
    update, memo, note, notes, pack, standup, stand up, catch up, offsite, workshop, qbr, newsletter, briefing, boss, manager,
    director, cfo, ceo, coo, cmo, vp, exec, execs, leadership, management, colleague, colleagues, finance, auditors,
    steering committee, planning, write up, dashboard, spreadsheet, analysis
  GREETING: >-
    hi, hello, hey, hiya, morning, afternoon, good morning, good afternoon, good evening, greetings, hi there, hey there,
    hello there, how are you, this morning, this afternoon
  THANKS: thanks, thank you, thx, ta, cheers, ty, bye, goodbye, many thanks, much appreciated

  # Harmless words that stay so before a measure or after "in", where others would narrow it: "paid orders", "on display".
  NEUTRAL: >-
    actual, exact, whole, entire, full, company, individual, specific, different, quick, recorded, reported, generated, number,
    numbers, amount, figures, detail, terms, volume, seeing, getting, knowing, looking, particular, much, mind, table, chart, graph

  # ---- Lists, groups and filters
  AND: and, +, plus, as well as, along with, together with, alongside, next to, beside, and also, side by side with
  OR: or, nor, /
  BY: by, per, x, split by, broken down by, broken out by, grouped by, group by, segmented by, cut by, sliced by
  EACH: each, every, per, for each, for every, in each, in every, by each, of each
  WHICH: which, what, whichever, which of, any, list, name
  SPLIT: >-
    split, splits, break down, breakdown, break, broken down, broken out, break out, breaks down, drill down, drill, slice,
    distribution, distributed, spread, divide, divided, group, grouped, vary, varies, varied, differ, differs, separately
  ALL: all, all of, any
  TOTAL: total, totals, totalled, totaled, totalling, overall, grand total, aggregate
  COMBINED: combined, together, altogether, in total, all together, summed, added up, added together, jointly, between them, in aggregate
  EVERYTHING: everything, company wide, companywide, whole company, whole business, entire company, globally, everywhere, no filter, no filters
  "NOT": >-
    not, non, excluding, exclude, excludes, excluded, excl, ex, except, except for, with the exception of, without, outside, outside of,
    other than, apart from, aside from, besides, but not, all but, everything but, everything except, everywhere but, everywhere except,
    anything but, leave out, leaving out, left out, ignore, ignoring, omit, omitting, minus, remove, removing, drop, dropping,
    skip, take out, taking out, strip out, stripping out, not counting, not including, don't count, don't include, do not include,
    filter out, get rid of, bar, barring, isn't, aren't, wasn't, weren't, !=, neither
  SET_ASIDE: excluded, aside, left out, removed, taken out, stripped out
  REST: rest, the rest, the others, everyone else, everything else, other, others, rest of
  BLANK: no, without, missing, blank, unknown, unassigned, null, empty
  HOW_MANY: how many, how many times, how often, number of, count of, count, no of, num
  AVERAGE: average, mean, on average, typical, averaged
  DIVIDED: divided by
  RATIO: ratio of, ratio between
  WHO: who, whom
  WHEN: when
  WHICH_ONE: which one, which ones, which of them, which of those, which of these

  # ---- Comparisons
  COMPARE: compare, compares, comparing, comparison, compared, contrast, side by side, stack up, stacks up, difference, gap
  VERSUS: >-
    vs, vs., v, versus, against, than, compared to, compared with, compare to, compare with, compares to, compares with,
    in comparison to, in comparison with, relative to, stack up against, stacks up against, as opposed to
  CHANGE:
    any: >-
      change, changes, changed, changing, move, moved, movement, delta, swing, shift, shifted, up or down, variance,
      increase or decrease, rise or fall, grow or shrink, higher or lower, better or worse, go up or down, gone up or down
    up: >-
      growth, grow, grows, grew, grown, growing, growth rate, increase, increases, increased, increasing, rise, rises, rose,
      risen, rising, gain, gains, gained, jump, jumped, uplift, climb, climbed, go up, went up, gone up, going up
    down: >-
      decline, declines, declined, declining, decrease, decreases, decreased, decreasing, fall, falls, fell, fallen, falling,
      drop, drops, dropped, dropping, shrink, shrank, shrunk, shrinking, dip, dipped, go down, went down, gone down, going down
    best: improve, improves, improved, improving, improvement
    worst: worsen, worsened, worsening, deteriorate, deteriorated, got worse, get worse
  GROWTH: growth, growth rate, growing
  ABSOLUTE: absolute, in absolute terms
  STEP:
    day: dod
    week: wow, w/w
    month: mom, m/m
    quarter: qoq, q/q
    year: yoy, y/y
  SHARE: share, shares, proportion, fraction, portion, mix, contribution, what part
  PERCENT: percent, percents, percentages, per cent, in percentage terms, percentage wise
  POINTS: points, point, pts, pp, percentage points, percentage point
  RUNNING: cumulative, cumulatively, running total, running totals, running sum, running, accumulated, accumulating, cumulated
  ROLLING: rolling, moving, trailing
  TREND: >-
    trend, trends, trended, trending, over time, time series, timeline, evolve, evolved, evolution, develop, developed,
    history, trajectory, progression, through time
  OVERVIEW: >-
    perform, performs, performed, performing, performance, overview, summary, summarise, summarize, snapshot, scorecard, kpis,
    key metrics, key figures, key numbers, headline numbers, headline figures, headlines, fare, fared, faring, recap, getting on
  # These ask for an overview only after "how".
  FARING: do, doing, done, go, going, look, looking

  # ---- Rankings and thresholds
  EXTREME:
    high: top, highest, most, largest, biggest, greatest, maximum, max, peak, peaked, leading, leads, led, busiest, longest, heaviest, number one
    low: bottom, lowest, least, fewest, smallest, minimum, min, quietest, shortest
    best: best, strongest, top performing, best performing, highest performing, top performer, top performers, best performer, best performers
    worst: worst, weakest, poorest, worst performing, lowest performing, worst performer, worst performers
    fast: fastest, quickest, sharpest, steepest
    slow: slowest
    dear: most expensive, costliest, priciest
    cheap: cheapest, least expensive
  COMPARATIVE:
    high: higher, more, bigger, larger, greater, longer, ahead
    low: lower, less, fewer, smaller, shorter, behind
    best: better, stronger, beat, outperform, outperformed
    worst: worse, weaker
  SORT: >-
    rank, ranks, ranked, ranking, rankings, sort, sorted, order by, ordered by, in order, in order of, league table, leaderboard,
    order them, order it, order that
  DIRECTION:
    high: >-
      descending, desc, descending order, highest first, largest first, biggest first, most first, high to low,
      highest to lowest, largest to smallest, biggest to smallest, most to least, top to bottom
    low: ascending, asc, ascending order, lowest first, smallest first, low to high, lowest to highest, smallest to largest, least to most
    best: best first, best to worst
    worst: worst first, worst to best
  BOUND:
    ">": ">, over, above, more than, greater than, higher than, bigger than, larger than, longer than, exceed, exceeds, exceeded, exceeding, in excess of, north of, topped, beyond, surpassed, passed"
    ">=": ">=, ≥, at least, no less than, not less than, no fewer than, at or above, a minimum of, greater than or equal to, more than or equal to"
    "<": "<, under, below, less than, fewer than, lower than, smaller than, shorter than, beneath, short of"
    "<=": "<=, ≤, at most, no more than, not more than, at or below, up to, a maximum of, less than or equal to, no higher than"
    "=": "=, exactly, equal to, equals"
    best: better than
    worst: worse than
  OR_BEYOND:
    ">=": or more, or above, or higher, or over, or greater, and above, and over, and up, +
    "<=": or less, or fewer, or below, or lower, or under, and below, and under
  CURRENCY: €, eur, euro, euros, $, usd, dollar, dollars, £, gbp, pound, pounds, sterling, ¥, jpy, yen, ₹, inr, rupees, chf, francs
  WORTH: value, worth, cost, costs, costing
  RATE: rate, rates, score, ratio

  # ---- Numbers
  SPELT: {0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
          12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen,
          20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  ORDINAL: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
            11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth,
            18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth}
  ORDINAL_ENDING: st, nd, rd, th

  # ---- Time
  MONTH: {1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may, 6: "june, jun", 7: "july, jul",
          8: "august, aug", 9: "september, sep, sept", 10: "october, oct", 11: "november, nov", 12: "december, dec"}
  WEEKDAY: {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday, 6: sunday}
  GRAIN:
    day: day, days, date, dates
    week: week, weeks, wk, wks, calendar week, calendar weeks
    month: month, months, mth, calendar month, calendar months
    quarter: quarter, quarters, qtr, calendar quarter, calendar quarters
    year: year, years, yr, yrs, calendar year, calendar years, cy, full year
    fiscal_quarter: fiscal quarter, fiscal quarters, financial quarter, financial quarters, fq
    fiscal_year: fiscal year, fiscal years, financial year, financial years, fy
  EVERY:
    day: daily, day by day
    week: weekly, week by week, week to week
    month: monthly, month by month, month to month
    quarter: quarterly, quarter by quarter
    year: yearly, annual, annually, year by year
  FISCAL: fiscal, financial
  THIS: this, current, present
  LAST: last, latest, most recent, final, past, previous, prior, preceding
  NEXT: next, coming, upcoming, following
  DAYS_AGO: {0: today, 1: yesterday, 2: day before yesterday, -1: tomorrow}
  TO_DATE: to date, so far, until now, till now, up to now, to now, thus far, up to date, until today, up to today
  THIS_TO_DATE: {week: wtd, month: mtd, quarter: qtd, year: ytd, fiscal_year: "fytd, fiscal ytd, financial ytd"}
  ALL_TIME: all time, of all time, all dates, whole period, entire period, full period, lifetime, on record, since the beginning, since the start
  SINCE: since, starting, starting from, starting in, starting on, beginning, as from, on or after
  ONWARDS: onwards, onward, and later, or later, and after
  UNTIL: until, till, til, up to, up until, through, thru, through to, up to and including, on or before, as of, as at, ending
  BEFORE: before, prior to, earlier than, pre
  AFTER: after, later than
  STARTING: of, starting, beginning, commencing, starting on, beginning on, that started, that began, starting from
  WEEK_OF: w/c, wc, w/b
  NOW: now, right now, currently, current, at the moment, at present, presently, latest, most recent, these days
  FUTURE: will, won't, forecast, forecasts, forecasted, predict, predicted, prediction, projected, projection, going to be, outlook
  WHY: why, how come, what caused, reason for, reasons for
  # Words that the grammar needs, and that mean nothing alone.
  PARTICLE: q, h, w, half, ago, earlier, same, period, end, ended, start, couple, fortnight, time, negative, window

  # ---- Conversation
  FOLLOW_UP: what about, how about, same for, same but, same thing, same again, same, instead, likewise, ditto, what of
  OPENER: and, but, also, plus, just, only
  ANAPHOR: that, it, its, them, their, they, those, these, this, there
  ADD: add, adding, also, too, as well, include, including, throw in, plus, further, add in, bring in
  INSTEAD: instead, what about, how about, rather, swap, switch
  INSTEAD_OF: instead of, rather than, in place of
  MY_DEFAULT: >-
    i work on, i work in, i work for, i work with, i work at, i only work on, i only work in, i mostly work on, i now work on,
    i now work in, i look after, i cover, i only cover, i manage, i run, i handle, i'm responsible for, i am responsible for,
    i'm in charge of, i am in charge of, i'm based in, i am based in, i focus on, my focus is, i only care about,
    default to, set my default to, my default is, from now on
  NO_DEFAULT: >-
    forget my default, forget my defaults, clear my default, clear my defaults, remove my default, remove my defaults,
    reset my default, reset my defaults, drop my default, no default, forget where i work, forget what i work on,
    i no longer work on, i no longer work in, i don't work on, i don't work in, i work on everything
  "YES": yes, yeah, yep, yup, y, sure, ok, okay, correct, right, go ahead, do that, that one, please do
  IGNORE: ignore it, ignore that, ignore, skip it, skip that, leave it out, drop it, without it, doesn't matter
  REPLYING: i mean, i meant, sorry, oh, oops, actually, make that, make it, try, use, no
  ANY_MORE: any more, anymore
  START_AFRESH: start over, start again, start afresh, new question, never mind, nevermind, forget that, forget it, cancel that
  ASKS:
    owner: who owns, owns, owner, owners, owner of, owned by, who is responsible for, who's responsible for, who publishes, who maintains, who looks after, which team owns, what team owns
    meaning: define, definition, defined, meaning, meant by, mean by, stand for, stands for, calculated, computed, measured, formula, explain, describe
    measures: >-
      what can i ask, what can you do, what can you answer, what can you tell me, what do you know, what questions, what data, measures,
      what metrics, which metrics, list metrics, list the metrics, available metrics, what kpis, which kpis, how does this work
    dimensions: dimensions, what can i split, what can i break, what can i group, what can i filter, how can i split, how can i break
    teams: teams
    saved: saved queries, saved reports, what reports, which reports
    dates: what dates, date range, how far back, what period, what time period, how recent, how fresh
    defaults: my default, my defaults, what do i work on
  AVAILABLE: available, exist, exists, cover, covers, covered, own, publish, publishes, access
  DEFINING: which is, which are, defined as, meaning, i.e., that is

  # ---- Measures that a registry may lack. They tell an unknown measure from an unknown filter.
  MEASURE_NOUN: >-
    revenue, revenues, sales, turnover, profit, profits, profitability, margin, margins, income, earnings, ebitda, ebit, cost, costs, cogs,
    expenses, price, prices, budget, target, roi, roas, cpc, cpm, cpa, cac, ltv, clv, aov, arpu, arr, mrr, nps, csat, rate, rates,
    ratio, score, scores, index, sentiment, awareness, satisfaction, loyalty, retention, churn, attrition, engagement, traffic,
    footfall, visits, visitors, sessions, views, likes, followers, leads, signups, installs, downloads, subscribers, users,
    customers, orders, returns, refunds, complaints, reviews, ratings, rating, headcount, productivity, efficiency, utilisation,
    utilization, accuracy, quality, waste, shrinkage, emissions, footprint, time, times, value, size, frequency, reach, recall,
    market share, share of voice, cash flow, wages, salaries, tax, discount, discounts, inventory, stock, uptime, downtime,
    return on investment, return on ad spend
  MEASURE_MODIFIER: >-
    gross, net, operating, customer, employee, staff, brand, supplier, bounce, conversion, open, lead, delivery, basket, web, website,
    lifetime, promoter, carbon, fill, forecast, acquisition, order, return, unit

# A word that a measure's name can do without, if no other measure then has the same name.
optional: median, mean, unique, distinct, total, number, count, of, amount, the, average, net, gross, sold, percent, rate, score, value, in, all, no, num

# Which classes give way to a registry's value of the same spelling.
weak: NEUTRAL, VAGUE, EVENT, CARRIER, SOFT, OCCASION, WEEKDAY, MEASURE_NOUN, MEASURE_MODIFIER, GREETING, THANKS, AVAILABLE, WORTH, RATE, ASKS, FUTURE

irregular: {sale: sell,spent: spend, sold: sell, seller: sell, bought: buy, paid: pay, lost: lose, loss: lose, won: win, sent: send, made: make, held: hold,
            built: build, flown: fly, flew: fly, taken: take, took: take, given: give, gave: give, written: write, wrote: write,
            people: person, delivery: deliver, converted: conversion, convert: conversion, penalised: penalty, penalized: penalty}

# A word that the registry lacks is read as another of its line that the registry has, and the answer says so.
alike:
  - revenue, sales, turnover, takings
  - spend, expenditure, outlay
  - ad, advertising, advert, advertisement
  - quantity, qty, units
  - stock, inventory
  - store, shop, outlet, branch
  - customer, client
  - supplier, vendor
  - product, item, sku
  - employee, staff
  - department, dept
  - country, nation
  - region, regional, regionally
  - north, northern
  - south, southern
  - east, eastern
  - west, western
  - europe, european
  - cancelled, canceled
  - centre, center
  - uk, united kingdom, britain, british
  - usa, united states
  - germany, german
  - france, french
  - spain, spanish
  - italy, italian
  - netherlands, dutch, holland
  - ireland, irish
  - canada, canadian
  - japan, japanese

times: second, minute, min, hour, hr, h, day, week, month, year, ms, s, sec
