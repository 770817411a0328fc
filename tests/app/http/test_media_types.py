import mimetypes

from app.core.config import Config
from app.factory import STATIC, create_app
from tests.support.serving import close


def test_no_type_comes_from_the_system(data_folder, monkeypatch):
    mimetypes.init()
    files = {file.suffix: file for file in STATIC.rglob("*.*") if file.suffix != ".stamp"}
    for extension in files:
        monkeypatch.setitem(mimetypes._db.types_map[True], extension, "x/spoilt")
    app = create_app(Config(data_folder))
    for file in files.values():
        with app.test_client().get(f"/static/{file.relative_to(STATIC).as_posix()}") as answer:
            assert (answer.status_code, answer.mimetype == "x/spoilt") == (200, False), file.name
    close(app)
