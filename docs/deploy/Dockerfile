# From the project's root: docker build --file docs/deploy/Dockerfile --tag durak .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY engine engine
COPY service service
COPY alembic alembic
RUN python -m venv /opt/durak && /opt/durak/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/durak /opt/durak
ENV PATH=/opt/durak/bin:$PATH
USER nobody
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["durak"]
CMD ["serve", "--host", "0.0.0.0"]
