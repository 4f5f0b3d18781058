"""Turns a compiled kernel into machine code that can be stored, and loads that again, by llvmlite alone."""

import sys
from functools import cache
from pathlib import Path

import llvmlite
from llvmlite import binding as llvm

from tagwright.cache import digest

_NAME = "tagwright_kernel"
# An engine owns the memory that its code runs in.
_ENGINES: list[llvm.ExecutionEngine] = []


@cache
def host() -> str:
    """All that machine code depends on, beside the kernel itself: the processor, and how kernels are compiled."""
    compiler = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    return digest(*_processor(), sys.version, llvmlite.__version__, compiler)


@cache
def _processor() -> tuple[str, str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # Not every system tells.
        features = ""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def _target() -> llvm.TargetMachine:
    triple, name, features = _processor()
    addresses = "default"
    if triple.startswith("x86_64"):
        addresses, features = "static", f"{features},+prefer-256-bit,+prefer-no-gather".lstrip(",")
    return llvm.Target.from_triple(triple).create_target_machine(name, features, 3, addresses, "jitdefault", jit=True)


def assemble(source: str, name: str, stages: list[str]) -> bytes:
    """The object file of the function `name` in LLVM `source`. All that it calls but `stages` is merged into it."""
    module, target = llvm.parse_assembly(source, llvm.create_context()), _target()
    module.get_function(name).name = _NAME
    for each in (*module.functions, *module.global_variables):
        if each.name != _NAME and not each.is_declaration:
            each.linkage = "internal"
            # A symbol spells each part of a name after its length.
            if each.is_function:
                apart = any(f"{len(stage)}{stage}" in each.name for stage in stages)
                each.add_function_attribute("noinline" if apart else "alwaysinline")
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_interleaving = False  # Most loops are short: over a word's letters, or its tags.
    passes = llvm.create_pass_builder(target, tuning)
    passes.getModulePassManager().run(module, passes)
    code: bytes = target.emit_object(module)
    return code


def load(code: bytes) -> int:
    """The address of the kernel in an object file."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    _ENGINES.append(engine)
    address: int = engine.get_function_address(_NAME)
    return address
