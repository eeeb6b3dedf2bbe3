# How English ties a figure to its words. Each line is a pattern of a sentence's words, and each comment an example.
#
#   @            the word in question           ~        any words of the same clause that aren't figures
#   of, up_to    that word or phrase            a|b      either
#   MEASURE      a kind of mention or cue       a&b, !a  both, not
#   RANK:up      a kind with its meaning        a?, a*   optional, any number
#   <copula>     a class, here or in words.yaml [a]      the word that the pattern finds
#   -ed          a word with that ending        EDGE     the start or end of the sentence
#
# A figure is FIGURE:bare, FIGURE:percent or FIGURE:unit, and may be MONEY, SIGNED, NEGATIVE or a FRACTION. A measure is
# HELD if the result has it, and a THING if it counts rows. WEAK is a measure that is only hinted at, or an everyday word.
# TITLE has a capital, and NUMERAL begins with a digit.

classes:
  break: EDGE JOINT PAUSE
  joint: JOINT followed_by followed_closely_by closely_followed_by
  apart: with from ; while but PAUSE:colon JOINT:part JOINT:against
  article: a an the
  only: just only exactly precisely
  lead: <article> <only> a further another
  copula: was were is are be been
  owner: the our its their his her s this that
  to: to PAUSE:arrow → ->
  name: VALUE PERIOD
  other: STRANGER FILLER
  word: STRANGER FILLER&!<preposition>&!<article>&!<copula>
  modifier: <word>&!<owner>&!same&!own&!itself&!alone
  verb: -ed -ing&!morning&!evening
  firm: desk estate organisation regional group company business chain firm team portfolio network
  adjunct: <preposition>&!with&!as between since over until TOTAL
  subject: >-
    VALUE PRONOUN DIMENSION PERIOD STRANGER&WEAK <doer> MEASURE&-s we i which that who and also still only have has had ve to
  thing: THING&!-ed
  things: <thing>&-s
  hint: WEAK&HELD&!<doer>
  incidental: <thing> <doer> <hint>
  action: took cost got paid spent brought made ran stay rate
  opener: <article> <preposition> " “ ‘ '
  dealing: spent paid sold sell sells shipped ordered bought refunded returned produced delivered collected billed earned charged
  before a base: <owner> all TOTAL <name> FIGURE DIMENSION WHOLE <firm> period
  label: final latest summary update recap snapshot note notes headline highlights key current actual overview totals results figures
  grain: DIMENSION:day DIMENSION:week DIMENSION:month DIMENSION:quarter DIMENSION:year
  code noun: level code band grade
  state: available pending unsold overdue outstanding open
  grade: high low medium top main key large small big
  outdoing: -ed beat beats exceeds COMPARISON:flat
  days: DIMENSION:day DIMENSION:week
  rows: rows groups periods
  every: each... every...
  in a list: and or plus s the , + DIMENSION&-s FILLER&WEAK
  earliest: first opening opened started began
  covering: cover covers covered start starts started begin begins began run runs end ends stop stops only available
  counting: added adding adds raised gained lost shed losing
  pronoun: we i you this that these those here there let who what both each all
  each: both each apiece tied alike level all same
  finite: -ed have had has was were is are came saw
  adjective: -er&!under&!over more less worse ahead
  signed rank: highest lowest
  over time: peak peaked peaks peaking bottom bottomed bottomed_out bottoming_out its
  denial: NEGATION:not&!never&!hardly EXCLUSION

# The first of these that a word fits gives it a new kind.
senses:
  filler: |
    @HEDGE:near
    @HEDGE:short !FIGURE&!<article>                         # close to its share
    @HEDGE:short <article> !FIGURE
    FIGURE @over FIGURE MEASURE                             # 5 refunds over 3 orders
    @over <article>? !FIGURE&!<article>&!TOTAL              # over the year
    @over <article>? TOTAL DIMENSION
    @over the whole_period|full_period|entire_period
    <copula>|FIGURE|it @under the? VALUE !s                 # 5 under Verde
    @raised the? most|fewest|more|fewer|FIGURE VALUE* MEASURE
    dates @cut|cuts
    @cut by <owner>|these dates
    day @falls|fell in
    EDGE @ASKER ,|—|–                                       # the reader's name
    , @ASKER EDGE|:|,|;
    @up to !FIGURE                                          # up to June
    @edged back_up|back_down
    @edged|STRANGER&-ed FIGURE? up|down|higher|lower        # ticked up, inched 2% higher
    MEASURE @STRANGER FIGURE? up|down|higher|lower
    @remained|stayed !at&!there&!same                       # remained the largest
    FIGURE @of_which                                        # 5 of which were late
    FIGURE @PAUSE:arrow FIGURE
    more than @one                                          # more than one doctor
    @more than one
    !FIGURE&!<copula>&!:&!(&!at&!to&!from&!with&!had&!<only>&!of @one !MEASURE&!UNIT&!VALUE&!DIMENSION&!-s  # a quick one
    @one of|to|that|thing|more|point|note|caveat|concern|worry|bright|weak|place
    the|this|that|no|which|only|each|any @one
    <owner> @DIRECTION&!-ed&slide|cut|lift|bump !in&!of&!<copula>&!FIGURE  # for the slide
    @latest|most_recent DIMENSION|-s                        # the latest week
    @latest|final WINDOW|MEASURE
    as @many
    for|and the @other FIGURE
    @STRANGER&different|distinct|separate|individual VALUE* MEASURE&HELD|<doer>
    @every|each|all|both measure|measures|metric|metrics|counts|front|fronts
    the @other way|hand|end|direction|side
    only @other
    which|that @returned FIGURE MEASURE
    you @-ed                                                # the number you wanted
    @DIRECTION with DIMENSION                               # falls with priority
    as DIMENSION @DIRECTION
    @last PERIOD
    VALUE|<firm> @only
    -ly @DIRECTION:flat                                     # basically flat
    VALUE&HYPHEN @HYPHEN&<other>                            # London-based
    @fell FIGURE short|short_of MEASURE|!EARLIER&!PERIOD
    FIGURE @short_of MEASURE
    MEASURE @<counting> <preposition>&!by&!to&!from|between  # tickets raised in May
    on the @<word>|MEASURE|DIMENSION side|front|end ,
    @fell|fall|falls|falling outside|within|inside|into
    RANK to @RANK ~ :|) :? EDGE
    @fell|dropped|slipped|rose|climbed|stayed|remained -ly? below|above|under !FIGURE
    @stayed at|in VALUE
    @time&WEAK to|for <article>? MEASURE&!HELD&!THING
    FIGURE MEASURE? @fell in
    @NEGATION <article>? like|comparable|directly
    for <other> <grain> @running
    EDGE @counting
    RANK:most ~ @fell in
    RANK|COMPARISON the @other VALUE* DIMENSION
    @fell|falls|falling where|when
    @returned to
    @behind VALUE ~ ( FIGURE ) than
    @under the? VALUE DIMENSION !s
    @raised the most|fewest
    more|less @behind VALUE
  all: |
    ALL and @DIMENSION                                      # all brands and regions
    EDGE both @DIMENSION :
  total:all: |
    across|over @all <things>
  total:company: |
    <firm> @wide
    @whole|entire <firm>
    across @everyone|everything|everybody
  comparison:at_most: |
    <copula>|of|by|for @up to FIGURE                        # of up to 5
  order: |
    ,|(|EDGE|from|ranked|sorted @RANK first|to ~ :|) :? EDGE  # highest first:
    EDGE <owner>? @RANK VALUE* -s&!MEASURE ~ : EDGE         # Our quickest agents:
    EDGE !FIGURE&!VALUE&!PERIOD* DIMENSION&-s with the @RANK !FIGURE&!RANK* : EDGE
  next: |
    <copula>|came|comes|come|VALUE @next !RANK&!DIMENSION&!to
    close|closely @behind !VALUE&!<article>
    VALUE DIMENSION? @followed|follows|follow with|at|on|,|(
  bracketing: |
    , @with <article>? WINDOW TOTAL? : EDGE
  rank:lag: |
    @trails|trailed|trail|lags|lagged the other|others|rest !TOTAL&!<break>* <break>
  denied: |
    NEGATION a? @full|complete
  comparison:up: |
    @tops|topped VALUE
  unfounded: |
    FIGURE ~ MEASURE @after|less|minus MEASURE              # 5 in revenue after costs
    had|saw|logged|recorded @VALUE&NUMERAL and|,|EDGE       # "had 500 errors" is a count, and no code
  missing:missing: |
    @no MEASURE? SHARE? data|figure|figures
    @no MEASURE SHARE? <copula>? available
  missing:unrecorded: |
    @no MEASURE&!HELD <copula>? on_record
  joint:and: |
    @before -ing&!<article>|DIRECTION                       # before falling
  direction: |
    got|gets|getting|became @COMPARISON&<adjective>&!more&!less&!fewer !than&!MEASURE  # got slower each month
  direction:up: |
    @came_up from|by
  direction:either: |
    @STRANGER&-ed in? EACH:day|EACH:week|EACH:month|EACH:quarter|EACH:year
  rank:down: |
    come|comes|came|finished|finishes|ranked|ranks|rank|<copula>|sits|sat in? @last !DIMENSION&!PERIOD&!FIGURE
    its|their|a|the|s|DIMENSION|PERIOD|ADVERB @low <preposition>|<break>|TOTAL|was|came
  rank:either: |
    the|s|its|their|our|<copula>|PLACE @STRANGER&!WEAK&!TITLE&-est&!latest&!closest&!nearest&!earliest&!newest&!rest
  figure:nought: |
    @NOUGHT
    @no VALUE* MEASURE&!WEAK                                # no refunds
    has|have|had|with @none !of
    @none <copula> MEASURE&-ed
  stranger: |
    @TITLE&-ing&<other> !<preposition>&!<lead>&!<owner>&!FIGURE&!<verb>&!DIRECTION&!<name>  # Billing, but not Looking at
    <article> @TITLE&JOINT|TITLE&RANK|TITLE&COMPARISON DIMENSION  # the Plus tier
    @PLACE DIMENSION                                        # the second week
  place:2: |
    @next RANK                                              # the next best
  rank:up: |
    @most_of any|all
    come|comes|came|finished|finishes|ranked|ranks|rank|<copula>|sits|sat in? @first <preposition>|<break>
    its|their|a|the|s|DIMENSION|PERIOD|ADVERB @high <preposition>|<break>|TOTAL|was|came
    the @most_of
  rank: |
    @COMPARISON !COMPARISON&!JOINT* OTHERS !<break>&!TOTAL:joint* <break>|FIGURE  # more than any other
    @COMPARISON !COMPARISON&!JOINT&!FIGURE* anywhere|anyone else
    the @COMPARISON&<adjective> DIMENSION&!-s

constructions:
  # Where a sentence parts.
  bound: |
    @COMPARISON&!followed_by&!followed_closely_by&!closely_followed_by than|to? <article>* FIGURE  # below 90%
    @COMPARISON the ~ threshold
    FIGURE @COMPARISON&!<outdoing>                          # 5% lower
    FIGURE MEASURE&WEAK @COMPARISON
    FIGURE ( FIGURE:percent ) @COMPARISON !VALUE* <break>   # 5 (3%) higher
  begins_next: |
    @MEASURE of|was|were|at FIGURE !MEASURE                 # on spend of 5
    !FIGURE !FIGURE @MEASURE ~ FIGURE !MEASURE
    !FIGURE !FIGURE @DIRECTION
    @with|from|<to>
    FIGURE MEASURE? @out|of of? <article>? TOTAL
    @the EARLIER FIGURE                                     # up 5% on the previous 300
    FIGURE @DIRECTION&-ed|took|brought|pushed <owner> ~ to FIGURE
    FIGURE MEASURE @AVERAGE&-ed
  fronted: |
    EDGE TITLE&at|TITLE&with|despite <lead>* @ !TOTAL&!<break>&!FIGURE* PAUSE  # At 5%, Verde was ahead
  setting: |
    EDGE across|from|based|out|of ~ @                       # Across 300 reviews, the score was 8
  listed: |
    FIGURE MEASURE? ,? and|, <lead>* @                      # 5 and 3
    FIGURE / @
  opposed: |
    FIGURE MEASURE? AVERAGE? ,? JOINT:against <lead>* @     # 5 against 3
    ,|( FIGURE MEASURE? to @ <break>                        # won, 5 to 3
  afterthought: |
    @that|this s|is|was the|our|for|in|MEASURE ~ MEASURE|<name>|TITLE  # That's the score for Bath.
    @that|this s|is|was MEASURE
  second_list: |
    JOINT:against @ and FIGURE !JOINT:against               # against 4 and 2
  second_total: |
    TOTAL&totals of FIGURE MEASURE? and @                   # out of totals of 5 orders and 3 refunds
    out of FIGURE and @
  than: |
    @ !<break>&!FIGURE* [than|OTHERS]                       # more clicks than

  # Which measure a figure is of.
  counts: |
    @ more|fewer|less|total|VALUE|<other>&!<preposition>&!<copula>&!<article>&!<verb>&!-s&!that&!had&!who* [MEASURE]  # 5 clicks
    @ worth? of|in|on <owner>|all|total|VALUE* [MEASURE]    # EUR 5 in fines
    @ of <owner>|<name>* FIGURE ~ MEASURE <copula>? [MEASURE&-ed]  # 3 of 5 orders were refunded
    @ of <owner>|<name>|TOTAL|<firm>|DIMENSION* FIGURE VALUE|TOTAL|of|in* [MEASURE]  # 3 of the 5 orders
    @FIGURE:bare and FIGURE [MEASURE]                       # 5 and 3 orders
  states: |
    [MEASURE] <copula>|of|:|(|TOTAL|at|reached <lead>* @ !of  # clicks were 5
    [MEASURE] <preposition> <name>|<owner>|<preposition>* <copula>|:|TOTAL <lead>* @ !of
    [MEASURE] <copula>? DIRECTION ~ @
    @ [MEASURE]
    @!FIGURE:percent worth? of|in <owner>|VALUE* [MEASURE]  # EUR 5 in fines
    [MEASURE] <preposition>|<name>|<owner>|DIMENSION* came|stood|RANK|<copula> in? at|to? <lead>* @ !of
    RANK [MEASURE] ~ :|at|, @
    [MEASURE] <preposition>|<name>|<owner>* <copula>? -ly? <other>? DIRECTION ~ @
    [MEASURE] UNIT|STRANGER&WEAK : @
    @ COMPARISON VALUE* [MEASURE]
    EDGE <article>? [MEASURE] <preposition> ~ was|is <lead>* @ !of
    EDGE [MEASURE] <preposition> ~ runs|ran|SPAN from @
  part_of: |
    @ of <before_a_base>* [MEASURE]                         # 5% of demand
    @ and FIGURE of <before_a_base>* [MEASURE]
  source: |
    from|across|over|on <lead>* @ VALUE* MEASURE            # a score of 8 from 30 reviews
    , at <article> AVERAGE? MEASURE of @
  object: |
    MEASURE ~ <preposition>|per <owner>|VALUE|a|an* @MEASURE  # revenue from orders
    MEASURE a|an @MEASURE                                   # time to resolve a ticket
  carrier: |
    VALUE @THING|MEASURE&<doer> !<copula>&!of&!:&!(&!FIGURE&!DIRECTION&!TOTAL&!EDGE  # email tickets scored best
    for|on|among VALUE @THING
    s FIGURE @MEASURE
  narrowing_verb: |
    @MEASURE&WEAK&-ed&!<reporting> MEASURE                  # refunded orders
    <copula>|get|got @MEASURE&WEAK&-ed&!<reporting>
  per: |
    per VALUE* [!<break>] ~ @                               # revenue per night was 5
    @ MEASURE? a|an [MEASURE&!-ed]                          # EUR 5 a night
    @ ~ per [!<break>]
    @ ~ for each [!<break>]
    each [MEASURE&!-ed] ~ @
  those: |
    @ of them|these|those                                   # 5 of them
  incidental: |
    @ <preposition>&!by|<name>|<owner>|PRONOUN|also|-ly* <finite>&!<copula>&!DIRECTION|<action>|AVERAGE  # orders weighed 5 kg
    @ <preposition>|<name>|<owner>* <copula> -ed&!DIRECTION|RANK  # orders were answered
    @ who|that|aged
    @ <copula>? -ing&!DIRECTION
    @ -s&<other> <lead>* FIGURE:unit                        # a trip lasts 5 minutes
    of|from|with|among|per|to|across|EACH <owner>|<word>|VALUE|FIGURE|all|a|an* @  # of orders
    VALUE @ !DIRECTION&!stands&!stood&!picked               # for phone orders
    on|for @ <preposition>|who|that|<verb>
    @ <preposition>|with VALUE
    @WEAK&!<doer>
    all|a|an @
    they @-ed
  all_of_them: |
    all @                                                   # All tickets: 5%
  stated_as: |
    <article> AVERAGE? [MEASURE&!WEAK] of @                 # at a rate of 5
    on|for|in [MEASURE&!WEAK] ( @ )
  share_of: |
    SHARE of [MEASURE] !FIGURE&!MEASURE&!JOINT* @           # as a share of spend they fell to 5%
  explains_a_rate: |
    FIGURE:percent ( @ out? of FIGURE                       # 5% (2 of 40)
  whole_of_those: |
    FIGURE of the? @ <copula> [MEASURE&-ed]                 # 2 of 40 were refunded
  counted_against: |
    FIGURE MEASURE against @ MEASURE                        # 2 refunds against 40 orders
  scored_in: |
    @ in|on MEASURE                                         # 9.00 in reviews

  # Which row it is of.
  whole: |
    of the|all TOTAL|<firm>|WHOLE? @                        # 3 of the 5
    of the? <firm>|WHOLE s TOTAL? @
    of <article>? TOTAL of? @
    out of <article>? @
    the <firm> s ~ @                                        # below the group's 5
    the <firm> AVERAGE|TOTAL of? @
    of the DIMENSION|period s TOTAL? @
    of our|their @
    of PERIOD s @
    of TOTAL of @
    RANK:most <owner> @
    across|over|for all @
  of_a_whole: |
    @FIGURE:percent SHARE? of                               # 5% of the total
    @ MEASURE? out? of <owner>|<name>|TOTAL|<firm>|WHOLE|DIMENSION* FIGURE
  against: |
    JOINT:against|COMPARISON ~ @                            # ahead of Verde's 3
    JOINT:against|COMPARISON ~ (|, at|with? @
  resumes: |
    EARLIER|PERIOD s FIGURE , ~ @
    ,|)|; and|but|while|as|though|although|yet|whereas|; ~ @  # against 3 in May, and refunds were 2
    ) ~ @
    , MEASURE ~ @
  relative: |
    when|where|which ~ @                                    # in May, when refunds were 2
  earlier_itself: |
    EARLIER|PERIOD s @                                      # up on last year's 5
    <owner> EARLIER ~ @
  dummy: |
    @there <copula>                                         # there were 5
    @it s|<copula> a|an|worth|<word>&!<verb>
  predicate: |
    <copula>|kept @DIRECTION                                # spend is up
    @DIRECTION&-ed
  rival: |
    VALUE ~ COMPARISON|PLACE ~ @VALUE , with|at <lead>* FIGURE  # Verde was behind Pure, with 5
  bracketed: |
    ( ~ @                                                   # (down 5)
  leads_to: |
    @ MEASURE? )? ,? to <lead>* FIGURE                      # rose 3 to 8
    @ MEASURE? ( FIGURE ) to <lead>* FIGURE
  part_before: |
    FIGURE MEASURE? out? of <owner>|<name>|TOTAL|<firm>|WHOLE|DIMENSION|all* @  # 3 of 5
    RANK:most <owner> @
  said_of_the_part: |
    FIGURE ~ of ~ FIGURE ~ <copula>|-ed|came|went ~ @       # 3 of the 5 came from Verde
    RANK:most ~ FIGURE ~ <copula>|-ed|came|went ~ @
    FIGURE ~ of ~ FIGURE , -ed ~ @
  may_be_whole: |
    of|JOINT:against|COMPARISON|than <owner>|<word>|VALUE|DIMENSION* @  # 5 of the North's 8
  each_of_them: |
    EDGE @each|both|they                                    # Both had 5
  out_of: |
    out of <article>? @                                     # out of 5
  ranked_after: |
    EDGE after|behind the? [VALUE] , ~ @                    # After Verde, Pure was biggest
    @ ~ after the? [VALUE]
  next_step: |
    FIGURE MEASURE? ,? and|then* <to>|and|, -ly? @          # from 5 to 4 to 3
    from FIGURE in the? PERIOD to @
    FIGURE and then @
  placed_behind: |
    PLACE|RANK DIMENSION|only? to|behind|after the? @ !s    # runner-up to Verde
    COMPARISON @ as the RANK
  throughout: |
    EACH:day|EACH:week|EACH:month|EACH:quarter|EACH:year|kept|steadily|TOTAL:all !FIGURE* @  # fell each month, from 5
  then_to: |
    then ~ DIRECTION ~ to <lead>* @                         # then rose to 5
    then ~ DIRECTION ~ , to @
    before DIRECTION ~ to @
  grand: |
    EDGE the|our? @total VALUE* MEASURE                     # Total spend is 5
  at_one_end: |
    [opened|started|began|closed|ended|finished|finish|finishing|ending] at @  # closed at 5
  overall_after: |
    @ overall|in_all                                        # against 5 overall

  # Which kind of figure it is.
  range_end: |
    from|to @ <preposition>|( the? <name>                   # ranged from 3 in Bath
  start: |
    from|between <lead>* @                                  # up from 5
    from ~ EARLIER|PERIOD s @
    ( @ up|down? to FIGURE
    @ PAUSE:arrow|→|-> FIGURE
    from <article> AVERAGE|TOTAL|RANK|MEASURE|median of @
    : @ to FIGURE <break>
  named_start: |
    @ ~ <name>                                              # from 5 in March
    PERIOD s @
    @ ( the? PERIOD
  end: |
    <to> <lead>* @                                          # up to 5
    to <article> AVERAGE|TOTAL|RANK of @
    to <owner>? RANK of? @
  recalled: |
    [EARLIER] ,? when ~ @                                   # down on last year, when spend was 5
  change: |
    @ [COMPARISON&!<outdoing>]                              # 5% lower
    @ MEASURE&WEAK [COMPARISON]
    @ ( FIGURE ) [COMPARISON] !VALUE* <break>
    FIGURE ( @ ) [COMPARISON] !VALUE* <break>
    [DIRECTION&!DIRECTION:flat&!DIRECTION:any] !FIGURE&!JOINT* by <lead>* @  # fell sharply, by 5
    [DIRECTION&!DIRECTION:flat&!DIRECTION:any] ~ !at&!:&!<break>&!FIGURE&!with @  # fell a further 5
    [DIRECTION&!DIRECTION:flat] <lead>* @
    [DIRECTION:any] ~ @
    !at&!: @ ~ [DIRECTION&!DIRECTION:flat&!-ed&!-ing]       # a 5% rise
  topic: |
    RANK ~ [DIRECTION&!DIRECTION:flat] !FIGURE* !MEASURE&!FIGURE <lead>* @ !MEASURE  # the biggest drop was Verde's, at 5
    [DIRECTION&!DIRECTION:flat] <article>? RANK !FIGURE* @ !MEASURE
    [DIRECTION:any] !FIGURE&!AVERAGE* @ !MEASURE
  by: |
    by <lead>* @                                            # by 5
  echo: |
    <break> a total of @!SIGNED
    <break>&!JOINT:against by|or|in|for|<owner>|of|<name>|MEASURE|DIMENSION|total* a? further? @!SIGNED !SHARE&!WINDOW&!EARLIER  # Verde fell 5%, and Pure 3%
  stated: |
    <copula>|of <lead>* @                                   # spend was 5
    MEASURE&-ed at @
  aside: |
    @ of                                                    # 5% of it
    (|or <lead>* @
  by_then: |
    by|through|by_the_end_of|thru <article>? @PERIOD        # by the end of May
  limit: |
    @ [COMPARISON&or_more|COMPARISON&or_above|COMPARISON&or_higher|COMPARISON&or_less|COMPARISON&or_below|COMPARISON&or_lower]  # 90% or more
    !FIGURE [COMPARISON&!followed_by&!followed_closely_by&!closely_followed_by] than|to? the? @
  named_limit: |
    the @                                                   # below the 5 of last year
    @ for|of|in|at|EARLIER|TOTAL ~ <name>|EARLIER|TOTAL
    @ EARLIER|TOTAL|AVERAGE
  restated: |
    ( @ )                                                   # no spend (EUR 0)
    or @
  overall: |
    TOTAL:all <word>|MEASURE|AVERAGE|of* @                  # an overall peak of 5
  certain_figure: |
    the @ for|of|in|at|on ~ <name>|EARLIER|TOTAL            # more than the 5 for Verde
    the @ TOTAL|EARLIER|AVERAGE
    the @ ~ VALUE
  by_itself: |
    @ ~ alone|itself|on_its_own|by_itself                   # 5 in May alone
    alone|itself|on_its_own|by_itself ~ @
  has_a_change: |
    @ <preposition>|<name>* ,|( DIRECTION FIGURE            # and 86 in May, down 3%
  in_the_course_of: |
    @ ~ between|from|over|during|across the? PERIOD|WHOLE   # fell 5 between March and May
    between|from|over|during|across the? PERIOD|WHOLE ,? ~ @
    @ ~ over_the_period
  background: |
    after|following|despite <article>? ~ @                  # after a 4% fall
  same_in_both: |
    identical|same ~ both [DIMENSION] , at? @               # identical in both regions, at 5
    @ ~ in|for both [DIMENSION]
  so_far: |
    WINDOW:so_far in|for? @                                 # so far in 2026
    @ WINDOW:so_far
    @ (|,|up* to|through|until PERIOD|the
  after_brackets: |
    FIGURE ~ ) , @                                          # (up 5%), 300
  there_is_no: |
    there s|<copula> @no                                    # there is no score
    @no MEASURE on_record
  pair_aside: |
    ( @ JOINT:against FIGURE )                              # (110 against 100)
  period_so_far: |
    @ in PERIOD WINDOW:so_far                               # 5 in June so far
    PERIOD <copula> at? @ WINDOW:so_far
  said_of_it: |
    EDGE it|they|that|this <finite>|s|since|also* @         # It has slipped

  # Values, codes and counts of rows.
  code: |
    <break> @ :|PAUSE:comma FIGURE|MEASURE                  # 404: 5
    @ with|had|at|(|on|saw FIGURE                           # 404 with 5
    <break> @ <copula> the RANK
  not_so: |
    [<denial>] <article>|any|have|had|<copula>|<preposition>|<doer>* @  # non-promo, without a pool
    @ [excluded]
  as_groups: |
    by|per|each|every|across|whether @                      # by promo
    @ status|flag|split|VALUE
  otherwise: |
    @without one|it|them|any? <break>|FIGURE                # and 5 without
    <copula>|did|do|does @not <break>
  so: |
    with @one <break>|<finite>                              # and 5 with one
  labelled: |
    DIMENSION|<word> @ !MEASURE&!FIGURE                     # error code 404, triage level 1
    VALUE and|or|, @ <break>|<word>|<copula>
  long_code: |
    !<copula>&!had&!with&!to&!from&!of&!:&!(&!at&!<only>&!-ed @ MEASURE ~ FIGURE|RANK  # 404 tickets took 5 hours
    on|for @ MEASURE
    those|ones with @ !MEASURE
    @ and|or VALUE
  unassigned: |
    [<denial>] <verb>|<preposition>|tied* any|a|an|<preposition> @  # not tied to any campaign
    [non] @
  label_after: |
    @ [DIMENSION]                                           # 2-star, 2 stars
  arriving: |
    to|for|into|DIMENSION&destination @                     # to Leeds
    @ bound
  dated: |
    in|during @ !DIMENSION&!STRANGER&!MEASURE&!s            # in May
  answer: |
    <break> @yes|no :                                       # No: 5
  counted: |
    FIGURE VALUE* @                                         # 5 Single rooms
  owner: |
    the @ s                                                 # the account's
  trailing: |
    [last|trailing|past] @                                  # the last 4 weeks
  top: |
    [top|bottom|best|worst] @                               # the top 3
    the|our|its|their @ [RANK]
  rows_of: |
    @ of the? [FIGURE:bare]                                 # 3 of 5 rows
  group_noun: |
    @ RANK? VALUE* [DIMENSION|<rows>]                       # 4 regions
    @ [VALUE] , at|with
  shown: |
    first|showing|shows @                                   # the first 3 of 5
    @ of ~ FIGURE ~ shown|listed|rows
    @ of FIGURE VALUE* DIMENSION !FIGURE* : EDGE
  window_length: |
    WINDOW @                                                # rolling 4-week
    @ !EDGE WINDOW
  all_counted: |
    the|all|these|those|our|its|over|across|for|only @      # across the 4 weeks
  those_rows: |
    the|these|those|all @two|three|four|five|six|seven|eight|nine|ten <break>|<preposition>|<finite>|NEGATION|shown|listed|cover|hold  # the lowest of the three
  those_measures: |
    @ measures|metrics|figures|numbers|counts|fronts        # on all three measures
  some_counted: |
    the|these|those @                                       # the 3 regions shown
    @ ~ shown|listed
  each_of_a_kind: |
    @each|every VALUE|MEASURE [DIMENSION]                   # each Verde campaign
    @all MEASURE? [DIMENSION]
    @each of <owner> [DIMENSION&-s]
  heads_a_list: |
    @ !FIGURE* : EDGE                                       # Top 3 brands:
  label_list: |
    EDGE VALUE|,* @VALUE : FIGURE                           # Bath, York: 5
  next_after: |
    [RANK] !RANK* @followed_by|followed_closely_by|closely_followed_by  # the lowest, followed by
  those_steps: |
    next|following @ <grain>                                # the next two weeks
    for @ <grain> running|straight|in
    @ consecutive|straight|successive <grain>
  pointed_at: |
    the|these|those|its|s first|last|other? @two|three|four|five RANK|VALUE|TITLE* [DIMENSION|-s&<other>]  # the two campaigns
  uneven_weeks: |
    weeks ,|( from @                                        # unequal numbers of weeks, from 5 to 8
    @ weeks|to FIGURE? weeks?
    FIGURE to @ <break>|weeks
  tallied: |
    <break> only? @ VALUE? [DIMENSION] <other>|<finite>|MEASURE? COMPARISON|DIRECTION !FIGURE  # three regions grew
    <break> only? @ [DIMENSION] <other>|<finite>|MEASURE? COMPARISON than

  # Dates.
  current: |
    this @<grain>                                           # this quarter
  on_the_day: |
    on @PERIOD                                              # on 4 May
  the_period: |
    the|whole|full @DIMENSION&!-s the? !PERIOD&!the&!of&!with&!that&!when&!in  # for the year
    its|their|the first|opening|final @DIMENSION !PERIOD&!of
  another_quarter: |
    [PERIOD] !PERIOD* in|for the @PLACE !DIMENSION&!RANK    # and 3 in the second
  between: |
    between @                                               # between March and May
  counted_from: |
    WINDOW ~ since|from @                                   # the running total since March
    counting|counted from @
    period|TOTAL from|since|starting @
    PERIOD (|,? from|since @
    since @ (|,|up* to|through
  cut_at: |
    PERIOD|<grain>|WHOLE !FIGURE&!PERIOD&!from&!DIRECTION&!COMPARISON* to|through|until the? @  # Q2, to 31 May
    ( up? to|through|until @
    runs|run|goes|stops|ends|ending|ended to|at|on|through the? @
  opening: |
    [!the] the? @                                           # since March
  other_side: |
    COMPARISON|JOINT:against the? @                         # above last May
  its_part: |
    first|last|final|opening FIGURE|FILLER? <days> of the? @
    <days>&!-s of the? @                                    # the first week of April
  compared: |
    DIRECTION|COMPARISON|SIGNED !JOINT* on|than|over|from|since the? @  # down 5% on April
    COMPARISON the? @
    since the? @ !FIGURE* DIRECTION
    than the|in|of* @
  against_it: |
    JOINT:against the? @                                    # against May
  has_figure: |
    !on&!the the? @ s|(|at|,|when* FIGURE                   # down from April's 5
    @ ,? when ~ FIGURE
    @ s FIGURE
  up_to: |
    by the? @                                               # by May
    EDGE !PERIOD* to the? @
  open_ended: |
    after|before|since|until|till the? @                    # after April
  after: |
    after the? @                                            # after April
  acting: |
    @ DIRECTION|RANK|s                                      # after the May peak
    @ has|is|was|had
  closing: |
    as_of|as_at|at_the_end_of|by_the_end_of @               # as of 31 May
  closed: |
    ended|closed|finished|at|on @                           # we ended 2025 with 5
  outer_period: |
    [latest|most_recent|final|<earliest>] @DIMENSION !of&!PERIOD&!FIGURE  # the latest month
    the [last] @DIMENSION !of&!PERIOD&!FIGURE
    [last|final] ,? partial|incomplete @DIMENSION
  summed_since: |
    TOTAL|MEASURE since @                                   # the total since March
  coverage: |
    data|dates|records|coverage !FIGURE&!<break>* <covering> !FIGURE&!<break>* @  # the data starts on 2 March
    data to|from|until|through @
    MISSING after|before|beyond @
  until: |
    to|through|until the @                                  # to the 16th
  covers: |
    cover|covers|covered|covering|include|includes|for|across|over|spans @  # that covers every plan
  all_until: |
    !FIGURE&!PERIOD to|through|until @                      # spend up to 17 May
    up to @
  the_last: |
    the @last...&EARLIER                                    # the last week

  # Words that could change what a figure is of.
  unit_or_part: |
    FIGURE:bare new|different|unique|more|extra|VALUE* @-s&WEAK|-s&<narrowing>|<doer> !to  # 5 lines, 5 people
    <break>&!which|FIGURE|TOTAL|<preposition> the|our|s* @-s&<reporting>  # in sales
    FRACTION @times
    @<grade> DIMENSION MEASURE                              # high priority orders
    <other>&HYPHEN @HYPHEN MEASURE|<doer>                   # part-time orders
    @<narrowing>|paid MEASURE&!WEAK|MEASURE&-s              # large orders
    !<subject> @-ed&!<reporting>&!asked MEASURE&!WEAK|MEASURE&-s
    @WEAK&!<verb>&!similar MEASURE&!WEAK|MEASURE&-s         # customer tickets
    FIGURE ~ MEASURE <copula>|have|got|went <copula>|have|got* @<narrowing>|-ed&!<reporting> !at  # 5 orders were closed
    FIGURE ~ MEASURE still|now|currently|remain|remained|<copula>* @<state>
    FIGURE ~ MEASURE @<narrowing>|-ed&!<reporting> <break>
    <break>|<preposition>|<article> @-ed&!recorded&!reported&!logged MEASURE&-s  # completed orders
    !which @-ed&!<stating>&!fell <other>&!to? <lead>* FIGURE  # turned away 5
    @<stating> away|back|off|over <lead>* FIGURE
    MEASURE @<state> <break>
    FIGURE ~ @left to|over
  name: |
    !EDGE&!: @TITLE                                         # sales in Asia
    @UPPER
    DIMENSION : @TITLE
    @TITLE&-ing
  ornament: |
    s|our|its|their|the @-est                               # Verde's busiest
    !<preposition> @-ly&!<narrowing> !<copula>&!MEASURE&!DIMENSION
    a|an <other>? @!<narrowing> FIGURE                      # a whopping 5
    <break> !FIGURE&!RANK&!<break>* <name>|MEASURE !FIGURE&!RANK&!<break>* <copula> -ly|very|<article>* @!<narrowing> !MEASURE&!DIMENSION&!FIGURE  # April was ugly
    came @-est
  verb: |
    !<preposition> @<verb>&!<narrowing> !<copula>&!MEASURE&!DIMENSION  # costing 5
    to @!<narrowing> !<break>&!MEASURE&!DIMENSION
    which @!<narrowing> !MEASURE&!DIMENSION
  may_be_subject: |
    @ MEASURE|DIMENSION                                     # radio spend
    @<narrowing>
    <break>|DIMENSION|STRANGER|only|<copula>|<preposition> the|our|s* @  # for email, it was email
    <break> !<break> @ <break>
    <break> <article>? <adjunct> ~ @
  topic_of_sentence: |
    @TITLE <copula>|had|has|did|s                           # Radio was busy.
  actor: |
    EDGE @TITLE&<word>&!<firm>&!<doer>&!<pronoun>&!COMPANY&!-ly had|has|saw|s|-ed&<reporting>  # Billing had 5
    EDGE|: @TITLE&<word>&!<plain>&!COMPANY&!-ly&!<label> MEASURE|DIMENSION&!<grain>|<doer>|-s|:|EDGE  # Business fees
  plain: |
    !to @<plain>                                            # stood at 5
    to @<plain>&<owner>|<plain>&<article>|reach|<doer>
    @took|take|takes|made ~ FIGURE&!MONEY
    VALUE @took FIGURE of
    @<doer>
    @took|take|takes RANK|COMPARISON
    @returned to
  dealing: |
    <break> !<doer>&!<break>* @<dealing> ~ FIGURE           # sold 5
    @<dealing>&!spent&!paid&!bought ~ FIGURE
    @brought|generated ~ MONEY
  purpose: |
    for @!-s&!<doer>                                        # out for repair
  out_of_these: |
    EDGE out? of ~ @                                        # Of the 300 orders, 5% were late
  of_which: |
    JOINT:part <lead>* @                                    # 5, of which 3
  state: |
    FIGURE:percent on @!<owner>&!<article>                  # 5% on time
  as_a_verb: |
    @ us|you|them                                           # churn cost us
  scope: |
    on|among|for|across the|those @                         # CSAT on the 30 escalations
    EDGE the @ MEASURE&-ed
  on_top: |
    further|another|additional|extra|plus @                 # a further 5

  # Superlatives, trends and comparisons.
  ranked_thing: |
    VALUE s? FIGURE? @<thing> ~ RANK&!most&!fewest&!highest&!lowest  # Billing's tickets took longest
  sole: |
    @only DIMENSION|VALUE|PERIOD|one                        # the only region to grow
    @only the <name>
    VALUE @alone ~ DIRECTION
  owned: |
    s ~ @                                                   # Verde's best month
  supposed: |
    can|could|may&!TITLE|might|would|should|shouldn't|don't !FIGURE&!PAUSE&!JOINT* @  # rows can add up to more
    add_up|adds_up_to|add_up_to to? @
    EDGE DIMENSION&-s !VALUE&!FIGURE* @ !VALUE* : EDGE      # Agents above the average:
    @MISSING after|before|beyond
    EDGE <other>|FIGURE? DIMENSION&-s <copula>? @ !VALUE* : VALUE
    @ <grain>&-s
  in_a_list: |
    <name>|DIMENSION|)|-s|s ,? and|or the? @                # Verde and Pure
    s or @
  summing: |
    across|over|for|of @ALL                                 # rose across all regions
    @across...
  joined: |
    [RANK|PLACE] ~ MEASURE )? and <preposition>? @ !of&!<finite>&!FIGURE&!DIRECTION&!TOTAL&!s&!at&!:  # led on spend and clicks
    [RANK|PLACE] ~ MEASURE (|,|at|with* FIGURE )? ,? and <preposition>? @ (|EDGE|,
    [RANK|PLACE] ~ MEASURE (|,|at|with* FIGURE )? ,? and on|for @ with|at
    [RANK|PLACE|COMPARISON] ~ both ~ MEASURE !RANK&!JOINT:and* and <preposition>? @
    [DIRECTION] in|for|on both ~ MEASURE and @
    <break>|both <article>? @ and MEASURE both|each? <copula>? [DIRECTION]  # spend and clicks both fell
    [RANK] on|for|in MEASURE ( !RANK&!VALUE&!<finite>&!with* ) ,? and? @ (  # led on spend (5), clicks (3) and OTIF (90%)
  every_measure: |
    @both|every|each|all measure|measures|metric|metrics|counts|fronts  # on both counts
    on @both <break>
    on @everything
  unbroken: |
    @steadily|consistently|continuously|continually|throughout|progressively  # fell steadily
    DIMENSION @by DIMENSION
    @never
  start_of_run: |
    since|after|from the? @                                 # since March
    from FIGURE ~ @
    after FIGURE ~ @
  onward: |
    then|since ~ @                                          # then fell each week
    @ ~ since|after|thereafter|afterwards
  more_of: |
    @<adjective>|fewer on? [MEASURE]                        # more clicks than
  than_that: |
    @ than? it|that|this !VALUE&!PERIOD&!of                 # well below that
    @above|below <break>|at
  the_rest: |
    @ ~ OTHERS|other|others|rest ~ TOTAL:joint              # more than all the others combined
  quantified: |
    both|no|neither VALUE* @DIMENSION                       # in both months
    <break> all TOTAL @DIMENSION <copula>|DIRECTION|COMPARISON
    in_all FILLER|TOTAL @DIMENSION
  ranked_among: |
    @ !<break>&!FIGURE&!VALUE* [DIMENSION] !VALUE&!s        # the biggest brand
  ranked_by: |
    @ [STRANGER&!WEAK&!-ed&!-ing&!-ly&!TITLE&!percentage&!percent&!single]  # the most punctual
  outright: |
    @ ~ OTHERS                                              # more than any other
    alone|outright|sole|clear ~ @
  said_of_that: |
    EDGE that|this|it <copula>|s -ly|still|also|well|just* @  # That is less than
  moved_on: |
    DIRECTION on|over PERIOD s @                            # an improvement on May's 5
  ranked_measure: |
    @ VALUE|AVERAGE* rate|score|time|cost|value|MEASURE     # the lowest rate
  within_each: |
    in|on|for|within @EACH                                  # in every region
    in|on|for|within both @DIMENSION
  pairing: |
    @pairing|pair|combination|combo|row|cell                # the weakest pairing
    VALUE in @VALUE ~ RANK
    RANK <other>|MEASURE* <copula> VALUE in @VALUE
  said_of_them: |
    <break> both|they|all <word>|-ed|MEASURE? <copula>? -ly|still|well|just* @  # both were below
    FIGURE ) and the? VALUE ( FIGURE ) ~ @
  field: |
    <preposition>|RANK the? VALUE* @                        # the best in Bath
    @ DIMENSION? s|:|,
  only_with: |
    @only DIMENSION|one with|to|that|at !COMPARISON&!DIRECTION&!RANK&!<break>* FIGURE  # the only hotel with 1 guest
  in_every_row: |
    <every> had|has|saw|recorded a|an? @ <break>|<preposition>&!of  # every week had refunds
    had|has|saw|<reporting>&-ed @ in <every>
    had|has|saw|<reporting>&-ed @ in both DIMENSION
    had|has|saw|<reporting>&-ed @ in_all FILLER|TOTAL DIMENSION
  in_one_row: |
    only DIMENSION|one in? which? VALUE? had|has|with|saw @ <break>  # the only week with refunds
    only the? VALUE had|has|saw|<reporting>&-ed any? @
  at_that: |
    at|with <lead>* @                                       # below it at 5
  contrasted: |
    while|but|whereas|though|; !FIGURE* @                   # while Pure had 3
  ranked_at: |
    @ !<break>&!FIGURE&!RANK* ,? at a? AVERAGE|median? of? FIGURE:unit  # slowest, at 5 hours
    @!RANK:better&!RANK:worse&!RANK:lead !<break>&!FIGURE&!RANK* (|,|at|with* FIGURE
  second_to: |
    @PLACE DIMENSION|only? to|behind|after the? [VALUE]     # second only to Verde
  ranks_several: |
    @ VALUE* DIMENSION&-s ~ <copula>|: the? VALUE           # the biggest brands are Verde
    DIMENSION&-s with the @ ~ <copula>|: the? VALUE
  next_named: |
    )|FIGURE|MEASURE ,? and|, then? the? VALUE (|at|with|on @  # Verde (5) and Pure (3)
  ranks_both: |
    @ ~ both                                                # highest both in euros and as a share
  whole_periods: |
    @full|complete|whole <grain>&-s                         # of the full weeks
