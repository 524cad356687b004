-- uuidkit_migration for MySQL and MariaDB, in either edition. It reads the catalog and returns the
-- script that moves a table of this database from an integer key to v7 ids. The manual is
-- migration.md.
--
-- Dropping a column would silently take it out of its indexes. So the script changes each column
-- where it stands: to bytes that spell the number, then to the id, then to BINARY(16). Indexes, grants
-- and views stay as they are, and only the foreign keys are dropped and added again.
--
-- Of two versions in comments, MySQL reads the first and MariaDB the second.

SET @uuidkit_sql_mode = @@sql_mode, sql_mode = 'STRICT_ALL_TABLES',
    @uuidkit_collation = @@collation_connection, collation_connection = 'utf8mb4_bin';

DELIMITER //

DROP FUNCTION IF EXISTS uuidkit__quote //
CREATE FUNCTION uuidkit__quote(name VARCHAR(80) CHARSET utf8mb4)
    RETURNS VARCHAR(162) CHARSET utf8mb4 COLLATE utf8mb4_bin DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN CONCAT('`', REPLACE(name, '`', '``'), '`') //

-- Any text of the catalog's, in the one collation that is used here.
DROP FUNCTION IF EXISTS uuidkit__text //
CREATE FUNCTION uuidkit__text(words LONGTEXT CHARSET utf8mb4)
    RETURNS LONGTEXT CHARSET utf8mb4 COLLATE utf8mb4_bin DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN words //

-- The columns that change are a list of these. In hex, no name can hold the list's comma.
DROP FUNCTION IF EXISTS uuidkit__column //
CREATE FUNCTION uuidkit__column(of_table VARCHAR(64) CHARSET utf8mb4, name VARCHAR(64) CHARSET utf8mb4)
    RETURNS VARBINARY(1100) DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN CONCAT(HEX(of_table), '.', HEX(LOWER(name))) //

-- The script's own checks call this.
DROP FUNCTION IF EXISTS uuidkit__stop_if //
CREATE FUNCTION uuidkit__stop_if(failed BIGINT, cause LONGTEXT CHARSET utf8mb4) RETURNS INT
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE message LONGTEXT CHARSET utf8mb4 DEFAULT CONCAT('uuidkit_migration: ', cause);
    IF failed THEN
        SET @uuidkit_refusal = message;
        IF CHAR_LENGTH(message) > 128 THEN -- the most that SIGNAL takes
            SET message = CONCAT(LEFT(message, 100), '... SELECT @uuidkit_refusal');
        END IF;
        SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT = message;
    END IF;
    RETURN 0;
END //

-- The key, and each column that references it by way of any foreign keys.
DROP FUNCTION IF EXISTS uuidkit__changed //
CREATE FUNCTION uuidkit__changed(changed LONGBLOB) RETURNS LONGBLOB
    NOT DETERMINISTIC READS SQL DATA SQL SECURITY INVOKER
BEGIN
    DECLARE more LONGBLOB;
    REPEAT
        SELECT GROUP_CONCAT(DISTINCT uuidkit__column(TABLE_NAME, COLUMN_NAME)) INTO more
        FROM information_schema.KEY_COLUMN_USAGE
        WHERE TABLE_SCHEMA = DATABASE() AND HEX(REFERENCED_TABLE_SCHEMA) = HEX(DATABASE())
          AND FIND_IN_SET(uuidkit__column(REFERENCED_TABLE_NAME, REFERENCED_COLUMN_NAME), changed)
          AND NOT FIND_IN_SET(uuidkit__column(TABLE_NAME, COLUMN_NAME), changed);
        SET changed = CONCAT_WS(',', changed, more);
    UNTIL more IS NULL END REPEAT;
    RETURN changed;
END //

-- What the script has no way to carry, or NULL. These servers compare bytes with a number and give
-- no error, so an expression that uses a changed column cannot be left to fail by itself.
DROP FUNCTION IF EXISTS uuidkit__obstacles //
CREATE FUNCTION uuidkit__obstacles(changed LONGBLOB) RETURNS LONGTEXT CHARSET utf8mb4
    NOT DETERMINISTIC READS SQL DATA SQL SECURITY INVOKER
RETURN (
    WITH RECURSIVE changes AS (
        SELECT DISTINCT uuidkit__quote(TABLE_NAME) AS tbl, uuidkit__quote(COLUMN_NAME) AS col,
            uuidkit__text(LOWER(COLUMN_NAME)) AS word, CASE
            WHEN DATA_TYPE NOT IN ('tinyint', 'smallint', 'mediumint', 'int', 'bigint')
                THEN 'is not an integer'
            WHEN GENERATION_EXPRESSION <> '' THEN 'is generated'
            WHEN FIND_IN_SET(uuidkit__column(TABLE_NAME, COLUMN_NAME), changed) > 1
                AND (COLUMN_DEFAULT <> 'NULL' OR EXTRA LIKE '%auto_increment%')
                THEN 'has a default, which is an integer' END AS fault
        FROM information_schema.COLUMNS
        WHERE TABLE_SCHEMA = DATABASE()
          AND FIND_IN_SET(uuidkit__column(TABLE_NAME, COLUMN_NAME), changed)),
    expressions (tbl, object, expression) AS (
        SELECT uuidkit__quote(TABLE_NAME), CONCAT('column ', uuidkit__quote(COLUMN_NAME)),
               uuidkit__text(CONCAT_WS(' ', GENERATION_EXPRESSION, COLUMN_DEFAULT))
        FROM information_schema.COLUMNS WHERE TABLE_SCHEMA = DATABASE()
        UNION ALL
        SELECT uuidkit__quote(t.TABLE_NAME), CONCAT('check ', uuidkit__quote(t.CONSTRAINT_NAME)),
               uuidkit__text(CHECK_CLAUSE)
        FROM information_schema.TABLE_CONSTRAINTS t JOIN information_schema.CHECK_CONSTRAINTS c
            ON c.CONSTRAINT_NAME = t.CONSTRAINT_NAME /*M! AND c.TABLE_NAME = t.TABLE_NAME */
        WHERE t.TABLE_SCHEMA = DATABASE() AND c.CONSTRAINT_SCHEMA = DATABASE()
          AND CONSTRAINT_TYPE = 'CHECK'
        UNION ALL
        SELECT uuidkit__quote(TABLE_NAME), 'the partitioning',
               uuidkit__text(CONCAT_WS(' ', PARTITION_EXPRESSION, SUBPARTITION_EXPRESSION))
        FROM information_schema.PARTITIONS WHERE TABLE_SCHEMA = DATABASE()
        /*!80013 UNION ALL
        SELECT uuidkit__quote(TABLE_NAME), CONCAT('index ', uuidkit__quote(INDEX_NAME)),
               uuidkit__text(EXPRESSION)
        FROM information_schema.STATISTICS WHERE TABLE_SCHEMA = DATABASE() */),
    views (name, whole_name, body) AS (
        SELECT uuidkit__quote(TABLE_NAME),
               CONCAT(uuidkit__quote(TABLE_SCHEMA), '.', uuidkit__quote(TABLE_NAME)),
               uuidkit__text(VIEW_DEFINITION)
        FROM information_schema.VIEWS),
    -- The tables and views that show a changed column, and its name there. A tab marks the column.
    sources (source, col) AS (
        SELECT CONCAT(uuidkit__quote(DATABASE()), '.', tbl), col FROM changes
        UNION
        SELECT whole_name, COALESCE(NULLIF(SUBSTR(REGEXP_SUBSTR(
            REPLACE(LOWER(body), LOWER(col), '\t'), '\t as `[^`]*`'), 6), ''), col)
        FROM sources JOIN views ON LOCATE(source, body)),
    obstacles (line) AS (
        SELECT CONCAT(tbl, '.', col, ' ', fault) FROM changes
        UNION
        SELECT CONCAT(object, ' of ', tbl, ' uses ', col) FROM changes JOIN expressions USING (tbl)
        WHERE LOCATE(LOWER(col), LOWER(expression))
        UNION
        SELECT CONCAT('trigger ', uuidkit__quote(TRIGGER_NAME), IF(EVENT_MANIPULATION = 'UPDATE',
                      ' would fire for each row', CONCAT(' uses ', col)))
        FROM changes JOIN information_schema.TRIGGERS ON tbl = uuidkit__quote(EVENT_OBJECT_TABLE)
        WHERE TRIGGER_SCHEMA = DATABASE() AND (EVENT_MANIPULATION = 'UPDATE'
            OR REPLACE(REPLACE(CONCAT(LOWER(uuidkit__text(ACTION_STATEMENT)), ' '), '`', ''),
                       CONCAT('.', REPLACE(word, '`', '')), '.`') REGEXP '(new|old)[.]`[^0-9a-z_]')
        UNION
        SELECT CONCAT('view ', name, ' takes ', col, ' for a number')
        FROM sources JOIN views ON LOCATE(source, body)
        WHERE REGEXP_REPLACE(REPLACE(LOWER(body), LOWER(col), '\t'), '(`[^`]*`[.])+\t', '\t')
            REGEXP CONCAT_WS('|', '\t ([-+*/%&|^]|mod|div) ', ' [-+*/%] \t', 'case \t when',
                '\t (not )?([<=>]+|in|between|like) [-(]*(_[a-z0-9]+)?[0-9'']',
                '([0-9'']|-[(][0-9]+[)]) [<=>]+ \t',
                '(sum|avg|cast|convert|concat|concat_ws|lpad|json_[a-z]+)[(][^()]*\t',
                '(coalesce|ifnull|nullif)[(]\t,[-(]*[0-9'']')
        UNION
        SELECT CONCAT(tbl, ' is system-versioned')
        FROM changes JOIN information_schema.TABLES ON tbl = uuidkit__quote(TABLE_NAME)
        WHERE TABLE_SCHEMA = DATABASE() AND TABLE_TYPE <> 'BASE TABLE'
        UNION
        SELECT CONCAT('foreign key ', uuidkit__quote(CONSTRAINT_NAME), ' of ', uuidkit__quote(TABLE_NAME),
            IF(HEX(TABLE_SCHEMA) = HEX(REFERENCED_TABLE_SCHEMA),
               ' ties a changed column to an unchanged one', ' joins two databases'))
        FROM information_schema.KEY_COLUMN_USAGE
        -- Products, because MariaDB's catalog finds no rows for an AND within a comparison.
        WHERE (HEX(TABLE_SCHEMA) = HEX(DATABASE()))
                * SIGN(FIND_IN_SET(uuidkit__column(TABLE_NAME, COLUMN_NAME), changed))
           <> (HEX(REFERENCED_TABLE_SCHEMA) = HEX(DATABASE()))
                * SIGN(FIND_IN_SET(uuidkit__column(REFERENCED_TABLE_NAME, REFERENCED_COLUMN_NAME),
                                   changed))
          AND REFERENCED_TABLE_NAME IS NOT NULL)
    SELECT GROUP_CONCAT(line ORDER BY line SEPARATOR '; ') FROM obstacles) //

-- Comments on the stored code that names a changed table, or a view, which may lead to one. A line
-- break in a name would end a comment.
DROP FUNCTION IF EXISTS uuidkit__notes //
CREATE FUNCTION uuidkit__notes(changed LONGBLOB) RETURNS LONGTEXT CHARSET utf8mb4 COLLATE utf8mb4_bin
    NOT DETERMINISTIC READS SQL DATA SQL SECURITY INVOKER
RETURN (
    WITH programs (kind, name, body) AS (
        SELECT 'view', uuidkit__quote(TABLE_NAME), uuidkit__text(VIEW_DEFINITION)
        FROM information_schema.VIEWS WHERE TABLE_SCHEMA = DATABASE()
        UNION ALL
        SELECT 'routine', uuidkit__quote(ROUTINE_NAME), uuidkit__text(ROUTINE_DEFINITION)
        FROM information_schema.ROUTINES
        WHERE ROUTINE_SCHEMA = DATABASE() AND ROUTINE_NAME NOT LIKE 'uuidkit\_%'
        UNION ALL
        SELECT 'trigger', uuidkit__quote(TRIGGER_NAME), uuidkit__text(ACTION_STATEMENT)
        FROM information_schema.TRIGGERS WHERE TRIGGER_SCHEMA = DATABASE()
        UNION ALL
        SELECT 'event', uuidkit__quote(EVENT_NAME), uuidkit__text(EVENT_DEFINITION)
        FROM information_schema.EVENTS WHERE EVENT_SCHEMA = DATABASE())
    SELECT GROUP_CONCAT(DISTINCT CONCAT('-- Check the ', kind, ' ', REGEXP_REPLACE(name, '[\r\n]', ' '),
                                        ', which may take an id for a number.') SEPARATOR '\n')
    FROM programs JOIN information_schema.TABLES
        ON LOCATE(LOWER(uuidkit__text(TABLE_NAME)), LOWER(REPLACE(body, '``', '`')))
    WHERE TABLE_SCHEMA = DATABASE()
      AND (TABLE_TYPE = 'VIEW'
           OR LOCATE(CONCAT(',', uuidkit__column(TABLE_NAME, '')), CONCAT(',', changed)))) //

-- A default can call no stored function; plain-sql.md explains this expression. It goes in MODIFY,
-- because MySQL leaves one that was given by SET DEFAULT out of a dump.
DROP FUNCTION IF EXISTS uuidkit__default //
CREATE FUNCTION uuidkit__default() RETURNS VARCHAR(400) CHARSET utf8mb4 COLLATE utf8mb4_bin
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
RETURN CONCAT(' DEFAULT (UNHEX(CONCAT(INSERT(LPAD(HEX(\n        ',
    /*!80000 '(CAST(CONV(SUBSTR(HEX(UUID_TO_BIN(UUID(), 1)), 2, 15), 16, 10) AS UNSIGNED)\n        ',
             '- 122192928000000000) * 256 DIV 625', */
    /*M! 'TIMESTAMPDIFF(MICROSECOND, ''1970-01-01'', UTC_TIMESTAMP(6)) * 512 DIV 125', */
    '), 15, ''0''), 13, 0, ''7''),\n        ',
    'HEX(ASCII(RANDOM_BYTES(1)) & 63 | 128), HEX(RANDOM_BYTES(7)))))') //

-- The statements. All but `changed` are SQL, to be written into them.
DROP FUNCTION IF EXISTS uuidkit__statements //
CREATE FUNCTION uuidkit__statements(changed LONGBLOB,
        target VARCHAR(162) CHARSET utf8mb4 COLLATE utf8mb4_bin,
        id VARCHAR(162) CHARSET utf8mb4 COLLATE utf8mb4_bin,
        old_id VARCHAR(162) CHARSET utf8mb4 COLLATE utf8mb4_bin,
        recipe VARCHAR(600) CHARSET utf8mb4 COLLATE utf8mb4_bin)
    RETURNS LONGTEXT CHARSET utf8mb4 COLLATE utf8mb4_bin
    NOT DETERMINISTIC READS SQL DATA SQL SECURITY INVOKER
RETURN (
    WITH every_column AS (
        SELECT DISTINCT uuidkit__quote(TABLE_NAME) AS tbl, uuidkit__quote(COLUMN_NAME) AS col,
            FIND_IN_SET(uuidkit__column(TABLE_NAME, COLUMN_NAME), changed) AS place,
            EXTRA LIKE '%on update%' AS is_stamped, uuidkit__text(DATA_TYPE) AS type,
            IF(COLUMN_TYPE LIKE '%unsigned%', 'UNSIGNED', 'SIGNED') AS sign,
            CONCAT(IF(IS_NULLABLE = 'YES', ' NULL', ' NOT NULL'),
                   IF(EXTRA LIKE '%INVISIBLE%', ' INVISIBLE', ''),
                   IF(LENGTH(COLUMN_COMMENT) > 0,
                      CONCAT(' COMMENT ', QUOTE(uuidkit__text(COLUMN_COMMENT))), '')) AS attributes
        FROM information_schema.COLUMNS
        WHERE TABLE_SCHEMA = DATABASE()
          AND LOCATE(CONCAT(',', uuidkit__column(TABLE_NAME, '')), CONCAT(',', changed))),
    changed_tables AS (
        SELECT tbl,
            -- A column with ON UPDATE keeps its time only if it is assigned.
            COALESCE(GROUP_CONCAT(IF(is_stamped, CONCAT(', t.', col, ' = t.', col), NULL) SEPARATOR ''),
                     '') AS stamps,
            GROUP_CONCAT(IF(place, CONCAT('\n    MODIFY ', col, ' VARBINARY(20)', attributes), NULL)
                         ORDER BY place) AS to_digits,
            GROUP_CONCAT(IF(place, CONCAT('\n    MODIFY ', col, ' BINARY(16)', attributes,
                            IF(place = 1, uuidkit__default(), '')), NULL) ORDER BY place) AS to_ids
        FROM every_column GROUP BY tbl),
    changes AS (SELECT * FROM every_column JOIN changed_tables USING (tbl) WHERE place),
    key_columns AS (
        SELECT uuidkit__quote(TABLE_NAME) AS tbl, uuidkit__quote(CONSTRAINT_NAME) AS name,
            uuidkit__quote(COLUMN_NAME) AS col, uuidkit__quote(REFERENCED_TABLE_NAME) AS parent,
            uuidkit__quote(REFERENCED_COLUMN_NAME) AS parent_col, ORDINAL_POSITION AS position,
            FIND_IN_SET(uuidkit__column(TABLE_NAME, COLUMN_NAME), changed) AS place
        FROM information_schema.KEY_COLUMN_USAGE
        WHERE TABLE_SCHEMA = DATABASE() AND REFERENCED_TABLE_NAME IS NOT NULL),
    foreign_keys AS (
        SELECT * FROM (
            SELECT tbl, name, parent,
                GROUP_CONCAT(col ORDER BY position SEPARATOR ', ') AS cols,
                GROUP_CONCAT(parent_col ORDER BY position SEPARATOR ', ') AS parent_cols,
                GROUP_CONCAT('t.', col, ' IS NOT NULL' SEPARATOR ' AND ') AS is_set,
                GROUP_CONCAT('p.', parent_col, ' = t.', col SEPARATOR ' AND ') AS joins
            FROM key_columns GROUP BY tbl, name, parent HAVING MAX(place) > 0) AS grouped
        JOIN (SELECT DISTINCT uuidkit__quote(TABLE_NAME) AS tbl, uuidkit__quote(CONSTRAINT_NAME) AS name,
                     uuidkit__text(CONCAT(' ON DELETE ', DELETE_RULE, ' ON UPDATE ', UPDATE_RULE))
                         AS rules
              FROM information_schema.REFERENTIAL_CONSTRAINTS WHERE CONSTRAINT_SCHEMA = DATABASE()
             ) AS actions USING (tbl, name)),
    statements (step, statement) AS (
        -- ALTER TABLE cannot be rolled back, so whatever the rows could make fail is tried first.
        SELECT 1, CONCAT('SET @uuidkit_checked = uuidkit__stop_if((SELECT COUNT(*) FROM ', target,
            '\n    WHERE ', recipe, id, ' + 0) IS NULL),\n    ',
            QUOTE(CONCAT('a row of ', target, ' has no time')), ')')
        UNION ALL
        SELECT 2, CONCAT('SET @uuidkit_checked = uuidkit__stop_if((SELECT COUNT(*) FROM ', tbl,
            ' t\n    WHERE t.', col, ' IS NOT NULL AND NOT EXISTS (SELECT 1 FROM ', target, ' p WHERE p.',
            id, ' = t.', col, ')),\n    ', QUOTE(CONCAT(tbl, '.', col, ' holds no row''s key')), ')')
        FROM changes WHERE place > 1
        UNION ALL
        SELECT 3, CONCAT('SET @uuidkit_checked = uuidkit__stop_if((SELECT COUNT(*) FROM ', tbl,
            ' t\n    WHERE ', is_set, ' AND NOT EXISTS (SELECT 1 FROM ', parent, ' p WHERE ', joins,
            ')),\n    ', QUOTE(CONCAT('a row breaks the foreign key ', name)), ')')
        FROM foreign_keys WHERE parent <> target OR cols LIKE '%`, `%'
        UNION ALL
        SELECT 4, CONCAT('ALTER TABLE ', tbl, ' ADD ', old_id, ' ', UPPER(type),
            IF(sign = 'UNSIGNED', ' UNSIGNED', ''), ' NULL UNIQUE;\n',
            'UPDATE ', tbl, ' t SET t.', old_id, ' = t.', id, stamps)
        FROM changes WHERE place = 1
        UNION ALL
        SELECT 5, CONCAT('ALTER TABLE ', tbl, ' DROP FOREIGN KEY ', name) FROM foreign_keys
        UNION ALL
        -- An index that the server made for a foreign key would be replaced by one of another name,
        -- unless it has been named by hand.
        SELECT 6, CONCAT('ALTER TABLE ', tbl, ' RENAME INDEX ', name, ' TO ', name) FROM (
            SELECT uuidkit__quote(TABLE_NAME) AS tbl, uuidkit__quote(INDEX_NAME) AS name,
                GROUP_CONCAT(uuidkit__quote(COLUMN_NAME) ORDER BY SEQ_IN_INDEX SEPARATOR ', ') AS cols
            FROM information_schema.STATISTICS WHERE TABLE_SCHEMA = DATABASE() AND NON_UNIQUE = 1
            GROUP BY tbl, name) AS indexes
        WHERE (tbl, cols) IN (SELECT tbl, cols FROM foreign_keys)
        UNION ALL
        SELECT 7, CONCAT('ALTER TABLE ', tbl, to_digits) FROM changed_tables
        UNION ALL
        SELECT 8, CONCAT('UPDATE ', tbl, ' t SET t.', id, ' = ', recipe, old_id, ')', stamps)
        FROM changes WHERE place = 1
        UNION ALL
        SELECT 9, CONCAT('UPDATE ', tbl, ' t JOIN ', target, ' p ON p.', old_id, ' = CAST(t.', col,
            ' AS ', sign, ')\n    SET t.', col, ' = p.', id, stamps)
        FROM changes WHERE place > 1
        UNION ALL
        SELECT 10, CONCAT('ALTER TABLE ', tbl, to_ids) FROM changed_tables
        UNION ALL
        SELECT 11, CONCAT('ALTER TABLE ', tbl, ' ADD CONSTRAINT ', name, ' FOREIGN KEY (', cols,
            ')\n    REFERENCES ', parent, ' (', parent_cols, ')', rules)
        FROM foreign_keys)
    SELECT GROUP_CONCAT(statement, ';' ORDER BY step, statement SEPARATOR '\n') FROM statements) //

DROP FUNCTION IF EXISTS uuidkit_migration //
CREATE FUNCTION uuidkit_migration(target VARCHAR(255) CHARSET utf8mb4,
        time_column VARCHAR(255) CHARSET utf8mb4, namespace BLOB)
    RETURNS LONGTEXT CHARSET utf8mb4 NOT DETERMINISTIC READS SQL DATA SQL SECURITY INVOKER
BEGIN
    DECLARE longest BIGINT UNSIGNED DEFAULT @@group_concat_max_len;
    DECLARE tbl, id, old_id, made, time_type VARCHAR(162) CHARSET utf8mb4 COLLATE utf8mb4_bin;
    DECLARE obstacles, script LONGTEXT CHARSET utf8mb4 COLLATE utf8mb4_bin;
    DECLARE changed LONGBLOB;
    DECLARE checked, found_columns, key_columns, taken INT;
    DECLARE EXIT HANDLER FOR SQLEXCEPTION BEGIN SET group_concat_max_len = longest; RESIGNAL; END;
    IF target IS NULL OR time_column IS NULL OR namespace IS NULL THEN RETURN NULL; END IF;
    -- The script takes the namespace in hex. This refuses what is no id.
    SET namespace = uuidkit_format(namespace), group_concat_max_len = 1 << 24;

    SET target = IF(@@lower_case_table_names = 1, LOWER(target), target), tbl = uuidkit__quote(target),
        made = uuidkit__quote(time_column);
    SELECT COUNT(*), MAX(COLUMN_NAME) INTO key_columns, id FROM information_schema.KEY_COLUMN_USAGE
    WHERE TABLE_SCHEMA = DATABASE() AND HEX(TABLE_NAME) = HEX(target) AND CONSTRAINT_NAME = 'PRIMARY';
    SET old_id = uuidkit__quote(LEFT(CONCAT('old_', id), 64));
    SELECT COUNT(*), MAX(IF(LOWER(uuidkit__quote(COLUMN_NAME)) = LOWER(made), DATA_TYPE, NULL)),
           SUM(LOWER(uuidkit__quote(COLUMN_NAME)) = LOWER(old_id))
    INTO found_columns, time_type, taken FROM information_schema.COLUMNS
    WHERE TABLE_SCHEMA = DATABASE() AND HEX(TABLE_NAME) = HEX(target);
    SET obstacles = CASE
        -- The script says that it is in UTF-8, and a name or comment would reach it spoilt.
        WHEN @@character_set_results NOT LIKE 'utf8%'
            THEN 'the connection is not in UTF-8; give --default-character-set=utf8mb4'
        WHEN found_columns = 0 THEN CONCAT('this database has no table ', tbl)
        WHEN key_columns <> 1 THEN CONCAT(tbl, ' has no primary key of one column')
        WHEN time_type IS NULL THEN CONCAT(tbl, ' has no column ', made)
        WHEN time_type NOT IN ('timestamp', 'datetime', 'date')
            THEN CONCAT(made, ' is of type ', time_type, ', not a timestamp or date')
        WHEN taken THEN CONCAT('the old key would be kept as ', old_id, ', and that name is taken') END;
    SET checked = uuidkit__stop_if(obstacles IS NOT NULL, obstacles),
        changed = uuidkit__changed(uuidkit__column(target, id)),
        obstacles = uuidkit__obstacles(changed),
        checked = uuidkit__stop_if(obstacles IS NOT NULL, CONCAT('cannot carry: ', obstacles));

    SET script = CONCAT_WS('\n',
        REGEXP_REPLACE(CONCAT('-- Moves ', tbl, ' to v7 ids. The old key stays, as ', old_id, '.'),
                       '[\r\n]', ' '),
        '-- It cannot be rolled back: stop the writers and take a backup first.',
        uuidkit__notes(changed),
        'SET NAMES utf8mb4;',
        'SET sql_mode = ''STRICT_ALL_TABLES'', sql_safe_updates = 0;',
        'SET autocommit = 1, foreign_key_checks = 1;',
        IF(time_type = 'timestamp', NULL,
           'SET @uuidkit_zone = ''+00:00''; -- the zone that the times were written in'),
        -- UNIX_TIMESTAMP would read a DATETIME in the session's zone, and give 0 outside its range.
        uuidkit__statements(changed, tbl, uuidkit__quote(id), old_id, CONCAT('uuidkit_v7_from(',
            IF(time_type = 'timestamp', CONCAT('NULLIF(UNIX_TIMESTAMP(', made, '), 0) * 1.0'),
               CONCAT('TIMESTAMPDIFF(MICROSECOND, ''1970-01-01'', CONVERT_TZ(', made,
                      ', @uuidkit_zone, ''+00:00'')) * 0.000001')),
            ',\n    ''', uuidkit__text(namespace), ''', ')));
    SET group_concat_max_len = longest;
    RETURN script;
END //

DELIMITER ;

SET sql_mode = @uuidkit_sql_mode, collation_connection = @uuidkit_collation;
