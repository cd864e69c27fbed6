"""Compiles the solver's kernel and builds the device coach. Minewise installs without either."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

KERNEL = Path("src/minewise/solver/kernel")
# The C types are in each module's .pxd; locals take theirs from what is assigned to them.
DIRECTIVES = json.loads((KERNEL / "directives.json").read_bytes())


class WithDeviceCoach(build):
    """Puts the device coach in the wheel. Without it, the server builds it when it starts."""

    def run(self) -> None:
        super().run()
        built = Path(self.build_lib, "minewise/device/built").absolute()
        shutil.rmtree(built, ignore_errors=True)
        if os.environ.get("MINEWISE_NO_DEVICE_COACH") != "1":
            command = [sys.executable, "-B", "-m", "minewise.device", built]
            if subprocess.run(command, cwd=self.build_lib).returncode:
                self.warn("The device coach is left out, for the reason above.")


class AllOrNothing(build_ext):
    """The compiled modules call each other in C, so none can work beside an interpreted one."""

    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"The solver will run interpreted, as it could not be compiled: {error}")
            for extension in self.extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            self.extensions = []

    def build_extensions(self) -> None:
        self.try_compiler()
        translated = cythonize(
            self.extensions,
            build_dir="build",
            compiler_directives=DIRECTIVES,
            include_path=["src"],
            quiet=True,
        )
        sources = {extension.name: extension.sources for extension in translated}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
        super().build_extensions()

    def try_compiler(self) -> None:
        """Fail before the seconds that it takes to translate the kernel into C."""
        with TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\n")
            self.compiler.compile([str(probe)], output_dir=folder)


def extension(declarations: Path) -> Extension:
    native = declarations.with_suffix(".pyx")
    source = native if native.exists() else declarations.with_suffix(".py")
    # Fused multiply-adds round differently, and then two machines could choose different guesses.
    flags = [] if os.name == "nt" else ["-O2", "-g0", "-ffp-contract=off"]
    name = f"minewise.solver.kernel.{declarations.stem}"
    return Extension(name, [source.as_posix()], extra_compile_args=flags)


setup(
    cmdclass={"build": WithDeviceCoach, "build_ext": AllOrNothing},
    ext_modules=[extension(declarations) for declarations in sorted(KERNEL.glob("*.pxd"))],
)
