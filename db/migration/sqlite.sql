-- uuidkit's migration for SQLite, for its shell. It reads the schema and prints the script that moves
-- the table :table from an integer key to v7 ids, dated by its column :time, in the namespace
-- :namespace. It writes only temporary tables. The manual is migration.md.
--
-- SQLite cannot change a column, so the script drops each table and creates it again. It does so from
-- the table's own text, with only the types changed, and so keeps every constraint and action.

.bail on
.changes off
.headers off
.timer off
.mode list

-- The key, and each column that references it by way of any foreign keys.
CREATE TEMP VIEW uuidkit_links AS
SELECT t.name AS tbl, f."from" AS col, f."table" COLLATE NOCASE AS parent,
       coalesce(f."to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1))
           COLLATE NOCASE AS parent_col
FROM sqlite_master t, pragma_foreign_key_list(t.name) f WHERE t.type = 'table';

CREATE TEMP TABLE uuidkit_changes AS
WITH RECURSIVE
    key (tbl, col) AS (
        SELECT t.name, min(c.name) FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name = :table COLLATE NOCASE AND c.pk
        GROUP BY t.name HAVING count(*) = 1),
    changed (tbl, col) AS (
        SELECT * FROM key
        UNION
        SELECT l.tbl, l.col FROM uuidkit_links l, changed c
        WHERE l.parent = c.tbl AND l.parent_col = c.col)
SELECT tbl, col, (tbl, col) IN key AS is_key, cid, type, "notnull", dflt_value, pk, hidden
FROM changed JOIN pragma_table_xinfo(tbl) ON name = col;

-- The text of their tables, cut so that a quoted name, a string, a comment or a word is one token.
-- Within the outer brackets, commas divide it into parts, and the first parts are the columns.
CREATE TEMP TABLE uuidkit_tokens AS
WITH RECURSIVE tokens (tbl, at, token, rest, depth, part) AS (
    SELECT name, 1, '', sql, 0, 0 FROM sqlite_master
    WHERE type = 'table' AND name IN (SELECT tbl FROM uuidkit_changes)
    UNION ALL
    SELECT tbl, at + length(token),
        CASE WHEN token = '' THEN substr(rest, 1, CASE
            WHEN rest GLOB '["''`]*' THEN instr(substr(rest, 2), substr(rest, 1, 1)) + 1
            WHEN rest GLOB '[[]*' THEN instr(rest, ']')
            WHEN rest GLOB '--*' THEN instr(rest || char(10), char(10))
            WHEN rest GLOB '/[*]*' THEN instr(substr(rest, 3) || '*/', '*/') + 3
            ELSE max(1, length(rest)
                        - length(ltrim(lower(rest), 'abcdefghijklmnopqrstuvwxyz0123456789_$')))
            END) ELSE '' END,
        substr(rest, length(token) + 1),
        depth + (token = '(') - (token = ')'), part + (token = ',' AND depth = 1)
    FROM tokens WHERE rest <> '')
SELECT tbl, at, token, rest, depth, part FROM tokens
WHERE depth > 0 AND trim(token, char(9, 10, 12, 13, 32)) <> ''
  AND token NOT GLOB '--*' AND token NOT GLOB '/[*]*';

-- Each replaces `size` characters of a table's text.
CREATE TEMP TABLE uuidkit_edits AS
SELECT tbl, col, length(type) AS size,
    'BLOB' || CASE WHEN pk AND NOT "notnull" THEN ' NOT NULL' ELSE '' END
           || CASE WHEN is_key THEN ' DEFAULT (uuidkit_v7())' ELSE '' END AS text,
    -- The type is the first match that is not the name, nor the end of a name.
    (SELECT min(t.at) FROM uuidkit_tokens t, uuidkit_tokens previous
     WHERE (t.tbl, t.part, t.depth) = (c.tbl, cid, 1)
       AND substr(t.rest, 1, length(type)) = type COLLATE NOCASE
       AND (previous.tbl, previous.part) = (c.tbl, cid) AND previous.at < t.at
       AND NOT EXISTS (SELECT 1 FROM uuidkit_tokens touching
                       WHERE (touching.tbl, touching.at) = (c.tbl, t.at - 1)
                         AND unicode(touching.token) > 127)
    ) AS at
FROM uuidkit_changes c WHERE type <> ''
UNION ALL
SELECT tbl, col, length(token), '', at FROM uuidkit_changes JOIN uuidkit_tokens USING (tbl)
WHERE pk AND token = 'AUTOINCREMENT' COLLATE NOCASE
UNION ALL
SELECT tbl, col, 0, printf(', "old_%w" INTEGER UNIQUE', col),
    (SELECT max(at) FROM uuidkit_tokens t
     WHERE t.tbl = c.tbl AND part = (SELECT max(cid) FROM pragma_table_xinfo(c.tbl)))
FROM uuidkit_changes c WHERE is_key;

-- SQLite compares a blob with a number and gives no error, so such uses must be found in the text.
CREATE TEMP TABLE uuidkit_obstacles AS
WITH bare AS (
    SELECT *, replace(replace(replace(replace(replace(replace(replace(lower(sql),
        '"', ''), '`', ''), ']', ''), '[', ''), '--', ';'), '/*', ';'), char(10), ' ') AS words
    FROM sqlite_master),
-- In `text`, there are no spaces, and the column is the character 1.
uses AS (
    SELECT o.type, o.name, tbl, col, o.sql,
        replace(replace(replace(words, lower(col), char(1)), ' ' || char(1), '.' || char(1)), ' ', '')
            AS text
    FROM bare o, uuidkit_changes
    WHERE CASE WHEN o.rootpage > 0 THEN o.tbl_name = tbl COLLATE NOCASE -- a table or an index
               ELSE instr(lower(o.sql), lower(tbl)) END)
SELECT 'set :table, :time and :namespace' AS cause
WHERE :table IS NULL OR :time IS NULL OR :namespace IS NULL
UNION
SELECT printf('there is no table "%w" with a primary key of one column', :table)
WHERE NOT EXISTS (SELECT 1 FROM uuidkit_changes)
UNION
SELECT printf('"%w" has no column "%w"', tbl, :time) FROM uuidkit_changes
WHERE is_key AND :time COLLATE NOCASE NOT IN (SELECT name FROM pragma_table_xinfo(tbl))
UNION
SELECT printf('the old key would be kept as "old_%w", and that name is taken', col) FROM uuidkit_changes
WHERE is_key AND 'old_' || col COLLATE NOCASE IN (SELECT name FROM pragma_table_xinfo(tbl))
UNION
SELECT printf('"%w"."%w" ', tbl, col) || CASE
    WHEN type NOT LIKE '%int%' AND (is_key OR type <> '') THEN 'is not an integer'
    WHEN hidden THEN 'is generated'
    WHEN upper(dflt_value) <> 'NULL' OR (is_key AND dflt_value IS NOT NULL) THEN 'has a default'
    WHEN (tbl, col) IN (SELECT tbl, col FROM uuidkit_edits WHERE at IS NULL)
        THEN 'has a type that cannot be found in its table''s text'
    END FROM uuidkit_changes
UNION
SELECT printf('a foreign key ties "%w"."%w" to "%w", which does not change', tbl, col, parent)
FROM uuidkit_links l JOIN uuidkit_changes USING (tbl, col)
WHERE NOT EXISTS (SELECT 1 FROM uuidkit_changes c WHERE l.parent = c.tbl AND l.parent_col = c.col)
UNION
SELECT printf('%s "%w" ', type, name) || CASE
    WHEN sql LIKE 'CREATE VIRTUAL%' AND sql LIKE '%content%'
        THEN printf('is built on the row ids of "%w"', tbl)
    WHEN type <> 'table' AND sql LIKE '%.rowid%' THEN 'uses row ids, which will change'
    WHEN EXISTS (SELECT 1 FROM (VALUES ('[-+*/%]'), ('[<=>][0-9]'), ('[<=>!][=>][0-9]'),
                                       ('in([0-9]'), ('between[0-9]'))
                 WHERE text GLOB '*[.(,]' || char(1) || column1 || '*')
        THEN printf('takes "%w" for a number', col)
    END FROM uses;

.output stderr
SELECT 'uuidkit_migration: ' || cause FROM uuidkit_obstacles WHERE cause IS NOT NULL;
.output
CREATE TEMP TABLE uuidkit_verdict (
    obstacles CONSTRAINT "the script cannot carry the above" CHECK (obstacles = 0));
INSERT INTO uuidkit_verdict SELECT count(cause) FROM uuidkit_obstacles;

WITH RECURSIVE
    key AS (SELECT tbl, col FROM uuidkit_changes WHERE is_key),
    -- From the end of the text backwards, so that no edit moves another.
    edited (tbl, sql, done) AS (
        SELECT name, sql, length(sql) + 1 FROM sqlite_master
        WHERE type = 'table' AND name IN (SELECT tbl FROM uuidkit_changes)
        UNION ALL
        SELECT tbl, substr(sql, 1, at - 1) || text || substr(sql, at + size), at
        FROM edited JOIN uuidkit_edits USING (tbl)
        WHERE at = (SELECT max(at) FROM uuidkit_edits e WHERE e.tbl = edited.tbl AND at < done)),
    tables (tbl, sql, done) AS (SELECT tbl, sql, min(done) FROM edited GROUP BY tbl),
    copies (tbl, names, sources) AS (
        SELECT t.tbl, group_concat(printf('"%w"', name), ', '), group_concat(printf(
            CASE WHEN (t.tbl, name) IN (SELECT tbl, col FROM uuidkit_changes)
                 THEN '(SELECT new FROM temp.uuidkit_ids WHERE old = t."%w")'
                 ELSE 't."%w"' END, name), ', ')
        FROM tables t, pragma_table_xinfo(t.tbl) WHERE NOT hidden GROUP BY t.tbl),
    statements (step, statement) AS (
        SELECT 1, printf('.bail on
PRAGMA foreign_keys = OFF;
BEGIN IMMEDIATE;
CREATE TEMP TABLE uuidkit_ids (old INTEGER PRIMARY KEY,
    new CONSTRAINT "uuidkit_migration: a row has no time" CHECK (new IS NOT NULL));
INSERT INTO temp.uuidkit_ids SELECT "%w", uuidkit_v7_from("%w", %Q, "%w") FROM main."%w";',
            col, :time, :namespace, col, tbl) FROM key
        UNION ALL
        SELECT 2, printf('CREATE TEMP TABLE uuidkit_strays (key
    CONSTRAINT "uuidkit_migration: %w.%w holds no row''s key" CHECK (key IS NULL));
INSERT INTO temp.uuidkit_strays SELECT "%w" FROM main."%w"
    WHERE "%w" NOT IN (SELECT old FROM temp.uuidkit_ids);
DROP TABLE temp.uuidkit_strays;', tbl, col, col, tbl, col) FROM uuidkit_changes WHERE NOT is_key
        UNION ALL
        SELECT 3, printf('CREATE TEMP TABLE uuidkit_rows AS SELECT * FROM main."%w";
DROP TABLE main."%w";
%s;
INSERT OR ABORT INTO main."%w" (%s)
    SELECT %s
    FROM temp.uuidkit_rows t;
DROP TABLE temp.uuidkit_rows;', tbl, tbl, sql, tbl,
            names || coalesce(', "old_' || replace(key.col, '"', '""') || '"', ''),
            sources || coalesce(', t."' || replace(key.col, '"', '""') || '"', ''))
        FROM tables JOIN copies USING (tbl) LEFT JOIN key USING (tbl)
        UNION ALL
        -- DROP TABLE forgets how far AUTOINCREMENT had come, so that numbers could be used again.
        SELECT step, statement FROM (
            SELECT 2 AS step, 'CREATE TEMP TABLE uuidkit_counts AS SELECT * FROM main.sqlite_sequence;'
                AS statement
            UNION ALL
            SELECT 4, printf('DELETE FROM main.sqlite_sequence;
INSERT INTO main.sqlite_sequence SELECT * FROM temp.uuidkit_counts WHERE name NOT IN (%s);
DROP TABLE temp.uuidkit_counts;', group_concat(quote(tbl), ', ')) FROM uuidkit_edits WHERE text = '')
        WHERE 'sqlite_sequence' IN (SELECT name FROM sqlite_master)
        UNION ALL
        -- In their old order, which decides the order that triggers fire in. An index's text can end
        -- in a comment.
        SELECT 5 + rowid, sql || CASE WHEN instr(sql, '--') THEN char(10) ELSE '' END || ';'
        FROM sqlite_master
        WHERE type IN ('index', 'trigger') AND sql IS NOT NULL
          AND tbl_name COLLATE NOCASE IN (SELECT tbl FROM tables)
        UNION ALL
        SELECT 1e18, 'DROP TABLE temp.uuidkit_ids;' || char(10) || 'COMMIT;')
SELECT statement FROM statements ORDER BY step, statement;
