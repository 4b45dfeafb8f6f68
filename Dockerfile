# The full image has the compiler that SQLite's module may need.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
# The optional packages are compilers and tools, which would double the image. Only the one that lowers a thread's priority stays.
RUN npm ci --no-audit --no-fund \
 && mkdir /kept && cp -r node_modules/@napi-rs/nice* /kept \
 && npm prune --omit=dev --omit=optional --ignore-scripts \
 && mkdir -p node_modules/@napi-rs && cp -r /kept/* node_modules/@napi-rs

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/presets.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN install -d -o node /data
USER node
ENV DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/wardroom.js"]
