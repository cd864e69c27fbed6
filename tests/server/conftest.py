import httpx
import pytest

from minewise.server import create_app

PAGE = """{{ page.label }} {{ release }} {{ asset("look.css") }} {{ "<b>" }}
{% for url in preloads %}<link href="{{ url }}">{% endfor %}"""
FILES = {
    "templates/play.html": PAGE,
    "templates/missing.html": "Nothing for {{ page }}. Try {{ pages[0].path }}",
    "static/look.css": "p { color: red }\n" * 40,
    "static/pages/play.js": '// Why.\nimport "../field/draw.js";\nimport("../later.js");\n',
    "static/field/draw.js": 'export * from "./cell.js";\n',
    "static/field/cell.js": 'import {\n  a,\n  b as c,\n} from "./draw.js";\n',
    "static/later.js": "",
}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def site(tmp_path_factory):
    """Makes a client of a server for a small web folder, with the given files changed."""

    def make(changes=None):
        web = tmp_path_factory.mktemp("web")
        for name, text in (FILES | (changes or {})).items():
            (web / name).parent.mkdir(parents=True, exist_ok=True)
            (web / name).write_text(text)
        transport = httpx.ASGITransport(create_app(web))
        return httpx.AsyncClient(transport=transport, base_url="http://localhost")

    return make
