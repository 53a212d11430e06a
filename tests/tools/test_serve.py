import gzip
from http.client import HTTPConnection

import pytest

from tools.build.cache import BuildError
from tools.build.site import build
from tools.serve import Server


@pytest.fixture
def get(tmp_path):
    (tmp_path / "site/static").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("home")
    (tmp_path / "site/static/a.wasm").write_text("code")
    (tmp_path / "outside.txt").write_text("not the site's")
    server = Server(tmp_path / "site", prefix="/sub/")
    server.start()
    connection = HTTPConnection("127.0.0.1", server.server_port)

    def get(path, **headers):
        connection.request(
            "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        return response, response.read()

    yield get
    connection.close()
    server.stop()


def test_hashed_files_are_cached_for_good_and_the_page_never(get):
    wasm, body = get("/sub/static/a.wasm", Accept_Encoding="gzip")
    assert gzip.decompress(body) == b"code"
    assert wasm.headers["Content-Type"] == "application/wasm"
    assert "immutable" in wasm.headers["Cache-Control"]
    page, body = get("/sub/?x=1")
    assert (body, page.headers["Cache-Control"]) == (b"home", "no-cache")
    assert "camera=(self)" in page.headers["Permissions-Policy"]
    assert get("/sub/", If_None_Match=page.headers["ETag"])[0].status == 304


@pytest.mark.parametrize("path", ["/index.html", "/sub/nothing", "/sub/../outside.txt", "/sub/%00"])
def test_only_the_sites_files_are_served(get, path):
    assert get(path)[0].status == 404


def test_the_build_will_not_empty_a_folder_of_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BuildError, match="not a build of this site"):
        build(tmp_path)
    assert (tmp_path / "notes.txt").exists()
