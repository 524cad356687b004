"""Builds the Python package in bindings/python, with the library compiled into it."""

import re
import sys
from glob import glob
from pathlib import Path

from setuptools import Extension, setup  # type: ignore[import-untyped, unused-ignore]

release = re.findall(r'#define UUIDKIT_RELEASE "(.+)"', Path("include/uuidkit.h").read_text())[0]

setup(
    version=release,
    license="MIT",  # here, since no spelling in pyproject.toml suits both old and new setuptools
    packages=["uuidkit"],
    package_dir={"": "bindings/python"},
    package_data={"uuidkit": ["py.typed", "*.pyi"]},
    ext_modules=[
        Extension(
            "uuidkit._native",
            sources=sorted(glob("bindings/python/src/*.c") + glob("src/*/*.c")),
            depends=glob("bindings/python/src/*.h") + glob("src/*/*.h") + ["include/uuidkit.h"],
            include_dirs=["include", "src"],
            define_macros=[("UUIDKIT_STATIC", None)],
            # Debugging information would double the time of the build.
            extra_compile_args=["-O2", "-g0", "-fvisibility=hidden"]
            + (["-fno-plt"] if sys.platform == "linux" else []),
        )
    ],
    options={"build": {"build_base": "build-python"}},  # build/ is CMake's
)
