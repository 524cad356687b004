"""Runs the examples of docs/python.md, with a PostgreSQL that the PG variables name."""

import doctest
import re
from datetime import UTC, datetime

import psycopg
import pytest
import uuidkit
from support import ROOT, run_python

PAGE = (ROOT / "docs/python.md").read_text()
BLOCKS = re.findall(r"^```python\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)
FILES = {block.split()[1]: block for block in BLOCKS if block.startswith("# ")}
PROGRAMS = [block for block in BLOCKS if not block.startswith("# ")]

SETTINGS = """
INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.postgresql", "NAME": "python"}}
"""


def test_the_sessions():
    text = "\n".join(re.findall(r"^```pycon\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE))
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert result.failed == 0 and result.attempted == PAGE.count("\n>>> ") > 0


@pytest.mark.parametrize("library", ["psycopg", "sqlalchemy", "pydantic", "pandas", "freezegun"])
def test_the_programs(library):
    def subject(program):
        return re.search("sqlalchemy|pydantic|pandas|freezegun|psycopg", program)[0]

    (program,) = [each for each in PROGRAMS if subject(each) == library]
    assert len(PROGRAMS) == 5 and "assert " in program
    run_python(program)


def test_django(tmp_path, monkeypatch):
    def manage(*commands):
        code = "import django; from django.core.management import call_command; django.setup()\n"
        return run_python(code + "\n".join(commands), DJANGO_SETTINGS_MODULE="settings")

    monkeypatch.chdir(tmp_path)
    (tmp_path / "settings.py").write_text(SETTINGS)
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/models.py").write_text(re.sub(".*public_id.*", "", FILES["shop/models.py"]))
    manage("call_command('makemigrations', 'shop')", "call_command('migrate')")
    assert "default=uuidkit.uuid7," in (tmp_path / "shop/migrations/0001_initial.py").read_text()

    with psycopg.connect(autocommit=True) as db:
        db.execute(
            "INSERT INTO shop_customer (joined) "
            "SELECT timestamptz '2020-01-01Z' + n * interval '1 hour' FROM generate_series(0, 1099) n"
        )
        for name, text in FILES.items():
            (tmp_path / name).write_text(text)
        output = manage(
            "call_command('migrate', verbosity=0)",
            "call_command('makemigrations', check=True, verbosity=0)",
            "from shop.models import Order",
            "print(Order.objects.get(pk=Order.objects.create().pk).pk.version)",
        )
        assert output == "7\n"
        rows = db.execute("SELECT public_id, joined FROM shop_customer ORDER BY 1").fetchall()
    assert len(rows) == 1100 and rows[0][1] == datetime(2020, 1, 1, tzinfo=UTC)
    assert all(uuidkit.time_of(id) == joined for id, joined in rows)
