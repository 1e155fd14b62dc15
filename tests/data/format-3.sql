PRAGMA application_id = 1111838534;
PRAGMA user_version = 3;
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
INSERT INTO "challenges" VALUES(3,1456074443980800031,1456074448175104246,1456074448175104244,'Mod',NULL,1,1,0,1767226501,'channel',0,'relaxed',1456074443980800028);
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
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, seed)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,1,1456074443980800033,'Bob',0);
INSERT INTO "entrants" VALUES(1,2,1456074443980800034,'Cat',0);
INSERT INTO "entrants" VALUES(1,3,1456074443980800032,'Ann',0);
CREATE TABLE events (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL, -- a JSON array
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,0,'opened','[[3,2],1]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,2,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(1,3,'ended','[false]');
INSERT INTO "events" VALUES(1,4,'rolled','[[3,6],2]');
INSERT INTO "events" VALUES(1,5,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,6,'moved','[[[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,7,'ended','[false]');
INSERT INTO "events" VALUES(1,8,'rolled','[[4,2],3]');
INSERT INTO "events" VALUES(1,9,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,10,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,11,'ended','[false]');
INSERT INTO "events" VALUES(1,12,'rolled','[[2,1],4]');
INSERT INTO "events" VALUES(1,13,'moved','[[[24,22,2,false]]]');
INSERT INTO "events" VALUES(1,14,'moved','[[[15,14,1,false]]]');
INSERT INTO "events" VALUES(1,15,'ended','[false]');
INSERT INTO "events" VALUES(1,16,'rolled','[[4,2],5]');
INSERT INTO "events" VALUES(1,17,'moved','[[[22,18,4,false],[18,16,2,false]]]');
INSERT INTO "events" VALUES(1,18,'ended','[false]');
INSERT INTO "events" VALUES(1,19,'rolled','[[2,4],6]');
INSERT INTO "events" VALUES(1,20,'moved','[[[22,18,4,false]]]');
INSERT INTO "events" VALUES(1,21,'moved','[[[18,16,2,true]]]');
INSERT INTO "events" VALUES(1,22,'ended','[false]');
INSERT INTO "events" VALUES(1,23,'rolled','[[6,2],7]');
INSERT INTO "events" VALUES(1,24,'moved','[[[25,23,2,false],[22,16,6,false]]]');
INSERT INTO "events" VALUES(1,25,'ended','[false]');
INSERT INTO "events" VALUES(1,26,'rolled','[[2,1],8]');
INSERT INTO "events" VALUES(1,27,'moved','[[[16,14,2,false]]]');
INSERT INTO "events" VALUES(1,28,'moved','[[[14,13,1,false]]]');
INSERT INTO "events" VALUES(1,29,'ended','[false]');
INSERT INTO "events" VALUES(1,30,'rolled','[[4,1],9]');
INSERT INTO "events" VALUES(1,31,'moved','[[[23,22,1,false],[22,18,4,false]]]');
INSERT INTO "events" VALUES(1,32,'ended','[false]');
INSERT INTO "events" VALUES(1,33,'rolled','[[4,1],10]');
INSERT INTO "events" VALUES(1,34,'moved','[[[14,10,4,false]]]');
INSERT INTO "events" VALUES(1,35,'moved','[[[8,7,1,true]]]');
INSERT INTO "events" VALUES(1,36,'ended','[false]');
INSERT INTO "events" VALUES(1,37,'rolled','[[1,6],11]');
INSERT INTO "events" VALUES(1,38,'moved','[[[25,24,1,false],[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,39,'ended','[false]');
INSERT INTO "events" VALUES(1,40,'rolled','[[4,5],12]');
INSERT INTO "events" VALUES(1,41,'moved','[[[13,8,5,false],[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,42,'ended','[false]');
INSERT INTO "events" VALUES(1,43,'rolled','[[1,1],13]');
INSERT INTO "events" VALUES(1,44,'moved','[[[24,23,1,false],[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,45,'moved','[[[16,15,1,true],[16,15,1,false]]]');
INSERT INTO "events" VALUES(1,46,'ended','[false]');
INSERT INTO "events" VALUES(1,47,'rolled','[[1,1],14]');
INSERT INTO "events" VALUES(1,48,'moved','[[[25,24,1,false]]]');
INSERT INTO "events" VALUES(1,49,'moved','[[[24,23,1,true],[23,22,1,false],[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,50,'ended','[false]');
INSERT INTO "events" VALUES(1,51,'rolled','[[6,5],15]');
INSERT INTO "events" VALUES(1,52,'moved','[[[25,20,5,false],[22,16,6,false]]]');
INSERT INTO "events" VALUES(1,53,'ended','[false]');
INSERT INTO "events" VALUES(1,54,'rolled','[[4,2],16]');
INSERT INTO "events" VALUES(1,55,'moved','[[[21,17,4,true],[17,15,2,false]]]');
INSERT INTO "events" VALUES(1,56,'ended','[false]');
INSERT INTO "events" VALUES(1,57,'rolled','[[5,6],17]');
INSERT INTO "events" VALUES(1,58,'moved','[[[25,20,5,false],[16,10,6,true]]]');
INSERT INTO "events" VALUES(1,59,'ended','[false]');
INSERT INTO "events" VALUES(1,60,'rolled','[[6,2],18]');
INSERT INTO "events" VALUES(1,61,'moved','[[[25,23,2,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,62,'ended','[false]');
INSERT INTO "events" VALUES(1,63,'rolled','[[5,5],19]');
INSERT INTO "events" VALUES(1,64,'moved','[[[20,15,5,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(1,65,'moved','[[[15,10,5,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,66,'ended','[false]');
INSERT INTO "events" VALUES(1,67,'rolled','[[1,5],20]');
INSERT INTO "events" VALUES(1,68,'moved','[[[23,18,5,false],[18,17,1,false]]]');
INSERT INTO "events" VALUES(1,69,'ended','[false]');
INSERT INTO "events" VALUES(1,70,'rolled','[[2,4],21]');
INSERT INTO "events" VALUES(1,71,'moved','[[[15,13,2,false]]]');
INSERT INTO "events" VALUES(1,72,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,73,'ended','[false]');
INSERT INTO "events" VALUES(1,74,'rolled','[[5,4],22]');
INSERT INTO "events" VALUES(1,75,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,76,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,77,'ended','[false]');
INSERT INTO "events" VALUES(1,78,'rolled','[[5,3],23]');
INSERT INTO "events" VALUES(1,79,'moved','[[[15,10,5,false],[10,7,3,false]]]');
INSERT INTO "events" VALUES(1,80,'ended','[false]');
INSERT INTO "events" VALUES(1,81,'rolled','[[6,6],24]');
INSERT INTO "events" VALUES(1,82,'moved','[[[13,7,6,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,83,'moved','[[[17,11,6,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(1,84,'ended','[false]');
INSERT INTO "events" VALUES(1,85,'rolled','[[6,1],25]');
INSERT INTO "events" VALUES(1,86,'moved','[[[15,14,1,true],[14,8,6,false]]]');
INSERT INTO "events" VALUES(1,87,'ended','[false]');
INSERT INTO "events" VALUES(1,88,'rolled','[[3,2],26]');
INSERT INTO "events" VALUES(1,89,'moved','[[[25,23,2,false],[8,5,3,false]]]');
INSERT INTO "events" VALUES(1,90,'ended','[false]');
INSERT INTO "events" VALUES(1,91,'rolled','[[2,4],27]');
INSERT INTO "events" VALUES(1,92,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,93,'moved','[[[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,94,'ended','[false]');
INSERT INTO "events" VALUES(1,95,'rolled','[[6,6],28]');
INSERT INTO "events" VALUES(1,96,'moved','[[[7,1,6,false],[7,1,6,false],[7,1,6,false],[7,1,6,false]]]');
INSERT INTO "events" VALUES(1,97,'ended','[false]');
INSERT INTO "events" VALUES(1,98,'rolled','[[6,2],29]');
INSERT INTO "events" VALUES(1,99,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,100,'moved','[[[11,5,6,false]]]');
INSERT INTO "events" VALUES(1,101,'ended','[false]');
INSERT INTO "events" VALUES(1,102,'rolled','[[5,4],30]');
INSERT INTO "events" VALUES(1,103,'moved','[[[23,18,5,true],[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,104,'ended','[false]');
INSERT INTO "events" VALUES(1,105,'rolled','[[6,2],31]');
INSERT INTO "events" VALUES(1,106,'moved','[[[25,23,2,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(1,107,'ended','[false]');
INSERT INTO "events" VALUES(1,108,'rolled','[[6,2],32]');
INSERT INTO "events" VALUES(1,109,'moved','[[[18,16,2,true],[8,2,6,true]]]');
INSERT INTO "events" VALUES(1,110,'ended','[false]');
INSERT INTO "events" VALUES(1,111,'rolled','[[5,6],33]');
INSERT INTO "events" VALUES(1,112,'moved','[[[25,20,5,true]]]');
INSERT INTO "events" VALUES(1,113,'ended','[true]');
INSERT INTO "events" VALUES(1,114,'rolled','[[3,4],34]');
INSERT INTO "events" VALUES(1,115,'moved','[[[25,21,4,false],[16,13,3,false]]]');
INSERT INTO "events" VALUES(1,116,'ended','[false]');
INSERT INTO "events" VALUES(1,117,'rolled','[[4,4],35]');
INSERT INTO "events" VALUES(1,118,'ended','[true]');
INSERT INTO "events" VALUES(1,119,'rolled','[[5,3],36]');
INSERT INTO "events" VALUES(1,120,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,121,'moved','[[[16,13,3,false]]]');
INSERT INTO "events" VALUES(1,122,'ended','[false]');
INSERT INTO "events" VALUES(1,123,'rolled','[[5,6],37]');
INSERT INTO "events" VALUES(1,124,'moved','[[[25,20,5,false],[10,4,6,false]]]');
INSERT INTO "events" VALUES(1,125,'ended','[false]');
INSERT INTO "events" VALUES(1,126,'rolled','[[6,3],38]');
INSERT INTO "events" VALUES(1,127,'moved','[[[13,7,6,false],[4,1,3,false]]]');
INSERT INTO "events" VALUES(1,128,'ended','[false]');
INSERT INTO "events" VALUES(1,129,'rolled','[[2,3],39]');
INSERT INTO "events" VALUES(1,130,'moved','[[[20,18,2,true],[18,15,3,false]]]');
INSERT INTO "events" VALUES(1,131,'ended','[false]');
INSERT INTO "events" VALUES(1,132,'rolled','[[6,6],40]');
INSERT INTO "events" VALUES(1,133,'ended','[true]');
INSERT INTO "events" VALUES(1,134,'rolled','[[3,4],41]');
INSERT INTO "events" VALUES(1,135,'moved','[[[20,17,3,false]]]');
INSERT INTO "events" VALUES(1,136,'moved','[[[17,13,4,false]]]');
INSERT INTO "events" VALUES(1,137,'ended','[false]');
INSERT INTO "events" VALUES(1,138,'rolled','[[6,5],42]');
INSERT INTO "events" VALUES(1,139,'ended','[true]');
INSERT INTO "events" VALUES(1,140,'rolled','[[3,1],43]');
INSERT INTO "events" VALUES(1,141,'moved','[[[15,12,3,true],[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,142,'ended','[false]');
INSERT INTO "events" VALUES(1,143,'rolled','[[2,3],44]');
INSERT INTO "events" VALUES(1,144,'moved','[[[25,22,3,true],[25,23,2,false]]]');
INSERT INTO "events" VALUES(1,145,'ended','[true]');
INSERT INTO "events" VALUES(1,146,'rolled','[[2,4],45]');
INSERT INTO "events" VALUES(1,147,'moved','[[[25,21,4,true]]]');
INSERT INTO "events" VALUES(1,148,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,149,'ended','[false]');
INSERT INTO "events" VALUES(1,150,'rolled','[[5,2],46]');
INSERT INTO "events" VALUES(1,151,'moved','[[[25,23,2,false],[23,18,5,false]]]');
INSERT INTO "events" VALUES(1,152,'ended','[false]');
INSERT INTO "events" VALUES(1,153,'rolled','[[5,2],47]');
INSERT INTO "events" VALUES(1,154,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,155,'moved','[[[11,6,5,false]]]');
INSERT INTO "events" VALUES(1,156,'ended','[false]');
INSERT INTO "events" VALUES(1,157,'rolled','[[2,3],48]');
INSERT INTO "events" VALUES(1,158,'moved','[[[23,21,2,true],[21,18,3,false]]]');
INSERT INTO "events" VALUES(1,159,'ended','[false]');
INSERT INTO "events" VALUES(1,160,'rolled','[[3,5],49]');
INSERT INTO "events" VALUES(1,161,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,162,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,163,'ended','[false]');
INSERT INTO "events" VALUES(1,164,'rolled','[[1,1],50]');
INSERT INTO "events" VALUES(1,165,'moved','[[[6,5,1,true]]]');
INSERT INTO "events" VALUES(1,166,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,167,'moved','[[[6,5,1,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(1,168,'ended','[false]');
INSERT INTO "events" VALUES(1,169,'rolled','[[1,6],51]');
INSERT INTO "events" VALUES(1,170,'ended','[true]');
INSERT INTO "events" VALUES(1,171,'rolled','[[3,3],52]');
INSERT INTO "events" VALUES(1,172,'moved','[[[21,18,3,false],[18,15,3,true]]]');
INSERT INTO "events" VALUES(1,173,'moved','[[[18,15,3,false],[5,2,3,false]]]');
INSERT INTO "events" VALUES(1,174,'ended','[false]');
INSERT INTO "events" VALUES(1,175,'rolled','[[6,4],53]');
INSERT INTO "events" VALUES(1,176,'moved','[[[25,21,4,false]]]');
INSERT INTO "events" VALUES(1,177,'ended','[true]');
INSERT INTO "events" VALUES(1,178,'rolled','[[3,6],54]');
INSERT INTO "events" VALUES(1,179,'moved','[[[18,12,6,false],[6,3,3,false]]]');
INSERT INTO "events" VALUES(1,180,'ended','[false]');
INSERT INTO "events" VALUES(1,181,'rolled','[[5,2],55]');
INSERT INTO "events" VALUES(1,182,'moved','[[[25,20,5,true],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,183,'ended','[false]');
INSERT INTO "events" VALUES(1,184,'rolled','[[1,1],56]');
INSERT INTO "events" VALUES(1,185,'moved','[[[25,24,1,true],[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,186,'moved','[[[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,187,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,188,'ended','[false]');
INSERT INTO "events" VALUES(1,189,'rolled','[[6,1],57]');
INSERT INTO "events" VALUES(1,190,'ended','[true]');
INSERT INTO "events" VALUES(1,191,'rolled','[[6,4],58]');
INSERT INTO "events" VALUES(1,192,'moved','[[[22,16,6,false]]]');
INSERT INTO "events" VALUES(1,193,'moved','[[[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,194,'ended','[false]');
INSERT INTO "events" VALUES(1,195,'rolled','[[1,6],59]');
INSERT INTO "events" VALUES(1,196,'ended','[true]');
INSERT INTO "events" VALUES(1,197,'rolled','[[5,1],60]');
INSERT INTO "events" VALUES(1,198,'moved','[[[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,199,'moved','[[[11,6,5,false]]]');
INSERT INTO "events" VALUES(1,200,'ended','[false]');
INSERT INTO "events" VALUES(1,201,'rolled','[[3,2],61]');
INSERT INTO "events" VALUES(1,202,'moved','[[[25,22,3,true],[11,9,2,false]]]');
INSERT INTO "events" VALUES(1,203,'ended','[false]');
INSERT INTO "events" VALUES(1,204,'rolled','[[6,5],62]');
INSERT INTO "events" VALUES(1,205,'ended','[true]');
INSERT INTO "events" VALUES(1,206,'rolled','[[6,4],63]');
INSERT INTO "events" VALUES(1,207,'moved','[[[22,16,6,false],[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,208,'ended','[false]');
INSERT INTO "events" VALUES(1,209,'rolled','[[6,1],64]');
INSERT INTO "events" VALUES(1,210,'moved','[[[25,24,1,false],[15,9,6,false]]]');
INSERT INTO "events" VALUES(1,211,'ended','[false]');
INSERT INTO "events" VALUES(1,212,'rolled','[[2,5],65]');
INSERT INTO "events" VALUES(1,213,'moved','[[[21,16,5,true],[16,14,2,true]]]');
INSERT INTO "events" VALUES(1,214,'ended','[false]');
INSERT INTO "events" VALUES(1,215,'rolled','[[2,5],66]');
INSERT INTO "events" VALUES(1,216,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(1,217,'ended','[true]');
INSERT INTO "events" VALUES(1,218,'rolled','[[1,6],67]');
INSERT INTO "events" VALUES(1,219,'moved','[[[21,15,6,false],[15,14,1,false]]]');
INSERT INTO "events" VALUES(1,220,'ended','[false]');
INSERT INTO "events" VALUES(1,221,'rolled','[[2,1],68]');
INSERT INTO "events" VALUES(1,222,'moved','[[[25,24,1,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,223,'ended','[false]');
INSERT INTO "events" VALUES(1,224,'rolled','[[5,6],69]');
INSERT INTO "events" VALUES(1,225,'moved','[[[20,14,6,false],[14,9,5,false]]]');
INSERT INTO "events" VALUES(1,226,'ended','[false]');
INSERT INTO "events" VALUES(1,227,'rolled','[[2,6],70]');
INSERT INTO "events" VALUES(1,228,'moved','[[[23,21,2,true]]]');
INSERT INTO "events" VALUES(1,229,'moved','[[[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,230,'ended','[false]');
INSERT INTO "events" VALUES(1,231,'rolled','[[4,4],71]');
INSERT INTO "events" VALUES(1,232,'moved','[[[25,21,4,true]]]');
INSERT INTO "events" VALUES(1,233,'moved','[[[21,17,4,false],[17,13,4,false]]]');
INSERT INTO "events" VALUES(1,234,'moved','[[[11,7,4,false]]]');
INSERT INTO "events" VALUES(1,235,'ended','[false]');
INSERT INTO "events" VALUES(1,236,'rolled','[[5,5],72]');
INSERT INTO "events" VALUES(1,237,'ended','[true]');
INSERT INTO "events" VALUES(1,238,'rolled','[[2,3],73]');
INSERT INTO "events" VALUES(1,239,'moved','[[[14,11,3,false],[11,9,2,false]]]');
INSERT INTO "events" VALUES(1,240,'ended','[false]');
INSERT INTO "events" VALUES(1,241,'rolled','[[2,3],74]');
INSERT INTO "events" VALUES(1,242,'moved','[[[25,23,2,false],[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,243,'ended','[false]');
INSERT INTO "events" VALUES(1,244,'rolled','[[3,2],75]');
INSERT INTO "events" VALUES(1,245,'moved','[[[14,12,2,false]]]');
INSERT INTO "events" VALUES(1,246,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(1,247,'ended','[false]');
INSERT INTO "events" VALUES(1,248,'rolled','[[1,6],76]');
INSERT INTO "events" VALUES(1,249,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(1,250,'moved','[[[18,17,1,true]]]');
INSERT INTO "events" VALUES(1,251,'ended','[false]');
INSERT INTO "events" VALUES(1,252,'rolled','[[5,2],77]');
INSERT INTO "events" VALUES(1,253,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,254,'ended','[true]');
INSERT INTO "events" VALUES(1,255,'rolled','[[6,4],78]');
INSERT INTO "events" VALUES(1,256,'moved','[[[21,17,4,false]]]');
INSERT INTO "events" VALUES(1,257,'moved','[[[15,9,6,false]]]');
INSERT INTO "events" VALUES(1,258,'ended','[false]');
INSERT INTO "events" VALUES(1,259,'rolled','[[1,3],79]');
INSERT INTO "events" VALUES(1,260,'moved','[[[25,22,3,false],[13,12,1,false]]]');
INSERT INTO "events" VALUES(1,261,'ended','[false]');
INSERT INTO "events" VALUES(1,262,'rolled','[[1,3],80]');
INSERT INTO "events" VALUES(1,263,'moved','[[[17,14,3,false]]]');
INSERT INTO "events" VALUES(1,264,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,265,'ended','[false]');
INSERT INTO "events" VALUES(1,266,'rolled','[[5,4],81]');
INSERT INTO "events" VALUES(1,267,'moved','[[[22,17,5,false]]]');
INSERT INTO "events" VALUES(1,268,'moved','[[[12,8,4,true]]]');
INSERT INTO "events" VALUES(1,269,'ended','[false]');
INSERT INTO "events" VALUES(1,270,'rolled','[[3,2],82]');
INSERT INTO "events" VALUES(1,271,'moved','[[[25,23,2,false],[9,6,3,false]]]');
INSERT INTO "events" VALUES(1,272,'ended','[false]');
INSERT INTO "events" VALUES(1,273,'rolled','[[1,1],83]');
INSERT INTO "events" VALUES(1,274,'moved','[[[17,16,1,false],[16,15,1,false],[15,14,1,false]]]');
INSERT INTO "events" VALUES(1,275,'moved','[[[9,8,1,false]]]');
INSERT INTO "events" VALUES(1,276,'ended','[false]');
INSERT INTO "events" VALUES(1,277,'rolled','[[5,4],84]');
INSERT INTO "events" VALUES(1,278,'moved','[[[23,18,5,false],[18,14,4,false]]]');
INSERT INTO "events" VALUES(1,279,'ended','[false]');
INSERT INTO "events" VALUES(1,280,'rolled','[[3,4],85]');
INSERT INTO "events" VALUES(1,281,'moved','[[[20,16,4,false],[16,13,3,false]]]');
INSERT INTO "events" VALUES(1,282,'ended','[false]');
INSERT INTO "events" VALUES(1,283,'rolled','[[5,2],86]');
INSERT INTO "events" VALUES(1,284,'moved','[[[15,10,5,false],[14,12,2,true]]]');
INSERT INTO "events" VALUES(1,285,'ended','[false]');
INSERT INTO "events" VALUES(1,286,'rolled','[[6,6],87]');
INSERT INTO "events" VALUES(1,287,'ended','[true]');
INSERT INTO "events" VALUES(1,288,'rolled','[[3,5],88]');
INSERT INTO "events" VALUES(1,289,'moved','[[[14,11,3,true]]]');
INSERT INTO "events" VALUES(1,290,'moved','[[[10,5,5,false]]]');
INSERT INTO "events" VALUES(1,291,'ended','[false]');
INSERT INTO "events" VALUES(1,292,'rolled','[[3,6],89]');
INSERT INTO "events" VALUES(1,293,'moved','[[[25,22,3,false]]]');
INSERT INTO "events" VALUES(1,294,'ended','[true]');
INSERT INTO "events" VALUES(1,295,'rolled','[[5,2],90]');
INSERT INTO "events" VALUES(1,296,'moved','[[[12,10,2,false]]]');
INSERT INTO "events" VALUES(1,297,'moved','[[[11,6,5,false]]]');
INSERT INTO "events" VALUES(1,298,'ended','[false]');
INSERT INTO "events" VALUES(1,299,'rolled','[[3,2],91]');
INSERT INTO "events" VALUES(1,300,'moved','[[[25,22,3,false],[12,10,2,false]]]');
INSERT INTO "events" VALUES(1,301,'ended','[false]');
INSERT INTO "events" VALUES(1,302,'rolled','[[1,3],92]');
INSERT INTO "events" VALUES(1,303,'moved','[[[22,21,1,false],[21,18,3,false]]]');
INSERT INTO "events" VALUES(1,304,'ended','[false]');
INSERT INTO "events" VALUES(1,305,'rolled','[[1,1],93]');
INSERT INTO "events" VALUES(1,306,'moved','[[[22,21,1,false],[21,20,1,true]]]');
INSERT INTO "events" VALUES(1,307,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,308,'moved','[[[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,309,'ended','[false]');
INSERT INTO "events" VALUES(1,310,'rolled','[[4,4],94]');
INSERT INTO "events" VALUES(1,311,'moved','[[[25,21,4,false],[18,14,4,true],[14,10,4,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,312,'ended','[false]');
INSERT INTO "events" VALUES(1,313,'rolled','[[6,6],95]');
INSERT INTO "events" VALUES(1,314,'ended','[true]');
INSERT INTO "events" VALUES(1,315,'rolled','[[4,6],96]');
INSERT INTO "events" VALUES(1,316,'moved','[[[21,15,6,true],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,317,'ended','[false]');
INSERT INTO "events" VALUES(1,318,'rolled','[[1,1],97]');
INSERT INTO "events" VALUES(1,319,'ended','[true]');
INSERT INTO "events" VALUES(1,320,'rolled','[[2,2],98]');
INSERT INTO "events" VALUES(1,321,'moved','[[[15,13,2,false],[13,11,2,false],[11,9,2,false]]]');
INSERT INTO "events" VALUES(1,322,'moved','[[[9,7,2,false]]]');
INSERT INTO "events" VALUES(1,323,'ended','[false]');
INSERT INTO "events" VALUES(1,324,'rolled','[[5,2],99]');
INSERT INTO "events" VALUES(1,325,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,326,'ended','[true]');
INSERT INTO "events" VALUES(1,327,'rolled','[[6,4],100]');
INSERT INTO "events" VALUES(1,328,'moved','[[[10,6,4,false],[7,1,6,false]]]');
INSERT INTO "events" VALUES(1,329,'ended','[false]');
INSERT INTO "events" VALUES(1,330,'rolled','[[1,5],101]');
INSERT INTO "events" VALUES(1,331,'moved','[[[25,20,5,false],[9,8,1,false]]]');
INSERT INTO "events" VALUES(1,332,'ended','[false]');
INSERT INTO "events" VALUES(1,333,'rolled','[[5,4],102]');
INSERT INTO "events" VALUES(1,334,'moved','[[[10,6,4,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,335,'ended','[false]');
INSERT INTO "events" VALUES(1,336,'rolled','[[4,3],103]');
INSERT INTO "events" VALUES(1,337,'moved','[[[21,17,4,false]]]');
INSERT INTO "events" VALUES(1,338,'moved','[[[9,6,3,false]]]');
INSERT INTO "events" VALUES(1,339,'ended','[false]');
INSERT INTO "events" VALUES(1,340,'rolled','[[1,2],104]');
INSERT INTO "events" VALUES(1,341,'moved','[[[6,4,2,false],[4,3,1,false]]]');
INSERT INTO "events" VALUES(1,342,'ended','[false]');
INSERT INTO "events" VALUES(1,343,'rolled','[[6,3],105]');
INSERT INTO "events" VALUES(1,344,'moved','[[[20,17,3,false]]]');
INSERT INTO "events" VALUES(1,345,'moved','[[[8,2,6,false]]]');
INSERT INTO "events" VALUES(1,346,'ended','[false]');
INSERT INTO "events" VALUES(1,347,'rolled','[[2,4],106]');
INSERT INTO "events" VALUES(1,348,'moved','[[[6,2,4,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,349,'ended','[false]');
INSERT INTO "events" VALUES(1,350,'rolled','[[4,1],107]');
INSERT INTO "events" VALUES(1,351,'moved','[[[20,19,1,true]]]');
INSERT INTO "events" VALUES(1,352,'moved','[[[19,15,4,false]]]');
INSERT INTO "events" VALUES(1,353,'ended','[false]');
INSERT INTO "events" VALUES(1,354,'rolled','[[1,4],108]');
INSERT INTO "events" VALUES(1,355,'moved','[[[25,21,4,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(1,356,'ended','[false]');
INSERT INTO "events" VALUES(1,357,'rolled','[[1,2],109]');
INSERT INTO "events" VALUES(1,358,'moved','[[[20,18,2,false]]]');
INSERT INTO "events" VALUES(1,359,'moved','[[[17,16,1,false]]]');
INSERT INTO "events" VALUES(1,360,'ended','[false]');
INSERT INTO "events" VALUES(1,361,'rolled','[[1,1],110]');
INSERT INTO "events" VALUES(1,362,'moved','[[[2,1,1,false],[2,1,1,false],[2,1,1,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,363,'ended','[true]');
INSERT INTO "events" VALUES(1,364,'rolled','[[6,1],111]');
INSERT INTO "events" VALUES(1,365,'moved','[[[18,12,6,false],[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,366,'ended','[false]');
INSERT INTO "events" VALUES(1,367,'rolled','[[5,1],112]');
INSERT INTO "events" VALUES(1,368,'moved','[[[21,16,5,false],[2,1,1,false]]]');
INSERT INTO "events" VALUES(1,369,'ended','[false]');
INSERT INTO "events" VALUES(1,370,'rolled','[[3,1],113]');
INSERT INTO "events" VALUES(1,371,'moved','[[[17,14,3,false],[14,13,1,false]]]');
INSERT INTO "events" VALUES(1,372,'ended','[false]');
INSERT INTO "events" VALUES(1,373,'rolled','[[5,6],114]');
INSERT INTO "events" VALUES(1,374,'moved','[[[16,11,5,false],[11,5,6,false]]]');
INSERT INTO "events" VALUES(1,375,'ended','[false]');
INSERT INTO "events" VALUES(1,376,'rolled','[[1,5],115]');
INSERT INTO "events" VALUES(1,377,'moved','[[[16,11,5,false]]]');
INSERT INTO "events" VALUES(1,378,'moved','[[[13,12,1,false]]]');
INSERT INTO "events" VALUES(1,379,'ended','[false]');
INSERT INTO "events" VALUES(1,380,'rolled','[[6,1],116]');
INSERT INTO "events" VALUES(1,381,'moved','[[[5,0,6,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,382,'ended','[false]');
INSERT INTO "events" VALUES(1,383,'rolled','[[6,5],117]');
INSERT INTO "events" VALUES(1,384,'moved','[[[15,9,6,false]]]');
INSERT INTO "events" VALUES(1,385,'moved','[[[12,7,5,false]]]');
INSERT INTO "events" VALUES(1,386,'ended','[false]');
INSERT INTO "events" VALUES(1,387,'rolled','[[3,5],118]');
INSERT INTO "events" VALUES(1,388,'moved','[[[2,0,5,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,389,'ended','[true]');
INSERT INTO "events" VALUES(1,390,'rolled','[[6,3],119]');
INSERT INTO "events" VALUES(1,391,'moved','[[[11,5,6,false],[5,2,3,false]]]');
INSERT INTO "events" VALUES(1,392,'ended','[false]');
INSERT INTO "events" VALUES(1,393,'rolled','[[3,6],120]');
INSERT INTO "events" VALUES(1,394,'moved','[[[1,0,6,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,395,'ended','[true]');
INSERT INTO "events" VALUES(1,396,'rolled','[[4,6],121]');
INSERT INTO "events" VALUES(1,397,'moved','[[[11,5,6,false],[5,1,4,false]]]');
INSERT INTO "events" VALUES(1,398,'ended','[false]');
INSERT INTO "events" VALUES(1,399,'rolled','[[6,6],122]');
INSERT INTO "events" VALUES(1,400,'moved','[[[1,0,6,false],[1,0,6,false],[1,0,6,false],[1,0,6,false]]]');
INSERT INTO "events" VALUES(1,401,'ended','[true]');
INSERT INTO "events" VALUES(1,402,'rolled','[[6,6],123]');
INSERT INTO "events" VALUES(1,403,'moved','[[[9,3,6,false],[8,2,6,false],[8,2,6,false],[7,1,6,false]]]');
INSERT INTO "events" VALUES(1,404,'ended','[true]');
INSERT INTO "events" VALUES(1,405,'rolled','[[4,1],124]');
INSERT INTO "events" VALUES(1,406,'moved','[[[1,0,4,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,407,'ended','[true]');
INSERT INTO "events" VALUES(1,408,'rolled','[[1,4],125]');
INSERT INTO "events" VALUES(1,409,'moved','[[[6,2,4,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(1,410,'ended','[false]');
INSERT INTO "events" VALUES(1,411,'rolled','[[3,1],126]');
INSERT INTO "events" VALUES(1,412,'moved','[[[1,0,3,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,413,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[3,6],1]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[4,1],2]');
INSERT INTO "events" VALUES(2,6,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(2,7,'moved','[[[9,8,1,false]]]');
INSERT INTO "events" VALUES(2,8,'ended','[false]');
INSERT INTO "events" VALUES(2,9,'rolled','[[6,4],3]');
INSERT INTO "events" VALUES(2,10,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,11,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,12,'ended','[false]');
INSERT INTO "events" VALUES(2,13,'rolled','[[6,6],4]');
INSERT INTO "events" VALUES(2,14,'moved','[[[24,18,6,true],[24,18,6,false]]]');
INSERT INTO "events" VALUES(2,15,'moved','[[[13,7,6,false],[7,1,6,true]]]');
INSERT INTO "events" VALUES(2,16,'ended','[false]');
INSERT INTO "events" VALUES(2,17,'rolled','[[2,5],5]');
INSERT INTO "events" VALUES(2,18,'moved','[[[25,20,5,false],[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,19,'ended','[true]');
INSERT INTO "events" VALUES(2,20,'rolled','[[2,6],6]');
INSERT INTO "events" VALUES(2,21,'moved','[[[18,16,2,false],[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,22,'ended','[false]');
INSERT INTO "events" VALUES(2,23,'rolled','[[4,1],7]');
INSERT INTO "events" VALUES(2,24,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(2,25,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(2,26,'ended','[false]');
INSERT INTO "events" VALUES(2,27,'rolled','[[4,1],8]');
INSERT INTO "events" VALUES(2,28,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(2,29,'moved','[[[18,14,4,false]]]');
INSERT INTO "events" VALUES(2,30,'ended','[false]');
INSERT INTO "events" VALUES(2,31,'rolled','[[6,1],9]');
INSERT INTO "events" VALUES(2,32,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(2,33,'moved','[[[21,15,6,false]]]');
INSERT INTO "events" VALUES(2,34,'ended','[false]');
INSERT INTO "events" VALUES(2,35,'rolled','[[3,4],10]');
INSERT INTO "events" VALUES(2,36,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(2,37,'moved','[[[13,9,4,true]]]');
INSERT INTO "events" VALUES(2,38,'ended','[false]');
INSERT INTO "events" VALUES(2,39,'rolled','[[1,5],11]');
INSERT INTO "events" VALUES(2,40,'moved','[[[25,24,1,true],[15,10,5,true]]]');
INSERT INTO "events" VALUES(2,41,'ended','[false]');
INSERT INTO "events" VALUES(2,42,'rolled','[[6,4],12]');
INSERT INTO "events" VALUES(2,43,'moved','[[[25,21,4,false]]]');
INSERT INTO "events" VALUES(2,44,'ended','[true]');
INSERT INTO "events" VALUES(2,45,'rolled','[[3,2],13]');
INSERT INTO "events" VALUES(2,46,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(2,47,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,48,'ended','[false]');
INSERT INTO "events" VALUES(2,49,'rolled','[[2,5],14]');
INSERT INTO "events" VALUES(2,50,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(2,51,'moved','[[[20,18,2,false]]]');
INSERT INTO "events" VALUES(2,52,'ended','[false]');
INSERT INTO "events" VALUES(2,53,'rolled','[[6,6],15]');
INSERT INTO "events" VALUES(2,54,'moved','[[[21,15,6,false],[15,9,6,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(2,55,'moved','[[[13,7,6,true]]]');
INSERT INTO "events" VALUES(2,56,'ended','[false]');
INSERT INTO "events" VALUES(2,57,'rolled','[[5,6],16]');
INSERT INTO "events" VALUES(2,58,'moved','[[[25,20,5,false],[21,15,6,true]]]');
INSERT INTO "events" VALUES(2,59,'ended','[false]');
INSERT INTO "events" VALUES(2,60,'rolled','[[6,6],17]');
INSERT INTO "events" VALUES(2,61,'ended','[true]');
INSERT INTO "events" VALUES(2,62,'rolled','[[1,3],18]');
INSERT INTO "events" VALUES(2,63,'moved','[[[15,14,1,true],[14,11,3,false]]]');
INSERT INTO "events" VALUES(2,64,'ended','[false]');
INSERT INTO "events" VALUES(2,65,'rolled','[[2,3],19]');
INSERT INTO "events" VALUES(2,66,'moved','[[[25,22,3,false],[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,67,'ended','[true]');
INSERT INTO "events" VALUES(2,68,'rolled','[[6,6],20]');
INSERT INTO "events" VALUES(2,69,'moved','[[[20,14,6,false],[14,8,6,false],[8,2,6,true]]]');
INSERT INTO "events" VALUES(2,70,'moved','[[[9,3,6,true]]]');
INSERT INTO "events" VALUES(2,71,'ended','[false]');
INSERT INTO "events" VALUES(2,72,'rolled','[[2,2],21]');
INSERT INTO "events" VALUES(2,73,'moved','[[[25,23,2,true],[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,74,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(2,75,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,76,'ended','[false]');
INSERT INTO "events" VALUES(2,77,'rolled','[[1,5],22]');
INSERT INTO "events" VALUES(2,78,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(2,79,'moved','[[[13,12,1,true]]]');
INSERT INTO "events" VALUES(2,80,'ended','[false]');
INSERT INTO "events" VALUES(2,81,'rolled','[[2,5],23]');
INSERT INTO "events" VALUES(2,82,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,83,'moved','[[[23,18,5,true]]]');
INSERT INTO "events" VALUES(2,84,'ended','[false]');
INSERT INTO "events" VALUES(2,85,'rolled','[[2,1],24]');
INSERT INTO "events" VALUES(2,86,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,87,'moved','[[[12,11,1,false]]]');
INSERT INTO "events" VALUES(2,88,'ended','[false]');
INSERT INTO "events" VALUES(2,89,'rolled','[[2,3],25]');
INSERT INTO "events" VALUES(2,90,'moved','[[[23,20,3,false],[20,18,2,false]]]');
INSERT INTO "events" VALUES(2,91,'ended','[false]');
INSERT INTO "events" VALUES(2,92,'rolled','[[4,2],26]');
INSERT INTO "events" VALUES(2,93,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(2,94,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(2,95,'ended','[false]');
INSERT INTO "events" VALUES(2,96,'rolled','[[2,3],27]');
INSERT INTO "events" VALUES(2,97,'moved','[[[20,18,2,false]]]');
INSERT INTO "events" VALUES(2,98,'moved','[[[18,15,3,false]]]');
INSERT INTO "events" VALUES(2,99,'ended','[false]');
INSERT INTO "events" VALUES(2,100,'rolled','[[1,1],28]');
INSERT INTO "events" VALUES(2,101,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(2,102,'moved','[[[21,20,1,false]]]');
INSERT INTO "events" VALUES(2,103,'moved','[[[15,14,1,true],[14,13,1,false]]]');
INSERT INTO "events" VALUES(2,104,'ended','[false]');
INSERT INTO "events" VALUES(2,105,'doubled','[]');
INSERT INTO "events" VALUES(2,106,'took','[]');
INSERT INTO "events" VALUES(2,107,'rolled','[[1,2],29]');
INSERT INTO "events" VALUES(3,0,'opened','[[6,5],1]');
INSERT INTO "events" VALUES(3,1,'moved','[[[24,18,6,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(3,2,'submitted','[]');
INSERT INTO "events" VALUES(3,3,'warned','[6.6,[[24,18,6,false],[18,13,5,false]]]');
INSERT INTO "events" VALUES(3,4,'undone','[true]');
INSERT INTO "events" VALUES(3,5,'moved','[[[24,18,6,false],[13,8,5,false]]]');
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
INSERT INTO "events" VALUES(5,0,'opened','[[1,4],1]');
INSERT INTO "events" VALUES(5,1,'stopped','[0,"resigned"]');
CREATE TABLE forgotten_seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    mark BLOB NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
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
, reach TEXT NOT NULL DEFAULT 'channel', token TEXT, token_expires_at INTEGER, token_message_id INTEGER, players_only INTEGER NOT NULL DEFAULT 0, time_control TEXT NOT NULL DEFAULT 'untimed', turn_started_at INTEGER NOT NULL DEFAULT 0, clock_running_since INTEGER NOT NULL DEFAULT 0, clock_spent INTEGER NOT NULL DEFAULT 0, clock_spent_before_offer INTEGER NOT NULL DEFAULT 0, clock_shown INTEGER NOT NULL DEFAULT 1, light_reserve INTEGER NOT NULL DEFAULT 0, dark_reserve INTEGER NOT NULL DEFAULT 0, endings_unshown INTEGER NOT NULL DEFAULT 0, attended_at INTEGER, rating_weight REAL, unrated_because TEXT, tournament_id INTEGER, remind_at INTEGER, stranded INTEGER NOT NULL DEFAULT 0, is_public INTEGER NOT NULL DEFAULT 0, aborted_by INTEGER);
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'F5B165224A58B791DF6AF1D8303E61CDC4BB86C3D1C427103C344C4189EB2F1E',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,1,0,1,126,0,414,NULL,'channel',NULL,NULL,NULL,0,'relaxed',0,1767225600,0,0,1,0,0,0,NULL,1.0,NULL,NULL,NULL,0,1,NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'7BD5D47E446FCEC2A3D811736110E5781BCCCEA696762E6116C6E9C92D99BF35',1456074448175104003,1456074443980800031,1456074448175104019,NULL,NULL,1767225601,1767225601,0,1767225721,NULL,NULL,0,2,27,0,108,'xNcBMULE53ECAg xOdxAgLE1wExQg','channel',NULL,NULL,NULL,0,'relaxed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,1,NULL);
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'8C2E0718822CE47CA8C74107E66CB0E4B2B3F4D58D82CA6386D2C96E760E819B',1456074448175104214,1456074443980800031,1456074448175104225,NULL,NULL,1767225601,1767225601,1,1768435201,NULL,NULL,0,0,0,1,6,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,1,NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,3,2,7,0,25,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074448175104233,NULL,NULL,X'85C924C3597164C4A6058A00581A22B22DE50472433D2E44FED8B6B8357E44CD',1456074448175104235,1456074448175104233,1456074448175104241,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,1,0,0,0,2,NULL,'channel',NULL,NULL,NULL,0,'untimed',0,1767225601,0,0,1,0,0,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('alive_at','1767225601');
INSERT INTO "meta" VALUES('commands','1c90e894cb6da849de797a69f616c812448398f62ebdf77a982c76436bb9015d');
INSERT INTO "meta" VALUES('next_note_at','1767247201');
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
    match_id INTEGER REFERENCES matches ON DELETE SET NULL, places_lost INTEGER NOT NULL DEFAULT 0, failed_calls INTEGER NOT NULL DEFAULT 0, told_by_dm TEXT NOT NULL DEFAULT '[]', time_left INTEGER, restored INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,0,0,1,NULL,'bye',1,0,NULL,0,NULL,0,0,NULL,0,'[]',NULL,NULL,NULL,0,0,'[]',NULL,0);
INSERT INTO "pairings" VALUES(1,1,0,2,3,NULL,NULL,1,NULL,1,1456074448175104254,1,1,1456074448175104256,0,'[]',1767398401,1767355201,NULL,0,0,'[]',NULL,0);
INSERT INTO "pairings" VALUES(1,2,1,1,NULL,NULL,NULL,0,NULL,0,NULL,0,0,NULL,0,'[]',NULL,NULL,NULL,0,0,'[]',NULL,0);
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
INSERT INTO "questions" VALUES(1,1456074443980800028,1456074443980800031,1456074443980800034,NULL,'-b----E-C---eE---c-e----B-:0:0:1:63:0:0:0:1:10','["24/18 13/10", "24/21 24/18", []]',1456074448594534408,NULL,1767312001,1767312001);
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    points REAL NOT NULL,
    experience INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL, results REAL NOT NULL DEFAULT 0, played_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800032,'Ann',1490.02,1,0,1,1.0,1767225600);
INSERT INTO "ratings" VALUES(1456074443980800028,1456074443980800033,'Bob',1509.98,1,1,0,1.0,1767225600);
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
INSERT INTO "reviews" VALUES(1,'[{"seat":0,"chance":0.4737890362739563,"luck":0.1020193099975586,"play_loss":2.964574098587036,"cube_loss":null,"best":[[24,21,3,false],[13,11,2,false]],"best_win":0.5034348368644714,"played_win":0.4737889766693115,"counted_loosely":false},{"seat":1,"chance":0.5278968214988708,"luck":-5.7643115520477295,"play_loss":1.5492558479309082,"cube_loss":null,"best":[[24,18,6,false],[6,3,3,true]],"best_win":0.487595796585083,"played_win":0.4721032381057739,"counted_loosely":false},{"seat":0,"chance":0.459988534450531,"luck":-4.278987646102905,"play_loss":2.4610936641693115,"cube_loss":null,"best":[[24,20,4,false],[22,20,2,false]],"best_win":0.4845994710922241,"played_win":0.459988534450531,"counted_loosely":false},{"seat":1,"chance":0.5584151744842529,"luck":-8.168500661849976,"play_loss":1.0996997356414795,"cube_loss":null,"best":[[13,11,2,false],[11,10,1,false]],"best_win":0.45258182287216187,"played_win":0.44158482551574707,"counted_loosely":false},{"seat":0,"chance":0.3985551595687866,"luck":5.065387487411499,"play_loss":20.94559371471405,"cube_loss":null,"best":[[13,11,2,true],[9,5,4,false]],"best_win":0.6080110669136047,"played_win":0.3985551595687866,"counted_loosely":false},{"seat":1,"chance":0.45384979248046875,"luck":2.8041720390319824,"play_loss":8.161577582359314,"cube_loss":null,"best":[[22,20,2,true],[20,16,4,true]],"best_win":0.627765953540802,"played_win":0.5461501479148865,"counted_loosely":false},{"seat":0,"chance":0.4555087089538574,"luck":0.1038968563079834,"play_loss":0.0,"cube_loss":null,"best":[[25,23,2,false],[22,16,6,false]],"best_win":0.4555087089538574,"played_win":0.4555087089538574,"counted_loosely":false},{"seat":1,"chance":0.5254343152046204,"luck":-3.939986228942871,"play_loss":4.520139098167419,"cube_loss":null,"best":[[16,14,2,false],[6,5,1,false]],"best_win":0.5197670459747314,"played_win":0.4745655655860901,"counted_loosely":false},{"seat":0,"chance":0.38713693618774414,"luck":-5.051720142364502,"play_loss":9.223717451095581,"cube_loss":null,"best":[[13,9,4,false],[6,5,1,false]],"best_win":0.4793740510940552,"played_win":0.38713693618774414,"counted_loosely":false},{"seat":1,"chance":0.44078677892684937,"luck":-4.497641324996948,"play_loss":3.075587749481201,"cube_loss":null,"best":[[14,13,1,false],[8,4,4,false]],"best_win":0.5899691581726074,"played_win":0.5592132806777954,"counted_loosely":false},{"seat":0,"chance":0.37198472023010254,"luck":4.244953393936157,"play_loss":11.662101745605469,"cube_loss":null,"best":[[25,24,1,false],[24,18,6,true]],"best_win":0.4886057376861572,"played_win":0.37198472023010254,"counted_loosely":false},{"seat":1,"chance":0.4630082845687866,"luck":-5.199551582336426,"play_loss":4.920628666877747,"cube_loss":null,"best":[[7,2,5,false],[6,2,4,false]],"best_win":0.5861979722976685,"played_win":0.5369917154312134,"counted_loosely":false},{"seat":0,"chance":0.40186405181884766,"luck":6.298828125,"play_loss":13.574859499931335,"cube_loss":null,"best":[[24,23,1,false],[23,22,1,false],[22,21,1,true],[6,5,1,false]],"best_win":0.5376127362251282,"played_win":0.40186405181884766,"counted_loosely":false},{"seat":1,"chance":0.45887041091918945,"luck":2.6696979999542236,"play_loss":9.542497992515564,"cube_loss":null,"best":[[25,24,1,false],[24,23,1,true],[6,5,1,false],[5,4,1,false]],"best_win":0.6365545988082886,"played_win":0.5411295890808105,"counted_loosely":false},{"seat":0,"chance":0.3568956255912781,"luck":-7.576727867126465,"play_loss":2.839404344558716,"cube_loss":null,"best":[[25,20,5,false],[13,7,6,false]],"best_win":0.38528966903686523,"played_win":0.35689568519592285,"counted_loosely":false},{"seat":1,"chance":0.44691139459609985,"luck":2.106720209121704,"play_loss":12.763670086860657,"cube_loss":null,"best":[[21,17,4,true],[6,4,2,false]],"best_win":0.6807252764701843,"played_win":0.5530886054039001,"counted_loosely":false},{"seat":0,"chance":0.4117838740348816,"luck":-3.5690128803253174,"play_loss":0.0,"cube_loss":null,"best":[[25,20,5,false],[16,10,6,true]],"best_win":0.4117838740348816,"played_win":0.4117838740348816,"counted_loosely":false},{"seat":1,"chance":0.4179675877094269,"luck":0.07718801498413086,"play_loss":0.0,"cube_loss":null,"best":[[25,23,2,false],[13,7,6,false]],"best_win":0.5820323824882507,"played_win":0.5820323824882507,"counted_loosely":false},{"seat":0,"chance":0.3731841444969177,"luck":7.18953013420105,"play_loss":11.800098419189453,"cube_loss":null,"best":[[15,10,5,false],[13,8,5,false],[13,8,5,false],[10,5,5,false]],"best_win":0.49118512868881226,"played_win":0.3731842041015625,"counted_loosely":false},{"seat":1,"chance":0.45659351348876953,"luck":-5.355173349380493,"play_loss":2.8816699981689453,"cube_loss":null,"best":[[13,8,5,false],[6,5,1,false]],"best_win":0.5722231268882751,"played_win":0.5434065461158752,"counted_loosely":false},{"seat":0,"chance":0.32423579692840576,"luck":3.924226760864258,"play_loss":16.92633032798767,"cube_loss":null,"best":[[10,8,2,true],[5,1,4,false]],"best_win":0.49349915981292725,"played_win":0.32423579692840576,"counted_loosely":false},{"seat":1,"chance":0.44604524970054626,"luck":1.886594295501709,"play_loss":14.24955427646637,"cube_loss":null,"best":[[17,13,4,false],[13,8,5,false]],"best_win":0.6964502334594727,"played_win":0.5539547801017761,"counted_loosely":false},{"seat":0,"chance":0.2692631483078003,"luck":6.46975040435791,"play_loss":23.038309812545776,"cube_loss":null,"best":[[13,8,5,true],[8,5,3,false]],"best_win":0.49964630603790283,"played_win":0.2692631483078003,"counted_loosely":false},{"seat":1,"chance":0.20186635851860046,"luck":19.320642948150635,"play_loss":12.59910762310028,"cube_loss":null,"best":[[17,11,6,false],[13,7,6,false],[13,7,6,false],[11,5,6,false]],"best_win":0.9241247177124023,"played_win":0.7981336712837219,"counted_loosely":false},{"seat":0,"chance":0.38070148229599,"luck":20.917081832885742,"play_loss":7.910877466201782,"cube_loss":null,"best":[[15,14,1,true],[7,1,6,false]],"best_win":0.45981019735336304,"played_win":0.3807014226913452,"counted_loosely":false},{"seat":1,"chance":0.5507567524909973,"luck":-6.602537631988525,"play_loss":12.580367922782898,"cube_loss":null,"best":[[25,22,3,false],[6,4,2,false]],"best_win":0.5750468969345093,"played_win":0.4492431879043579,"counted_loosely":false},{"seat":0,"chance":0.47450560331344604,"luck":-2.3741185665130615,"play_loss":5.5622875690460205,"cube_loss":null,"best":[[10,8,2,false],[9,5,4,false]],"best_win":0.5301284193992615,"played_win":0.4745056629180908,"counted_loosely":false},{"seat":1,"chance":0.6731086373329163,"luck":-14.938020706176758,"play_loss":6.135016679763794,"cube_loss":null,"best":[[8,2,6,false],[8,2,6,false],[7,1,6,false],[7,1,6,false]],"best_win":0.3882415294647217,"played_win":0.32689136266708374,"counted_loosely":false},{"seat":0,"chance":0.6556643843650818,"luck":-3.9137303829193115,"play_loss":0.0,"cube_loss":null,"best":[[13,7,6,false],[7,5,2,false]],"best_win":0.6556643843650818,"played_win":0.6556643843650818,"counted_loosely":false},{"seat":1,"chance":0.5942794680595398,"luck":6.138491630554199,"play_loss":0.0,"cube_loss":null,"best":[[23,18,5,true],[8,4,4,false]],"best_win":0.4057205319404602,"played_win":0.4057205319404602,"counted_loosely":false},{"seat":0,"chance":0.33374226093292236,"luck":5.913108587265015,"play_loss":31.141215562820435,"cube_loss":null,"best":[[25,23,2,false],[23,17,6,true]],"best_win":0.6451544165611267,"played_win":0.33374226093292236,"counted_loosely":false},{"seat":1,"chance":0.4455326497554779,"luck":1.0455846786499023,"play_loss":13.357406854629517,"cube_loss":null,"best":[[8,2,6,true],[5,3,2,false]],"best_win":0.6880414485931396,"played_win":0.5544673204421997,"counted_loosely":false},{"seat":0,"chance":0.4279744029045105,"luck":-0.5614519119262695,"play_loss":null,"cube_loss":null,"best":[[25,20,5,true]],"best_win":0.4279743432998657,"played_win":0.4279743432998657,"counted_loosely":false},{"seat":1,"chance":0.545242190361023,"luck":14.404058456420898,"play_loss":23.635947704315186,"cube_loss":null,"best":[[25,22,3,true],[6,2,4,false]],"best_win":0.6911171674728394,"played_win":0.45475780963897705,"counted_loosely":false},{"seat":0,"chance":0.2840798497200012,"luck":-24.91464614868164,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.28407979011535645,"played_win":0.28407979011535645,"counted_loosely":false},{"seat":1,"chance":0.4284663796424866,"luck":-5.169230699539185,"play_loss":9.917113184928894,"cube_loss":null,"best":[[21,16,5,false],[6,3,3,false]],"best_win":0.6707047820091248,"played_win":0.5715336799621582,"counted_loosely":false},{"seat":0,"chance":0.2843216061592102,"luck":-12.004107236862183,"play_loss":0.0,"cube_loss":null,"best":[[25,20,5,false],[10,4,6,false]],"best_win":0.284321665763855,"played_win":0.284321665763855,"counted_loosely":false},{"seat":1,"chance":0.523650586605072,"luck":-1.4840364456176758,"play_loss":20.05177140235901,"cube_loss":null,"best":[[13,7,6,false],[7,4,3,false]],"best_win":0.6768671274185181,"played_win":0.476349413394928,"counted_loosely":false},{"seat":0,"chance":0.6367454528808594,"luck":20.755547285079956,"play_loss":10.894209146499634,"cube_loss":null,"best":[[20,18,2,true],[4,1,3,false]],"best_win":0.7456876635551453,"played_win":0.6367453932762146,"counted_loosely":false},{"seat":1,"chance":0.8086531758308411,"luck":-17.07717776298523,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.19134676456451416,"played_win":0.19134676456451416,"counted_loosely":false},{"seat":0,"chance":0.6406310498714447,"luck":3.0887365341186523,"play_loss":22.679433226585388,"cube_loss":null,"best":[[15,12,3,true],[8,4,4,false]],"best_win":0.867425262928009,"played_win":0.6406310796737671,"counted_loosely":false},{"seat":1,"chance":0.8192656636238098,"luck":-18.12925934791565,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.1807342767715454,"played_win":0.1807342767715454,"counted_loosely":false},{"seat":0,"chance":0.7891659140586853,"luck":3.0265092849731445,"play_loss":8.452755212783813,"cube_loss":null,"best":[[13,12,1,true],[6,3,3,false]],"best_win":0.8736934065818787,"played_win":0.7891659736633301,"counted_loosely":false},{"seat":1,"chance":0.7946931719779968,"luck":1.858752965927124,"play_loss":null,"cube_loss":null,"best":[[25,22,3,true],[25,23,2,false]],"best_win":0.2053067684173584,"played_win":0.2053067684173584,"counted_loosely":false},{"seat":0,"chance":0.7794650495052338,"luck":5.79838752746582,"play_loss":7.324668765068054,"cube_loss":null,"best":[[25,21,4,true],[6,4,2,false]],"best_win":0.8527116775512695,"played_win":0.7794649600982666,"counted_loosely":false},{"seat":1,"chance":0.8196676969528198,"luck":-3.7938475608825684,"play_loss":0.0,"cube_loss":null,"best":[[25,23,2,false],[23,18,5,false]],"best_win":0.18033230304718018,"played_win":0.18033230304718018,"counted_loosely":false},{"seat":0,"chance":0.6402150392532349,"luck":-1.0988116264343262,"play_loss":16.618800163269043,"cube_loss":null,"best":[[8,3,5,true],[6,4,2,false]],"best_win":0.8064031004905701,"played_win":0.6402151584625244,"counted_loosely":false},{"seat":1,"chance":0.6853522062301636,"luck":-0.286179780960083,"play_loss":4.606950283050537,"cube_loss":null,"best":[[23,21,2,true],[6,3,3,false]],"best_win":0.3607172966003418,"played_win":0.3146477937698364,"counted_loosely":false},{"seat":0,"chance":0.5952872633934021,"luck":7.460963726043701,"play_loss":17.80875325202942,"cube_loss":null,"best":[[25,22,3,true],[6,1,5,false]],"best_win":0.7733748555183411,"played_win":0.5952872633934021,"counted_loosely":false},{"seat":1,"chance":0.42164865136146545,"luck":18.565082550048828,"play_loss":0.0,"cube_loss":null,"best":[[22,21,1,false],[6,5,1,true],[6,5,1,false],[3,2,1,false]],"best_win":0.5783513188362122,"played_win":0.5783513188362122,"counted_loosely":false},{"seat":0,"chance":0.321169376373291,"luck":-10.047930479049683,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.321169376373291,"played_win":0.321169376373291,"counted_loosely":false},{"seat":1,"chance":0.45694848895072937,"luck":8.362305164337158,"play_loss":21.204736828804016,"cube_loss":null,"best":[[21,18,3,false],[18,15,3,true],[18,15,3,false],[15,12,3,false]],"best_win":0.7550988793373108,"played_win":0.5430514812469482,"counted_loosely":false},{"seat":0,"chance":0.4173755645751953,"luck":-5.292391777038574,"play_loss":null,"cube_loss":null,"best":[[25,21,4,false]],"best_win":0.4173755645751953,"played_win":0.4173755645751953,"counted_loosely":false},{"seat":1,"chance":0.5825265049934387,"luck":-2.6878774166107178,"play_loss":14.134210348129272,"cube_loss":null,"best":[[18,12,6,false],[5,2,3,false]],"best_win":0.558815598487854,"played_win":0.4174734354019165,"counted_loosely":false},{"seat":0,"chance":0.6514897346496582,"luck":5.583387613296509,"play_loss":0.0,"cube_loss":null,"best":[[25,20,5,true],[6,4,2,false]],"best_win":0.6514896750450134,"played_win":0.6514896750450134,"counted_loosely":false},{"seat":1,"chance":0.7143148183822632,"luck":1.8545866012573242,"play_loss":9.054529666900635,"cube_loss":null,"best":[[25,24,1,true],[6,5,1,true],[6,5,1,false],[3,2,1,false]],"best_win":0.37623047828674316,"played_win":0.2856851816177368,"counted_loosely":false},{"seat":0,"chance":0.5664606690406799,"luck":-14.385801553726196,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.5664606690406799,"played_win":0.5664606690406799,"counted_loosely":false},{"seat":1,"chance":0.6379361152648926,"luck":-3.108447790145874,"play_loss":2.969151735305786,"cube_loss":null,"best":[[22,18,4,false],[11,5,6,true]],"best_win":0.39175546169281006,"played_win":0.3620638847351074,"counted_loosely":false},{"seat":0,"chance":0.47517168521881104,"luck":-15.34428596496582,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.47517168521881104,"played_win":0.47517168521881104,"counted_loosely":false},{"seat":1,"chance":0.5875077247619629,"luck":-6.773138046264648,"play_loss":2.8729140758514404,"cube_loss":null,"best":[[11,6,5,false],[6,5,1,true]],"best_win":0.4412214756011963,"played_win":0.4124922752380371,"counted_loosely":false},{"seat":0,"chance":0.6321150064468384,"luck":18.779075145721436,"play_loss":14.330077171325684,"cube_loss":null,"best":[[25,22,3,true],[6,4,2,false]],"best_win":0.7754157185554504,"played_win":0.6321150064468384,"counted_loosely":false},{"seat":1,"chance":0.7802354097366333,"luck":-14.190632104873657,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.2197645902633667,"played_win":0.2197645902633667,"counted_loosely":false},{"seat":0,"chance":0.5965360999107361,"luck":3.2898426055908203,"play_loss":21.543842554092407,"cube_loss":null,"best":[[20,14,6,true],[8,4,4,false]],"best_win":0.8119747042655945,"played_win":0.5965360999107361,"counted_loosely":false},{"seat":1,"chance":0.8193539381027222,"luck":-3.277510404586792,"play_loss":18.02632212638855,"cube_loss":null,"best":[[25,24,1,false],[11,5,6,true]],"best_win":0.3609093427658081,"played_win":0.18064606189727783,"counted_loosely":false},{"seat":0,"chance":0.8124364614486694,"luck":3.021395206451416,"play_loss":2.5959402322769165,"cube_loss":null,"best":[[12,10,2,true],[9,4,5,false]],"best_win":0.838395893573761,"played_win":0.8124364614486694,"counted_loosely":false},{"seat":1,"chance":0.8807927370071411,"luck":-6.067991256713867,"play_loss":null,"cube_loss":null,"best":[[25,23,2,false]],"best_win":0.11920726299285889,"played_win":0.11920726299285889,"counted_loosely":false},{"seat":0,"chance":0.7622882723808289,"luck":2.05804705619812,"play_loss":15.990471839904785,"cube_loss":null,"best":[[11,10,1,true],[10,4,6,false]],"best_win":0.9221929907798767,"played_win":0.7622882723808289,"counted_loosely":false},{"seat":1,"chance":0.897010087966919,"luck":1.2447714805603027,"play_loss":13.622647523880005,"cube_loss":null,"best":[[25,24,1,false],[23,21,2,true]],"best_win":0.23921632766723633,"played_win":0.10298997163772583,"counted_loosely":false},{"seat":0,"chance":0.8035258650779724,"luck":-1.8321454524993896,"play_loss":7.815387845039368,"cube_loss":null,"best":[[11,5,6,false],[9,4,5,false]],"best_win":0.8816798329353333,"played_win":0.8035258054733276,"counted_loosely":false},{"seat":1,"chance":0.7707986831665039,"luck":2.949380874633789,"play_loss":0.0,"cube_loss":null,"best":[[23,21,2,true],[21,15,6,false]],"best_win":0.2292013168334961,"played_win":0.2292013168334961,"counted_loosely":false},{"seat":0,"chance":0.8363278806209564,"luck":9.942376613616943,"play_loss":6.0160428285598755,"cube_loss":null,"best":[[25,21,4,true],[21,17,4,false],[8,4,4,false],[8,4,4,false]],"best_win":0.8964883089065552,"played_win":0.836327850818634,"counted_loosely":false},{"seat":1,"chance":0.8837324976921082,"luck":-5.726051330566406,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.11626756191253662,"played_win":0.11626756191253662,"counted_loosely":false},{"seat":0,"chance":0.8077267408370972,"luck":0.11636614799499512,"play_loss":11.647352576255798,"cube_loss":null,"best":[[7,4,3,false],[6,4,2,false]],"best_win":0.924200177192688,"played_win":0.8077268004417419,"counted_loosely":false},{"seat":1,"chance":0.8800936937332153,"luck":-0.9259223937988281,"play_loss":7.679349184036255,"cube_loss":null,"best":[[25,23,2,false],[15,12,3,true]],"best_win":0.19669979810714722,"played_win":0.11990630626678467,"counted_loosely":false},{"seat":0,"chance":0.6919960379600525,"luck":1.4408886432647705,"play_loss":20.824095606803894,"cube_loss":null,"best":[[7,4,3,true],[6,4,2,false]],"best_win":0.900236964225769,"played_win":0.6919960379600525,"counted_loosely":false},{"seat":1,"chance":0.6830014586448669,"luck":1.1195242404937744,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,true],[18,17,1,true]],"best_win":0.31699854135513306,"played_win":0.31699854135513306,"counted_loosely":false},{"seat":0,"chance":0.6695194244384766,"luck":-0.04798173904418945,"play_loss":null,"cube_loss":null,"best":[[25,20,5,false]],"best_win":0.6695194244384766,"played_win":0.6695194244384766,"counted_loosely":false},{"seat":1,"chance":0.6945482492446899,"luck":3.0289173126220703,"play_loss":7.193666696548462,"cube_loss":null,"best":[[23,17,6,false],[21,17,4,false]],"best_win":0.3773883581161499,"played_win":0.30545175075531006,"counted_loosely":false},{"seat":0,"chance":0.685134083032608,"luck":0.8403539657592773,"play_loss":0.0,"cube_loss":null,"best":[[25,22,3,false],[13,12,1,false]],"best_win":0.6851340532302856,"played_win":0.6851340532302856,"counted_loosely":false},{"seat":1,"chance":0.856346607208252,"luck":-3.822004795074463,"play_loss":13.394308090209961,"cube_loss":null,"best":[[9,6,3,false],[2,1,1,false]],"best_win":0.27759647369384766,"played_win":0.14365339279174805,"counted_loosely":false},{"seat":0,"chance":0.730891227722168,"luck":2.7687549591064453,"play_loss":15.363207459449768,"cube_loss":null,"best":[[20,16,4,true],[16,11,5,true]],"best_win":0.8845233917236328,"played_win":0.730891227722168,"counted_loosely":false},{"seat":1,"chance":0.8308451175689697,"luck":-7.571244239807129,"play_loss":1.550835371017456,"cube_loss":null,"best":[[25,22,3,false],[14,12,2,false]],"best_win":0.18466323614120483,"played_win":0.16915488243103027,"counted_loosely":false},{"seat":0,"chance":0.7442071735858917,"luck":6.370210647583008,"play_loss":14.74091112613678,"cube_loss":null,"best":[[17,16,1,false],[12,11,1,true],[11,10,1,true],[9,8,1,false]],"best_win":0.8916164040565491,"played_win":0.7442071437835693,"counted_loosely":false},{"seat":1,"chance":0.7668495774269104,"luck":4.242217540740967,"play_loss":3.003793954849243,"cube_loss":null,"best":[[23,18,5,false],[22,18,4,false]],"best_win":0.2631884217262268,"played_win":0.23315036296844482,"counted_loosely":false},{"seat":0,"chance":0.6131529808044434,"luck":3.4262895584106445,"play_loss":19.185829162597656,"cube_loss":null,"best":[[14,10,4,true],[6,3,3,true]],"best_win":0.8050112724304199,"played_win":0.6131529808044434,"counted_loosely":false},{"seat":1,"chance":0.6987994909286499,"luck":-7.048797607421875,"play_loss":0.0,"cube_loss":null,"best":[[15,10,5,false],[14,12,2,true]],"best_win":0.3012005090713501,"played_win":0.3012005090713501,"counted_loosely":false},{"seat":0,"chance":0.5316916406154633,"luck":-14.435845613479614,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.5316916704177856,"played_win":0.5316916704177856,"counted_loosely":false},{"seat":1,"chance":0.6104274988174438,"luck":-0.32786130905151367,"play_loss":6.73101544380188,"cube_loss":null,"best":[[14,11,3,true],[12,7,5,false]],"best_win":0.4568827152252197,"played_win":0.38957250118255615,"counted_loosely":false},{"seat":0,"chance":0.5474503040313721,"luck":-4.807233810424805,"play_loss":null,"cube_loss":null,"best":[[25,22,3,false]],"best_win":0.5474503040313721,"played_win":0.5474503040313721,"counted_loosely":false},{"seat":1,"chance":0.7057288289070129,"luck":-0.389021635055542,"play_loss":15.815567970275879,"cube_loss":null,"best":[[12,7,5,false],[7,5,2,false]],"best_win":0.4524269104003906,"played_win":0.2942711114883423,"counted_loosely":false},{"seat":0,"chance":0.6679622828960419,"luck":6.8488359451293945,"play_loss":10.340091586112976,"cube_loss":null,"best":[[25,22,3,false],[22,20,2,true]],"best_win":0.7713631987571716,"played_win":0.6679622530937195,"counted_loosely":false},{"seat":1,"chance":0.711413562297821,"luck":-2.9680609703063965,"play_loss":0.0,"cube_loss":null,"best":[[22,21,1,false],[21,18,3,false]],"best_win":0.28858643770217896,"played_win":0.28858643770217896,"counted_loosely":false},{"seat":0,"chance":0.6705545783042908,"luck":11.840760707855225,"play_loss":16.08017385005951,"cube_loss":null,"best":[[22,21,1,false],[21,20,1,true],[8,7,1,true],[8,7,1,false]],"best_win":0.8313563466072083,"played_win":0.6705546379089355,"counted_loosely":false},{"seat":1,"chance":0.6021183729171753,"luck":8.32517147064209,"play_loss":0.0,"cube_loss":null,"best":[[25,21,4,false],[18,14,4,true],[14,10,4,false],[6,2,4,false]],"best_win":0.3978816270828247,"played_win":0.3978816270828247,"counted_loosely":false},{"seat":0,"chance":0.46169352531433105,"luck":-14.402568340301514,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.46169352531433105,"played_win":0.46169352531433105,"counted_loosely":false},{"seat":1,"chance":0.44755515456199646,"luck":7.922500371932983,"play_loss":7.088369131088257,"cube_loss":null,"best":[[21,15,6,true],[10,6,4,false]],"best_win":0.6233285069465637,"played_win":0.5524448156356812,"counted_loosely":false},{"seat":0,"chance":0.32636260986328125,"luck":-12.516874074935913,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.32636260986328125,"played_win":0.32636260986328125,"counted_loosely":false},{"seat":1,"chance":0.3899707794189453,"luck":8.216923475265503,"play_loss":13.641935586929321,"cube_loss":null,"best":[[10,8,2,false],[10,8,2,false],[6,4,2,true],[6,4,2,false]],"best_win":0.7464485168457031,"played_win":0.6100292801856995,"counted_loosely":false},{"seat":0,"chance":0.37135887145996094,"luck":-2.10496187210083,"play_loss":null,"cube_loss":null,"best":[[25,20,5,false]],"best_win":0.37135887145996094,"played_win":0.37135887145996094,"counted_loosely":false},{"seat":1,"chance":0.4144149720668793,"luck":6.05894923210144,"play_loss":8.311063051223755,"cube_loss":null,"best":[[10,4,6,true],[10,6,4,false]],"best_win":0.6686956286430359,"played_win":0.5855849385261536,"counted_loosely":false},{"seat":0,"chance":0.21431833505630493,"luck":-19.45418119430542,"play_loss":1.2171924114227295,"cube_loss":null,"best":[[25,20,5,false],[5,4,1,false]],"best_win":0.22649019956588745,"played_win":0.2143183946609497,"counted_loosely":false},{"seat":1,"chance":0.18454623222351074,"luck":3.59993577003479,"play_loss":0.0,"cube_loss":null,"best":[[10,6,4,false],[6,1,5,false]],"best_win":0.8154537677764893,"played_win":0.8154537677764893,"counted_loosely":false},{"seat":0,"chance":0.0913008451461792,"luck":0.24734139442443848,"play_loss":12.575775384902954,"cube_loss":null,"best":[[20,16,4,false],[6,3,3,false]],"best_win":0.21705859899520874,"played_win":0.0913008451461792,"counted_loosely":false},{"seat":1,"chance":0.03928384184837341,"luck":5.0049662590026855,"play_loss":1.2166023254394531,"cube_loss":null,"best":[[6,4,2,false],[1,0,1,false]],"best_win":0.9728821516036987,"played_win":0.9607160687446594,"counted_loosely":false},{"seat":0,"chance":0.0374332070350647,"luck":0.2825438976287842,"play_loss":0.40951967239379883,"cube_loss":null,"best":[[20,14,6,false],[6,3,3,false]],"best_win":0.041528403759002686,"played_win":0.0374332070350647,"counted_loosely":false},{"seat":1,"chance":0.19076687097549438,"luck":3.940373659133911,"play_loss":19.07668709754944,"cube_loss":null,"best":[[6,2,4,false],[6,4,2,false]],"best_win":1.0,"played_win":0.8092332482337952,"counted_loosely":false},{"seat":0,"chance":0.5790397822856903,"luck":42.03609228134155,"play_loss":4.095098376274109,"cube_loss":null,"best":[[20,19,1,true],[6,2,4,false]],"best_win":0.6199907064437866,"played_win":0.5790396928787231,"counted_loosely":false},{"seat":1,"chance":0.5752602815628052,"luck":1.3334929943084717,"play_loss":0.0,"cube_loss":null,"best":[[25,21,4,false],[3,2,1,false]],"best_win":0.4247397184371948,"played_win":0.4247397184371948,"counted_loosely":false},{"seat":0,"chance":0.5142724812030792,"luck":10.030519962310791,"play_loss":15.948486328125,"cube_loss":null,"best":[[6,4,2,true],[5,4,1,false]],"best_win":0.6737573742866516,"played_win":0.5142724514007568,"counted_loosely":false},{"seat":1,"chance":0.6228256821632385,"luck":-10.499811172485352,"play_loss":null,"cube_loss":null,"best":[[2,1,1,false],[2,1,1,false],[2,1,1,false],[2,1,1,false]],"best_win":0.3771743178367615,"played_win":0.3771743178367615,"counted_loosely":false},{"seat":0,"chance":0.5048263967037201,"luck":-3.142106533050537,"play_loss":9.300681948661804,"cube_loss":null,"best":[[18,12,6,false],[5,4,1,true]],"best_win":0.5978332161903381,"played_win":0.5048263669013977,"counted_loosely":false},{"seat":1,"chance":0.6415712237358093,"luck":-9.526914358139038,"play_loss":1.7452716827392578,"cube_loss":null,"best":[[21,16,5,false],[16,15,1,false]],"best_win":0.375881552696228,"played_win":0.3584287166595459,"counted_loosely":false},{"seat":0,"chance":0.2919690012931824,"luck":-28.206920623779297,"play_loss":6.3868701457977295,"cube_loss":null,"best":[[11,8,3,false],[5,4,1,false]],"best_win":0.35583770275115967,"played_win":0.2919689416885376,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":29.047846794128418,"play_loss":0.0,"cube_loss":null,"best":[[16,11,5,false],[11,5,6,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.00034499168395996094,"luck":-0.006067752838134766,"play_loss":null,"cube_loss":null,"best":[[16,11,5,false],[13,12,1,false]],"best_win":0.00034499168395996094,"played_win":0.00034499168395996094,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[5,0,6,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":-0.002396106719970703,"play_loss":null,"cube_loss":null,"best":[[15,9,6,false],[12,7,5,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[2,0,5,false],[1,0,3,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[11,5,6,false],[5,2,3,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,3,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[11,5,6,false],[5,1,4,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,6,false],[1,0,6,false],[1,0,6,false],[1,0,6,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[9,3,6,false],[8,2,6,false],[8,2,6,false],[7,1,6,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,4,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[6,2,4,false],[3,2,1,false]],"best_win":0.0,"played_win":0.0,"counted_loosely":false},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,3,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0,"counted_loosely":false}]');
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
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1490.02,-9.98000000000001818989e+00,1.04496918121973667579e+01,NULL);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1509.98,9.98000000000001818989e+00,7.07961881160736083984e+00,NULL);
INSERT INTO "seats" VALUES(2,0,1456074443980800032,'Ann',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800033,'Bob',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800034,'Cat',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,NULL,'Computer (Easy)',1456074443980800031,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,NULL,'Zoë Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'Bob',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,0,1456074443980800032,'Ann',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Guest',NULL,NULL,NULL,NULL,NULL);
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
);
INSERT INTO "servers" VALUES(1456074443980800028,'[]',0,1,'relaxed',NULL,1456074443980800031,12,1767268800);
CREATE TABLE settings (user_id INTEGER PRIMARY KEY, choices TEXT NOT NULL);
INSERT INTO "settings" VALUES(1456074443980800034,'{"theme": "ocean", "home_left": false, "text_board": false, "roll_by_hand": false, "forced_by_hand": false, "skip_done": false, "pings": true, "tutor": true, "pings_by_dm": false, "movers_numbers": false}');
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
, is_public INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tournaments" VALUES(1,1456074443980800028,1456074443980800031,1456074448175104248,'Cup','knockout',1,'relaxed',1456074448175104244,'running',1767225601,NULL,NULL,6,6,0,0,0,1767355201,1);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',3);
INSERT INTO "sqlite_sequence" VALUES('matches',5);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('questions',1);
COMMIT;
