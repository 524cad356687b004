-- Adds uuidkit's functions to MySQL or MariaDB. uuidkit.so must be in the plugin folder, on every
-- replica too. Of two types in comments, MySQL reads the first and MariaDB the second.
CREATE FUNCTION IF NOT EXISTS uuidkit_v1 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v4 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v6 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v7 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_seq RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v3 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v5 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_sha256 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v7_at RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_seq_at RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v7_from RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_seq_from RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v6_floor RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v7_floor RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_seq_floor RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_time RETURNS /*!80000 REAL */ /*M! DECIMAL */
    SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_seq_time RETURNS /*!80000 REAL */ /*M! DECIMAL */
    SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_version RETURNS INTEGER SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_parse RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_format RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v1_to_v6 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_v6_to_v1 RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_mask RETURNS STRING SONAME 'uuidkit.so';
CREATE FUNCTION IF NOT EXISTS uuidkit_unmask RETURNS STRING SONAME 'uuidkit.so';
-- Fails, and says why, if this build does not suit the server.
SET @uuidkit = uuidkit_v4(), @uuidkit = NULL;
