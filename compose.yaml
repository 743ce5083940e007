# Not run by this project's CI.
# Put POSTGRES_PASSWORD (letters and digits) in .env, with any other setting from docs/settings.md. Then:
#   docker compose up -d
#   docker compose exec earshot earshot user add you@example.com --role admin
services:
  earshot:
    build: .
    restart: unless-stopped
    stop_grace_period: 60s
    env_file: .env
    environment:
      DATABASE_URL: postgres://earshot:${POSTGRES_PASSWORD:?set it in .env}@database/earshot
      # These win over .env, where a value meant for a local run would close the port or miss the volume.
      EARSHOT_HOST: 0.0.0.0
      EARSHOT_DATA: /data
      EARSHOT_PORT: ${EARSHOT_PORT:-4180}
    ports: ['127.0.0.1:${EARSHOT_PORT:-4180}:${EARSHOT_PORT:-4180}']
    volumes: ['audio:/data']
    depends_on:
      database: { condition: service_healthy }
  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: earshot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'earshot']
      interval: 5s
volumes:
  audio:
  database:
