FROM python:3.12.11-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/bearoff \
    && /opt/bearoff/bin/pip install --no-cache-dir --only-binary :all: -c constraints.txt .

FROM python:3.12.11-slim-bookworm
# Open Sage has no ARM build, so there GNU Backgammon plays. WITH_GNUBG=1 adds it on x86 without AVX2.
ARG TARGETARCH
ARG WITH_GNUBG=0
SHELL ["/bin/bash", "-o", "pipefail", "-c"]
RUN if [ "$TARGETARCH" != amd64 ] || [ "$WITH_GNUBG" = 1 ]; then \
        apt-get update \
        && echo "gnubg gnubg/build-bearoffs boolean false" | debconf-set-selections \
        && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "gnubg=1.07.001-*" \
        && rm -rf /var/lib/apt/lists/*; \
    fi \
    && useradd --uid 10001 --no-create-home bearoff \
    && install -d -o bearoff -g bearoff -m 700 /data
COPY --from=build /opt/bearoff /opt/bearoff
ENV PATH=/opt/bearoff/bin:$PATH BEAROFF_DB=/data/bearoff.db
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=120s CMD ["bearoff", "health"]
ENTRYPOINT ["bearoff"]
CMD ["run"]
