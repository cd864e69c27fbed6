"""The slow part of a server's start, done once by the process that the servers are forked from."""

import gc
from functools import cache
from importlib import import_module

import uvicorn

from minewise.server import app
from minewise.site import WEB

for module in ("startup.running", "profiles.routes"):
    import_module(f"minewise.server.{module}")
for module in ("redis", "sql.migrations"):
    import_module(f"minewise.store.{module}")
import_module("psycopg")
app.build_site = cache(app.build_site)
for has_profiles in (False, True):
    app.build_site(WEB, has_profiles=has_profiles)
# uvicorn imports its protocols only when it loads a configuration.
uvicorn.Config(app.create_app, log_config=None, factory=True).load()
# Or each server's first full collection would copy all of this memory.
gc.freeze()
