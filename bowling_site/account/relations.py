"""Finds the rows that refer to a player, for both the export and the deletion."""

from django.db.models import ForeignObjectRel, Model, QuerySet


def relations_to(model: type[Model]) -> list[ForeignObjectRel]:
    """List the foreign keys that point at a model, including hidden ones and many-to-many tables'."""
    return [
        field
        for field in model._meta.get_fields(include_hidden=True)
        if isinstance(field, ForeignObjectRel) and not field.many_to_many
    ]


def label_of(relation: ForeignObjectRel) -> str:
    return f"{relation.field.model._meta.label_lower}.{relation.field.name}"


def rows_pointing_at(target: Model, relation: ForeignObjectRel) -> QuerySet[Model]:
    return relation.field.model._base_manager.filter(**{relation.field.name: target})
