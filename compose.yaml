services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      HEALTH_PORT: "8080"
      BACKUP_DIR: /app/backups
    volumes:
      - data:/app/data
      - backups:/app/backups
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # Off unless .env has COMPOSE_PROFILES=postgres: see docs/operating.md.
  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: plutocrat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=plutocrat]
      interval: 5s
      retries: 12

volumes:
  backups:
  data:
  postgres:
