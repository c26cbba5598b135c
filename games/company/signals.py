from django.dispatch import Signal

# Sent with `challenge`, inside the transaction. Never sent to somebody who has blocked the challenger.
challenged = Signal()
