# From the top of the repository: docker build -f deploy/Dockerfile -t ttt-bot .
# deploy/release sets BINARY=prebuilt, and gives a folder with a binary that it has built.
ARG BINARY=compiled

FROM docker.io/library/rust:1-alpine AS compiler
RUN apk add --no-cache musl-dev
WORKDIR /source
COPY . .
RUN cargo build --locked --profile dist && mkdir -p /out/data && cp target/dist/ttt-bot /out/

FROM scratch AS compiled
COPY --from=compiler /out/ /out/

FROM scratch AS prebuilt
COPY . /out/

FROM $BINARY AS binary

# The binary is static, and has SQLite and a set of root certificates inside.
FROM scratch
COPY --from=binary /out/ttt-bot /out/LICENSES.tx[t] /usr/local/bin/
COPY --from=binary --chown=65532:65532 /out/data /data
# With no /etc/passwd, PostgreSQL's client could not look up a default user.
ENV PATH=/usr/local/bin PGUSER=nonroot TTT_STATUS_ADDR=127.0.0.1:9393
USER 65532:65532
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=1m --timeout=5s CMD ["ttt-bot", "health"]
ENTRYPOINT ["ttt-bot"]
