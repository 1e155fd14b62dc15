PRAGMA application_id = 1111838534;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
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
, reach TEXT NOT NULL DEFAULT 'channel', thread INTEGER NOT NULL DEFAULT 0, time_control TEXT NOT NULL DEFAULT 'relaxed', guild_id INTEGER);
INSERT INTO "challenges" VALUES(3,1456074443980800031,1456074456563712012,1456074456563712010,'Dan',NULL,1,1,0,1767226503,'channel',0,'relaxed',1456074443980800028);
CREATE TABLE earlier_seeds (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_roll INTEGER NOT NULL, -- the number of the last roll that came from it
    seed BLOB NOT NULL,
    announcement_id INTEGER NOT NULL,
    announced_in INTEGER NOT NULL,
    PRIMARY KEY (match_id, announcement_id)
) WITHOUT ROWID;
CREATE TABLE events (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL, -- a JSON array
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,0,'opened','[[4,3],1]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,2,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,3,'ended','[false]');
INSERT INTO "events" VALUES(1,4,'rolled','[[5,5],2]');
INSERT INTO "events" VALUES(1,5,'moved','[[[13,8,5,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,6,'moved','[[[13,8,5,false],[6,1,5,true]]]');
INSERT INTO "events" VALUES(1,7,'ended','[false]');
INSERT INTO "events" VALUES(1,8,'rolled','[[3,6],3]');
INSERT INTO "events" VALUES(1,9,'moved','[[[25,22,3,false],[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,10,'ended','[false]');
INSERT INTO "events" VALUES(1,11,'rolled','[[2,6],4]');
INSERT INTO "events" VALUES(1,12,'moved','[[[24,18,6,false]]]');
INSERT INTO "events" VALUES(1,13,'moved','[[[18,16,2,false]]]');
INSERT INTO "events" VALUES(1,14,'ended','[false]');
INSERT INTO "events" VALUES(1,15,'rolled','[[5,3],5]');
INSERT INTO "events" VALUES(1,16,'moved','[[[15,10,5,false],[10,7,3,false]]]');
INSERT INTO "events" VALUES(1,17,'ended','[false]');
INSERT INTO "events" VALUES(1,18,'rolled','[[2,3],6]');
INSERT INTO "events" VALUES(1,19,'moved','[[[16,14,2,false]]]');
INSERT INTO "events" VALUES(1,20,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,21,'ended','[false]');
INSERT INTO "events" VALUES(1,22,'rolled','[[3,3],7]');
INSERT INTO "events" VALUES(1,23,'moved','[[[13,10,3,false],[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,24,'moved','[[[13,10,3,false],[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,25,'ended','[false]');
INSERT INTO "events" VALUES(1,26,'rolled','[[1,6],8]');
INSERT INTO "events" VALUES(1,27,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(1,28,'moved','[[[13,12,1,true]]]');
INSERT INTO "events" VALUES(1,29,'ended','[false]');
INSERT INTO "events" VALUES(1,30,'rolled','[[1,1],9]');
INSERT INTO "events" VALUES(1,31,'moved','[[[25,24,1,true]]]');
INSERT INTO "events" VALUES(1,32,'moved','[[[25,24,1,false],[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,33,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,34,'ended','[false]');
INSERT INTO "events" VALUES(1,35,'rolled','[[6,6],10]');
INSERT INTO "events" VALUES(1,36,'ended','[true]');
INSERT INTO "events" VALUES(1,37,'rolled','[[1,4],11]');
INSERT INTO "events" VALUES(1,38,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,39,'moved','[[[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,40,'ended','[false]');
INSERT INTO "events" VALUES(1,41,'rolled','[[4,1],12]');
INSERT INTO "events" VALUES(1,42,'moved','[[[25,21,4,true]]]');
INSERT INTO "events" VALUES(1,43,'moved','[[[13,12,1,false]]]');
INSERT INTO "events" VALUES(1,44,'ended','[false]');
INSERT INTO "events" VALUES(1,45,'rolled','[[2,2],13]');
INSERT INTO "events" VALUES(1,46,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(1,47,'moved','[[[10,8,2,false],[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,48,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(1,49,'ended','[false]');
INSERT INTO "events" VALUES(1,50,'rolled','[[5,3],14]');
INSERT INTO "events" VALUES(1,51,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,52,'moved','[[[16,13,3,false]]]');
INSERT INTO "events" VALUES(1,53,'ended','[false]');
INSERT INTO "events" VALUES(1,54,'rolled','[[2,3],15]');
INSERT INTO "events" VALUES(1,55,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(1,56,'moved','[[[23,20,3,false]]]');
INSERT INTO "events" VALUES(1,57,'ended','[false]');
INSERT INTO "events" VALUES(1,58,'rolled','[[6,1],16]');
INSERT INTO "events" VALUES(1,59,'moved','[[[13,12,1,false]]]');
INSERT INTO "events" VALUES(1,60,'moved','[[[11,5,6,true]]]');
INSERT INTO "events" VALUES(1,61,'ended','[false]');
INSERT INTO "events" VALUES(1,62,'rolled','[[6,3],17]');
INSERT INTO "events" VALUES(1,63,'moved','[[[25,22,3,false],[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,64,'ended','[false]');
INSERT INTO "events" VALUES(1,65,'rolled','[[2,6],18]');
INSERT INTO "events" VALUES(1,66,'moved','[[[18,12,6,false]]]');
INSERT INTO "events" VALUES(1,67,'moved','[[[5,3,2,true]]]');
INSERT INTO "events" VALUES(1,68,'ended','[false]');
INSERT INTO "events" VALUES(1,69,'rolled','[[4,2],19]');
INSERT INTO "events" VALUES(1,70,'moved','[[[25,23,2,false],[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,71,'ended','[false]');
INSERT INTO "events" VALUES(1,72,'rolled','[[2,4],20]');
INSERT INTO "events" VALUES(1,73,'moved','[[[12,10,2,false],[6,2,4,true]]]');
INSERT INTO "events" VALUES(1,74,'ended','[false]');
INSERT INTO "events" VALUES(1,75,'rolled','[[6,6],21]');
INSERT INTO "events" VALUES(1,76,'ended','[true]');
INSERT INTO "events" VALUES(1,77,'rolled','[[2,6],22]');
INSERT INTO "events" VALUES(1,78,'moved','[[[12,6,6,false],[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,79,'ended','[false]');
INSERT INTO "events" VALUES(1,80,'rolled','[[3,6],23]');
INSERT INTO "events" VALUES(1,81,'moved','[[[25,22,3,true],[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,82,'ended','[false]');
INSERT INTO "events" VALUES(1,83,'rolled','[[5,2],24]');
INSERT INTO "events" VALUES(1,84,'moved','[[[25,23,2,true],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,85,'ended','[false]');
INSERT INTO "events" VALUES(1,86,'rolled','[[4,6],25]');
INSERT INTO "events" VALUES(1,87,'moved','[[[25,21,4,false],[22,16,6,false]]]');
INSERT INTO "events" VALUES(1,88,'ended','[false]');
INSERT INTO "events" VALUES(1,89,'rolled','[[2,6],26]');
INSERT INTO "events" VALUES(1,90,'moved','[[[23,21,2,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,91,'ended','[false]');
INSERT INTO "events" VALUES(1,92,'rolled','[[2,6],27]');
INSERT INTO "events" VALUES(1,93,'moved','[[[16,14,2,false]]]');
INSERT INTO "events" VALUES(1,94,'moved','[[[14,8,6,false]]]');
INSERT INTO "events" VALUES(1,95,'ended','[false]');
INSERT INTO "events" VALUES(1,96,'rolled','[[5,4],28]');
INSERT INTO "events" VALUES(1,97,'moved','[[[21,16,5,false],[12,8,4,false]]]');
INSERT INTO "events" VALUES(1,98,'ended','[false]');
INSERT INTO "events" VALUES(1,99,'rolled','[[1,5],29]');
INSERT INTO "events" VALUES(1,100,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,101,'moved','[[[21,20,1,false]]]');
INSERT INTO "events" VALUES(1,102,'ended','[false]');
INSERT INTO "events" VALUES(1,103,'rolled','[[2,3],30]');
INSERT INTO "events" VALUES(1,104,'moved','[[[16,14,2,true],[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,105,'ended','[false]');
INSERT INTO "events" VALUES(1,106,'rolled','[[5,4],31]');
INSERT INTO "events" VALUES(1,107,'moved','[[[25,21,4,false]]]');
INSERT INTO "events" VALUES(1,108,'moved','[[[20,15,5,false]]]');
INSERT INTO "events" VALUES(1,109,'ended','[false]');
INSERT INTO "events" VALUES(1,110,'rolled','[[5,4],32]');
INSERT INTO "events" VALUES(1,111,'moved','[[[12,7,5,false]]]');
INSERT INTO "events" VALUES(1,112,'moved','[[[11,7,4,false]]]');
INSERT INTO "events" VALUES(1,113,'ended','[false]');
INSERT INTO "events" VALUES(1,114,'rolled','[[1,5],33]');
INSERT INTO "events" VALUES(1,115,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,116,'moved','[[[10,9,1,false]]]');
INSERT INTO "events" VALUES(1,117,'ended','[false]');
INSERT INTO "events" VALUES(1,118,'rolled','[[3,5],34]');
INSERT INTO "events" VALUES(1,119,'moved','[[[8,5,3,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,120,'ended','[false]');
INSERT INTO "events" VALUES(1,121,'rolled','[[6,4],35]');
INSERT INTO "events" VALUES(1,122,'moved','[[[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,123,'moved','[[[16,10,6,false]]]');
INSERT INTO "events" VALUES(1,124,'ended','[false]');
INSERT INTO "events" VALUES(1,125,'rolled','[[4,4],36]');
INSERT INTO "events" VALUES(1,126,'moved','[[[7,3,4,false],[7,3,4,false]]]');
INSERT INTO "events" VALUES(1,127,'moved','[[[8,4,4,false],[5,1,4,false]]]');
INSERT INTO "events" VALUES(1,128,'ended','[false]');
INSERT INTO "events" VALUES(1,129,'rolled','[[4,1],37]');
INSERT INTO "events" VALUES(1,130,'moved','[[[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,131,'moved','[[[15,14,1,false]]]');
INSERT INTO "events" VALUES(1,132,'ended','[false]');
INSERT INTO "events" VALUES(1,133,'rolled','[[2,2],38]');
INSERT INTO "events" VALUES(1,134,'moved','[[[8,6,2,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,135,'moved','[[[8,6,2,false],[4,2,2,false]]]');
INSERT INTO "events" VALUES(1,136,'ended','[false]');
INSERT INTO "events" VALUES(1,137,'rolled','[[4,2],39]');
INSERT INTO "events" VALUES(1,138,'moved','[[[14,10,4,false],[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,139,'ended','[false]');
INSERT INTO "events" VALUES(1,140,'rolled','[[6,3],40]');
INSERT INTO "events" VALUES(1,141,'moved','[[[8,2,6,false],[4,1,3,false]]]');
INSERT INTO "events" VALUES(1,142,'ended','[false]');
INSERT INTO "events" VALUES(1,143,'rolled','[[4,1],41]');
INSERT INTO "events" VALUES(1,144,'moved','[[[12,8,4,false],[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,145,'ended','[false]');
INSERT INTO "events" VALUES(1,146,'rolled','[[6,6],42]');
INSERT INTO "events" VALUES(1,147,'moved','[[[8,2,6,false],[8,2,6,false],[6,0,6,false],[6,0,6,false]]]');
INSERT INTO "events" VALUES(1,148,'ended','[true]');
INSERT INTO "events" VALUES(1,149,'rolled','[[6,6],43]');
INSERT INTO "events" VALUES(1,150,'moved','[[[10,4,6,false],[10,4,6,false]]]');
INSERT INTO "events" VALUES(1,151,'moved','[[[11,5,6,false],[7,1,6,false]]]');
INSERT INTO "events" VALUES(1,152,'ended','[false]');
INSERT INTO "events" VALUES(1,153,'rolled','[[2,2],44]');
INSERT INTO "events" VALUES(1,154,'moved','[[[6,4,2,false],[2,0,2,false],[2,0,2,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,155,'ended','[false]');
INSERT INTO "events" VALUES(1,156,'rolled','[[3,5],45]');
INSERT INTO "events" VALUES(1,157,'moved','[[[9,6,3,false]]]');
INSERT INTO "events" VALUES(1,158,'moved','[[[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,159,'ended','[false]');
INSERT INTO "events" VALUES(1,160,'rolled','[[4,4],46]');
INSERT INTO "events" VALUES(1,161,'moved','[[[4,0,4,false],[3,0,4,false],[3,0,4,false],[2,0,4,false]]]');
INSERT INTO "events" VALUES(1,162,'ended','[true]');
INSERT INTO "events" VALUES(1,163,'rolled','[[1,5],47]');
INSERT INTO "events" VALUES(1,164,'moved','[[[8,7,1,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,165,'ended','[false]');
INSERT INTO "events" VALUES(1,166,'rolled','[[2,3],48]');
INSERT INTO "events" VALUES(1,167,'moved','[[[2,0,3,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,168,'ended','[true]');
INSERT INTO "events" VALUES(1,169,'rolled','[[2,4],49]');
INSERT INTO "events" VALUES(1,170,'moved','[[[8,4,4,false],[4,2,2,false]]]');
INSERT INTO "events" VALUES(1,171,'ended','[false]');
INSERT INTO "events" VALUES(1,172,'rolled','[[2,3],50]');
INSERT INTO "events" VALUES(1,173,'moved','[[[1,0,3,false],[1,0,2,false]]]');
INSERT INTO "events" VALUES(1,174,'ended','[true]');
INSERT INTO "events" VALUES(1,175,'rolled','[[3,1],51]');
INSERT INTO "events" VALUES(1,176,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(1,177,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,178,'ended','[false]');
INSERT INTO "events" VALUES(1,179,'rolled','[[1,2],52]');
INSERT INTO "events" VALUES(1,180,'moved','[[[1,0,2,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,181,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[6,4],1]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[3,4],2]');
INSERT INTO "events" VALUES(2,6,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,7,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(2,8,'ended','[false]');
INSERT INTO "events" VALUES(2,9,'rolled','[[6,6],3]');
INSERT INTO "events" VALUES(2,10,'moved','[[[24,18,6,false],[24,18,6,false]]]');
INSERT INTO "events" VALUES(2,11,'moved','[[[13,7,6,false],[7,1,6,true]]]');
INSERT INTO "events" VALUES(2,12,'ended','[false]');
INSERT INTO "events" VALUES(2,13,'rolled','[[5,4],4]');
INSERT INTO "events" VALUES(2,14,'moved','[[[25,21,4,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(2,15,'ended','[false]');
INSERT INTO "events" VALUES(2,16,'doubled','[]');
INSERT INTO "events" VALUES(2,17,'took','[]');
INSERT INTO "events" VALUES(2,18,'rolled','[[3,5],5]');
INSERT INTO "events" VALUES(3,0,'opened','[[2,1],1]');
INSERT INTO "events" VALUES(3,1,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(3,2,'moved','[[[8,7,1,false]]]');
INSERT INTO "events" VALUES(3,3,'submitted','[]');
INSERT INTO "events" VALUES(3,4,'ended','[false]');
INSERT INTO "events" VALUES(3,5,'rolled','[[5,4],2]');
INSERT INTO "events" VALUES(3,6,'moved','[[[13,8,5,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(3,7,'ended','[false]');
INSERT INTO "events" VALUES(3,8,'rolled','[[3,4],3]');
INSERT INTO "events" VALUES(3,9,'moved','[[[22,18,4,false]]]');
INSERT INTO "events" VALUES(3,10,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(3,11,'submitted','[]');
INSERT INTO "events" VALUES(3,12,'warned','[5.3,[[7,3,4,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(3,13,'undone','[true]');
INSERT INTO "events" VALUES(3,14,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(4,0,'arranged','[[0,0],true,false]');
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
INSERT INTO "events" VALUES(5,0,'opened','[[6,1],1]');
INSERT INTO "events" VALUES(5,1,'stopped','[1,"resigned"]');
CREATE TABLE learners (
    user_id INTEGER PRIMARY KEY,
    tips_seen INTEGER NOT NULL DEFAULT 0, -- see Tip
    exercises_done INTEGER NOT NULL DEFAULT 0 -- of /learn
);
INSERT INTO "learners" VALUES(1456074443980800032,15,0);
INSERT INTO "learners" VALUES(1456074443980800033,15,0);
INSERT INTO "learners" VALUES(1456074443980800034,1,0);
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
, reach TEXT NOT NULL DEFAULT 'channel', token TEXT, token_expires_at INTEGER, token_message_id INTEGER, players_only INTEGER NOT NULL DEFAULT 0, time_control TEXT NOT NULL DEFAULT 'untimed', turn_started_at INTEGER NOT NULL DEFAULT 0, clock_running_since INTEGER NOT NULL DEFAULT 0, clock_spent INTEGER NOT NULL DEFAULT 0, clock_spent_before_offer INTEGER NOT NULL DEFAULT 0, clock_shown INTEGER NOT NULL DEFAULT 1, light_reserve INTEGER NOT NULL DEFAULT 0, dark_reserve INTEGER NOT NULL DEFAULT 0, endings_unshown INTEGER NOT NULL DEFAULT 0, attended_at INTEGER);
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'24E7B96BA420868D7E24EE3F1193695500A45254623BFE157093C51D9BA5CFB3',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,1,0,1,52,0,182,NULL,'channel',NULL,NULL,NULL,0,'relaxed',1767225600,1767225600,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'C53C078D14CD6C3D24B0C380AEAF8DD7F9DDD52884DBB56062E7D451CFDA65D4',1456074448175104003,1456074443980800031,1456074448175104019,NULL,NULL,1767225601,1767225601,0,1767225721,NULL,NULL,0,2,3,0,19,'pE/wAQXB5+DBAA wefgwQCkT/ABBQ','channel',NULL,NULL,NULL,0,'relaxed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'F55E435C2DDC428E1CACE4F1AC478098C5CF1DA784D50D720C5C8AF035B8DB10',1456074448175104050,1456074443980800031,1456074452369408010,NULL,NULL,1767225601,1767225602,1,1768435202,NULL,NULL,0,0,2,1,15,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225602,1767225602,0,NULL,1767225602,0,3,2,7,0,25,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225602,1767225602,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074456563712000,NULL,NULL,X'843F1BB543993467BD65606439FCF5D3EC3693CA907EA40262D2C3F8393DC1B5',1456074456563712002,1456074456563712000,1456074456563712008,NULL,NULL,1767225603,1767225603,1,NULL,1767225603,1,0,1,0,0,2,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225603,1767225603,0,0,1,0,0,0,NULL);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767225603');
INSERT INTO "meta" VALUES('commands','8e393a2264fca0d4e78d3bac56227b688a1661647ad4d68ea962b9f092e6693e');
INSERT INTO "meta" VALUES('next_note_at','1767247203');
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
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    points REAL NOT NULL,
    experience INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800032,'Ann',1490.02,1,0,1);
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800033,'Bob',1509.98,1,1,0);
CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    verdicts TEXT NOT NULL -- JSON, one for each turn and cube action
);
INSERT INTO "reviews" VALUES(1,'[{"seat":0,"chance":0.47214555740356445,"luck":0.26811957359313965,"play_loss":2.963128685951233,"cube_loss":null,"best":[[24,20,4,false],[24,21,3,false]],"best_win":0.5017768740653992,"played_win":0.47214555740356445},{"seat":1,"chance":0.5297319889068604,"luck":0.7852494716644287,"play_loss":7.683694362640381,"cube_loss":null,"best":[[8,3,5,false],[8,3,5,false],[6,1,5,true],[6,1,5,false]],"best_win":0.5471049547195435,"played_win":0.47026801109313965},{"seat":0,"chance":0.49137359857559204,"luck":-3.8140416145324707,"play_loss":0.0,"cube_loss":null,"best":[[25,22,3,false],[21,15,6,false]],"best_win":0.49137353897094727,"played_win":0.49137353897094727},{"seat":1,"chance":0.5704237222671509,"luck":-5.303740501403809,"play_loss":2.5667011737823486,"cube_loss":null,"best":[[24,22,2,false],[8,2,6,false]],"best_win":0.45524322986602783,"played_win":0.4295762777328491},{"seat":0,"chance":0.45291632413864136,"luck":-4.844808578491211,"play_loss":6.744155287742615,"cube_loss":null,"best":[[6,1,5,true],[4,1,3,false]],"best_win":0.5203579068183899,"played_win":0.4529162645339966},{"seat":1,"chance":0.5474948883056641,"luck":0.09282231330871582,"play_loss":9.4265878200531,"cube_loss":null,"best":[[6,3,3,true],[3,1,2,false]],"best_win":0.5467710494995117,"played_win":0.45250505208969116},{"seat":0,"chance":0.4434052109718323,"luck":5.5289506912231445,"play_loss":16.49826467037201,"cube_loss":null,"best":[[13,10,3,false],[7,4,3,false],[6,3,3,false],[6,3,3,false]],"best_win":0.6083878874778748,"played_win":0.4434051513671875},{"seat":1,"chance":0.4017872214317322,"luck":2.4093806743621826,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,true],[13,12,1,true]],"best_win":0.5982128381729126,"played_win":0.5982128381729126},{"seat":0,"chance":0.47015655040740967,"luck":16.940146684646606,"play_loss":8.449143171310425,"cube_loss":null,"best":[[25,24,1,true],[25,24,1,false],[6,5,1,false],[6,5,1,false]],"best_win":0.5546479225158691,"played_win":0.47015655040740967},{"seat":1,"chance":0.6340377926826477,"luck":-17.99943447113037,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.3659621477127075,"played_win":0.3659621477127075},{"seat":0,"chance":0.4372365474700928,"luck":-0.4136085510253906,"play_loss":19.537988305091858,"cube_loss":null,"best":[[8,4,4,false],[8,7,1,true]],"best_win":0.632616400718689,"played_win":0.437236487865448},{"seat":1,"chance":0.4315589368343353,"luck":-0.3361940383911133,"play_loss":1.2313812971115112,"cube_loss":null,"best":[[25,21,4,true],[12,11,1,false]],"best_win":0.580754816532135,"played_win":0.5684410929679871},{"seat":0,"chance":0.4086867570877075,"luck":6.561225652694702,"play_loss":8.306711912155151,"cube_loss":null,"best":[[25,23,2,false],[23,21,2,false],[6,4,2,true],[4,2,2,false]],"best_win":0.49175381660461426,"played_win":0.40868669748306274},{"seat":1,"chance":0.4388270974159241,"luck":2.184760570526123,"play_loss":3.9190202951431274,"cube_loss":null,"best":[[21,18,3,false],[11,6,5,false]],"best_win":0.6003630757331848,"played_win":0.5611728429794312},{"seat":0,"chance":0.33025652170181274,"luck":-3.298729658126831,"play_loss":7.384318113327026,"cube_loss":null,"best":[[10,7,3,true],[6,4,2,false]],"best_win":0.404099702835083,"played_win":0.3302565813064575},{"seat":1,"chance":0.4094134271144867,"luck":3.6773979663848877,"play_loss":12.012338638305664,"cube_loss":null,"best":[[11,5,6,true],[6,5,1,false]],"best_win":0.7107099294662476,"played_win":0.5905866026878357},{"seat":0,"chance":0.3357565402984619,"luck":-7.822871208190918,"play_loss":0.0,"cube_loss":null,"best":[[25,22,3,false],[21,15,6,false]],"best_win":0.33575648069381714,"played_win":0.33575648069381714},{"seat":1,"chance":0.36169296503067017,"luck":-5.911111831665039,"play_loss":0.0,"cube_loss":null,"best":[[18,12,6,false],[5,3,2,true]],"best_win":0.6383069753646851,"played_win":0.6383069753646851},{"seat":0,"chance":0.2975166440010071,"luck":-6.706804037094116,"play_loss":1.5634715557098389,"cube_loss":null,"best":[[25,23,2,false],[8,4,4,false]],"best_win":0.313151478767395,"played_win":0.29751670360565186},{"seat":1,"chance":0.4676268994808197,"luck":-4.015517234802246,"play_loss":13.186106085777283,"cube_loss":null,"best":[[12,8,4,false],[3,1,2,false]],"best_win":0.6642341613769531,"played_win":0.5323731899261475},{"seat":0,"chance":0.3107147812843323,"luck":-17.010676860809326,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.31071484088897705,"played_win":0.31071484088897705},{"seat":1,"chance":0.4021749496459961,"luck":-1.3575613498687744,"play_loss":8.647292852401733,"cube_loss":null,"best":[[12,10,2,false],[8,2,6,false]],"best_win":0.6842980980873108,"played_win":0.5978249907493591},{"seat":0,"chance":0.46429383754730225,"luck":10.315442085266113,"play_loss":5.017590522766113,"cube_loss":null,"best":[[25,22,3,true],[8,2,6,false]],"best_win":0.5144698023796082,"played_win":0.46429383754730225},{"seat":1,"chance":0.5280678868293762,"luck":-2.66340970993042,"play_loss":5.463048815727234,"cube_loss":null,"best":[[25,23,2,true],[8,3,5,true]],"best_win":0.5265625715255737,"played_win":0.471932053565979},{"seat":0,"chance":0.5008653104305267,"luck":-5.399441719055176,"play_loss":0.0,"cube_loss":null,"best":[[25,21,4,false],[22,16,6,false]],"best_win":0.5008652806282043,"played_win":0.5008652806282043},{"seat":1,"chance":0.511078417301178,"luck":-0.5702614784240723,"play_loss":0.07799267768859863,"cube_loss":null,"best":[[8,2,6,false],[8,6,2,false]],"best_win":0.489701509475708,"played_win":0.488921582698822},{"seat":0,"chance":0.43011415004730225,"luck":2.2391021251678467,"play_loss":10.75236201286316,"cube_loss":null,"best":[[10,4,6,true],[6,4,2,false]],"best_win":0.5376377701759338,"played_win":0.43011415004730225},{"seat":1,"chance":0.5178359150886536,"luck":16.720521450042725,"play_loss":27.464932203292847,"cube_loss":null,"best":[[21,16,5,false],[16,12,4,false]],"best_win":0.7568133473396301,"played_win":0.4821641445159912},{"seat":0,"chance":0.2595117688179016,"luck":-2.088671922683716,"play_loss":25.63546597957611,"cube_loss":null,"best":[[15,10,5,false],[10,9,1,true]],"best_win":0.5158664584159851,"played_win":0.25951170921325684},{"seat":1,"chance":0.4738819897174835,"luck":-9.414821863174438,"play_loss":14.095303416252136,"cube_loss":null,"best":[[16,14,2,true],[12,9,3,true]],"best_win":0.6670710444450378,"played_win":0.5261180400848389},{"seat":0,"chance":0.24306327104568481,"luck":-20.867854356765747,"play_loss":4.207015037536621,"cube_loss":null,"best":[[25,21,4,false],[8,3,5,false]],"best_win":0.2851334810256958,"played_win":0.24306327104568481},{"seat":1,"chance":0.13381105661392212,"luck":8.966124057769775,"play_loss":0.0,"cube_loss":null,"best":[[12,7,5,false],[11,7,4,false]],"best_win":0.8661889433860779,"played_win":0.8661889433860779},{"seat":0,"chance":0.008959054946899414,"luck":0.1188039779663086,"play_loss":15.046709775924683,"cube_loss":null,"best":[[16,11,5,false],[8,7,1,false]],"best_win":0.15942621231079102,"played_win":0.008959054946899414},{"seat":1,"chance":0.0026773810386657715,"luck":0.03681182861328125,"play_loss":0.04836320877075195,"cube_loss":null,"best":[[8,3,5,false],[8,5,3,false]],"best_win":0.9978062510490417,"played_win":0.9973224997520447},{"seat":0,"chance":0.010073423385620117,"luck":0.05130767822265625,"play_loss":0.010442733764648438,"cube_loss":null,"best":[[16,10,6,false],[8,4,4,false]],"best_win":0.010177850723266602,"played_win":0.010073423385620117},{"seat":1,"chance":0.0006937384605407715,"luck":0.22450685501098633,"play_loss":0.04000067710876465,"cube_loss":null,"best":[[8,4,4,false],[8,4,4,false],[8,4,4,false],[7,3,4,false]],"best_win":0.9997063875198364,"played_win":0.9993061423301697},{"seat":0,"chance":0.004150390625,"luck":-0.11463165283203125,"play_loss":0.0,"cube_loss":null,"best":[[15,11,4,false],[15,14,1,false]],"best_win":0.004150331020355225,"played_win":0.004150331020355225},{"seat":1,"chance":0.0002346038818359375,"luck":0.022619962692260742,"play_loss":0.00750422477722168,"cube_loss":null,"best":[[8,6,2,false],[8,6,2,false],[8,6,2,false],[8,6,2,false]],"best_win":0.9998404383659363,"played_win":0.9997653961181641},{"seat":0,"chance":0.002595365047454834,"luck":-0.03396272659301758,"play_loss":0.03921389579772949,"cube_loss":null,"best":[[10,6,4,false],[8,6,2,false]],"best_win":0.002987504005432129,"played_win":0.002595365047454834},{"seat":1,"chance":0.00021010637283325195,"luck":0.0,"play_loss":0.015458464622497559,"cube_loss":null,"best":[[8,2,6,false],[8,5,3,false]],"best_win":0.9999445080757141,"played_win":0.9997898936271667},{"seat":0,"chance":0.0017890334129333496,"luck":-0.075531005859375,"play_loss":0.03008246421813965,"cube_loss":null,"best":[[11,7,4,false],[7,6,1,false]],"best_win":0.002089858055114746,"played_win":0.0017890334129333496},{"seat":1,"chance":5.59389591217041e-05,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[8,2,6,false],[8,2,6,false],[6,0,6,false],[6,0,6,false]],"best_win":0.9999440312385559,"played_win":0.9999440312385559},{"seat":0,"chance":0.00012123584747314453,"luck":0.05182027816772461,"play_loss":0.011497735977172852,"cube_loss":null,"best":[[10,4,6,false],[10,4,6,false],[8,2,6,false],[8,2,6,false]],"best_win":0.00023621320724487305,"played_win":0.00012123584747314453},{"seat":1,"chance":5.364418029785156e-07,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[2,0,2,false],[2,0,2,false],[2,0,2,false],[2,0,2,false]],"best_win":0.999999463558197,"played_win":0.999999463558197},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[9,6,3,false],[8,3,5,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[4,0,4,false],[3,0,4,false],[3,0,4,false],[2,0,4,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[8,3,5,false],[8,7,1,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[2,0,3,false],[2,0,2,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[8,4,4,false],[8,6,2,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,3,false],[1,0,2,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[7,6,1,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,2,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0}]');
INSERT INTO "reviews" VALUES(4,'[{"seat":1,"chance":0.4999305307865143,"luck":0.26811957359313965,"play_loss":0.23396634787786752,"cube_loss":null,"best":[[13,9,4,false],[13,10,3,false]],"best_win":0.497448205947876,"played_win":0.49984312057495117},{"seat":0,"chance":0.5315198302268982,"luck":6.339901685714722,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,true],[6,5,1,false]],"best_win":0.566669225692749,"played_win":0.566669225692749},{"seat":1,"chance":0.560957670211792,"luck":-5.493253469467163,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.3761320114135742,"played_win":0.3761320114135742},{"seat":0,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.4458265303015352,"best":[],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.0,"best":[],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":0.6286056935787201,"luck":5.933010578155518,"play_loss":3.2591134309768677,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[7,1,6,true],[7,1,6,false]],"best_win":0.6868019104003906,"played_win":0.7210692763328552},{"seat":1,"chance":0.6471852660179138,"luck":-1.5343904495239258,"play_loss":4.76713627576828,"cube_loss":null,"best":[[25,23,2,false],[24,23,1,false]],"best_win":0.2648789882659912,"played_win":0.26216351985931396},{"seat":0,"chance":0.2627372145652771,"luck":3.1303703784942627,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,false],[18,13,5,false]],"best_win":0.5303614735603333,"played_win":0.5303614735603333},{"seat":1,"chance":0.25570598244667053,"luck":1.276087760925293,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[6,5,1,false]],"best_win":0.4837533235549927,"played_win":0.4837533235549927}]');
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
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1490.02,-9.98000000000001818989e+00,5.28790247440338134765e+00,NULL);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1509.98,9.98000000000001818989e+00,5.29428631067276,NULL);
INSERT INTO "seats" VALUES(2,0,1456074443980800032,'Ann',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800033,'Bob',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800034,'Cat',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,NULL,'Computer (Easy)',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,NULL,'Zoë Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Bob',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,1456074443980800032,'Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Guest',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE settings (user_id INTEGER PRIMARY KEY, choices TEXT NOT NULL);
INSERT INTO "settings" VALUES(1456074443980800034,'{"theme": "ocean", "home_left": false, "text_board": false, "roll_by_hand": false, "forced_by_hand": false, "skip_done": false, "pings": true, "tutor": true, "pings_by_dm": false, "movers_numbers": false}');
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_live ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_uploaded ON matches (uploader_id) WHERE uploader_id IS NOT NULL;
CREATE INDEX seats_of_user ON seats (user_id, match_id) WHERE user_id IS NOT NULL;
CREATE UNIQUE INDEX one_live_game_a_channel ON seats (user_id, live_in) WHERE live_in IS NOT NULL;
CREATE UNIQUE INDEX one_challenge_a_pair
    ON challenges (challenger_id, channel_id, coalesce(opponent_id, 0));
CREATE INDEX challenges_expiry ON challenges (expires_at);
CREATE INDEX puzzles_of_match ON puzzles (match_id) WHERE match_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',5);
COMMIT;
