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
INSERT INTO "challenges" VALUES(3,1456074443980800031,1456074448175104593,1456074448175104591,'Dan',NULL,1,1,0,1767226501,'channel',0,'relaxed',1456074443980800028);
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
INSERT INTO "events" VALUES(1,0,'opened','[[1,5],1]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,23,1,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,2,'ended','[false]');
INSERT INTO "events" VALUES(1,3,'rolled','[[2,2],2]');
INSERT INTO "events" VALUES(1,4,'moved','[[[24,22,2,false],[22,20,2,false]]]');
INSERT INTO "events" VALUES(1,5,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,6,'moved','[[[20,18,2,false]]]');
INSERT INTO "events" VALUES(1,7,'ended','[false]');
INSERT INTO "events" VALUES(1,8,'rolled','[[2,4],3]');
INSERT INTO "events" VALUES(1,9,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,10,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,11,'ended','[false]');
INSERT INTO "events" VALUES(1,12,'rolled','[[1,3],4]');
INSERT INTO "events" VALUES(1,13,'moved','[[[22,21,1,false],[21,18,3,false]]]');
INSERT INTO "events" VALUES(1,14,'ended','[false]');
INSERT INTO "events" VALUES(1,15,'rolled','[[2,3],5]');
INSERT INTO "events" VALUES(1,16,'moved','[[[23,20,3,false]]]');
INSERT INTO "events" VALUES(1,17,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,18,'ended','[false]');
INSERT INTO "events" VALUES(1,19,'rolled','[[2,3],6]');
INSERT INTO "events" VALUES(1,20,'moved','[[[18,15,3,false]]]');
INSERT INTO "events" VALUES(1,21,'moved','[[[18,16,2,true]]]');
INSERT INTO "events" VALUES(1,22,'ended','[false]');
INSERT INTO "events" VALUES(1,23,'rolled','[[4,6],7]');
INSERT INTO "events" VALUES(1,24,'moved','[[[25,21,4,false],[22,16,6,false]]]');
INSERT INTO "events" VALUES(1,25,'ended','[false]');
INSERT INTO "events" VALUES(1,26,'rolled','[[3,4],8]');
INSERT INTO "events" VALUES(1,27,'moved','[[[16,13,3,false],[13,9,4,true]]]');
INSERT INTO "events" VALUES(1,28,'ended','[false]');
INSERT INTO "events" VALUES(1,29,'rolled','[[4,5],9]');
INSERT INTO "events" VALUES(1,30,'moved','[[[25,21,4,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(1,31,'ended','[false]');
INSERT INTO "events" VALUES(1,32,'rolled','[[5,4],10]');
INSERT INTO "events" VALUES(1,33,'moved','[[[15,10,5,true]]]');
INSERT INTO "events" VALUES(1,34,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(1,35,'ended','[false]');
INSERT INTO "events" VALUES(1,36,'rolled','[[1,5],11]');
INSERT INTO "events" VALUES(1,37,'moved','[[[25,24,1,false],[11,6,5,false]]]');
INSERT INTO "events" VALUES(1,38,'ended','[false]');
INSERT INTO "events" VALUES(1,39,'rolled','[[6,6],12]');
INSERT INTO "events" VALUES(1,40,'moved','[[[13,7,6,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,41,'moved','[[[13,7,6,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,42,'ended','[false]');
INSERT INTO "events" VALUES(1,43,'rolled','[[5,5],13]');
INSERT INTO "events" VALUES(1,44,'moved','[[[21,16,5,true]]]');
INSERT INTO "events" VALUES(1,45,'moved','[[[21,16,5,false],[16,11,5,false]]]');
INSERT INTO "events" VALUES(1,46,'moved','[[[11,6,5,false]]]');
INSERT INTO "events" VALUES(1,47,'ended','[false]');
INSERT INTO "events" VALUES(1,48,'rolled','[[5,5],14]');
INSERT INTO "events" VALUES(1,49,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,50,'moved','[[[20,15,5,false],[15,10,5,false],[10,5,5,false]]]');
INSERT INTO "events" VALUES(1,51,'ended','[false]');
INSERT INTO "events" VALUES(1,52,'rolled','[[1,1],15]');
INSERT INTO "events" VALUES(1,53,'moved','[[[24,23,1,true]]]');
INSERT INTO "events" VALUES(1,54,'moved','[[[23,22,1,false],[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,55,'moved','[[[21,20,1,true]]]');
INSERT INTO "events" VALUES(1,56,'ended','[false]');
INSERT INTO "events" VALUES(1,57,'rolled','[[5,1],16]');
INSERT INTO "events" VALUES(1,58,'moved','[[[25,20,5,false],[25,24,1,false]]]');
INSERT INTO "events" VALUES(1,59,'ended','[true]');
INSERT INTO "events" VALUES(1,60,'rolled','[[2,1],17]');
INSERT INTO "events" VALUES(1,61,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(1,62,'moved','[[[15,13,2,false]]]');
INSERT INTO "events" VALUES(1,63,'ended','[false]');
INSERT INTO "events" VALUES(1,64,'rolled','[[4,1],18]');
INSERT INTO "events" VALUES(1,65,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,66,'moved','[[[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,67,'ended','[false]');
INSERT INTO "events" VALUES(1,68,'rolled','[[2,6],19]');
INSERT INTO "events" VALUES(1,69,'moved','[[[20,14,6,false],[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,70,'ended','[false]');
INSERT INTO "events" VALUES(1,71,'rolled','[[2,3],20]');
INSERT INTO "events" VALUES(1,72,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,73,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(1,74,'ended','[false]');
INSERT INTO "events" VALUES(1,75,'rolled','[[6,6],21]');
INSERT INTO "events" VALUES(1,76,'moved','[[[14,8,6,false]]]');
INSERT INTO "events" VALUES(1,77,'moved','[[[13,7,6,false],[13,7,6,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,78,'ended','[false]');
INSERT INTO "events" VALUES(1,79,'rolled','[[6,5],22]');
INSERT INTO "events" VALUES(1,80,'moved','[[[21,15,6,false],[15,10,5,false]]]');
INSERT INTO "events" VALUES(1,81,'ended','[false]');
INSERT INTO "events" VALUES(1,82,'rolled','[[5,6],23]');
INSERT INTO "events" VALUES(1,83,'moved','[[[11,6,5,false]]]');
INSERT INTO "events" VALUES(1,84,'moved','[[[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,85,'ended','[false]');
INSERT INTO "events" VALUES(1,86,'rolled','[[3,5],24]');
INSERT INTO "events" VALUES(1,87,'moved','[[[16,11,5,false]]]');
INSERT INTO "events" VALUES(1,88,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(1,89,'ended','[false]');
INSERT INTO "events" VALUES(1,90,'rolled','[[3,4],25]');
INSERT INTO "events" VALUES(1,91,'moved','[[[8,5,3,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,92,'ended','[false]');
INSERT INTO "events" VALUES(1,93,'rolled','[[2,1],26]');
INSERT INTO "events" VALUES(1,94,'moved','[[[13,12,1,false]]]');
INSERT INTO "events" VALUES(1,95,'moved','[[[12,10,2,false]]]');
INSERT INTO "events" VALUES(1,96,'ended','[false]');
INSERT INTO "events" VALUES(1,97,'rolled','[[4,4],27]');
INSERT INTO "events" VALUES(1,98,'moved','[[[8,4,4,false],[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,99,'moved','[[[7,3,4,false],[5,1,4,false]]]');
INSERT INTO "events" VALUES(1,100,'ended','[false]');
INSERT INTO "events" VALUES(1,101,'rolled','[[4,1],28]');
INSERT INTO "events" VALUES(1,102,'moved','[[[13,12,1,false]]]');
INSERT INTO "events" VALUES(1,103,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(1,104,'ended','[false]');
INSERT INTO "events" VALUES(1,105,'rolled','[[5,2],29]');
INSERT INTO "events" VALUES(1,106,'moved','[[[7,2,5,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,107,'ended','[false]');
INSERT INTO "events" VALUES(1,108,'rolled','[[4,1],30]');
INSERT INTO "events" VALUES(1,109,'moved','[[[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,110,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(1,111,'ended','[false]');
INSERT INTO "events" VALUES(1,112,'rolled','[[6,4],31]');
INSERT INTO "events" VALUES(1,113,'moved','[[[6,0,6,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,114,'ended','[false]');
INSERT INTO "events" VALUES(1,115,'rolled','[[4,3],32]');
INSERT INTO "events" VALUES(1,116,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(1,117,'moved','[[[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,118,'ended','[false]');
INSERT INTO "events" VALUES(1,119,'rolled','[[6,1],33]');
INSERT INTO "events" VALUES(1,120,'moved','[[[6,0,6,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(1,121,'ended','[false]');
INSERT INTO "events" VALUES(1,122,'rolled','[[1,2],34]');
INSERT INTO "events" VALUES(1,123,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(1,124,'moved','[[[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,125,'ended','[false]');
INSERT INTO "events" VALUES(1,126,'rolled','[[6,4],35]');
INSERT INTO "events" VALUES(1,127,'moved','[[[6,0,6,false],[4,0,4,false]]]');
INSERT INTO "events" VALUES(1,128,'ended','[false]');
INSERT INTO "events" VALUES(1,129,'rolled','[[1,5],36]');
INSERT INTO "events" VALUES(1,130,'moved','[[[7,2,5,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,131,'ended','[false]');
INSERT INTO "events" VALUES(1,132,'rolled','[[1,5],37]');
INSERT INTO "events" VALUES(1,133,'moved','[[[6,1,5,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,134,'ended','[false]');
INSERT INTO "events" VALUES(1,135,'rolled','[[1,1],38]');
INSERT INTO "events" VALUES(1,136,'moved','[[[7,6,1,false],[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,137,'moved','[[[7,6,1,false],[5,4,1,false]]]');
INSERT INTO "events" VALUES(1,138,'ended','[false]');
INSERT INTO "events" VALUES(1,139,'rolled','[[3,4],39]');
INSERT INTO "events" VALUES(1,140,'moved','[[[4,0,4,false],[4,1,3,false]]]');
INSERT INTO "events" VALUES(1,141,'ended','[false]');
INSERT INTO "events" VALUES(1,142,'rolled','[[3,4],40]');
INSERT INTO "events" VALUES(1,143,'moved','[[[7,3,4,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,144,'ended','[false]');
INSERT INTO "events" VALUES(1,145,'rolled','[[4,4],41]');
INSERT INTO "events" VALUES(1,146,'moved','[[[6,2,4,false],[2,0,4,false],[2,0,4,false],[2,0,4,false]]]');
INSERT INTO "events" VALUES(1,147,'ended','[true]');
INSERT INTO "events" VALUES(1,148,'rolled','[[2,6],42]');
INSERT INTO "events" VALUES(1,149,'moved','[[[7,5,2,false],[6,0,6,false]]]');
INSERT INTO "events" VALUES(1,150,'ended','[false]');
INSERT INTO "events" VALUES(1,151,'rolled','[[6,5],43]');
INSERT INTO "events" VALUES(1,152,'moved','[[[2,0,6,false],[2,0,5,false]]]');
INSERT INTO "events" VALUES(1,153,'ended','[true]');
INSERT INTO "events" VALUES(1,154,'rolled','[[1,1],44]');
INSERT INTO "events" VALUES(1,155,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,156,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,157,'moved','[[[6,5,1,false],[5,4,1,false]]]');
INSERT INTO "events" VALUES(1,158,'ended','[false]');
INSERT INTO "events" VALUES(1,159,'rolled','[[1,6],45]');
INSERT INTO "events" VALUES(1,160,'moved','[[[2,1,1,false],[1,0,6,false]]]');
INSERT INTO "events" VALUES(1,161,'ended','[false]');
INSERT INTO "events" VALUES(1,162,'rolled','[[2,1],46]');
INSERT INTO "events" VALUES(1,163,'moved','[[[6,4,2,false],[4,3,1,false]]]');
INSERT INTO "events" VALUES(1,164,'ended','[false]');
INSERT INTO "events" VALUES(1,165,'rolled','[[6,1],47]');
INSERT INTO "events" VALUES(1,166,'moved','[[[1,0,6,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,167,'ended','[true]');
INSERT INTO "events" VALUES(1,168,'rolled','[[3,5],48]');
INSERT INTO "events" VALUES(1,169,'moved','[[[6,3,3,false],[5,0,5,false]]]');
INSERT INTO "events" VALUES(1,170,'ended','[false]');
INSERT INTO "events" VALUES(1,171,'rolled','[[2,4],49]');
INSERT INTO "events" VALUES(1,172,'moved','[[[1,0,4,false],[1,0,2,false]]]');
INSERT INTO "events" VALUES(1,173,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[1,3],2]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[3,4],3]');
INSERT INTO "events" VALUES(2,6,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(2,7,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,8,'ended','[false]');
INSERT INTO "events" VALUES(2,9,'rolled','[[1,5],4]');
INSERT INTO "events" VALUES(2,10,'moved','[[[24,23,1,false],[23,18,5,false]]]');
INSERT INTO "events" VALUES(2,11,'ended','[false]');
INSERT INTO "events" VALUES(2,12,'rolled','[[3,5],5]');
INSERT INTO "events" VALUES(2,13,'moved','[[[20,15,5,false]]]');
INSERT INTO "events" VALUES(2,14,'moved','[[[10,7,3,true]]]');
INSERT INTO "events" VALUES(2,15,'ended','[false]');
INSERT INTO "events" VALUES(2,16,'rolled','[[4,2],6]');
INSERT INTO "events" VALUES(2,17,'moved','[[[25,23,2,false],[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,18,'ended','[false]');
INSERT INTO "events" VALUES(2,19,'rolled','[[5,6],7]');
INSERT INTO "events" VALUES(2,20,'moved','[[[24,18,6,false]]]');
INSERT INTO "events" VALUES(2,21,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,22,'ended','[false]');
INSERT INTO "events" VALUES(2,23,'rolled','[[3,2],8]');
INSERT INTO "events" VALUES(2,24,'moved','[[[23,20,3,false]]]');
INSERT INTO "events" VALUES(2,25,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(2,26,'ended','[false]');
INSERT INTO "events" VALUES(2,27,'rolled','[[5,1],9]');
INSERT INTO "events" VALUES(2,28,'moved','[[[15,14,1,false]]]');
INSERT INTO "events" VALUES(2,29,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,30,'ended','[false]');
INSERT INTO "events" VALUES(2,31,'rolled','[[1,3],10]');
INSERT INTO "events" VALUES(2,32,'moved','[[[13,10,3,false],[10,9,1,false]]]');
INSERT INTO "events" VALUES(2,33,'ended','[false]');
INSERT INTO "events" VALUES(2,34,'rolled','[[4,2],11]');
INSERT INTO "events" VALUES(2,35,'moved','[[[18,16,2,true]]]');
INSERT INTO "events" VALUES(2,36,'moved','[[[14,10,4,false]]]');
INSERT INTO "events" VALUES(2,37,'ended','[false]');
INSERT INTO "events" VALUES(2,38,'rolled','[[6,3],12]');
INSERT INTO "events" VALUES(2,39,'moved','[[[25,22,3,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,40,'ended','[false]');
INSERT INTO "events" VALUES(2,41,'rolled','[[4,2],13]');
INSERT INTO "events" VALUES(2,42,'moved','[[[16,14,2,false],[14,10,4,false]]]');
INSERT INTO "events" VALUES(2,43,'ended','[false]');
INSERT INTO "events" VALUES(2,44,'rolled','[[4,4],14]');
INSERT INTO "events" VALUES(2,45,'moved','[[[22,18,4,true],[18,14,4,false]]]');
INSERT INTO "events" VALUES(2,46,'moved','[[[14,10,4,false]]]');
INSERT INTO "events" VALUES(2,47,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(2,48,'ended','[false]');
INSERT INTO "events" VALUES(2,49,'rolled','[[3,1],15]');
INSERT INTO "events" VALUES(2,50,'moved','[[[25,24,1,false],[10,7,3,false]]]');
INSERT INTO "events" VALUES(2,51,'ended','[false]');
INSERT INTO "events" VALUES(2,52,'rolled','[[1,2],16]');
INSERT INTO "events" VALUES(2,53,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,54,'moved','[[[7,6,1,false]]]');
INSERT INTO "events" VALUES(2,55,'ended','[false]');
INSERT INTO "events" VALUES(2,56,'rolled','[[4,3],17]');
INSERT INTO "events" VALUES(2,57,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,58,'moved','[[[10,7,3,false]]]');
INSERT INTO "events" VALUES(2,59,'ended','[false]');
INSERT INTO "events" VALUES(2,60,'rolled','[[2,1],18]');
INSERT INTO "events" VALUES(2,61,'moved','[[[11,10,1,false]]]');
INSERT INTO "events" VALUES(2,62,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(2,63,'ended','[false]');
INSERT INTO "events" VALUES(2,64,'rolled','[[2,1],19]');
INSERT INTO "events" VALUES(2,65,'moved','[[[20,18,2,false],[18,17,1,true]]]');
INSERT INTO "events" VALUES(2,66,'ended','[false]');
INSERT INTO "events" VALUES(2,67,'rolled','[[4,1],20]');
INSERT INTO "events" VALUES(2,68,'moved','[[[25,24,1,false],[10,6,4,false]]]');
INSERT INTO "events" VALUES(2,69,'ended','[false]');
INSERT INTO "events" VALUES(2,70,'rolled','[[2,4],21]');
INSERT INTO "events" VALUES(2,71,'moved','[[[17,15,2,false]]]');
INSERT INTO "events" VALUES(2,72,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(2,73,'ended','[false]');
INSERT INTO "events" VALUES(2,74,'rolled','[[6,5],22]');
INSERT INTO "events" VALUES(2,75,'moved','[[[20,14,6,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(2,76,'ended','[false]');
INSERT INTO "events" VALUES(2,77,'rolled','[[3,6],23]');
INSERT INTO "events" VALUES(2,78,'moved','[[[15,9,6,false]]]');
INSERT INTO "events" VALUES(2,79,'moved','[[[13,10,3,true]]]');
INSERT INTO "events" VALUES(2,80,'ended','[false]');
INSERT INTO "events" VALUES(2,81,'rolled','[[1,4],24]');
INSERT INTO "events" VALUES(2,82,'moved','[[[25,24,1,false],[14,10,4,false]]]');
INSERT INTO "events" VALUES(2,83,'ended','[false]');
INSERT INTO "events" VALUES(2,84,'rolled','[[4,6],25]');
INSERT INTO "events" VALUES(2,85,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,86,'moved','[[[9,5,4,false]]]');
INSERT INTO "events" VALUES(2,87,'ended','[false]');
INSERT INTO "events" VALUES(2,88,'rolled','[[2,5],26]');
INSERT INTO "events" VALUES(2,89,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,90,'moved','[[[10,5,5,false]]]');
INSERT INTO "events" VALUES(2,91,'ended','[false]');
INSERT INTO "events" VALUES(2,92,'rolled','[[5,4],27]');
INSERT INTO "events" VALUES(2,93,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(2,94,'moved','[[[7,2,5,false]]]');
INSERT INTO "events" VALUES(2,95,'ended','[false]');
INSERT INTO "events" VALUES(2,96,'rolled','[[1,4],28]');
INSERT INTO "events" VALUES(2,97,'moved','[[[24,20,4,true]]]');
INSERT INTO "events" VALUES(2,98,'moved','[[[13,12,1,false]]]');
INSERT INTO "events" VALUES(2,99,'ended','[false]');
INSERT INTO "events" VALUES(2,100,'doubled','[]');
INSERT INTO "events" VALUES(2,101,'dropped','[]');
INSERT INTO "events" VALUES(2,102,'opened','[[5,1],29]');
INSERT INTO "events" VALUES(2,103,'moved','[[[24,23,1,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(2,104,'ended','[false]');
INSERT INTO "events" VALUES(2,105,'rolled','[[1,1],30]');
INSERT INTO "events" VALUES(2,106,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(2,107,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(2,108,'moved','[[[23,22,1,true],[8,7,1,false]]]');
INSERT INTO "events" VALUES(2,109,'ended','[false]');
INSERT INTO "events" VALUES(2,110,'rolled','[[5,2],31]');
INSERT INTO "events" VALUES(2,111,'moved','[[[25,23,2,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,112,'ended','[false]');
INSERT INTO "events" VALUES(2,113,'rolled','[[1,4],32]');
INSERT INTO "events" VALUES(2,114,'moved','[[[23,22,1,false],[22,18,4,false]]]');
INSERT INTO "events" VALUES(2,115,'ended','[false]');
INSERT INTO "events" VALUES(2,116,'rolled','[[4,6],33]');
INSERT INTO "events" VALUES(2,117,'moved','[[[24,18,6,true],[18,14,4,false]]]');
INSERT INTO "events" VALUES(2,118,'ended','[false]');
INSERT INTO "events" VALUES(2,119,'rolled','[[1,1],34]');
INSERT INTO "events" VALUES(2,120,'moved','[[[25,24,1,false],[24,23,1,false],[23,22,1,false]]]');
INSERT INTO "events" VALUES(2,121,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(2,122,'ended','[false]');
INSERT INTO "events" VALUES(2,123,'rolled','[[1,5],35]');
INSERT INTO "events" VALUES(2,124,'moved','[[[14,13,1,false]]]');
INSERT INTO "events" VALUES(2,125,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,126,'ended','[false]');
INSERT INTO "events" VALUES(2,127,'rolled','[[2,1],36]');
INSERT INTO "events" VALUES(2,128,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(2,129,'moved','[[[18,16,2,false]]]');
INSERT INTO "events" VALUES(2,130,'ended','[false]');
INSERT INTO "events" VALUES(2,131,'rolled','[[1,6],37]');
INSERT INTO "events" VALUES(2,132,'moved','[[[23,22,1,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,133,'ended','[false]');
INSERT INTO "events" VALUES(2,134,'rolled','[[3,4],38]');
INSERT INTO "events" VALUES(2,135,'moved','[[[21,18,3,true],[18,14,4,false]]]');
INSERT INTO "events" VALUES(2,136,'ended','[false]');
INSERT INTO "events" VALUES(2,137,'rolled','[[5,5],39]');
INSERT INTO "events" VALUES(2,138,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(2,139,'moved','[[[23,18,5,false]]]');
INSERT INTO "events" VALUES(2,140,'moved','[[[18,13,5,false]]]');
INSERT INTO "events" VALUES(2,141,'moved','[[[20,15,5,false]]]');
INSERT INTO "events" VALUES(2,142,'ended','[false]');
INSERT INTO "events" VALUES(2,143,'rolled','[[1,3],40]');
INSERT INTO "events" VALUES(2,144,'moved','[[[21,18,3,false]]]');
INSERT INTO "events" VALUES(2,145,'moved','[[[8,7,1,false]]]');
INSERT INTO "events" VALUES(2,146,'ended','[false]');
INSERT INTO "events" VALUES(2,147,'rolled','[[2,1],41]');
INSERT INTO "events" VALUES(2,148,'moved','[[[15,14,1,false]]]');
INSERT INTO "events" VALUES(2,149,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(2,150,'ended','[false]');
INSERT INTO "events" VALUES(2,151,'rolled','[[1,5],42]');
INSERT INTO "events" VALUES(2,152,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(2,153,'moved','[[[14,9,5,false]]]');
INSERT INTO "events" VALUES(2,154,'ended','[false]');
INSERT INTO "events" VALUES(2,155,'rolled','[[3,2],43]');
INSERT INTO "events" VALUES(2,156,'moved','[[[22,20,2,false]]]');
INSERT INTO "events" VALUES(2,157,'moved','[[[13,10,3,true]]]');
INSERT INTO "events" VALUES(2,158,'ended','[false]');
INSERT INTO "events" VALUES(2,159,'rolled','[[1,5],44]');
INSERT INTO "events" VALUES(2,160,'moved','[[[25,24,1,false],[9,4,5,false]]]');
INSERT INTO "events" VALUES(2,161,'ended','[false]');
INSERT INTO "events" VALUES(2,162,'rolled','[[5,6],45]');
INSERT INTO "events" VALUES(2,163,'moved','[[[20,14,6,false],[14,9,5,false]]]');
INSERT INTO "events" VALUES(2,164,'ended','[false]');
INSERT INTO "events" VALUES(2,165,'rolled','[[3,4],46]');
INSERT INTO "events" VALUES(2,166,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,167,'moved','[[[18,15,3,true]]]');
INSERT INTO "events" VALUES(2,168,'ended','[false]');
INSERT INTO "events" VALUES(2,169,'rolled','[[6,1],47]');
INSERT INTO "events" VALUES(2,170,'moved','[[[25,24,1,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(2,171,'ended','[false]');
INSERT INTO "events" VALUES(2,172,'rolled','[[6,4],48]');
INSERT INTO "events" VALUES(2,173,'moved','[[[20,14,6,false],[14,10,4,false]]]');
INSERT INTO "events" VALUES(2,174,'ended','[false]');
INSERT INTO "events" VALUES(2,175,'rolled','[[5,4],49]');
INSERT INTO "events" VALUES(2,176,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,177,'moved','[[[14,9,5,false]]]');
INSERT INTO "events" VALUES(2,178,'ended','[false]');
INSERT INTO "events" VALUES(2,179,'rolled','[[2,1],50]');
INSERT INTO "events" VALUES(2,180,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,181,'moved','[[[10,9,1,false]]]');
INSERT INTO "events" VALUES(2,182,'ended','[false]');
INSERT INTO "events" VALUES(2,183,'rolled','[[6,3],51]');
INSERT INTO "events" VALUES(2,184,'moved','[[[20,14,6,true]]]');
INSERT INTO "events" VALUES(2,185,'moved','[[[9,6,3,false]]]');
INSERT INTO "events" VALUES(2,186,'ended','[false]');
INSERT INTO "events" VALUES(2,187,'rolled','[[6,1],52]');
INSERT INTO "events" VALUES(2,188,'moved','[[[25,24,1,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(2,189,'ended','[false]');
INSERT INTO "events" VALUES(2,190,'rolled','[[1,5],53]');
INSERT INTO "events" VALUES(2,191,'moved','[[[14,9,5,false]]]');
INSERT INTO "events" VALUES(2,192,'moved','[[[9,8,1,false]]]');
INSERT INTO "events" VALUES(2,193,'ended','[false]');
INSERT INTO "events" VALUES(2,194,'rolled','[[4,5],54]');
INSERT INTO "events" VALUES(2,195,'moved','[[[15,11,4,false]]]');
INSERT INTO "events" VALUES(2,196,'moved','[[[11,6,5,false]]]');
INSERT INTO "events" VALUES(2,197,'ended','[false]');
INSERT INTO "events" VALUES(2,198,'rolled','[[6,3],55]');
INSERT INTO "events" VALUES(2,199,'moved','[[[13,7,6,false],[13,10,3,false]]]');
INSERT INTO "events" VALUES(2,200,'ended','[false]');
INSERT INTO "events" VALUES(2,201,'rolled','[[2,6],56]');
INSERT INTO "events" VALUES(2,202,'moved','[[[24,22,2,true]]]');
INSERT INTO "events" VALUES(2,203,'moved','[[[22,16,6,false]]]');
INSERT INTO "events" VALUES(2,204,'ended','[false]');
INSERT INTO "events" VALUES(2,205,'rolled','[[3,5],57]');
INSERT INTO "events" VALUES(2,206,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(2,207,'moved','[[[20,17,3,true]]]');
INSERT INTO "events" VALUES(2,208,'ended','[false]');
INSERT INTO "events" VALUES(2,209,'rolled','[[6,1],58]');
INSERT INTO "events" VALUES(2,210,'moved','[[[25,24,1,false],[16,10,6,false]]]');
INSERT INTO "events" VALUES(2,211,'ended','[false]');
INSERT INTO "events" VALUES(2,212,'rolled','[[2,3],59]');
INSERT INTO "events" VALUES(2,213,'moved','[[[17,14,3,false]]]');
INSERT INTO "events" VALUES(2,214,'moved','[[[10,8,2,false]]]');
INSERT INTO "events" VALUES(2,215,'ended','[false]');
INSERT INTO "events" VALUES(2,216,'rolled','[[5,6],60]');
INSERT INTO "events" VALUES(2,217,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,218,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(2,219,'ended','[false]');
INSERT INTO "events" VALUES(2,220,'rolled','[[2,5],61]');
INSERT INTO "events" VALUES(2,221,'moved','[[[25,23,2,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,222,'ended','[false]');
INSERT INTO "events" VALUES(2,223,'rolled','[[4,4],62]');
INSERT INTO "events" VALUES(2,224,'moved','[[[18,14,4,false],[14,10,4,false],[10,6,4,false]]]');
INSERT INTO "events" VALUES(2,225,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(2,226,'ended','[false]');
INSERT INTO "events" VALUES(2,227,'rolled','[[5,5],63]');
INSERT INTO "events" VALUES(2,228,'moved','[[[23,18,5,true]]]');
INSERT INTO "events" VALUES(2,229,'moved','[[[18,13,5,false]]]');
INSERT INTO "events" VALUES(2,230,'moved','[[[14,9,5,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(2,231,'ended','[false]');
INSERT INTO "events" VALUES(2,232,'rolled','[[4,3],64]');
INSERT INTO "events" VALUES(2,233,'moved','[[[25,22,3,false],[13,9,4,false]]]');
INSERT INTO "events" VALUES(2,234,'ended','[false]');
INSERT INTO "events" VALUES(2,235,'rolled','[[5,3],65]');
INSERT INTO "events" VALUES(2,236,'moved','[[[13,8,5,false],[8,5,3,false]]]');
INSERT INTO "events" VALUES(2,237,'ended','[false]');
INSERT INTO "events" VALUES(2,238,'rolled','[[5,5],66]');
INSERT INTO "events" VALUES(2,239,'moved','[[[13,8,5,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,240,'moved','[[[8,3,5,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(2,241,'ended','[false]');
INSERT INTO "events" VALUES(2,242,'rolled','[[6,6],67]');
INSERT INTO "events" VALUES(2,243,'moved','[[[8,2,6,false],[8,2,6,false],[8,2,6,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(2,244,'ended','[false]');
INSERT INTO "events" VALUES(2,245,'rolled','[[2,2],68]');
INSERT INTO "events" VALUES(2,246,'moved','[[[22,20,2,true]]]');
INSERT INTO "events" VALUES(2,247,'moved','[[[20,18,2,false],[18,16,2,true],[16,14,2,false]]]');
INSERT INTO "events" VALUES(2,248,'ended','[false]');
INSERT INTO "events" VALUES(2,249,'rolled','[[3,2],69]');
INSERT INTO "events" VALUES(2,250,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,251,'ended','[true]');
INSERT INTO "events" VALUES(2,252,'rolled','[[4,6],70]');
INSERT INTO "events" VALUES(2,253,'moved','[[[14,8,6,false],[9,5,4,false]]]');
INSERT INTO "events" VALUES(2,254,'ended','[false]');
INSERT INTO "events" VALUES(2,255,'rolled','[[2,4],71]');
INSERT INTO "events" VALUES(2,256,'moved','[[[25,21,4,true],[23,21,2,false]]]');
INSERT INTO "events" VALUES(2,257,'ended','[false]');
INSERT INTO "events" VALUES(2,258,'rolled','[[2,1],72]');
INSERT INTO "events" VALUES(2,259,'moved','[[[25,24,1,true],[8,6,2,false]]]');
INSERT INTO "events" VALUES(2,260,'ended','[false]');
INSERT INTO "events" VALUES(2,261,'rolled','[[3,4],73]');
INSERT INTO "events" VALUES(2,262,'moved','[[[25,21,4,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(2,263,'ended','[false]');
INSERT INTO "events" VALUES(2,264,'rolled','[[5,6],74]');
INSERT INTO "events" VALUES(2,265,'moved','[[[24,18,6,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(2,266,'ended','[false]');
INSERT INTO "events" VALUES(2,267,'rolled','[[3,3],75]');
INSERT INTO "events" VALUES(2,268,'moved','[[[21,18,3,false]]]');
INSERT INTO "events" VALUES(2,269,'moved','[[[21,18,3,false],[21,18,3,false]]]');
INSERT INTO "events" VALUES(2,270,'moved','[[[18,15,3,false]]]');
INSERT INTO "events" VALUES(2,271,'ended','[false]');
INSERT INTO "events" VALUES(2,272,'rolled','[[1,1],76]');
INSERT INTO "events" VALUES(2,273,'moved','[[[6,5,1,false],[5,4,1,false]]]');
INSERT INTO "events" VALUES(2,274,'moved','[[[6,5,1,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(2,275,'ended','[false]');
INSERT INTO "events" VALUES(2,276,'rolled','[[5,6],77]');
INSERT INTO "events" VALUES(2,277,'moved','[[[18,12,6,false]]]');
INSERT INTO "events" VALUES(2,278,'moved','[[[12,7,5,true]]]');
INSERT INTO "events" VALUES(2,279,'ended','[false]');
INSERT INTO "events" VALUES(2,280,'rolled','[[5,4],78]');
INSERT INTO "events" VALUES(2,281,'moved','[[[25,21,4,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(2,282,'ended','[false]');
INSERT INTO "events" VALUES(2,283,'rolled','[[2,1],79]');
INSERT INTO "events" VALUES(2,284,'moved','[[[18,16,2,false]]]');
INSERT INTO "events" VALUES(2,285,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(2,286,'ended','[false]');
INSERT INTO "events" VALUES(2,287,'rolled','[[6,1],80]');
INSERT INTO "events" VALUES(2,288,'moved','[[[21,15,6,false],[4,3,1,false]]]');
INSERT INTO "events" VALUES(2,289,'ended','[false]');
INSERT INTO "events" VALUES(2,290,'rolled','[[4,6],81]');
INSERT INTO "events" VALUES(2,291,'moved','[[[15,9,6,false]]]');
INSERT INTO "events" VALUES(2,292,'moved','[[[9,5,4,false]]]');
INSERT INTO "events" VALUES(2,293,'ended','[false]');
INSERT INTO "events" VALUES(2,294,'rolled','[[6,6],82]');
INSERT INTO "events" VALUES(2,295,'moved','[[[15,9,6,false],[9,3,6,false],[6,0,6,false],[6,0,6,false]]]');
INSERT INTO "events" VALUES(2,296,'ended','[true]');
INSERT INTO "events" VALUES(2,297,'rolled','[[1,5],83]');
INSERT INTO "events" VALUES(2,298,'moved','[[[15,10,5,false],[10,9,1,false]]]');
INSERT INTO "events" VALUES(2,299,'ended','[false]');
INSERT INTO "events" VALUES(2,300,'rolled','[[4,4],84]');
INSERT INTO "events" VALUES(2,301,'moved','[[[6,2,4,false],[6,2,4,false],[6,2,4,false],[5,1,4,false]]]');
INSERT INTO "events" VALUES(2,302,'ended','[false]');
INSERT INTO "events" VALUES(2,303,'rolled','[[2,4],85]');
INSERT INTO "events" VALUES(2,304,'moved','[[[9,7,2,false]]]');
INSERT INTO "events" VALUES(2,305,'moved','[[[7,3,4,false]]]');
INSERT INTO "events" VALUES(2,306,'ended','[false]');
INSERT INTO "events" VALUES(2,307,'rolled','[[3,1],86]');
INSERT INTO "events" VALUES(2,308,'moved','[[[6,3,3,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(2,309,'ended','[false]');
INSERT INTO "events" VALUES(2,310,'rolled','[[6,6],87]');
INSERT INTO "events" VALUES(2,311,'moved','[[[8,2,6,false],[8,2,6,false],[7,1,6,false],[6,0,6,false]]]');
INSERT INTO "events" VALUES(2,312,'ended','[true]');
INSERT INTO "events" VALUES(2,313,'rolled','[[1,5],88]');
INSERT INTO "events" VALUES(2,314,'moved','[[[5,0,5,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(2,315,'ended','[false]');
INSERT INTO "events" VALUES(2,316,'rolled','[[4,6],89]');
INSERT INTO "events" VALUES(2,317,'moved','[[[6,0,6,false],[5,1,4,false]]]');
INSERT INTO "events" VALUES(2,318,'ended','[false]');
INSERT INTO "events" VALUES(2,319,'rolled','[[3,3],90]');
INSERT INTO "events" VALUES(2,320,'moved','[[[3,0,3,false],[3,0,3,false],[3,0,3,false],[3,0,3,false]]]');
INSERT INTO "events" VALUES(2,321,'ended','[true]');
INSERT INTO "events" VALUES(2,322,'rolled','[[1,5],91]');
INSERT INTO "events" VALUES(2,323,'moved','[[[6,1,5,false],[6,5,1,false]]]');
INSERT INTO "events" VALUES(2,324,'ended','[false]');
INSERT INTO "events" VALUES(2,325,'rolled','[[2,5],92]');
INSERT INTO "events" VALUES(2,326,'moved','[[[3,1,2,false],[2,0,5,false]]]');
INSERT INTO "events" VALUES(2,327,'ended','[false]');
INSERT INTO "events" VALUES(2,328,'rolled','[[1,1],93]');
INSERT INTO "events" VALUES(2,329,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(2,330,'moved','[[[5,4,1,false]]]');
INSERT INTO "events" VALUES(2,331,'moved','[[[4,3,1,false]]]');
INSERT INTO "events" VALUES(2,332,'moved','[[[5,4,1,false]]]');
INSERT INTO "events" VALUES(2,333,'ended','[false]');
INSERT INTO "events" VALUES(2,334,'rolled','[[5,3],94]');
INSERT INTO "events" VALUES(2,335,'moved','[[[2,0,5,false],[2,0,3,false]]]');
INSERT INTO "events" VALUES(2,336,'ended','[true]');
INSERT INTO "events" VALUES(2,337,'rolled','[[1,2],95]');
INSERT INTO "events" VALUES(2,338,'moved','[[[4,2,2,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(2,339,'ended','[false]');
INSERT INTO "events" VALUES(2,340,'rolled','[[1,1],96]');
INSERT INTO "events" VALUES(2,341,'moved','[[[1,0,1,false],[1,0,1,false],[1,0,1,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(2,342,'ended','[false]');
INSERT INTO "events" VALUES(2,343,'rolled','[[1,1],97]');
INSERT INTO "events" VALUES(2,344,'moved','[[[3,2,1,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(2,345,'moved','[[[2,1,1,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(2,346,'ended','[false]');
INSERT INTO "events" VALUES(2,347,'rolled','[[4,3],98]');
INSERT INTO "events" VALUES(2,348,'moved','[[[2,0,4,false]]]');
INSERT INTO "events" VALUES(2,349,'ended','[true]');
INSERT INTO "events" VALUES(3,0,'opened','[[5,4],1]');
INSERT INTO "events" VALUES(3,1,'moved','[[[24,20,4,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(3,2,'submitted','[]');
INSERT INTO "events" VALUES(3,3,'ended','[false]');
INSERT INTO "events" VALUES(3,4,'rolled','[[2,1],2]');
INSERT INTO "events" VALUES(3,5,'moved','[[[8,7,1,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(3,6,'ended','[false]');
INSERT INTO "events" VALUES(3,7,'rolled','[[6,5],3]');
INSERT INTO "events" VALUES(3,8,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(3,9,'moved','[[[15,10,5,false]]]');
INSERT INTO "events" VALUES(3,10,'submitted','[]');
INSERT INTO "events" VALUES(3,11,'ended','[false]');
INSERT INTO "events" VALUES(3,12,'rolled','[[3,3],4]');
INSERT INTO "events" VALUES(3,13,'moved','[[[25,22,3,false],[24,21,3,false],[13,10,3,false],[4,1,3,false]]]');
INSERT INTO "events" VALUES(3,14,'ended','[false]');
INSERT INTO "events" VALUES(3,15,'rolled','[[4,5],5]');
INSERT INTO "events" VALUES(3,16,'moved','[[[18,13,5,false],[13,9,4,false]]]');
INSERT INTO "events" VALUES(3,17,'submitted','[]');
INSERT INTO "events" VALUES(3,18,'warned','[5.1,[[18,13,5,false],[10,6,4,false]]]');
INSERT INTO "events" VALUES(3,19,'undone','[true]');
INSERT INTO "events" VALUES(3,20,'moved','[[[18,14,4,false]]]');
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
INSERT INTO "events" VALUES(5,0,'opened','[[1,5],1]');
INSERT INTO "events" VALUES(5,1,'stopped','[0,"resigned"]');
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
, reach TEXT NOT NULL DEFAULT 'channel', token TEXT, token_expires_at INTEGER, token_message_id INTEGER, players_only INTEGER NOT NULL DEFAULT 0, time_control TEXT NOT NULL DEFAULT 'untimed', turn_started_at INTEGER NOT NULL DEFAULT 0, clock_running_since INTEGER NOT NULL DEFAULT 0, clock_spent INTEGER NOT NULL DEFAULT 0, clock_spent_before_offer INTEGER NOT NULL DEFAULT 0, clock_shown INTEGER NOT NULL DEFAULT 1, light_reserve INTEGER NOT NULL DEFAULT 0, dark_reserve INTEGER NOT NULL DEFAULT 0, endings_unshown INTEGER NOT NULL DEFAULT 0, attended_at INTEGER);
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'81E0AC25335FFFEECAB4B64427D3A7640D8571D8E2E8E08D345C8B64D5E23979',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,1,0,1,49,0,174,NULL,'channel',NULL,NULL,NULL,0,'relaxed',1767225600,1767225600,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'39ADADEB2EEFB75EB29E3F56AE124833EF51C493F08CA77456EF6F3214B68B90',1456074448175104003,1456074443980800031,1456074448175104213,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,1,0,4,96,0,350,NULL,'channel',NULL,NULL,NULL,0,'relaxed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'561BFEC1D14FD1981277249A95A8F60CFCDA0EBBF733FC2332F2C41DAF0F76E8',1456074448175104552,1456074443980800031,1456074448175104573,NULL,NULL,1767225601,1767225601,1,1768435201,NULL,NULL,0,0,4,1,21,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,3,2,7,0,25,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074448175104581,NULL,NULL,X'240D6E60BB84F8335CF8C6E5FAA7F3077CB2FDF5A54B24D187D7A1081D34CD12',1456074448175104583,1456074448175104581,1456074448175104589,NULL,NULL,1767225601,1767225601,1,NULL,1767225601,0,1,0,0,0,2,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767225601');
INSERT INTO "meta" VALUES('commands','ca4ba9f5adf19067f3e4ee1e9035631b890cc13778d59608f8e0c782c187edcb');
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
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800032,'Ann',1.47067491995083105393e+03,5,0,2);
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800033,'Bob',1.52932508004916894606e+03,5,2,0);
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
INSERT INTO "reviews" VALUES(1,'[{"seat":1,"chance":0.4990216791629791,"luck":0.004935264587402344,"play_loss":0.0,"cube_loss":null,"best":[[24,23,1,false],[13,8,5,false]],"best_win":0.5009782910346985,"played_win":0.5009782910346985,"counted_loosely":false},{"seat":0,"chance":0.46101003885269165,"luck":5.934667587280273,"play_loss":9.93753969669342,"cube_loss":null,"best":[[13,11,2,false],[13,11,2,false],[6,4,2,false],[6,4,2,false]],"best_win":0.5603854060173035,"played_win":0.4610099792480469,"counted_loosely":false},{"seat":1,"chance":0.5595593452453613,"luck":-1.4036595821380615,"play_loss":8.669021725654602,"cube_loss":null,"best":[[8,4,4,false],[6,4,2,false]],"best_win":0.5271309018135071,"played_win":0.44044065475463867,"counted_loosely":false},{"seat":0,"chance":0.5078569948673248,"luck":-4.033857583999634,"play_loss":1.031675934791565,"cube_loss":null,"best":[[6,3,3,true],[3,2,1,true]],"best_win":0.5181736946105957,"played_win":0.5078570246696472,"counted_loosely":false},{"seat":1,"chance":0.5820224285125732,"luck":-1.0198116302490234,"play_loss":7.415163516998291,"cube_loss":null,"best":[[23,20,3,false],[22,20,2,false]],"best_win":0.49212920665740967,"played_win":0.41797757148742676,"counted_loosely":false},{"seat":0,"chance":0.5425838530063629,"luck":-0.7863879203796387,"play_loss":3.523501753807068,"cube_loss":null,"best":[[18,16,2,true],[8,5,3,true]],"best_win":0.5778188109397888,"played_win":0.5425838232040405,"counted_loosely":false},{"seat":1,"chance":0.639198362827301,"luck":-5.492293834686279,"play_loss":3.573065996170044,"cube_loss":null,"best":[[25,21,4,false],[11,5,6,false]],"best_win":0.3965322971343994,"played_win":0.3608015775680542,"counted_loosely":false},{"seat":0,"chance":0.5576242506504059,"luck":-3.713911771774292,"play_loss":4.635629057884216,"cube_loss":null,"best":[[13,9,4,true],[8,5,3,true]],"best_win":0.603980541229248,"played_win":0.5576242208480835,"counted_loosely":false},{"seat":1,"chance":0.6659303307533264,"luck":2.055847644805908,"play_loss":13.6857271194458,"cube_loss":null,"best":[[25,20,5,false],[20,16,4,true]],"best_win":0.4709268808364868,"played_win":0.3340696692466736,"counted_loosely":false},{"seat":0,"chance":0.6172075271606445,"luck":-0.8316397666931152,"play_loss":4.218292236328125,"cube_loss":null,"best":[[15,10,5,true],[13,9,4,false]],"best_win":0.6593904495239258,"played_win":0.6172075867652893,"counted_loosely":false},{"seat":1,"chance":0.6596335172653198,"luck":7.30246901512146,"play_loss":12.405502796173096,"cube_loss":null,"best":[[25,24,1,false],[21,16,5,true]],"best_win":0.46442151069641113,"played_win":0.3403664827346802,"counted_loosely":false},{"seat":0,"chance":0.6364991962909698,"luck":4.03062105178833,"play_loss":6.196886301040649,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[13,7,6,false],[9,3,6,false]],"best_win":0.698468029499054,"played_win":0.6364991664886475,"counted_loosely":false},{"seat":1,"chance":0.6232085824012756,"luck":11.710977554321289,"play_loss":9.276789426803589,"cube_loss":null,"best":[[21,16,5,true],[21,16,5,false],[8,3,5,false],[8,3,5,false]],"best_win":0.46955931186676025,"played_win":0.3767913579940796,"counted_loosely":false},{"seat":0,"chance":0.6559465825557709,"luck":15.472692251205444,"play_loss":12.646505236625671,"cube_loss":null,"best":[[25,20,5,false],[7,2,5,false],[6,1,5,true],[6,1,5,false]],"best_win":0.7824115753173828,"played_win":0.6559465527534485,"counted_loosely":false},{"seat":1,"chance":0.454020231962204,"luck":16.997528076171875,"play_loss":0.0,"cube_loss":null,"best":[[24,23,1,true],[23,22,1,false],[22,21,1,false],[21,20,1,true]],"best_win":0.5459797978401184,"played_win":0.5459797978401184,"counted_loosely":false},{"seat":0,"chance":0.4601825475692749,"luck":0.038933753967285156,"play_loss":null,"cube_loss":null,"best":[[25,20,5,false],[25,24,1,false]],"best_win":0.4601825475692749,"played_win":0.4601825475692749,"counted_loosely":false},{"seat":1,"chance":0.535029947757721,"luck":-7.925283908843994,"play_loss":0.8942484855651855,"cube_loss":null,"best":[[16,14,2,false],[6,5,1,true]],"best_win":0.47391247749328613,"played_win":0.46497005224227905,"counted_loosely":false},{"seat":0,"chance":0.40061360597610474,"luck":0.36130547523498535,"play_loss":13.130408525466919,"cube_loss":null,"best":[[24,20,4,false],[6,5,1,true]],"best_win":0.5319176912307739,"played_win":0.4006136655807495,"counted_loosely":false},{"seat":1,"chance":0.5187946557998657,"luck":-10.240542888641357,"play_loss":1.979115605354309,"cube_loss":null,"best":[[20,14,6,false],[8,6,2,false]],"best_win":0.500996470451355,"played_win":0.4812053442001343,"counted_loosely":false},{"seat":0,"chance":0.33605337142944336,"luck":11.817330121994019,"play_loss":30.996042490005493,"cube_loss":null,"best":[[16,14,2,true],[14,11,3,true]],"best_win":0.6460137963294983,"played_win":0.33605337142944336,"counted_loosely":false},{"seat":1,"chance":0.28731897473335266,"luck":3.9879322052001953,"play_loss":3.132641315460205,"cube_loss":null,"best":[[14,8,6,false],[13,7,6,false],[13,7,6,false],[11,5,6,false]],"best_win":0.744007408618927,"played_win":0.7126811146736145,"counted_loosely":false},{"seat":0,"chance":0.12810707092285156,"luck":-10.612362623214722,"play_loss":6.483227014541626,"cube_loss":null,"best":[[16,10,6,false],[6,1,5,false]],"best_win":0.19293928146362305,"played_win":0.12810707092285156,"counted_loosely":false},{"seat":1,"chance":0.10696440935134888,"luck":2.8369486331939697,"play_loss":0.7622808218002319,"cube_loss":null,"best":[[11,5,6,false],[8,3,5,false]],"best_win":0.9006584286689758,"played_win":0.8930357098579407,"counted_loosely":false},{"seat":0,"chance":0.08592057228088379,"luck":-0.40328502655029297,"play_loss":0.6990611553192139,"cube_loss":null,"best":[[16,11,5,false],[7,4,3,false]],"best_win":0.09291118383407593,"played_win":0.08592057228088379,"counted_loosely":false},{"seat":1,"chance":0.10180366039276123,"luck":0.3165245056152344,"play_loss":1.5339106321334839,"cube_loss":null,"best":[[8,4,4,false],[8,5,3,false]],"best_win":0.9135355353355408,"played_win":0.8981963396072388,"counted_loosely":false},{"seat":0,"chance":0.05677056312561035,"luck":-3.4183084964752197,"play_loss":0.3003239631652832,"cube_loss":null,"best":[[7,5,2,false],[6,5,1,false]],"best_win":0.059773802757263184,"played_win":0.05677056312561035,"counted_loosely":false},{"seat":1,"chance":0.01848188042640686,"luck":3.5384654998779297,"play_loss":0.4248499870300293,"cube_loss":null,"best":[[8,4,4,false],[8,4,4,false],[7,3,4,false],[7,3,4,false]],"best_win":0.9857666492462158,"played_win":0.9815180897712708,"counted_loosely":false},{"seat":0,"chance":0.013095438480377197,"luck":-0.6939411163330078,"play_loss":0.10768771171569824,"cube_loss":null,"best":[[13,9,4,false],[7,6,1,false]],"best_win":0.01417231559753418,"played_win":0.013095438480377197,"counted_loosely":false},{"seat":1,"chance":0.014052391052246094,"luck":-0.08383393287658691,"play_loss":0.38814544677734375,"cube_loss":null,"best":[[7,5,2,false],[6,1,5,false]],"best_win":0.9898290634155273,"played_win":0.9859476089477539,"counted_loosely":false},{"seat":0,"chance":0.00875931978225708,"luck":-0.5029141902923584,"play_loss":0.054454803466796875,"cube_loss":null,"best":[[12,11,1,false],[7,3,4,false]],"best_win":0.009303867816925049,"played_win":0.00875931978225708,"counted_loosely":false},{"seat":1,"chance":0.004282742738723755,"luck":0.1986384391784668,"play_loss":0.14352798461914062,"cube_loss":null,"best":[[6,0,6,false],[4,0,4,false]],"best_win":0.9971526265144348,"played_win":0.9957172870635986,"counted_loosely":false},{"seat":0,"chance":0.004039466381072998,"luck":-0.13797879219055176,"play_loss":0.07710456848144531,"cube_loss":null,"best":[[7,3,4,false],[7,4,3,false]],"best_win":0.004810512065887451,"played_win":0.004039466381072998,"counted_loosely":false},{"seat":1,"chance":0.0029799044132232666,"luck":0.003921985626220703,"play_loss":0.13433098793029785,"cube_loss":null,"best":[[6,0,6,false],[1,0,1,false]],"best_win":0.9983633756637573,"played_win":0.9970200657844543,"counted_loosely":false},{"seat":0,"chance":0.0023409128189086914,"luck":-0.17633438110351562,"play_loss":0.013726949691772461,"cube_loss":null,"best":[[8,6,2,false],[7,6,1,false]],"best_win":0.002478182315826416,"played_win":0.0023409128189086914,"counted_loosely":false},{"seat":1,"chance":0.0004413127899169922,"luck":0.020110607147216797,"play_loss":null,"cube_loss":null,"best":[[6,0,6,false],[4,0,4,false]],"best_win":0.999558687210083,"played_win":0.999558687210083,"counted_loosely":false},{"seat":0,"chance":0.0007336735725402832,"luck":-0.02161264419555664,"play_loss":0.012129545211791992,"cube_loss":null,"best":[[7,2,5,false],[7,6,1,false]],"best_win":0.0008549690246582031,"played_win":0.0007336735725402832,"counted_loosely":false},{"seat":1,"chance":0.00041675567626953125,"luck":0.001990795135498047,"play_loss":null,"cube_loss":null,"best":[[6,1,5,false],[2,1,1,false]],"best_win":0.9995832443237305,"played_win":0.9995832443237305,"counted_loosely":false},{"seat":0,"chance":0.0005591511726379395,"luck":0.006783008575439453,"play_loss":0.0,"cube_loss":null,"best":[[7,6,1,false],[7,6,1,false],[6,5,1,false],[5,4,1,false]],"best_win":0.0005591511726379395,"played_win":0.0005591511726379395,"counted_loosely":false},{"seat":1,"chance":0.00030356645584106445,"luck":0.010263919830322266,"play_loss":0.0249326229095459,"cube_loss":null,"best":[[6,3,3,false],[4,0,4,false]],"best_win":0.9999457597732544,"played_win":0.9996964335441589,"counted_loosely":false},{"seat":0,"chance":0.00025576353073120117,"luck":-0.003355741500854492,"play_loss":0.0045299530029296875,"cube_loss":null,"best":[[6,2,4,false],[6,3,3,false]],"best_win":0.00030106306076049805,"played_win":0.00025576353073120117,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.026154518127441406,"play_loss":null,"cube_loss":null,"best":[[6,2,4,false],[2,0,4,false],[2,0,4,false],[2,0,4,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":-0.00014901161193847656,"play_loss":null,"cube_loss":null,"best":[[7,5,2,false],[6,0,6,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[2,0,6,false],[2,0,5,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[6,5,1,false],[6,5,1,false],[6,5,1,false],[5,4,1,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[2,1,1,false],[1,0,6,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[6,4,2,false],[4,3,1,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[6,3,3,false],[5,0,5,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,4,false],[1,0,2,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false}]');
INSERT INTO "reviews" VALUES(4,'[{"seat":1,"chance":0.4999305307865143,"luck":0.26811957359313965,"play_loss":0.23396634787786752,"cube_loss":null,"best":[[13,9,4,false],[13,10,3,false]],"best_win":0.497448205947876,"played_win":0.49984312057495117,"counted_loosely":false},{"seat":0,"chance":0.530807763338089,"luck":6.339901685714722,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,true],[6,5,1,false]],"best_win":0.5656103491783142,"played_win":0.5656103491783142,"counted_loosely":false},{"seat":1,"chance":0.5597414970397949,"luck":-5.493253469467163,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.37760651111602783,"played_win":0.37760651111602783,"counted_loosely":false},{"seat":0,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.44581974199476293,"best":[],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.0,"best":[],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":0,"chance":0.6286056935787201,"luck":5.933010578155518,"play_loss":3.2591134309768677,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[7,1,6,true],[7,1,6,false]],"best_win":0.6868019104003906,"played_win":0.7210692763328552,"counted_loosely":false},{"seat":1,"chance":0.6471852660179138,"luck":-1.5343904495239258,"play_loss":4.76713627576828,"cube_loss":null,"best":[[25,23,2,false],[24,23,1,false]],"best_win":0.2648789882659912,"played_win":0.26216351985931396,"counted_loosely":false},{"seat":0,"chance":0.2627372145652771,"luck":3.1303703784942627,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,false],[18,13,5,false]],"best_win":0.5303614735603333,"played_win":0.5303614735603333,"counted_loosely":false},{"seat":1,"chance":0.25541338324546814,"luck":1.276087760925293,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[6,5,1,false]],"best_win":0.4855048656463623,"played_win":0.4855048656463623,"counted_loosely":false}]');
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
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1490.02,-9.98000000000001818989e+00,4.9509856261705094127e+00,NULL);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1509.98,9.98000000000001818989e+00,3.58018080393473292488e+00,NULL);
INSERT INTO "seats" VALUES(2,0,1456074443980800032,'Ann',NULL,1.47067491995083105393e+03,-1.93450800491689278715e+01,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800033,'Bob',NULL,1.52932508004916894606e+03,1.93450800491689278715e+01,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800034,'Cat',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,NULL,'Computer (Easy)',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,NULL,'Zoë Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Bob',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,1456074443980800032,'Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Guest',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE settings (user_id INTEGER PRIMARY KEY, choices TEXT NOT NULL);
INSERT INTO "settings" VALUES(1456074443980800034,'{"theme": "ocean", "home_left": false, "text_board": false, "roll_by_hand": false, "forced_by_hand": false, "skip_done": false, "pings": true, "tutor": true, "pings_by_dm": false, "movers_numbers": false}');
CREATE TABLE upload_notes (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    notes TEXT NOT NULL -- a JSON array
);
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
