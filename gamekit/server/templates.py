"""Voila compiles its templates for every visitor, while everyone else's clicks wait."""

from __future__ import annotations

from types import CodeType
from typing import Any

from jinja2.bccache import Bucket, BytecodeCache
from voila import notebook_renderer
from voila.exporter import VoilaExporter


class Compiled(BytecodeCache):
    def __init__(self) -> None:
        self.codes: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self.codes.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.codes[bucket.key, bucket.checksum] = bucket.code


class Exporter(VoilaExporter):  # type: ignore[misc]
    compiled = Compiled()

    @property
    def environment(self) -> Any:
        environment = super().environment
        environment.bytecode_cache = self.compiled
        return environment


def compile_only_once() -> None:
    notebook_renderer.VoilaExporter = Exporter  # no setting chooses the exporter or its cache
