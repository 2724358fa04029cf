-- A version 2 score file. Every later release must open it whole, so never edit it.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE about (version INTEGER NOT NULL, edited INTEGER NOT NULL);
INSERT INTO "about" VALUES(2,0);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('player','Zoë');
INSERT INTO "preferences" VALUES('unreadable rows','');
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, settings TEXT NOT NULL, player TEXT NOT NULL,
        finished_at TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL, won INTEGER,
        practice INTEGER NOT NULL, abandoned INTEGER NOT NULL, par INTEGER, daily TEXT,
        moves TEXT NOT NULL, skill INTEGER, tour TEXT, stage INTEGER, points INTEGER, secret INTEGER, helped INTEGER NOT NULL DEFAULT 0, token TEXT, setup TEXT);
INSERT INTO "rounds" VALUES(1,'hilo','{"max": 100}','Zoë','2026-12-01T12:00:00.000+00:00','k3x9q',7,1,0,0,7,NULL,'[50, 75, 88, 82, 85, 87, 86]',100,NULL,NULL,NULL,NULL,0,NULL,'{"max": 100}');
INSERT INTO "rounds" VALUES(2,'hilo','{"max": 100}','Zoë','2026-12-01T12:01:00.000+00:00','k3x9q',5,1,0,0,7,NULL,'[50, 25, 37, 31, 34]',100,NULL,NULL,NULL,NULL,0,NULL,'{"max": 100}');
INSERT INTO "rounds" VALUES(3,'warmer','{"level": "hard"}','=1+1','2026-12-01T12:02:00.000+00:00','k3x9q',1,0,0,1,6,NULL,'[100]',100,NULL,NULL,NULL,NULL,0,NULL,'{"level": "hard"}');
INSERT INTO "rounds" VALUES(4,'bopit','{"decay": 0.93, "keys": "abcdefghijklmnopqrstuvwxyz", "min_time": 0.45, "start_time": 2.5}','Zoë','2026-12-01T12:03:00.000+00:00','k3x9q',1,NULL,0,0,NULL,NULL,'[["k", "k", 0.412], ["d", null, 2.357]]',NULL,NULL,NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "rounds" VALUES(5,'ascii','{"base": "hex", "decay": 0.93, "keys": "ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz", "min_time": 1.5, "no_table": true, "start_time": 8.0}','名前','2026-12-01T12:04:00.000+00:00','k3x9q',0,NULL,0,0,NULL,NULL,'[["m", "M", 1.5]]',NULL,NULL,NULL,NULL,NULL,0,NULL,'{"base": "hex", "no_table": true}');
INSERT INTO "rounds" VALUES(6,'code','{}','Zoë','2026-12-01T12:05:00.000+00:00','k3x9q',1,1,1,0,4,NULL,'["DownUpDown"]',NULL,NULL,NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "rounds" VALUES(7,'cracker','{"poles": 6}','Zoë','2026-12-01T12:06:00.000+00:00','k3x9q',1,1,0,0,5,'2026-12-01','["UpDownDownUpDownUp"]',100,NULL,NULL,NULL,NULL,0,NULL,'{}');
INSERT INTO "rounds" VALUES(8,'warmer','{"blind": false, "level": "hard"}','Zoë','2026-12-02T12:00:00.550+00:00','wbjeb',3,1,1,0,6,NULL,'[100, 20, 37]',81,NULL,NULL,NULL,37,0,NULL,'{"level": "hard"}');
INSERT INTO "rounds" VALUES(9,'code','{}','Zoë','2026-12-02T12:00:00.700+00:00','g6tta',1,0,1,1,4,NULL,'["UpDownDown"]',NULL,NULL,NULL,NULL,NULL,1,NULL,'{}');
INSERT INTO "rounds" VALUES(10,'hilo','{"blind": false, "max": 1000}','Zoë','2026-12-02T12:00:00.950+00:00','fz3s2',1,0,0,1,10,'2026-12-02','[500]',100,NULL,NULL,NULL,NULL,0,'969b4ed6344cffd4','{"max": 1000}');
INSERT INTO "rounds" VALUES(11,'hilo','{"blind": false, "max": 100}','Zoë','2026-12-02T12:00:01.250+00:00','g5rhu',1,1,0,0,7,NULL,'[3]',6,'2026-12-02T12:00:01.100/normal/k3x9q',1,106,NULL,0,NULL,'{"max": 100}');
INSERT INTO "rounds" VALUES(12,'bopit','{"decay": 0.93, "keys": "abcdefghijklmnopqrstuvwxyz", "lives": 1, "min_time": 0.45, "start_time": 2.5}','Zoë','2026-12-02T12:00:04.350+00:00','j7wxj',0,NULL,0,0,NULL,NULL,'[["p", "!", 0.55]]',NULL,'2026-12-02T12:00:01.100/normal/k3x9q',2,0,NULL,0,NULL,'{}');
CREATE TABLE settings (player TEXT, game TEXT, flags TEXT, PRIMARY KEY (player, game));
INSERT INTO "settings" VALUES('Zoë','bopit','{"pace": "relaxed"}');
CREATE TABLE totals (player TEXT, game TEXT, setup TEXT, standing TEXT, token TEXT,
        before TEXT, PRIMARY KEY (player, game, setup));
INSERT INTO "totals" VALUES('=1+1','warmer','{"level": "hard"}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [null], "played_at": "2026-12-01T12:02:00.000+00:00", "counted": 1, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','cracker','{}','{"played": 1, "best": 1, "run": 1, "longest": 1, "recent": [1], "played_at": "2026-12-01T12:06:00.000+00:00", "counted": 1, "scores": [[1, 1]], "skills": [100]}',NULL,NULL);
INSERT INTO "totals" VALUES('名前','ascii','{"base": "hex", "no_table": true}','{"played": 1, "best": 0, "run": 0, "longest": 0, "recent": [0], "played_at": "2026-12-01T12:04:00.000+00:00", "counted": 1, "scores": [[0, 1]], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','warmer','{"level": "hard"}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-02T12:00:00.550+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','code','{}','{"played": 2, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-02T12:00:00.700+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','hilo','{"max": 1000}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [null], "played_at": "2026-12-02T12:00:00.950+00:00", "counted": 1, "scores": [], "skills": []}','969b4ed6344cffd4','{"played": 0, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "", "counted": 0, "scores": [], "skills": []}');
INSERT INTO "totals" VALUES('Zoë','hilo','{"max": 100}','{"played": 3, "best": 5, "run": 2, "longest": 2, "recent": [7, 5], "played_at": "2026-12-02T12:00:01.250+00:00", "counted": 2, "scores": [[5, 1], [7, 1]], "skills": [100, 100]}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','bopit','{}','{"played": 2, "best": 1, "run": 0, "longest": 0, "recent": [1], "played_at": "2026-12-02T12:00:04.350+00:00", "counted": 1, "scores": [[1, 1]], "skills": []}',NULL,NULL);
CREATE INDEX rounds_by_day ON rounds (player, daily, game) WHERE daily IS NOT NULL;
CREATE INDEX rounds_by_setup ON rounds (player, game, setup, finished_at);
CREATE INDEX rounds_by_tour ON rounds (player, tour, stage, points, practice)
        WHERE tour IS NOT NULL;
CREATE INDEX rounds_by_token ON rounds (token) WHERE token IS NOT NULL;
CREATE TRIGGER rounds_insert AFTER insert ON rounds
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END;
CREATE TRIGGER rounds_update AFTER update ON rounds
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END;
CREATE TRIGGER rounds_delete AFTER delete ON rounds
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END;
CREATE TRIGGER totals_insert AFTER insert ON totals
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END;
CREATE TRIGGER totals_update AFTER update ON totals
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END;
CREATE TRIGGER totals_delete AFTER delete ON totals
            BEGIN UPDATE about SET edited = 1 WHERE NOT edited; END;
COMMIT;
