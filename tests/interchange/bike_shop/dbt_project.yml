name: bike_shop
profile: bike_shop
flags: {send_anonymous_usage_stats: false}
