version: 1
name: Larkspur Hotels
calendar: {fiscal_year_starts: 4}

teams:
  commercial:
    description: Bookings and room revenue, by arrival date.
    overview: [room_revenue, bookings, average_daily_rate]
    row_filters:
      isla: {region: [Scotland]}
  experience:
    description: What guests say about their stay.
    overview: [review_score, reviews]
  finance:
    description: Monthly costs and staffing of each hotel.
    overview: [payroll_cost, energy_cost, headcount]

tables:
  bookings:
    owner: commercial
    file: bookings.csv
    key: [booking_id]
    time: {column: arrival, grain: day}
    joins: {hotels: [hotel_id], room_types: [room_type_id], channels: [channel_id], guests: [guest_id]}
  hotels: {owner: commercial, file: hotels.csv, key: [hotel_id], joins: {cities: [city_id]}}
  cities: {owner: commercial, file: cities.csv, key: [city_id]}
  room_types: {owner: commercial, file: room_types.csv, key: [room_type_id]}
  channels: {owner: commercial, file: channels.csv, key: [channel_id]}
  guests: {owner: commercial, file: guests.csv, key: [guest_id]}
  reviews:
    owner: experience
    file: reviews.csv
    key: [review_id]
    time: {column: posted, grain: day}
    joins: {reviewed_hotels: [hotel_id]}
  reviewed_hotels: {owner: experience, file: hotels.csv, key: [hotel_id], joins: {reviewed_cities: [city_id]}}
  reviewed_cities: {owner: experience, file: cities.csv, key: [city_id]}
  hotel_accounts:
    owner: finance
    file: hotel_accounts.csv
    key: [hotel_id, month]
    time: {column: month, grain: month}
    joins: {finance_hotels: [hotel_id]}
  finance_hotels: {owner: finance, file: hotels.csv, key: [hotel_id], joins: {finance_cities: [city_id]}}
  finance_cities: {owner: finance, file: cities.csv, key: [city_id]}

dimensions:
  hotel:
    synonyms: [property]
    columns: {hotels: hotel, reviewed_hotels: hotel, finance_hotels: hotel}
  city:
    columns: {cities: city, reviewed_cities: city, finance_cities: city}
  region:
    columns: {cities: region, reviewed_cities: region, finance_cities: region}
  room_type:
    columns: {room_types: room_type}
  channel:
    label: booking channel
    columns: {channels: channel}
    aliases: {Online Travel Agent: [OTA]}
  loyalty_tier:
    columns: {guests: tier}
  guest_country:
    synonyms: [nationality]
    columns: {guests: country}
    aliases: {United Kingdom: [UK], United States: [US, USA]}

measures:
  room_revenue:
    synonyms: [revenue, sales]
    owner: commercial
    table: bookings
    sql: sum(case when cancelled = 0 then amount else 0 end)
    unit: GBP
    decimals: 2
    fill: 0
    better: higher
    published_formula: true
  bookings:
    synonyms: [reservations]
    owner: commercial
    table: bookings
    sql: count(*)
    fill: 0
    better: higher
    published_formula: true
  room_nights:
    label: room nights sold
    synonyms: [nights]
    owner: commercial
    table: bookings
    sql: sum(case when cancelled = 0 then nights else 0 end)
    better: higher
    published_formula: true
  unique_guests:
    synonyms: [guests]
    owner: commercial
    table: bookings
    sql: count(distinct case when cancelled = 0 then guest_id end)
    published_formula: true
  cancellations:
    owner: commercial
    table: bookings
    sql: sum(cancelled)
    better: lower
    published_formula: true
  cancellation_rate:
    owner: commercial
    formula: 100 * cancellations / bookings
    unit: "%"
    decimals: 1
    better: lower
    published_formula: true
  average_daily_rate:
    synonyms: [ADR]
    description: Room revenue for each night sold.
    owner: commercial
    formula: room_revenue / room_nights
    unit: GBP
    decimals: 2
    better: higher
    published_formula: true
  average_stay:
    label: average length of stay
    owner: commercial
    table: bookings
    sql: avg(case when cancelled = 0 then nights end)
    unit: nights
    decimals: 1
    published_formula: true
  reviews:
    owner: experience
    table: reviews
    sql: count(*)
    published_formula: true
  review_score:
    label: average review score
    synonyms: [rating]
    owner: experience
    table: reviews
    sql: avg(score)
    decimals: 2
    better: higher
    published_formula: true
  energy_cost:
    owner: finance
    table: hotel_accounts
    sql: sum(energy)
    unit: GBP
    decimals: 2
    better: lower
    published_formula: true
  headcount:
    synonyms: [staff, employees]
    owner: finance
    table: hotel_accounts
    sql: sum(staff)
    over_time: last
    published_formula: true
  payroll_cost:
    synonyms: [payroll, wages]
    owner: finance
    table: hotel_accounts
    sql: sum(payroll)
    unit: GBP
    decimals: 2
    objects: []
    answers: {teams: [commercial], by: [region, month]}

saved_queries:
  trading_summary:
    owner: commercial
    description: Revenue, nights and rate for each hotel.
    measures: [room_revenue, room_nights, average_daily_rate]
    by: [hotel]
