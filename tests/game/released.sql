-- What Doodlehat 0.1.0 stored, with games under way, and canvas links that it gave out.
-- It was played in the tests' parlour. Never edit it: each later release must open it.
-- link lesson WzE3OTkyNTg0MDAsIjQ5YWY1NWQ0Yjk0MyIsWyJwYXJsb3VyIiwidW50b2xkIiwiZ2VuZXJhbCIsZmFsc2VdLFsicGFybG91ciIsImJhZGdlciIsIkJhZGdlciJdLDFd.UHNn_Du1Y7w0gpyTPUuT7g
-- link turns WzE3OTkyNTg0ODYsImU0Nzg3MjJmM2EiLDBd.KWcxTQCUs8KM_0MjxtQ-pQ
-- link race WzE3OTkyNTg0NTEsIjM4YWFiMzhjY2QiLDFd.l-AFdZ1Qh5ga6zFGSNrOHQ
-- link story WzE3OTkyNTg1ODYsIjM2OGMxMTIyM2QiLDNd.KFu-h5qd7EObD3NYh7Z6uQ
-- link solo WzE3OTkyNTg0NTEsIjFmYTZhOTNlZTIiLDBd.OVERhp9Ev1391h9EwvVnAg
-- link daily WzE3OTkyNTg0NjYsImVmMTdjZjgyZTYiLDBd.TYEaCRg0XGb-z-am59h7rw
-- link free WzE3OTkyNTg0MDYsIjMxMDY2OGY1MGJlZCIsWyJwYXJsb3VyIiwiYWxvbmUiLCJnZW5lcmFsIixmYWxzZV0sWyJwYXJsb3VyIiwiYmFkZ2VyIiwiQmFkZ2VyIl0sbnVsbF0.iQfd0jxBWgo404bHuHVddQ
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE awards (
	"key" TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	round TEXT NOT NULL, 
	drawing TEXT, 
	points INTEGER NOT NULL, 
	awarded_at DOUBLE NOT NULL, 
	day DATE NOT NULL, 
	week DATE NOT NULL, 
	house TEXT, 
	void BOOLEAN NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "awards" VALUES('1f8736c0d7-1-1-guessed',1,'parlour:badger','turns','1f8736c0d7-1','1f8736c0d7-1-0',100,1799236800.0,'2027-01-06','2027-01-04',NULL,0);
INSERT INTO "awards" VALUES('1f8736c0d7-1-1-beat_hat',1,'parlour:badger','turns','1f8736c0d7-1','1f8736c0d7-1-0',25,1799236800.0,'2027-01-06','2027-01-04',NULL,0);
INSERT INTO "awards" VALUES('1f8736c0d7-1-0-drew',1,'parlour:otter','turns','1f8736c0d7-1','1f8736c0d7-1-0',50,1799236806.0,'2027-01-06','2027-01-04',NULL,0);
CREATE TABLE bans (
	chat_id INTEGER NOT NULL, 
	player_hash TEXT NOT NULL, 
	player TEXT, 
	PRIMARY KEY (chat_id, player_hash), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
CREATE TABLE chats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	ref TEXT NOT NULL, 
	former_ref TEXT, 
	direct_with TEXT, 
	settings JSON NOT NULL, 
	own_words JSON NOT NULL, 
	crown_at DOUBLE, 
	crown_week DATE, 
	crown_channel TEXT, 
	UNIQUE (platform, ref)
);
INSERT INTO "chats" VALUES(1,'parlour','untold',NULL,NULL,'{}','[]',1799625600.0,'2027-01-04','general');
INSERT INTO "chats" VALUES(2,'parlour','turns',NULL,NULL,'{"seconds": 80, "rounds": 2, "admins_draw": false, "packs": [], "difficulty": null, "own_words": false, "time_zone": "UTC", "channels": []}','[]',NULL,NULL,NULL);
INSERT INTO "chats" VALUES(3,'parlour','race',NULL,NULL,'{}','[]',NULL,NULL,NULL);
INSERT INTO "chats" VALUES(4,'parlour','story',NULL,NULL,'{}','[]',NULL,NULL,NULL);
INSERT INTO "chats" VALUES(5,'parlour','alone',NULL,NULL,'{}','[]',NULL,NULL,NULL);
CREATE TABLE dailies (
	day DATE NOT NULL, 
	player_hash TEXT NOT NULL, 
	player TEXT, 
	passed BOOLEAN NOT NULL, 
	seconds DOUBLE, 
	drawing TEXT, 
	PRIMARY KEY (day, player_hash)
);
INSERT INTO "dailies" VALUES('2027-01-06','-1fBlW5Lk2ItgL_SEddTVg','parlour:marten',0,NULL,NULL);
CREATE TABLE drawings (
	id TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	match_id TEXT, 
	artist TEXT NOT NULL, 
	word TEXT, 
	lines TEXT, 
	picture BLOB, 
	hidden BOOLEAN NOT NULL, 
	made_at DOUBLE NOT NULL, 
	keep_until DOUBLE, 
	PRIMARY KEY (id), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "drawings" VALUES('1f8736c0d7-1-0',1,'1f8736c0d7','parlour:otter','snowman','[[10,"#23202b",[[622,652],[619,681],[606,708],[585,733],[557,751],[525,761],[491,762],[458,753],[428,736],[402,712],[382,684],[369,654],[364,625],[366,598],[376,575],[394,557],[419,545],[448,540],[482,541],[516,548],[548,561],[577,578],[600,600],[615,625],[622,652]]],[10,"#23202b",[[567,477],[564,496],[556,513],[542,527],[525,536],[504,541],[482,541],[459,536],[438,526],[420,512],[406,496],[398,477],[394,457],[397,438],[406,420],[420,405],[438,395],[458,389],[481,389],[503,394],[524,405],[542,419],[555,437],[564,457],[567,477]]],[10,"#23202b",[[548,333],[544,349],[537,364],[526,376],[512,384],[497,389],[481,389],[465,385],[451,377],[439,365],[430,351],[425,335],[425,318],[428,302],[436,288],[447,276],[460,268],[476,263],[492,263],[508,267],[522,275],[534,286],[543,300],[547,316],[548,333]]],[10,"#23202b",[[394,452],[277,366]]],[10,"#23202b",[[567,471],[704,401]]]]',NULL,0,1799236800.0,NULL);
INSERT INTO "drawings" VALUES('e478722f3a-1-0',2,'e478722f3a','parlour:otter','ladder','[[10,"#23202b",[[359,119],[409,887]]],[10,"#23202b",[[593,120],[643,888]]],[10,"#23202b",[[358,236],[593,237]]],[10,"#23202b",[[363,382],[597,383]]],[10,"#23202b",[[373,525],[607,526]]],[10,"#23202b",[[387,661],[621,662]]],[10,"#23202b",[[400,788],[635,789]]]]',NULL,0,1799236806.0,NULL);
INSERT INTO "drawings" VALUES('38aab38ccd-1-0',3,'38aab38ccd','parlour:otter','ladder','[[10,"#23202b",[[429,244],[361,793]]],[10,"#23202b",[[624,249],[556,798]]],[10,"#23202b",[[418,325],[613,330]]],[10,"#23202b",[[405,424],[600,429]]],[10,"#23202b",[[393,522],[588,528]]],[10,"#23202b",[[381,620],[576,625]]],[10,"#23202b",[[370,716],[565,721]]]]',NULL,0,1799236806.0,NULL);
INSERT INTO "drawings" VALUES('368c11223d-1-0-1',4,'368c11223d','parlour:otter','','[[10,"#23202b",[[375,172],[453,807]]],[10,"#23202b",[[542,167],[621,802]]],[10,"#23202b",[[389,264],[557,258]]],[10,"#23202b",[[406,377],[574,371]]],[10,"#23202b",[[421,489],[589,484]]],[10,"#23202b",[[435,602],[602,597]]],[10,"#23202b",[[446,715],[613,710]]]]',NULL,0,1799236806.0,NULL);
INSERT INTO "drawings" VALUES('368c11223d-1-1-2',4,'368c11223d','parlour:badger','','[[10,"#23202b",[[226,313],[794,327],[767,670],[199,655],[226,313]]],[10,"#23202b",[[226,313],[498,521],[794,327]]]]',NULL,0,1799236806.0,NULL);
INSERT INTO "drawings" VALUES('368c11223d-1-2-3',4,'368c11223d','parlour:heron','','[[10,"#23202b",[[676,724],[676,767],[668,807],[651,841],[628,868],[599,886],[565,895],[529,893],[494,882],[462,860],[436,830],[417,793],[408,751],[409,706],[420,662],[440,623],[467,591],[500,569],[534,559],[569,562],[601,577],[629,603],[652,639],[668,680],[676,724]]],[10,"#23202b",[[603,426],[604,458],[600,489],[590,516],[576,538],[556,552],[534,559],[510,557],[486,547],[464,529],[445,505],[432,476],[424,444],[423,412],[429,382],[441,356],[458,336],[478,322],[501,316],[525,317],[547,327],[567,343],[583,367],[595,395],[603,426]]],[10,"#23202b",[[550,230],[551,251],[548,270],[541,288],[531,302],[517,311],[501,316],[484,315],[467,308],[451,297],[438,281],[428,263],[423,243],[422,224],[426,205],[434,189],[446,176],[461,167],[477,163],[494,164],[510,169],[524,180],[536,194],[545,211],[550,230]]],[10,"#23202b",[[423,435],[256,346]]],[10,"#23202b",[[601,417],[703,301]]]]',NULL,0,1799236806.0,NULL);
CREATE TABLE entries (
	player TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	PRIMARY KEY (player), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('parlour:otter','368c11223d');
INSERT INTO "entries" VALUES('parlour:badger','368c11223d');
INSERT INTO "entries" VALUES('parlour:heron','1fa6a93ee2');
INSERT INTO "entries" VALUES('parlour:marten','ef17cf82e6');
CREATE TABLE fingerprints (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	fingerprint BLOB NOT NULL, 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
CREATE TABLE gifts (
	drawing TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	word TEXT NOT NULL, 
	lines TEXT NOT NULL, 
	PRIMARY KEY (drawing), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
CREATE TABLE lesson_drawings (
	id INTEGER NOT NULL, 
	lesson_id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	lines TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(lesson_id) REFERENCES lessons (id) ON DELETE CASCADE
);
INSERT INTO "lesson_drawings" VALUES(1,1,'parlour:badger','[[10,"#23202b",[[503,268],[845,706],[190,703],[503,268]]]]');
CREATE TABLE lessons (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "lessons" VALUES(1,1,'zorb');
CREATE TABLE matches (
	id TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	slot TEXT, 
	state TEXT NOT NULL, 
	secret TEXT, 
	wake_at DOUBLE NOT NULL, 
	stage_id TEXT, 
	stage_scene TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	UNIQUE (chat_id, slot)
);
INSERT INTO "matches" VALUES('1f8736c0d7',1,'general','#general','{"id":"1f8736c0d7","mode":"turns","starter":"parlour:otter","settings":{"seconds":80,"rounds":6,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":2,"phase":"calling","began_at":1799236806.0,"deadline":1799236851.0,"word":"","options":[],"likely":[],"drawer":"parlour:badger","entries":{},"guessers":{},"winners":[],"tipped_off":[],"remarks":[],"won_at":null,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":null},"last":{"number":1,"phase":"grace","began_at":1799236800.0,"deadline":1799236805.0,"word":"snowman","options":["snowman","triangle","eyeglasses"],"likely":[],"drawer":"parlour:otter","entries":{"parlour:otter":{"drawing":"1f8736c0d7-1-0","opened_at":1799236800.0,"deadline":1799236880.0,"paper":false,"uploaded":false,"closed":true,"revision":1,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{"parlour:badger":{"last_at":1799236800.0,"wrong":0}},"winners":["parlour:badger"],"tipped_off":[],"remarks":[],"won_at":1799236800.0,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":"played"},"players":{"parlour:otter":{"id":"otter","name":"Otter","seat":0,"active_in":1,"queued_at":1799236806.0,"missed":0,"house":null},"parlour:badger":{"id":"badger","name":"Badger","seat":1,"active_in":1,"queued_at":1799236800.001,"missed":0,"house":null},"parlour:heron":{"id":"heron","name":"Heron","seat":2,"active_in":0,"queued_at":1799236800.0019999,"missed":0,"house":null}},"seats_taken":3,"played":1,"points":[{"round":1,"player":"parlour:badger","reason":"guessed","amount":100,"drawing":"1f8736c0d7-1-0"},{"round":1,"player":"parlour:badger","reason":"beat_hat","amount":25,"drawing":"1f8736c0d7-1-0"},{"round":1,"player":"parlour:otter","reason":"drew","amount":50,"drawing":"1f8736c0d7-1-0"}],"works":{"1f8736c0d7-1-0":{"artist":"parlour:otter","word":"snowman","uploaded":false}},"voided":[],"stops":[],"taught":[],"day":"","streak":0,"handled":["7","9","11","13","15","17"],"ended_at":null,"retold":false}',NULL,1799236851.0,'16','drawing 1');
INSERT INTO "matches" VALUES('e478722f3a',2,'general','#general','{"id":"e478722f3a","mode":"turns","starter":"parlour:otter","settings":{"seconds":80,"rounds":2,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":1,"phase":"drawing","began_at":1799236806.0,"deadline":1799236886.0,"word":"ladder","options":["ladder","triangle","stairs"],"likely":[],"drawer":"parlour:otter","entries":{"parlour:otter":{"drawing":"e478722f3a-1-0","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":false,"revision":1,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{},"winners":[],"tipped_off":[],"remarks":[],"won_at":null,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":null},"last":null,"players":{"parlour:otter":{"id":"otter","name":"Otter","seat":0,"active_in":1,"queued_at":1799236806.0,"missed":0,"house":null},"parlour:badger":{"id":"badger","name":"Badger","seat":1,"active_in":0,"queued_at":1799236806.001,"missed":0,"house":null},"parlour:heron":{"id":"heron","name":"Heron","seat":2,"active_in":0,"queued_at":1799236806.0019999,"missed":0,"house":null}},"seats_taken":3,"played":0,"points":[],"works":{},"voided":[],"stops":[],"taught":[],"day":"","streak":0,"handled":["24","26","28","30","32"],"ended_at":null,"retold":false}','ladder',1799236810.0,'33','drawing 1');
INSERT INTO "matches" VALUES('38aab38ccd',3,'general','#general','{"id":"38aab38ccd","mode":"race","starter":"parlour:otter","settings":{"seconds":80,"rounds":6,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":1,"phase":"drawing","began_at":1799236806.0,"deadline":1799236851.0,"word":"ladder","options":[],"likely":[],"drawer":null,"entries":{"parlour:otter":{"drawing":"38aab38ccd-1-0","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":false,"revision":1,"seen_as":"ladder","remarks_made":1,"confidence":0.9897157549858093,"passed_in":0.0},"parlour:badger":{"drawing":"38aab38ccd-1-1","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":false,"revision":0,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{},"winners":[],"tipped_off":[],"remarks":[],"won_at":null,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":null},"last":null,"players":{"parlour:otter":{"id":"otter","name":"Otter","seat":0,"active_in":1,"queued_at":null,"missed":0,"house":null},"parlour:badger":{"id":"badger","name":"Badger","seat":1,"active_in":1,"queued_at":null,"missed":0,"house":null}},"seats_taken":2,"played":0,"points":[],"works":{},"voided":[],"stops":[],"taught":[],"day":"","streak":0,"handled":["36","38"],"ended_at":null,"retold":false}',NULL,1799236886.0,'35','race 1');
INSERT INTO "matches" VALUES('368c11223d',4,'general','#general','{"id":"368c11223d","mode":"story","starter":"parlour:otter","settings":{"seconds":80,"rounds":6,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":1,"phase":"drawing","began_at":1799236806.0,"deadline":1799236986.0,"word":"","options":[],"likely":[],"drawer":null,"entries":{"parlour:otter":{"drawing":"368c11223d-1-0-1","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":true,"revision":1,"seen_as":"ladder","remarks_made":1,"confidence":0.0,"passed_in":null},"parlour:badger":{"drawing":"368c11223d-1-1-2","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":true,"revision":1,"seen_as":"envelope","remarks_made":1,"confidence":0.0,"passed_in":null},"parlour:heron":{"drawing":"368c11223d-1-2-3","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":true,"revision":1,"seen_as":"snowman","remarks_made":1,"confidence":0.0,"passed_in":null},"parlour:marten":{"drawing":"368c11223d-1-3-4","opened_at":1799236806.0,"deadline":1799236886.0,"paper":false,"uploaded":false,"closed":false,"revision":0,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{},"winners":[],"tipped_off":[],"remarks":[],"won_at":null,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":4,"ending":null},"last":null,"players":{"parlour:otter":{"id":"otter","name":"Otter","seat":0,"active_in":1,"queued_at":null,"missed":0,"house":null},"parlour:badger":{"id":"badger","name":"Badger","seat":1,"active_in":1,"queued_at":null,"missed":0,"house":null},"parlour:heron":{"id":"heron","name":"Heron","seat":2,"active_in":1,"queued_at":null,"missed":0,"house":null},"parlour:marten":{"id":"marten","name":"Marten","seat":3,"active_in":1,"queued_at":null,"missed":0,"house":null}},"seats_taken":4,"played":0,"points":[],"works":{"368c11223d-1-0-1":{"artist":"parlour:otter","word":"ladder","uploaded":false},"368c11223d-1-1-2":{"artist":"parlour:badger","word":"envelope","uploaded":false},"368c11223d-1-2-3":{"artist":"parlour:heron","word":"snowman","uploaded":false}},"voided":[],"stops":[],"taught":[],"day":"","streak":0,"handled":["42","44","46","48"],"ended_at":null,"retold":false}',NULL,1799236886.0,'41','story');
INSERT INTO "matches" VALUES('1fa6a93ee2',5,'general','solo parlour:heron','{"id":"1fa6a93ee2","mode":"solo","starter":"parlour:heron","settings":{"seconds":80,"rounds":6,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":1,"phase":"drawing","began_at":1799236806.0,"deadline":1799236851.0,"word":"umbrella","options":[],"likely":[],"drawer":null,"entries":{"parlour:heron":{"drawing":"1fa6a93ee2-1-0","opened_at":1799236806.0,"deadline":1799236851.0,"paper":false,"uploaded":false,"closed":false,"revision":0,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{},"winners":[],"tipped_off":[],"remarks":[],"won_at":null,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":null},"last":null,"players":{"parlour:heron":{"id":"heron","name":"Heron","seat":0,"active_in":1,"queued_at":null,"missed":0,"house":null}},"seats_taken":1,"played":0,"points":[],"works":{},"voided":[],"stops":[],"taught":[],"day":"","streak":0,"handled":[],"ended_at":null,"retold":false}',NULL,1799236851.0,NULL,NULL);
INSERT INTO "matches" VALUES('ef17cf82e6',5,'general','daily parlour:marten','{"id":"ef17cf82e6","mode":"daily","starter":"parlour:marten","settings":{"seconds":80,"rounds":6,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":1,"phase":"drawing","began_at":1799236806.0,"deadline":1799236866.0,"word":"stairs","options":[],"likely":[],"drawer":null,"entries":{"parlour:marten":{"drawing":"ef17cf82e6-1-0","opened_at":1799236806.0,"deadline":1799236866.0,"paper":false,"uploaded":false,"closed":false,"revision":0,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{},"winners":[],"tipped_off":[],"remarks":[],"won_at":null,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":null},"last":null,"players":{"parlour:marten":{"id":"marten","name":"Marten","seat":0,"active_in":1,"queued_at":null,"missed":0,"house":null}},"seats_taken":1,"played":0,"points":[],"works":{},"voided":[],"stops":[],"taught":[],"day":"2027-01-06","streak":0,"handled":[],"ended_at":null,"retold":false}',NULL,1799236866.0,NULL,NULL);
CREATE TABLE members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	house TEXT, 
	house_changed_week DATE, 
	reading TEXT, 
	reading_until DOUBLE NOT NULL, 
	points INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	UNIQUE (chat_id, player)
);
INSERT INTO "members" VALUES(1,1,'parlour:otter','Otter',1799236806.0,NULL,NULL,NULL,0.0,50,1);
INSERT INTO "members" VALUES(2,1,'parlour:badger','Badger',1799236800.0,NULL,NULL,NULL,0.0,125,1);
INSERT INTO "members" VALUES(7,1,'parlour:heron','Heron',1799236800.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(14,2,'parlour:otter','Otter',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(18,2,'parlour:badger','Badger',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(19,2,'parlour:heron','Heron',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(23,3,'parlour:otter','Otter',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(25,3,'parlour:badger','Badger',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(26,4,'parlour:otter','Otter',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(28,4,'parlour:badger','Badger',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(29,4,'parlour:heron','Heron',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(30,4,'parlour:marten','Marten',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(31,5,'parlour:heron','Heron',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(32,5,'parlour:marten','Marten',1799236806.0,NULL,NULL,NULL,0.0,0,0);
INSERT INTO "members" VALUES(34,5,'parlour:badger','Badger',1799236806.0,NULL,NULL,NULL,0.0,0,0);
CREATE TABLE news (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	match_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "news" VALUES(1,'1f8736c0d7','{"kind":"result","match":{"id":"1f8736c0d7","mode":"turns","starter":"parlour:otter","settings":{"seconds":80,"rounds":6,"admins_draw":false,"packs":[],"difficulty":null,"own_words":false,"time_zone":"UTC","channels":[]},"has_canvas":true,"round":{"number":1,"phase":"grace","began_at":1799236800.0,"deadline":1799236805.0,"word":"snowman","options":["snowman","triangle","eyeglasses"],"likely":[],"drawer":"parlour:otter","entries":{"parlour:otter":{"drawing":"1f8736c0d7-1-0","opened_at":1799236800.0,"deadline":1799236880.0,"paper":false,"uploaded":false,"closed":true,"revision":1,"seen_as":null,"remarks_made":0,"confidence":0.0,"passed_in":null}},"guessers":{"parlour:badger":{"last_at":1799236800.0,"wrong":0}},"winners":["parlour:badger"],"tipped_off":[],"remarks":[],"won_at":1799236800.0,"hat_at":null,"hat_pick":null,"gallery":[],"votes":{},"skips":[],"sheets":0,"ending":"played"},"last":null,"players":{"parlour:otter":{"id":"otter","name":"Otter","seat":0,"active_in":1,"queued_at":1799236806.0,"missed":0,"house":null},"parlour:badger":{"id":"badger","name":"Badger","seat":1,"active_in":1,"queued_at":1799236800.001,"missed":0,"house":null},"parlour:heron":{"id":"heron","name":"Heron","seat":2,"active_in":0,"queued_at":1799236800.0019999,"missed":0,"house":null}},"seats_taken":3,"played":1,"points":[{"round":1,"player":"parlour:badger","reason":"guessed","amount":100,"drawing":"1f8736c0d7-1-0"},{"round":1,"player":"parlour:badger","reason":"beat_hat","amount":25,"drawing":"1f8736c0d7-1-0"},{"round":1,"player":"parlour:otter","reason":"drew","amount":50,"drawing":"1f8736c0d7-1-0"}],"works":{"1f8736c0d7-1-0":{"artist":"parlour:otter","word":"snowman","uploaded":false}},"voided":[],"stops":[],"taught":[],"day":"","streak":0,"handled":["7","9","11","13","15","17"],"ended_at":null,"retold":false}}');
CREATE TABLE reports (
	drawing_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (drawing_id, player), 
	FOREIGN KEY(drawing_id) REFERENCES drawings (id) ON DELETE CASCADE
);
CREATE TABLE showings (
	drawing_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (drawing_id, channel, message_id), 
	FOREIGN KEY(drawing_id) REFERENCES drawings (id) ON DELETE CASCADE
);
CREATE TABLE standings (
	chat_id INTEGER NOT NULL, 
	week DATE NOT NULL, 
	player TEXT NOT NULL, 
	house TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	PRIMARY KEY (chat_id, week, player, house), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "standings" VALUES(1,'2027-01-04','parlour:badger','',125,1);
INSERT INTO "standings" VALUES(1,'2027-01-04','parlour:otter','',50,1);
CREATE TABLE stored_values (
	"key" TEXT NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "stored_values" VALUES('secret','"647f994f102ecd9d472db3e1b3abdd4787fb425ffe746c72bc607f8d1ded070f"');
CREATE TABLE tip_offs (
	match_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (match_id, player, secret), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "tip_offs" VALUES('e478722f3a','parlour:otter','ladder');
CREATE TABLE used_words (
	chat_id INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (chat_id, word), 
	FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "used_words" VALUES(1,'snowman',1799236800.0);
INSERT INTO "used_words" VALUES(2,'ladder',1799236806.0);
INSERT INTO "used_words" VALUES(3,'ladder',1799236806.0);
INSERT INTO "used_words" VALUES(5,'umbrella',1799236806.0);
CREATE INDEX ix_chats_crown_at ON chats (crown_at);
CREATE INDEX ix_chats_direct_with ON chats (direct_with);
CREATE INDEX ix_chats_former_ref ON chats (former_ref);
CREATE INDEX ix_dailies_drawing ON dailies (drawing);
CREATE INDEX ix_dailies_player ON dailies (player);
CREATE INDEX ix_awards_drawing ON awards (drawing);
CREATE INDEX ix_awards_latest ON awards (chat_id, awarded_at);
CREATE INDEX ix_awards_player_week ON awards (player, chat_id, week);
CREATE INDEX ix_awards_round ON awards (round);
CREATE INDEX ix_drawings_artist ON drawings (artist);
CREATE INDEX ix_drawings_made_at ON drawings (made_at);
CREATE INDEX ix_drawings_match_id ON drawings (match_id);
CREATE INDEX ix_fingerprints_word ON fingerprints (chat_id, word);
CREATE INDEX ix_matches_secret ON matches (secret);
CREATE INDEX ix_matches_wake_at ON matches (wake_at);
CREATE INDEX ix_members_player ON members (player);
CREATE INDEX ix_standings_player ON standings (player, chat_id);
CREATE INDEX ix_news_match ON news (match_id);
CREATE INDEX ix_showings_message_id ON showings (message_id);
CREATE INDEX ix_gifts_chat ON gifts (chat_id);
CREATE INDEX ix_gifts_player ON gifts (player);
CREATE INDEX ix_lessons_chat ON lessons (chat_id);
CREATE INDEX ix_lesson_drawings_lesson ON lesson_drawings (lesson_id);
CREATE INDEX ix_lesson_drawings_player ON lesson_drawings (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('chats',5);
INSERT INTO "sqlite_sequence" VALUES('members',34);
INSERT INTO "sqlite_sequence" VALUES('lessons',1);
INSERT INTO "sqlite_sequence" VALUES('news',1);
COMMIT;
