"""A real nginx with the manual's recipe, moved to a loopback port and a throwaway certificate."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import pytest

from .command import ROOT
from .processes import wait_until

FRAME = """
daemon off; master_process off; pid nginx.pid; error_log log;
events {}
http {
    access_log log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    %s
}
"""


def recipe(port, server, folder, prefix):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    [text] = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "http://127.0.0.1:8000": server.url,
        "/etc/letsencrypt/live/club.example": str(folder),
        "location / ": f"location {prefix}/ ",
    }.items():
        assert old in text
        text = text.replace(old, new)
    return text


@contextmanager
def nginx(port, server, folder, prefix=""):
    """Gives an SSL context that trusts it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("nginx and openssl are not both installed.")
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        "-subj /CN=club.test -addext subjectAltName=IP:127.0.0.1 "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(FRAME % recipe(port, server, folder, prefix))

    def listens():
        assert process.poll() is None, (folder / "log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "log"]) as process:
        try:
            wait_until(listens, "nginx to start")
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()
