"""Work that goes on in the background, and must neither vanish nor take the bot down."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from telegram.error import TelegramError

from facilitator.faults import Fault, log_bug

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def close(self, patience: float) -> None:
        """Finish what is in flight if that is quick. The rest is saved for the next start."""
        if self._running:
            await asyncio.wait(self._running, timeout=patience)
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, TelegramError):
            log.info("Telegram refused a call: %s", type(error).__name__)
        elif isinstance(error, Fault):
            log.error("%s", error)
        elif error:
            log_bug(error)
