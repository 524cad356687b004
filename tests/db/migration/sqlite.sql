-- A schema with all that the script must carry.
CREATE TABLE customers ( -- id INTEGER, in a comment (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL COLLATE NOCASE DEFAULT 'a, (b',
    referrer /*INT*/ int CONSTRAINT "referred by" REFERENCES Customers ON DELETE SET NULL,
    created TEXT, -- when
    CHECK (referrer <> id));
CREATE TABLE orders (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    price DECIMAL(10, 2),
    customer_id UNSIGNED BIG INT NOT NULL REFERENCES customers (ID) ON DELETE CASCADE ON UPDATE CASCADE,
    payer,
    item TEXT NOT NULL,
    open BOOLEAN NOT NULL DEFAULT 0,
    loud TEXT AS (upper(item)) STORED,
    UNIQUE (customer_id, item) ON CONFLICT REPLACE,
    FOREIGN KEY (PAYER) REFERENCES customers DEFERRABLE INITIALLY DEFERRED);
CREATE UNIQUE INDEX one_open_order ON orders (customer_id) WHERE open;
CREATE INDEX who_pays ON Orders (coalesce(payer, customer_id) DESC);
CREATE TABLE profiles (integer INTEGER PRIMARY KEY REFERENCES customers ON DELETE CASCADE, motto TEXT) STRICT;
CREATE TABLE "it's ""odd""; %s
.quit
DROP TABLE orders; --" (
    [Größe, --] TEXT,
    Äint INT,
    CONSTRAINT `a ``key``` FOREIGN KEY (Äint, [Größe, --]) REFERENCES orders (customer_id, item)
        ON DELETE CASCADE,
    FOREIGN KEY (Äint) REFERENCES profiles ON DELETE CASCADE);

CREATE VIEW odd AS SELECT Äint AS owner, [Größe, --] AS item FROM "it's ""odd""; %s
.quit
DROP TABLE orders; --";
CREATE VIEW totals AS SELECT c.id, c.name, count(o.item) AS items
    FROM customers c LEFT JOIN orders o ON o.customer_id = c.id GROUP BY c.id;
CREATE TABLE log (line TEXT);
CREATE TRIGGER added AFTER INSERT ON orders BEGIN INSERT INTO log VALUES (NEW.item); END;
CREATE TRIGGER removed AFTER DELETE ON orders BEGIN INSERT INTO log VALUES (OLD.item); END;
CREATE TRIGGER fill INSTEAD OF INSERT ON odd BEGIN
    INSERT INTO "it's ""odd""; %s
.quit
DROP TABLE orders; --" VALUES (NEW.item, NEW.owner);
END;

INSERT INTO customers (id, name, referrer, created) VALUES
    (7, 'ann', NULL, '2020-01-01'), (8, 'bob', 7, '2020-01-01'), (42, 'cy', 8, '2022-02-22 19:22:22.9999');
INSERT INTO orders (customer_id, payer, item, open) VALUES
    (7, NULL, 'tea', 1), (8, 7, 'tea', 1), (8, 42, 'jam', 0), (42, NULL, 'gone', 0);
DELETE FROM orders WHERE item = 'gone';
INSERT INTO profiles VALUES (8, 'hi');
INSERT INTO odd VALUES (8, 'jam'), (NULL, NULL);
