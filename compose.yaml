# Feltcast on the internet, with HTTPS. docs/deploying.md has the rest.
#
#   FELTCAST_DOMAIN=poker.example docker compose up -d

name: feltcast

services:
  feltcast:
    build:
      context: .
      dockerfile: docs/deploy/Dockerfile
    command:
      - serve
      - --no-browser
      - --public-url
      - https://${FELTCAST_DOMAIN:?set it to the name of this server, such as poker.example}
    environment:
      FELTCAST_DATABASE_URL: ${FELTCAST_DATABASE_URL:-}
      # Rate limits go by the client's address, and only Caddy may say what that is.
      FORWARDED_ALLOW_IPS: &caddy 10.177.77.2
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536 # each screen is an open file

  caddy:
    image: caddy:2
    environment:
      FELTCAST_DOMAIN: ${FELTCAST_DOMAIN:?set it to the name of this server, such as poker.example}
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    # IPv4 only: Docker would pass on every IPv6 client under one address, with one rate limit.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    networks:
      default:
        ipv4_address: *caddy
    volumes:
      - certificates:/data
    restart: unless-stopped

configs:
  caddyfile:
    # By default Caddy passes on Host, WebSockets and bodies of any size, and replaces X-Forwarded-*.
    content: |
      {
        admin off
        servers {
          # HTTP/3 would need a UDP port.
          protocols h1 h2
        }
        # There is no access log, but an error quotes its request, and addresses hold codes.
        log {
          format filter {
            wrap console
            fields {
              request delete
            }
          }
        }
      }

      {$$FELTCAST_DOMAIN} {
        reverse_proxy feltcast:7777 {
          transport http {
            # Feltcast closes an idle connection after 5 s, and a request sent just then is lost.
            keepalive 3s
          }
        }
      }

networks:
  default:
    ipam:
      config:
        - subnet: 10.177.77.0/28
          gateway: 10.177.77.1
          ip_range: 10.177.77.8/29 # so that no other container is given Caddy's address

volumes:
  data:
  certificates:
