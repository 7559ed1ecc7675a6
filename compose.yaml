# The server behind Caddy, which gets and renews the certificate. See docs/hosting/server.md.

name: covece

services:
  covece:
    build:
      context: .
      dockerfile: Containerfile
    environment:
      COVECE_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=covece.example.org in the file .env}
      # No port of it is published, so Caddy is the only one to ask from a private network.
      COVECE_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - rooms:/data
    restart: unless-stopped

  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN} --to covece:6644
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    depends_on:
      - covece
    restart: unless-stopped

volumes:
  rooms:
  certificates:
