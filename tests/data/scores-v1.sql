-- A version 1 score file. Every later release must open it whole, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('player','Zoë');
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, settings TEXT NOT NULL, player TEXT NOT NULL,
        finished_at TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL, won INTEGER,
        practice INTEGER NOT NULL, abandoned INTEGER NOT NULL, par INTEGER, daily TEXT,
        moves TEXT NOT NULL);
INSERT INTO "rounds" VALUES(1,'hilo','{"max": 100}','Zoë','2026-12-01T12:00:00.000+00:00','k3x9q',7,1,0,0,7,NULL,'[50, 75, 88, 82, 85, 87, 86]');
INSERT INTO "rounds" VALUES(2,'hilo','{"max": 100}','Zoë','2026-12-01T12:01:00.000+00:00','k3x9q',5,1,0,0,7,NULL,'[50, 25, 37, 31, 34]');
INSERT INTO "rounds" VALUES(3,'warmer','{"level": "hard"}','=1+1','2026-12-01T12:02:00.000+00:00','k3x9q',1,0,0,1,6,NULL,'[100]');
INSERT INTO "rounds" VALUES(4,'bopit','{"decay": 0.93, "keys": "abcdefghijklmnopqrstuvwxyz", "min_time": 0.45, "start_time": 2.5}','Zoë','2026-12-01T12:03:00.000+00:00','k3x9q',1,NULL,0,0,NULL,NULL,'[["k", "k", 0.412], ["d", null, 2.357]]');
INSERT INTO "rounds" VALUES(5,'ascii','{"base": "hex", "decay": 0.93, "keys": "ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz", "min_time": 1.5, "no_table": true, "start_time": 8.0}','名前','2026-12-01T12:04:00.000+00:00','k3x9q',0,NULL,0,0,NULL,NULL,'[["m", "M", 1.5]]');
INSERT INTO "rounds" VALUES(6,'code','{}','Zoë','2026-12-01T12:05:00.000+00:00','k3x9q',1,1,1,0,4,NULL,'["DownUpDown"]');
INSERT INTO "rounds" VALUES(7,'cracker','{"poles": 6}','Zoë','2026-12-01T12:06:00.000+00:00','k3x9q',1,1,0,0,5,'2026-12-01','["UpDownDownUpDownUp"]');
CREATE TABLE standings (
        player TEXT NOT NULL, game TEXT NOT NULL, settings TEXT NOT NULL, played INTEGER NOT NULL,
        best INTEGER, run INTEGER NOT NULL, longest INTEGER NOT NULL, recent TEXT NOT NULL,
        played_at TEXT NOT NULL, PRIMARY KEY (player, game, settings));
INSERT INTO "standings" VALUES('Zoë','hilo','{"max": 100}',2,5,2,2,'[7, 5]','2026-12-01T12:01:00.000+00:00');
INSERT INTO "standings" VALUES('=1+1','warmer','{"level": "hard"}',1,NULL,0,0,'[null]','2026-12-01T12:02:00.000+00:00');
INSERT INTO "standings" VALUES('Zoë','bopit','{"decay": 0.93, "keys": "abcdefghijklmnopqrstuvwxyz", "min_time": 0.45, "start_time": 2.5}',1,1,0,0,'[1]','2026-12-01T12:03:00.000+00:00');
INSERT INTO "standings" VALUES('名前','ascii','{"base": "hex", "decay": 0.93, "keys": "ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz", "min_time": 1.5, "no_table": true, "start_time": 8.0}',1,0,0,0,'[0]','2026-12-01T12:04:00.000+00:00');
INSERT INTO "standings" VALUES('Zoë','code','{}',1,NULL,0,0,'[]','2026-12-01T12:05:00.000+00:00');
INSERT INTO "standings" VALUES('Zoë','cracker','{"poles": 6}',1,1,1,1,'[1]','2026-12-01T12:06:00.000+00:00');
CREATE INDEX rounds_by_game ON rounds (player, game);
CREATE INDEX rounds_by_day ON rounds (player, daily, game) WHERE daily IS NOT NULL;
COMMIT;
