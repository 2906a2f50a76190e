services:
  throughline:
    build: .
    image: throughline
    init: true
    restart: unless-stopped
    ports:
      # For a proxy on this host. "3000:3000" opens it to the network.
      - "127.0.0.1:3000:3000"
    env_file:
      - path: .env
        required: false
    environment:
      # These win over .env, whose values are for a server outside a container.
      THROUGHLINE_HOST: 0.0.0.0
      PORT: "3000"
      DATABASE_URL: file:/data/throughline.db
    volumes:
      - data:/data
      # Your own workflow, in place of the samples:
      # - ../my-workflow:/project:ro
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  data:
