# The server, as the Debian package. compose.yaml puts Caddy in front of it.

FROM debian:12-slim AS build
COPY . /source
RUN /source/scripts/make_packages.sh

FROM debian:12-slim
COPY --from=build /source/build-package/packages/covece_*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/covece_*.deb ca-certificates \
    && rm -rf /tmp/covece_*.deb /var/lib/apt/lists/* \
    && useradd --uid 6644 --user-group --home-dir /data covece \
    && install -d -o covece -g covece -m 700 /data
USER 6644
ENV COVECE_LISTEN=0.0.0.0:6644 COVECE_DB=/data/rooms.db
VOLUME /data
EXPOSE 6644
ENTRYPOINT ["covece"]
CMD ["serve"]
