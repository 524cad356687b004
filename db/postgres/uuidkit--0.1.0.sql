\echo Use "CREATE EXTENSION uuidkit" to load this file. \quit

-- Databases record this version. Once it is released, changes go in an upgrade script.

-- New ids

CREATE FUNCTION uuidkit_v1() RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v1' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v4() RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v4' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v6() RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v6' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v7() RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v7' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq() RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq(time_precision text, utc_offset text DEFAULT 'Z') RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v7_at(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v7_at' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq_at(at timestamptz,
        time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z') RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq_at' LANGUAGE C VOLATILE STRICT PARALLEL SAFE;

-- Ids from names, and repeatable ids for a time. A namespace is an id, or text such as 'dns'.

DO $$
DECLARE
    signature text;
    namespace_type text;
    name_type text;
BEGIN
    FOREACH signature IN ARRAY ARRAY[
        'v3(namespace %s, name %s)',
        'v5(namespace %s, name %s)',
        'sha256(namespace %s, name %s)',
        'v7_from(at timestamptz, namespace %s, key %s)',
        $s$seq_from(at timestamptz, namespace %s, key %s,
            time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z')$s$]
    LOOP
        FOREACH namespace_type IN ARRAY ARRAY['uuid', 'text'] LOOP
            FOREACH name_type IN ARRAY ARRAY['text', 'bytea', 'bigint'] LOOP
                -- Qualified, or a function in the installer's schema could run as the superuser.
                EXECUTE pg_catalog.format($s$CREATE FUNCTION uuidkit_%s RETURNS uuid
                    AS 'MODULE_PATHNAME', 'uuidkit_pg_%s' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE$s$,
                    pg_catalog.format(signature, namespace_type, name_type),
                    pg_catalog.split_part(signature, '(', 1));
            END LOOP;
        END LOOP;
    END LOOP;
END
$$;

-- Bounds, fields and conversions

CREATE FUNCTION uuidkit_v6_floor(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v6_floor' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v7_floor(at timestamptz) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v7_floor' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq_floor(at timestamptz,
        time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z') RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq_floor' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_time(id uuid) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'uuidkit_pg_time' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq_time(id uuid,
        time_precision text DEFAULT 'default', utc_offset text DEFAULT 'Z') RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq_time' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_version(id uuid) RETURNS smallint
    AS 'MODULE_PATHNAME', 'uuidkit_pg_version' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_parse(spelling text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_parse' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_parse(spelling text, form text) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_parse' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_format(id uuid) RETURNS text
    AS 'MODULE_PATHNAME', 'uuidkit_pg_format' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_format(id uuid, form text) RETURNS text
    AS 'MODULE_PATHNAME', 'uuidkit_pg_format' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v1_to_v6(id uuid) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v1_to_v6' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v6_to_v1(id uuid) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v6_to_v1' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

-- Operators between an id and a period. Each is planned as two bounds, which reach the index and
-- prune partitions, and an exact check.

-- An operator on tstzrange itself would capture other people's '[a,b)' <@ period.
CREATE DOMAIN uuidkit_period AS tstzrange;

CREATE FUNCTION uuidkit_within_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'uuidkit_pg_within_support' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_check_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'uuidkit_pg_check_support' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;

CREATE FUNCTION uuidkit_v7_lower(uuidkit_period) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v7_lower' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v7_upper(uuidkit_period) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v7_upper' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_v7_check(uuid, uuidkit_period) RETURNS boolean
    AS 'MODULE_PATHNAME', 'uuidkit_pg_v7_check' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE
    SUPPORT uuidkit_check_support;
CREATE FUNCTION uuidkit_v7_within(id uuid, period uuidkit_period) RETURNS boolean
    LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE SUPPORT uuidkit_within_support
    RETURN id >= uuidkit_v7_lower(period) AND id < uuidkit_v7_upper(period)
        AND uuidkit_v7_check(id, period);
CREATE OPERATOR <@ (LEFTARG = uuid, RIGHTARG = uuidkit_period, FUNCTION = uuidkit_v7_within);

CREATE FUNCTION uuidkit_seq_lower(uuidkit_period) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq_lower' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq_upper(uuidkit_period) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq_upper' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_seq_check(uuid, uuidkit_period) RETURNS boolean
    AS 'MODULE_PATHNAME', 'uuidkit_pg_seq_check' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE
    SUPPORT uuidkit_check_support;
CREATE FUNCTION uuidkit_seq_within(id uuid, period uuidkit_period) RETURNS boolean
    LANGUAGE SQL IMMUTABLE STRICT PARALLEL SAFE SUPPORT uuidkit_within_support
    RETURN id >= uuidkit_seq_lower(period) AND id < uuidkit_seq_upper(period)
        AND uuidkit_seq_check(id, period);
CREATE OPERATOR <@@ (LEFTARG = uuid, RIGHTARG = uuidkit_period, FUNCTION = uuidkit_seq_within);

-- min and max, unless the server has its own

CREATE FUNCTION uuidkit_smaller(uuid, uuid) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_smaller' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
CREATE FUNCTION uuidkit_larger(uuid, uuid) RETURNS uuid
    AS 'MODULE_PATHNAME', 'uuidkit_pg_larger' LANGUAGE C IMMUTABLE STRICT PARALLEL SAFE;
DO $$
BEGIN
    IF pg_catalog.to_regprocedure('pg_catalog.min(pg_catalog.uuid)') IS NULL THEN
        CREATE AGGREGATE min(uuid) (STYPE = uuid, SFUNC = uuidkit_smaller,
            COMBINEFUNC = uuidkit_smaller, SORTOP = <, PARALLEL = SAFE);
        CREATE AGGREGATE max(uuid) (STYPE = uuid, SFUNC = uuidkit_larger,
            COMBINEFUNC = uuidkit_larger, SORTOP = >, PARALLEL = SAFE);
    END IF;
END
$$;
