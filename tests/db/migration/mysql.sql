-- A schema with all that the script must carry.
SET time_zone = '+00:00';
CREATE TABLE customers (
    id BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY COMMENT 'it''s a \\ key',
    name VARCHAR(20) NOT NULL,
    referrer BIGINT UNSIGNED,
    created DATETIME(6),
    touched TIMESTAMP NOT NULL DEFAULT '2021-01-01 00:00:00' ON UPDATE CURRENT_TIMESTAMP,
    CONSTRAINT `referred by` FOREIGN KEY (referrer) REFERENCES customers (id) ON DELETE SET NULL);
CREATE TABLE orders (
    number INT AUTO_INCREMENT PRIMARY KEY,
    customer_id BIGINT UNSIGNED NOT NULL COMMENT 'who ordered',
    payer BIGINT UNSIGNED INVISIBLE,
    item VARCHAR(20) NOT NULL CHECK (item <> ''),
    open BOOLEAN NOT NULL DEFAULT FALSE,
    if_open BOOLEAN AS (NULLIF(open, FALSE)) VIRTUAL,
    placed TIMESTAMP NOT NULL DEFAULT '2021-03-04 00:00:00' ON UPDATE CURRENT_TIMESTAMP,
    UNIQUE (customer_id, item),
    UNIQUE one_open_order (customer_id, if_open),
    KEY by_item (item(3), customer_id DESC) COMMENT 'for reports',
    FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE ON UPDATE CASCADE,
    FOREIGN KEY (payer) REFERENCES customers (id));
CREATE TABLE profiles (customer_id BIGINT UNSIGNED PRIMARY KEY, motto TEXT,
    FOREIGN KEY (customer_id) REFERENCES customers (ID) ON DELETE CASCADE);
CREATE TABLE Profiles (customer_id BIGINT UNSIGNED PRIMARY KEY);
CREATE TABLE `it's ``odd``; %s \g
DROP TABLE orders; --` (
    `select` BIGINT UNSIGNED,
    `Größe; --` VARCHAR(20),
    CONSTRAINT `a ``key``` FOREIGN KEY (`select`, `Größe; --`) REFERENCES orders (customer_id, item)
        ON DELETE CASCADE,
    CONSTRAINT another FOREIGN KEY (`select`) REFERENCES profiles (customer_id) ON DELETE CASCADE);

CREATE VIEW odd AS SELECT `select` AS owner, `Größe; --` AS item FROM `it's ``odd``; %s \g
DROP TABLE orders; --`;
CREATE VIEW totals AS SELECT c.id, c.name, COUNT(o.item) AS items
    FROM customers c LEFT JOIN orders o ON o.customer_id = c.id GROUP BY c.id, c.name;
CREATE VIEW `Big
Spenders` AS SELECT name FROM customers WHERE id IN (SELECT id FROM totals WHERE items > 1);
CREATE TRIGGER tidy BEFORE INSERT ON orders FOR EACH ROW SET NEW.item = TRIM(NEW.item);

GRANT SELECT (id, name), UPDATE (referrer) ON customers TO reader@localhost;
GRANT SELECT ON totals TO reader@localhost;

INSERT INTO customers (id, name, referrer, created) VALUES
    (7, 'ann', NULL, '2020-01-01'), (18446744073709551610, 'bob', 7, '2020-01-01'),
    (42, 'cy', 18446744073709551610, '2022-02-22 19:22:22.9999');
INSERT INTO orders (customer_id, payer, item, open) VALUES (7, NULL, 'tea', TRUE),
    (18446744073709551610, 7, 'tea', TRUE), (18446744073709551610, 42, 'jam', FALSE);
INSERT INTO profiles VALUES (18446744073709551610, 'hi');
INSERT INTO Profiles VALUES (7);
INSERT INTO odd VALUES (18446744073709551610, 'jam'), (NULL, NULL);
