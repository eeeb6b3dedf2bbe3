version: 1

# The first report is the default: `workbench report -o review.pdf`.
reports:
  campaign_review:
    title: "Campaign review: {campaign}"
    description: What a campaign cost and earned, and how supply coped with it.
    parameters:
      campaign: Acme Pure Refill Launch
      brand: Acme Pure
      region: Western Europe
    items:
      - text: >-
          This review sets marketing's figures for {campaign} beside supply's, first wherever the campaign ran and
          then for {brand} in {region}. All of the data is synthetic.
      - title: What the campaign delivered
        query:
          measures: [media_spend_eur, impressions, clicks, ctr_pct]
          where: {campaign: "{campaign}"}
      - title: What it cost in {region}
        query:
          measures: [media_spend_eur, otif_pct, unmet_demand_units, service_penalty_eur]
          where: {brand: "{brand}", region: "{region}"}
      - title: Service, week by week
        query:
          measures: [otif_pct, media_spend_eur, unmet_demand_units]
          by: week
          where: {brand: "{brand}", region: "{region}"}
      - title: How the regions compare
        query:
          measures: [unmet_demand_units, otif_pct]
          by: region
          where: {brand: "{brand}"}
          order_by: -unmet_demand_units
      - title: Penalties where and while the campaign ran
        query:
          measures: service_penalty_eur
          by: region
          where: {campaign: "{campaign}"}

  service_check:
    title: "Service check: {brand}"
    description: The weeks in which a brand's service fell below a level.
    parameters:
      brand: Acme Pure
      level: 90
    items:
      - OTIF and unmet demand for {brand} by month
      - title: Weeks of poor service
        chart: false
        query:
          measures: [otif_pct, unmet_demand_units]
          by: [region, week]
          where: {brand: "{brand}"}
          having: {otif_pct: {"<": "{level}"}}
