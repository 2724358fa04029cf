-- A version 3 score file. Every later release must open it whole, so never edit it.
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE about (version INTEGER NOT NULL, edited INTEGER NOT NULL);
INSERT INTO "about" VALUES(3,0);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('unreadable rows','');
INSERT INTO "preferences" VALUES('player','Zoë');
INSERT INTO "preferences" VALUES('stamp','e6902a2fe6b65388');
CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, settings TEXT NOT NULL, player TEXT NOT NULL, finished_at TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL, won INTEGER, practice INTEGER NOT NULL, abandoned INTEGER NOT NULL, par INTEGER, daily TEXT, moves TEXT NOT NULL, skill INTEGER, tour TEXT, stage INTEGER, points INTEGER, secret INTEGER, helped INTEGER NOT NULL DEFAULT 0, hints INTEGER, bookmark TEXT, token TEXT, setup TEXT);
INSERT INTO "rounds" VALUES(1,'hilo','{"blind": false, "max": 100}','Zoë','2026-12-03T12:00:00.700+00:00','nvvtu',1,0,1,1,7,NULL,'[50]',100,NULL,NULL,NULL,NULL,1,1,NULL,NULL,'{"max": 100}');
INSERT INTO "rounds" VALUES(2,'hilo','{"twist": true}','Zoë','2026-12-03T12:00:01.800+00:00','tvuar',7,1,1,0,9,NULL,'[50, 75, 62, 25, 90, 80, 86]',82,NULL,NULL,NULL,86,0,0,NULL,NULL,'{"twist": true}');
INSERT INTO "rounds" VALUES(3,'warmer','{"twist": true}','Zoë','2026-12-03T12:00:03.300+00:00','cyre4',3,1,1,0,6,NULL,'["F4", "M3", "K6"]',83,NULL,NULL,NULL,91,0,0,NULL,NULL,'{"twist": true}');
INSERT INTO "rounds" VALUES(4,'cracker','{"poles": 6, "twist": true}','Zoë','2026-12-03T12:00:04.700+00:00','ghsnw',2,1,1,0,1,NULL,'["UpDownDownUpUpDown", "UpDownDownUpDownUp"]',50,NULL,NULL,NULL,37,0,0,NULL,NULL,'{"twist": true}');
INSERT INTO "rounds" VALUES(5,'bopit','{"decay": 0.93, "lives": 1, "min_time": 0.45, "start_time": 2.5, "twist": true}','Zoë','2026-12-03T12:00:08.700+00:00','cwef3',5,NULL,0,0,NULL,NULL,'[["Press: p", "p", 0.35], ["Press: d", "d", 0.25], ["Press: i", "i", 0.25], ["Press: j", "j", 0.25], ["Twice: p", "p", 0.3], ["Press: a", "!", 0.05]]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'{"twist": true}');
INSERT INTO "rounds" VALUES(6,'ascii','{"base": "dec", "decay": 0.93, "lives": 1, "min_time": 1.5, "no_table": false, "start_time": 8.0, "twist": true}','Zoë','2026-12-03T12:00:13.150+00:00','k2p68',3,NULL,0,0,NULL,NULL,'[["O", "O", 0.45], ["n", "n", 0.45], ["t", "t", 0.55], ["h", "Q", 0.45]]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'{"twist": true}');
INSERT INTO "rounds" VALUES(7,'hilo','{"blind": false, "max": 100}','Zoë','2026-12-03T12:00:14.300+00:00','g5rhu',1,1,1,0,7,NULL,'[3]',6,'2026-12-03T12:00:14.150/normal/k3x9q',1,106,NULL,0,0,NULL,NULL,'{"max": 100}');
INSERT INTO "rounds" VALUES(8,'bopit','{"decay": 0.93, "keys": "abcdefghijklmnopqrstuvwxyz", "lives": 1, "min_time": 0.45, "start_time": 2.5}','Zoë','2026-12-03T12:00:17.716+00:00','j7wxj',10,NULL,1,0,NULL,NULL,'[["p", "p", 0.17], ["i", "i", 0.077], ["j", "j", 0.083], ["l", "l", 0.073], ["n", "n", 0.08], ["t", "t", 0.07], ["w", "w", 0.077], ["v", "v", 0.083], ["b", "b", 0.073], ["e", "e", 0.08]]',NULL,'2026-12-03T12:00:14.150/normal/k3x9q',2,196,NULL,0,0,NULL,NULL,'{}');
INSERT INTO "rounds" VALUES(9,'hilo','{"blind": false, "max": 1000}','Zoë','2026-12-03T12:00:19.566+00:00','t5bjj',2,1,0,0,10,'2026-12-03','[500, 964]',57,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'{"max": 1000}');
INSERT INTO "rounds" VALUES(10,'bopit','{"decay": 0.93, "lives": 1, "min_time": 0.45, "start_time": 2.5, "twist": true}','Zoë','2026-12-03T12:00:22.816+00:00','g985z',2,NULL,0,1,NULL,'2026-12-03','[["Press: p", "p", 0.35], ["Press: x", "x", 0.25]]',NULL,NULL,NULL,NULL,NULL,0,0,'[1, 1, "Press: t"]','261eb1aaaaa9dead','{"twist": true}');
INSERT INTO "rounds" VALUES(11,'warmer','{"blind": false, "level": "hard"}','Zoë','2026-12-03T12:00:23.066+00:00','yx4z6',1,0,0,1,6,'2026-12-03','[100]',100,NULL,NULL,NULL,NULL,0,0,NULL,'1e04279f3796add3','{"level": "hard"}');
CREATE TABLE settings (player TEXT, game TEXT, flags TEXT, PRIMARY KEY (player, game));
INSERT INTO "settings" VALUES('Zoë','hilo','{"max": 100}');
CREATE TABLE totals (player TEXT, game TEXT, setup TEXT, standing TEXT, token TEXT,
        before TEXT, PRIMARY KEY (player, game, setup));
INSERT INTO "totals" VALUES('Zoë','hilo','{"twist": true}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-03T12:00:01.800+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','warmer','{"twist": true}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-03T12:00:03.300+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','cracker','{"twist": true}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-03T12:00:04.700+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','ascii','{"twist": true}','{"played": 1, "best": 3, "run": 0, "longest": 0, "recent": [3], "played_at": "2026-12-03T12:00:13.150+00:00", "counted": 1, "scores": [[3, 1]], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','hilo','{"max": 100}','{"played": 2, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-03T12:00:14.300+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','bopit','{}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-03T12:00:17.716+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','hilo','{"max": 1000}','{"played": 1, "best": 2, "run": 1, "longest": 1, "recent": [2], "played_at": "2026-12-03T12:00:19.566+00:00", "counted": 1, "scores": [[2, 1]], "skills": [57]}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','bopit','{"twist": true}','{"played": 2, "best": 5, "run": 0, "longest": 0, "recent": [5, null], "played_at": "2026-12-03T12:00:22.816+00:00", "counted": 2, "scores": [[5, 1]], "skills": []}','261eb1aaaaa9dead','{"played": 1, "best": 5, "run": 0, "longest": 0, "recent": [5], "played_at": "2026-12-03T12:00:08.700+00:00", "counted": 1, "scores": [[5, 1]], "skills": []}');
INSERT INTO "totals" VALUES('Zoë','warmer','{"level": "hard"}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [null], "played_at": "2026-12-03T12:00:23.066+00:00", "counted": 1, "scores": [], "skills": []}','1e04279f3796add3','{"played": 0, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "", "counted": 0, "scores": [], "skills": []}');
CREATE INDEX rounds_by_setup ON rounds (player, game, setup, finished_at);
CREATE INDEX rounds_by_day ON rounds (player, daily, game) WHERE daily IS NOT NULL;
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
