BEGIN TRANSACTION;
CREATE TABLE codes (
	kind TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	value TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (kind, hash)
);
CREATE TABLE documents (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (player_id, name)
);
INSERT INTO "documents" VALUES('a9d651a2a9602fef','house-rules',1,'{"rules":"family"}');
INSERT INTO "documents" VALUES('a9d651a2a9602fef','puzzles',1,'{"rating":851,"streak":1,"answers":1,"solved":{"0-2":1},"missed":{}}');
INSERT INTO "documents" VALUES('a9d651a2a9602fef','lessons',1,'{"finished":[],"reached":{"the-table":1},"owed":{},"asked":{},"drills":0,"streak":0,"last_drill":""}');
INSERT INTO "documents" VALUES('a9d651a2a9602fef','daily',1,'{"2025-04-02":"8fa01fa1b174da88a8d64b7e"}');
INSERT INTO "documents" VALUES('a9d651a2a9602fef','progress',2,'{"8fa01fa1b174da88a8d64b7e":{"version":6,"left_out":0,"hands":[]},"7a3afc172037750357f0bdbd":{"version":112,"left_out":0,"hands":[{"table":"7a3afc172037750357f0bdbd","game":1,"hand":1,"when":1800000000.0,"won":true,"bidder":false},{"table":"7a3afc172037750357f0bdbd","game":1,"hand":2,"when":1800000000.0,"won":false,"bidder":false},{"table":"7a3afc172037750357f0bdbd","game":1,"hand":3,"when":1800000000.0,"won":true,"bidder":false,"mistakes":[["judging-a-hand",0.0992],["giving-count",0.1132],["giving-count",0.1121]]}]}}');
CREATE TABLE entries (
	table_id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	player_id TEXT, 
	command TEXT, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',1,NULL,NULL,'{"type":"open","at":1800000000.0,"host":"a9d651a2a9602fef","title":null,"purpose":null,"fixed":null,"bots":{"N":"beginner","E":"beginner","W":"beginner"},"version":1}',1798209543.66205);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',2,NULL,NULL,'{"type":"rules","at":1800000000.0,"rules":"all-pass=stuck doubles=no follow-me=no nello=no doubles-choice=no sevens=no plunge=no splash=no plunge-lead=partner game=2m","version":1}',1798209543.66205);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',3,NULL,NULL,'{"type":"settings","at":1800000000.0,"settings":{"play_out":false,"hints":true,"take_backs":true,"chat":"always","grace":45,"clock":0}}',1798209543.66205);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',4,NULL,NULL,'{"type":"sit","at":1800000000.0,"seat":"S","person":["a9d651a2a9602fef","Ann"],"version":1}',1798209543.66205);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',5,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"E","hands":{"N":"6-1 5-5 5-2 4-1 4-0 1-1 0-0","E":"6-3 5-4 5-3 5-0 4-2 3-0 1-0","S":"6-5 6-4 6-2 5-1 4-4 4-3 3-2","W":"6-6 6-0 3-3 3-1 2-2 2-1 2-0"},"score":[0,0],"play_out":false,"version":1}',1798209543.66205);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',6,'a9d651a2a9602fef','gb4M-0','{"type":"move","at":1800000000.0,"seat":"S","action":"pass","version":2}',1798209543.71433);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',7,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"pass","bot":"beginner","version":3}',1798209543.74243);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',8,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"30","bot":"beginner","version":4}',1798209543.75404);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',9,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"pass","bot":"beginner","version":5}',1798209543.77997);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',10,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"ones","bot":"beginner","version":6}',1798209543.79079);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',11,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"1-1","bot":"beginner","version":7}',1798209543.80319);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',12,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"1-0","bot":"beginner","version":8}',1798209543.811);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',13,'a9d651a2a9602fef','gb4M-1','{"type":"move","at":1800000000.0,"seat":"S","action":"5-1","version":9}',1798209543.84868);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',14,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-1","bot":"beginner","version":10}',1798209543.86069);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',15,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"6-1","bot":"beginner","version":11}',1798209543.87403);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',16,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"3-0","bot":"beginner","version":12}',1798209543.88299);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',17,'a9d651a2a9602fef','gb4M-2','{"type":"move","at":1800000000.0,"seat":"S","action":"6-5","version":13}',1798209543.90761);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',18,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"3-1","bot":"beginner","version":14}',1798209543.91296);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',19,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"5-5","bot":"beginner","version":15}',1798209543.92538);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',20,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-3","bot":"beginner","version":16}',1798209543.93637);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',21,'a9d651a2a9602fef','gb4M-3','{"type":"move","at":1800000000.0,"seat":"S","action":"6-4","version":17}',1798209543.96127);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',22,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-0","bot":"beginner","version":18}',1798209543.97538);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',23,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"0-0","bot":"beginner","version":19}',1798209543.99446);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',24,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-0","bot":"beginner","version":20}',1798209543.99907);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',25,'a9d651a2a9602fef','gb4M-4','{"type":"move","at":1800000000.0,"seat":"S","action":"6-2","version":21}',1798209544.02763);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',26,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"6-0","bot":"beginner","version":22}',1798209544.03763);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',27,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"5-2","bot":"beginner","version":23}',1798209544.04705);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',28,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-4","bot":"beginner","version":24}',1798209544.05838);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',29,'a9d651a2a9602fef','gb4M-5','{"type":"move","at":1800000000.0,"seat":"S","action":"4-4","version":25}',1798209544.09853);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',30,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-2","bot":"beginner","version":26}',1798209544.11396);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',31,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"6-3","bot":"beginner","version":27}',1798209544.12953);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',32,'a9d651a2a9602fef','gb4M-6','{"type":"move","at":1800000000.0,"seat":"S","action":"4-3","version":28}',1798209544.15195);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',33,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"6-6","bot":"beginner","version":29}',1798209544.16523);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',34,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"4-1","bot":"beginner","version":30}',1798209544.18419);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',35,NULL,NULL,'{"type":"result","at":1800000000.0,"hand":{"bidder":"N","bid":"30","declaration":"ones","made":true,"marks":{"NS":1,"EW":0}},"score":[1,0],"winner":null,"version":30}',1798209544.18419);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',36,'a9d651a2a9602fef','gb4M-7','{"type":"ready","at":1800000000.0,"seat":"S","version":31}',1798209544.21054);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',37,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"S","hands":{"N":"6-6 6-4 6-0 5-0 4-1 3-3 3-1","E":"6-2 6-1 5-5 5-4 5-3 5-2 0-0","S":"6-5 5-1 4-2 3-2 3-0 2-0 1-1","W":"6-3 4-4 4-3 4-0 2-2 2-1 1-0"},"score":[1,0],"play_out":false,"version":31}',1798209544.21054);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',38,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"pass","bot":"beginner","version":32}',1798209544.2278);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',39,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"pass","bot":"beginner","version":33}',1798209544.24858);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',40,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"30","bot":"beginner","version":34}',1798209544.26257);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',41,'a9d651a2a9602fef','gb4M-8','{"type":"move","at":1800000000.0,"seat":"S","action":"pass","version":35}',1798209544.3215);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',42,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"fives","bot":"beginner","version":36}',1798209544.34349);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',43,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-5","bot":"beginner","version":37}',1798209544.35849);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',44,'a9d651a2a9602fef','gb4M-9','{"type":"move","at":1800000000.0,"seat":"S","action":"6-5","version":38}',1798209544.38045);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',45,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"1-0","bot":"beginner","version":39}',1798209544.39486);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',46,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"5-0","bot":"beginner","version":40}',1798209544.40322);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',47,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-4","bot":"beginner","version":41}',1798209544.41374);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',48,'a9d651a2a9602fef','gb4M-10','{"type":"move","at":1800000000.0,"seat":"S","action":"5-1","version":42}',1798209544.43334);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',49,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-1","bot":"beginner","version":43}',1798209544.44723);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',50,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"3-1","bot":"beginner","version":44}',1798209544.46183);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',51,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"0-0","bot":"beginner","version":45}',1798209544.47774);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',52,'a9d651a2a9602fef','gb4M-11','{"type":"move","at":1800000000.0,"seat":"S","action":"3-0","version":46}',1798209544.55461);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',53,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"4-0","bot":"beginner","version":47}',1798209544.56208);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',54,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"6-0","bot":"beginner","version":48}',1798209544.57441);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',55,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"6-2","bot":"beginner","version":49}',1798209544.58355);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',56,'a9d651a2a9602fef','gb4M-12','{"type":"move","at":1800000000.0,"seat":"S","action":"4-2","version":50}',1798209544.61285);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',57,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"6-3","bot":"beginner","version":51}',1798209544.62657);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',58,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"6-4","bot":"beginner","version":52}',1798209544.64066);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',59,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"3-3","bot":"beginner","version":53}',1798209544.67055);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',60,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-2","bot":"beginner","version":54}',1798209544.68753);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',61,'a9d651a2a9602fef','gb4M-13','{"type":"move","at":1800000000.0,"seat":"S","action":"3-2","version":55}',1798209544.74884);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',62,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"4-3","bot":"beginner","version":56}',1798209544.764);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',63,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"6-1","bot":"beginner","version":57}',1798209544.77956);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',64,'a9d651a2a9602fef','gb4M-14','{"type":"move","at":1800000000.0,"seat":"S","action":"2-0","version":58}',1798209544.81061);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',65,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-2","bot":"beginner","version":59}',1798209544.82283);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',66,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"6-6","bot":"beginner","version":60}',1798209544.83309);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',67,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"4-1","bot":"beginner","version":61}',1798209544.8435);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',68,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-3","bot":"beginner","version":62}',1798209544.85093);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',69,'a9d651a2a9602fef','gb4M-15','{"type":"move","at":1800000000.0,"seat":"S","action":"1-1","version":63}',1798209544.87606);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',70,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"4-4","bot":"beginner","version":64}',1798209544.88234);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',71,NULL,NULL,'{"type":"result","at":1800000000.0,"hand":{"bidder":"E","bid":"30","declaration":"fives","made":true,"marks":{"NS":0,"EW":1}},"score":[1,1],"winner":null,"version":64}',1798209544.88234);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',72,'a9d651a2a9602fef','gb4M-16','{"type":"ready","at":1800000000.0,"seat":"S","version":65}',1798209544.92203);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',73,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"W","hands":{"N":"6-4 5-5 4-4 4-1 2-2 2-0 0-0","E":"6-1 6-0 5-4 5-3 5-1 5-0 1-0","S":"6-6 6-3 4-0 3-2 3-1 3-0 1-1","W":"6-5 6-2 5-2 4-3 4-2 3-3 2-1"},"score":[1,1],"play_out":false,"version":65}',1798209544.92203);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',74,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"30","bot":"beginner","version":66}',1798209544.93835);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',75,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"pass","bot":"beginner","version":67}',1798209544.95537);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',76,'a9d651a2a9602fef','gb4M-17','{"type":"move","at":1800000000.0,"seat":"S","action":"pass","version":68}',1798209544.99469);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',77,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"pass","bot":"beginner","version":69}',1798209545.01178);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',78,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"fours","bot":"beginner","version":70}',1798209545.02305);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',79,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"4-4","bot":"beginner","version":71}',1798209545.04591);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',80,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-4","bot":"beginner","version":72}',1798209545.05897);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',81,'a9d651a2a9602fef','gb4M-18','{"type":"move","at":1800000000.0,"seat":"S","action":"4-0","version":73}',1798209545.10474);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',82,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"4-2","bot":"beginner","version":74}',1798209545.12168);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',83,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"6-4","bot":"beginner","version":75}',1798209545.13844);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',84,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"1-0","bot":"beginner","version":76}',1798209545.15055);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',85,'a9d651a2a9602fef','gb4M-19','{"type":"move","at":1800000000.0,"seat":"S","action":"6-6","version":77}',1798209545.21285);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',86,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"4-3","bot":"beginner","version":78}',1798209545.221);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',87,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"5-5","bot":"beginner","version":79}',1798209545.24235);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',88,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-1","bot":"beginner","version":80}',1798209545.26022);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',89,'a9d651a2a9602fef','gb4M-20','{"type":"move","at":1800000000.0,"seat":"S","action":"6-3","version":81}',1798209545.29153);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',90,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"5-2","bot":"beginner","version":82}',1798209545.30477);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',91,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"2-2","bot":"beginner","version":83}',1798209545.3188);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',92,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"6-0","bot":"beginner","version":84}',1798209545.33764);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',93,'a9d651a2a9602fef','gb4M-21','{"type":"move","at":1800000000.0,"seat":"S","action":"3-2","version":85}',1798209545.39998);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',94,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-1","bot":"beginner","version":86}',1798209545.41371);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',95,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"0-0","bot":"beginner","version":87}',1798209545.43899);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',96,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"5-0","bot":"beginner","version":88}',1798209545.44727);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',97,'a9d651a2a9602fef','gb4M-22','{"type":"move","at":1800000000.0,"seat":"S","action":"3-0","version":89}',1798209545.52243);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',98,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"6-2","bot":"beginner","version":90}',1798209545.54057);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',99,NULL,NULL,'{"type":"result","at":1800000000.0,"hand":{"bidder":"N","bid":"30","declaration":"fours","made":true,"marks":{"NS":1,"EW":0}},"score":[2,1],"winner":"NS","version":90}',1798209545.54057);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',100,'a9d651a2a9602fef','gb4M-23','{"type":"new-game","at":1800000000.0,"seat":"S","version":91}',1798209545.59906);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',101,NULL,NULL,'{"type":"ready","at":1800000000.0,"seat":"S","version":91}',1798209545.59906);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',102,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"E","hands":{"N":"6-6 5-4 5-0 4-4 4-1 3-3 3-1","E":"6-3 6-2 5-5 5-3 5-1 4-0 1-0","S":"6-5 6-4 5-2 4-3 3-0 2-0 1-1","W":"6-1 6-0 4-2 3-2 2-2 2-1 0-0"},"score":[0,0],"play_out":false,"version":91}',1798209545.59906);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',103,'a9d651a2a9602fef','gb4M-24','{"type":"move","at":1800000000.0,"seat":"S","action":"pass","version":92}',1798209545.66241);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',104,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"30","bot":"beginner","version":93}',1798209545.67604);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',105,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"pass","bot":"beginner","version":94}',1798209545.69666);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',106,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"pass","bot":"beginner","version":95}',1798209545.72273);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',107,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"twos","bot":"beginner","version":96}',1798209545.73552);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',108,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"W","action":"2-2","bot":"beginner","version":97}',1798209545.74193);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',109,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"N","action":"3-1","bot":"beginner","version":98}',1798209545.7508);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',110,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"6-2","bot":"beginner","version":99}',1798209545.75706);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',111,'a9d651a2a9602fef','gb4M-25','{"type":"take-back","at":1800000000.0,"seat":"S","keep":0,"unscore":false,"version":100}',1798209545.7945);
INSERT INTO "entries" VALUES('7a3afc172037750357f0bdbd',112,NULL,NULL,'{"type":"hint","at":1800000000.0,"seat":"S"}',1798209545.82228);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',1,NULL,NULL,'{"type":"start","at":1798209551.4473886,"names":{"N":"Zoë","E":"East","S":"South","W":"West"},"rules":{"all-pass":"stuck","doubles":"yes","follow-me":"yes","nello":"yes","doubles-choice":"no","sevens":"yes","plunge":"4","splash":"3","plunge-lead":"partner","game":"7m"},"shaker":"N"}',1798209551.45176);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',2,NULL,NULL,'{"id":"a","type":"hand","at":1798209551.5333672,"hand":{"bidder":"N","bid":"31","trumps":"fours","made":true,"marks":{"NS":1,"EW":0}}}',1798209551.54246);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',3,NULL,NULL,'{"id":"b","type":"hand","at":1798209551.5810761,"hand":{"bidder":"N","bid":"2m","trumps":"nello","made":true,"marks":{"NS":2,"EW":0}}}',1798209551.58565);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',4,NULL,NULL,'{"id":"c","type":"hand","at":1798209551.6200926,"hand":{"bidder":"E","bid":"31","trumps":"fours","made":true,"marks":{"NS":0,"EW":1}}}',1798209551.62923);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',5,NULL,NULL,'{"id":"d","type":"correct","at":1798209551.6647472,"line":"a","hand":{"bidder":"N","bid":"31","trumps":"fours","made":false,"marks":{"NS":0,"EW":1}}}',1798209551.67064);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',6,NULL,NULL,'{"id":"e","type":"strike","at":1798209551.7118895,"line":"c"}',1798209551.71462);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',7,NULL,NULL,'{"id":"f","type":"strike","at":1798209551.7673395,"line":"b"}',1798209551.78068);
INSERT INTO "entries" VALUES('c86d8d1653ff668f0e09336f',8,NULL,NULL,'{"id":"g","type":"undo","at":1798209551.8273718,"target":"f"}',1798209551.82818);
INSERT INTO "entries" VALUES('8fa01fa1b174da88a8d64b7e',1,NULL,NULL,'{"type":"open","at":1800000000.0,"host":"a9d651a2a9602fef","title":"The deal of the day","purpose":"daily","fixed":{"seed":null,"deals":[{"N":"6-6 6-4 5-1 4-2 3-3 2-0 0-0","E":"6-5 5-5 4-4 4-3 3-2 2-2 2-1","S":"6-1 6-0 5-2 5-0 3-1 3-0 1-1","W":"6-3 6-2 5-4 5-3 4-1 4-0 1-0"}],"shaker":"N"},"bots":{"N":"club","E":"club","W":"club"},"version":1}',1798209552.06444);
INSERT INTO "entries" VALUES('8fa01fa1b174da88a8d64b7e',2,NULL,NULL,'{"type":"rules","at":1800000000.0,"rules":"all-pass=stuck doubles=no follow-me=no nello=no doubles-choice=no sevens=no plunge=no splash=no plunge-lead=partner game=1m","version":1}',1798209552.06444);
INSERT INTO "entries" VALUES('8fa01fa1b174da88a8d64b7e',3,NULL,NULL,'{"type":"settings","at":1800000000.0,"settings":{"play_out":false,"hints":true,"take_backs":false,"chat":"always","grace":45,"clock":0}}',1798209552.06444);
INSERT INTO "entries" VALUES('8fa01fa1b174da88a8d64b7e',4,NULL,NULL,'{"type":"sit","at":1800000000.0,"seat":"S","person":["a9d651a2a9602fef","Ann"],"version":1}',1798209552.06444);
INSERT INTO "entries" VALUES('8fa01fa1b174da88a8d64b7e',5,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"N","hands":{"N":"6-6 6-4 5-1 4-2 3-3 2-0 0-0","E":"6-5 5-5 4-4 4-3 3-2 2-2 2-1","S":"6-1 6-0 5-2 5-0 3-1 3-0 1-1","W":"6-3 6-2 5-4 5-3 4-1 4-0 1-0"},"score":[0,0],"play_out":false,"version":1}',1798209552.06444);
INSERT INTO "entries" VALUES('8fa01fa1b174da88a8d64b7e',6,NULL,NULL,'{"type":"move","at":1800000000.0,"seat":"E","action":"pass","bot":"club","version":2}',1798209552.44631);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',1,NULL,NULL,'{"type":"open","at":1800000000.0,"host":"06755ca7263907f1","title":null,"purpose":null,"fixed":null,"bots":{},"version":1}',1798209554.30949);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',2,NULL,NULL,'{"type":"rules","at":1800000000.0,"rules":"all-pass=stuck doubles=yes follow-me=yes nello=yes doubles-choice=no sevens=yes plunge=4 splash=3 plunge-lead=partner game=7m","version":1}',1798209554.30949);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',3,NULL,NULL,'{"type":"settings","at":1800000000.0,"settings":{"play_out":false,"hints":true,"take_backs":true,"chat":"always","grace":45,"clock":0}}',1798209554.30949);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',4,NULL,NULL,'{"type":"sit","at":1800000000.0,"seat":"N","person":["06755ca7263907f1","Nan"],"version":2}',1798209554.33403);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',5,NULL,NULL,'{"type":"sit","at":1800000000.0,"seat":"E","person":["74886e051019f336","Ed"],"version":3}',1798209554.35666);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',6,NULL,NULL,'{"type":"sit","at":1800000000.0,"seat":"S","person":["450b518369d5392f","Sue"],"version":4}',1798209554.37587);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',7,NULL,NULL,'{"type":"sit","at":1800000000.0,"seat":"W","person":["e447c18886ab6bfb","Walt"],"version":5}',1798209554.39856);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',8,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"N","hands":{"N":"6-1 4-1 3-1 3-0 2-2 1-0 0-0","E":"6-6 6-3 5-1 4-3 4-0 3-3 2-1","S":"6-4 6-2 5-3 5-2 5-0 3-2 1-1","W":"6-5 6-0 5-5 5-4 4-4 4-2 2-0"},"score":[0,0],"play_out":false,"version":5}',1798209554.39856);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',9,'74886e051019f336','dqDW-0','{"type":"move","at":1800000000.0,"seat":"E","action":"pass","version":6}',1798209554.44872);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',10,'450b518369d5392f','tXP8-0','{"type":"move","at":1800000000.0,"seat":"S","action":"pass","version":7}',1798209554.48282);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',11,'e447c18886ab6bfb','DOtq-0','{"type":"move","at":1800000000.0,"seat":"W","action":"pass","version":8}',1798209554.53441);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',12,'06755ca7263907f1','UEFK-0','{"type":"move","at":1800000000.0,"seat":"N","action":"30","version":9}',1798209554.60282);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',13,'06755ca7263907f1','UEFK-1','{"type":"move","at":1800000000.0,"seat":"N","action":"blanks","version":10}',1798209554.77608);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',14,'06755ca7263907f1','UEFK-2','{"type":"move","at":1800000000.0,"seat":"N","action":"6-1","version":11}',1798209554.8973);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',15,'74886e051019f336','dqDW-1','{"type":"move","at":1800000000.0,"seat":"E","action":"6-6","version":12}',1798209554.97629);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',16,'450b518369d5392f','tXP8-1','{"type":"move","at":1800000000.0,"seat":"S","action":"6-4","version":13}',1798209555.028);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',17,'e447c18886ab6bfb','DOtq-1','{"type":"move","at":1800000000.0,"seat":"W","action":"6-5","version":14}',1798209555.08062);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',18,'74886e051019f336','dqDW-2','{"type":"move","at":1800000000.0,"seat":"E","action":"6-3","version":15}',1798209555.16146);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',19,'450b518369d5392f','tXP8-2','{"type":"move","at":1800000000.0,"seat":"S","action":"6-2","version":16}',1798209555.22167);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',20,'e447c18886ab6bfb','DOtq-2','{"type":"move","at":1800000000.0,"seat":"W","action":"6-0","version":17}',1798209555.29441);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',21,'06755ca7263907f1','UEFK-3','{"type":"move","at":1800000000.0,"seat":"N","action":"4-1","version":18}',1798209555.36442);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',22,NULL,NULL,'{"type":"result","at":1800000000.0,"hand":{"bidder":"N","bid":"30","declaration":"blanks","made":false,"marks":{"NS":0,"EW":1}},"score":[0,1],"winner":null,"version":18}',1798209555.36442);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',23,NULL,NULL,'{"type":"chat","at":1800000000.0,"seat":"N","name":"Nan","text":"Good hand."}',1798209555.43546);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',24,'06755ca7263907f1','UEFK-4','{"type":"ready","at":1800000000.0,"seat":"N","version":19}',1798209555.50342);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',25,'74886e051019f336','dqDW-3','{"type":"ready","at":1800000000.0,"seat":"E","version":20}',1798209555.56266);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',26,'450b518369d5392f','tXP8-3','{"type":"ready","at":1800000000.0,"seat":"S","version":21}',1798209555.63574);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',27,'e447c18886ab6bfb','DOtq-3','{"type":"ready","at":1800000000.0,"seat":"W","version":22}',1798209555.69849);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',28,NULL,NULL,'{"type":"deal","at":1800000000.0,"shaker":"E","hands":{"N":"6-6 5-4 5-1 5-0 2-2 2-0 1-1","E":"6-5 6-0 4-2 4-1 3-2 3-0 1-0","S":"6-3 6-2 6-1 5-5 5-3 3-1 2-1","W":"6-4 5-2 4-4 4-3 4-0 3-3 0-0"},"score":[0,1],"play_out":false,"version":22}',1798209555.69849);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',29,'450b518369d5392f','tXP8-4','{"type":"move","at":1800000000.0,"seat":"S","action":"pass","version":23}',1798209555.82843);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',30,'e447c18886ab6bfb','DOtq-4','{"type":"move","at":1800000000.0,"seat":"W","action":"pass","version":24}',1798209555.90688);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',31,'06755ca7263907f1','UEFK-5','{"type":"move","at":1800000000.0,"seat":"N","action":"pass","version":25}',1798209556.00926);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',32,'74886e051019f336','dqDW-4','{"type":"move","at":1800000000.0,"seat":"E","action":"30","version":26}',1798209556.07126);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',33,'74886e051019f336','dqDW-5','{"type":"move","at":1800000000.0,"seat":"E","action":"blanks","version":27}',1798209556.21982);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',34,'74886e051019f336','dqDW-6','{"type":"move","at":1800000000.0,"seat":"E","action":"6-5","version":28}',1798209556.36905);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',35,'450b518369d5392f','tXP8-5','{"type":"move","at":1800000000.0,"seat":"S","action":"6-3","version":29}',1798209556.43623);
INSERT INTO "entries" VALUES('7b0ae0fd6d557ce9214ae501',36,'e447c18886ab6bfb','DOtq-5','{"type":"move","at":1800000000.0,"seat":"W","action":"6-4","version":30}',1798209556.51083);
CREATE TABLE members (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, table_id)
);
INSERT INTO "members" VALUES('a9d651a2a9602fef','7a3afc172037750357f0bdbd');
INSERT INTO "members" VALUES('a9d651a2a9602fef','c86d8d1653ff668f0e09336f');
INSERT INTO "members" VALUES('a9d651a2a9602fef','8fa01fa1b174da88a8d64b7e');
INSERT INTO "members" VALUES('06755ca7263907f1','7b0ae0fd6d557ce9214ae501');
INSERT INTO "members" VALUES('74886e051019f336','7b0ae0fd6d557ce9214ae501');
INSERT INTO "members" VALUES('450b518369d5392f','7b0ae0fd6d557ce9214ae501');
INSERT INTO "members" VALUES('e447c18886ab6bfb','7b0ae0fd6d557ce9214ae501');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('a9d651a2a9602fef','Ann',1.79820954348250913613e+09);
INSERT INTO "players" VALUES('06755ca7263907f1','Nan',1.79820955424262475964e+09);
INSERT INTO "players" VALUES('74886e051019f336','Ed',1.7982095542589354515e+09);
INSERT INTO "players" VALUES('450b518369d5392f','Sue',1.79820955427479791635e+09);
INSERT INTO "players" VALUES('e447c18886ab6bfb','Walt',1.79820955429061818129e+09);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	summary TEXT NOT NULL, 
	bot_turn INTEGER NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('7a3afc172037750357f0bdbd','game','a9d651a2a9602fef',112,'{"title":null,"purpose":null,"solo":true,"games":[{"status":"game-over","players":{"S":"a9d651a2a9602fef"},"others":[],"names":{"N":null,"E":null,"S":"Ann","W":null},"score":{"NS":2,"EW":1},"winner":"NS","hands":3,"rules":"hall game=2m","updated":1800000000.0},{"status":"playing","players":{"S":"a9d651a2a9602fef"},"others":[],"names":{"N":null,"E":null,"S":"Ann","W":null},"score":{"NS":0,"EW":0},"winner":null,"hands":0,"rules":"hall game=2m","updated":1800000000.0}]}',0,1798209543.66205,1798209545.82228);
INSERT INTO "tables" VALUES('c86d8d1653ff668f0e09336f','pad','a9d651a2a9602fef',8,'{"names":{"N":"Zoë","E":"East","S":"South","W":"West"},"sides":{"NS":"Zoë and South","EW":"East and West"},"rules":"family","rules_name":"Family rules","started":1798209551.4473886,"game":1,"score":{"NS":2,"EW":1},"winner":null,"games_won":{"NS":0,"EW":0},"discarded":false}',0,1798209551.45176,1798209551.82818);
INSERT INTO "tables" VALUES('8fa01fa1b174da88a8d64b7e','game','a9d651a2a9602fef',6,'{"title":"The deal of the day","purpose":"daily","solo":true,"games":[{"status":"playing","players":{"S":"a9d651a2a9602fef"},"others":[],"names":{"N":null,"E":null,"S":"Ann","W":null},"score":{"NS":0,"EW":0},"winner":null,"hands":0,"rules":"hall game=1m","updated":1800000000.0}]}',0,1798209552.06444,1798209552.44631);
INSERT INTO "tables" VALUES('7b0ae0fd6d557ce9214ae501','game','06755ca7263907f1',36,'{"title":null,"purpose":null,"solo":false,"games":[{"status":"playing","players":{"N":"06755ca7263907f1","E":"74886e051019f336","S":"450b518369d5392f","W":"e447c18886ab6bfb"},"others":[],"names":{"N":"Nan","E":"Ed","S":"Sue","W":"Walt"},"score":{"NS":0,"EW":1},"winner":null,"hands":1,"rules":"family","updated":1800000000.0}]}',0,1798209554.30949,1798209556.51083);
CREATE TABLE texas42_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT texas42_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "texas42_version" VALUES('0001');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('151e56acf6e975470b5a370a1ebbc6f79c48d2a61e7a7102993633ca600cfabb','a9d651a2a9602fef',1.79820954348250913613e+09);
INSERT INTO "tokens" VALUES('e524ef300c43795f68106c09c3eda07f78711969d980d825d3a741d2c6f90ab7','06755ca7263907f1',1.79820955424262475964e+09);
INSERT INTO "tokens" VALUES('3324f5361846d93239086ac5f42baab7aebdf068e58b17acc1d3f621f97f6c26','74886e051019f336',1.7982095542589354515e+09);
INSERT INTO "tokens" VALUES('312c6518df54bdbe54116ec4f99dc6b9a1c1d4a882faf61d7bbae7db52ca9711','450b518369d5392f',1.79820955427479791635e+09);
INSERT INTO "tokens" VALUES('6beeccf414492189c2bb0851ccc9aaaed31d45a40f8485e10744f70660a92722','e447c18886ab6bfb',1.79820955429061818129e+09);
CREATE UNIQUE INDEX commands ON entries (table_id, player_id, command);
CREATE INDEX owners ON tables (owner);
CREATE INDEX expiries ON codes (expires);
CREATE INDEX bot_turns ON tables (id) WHERE bot_turn = 1;
COMMIT;
