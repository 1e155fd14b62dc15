services:
  bearoff:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}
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
