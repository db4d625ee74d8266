FROM python:3.11-slim

ENV DOODLEHAT_HOME=/data \
    DOODLEHAT_HOST=0.0.0.0 \
    DOODLEHAT_PORT=8765 \
    PYTHONUNBUFFERED=1

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir "/source[postgres]" \
    && useradd --create-home --uid 1000 hat \
    && install -d -o hat -g hat -m 700 /data

USER 1000
WORKDIR /data

# A new volume starts as a copy of /data. If the hub is out of reach now, the game tries again.
RUN doodlehat setup || true
VOLUME /data

EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['DOODLEHAT_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["doodlehat"]
