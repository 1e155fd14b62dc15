PRAGMA application_id = 1111838534;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE batch_files (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    match_id INTEGER REFERENCES matches ON DELETE CASCADE,
    problem TEXT,
    PRIMARY KEY (batch_id, number)
) WITHOUT ROWID;
CREATE TABLE batch_zips ( -- until all its files are read
    batch_id INTEGER PRIMARY KEY REFERENCES batches ON DELETE CASCADE,
    data BLOB NOT NULL
);
CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    can_post INTEGER NOT NULL,
    token TEXT, -- NULL once it is delivered
    token_expires_at INTEGER,
    token_message_id INTEGER,
    message_id INTEGER
);
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    challenger_id INTEGER NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent_id INTEGER, -- NULL when anyone may accept
    length INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    private INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
, reach TEXT NOT NULL DEFAULT 'channel', thread INTEGER NOT NULL DEFAULT 0, time_control TEXT NOT NULL DEFAULT 'relaxed', guild_id INTEGER, is_rematch INTEGER NOT NULL DEFAULT 0, rules TEXT NOT NULL DEFAULT 'standard');
INSERT INTO "challenges" VALUES(3,1456074443980800031,1456074452369408013,1456074452369408011,'Mod',NULL,1,1,0,1767226502,'channel',0,'relaxed',1456074443980800028,0,'standard');
CREATE TABLE daily_puzzles (
    id INTEGER PRIMARY KEY, -- the user's
    next_at INTEGER NOT NULL,
    unanswered INTEGER NOT NULL,
    sent_at INTEGER,
    due_at INTEGER NOT NULL
);
CREATE TABLE earlier_seeds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_roll INTEGER NOT NULL, -- the number of the last roll that came from it
    seed BLOB NOT NULL,
    announcement_id INTEGER NOT NULL,
    announced_in INTEGER NOT NULL,
    PRIMARY KEY (match_id, announcement_id)
) WITHOUT ROWID;
CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed INTEGER NOT NULL, -- the order of joining, until the draw
    user_id INTEGER,
    name TEXT NOT NULL,
    withdrawn INTEGER NOT NULL, why_out TEXT, missed_running INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, seed)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,1,1456074443980800033,'Bob',0,NULL,0);
INSERT INTO "entrants" VALUES(1,2,1456074443980800034,'Cat',0,NULL,0);
INSERT INTO "entrants" VALUES(1,3,1456074443980800032,'Ann',0,NULL,0);
INSERT INTO "entrants" VALUES(2,1,1456074453208268816,'Eve',0,NULL,0);
CREATE TABLE events (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL, -- a JSON array
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,0,'opened','[[3,2],1]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,2,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,3,'ended','[false]');
INSERT INTO "events" VALUES(1,4,'rolled','[[3,6],2]');
INSERT INTO "events" VALUES(1,5,'moved','[[[24,18,6,false]]]');
INSERT INTO "events" VALUES(1,6,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,7,'ended','[false]');
INSERT INTO "events" VALUES(1,8,'rolled','[[4,2],3]');
INSERT INTO "events" VALUES(1,9,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,10,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,11,'ended','[false]');
INSERT INTO "events" VALUES(1,12,'rolled','[[2,1],4]');
INSERT INTO "events" VALUES(1,13,'moved','[[[21,20,1,false]]]');
INSERT INTO "events" VALUES(1,14,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,15,'ended','[false]');
INSERT INTO "events" VALUES(1,16,'rolled','[[4,2],5]');
INSERT INTO "events" VALUES(1,17,'moved','[[[22,20,2,false]]]');
INSERT INTO "events" VALUES(1,18,'moved','[[[22,18,4,false]]]');
INSERT INTO "events" VALUES(1,19,'ended','[false]');
INSERT INTO "events" VALUES(1,20,'rolled','[[2,4],6]');
INSERT INTO "events" VALUES(1,21,'moved','[[[20,18,2,false]]]');
INSERT INTO "events" VALUES(1,22,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,23,'ended','[false]');
INSERT INTO "events" VALUES(1,24,'rolled','[[6,2],7]');
INSERT INTO "events" VALUES(1,25,'moved','[[[18,16,2,false]]]');
INSERT INTO "events" VALUES(1,26,'moved','[[[10,4,6,false]]]');
INSERT INTO "events" VALUES(1,27,'ended','[false]');
INSERT INTO "events" VALUES(1,28,'rolled','[[2,1],8]');
INSERT INTO "events" VALUES(1,29,'moved','[[[11,10,1,false]]]');
INSERT INTO "events" VALUES(1,30,'moved','[[[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,31,'ended','[false]');
INSERT INTO "events" VALUES(1,32,'rolled','[[4,1],9]');
INSERT INTO "events" VALUES(1,33,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(1,34,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,35,'ended','[false]');
INSERT INTO "events" VALUES(1,36,'rolled','[[4,1],10]');
INSERT INTO "events" VALUES(1,37,'moved','[[[18,14,4,false],[14,13,1,false]]]');
INSERT INTO "events" VALUES(1,38,'ended','[false]');
INSERT INTO "events" VALUES(1,39,'rolled','[[1,6],11]');
INSERT INTO "events" VALUES(1,40,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(1,41,'moved','[[[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,42,'ended','[false]');
INSERT INTO "events" VALUES(1,43,'rolled','[[4,5],12]');
INSERT INTO "events" VALUES(1,44,'moved','[[[18,14,4,false]]]');
INSERT INTO "events" VALUES(1,45,'moved','[[[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,46,'ended','[false]');
INSERT INTO "events" VALUES(1,47,'rolled','[[1,1],13]');
INSERT INTO "events" VALUES(1,48,'moved','[[[15,14,1,false],[15,14,1,false]]]');
INSERT INTO "events" VALUES(1,49,'moved','[[[9,8,1,false]]]');
INSERT INTO "events" VALUES(1,50,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,51,'ended','[false]');
INSERT INTO "events" VALUES(1,52,'rolled','[[1,1],14]');
INSERT INTO "events" VALUES(1,53,'moved','[[[8,7,1,false],[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,54,'moved','[[[7,6,1,false]]]');
INSERT INTO "events" VALUES(1,55,'moved','[[[7,6,1,false]]]');
INSERT INTO "events" VALUES(1,56,'ended','[false]');
INSERT INTO "events" VALUES(1,57,'rolled','[[6,5],15]');
INSERT INTO "events" VALUES(1,58,'moved','[[[14,8,6,false]]]');
INSERT INTO "events" VALUES(1,59,'moved','[[[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,60,'ended','[false]');
INSERT INTO "events" VALUES(1,61,'rolled','[[4,2],16]');
INSERT INTO "events" VALUES(1,62,'moved','[[[14,10,4,false]]]');
INSERT INTO "events" VALUES(1,63,'moved','[[[4,2,2,false]]]');
INSERT INTO "events" VALUES(1,64,'ended','[false]');
INSERT INTO "events" VALUES(1,65,'rolled','[[5,6],17]');
INSERT INTO "events" VALUES(1,66,'moved','[[[14,8,6,false]]]');
INSERT INTO "events" VALUES(1,67,'moved','[[[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,68,'ended','[false]');
INSERT INTO "events" VALUES(1,69,'rolled','[[6,2],18]');
INSERT INTO "events" VALUES(1,70,'moved','[[[13,7,6,false],[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,71,'ended','[false]');
INSERT INTO "events" VALUES(1,72,'rolled','[[5,5],19]');
INSERT INTO "events" VALUES(1,73,'moved','[[[13,8,5,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,74,'moved','[[[13,8,5,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,75,'ended','[false]');
INSERT INTO "events" VALUES(1,76,'rolled','[[1,5],20]');
INSERT INTO "events" VALUES(1,77,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,78,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,79,'ended','[false]');
INSERT INTO "events" VALUES(1,80,'rolled','[[2,4],21]');
INSERT INTO "events" VALUES(1,81,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,82,'moved','[[[9,7,2,false]]]');
INSERT INTO "events" VALUES(1,83,'ended','[false]');
INSERT INTO "events" VALUES(1,84,'rolled','[[5,4],22]');
INSERT INTO "events" VALUES(1,85,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,86,'moved','[[[7,3,4,false]]]');
INSERT INTO "events" VALUES(1,87,'ended','[false]');
INSERT INTO "events" VALUES(1,88,'rolled','[[5,3],23]');
INSERT INTO "events" VALUES(1,89,'moved','[[[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,90,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(1,91,'ended','[false]');
INSERT INTO "events" VALUES(1,92,'rolled','[[6,6],24]');
INSERT INTO "events" VALUES(1,93,'moved','[[[13,7,6,false],[13,7,6,false],[8,2,6,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,94,'ended','[false]');
INSERT INTO "events" VALUES(1,95,'rolled','[[6,1],25]');
INSERT INTO "events" VALUES(1,96,'moved','[[[8,2,6,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,97,'ended','[false]');
INSERT INTO "events" VALUES(1,98,'rolled','[[3,2],26]');
INSERT INTO "events" VALUES(1,99,'moved','[[[8,5,3,false],[5,3,2,false]]]');
INSERT INTO "events" VALUES(1,100,'ended','[false]');
INSERT INTO "events" VALUES(1,101,'rolled','[[2,4],27]');
INSERT INTO "events" VALUES(1,102,'moved','[[[8,4,4,false],[4,2,2,false]]]');
INSERT INTO "events" VALUES(1,103,'ended','[false]');
INSERT INTO "events" VALUES(1,104,'rolled','[[6,6],28]');
INSERT INTO "events" VALUES(1,105,'moved','[[[7,1,6,false],[7,1,6,false],[6,0,6,false],[6,0,6,false]]]');
INSERT INTO "events" VALUES(1,106,'ended','[true]');
INSERT INTO "events" VALUES(1,107,'rolled','[[6,2],29]');
INSERT INTO "events" VALUES(1,108,'moved','[[[7,1,6,false],[5,3,2,false]]]');
INSERT INTO "events" VALUES(1,109,'ended','[false]');
INSERT INTO "events" VALUES(1,110,'rolled','[[5,4],30]');
INSERT INTO "events" VALUES(1,111,'moved','[[[6,2,4,false],[5,0,5,false]]]');
INSERT INTO "events" VALUES(1,112,'ended','[false]');
INSERT INTO "events" VALUES(1,113,'rolled','[[6,2],31]');
INSERT INTO "events" VALUES(1,114,'moved','[[[6,0,6,false],[4,2,2,false]]]');
INSERT INTO "events" VALUES(1,115,'ended','[false]');
INSERT INTO "events" VALUES(1,116,'rolled','[[6,2],32]');
INSERT INTO "events" VALUES(1,117,'moved','[[[6,0,6,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,118,'ended','[false]');
INSERT INTO "events" VALUES(1,119,'rolled','[[5,6],33]');
INSERT INTO "events" VALUES(1,120,'moved','[[[6,0,6,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,121,'ended','[false]');
INSERT INTO "events" VALUES(1,122,'rolled','[[3,4],34]');
INSERT INTO "events" VALUES(1,123,'moved','[[[6,2,4,false],[3,0,3,false]]]');
INSERT INTO "events" VALUES(1,124,'ended','[false]');
INSERT INTO "events" VALUES(1,125,'rolled','[[4,4],35]');
INSERT INTO "events" VALUES(1,126,'moved','[[[5,1,4,false],[3,0,4,false],[3,0,4,false],[3,0,4,false]]]');
INSERT INTO "events" VALUES(1,127,'ended','[true]');
INSERT INTO "events" VALUES(1,128,'rolled','[[5,3],36]');
INSERT INTO "events" VALUES(1,129,'moved','[[[4,1,3,false],[3,0,5,false]]]');
INSERT INTO "events" VALUES(1,130,'ended','[false]');
INSERT INTO "events" VALUES(1,131,'rolled','[[5,6],37]');
INSERT INTO "events" VALUES(1,132,'moved','[[[3,0,6,false],[3,0,5,false]]]');
INSERT INTO "events" VALUES(1,133,'ended','[true]');
INSERT INTO "events" VALUES(1,134,'rolled','[[6,3],38]');
INSERT INTO "events" VALUES(1,135,'moved','[[[3,0,6,false],[2,0,3,false]]]');
INSERT INTO "events" VALUES(1,136,'ended','[true]');
INSERT INTO "events" VALUES(1,137,'rolled','[[2,3],39]');
INSERT INTO "events" VALUES(1,138,'moved','[[[2,0,3,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,139,'ended','[true]');
INSERT INTO "events" VALUES(1,140,'rolled','[[6,6],40]');
INSERT INTO "events" VALUES(1,141,'moved','[[[2,0,6,false],[2,0,6,false],[2,0,6,false],[2,0,6,false]]]');
INSERT INTO "events" VALUES(1,142,'ended','[true]');
INSERT INTO "events" VALUES(1,143,'rolled','[[3,4],41]');
INSERT INTO "events" VALUES(1,144,'moved','[[[2,0,4,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,145,'ended','[true]');
INSERT INTO "events" VALUES(1,146,'rolled','[[6,5],42]');
INSERT INTO "events" VALUES(1,147,'moved','[[[1,0,6,false],[1,0,5,false]]]');
INSERT INTO "events" VALUES(1,148,'ended','[true]');
INSERT INTO "events" VALUES(1,149,'rolled','[[3,1],43]');
INSERT INTO "events" VALUES(1,150,'moved','[[[1,0,3,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,151,'ended','[true]');
INSERT INTO "events" VALUES(1,152,'rolled','[[2,3],44]');
INSERT INTO "events" VALUES(1,153,'moved','[[[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,154,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[3,6],1]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[4,1],2]');
INSERT INTO "events" VALUES(2,6,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,7,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(2,8,'ended','[false]');
INSERT INTO "events" VALUES(2,9,'rolled','[[6,4],3]');
INSERT INTO "events" VALUES(2,10,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,11,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,12,'ended','[false]');
INSERT INTO "events" VALUES(2,13,'doubled','[]');
INSERT INTO "events" VALUES(2,14,'took','[]');
INSERT INTO "events" VALUES(2,15,'rolled','[[6,6],4]');
INSERT INTO "events" VALUES(3,0,'opened','[[2,1],2]');
INSERT INTO "events" VALUES(3,1,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(3,2,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(3,3,'submitted','[]');
INSERT INTO "events" VALUES(3,4,'ended','[false]');
INSERT INTO "events" VALUES(3,5,'rolled','[[4,5],3]');
INSERT INTO "events" VALUES(3,6,'moved','[[[13,8,5,false],[13,9,4,false]]]');
INSERT INTO "events" VALUES(3,7,'ended','[false]');
INSERT INTO "events" VALUES(3,8,'rolled','[[2,4],4]');
INSERT INTO "events" VALUES(3,9,'moved','[[[22,18,4,false]]]');
INSERT INTO "events" VALUES(3,10,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(3,11,'submitted','[]');
INSERT INTO "events" VALUES(3,12,'warned','[11.2,[[22,18,4,false],[18,16,2,true]]]');
INSERT INTO "events" VALUES(3,13,'undone','[true]');
INSERT INTO "events" VALUES(3,14,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(4,0,'arranged','[[0,0],true,false,0]');
INSERT INTO "events" VALUES(4,1,'opened','[[3,4],1]');
INSERT INTO "events" VALUES(4,2,'moved','[[[24,20,4,false],[13,10,3,false]]]');
INSERT INTO "events" VALUES(4,3,'ended','[false]');
INSERT INTO "events" VALUES(4,4,'rolled','[[3,1],2]');
INSERT INTO "events" VALUES(4,5,'moved','[[[8,5,3,true],[6,5,1,false]]]');
INSERT INTO "events" VALUES(4,6,'ended','[false]');
INSERT INTO "events" VALUES(4,7,'rolled','[[5,5],3]');
INSERT INTO "events" VALUES(4,8,'ended','[false]');
INSERT INTO "events" VALUES(4,9,'doubled','[]');
INSERT INTO "events" VALUES(4,10,'took','[]');
INSERT INTO "events" VALUES(4,11,'rolled','[[6,6],4]');
INSERT INTO "events" VALUES(4,12,'moved','[[[24,18,6,false],[24,18,6,false],[13,7,6,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(4,13,'ended','[false]');
INSERT INTO "events" VALUES(4,14,'rolled','[[2,1],5]');
INSERT INTO "events" VALUES(4,15,'moved','[[[25,23,2,false],[10,9,1,false]]]');
INSERT INTO "events" VALUES(4,16,'ended','[false]');
INSERT INTO "events" VALUES(4,17,'resigned','[0,2]');
INSERT INTO "events" VALUES(4,18,'opened','[[6,5],6]');
INSERT INTO "events" VALUES(4,19,'moved','[[[24,18,6,false],[18,13,5,false]]]');
INSERT INTO "events" VALUES(4,20,'ended','[false]');
INSERT INTO "events" VALUES(4,21,'rolled','[[3,1],7]');
INSERT INTO "events" VALUES(4,22,'moved','[[[8,5,3,false],[6,5,1,false]]]');
INSERT INTO "events" VALUES(4,23,'ended','[false]');
INSERT INTO "events" VALUES(4,24,'resigned','[1,3]');
INSERT INTO "events" VALUES(5,0,'opened','[[3,4],1]');
INSERT INTO "events" VALUES(5,1,'stopped','[0,"resigned"]');
INSERT INTO "events" VALUES(6,0,'rules','["tavla"]');
INSERT INTO "events" VALUES(6,1,'first roll won','[[2,5],1]');
INSERT INTO "events" VALUES(6,2,'rolled','[[5,6],2]');
INSERT INTO "events" VALUES(6,3,'moved','[[[24,18,6,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(6,4,'ended','[false]');
INSERT INTO "events" VALUES(6,5,'rolled','[[1,4],3]');
CREATE TABLE forgotten_seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    mark BLOB NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE TABLE idle_reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    failures INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "idle_reviews" VALUES(1,0);
CREATE TABLE learners (
    user_id INTEGER PRIMARY KEY,
    tips_seen INTEGER NOT NULL DEFAULT 0, -- see Tip
    exercises_done INTEGER NOT NULL DEFAULT 0 -- of /learn
);
INSERT INTO "learners" VALUES(1456074443980800032,15,0);
INSERT INTO "learners" VALUES(1456074443980800033,15,0);
INSERT INTO "learners" VALUES(1456074443980800034,3,0);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    mode TEXT NOT NULL,
    level TEXT,
    length INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    audience_id INTEGER, -- the channel whose viewers may see it; NULL in DMs and private threads
    uploader_id INTEGER,
    seed BLOB NOT NULL,
    announcement_id INTEGER,
    announced_in INTEGER,
    board_id INTEGER,
    notice_id INTEGER, -- the ping or warning now in the channel
    notice_version INTEGER, -- the state of play that it was about
    started_at INTEGER NOT NULL,
    acted_at INTEGER NOT NULL,
    silence INTEGER NOT NULL DEFAULT 0, -- how far the reminders have gone
    due_at INTEGER, -- when the bot must next look at it
    ended_at INTEGER,
    winner INTEGER,
    light_score INTEGER NOT NULL DEFAULT 0,
    dark_score INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    hinted INTEGER NOT NULL DEFAULT 0,
    event_count INTEGER NOT NULL DEFAULT 0,
    guarded TEXT -- the current Position IDs of a live game between two accounts
, reach TEXT NOT NULL DEFAULT 'channel', token TEXT, token_expires_at INTEGER, token_message_id INTEGER, players_only INTEGER NOT NULL DEFAULT 0, time_control TEXT NOT NULL DEFAULT 'untimed', turn_started_at INTEGER NOT NULL DEFAULT 0, clock_running_since INTEGER NOT NULL DEFAULT 0, clock_spent INTEGER NOT NULL DEFAULT 0, clock_spent_before_offer INTEGER NOT NULL DEFAULT 0, clock_shown INTEGER NOT NULL DEFAULT 1, light_reserve INTEGER NOT NULL DEFAULT 0, dark_reserve INTEGER NOT NULL DEFAULT 0, endings_unshown INTEGER NOT NULL DEFAULT 0, attended_at INTEGER, rating_weight REAL, unrated_because TEXT, tournament_id INTEGER, remind_at INTEGER, stranded INTEGER NOT NULL DEFAULT 0, is_public INTEGER NOT NULL DEFAULT 0, aborted_by INTEGER, old_board_id INTEGER, dm_channel_id INTEGER, dm_notice_id INTEGER, light_seen_at INTEGER NOT NULL DEFAULT 0, dark_seen_at INTEGER NOT NULL DEFAULT 0, untold INTEGER NOT NULL DEFAULT 0, is_one_to_one INTEGER NOT NULL DEFAULT 0, strength INTEGER, next_strength INTEGER, strength_change INTEGER, rules TEXT NOT NULL DEFAULT 'standard', fingerprint TEXT);
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'F5B165224A58B791DF6AF1D8303E61CDC4BB86C3D1C427103C344C4189EB2F1E',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,1,0,1,44,0,155,NULL,'channel',NULL,NULL,NULL,0,'relaxed',0,1767225600,0,0,1,0,0,0,NULL,1.0,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,1767225600,1767225600,0,0,NULL,NULL,NULL,'standard',NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'7BD5D47E446FCEC2A3D811736110E5781BCCCEA696762E6116C6E9C92D99BF35',1456074448175104003,1456074443980800031,1456074448175104019,NULL,NULL,1767225601,1767225601,0,1767225721,NULL,NULL,0,2,2,0,16,'4HPwARHg6+ABIQ 4OvgASHgc/ABEQ','channel',NULL,NULL,NULL,0,'relaxed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,1767225601,1767225601,0,0,NULL,NULL,NULL,'standard',NULL);
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'8C2E0718822CE47CA8C74107E66CB0E4B2B3F4D58D82CA6386D2C96E760E819B',1456074448175104044,1456074443980800031,1456074448175104063,NULL,NULL,1767225601,1767225601,1,1768435201,NULL,NULL,0,0,2,1,15,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,1767225601,0,0,0,NULL,NULL,NULL,'standard',NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,3,2,7,0,25,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,'standard','2ef28d4a123e2a2243e0f8bc7c4fe6e2846e0a5b72564d2adafea5e5ff975ddb');
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074452369408000,NULL,NULL,X'85C924C3597164C4A6058A00581A22B22DE50472433D2E44FED8B6B8357E44CD',1456074452369408002,1456074452369408000,1456074452369408008,NULL,NULL,1767225602,1767225602,0,NULL,1767225602,0,1,0,0,0,2,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225602,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,1767225602,1767225602,0,1,NULL,NULL,NULL,'standard',NULL);
INSERT INTO "matches" VALUES(6,'computer','even',5,0,NULL,1456074453208268817,NULL,NULL,X'3129903AC1D45597A242FDF11F8F2B1A39F3C3E693114351DCBED407E3E6B605',1456074453208268822,1456074453208268817,1456074453208268823,NULL,NULL,1767225602,1767225602,0,1768435202,NULL,NULL,0,0,1,0,6,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225602,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,1767225602,0,0,1,25,NULL,NULL,'tavla',NULL);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767225602');
INSERT INTO "meta" VALUES('commands','72c42e878bc51223f01aad37602225f9bbf1265a4c94e40a7a24c5fb7f418708');
INSERT INTO "meta" VALUES('idle_reviews_at','1767225900');
INSERT INTO "meta" VALUES('next_note_at','1767247202');
CREATE TABLE own_names (
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_theirs INTEGER NOT NULL,
    PRIMARY KEY (user_id, name)
) WITHOUT ROWID;
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    first_seed INTEGER,
    second_seed INTEGER,
    outcome TEXT,
    winner INTEGER,
    opened INTEGER NOT NULL,
    score TEXT,
    thread_tried INTEGER NOT NULL,
    channel_id INTEGER,
    called INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    call_id INTEGER,
    call_is_stale INTEGER NOT NULL,
    present TEXT NOT NULL, -- a JSON array of seeds
    deadline INTEGER,
    remind_at INTEGER,
    match_id INTEGER REFERENCES matches ON DELETE SET NULL, places_lost INTEGER NOT NULL DEFAULT 0, failed_calls INTEGER NOT NULL DEFAULT 0, told_by_dm TEXT NOT NULL DEFAULT '[]', time_left INTEGER, restored INTEGER NOT NULL DEFAULT 0, visits TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,0,0,1,NULL,'bye',1,0,NULL,0,NULL,0,0,NULL,0,'[]',NULL,NULL,NULL,0,0,'[]',NULL,0,'[]');
INSERT INTO "pairings" VALUES(1,1,0,2,3,NULL,NULL,1,NULL,1,1456074452369408021,1,1,1456074452369408023,0,'[]',1767398402,1767355202,NULL,0,0,'[]',NULL,0,'[]');
INSERT INTO "pairings" VALUES(1,2,1,1,NULL,NULL,NULL,0,NULL,0,NULL,0,0,NULL,0,'[]',NULL,NULL,NULL,0,0,'[]',NULL,0,'[]');
CREATE TABLE puzzles (
    user_id INTEGER NOT NULL,
    source TEXT NOT NULL, -- names the position; see service/exercises.py
    match_id INTEGER REFERENCES matches ON DELETE CASCADE, -- NULL for a stock puzzle
    loss REAL NOT NULL DEFAULT 0,
    theme TEXT,
    streak INTEGER NOT NULL DEFAULT 0, -- right answers in a row
    due_at INTEGER, -- NULL once it is learnt, or if it can't be asked
    PRIMARY KEY (user_id, source)
) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.10',1,6.28457665443420410156e+00,'safety',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.14',1,9.11985337734222412109e+00,'safety',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.18',1,9.70039069652557373046e+00,'race',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.2',1,1.41800820827484130859e+01,'points',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.24',1,2.49964892864227294921e+00,'race',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.26',1,3.26597094535827636718e+00,'race',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.28',1,1.01094424724578857421e+01,'race',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.30',1,8.04804563522338867187e+00,'race',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.32',1,7.14110732078552246093e+00,'race',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.4',1,1.19165778160095214843e+01,'hitting',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.6',1,1.22733265161514282226e+01,'hitting',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800032,'m1.8',1,9.97360050678253173828e+00,'safety',0,1767225600);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.1',1,8.6575418710708618164e+00,'hitting',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.11',1,2.09554433822631835937e+00,'safety',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.13',1,5.10519146919250488281e+00,'points',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.15',1,1.28732204437255859375e+01,'hitting',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.19',1,3.15236985683441162109e+01,'hitting',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.25',1,5.6662082672119140625e+00,NULL,0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.3',1,1.81793361902236938476e+01,'hitting',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.33',1,3.10340523719787597656e+00,'race',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.35',1,3.53891223669052124023e+01,'race',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.5',1,1.62187755107879638671e+01,'hitting',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.7',1,1.32573753595352172851e+01,'points',0,1767225601);
INSERT INTO "puzzles" VALUES(1456074443980800033,'m1.9',1,1.36458426713943481445e+01,'hitting',0,1767225601);
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    sharer_id INTEGER, -- of a shared position
    day INTEGER, -- since 1970, for a position of the day
    xgid TEXT NOT NULL,
    solution TEXT NOT NULL, -- JSON
    message_id INTEGER,
    sent_at INTEGER, -- when its post was last tried
    reveal_at INTEGER NOT NULL,
    due_at INTEGER
);
INSERT INTO "questions" VALUES(1,1456074443980800028,1456074443980800031,1456074443980800034,NULL,'-b----E-C---eE---c-e----B-:0:0:1:63:0:0:0:1:10','["24/18 13/10", "24/21 24/18", []]',1456074453208268808,NULL,1767312002,1767312002);
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    points REAL NOT NULL,
    experience INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL, results REAL NOT NULL DEFAULT 0, played_at INTEGER NOT NULL DEFAULT 0, has_left INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800032,'Ann',1490.02,1,0,1,1.0,1767225600,0);
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800033,'Bob',1509.98,1,1,0,1.0,1767225600,0);
CREATE TABLE review_parts (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    first_entry INTEGER NOT NULL,
    verdicts TEXT NOT NULL,
    PRIMARY KEY (match_id, first_entry)
);
CREATE TABLE review_requests (
    user_id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    channel_id INTEGER, -- NULL where the bot can't post
    token TEXT NOT NULL,
    token_expires_at INTEGER NOT NULL,
    token_message_id INTEGER,
    message_id INTEGER -- that shows the progress
);
CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    verdicts TEXT NOT NULL -- JSON, one for each turn and cube action
);
INSERT INTO "reviews" VALUES(1,'[{"seat":0,"chance":0.49815595149993896,"luck":0.1020193099975586,"play_loss":0.6183929244677225,"cube_loss":null,"best":[[24,21,3,false],[13,11,2,false]],"best_win":0.5043398956457774,"played_win":0.49815589785575864,"counted_loosely":false},{"seat":1,"chance":0.5428592562675476,"luck":4.328787326812744,"play_loss":8.657541871070862,"cube_loss":null,"best":[[24,18,6,false],[18,15,3,true]],"best_win":0.5437162518501282,"played_win":0.45714080333709717,"counted_loosely":false},{"seat":0,"chance":0.4207887649536133,"luck":2.307260036468506,"play_loss":14.180082082748413,"cube_loss":null,"best":[[8,4,4,true],[6,4,2,false]],"best_win":0.5625895857810974,"played_win":0.42078882455825806,"counted_loosely":false},{"seat":1,"chance":0.583180844783783,"luck":1.3079404830932617,"play_loss":18.179336190223694,"cube_loss":null,"best":[[18,16,2,true],[16,15,1,true]],"best_win":0.5986124873161316,"played_win":0.41681915521621704,"counted_loosely":false},{"seat":0,"chance":0.3780287504196167,"luck":-8.894050121307373,"play_loss":11.916577816009521,"cube_loss":null,"best":[[10,8,2,false],[9,5,4,true]],"best_win":0.49719440937042236,"played_win":0.3780287504196167,"counted_loosely":false},{"seat":1,"chance":0.5521537065505981,"luck":-1.2722194194793701,"play_loss":16.218775510787964,"cube_loss":null,"best":[[18,16,2,true],[11,7,4,true]],"best_win":0.6100340485572815,"played_win":0.44784629344940186,"counted_loosely":false},{"seat":0,"chance":0.4223785996437073,"luck":-0.806659460067749,"play_loss":12.273326516151428,"cube_loss":null,"best":[[20,14,6,true],[18,16,2,false]],"best_win":0.545111894607544,"played_win":0.4223785400390625,"counted_loosely":false},{"seat":1,"chance":0.5389465093612671,"luck":-0.34618377685546875,"play_loss":13.257375359535217,"cube_loss":null,"best":[[6,4,2,false],[6,5,1,true]],"best_win":0.5936272740364075,"played_win":0.4610534906387329,"counted_loosely":false},{"seat":0,"chance":0.4380812644958496,"luck":-0.28198957443237305,"play_loss":9.973600506782532,"cube_loss":null,"best":[[20,16,4,false],[9,8,1,false]],"best_win":0.5378172993659973,"played_win":0.43808120489120483,"counted_loosely":false},{"seat":1,"chance":0.6310651302337646,"luck":-5.520415306091309,"play_loss":13.645842671394348,"cube_loss":null,"best":[[13,9,4,true],[4,3,1,false]],"best_win":0.5053932666778564,"played_win":0.36893486976623535,"counted_loosely":false},{"seat":0,"chance":0.5584581196308136,"luck":-3.198361396789551,"play_loss":6.284576654434204,"cube_loss":null,"best":[[16,15,1,false],[9,3,6,false]],"best_win":0.6213038563728333,"played_win":0.558458149433136,"counted_loosely":false},{"seat":1,"chance":0.6181051731109619,"luck":-4.513508081436157,"play_loss":2.0955443382263184,"cube_loss":null,"best":[[18,13,5,false],[13,9,4,false]],"best_win":0.40285027027130127,"played_win":0.3818948268890381,"counted_loosely":false},{"seat":0,"chance":0.5412233173847198,"luck":-6.62226676940918,"play_loss":1.2066998084386187,"cube_loss":null,"best":[[6,5,1,false],[6,5,1,false],[6,5,1,false],[5,4,1,false]],"best_win":0.5532904128233592,"played_win":0.5412233094374339,"counted_loosely":false},{"seat":1,"chance":0.6621837615966797,"luck":-7.9878270626068115,"play_loss":5.105191469192505,"cube_loss":null,"best":[[6,5,1,false],[6,5,1,false],[6,5,1,false],[5,4,1,false]],"best_win":0.3888680934906006,"played_win":0.3378162384033203,"counted_loosely":false},{"seat":0,"chance":0.5836113393306732,"luck":0.5800604820251465,"play_loss":9.119853377342224,"cube_loss":null,"best":[[13,7,6,false],[8,3,5,false]],"best_win":0.6748098731040955,"played_win":0.5836113095283508,"counted_loosely":false},{"seat":1,"chance":0.7028446197509766,"luck":0.35907626152038574,"play_loss":12.873220443725586,"cube_loss":null,"best":[[14,10,4,false],[13,11,2,true]],"best_win":0.4258875846862793,"played_win":0.29715538024902344,"counted_loosely":false},{"seat":0,"chance":0.7493025064468384,"luck":4.54593300819397,"play_loss":0.6109797954559376,"cube_loss":null,"best":[[14,9,5,false],[13,7,6,false]],"best_win":0.7554122964541117,"played_win":0.7493024528026581,"counted_loosely":false},{"seat":1,"chance":0.7607325315475464,"luck":-0.7134616374969482,"play_loss":1.1174932122230585,"cube_loss":null,"best":[[13,7,6,false],[6,4,2,false]],"best_win":0.25044235984484353,"played_win":0.23926748037338263,"counted_loosely":false},{"seat":0,"chance":0.8066319823265076,"luck":12.46379017829895,"play_loss":9.700390696525574,"cube_loss":null,"best":[[13,8,5,false],[13,8,5,false],[13,8,5,false],[8,3,5,false]],"best_win":0.9036358594894409,"played_win":0.8066319227218628,"counted_loosely":false},{"seat":1,"chance":0.9189973473548889,"luck":20.089346170425415,"play_loss":31.523698568344116,"cube_loss":null,"best":[[13,12,1,true],[8,3,5,false]],"best_win":0.39623963832855225,"played_win":0.08100271224975586,"counted_loosely":false},{"seat":0,"chance":0.9094895422458649,"luck":-0.9659826755523682,"play_loss":0.5694478750228882,"cube_loss":null,"best":[[13,11,2,false],[8,4,4,false]],"best_win":0.9151840209960938,"played_win":0.9094895124435425,"counted_loosely":false},{"seat":1,"chance":0.9086408019065857,"luck":0.11637210845947266,"play_loss":0.5223870277404785,"cube_loss":null,"best":[[13,8,5,false],[8,4,4,false]],"best_win":0.09658300876617432,"played_win":0.09135913848876953,"counted_loosely":false},{"seat":0,"chance":0.9143190383911133,"luck":0.4580199718475342,"play_loss":0.06565451622009277,"cube_loss":null,"best":[[8,5,3,false],[7,2,5,false]],"best_win":0.9149755835533142,"played_win":0.9143191576004028,"counted_loosely":false},{"seat":1,"chance":0.7375727295875549,"luck":17.897915840148926,"play_loss":0.7929742336273193,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[8,2,6,false],[7,1,6,false]],"best_win":0.27035701274871826,"played_win":0.2624272108078003,"counted_loosely":false},{"seat":0,"chance":0.69011190533638,"luck":-2.4537086486816406,"play_loss":2.499648928642273,"cube_loss":null,"best":[[8,2,6,false],[7,6,1,false]],"best_win":0.715108335018158,"played_win":0.6901119351387024,"counted_loosely":false},{"seat":1,"chance":0.7965198159217834,"luck":-4.750734567642212,"play_loss":5.666208267211914,"cube_loss":null,"best":[[7,4,3,false],[7,5,2,false]],"best_win":0.2601422071456909,"played_win":0.20348018407821655,"counted_loosely":false},{"seat":0,"chance":0.7426812052726746,"luck":-2.249288558959961,"play_loss":3.2659709453582764,"cube_loss":null,"best":[[8,4,4,false],[7,5,2,false]],"best_win":0.7753409147262573,"played_win":0.7426812052726746,"counted_loosely":false},{"seat":1,"chance":0.32153594493865967,"luck":41.90160632133484,"play_loss":null,"cube_loss":null,"best":[[7,1,6,false],[7,1,6,false],[6,0,6,false],[6,0,6,false]],"best_win":0.6784640550613403,"played_win":0.6784640550613403,"counted_loosely":false},{"seat":0,"chance":0.22024154663085938,"luck":-0.7714152336120605,"play_loss":10.109442472457886,"cube_loss":null,"best":[[7,5,2,false],[6,0,6,false]],"best_win":0.32133591175079346,"played_win":0.22024154663085938,"counted_loosely":false},{"seat":1,"chance":0.26357004046440125,"luck":-4.3311238288879395,"play_loss":0.0,"cube_loss":null,"best":[[6,2,4,false],[5,0,5,false]],"best_win":0.7364299893379211,"played_win":0.7364299893379211,"counted_loosely":false},{"seat":0,"chance":0.18464022874832153,"luck":0.1556396484375,"play_loss":8.048045635223389,"cube_loss":null,"best":[[6,0,6,false],[2,0,2,false]],"best_win":0.2651206851005554,"played_win":0.18464022874832153,"counted_loosely":false},{"seat":1,"chance":0.1450251340866089,"luck":5.464130640029907,"play_loss":1.497739553451538,"cube_loss":null,"best":[[6,0,6,false],[2,0,2,false]],"best_win":0.8699522614479065,"played_win":0.8549748659133911,"counted_loosely":false},{"seat":0,"chance":0.10110700130462646,"luck":2.7321696281433105,"play_loss":7.1411073207855225,"cube_loss":null,"best":[[6,0,6,false],[5,0,5,false]],"best_win":0.17251813411712646,"played_win":0.10110700130462646,"counted_loosely":false},{"seat":1,"chance":0.14052242040634155,"luck":-0.8339464664459229,"play_loss":3.103405237197876,"cube_loss":null,"best":[[4,0,4,false],[3,0,3,false]],"best_win":0.8905116319656372,"played_win":0.859477698802948,"counted_loosely":false},{"seat":0,"chance":0.35086309909820557,"luck":21.03375792503357,"play_loss":null,"cube_loss":null,"best":[[5,1,4,false],[3,0,4,false],[3,0,4,false],[3,0,4,false]],"best_win":0.35086309909820557,"played_win":0.35086309909820557,"counted_loosely":false},{"seat":1,"chance":0.7066468596458435,"luck":-0.19064545631408691,"play_loss":35.38912236690521,"cube_loss":null,"best":[[4,0,5,false],[3,0,3,false]],"best_win":0.647244393825531,"played_win":0.29335319995880127,"counted_loosely":false},{"seat":0,"chance":0.6791445016860962,"luck":-2.7498722076416016,"play_loss":null,"cube_loss":null,"best":[[3,0,6,false],[3,0,5,false]],"best_win":0.6791445016860962,"played_win":0.6791445016860962,"counted_loosely":false},{"seat":1,"chance":0.7467700839042664,"luck":-6.762200593948364,"play_loss":null,"cube_loss":null,"best":[[3,0,6,false],[2,0,3,false]],"best_win":0.25322991609573364,"played_win":0.25322991609573364,"counted_loosely":false},{"seat":0,"chance":0.7036404609680176,"luck":-4.312777519226074,"play_loss":null,"cube_loss":null,"best":[[2,0,3,false],[2,0,2,false]],"best_win":0.7036404609680176,"played_win":0.7036404609680176,"counted_loosely":false},{"seat":1,"chance":0.2546325922012329,"luck":44.9011504650116,"play_loss":null,"cube_loss":null,"best":[[2,0,6,false],[2,0,6,false],[2,0,6,false],[2,0,6,false]],"best_win":0.7453674077987671,"played_win":0.7453674077987671,"counted_loosely":false},{"seat":0,"chance":0.1388939619064331,"luck":-11.57386302947998,"play_loss":null,"cube_loss":null,"best":[[2,0,4,false],[1,0,3,false]],"best_win":0.1388939619064331,"played_win":0.1388939619064331,"counted_loosely":false},{"seat":1,"chance":0.16667431592941284,"luck":-2.7779042720794678,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,5,false]],"best_win":0.8333256840705872,"played_win":0.8333256840705872,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":-16.66666865348816,"play_loss":null,"cube_loss":null,"best":[[1,0,3,false],[1,0,1,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,3,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false}]');
INSERT INTO "reviews" VALUES(4,'[{"seat":1,"chance":0.49997907876968384,"luck":0.26811957359313965,"play_loss":0.2933452262853583,"cube_loss":null,"best":[[24,21,3,false],[13,9,4,false]],"best_win":0.5006815115610759,"played_win":0.49852002064387,"counted_loosely":false},{"seat":0,"chance":0.530807763338089,"luck":6.339901685714722,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,true],[6,5,1,false]],"best_win":0.5656103491783142,"played_win":0.5656103491783142,"counted_loosely":false},{"seat":1,"chance":0.5597414970397949,"luck":-5.493259429931641,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.37760645151138306,"played_win":0.37760645151138306,"counted_loosely":false},{"seat":0,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.4458179207417312,"best":[],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.0,"best":[],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":0,"chance":0.6286056935787201,"luck":5.933010578155518,"play_loss":3.2591134309768677,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[7,1,6,true],[7,1,6,false]],"best_win":0.6868019104003906,"played_win":0.7210692763328552,"counted_loosely":false},{"seat":1,"chance":0.6471852660179138,"luck":-1.5343904495239258,"play_loss":4.76713627576828,"cube_loss":null,"best":[[25,23,2,false],[24,23,1,false]],"best_win":0.2648789882659912,"played_win":0.26216357946395874,"counted_loosely":false},{"seat":0,"chance":0.26139700412750244,"luck":3.1303703784942627,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,false],[18,13,5,false]],"best_win":0.5272559523582458,"played_win":0.5272559523582458,"counted_loosely":false},{"seat":1,"chance":0.25541338324546814,"luck":1.2760818004608154,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[6,5,1,false]],"best_win":0.4855048656463623,"played_win":0.4855048656463623,"counted_loosely":false}]');
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    user_id INTEGER, -- NULL for the computer, a second player on one screen, or a deleted player
    name TEXT NOT NULL,
    live_in INTEGER, -- the channel, until the match ends
    rating REAL, -- after a rated match
    rating_change REAL,
    error_rate REAL, decisions INTEGER, -- once reviewed
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1490.02,-9.98000000000001818989e+00,6.32845869835685270743e+00,17);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1509.98,9.98000000000001818989e+00,9.979168018874,17);
INSERT INTO "seats" VALUES(2,0,1456074443980800032,'Ann',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800033,'Bob',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800034,'Cat',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,NULL,'Computer (Easy)',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,NULL,'Zoë Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Bob',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,1456074443980800032,'Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Guest',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,0,1456074453208268816,'Eve',1456074453208268817,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,NULL,'Computer (Even)',1456074453208268817,NULL,NULL,NULL,NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    game_channels TEXT NOT NULL, -- a JSON array; empty for anywhere
    threads INTEGER NOT NULL,
    length INTEGER NOT NULL,
    time_control TEXT NOT NULL,
    organiser_role INTEGER,
    daily_channel INTEGER,
    daily_hour INTEGER NOT NULL, -- UTC
    daily_due_at INTEGER
, rules TEXT NOT NULL DEFAULT 'standard', language TEXT);
INSERT INTO "servers" VALUES(1456074443980800028,'[]',0,1,'relaxed',NULL,1456074443980800031,12,1767268800,'standard',NULL);
CREATE TABLE settings (user_id INTEGER PRIMARY KEY, choices TEXT NOT NULL);
INSERT INTO "settings" VALUES(1456074443980800034,'{"theme": "ocean", "home_left": false, "text_board": false, "roll_by_hand": false, "forced_by_hand": false, "skip_done": false, "pings": true, "tutor": true, "pings_by_dm": false, "movers_numbers": false, "chosen_language": null, "discord_language": "en"}');
INSERT INTO "settings" VALUES(1456074453208268816,'{"theme": "classic", "home_left": false, "text_board": false, "roll_by_hand": false, "forced_by_hand": false, "skip_done": false, "pings": true, "tutor": false, "pings_by_dm": false, "movers_numbers": false, "chosen_language": "tr", "discord_language": "en"}');
CREATE TABLE showings (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    match_id INTEGER REFERENCES matches ON DELETE SET NULL,
    name_in_file TEXT,
    fingerprint TEXT,
    played_at INTEGER NOT NULL,
    is_default_game INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    loss REAL NOT NULL,
    details TEXT -- JSON
);
INSERT INTO "showings" VALUES(1,1456074443980800032,1,NULL,'3a2c95b5d4e237abef6fafaddf9f1ff4439e829260edd6e5986965c6610ff3f7',1767225600,1,17,1.075837978720664978e+02,'{"cube": [0, 0], "squares": 1047.3745169193492, "themes": {"hitting": [2, 24.18990433216095], "race": [6, 40.76460599899292], "safety": [3, 25.37803053855896], "points": [1, 14.180082082748413]}}');
INSERT INTO "showings" VALUES(2,1456074443980800033,1,NULL,'3a2c95b5d4e237abef6fafaddf9f1ff4439e829260edd6e5986965c6610ff3f7',1767225600,1,17,169.645856320858,'{"cube": [0, 0], "squares": 3518.8953935878435, "themes": {"hitting": [6, 101.09841525554657], "race": [2, 38.49252760410309], "safety": [1, 2.0955443382263184], "points": [2, 18.362566828727722]}}');
CREATE TABLE strengths (user_id INTEGER PRIMARY KEY, strength REAL NOT NULL, games INTEGER NOT NULL);
CREATE TABLE tournament_notices (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    user_ids TEXT NOT NULL, -- a JSON array
    pairing_number INTEGER,
    by_user_id INTEGER,
    channel_id INTEGER,
    message_id INTEGER,
    not_before INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: posted buttons name it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    length INTEGER NOT NULL,
    time_control TEXT NOT NULL,
    organiser_id INTEGER,
    stage TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    starts_at INTEGER,
    champion INTEGER, -- a seed
    revision INTEGER NOT NULL,
    shown_revision INTEGER NOT NULL,
    failed_shows INTEGER NOT NULL,
    show_after INTEGER NOT NULL,
    must_announce INTEGER NOT NULL,
    due_at INTEGER
, is_public INTEGER NOT NULL DEFAULT 0, rounds_wanted INTEGER, rounds INTEGER NOT NULL DEFAULT 0, round_length INTEGER, rounds_open INTEGER NOT NULL DEFAULT 0, round_ends_at INTEGER NOT NULL DEFAULT 0, start_reminded INTEGER NOT NULL DEFAULT 0, buried_by INTEGER NOT NULL DEFAULT 0, notices_made INTEGER NOT NULL DEFAULT 0, channel_is_lost INTEGER NOT NULL DEFAULT 0, announcement_id INTEGER, series_id INTEGER, series_period TEXT, series_zone TEXT, series_first_at INTEGER, series_state TEXT, rules TEXT NOT NULL DEFAULT 'standard');
INSERT INTO "tournaments" VALUES(1,1456074443980800028,1456074443980800031,1456074452369408015,'Cup','knockout',1,'relaxed',1456074452369408011,'running',1767225602,NULL,NULL,6,6,0,0,0,1767355202,1,NULL,2,NULL,0,0,0,3,1,0,NULL,NULL,NULL,NULL,NULL,NULL,'standard');
INSERT INTO "tournaments" VALUES(2,1456074443980800028,1456074443980800031,1456074453208268826,'League','swiss',1,'relaxed',1456074452369408011,'signing up',1767225602,1768003202,NULL,2,2,0,0,0,1767999602,1,NULL,0,604800,0,0,0,0,0,0,NULL,2,'monthly','0',1768003202,'next to post','standard');
CREATE TABLE upload_notes (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    notes TEXT NOT NULL -- a JSON array
);
CREATE TABLE votes (
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (question_id, user_id)
) WITHOUT ROWID;
INSERT INTO "votes" VALUES(1,1456074443980800033,'24/15');
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_live ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_uploaded ON matches (uploader_id) WHERE uploader_id IS NOT NULL;
CREATE INDEX seats_of_user ON seats (user_id, match_id) WHERE user_id IS NOT NULL;
CREATE UNIQUE INDEX one_live_game_a_channel ON seats (user_id, live_in) WHERE live_in IS NOT NULL;
CREATE UNIQUE INDEX one_challenge_a_pair
    ON challenges (challenger_id, channel_id, coalesce(opponent_id, 0));
CREATE INDEX challenges_expiry ON challenges (expires_at);
CREATE INDEX puzzles_of_match ON puzzles (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX matches_rated ON matches (guild_id) WHERE rating_weight IS NOT NULL;
CREATE INDEX servers_due ON servers (daily_due_at) WHERE daily_due_at IS NOT NULL;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_of_server ON tournaments (guild_id);
CREATE INDEX tournaments_running ON tournaments (id) WHERE stage = 'running';
CREATE INDEX entrants_of_user ON entrants (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX pairings_of_match ON pairings (match_id) WHERE match_id IS NOT NULL;
CREATE UNIQUE INDEX one_question_a_day ON questions (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX questions_due ON questions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_of_series ON tournaments (series_id) WHERE series_id IS NOT NULL;
CREATE INDEX showings_of_user ON showings (user_id);
CREATE INDEX showings_of_match ON showings (match_id);
CREATE INDEX batch_files_of_match ON batch_files (match_id);
CREATE INDEX daily_puzzles_due ON daily_puzzles (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',6);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('questions',1);
COMMIT;
