# Words that make a true figure a figure of something else. Each reason has the patterns of grammar.yaml's notation that
# give it. THIS is the figure.
#
# Where a word stands: in the figure's CLAUSE, or ATTACHED to it, or among the words NAMING its measure, or anywhere in its
# CLAIM. It may be AFTER the figure, and a "not" or a "will" may GOVERN it.
# What a word is to the figure: one of the registry's OWN words for it, the SAME measure, a ratio's TOP or BOTTOM, a time
# like it (TIMED), a dimension or a value that the result is grouped BY, that is in the figure's KEY, or that is a FILTER.
# A grain may be the figure's STEP, or a period that it lies WITHIN.
# What the figure is, as a tag on every word: =sum, =average, =median, =snapshot, =share, =change, =yearly, =money, =rate,
# =row or =total, =filtered, =ranked by a superlative, given for =several rows, =named by a full name, =one_group.

classes:
  other measure: MEASURE&!SAME&!TOP&!BOTTOM&!OWN&!<reporting>
  opening: opened started began opening starting start beginning
  averaging: AVERAGE&!OWN&CLAUSE AVERAGE&!OWN&!=ranked
  observing: recorded reported logged registered posted counted measured served
  periodic: EACH ADVERB&!OWN
  in the total: =total&CLAUSE&!OWN
  this year: so_far_this_year year_to_date year-to-date ytd

reasons:
  "isn't given as the figure": |
    @NEGATION&GOVERN|MODAL&GOVERN|HEDGE:short&GOVERN

  "the result is filtered": |
    @EACH&FILTER&!BY|ALL&FILTER&!across...|ALL&FILTER&!BY|TOTAL:company&=filtered
    @all&=unsaid|every&=unsaid its|our|their|the? STRANGER&-s|DIMENSION&!BY
    @all&CLAIM|every&CLAIM|whole&CLAIM|entire&CLAIM of? <owner>|COMPANY|VALUE&!FILTER|DIMENSION&!FILTER* DIMENSION&FILTER  # all of Acme's campaigns
    @all&=unsaid|whole&=unsaid|entire&=unsaid of? <owner>|COMPANY* <firm>
    from|across @all&=unsaid STRANGER&-s
    the @<firm>&=unsaid&CLAUSE&!team s
    @whatever&=filtered|regardless&=filtered|irrespective&=filtered
    VALUE&FILTER @or not
    DIMENSION&!<grain>|VALUE|<firm> @as_a_whole&=unsaid
    @whole&=unsaid|entire&=unsaid VALUE <firm>
    <firm> s @overall&=unsaid|total&=unsaid
    @overall&=unsaid&=no_rows&CLAUSE
    the @team&=unsaid s MEASURE
    across <owner> @DIMENSION&=unsaid&!BY&!<grain>

  "{label} is no average": |
    @<averaging>&=sum of? !of&!EDGE
    @<averaging>&=sum&on_average

  "is the figure for {label}": |
    @<averaging>&=median&!typical
    @median&GOVERN&!OWN|median&ATTACHED&!OWN
    a @total&=average of THIS
    @totalled&=average|totaled&=average|totalling&=average THIS
    @within <lead>* THIS                              # answered within 5 minutes
    VALUE s @RANK&CLAUSE&=one_group&!OWN !<break>? MEASURE  # Email's longest wait
    EDGE the @RANK&CLAUSE <name> <finite>|<action>
    @TIMED&CLAUSE&!OWN&!=named                        # minutes to resolve are no minutes to reply
    @<other_measure>&-ed <lead>* THIS                 # escalated 17 tickets
    THIS&!=whole ~ MEASURE <copula>? @<other_measure>&-ed
    @<other_measure>&-ing at <lead>* THIS
    @<other_measure>&!WEAK&!<thing>&!=ranked&!=listed <copula>|: <lead>* THIS !of  # units in stock: 5
    <break> @<doer>&!OWN&!SAME|DIMENSION&-s&!OWN&!BY&!FILTER : THIS&!=named  # Customers: 5
    @start&=average|starts&=average at|from THIS
    @start&=median|starts&=median at|from THIS
    @total&=average MEASURE&WEAK
    @added_up_to&=average|adds_up_to&=average <lead>* THIS
    @RANK&=average|RANK&=median THING&!-s|<doer>&!-s <finite>|<action>  # the slowest ticket took 5 hours
    @RANK&=average|RANK&=median ~ any MEASURE|<doer>|<word>
    @popular&!=sum&CLAIM|common&!=sum&CLAIM
    THIS ~ @after|less|minus <other_measure>|MEASURE&!SAME
    THIS&=average&FIGURE:unit @in_total
    @cost&=gain us|you? <lead>* THIS
    <break> @DIMENSION&-s&!OWN&!BY&!FILTER that|who ~ : THIS

  "isn't the unit of {label}": |
    THIS&FIGURE:bare VALUE|business|working|calendar* @DIMENSION !MEASURE|-ed  # 5 hotels
    THIS&FIGURE:bare&!no&=money <word>|VALUE|MEASURE&-ed* @-s&MEASURE|-s&<word>&!<finite>|<doer>  # 5 penalties
    THIS&FIGURE:bare&=unit @-s&<word>&!<finite>
    @there <copula> <lead>* THIS&FIGURE:bare&!no&=money

  "{label} isn't per that": |
    per VALUE* @=sum&CLAIM&!DIMENSION&!EACH&!COMPANY&!the&!<break>
    per VALUE* @CLAIM&!BOTTOM&!OWN&!DIMENSION&!EACH&!COMPANY&!the&!THING&!<break>|CLAIM&THING&=ratio&!BOTTOM&!OWN
    THIS MEASURE? a|an @MEASURE&!-ed&=sum|MEASURE&!-ed&=ratio&!BOTTOM&!OWN
    for each @=sum&CLAUSE&!<break>&!of|CLAUSE&MEASURE&=ratio&!BOTTOM&!OWN
    per @MEASURE&=ratio&!SAME&!BOTTOM&!WEAK

  "{label} is no part of that": |
    THIS&=rate of <before_a_base>* @TOP
    THIS&=rate&!=named of <before_a_base>* @MEASURE&HAS_UNIT&!SAME&!BOTTOM&!OWN
    THIS&=rate of <before_a_base>* @SAME&!WEAK
    SHARE&=rate of <before_a_base>* @TOP
    THIS&=rate&!=named of <before_a_base>* MEASURE have|has|had|<copula>|came|come <preposition>|<article>* @VALUE <break>  # 5% of tickets had no code
    @make_up&=rate|account_for&=rate|accounts_for&=rate|accounted_for&=rate|made_up&=rate|makes_up&=rate|contributed&=rate <lead>* THIS

  "is a share of all {measure}": |
    THIS&=share of <before_a_base>* @MEASURE&!SAME !MEASURE
    VALUE&KEY|PERIOD&KEY|EDGE !VALUE* THIS&=share&=row of @its|their  # 5% of its orders
    THIS&=share of the|all* @<name>&KEY&SEVERAL
    THIS&=share of ~ MEASURE ~ <copula> <preposition>? @VALUE&FILTER&!BY  # 5% of tickets were on hold
    THIS&=share of the? @VALUE&KEY DIMENSION? s
    THIS&=share <copula> @MEASURE&-ed

  "is a level at the end of the period": |
    @=snapshot&<reporting>&-ed&!<observing>|=snapshot&ordered <lead>* THIS
    @=snapshot&<opening> ~ THIS
    THIS ~ @=snapshot&start|=snapshot&beginning of
    @=snapshot&adding up !FIGURE* THIS
    @=snapshot&adds_up_to|=snapshot&added_up_to|=snapshot&add_up !FIGURE* THIS
    @=snapshot&summed|=snapshot&summing !FIGURE* THIS

  "is a whole week's figure": |
    on @PERIOD&KEY&DAY&=week&CLAIM

  "is a change over time": |
    THIS&=change ~ COMPARISON !EARLIER&!BASELINE&!PERIOD&!<break>* @AVERAGE|TOTAL|VALUE !EARLIER&!BASELINE&!PERIOD&!<break>* <break>  # 5 more than Verde

  "is a change on the period before": |
    THIS&=unbased from|between @PERIOD&!KEY           # rose 5% from March to May

  "is the {role}": |
    @REVERSED
    DIMENSION&!BY&!FILTER&!<doer>&!<grain> in the? @VALUE&OF_PEOPLE  # hotels in Japan, for guests from there

  "comes from {owner}": |
    @OTHER_TEAM&CLAUSE s own? data|figure|figures|numbers|records
    from|per|according_to the? @OTHER_TEAM&CLAUSE

  "covers another period": |
    @WHOLE&ATTACHED&!WITHIN&!=ranked&!WHOLE:year|WHOLE:year&ATTACHED&!WITHIN&!=ranked&!=yearly
    @full|whole|entire|complete|all of? the? PERIOD&CUT
    @complete&=cut&!DENIED|completed&=cut|fully&=cut|full&=cut&!DENIED
    @whole&!=yearlong|all&!=yearlong of EARLIER:year

  "isn't the figure for one of them": |
    @<periodic>&!KEY&!STEP&CLAUSE&!=each|<periodic>&!KEY&!STEP&!=ranked&!=moving&!=each
    THIS ~ @each&!=several|apiece&!=several
    PERIOD @each&!=several ~ THIS
    @ADVERB&!OWN&!BY&!STEP&CLAUSE&!=moving MEASURE

  "covers other rows": |
    @ALL&KEY&ATTACHED&!=ranked|SOME&=total&ATTACHED&!=ranked
    @remaining&<in_the_total>|other&<in_the_total>|rest&<in_the_total>
    @TOTAL:joint&=total&=some&CLAIM
    VALUE @COMPARISON:at_least|COMPARISON:at_most
    VALUE and @above|below|higher|lower <break>
    VALUE @DIMENSION&!BY&!FILTER&!<grain>&!-s&!<doer> as_a_whole|<finite>|s  # a campaign given as its brand

  "the result doesn't start with the year": |
    @<this_year>&CLAIM&!=from_new_year
