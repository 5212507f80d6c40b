"""Functions of IP address ranges."""

from __future__ import annotations

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TypeAlias

from destroylint.hcl.functions.registry import computes
from destroylint.hcl.limits import STEP_COST, spend
from destroylint.hcl.operands import InvalidError, integer, string
from destroylint.hcl.values import Value

Network: TypeAlias = IPv4Network | IPv6Network


def _parse(text: str) -> Network:
    spend(4 * STEP_COST)
    # Terraform reads an octet with leading zeros as decimal, where Python refuses it.
    return ip_network(text if ":" in text else re.sub(r"\b0+(?=\d)", "", text), strict=False)


def _network(value: Value) -> Network:
    text = string(value)
    if not text.partition("/")[2].isdigit():
        raise InvalidError
    return _parse(text)


def _subnet(network: Network, offset: int, bits: int) -> str:
    if offset >= network.num_addresses:
        raise InvalidError
    return f"{network.network_address + offset}/{network.prefixlen + bits}"


def _size(network: Network, bits: int) -> int:
    """The number of addresses in a subnet whose prefix is longer by so many bits."""
    if not 0 <= bits <= network.max_prefixlen - network.prefixlen:
        raise InvalidError
    return network.num_addresses >> bits


@computes("cidrhost", _network, integer)
def cidrhost(network: Network, host: int) -> str:
    if not -network.num_addresses <= host < network.num_addresses:
        raise InvalidError
    return str(network[host])


@computes("cidrnetmask", _network)
def cidrnetmask(network: Network) -> str:
    if isinstance(network, IPv6Network):
        raise InvalidError
    return str(network.netmask)


@computes("cidrsubnet", _network, integer)
def cidrsubnet(network: Network, bits: int, position: int) -> str:
    if position < 0:
        raise InvalidError
    return _subnet(network, position * _size(network, bits), bits)


@computes("cidrsubnets", _network, integer)
def cidrsubnets(network: Network, *extensions: int) -> list[str]:
    subnets = []
    offset = 0
    for bits in extensions:
        if bits < 1:
            raise InvalidError
        size = _size(network, bits)
        offset += -offset % size
        subnets.append(_subnet(network, offset, bits))
        offset += size
    return subnets


@computes("cidrcontains", _network, string)
def cidrcontains(network: Network, text: str) -> bool:
    inner = _parse(text)
    if inner.version != network.version:
        raise InvalidError
    return inner.network_address in network and inner.broadcast_address in network
