"""What a coach behind the bowler would say. It sees the recording and never the lane's oil."""

from games.coaching.crossing import Crossing, crossing
from games.coaching.feats import feat_of
from games.coaching.leaves import leave_name
from games.coaching.remarks import remark

__all__ = ["Crossing", "crossing", "feat_of", "leave_name", "remark"]
