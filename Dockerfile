FROM node:24-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY prisma prisma
COPY tools/build tools/build
COPY src src
RUN npm run build
# Prisma's CLI and TypeScript are optional peers of its client, and would otherwise stay.
RUN npm prune --omit=dev --legacy-peer-deps --ignore-scripts

FROM node:24-trixie-slim
# Inside a container, loopback could not be reached through a published port.
ENV NODE_ENV=production HEALTH_PORT=8080 HEALTH_HOST=0.0.0.0
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build /app/dist dist
RUN mkdir data backups && chown node:node data backups
USER node
VOLUME /app/data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "dist/main.js"]
