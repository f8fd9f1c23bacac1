CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- The GM's own ships, as ship files.
CREATE TABLE ships (id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL) STRICT;

-- Fights that are being set up.
CREATE TABLE setups (id INTEGER PRIMARY KEY AUTOINCREMENT, setup TEXT NOT NULL) STRICT;

CREATE TABLE fights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    game TEXT NOT NULL,
    -- When it last changed, in seconds since 1970.
    played INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- The records of a save, in the order of their rowid.
CREATE TABLE records (id INTEGER PRIMARY KEY, fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE, record TEXT NOT NULL) STRICT;
CREATE INDEX records_of_fight ON records (fight);

-- kind is gm, side or screen. The GM's link has no side.
CREATE TABLE links (token TEXT PRIMARY KEY, fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE, kind TEXT NOT NULL, side INTEGER) STRICT;
CREATE INDEX links_of_fight ON links (fight);

-- The device that plays each crew member.
CREATE TABLE claims (
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    ship INTEGER NOT NULL,
    member INTEGER NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (fight, ship, member)
) STRICT;
