# From the top of a clone: docker build -f docs/deploy/Dockerfile -t feltcast .

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/feltcast \
    && /opt/feltcast/bin/pip install --no-cache-dir -c /source/requirements/run.txt '/source[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/feltcast /opt/feltcast
RUN useradd --system feltcast && install -d -o feltcast -m 700 /data
ENV PATH=/opt/feltcast/bin:$PATH FELTCAST_DATA=/data
USER feltcast
VOLUME /data
EXPOSE 7777
ENTRYPOINT ["feltcast"]
CMD ["serve", "--no-browser"]
