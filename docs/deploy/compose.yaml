# POSTGRES_PASSWORD=letters-and-digits docker compose --file docs/deploy/compose.yaml up
name: durak

services:
  durak:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    environment:
      DATABASE_URL: postgresql://durak:${POSTGRES_PASSWORD:?}@postgres/durak
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 40s
    ulimits:
      nofile: 131072

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: durak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=durak"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
