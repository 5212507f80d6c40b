"""A small load balancer controller, which works only while its Helm release is installed."""

import contextlib
import json
import threading
import time

FINALIZER = "example.com/load-balancer"
DRAIN_SECONDS = 6  # far longer than an uninstall, as with a real load balancer


class Controller:
    """`balancers` stands for the cloud. The release's ConfigMap stands for the controller's pod."""

    def __init__(self, kubernetes, name):
        self.balancers = set()
        self._kubernetes = kubernetes
        self._name = name
        self._draining_since = {}

    @contextlib.contextmanager
    def running(self):
        stop = threading.Event()

        def loop():
            while not stop.wait(0.5):
                self._reconcile()

        thread = threading.Thread(target=loop)
        thread.start()
        try:
            yield self
        finally:
            stop.set()
            thread.join()

    def _reconcile(self):
        listing = self._kubernetes.kubectl("get", "configmaps,services", f"--selector=lab={self._name}", "-ojson")
        objects = json.loads(listing.stdout)["items"]
        if not any(each["kind"] == "ConfigMap" for each in objects):
            return
        for service in (each["metadata"] for each in objects if each["kind"] == "Service"):
            name = service["name"]
            if "deletionTimestamp" not in service:
                if name not in self.balancers:
                    self._set_finalizers(name, [FINALIZER])
                    self.balancers.add(name)
            elif time.monotonic() - self._draining_since.setdefault(name, time.monotonic()) > DRAIN_SECONDS:
                self.balancers.discard(name)
                self._set_finalizers(name, [])

    def _set_finalizers(self, name, finalizers):
        patch = json.dumps({"metadata": {"finalizers": finalizers}})
        self._kubernetes.kubectl("patch", f"service/{name}", "--type=merge", f"--patch={patch}")
