models:
  - name: days
    time_spine: {standard_granularity_column: date_day}
    columns: [{name: date_day, granularity: day}]

semantic_models:
  - name: countries
    model: ref('dim_countries')
    entities: [{name: country, type: primary, expr: code}]
    dimensions: [{name: continent, type: categorical}]

  - name: customers
    model: ref('dim_customers')
    defaults: {agg_time_dimension: joined_on}
    entities:
      - {name: customer, type: primary, expr: id}
      - {name: country, type: foreign, expr: country_code}
    dimensions:
      - {name: tier, type: categorical}
      - {name: status, type: categorical}
      - {name: joined_on, type: time, type_params: {time_granularity: day}}
    measures: [{name: new_customers, agg: count, expr: id, create_metric: true}]

  - name: orders
    model: ref('fct_orders')
    defaults: {agg_time_dimension: ordered_at}
    entities:
      - {name: sale, type: primary, expr: order_id}
      - {name: customer, type: foreign, expr: customer_id}
    dimensions:
      - {name: status, type: categorical}
      - {name: channel, type: categorical}
      - {name: is_large, type: categorical, expr: amount > 500 or is_gift}
      - {name: ordered_at, type: time, type_params: {time_granularity: day}}
      - {name: shipped_on, type: time, type_params: {time_granularity: day}}
    measures:
      - {name: revenue, agg: sum, expr: amount}
      - {name: order_count, agg: count, expr: "1", create_metric: true}
      - {name: priced_orders, agg: count, expr: amount, create_metric: true}
      - {name: buyers, agg: count_distinct, expr: customer_id, create_metric: true}
      - {name: gifts, agg: sum_boolean, expr: is_gift, create_metric: true}
      - {name: mean_order, agg: average, expr: amount, create_metric: true}
      - {name: largest_order, agg: max, expr: amount, create_metric: true}
      - {name: median_order, agg: median, expr: amount, create_metric: true}
      - {name: p90_order, agg: percentile, expr: amount, agg_params: {percentile: 0.9}, create_metric: true}
      - name: p25_order
        agg: percentile
        expr: amount
        agg_params: {percentile: 0.25, use_discrete_percentile: true}
        create_metric: true
      - name: rough_p90_order
        agg: percentile
        expr: amount
        agg_params: {percentile: 0.9, use_approximate_percentile: true}
        create_metric: true
      - {name: shipped_value, agg: sum, expr: amount, agg_time_dimension: shipped_on, create_metric: true}

  # A repair reaches a customer twice: its own, and that of the order.
  - name: repairs
    model: ref('fct_repairs')
    defaults: {agg_time_dimension: repaired_on}
    entities:
      - {name: repair, type: primary, expr: repair_id}
      - {name: sale, type: foreign, expr: order_id}
      - {name: customer, type: foreign, expr: customer_id}
    dimensions: [{name: repaired_on, type: time, type_params: {time_granularity: day}}]
    measures: [{name: repair_minutes, agg: sum, expr: minutes, create_metric: true}]

  - name: stock
    model: ref('fct_stock')
    primary_entity: stock_count
    defaults: {agg_time_dimension: counted_on}
    entities: [{name: depot, type: foreign, expr: depot_id}]
    dimensions:
      - {name: zone, type: categorical}
      - {name: counted_on, type: time, type_params: {time_granularity: day}}
    measures:
      - name: closing_bikes
        agg: sum
        expr: bikes
        non_additive_dimension: {name: counted_on, window_choice: max, window_groupings: [depot]}
        create_metric: true
      - name: opening_bikes
        agg: sum
        expr: bikes
        non_additive_dimension: {name: counted_on, window_choice: min}
        create_metric: true

metrics:
  - {name: revenue, label: Revenue, type: simple, type_params: {measure: revenue}}
  - name: returned_revenue
    label: Returned revenue
    type: simple
    type_params: {measure: {name: revenue, fill_nulls_with: 0}}
    filter: "{{ Dimension('sale__status') }} = 'returned'"
  - name: gold_buyers
    label: Gold buyers
    type: simple
    type_params: {measure: buyers}
    filter: "{{ Dimension('customer__tier') }} = 'gold' or {{ Entity('customer') }} = 3"
  - name: small_european_orders
    label: Small European orders
    type: simple
    type_params: {measure: {name: order_count, filter: "not {{ Dimension('sale__is_large') }}"}}
    filter: "{{ Dimension('country__continent', entity_path=['customer']) }} = 'Europe'"
  - name: early_revenue
    label: Early revenue
    type: simple
    type_params: {measure: revenue}
    filter: "{{ TimeDimension('metric_time', 'month') }} <= '2026-02-01'"
  - name: web_repair_minutes
    label: Web repair minutes
    type: simple
    type_params: {measure: repair_minutes}
    filter: "{{ Dimension('sale__channel') }} = 'web' and {{ Dimension('customer__status') }} = 'active'"
  - name: return_rate
    label: Return rate
    type: ratio
    type_params:
      numerator: {name: order_count, alias: returns, filter: "{{ Dimension('sale__status') }} = 'returned'"}
      denominator: order_count
  - name: basic_minutes_per_order
    label: Repair minutes per order of basic customers
    type: ratio
    type_params: {numerator: repair_minutes, denominator: order_count}
    filter: "{{ Dimension('customer__tier') }} = 'basic'"
  - name: net_revenue
    label: Net revenue
    type: derived
    type_params: {expr: gross - returned_revenue, metrics: [{name: revenue, alias: gross}, returned_revenue]}
  - name: net_per_buyer
    label: Net revenue per buyer in stores
    type: derived
    type_params: {expr: "cast(net_revenue as double) / nullif(buyers, 0)", metrics: [net_revenue, buyers]}
    filter: "{{ Dimension('sale__channel') }} = 'store'"
  - {name: revenue_to_date, label: Revenue to date, type: cumulative, type_params: {measure: revenue}}
  - name: revenue_growth
    label: Revenue growth
    type: derived
    type_params:
      expr: revenue - earlier
      metrics: [revenue, {name: revenue, alias: earlier, offset_window: 1 month}]
  - name: big_spender_orders
    label: Orders of big spenders
    type: simple
    type_params: {measure: order_count}
    filter: "{{ Metric('revenue', group_by=['customer']) }} > 2000"
  - name: repair_conversion
    label: Orders that lead to a repair
    type: conversion
    type_params:
      conversion_type_params: {entity: customer, base_measure: order_count, conversion_measure: buyers}

saved_queries:
  - name: monthly_tiers
    query_params:
      metrics: [revenue, order_count]
      group_by: ["TimeDimension('metric_time', 'month')", "Dimension('customer__tier')"]
      order_by: ["Metric('revenue').descending(True)"]
      limit: 3
