"""What came of one scripted test, and the two ways to report it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Mismatch:
    file: Path
    line: int
    what: str
    expected: str
    actual: str

    def __str__(self) -> str:
        return (
            f"{self.file}:{self.line}: {self.what}\n"
            f"    expected: {self.expected}\n"
            f"    actual:   {self.actual}"
        )


@dataclass(frozen=True)
class Result:
    name: str
    file: Path
    line: int
    failure: Mismatch | None = None
    """The first thing that went wrong; the test stopped there."""
    nlu_mismatches: tuple[Mismatch, ...] = ()
    """Where else the NLU read a story's sentence otherwise."""

    def lines(self) -> Iterator[str]:
        yield f"{'FAIL' if self.failure else 'ok  '} {self.name}"
        if self.failure:
            yield f"  {self.failure}"
        yield from (f"  NLU mismatch at {mismatch}" for mismatch in self.nlu_mismatches)


def count_failed(results: Sequence[Result]) -> int:
    return sum(result.failure is not None for result in results)


def junit_xml(results: Sequence[Result]) -> str:
    counts = {"tests": str(len(results)), "failures": str(count_failed(results)), "errors": "0"}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name="helpr")
    for result in results:
        place = {"classname": result.file.stem, "file": str(result.file), "line": str(result.line)}
        case = ElementTree.SubElement(suite, "testcase", place, name=result.name)
        if failure := result.failure:
            message = f"{failure.what}: expected {failure.expected}, got {failure.actual}"
            ElementTree.SubElement(case, "failure", message=message).text = str(failure)
        if result.nlu_mismatches:
            notes = "\n".join(map(str, result.nlu_mismatches))
            ElementTree.SubElement(case, "system-out").text = notes
    ElementTree.indent(root)
    return _NOT_XML.sub("?", ElementTree.tostring(root, encoding="unicode")) + "\n"
