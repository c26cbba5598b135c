from django.db.models import ForeignObjectRel, Model


def relations_to(model: type[Model]) -> list[ForeignObjectRel]:
    """Every foreign key that points at a model, with those of many-to-many tables and those with no name."""
    return [
        field
        for field in model._meta.get_fields(include_hidden=True)
        if isinstance(field, ForeignObjectRel) and not field.many_to_many
    ]


def label_of(relation: ForeignObjectRel) -> str:
    return f"{relation.field.model._meta.label_lower}.{relation.field.name}"
