"""Fast, fork-safe UUIDs (RFC 9562) and SeqUUIDs, as the standard uuid.UUID.

>>> import uuidkit
>>> uuidkit.time_of(uuidkit.parse("017f22e2-79b0-7cc3-98c4-dc0c0c07398f"))
datetime.datetime(2022, 2, 22, 19, 22, 22, tzinfo=datetime.timezone.utc)
"""

from ._native import *
from ._native import __version__ as __version__
