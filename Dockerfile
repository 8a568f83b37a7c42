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
RUN useradd --system durak && install --directory --owner durak /data
USER durak
WORKDIR /data
VOLUME /data
ENV PATH=/opt/durak/bin:$PATH WEBHOOK_HOST=0.0.0.0 METRICS_HOST=0.0.0.0
ENTRYPOINT ["durak"]
