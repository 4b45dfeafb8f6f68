# PostgreSQL, two processes and a proxy. See docs/hosting.md.
x-wardroom: &wardroom
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgresql://wardroom:${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}@database/wardroom
    PORT: ${PORT:-3000}
    # They publish no port, so only the proxy can reach them.
    TRUST_PROXY: uniquelocal
  depends_on:
    database:
      condition: service_healthy

services:
  wardroom-1: *wardroom
  wardroom-2: *wardroom

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wardroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, wardroom]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      SITE: ${SITE:-:80}
      PORT: ${PORT:-3000}
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

volumes:
  database:
  certificates:
