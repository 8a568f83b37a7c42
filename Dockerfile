FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
# The image is built without git. `--build-arg VERSION=…` says what `durak --version` prints.
ARG VERSION
ENV SETUPTOOLS_SCM_PRETEND_VERSION=$VERSION
RUN UV_PROJECT_ENVIRONMENT=/opt/durak uv sync --locked --no-dev --no-editable --compile-bytecode

FROM python:3.12-slim
COPY --from=build /opt/durak /opt/durak
RUN useradd --system --home-dir /data durak && install --directory --owner durak /data
USER durak
WORKDIR /data
VOLUME /data
ENV PATH=/opt/durak/bin:$PATH
# Nothing outside reaches a container's loopback. ENV would not do: an empty line such as
# `APP_HOST=` in an --env-file overrides it.
ENTRYPOINT ["sh", "-c", "APP_HOST=${APP_HOST:-0.0.0.0} WEBHOOK_HOST=${WEBHOOK_HOST:-0.0.0.0} METRICS_HOST=${METRICS_HOST:-0.0.0.0} exec durak \"$@\"", "durak"]
