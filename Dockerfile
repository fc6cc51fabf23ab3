FROM python:3.12-slim AS build
COPY --from=ghcr.io/astral-sh/uv:0.13 /uv /bin/uv
ENV UV_PROJECT_ENVIRONMENT=/opt/kozyr UV_PYTHON_DOWNLOADS=never UV_COMPILE_BYTECODE=1
WORKDIR /source
# Dependencies first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.12-slim
RUN useradd --uid 10001 kozyr && install -d -o kozyr -g kozyr -m 700 /data
COPY --from=build /opt/kozyr /opt/kozyr
ENV PATH=/opt/kozyr/bin:$PATH KOZYR_VOLUME=/data KOZYR_DATABASE=/data/kozyr.db
USER kozyr
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=2 CMD ["kozyr", "status"]
ENTRYPOINT ["kozyr"]
