import doctest
import re
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "rules-library.md"


def test_the_examples_in_the_manual_hold():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL))
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, MANUAL.name, None, 0)
    )
    assert results.attempted > 0
    assert results.failed == 0
