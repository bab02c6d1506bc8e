# In this folder:
#   docker compose run --rm ttt-bot    once, to paste the token. Then press Ctrl-C.
#   docker compose up -d
name: ttt-bot

services:
  ttt-bot:
    image: ttt-bot
    # The image is one that was loaded, or else is built here. It is never a stranger's of the same name.
    pull_policy: never
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: ../.env
        required: false
        # Compose would otherwise take a $ in a password for a variable.
        format: raw
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local

volumes:
  data:
    name: ttt-data
