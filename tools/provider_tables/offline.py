"""What a provider needs in order to plan with no cloud: dummy settings, and a stub on loopback for what it asks."""

from __future__ import annotations

import base64
import json
import re
import ssl
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import trustme

HOST = "127.0.0.1"
UUID = "00000000-0000-0000-0000-000000000001"
# A planned value that is one of these comes from the provider's block, and is no default.
INHERITED = {"aws_region": "us-east-1", "project": "lab-project", "region": "us-central1", "zone": "us-central1-a"}
# By a request's path or action.
_ANSWERS: dict[str, dict[str, Any]] = {
    "/providers$": {"value": []},
    "ValidateStateMachineDefinition": {"result": "OK"},
    "/serverFarms/": {"kind": "app", "sku": {"name": "P1v2", "tier": "PremiumV2"}, "properties": {"reserved": False}},
    "^/version$": {"major": "1", "minor": "34", "gitVersion": "v1.34.0"},
    "/secrets$": {"apiVersion": "v1", "kind": "SecretList", "items": []},
    "/opensearch/compatibleVersions": {"CompatibleVersions": [{"TargetVersions": ["OpenSearch_2.13"]}]},
    "/es/compatibleVersions": {"CompatibleElasticsearchVersions": [{"TargetVersions": ["7.10"]}]},
}


class Offline:
    def __init__(self, folder: Path, plain: str, secure: str, key: str) -> None:
        self.folder = folder
        self._plain, self._secure, self._key = plain, secure, key
        self.environment = {
            "HOME": str(folder),
            "TMPDIR": str(folder),
            "SSL_CERT_FILE": str(folder / "authority.pem"),
            "HTTPS_PROXY": f"http://{plain}",
            "AWS_ENDPOINT_URL": f"http://{plain}",
            "AWS_EC2_METADATA_DISABLED": "true",
            "GCE_METADATA_HOST": plain,
            "ARM_PROVIDER_ENHANCED_VALIDATION": "false",
            "CHECKPOINT_DISABLE": "1",
        }

    def settings(self, provider: str) -> dict[str, Any]:
        entra = {"client_id": UUID, "tenant_id": UUID, "client_secret": "lab", "metadata_host": self._secure}
        skipped = ("credentials_validation", "requesting_account_id", "metadata_api_check")
        known: dict[str, dict[str, Any]] = {
            "aws": {"region": INHERITED["aws_region"], "access_key": "lab", "secret_key": "lab", "max_retries": 3}
            | {f"skip_{name}": "true" if name == "metadata_api_check" else True for name in skipped},
            "google": {name: INHERITED[name] for name in ("project", "region", "zone")} | {"access_token": "lab"},
            "azurerm": entra | {"subscription_id": UUID, "resource_provider_registrations": "none", "features": {}},
            "azuread": entra,
            "kubernetes": {"host": f"http://{self._plain}"},
            "helm": {"kubernetes": {"host": f"http://{self._plain}"}},
            "vault": {"address": f"http://{self._plain}", "token": "lab", "skip_child_token": True}
            | {"vault_version_override": "1.21.0+ent", "max_retries": 0},
            "oci": {"tenancy_ocid": "lab", "user_ocid": "lab", "fingerprint": "lab", "region": "us-ashburn-1"}
            | {"private_key": self._key, "disable_auto_retries": True},
            "postgresql": {"host": HOST},
        }
        return known.get(provider, {})


class _Stub(BaseHTTPRequestHandler):
    """Azure's providers sign in, and a few types ask while they plan. The rest is refused, and not retried."""

    def answer(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = self.headers.get("X-Amz-Target") or self.path.partition("?")[0]
        status, content = (
            200,
            next((each for form, each in _ANSWERS.items() if re.search(form, asked)), self._sign_in()),
        )
        if content is None:
            status, content = 400, {"__type": "ResourceNotFoundException", "message": "offline"}
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_CONNECT = answer

    def _sign_in(self) -> dict[str, Any] | None:
        own = f"https://{self.headers['Host']}"
        if self.path.startswith("/metadata/endpoints"):
            login = {"loginEndpoint": own, "audiences": [own], "tenant": "common", "identityProvider": "AAD"}
            suffixes = dict.fromkeys(("storage", "keyVaultDns", "mhsmDns", "sqlServerHostname"), "example.test")
            endpoints = dict.fromkeys(("resourceManager", "microsoftGraphResourceId"), own)
            return {"name": "AzureCloud", "authentication": login, "suffixes": suffixes} | endpoints
        if self.path.endswith("/token"):
            claims = json.dumps(dict.fromkeys(("oid", "tid", "appid"), UUID)).encode()
            token = f"e30.{base64.urlsafe_b64encode(claims).decode().rstrip('=')}.lab"
            return {"access_token": token, "token_type": "Bearer", "expires_in": 86400}
        return None

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def offline() -> Iterator[Offline]:
    authority = trustme.CA(key_type=trustme.KeyType.RSA)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(HOST).configure_cert(context)
    with (
        tempfile.TemporaryDirectory() as name,
        ThreadingHTTPServer((HOST, 0), _Stub) as plain,
        ThreadingHTTPServer((HOST, 0), _Stub) as secure,
    ):
        folder = Path(name)
        authority.cert_pem.write_to_path(folder / "authority.pem")
        for chart in (
            "alpha",
            "bravo",
            "alpha/alpha",
            "bravo/alpha",
        ):  # a release is planned only if its chart can be read
            (folder / chart).mkdir()
            (folder / chart / "Chart.yaml").write_text("apiVersion: v2\nname: lab\nversion: 1.0.0\n", "utf-8")
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        for server in (plain, secure):
            threading.Thread(target=server.serve_forever, daemon=True).start()
        hosts = (f"{HOST}:{server.server_port}" for server in (plain, secure))
        try:
            yield Offline(folder, next(hosts), next(hosts), authority.private_key_pem.bytes().decode())
        finally:
            plain.shutdown()
            secure.shutdown()
