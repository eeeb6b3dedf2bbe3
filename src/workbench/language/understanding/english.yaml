# General business English. Nothing here belongs to one company.
#
# Under `classes`, each class lists its phrases, with commas between them, or maps meanings to such lists.
# A phrase may be in several classes. The longest phrase takes its words. "Pull*" is also pulls, pulled and pulling.
# A class in capitals makes its words known. One such as `Be` only gives the rules a name for several words.

classes:
  # ---- Words that change no figure. A value of the same spelling needs its dimension or its capitals beside it.
  FILLER: >-
    a, an, the, i, im, id, ive, me, my, we, us, our, ours, you, u, your, yours, am, is, are, was, were, be, been, being,
    do, does, did, done, has, have, had, having, can, could, would, shall, might, must, what, whats, how, hows,
    how much, which, that, this, these, those, it, its, they, them, their, there, theres, here, so, then, now, also,
    too, as, if, whether, but, or, just, only, all, any, some, both, up, out, down, please, pls, plz, where, whose,
    again, lets, let's, about, very, really, yes, ok, okay, well, oh, um, hmm, per se, if that's possible,
    if it's possible, is it possible, would it be possible, if that's ok, if that's okay, if that helps,
    if that's not too much trouble, if it's not too much trouble, if you don't mind, if you do not mind, no rush,
    no worries, no hurry, when you get a chance, when you get a moment, when you get a minute, when you get a sec,
    when you get a second, when you have a chance, when you have a moment, when you have a minute, when you have a sec,
    when you have a second, when you have time, when you get time, when you can, if you have time, if you have a second,
    one more, one more thing, one last thing, one last question, last question, next question, first of all, first off,
    by the way, by any chance, at all, in all, as soon as possible, i can't find, i can't remember, i don't know,
    i'm not sure, that would be, that'd be, it would be, it'd be, that is, that's all, hope you're well,
    hope all is well, to hand, out of interest, out of curiosity, go over, went over, walk me through, talk me through,
    run me through, come through, came through, so much, very much, many thanks, thanks a million, per cent of the time,
    of the time, as a whole, going on, stand at, stood at, sitting at, running at, more or less, tell me more, a bit,
    one thing, quick one, for me, for us, myself, ourselves, he, she, his, her, something, anything, once, away, off,
    quite, pretty, rather, even, though, however, cos, fyi, btw, tbh, kind of, sort of, is running, are running,
    was running, were running, been running, come* to, add* up to, amount* to, end* up, look* like, work* out,
    turn* out, pan* out, shape* up, bring* in, come* in at, came in at, weigh* in at, all told, all in all, all in,
    on the whole, in the end, for reference, for the record, for context, just in case, if so, if any, if possible,
    if you can, if you could, if you would, if you please, at your convenience, at your earliest convenience,
    at some point, whenever you can, whenever you get a chance, whenever you have a moment, whenever you're ready,
    when you're free, when you're ready, when convenient, if you have a moment, if you have a minute,
    if you've got a minute, if you've got a second, if you've got a moment, when you've got a minute,
    when you've got a moment, when you've got a sec, if it isn't too much trouble, if it's no trouble, a favour,
    a favor, a hand, real quick, quick q, quick question, off the top, to be clear, to be precise, to be exact,
    to start with, to begin with, on a different note, on another note, different question, another question,
    another one, separate question, moving on, last thing, final question, finally, lastly, firstly, before i forget,
    while you're at it, while i have you, i forget, i forgot, i've forgotten, i can't recall, i don't remember,
    i don't suppose, i do not know, couldn't you, can't you, wouldn't mind, kind regards, best regards, best wishes,
    all the best, so kind as to, kind enough to, you're a star, have a look, take a look, as usual, as always,
    in general, in particular, in fact, in question, i guess, i suppose, i reckon, we've, you've, we're, i'll,
    nothing else, nothing more, nothing fancy, and nothing else, on its own, by itself, on their own, for the business,
    for the firm
  PREPOSITION: >-
    in, on, at, for, of, from, to, with, within, during, into, via, through, across, among, amongst, between, over,
    under, throughout, inside, regarding, re, by, towards, toward, in terms of, when it comes to, based on,
    according to, concerning, involving, relating to, related to, in relation to, with regard to, with respect to, wrt,
    on behalf of, courtesy of, thanks to, onto, as regards, as for, over the course of, in the course of,
    during the course of, out of, @
  MARK: "., ?, !, :, ;, (, ), -, [, ], #"
  # The same, but only in their place, and a name of this spelling comes first.
  SOFT:
    # Only in a remark to the listener: "sorry for the trouble".
    aside: >-
      found, knew, dug, say*, said, thought, prep*, write*, draft*, build*, finish*, keep*, kept, flag*, laid out,
      print*, quote*, heard, request*, pop*, shoot, able, possible, mainly, probably, question, query, answer, thing,
      stuff, idea, clue, sense, feel, reading, story, front, look see, helpful, useful, handy, bother*, trouble, chance,
      moment, minute, sec, someone, anyone, somebody, anybody, everyone, folks, guys, mate, buddy, team, business, firm,
      side, back, way, sure, right, dear, bit, little, one's, mine, in advance, right away, in isolation, no problem,
      no pressure, a lot, at the end of the day, last one, next one
    # Before what is asked for.
    request: >-
      share with me, share with us, show*, tell*, told, give*, get*, see*, find*, know*, need*, want*, love, wonder*,
      hope*, try*, check*, double check, sanity check, confirm*, verify*, remind*, pull*, fetch*, grab*, bring*, send,
      sending, provide*, display*, list*, put*, run, calculate*, compute*, draw*, dig*, help*, let*, make, take, say,
      ask*, think*, prepare*, understand*, recall, remember, keep, use, switch*, swap*, tally*, tot* up, sum* up,
      figure* out, identify*, highlight*, point* out, spell* out, lay* out, set* out, read* out, call* up, whip* up,
      knock* up, throw* up, return the, retrieve*, extract*, outline*, note down, state the, review the, analyse*,
      analyze*, examine*, explore*, investigate*, assess*, monitor*, learn*, hear, wish, require*, prefer, redo, rerun,
      repeat that, repeat it, refresh, drop me, run me, fill me in, update me, catch me up, please note, next up, mind,
      curious, interested, keen, eager, appreciate*, grateful, bottom line is, got it, because, since i, as i, write up,
      track
    # Of having or getting, with a subject or an object: "did we hold", but not "were held".
    verb: >-
      got, gotten, saw, seen, gave, given, brought, drew, runs, ran, make*, take*, took, record*, log*, report*,
      produce*, drive*, drove, driven, attract*, go*, went, gone, hit*, reach*, rack*, notch*, chalk*, ring up, rang up,
      rung up, rake*, net us, manage*, post*, register*, place*, handle*, process*, contribute*, account*, represent*,
      stand*, stood, sit*, sat, hold*, held, carry*, experience*, suffer*, land*, clock*, yield*, work*, use*, gather*,
      garner*, obtain*, secure*, pick* up, amass*, boast*, deal* with, dealt with, field*, remain at, employ
    # Before the name that they introduce.
    link: >-
      filter*, limit*, restrict*, narrow*, focus*, zoom*, stick* to, called, named, labelled, labeled, tagged, marked,
      classed, categorised, categorized, attributed, attributable, linked, tied, belonging, originating, located, based,
      situated, living, specific, particular, while, whilst
    # Of an amount of money.
    paying: >-
      pay*, paid, charge*, allocate*, invest*, pour*, sink, sunk, sank, plough*, fork* out, shell* out, devote*, commit,
      committed, money
    # Anywhere.
    free: >-
      made, taken, generate*, earn*, achieve*, recorded, logged, receive*, incur*, incurred, produced, placed, handled,
      reported, come*, came, happen*, occur*, occurred, look*, seem*, appear*, exist, exists, existed, like, plot*,
      chart*, graph*, visualise*, visualize*, tabulate*, pivot*, view, report, shown, listed, displayed, kindly,
      quickly, briefly, simply, actually, actual, actuals, exactly, exact, precise, precisely, rough, roughly,
      approximate, approximately, approx, ballpark, basically, maybe, perhaps, anyway, still, ever, much, already,
      generally, honestly, ideally, purely, solely, exclusively, strictly, merely, obviously, possibly, officially,
      figure, figures, number, numbers, data, stats, statistics, info, information, result, results, amount, amounts,
      level, levels, metric, metrics, sum, sums, things, picture, rundown, readout, table, grid, matrix, heatmap,
      crosstab, bar chart, line chart, pie chart, bar graph, line graph, visual, column, columns, row, rows, headline,
      position, situation, magnitude, asap, urgently, company, organisation, organization, whole, entire, full,
      specifically, alone, respectively, respective, corresponding, relevant, separately, separate, individual,
      individually, different, various, wise, basis, terms, detail, related, associated, ones, volume, overall picture,
      on hand, in hand, later today, for later, sorry, apologies, regards, thank, alright, analysis, update, dashboard,
      spreadsheet, tracking, appreciated, needed, wanted
  # Harmless, unless they describe what is measured: "good orders".
  PRAISE: >-
    great, good, nice, lovely, brilliant, perfect, cool, awesome, excellent, fantastic, wonderful, amazing, super, fab,
    fine, interesting, simple, short, brief, little, complete, detailed, clean, clear, proper, plain, handy, fun, ace,
    neat, quick, urgent
  # Verbs for the event that a measure counts. They name a measure only where nothing else does.
  EVENT: >-
    create, created, raise, raised, opened, submit, submitted, file, filed, book, booked, sell, sells, sold, selling,
    buy, bought, purchase, purchased, ordered, bill, billed, invoice, invoiced, stay, stayed, serve, served, assigned,
    issued, collected, grossed, opening, we open, we move, we moved, we shift, we shifted, were shifted, were moved,
    raising, buying, purchasing, ordering, staying, shopped, shopping, arrive, arrived, arriving, deliver, delivered,
    delivering, shipped, dispatched, sent, attended, enrolled, rented, hired, visited, treated, consumed, watched,
    streamed, played, travelled, traveled, flown, flew, carried out, conducted, undertaken, levied, imposed, donated,
    borrowed, lent, accrued, transacted, worked on, employed
  # Those of them that only some rows may reach, or reach on another date. The registry must know them of the measure.
  Stage: >-
    bill, billed, invoice, invoiced, serve, served, assigned, collected, arrive, arrived, arriving, deliver, delivered,
    delivering, shipped, dispatched, sent, attended, enrolled, hired, treated, arrival, departure,
    delivery, ship, dispatch, due
  Serving: serve, served
  Patron: guest, diner, passenger, visitor, customer, client
  # Verbs for a row's first event.
  Begun: made, placed, taken, create*, book*, order*, open*, raise*, submit, submitted, file*
  # These can stand for the "cost" in a name.
  SPENDING: spend*, spent, pay*, paid, bill, bills, expense, expenses, expenditure, outlay
  # These only describe a snapshot.
  STANDING: left, left over, left with, remaining, remain, remains, remained, closing
  DURATION: how long, how quickly, how fast, how soon, how much time
  # In capitals, these are names.
  ACRONYM: us, it, me, am, id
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
    out of stock, in stock, first time, one off, one time, per call, back order, back orders, on order, sold out, paid out,
    came back, come back, for the money, for our money, for money
  # What figures are wanted for. A word of time before one says nothing about the figures.
  OCCASION: >-
    deck, slide, slides, slide deck, presentation, meeting, board, board pack, board meeting, review, business review,
    call, update, memo, note, notes, pack, standup, stand up, catch up, offsite, workshop, qbr, newsletter, briefing,
    boss, manager, director, cfo, ceo, coo, cmo, vp, exec, execs, leadership, management, colleague, colleagues,
    finance, auditors, steering committee, planning, write up, dashboard, spreadsheet, analysis, sync, huddle,
    town hall, all hands, one to one, one on one, 1:1, retro, session, pitch, talk, paper, document, doc, email to,
    message, writeup, wrap up, round up, roundup, tracker, sheet, audit, investors, stakeholders, chair, chairman,
    supervisor, committee, steerco, s&op, debrief, post mortem, kickoff, kick off, agenda, presenting, present to,
    presenting to, meeting with, heading into, in time for, in preparation for, homework, records, reporting
  GREETING: >-
    hi, hello, hey, hiya, morning, afternoon, good morning, good afternoon, good evening, greetings, hi there,
    hey there, hello there, how are you, yo, howdy, evening, heya, good day, hi all, hi team, hi folks, excuse me,
    pardon me
  # Greetings only where they stand alone.
  DAYTIME: morning, afternoon, evening
  THANKS: >-
    thanks, thank you, thx, ta, cheers, ty, bye, goodbye, many thanks, much appreciated, tia, thanks again,
    thanks a lot, thanks so much, thnx
  # Each opens a clause that is only a courtesy.
  PLEASANTRY: >-
    sorry to, sorry for, sorry about, sorry if, apologies for, apologies if, hope you, hope your, hope the, hope all,
    hope everything, hope things, hope this, hope it, thanks for, thank you for, happy monday, happy friday,
    happy new year, i know you, i know it, i know this, i hate to, hate to, forgive, silly question, dumb question,
    stupid question, i'm new, i am new, i'm late, i'm running late, i'm in a, i'm on a, i'm stuck, i'm away, i've just,
    i just got, just got back

  # ---- Lists, groups and filters
  AND: >-
    and, +, plus, as well as, along with, together with, alongside, next to, beside, and also, side by side with, w/,
    followed by
  OR: or, nor, /
  BY: >-
    by, per, x, split by, broken down by, broken out by, grouped by, group by, segmented by, cut by, sliced by,
    one line per, one row per, one figure per, one number per, a line per, a row per, a figure per, one line for each,
    one row for each, one figure for each, one number for each, one for each, one per, p/, split out by, divided up by,
    bucketed by, segregated by
  EACH: each, every, per, for each, for every, in each, in every, by each, of each, every single, each and every
  ONE_BY_ONE: each, respectively, separately, individually, apiece, one by one, one at a time, in turn, side by side
  # After a dimension, these ask for each of its values.
  AS_GROUPS: wise, level, view, basis, picture
  WHICH: which, what, whichever, which of, any, list, name
  SPLIT: >-
    split, splits, break down, breakdown, break, broken down, broken out, break out, breaks down, drill down, drill,
    slice, distribution, distributed, spread, divide, divided, group, grouped, vary, varies, varied, differ, differs,
    separately, splitting, breakdowns, breakout, breakup, break up, broken up, breaking down, shared out, share out,
    itemise*, itemize*, segmented, slice*, dice*, unpack, disaggregate*, separate* out, carve* up, divvied up, dissect,
    bucket*, drill* into, cut
  ALL: all, all of, any
  TOTAL: >-
    total, totals, totalled, totaled, totalling, overall, grand total, aggregate, aggregated, totalling up, sum total,
    in sum
  COMBINED: >-
    combined, together, altogether, in total, all together, summed, added up, added together, jointly, between them,
    in aggregate, single figure, single number, single total, one figure, one number, one total, one overall figure,
    one overall number, one combined figure, one combined number, one combined total, as one, pooled, lumped together,
    taken together, rolled up, rolled together, collectively, blended, combine, consolidated, all combined
  EVERYTHING: >-
    everything, company wide, companywide, whole company, whole business, entire company, globally, everywhere,
    no filter, no filters, across the board, across the business, across the company, entire business, business wide,
    group wide, whole group, worldwide, remove the filter, remove the filters, remove all filters, clear the filter,
    clear the filters, clear filters, drop the filter, drop the filters, unfiltered, without the filter, without filters
  "NOT": >-
    not, non, excluding, exclude, excludes, excluded, excl, excl., ex, except, except for, with the exception of, without,
    outside, outside of, other than, apart from, aside from, besides, but not, all but, everything but,
    everything except, everywhere but, everywhere except, anything but, leave out, leaving out, left out, ignore,
    ignoring, omit, omitting, minus, remove, removing, drop, dropping, skip, take out, taking out, strip out,
    stripping out, not counting, not including, don't count, don't include, do not include, filter out, get rid of, bar,
    barring, isn't, aren't, wasn't, weren't, !=, neither, w/o, save for, sans, disregard*, excepting, exclusive of,
    leaving aside, setting aside, putting aside, set aside, cut* out, knock* out, filter* out, leave* out, hide,
    lose the, anywhere but, anywhere except, anyone but, everyone but, everyone except, everybody but, everybody except,
    without counting, without including, do not count, but no
  SET_ASIDE: >-
    excluded, aside, left out, removed, taken out, stripped out, omitted, ignored, dropped, filtered out, set aside,
    not included, not counted
  # As in "leave Lyon out".
  LEAVING: leave*, left, take*, took, strip*, filter*, cut*, keep*, knock*
  REST: >-
    rest, the rest, the others, everyone else, everything else, other, others, rest of, everywhere else, elsewhere,
    anywhere else, remainder, remaining, all other, all the other, all the others
  BLANK: no, without, missing, blank, unknown, unassigned, null, empty
  HOW_MANY: >-
    how many, how many times, how often, number of, count of, count, counts, no of, num, no. of, # of, nr of, num of
  AVERAGE: average, mean, on average, typical, averaged
  DIVIDED: divided by
  RATIO: ratio of, ratio between
  WHO: who, whom
  WHEN: when
  WHERE: where, whereabouts
  WHICH_ONE: which one, which ones, which of them, which of those, which of these

  # ---- Comparisons
  COMPARE: >-
    compare, compares, comparing, comparison, compared, contrast, side by side, stack up, stacks up, difference, gap,
    line* up, stack*, measure* up, match* up, head to head, pit*, benchmark*, weigh* up, differences, comparisons
  VERSUS: >-
    vs, vs., v, versus, against, than, compared to, compared with, compare to, compare with, compares to, compares with,
    in comparison to, in comparison with, relative to, stack up against, stacks up against, as opposed to, up against,
    more than, less than, fewer than, higher than, lower than, bigger than, larger than, smaller than, greater than,
    better than, worse than, in contrast to, in contrast with, set against, compared against, measured against
  CHANGE:
    any: >-
      net change, net gain, net growth, net movement, change, changes, changed, changing, move, moved, movement,
      delta, swing, shift, shifted, up or down, variance,
      increase or decrease, rise or fall, grow or shrink, higher or lower, better or worse, go up or down,
      gone up or down, movements, moves, shifts, swings, fluctuate*, grow or fall, grow or decline, rise or drop,
      gain or lose, improve or worsen, rise and fall, more or fewer, increased or decreased, risen or fallen
    up: >-
      growth, grow, grows, grew, grown, growing, growth rate, increase, increases, increased, increasing, rise, rises,
      rose, risen, rising, gain, gains, gained, jump, jumped, uplift, climb, climbed, go up, went up, gone up, going up,
      gaining, jumps, climbs, surge*, spike*, soar*, leap*, goes up, uptick, upswing, riser, risers, gainer, gainers
    down: >-
      decline, declines, declined, declining, decrease, decreases, decreased, decreasing, fall, falls, fell, fallen,
      falling, drop, drops, dropped, dropping, shrink, shrank, shrunk, shrinking, dip, dipped, go down, went down,
      gone down, going down, dips, goes down, slip*, slump*, plunge*, tumble*, reduction, downturn, drop off, fall off,
      faller, fallers, decliner, decliners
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
  SHARE: >-
    share, shares, proportion, fraction, portion, mix, contribution, what part, what slice, how big a slice,
    how big a part, how big a share, how large a share, how big a chunk, what chunk, proportions, contributions,
    composition, weighting
  PERCENT: percent, percents, percentages, per cent, in percentage terms, percentage wise
  POINTS: points, point, pts, pp, percentage points, percentage point
  RUNNING: >-
    cumulative, cumulatively, running total, running totals, running sum, running, accumulated, accumulating, cumulated,
    running tally, running count, running balance, accumulate*, cumul
  ROLLING: rolling, moving, trailing, sliding
  TREND: >-
    trend, trends, trended, trending, over time, time series, timeline, evolve, evolved, evolution, develop, developed,
    history, trajectory, progression, through time, trendline, trend line, across time
  OVERVIEW: >-
    perform, performs, performed, performing, performance, overview, summary, summarise, summarize, snapshot, scorecard,
    kpis, key metrics, key figures, key numbers, headline numbers, headline figures, headlines, fared, faring,
    recap, getting on, tell me about, lowdown, low down, at a glance, health check, key stats, key results,
    key measures, main numbers, main figures, main metrics, top line, topline, highlights, big picture, any good,
    get on, got on, gets on, holding up, state of play, report card, overviews, usual numbers, usual metrics,
    usual figures, kpi
  # These ask for an overview only after "how".
  FARING: do, doing, fare, done, go, going, look, looking, went, gone, looks, looked, shaping up, turn out, pan out

  # ---- Rankings and thresholds
  EXTREME:
    high: >-
      top, highest, most, largest, biggest, greatest, maximum, max, peak, peaked, leading, leads, led, busiest, longest,
      heaviest, number one, most popular, most common, most frequent, most used, commonest, number 1, no 1, no. 1, # 1,
      top* the list, top* the table, top* the chart, top* the charts, top of the list, top ranked, rank* first,
      come* first, came first, come* out on top, came out on top, lead* the way, led the way, lead* the pack, leader,
      leaders, dominate*, peaks, high point, all time high, record high, single highest, single biggest, single largest,
      single busiest
    low: >-
      bottom, lowest, least, fewest, smallest, minimum, min, quietest, shortest, least popular, least common, lightest,
      low point, all time low, record low, bottom* out, bottom of the list, single lowest
    best: >-
      best, strongest, top performing, best performing, highest performing, top performer, top performers,
      best performer, best performers, most successful, most effective, single best, win, wins, winner, winners,
      winning, star performer, star performers, healthiest
    worst: >-
      worst, weakest, poorest, worst performing, lowest performing, worst performer, worst performers, least successful,
      least effective, single worst, lags, lagging, laggard, laggards, lag* most, lag* the most, struggle* most,
      struggle* the most, come* last, came last, rank* last, bottom performing, worst offender, worst offenders,
      worst hit, hardest hit
    fast: fastest, quickest, sharpest, steepest
    slow: slowest
    dear: most expensive, costliest, priciest, most costly, dearest
    cheap: cheapest, least expensive, least costly
  COMPARATIVE:
    high: higher, more, bigger, larger, greater, longer, ahead, busier
    low: lower, less, fewer, smaller, shorter, behind
    best: better, stronger, beat, outperform, outperformed, beats, outperforms, outperforming, outdo, outdid, beating
    worst: worse, weaker
  SORT: >-
    rank, ranks, ranked, ranking, rankings, sort, sorted, order by, ordered by, in order, in order of, league table,
    leaderboard, order them, order it, order that, sorting, arrange*, order the, order our, order these, order those,
    league, standings, rank order
  DIRECTION:
    high: >-
      descending, desc, descending order, highest first, largest first, biggest first, most first, high to low,
      highest to lowest, largest to smallest, biggest to smallest, most to least, top to bottom, decreasing order,
      high first, top first, top down, largest at the top, biggest at the top, highest at the top, highest on top,
      big to small, most to fewest, greatest to least
    low: >-
      ascending, asc, ascending order, lowest first, smallest first, low to high, lowest to highest,
      smallest to largest, least to most, increasing order, fewest first, least first, fewest to most, bottom up,
      bottom to top, lowest at the top, smallest at the top, small to large
    best: best first, best to worst, strongest first, strongest to weakest, best at the top
    worst: worst first, worst to best, weakest first, weakest to strongest, worst at the top
  BOUND:
    ">": >-
      >, over, above, more than, greater than, higher than, bigger than, larger than, longer than, exceed, exceeds,
      exceeded, exceeding, in excess of, north of, topped, beyond, surpassed, passed, tops, topping, surpass*, clear*,
      cross*, break through, broke, upwards of, went past, go past, goes past, gone past, got past, go over, went over,
      strictly above, strictly more than
    ">=": >-
      >=, ≥, at least, no less than, not less than, no fewer than, at or above, a minimum of, greater than or equal to,
      more than or equal to, reach*, hit*, hitting, no lower than, min of, minimum of, at minimum, at or over
    "<": >-
      <, under, below, less than, fewer than, lower than, smaller than, shorter than, beneath, short of, sub,
      fail* to reach, fail* to hit, miss*, shy of, strictly below, strictly less than
    "<=": >-
      <=, ≤, at most, no more than, not more than, at or below, up to, a maximum of, less than or equal to,
      no higher than, at or under, no greater than, max of, maximum of
    "=": "=, exactly, equal to, equals"
    best: better than
    worst: worse than
  OR_BEYOND:
    ">=": >-
      or more, or above, or higher, or over, or greater, and above, and over, and up, +, plus, or bigger, or larger,
      and higher
    "<=": or less, or fewer, or below, or lower, or under, and below, and under, or smaller, and lower
    best: or better
    worst: or worse
  CURRENCY: €, eur, euro, euros, $, usd, dollar, dollars, £, gbp, pound, pounds, sterling, ¥, jpy, yen, ₹, inr, rupees, chf, francs
  WORTH: value, worth, cost, costs, costing
  RATE: rate, rates, score, ratio

  # ---- Numbers
  SPELT: {0: zero, 1: one, 2: "two, couple, a couple, couple of, a couple of",
          3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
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
    month: month, months, mth, calendar month, calendar months, mths, mo, mos
    quarter: quarter, quarters, qtr, calendar quarter, calendar quarters
    year: year, years, yr, yrs, calendar year, calendar years, cy, full year
    fiscal_quarter: fiscal quarter, fiscal quarters, financial quarter, financial quarters, fq
    fiscal_year: fiscal year, fiscal years, financial year, financial years, fy
  EVERY:
    day: daily, day by day, day to day
    week: weekly, week by week, week to week, wkly
    month: monthly, month by month, month to month, mthly
    quarter: quarterly, quarter by quarter, qtrly, quarter to quarter
    year: yearly, annual, annually, year by year
  FISCAL: fiscal, financial
  THIS: this, current, present
  LAST: last, latest, most recent, final, past, previous, prior, preceding
  NEXT: next, coming, upcoming, following
  DAYS_AGO: {0: today, 1: yesterday, 2: day before yesterday, -1: tomorrow}
  TO_DATE: >-
    to date, so far, until now, till now, up to now, to now, thus far, up to date, until today, up to today,
    to this point, up to this point, up until now, up till now, till date
  LAST_FEW: {12 month: "ttm, ltm, past year", 2 week: "last fortnight, past fortnight, previous fortnight"}
  THIS_TO_DATE: {week: wtd, month: mtd, quarter: qtd, year: ytd, fiscal_year: "fytd, fiscal ytd, financial ytd"}
  ALL_TIME: >-
    all time, of all time, all dates, whole period, entire period, full period, lifetime, on record, all years,
    all the data, all our data, all data, whole history, full history, entire history, all history, since records began,
    since inception, no date filter, any date, whole time, at any time, at any point
  SINCE: since, starting, starting from, starting in, starting on, beginning, as from, on or after
  ONWARDS: onwards, onward, and later, or later, and after, forward, forwards, and beyond, and onwards
  UNTIL: until, till, til, up to, up until, through, thru, through to, up to and including, on or before, as of, as at, ending
  BEFORE: before, prior to, earlier than, pre
  AFTER: after, later than
  STARTING: of, starting, beginning, commencing, starting on, beginning on, that started, that began, starting from
  WEEK_OF: w/c, wc, w/b
  NOW: >-
    now, right now, currently, current, at the moment, at present, presently, latest, most recent, these days,
    as of now, as things stand, at this point, at the minute, nowadays
  FUTURE: >-
    will, won't, forecast, forecasts, forecasted, predict, predicted, prediction, projected, projection, going to be,
    outlook, expect*, anticipate*, should be, should we, likely
  WHY: why, how come, what caused, reason for, reasons for
  # Words that the grammar needs, and that mean nothing alone.
  PARTICLE: >-
    q, h, w, half, ago, earlier, same, period, end, ended, start, fortnight, time, negative, window, close of,
    timeframe, time frame, stretch, span

  # ---- Conversation
  FOLLOW_UP: >-
    what about, how about, same for, same but, same thing, same again, same, instead, likewise, ditto, what of, i meant,
    i mean, make it, make that, change it to, change that to, switch to, now for, now do, and now, equivalent
  OPENER: and, but, also, plus, just, only
  ANAPHOR: he, she, his, her, that, it, its, them, their, they, those, these, this, there
  ADD: add, adding, also, too, as well, include, including, throw in, plus, further, add in, bring in
  INSTEAD: instead, what about, how about, rather, swap, switch
  INSTEAD_OF: instead of, rather than, in place of
  SWAP: swap, replace, switch, change, exchange
  UNGROUP: >-
    no breakdown, drop the breakdown, remove the breakdown, without the breakdown, no split, drop the split,
    remove the split, without the split, ungrouped, ungroup, don't split it, don't break it down
  EVERY_CHOICE: both, all, all of them, both of them, either, each, each of them, all three, all of those, the lot
  MY_DEFAULT: >-
    i work on, i work in, i work for, i work with, i work at, i look after, i cover, i manage, i run, i handle,
    i'm responsible for, i am responsible for, i'm in charge of, i am in charge of, i'm based in, i am based in,
    i focus on, my focus is, default to, set my default to, my default is, from now on, i deal with, i take care of,
    i oversee, i lead, i own, i head up, i support, i work out of, i'm focused on, i am focused on, i'm covering,
    i'm looking after, i'm the manager of, i'm the manager for, my patch is, my area is, my territory is, my region is,
    my market is, my remit is, i've moved to, i have moved to, i moved to, i've switched to, going forward,
    always filter to, always filter on, always use, by default, i only care about
  # These may stand inside a phrase after "I": "I mainly work on".
  HABITUAL: only, mostly, mainly, now, usually, normally, primarily, currently, just, generally, actually, also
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
    owner: >-
      who owns, owns, owner, owners, owner of, owned by, who is responsible for, who's responsible for, who publishes,
      who maintains, who looks after, which team owns, what team owns, is responsible for, responsible for,
      in charge of, is in charge of, accountable for, looks after, maintains, which team, what team, whose metric,
      whose measure, whose number, whose figure, who do i talk to, who should i talk to, who do i ask, who should i ask,
      who do i contact, who should i contact, who can i ask, who to ask, who provides, who supplies, belong to,
      belongs to
    meaning: >-
      define, definition, defined, meaning, meant by, mean by, stand for, stands for, calculated, computed, measured,
      formula, explain, describe, defines, definitions, calculation, derived, how do you calculate, how do we calculate,
      how do you work out, how do we work out, how do you measure, how do we measure, how do you compute,
      how do we compute, how is it worked out, what goes into, what counts as, what unit, what units, which unit,
      what currency, which currency, methodology, explanation
    measures: >-
      what can i ask, what can you do, what can you answer, what can you tell me, what do you know, what questions,
      what data, measures, what metrics, which metrics, list metrics, list the metrics, available metrics, what kpis,
      which kpis, how does this work, things can i ask, questions can i ask, what else can i ask,
      questions can you answer, what can you help, how can you help, what do you have, what have you got,
      what information, list of metrics, list all metrics, list of kpis, how do i use
    dimensions: >-
      dimensions, what can i split, what can i break, what can i group, what can i filter, how can i split,
      how can i break, what can i slice, how can i slice, how can i group, how can i filter, what can i cut,
      what breakdowns, which breakdowns, what filters, which filters, what ways, which ways
    teams: teams
    saved: saved queries, saved reports, what reports, which reports
    dates: >-
      what dates, date range, how far back, what period, what time period, how recent, how fresh, how up to date,
      what date range, which dates are, what years of data, how current
    defaults: my default, my defaults, what do i work on
  AVAILABLE: available, exist, exists, cover, covers, covered, own, publish, publishes, access, offer, offers
  DEFINING: which is, which are, defined as, meaning, i.e., that is

  # ---- Measures that a registry may lack. They tell an unknown measure from an unknown filter.
  MEASURE_NOUN: >-
    revenue, revenues, sales, turnover, profit, profits, profitability, margin, margins, income, earnings, ebitda, ebit,
    cost, costs, cogs, expenses, price, prices, budget, target, roi, roas, cpc, cpm, cpa, cac, ltv, clv, aov, arpu, arr,
    mrr, nps, csat, rate, rates, ratio, score, scores, index, sentiment, awareness, satisfaction, loyalty, retention,
    churn, attrition, engagement, traffic, footfall, visits, visitors, sessions, views, likes, followers, leads,
    signups, installs, downloads, subscribers, users, customers, orders, returns, refunds, complaints, reviews, ratings,
    rating, headcount, productivity, efficiency, utilisation, utilization, accuracy, quality, waste, shrinkage,
    emissions, footprint, time, times, value, size, frequency, reach, recall, market share, share of voice, cash flow,
    wages, salaries, tax, discount, discounts, inventory, stock, uptime, downtime, return on investment,
    return on ad spend, hits, posts, charges, fees, commission, commissions, tips, bonus, bonuses, expenditure,
    overheads, debt, cash, capacity, occupancy, yield, throughput, backlog, defects, errors, incidents, accidents,
    cancellations, renewals, enquiries, inquiries, calls, mentions, opens, losses, penetration, coverage, availability,
    velocity, duration, turnaround, absenteeism, overtime, mileage, usage, consumption, temperature, weather
  MEASURE_MODIFIER: >-
    gross, net, operating, customer, employee, staff, brand, supplier, bounce, conversion, open, lead, delivery, basket, web, website,
    lifetime, promoter, carbon, fill, forecast, acquisition, order, return, unit

  # ---- Small words that the rules look for beside a name
  Be: is, are, was, were, been
  Have: has, have, had
  Do: do, does, did
  Would: would, 'd
  Definite: the, our, my
  Indefinite: a, an, any
  Pronoun: he, she, his, her, it, its, they, their, them, those, these
  Those: all, those, anything
  Relative: that, where, with, whose
  Owning: with, has, have, had, whose
  How: how, hows
  # A name's words can do without these.
  Glue: of, the, a
  # Between a name and its number or value: "a margin of 5", "the shop called Central".
  Equals: "is, of, was, :, ="
  Naming: "is, of, :, =, #, number, called, named"
  # These end a dimension's name, and only say what its column holds.
  Identifier: name, id, code, number
  # Before a value.
  Place: in, on, at
  Within: in, for
  Source: from, for, of
  Via: on, from, via, through, in
  Into: to, into
  Among: across, among, between, out of
  Only: just, only
  Also: too, also, as well
  Aside: out, aside, off
  Per: per, an, each
  # Before an occasion: "for the pricing review". Those of `Ahead` must open their clause.
  Purpose: for, prepare*, prep*, draft*, write*
  Ahead: before, ahead, in advance, prior to
  Gathering: meeting, review, call, deck, slides, presentation, pack, update, briefing, standup, huddle, sync, offsite
  # Who meets, or about what.
  Topic: >-
    gm, gms, md, cto, cio, hr, ops, operations, team, staff, area, general, senior, executive, managers, directors,
    leads, partners, investor, shareholder, strategy, pricing, planning, trading, performance, commercial, marketing,
    renewal, status, progress
  # Before one person, where a month would not stand.
  Acting: did, does, has, is
  Compass: north, south, east, west
  # Between the ends of a range.
  Through: to, -, until, till, til, through, thru, through to, up to, up until, up to and including
  # Before a dimension or a measure, these ask for all of it.
  Entire: both, whole, entire
  Sum: total, sum
  Overall: total, overall, all
  # These add up the groups, where "in total" may be said of each.
  Joint: combined, together, between them, added up, added together, jointly, collectively, taken together, summed
  # Between "by" and its dimension.
  Distinct: individual, different, of, then
  # Before "a" and a dimension, these ask for the rows that have any of its values, or none.
  Using: with, use*, has, have, had, having, apply*, include*, got, gave, given
  Negation: not, never, didn't, don't, doesn't, hasn't, haven't
  Lacking: no, without
  # Values that stand for none.
  Nothing: none, no, nil
  # After a dimension that is true or false, these ask for both.
  Flag: status, flag
  # Dimensions in which a smaller number may be the higher place, and words that may mean the place or the number.
  Graded: priority, severity, urgency, triage, tier, grade, rank, level, class, band, league
  Placing: higher, lower, better, worse
  Arithmetic: "<, >, =, <=, >=, ≤, ≥, greater, less, exactly, equal, equals"
  # Requests that also tell of having: "did we get".
  Getting: get*, see*, give*, show*, bring*, pull*, draw*, put*, run, make, take, use
  # Parts of a verb, which alone say something: "break it down", but "revenue down".
  Particle: up, down, out, off, away, back
  # Before a period, these make it an end.
  Towards: to, by, into, towards, toward
  # Adjectives that may also be values: "new shops", "late May".
  Size: new, old, big, small, large
  Timing: late, early

  # ---- Words around a measure
  Leading: a, an, its, their, also, what, how much
  # Before the rows that a measure is taken from: "revenue from orders".
  Over: from, for, of, on, did, do, across, among
  Mean: average, mean, median
  Proportion: rate, percent
  # Between two measures, these may ask for their ratio.
  Dividing: per, /, percent, per cent, share, proportion, ratio, over, out of, relative to, for each, for every
  Amount: amount, amounts
  # Before a measure "by" a dimension, these ask for each group's own extreme.
  Peak: peak, max, maximum, min, minimum
  # With a word of change, these rank by its percentage.
  Pace: fastest, quickest, slowest
  Counting: most, fewest
  Summary: overview, summary, kpis
  # What comes and goes, which a level alone doesn't tell.
  Flow: gain*, add*, lose*, lost, win*, won
  # Irregular participles.
  Past: came, paid, went, won, lost, sent, sold, held, done, made, withdrawn, taken
  # Before the value whose share is wanted: "how much came from the North".
  Coming: come, comes, came, go, goes, went
  # Before the verb "share".
  Requesting: you, u, please, to
  # Between a limit and its measure: "over 500 units of stock".
  Measuring: of, in, on, units
  # After a word of change, these give a level: "fell below 90".
  Level: below, under, above, beneath, short

  # ---- Words around a period
  Joining: with, to, from, on, over
  # After "compare", and after a word of change.
  ComparedWith: with, to
  ChangedFrom: from, on
  Moving: up, down
  FiscalYear: fy, fiscal, financial, fiscal year, financial year
  Previous: previous, prior, preceding
  Complete: full, complete, completed, whole

  # ---- Words around a turn
  Courtesy: ok, okay, great, please, sorry, actually, oh
  Adding: add, include
  Sequel: now, then, also
  # These ask for more than the last answer gave.
  More: both, next one, whole, how much, back, everyone, everybody, ones
  # Each opens a remark of its own, and shows that it is one.
  Speaker: >-
    i, im, ive, id, you, u, if, because, since i, as i, would, could, sorry, thanks, please, let's, lets, sure, right
  # Between the two names of a swap.
  Exchanged: for, with, to, by
  # These may stand among the values of "I work on ...".
  Remit: only, just, now, team, use
  # After a ranking, these still ask for a dimension's values.
  Existing: list, there, we
  Help: help, metrics

# Turns of phrase, as patterns of classes and words. Each word in brackets loses its classes, and gets those listed.
senses:
  # "The spend behind the launch" compares nothing.
  MEASURE [behind] VALUE: PREPOSITION
  # "Guests who aren't members" asks for nobody's name.
  MEASURE|DIMENSION|CARRIER [who]: FILLER that Relative
  "[other] DIMENSION [than]": FILLER, NOT
  # A correction: "no, April", "no I meant York".
  EDGE|sorry|oh [no|nope|oops] MARK|FOLLOW_UP|sorry|wait|actually: FILLER FOLLOW_UP
  FOLLOW_UP [wait]: FILLER
  # "Every station but Market" leaves it out, and "the stations but Market" may.
  ALL|EACH|EVERYTHING MEASURE|DIMENSION [but] VALUE: NOT
  MEASURE|DIMENSION [but] VALUE: VAGUE
  # "Swap A for B" is "instead of A, B".
  "[SWAP] VALUE [Exchanged] VALUE": INSTEAD_OF, MARK ;
  "[SWAP] MEASURE [Exchanged] MEASURE": INSTEAD_OF, MARK ;
  "[SWAP] DIMENSION [Exchanged] DIMENSION": INSTEAD_OF, MARK ;
  MEASURE Be [done]: VAGUE
  # "May I see", but "in May we had".
  EDGE|MARK|GREETING|Courtesy|OPENER [may] i|we SOFT|Have|please: FILLER
  # "Could you share the figures?"
  Requesting [share]: FILLER
  "[share] DEFINITE|with": FILLER
  # How often or where else each one acted is beyond a filter: "guests who only stayed once".
  EVENT|Past [again|once]: VAGUE
  Relative [only|just] EVENT: VAGUE
  Relative EVENT PREPOSITION [both]: VAGUE

# A word that a measure's name can do without, if no other measure then has the same name.
optional: median, mean, unique, distinct, total, number, count, of, amount, the, average, net, gross, sold, percent, rate, score, value, in, all, no, num

# Which classes give way to a registry's value of the same spelling.
weak: PRAISE, SPENDING, STANDING, AS_GROUPS, LEAVING, VAGUE, EVENT, CARRIER, SOFT, OCCASION, DAYTIME, WEEKDAY, MEASURE_NOUN, MEASURE_MODIFIER, GREETING, THANKS, AVAILABLE, WORTH, RATE, ASKS, FUTURE

irregular: {sale: sell, spent: spend, sold: sell, seller: sell, bought: buy, paid: pay, lost: lose, loss: lose, won: win, sent: send, made: make, held: hold,
            built: build, flown: fly, flew: fly, taken: take, took: take, given: give, gave: give, written: write, wrote: write,
            people: person, delivery: deliver, converted: conversion, convert: conversion, penalised: penalty, penalized: penalty,
            spender: spend, profitable: profit, respond: response, resolve: resolution, resolved: resolution,
            satisfied: satisfaction, rode: ride, ridden: ride, drove: drive, lent: lend, taught: teach, arrival: arrive,
            rental: rent, admitted: admission, admit: admission, subscribed: subscription, attended: attendance,
            attend: attendance, usage: use, consumed: consumption, consume: consumption, produced: production}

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
  - employee, staff, worker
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
  - china, chinese
  - india, indian
  - australia, australian
  - brazil, brazilian
  - mexico, mexican
  - portugal, portuguese
  - poland, polish
  - sweden, swedish
  - norway, norwegian
  - denmark, danish
  - finland, finnish
  - belgium, belgian
  - austria, austrian
  - switzerland, swiss
  - scotland, scottish
  - wales, welsh
  - england, english
  - asia, asian
  - africa, african
  - america, american

# The dimensions that "where" and "who" ask for, by the last word of a name.
places: >-
  region, market, country, city, state, territory, area, zone, district, county, province, town, location, site, store,
  shop, branch, outlet, office, depot, warehouse, plant, station
people: >-
  agent, rep, representative, salesperson, employee, manager, driver, technician, engineer, doctor, instructor,
  trainer, teacher, consultant, advisor, owner, assignee, cashier, courier

times: second, minute, min, hour, hr, h, day, week, month, year, ms, s, sec
