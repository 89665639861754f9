"""Real proxies, with the configuration in docs/deploy."""

from contextlib import contextmanager

from tests.support.processes import ROOT, free_port, open_folder, program, serving


def adapted(name, replacements):
    text = (ROOT / "docs/deploy" / name).read_text()
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


@contextmanager
def nginx(*instances, http_version="1.1"):
    binary, port = program("nginx"), free_port()
    with open_folder() as folder:
        upstreams = {f":{8001 + n} ": f":{each.port} " for n, each in enumerate(instances)}
        places = {"listen 80;": f"listen 127.0.0.1:{port};", "/var/log/nginx": str(folder)}
        places["proxy_http_version 1.1"] = f"proxy_http_version {http_version}"
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; pid {folder}/pid; events {{}} http {{ access_log off; {temporary}\n"
            f"{adapted('nginx.conf', upstreams | places)} }}"
        )
        with serving([binary, "-e", "stderr", "-c", folder / "nginx.conf"], port):
            yield f"http://127.0.0.1:{port}", folder
