"""What the API's request bodies share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

AsciiText = Annotated[str, Field(pattern=r"^[ -~]*$", max_length=64)]
RequestId = Annotated[AsciiText, Field(min_length=1, examples=["any-new-text"])]


class RequestSchema(BaseModel):
    """No value is converted to another type, and a misspelt field is refused, not ignored."""

    # Text with a limit is also decoded, which refuses the half characters that no database can hold.
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=1000)
