# From the repository's root: docker build --file deploy/Dockerfile --tag wishfall .

FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo xtask web && cargo build --locked --release --package wishfall-signaling

FROM debian:bookworm-slim
COPY --from=build /source/target/release/wishfall-server /opt/wishfall/
COPY --from=build /source/target/web /opt/wishfall/web
USER 65534:65534
ENV WISHFALL_LISTEN=0.0.0.0:3536
EXPOSE 3536/tcp 3536/udp
ENTRYPOINT ["/opt/wishfall/wishfall-server"]
