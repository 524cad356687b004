-- A schema with all that the script must carry. The roles `reader` and `clerk` exist already.
CREATE SCHEMA "Back Office";
CREATE TABLE customers (
    id bigserial PRIMARY KEY,
    name text NOT NULL,
    referrer bigint CONSTRAINT "referred by" REFERENCES customers ON DELETE SET NULL,
    created timestamptz,
    CHECK (referrer <> id));
CREATE TABLE orders (
    number int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    customer_id int NOT NULL REFERENCES customers ON DELETE CASCADE ON UPDATE CASCADE,
    payer int,
    item text NOT NULL,
    open boolean NOT NULL DEFAULT false,
    placed date NOT NULL DEFAULT '2021-03-04',
    UNIQUE (customer_id, item) WITH (fillfactor = 70));
ALTER TABLE orders ADD FOREIGN KEY (payer) REFERENCES customers DEFERRABLE INITIALLY DEFERRED NOT VALID;
CREATE UNIQUE INDEX one_open_order ON orders (customer_id) INCLUDE (item) WHERE open;
CREATE INDEX who_pays ON orders (coalesce(payer, customer_id) DESC);
ALTER INDEX who_pays ALTER 1 SET STATISTICS 500;
CREATE STATISTICS payers ON customer_id, payer FROM orders;
ALTER STATISTICS payers SET STATISTICS 300;
ALTER TABLE orders CLUSTER ON orders_customer_id_item_key,
    REPLICA IDENTITY USING INDEX orders_customer_id_item_key;
CREATE TABLE profiles (customer_id bigint PRIMARY KEY REFERENCES customers ON DELETE CASCADE, motto text);
CREATE TABLE "Back Office"."it's ""odd""; $body$ %s \ :x
DROP TABLE orders; --" (
    "select" bigint,
    "Größe; --" text,
    CONSTRAINT "a ""key""" FOREIGN KEY ("select", "Größe; --") REFERENCES orders (customer_id, item)
        MATCH FULL ON DELETE CASCADE,
    FOREIGN KEY ("select") REFERENCES profiles ON DELETE CASCADE);

CREATE VIEW "Back Office".odd AS SELECT "select" AS owner, "Größe; --" AS item
    FROM "Back Office"."it's ""odd""; $body$ %s \ :x
DROP TABLE orders; --";
CREATE VIEW totals WITH (security_barrier) AS
    SELECT c.id, c.name, count(o.item) AS items FROM customers c LEFT JOIN orders o ON o.customer_id = c.id
    WHERE c.created > '2001-02-03 04:05:06.789Z' AND c.name <> E'a\\b''c' GROUP BY c.id;
CREATE VIEW "Back Office"."Big Spenders" AS SELECT name FROM totals WHERE items > 1;
CREATE VIEW open_orders AS SELECT customer_id, item, open FROM orders WHERE open WITH LOCAL CHECK OPTION;
ALTER VIEW open_orders ALTER open SET DEFAULT true;
CREATE MATERIALIZED VIEW ranking WITH (fillfactor = 90) AS SELECT * FROM totals;
CREATE UNIQUE INDEX ranking_id ON ranking (id);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE 'fired'; END$$;
CREATE TRIGGER any_update BEFORE UPDATE OF name ON customers EXECUTE FUNCTION refuse_change();
CREATE TRIGGER moved AFTER UPDATE OF customer_id ON orders FOR EACH ROW
    WHEN (OLD.customer_id <> NEW.customer_id) EXECUTE FUNCTION refuse_change();
ALTER TABLE orders ENABLE ALWAYS TRIGGER moved;
CREATE TRIGGER read_only INSTEAD OF DELETE ON totals FOR EACH ROW EXECUTE FUNCTION refuse_change();
ALTER TABLE orders ENABLE ROW LEVEL SECURITY;
ALTER TABLE customers ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY everyone ON customers USING (true);
CREATE POLICY own ON orders AS RESTRICTIVE FOR UPDATE TO reader, clerk
    USING (customer_id IN (SELECT id FROM customers WHERE name = current_user))
    WITH CHECK (payer IS NULL);

GRANT SELECT (id, name), UPDATE (referrer) ON customers TO reader;
GRANT SELECT ON totals TO PUBLIC;
GRANT SELECT, INSERT ON open_orders TO clerk WITH GRANT OPTION;
GRANT SELECT (name) ON ranking TO reader;
REVOKE DELETE ON open_orders FROM CURRENT_USER;
ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO reader;

COMMENT ON COLUMN orders.customer_id IS 'who ordered';
COMMENT ON CONSTRAINT "referred by" ON customers IS E'it''s a \\ and\na line';
COMMENT ON CONSTRAINT orders_customer_id_item_key ON orders IS 'once each';
COMMENT ON INDEX one_open_order IS 'one at a time';
COMMENT ON INDEX ranking_id IS 'for refreshing';
COMMENT ON VIEW totals IS 'by customer';
COMMENT ON COLUMN totals.items IS 'how many';
COMMENT ON MATERIALIZED VIEW ranking IS 'nightly';
COMMENT ON TRIGGER moved ON orders IS 'never';
COMMENT ON POLICY own ON orders IS 'their own';

INSERT INTO customers (id, name, referrer, created) VALUES
    (7, 'ann', NULL, '2020-01-01Z'), (8, 'bob', 7, '2020-01-01Z'),
    (42, 'cy', 8, '2022-02-22T19:22:22.9999Z');
INSERT INTO orders (customer_id, payer, item, open) VALUES
    (7, NULL, 'tea', true), (8, 7, 'tea', true), (8, 42, 'jam', false);
INSERT INTO profiles VALUES (8, 'hi');
INSERT INTO "Back Office".odd VALUES (8, 'jam'), (NULL, NULL);
REFRESH MATERIALIZED VIEW ranking;
