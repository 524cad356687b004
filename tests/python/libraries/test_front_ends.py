"""Python, the command and PostgreSQL's extension agree."""

import os
import subprocess
from uuid import UUID

import psycopg
import pytest
import uuidkit
from support import KEY, WHEN, is_increasing


@pytest.fixture
def sql():
    with psycopg.connect() as db:
        yield lambda expression, *values: db.execute(f"SELECT {expression}", values).fetchone()[0]


def command(*arguments):
    return UUID(subprocess.check_output([os.environ["UUIDKIT"], *arguments], text=True).strip())


@pytest.mark.parametrize(("kind", "name"), [("v6", "uuid6"), ("v7", "uuid7"), ("seq", "sequuid")])
def test_ids_made_in_turn_are_in_order(sql, kind, name):
    make, made = getattr(uuidkit, name), []
    for _ in range(50):
        made += [make(), command("new", kind), sql(f"uuidkit_{kind}()")]
        made += [make(), sql(f"uuidkit_{kind}()")]
    assert is_increasing(made)


@pytest.mark.parametrize("key", ["Zoë 東京", 42, -(2**63)])
@pytest.mark.parametrize(("kind", "make"), [("v7", uuidkit.uuid7), ("seq", uuidkit.sequuid)])
def test_repeatable_ids_are_equal(sql, kind, make, key):
    at = WHEN.replace(microsecond=999_999)
    ours = make(at=at, namespace=KEY, key=key)
    cast = "text" if isinstance(key, str) else "bigint"
    assert ours == sql(f"uuidkit_{kind}_from(%s, %s, %s::{cast})", at, KEY, key)
    assert ours == command(
        "new", kind, f"--at={at.isoformat()}", f"--namespace={KEY}", f"--name={key}"
    )


def test_masked_ids_are_equal(sql, tmp_path):
    key_file = tmp_path / "key"
    key_file.touch(0o600)
    key_file.write_text(f"{KEY}\n")
    for id in uuidkit.uuid7_list(10):
        masked = uuidkit.mask(id, KEY)
        assert masked == sql("uuidkit_mask(%s, %s)", id, KEY)
        assert masked == command("convert", "--mask", key_file, str(id))
        assert id == sql("uuidkit_unmask(%s, %s)", masked, KEY)
        assert id == command("convert", "--unmask", key_file, str(masked))
