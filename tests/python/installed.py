"""Run by a fresh environment's Python, with the header's path: is the package whole there?"""

import sys
import uuid
from importlib import metadata
from pathlib import Path

import uuidkit

folder = Path(uuidkit.__file__).parent
assert folder.is_relative_to(sys.prefix) and sys.prefix != sys.base_prefix
assert (folder / "py.typed").exists() and (folder / "_native.pyi").exists()
assert f'UUIDKIT_RELEASE "{uuidkit.__version__}"' in Path(sys.argv[1]).read_text()
assert metadata.version("uuidkit") == uuidkit.__version__
assert not metadata.requires("uuidkit")
assert type(uuidkit.uuid7()) is uuid.UUID and uuidkit.uuid7() < uuidkit.uuid7()
assert uuidkit.uuid5("dns", "python.org") == uuid.uuid5(uuid.NAMESPACE_DNS, "python.org")
print(f"uuidkit {uuidkit.__version__} works from the {Path(sys.prefix).name}")
