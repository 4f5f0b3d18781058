"""Hands all of an engine's arrays to a kernel as one pointer, since Numba converts each array anew on every call."""

from typing import Any

from numba.core import types
from numba.experimental import structref

from tagwright.kernels.arrays import Engine
from tagwright.kernels.compiling import kernel


@structref.register
class _BoxType(types.StructRef):  # type: ignore[misc, name-defined]
    pass


class Box(structref.StructRefProxy):  # type: ignore[misc]
    engine: Engine


structref.define_proxy(Box, _BoxType, ["engine"])


@kernel
def box(engine: Engine) -> Any:
    return Box(engine)
