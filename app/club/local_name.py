"""Announces a name such as feltcast.local on the local network, by multicast DNS."""

import logging
from contextlib import closing
from threading import Event
from typing import TYPE_CHECKING

from flask import Flask

from app.club.address import ips_to_announce
from app.core.addresses import interfaces
from app.core.runtime import runtime

if TYPE_CHECKING:
    from zeroconf import Zeroconf

logger = logging.getLogger("feltcast")

_KIND = "_http._tcp.local."  # zeroconf answers for a host only as part of a service
_ASK_MS = 2000  # a computer that has just answered waits a second before it does so again
_LOOK_SECONDS = 3
_RETRY_SECONDS = 30


class _TakenError(Exception):
    pass


class Announcer:
    def __init__(self, app: Flask, name: str) -> None:
        self._app, self._name = app, name
        with app.app_context():
            self._config, self._announced = runtime().config, runtime().local_names.ips

    def run(self, stop: Event) -> None:
        complaint = None
        while not stop.is_set():
            try:
                if ips := self._ips():
                    self._announce(ips, stop)
                else:
                    stop.wait(_LOOK_SECONDS)
            except Exception as error:  # serving goes on without the name, whatever the cause
                if (reason := str(error) or type(error).__name__) != complaint:
                    logger.warning("%s is not in use for now: %s", self._name, reason)
                complaint = reason
                stop.wait(_RETRY_SECONDS)

    def _ips(self) -> list[str]:
        with self._app.app_context():
            return ips_to_announce()

    def _announce(self, ips: list[str], stop: Event) -> None:
        """Until the addresses change or the server stops. Closing says goodbye."""
        from zeroconf import NonUniqueNameException, ServiceInfo, Zeroconf  # slow to import

        service = ServiceInfo(
            _KIND,
            f"{self._name.removesuffix('.local').capitalize()}.{_KIND}",
            self._config.port,
            properties={"path": "/"},
            server=f"{self._name}.",
            parsed_addresses=ips,
        )
        with closing(Zeroconf(interfaces=ips)) as network:
            self._require_free(network, ips, ask=True)
            if stop.is_set():
                return
            try:
                network.register_service(service)
            except NonUniqueNameException:
                raise _TakenError("another Feltcast answers to it.") from None
            self._announced[self._name] = ips
            try:
                while not stop.wait(_LOOK_SECONDS) and set(self._ips()) == set(ips):
                    self._require_free(network, ips, ask=False)  # a laptop may wake up holding it
            finally:
                del self._announced[self._name]

    def _require_free(self, network: "Zeroconf", ips: list[str], *, ask: bool) -> None:
        from zeroconf import AddressResolverIPv4, DNSQuestionType  # type: ignore[attr-defined]

        heard = AddressResolverIPv4(f"{self._name}.")
        if ask:
            # An answer sent to us alone may go to the system's responder, which shares the port.
            heard.request(network, _ASK_MS, DNSQuestionType.QM)
        else:
            heard.load_from_cache(network)
        ours = {*ips, *(interface.ip for interface in interfaces(self._config))}
        if others := set(heard.parsed_addresses()) - ours:
            raise _TakenError(f"the computer at {min(others)} answers to it.")
