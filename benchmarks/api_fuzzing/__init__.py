"""What `fuzz_api` hands to schemathesis. All but `site.py` runs in its environment, which has no Django."""
