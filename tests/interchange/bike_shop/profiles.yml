bike_shop:
  target: local
  outputs:
    local: {type: duckdb, path: bike_shop.duckdb}
