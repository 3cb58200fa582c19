"""A sheet, made to stand beside others on the Party page."""

from collections.abc import Iterator

from veilkeeper.core.blocks import Block, Cycle, Lines, Sheet, fields_in
from veilkeeper.core.fields import Field

Sections = tuple[tuple[str, tuple[Field, ...]], ...]


def sections_of(sheet: Sheet) -> Sections:
    blocks = (block for row in sheet.rows for block in row if block.only is None)
    return (("", tuple(fields_in(sheet.header))), *((block.title, tuple(_abridged(block))) for block in blocks))


def _abridged(block: Block) -> Iterator[Field]:
    """Labels what characters have in common alike, so that it shares a row."""
    if isinstance(block, Cycle):
        yield from (block.name, block.kind)
        for corner in block.corners:
            yield from fields_in(corner.but(gauge=None))
            if corner.gauge:
                yield corner.gauge.but(label=f"{corner.label} level")
    elif isinstance(block, Lines):
        for line in block.lines:
            if line.gauge:
                yield line.gauge.but(label=(line.name and line.name.value) or line.label or line.gauge.label)
            else:
                yield from fields_in(line)
    else:
        yield from fields_in(block)
