-- A version 4 score file. Every later release must open it whole, so never edit it.
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE about (version INTEGER NOT NULL, edited INTEGER NOT NULL);
INSERT INTO "about" VALUES(4,0);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('unreadable rows','');
INSERT INTO "preferences" VALUES('player','Zoë');
INSERT INTO "preferences" VALUES('stamp','2a8c79bdde3c1dd9');
CREATE TABLE rounds (id INTEGER PRIMARY KEY, game TEXT NOT NULL, settings TEXT NOT NULL, player TEXT NOT NULL, finished_at TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL, won INTEGER, practice INTEGER NOT NULL, abandoned INTEGER NOT NULL, par INTEGER, daily TEXT, moves TEXT NOT NULL, skill INTEGER, tour TEXT, stage INTEGER, points INTEGER, secret INTEGER, helped INTEGER NOT NULL DEFAULT 0, hints INTEGER, bookmark TEXT, token TEXT, round_id TEXT, setup TEXT);
INSERT INTO "rounds" VALUES(1,'hilo','{"blind": false, "max": 100}','Zoë','2026-12-30T12:00:00.650+00:00','q6db4',1,0,1,1,7,NULL,'[5]',10,NULL,NULL,NULL,NULL,1,1,NULL,NULL,'r892747f7e373499b','{"max": 100}');
INSERT INTO "rounds" VALUES(2,'warmer','{"twist": true}','Zoë','2026-12-30T12:00:01.150+00:00','z2vzn',3,1,1,0,6,NULL,'["F4", "M3", "K6"]',83,NULL,NULL,NULL,91,0,0,NULL,NULL,'r61ba258f9d96612f','{"twist": true}');
INSERT INTO "rounds" VALUES(3,'hilo','{"blind": true, "max": 1000}','Zoë','2026-12-30T12:00:02.400+00:00','tgvjh',1,1,0,0,10,'2026-12-30','[435]',87,NULL,NULL,90,NULL,0,0,NULL,NULL,'rf8d349f7c7efc76a','{"blind": true, "max": 1000}');
INSERT INTO "rounds" VALUES(4,'bopit','{"decay": 0.93, "lives": 1, "min_time": 0.45, "start_time": 2.5, "twist": true}','Zoë','2026-12-30T12:00:08.250+00:00','a25t8',3,NULL,0,0,NULL,'2026-12-30','[["Press: h", "h", 0.35], ["Press: u", "u", 0.25], ["Press: q", "q", 0.25], ["Press: w", null, 2.357]]',NULL,NULL,NULL,6,NULL,0,0,NULL,NULL,'r9c849992a76f276c','{"twist": true}');
INSERT INTO "rounds" VALUES(5,'cracker','{"poles": 6, "twist": true}','Zoë','2026-12-30T12:00:16.150+00:00','vpe8d',1,1,0,0,1,'2026-12-30','["UpDownUpDownDownUp"]',100,NULL,NULL,100,NULL,0,0,NULL,NULL,'r77d44596517b6d78','{"twist": true}');
INSERT INTO "rounds" VALUES(6,'hilo','{"blind": false, "max": 100}','Zoë','2026-12-30T12:00:18.350+00:00','g5rhu',1,1,1,0,7,NULL,'[3]',6,'2026-12-30T12:00:18.200/normal/k3x9q',1,106,NULL,0,0,NULL,NULL,'r91fe147cb19086b7','{"max": 100}');
INSERT INTO "rounds" VALUES(7,'bopit','{"decay": 0.93, "keys": "abcdefghijklmnopqrstuvwxyz", "lives": 1, "min_time": 0.45, "start_time": 2.5}','Zoë','2026-12-30T12:00:21.766+00:00','j7wxj',10,NULL,1,0,NULL,NULL,'[["p", "p", 0.17], ["i", "i", 0.077], ["j", "j", 0.083], ["l", "l", 0.073], ["n", "n", 0.08], ["t", "t", 0.07], ["w", "w", 0.077], ["v", "v", 0.083], ["b", "b", 0.073], ["e", "e", 0.08]]',NULL,'2026-12-30T12:00:18.200/normal/k3x9q',2,196,NULL,0,0,NULL,NULL,'r18e1296440471bbd','{}');
INSERT INTO "rounds" VALUES(8,'mine','{}','Zoë','2026-12-30T12:00:23.266+00:00','murt8',1,1,0,0,NULL,NULL,'["1"]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'r2877d2b5d4187644','{}');
INSERT INTO "rounds" VALUES(9,'mine','{}','Zoë','2026-12-30T12:00:23.466+00:00','vzt9e',3,1,0,0,NULL,NULL,'["1", "2", "3"]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'r76ad943af2f7c35a','{}');
INSERT INTO "rounds" VALUES(10,'hops','{}','Zoë','2026-12-30T12:00:23.666+00:00','vd4nn',3,1,0,0,NULL,NULL,'["1", "2", "3"]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'rcd5731ba455e3795','{}');
INSERT INTO "rounds" VALUES(11,'hops','{}','Zoë','2026-12-30T12:00:23.766+00:00','egvtz',1,1,0,0,NULL,NULL,'["1"]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,'r386eff165f2e3cf5','{}');
INSERT INTO "rounds" VALUES(12,'hilo','{"twist": true}','Zoë','2026-12-31T12:00:00.200+00:00','en3xu',1,0,0,1,9,'2026-12-31','[50]',100,NULL,NULL,0,NULL,0,0,NULL,'rc4b2f4ba7733e9aa','r0f22880b5966d0c9','{"twist": true}');
CREATE TABLE settings (player TEXT, game TEXT, flags TEXT, PRIMARY KEY (player, game));
INSERT INTO "settings" VALUES('Zoë','hilo','{"max": 100}');
INSERT INTO "settings" VALUES('Zoë','game mine','{"title": "Mine", "units": ["move", "moves"], "more_is_better": false}');
INSERT INTO "settings" VALUES('Zoë','game hops','{"title": "Hops", "units": ["hop", "hops"], "more_is_better": true}');
CREATE TABLE totals (player TEXT, game TEXT, setup TEXT, standing TEXT, token TEXT,
        before TEXT, PRIMARY KEY (player, game, setup));
INSERT INTO "totals" VALUES('Zoë','warmer','{"twist": true}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-30T12:00:01.150+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','hilo','{"blind": true, "max": 1000}','{"played": 1, "best": 1, "run": 1, "longest": 1, "recent": [1], "played_at": "2026-12-30T12:00:02.400+00:00", "counted": 1, "scores": [[1, 1]], "skills": [87]}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','bopit','{"twist": true}','{"played": 1, "best": 3, "run": 0, "longest": 0, "recent": [3], "played_at": "2026-12-30T12:00:08.250+00:00", "counted": 1, "scores": [[3, 1]], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','cracker','{"twist": true}','{"played": 1, "best": 1, "run": 1, "longest": 1, "recent": [1], "played_at": "2026-12-30T12:00:16.150+00:00", "counted": 1, "scores": [[1, 1]], "skills": [100]}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','hilo','{"max": 100}','{"played": 2, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-30T12:00:18.350+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','bopit','{}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "2026-12-30T12:00:21.766+00:00", "counted": 0, "scores": [], "skills": []}',NULL,NULL);
INSERT INTO "totals" VALUES('Zoë','hilo','{"twist": true}','{"played": 1, "best": null, "run": 0, "longest": 0, "recent": [null], "played_at": "2026-12-31T12:00:00.200+00:00", "counted": 1, "scores": [], "skills": [null]}','rc4b2f4ba7733e9aa','{"played": 0, "best": null, "run": 0, "longest": 0, "recent": [], "played_at": "", "counted": 0, "scores": [], "skills": []}');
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
