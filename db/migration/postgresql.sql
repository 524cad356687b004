-- uuidkit_migration for PostgreSQL, in either edition. It reads the catalog and returns the script
-- that moves a table from an integer key to v7 ids. The manual is migration.md.
--
-- ALTER COLUMN TYPE itself keeps indexes, grants and the constraints of one table. It stops at
-- foreign keys, views, triggers and policies, so the script drops those and creates them again.
--
-- With only the catalog on the search path, the server prints every other name with its schema.

-- The columns that change, as pairs from `tables` and `columns`: the key, then all that reference it
-- by way of any foreign keys. `views` are those that depend on them, each after those that it reads.
-- `objects` and `classes` are the foreign keys, triggers and policies that must be made again.
CREATE OR REPLACE FUNCTION uuidkit__affected(target regclass, OUT tables oid[], OUT columns int[],
        OUT views oid[], OUT classes oid[], OUT objects oid[])
    STABLE STRICT LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    key int := (SELECT conkey[1] FROM pg_constraint
                WHERE conrelid = target AND contype = 'p' AND cardinality(conkey) = 1);
BEGIN
    IF key IS NULL THEN
        RAISE invalid_parameter_value
            USING MESSAGE = format('uuidkit_migration: %s has no primary key of one column', target);
    END IF;

    WITH RECURSIVE changed (rel, num) AS (
        SELECT target::oid, key
        UNION
        SELECT conrelid, child FROM changed, pg_constraint, unnest(conkey, confkey) pair (child, parent)
        WHERE contype = 'f' AND confrelid = rel AND parent = num)
    SELECT array_agg(rel), array_agg(num) INTO tables, columns
    FROM (SELECT * FROM changed
          ORDER BY (rel, num) <> (target::oid, key), rel::regclass::text, num) sorted;

    -- A use of a whole row, as in to_jsonb(t), depends on no column. Only the view's tree shows it.
    WITH RECURSIVE reads (view, rel, num, has_whole_row) AS (
        SELECT DISTINCT ev_class, refobjid, refobjsubid, ev_action::text LIKE '%:varattno 0 %'
        FROM pg_depend JOIN pg_rewrite r ON r.oid = objid
        WHERE classid = 'pg_rewrite'::regclass AND refclassid = 'pg_class'::regclass
          AND rulename = '_RETURN' AND ev_class <> refobjid),
    dependent (view, depth) AS (
        SELECT view, 1 FROM reads WHERE (rel, num) IN (SELECT * FROM unnest(tables, columns))
            OR (has_whole_row AND rel = ANY (tables))
        UNION
        SELECT reads.view, depth + 1 FROM dependent JOIN reads ON rel = dependent.view
        WHERE depth < 1000) -- views can be made to read each other
    SELECT ARRAY(SELECT view FROM dependent GROUP BY view ORDER BY max(depth), view::regclass::text)
    INTO views;

    SELECT coalesce(array_agg(classid), '{}'), coalesce(array_agg(objid), '{}') INTO classes, objects
    FROM (SELECT DISTINCT classid, objid FROM pg_depend
          WHERE refclassid = 'pg_class'::regclass
            AND ((refobjid, refobjsubid) IN (SELECT * FROM unnest(tables, columns))
                 OR refobjid = ANY (views))
            AND (classid IN ('pg_trigger'::regclass, 'pg_policy'::regclass)
                 OR (classid, objid) IN (SELECT tableoid, oid FROM pg_constraint WHERE contype = 'f'))
          ORDER BY 1, 2) found;
END
$$;

-- What the script has no way to carry, a line for each.
CREATE OR REPLACE FUNCTION uuidkit__obstacles(tables oid[], columns int[], views oid[],
        classes oid[], objects oid[]) RETURNS text[]
    STABLE STRICT LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
    WITH changed AS (
        SELECT rel, num, place = 1 AS is_key, atttypid, attname, attidentity, atthasdef, attgenerated
        FROM unnest(tables, columns) WITH ORDINALITY c (rel, num, place)
        JOIN pg_attribute ON (attrelid, attnum) = (rel, num)),
    serial AS (
        SELECT objid AS rel FROM pg_depend JOIN pg_class s ON s.oid = objid AND relkind = 'S'
        WHERE (classid, refclassid) = ('pg_class'::regclass, 'pg_class'::regclass)
          AND (refobjid, refobjsubid) = (tables[1], columns[1])),
    carried (class, object) AS (
        SELECT * FROM unnest(classes, objects)
        UNION ALL SELECT tableoid, oid FROM pg_constraint WHERE conrelid = ANY (tables)
        UNION ALL SELECT 'pg_class'::regclass, indexrelid FROM pg_index
        UNION ALL SELECT 'pg_class'::regclass, rel FROM serial
        UNION ALL SELECT tableoid, oid FROM pg_statistic_ext WHERE stxrelid = ANY (tables)
        UNION ALL SELECT tableoid, oid FROM pg_rewrite
            WHERE ev_class = ANY (views) AND rulename = '_RETURN'
        -- The default of another changed column is refused below.
        UNION ALL SELECT tableoid, oid FROM pg_attrdef
            WHERE adrelid = ANY (views) OR (adrelid, adnum) IN (SELECT rel, num FROM changed)),
    obstacles (class, object, part, cause) AS (
        SELECT classid, objid, objsubid,
               'depends on ' || pg_describe_object(refclassid, refobjid, refobjsubid)
        FROM pg_depend
        WHERE deptype <> 'i' AND CASE refclassid
            WHEN 'pg_type'::regclass THEN refobjid IN (
                SELECT unnest(ARRAY[oid, typarray]) FROM pg_type WHERE typrelid = ANY (views))
                AND (classid, objid) NOT IN (SELECT * FROM carried)
            WHEN 'pg_class'::regclass THEN CASE
                WHEN refobjid IN (SELECT rel FROM serial) THEN (classid, objid) NOT IN (
                    SELECT tableoid, oid FROM pg_attrdef WHERE (adrelid, adnum) = (tables[1], columns[1]))
                WHEN refobjid = ANY (views) OR (refobjid, refobjsubid) IN (SELECT rel, num FROM changed)
                THEN (classid, objid) NOT IN (SELECT * FROM carried) END END
        UNION
        SELECT 'pg_class'::regclass, rel, num, cause FROM changed, LATERAL (VALUES
            (atttypid NOT IN ('int2'::regtype, 'int4'::regtype, 'int8'::regtype), 'is not an integer'),
            (attgenerated <> '', 'is generated'),
            (NOT is_key AND (atthasdef OR attidentity <> ''), 'has a default, which is an integer'),
            (is_key AND EXISTS (SELECT FROM pg_attribute
                                WHERE attrelid = rel AND attname = ('old_' || changed.attname)::name),
             format('would be kept as %I, and that name is taken', 'old_' || attname))
            ) test (fails, cause)
        WHERE fails
        UNION
        SELECT 'pg_class'::regclass, c.oid, 0, cause
        FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace, LATERAL (VALUES
            (relkind = 'p' OR EXISTS (SELECT FROM pg_inherits WHERE c.oid IN (inhrelid, inhparent)),
             'is partitioned, or inherits or is inherited'),
            (reloftype <> 0, 'is a typed table'),
            (relpersistence = 't', 'is temporary'),
            ((nspname, relname) IN (SELECT schemaname, tablename FROM pg_publication_tables),
             'is published, and a subscriber would not get the new ids'),
            (EXISTS (SELECT FROM pg_depend WHERE (classid, objid, deptype) = (c.tableoid, c.oid, 'e')),
             'belongs to an extension'),
            (c.oid = ANY (tables) AND EXISTS (
                SELECT FROM pg_attribute JOIN pg_class holder ON holder.oid = attrelid
                JOIN pg_type t ON atttypid IN (t.oid, t.typarray)
                WHERE typrelid = c.oid AND holder.relkind IN ('r', 'p', 'm')),
             'is the type of a stored column'),
            (c.oid = ANY (views) AND EXISTS (
                SELECT FROM pg_seclabel WHERE (classoid, objoid) = (c.tableoid, c.oid)),
             'has a security label'),
            (c.oid = ANY (views) AND EXISTS (
                SELECT FROM (SELECT relacl UNION ALL SELECT attacl FROM pg_attribute
                             WHERE attrelid = c.oid) lists (acl), aclexplode(acl)
                WHERE grantor <> relowner), 'has a grant that its owner did not make'),
            (relkind = 'm' AND (EXISTS (
                SELECT FROM pg_class stored LEFT JOIN pg_index ON indexrelid = stored.oid
                WHERE c.oid IN (stored.oid, indrelid) AND (stored.reltablespace <> 0 OR indisclustered))
                OR EXISTS (
                SELECT FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE attrelid = c.oid
                  AND attnum > 0 AND (attstattarget >= 0 OR attstorage <> typstorage
                                      OR attcompression <> '' OR attoptions::text ~ 'n_distinct'))),
             'has a tablespace, a clustering index or column settings')
            ) test (fails, cause)
        WHERE c.oid = ANY (tables || views) AND fails
        UNION
        SELECT pg_constraint.tableoid, oid, 0, 'ties a column that changes to one that does not'
        FROM pg_constraint, unnest(conkey, confkey) pair (child, parent)
        WHERE contype = 'f' AND (conrelid, child) IN (SELECT rel, num FROM changed)
          AND (confrelid, parent) NOT IN (SELECT rel, num FROM changed))
    SELECT pg_describe_object(class, object, part) || ' ' || cause FROM obstacles ORDER BY 1);
END
$$;

-- The views and expressions that take a changed column for a number, a line for each. The server
-- is asked to read each over stand-ins for the tables, in which those columns are ids. None is run.
CREATE OR REPLACE FUNCTION uuidkit__mismatches(tables oid[], columns int[], views oid[],
        classes oid[], objects oid[]) RETURNS text[]
    STABLE STRICT LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
    SET standard_conforming_strings = on AS $$
DECLARE
    mismatches text[] := '{}';
    replaced oid[] := ARRAY(SELECT DISTINCT unnest(tables));
    stand_ins text;
    probe record;
    relation record;
BEGIN
    SELECT string_agg(format('%I AS (SELECT %s)', relname, (
        SELECT string_agg(format('NULL::%s AS %I',
            CASE WHEN (attrelid, attnum) IN (SELECT * FROM unnest(tables, columns)) THEN 'uuid'
                 ELSE format_type(atttypid, atttypmod) END, attname), ', ' ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped)), ', ')
    INTO stand_ins FROM pg_class c WHERE oid = ANY (tables);

    FOR probe IN
        SELECT 'pg_class'::regclass::oid AS class, view AS object, place,
               rtrim(pg_get_viewdef(view), ';') AS query
        FROM unnest(views) WITH ORDINALITY v (view, place)
        UNION ALL
        SELECT class, object, NULL, format(shape, expression, rel::regclass) FROM (
            SELECT tableoid, oid, conrelid, pg_get_expr(conbin, conrelid), 'SELECT %s FROM %s'
            FROM pg_constraint WHERE conrelid = ANY (tables)
            UNION ALL
            SELECT 'pg_class'::regclass, indexrelid, indrelid, pg_get_expr(tree, indrelid),
                   'SELECT %s FROM %s'
            FROM pg_index, LATERAL (VALUES (indexprs), (indpred)) trees (tree)
            WHERE indrelid = ANY (tables || views)
            UNION ALL
            SELECT tableoid, oid, polrelid, pg_get_expr(tree, polrelid), 'SELECT %s FROM %s'
            FROM pg_policy, LATERAL (VALUES (polqual), (polwithcheck)) trees (tree)
            WHERE (tableoid, oid) IN (SELECT * FROM unnest(classes, objects))
            UNION ALL
            SELECT tableoid, oid, tgrelid,
                   substring(pg_get_triggerdef(oid) FROM ' WHEN (\(.*\)) EXECUTE FUNCTION '),
                   'SELECT %s FROM %2$s old, %2$s new'
            FROM pg_trigger WHERE (tableoid, oid) IN (SELECT * FROM unnest(classes, objects))
        ) expressions (class, object, rel, expression, shape)
        WHERE expression IS NOT NULL
        ORDER BY place, object
    LOOP
        -- Without its schema, a name finds its stand-in.
        FOR relation IN SELECT oid::regclass::text AS qualified, quote_ident(relname) AS bare
                        FROM pg_class WHERE oid = ANY (replaced) LOOP
            probe.query := regexp_replace(probe.query,
                '(?<=[ (])' || regexp_replace(relation.qualified, '[^[:alnum:]]', '\\\&', 'g')
                    || '(?=[\s),]|$)', replace(relation.bare, '\', '\\'), 'g');
        END LOOP;
        BEGIN
            EXECUTE format('WITH %s, uuidkit_probe AS (%s) SELECT', stand_ins, probe.query);
            IF probe.place IS NOT NULL THEN
                replaced := replaced || probe.object;
                stand_ins := format('%s, %I AS (%s)', stand_ins,
                    (SELECT relname FROM pg_class WHERE oid = probe.object), probe.query);
            END IF;
        EXCEPTION
            WHEN undefined_function OR datatype_mismatch OR cannot_coerce THEN
                mismatches := mismatches || format('%s does not work on ids (%s)',
                    pg_describe_object(probe.class, probe.object, 0), SQLERRM);
            -- A stand-in lacks keys and system columns, so other faults prove nothing.
            WHEN syntax_error_or_access_rule_violation OR feature_not_supported
                OR integrity_constraint_violation THEN
        END;
    END LOOP;
    RETURN mismatches;
END
$$;

-- Creates the views again as they are now, with all that hangs on them but triggers.
CREATE OR REPLACE FUNCTION uuidkit__create_views(views oid[]) RETURNS text[]
    STABLE STRICT LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
    SELECT statement
    FROM unnest(views) WITH ORDINALITY v (view, place) JOIN pg_class c ON c.oid = view,
    LATERAL (
        SELECT 1, 0, format(E'CREATE %s %s%s AS\n%s%s',
            CASE relkind WHEN 'm' THEN 'MATERIALIZED VIEW' ELSE 'VIEW' END, view::regclass,
            (SELECT ' WITH (' || string_agg(format('%I = %L', option_name, option_value), ', ') || ')'
             FROM pg_options_to_table(reloptions)),
            rtrim(pg_get_viewdef(view), ';'), CASE relkind WHEN 'm' THEN ' WITH NO DATA' END)
        UNION ALL
        SELECT 2, 0, format('ALTER TABLE %s OWNER TO %s', view::regclass, relowner::regrole)
        UNION ALL
        SELECT 3, 0, pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = view
        UNION ALL
        SELECT 3, 1, format('ALTER TABLE %s SET (toast.%I = %L)', view::regclass, option_name,
                            option_value)
        FROM pg_class toast, pg_options_to_table(toast.reloptions) WHERE toast.oid = c.reltoastrelid
        UNION ALL
        SELECT 4, adnum, format('ALTER VIEW %s ALTER %I SET DEFAULT %s', view::regclass, attname,
                                pg_get_expr(adbin, view))
        FROM pg_attrdef JOIN pg_attribute ON (attrelid, attnum) = (adrelid, adnum) WHERE adrelid = view
        UNION ALL
        -- A new view gets the default privileges, which the old one may not have had.
        SELECT 5, 0, format('REVOKE ALL ON %s FROM %s', view::regclass, string_agg(DISTINCT
            CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, ', '))
        FROM (SELECT grantee FROM pg_default_acl, aclexplode(defaclacl) WHERE defaclobjtype = 'r'
              UNION SELECT relowner) grantees
        UNION ALL
        SELECT 6, num, format('GRANT %s ON %s TO %s%s',
            string_agg(privilege_type || coalesce(' (' || quote_ident(name) || ')', ''), ', '),
            view::regclass, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
            CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
        FROM (SELECT 0, NULL, coalesce(relacl, acldefault('r', relowner))
              UNION ALL SELECT attnum, attname, attacl FROM pg_attribute WHERE attrelid = view
             ) lists (num, name, acl), aclexplode(acl)
        GROUP BY num, grantee, is_grantable
    ) statements (step, num, statement)
    ORDER BY place, step, num, statement);
END
$$;

-- The statements that drop the foreign keys, triggers and policies, and those that bring them back.
CREATE OR REPLACE FUNCTION uuidkit__remake(classes oid[], objects oid[], OUT drops text[],
        OUT creates text[])
    STABLE STRICT LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    SELECT array_agg(removal ORDER BY class, object), array_agg(creation ORDER BY class, object)
    INTO drops, creates
    FROM unnest(classes, objects) remade (class, object) JOIN (
        SELECT tableoid, oid, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
               format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                      pg_get_constraintdef(oid))
        FROM pg_constraint WHERE oid = ANY (objects)
        UNION ALL
        SELECT tableoid, oid, format('DROP TRIGGER %I ON %s', tgname, tgrelid::regclass),
               pg_get_triggerdef(oid) || CASE tgenabled WHEN 'O' THEN '' ELSE format(
                   E';\nALTER TABLE %s %s TRIGGER %I', tgrelid::regclass, CASE tgenabled
                   WHEN 'D' THEN 'DISABLE' WHEN 'R' THEN 'ENABLE REPLICA' ELSE 'ENABLE ALWAYS' END,
                   tgname) END
        FROM pg_trigger WHERE oid = ANY (objects)
        UNION ALL
        SELECT tableoid, oid, format('DROP POLICY %I ON %s', polname, polrelid::regclass),
               format('CREATE POLICY %I ON %s AS %s FOR %s TO %s%s%s', polname, polrelid::regclass,
                   CASE WHEN polpermissive THEN 'PERMISSIVE' ELSE 'RESTRICTIVE' END,
                   CASE polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT' WHEN 'w' THEN 'UPDATE'
                               WHEN 'd' THEN 'DELETE' ELSE 'ALL' END,
                   (SELECT string_agg(CASE role WHEN 0 THEN 'PUBLIC' ELSE role::regrole::text END, ', ')
                    FROM unnest(polroles) role),
                   ' USING (' || pg_get_expr(polqual, polrelid) || ')',
                   ' WITH CHECK (' || pg_get_expr(polwithcheck, polrelid) || ')')
        FROM pg_policy WHERE oid = ANY (objects)
    ) statements (class, object, removal, creation) USING (class, object);
END
$$;

-- Comments and planner settings, which go with the objects that are dropped or rebuilt.
CREATE OR REPLACE FUNCTION uuidkit__settings(tables oid[], views oid[], classes oid[], objects oid[])
    RETURNS text[] STABLE STRICT LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN ARRAY(
    SELECT format('COMMENT ON %s %s IS %L', upper(CASE WHEN objsubid > 0 THEN 'column'
                  ELSE replace(type, 'table constraint', 'constraint') END COLLATE "C"),
                  identity, description) COLLATE "C"
    FROM pg_description, pg_identify_object(classoid, objoid, objsubid)
    WHERE (classoid, objoid) IN (
        SELECT * FROM unnest(classes, objects)
        UNION SELECT 'pg_class'::regclass, unnest(views)
        UNION SELECT 'pg_class'::regclass, indexrelid FROM pg_index WHERE indrelid = ANY (views))
    UNION ALL
    SELECT format('ALTER INDEX %s ALTER %s SET STATISTICS %s', indexrelid::regclass, attnum,
                  attstattarget)
    FROM pg_index JOIN pg_attribute ON attrelid = indexrelid
    WHERE indrelid = ANY (tables || views) AND attstattarget >= 0
    UNION ALL
    SELECT format('ALTER STATISTICS %s.%I %s', stxnamespace::regnamespace, stxname, setting)
    FROM pg_statistic_ext, LATERAL (VALUES ('OWNER TO ' || stxowner::regrole::text),
                                           ('SET STATISTICS ' || nullif(stxstattarget, -1))) s (setting)
    WHERE stxrelid = ANY (tables) AND setting IS NOT NULL
    ORDER BY 1);
END
$$;

-- Puts the script together. `generator` tells it which schema uuidkit is in.
CREATE OR REPLACE FUNCTION uuidkit__script(time_column name, namespace uuid, generator regprocedure,
        tables oid[], columns int[], views oid[], obstacles text[], mismatches text[],
        drops text[], create_views text[], creates text[], settings text[]) RETURNS text
    STABLE LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp
    SET standard_conforming_strings = on AS $$
DECLARE
    target regclass := tables[1];
    key record;
    home regnamespace := (SELECT pronamespace FROM pg_proc WHERE oid = generator);
    time_type regtype := (SELECT atttypid FROM pg_attribute
                          WHERE attrelid = target AND attname = time_column AND attnum > 0);
    changed text := (SELECT string_agg(DISTINCT rel::regclass::text, ', ') FROM unnest(tables) rel);
    forced regclass[] := ARRAY(SELECT oid FROM pg_class WHERE oid = ANY (tables) AND relforcerowsecurity);
    notes text[];
    statements text[];
BEGIN
    IF time_type IS NULL THEN
        RAISE undefined_column
            USING MESSAGE = format('uuidkit_migration: %s has no column %I', target, time_column);
    ELSIF time_type NOT IN ('timestamptz'::regtype, 'timestamp'::regtype, 'date'::regtype) THEN
        RAISE datatype_mismatch USING MESSAGE =
            format('uuidkit_migration: %I is of type %s, not a timestamp or date',
                   time_column, time_type);
    ELSIF obstacles || mismatches <> '{}' THEN
        RAISE feature_not_supported USING HINT = 'Drop or change each one, and ask again.', MESSAGE =
            E'uuidkit_migration: the script cannot carry these:\n  '
            || array_to_string(obstacles || mismatches, E'\n  ');
    END IF;
    SELECT attname AS name, 'old_' || attname AS old_name, atttypid::regtype AS type, attidentity,
           pg_get_serial_sequence(target::text, attname) AS sequence
    INTO key FROM pg_attribute WHERE (attrelid, attnum) = (target, columns[1]);

    notes := ARRAY[format('Moves %s to v7 ids. The old key stays, as %I.', target, key.old_name)]
        || CASE WHEN time_type <> 'timestamptz'::regtype THEN ARRAY[format(
            '%I has no time zone. If it was not written in UTC, change AT TIME ZONE below.',
            time_column)] END
        || ARRAY(
        SELECT format('Check %s, which may take an id for a number.', p.oid::regprocedure) FROM pg_proc p
        WHERE pronamespace NOT IN ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)
          AND proname NOT LIKE 'uuidkit\_%' AND (
              p.oid IN (SELECT tgfoid FROM pg_trigger WHERE tgrelid = ANY (tables || views))
              OR EXISTS (SELECT FROM pg_class WHERE oid = ANY (tables || views)
                         AND strpos(lower(prosrc), lower(relname COLLATE "default")) > 0))
        ORDER BY 1);

    statements := ARRAY[
        'BEGIN',
        'SET LOCAL search_path = pg_catalog, pg_temp',
        'SET LOCAL standard_conforming_strings = on',
        'SET LOCAL row_security = off',
        'LOCK TABLE ' || changed]
        -- A forced policy would hide rows from the owner too.
        || ARRAY(SELECT format('ALTER TABLE %s NO FORCE ROW LEVEL SECURITY', rel) FROM unnest(forced) rel)
        || ARRAY[format(E'CREATE TEMPORARY TABLE uuidkit_ids (old, new) AS\n'
               '    SELECT %I::bigint, %s.uuidkit_v7_from(%I%s, %L::uuid, %1$I::bigint) FROM %6$s',
               key.name, home, time_column,
               CASE WHEN time_type <> 'timestamptz'::regtype
                    THEN '::timestamp AT TIME ZONE ''UTC''' END,
               namespace, target),
        'ALTER TABLE pg_temp.uuidkit_ids ADD PRIMARY KEY (old)',
        rtrim($f$CREATE FUNCTION pg_temp.uuidkit_id(key bigint, place text) RETURNS uuid
STABLE STRICT LANGUAGE plpgsql AS $body$
DECLARE
    id uuid;
BEGIN
    SELECT new INTO id FROM pg_temp.uuidkit_ids WHERE old = key;
    IF id IS NULL THEN
        RAISE 'uuidkit_migration: % holds %, %', place, key,
            CASE WHEN found THEN 'whose row has no time' ELSE 'which is no row''s key' END;
    END IF;
    RETURN id;
END
$body$
$f$, E'\n')]
        || drops
        || ARRAY(SELECT format('DROP %sVIEW %s', CASE relkind WHEN 'm' THEN 'MATERIALIZED ' END,
                               view::regclass)
                 FROM unnest(views) WITH ORDINALITY v (view, place) JOIN pg_class ON oid = view
                 ORDER BY place DESC)
        || format('ALTER TABLE %s ADD %I %s, ALTER %I DROP %s', target, key.old_name, key.type, key.name,
                  CASE key.attidentity WHEN '' THEN 'DEFAULT' ELSE 'IDENTITY' END)
        || ARRAY(SELECT 'DROP SEQUENCE ' || key.sequence
                 WHERE key.attidentity = '' AND key.sequence IS NOT NULL)
        -- One rewrite for each table. It copies the old key too, as an UPDATE would fire triggers.
        || ARRAY(SELECT format(E'ALTER TABLE %s\n    %s', rel::regclass, concat_ws(E',\n    ',
                     string_agg(format('ALTER %I TYPE uuid USING pg_temp.uuidkit_id(%1$I, %L)', attname,
                                       format('%s.%I', rel::regclass, attname)), E',\n    ' ORDER BY num),
                     CASE rel WHEN target THEN
                         format('ALTER %I TYPE %s USING %I', key.old_name, key.type, key.name) END))
                 FROM unnest(tables, columns) WITH ORDINALITY c (rel, num, place)
                 JOIN pg_attribute ON (attrelid, attnum) = (rel, num)
                 GROUP BY rel ORDER BY min(place))
        || format('ALTER TABLE %s ALTER %I SET DEFAULT %s, ADD UNIQUE (%I)', target, key.name, generator,
                  key.old_name)
        || ARRAY['DROP FUNCTION pg_temp.uuidkit_id', 'DROP TABLE pg_temp.uuidkit_ids',
                 'SET LOCAL row_security = on']
        || create_views || creates || settings
        || ARRAY(SELECT format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', rel) FROM unnest(forced) rel)
        || ARRAY['SET LOCAL search_path TO DEFAULT']
        || ARRAY(SELECT 'REFRESH MATERIALIZED VIEW ' || view::regclass::text
                 FROM unnest(views) WITH ORDINALITY v (view, place) JOIN pg_class ON oid = view
                 WHERE relkind = 'm' AND relispopulated ORDER BY place)
        || ARRAY['ANALYZE ' || changed, 'COMMIT'];

    -- A line break in a name would end its comment.
    RETURN (SELECT string_agg('-- ' || translate(note, E'\n\r', '  '), E'\n') FROM unnest(notes) note)
        || E'\n' || array_to_string(statements, E';\n') || ';';
END
$$;

-- This body is bound when it is created, so it finds its parts in whichever schema they are. The
-- settings make the server print constants that read the same in any session.
CREATE OR REPLACE FUNCTION uuidkit_migration(target regclass, time_column name, namespace uuid)
    RETURNS text STABLE STRICT SET DateStyle = ISO SET IntervalStyle = postgres
    SET extra_float_digits = 3 SET standard_conforming_strings = on SET jit = off
    RETURN (SELECT uuidkit__script(time_column, namespace, 'uuidkit_v7()'::regprocedure,
                       tables, columns, views,
                       uuidkit__obstacles(tables, columns, views, classes, objects),
                       uuidkit__mismatches(tables, columns, views, classes, objects),
                       drops, uuidkit__create_views(views), creates,
                       uuidkit__settings(tables, views, classes, objects))
            FROM uuidkit__affected(target), uuidkit__remake(classes, objects));
