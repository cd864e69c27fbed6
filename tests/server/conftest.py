import pytest
from starlette.testclient import TestClient

from minewise.server.app import create_app
from minewise.site.pages import PAGES

PAGE = """{{ page.label }} {{ release }} {{ asset("look.css") }} {{ "<b>" }}
{% for url in preloads %}<link href="{{ url }}">{% endfor %}"""
FILES = {
    **{f"templates/{page.template}": PAGE for page in PAGES},
    **{f"static/{page.entry}": "" for page in PAGES},
    "static/pages/every-page.js": "",
    "templates/offline.html": "Offline",
    "templates/no-profiles.html": "No profiles",
    "static/service-worker.js": 'JSON.parse("RELEASE")',
    "templates/missing.html": "Nothing for {{ page }}. Try {{ sections[0][0].path }}",
    "static/look.css": "p { color: red }\n" * 40,
    "static/pages/play.js": '// Why.\nimport "../field/draw.js";\nimport("../later.js");\n',
    "static/field/draw.js": 'export * from "./cell.js";\n',
    "static/field/cell.js": 'import {\n  a,\n  b as c,\n} from "./draw.js";\n',
    "static/later.js": "",
}


@pytest.fixture
def site(tmp_path_factory):
    """Makes a client of a server for a small web folder, with the given files changed."""

    def make(changes=None):
        web = tmp_path_factory.mktemp("web")
        for name, text in (FILES | (changes or {})).items():
            (web / name).parent.mkdir(parents=True, exist_ok=True)
            (web / name).write_text(text)
        # It runs the app in a thread. This one's event loop is taken once a browser test has run.
        return TestClient(create_app(web), base_url="http://localhost")

    return make
