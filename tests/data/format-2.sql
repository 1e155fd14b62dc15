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
INSERT INTO "challenges" VALUES(3,1456074443980800031,1456074452369408012,1456074452369408010,'Dan',NULL,1,1,0,1767226502,'channel',0,'relaxed',1456074443980800028);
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
INSERT INTO "events" VALUES(1,0,'opened','[[4,6],1]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(1,2,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,3,'ended','[false]');
INSERT INTO "events" VALUES(1,4,'rolled','[[5,1],2]');
INSERT INTO "events" VALUES(1,5,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,6,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,7,'ended','[false]');
INSERT INTO "events" VALUES(1,8,'rolled','[[3,6],3]');
INSERT INTO "events" VALUES(1,9,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,10,'moved','[[[20,14,6,false]]]');
INSERT INTO "events" VALUES(1,11,'ended','[false]');
INSERT INTO "events" VALUES(1,12,'rolled','[[6,4],4]');
INSERT INTO "events" VALUES(1,13,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(1,14,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,15,'ended','[false]');
INSERT INTO "events" VALUES(1,16,'rolled','[[3,1],5]');
INSERT INTO "events" VALUES(1,17,'moved','[[[25,24,1,false],[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,18,'ended','[false]');
INSERT INTO "events" VALUES(1,19,'rolled','[[1,3],6]');
INSERT INTO "events" VALUES(1,20,'moved','[[[23,20,3,false]]]');
INSERT INTO "events" VALUES(1,21,'moved','[[[9,8,1,false]]]');
INSERT INTO "events" VALUES(1,22,'ended','[false]');
INSERT INTO "events" VALUES(1,23,'rolled','[[2,3],7]');
INSERT INTO "events" VALUES(1,24,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,25,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,26,'ended','[false]');
INSERT INTO "events" VALUES(1,27,'rolled','[[3,5],8]');
INSERT INTO "events" VALUES(1,28,'moved','[[[20,15,5,true]]]');
INSERT INTO "events" VALUES(1,29,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,30,'ended','[false]');
INSERT INTO "events" VALUES(1,31,'rolled','[[1,1],9]');
INSERT INTO "events" VALUES(1,32,'moved','[[[25,24,1,false],[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,33,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,34,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,35,'ended','[false]');
INSERT INTO "events" VALUES(1,36,'rolled','[[3,1],10]');
INSERT INTO "events" VALUES(1,37,'moved','[[[15,14,1,true]]]');
INSERT INTO "events" VALUES(1,38,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,39,'ended','[false]');
INSERT INTO "events" VALUES(1,40,'rolled','[[2,4],11]');
INSERT INTO "events" VALUES(1,41,'moved','[[[25,23,2,false],[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,42,'ended','[false]');
INSERT INTO "events" VALUES(1,43,'rolled','[[5,3],12]');
INSERT INTO "events" VALUES(1,44,'moved','[[[18,13,5,false],[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,45,'ended','[false]');
INSERT INTO "events" VALUES(1,46,'rolled','[[4,3],13]');
INSERT INTO "events" VALUES(1,47,'moved','[[[23,20,3,false]]]');
INSERT INTO "events" VALUES(1,48,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,49,'ended','[false]');
INSERT INTO "events" VALUES(1,50,'rolled','[[5,5],14]');
INSERT INTO "events" VALUES(1,51,'moved','[[[13,8,5,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,52,'moved','[[[11,6,5,false],[8,3,5,true]]]');
INSERT INTO "events" VALUES(1,53,'ended','[false]');
INSERT INTO "events" VALUES(1,54,'rolled','[[2,5],15]');
INSERT INTO "events" VALUES(1,55,'moved','[[[25,23,2,false],[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,56,'ended','[false]');
INSERT INTO "events" VALUES(1,57,'rolled','[[2,1],16]');
INSERT INTO "events" VALUES(1,58,'moved','[[[10,9,1,true]]]');
INSERT INTO "events" VALUES(1,59,'moved','[[[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,60,'ended','[false]');
INSERT INTO "events" VALUES(1,61,'rolled','[[5,3],17]');
INSERT INTO "events" VALUES(1,62,'moved','[[[25,22,3,true]]]');
INSERT INTO "events" VALUES(1,63,'moved','[[[21,16,5,true]]]');
INSERT INTO "events" VALUES(1,64,'ended','[false]');
INSERT INTO "events" VALUES(1,65,'rolled','[[4,6],18]');
INSERT INTO "events" VALUES(1,66,'moved','[[[25,21,4,false]]]');
INSERT INTO "events" VALUES(1,67,'ended','[true]');
INSERT INTO "events" VALUES(1,68,'rolled','[[1,4],19]');
INSERT INTO "events" VALUES(1,69,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,70,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,71,'ended','[false]');
INSERT INTO "events" VALUES(1,72,'rolled','[[1,6],20]');
INSERT INTO "events" VALUES(1,73,'moved','[[[25,24,1,false],[8,2,6,true]]]');
INSERT INTO "events" VALUES(1,74,'ended','[false]');
INSERT INTO "events" VALUES(1,75,'rolled','[[3,4],21]');
INSERT INTO "events" VALUES(1,76,'moved','[[[25,21,4,false],[21,18,3,false]]]');
INSERT INTO "events" VALUES(1,77,'ended','[false]');
INSERT INTO "events" VALUES(1,78,'rolled','[[6,6],22]');
INSERT INTO "events" VALUES(1,79,'moved','[[[24,18,6,false],[21,15,6,false],[8,2,6,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,80,'ended','[false]');
INSERT INTO "events" VALUES(1,81,'rolled','[[4,6],23]');
INSERT INTO "events" VALUES(1,82,'moved','[[[18,14,4,false]]]');
INSERT INTO "events" VALUES(1,83,'moved','[[[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,84,'ended','[false]');
INSERT INTO "events" VALUES(1,85,'rolled','[[5,4],24]');
INSERT INTO "events" VALUES(1,86,'moved','[[[18,13,5,false]]]');
INSERT INTO "events" VALUES(1,87,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,88,'ended','[false]');
INSERT INTO "events" VALUES(1,89,'rolled','[[1,3],25]');
INSERT INTO "events" VALUES(1,90,'moved','[[[16,13,3,false],[13,12,1,true]]]');
INSERT INTO "events" VALUES(1,91,'ended','[false]');
INSERT INTO "events" VALUES(1,92,'rolled','[[3,2],26]');
INSERT INTO "events" VALUES(1,93,'moved','[[[25,23,2,false],[15,12,3,true]]]');
INSERT INTO "events" VALUES(1,94,'ended','[false]');
INSERT INTO "events" VALUES(1,95,'rolled','[[6,6],27]');
INSERT INTO "events" VALUES(1,96,'ended','[true]');
INSERT INTO "events" VALUES(1,97,'rolled','[[4,4],28]');
INSERT INTO "events" VALUES(1,98,'moved','[[[12,8,4,false],[8,4,4,false],[8,4,4,false],[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,99,'ended','[false]');
INSERT INTO "events" VALUES(1,100,'rolled','[[3,3],29]');
INSERT INTO "events" VALUES(1,101,'moved','[[[25,22,3,false]]]');
INSERT INTO "events" VALUES(1,102,'moved','[[[16,13,3,false],[13,10,3,false],[10,7,3,false]]]');
INSERT INTO "events" VALUES(1,103,'ended','[false]');
INSERT INTO "events" VALUES(1,104,'rolled','[[5,1],30]');
INSERT INTO "events" VALUES(1,105,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,106,'moved','[[[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,107,'ended','[false]');
INSERT INTO "events" VALUES(1,108,'rolled','[[4,4],31]');
INSERT INTO "events" VALUES(1,109,'moved','[[[22,18,4,false],[18,14,4,false]]]');
INSERT INTO "events" VALUES(1,110,'moved','[[[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,111,'moved','[[[12,8,4,false]]]');
INSERT INTO "events" VALUES(1,112,'ended','[false]');
INSERT INTO "events" VALUES(1,113,'rolled','[[4,6],32]');
INSERT INTO "events" VALUES(1,114,'moved','[[[8,2,6,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,115,'ended','[false]');
INSERT INTO "events" VALUES(1,116,'rolled','[[2,6],33]');
INSERT INTO "events" VALUES(1,117,'moved','[[[14,8,6,false],[8,6,2,false]]]');
INSERT INTO "events" VALUES(1,118,'ended','[false]');
INSERT INTO "events" VALUES(1,119,'rolled','[[2,5],34]');
INSERT INTO "events" VALUES(1,120,'moved','[[[22,20,2,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,121,'ended','[false]');
INSERT INTO "events" VALUES(1,122,'rolled','[[2,3],35]');
INSERT INTO "events" VALUES(1,123,'moved','[[[14,12,2,false]]]');
INSERT INTO "events" VALUES(1,124,'moved','[[[9,6,3,false]]]');
INSERT INTO "events" VALUES(1,125,'ended','[false]');
INSERT INTO "events" VALUES(1,126,'rolled','[[1,2],36]');
INSERT INTO "events" VALUES(1,127,'moved','[[[20,18,2,true],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,128,'ended','[false]');
INSERT INTO "events" VALUES(1,129,'rolled','[[1,6],37]');
INSERT INTO "events" VALUES(1,130,'ended','[true]');
INSERT INTO "events" VALUES(1,131,'rolled','[[3,4],38]');
INSERT INTO "events" VALUES(1,132,'moved','[[[18,14,4,true],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,133,'ended','[false]');
INSERT INTO "events" VALUES(1,134,'rolled','[[6,2],39]');
INSERT INTO "events" VALUES(1,135,'ended','[true]');
INSERT INTO "events" VALUES(1,136,'rolled','[[3,3],40]');
INSERT INTO "events" VALUES(1,137,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,138,'moved','[[[11,8,3,false],[4,1,3,false],[4,1,3,false]]]');
INSERT INTO "events" VALUES(1,139,'ended','[false]');
INSERT INTO "events" VALUES(1,140,'rolled','[[1,4],41]');
INSERT INTO "events" VALUES(1,141,'ended','[true]');
INSERT INTO "events" VALUES(1,142,'rolled','[[5,5],42]');
INSERT INTO "events" VALUES(1,143,'moved','[[[8,3,5,false],[6,1,5,false],[6,1,5,false],[4,0,5,false]]]');
INSERT INTO "events" VALUES(1,144,'ended','[true]');
INSERT INTO "events" VALUES(1,145,'rolled','[[1,3],43]');
INSERT INTO "events" VALUES(1,146,'ended','[true]');
INSERT INTO "events" VALUES(1,147,'rolled','[[1,3],44]');
INSERT INTO "events" VALUES(1,148,'moved','[[[4,1,3,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,149,'ended','[false]');
INSERT INTO "events" VALUES(1,150,'rolled','[[5,5],45]');
INSERT INTO "events" VALUES(1,151,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,152,'moved','[[[25,20,5,false],[20,15,5,false],[15,10,5,false]]]');
INSERT INTO "events" VALUES(1,153,'ended','[false]');
INSERT INTO "events" VALUES(1,154,'rolled','[[1,5],46]');
INSERT INTO "events" VALUES(1,155,'moved','[[[3,0,5,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,156,'ended','[false]');
INSERT INTO "events" VALUES(1,157,'rolled','[[1,4],47]');
INSERT INTO "events" VALUES(1,158,'moved','[[[20,19,1,false]]]');
INSERT INTO "events" VALUES(1,159,'moved','[[[12,8,4,false]]]');
INSERT INTO "events" VALUES(1,160,'ended','[false]');
INSERT INTO "events" VALUES(1,161,'rolled','[[4,5],48]');
INSERT INTO "events" VALUES(1,162,'moved','[[[3,0,5,false],[2,0,4,false]]]');
INSERT INTO "events" VALUES(1,163,'ended','[true]');
INSERT INTO "events" VALUES(1,164,'rolled','[[4,4],49]');
INSERT INTO "events" VALUES(1,165,'moved','[[[19,15,4,false],[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,166,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(1,167,'moved','[[[9,5,4,false]]]');
INSERT INTO "events" VALUES(1,168,'ended','[false]');
INSERT INTO "events" VALUES(1,169,'rolled','[[3,3],50]');
INSERT INTO "events" VALUES(1,170,'moved','[[[2,0,3,false],[2,0,3,false],[1,0,3,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,171,'ended','[true]');
INSERT INTO "events" VALUES(1,172,'rolled','[[3,1],51]');
INSERT INTO "events" VALUES(1,173,'moved','[[[11,8,3,false],[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,174,'ended','[false]');
INSERT INTO "events" VALUES(1,175,'rolled','[[3,6],52]');
INSERT INTO "events" VALUES(1,176,'moved','[[[1,0,6,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,177,'ended','[true]');
INSERT INTO "events" VALUES(1,178,'rolled','[[2,5],53]');
INSERT INTO "events" VALUES(1,179,'moved','[[[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,180,'moved','[[[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,181,'ended','[false]');
INSERT INTO "events" VALUES(1,182,'rolled','[[1,2],54]');
INSERT INTO "events" VALUES(1,183,'moved','[[[1,0,2,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,184,'ended','[true]');
INSERT INTO "events" VALUES(1,185,'rolled','[[1,3],55]');
INSERT INTO "events" VALUES(1,186,'moved','[[[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,187,'moved','[[[7,4,3,false]]]');
INSERT INTO "events" VALUES(1,188,'ended','[false]');
INSERT INTO "events" VALUES(1,189,'rolled','[[4,6],56]');
INSERT INTO "events" VALUES(1,190,'moved','[[[1,0,6,false],[1,0,4,false]]]');
INSERT INTO "events" VALUES(1,191,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[2,5],1]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[4,5],2]');
INSERT INTO "events" VALUES(2,6,'moved','[[[24,20,4,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,7,'ended','[false]');
INSERT INTO "events" VALUES(2,8,'rolled','[[4,4],3]');
INSERT INTO "events" VALUES(2,9,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,10,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(2,11,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,12,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(2,13,'ended','[false]');
INSERT INTO "events" VALUES(2,14,'rolled','[[3,2],4]');
INSERT INTO "events" VALUES(2,15,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(2,16,'moved','[[[8,5,3,true]]]');
INSERT INTO "events" VALUES(2,17,'ended','[false]');
INSERT INTO "events" VALUES(2,18,'rolled','[[5,3],5]');
INSERT INTO "events" VALUES(2,19,'moved','[[[25,22,3,false],[16,11,5,false]]]');
INSERT INTO "events" VALUES(2,20,'ended','[false]');
INSERT INTO "events" VALUES(2,21,'rolled','[[2,6],6]');
INSERT INTO "events" VALUES(2,22,'moved','[[[22,16,6,true]]]');
INSERT INTO "events" VALUES(2,23,'moved','[[[16,14,2,true]]]');
INSERT INTO "events" VALUES(2,24,'ended','[false]');
INSERT INTO "events" VALUES(2,25,'rolled','[[3,6],7]');
INSERT INTO "events" VALUES(2,26,'moved','[[[25,22,3,false]]]');
INSERT INTO "events" VALUES(2,27,'ended','[true]');
INSERT INTO "events" VALUES(2,28,'doubled','[]');
INSERT INTO "events" VALUES(2,29,'took','[]');
INSERT INTO "events" VALUES(2,30,'rolled','[[2,2],8]');
INSERT INTO "events" VALUES(3,0,'opened','[[1,5],2]');
INSERT INTO "events" VALUES(3,1,'moved','[[[24,23,1,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(3,2,'ended','[false]');
INSERT INTO "events" VALUES(3,3,'rolled','[[4,1],3]');
INSERT INTO "events" VALUES(3,4,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(3,5,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(3,6,'submitted','[]');
INSERT INTO "events" VALUES(3,7,'warned','[4.5]');
INSERT INTO "events" VALUES(3,8,'undone','[true]');
INSERT INTO "events" VALUES(3,9,'moved','[[[24,23,1,false]]]');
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
INSERT INTO "events" VALUES(5,0,'opened','[[5,3],1]');
INSERT INTO "events" VALUES(5,1,'stopped','[1,"resigned"]');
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
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'CA5F91C05C8A254DB06F4A3C493BB7F8552766E9ADC1202B542DF69D3D5C0688',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,0,1,0,56,0,192,NULL,'channel',NULL,NULL,NULL,0,'relaxed',1767225600,1767225600,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'01A68D3068F796E695ED2CF802816C1A8B5C2AC038571BAB0C9E8077AAAE9090',1456074448175104003,1456074443980800031,1456074448175104019,NULL,NULL,1767225601,1767225601,0,1767225721,NULL,NULL,0,2,6,0,31,'0OfgBQLgc/AARg 4HPwAEbQ5+AFAg','channel',NULL,NULL,NULL,0,'relaxed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'4305DAFA346E0C58E024A0902F62CF82CC53017E74760EAD958E82100D38654D',1456074448175104070,1456074443980800031,1456074448175104071,NULL,NULL,1767225601,1767225601,1,1768435201,NULL,NULL,0,0,1,1,10,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,3,2,7,0,25,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074452369408000,NULL,NULL,X'1B23BD240A96AA006933A9B18EC16A11CD14644CF2C0A049D1BDE23D330424CF',1456074452369408002,1456074452369408000,1456074452369408008,NULL,NULL,1767225602,1767225602,1,NULL,1767225602,1,0,1,0,0,2,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225602,1767225602,0,0,1,0,0,0,NULL);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767225602');
INSERT INTO "meta" VALUES('commands','0daa349979d62ab6d6066c777b340931dc75feb7bed2ba3ad9be1d0294665ccb');
INSERT INTO "meta" VALUES('next_note_at','1767247202');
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
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800032,'Ann',1509.98,1,1,0);
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800033,'Bob',1490.02,1,0,1);
CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    verdicts TEXT NOT NULL -- JSON, one for each turn and cube action
);
INSERT INTO "reviews" VALUES(1,'[{"seat":1,"chance":0.5145283937454224,"luck":0.9611129760742188,"play_loss":2.208954095840454,"cube_loss":null,"best":[[24,18,6,false],[18,14,4,false]],"best_win":0.507561206817627,"played_win":0.48547160625457764},{"seat":0,"chance":0.43985235691070557,"luck":0.3694593906402588,"play_loss":7.667875289916992,"cube_loss":null,"best":[[24,23,1,false],[23,18,5,true]],"best_win":0.5165311694145203,"played_win":0.43985235691070557},{"seat":1,"chance":0.542090117931366,"luck":-0.7443666458129883,"play_loss":10.465052723884583,"cube_loss":null,"best":[[24,21,3,false],[13,7,6,false]],"best_win":0.5625603795051575,"played_win":0.45790982246398926},{"seat":0,"chance":0.5029065907001495,"luck":0.6368815898895264,"play_loss":4.518726468086243,"cube_loss":null,"best":[[24,18,6,true],[8,4,4,true]],"best_win":0.5480939149856567,"played_win":0.5029066205024719},{"seat":1,"chance":0.5812000632286072,"luck":-2.0629703998565674,"play_loss":5.266886949539185,"cube_loss":null,"best":[[25,22,3,false],[8,7,1,true]],"best_win":0.47146880626678467,"played_win":0.4187999963760376},{"seat":0,"chance":0.47218507528305054,"luck":-2.7393102645874023,"play_loss":7.652708888053894,"cube_loss":null,"best":[[18,15,3,true],[9,8,1,false]],"best_win":0.5487121939659119,"played_win":0.47218507528305054},{"seat":1,"chance":0.6161925792694092,"luck":-0.9868264198303223,"play_loss":13.497892022132874,"cube_loss":null,"best":[[10,7,3,true],[7,5,2,true]],"best_win":0.5187863111495972,"played_win":0.38380753993988037},{"seat":0,"chance":0.5278187990188599,"luck":2.8648734092712402,"play_loss":10.734063386917114,"cube_loss":null,"best":[[20,15,5,true],[18,15,3,false]],"best_win":0.6351594924926758,"played_win":0.5278188586235046},{"seat":1,"chance":0.6044533252716064,"luck":8.915108442306519,"play_loss":17.233693599700928,"cube_loss":null,"best":[[25,24,1,false],[11,10,1,true],[6,5,1,false],[6,5,1,false]],"best_win":0.5678836107254028,"played_win":0.39554667472839355},{"seat":0,"chance":0.561962753534317,"luck":-4.23283576965332,"play_loss":1.7037153244018555,"cube_loss":null,"best":[[15,14,1,true],[6,3,3,true]],"best_win":0.5789998769760132,"played_win":0.5619627833366394},{"seat":1,"chance":0.6116222143173218,"luck":-4.388993978500366,"play_loss":0.0,"cube_loss":null,"best":[[25,23,2,false],[13,9,4,false]],"best_win":0.3883777856826782,"played_win":0.3883777856826782},{"seat":0,"chance":0.6339776813983917,"luck":1.2233316898345947,"play_loss":0.0,"cube_loss":null,"best":[[18,13,5,false],[13,10,3,false]],"best_win":0.6339777112007141,"played_win":0.6339777112007141},{"seat":1,"chance":0.6870105266571045,"luck":1.7632544040679932,"play_loss":8.427679538726807,"cube_loss":null,"best":[[21,18,3,false],[18,14,4,true]],"best_win":0.3972662687301636,"played_win":0.3129895329475403},{"seat":0,"chance":0.6122891008853912,"luck":11.227172613143921,"play_loss":18.479201197624207,"cube_loss":null,"best":[[10,5,5,true],[10,5,5,false],[8,3,5,true],[8,3,5,false]],"best_win":0.7970812320709229,"played_win":0.6122891306877136},{"seat":1,"chance":0.724498987197876,"luck":-4.141205549240112,"play_loss":5.9820592403411865,"cube_loss":null,"best":[[25,20,5,false],[6,4,2,false]],"best_win":0.3353215456008911,"played_win":0.2755010724067688},{"seat":0,"chance":0.5185254514217377,"luck":0.8009135723114014,"play_loss":21.501833200454712,"cube_loss":null,"best":[[6,4,2,true],[4,3,1,false]],"best_win":0.7335438132286072,"played_win":0.5185254216194153},{"seat":1,"chance":0.4146536588668823,"luck":13.618046045303345,"play_loss":0.0,"cube_loss":null,"best":[[25,22,3,true],[21,16,5,true]],"best_win":0.5853463411331177,"played_win":0.5853463411331177},{"seat":0,"chance":0.3701556324958801,"luck":-4.766881465911865,"play_loss":null,"cube_loss":null,"best":[[25,21,4,false]],"best_win":0.3701556921005249,"played_win":0.3701556921005249},{"seat":1,"chance":0.4373757541179657,"luck":-2.964526414871216,"play_loss":2.6957303285598755,"cube_loss":null,"best":[[9,5,4,false],[6,5,1,false]],"best_win":0.5895815491676331,"played_win":0.5626242756843567},{"seat":0,"chance":0.4329923391342163,"luck":-1.6677498817443848,"play_loss":0.0,"cube_loss":null,"best":[[25,24,1,false],[8,2,6,true]],"best_win":0.4329923391342163,"played_win":0.4329923391342163},{"seat":1,"chance":0.48934295773506165,"luck":-3.0268847942352295,"play_loss":5.521324276924133,"cube_loss":null,"best":[[25,21,4,false],[16,13,3,false]],"best_win":0.5658701658248901,"played_win":0.5106570720672607},{"seat":0,"chance":0.46850013732910156,"luck":8.44203233718872,"play_loss":13.163116574287415,"cube_loss":null,"best":[[24,18,6,false],[21,15,6,false],[18,12,6,true],[8,2,6,false]],"best_win":0.6001313328742981,"played_win":0.46850013732910156},{"seat":1,"chance":0.6725831627845764,"luck":-4.411256313323975,"play_loss":17.68210232257843,"cube_loss":null,"best":[[18,14,4,false],[13,7,6,true]],"best_win":0.504237949848175,"played_win":0.3274167776107788},{"seat":0,"chance":0.3660304546356201,"luck":-12.229156494140625,"play_loss":21.050021052360535,"cube_loss":null,"best":[[18,13,5,false],[15,11,4,true]],"best_win":0.5765307545661926,"played_win":0.36603057384490967},{"seat":1,"chance":0.5088984370231628,"luck":-11.290520429611206,"play_loss":7.042145729064941,"cube_loss":null,"best":[[15,12,3,true],[14,13,1,false]],"best_win":0.5615230202674866,"played_win":0.49110162258148193},{"seat":0,"chance":0.463262140750885,"luck":-4.813218116760254,"play_loss":0.0643312931060791,"cube_loss":null,"best":[[25,22,3,false],[15,13,2,true]],"best_win":0.4639054536819458,"played_win":0.463262140750885},{"seat":1,"chance":0.6867570877075195,"luck":-21.91871404647827,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.31324291229248047,"played_win":0.31324291229248047},{"seat":0,"chance":0.585130900144577,"luck":-7.240968942642212,"play_loss":1.4586985111236572,"cube_loss":null,"best":[[12,8,4,false],[8,4,4,false],[8,4,4,false],[6,2,4,false]],"best_win":0.599717915058136,"played_win":0.5851309299468994},{"seat":1,"chance":0.6215537786483765,"luck":3.432607650756836,"play_loss":10.26906967163086,"cube_loss":null,"best":[[25,22,3,false],[16,13,3,false],[6,3,3,false],[6,3,3,false]],"best_win":0.48113685846328735,"played_win":0.37844622135162354},{"seat":0,"chance":0.4464607238769531,"luck":12.136799097061157,"play_loss":30.703318119049072,"cube_loss":null,"best":[[23,18,5,true],[4,3,1,true]],"best_win":0.7534939050674438,"played_win":0.4464607834815979},{"seat":1,"chance":0.610771656036377,"luck":3.2980382442474365,"play_loss":18.855223059654236,"cube_loss":null,"best":[[22,18,4,false],[15,11,4,false],[14,10,4,false],[11,7,4,false]],"best_win":0.5777806043624878,"played_win":0.38922834396362305},{"seat":0,"chance":0.43627065420150757,"luck":15.69288969039917,"play_loss":33.21459889411926,"cube_loss":null,"best":[[22,18,4,true],[18,12,6,false]],"best_win":0.7684166431427002,"played_win":0.43627071380615234},{"seat":1,"chance":0.6296280026435852,"luck":-12.949389219284058,"play_loss":10.175919532775879,"cube_loss":null,"best":[[11,5,6,false],[7,5,2,false]],"best_win":0.4721311330795288,"played_win":0.37037193775177},{"seat":0,"chance":0.5454993844032288,"luck":2.858632802963257,"play_loss":16.145652532577515,"cube_loss":null,"best":[[22,20,2,false],[20,15,5,false]],"best_win":0.7069558501243591,"played_win":0.5454995036125183},{"seat":1,"chance":0.8910912275314331,"luck":4.095906019210815,"play_loss":43.09677481651306,"cube_loss":null,"best":[[8,5,3,true],[7,5,2,false]],"best_win":0.5398766398429871,"played_win":0.1089087724685669},{"seat":0,"chance":0.8516687154769897,"luck":-4.868024587631226,"play_loss":0.0,"cube_loss":null,"best":[[20,18,2,true],[2,1,1,false]],"best_win":0.851668655872345,"played_win":0.851668655872345},{"seat":1,"chance":0.9384649991989136,"luck":-8.807247877120972,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.061535000801086426,"played_win":0.061535000801086426},{"seat":0,"chance":0.8771980106830597,"luck":0.31520724296569824,"play_loss":5.561202764511108,"cube_loss":null,"best":[[18,14,4,true],[14,11,3,false]],"best_win":0.9328101277351379,"played_win":0.8771980404853821},{"seat":1,"chance":0.938334584236145,"luck":-6.017196178436279,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.06166541576385498,"played_win":0.06166541576385498},{"seat":0,"chance":0.8622667789459229,"luck":4.303377866744995,"play_loss":12.281414866447449,"cube_loss":null,"best":[[14,11,3,false],[11,8,3,false],[6,3,3,false],[6,3,3,false]],"best_win":0.9850807189941406,"played_win":0.8622667193412781},{"seat":1,"chance":0.9278157353401184,"luck":-6.721401214599609,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.07218426465988159,"played_win":0.07218426465988159},{"seat":0,"chance":0.8802787661552429,"luck":-4.6661376953125,"play_loss":null,"cube_loss":null,"best":[[8,3,5,false],[6,1,5,false],[6,1,5,false],[4,0,5,false]],"best_win":0.8802788257598877,"played_win":0.8802788257598877},{"seat":1,"chance":0.9515529274940491,"luck":-7.8427135944366455,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.04844707250595093,"played_win":0.04844707250595093},{"seat":0,"chance":0.9786474406719208,"luck":3.4823596477508545,"play_loss":1.3752728700637817,"cube_loss":null,"best":[[4,1,3,false],[1,0,1,false]],"best_win":0.9924001693725586,"played_win":0.9786474704742432},{"seat":1,"chance":0.9999913573265076,"luck":-2.446472644805908,"play_loss":0.0,"cube_loss":null,"best":[[25,20,5,false],[25,20,5,false],[20,15,5,false],[15,10,5,false]],"best_win":8.64267349243164e-06,"played_win":8.64267349243164e-06},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[3,0,5,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0},{"seat":1,"chance":1.0,"luck":-0.001049041748046875,"play_loss":0.0,"cube_loss":null,"best":[[20,16,4,false],[16,15,1,false]],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[3,0,5,false],[2,0,4,false]],"best_win":1.0,"played_win":1.0},{"seat":1,"chance":1.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[19,15,4,false],[15,11,4,false],[11,7,4,false],[10,6,4,false]],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[2,0,3,false],[2,0,3,false],[1,0,3,false],[1,0,3,false]],"best_win":1.0,"played_win":1.0},{"seat":1,"chance":1.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[11,8,3,false],[8,7,1,false]],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,3,false]],"best_win":1.0,"played_win":1.0},{"seat":1,"chance":1.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[8,3,5,false],[8,6,2,false]],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,2,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0},{"seat":1,"chance":1.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[7,6,1,false]],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,4,false]],"best_win":1.0,"played_win":1.0}]');
INSERT INTO "reviews" VALUES(4,'[{"seat":1,"chance":0.4999305307865143,"luck":0.26811957359313965,"play_loss":0.23396634787786752,"cube_loss":null,"best":[[13,9,4,false],[13,10,3,false]],"best_win":0.497448205947876,"played_win":0.49984312057495117},{"seat":0,"chance":0.5315198302268982,"luck":6.339901685714722,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,true],[6,5,1,false]],"best_win":0.566669225692749,"played_win":0.566669225692749},{"seat":1,"chance":0.560957670211792,"luck":-5.493253469467163,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.3761320114135742,"played_win":0.3761320114135742},{"seat":0,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.39950311183929443,"best":[],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.0,"best":[],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":0.6286056935787201,"luck":5.933010578155518,"play_loss":3.2591134309768677,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[7,1,6,true],[7,1,6,false]],"best_win":0.6868019104003906,"played_win":0.7210692763328552},{"seat":1,"chance":0.6471852660179138,"luck":-1.5343904495239258,"play_loss":4.76713627576828,"cube_loss":null,"best":[[25,23,2,false],[24,23,1,false]],"best_win":0.2648789882659912,"played_win":0.26216351985931396},{"seat":0,"chance":0.2627372145652771,"luck":3.1303703784942627,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,false],[18,13,5,false]],"best_win":0.5303614735603333,"played_win":0.5303614735603333},{"seat":1,"chance":0.25570598244667053,"luck":1.276087760925293,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[6,5,1,false]],"best_win":0.4837533235549927,"played_win":0.4837533235549927}]');
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    user_id INTEGER, -- NULL for the computer, a second player on one screen, or a deleted player
    name TEXT NOT NULL,
    live_in INTEGER, -- the channel, until the match ends
    rating REAL, -- after a rated match
    rating_change REAL,
    error_rate REAL, -- once reviewed
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1509.98,9.98000000000001818989e+00,9.8702738682428989847e+00);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1490.02,-9.98000000000001818989e+00,7.75741338729858398437e+00);
INSERT INTO "seats" VALUES(2,0,1456074443980800032,'Ann',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800033,'Bob',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800034,'Cat',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,NULL,'Computer (Easy)',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,NULL,'Zoë Ann',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Bob',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,1456074443980800032,'Ann',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Guest',NULL,NULL,NULL,NULL);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',5);
COMMIT;
