services:
  bearoff:
    build: .
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}
      # This wins over .env, whose BEAROFF_DB is a path on the host and not on the volume.
      BEAROFF_DB: /data/bearoff.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    init: true
    read_only: true
    tmpfs:
      - /tmp
    logging:
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
