from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("solitaire", "0001_initial")]

    operations = [migrations.RenameField("step", "deed", "move")]
