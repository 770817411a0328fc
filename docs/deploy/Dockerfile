# Built by compose.yaml, from the top of a clone.

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/feltcast \
    && /opt/feltcast/bin/pip install --no-cache-dir \
        -c /source/requirements/run.txt -c /source/requirements/postgres.txt '/source[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/feltcast /opt/feltcast
# A fixed number, so that a later image still owns the volume.
RUN useradd --system --uid 999 feltcast && install -d -o 999 -m 700 /data
ENV PATH=/opt/feltcast/bin:$PATH FELTCAST_DATA=/data
USER feltcast
VOLUME /data
EXPOSE 7777
ENTRYPOINT ["feltcast"]
CMD ["serve", "--no-browser"]
