# Start with `docker compose up -d`. The room's link is in `docker compose logs`.
services:
  doodlehat:
    build: .
    init: true
    restart: unless-stopped
    # Compose fills these in from .env, and the game takes an empty one as unset.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
      DOODLEHAT_PORT: ${DOODLEHAT_PORT:-8765}
      DOODLEHAT_PUBLIC_URL: ${DOODLEHAT_PUBLIC_URL:-}
      DOODLEHAT_OPERATORS: ${DOODLEHAT_OPERATORS:-}
      DOODLEHAT_CHATS: ${DOODLEHAT_CHATS:-}
      DOODLEHAT_DATABASE_URL: ${DOODLEHAT_DATABASE_URL:-}
      DOODLEHAT_TELEGRAM_API: ${DOODLEHAT_TELEGRAM_API:-}
    ports:
      - "127.0.0.1:${DOODLEHAT_PORT:-8765}:${DOODLEHAT_PORT:-8765}"
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
