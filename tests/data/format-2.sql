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
INSERT INTO "events" VALUES(1,0,'opened','[[3,5],1]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,21,3,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,2,'ended','[false]');
INSERT INTO "events" VALUES(1,3,'rolled','[[1,6],2]');
INSERT INTO "events" VALUES(1,4,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,5,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,6,'ended','[false]');
INSERT INTO "events" VALUES(1,7,'rolled','[[6,3],3]');
INSERT INTO "events" VALUES(1,8,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(1,9,'moved','[[[21,18,3,false]]]');
INSERT INTO "events" VALUES(1,10,'ended','[false]');
INSERT INTO "events" VALUES(1,11,'rolled','[[6,2],4]');
INSERT INTO "events" VALUES(1,12,'moved','[[[25,23,2,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,13,'ended','[false]');
INSERT INTO "events" VALUES(1,14,'rolled','[[5,1],5]');
INSERT INTO "events" VALUES(1,15,'moved','[[[18,13,5,false],[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,16,'ended','[false]');
INSERT INTO "events" VALUES(1,17,'rolled','[[4,5],6]');
INSERT INTO "events" VALUES(1,18,'moved','[[[24,20,4,true],[20,15,5,false]]]');
INSERT INTO "events" VALUES(1,19,'ended','[false]');
INSERT INTO "events" VALUES(1,20,'rolled','[[3,4],7]');
INSERT INTO "events" VALUES(1,21,'moved','[[[25,22,3,false],[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,22,'ended','[false]');
INSERT INTO "events" VALUES(1,23,'rolled','[[2,4],8]');
INSERT INTO "events" VALUES(1,24,'moved','[[[15,13,2,false]]]');
INSERT INTO "events" VALUES(1,25,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,26,'ended','[false]');
INSERT INTO "events" VALUES(1,27,'rolled','[[6,6],9]');
INSERT INTO "events" VALUES(1,28,'moved','[[[22,16,6,true],[13,7,6,false],[13,7,6,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,29,'ended','[false]');
INSERT INTO "events" VALUES(1,30,'rolled','[[6,4],10]');
INSERT INTO "events" VALUES(1,31,'moved','[[[25,21,4,true],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,32,'ended','[false]');
INSERT INTO "events" VALUES(1,33,'rolled','[[6,3],11]');
INSERT INTO "events" VALUES(1,34,'moved','[[[25,22,3,false],[16,10,6,false]]]');
INSERT INTO "events" VALUES(1,35,'ended','[false]');
INSERT INTO "events" VALUES(1,36,'rolled','[[4,6],12]');
INSERT INTO "events" VALUES(1,37,'moved','[[[21,15,6,true],[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,38,'ended','[false]');
INSERT INTO "events" VALUES(1,39,'rolled','[[4,2],13]');
INSERT INTO "events" VALUES(1,40,'moved','[[[25,21,4,false],[18,16,2,false]]]');
INSERT INTO "events" VALUES(1,41,'ended','[false]');
INSERT INTO "events" VALUES(1,42,'rolled','[[5,5],14]');
INSERT INTO "events" VALUES(1,43,'moved','[[[13,8,5,false],[8,3,5,true]]]');
INSERT INTO "events" VALUES(1,44,'moved','[[[13,8,5,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,45,'ended','[false]');
INSERT INTO "events" VALUES(1,46,'rolled','[[5,2],15]');
INSERT INTO "events" VALUES(1,47,'moved','[[[25,20,5,false],[8,6,2,false]]]');
INSERT INTO "events" VALUES(1,48,'ended','[false]');
INSERT INTO "events" VALUES(1,49,'rolled','[[2,5],16]');
INSERT INTO "events" VALUES(1,50,'moved','[[[23,21,2,false],[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,51,'ended','[false]');
INSERT INTO "events" VALUES(1,52,'rolled','[[6,3],17]');
INSERT INTO "events" VALUES(1,53,'moved','[[[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,54,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,55,'ended','[false]');
INSERT INTO "events" VALUES(1,56,'rolled','[[1,1],18]');
INSERT INTO "events" VALUES(1,57,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,58,'moved','[[[16,15,1,true]]]');
INSERT INTO "events" VALUES(1,59,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,60,'moved','[[[15,14,1,false]]]');
INSERT INTO "events" VALUES(1,61,'ended','[false]');
INSERT INTO "events" VALUES(1,62,'rolled','[[1,3],19]');
INSERT INTO "events" VALUES(1,63,'moved','[[[25,24,1,false]]]');
INSERT INTO "events" VALUES(1,64,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,65,'ended','[false]');
INSERT INTO "events" VALUES(1,66,'rolled','[[5,3],20]');
INSERT INTO "events" VALUES(1,67,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,68,'moved','[[[13,10,3,true]]]');
INSERT INTO "events" VALUES(1,69,'ended','[false]');
INSERT INTO "events" VALUES(1,70,'rolled','[[1,6],21]');
INSERT INTO "events" VALUES(1,71,'moved','[[[25,24,1,false],[16,10,6,false]]]');
INSERT INTO "events" VALUES(1,72,'ended','[false]');
INSERT INTO "events" VALUES(1,73,'rolled','[[4,6],22]');
INSERT INTO "events" VALUES(1,74,'moved','[[[16,12,4,true]]]');
INSERT INTO "events" VALUES(1,75,'moved','[[[12,6,6,false]]]');
INSERT INTO "events" VALUES(1,76,'ended','[false]');
INSERT INTO "events" VALUES(1,77,'rolled','[[2,6],23]');
INSERT INTO "events" VALUES(1,78,'ended','[true]');
INSERT INTO "events" VALUES(1,79,'rolled','[[3,3],24]');
INSERT INTO "events" VALUES(1,80,'moved','[[[14,11,3,false],[11,8,3,false],[8,5,3,true]]]');
INSERT INTO "events" VALUES(1,81,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(1,82,'ended','[false]');
INSERT INTO "events" VALUES(1,83,'rolled','[[4,5],25]');
INSERT INTO "events" VALUES(1,84,'moved','[[[25,20,5,true],[25,21,4,false]]]');
INSERT INTO "events" VALUES(1,85,'ended','[true]');
INSERT INTO "events" VALUES(1,86,'rolled','[[3,2],26]');
INSERT INTO "events" VALUES(1,87,'moved','[[[25,23,2,false],[8,5,3,true]]]');
INSERT INTO "events" VALUES(1,88,'ended','[false]');
INSERT INTO "events" VALUES(1,89,'rolled','[[4,4],27]');
INSERT INTO "events" VALUES(1,90,'moved','[[[25,21,4,false]]]');
INSERT INTO "events" VALUES(1,91,'moved','[[[24,20,4,true],[20,16,4,false],[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,92,'ended','[false]');
INSERT INTO "events" VALUES(1,93,'rolled','[[4,4],28]');
INSERT INTO "events" VALUES(1,94,'moved','[[[25,21,4,false],[10,6,4,false],[6,2,4,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,95,'ended','[false]');
INSERT INTO "events" VALUES(1,96,'rolled','[[1,2],29]');
INSERT INTO "events" VALUES(1,97,'moved','[[[21,20,1,false],[20,18,2,false]]]');
INSERT INTO "events" VALUES(1,98,'ended','[false]');
INSERT INTO "events" VALUES(1,99,'rolled','[[5,5],30]');
INSERT INTO "events" VALUES(1,100,'moved','[[[21,16,5,false],[16,11,5,false]]]');
INSERT INTO "events" VALUES(1,101,'moved','[[[8,3,5,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,102,'ended','[false]');
INSERT INTO "events" VALUES(1,103,'rolled','[[4,3],31]');
INSERT INTO "events" VALUES(1,104,'moved','[[[21,18,3,false]]]');
INSERT INTO "events" VALUES(1,105,'moved','[[[18,14,4,true]]]');
INSERT INTO "events" VALUES(1,106,'ended','[false]');
INSERT INTO "events" VALUES(1,107,'rolled','[[6,6],32]');
INSERT INTO "events" VALUES(1,108,'ended','[true]');
INSERT INTO "events" VALUES(1,109,'rolled','[[4,4],33]');
INSERT INTO "events" VALUES(1,110,'moved','[[[21,17,4,true]]]');
INSERT INTO "events" VALUES(1,111,'moved','[[[18,14,4,false],[14,10,4,false],[10,6,4,false]]]');
INSERT INTO "events" VALUES(1,112,'ended','[false]');
INSERT INTO "events" VALUES(1,113,'rolled','[[4,5],34]');
INSERT INTO "events" VALUES(1,114,'moved','[[[25,20,5,false],[25,21,4,false]]]');
INSERT INTO "events" VALUES(1,115,'ended','[true]');
INSERT INTO "events" VALUES(1,116,'rolled','[[4,3],35]');
INSERT INTO "events" VALUES(1,117,'moved','[[[17,14,3,false]]]');
INSERT INTO "events" VALUES(1,118,'moved','[[[12,8,4,false]]]');
INSERT INTO "events" VALUES(1,119,'ended','[false]');
INSERT INTO "events" VALUES(1,120,'rolled','[[2,1],36]');
INSERT INTO "events" VALUES(1,121,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(1,122,'moved','[[[21,20,1,false]]]');
INSERT INTO "events" VALUES(1,123,'ended','[false]');
INSERT INTO "events" VALUES(1,124,'rolled','[[3,3],37]');
INSERT INTO "events" VALUES(1,125,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,126,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(1,127,'moved','[[[14,11,3,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,128,'ended','[false]');
INSERT INTO "events" VALUES(1,129,'rolled','[[1,3],38]');
INSERT INTO "events" VALUES(1,130,'moved','[[[21,20,1,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,131,'ended','[false]');
INSERT INTO "events" VALUES(1,132,'rolled','[[3,3],39]');
INSERT INTO "events" VALUES(1,133,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(1,134,'moved','[[[10,7,3,false],[7,4,3,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,135,'ended','[false]');
INSERT INTO "events" VALUES(1,136,'rolled','[[4,1],40]');
INSERT INTO "events" VALUES(1,137,'moved','[[[20,16,4,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,138,'ended','[false]');
INSERT INTO "events" VALUES(1,139,'rolled','[[6,3],41]');
INSERT INTO "events" VALUES(1,140,'moved','[[[8,2,6,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,141,'ended','[false]');
INSERT INTO "events" VALUES(1,142,'rolled','[[5,4],42]');
INSERT INTO "events" VALUES(1,143,'moved','[[[20,15,5,false],[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,144,'ended','[false]');
INSERT INTO "events" VALUES(1,145,'rolled','[[1,1],43]');
INSERT INTO "events" VALUES(1,146,'moved','[[[8,7,1,false],[7,6,1,false]]]');
INSERT INTO "events" VALUES(1,147,'moved','[[[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,148,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,149,'ended','[false]');
INSERT INTO "events" VALUES(1,150,'rolled','[[3,2],44]');
INSERT INTO "events" VALUES(1,151,'moved','[[[16,13,3,false],[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,152,'ended','[false]');
INSERT INTO "events" VALUES(1,153,'rolled','[[6,4],45]');
INSERT INTO "events" VALUES(1,154,'moved','[[[8,2,6,false],[7,3,4,false]]]');
INSERT INTO "events" VALUES(1,155,'ended','[false]');
INSERT INTO "events" VALUES(1,156,'rolled','[[5,1],46]');
INSERT INTO "events" VALUES(1,157,'moved','[[[16,11,5,false]]]');
INSERT INTO "events" VALUES(1,158,'moved','[[[6,5,1,false]]]');
INSERT INTO "events" VALUES(1,159,'ended','[false]');
INSERT INTO "events" VALUES(1,160,'rolled','[[1,6],47]');
INSERT INTO "events" VALUES(1,161,'moved','[[[8,2,6,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,162,'ended','[false]');
INSERT INTO "events" VALUES(1,163,'rolled','[[6,3],48]');
INSERT INTO "events" VALUES(1,164,'moved','[[[15,12,3,false],[11,5,6,false]]]');
INSERT INTO "events" VALUES(1,165,'ended','[false]');
INSERT INTO "events" VALUES(1,166,'rolled','[[3,2],49]');
INSERT INTO "events" VALUES(1,167,'moved','[[[7,4,3,false]]]');
INSERT INTO "events" VALUES(1,168,'moved','[[[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,169,'ended','[false]');
INSERT INTO "events" VALUES(1,170,'rolled','[[6,4],50]');
INSERT INTO "events" VALUES(1,171,'moved','[[[12,6,6,false],[5,1,4,false]]]');
INSERT INTO "events" VALUES(1,172,'ended','[false]');
INSERT INTO "events" VALUES(1,173,'rolled','[[3,4],51]');
INSERT INTO "events" VALUES(1,174,'moved','[[[7,3,4,false]]]');
INSERT INTO "events" VALUES(1,175,'moved','[[[5,2,3,false]]]');
INSERT INTO "events" VALUES(1,176,'ended','[false]');
INSERT INTO "events" VALUES(1,177,'rolled','[[3,2],52]');
INSERT INTO "events" VALUES(1,178,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(1,179,'moved','[[[5,3,2,false]]]');
INSERT INTO "events" VALUES(1,180,'ended','[false]');
INSERT INTO "events" VALUES(1,181,'rolled','[[3,5],53]');
INSERT INTO "events" VALUES(1,182,'moved','[[[7,4,3,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,183,'ended','[false]');
INSERT INTO "events" VALUES(1,184,'rolled','[[2,3],54]');
INSERT INTO "events" VALUES(1,185,'moved','[[[8,5,3,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,186,'ended','[false]');
INSERT INTO "events" VALUES(1,187,'rolled','[[5,6],55]');
INSERT INTO "events" VALUES(1,188,'moved','[[[6,1,5,false],[4,0,6,false]]]');
INSERT INTO "events" VALUES(1,189,'ended','[false]');
INSERT INTO "events" VALUES(1,190,'rolled','[[2,6],56]');
INSERT INTO "events" VALUES(1,191,'moved','[[[6,0,6,false],[4,2,2,false]]]');
INSERT INTO "events" VALUES(1,192,'ended','[false]');
INSERT INTO "events" VALUES(1,193,'rolled','[[6,4],57]');
INSERT INTO "events" VALUES(1,194,'moved','[[[4,0,6,false],[4,0,4,false]]]');
INSERT INTO "events" VALUES(1,195,'ended','[true]');
INSERT INTO "events" VALUES(1,196,'rolled','[[2,6],58]');
INSERT INTO "events" VALUES(1,197,'moved','[[[6,0,6,false],[5,3,2,false]]]');
INSERT INTO "events" VALUES(1,198,'ended','[false]');
INSERT INTO "events" VALUES(1,199,'rolled','[[5,1],59]');
INSERT INTO "events" VALUES(1,200,'moved','[[[4,0,5,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,201,'ended','[false]');
INSERT INTO "events" VALUES(1,202,'rolled','[[6,6],60]');
INSERT INTO "events" VALUES(1,203,'moved','[[[6,0,6,false],[3,0,6,false],[3,0,6,false],[3,0,6,false]]]');
INSERT INTO "events" VALUES(1,204,'ended','[true]');
INSERT INTO "events" VALUES(1,205,'rolled','[[2,1],61]');
INSERT INTO "events" VALUES(1,206,'moved','[[[3,1,2,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,207,'ended','[false]');
INSERT INTO "events" VALUES(1,208,'rolled','[[2,5],62]');
INSERT INTO "events" VALUES(1,209,'moved','[[[3,0,5,false],[3,1,2,false]]]');
INSERT INTO "events" VALUES(1,210,'ended','[false]');
INSERT INTO "events" VALUES(1,211,'rolled','[[4,4],63]');
INSERT INTO "events" VALUES(1,212,'moved','[[[3,0,4,false],[3,0,4,false],[3,0,4,false],[3,0,4,false]]]');
INSERT INTO "events" VALUES(1,213,'ended','[true]');
INSERT INTO "events" VALUES(1,214,'rolled','[[3,3],64]');
INSERT INTO "events" VALUES(1,215,'moved','[[[3,0,3,false],[2,0,3,false],[2,0,3,false],[2,0,3,false]]]');
INSERT INTO "events" VALUES(1,216,'ended','[true]');
INSERT INTO "events" VALUES(1,217,'rolled','[[3,6],65]');
INSERT INTO "events" VALUES(1,218,'moved','[[[2,0,6,false],[2,0,3,false]]]');
INSERT INTO "events" VALUES(1,219,'ended','[true]');
INSERT INTO "events" VALUES(1,220,'rolled','[[4,6],66]');
INSERT INTO "events" VALUES(1,221,'moved','[[[2,0,6,false],[1,0,4,false]]]');
INSERT INTO "events" VALUES(1,222,'ended','[true]');
INSERT INTO "events" VALUES(1,223,'rolled','[[6,3],67]');
INSERT INTO "events" VALUES(1,224,'moved','[[[1,0,6,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,225,'ended','[true]');
INSERT INTO "events" VALUES(1,226,'rolled','[[6,4],68]');
INSERT INTO "events" VALUES(1,227,'moved','[[[1,0,6,false],[1,0,4,false]]]');
INSERT INTO "events" VALUES(1,228,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[4,6],2]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[2,6],3]');
INSERT INTO "events" VALUES(2,6,'moved','[[[24,18,6,false]]]');
INSERT INTO "events" VALUES(2,7,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,8,'ended','[false]');
INSERT INTO "events" VALUES(2,9,'rolled','[[3,2],4]');
INSERT INTO "events" VALUES(2,10,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(2,11,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(2,12,'ended','[false]');
INSERT INTO "events" VALUES(2,13,'rolled','[[3,5],5]');
INSERT INTO "events" VALUES(2,14,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(2,15,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(2,16,'ended','[false]');
INSERT INTO "events" VALUES(2,17,'rolled','[[3,1],6]');
INSERT INTO "events" VALUES(2,18,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(2,19,'moved','[[[10,9,1,false]]]');
INSERT INTO "events" VALUES(2,20,'ended','[false]');
INSERT INTO "events" VALUES(2,21,'rolled','[[3,5],7]');
INSERT INTO "events" VALUES(2,22,'moved','[[[21,16,5,true]]]');
INSERT INTO "events" VALUES(2,23,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(2,24,'ended','[false]');
INSERT INTO "events" VALUES(2,25,'rolled','[[2,2],8]');
INSERT INTO "events" VALUES(2,26,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,27,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(2,28,'moved','[[[13,11,2,false],[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,29,'ended','[false]');
INSERT INTO "events" VALUES(2,30,'rolled','[[3,2],9]');
INSERT INTO "events" VALUES(2,31,'moved','[[[18,16,2,false]]]');
INSERT INTO "events" VALUES(2,32,'moved','[[[11,8,3,false]]]');
INSERT INTO "events" VALUES(2,33,'ended','[false]');
INSERT INTO "events" VALUES(2,34,'rolled','[[6,4],10]');
INSERT INTO "events" VALUES(2,35,'moved','[[[22,16,6,false]]]');
INSERT INTO "events" VALUES(2,36,'moved','[[[6,2,4,false]]]');
INSERT INTO "events" VALUES(2,37,'ended','[false]');
INSERT INTO "events" VALUES(2,38,'rolled','[[1,1],11]');
INSERT INTO "events" VALUES(2,39,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(2,40,'moved','[[[10,9,1,true]]]');
INSERT INTO "events" VALUES(2,41,'moved','[[[16,15,1,false],[6,5,1,false]]]');
INSERT INTO "events" VALUES(2,42,'ended','[false]');
INSERT INTO "events" VALUES(2,43,'rolled','[[6,4],12]');
INSERT INTO "events" VALUES(2,44,'moved','[[[25,21,4,false],[11,5,6,false]]]');
INSERT INTO "events" VALUES(2,45,'ended','[false]');
INSERT INTO "events" VALUES(2,46,'rolled','[[3,2],13]');
INSERT INTO "events" VALUES(2,47,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,48,'moved','[[[9,6,3,false]]]');
INSERT INTO "events" VALUES(2,49,'ended','[false]');
INSERT INTO "events" VALUES(2,50,'rolled','[[5,2],14]');
INSERT INTO "events" VALUES(2,51,'moved','[[[21,16,5,false],[16,14,2,true]]]');
INSERT INTO "events" VALUES(2,52,'ended','[false]');
INSERT INTO "events" VALUES(2,53,'rolled','[[6,5],15]');
INSERT INTO "events" VALUES(2,54,'moved','[[[25,20,5,true],[8,2,6,false]]]');
INSERT INTO "events" VALUES(2,55,'ended','[false]');
INSERT INTO "events" VALUES(2,56,'rolled','[[1,4],16]');
INSERT INTO "events" VALUES(2,57,'moved','[[[25,24,1,false],[11,7,4,false]]]');
INSERT INTO "events" VALUES(2,58,'ended','[false]');
INSERT INTO "events" VALUES(2,59,'rolled','[[6,2],17]');
INSERT INTO "events" VALUES(2,60,'moved','[[[20,14,6,false]]]');
INSERT INTO "events" VALUES(2,61,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(2,62,'ended','[false]');
INSERT INTO "events" VALUES(2,63,'rolled','[[4,5],18]');
INSERT INTO "events" VALUES(2,64,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(2,65,'moved','[[[24,20,4,true]]]');
INSERT INTO "events" VALUES(2,66,'ended','[false]');
INSERT INTO "events" VALUES(2,67,'rolled','[[6,2],19]');
INSERT INTO "events" VALUES(2,68,'moved','[[[25,23,2,true],[15,9,6,true]]]');
INSERT INTO "events" VALUES(2,69,'ended','[false]');
INSERT INTO "events" VALUES(2,70,'rolled','[[5,5],20]');
INSERT INTO "events" VALUES(2,71,'moved','[[[25,20,5,false],[25,20,5,false]]]');
INSERT INTO "events" VALUES(2,72,'moved','[[[20,15,5,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(2,73,'ended','[false]');
INSERT INTO "events" VALUES(2,74,'rolled','[[6,3],21]');
INSERT INTO "events" VALUES(2,75,'moved','[[[23,20,3,false],[20,14,6,false]]]');
INSERT INTO "events" VALUES(2,76,'ended','[false]');
INSERT INTO "events" VALUES(2,77,'doubled','[]');
INSERT INTO "events" VALUES(2,78,'took','[]');
INSERT INTO "events" VALUES(2,79,'rolled','[[5,5],22]');
INSERT INTO "events" VALUES(3,0,'opened','[[2,5],1]');
INSERT INTO "events" VALUES(3,1,'moved','[[[13,8,5,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(3,2,'ended','[false]');
INSERT INTO "events" VALUES(3,3,'rolled','[[4,1],2]');
INSERT INTO "events" VALUES(3,4,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(3,5,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(3,6,'submitted','[]');
INSERT INTO "events" VALUES(3,7,'ended','[false]');
INSERT INTO "events" VALUES(3,8,'rolled','[[5,3],3]');
INSERT INTO "events" VALUES(3,9,'moved','[[[13,10,3,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(3,10,'ended','[false]');
INSERT INTO "events" VALUES(3,11,'rolled','[[5,1],4]');
INSERT INTO "events" VALUES(3,12,'moved','[[[20,15,5,true]]]');
INSERT INTO "events" VALUES(3,13,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(3,14,'submitted','[]');
INSERT INTO "events" VALUES(3,15,'ended','[false]');
INSERT INTO "events" VALUES(3,16,'rolled','[[3,1],5]');
INSERT INTO "events" VALUES(3,17,'moved','[[[25,22,3,false],[6,5,1,false]]]');
INSERT INTO "events" VALUES(3,18,'ended','[false]');
INSERT INTO "events" VALUES(3,19,'rolled','[[6,6],6]');
INSERT INTO "events" VALUES(3,20,'moved','[[[22,16,6,false],[16,10,6,false]]]');
INSERT INTO "events" VALUES(3,21,'moved','[[[15,9,6,false],[10,4,6,false]]]');
INSERT INTO "events" VALUES(3,22,'submitted','[]');
INSERT INTO "events" VALUES(3,23,'warned','[10.0]');
INSERT INTO "events" VALUES(3,24,'undone','[true]');
INSERT INTO "events" VALUES(3,25,'moved','[[[22,16,6,false]]]');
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
INSERT INTO "events" VALUES(5,0,'opened','[[3,1],1]');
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
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'4C7A5C5B63ABBA3AAB5F217217D4FAA567154E3CADDF18B2A2430507D9F1E4D4',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,0,1,0,68,0,229,NULL,'channel',NULL,NULL,NULL,0,'relaxed',1767225600,1767225600,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'118295F4EA2E563ADB1DC27FC12F5465F6B202584C8A6BE65ECDE8FBE8373CEA',1456074448175104003,1456074443980800031,1456074448175104019,NULL,NULL,1767225601,1767225601,0,1767225721,NULL,NULL,0,2,19,0,80,'4HWwBgXCz4UWAA ws+FFgDgdbAGBQ','channel',NULL,NULL,NULL,0,'relaxed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'555735F4CD5630DACA44761036A9E798C2EF283F045D097E5FBD0AE636828E41',1456074448175104172,1456074443980800031,1456074448175104197,NULL,NULL,1767225601,1767225601,1,1768435201,NULL,NULL,0,0,5,1,26,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,3,2,7,0,25,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225601,1767225601,0,0,1,0,0,0,NULL);
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074452369408000,NULL,NULL,X'3154CEEB5AF1B95E4FB5400761BFF6C03D523C987A17B91322AE69AC12E097DE',1456074452369408002,1456074452369408000,1456074452369408008,NULL,NULL,1767225602,1767225602,1,NULL,1767225602,1,0,1,0,0,2,NULL,'channel',NULL,NULL,NULL,0,'untimed',1767225602,1767225602,0,0,1,0,0,0,NULL);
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
INSERT INTO "reviews" VALUES(1,'[{"seat":1,"chance":0.4923565685749054,"luck":1.3619184494018555,"play_loss":0.8424490690231323,"cube_loss":null,"best":[[8,3,5,false],[6,3,3,false]],"best_win":0.5160679221153259,"played_win":0.5076434016227722},{"seat":0,"chance":0.4347679615020752,"luck":-0.8772969245910645,"play_loss":4.864269495010376,"cube_loss":null,"best":[[13,7,6,false],[8,7,1,false]],"best_win":0.4834105968475342,"played_win":0.4347679615020752},{"seat":1,"chance":0.4031906723976135,"luck":3.172677755355835,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,true],[21,18,3,false]],"best_win":0.5968093872070312,"played_win":0.5968093872070312},{"seat":0,"chance":0.3742241859436035,"luck":-2.201324701309204,"play_loss":1.073300838470459,"cube_loss":null,"best":[[25,23,2,false],[24,18,6,false]],"best_win":0.3849571943283081,"played_win":0.3742241859436035},{"seat":1,"chance":0.4493783414363861,"luck":-3.9859414100646973,"play_loss":3.0196189880371094,"cube_loss":null,"best":[[13,8,5,false],[6,5,1,false]],"best_win":0.5808178782463074,"played_win":0.5506216883659363},{"seat":0,"chance":0.42893725633621216,"luck":-1.0805010795593262,"play_loss":1.8877208232879639,"cube_loss":null,"best":[[24,20,4,true],[13,8,5,false]],"best_win":0.4478144645690918,"played_win":0.4289371967315674},{"seat":1,"chance":0.502369225025177,"luck":0.8836328983306885,"play_loss":8.400958776473999,"cube_loss":null,"best":[[25,21,4,false],[13,10,3,true]],"best_win":0.581640362739563,"played_win":0.4976307153701782},{"seat":0,"chance":0.4090350866317749,"luck":4.05803918838501,"play_loss":13.628652691841125,"cube_loss":null,"best":[[23,21,2,true],[6,2,4,false]],"best_win":0.5453216433525085,"played_win":0.4090350866317749},{"seat":1,"chance":0.36393430829048157,"luck":10.607528686523438,"play_loss":6.013739109039307,"cube_loss":null,"best":[[22,16,6,true],[16,10,6,false],[13,7,6,false],[10,4,6,false]],"best_win":0.6962031126022339,"played_win":0.6360657811164856},{"seat":0,"chance":0.37444716691970825,"luck":5.530679225921631,"play_loss":4.486984014511108,"cube_loss":null,"best":[[25,21,4,true],[13,7,6,true]],"best_win":0.41931700706481934,"played_win":0.374447226524353},{"seat":1,"chance":0.433217853307724,"luck":2.979177236557007,"play_loss":8.251190185546875,"cube_loss":null,"best":[[25,22,3,false],[22,16,6,false]],"best_win":0.6492940783500671,"played_win":0.5667821764945984},{"seat":0,"chance":0.4057769775390625,"luck":0.49362778663635254,"play_loss":4.571497440338135,"cube_loss":null,"best":[[13,7,6,true],[7,3,4,true]],"best_win":0.45149195194244385,"played_win":0.4057769179344177},{"seat":1,"chance":0.4614337682723999,"luck":-5.842185020446777,"play_loss":0.0,"cube_loss":null,"best":[[25,21,4,false],[18,16,2,false]],"best_win":0.5385661721229553,"played_win":0.5385661721229553},{"seat":0,"chance":0.3507547974586487,"luck":2.782762050628662,"play_loss":12.154465913772583,"cube_loss":null,"best":[[13,8,5,false],[11,6,5,false],[8,3,5,true],[8,3,5,false]],"best_win":0.4722994565963745,"played_win":0.3507547378540039},{"seat":1,"chance":0.4981456398963928,"luck":-0.6038010120391846,"play_loss":15.42741060256958,"cube_loss":null,"best":[[25,20,5,false],[16,14,2,true]],"best_win":0.656128466129303,"played_win":0.5018543601036072},{"seat":0,"chance":0.3339388966560364,"luck":-0.6465792655944824,"play_loss":17.5960510969162,"cube_loss":null,"best":[[11,9,2,true],[8,3,5,false]],"best_win":0.509899377822876,"played_win":0.3339388370513916},{"seat":1,"chance":0.6146053075790405,"luck":-7.274919748306274,"play_loss":22.160959243774414,"cube_loss":null,"best":[[20,14,6,true],[16,13,3,false]],"best_win":0.6070042848587036,"played_win":0.3853946924209595},{"seat":0,"chance":0.4504397511482239,"luck":19.135713577270508,"play_loss":35.10575592517853,"cube_loss":null,"best":[[11,10,1,true],[10,9,1,true],[6,5,1,true],[6,5,1,false]],"best_win":0.8014972805976868,"played_win":0.4504396915435791},{"seat":1,"chance":0.6526680588722229,"luck":10.488438606262207,"play_loss":30.92726767063141,"cube_loss":null,"best":[[25,22,3,true],[13,12,1,true]],"best_win":0.6566045880317688,"played_win":0.3473319411277771},{"seat":0,"chance":0.4777922034263611,"luck":-3.1311631202697754,"play_loss":14.96964693069458,"cube_loss":null,"best":[[14,9,5,true],[6,3,3,false]],"best_win":0.6274886727333069,"played_win":0.4777921438217163},{"seat":1,"chance":0.6891087889671326,"luck":-5.089026689529419,"play_loss":17.980492115020752,"cube_loss":null,"best":[[25,24,1,false],[21,15,6,true]],"best_win":0.4906960725784302,"played_win":0.3108912706375122},{"seat":0,"chance":0.5224298536777496,"luck":-4.76420521736145,"play_loss":9.869837760925293,"cube_loss":null,"best":[[10,4,6,true],[8,4,4,false]],"best_win":0.6211281418800354,"played_win":0.5224297642707825},{"seat":1,"chance":0.7659251689910889,"luck":-23.793435096740723,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.23407483100891113,"played_win":0.23407483100891113},{"seat":0,"chance":0.6128278970718384,"luck":7.7167809009552,"play_loss":22.09177017211914,"cube_loss":null,"best":[[8,5,3,true],[8,5,3,false],[8,5,3,false],[6,3,3,false]],"best_win":0.8337456583976746,"played_win":0.6128278970718384},{"seat":1,"chance":0.4925672709941864,"luck":11.087816953659058,"play_loss":null,"cube_loss":null,"best":[[25,20,5,true],[25,21,4,false]],"best_win":0.507432758808136,"played_win":0.507432758808136},{"seat":0,"chance":0.41776561737060547,"luck":0.0349581241607666,"play_loss":7.896751165390015,"cube_loss":null,"best":[[25,22,3,false],[10,8,2,false]],"best_win":0.4967331290245056,"played_win":0.417765736579895},{"seat":1,"chance":0.3991904854774475,"luck":7.487970590591431,"play_loss":7.310047745704651,"cube_loss":null,"best":[[25,21,4,false],[24,20,4,true],[6,2,4,true],[6,2,4,false]],"best_win":0.6739099621772766,"played_win":0.6008095145225525},{"seat":0,"chance":0.37310123443603516,"luck":-3.440690040588379,"play_loss":0.0,"cube_loss":null,"best":[[25,21,4,false],[10,6,4,false],[6,2,4,false],[6,2,4,false]],"best_win":0.37310123443603516,"played_win":0.37310123443603516},{"seat":1,"chance":0.4650510549545288,"luck":3.664952516555786,"play_loss":12.918180227279663,"cube_loss":null,"best":[[7,5,2,false],[6,5,1,false]],"best_win":0.6641308069229126,"played_win":0.534949004650116},{"seat":0,"chance":0.3715376853942871,"luck":-0.9956061840057373,"play_loss":8.408796787261963,"cube_loss":null,"best":[[21,16,5,false],[16,11,5,false],[11,6,5,false],[8,3,5,false]],"best_win":0.45562565326690674,"played_win":0.3715376853942871},{"seat":1,"chance":0.43630844354629517,"luck":6.297802925109863,"play_loss":15.1042640209198,"cube_loss":null,"best":[[21,17,4,true],[17,14,3,true]],"best_win":0.7147343158721924,"played_win":0.5636915564537048},{"seat":0,"chance":0.27738046646118164,"luck":-18.22153925895691,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.27738046646118164,"played_win":0.27738046646118164},{"seat":1,"chance":0.2661609649658203,"luck":9.693962335586548,"play_loss":9.319686889648438,"cube_loss":null,"best":[[21,17,4,true],[14,10,4,false],[6,2,4,true],[6,2,4,false]],"best_win":0.8270360231399536,"played_win":0.7338390350341797},{"seat":0,"chance":0.2982436418533325,"luck":3.03652286529541,"play_loss":null,"cube_loss":null,"best":[[25,20,5,false],[25,21,4,false]],"best_win":0.2982436418533325,"played_win":0.2982436418533325},{"seat":1,"chance":0.44463735818862915,"luck":-6.898176670074463,"play_loss":8.158430457115173,"cube_loss":null,"best":[[17,13,4,false],[13,10,3,false]],"best_win":0.636946976184845,"played_win":0.5553625822067261},{"seat":0,"chance":0.3615339994430542,"luck":-7.488912343978882,"play_loss":0.009375810623168945,"cube_loss":null,"best":[[21,20,1,false],[3,1,2,false]],"best_win":0.3616276979446411,"played_win":0.3615339994430542},{"seat":1,"chance":0.5216770768165588,"luck":4.4533491134643555,"play_loss":21.46272361278534,"cube_loss":null,"best":[[7,4,3,true],[7,4,3,false],[6,3,3,false],[6,3,3,false]],"best_win":0.6929502487182617,"played_win":0.47832292318344116},{"seat":0,"chance":0.36291515827178955,"luck":-14.78031873703003,"play_loss":0.0,"cube_loss":null,"best":[[21,20,1,false],[6,3,3,false]],"best_win":0.36291515827178955,"played_win":0.36291515827178955},{"seat":1,"chance":0.3076685667037964,"luck":4.602348804473877,"play_loss":0.3273218870162964,"cube_loss":null,"best":[[11,8,3,false],[10,7,3,false],[7,4,3,false],[7,4,3,false]],"best_win":0.6956046223640442,"played_win":0.6923314332962036},{"seat":0,"chance":0.29127413034439087,"luck":-4.14842963218689,"play_loss":0.0,"cube_loss":null,"best":[[20,16,4,false],[2,1,1,false]],"best_win":0.2912740707397461,"played_win":0.2912740707397461},{"seat":1,"chance":0.2797050476074219,"luck":1.614844799041748,"play_loss":1.5267908573150635,"cube_loss":null,"best":[[8,2,6,false],[7,4,3,false]],"best_win":0.7355629205703735,"played_win":0.7202950716018677},{"seat":0,"chance":0.28522396087646484,"luck":-0.6792604923248291,"play_loss":0.0,"cube_loss":null,"best":[[20,15,5,false],[20,16,4,false]],"best_win":0.28522396087646484,"played_win":0.28522396087646484},{"seat":1,"chance":0.36641985177993774,"luck":-7.174807786941528,"play_loss":1.4241665601730347,"cube_loss":null,"best":[[7,6,1,false],[7,6,1,false],[6,5,1,false],[6,5,1,false]],"best_win":0.6478217840194702,"played_win":0.6335801482200623},{"seat":0,"chance":0.2891591191291809,"luck":-7.151669263839722,"play_loss":0.2789914608001709,"cube_loss":null,"best":[[15,12,3,false],[6,4,2,false]],"best_win":0.2919490933418274,"played_win":0.2891591787338257},{"seat":1,"chance":0.27153491973876953,"luck":3.811955451965332,"play_loss":1.8341273069381714,"cube_loss":null,"best":[[8,4,4,false],[7,1,6,false]],"best_win":0.7468063831329346,"played_win":0.7284650802612305},{"seat":0,"chance":0.2155044674873352,"luck":-4.442662000656128,"play_loss":0.5952119827270508,"cube_loss":null,"best":[[15,10,5,false],[6,5,1,false]],"best_win":0.22145652770996094,"played_win":0.21550440788269043},{"seat":1,"chance":0.257771372795105,"luck":-2.236241102218628,"play_loss":1.872861385345459,"cube_loss":null,"best":[[7,1,6,false],[6,5,1,false]],"best_win":0.7609572410583496,"played_win":0.7422285676002502},{"seat":0,"chance":0.2658856511116028,"luck":1.3602375984191895,"play_loss":0.04540681838989258,"cube_loss":null,"best":[[11,5,6,false],[11,8,3,false]],"best_win":0.2663397789001465,"played_win":0.26588571071624756},{"seat":1,"chance":0.3330807089805603,"luck":-3.0632317066192627,"play_loss":3.4583359956741333,"cube_loss":null,"best":[[7,4,3,false],[7,5,2,false]],"best_win":0.7015026211738586,"played_win":0.6669192910194397},{"seat":0,"chance":0.31007659435272217,"luck":3.974616527557373,"play_loss":6.329035758972168,"cube_loss":null,"best":[[12,8,4,false],[11,5,6,false]],"best_win":0.37336695194244385,"played_win":0.31007659435272217},{"seat":1,"chance":0.4066460430622101,"luck":-3.4146249294281006,"play_loss":5.953282117843628,"cube_loss":null,"best":[[7,3,4,false],[7,4,3,false]],"best_win":0.6528867483139038,"played_win":0.5933539867401123},{"seat":0,"chance":0.2550480365753174,"luck":-8.902359008789062,"play_loss":7.291048765182495,"cube_loss":null,"best":[[11,8,3,false],[6,4,2,false]],"best_win":0.32795852422714233,"played_win":0.2550480365753174},{"seat":1,"chance":0.2982722818851471,"luck":-0.8376538753509521,"play_loss":4.239499568939209,"cube_loss":null,"best":[[7,2,5,false],[3,0,3,false]],"best_win":0.7441228032112122,"played_win":0.7017276883125305},{"seat":0,"chance":0.24022310972213745,"luck":-4.620009660720825,"play_loss":1.1837661266326904,"cube_loss":null,"best":[[8,5,3,false],[2,0,2,false]],"best_win":0.25206077098846436,"played_win":0.24022310972213745},{"seat":1,"chance":0.25212323665618896,"luck":3.055453300476074,"play_loss":4.2456358671188354,"cube_loss":null,"best":[[6,0,6,false],[4,0,5,false]],"best_win":0.790333092212677,"played_win":0.7478768229484558},{"seat":0,"chance":0.1725757122039795,"luck":1.1203229427337646,"play_loss":9.074956178665161,"cube_loss":null,"best":[[6,0,6,false],[2,0,2,false]],"best_win":0.26332521438598633,"played_win":0.17257577180862427},{"seat":1,"chance":0.16114965081214905,"luck":1.1417746543884277,"play_loss":null,"cube_loss":null,"best":[[4,0,6,false],[4,0,4,false]],"best_win":0.8388504385948181,"played_win":0.8388504385948181},{"seat":0,"chance":0.10463732481002808,"luck":1.0614573955535889,"play_loss":6.713414192199707,"cube_loss":null,"best":[[6,0,6,false],[2,0,2,false]],"best_win":0.17177146673202515,"played_win":0.10463732481002808},{"seat":1,"chance":0.30570146441459656,"luck":-2.974402904510498,"play_loss":17.14041531085968,"cube_loss":null,"best":[[4,0,5,false],[1,0,1,false]],"best_win":0.8657026886940002,"played_win":0.6942985653877258},{"seat":0,"chance":0.6714364886283875,"luck":36.57349348068237,"play_loss":null,"cube_loss":null,"best":[[6,0,6,false],[3,0,6,false],[3,0,6,false],[3,0,6,false]],"best_win":0.6714365482330322,"played_win":0.6714365482330322},{"seat":1,"chance":0.7594388723373413,"luck":-8.443295955657959,"play_loss":0.3628551959991455,"cube_loss":null,"best":[[2,0,2,false],[1,0,1,false]],"best_win":0.2441895604133606,"played_win":0.24056118726730347},{"seat":0,"chance":0.7163106799125671,"luck":-3.0164599418640137,"play_loss":1.296854019165039,"cube_loss":null,"best":[[3,0,5,false],[2,0,2,false]],"best_win":0.7292789816856384,"played_win":0.7163106203079224},{"seat":1,"chance":0.2600853741168976,"luck":45.62154412269592,"play_loss":null,"cube_loss":null,"best":[[3,0,4,false],[3,0,4,false],[3,0,4,false],[3,0,4,false]],"best_win":0.7399147152900696,"played_win":0.7399147152900696},{"seat":0,"chance":0.7501677870750427,"luck":49.007588624954224,"play_loss":null,"cube_loss":null,"best":[[3,0,3,false],[2,0,3,false],[2,0,3,false],[2,0,3,false]],"best_win":0.750167727470398,"played_win":0.750167727470398},{"seat":1,"chance":0.8564748764038086,"luck":-10.630697011947632,"play_loss":null,"cube_loss":null,"best":[[2,0,6,false],[2,0,3,false]],"best_win":0.1435251235961914,"played_win":0.1435251235961914},{"seat":0,"chance":0.8333333432674408,"luck":-2.3149192333221436,"play_loss":null,"cube_loss":null,"best":[[2,0,6,false],[1,0,4,false]],"best_win":0.8333333134651184,"played_win":0.8333333134651184},{"seat":1,"chance":1.0,"luck":-16.66666865348816,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,3,false]],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":1.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,4,false]],"best_win":1.0,"played_win":1.0}]');
INSERT INTO "reviews" VALUES(4,'[{"seat":1,"chance":0.4999305307865143,"luck":0.26811957359313965,"play_loss":0.23396634787786752,"cube_loss":null,"best":[[13,9,4,false],[13,10,3,false]],"best_win":0.497448205947876,"played_win":0.49984312057495117},{"seat":0,"chance":0.5315198302268982,"luck":6.339901685714722,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,true],[6,5,1,false]],"best_win":0.566669225692749,"played_win":0.566669225692749},{"seat":1,"chance":0.560957670211792,"luck":-5.493253469467163,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.3761320114135742,"played_win":0.3761320114135742},{"seat":0,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.4458265303015352,"best":[],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.0,"best":[],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":0.6286056935787201,"luck":5.933010578155518,"play_loss":3.2591134309768677,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[7,1,6,true],[7,1,6,false]],"best_win":0.6868019104003906,"played_win":0.7210692763328552},{"seat":1,"chance":0.6471852660179138,"luck":-1.5343904495239258,"play_loss":4.76713627576828,"cube_loss":null,"best":[[25,23,2,false],[24,23,1,false]],"best_win":0.2648789882659912,"played_win":0.26216351985931396},{"seat":0,"chance":0.2627372145652771,"luck":3.1303703784942627,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,false],[18,13,5,false]],"best_win":0.5303614735603333,"played_win":0.5303614735603333},{"seat":1,"chance":0.25570598244667053,"luck":1.276087760925293,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[6,5,1,false]],"best_win":0.4837533235549927,"played_win":0.4837533235549927}]');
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
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1509.98,9.98000000000001818989e+00,6.83655579175267913427e+00);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1490.02,-9.98000000000001818989e+00,8.2029539559568682705e+00);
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
