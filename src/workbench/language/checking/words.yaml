# General business English, as the number check reads it. Entries are parted by commas.
# A word that is in none of these lists, and isn't the project's own, is judged by its place: see strangers.py.

# For each kind of cue, its meanings and their words.
cues:
  joint: # Parts one figure's words from the next one's.
    and: and, while, whilst, but, whereas, although, though, yet, ;, so, then, as well as, alongside, plus
    part: of which, of whom, including, made up of, split between, split into, comprising, broken down as
    against: against, versus, vs, compared with, compared to, relative to, in contrast to, as against
  pause:
    comma: ",, —, –, -, |, /, ·, •, when, where, which, because, despite, thanks to"
    colon: ":, ="
    arrow: →, ->, ⇒, ➜
    open: "(, ["
    close: "), ]"
  stop:
    stop: "., !, ?"
  direction:
    up: >-
      up, rose, rise, rises, risen, rising, increase, increases, increased, increasing, grew, grow, grows, grown,
      growing, climbed, climb, climbing, gain, gained, gains, jump, jumped, jumping, surged, soared, uplift, added, adding,
      raised, lifted, recovered, recovering, rebounded, ramped up, picked up, went up, leapt, spiked, spike, spiking, soaring, built, building,
      expanded, bounced back, boosted, stepped up, advanced, upturn, surge, ballooned, swelled, rocketed,
      skyrocketed, leaped, leap, uptick, upswing, upward, upwards, hike, hiked, bump, bumped, boost, lift, rebound,
      recovery, rallied, back up, lengthened, widened, rebounding, climbs, jumps, surging, gaining, gain ground, gained ground, an extra, an additional, ▲, ↑, ⬆
    down: >-
      down, fell, fall, falls, fallen, falling, decrease, decreases, decreased, decreasing, drop, drops, dropped,
      dropping, decline, declines, declined, declining, shrank, shrunk, slipped, slipping, slid, sank, dip, dipped,
      dipping, plunged, slumped, tumbled, eased, easing, cut, reduced, reduction, contracted, cut back,
      lost, shed, softened, collapsed, plummeted, fell back, scaled back, trimmed, retreated,
      sagged, cratered, crashed, dived, nosedived, dwindled, tailed off, tapered, subsided, receded, cooled, slashed,
      slump, slide, sliding, slip, slips, dips, plunge, shrinking, shrink, sinking, sunk, downturn, downward, pullback,
      pulled back, back down, shortened, narrowed, thinned, contraction, lowered, losing, saved, saving, gave up, gave back, backwards, lose ground, lost ground, ▼, ↓, ⬇
    slow: slow down, slowed down, decelerated, slowed, slowing
    fast: speed up, sped up, accelerated, quickened
    better: improve, improved, improving, improves, improvement, strengthened
    worse: worsen, worsened, worsening, deteriorated, deterioration, weakened
    any: change, changes, changed, moved, movement, growth, delta, δ, ∆, swing, swung, shifted, shift, move, difference, diff, variance, chg
    flat: flat, unchanged, no change, stayed, remained
    steady: >-
      held steady, holding steady, held level, held firm, broadly flat,
      roughly flat, fairly flat, essentially flat, virtually flat, almost flat, largely flat, nearly flat, broadly unchanged,
      largely unchanged, virtually unchanged, almost unchanged, barely changed, little changed, hardly changed, barely moved
  comparison:
    up: >-
      higher, more, further than, longer, busier, dearer, greater, larger, bigger, above, over, exceeded, exceed, exceeds, outnumber, outnumbers, exceeding, in excess of, ahead of, ahead,
      followed by, followed closely by, closely followed by, edged out, edged, outpace, outpaced, outstripped, outnumbered, overtook, dwarfed, outspent, outsold, surpassed, cleared, outdid, outranked, outearned, out earned, out sold, out spent, outscored, pips, pipped
    down: >-
      lower, less, shorter, cheaper, fewer, smaller, below, under, behind, trail, trailed, trailing, lagged behind, short of, fell short of, undercut,
      dwarfed by, outspent by, outpaced by, outsold by, outstripped by, overtaken by, surpassed by
    fast: more quickly, faster, quicker
    slow: more slowly, slower
    better: better, stronger, beat, beats, beating, outperformed
    worse: worse, weaker, underperformed, beaten by, outperformed by
    at_least: at least, no less than, or more, or above, or higher
    at_most: at most, no more than, or less, or below, or lower
    flat: equal to, the same as, level with, matched, matches, match
  rank:
    up: >-
      highest, largest, biggest, greatest, most, most often, top, topped, tops, peak, peaked, peaks, peaking, maximum, a high of,
      high of, high point, busiest, heaviest, steepest, sharpest, longest, first place, ranked first,
      came first, dominated, priciest, costliest, dearest, widest, fattest, richest, fullest, most expensive, top spot, number one,
      #1, no. 1
    down: >-
      lowest, smallest, least, fewest, bottom, bottomed, bottomed out, bottoming out, minimum, a low of, low of,
      low point, trough, quietest, lightest, thinnest, slimmest, narrowest, emptiest, shortest, cheapest, least often, last place, ranked last, came last
    lead: led, lead, leads, leading, leader, led the way, sets the pace, set the pace, in front, out in front, frontrunner, front runner
    lag: lagged, lags, lagging, laggard, trails, brought up the rear
    fast: soonest, fastest, quickest, speediest
    slow: slowest
    better: best, happiest, healthiest, strongest, best performer, best performing
    worse: worst, unhappiest, weakest, poorest, worst performer, worst performing, hardest hit
    most: most of, the bulk of, the majority of, the majority, a majority, the lion's share of
  place:
    "2": "second, 2nd, runner up, # 2, no. 2, number two"
    "3": "third, 3rd, # 3, no. 3, number three"
    "4": fourth, 4th
    "5": fifth, 5th
  others:
    others: than any other, than all other, than all the other, than any, than the others, than the rest, than anyone else, than anywhere else, than from any other, than in any other, than either of
  span:
    range: ranged, ranges, ranging, range, varied
  earlier:
    period: immediately before, immediately prior, previously, before, before that, earlier, previous, prior, sequentially, base, baseline
    year: yoy, y/y, year ago, annual change, ly, py, this time last year, same time last year, twelve months earlier
    month: mom, m/m
    week: wow, w/w
    quarter: qoq, q/q
  share:
    share: >-
      share, shares, proportion, accounted for, accounts for, account for, accounting for, made up, makes up, make up,
      making up, mix, split
  window:
    running: running, running total, cumulative, cumulatively, cumulative total, accumulated, running sum
    so_far: so far, to date, year to date, ytd, so far this year
    rolling: rolling, moving, trailing window, rolling total
  total:
    all: >-
      overall, altogether, in all, all told, in aggregate, grand total, as a whole, all in all,
      across the board, whole period, full period, entire period, over the period, for the period,
      across the period, blended, across all rows, all rows
    joint: put together, combined, together, between them, collectively, jointly
    company: >-
      company wide, group wide, business wide, across the business, across the company, whole business, globally,
      worldwide, chain wide, network wide, across the group, across the chain, whole chain, whole group,
      whole company, no filters, no filter, no filters applied, unfiltered, entire chain, entire group, entire company, entire business
    sum: total, totals, in total, totalled, totaled, totalling, totaling
  average:
    average: average, averaged, averaging, averages, on average, avg, mean, typical
  exclusion:
    not: excluding, except, except for, other than, apart from, aside from, outside, outside of, without, leaving out, non
  negation:
    not: >-
      not, never, no, nor, neither, t, cannot, isn't, aren't, 
      wasn't, weren't, don't, doesn't, didn't, hasn't, haven't, hadn't, wouldn't, couldn't, shouldn't, won't, can't, hardly, none, instead of, rather than, far from
  missing:
    missing: no data, no figure, no figures, n/a, not available, unavailable
    unrecorded: nothing on record, nothing recorded
  undated:
    undated: no date filter, no date filter applied, no date limit, all dates, all available dates, all available data
  partial:
    partial: partial, incomplete, unfinished, cut short, partly covered
  bracketing:
    bracketing: in brackets, in parentheses
  hedge:
    near: about, around, roughly, approximately, approx, circa, some, ~, ≈
    short: nearly, almost, close to, just shy of
  quantity:
    quantity: >-
      half, halved, halving, double, doubled, doubling, twice, triple, tripled, trebled, treble, quadrupled, thrice,
      a third, a quarter of, a fifth, a tenth, dozens, hundreds,
      thousands, millions, billions, double digit, double digits, a couple of, a handful of, ½, ¼, ¾,
      than a quarter, a full point, a whole point, by a quarter, about an hour, around an hour, roughly an hour, nearly an hour, almost an hour, over an hour, under an hour,
      than an hour, within an hour, within the hour, took an hour, about a minute, under a minute, within a minute
  pronoun:
    it: it, its, there, they, their, them
  respectively:
    respectively: respectively
  unfounded: # These make a figure something other than what was measured, wherever they stand.
    unfounded: >-
      target, targets, budget, budgeted, forecast, forecasts, projected, estimate, estimated, expected, planned, goal,
      statistically, industry average, break even, at risk, benchmark, market share, share of voice, share of wallet, a record, record high, record low, all time, ever, unless, assuming, supposedly, allegedly, false, wrong, untrue, incorrect, mistaken
  modal:
    modal: will, would, should, could, might, if
  filler:
    filler: >-
      fell under, falls under, fall under, falling under, fall within, falls within, falls inside,
      came under, add up, add them up, isn't shown, aren't shown, not shown, on its own, by itself, on record,
      the same stretch, the same span, little change, behind it, running at, came up, comes up, coming up, almost the same, nearly the same, about the same, roughly the same,
      racked up, ran up, clocked up, chalked up, notched up, took up, ended up, adds up to, added up to, adding up to,
      breaks down, broke down, broken down, came down to, next up, summing up, to sum up, at the other end, on top of that,
      fell short, falling short, signed up, not much, those not shown, those not listed, hey, led to, leading to, as well, at the same time, bottom line, followed up,
      soaked up, ate up, used up, made for, picks up, comes down to, follow up, heads up, round up, wrap up, wound up,
      catch up, write up, put up, served up, held up, stacks up, lined up, showed up, drilling down, drill down, run down,
      brought up, for the record, not surprisingly, no surprise, not only, if you, if needed, in more detail, more detail,
      at the end of, by the end of, above all, see below, as below, listed below, shown below, table below, figures below,
      once more, what's more, most notably, most importantly, neck and neck, as expected, so that, budget share, lasted, stable, steady,
      almost level, almost identical, nearly identical, not far behind, not far off, as of, as at
  nought:
    nought: nothing, nil

# Phrases about each time grain and dimension, whose name stands for the braces.
about_a_grain:
  earlier: >-
    a {} earlier, a {} ago, a {} before, one {} earlier,
    previous {}, prior {}, preceding {}, last {}, {} before, {} earlier, {} ago, {} on {}, {} over {}, same period last {},
    same week last {}, same month last {}, same quarter last {}, same period a {} earlier, same period a {} ago,
    same month a {} earlier, same week a {} earlier, same quarter a {} earlier, same month a {} ago
  quantity: about a {}, around a {}, roughly a {}, nearly a {}, almost a {}, under a {}, within a {}, took a {}
  each: "{} after {}"
  later: following {}, next {}, a {} later, {} after
  pronoun: that {}, the same {}
about_a_dimension:
  each: per {}, each {}, every {}, a {}
  all: all {}, all the {}, all our {}, across {}, across the {}
  pronoun: that {}, the same {}
adverbs: {daily: day, weekly: week, monthly: month, quarterly: quarter, yearly: year, annual: year, annually: year}
no_value: >-
  no {}, without a {}, without an {}, without {}, without any {}, unknown {}, missing {}, unassigned, (none), no {} recorded,
  no {} attached, no {} assigned, blank {}, {} none
flags: {"true": "false", "yes": "no", "y": "n", "1": "0"}
around_a_flag: is has was had flag a an
ratios: ["{top} per {bottom}", "{top} for each {bottom}", "{top} to {bottom} ratio", "{top} ratio"]
# What makes another word of a name.
endings: n an ian ese ish i s ed ing ion tion tions ation ations ance ence ity al able ship
countries:
  united kingdom: UK, U.K., British, Britain
  united states: US, USA, U.S., American, Americans
  france: French
  spain: Spanish
  ireland: Irish
  netherlands: Dutch
  norway: Norwegian
  sweden: Swedish
  denmark: Danish
  finland: Finnish
  poland: Polish
  portugal: Portuguese
  switzerland: Swiss
  belgium: Belgian
  greece: Greek
  scotland: Scottish
  england: English
  wales: Welsh

short_units: {minutes: min mins, hours: h hr hrs, seconds: s sec secs, days: d, weeks: wk wks}
long_units: {km: kilometres kilometers, kg: kilograms kilos, miles: mi}
# Words that can stand for each other at the end of a measure's name.
alike:
  - revenue sales income takings turnover earn gross
  - spend cost expense expenditure outlay bill invest investment pay
  - penalty penalise penalize charge
  - score rating
  - conversion convert
  - response respond reply
  - resolution resolve
  - time wait
  - delivery shipment
  - staff employee headcount
  - churn lose losing lost shed
  - stock inventory
  - unmet short shortfall unserved unfilled
# The verbs that can stand for a measure whose name has one of these words.
verbs:
  revenue sales income fee fare profit: bring brought generate bill take took make made earn pay collect charge sell worth
  spend cost expense: pay incur money budget
  rate price: pay charge
  time weight: ship deliver carry
  delivery shipment: deliver ship
# Nouns that make another measure of the word before them, unless they only say what kind the measure is.
heads:
  ratio: rate rates ratio score scores
  money: value cost costs
  other: time times margin index price size
# Those who act in a sentence, even where a measure counts them: "guests made 5 bookings".
doers: reviewers customers clients guests users shoppers buyers people visitors members patients riders passengers students subscribers

# Where the registry has no `better`, less of these is better.
burdens: cost delay time wait debt loss churn cancellation complaint penalty refund error defect sickness absence waste
abbreviations: {avg: average, qty: quantity, amt: amount}
irregular: {flew: fly, flown: fly, fell: fall, rose: rise, grew: grow, slid: slide, spent: spend, sold: sale, sell: sale, paid: pay, lost: loss, won: win, bought: buy, sent: send, met: meet}

prepositions: in, for, on, at, from, to, during, by, of, across, within, with, through, throughout, among, into, via, as

# Verbs that say only that something was counted, also as in "5 orders were placed".
reporting: >-
  record log register report create receive generate make made take took taken book place handle incur charge levy
  impose submit post attract drive driven draw drawn achieve collect capture file lodge raise count measure add
  allocate invest spend sale serve see seen produce deliver complete process
  ship make issue pay

# Other verbs that leave a figure the figure of its measure. Any verb that isn't listed may make it another's.
stating: >-
  reach hit amount end finish close land contribute follow arrive tie base last absorb welcome host involve stay remain equal
  carry work manage trigger field cover appear pull list start begin begun stand stood sit sat run ran come came go went gone get got
  give gave bring brought hold held keep kept show shown score rack clock notch tally sum total account represent yield
  cost earn garner amass accumulate accrue claim boast secure suffer experience enjoy face rank settle note check confirm
  look ask say said compare move weigh top round open age edge tick inch buy bought bill use include translate prove mark number call sell tied aged used sent turn wait want contact associate link attribute

# All that may stand beside a figure whose measure isn't named, apart from the measure's own words.
plain: >-
  a an the this that these those we our us i you your s ve re here there is are was were be been being has have had having do does
  did and or than also too both each all any only just alone exactly still again already even very quite well far much so
  now then after before over between out without per no non who which what it one ones own same other way as too
  go went came come coming going got get stand stood sit sat run ran reach hit amount saw show record log register post
  report end finish close land follow next add contribute account represent hold held carry put equal equivalent whole full
  last weigh involve handle score rank figure number value level count volume result performance group team company
  business chain period time month quarter week year place position low high good strong weak solid modest steady
  small big large relative responsible albeit lean top round give gave cover part short aged bound
  stretch shown shared issues often back kept up starting percentage percent since data fell bringing taking making flat check receive arrive itself relate edge tick inch ad ads advertising cost hand
  hi quick fyi please note however meanwhile elsewhere comparison contrast

# Words that pick out a part of a measure when they stand against it, or that would be a figure's unit.
narrowing: >-
  open close large small big heavy fast slow primary local good bad cancel refund reject fail miss waste save owe abandon
  delay remove forecast predict target want need lack line row point piece portion slice result avoid prevent resolve
  solve reopen waive dispute recover recoup reclaim forfeit overspend overspent underspend underspent exclude deduct
  decline deny withdraw block lose early late mid new repeat net gross unique remaining other outstanding
  available pending unsold overdue

# Words that can't change what a figure is a figure of. Their regular forms count too.
neutral: >-
  a an the this that these those we our us i you your s here is are was were be been being has have had having do does
  did done than also too both only just alone exactly precisely still again already even very quite well far much
  slightly sharply steeply markedly significantly notably clearly comfortably modestly marginally strongly easily
  considerably substantially further however meanwhile meantime therefore thus hence finally additionally moreover
  furthermore similarly likewise separately elsewhere contrast comparison addition turn summary short brief briefly
  despite after because since given according based thanks due whose who what how why out off back way own itself same
  percentage vary regional per aged or apiece tied alike between all any each either such like namely specifically particular particularly especially now ve ll re d come
  came stand stood sit sat reach hit amount run ran land end finish close start begin began open get got go goes going
  went gone see saw seen show shown record post report log register achieve deliver generate produce bring brought
  drive drove driven draw drew drawn attract yield make made take took taken receive incur face pay paid cost invest put
  give gave use absorb contribute represent hold held keep kept leave left manage handle serve secure collect capture
  carry score rack clock notch tally sum add work settle result translate equate equal account suffer experience enjoy
  perform look say said tell note find found follow next allocate commit split spread break breakdown charge levy book
  gather pull convert measure compute calculate provide publish cover include select choose chosen ask request
  answer compare rank list sort order filter limit pass qualify meet miss occur happen arrive emerge prove figure number
  value level count volume rate data source row table line performance picture view snapshot headline highlight key
  takeaway finding overview update recap detail metric kpi point bottom period time window span date selection scope
  team company business side front mark worth basis terms story news question definition threshold place position spot
  performer contributor driver spender seller earner one ones whole full entire joint good bad strong weak solid healthy
  poor modest hefty sizeable substantial significant notable impressive disappointing respectable steep sharp slight
  small big large heavy mere clear tough rough worrying concern problem issue local federated delegate formula query
  first hi hello please quick fyi tl dr noting nice sure yes course fact actually simply currently recorded problematic
  pretty fairly relatively ending starting beginning commencing inclusive until till wise part remain continue appear
  seem means reflect suggest indicate reveal confirm bear bore borne sustain maintain boast command claim pocket bank
  rake fetch welcome host employ field process deal dealt owe hand levied impose penalise penalize buy purchase consume
  need require feature comprise consist constitute form stack weigh tip edge round touch peg wrap enter exit feel felt
  fare cope struggle shine shone thrive impress chain firm group portfolio estate network organisation organization
  operation desk department effort activity push programme program initiative outlay bill tab toll damage impact effect
  outcome response showing reading haul contribution slice chunk portion piece scale size costly expensive cheap busy
  quiet tidy decent reasonable excellent great outstanding remarkable striking stellar superb robust soft sluggish slow
  fast thin slim tiny huge massive sizable painful troubling alarming encouraging reassuring comfortable distant narrow
  wide main chief principal primary standout outlier exception culprit winner loser star pain bright weakness strength
  success trouble unsurprisingly surprisingly interestingly importantly encouragingly unfortunately fortunately sadly
  happily predictably naturally ultimately eventually subsequently consequently accordingly conversely equally merely
  fully entirely truly really indeed instead otherwise anyway besides nonetheless nevertheless regardless later
  afterwards thereafter once upon toward towards along beside amid reference bracket parenthesis parentheses calendar fiscal financial belong context information info reminder mention
  observe check dear regards cheers folks everyone hope help let know can me my he she his her someone people

# Words that are harmless unless they stand against a measure, as in "customer tickets", or would be a figure's unit.
everyday: >-
  able absolute acceptable action actual ad ads admittedly advert advertising aim alarm albeit alert already alright
  always amazing analysis analyst angle another anyone anything anywhere apart apparent appetite approach area argue
  aside aspect assessment associated attach attention attributable attribute audience available aware away awful
  backdrop background balance bar barely base basically battle became become behaviour believe beyond bit blame blip
  board body boom bottleneck bound breakout brilliant broad buck build built bullet burden calm candidate care case
  catch cause caution caveat centre certain challenge champion chance chart choice circumstance clean climate closer
  cluster colleague column comment commentary common comparable competitive complete component concentrate
  concentration conclusion condition consider consistent constant core corresponding cost crucial crunch curious
  current dashboard deck deep definite depend dependable describe deserve differ different difficult dig digest
  direction disappoint discuss discussion distribution dive dominant doubt draft drag dramatic due dull earner easy
  effective efficiency efficient either element elevated else end engagement engine enough entry episode equivalent
  essential essentially evenly everything everywhere evidence evident exact example executive expect experience
  explain explanation extent extreme eye face factor fair familiar fantastic favorite favourite feedback field final
  finding fine firm fit fix flag flagship flip floor focus footprint format fortune forward front frontrunner further
  gap general glad glance grim ground guess happy hard head headache health heart heavyweight helpful high history hot
  hotspot idea identical imbalance immediate important include inside insight instance interesting investigate involve
  item journey judge kick kind landscape leaderboard league lean lens lesson lie light likely limited link little long
  lot love low machine magnitude major manageable management matter meagre meaningful meeting memo message middle mild
  mind minimal minor mixed moderate moment momentum money monitor morning name narrative near neat necessary
  negligible news normal normalise normalize noteworthy notice noticeable nutshell obvious odd offender offer often ok
  okay opposite option originate output pace pack pair pattern pay perfect perhaps perspective pick plain play player
  please plenty podium popular positive possible powerhouse presence present pressure pretty probably productive
  profile progress promise proud purpose quality question race rather reach read readout ready real reason recommend
  recommendation regard relate relative relevant reliability reliable remember request respective respond responsible
  responsive review reward right risk role roundup rundown sample satisfy scene scoreboard scorecard section see send
  sense sent series serious service set setback severe shape sheet shock shout sign signal similar simple situation
  slightly smooth something somewhat soon sore sound speak specific speed spell spotlight squeeze stage stake standing
  standpoint start stat statistic stay steadily stem step strain strategy stretch strike stuff subject successful
  suggest surprise swift tail tale talk task tend terrible theme thing think thought tick tidy tie tight tone topic
  topline track tracker trading trajectory trend trigger trio troubled trust truth ugly uneven unusual upshot useful
  usual variation variety various verdict version visible volatile wait warn watch whatever whether whopping wild win
  wobble wonder word workhorse workload world worry write zoom unequal little overlap many negative block call status length ratio market cohort session study segment bucket band category delivery
