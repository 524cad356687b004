-- uuidkit in plain SQL, for PostgreSQL 15 and later. It needs no superuser, and makes its functions
-- in the first schema of the search path. Run it again to upgrade. The manual is plain-sql.md.
--
-- No function may depend on the caller's search path, which is empty in a restore. So those in
-- PL/pgSQL call only the server's own, and those that call ours have a RETURN body, whose names are
-- bound when it is created. Names with two underscores are private; `caller` is for their messages.

BEGIN;

DO $$
BEGIN
    IF EXISTS (SELECT FROM pg_extension JOIN pg_namespace n ON n.oid = extnamespace
               WHERE extname = 'uuidkit' AND nspname = current_schema) THEN
        RAISE 'uuidkit: the extension is installed in this schema, and has these functions already';
    END IF;
END
$$;

---- Text

CREATE OR REPLACE FUNCTION uuidkit__hex(id uuid) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE RETURN encode(uuid_send(id), 'hex');

CREATE OR REPLACE FUNCTION uuidkit__format(caller text, id uuid, form text) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    CASE lower(form COLLATE "C")
    WHEN 'canonical', 'default' THEN RETURN id::text;
    WHEN 'hex' THEN RETURN encode(uuid_send(id), 'hex');
    WHEN 'braces' THEN RETURN '{' || id::text || '}';
    WHEN 'urn' THEN RETURN 'urn:uuid:' || id::text;
    ELSE RAISE invalid_parameter_value USING MESSAGE = caller
        || ': bad form: expected canonical, hex, braces or urn; the others need the extension';
    END CASE;
END
$$;

-- The server's own cast is more lenient: it takes a hyphen after any four digits.
CREATE OR REPLACE FUNCTION uuidkit__parse(place text, spelling text) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    digits text COLLATE "C" := lower(spelling COLLATE "C");
    skipped int := CASE WHEN digits LIKE 'urn:uuid:%-%' THEN 9 WHEN digits LIKE '{%}' THEN 1 ELSE 0 END;
    shape text COLLATE "C";
    good int;
BEGIN
    digits := CASE skipped WHEN 1 THEN substr(left(digits, -1), 2) ELSE substr(digits, skipped + 1) END;
    shape := translate(digits, '123456789abcdef', '000000000000000');
    IF shape IN ('00000000-0000-0000-0000-000000000000', '00000000000000000000000000000000') THEN
        RETURN digits::uuid;
    END IF;
    good := length(substring(shape FROM '^[-0]*'));
    RAISE invalid_text_representation USING MESSAGE = place || ': ' || CASE
        WHEN spelling = '' THEN 'the text is empty'
        WHEN good < length(shape) THEN format(
            'character %s is not a hex digit; spellings that are not in hex need the extension',
            skipped + good + 1)
        ELSE format('expected 32 digits, or groups of 8-4-4-4-12, not %s',
                    (SELECT string_agg(length(part)::text, '-')
                     FROM string_to_table(left(shape, 80), '-') part)) END;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__in_form(id uuid, spelling text, form text, wanted text)
    RETURNS uuid IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    IF lower(spelling COLLATE "C") <> wanted COLLATE "C" AND lower(form COLLATE "C") <> 'default' THEN
        RAISE invalid_text_representation
            USING MESSAGE = 'uuidkit_parse: the text is not in the form ' || form;
    END IF;
    RETURN id;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit_format(id uuid) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE RETURN id::text;
CREATE OR REPLACE FUNCTION uuidkit_format(id uuid, form text) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__format('uuidkit_format', id, form);
CREATE OR REPLACE FUNCTION uuidkit_parse(spelling text) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__parse('uuidkit_parse', spelling);
CREATE OR REPLACE FUNCTION uuidkit_parse(spelling text, form text) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__in_form(uuidkit_parse(spelling), spelling, form,
        uuidkit__format('uuidkit_parse', uuidkit_parse(spelling), form));

---- Other arguments

CREATE OR REPLACE FUNCTION uuidkit__namespace_word(caller text, word text) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    CASE lower(word COLLATE "C")
    WHEN 'dns' THEN RETURN uuid '6ba7b810-9dad-11d1-80b4-00c04fd430c8';
    WHEN 'url' THEN RETURN uuid '6ba7b811-9dad-11d1-80b4-00c04fd430c8';
    WHEN 'oid' THEN RETURN uuid '6ba7b812-9dad-11d1-80b4-00c04fd430c8';
    WHEN 'x500' THEN RETURN uuid '6ba7b814-9dad-11d1-80b4-00c04fd430c8';
    ELSE RAISE invalid_text_representation
        USING MESSAGE = caller || ': bad namespace: expected dns, url, oid, x500 or an id';
    END CASE;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__namespace(caller text, namespace text) RETURNS uuid
    IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN length(namespace) < 22 THEN uuidkit__namespace_word(caller, namespace)
                ELSE uuidkit__parse(caller || ': bad namespace', namespace) END;

-- convert_to is only STABLE, which would keep its callers from being inlined.
CREATE OR REPLACE FUNCTION uuidkit__utf8(name text) RETURNS bytea
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    RETURN convert_to(name, 'UTF8');
END
$$;

-- The number of digits that a SeqUUID of this precision starts with; 0 for the default.
CREATE OR REPLACE FUNCTION uuidkit__width(caller text, time_precision text) RETURNS int
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    CASE lower(time_precision COLLATE "C")
    WHEN 'default' THEN RETURN 0;
    WHEN 'minute' THEN RETURN 12;
    WHEN 'second' THEN RETURN 14;
    WHEN 'millisecond' THEN RETURN 17;
    ELSE RAISE invalid_text_representation
        USING MESSAGE = caller || ': bad precision: expected minute, second or millisecond';
    END CASE;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__offset(caller text, utc_offset text) RETURNS interval
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    part text[];
BEGIN
    IF lower(utc_offset COLLATE "C") IN ('z', 'utc', 'gmt') THEN
        RETURN interval '0';
    END IF;
    part := regexp_match(utc_offset COLLATE "C",
                         '^([-+])([01][0-9]|2[0-3]|[0-9](?![0-9]))(?::?([0-5][0-9]))?$');
    IF part IS NULL THEN
        RAISE invalid_text_representation USING MESSAGE =
            caller || ': bad offset: expected an offset such as Z or +08:00, up to 23:59';
    END IF;
    RETURN make_interval(hours => (part[1] || part[2])::int,
                         mins => (part[1] || coalesce(part[3], '0'))::int);
END
$$;

---- Layouts: a time written over 16 bytes, which supply the free bits

CREATE OR REPLACE FUNCTION uuidkit__versioned(version int, bits bytea) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    RETURN encode(set_byte(set_byte(substr(bits, 1, 16), 6, get_byte(bits, 6) & 15 | (version << 4)),
                           8, get_byte(bits, 8) & 63 | 128), 'hex')::uuid;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__v7_time(caller text, at timestamptz) RETURNS bytea
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    IF at < '1970-01-01Z' OR at >= '10889-08-02 05:31:50.656Z' THEN
        RAISE datetime_field_overflow USING MESSAGE =
            caller || ': the time is out of range: a v7 holds 1970-01-01 to 10889-08-02';
    END IF;
    RETURN substr(int8send(floor(extract(epoch FROM at) * 1000)::bigint), 3);
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__v7(caller text, at timestamptz, bits bytea) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN uuidkit__versioned(7, uuidkit__v7_time(caller, at) || substr(bits, 7));

-- The first half of a v6, with room for the version.
CREATE OR REPLACE FUNCTION uuidkit__v6_time(caller text, at timestamptz) RETURNS bytea
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    ticks numeric := (extract(epoch FROM at) + 12219292800) * 10000000;
BEGIN
    IF ticks < 0 OR ticks >= 1::bigint << 60 THEN
        RAISE datetime_field_overflow USING MESSAGE =
            caller || ': the time is out of range: a v1 or v6 holds 1582-10-15 to 5236-03-31';
    END IF;
    RETURN int8send((ticks::bigint >> 12 << 16) | (ticks::bigint & 4095));
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__digits(caller text, at timestamptz, width int, shift interval)
    RETURNS text IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    civil timestamp;
BEGIN
    IF at < timestamptz '0001-01-01Z BC' - shift OR at >= timestamptz '10000-01-01Z' - shift THEN
        RAISE datetime_field_overflow USING MESSAGE =
            caller || ': the time is out of range: a SeqUUID holds the years 0000 to 9999';
    END IF;
    civil := (at AT TIME ZONE interval '0') + shift;
    -- The server calls the year 0000 "1 BC".
    RETURN left(CASE WHEN civil < '0001-01-01' THEN '0000' || to_char(civil, 'MMDDHH24MISSMS')
                     ELSE to_char(civil, 'YYYYMMDDHH24MISSMS') END,
                CASE width WHEN 0 THEN 14 ELSE width END);
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__digits(caller text, at timestamptz, time_precision text,
        utc_offset text) RETURNS text
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__digits(caller, at,
        uuidkit__width(caller, time_precision), uuidkit__offset(caller, utc_offset));

CREATE OR REPLACE FUNCTION uuidkit__seq(digits text, bits bytea) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    IF length(digits) = 14 THEN
        bits := set_byte(bits, 8, get_byte(bits, 8) & 127);
    ELSIF length(digits) = 12 THEN
        bits := set_byte(bits, 8, get_byte(bits, 8) & 31 | 160);
        digits := digits || '8';
    END IF;
    RETURN overlay(encode(substr(bits, 1, 16), 'hex') PLACING digits FROM 1)::uuid;
END
$$;

---- Fields and conversions

CREATE OR REPLACE FUNCTION uuidkit_version(id uuid) RETURNS smallint
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    RETURN CASE WHEN get_byte(uuid_send(id), 8) >> 6 = 2 THEN get_byte(uuid_send(id), 6) >> 4 END;
END
$$;

-- A mask's message shows no id, which would be the key if the arguments were swapped.
CREATE OR REPLACE FUNCTION uuidkit__require(caller text, id uuid, version int, wanted int)
    RETURNS uuid IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    IF id IS NOT NULL AND version IS DISTINCT FROM wanted THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s: %s is not a v%s', caller,
            CASE WHEN caller LIKE '%mask' THEN 'the id' ELSE id::text END, wanted);
    END IF;
    RETURN id;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit_v1_to_v6(id uuid) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN regexp_replace(
        uuidkit__hex(uuidkit__require('uuidkit_v1_to_v6', id, uuidkit_version(id), 1)),
        '^(.{5})(...)(....).(...)', E'\\4\\3\\1' || '6' || E'\\2')::uuid;
CREATE OR REPLACE FUNCTION uuidkit_v6_to_v1(id uuid) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN regexp_replace(
        uuidkit__hex(uuidkit__require('uuidkit_v6_to_v1', id, uuidkit_version(id), 6)),
        '^(...)(....)(.{5}).(...)', E'\\3\\4\\2' || '1' || E'\\1')::uuid;

-- Seconds and their fraction are added apart, as one double would round them.
CREATE OR REPLACE FUNCTION uuidkit__time(hex text, version int) RETURNS timestamptz
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    microseconds bigint := CASE version
        WHEN 7 THEN ('x' || left(hex, 12))::bit(48)::bigint * 1000
        WHEN 6 THEN ('x' || left(hex, 12) || substr(hex, 14, 3))::bit(60)::bigint / 10
                    - 12219292800000000
        WHEN 1 THEN ('x' || substr(hex, 14, 3) || substr(hex, 9, 4) || left(hex, 8))::bit(60)::bigint
                    / 10 - 12219292800000000 END;
BEGIN
    RETURN to_timestamp(microseconds / 1000000) + microseconds % 1000000 * interval '1 microsecond';
END
$$;

CREATE OR REPLACE FUNCTION uuidkit_time(id uuid) RETURNS timestamptz
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__time(uuidkit__hex(id), uuidkit_version(id));

CREATE OR REPLACE FUNCTION uuidkit__seq_time(hex text, width int, shift interval)
    RETURNS timestamptz IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    digits text COLLATE "C";
    year int;
    civil timestamp;
BEGIN
    IF width = 0 THEN
        width := CASE WHEN substr(hex, 13, 2) ~ '[0-5][0-9]' THEN 14 ELSE 12 END;
    END IF;
    digits := rpad(left(hex, width), 17, '0');
    IF digits !~ '^[0-9]{4}(0[1-9]|1[0-2])[0-3][0-9]([01][0-9]|2[0-3])([0-5][0-9]){2}[0-9]{3}' THEN
        RETURN NULL;
    END IF;
    year := left(digits, 4)::int;
    civil := make_timestamp(CASE year WHEN 0 THEN -1 ELSE year END, substr(digits, 5, 2)::int, 1,
                            substr(digits, 9, 2)::int, substr(digits, 11, 2)::int, 0)
        + make_interval(days => substr(digits, 7, 2)::int - 1, secs => right(digits, 5)::int / 1000.0);
    -- A day that its month lacks has run into another month.
    RETURN CASE WHEN date_part('day', civil) = substr(digits, 7, 2)::int
                THEN civil AT TIME ZONE shift END;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit_seq_time(id uuid,
        time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z') RETURNS timestamptz
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__seq_time(uuidkit__hex(id),
        uuidkit__width('uuidkit_seq_time', time_precision),
        uuidkit__offset('uuidkit_seq_time', utc_offset));

---- New ids
--
-- A timed generator does not return within the microsecond that it used, so the session's next id
-- is greater. That needs no state: a setting would be undone by a rollback, and bar parallel plans.

CREATE OR REPLACE FUNCTION uuidkit_v4() RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN gen_random_uuid();

-- Most keys come from here, so it has few steps. The time, in 4,096ths of a millisecond, goes around
-- the version, and a v4 supplies the variant and the rest. It is STABLE because a VOLATILE function
-- takes a snapshot at each step; its caller's arguments make it run for every row.
CREATE OR REPLACE FUNCTION uuidkit__live_v7(at timestamptz, v4 uuid) RETURNS uuid
    STABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    tick bigint := (date_part('epoch', at) * 1000000)::bigint * 512 / 125;
BEGIN
    WHILE clock_timestamp() = at LOOP END LOOP;
    RETURN encode(int8send((tick >> 12 << 16) | 28672 | (tick & 4095)) || substr(uuid_send(v4), 9),
                  'hex')::uuid;
END
$$;
CREATE OR REPLACE FUNCTION uuidkit_v7() RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit__live_v7(clock_timestamp(), gen_random_uuid());

CREATE OR REPLACE FUNCTION uuidkit__now() RETURNS timestamptz
    VOLATILE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    at timestamptz := clock_timestamp();
BEGIN
    WHILE clock_timestamp() = at LOOP END LOOP;
    RETURN at;
END
$$;

-- A v4 has fixed bits where a SeqUUID has free ones, and its hash has none.
CREATE OR REPLACE FUNCTION uuidkit__random() RETURNS bytea
    VOLATILE STRICT PARALLEL SAFE RETURN sha256(uuid_send(gen_random_uuid()));

-- A random node has the multicast bit, which no network card's address has.
CREATE OR REPLACE FUNCTION uuidkit_v6() RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit__versioned(6,
        uuidkit__v6_time('uuidkit_v6', uuidkit__now()) || set_bit(uuidkit__random(), 16, 1));
CREATE OR REPLACE FUNCTION uuidkit_v1() RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit_v6_to_v1(uuidkit_v6());

-- Writes the part of the unit that has passed, and the counter's leading 0, over the free bits.
CREATE OR REPLACE FUNCTION uuidkit__with_fraction(bits bytea, at timestamptz, width int)
    RETURNS bytea IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    microseconds bigint := date_part('microseconds', at AT TIME ZONE interval '0');
    middle bit(64) := ('x' || encode(substr(bits, 7, 8), 'hex'))::bit(64); -- bits 48 to 111
BEGIN
    -- Each B'0' before the last stands where a fixed bit will go.
    middle := CASE width
        WHEN 12 THEN overlay(middle PLACING overlay(((microseconds << 26) / 60000000)::bit(26)
                                                    PLACING B'000' FROM 13 FOR 0) || B'0' FROM 5)
        WHEN 17 THEN overlay(middle PLACING ((microseconds % 1000 << 10) / 1000)::bit(10) || B'0' FROM 21)
        ELSE overlay(middle PLACING overlay(((microseconds % 1000000 << 20) / 1000000)::bit(20)
                                            PLACING B'0' FROM 9 FOR 0) || B'0' FROM 9) END;
    RETURN overlay(bits PLACING int8send(middle::bigint) FROM 7);
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__live_seq(at timestamptz, width int, shift interval) RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE
    RETURN uuidkit__seq(uuidkit__digits('uuidkit_seq', at, width, shift),
                        uuidkit__with_fraction(uuidkit__random(), at, width));
CREATE OR REPLACE FUNCTION uuidkit_seq(time_precision text, utc_offset text DEFAULT 'Z') RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit__live_seq(uuidkit__now(),
        uuidkit__width('uuidkit_seq', time_precision), uuidkit__offset('uuidkit_seq', utc_offset));
CREATE OR REPLACE FUNCTION uuidkit_seq() RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit_seq('default');

---- Ids and bounds for a given time

CREATE OR REPLACE FUNCTION uuidkit_v7_at(at timestamptz) RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit__v7('uuidkit_v7_at', at, uuid_send(gen_random_uuid()));
CREATE OR REPLACE FUNCTION uuidkit_seq_at(at timestamptz,
        time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z') RETURNS uuid
    VOLATILE STRICT PARALLEL SAFE RETURN uuidkit__seq(
        uuidkit__digits('uuidkit_seq_at', at, time_precision, utc_offset), uuidkit__random());

CREATE OR REPLACE FUNCTION uuidkit_v6_floor(at timestamptz) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN uuidkit__versioned(6, uuidkit__v6_time('uuidkit_v6_floor', at) || int8send(0));
CREATE OR REPLACE FUNCTION uuidkit_v7_floor(at timestamptz) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__v7('uuidkit_v7_floor', at, int8send(0) || int8send(0));
CREATE OR REPLACE FUNCTION uuidkit_seq_floor(at timestamptz,
        time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z') RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN rpad(uuidkit__digits('uuidkit_seq_floor', at, time_precision, utc_offset), 32, '0')::uuid;

---- Ids from names, and repeatable ids for a time

-- SHA-1 is not built in.
DO $do$
DECLARE
    pgcrypto regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'pgcrypto');
BEGIN
    EXECUTE 'CREATE OR REPLACE FUNCTION uuidkit__sha1(message bytea) RETURNS bytea
        IMMUTABLE STRICT PARALLEL SAFE ' || coalesce(
        'RETURN ' || pgcrypto::text || $$.digest(message, text 'sha1')$$,
        $$LANGUAGE plpgsql AS 'BEGIN RAISE feature_not_supported USING MESSAGE =
            ''uuidkit_v5: SHA-1 needs pgcrypto; create it, then install uuidkit again''; END'$$);
END
$do$;

-- Each of these has six forms: the namespace is an id or text, and the name text, bytes or a number.
DO $do$
DECLARE
    definition record;
BEGIN
    FOR definition IN
        SELECT format(signature, namespace_type, name_type) AS signature,
               format(body, format('uuid_send(%s) || %s',
                   format(namespace, 'uuidkit_' || split_part(signature, '(', 1)),
                   format(name, parameter))) AS body
        FROM (VALUES
            ('v3(namespace %s, name %s)', 'name', $$uuidkit__versioned(3, decode(md5(%s), 'hex'))$$),
            ('v5(namespace %s, name %s)', 'name', 'uuidkit__versioned(5, uuidkit__sha1(%s))'),
            ('sha256(namespace %s, name %s)', 'name', 'uuidkit__versioned(8, sha256(%s))'),
            ('v7_from(at timestamptz, namespace %s, key %s)', 'key',
             $$uuidkit__v7('uuidkit_v7_from', at, sha256(%s))$$),
            ($$seq_from(at timestamptz, namespace %s, key %s,
                time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z')$$, 'key',
             $$uuidkit__seq(uuidkit__digits('uuidkit_seq_from', at, time_precision, utc_offset),
                            sha256(%s))$$)) AS functions (signature, parameter, body),
        (VALUES ('uuid', 'namespace'), ('text', 'uuidkit__namespace(%L, namespace)'))
            AS namespaces (namespace_type, namespace),
        (VALUES ('text', 'uuidkit__utf8(%s)'), ('bytea', '%s'), ('bigint', 'uuidkit__utf8(%s::text)'))
            AS names (name_type, name)
    LOOP
        EXECUTE format('CREATE OR REPLACE FUNCTION uuidkit_%s RETURNS uuid
            IMMUTABLE STRICT PARALLEL SAFE RETURN %s', definition.signature, definition.body);
    END LOOP;
END
$do$;

---- Times with no zone, which the server would otherwise read in the session's

CREATE OR REPLACE FUNCTION uuidkit__as_utc(caller text, at timestamp) RETURNS timestamptz
    STABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    IF at::timestamptz <> at AT TIME ZONE interval '0' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = caller || ': bad time: it has no zone, and the session''s is not UTC',
            HINT = 'Name its zone, as in created::timestamp AT TIME ZONE ''UTC'', or cast it to '
                   'timestamptz for the session''s.';
    END IF;
    RETURN at::timestamptz;
END
$$;

-- Each function that makes an id for a time gets two more forms.
DO $do$
DECLARE
    definition text;
BEGIN
    FOR definition IN
        SELECT format('CREATE OR REPLACE FUNCTION %s(%s) RETURNS uuid %s STRICT PARALLEL SAFE
                       RETURN %1$s(uuidkit__as_utc(%1$L, at::timestamp)%4$s)', proname,
            replace(pg_get_function_arguments(p.oid), 'timestamp with time zone', time_type),
            CASE provolatile WHEN 'v' THEN 'VOLATILE' ELSE 'STABLE' END,
            (SELECT string_agg(', ' || name, '') FROM unnest(proargnames[2:]) name))
        FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace,
             unnest(ARRAY['timestamp', 'date']) time_type
        WHERE nspname = current_schema AND proname ~ '^uuidkit_(v7|seq)_(at|from)$'
          AND proargtypes[0] = 'timestamptz'::regtype
    LOOP
        EXECUTE definition;
    END LOOP;
END
$do$;

---- Masking: six Feistel rounds over SHA-256

CREATE OR REPLACE FUNCTION uuidkit__feistel(caller text, id uuid, key uuid, rounds int[])
    RETURNS bytea IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    high_bits CONSTANT bigint := x'ffffffffffff0fff'::bigint;
    low_bits CONSTANT bigint := x'3fffffffffffffff'::bigint;
    prefix bytea := bytea 'uuidkit mask 1.0' || uuid_send(key) || bytea '0'; -- the round's place
    hex text := encode(uuid_send(id), 'hex');
    high bigint := ('x' || left(hex, 16))::bit(64)::bigint & high_bits;
    low bigint := ('x' || right(hex, 16))::bit(64)::bigint & low_bits;
    round int;
    hash bigint;
BEGIN
    IF key = '00000000-0000-0000-0000-000000000000' THEN
        RAISE invalid_parameter_value
            USING MESSAGE = caller || ': bad key: expected an id other than Nil';
    END IF;
    FOREACH round IN ARRAY rounds LOOP
        hash := ('x' || encode(substr(sha256(set_byte(prefix, 32, round)
            || int8send(CASE round % 2 WHEN 0 THEN low ELSE high END)), 1, 8), 'hex'))::bit(64)::bigint;
        IF round % 2 = 0 THEN
            high := high # (hash & high_bits);
        ELSE
            low := low # (hash & low_bits);
        END IF;
    END LOOP;
    RETURN int8send(high) || int8send(low);
END
$$;

CREATE OR REPLACE FUNCTION uuidkit_mask(id uuid, key uuid) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__versioned(4, uuidkit__feistel('uuidkit_mask',
        uuidkit__require('uuidkit_mask', id, uuidkit_version(id), 7), key, '{0,1,2,3,4,5}'));
CREATE OR REPLACE FUNCTION uuidkit_unmask(id uuid, key uuid) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN uuidkit__versioned(7, uuidkit__feistel('uuidkit_unmask',
        uuidkit__require('uuidkit_unmask', id, uuidkit_version(id), 4), key, '{5,4,3,2,1,0}'));

-- A literal key is taken as text, because the error of the uuid type would show a mistyped one.
CREATE OR REPLACE FUNCTION uuidkit_mask(id uuid, key text) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN uuidkit_mask(id, uuidkit__parse('uuidkit_mask: bad key', key));
CREATE OR REPLACE FUNCTION uuidkit_unmask(id uuid, key text) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN uuidkit_unmask(id, uuidkit__parse('uuidkit_unmask: bad key', key));

---- Operators between an id and a period

-- An operator on tstzrange itself would capture other people's '[a,b)' <@ period.
DO $$
BEGIN
    CREATE DOMAIN uuidkit_period AS tstzrange;
EXCEPTION WHEN duplicate_object THEN
END
$$;

-- The first whole unit that is in the period, and the first that is after it, as Unix seconds.
CREATE OR REPLACE FUNCTION uuidkit__start(period tstzrange, unit numeric) RETURNS numeric
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    RETURN CASE WHEN isempty(period) THEN 'Infinity' WHEN lower_inf(period) THEN '-Infinity' ELSE
        ceil((extract(epoch FROM lower(period)) + (NOT lower_inc(period))::int * 1e-6) / unit) * unit END;
END
$$;
CREATE OR REPLACE FUNCTION uuidkit__end(period tstzrange, unit numeric) RETURNS numeric
    IMMUTABLE STRICT PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
    RETURN CASE WHEN isempty(period) THEN '-Infinity' WHEN upper_inf(period) THEN 'Infinity' ELSE
        ceil((extract(epoch FROM upper(period)) + upper_inc(period)::int * 1e-6) / unit) * unit END;
END
$$;

CREATE OR REPLACE FUNCTION uuidkit__v7_bound(seconds numeric) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN CASE WHEN seconds >= 281474976710.656 THEN 'ffffffffffffffffffffffffffffffff' ELSE
        lpad(to_hex((greatest(seconds, 0) * 1000)::bigint), 12, '0') || '70008000000000000000' END::uuid;
CREATE OR REPLACE FUNCTION uuidkit__seq_bound(seconds numeric) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE
    RETURN CASE WHEN seconds >= 253402300800 THEN 'ffffffffffffffffffffffffffffffff' ELSE
        uuidkit_seq_floor(to_timestamp(greatest(seconds, -62167219200))) END;

-- The planner sees the two bounds, and so uses the index, only if it can inline these. It would not
-- inline them if they were STRICT. It takes a test with <> to pass nearly every row, as this does.
CREATE OR REPLACE FUNCTION uuidkit_v7_within(id uuid, period uuidkit_period) RETURNS boolean
    IMMUTABLE PARALLEL SAFE
    RETURN id >= uuidkit__v7_bound(uuidkit__start(period, 0.001))
       AND id < uuidkit__v7_bound(uuidkit__end(period, 0.001))
       AND CASE WHEN num_nulls(id, period) = 0 THEN (uuidkit_version(id) = 7) IS TRUE END::int <> 0;

-- A SeqUUID that spells no seconds is dated at the start of its minute but may sort anywhere in it,
-- so the scan runs on to the end of the minute.
CREATE OR REPLACE FUNCTION uuidkit_seq_within(id uuid, period uuidkit_period) RETURNS boolean
    IMMUTABLE PARALLEL SAFE
    RETURN id >= uuidkit__seq_bound(uuidkit__start(period, 1))
       AND id < uuidkit__seq_bound(uuidkit__end(period, 60))
       AND CASE WHEN num_nulls(id, period) = 0
                THEN (uuidkit_seq_time(id) <@ period::tstzrange) IS TRUE END::int <> 0;

DO $$
BEGIN
    CREATE OPERATOR <@ (LEFTARG = uuid, RIGHTARG = uuidkit_period, FUNCTION = uuidkit_v7_within);
    CREATE OPERATOR <@@ (LEFTARG = uuid, RIGHTARG = uuidkit_period, FUNCTION = uuidkit_seq_within);
EXCEPTION WHEN duplicate_function THEN
END
$$;

---- min and max. A server that has its own prefers them, but a restored view may name these.

CREATE OR REPLACE FUNCTION uuidkit_smaller(uuid, uuid) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN least($1, $2);
CREATE OR REPLACE FUNCTION uuidkit_larger(uuid, uuid) RETURNS uuid
    IMMUTABLE STRICT PARALLEL SAFE RETURN greatest($1, $2);
CREATE OR REPLACE AGGREGATE min(uuid) (STYPE = uuid, SFUNC = uuidkit_smaller,
    COMBINEFUNC = uuidkit_smaller, SORTOP = <, PARALLEL = SAFE);
CREATE OR REPLACE AGGREGATE max(uuid) (STYPE = uuid, SFUNC = uuidkit_larger,
    COMBINEFUNC = uuidkit_larger, SORTOP = >, PARALLEL = SAFE);

COMMIT;
