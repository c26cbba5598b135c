"""A migration operation that several apps use. Released migrations import this module, so it must stay."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import ProjectState
from django.utils.text import camel_case_to_spaces


class HandOverModel(migrations.DeleteModel):
    """Give a model to another app, with its rows, content type, permissions and admin history.

    `to` is its new label, such as "ratings.Record". That app then creates it in a `SeparateDatabaseAndState`.
    Indexes, constraints and sequences keep their names, as they do under Django's `RenameModel`.
    """

    dependencies = (("auth", "0012_alter_user_first_name_max_length"),)

    def __init__(self, name: str, to: str) -> None:
        super().__init__(name)
        self.to = to

    def describe(self) -> str:
        return f"Hand model {self.name} over to {self.to}"

    def database_forwards(self, app_label: str, editor: BaseDatabaseSchemaEditor, *_: ProjectState) -> None:
        _move(editor, app_label, self.name, *self.to.split("."))

    def database_backwards(self, app_label: str, editor: BaseDatabaseSchemaEditor, *_: ProjectState) -> None:
        new_app, new_name = self.to.split(".")
        _move(editor, new_app, new_name, app_label, self.name)


def _move(editor: BaseDatabaseSchemaEditor, app: str, name: str, new_app: str, new_name: str) -> None:
    old, new = name.lower(), new_name.lower()
    editor.execute(f"ALTER TABLE {app}_{old} RENAME TO {new_app}_{new}")
    # Permissions and the admin's history point at the content type's row, so they follow it.
    editor.execute(
        "UPDATE django_content_type SET app_label = %s, model = %s WHERE app_label = %s AND model = %s",
        [new_app, new, app, old],
    )
    editor.execute(
        "UPDATE auth_permission SET codename = REPLACE(codename, %s, %s), name = REPLACE(name, %s, %s)"
        " WHERE content_type_id IN (SELECT id FROM django_content_type WHERE app_label = %s AND model = %s)",
        [f"_{old}", f"_{new}", camel_case_to_spaces(name), camel_case_to_spaces(new_name), new_app, new],
    )
