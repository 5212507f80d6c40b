"""Servers on loopback for real providers to talk to: moto for AWS, and a Kubernetes API without nodes."""

import contextlib
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from toolbox import run_tool, tool_environment

HOST = "127.0.0.1"
REGION = "us-east-1"
SECRET = "lab"


def wait_until(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.2)


@dataclass(frozen=True)
class Aws:
    endpoint: str

    # Without an account id there is no S3 Control host name to resolve. An API that moto lacks answers 500 for ever.
    provider = """
provider "aws" {
  skip_requesting_account_id  = true
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  s3_use_path_style           = true
  max_retries                 = 1
}
"""

    @property
    def env(self):
        return {
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_REGION": REGION,
            "AWS_ACCESS_KEY_ID": SECRET,
            "AWS_SECRET_ACCESS_KEY": SECRET,
        }

    def client(self, service):
        """A boto3 client, for what happens outside Terraform between apply and destroy."""
        import boto3  # Comes with the `lab` extra, which `make test` does not install.
        from botocore.config import Config

        return boto3.client(
            service,
            REGION,
            endpoint_url=self.endpoint,
            aws_access_key_id=SECRET,
            aws_secret_access_key=SECRET,
            config=Config(proxies={}),
        )


@dataclass(frozen=True)
class Kubernetes:
    kubeconfig: Path

    @property
    def env(self):
        """Enough for kubectl and for the kubernetes and helm providers, with no provider block."""
        return {"KUBECONFIG": str(self.kubeconfig), "KUBE_CONFIG_PATH": str(self.kubeconfig)}

    def kubectl(self, *words, input=None, check=True):
        cache = f"--cache-dir={self.kubeconfig.parent / 'cache'}"
        return run_tool(["kubectl", cache, *words], env=self.env, input=input, check=check)

    def exists(self, *words):
        """`exists("service/web", "--namespace", "shop")`"""
        return bool(self.kubectl("get", "--ignore-not-found", "--output=name", *words).stdout)


@contextlib.contextmanager
def moto(directory):
    (port,) = _free_ports(1)
    argv = [sys.executable, "-m", "moto.server", "--host", HOST, "--port", str(port)]
    with _serving("moto", argv, directory, lambda: _is_listening(port)):
        yield Aws(f"http://{HOST}:{port}")


@contextlib.contextmanager
def kubernetes_api(directory):
    client_port, peer_port, api_port = _free_ports(3)
    store, api = f"http://{HOST}:{client_port}", f"https://{HOST}:{api_port}"
    etcd = [
        "etcd",
        "--data-dir=etcd",
        f"--listen-client-urls={store}",
        f"--advertise-client-urls={store}",
        f"--listen-peer-urls=http://{HOST}:{peer_port}",
    ]
    apiserver = [
        "kube-apiserver",
        f"--etcd-servers={store}",
        f"--bind-address={HOST}",
        f"--advertise-address={HOST}",
        f"--secure-port={api_port}",
        "--endpoint-reconciler-type=none",
        "--cert-dir=certs",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=RBAC",
        "--service-cluster-ip-range=10.96.0.0/24",
        f"--service-account-issuer={api}",
        "--service-account-key-file=accounts.key",
        "--service-account-signing-key-file=accounts.key",
    ]
    cluster = Kubernetes(_write_credentials(directory, api))

    def is_ready():
        return _is_listening(api_port) and cluster.kubectl("get", "--raw=/readyz", check=False).returncode == 0

    with (
        _serving("etcd", etcd, directory, lambda: _is_listening(client_port)),
        _serving("kube-apiserver", apiserver, directory, is_ready),
    ):
        wait_until(lambda: cluster.exists("namespace/default"), "the default namespace")
        yield cluster


def _write_credentials(directory, api):
    from cryptography.hazmat.primitives import serialization as formats  # Comes with the `lab` extra.
    from cryptography.hazmat.primitives.asymmetric import rsa

    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(formats.Encoding.PEM, formats.PrivateFormat.TraditionalOpenSSL, formats.NoEncryption())
    (directory / "accounts.key").write_bytes(pem)
    (directory / "tokens.csv").write_text(f"{SECRET},lab,1,system:masters\n")
    kubeconfig = directory / "kubeconfig"
    kubeconfig.write_text(
        f"""\
apiVersion: v1
kind: Config
current-context: lab
contexts: [{{name: lab, context: {{cluster: lab, user: lab}}}}]
clusters: [{{name: lab, cluster: {{server: "{api}", insecure-skip-tls-verify: true}}}}]
users: [{{name: lab, user: {{token: {SECRET}}}}}]
"""
    )
    return kubeconfig


@contextlib.contextmanager
def _serving(name, argv, directory, is_ready):
    log = directory / f"{name}.log"
    with (
        log.open("w") as output,
        subprocess.Popen(argv, cwd=directory, env=tool_environment(), stdout=output, stderr=output) as server,
    ):
        try:
            wait_until(lambda: server.poll() is not None or is_ready(), f"{name}: see {log}")
            if server.returncode is not None:
                raise RuntimeError(f"{name} stopped with status {server.returncode}:\n{log.read_text()[-2000:]}")
            yield
        finally:
            server.kill()  # Its data is disposable, and a graceful stop of kube-apiserver can take a minute.


def _free_ports(count):
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
