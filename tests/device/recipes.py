"""A quick stand-in for a part of the device coach."""

from types import SimpleNamespace


def recipe(source, builds):
    source.write_text("first")

    def build(_workspace):
        builds.append(source.name)
        return {f"{source.name}.zip": source.read_bytes()}

    return SimpleNamespace(INPUTS=[source], check=lambda: None, build=build)
