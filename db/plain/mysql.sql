-- uuidkit in plain SQL, for MySQL 8.0 and later and MariaDB 10.11 and later. It makes stored
-- functions in the current database. Run it again to upgrade. The manual is plain-sql.md.
--
-- A stored function has no optional arguments, so each longer call has a name of its own. Names with
-- two underscores are private; `caller` is for their messages. Of two versions in comments, MySQL
-- reads the first and MariaDB the second.
--
-- Text is ASCII or bytes inside, so that no collation can make two spellings equal.

-- A function keeps the mode and collation that it was made under, whatever its caller's are.
SET @uuidkit_sql_mode = @@sql_mode, sql_mode = 'STRICT_ALL_TABLES',
    @uuidkit_collation = @@collation_connection, collation_connection = 'ascii_general_ci';

DELIMITER //

-- Were it DETERMINISTIC, MariaDB could run it early, in a branch that is not taken.
DROP FUNCTION IF EXISTS uuidkit__refuse //
CREATE FUNCTION uuidkit__refuse(caller VARBINARY(40), cause VARBINARY(255))
    RETURNS CHAR(1) CHARSET ascii NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE message VARCHAR(128) CHARSET ascii DEFAULT LEFT(CONCAT(caller, ': ', cause), 128);
    SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT = message;
    RETURN NULL;
END //

-- ---- Text

-- Lower case, with '?' for each byte that is not printable ASCII.
DROP FUNCTION IF EXISTS uuidkit__word //
CREATE FUNCTION uuidkit__word(word BLOB) RETURNS BLOB
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN LOWER(REGEXP_REPLACE(CONVERT(word USING latin1), '[^ -~]', '?')) //

DROP FUNCTION IF EXISTS uuidkit__spell //
CREATE FUNCTION uuidkit__spell(caller VARBINARY(40), id BINARY(16), form BLOB)
    RETURNS VARCHAR(45) CHARSET ascii DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE digits CHAR(32) CHARSET ascii DEFAULT LOWER(HEX(id));
    DECLARE canonical CHAR(36) CHARSET ascii DEFAULT
        INSERT(INSERT(INSERT(INSERT(digits, 21, 0, '-'), 17, 0, '-'), 13, 0, '-'), 9, 0, '-');
    RETURN CASE form
        WHEN 'canonical' THEN canonical
        WHEN 'default' THEN canonical
        WHEN 'hex' THEN digits
        WHEN 'braces' THEN CONCAT('{', canonical, '}')
        WHEN 'urn' THEN CONCAT('urn:uuid:', canonical)
        ELSE uuidkit__refuse(caller,
            'bad form: expected canonical, hex, braces or urn; the others need the extension') END;
END //

DROP FUNCTION IF EXISTS uuidkit__parse //
CREATE FUNCTION uuidkit__parse(caller VARBINARY(40), spelling LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE word BLOB DEFAULT uuidkit__word(LEFT(spelling, 80));
    DECLARE skipped INT DEFAULT IF(word LIKE 'urn:uuid:%-%', 9, word LIKE '{%}');
    DECLARE digits VARCHAR(80) CHARSET ascii DEFAULT
        SUBSTR(word, skipped + 1, LENGTH(word) - skipped - (skipped = 1));
    DECLARE stray INT DEFAULT REGEXP_INSTR(digits, '[^-0-9a-f]');
    IF stray > 0 THEN
        RETURN uuidkit__refuse(caller, CONCAT('character ', skipped + stray,
            ' is not a hex digit; spellings that are not in hex need the extension'));
    ELSEIF digits NOT REGEXP '^([^-]{8}(-[^-]{4}){3}-[^-]{12}|[^-]{32})$' THEN
        RETURN uuidkit__refuse(caller, IF(LENGTH(word) = 0, 'the text is empty',
            CONCAT('expected 32 digits, or groups of 8-4-4-4-12; the last group has ',
                   LENGTH(SUBSTRING_INDEX(digits, '-', -1)))));
    END IF;
    RETURN UNHEX(REPLACE(digits, '-', ''));
END //

-- A function is not told text from bytes. But an RFC id has a byte above 127, and a SeqUUID one
-- below 32, so 16 printable characters are text.
DROP FUNCTION IF EXISTS uuidkit__is_bytes //
CREATE FUNCTION uuidkit__is_bytes(id LONGBLOB) RETURNS BOOLEAN
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN LENGTH(id) = 16 AND (ASCII(SUBSTR(id, 9)) > 127
        OR HEX(id) NOT REGEXP '^([2-6].|7[^F])*$') //

DROP FUNCTION IF EXISTS uuidkit__id //
CREATE FUNCTION uuidkit__id(caller VARBINARY(40), id LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN IF(uuidkit__is_bytes(id), id, uuidkit__parse(CONCAT(caller, ': bad id'), id)) //

DROP FUNCTION IF EXISTS uuidkit_parse //
CREATE FUNCTION uuidkit_parse(spelling LONGTEXT CHARSET utf8mb4) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__parse('uuidkit_parse', spelling) //

DROP FUNCTION IF EXISTS uuidkit_parse_with //
CREATE FUNCTION uuidkit_parse_with(spelling LONGTEXT CHARSET utf8mb4, form BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE id BINARY(16);
    IF spelling IS NULL OR form IS NULL THEN RETURN NULL; END IF;
    SET id = uuidkit_parse(spelling), form = uuidkit__word(form);
    IF form <> 'default' AND uuidkit__word(spelling) <> uuidkit__spell('uuidkit_parse', id, form) THEN
        RETURN uuidkit__refuse('uuidkit_parse', CONCAT('the text is not in the form ', form));
    END IF;
    RETURN id;
END //

DROP FUNCTION IF EXISTS uuidkit_format_with //
CREATE FUNCTION uuidkit_format_with(id LONGBLOB, form BLOB) RETURNS VARCHAR(45) CHARSET ascii
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN IF(id IS NULL OR form IS NULL, NULL,
        uuidkit__spell('uuidkit_format', uuidkit__id('uuidkit_format', id), uuidkit__word(form))) //

DROP FUNCTION IF EXISTS uuidkit_format //
CREATE FUNCTION uuidkit_format(id LONGBLOB) RETURNS CHAR(36) CHARSET ascii
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN IF(id IS NULL, NULL,
        uuidkit__spell('uuidkit_format', uuidkit__id('uuidkit_format', id), 'canonical')) //

-- ---- Other arguments

DROP FUNCTION IF EXISTS uuidkit__namespace //
CREATE FUNCTION uuidkit__namespace(caller VARBINARY(40), namespace BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    IF namespace IS NULL OR uuidkit__is_bytes(namespace) THEN
        RETURN namespace;
    ELSEIF LENGTH(namespace) >= 22 THEN
        RETURN uuidkit__parse(CONCAT(caller, ': bad namespace'), namespace);
    END IF;
    RETURN CASE uuidkit__word(namespace)
        WHEN 'dns' THEN x'6ba7b8109dad11d180b400c04fd430c8'
        WHEN 'url' THEN x'6ba7b8119dad11d180b400c04fd430c8'
        WHEN 'oid' THEN x'6ba7b8129dad11d180b400c04fd430c8'
        WHEN 'x500' THEN x'6ba7b8149dad11d180b400c04fd430c8'
        ELSE uuidkit__refuse(caller, 'bad namespace: expected dns, url, oid, x500 or an id') END;
END //

-- The number of digits that a SeqUUID of this precision starts with; 0 for the default.
DROP FUNCTION IF EXISTS uuidkit__width //
CREATE FUNCTION uuidkit__width(caller VARBINARY(40), time_precision BLOB) RETURNS INT
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN IF(time_precision IS NULL, NULL, CASE uuidkit__word(time_precision)
        WHEN 'default' THEN 0 WHEN 'minute' THEN 12 WHEN 'second' THEN 14 WHEN 'millisecond' THEN 17
        ELSE uuidkit__refuse(caller, 'bad precision: expected minute, second or millisecond') END) //

-- In seconds east.
DROP FUNCTION IF EXISTS uuidkit__offset //
CREATE FUNCTION uuidkit__offset(caller VARBINARY(40), utc_offset BLOB) RETURNS INT
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE word BLOB DEFAULT uuidkit__word(utc_offset);
    DECLARE number INT;
    IF word IN ('z', 'utc', 'gmt') THEN
        RETURN 0;
    ELSEIF CONVERT(word USING ascii)
            NOT REGEXP '^[-+](([01][0-9]|2[0-3])(:?[0-5][0-9])?|[0-9](:[0-5][0-9])?)$' THEN
        RETURN uuidkit__refuse(caller, 'bad offset: expected an offset such as Z or +08:00, up to 23:59');
    END IF;
    SET number = CONVERT(REPLACE(word, ':', '') USING ascii) * IF(LENGTH(word) > 3, 1, 100);
    RETURN number DIV 100 * 3600 + number % 100 * 60;
END //

-- The Unix seconds of a year and its MMDDhhmmss, or NULL if there is no such time. The calendar
-- repeats every 400 years, which brings any year into the server's range.
DROP FUNCTION IF EXISTS uuidkit__from_civil //
CREATE FUNCTION uuidkit__from_civil(year INT, rest CHAR(10) CHARSET ascii) RETURNS BIGINT
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE civil DATETIME;
    IF rest NOT REGEXP '^(0[1-9]|1[0-2])[0-3][0-9]([01][0-9]|2[0-3])([0-5][0-9]){2}$' THEN
        RETURN NULL;
    END IF;
    SET civil = CAST(CONCAT(2000 + year % 400, LEFT(rest, 2), '01', RIGHT(rest, 6)) AS DATETIME)
        + INTERVAL SUBSTR(rest, 3, 2) - 1 DAY;
    RETURN IF(DAY(civil) = SUBSTR(rest, 3, 2),
        TIMESTAMPDIFF(SECOND, '1970-01-01', civil) + (year DIV 400 - 5) * 12622780800, NULL);
END //

-- Reads Unix seconds or RFC 3339, and returns ticks of 100 ns, the finest unit of any layout.
DROP FUNCTION IF EXISTS uuidkit__ticks //
CREATE FUNCTION uuidkit__ticks(caller VARBINARY(40), at BLOB) RETURNS BIGINT
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE word TEXT CHARSET ascii DEFAULT uuidkit__word(at);
    DECLARE head, clock TEXT CHARSET ascii;
    DECLARE seconds BIGINT;
    IF at IS NULL THEN
        RETURN NULL;
    ELSEIF word REGEXP '^(19|20)[0-9]{2}(0[1-9]|1[0-2])[0-3][0-9]$' THEN
        RETURN uuidkit__refuse(caller,
            'bad time: a bare number like a date is ambiguous; write ISO text, or @ and Unix seconds');
    ELSEIF word REGEXP '^@?-?[0-9]{1,20}([.][0-9]{1,30})?(e-?[0-9]{1,2})?$' THEN
        SET word = TRIM(LEADING '@' FROM word);
        -- A larger number is past every layout, so that the caller refuses it and names its range.
        RETURN IF(ABS(word) < 9e11, FLOOR(CAST(word AS DECIMAL(50, 30)) * 10000000), 9e18);
    END IF;

    SET head = REGEXP_SUBSTR(word,
        '^[0-9]{4,5}-[0-9]{2}-[0-9]{2}([t ][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?)?)? *');
    IF COALESCE(LENGTH(head), 0) = 0
            OR (head NOT LIKE '%:%' AND SUBSTR(word, LENGTH(head) + 1, 1) = '-') THEN
        RETURN uuidkit__refuse(caller,
            'bad time: expected Unix seconds, or ISO text such as 2026-04-03T09:30:00Z');
    ELSEIF LENGTH(head) = LENGTH(word) THEN
        RETURN uuidkit__refuse(caller,
            'bad time: it has no UTC offset; add one, such as Z or +08:00, or pass UNIX_TIMESTAMP(time)');
    END IF;
    SET clock = RPAD(REGEXP_REPLACE(SUBSTR(head, LOCATE('-', head)), '[^0-9]', ''), 17, '0'),
        seconds = uuidkit__from_civil(SUBSTRING_INDEX(head, '-', 1), LEFT(clock, 10))
            - uuidkit__offset(CONCAT(caller, ': bad time'), SUBSTR(word, LENGTH(head) + 1));
    IF seconds IS NULL THEN
        RETURN uuidkit__refuse(caller, 'bad time: there is no such date or time of day');
    END IF;
    RETURN LEAST(seconds, 900000000000) * 10000000 + CAST(RIGHT(clock, 7) AS SIGNED);
END //

-- ---- Layouts: a time written over 16 bytes, which supply the free bits

DROP FUNCTION IF EXISTS uuidkit__versioned //
CREATE FUNCTION uuidkit__versioned(version INT, bits BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN CONCAT(LEFT(bits, 6), CHAR(ASCII(SUBSTR(bits, 7)) & 15 | version << 4), SUBSTR(bits, 8, 1),
                  CHAR(ASCII(SUBSTR(bits, 9)) & 63 | 128), SUBSTR(bits, 10, 7)) //

DROP FUNCTION IF EXISTS uuidkit__v7 //
CREATE FUNCTION uuidkit__v7(caller VARBINARY(40), at BLOB, bits BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE ticks BIGINT DEFAULT uuidkit__ticks(caller, at);
    IF ticks < 0 OR ticks DIV 10000 >= 1 << 48 THEN
        RETURN uuidkit__refuse(caller,
            'the time is out of range: a v7 holds 1970-01-01 to 10889-08-02');
    END IF;
    RETURN uuidkit__versioned(7, CONCAT(UNHEX(LPAD(HEX(ticks DIV 10000), 12, '0')), SUBSTR(bits, 7)));
END //

DROP FUNCTION IF EXISTS uuidkit__v6 //
CREATE FUNCTION uuidkit__v6(caller VARBINARY(40), ticks BIGINT, tail BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    SET ticks = ticks + 122192928000000000;
    IF ticks < 0 OR ticks >= 1 << 60 THEN
        RETURN uuidkit__refuse(caller,
            'the time is out of range: a v1 or v6 holds 1582-10-15 to 5236-03-31');
    END IF;
    RETURN uuidkit__versioned(6, CONCAT(UNHEX(INSERT(LPAD(HEX(ticks), 15, '0'), 13, 0, '6')), tail));
END //

DROP FUNCTION IF EXISTS uuidkit__digits //
CREATE FUNCTION uuidkit__digits(caller VARBINARY(40), ticks BIGINT, time_precision BLOB,
        utc_offset BLOB) RETURNS VARCHAR(17) CHARSET ascii DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE width INT DEFAULT uuidkit__width(caller, time_precision);
    DECLARE seconds BIGINT;
    DECLARE civil DATETIME;
    -- From here on, they count from the year 0000.
    SET ticks = LEAST(ticks, 3000000000000000000)
            + (62167219200 + uuidkit__offset(caller, utc_offset)) * 10000000,
        seconds = ticks DIV 10000000;
    IF ticks < 0 OR seconds >= 25 * 12622780800 THEN
        RETURN uuidkit__refuse(caller,
            'the time is out of range: a SeqUUID holds the years 0000 to 9999');
    END IF;
    SET civil = TIMESTAMP '2000-01-01 00:00:00' + INTERVAL seconds % 12622780800 SECOND;
    RETURN LEFT(CONCAT(LPAD(YEAR(civil) - 2000 + seconds DIV 12622780800 * 400, 4, '0'),
                       DATE_FORMAT(civil, '%m%d%H%i%s'), LPAD(ticks DIV 10000 % 1000, 3, '0')),
                IF(width = 0, 14, width));
END //

DROP FUNCTION IF EXISTS uuidkit__seq //
CREATE FUNCTION uuidkit__seq(digits VARCHAR(17) CHARSET ascii, bits BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE ninth INT DEFAULT ASCII(SUBSTR(bits, 9));
    IF LENGTH(digits) = 14 THEN
        SET ninth = ninth & 127;
    ELSEIF LENGTH(digits) = 12 THEN
        SET ninth = ninth & 31 | 160, digits = CONCAT(digits, '8');
    END IF;
    RETURN UNHEX(INSERT(HEX(INSERT(LEFT(bits, 16), 9, 1, CHAR(ninth))), 1, LENGTH(digits), digits));
END //

-- ---- Fields and conversions

DROP FUNCTION IF EXISTS uuidkit_version //
CREATE FUNCTION uuidkit_version(id LONGBLOB) RETURNS INT
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    IF NOT (LENGTH(id) = 16 AND ASCII(SUBSTR(id, 9)) > 127) THEN
        SET id = uuidkit__id('uuidkit_version', id);
    END IF;
    RETURN IF(ASCII(SUBSTR(id, 9)) >> 6 = 2, ASCII(SUBSTR(id, 7)) >> 4, NULL);
END //

-- The hex digits of an id, which must have this version. A mask's message shows no id, which would
-- be the key if the arguments were swapped.
DROP FUNCTION IF EXISTS uuidkit__require //
CREATE FUNCTION uuidkit__require(caller VARBINARY(40), id LONGBLOB, version INT)
    RETURNS CHAR(32) CHARSET ascii DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    SET id = uuidkit__id(caller, id);
    IF id IS NOT NULL AND NOT uuidkit_version(id) <=> version THEN
        RETURN uuidkit__refuse(caller,
            CONCAT(IF(caller LIKE '%mask', 'the id', uuidkit_format(id)), ' is not a v', version));
    END IF;
    RETURN HEX(id);
END //

DROP FUNCTION IF EXISTS uuidkit_v1_to_v6 //
CREATE FUNCTION uuidkit_v1_to_v6(id LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE v1 CHAR(32) CHARSET ascii DEFAULT uuidkit__require('uuidkit_v1_to_v6', id, 1);
    RETURN UNHEX(CONCAT(SUBSTR(v1, 14, 3), SUBSTR(v1, 9, 4), LEFT(v1, 5), '6', SUBSTR(v1, 6, 3),
                        RIGHT(v1, 16)));
END //

DROP FUNCTION IF EXISTS uuidkit_v6_to_v1 //
CREATE FUNCTION uuidkit_v6_to_v1(id LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE v6 CHAR(32) CHARSET ascii DEFAULT uuidkit__require('uuidkit_v6_to_v1', id, 6);
    RETURN UNHEX(CONCAT(SUBSTR(v6, 8, 5), SUBSTR(v6, 14, 3), SUBSTR(v6, 4, 4), '1', LEFT(v6, 3),
                        RIGHT(v6, 16)));
END //

-- A time has the type that the extension gives it on each server, and is rounded as that is.
DROP FUNCTION IF EXISTS uuidkit__seconds //
CREATE FUNCTION uuidkit__seconds(microseconds BIGINT)
    RETURNS /*!80000 DOUBLE */ /*M! DECIMAL(18, 6) */ DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN (microseconds /*!80000 / 1e6 */ /*M! * 0.000001 */) //

DROP FUNCTION IF EXISTS uuidkit_time //
CREATE FUNCTION uuidkit_time(id LONGBLOB) RETURNS /*!80000 DOUBLE */ /*M! DECIMAL(18, 6) */
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE version INT;
    SET id = uuidkit__id('uuidkit_time', id), version = uuidkit_version(id);
    IF version = 7 THEN
        RETURN uuidkit__seconds(CAST(CONV(HEX(LEFT(id, 6)), 16, 10) AS SIGNED) * 1000);
    ELSEIF version = 1 THEN
        SET id = uuidkit_v1_to_v6(id);
    ELSEIF NOT version <=> 6 THEN
        RETURN NULL;
    END IF;
    RETURN uuidkit__seconds(CAST(CONV(INSERT(HEX(LEFT(id, 8)), 13, 1, ''), 16, 10) AS SIGNED) DIV 10
        - 12219292800000000);
END //

DROP FUNCTION IF EXISTS uuidkit_seq_time_with //
CREATE FUNCTION uuidkit_seq_time_with(id LONGBLOB, time_precision BLOB, utc_offset BLOB)
    RETURNS /*!80000 DOUBLE */ /*M! DECIMAL(18, 6) */ DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE digits CHAR(32) CHARSET ascii DEFAULT HEX(uuidkit__id('uuidkit_seq_time', id));
    DECLARE width INT DEFAULT uuidkit__width('uuidkit_seq_time', time_precision);
    DECLARE shift INT DEFAULT uuidkit__offset('uuidkit_seq_time', utc_offset);
    IF width = 0 THEN
        SET width = IF(SUBSTR(digits, 13, 2) REGEXP '[0-5][0-9]', 14, 12);
    END IF;
    SET digits = RPAD(LEFT(digits, width), 17, '0');
    IF digits NOT REGEXP '^[0-9]+$' THEN RETURN NULL; END IF;
    RETURN uuidkit__seconds((uuidkit__from_civil(LEFT(digits, 4), SUBSTR(digits, 5, 10)) - shift)
        * 1000000 + CAST(RIGHT(digits, 3) AS SIGNED) * 1000);
END //

DROP FUNCTION IF EXISTS uuidkit_seq_time //
CREATE FUNCTION uuidkit_seq_time(id LONGBLOB) RETURNS /*!80000 DOUBLE */ /*M! DECIMAL(18, 6) */
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_seq_time_with(id, 'default', 'Z') //

-- ---- New ids

-- Every new id takes its bits from here, so this is where replication is guarded.
DROP FUNCTION IF EXISTS uuidkit__random //
CREATE FUNCTION uuidkit__random(caller VARBINARY(40)) RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN IF(@@binlog_format = 'STATEMENT' AND @@log_bin AND @@sql_log_bin,
        uuidkit__refuse(caller,
            'under binlog_format=STATEMENT a replica would get other ids; use ROW or MIXED'),
        RANDOM_BYTES(16)) //

-- The present in Unix microseconds, and later than the session's last one unless the clock has gone
-- back by more than 10 s. NOW() stands still in a statement, and SYSDATE() is in the session's zone,
-- where an hour can repeat. MySQL's UUID() holds the time in UTC; MariaDB's misses the clock's steps.
DROP FUNCTION IF EXISTS uuidkit__now //
CREATE FUNCTION uuidkit__now() RETURNS BIGINT
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE at BIGINT;
    /*!80000 SET at = CAST(CONV(SUBSTR(HEX(UUID_TO_BIN(UUID(), 1)), 2, 15), 16, 10) AS SIGNED) DIV 10
        - 12219292800000000 */
    /*M! SET STATEMENT time_zone = '+00:00' FOR
        SELECT TIMESTAMPDIFF(MICROSECOND, '1970-01-01', SYSDATE(6)) INTO at */;
    IF @uuidkit_last - at BETWEEN 0 AND 10000000 THEN
        SET at = @uuidkit_last + 1;
    END IF;
    SET @uuidkit_last = at;
    RETURN at;
END //

DROP FUNCTION IF EXISTS uuidkit_v4 //
CREATE FUNCTION uuidkit_v4() RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__versioned(4, uuidkit__random('uuidkit_v4')) //

-- The time, in 4,096ths of a millisecond, goes around the version.
DROP FUNCTION IF EXISTS uuidkit_v7 //
CREATE FUNCTION uuidkit_v7() RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE bits BINARY(16) DEFAULT uuidkit__random('uuidkit_v7');
    RETURN CONCAT(UNHEX(INSERT(LPAD(HEX(uuidkit__now() * 512 DIV 125), 15, '0'), 13, 0, '7')),
                  CHAR(ASCII(bits) & 63 | 128), RIGHT(bits, 7));
END //

-- A random node has the multicast bit, which no network card's address has.
DROP FUNCTION IF EXISTS uuidkit_v6 //
CREATE FUNCTION uuidkit_v6() RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE bits BINARY(16) DEFAULT uuidkit__random('uuidkit_v6');
    RETURN uuidkit__v6('uuidkit_v6', uuidkit__now() * 10,
                       INSERT(bits, 3, 1, CHAR(ASCII(SUBSTR(bits, 3)) | 1)));
END //

DROP FUNCTION IF EXISTS uuidkit_v1 //
CREATE FUNCTION uuidkit_v1() RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_v6_to_v1(uuidkit_v6()) //

DROP FUNCTION IF EXISTS uuidkit_seq_with //
CREATE FUNCTION uuidkit_seq_with(time_precision BLOB, utc_offset BLOB) RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE bits BINARY(16) DEFAULT uuidkit__random('uuidkit_seq');
    DECLARE at BIGINT DEFAULT uuidkit__now();
    DECLARE digits VARCHAR(17) CHARSET ascii DEFAULT
        uuidkit__digits('uuidkit_seq', at * 10, time_precision, utc_offset);
    -- From bit 48 on, in binary: the part of the unit that has passed, with 0 in the place of each
    -- fixed bit, and the counter's leading 0.
    DECLARE head VARCHAR(64) CHARSET ascii DEFAULT CASE LENGTH(digits)
        WHEN 12 THEN LPAD(INSERT(LPAD(BIN((at % 60000000 << 26) DIV 60000000 * 2), 27, '0'),
                                 13, 0, '000'), 34, '0')
        WHEN 14 THEN LPAD(INSERT(LPAD(BIN((at % 1000000 << 20) DIV 1000000 * 2), 21, '0'),
                                 9, 0, '0'), 30, '0')
        ELSE LPAD(BIN((at % 1000 << 10) DIV 1000 * 2), 31, '0') END;
    DECLARE middle CHAR(64) CHARSET ascii DEFAULT
        CONCAT(head, RIGHT(LPAD(CONV(HEX(LEFT(bits, 6)), 16, 2), 48, '0'), 64 - LENGTH(head)));
    RETURN uuidkit__seq(digits, INSERT(bits, 7, 8, UNHEX(LPAD(CONV(middle, 2, 16), 16, '0'))));
END //

DROP FUNCTION IF EXISTS uuidkit_seq //
CREATE FUNCTION uuidkit_seq() RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_seq_with('default', 'Z') //

-- ---- Ids and bounds for a given time

DROP FUNCTION IF EXISTS uuidkit_v7_at //
CREATE FUNCTION uuidkit_v7_at(at BLOB) RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__v7('uuidkit_v7_at', at, uuidkit__random('uuidkit_v7_at')) //

DROP FUNCTION IF EXISTS uuidkit_seq_at_with //
CREATE FUNCTION uuidkit_seq_at_with(at BLOB, time_precision BLOB, utc_offset BLOB) RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__seq(uuidkit__digits('uuidkit_seq_at', uuidkit__ticks('uuidkit_seq_at', at),
                                        time_precision, utc_offset), uuidkit__random('uuidkit_seq_at')) //

DROP FUNCTION IF EXISTS uuidkit_seq_at //
CREATE FUNCTION uuidkit_seq_at(at BLOB) RETURNS BINARY(16)
    NOT DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_seq_at_with(at, 'default', 'Z') //

DROP FUNCTION IF EXISTS uuidkit_v6_floor //
CREATE FUNCTION uuidkit_v6_floor(at BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__v6('uuidkit_v6_floor', uuidkit__ticks('uuidkit_v6_floor', at), REPEAT(x'00', 8)) //

DROP FUNCTION IF EXISTS uuidkit_v7_floor //
CREATE FUNCTION uuidkit_v7_floor(at BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__v7('uuidkit_v7_floor', at, REPEAT(x'00', 16)) //

DROP FUNCTION IF EXISTS uuidkit_seq_floor_with //
CREATE FUNCTION uuidkit_seq_floor_with(at BLOB, time_precision BLOB, utc_offset BLOB)
    RETURNS BINARY(16) DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN UNHEX(RPAD(uuidkit__digits('uuidkit_seq_floor', uuidkit__ticks('uuidkit_seq_floor', at),
                                      time_precision, utc_offset), 32, '0')) //

DROP FUNCTION IF EXISTS uuidkit_seq_floor //
CREATE FUNCTION uuidkit_seq_floor(at BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_seq_floor_with(at, 'default', 'Z') //

-- ---- Ids from names, and repeatable ids for a time
--
-- A parameter of bytes would take a latin1 name as it is, and give it another id than elsewhere.
-- So a name is converted to UTF-8, and the functions that end in _bytes are for other bytes.

-- MySQL 9.6 moved MD5 and SHA1 to a component, and without it looks for a stored function.
DROP FUNCTION IF EXISTS uuidkit__name_based //
CREATE FUNCTION uuidkit__name_based(caller VARBINARY(40), version INT, namespace BLOB,
        name LONGBLOB) RETURNS BINARY(16) DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE message LONGBLOB DEFAULT CONCAT(uuidkit__namespace(caller, namespace), name);
    DECLARE EXIT HANDLER FOR 1305, 1370 RETURN uuidkit__refuse(caller,
        'the server has no MD5 or SHA1; install its component classic_hashing');
    IF version = 3 THEN RETURN uuidkit__versioned(3, UNHEX(MD5(message))); END IF;
    IF version = 5 THEN RETURN uuidkit__versioned(5, UNHEX(SHA1(message))); END IF;
    RETURN uuidkit__versioned(8, UNHEX(SHA2(message, 256)));
END //

DROP FUNCTION IF EXISTS uuidkit_v3_bytes //
CREATE FUNCTION uuidkit_v3_bytes(namespace BLOB, name LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__name_based('uuidkit_v3', 3, namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_v3 //
CREATE FUNCTION uuidkit_v3(namespace BLOB, name LONGTEXT CHARSET utf8mb4) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_v3_bytes(namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_v5_bytes //
CREATE FUNCTION uuidkit_v5_bytes(namespace BLOB, name LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__name_based('uuidkit_v5', 5, namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_v5 //
CREATE FUNCTION uuidkit_v5(namespace BLOB, name LONGTEXT CHARSET utf8mb4) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_v5_bytes(namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_sha256_bytes //
CREATE FUNCTION uuidkit_sha256_bytes(namespace BLOB, name LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__name_based('uuidkit_sha256', 8, namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_sha256 //
CREATE FUNCTION uuidkit_sha256(namespace BLOB, name LONGTEXT CHARSET utf8mb4) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_sha256_bytes(namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_v7_from_bytes //
CREATE FUNCTION uuidkit_v7_from_bytes(at BLOB, namespace BLOB, name LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__v7('uuidkit_v7_from', at,
        UNHEX(SHA2(CONCAT(uuidkit__namespace('uuidkit_v7_from', namespace), name), 256))) //

DROP FUNCTION IF EXISTS uuidkit_v7_from //
CREATE FUNCTION uuidkit_v7_from(at BLOB, namespace BLOB, name LONGTEXT CHARSET utf8mb4)
    RETURNS BINARY(16) DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_v7_from_bytes(at, namespace, name) //

DROP FUNCTION IF EXISTS uuidkit_seq_from_bytes //
CREATE FUNCTION uuidkit_seq_from_bytes(at BLOB, namespace BLOB, name LONGBLOB, time_precision BLOB,
        utc_offset BLOB) RETURNS BINARY(16) DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__seq(
        uuidkit__digits('uuidkit_seq_from', uuidkit__ticks('uuidkit_seq_from', at), time_precision,
                        utc_offset),
        UNHEX(SHA2(CONCAT(uuidkit__namespace('uuidkit_seq_from', namespace), name), 256))) //

DROP FUNCTION IF EXISTS uuidkit_seq_from_with //
CREATE FUNCTION uuidkit_seq_from_with(at BLOB, namespace BLOB, name LONGTEXT CHARSET utf8mb4,
        time_precision BLOB, utc_offset BLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_seq_from_bytes(at, namespace, name, time_precision, utc_offset) //

DROP FUNCTION IF EXISTS uuidkit_seq_from //
CREATE FUNCTION uuidkit_seq_from(at BLOB, namespace BLOB, name LONGTEXT CHARSET utf8mb4)
    RETURNS BINARY(16) DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit_seq_from_bytes(at, namespace, name, 'default', 'Z') //

-- ---- Masking: six Feistel rounds over SHA-256, upwards to mask a v7 and downwards to unmask a v4

DROP FUNCTION IF EXISTS uuidkit__feistel //
CREATE FUNCTION uuidkit__feistel(caller VARBINARY(40), id LONGBLOB, secret LONGBLOB, version INT)
    RETURNS BINARY(16) DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE high_bits BIGINT UNSIGNED DEFAULT ~(15 << 12);
    DECLARE low_bits BIGINT UNSIGNED DEFAULT ~0 >> 2;
    DECLARE digits CHAR(32) CHARSET ascii;
    DECLARE high, low, hash BIGINT UNSIGNED;
    DECLARE round INT DEFAULT IF(version = 7, 0, 5);
    IF id IS NULL OR secret IS NULL THEN RETURN NULL; END IF;
    SET digits = uuidkit__require(caller, id, version),
        secret = IF(uuidkit__is_bytes(secret), secret,
                    uuidkit__parse(CONCAT(caller, ': bad key'), secret)),
        high = CAST(CONV(LEFT(digits, 16), 16, 10) AS UNSIGNED) & high_bits,
        low = CAST(CONV(RIGHT(digits, 16), 16, 10) AS UNSIGNED) & low_bits;
    IF secret = REPEAT(x'00', 16) THEN
        RETURN uuidkit__refuse(caller, 'bad key: expected an id other than Nil');
    END IF;
    WHILE round BETWEEN 0 AND 5 DO
        SET hash = CONV(LEFT(SHA2(CONCAT(_binary'uuidkit mask 1.0', secret, CHAR(round),
            UNHEX(LPAD(HEX(IF(round % 2, high, low)), 16, '0'))), 256), 16), 16, 10);
        IF round % 2 THEN
            SET low = low ^ (hash & low_bits);
        ELSE
            SET high = high ^ (hash & high_bits);
        END IF;
        SET round = round + IF(version = 7, 1, -1);
    END WHILE;
    RETURN uuidkit__versioned(IF(version = 7, 4, 7),
                              UNHEX(CONCAT(LPAD(HEX(high), 16, '0'), LPAD(HEX(low), 16, '0'))));
END //

DROP FUNCTION IF EXISTS uuidkit_mask //
CREATE FUNCTION uuidkit_mask(id LONGBLOB, secret LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__feistel('uuidkit_mask', id, secret, 7) //

DROP FUNCTION IF EXISTS uuidkit_unmask //
CREATE FUNCTION uuidkit_unmask(id LONGBLOB, secret LONGBLOB) RETURNS BINARY(16)
    DETERMINISTIC NO SQL SQL SECURITY INVOKER
    RETURN uuidkit__feistel('uuidkit_unmask', id, secret, 4) //

DELIMITER ;

SET sql_mode = @uuidkit_sql_mode, collation_connection = @uuidkit_collation;
