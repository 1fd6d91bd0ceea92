"""Writes one large session for benchmarks: repeat_session.py TRANSCRIPT OUTPUT MEGABYTES

A Claude Code transcript is repeated with new ids, each copy as a conversation of its own.
"""

import re
import sys
from pathlib import Path

ID_PREFIX = re.compile(rb'(?<=[Uu]uid":")\w{4}|(?<=msg_01)\w{4}|(?<=req_01)\w{4}|(?<=toolu_01)\w{4}')


def main(transcript: Path, output: Path, megabytes: int) -> None:
    text = transcript.read_bytes()
    between_ids = ID_PREFIX.split(text)
    with output.open("wb") as file:
        for copy in range(max(1, round(megabytes * 1e6 / len(text)))):
            file.write((b"%04x" % copy).join(between_ids))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
