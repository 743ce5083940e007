# Not built or run by this project's CI.
# The lock on the data folder is a native module that is built for glibc, so Alpine will not do.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /opt/earshot
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/bin bin
COPY --from=build /source/dist dist
COPY --from=build /source/server/db/migrations server/db/migrations
RUN ln -s /opt/earshot/bin/earshot.js /usr/local/bin/earshot && install -d -o node -m 700 /data
USER node
ENV EARSHOT_DATA=/data EARSHOT_HOST=0.0.0.0
VOLUME /data
EXPOSE 4180
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.EARSHOT_PORT || 4180}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["earshot", "serve"]
