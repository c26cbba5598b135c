import pytest

from benchmarks.mutants import FAULTS
from tests.support.rig.processes import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_the_code_that_a_fault_replaces_is_there_once(fault):
    assert (ROOT / fault.file).read_text().count(fault.right) == 1
