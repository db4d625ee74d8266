# Start with `docker compose up -d`. The room's link is in `docker compose logs`.
# docs/running.md explains the profile `tunnel`, and docs/scaling.md the profile `workers`.

x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-hat: &hat
  <<: *confined
  build: .
  init: true
  stop_grace_period: 20s
  # Compose fills these in from .env, and the game takes an empty one as unset.
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
    DOODLEHAT_PORT: ${DOODLEHAT_PORT:-8765}
    DOODLEHAT_PUBLIC_URL: ${DOODLEHAT_PUBLIC_URL:-}
    DOODLEHAT_TUNNEL_STATUS: http://tunnel.doodlehat.internal:2000
    DOODLEHAT_OPERATORS: ${DOODLEHAT_OPERATORS:-}
    DOODLEHAT_CHATS: ${DOODLEHAT_CHATS:-}
    DOODLEHAT_DATABASE_URL: ${DOODLEHAT_DATABASE_URL:-${WORKERS_PASSWORD:+postgresql://hat:${WORKERS_PASSWORD:-}@postgres/hat}}
    DOODLEHAT_DISCORD_SHARDS: ${DOODLEHAT_DISCORD_SHARDS:-}
    DOODLEHAT_TELEGRAM_WEBHOOK: ${DOODLEHAT_TELEGRAM_WEBHOOK:-}
    DOODLEHAT_TELEGRAM_API: ${DOODLEHAT_TELEGRAM_API:-}
    DOODLEHAT_METRICS_TOKEN: ${DOODLEHAT_METRICS_TOKEN:-}
    DOODLEHAT_HANDS_URL: ${DOODLEHAT_HANDS_URL:-}
  volumes:
    - data:/data
  networks:
    default:
      aliases: [hats]

services:
  doodlehat:
    <<: *hat
    ports:
      - "127.0.0.1:${DOODLEHAT_PORT:-8765}:${DOODLEHAT_PORT:-8765}"
    depends_on:
      postgres: {condition: service_healthy, required: false}

  # A quick tunnel, or with TUNNEL_TOKEN the named one that it belongs to.
  tunnel:
    <<: *confined
    profiles: [tunnel]
    image: cloudflare/cloudflared:latest
    command: tunnel --no-autoupdate --metrics 0.0.0.0:2000 --url http://hats:${DOODLEHAT_PORT:-8765} ${TUNNEL_TOKEN:+run}
    environment:
      TUNNEL_TOKEN:
    networks:
      default:
        aliases: [tunnel.doodlehat.internal]

  worker:
    <<: *hat
    profiles: [workers]
    deploy:
      replicas: ${EXTRA_WORKERS:-2}
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    profiles: [workers]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hat
      POSTGRES_PASSWORD: ${WORKERS_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hat]
      interval: 5s
      start_period: 1m
    volumes:
      - postgres:/var/lib/postgresql/data

  # One port for all workers, for your own HTTPS proxy.
  balancer:
    <<: *confined
    profiles: [workers]
    image: caddy:2
    # Its program is marked with this capability, and won't start without it.
    cap_add: [NET_BIND_SERVICE]
    ports:
      - "127.0.0.1:8080:8080"
    configs:
      - {source: balancer, target: /etc/caddy/Caddyfile}

configs:
  balancer:
    content: |
      :8080
      reverse_proxy {
        dynamic a hats ${DOODLEHAT_PORT:-8765} {
          refresh 5s
        }
        lb_try_duration 5s
      }

volumes:
  data:
  postgres:
