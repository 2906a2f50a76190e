FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
# The image holds what the package ships, with the lock file's versions of what it needs to run.
RUN npm pack --silent \
  && mkdir /app \
  && tar -xzf throughline-*.tgz -C /app --strip-components=1 \
  && cp package-lock.json .npmrc /app
WORKDIR /app
RUN npm ci --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# Root owns the app, so the server can't change it.
COPY --from=build /app /app
RUN mkdir /data && chown 1000:1000 /data
# Mount or copy your workflow here. While it is empty, the samples are served.
WORKDIR /project
ENV NODE_ENV=production \
  NEXT_TELEMETRY_DISABLED=1 \
  THROUGHLINE_HOST=0.0.0.0 \
  PORT=3000 \
  DATABASE_URL=file:/data/throughline.db
# The base image's `node`, by number, so that an orchestrator can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health').then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
# With no shell or npm in between, SIGTERM reaches the server.
ENTRYPOINT ["node", "/app/dist/bin.js"]
CMD ["start"]
