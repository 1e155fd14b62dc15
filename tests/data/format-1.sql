PRAGMA application_id = 1111838534;
PRAGMA user_version = 1;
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
);
INSERT INTO "challenges" VALUES(3,1456074443980800031,1456074452369408012,1456074452369408010,'Dan',NULL,1,1,0,1767226502);
CREATE TABLE events (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL, -- a JSON array
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,0,'opened','[[4,3],2]');
INSERT INTO "events" VALUES(1,1,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(1,2,'moved','[[[8,4,4,false]]]');
INSERT INTO "events" VALUES(1,3,'ended','[false]');
INSERT INTO "events" VALUES(1,4,'rolled','[[5,1],3]');
INSERT INTO "events" VALUES(1,5,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,6,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,7,'ended','[false]');
INSERT INTO "events" VALUES(1,8,'rolled','[[1,6],4]');
INSERT INTO "events" VALUES(1,9,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,10,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,11,'ended','[false]');
INSERT INTO "events" VALUES(1,12,'rolled','[[6,4],5]');
INSERT INTO "events" VALUES(1,13,'moved','[[[24,18,6,true]]]');
INSERT INTO "events" VALUES(1,14,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,15,'ended','[false]');
INSERT INTO "events" VALUES(1,16,'rolled','[[4,5],6]');
INSERT INTO "events" VALUES(1,17,'moved','[[[25,21,4,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,18,'ended','[false]');
INSERT INTO "events" VALUES(1,19,'rolled','[[1,4],7]');
INSERT INTO "events" VALUES(1,20,'moved','[[[23,22,1,true],[22,18,4,false]]]');
INSERT INTO "events" VALUES(1,21,'ended','[false]');
INSERT INTO "events" VALUES(1,22,'rolled','[[1,2],8]');
INSERT INTO "events" VALUES(1,23,'moved','[[[25,24,1,false],[23,21,2,false]]]');
INSERT INTO "events" VALUES(1,24,'ended','[false]');
INSERT INTO "events" VALUES(1,25,'rolled','[[2,6],9]');
INSERT INTO "events" VALUES(1,26,'moved','[[[18,16,2,false]]]');
INSERT INTO "events" VALUES(1,27,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(1,28,'ended','[false]');
INSERT INTO "events" VALUES(1,29,'rolled','[[1,1],10]');
INSERT INTO "events" VALUES(1,30,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(1,31,'moved','[[[23,22,1,false],[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,32,'moved','[[[8,7,1,true]]]');
INSERT INTO "events" VALUES(1,33,'ended','[false]');
INSERT INTO "events" VALUES(1,34,'rolled','[[6,2],11]');
INSERT INTO "events" VALUES(1,35,'moved','[[[25,23,2,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(1,36,'ended','[false]');
INSERT INTO "events" VALUES(1,37,'rolled','[[3,5],12]');
INSERT INTO "events" VALUES(1,38,'moved','[[[21,18,3,true]]]');
INSERT INTO "events" VALUES(1,39,'moved','[[[13,8,5,false]]]');
INSERT INTO "events" VALUES(1,40,'ended','[false]');
INSERT INTO "events" VALUES(1,41,'rolled','[[3,3],13]');
INSERT INTO "events" VALUES(1,42,'moved','[[[25,22,3,false]]]');
INSERT INTO "events" VALUES(1,43,'moved','[[[23,20,3,false],[20,17,3,true]]]');
INSERT INTO "events" VALUES(1,44,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(1,45,'ended','[false]');
INSERT INTO "events" VALUES(1,46,'rolled','[[3,3],14]');
INSERT INTO "events" VALUES(1,47,'moved','[[[25,22,3,true]]]');
INSERT INTO "events" VALUES(1,48,'moved','[[[21,18,3,false],[18,15,3,true],[15,12,3,true]]]');
INSERT INTO "events" VALUES(1,49,'ended','[false]');
INSERT INTO "events" VALUES(1,50,'rolled','[[2,6],15]');
INSERT INTO "events" VALUES(1,51,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(1,52,'ended','[true]');
INSERT INTO "events" VALUES(1,53,'rolled','[[1,3],16]');
INSERT INTO "events" VALUES(1,54,'moved','[[[22,21,1,false]]]');
INSERT INTO "events" VALUES(1,55,'moved','[[[18,15,3,false]]]');
INSERT INTO "events" VALUES(1,56,'ended','[false]');
INSERT INTO "events" VALUES(1,57,'rolled','[[1,3],17]');
INSERT INTO "events" VALUES(1,58,'moved','[[[25,22,3,false],[25,24,1,false]]]');
INSERT INTO "events" VALUES(1,59,'ended','[true]');
INSERT INTO "events" VALUES(1,60,'rolled','[[2,1],18]');
INSERT INTO "events" VALUES(1,61,'moved','[[[21,20,1,false]]]');
INSERT INTO "events" VALUES(1,62,'moved','[[[20,18,2,false]]]');
INSERT INTO "events" VALUES(1,63,'ended','[false]');
INSERT INTO "events" VALUES(1,64,'rolled','[[3,6],19]');
INSERT INTO "events" VALUES(1,65,'moved','[[[24,21,3,true]]]');
INSERT INTO "events" VALUES(1,66,'moved','[[[21,15,6,false]]]');
INSERT INTO "events" VALUES(1,67,'ended','[false]');
INSERT INTO "events" VALUES(1,68,'rolled','[[2,4],20]');
INSERT INTO "events" VALUES(1,69,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(1,70,'moved','[[[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,71,'ended','[false]');
INSERT INTO "events" VALUES(1,72,'rolled','[[4,6],21]');
INSERT INTO "events" VALUES(1,73,'moved','[[[22,18,4,true]]]');
INSERT INTO "events" VALUES(1,74,'moved','[[[23,17,6,false]]]');
INSERT INTO "events" VALUES(1,75,'ended','[false]');
INSERT INTO "events" VALUES(1,76,'rolled','[[6,3],22]');
INSERT INTO "events" VALUES(1,77,'moved','[[[25,22,3,false],[18,12,6,false]]]');
INSERT INTO "events" VALUES(1,78,'ended','[false]');
INSERT INTO "events" VALUES(1,79,'rolled','[[2,1],23]');
INSERT INTO "events" VALUES(1,80,'moved','[[[18,17,1,false]]]');
INSERT INTO "events" VALUES(1,81,'moved','[[[22,20,2,false]]]');
INSERT INTO "events" VALUES(1,82,'ended','[false]');
INSERT INTO "events" VALUES(1,83,'rolled','[[4,4],24]');
INSERT INTO "events" VALUES(1,84,'moved','[[[22,18,4,false],[18,14,4,false],[14,10,4,true]]]');
INSERT INTO "events" VALUES(1,85,'moved','[[[13,9,4,true]]]');
INSERT INTO "events" VALUES(1,86,'ended','[false]');
INSERT INTO "events" VALUES(1,87,'rolled','[[3,4],25]');
INSERT INTO "events" VALUES(1,88,'moved','[[[25,21,4,false],[25,22,3,false]]]');
INSERT INTO "events" VALUES(1,89,'ended','[true]');
INSERT INTO "events" VALUES(1,90,'rolled','[[2,4],26]');
INSERT INTO "events" VALUES(1,91,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,92,'moved','[[[11,7,4,false]]]');
INSERT INTO "events" VALUES(1,93,'ended','[false]');
INSERT INTO "events" VALUES(1,94,'rolled','[[4,3],27]');
INSERT INTO "events" VALUES(1,95,'moved','[[[21,18,3,true]]]');
INSERT INTO "events" VALUES(1,96,'moved','[[[22,18,4,false]]]');
INSERT INTO "events" VALUES(1,97,'ended','[false]');
INSERT INTO "events" VALUES(1,98,'rolled','[[1,5],28]');
INSERT INTO "events" VALUES(1,99,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,100,'moved','[[[23,22,1,false]]]');
INSERT INTO "events" VALUES(1,101,'ended','[false]');
INSERT INTO "events" VALUES(1,102,'rolled','[[3,5],29]');
INSERT INTO "events" VALUES(1,103,'moved','[[[20,15,5,true],[15,12,3,true]]]');
INSERT INTO "events" VALUES(1,104,'ended','[false]');
INSERT INTO "events" VALUES(1,105,'rolled','[[6,5],30]');
INSERT INTO "events" VALUES(1,106,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,107,'ended','[true]');
INSERT INTO "events" VALUES(1,108,'rolled','[[4,2],31]');
INSERT INTO "events" VALUES(1,109,'moved','[[[18,16,2,true]]]');
INSERT INTO "events" VALUES(1,110,'moved','[[[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,111,'ended','[false]');
INSERT INTO "events" VALUES(1,112,'rolled','[[3,2],32]');
INSERT INTO "events" VALUES(1,113,'moved','[[[25,22,3,false],[25,23,2,false]]]');
INSERT INTO "events" VALUES(1,114,'ended','[true]');
INSERT INTO "events" VALUES(1,115,'rolled','[[6,3],33]');
INSERT INTO "events" VALUES(1,116,'moved','[[[18,12,6,false]]]');
INSERT INTO "events" VALUES(1,117,'moved','[[[17,14,3,true]]]');
INSERT INTO "events" VALUES(1,118,'ended','[false]');
INSERT INTO "events" VALUES(1,119,'rolled','[[2,5],34]');
INSERT INTO "events" VALUES(1,120,'moved','[[[25,23,2,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(1,121,'ended','[false]');
INSERT INTO "events" VALUES(1,122,'rolled','[[4,3],35]');
INSERT INTO "events" VALUES(1,123,'moved','[[[14,11,3,false],[12,8,4,false]]]');
INSERT INTO "events" VALUES(1,124,'ended','[false]');
INSERT INTO "events" VALUES(1,125,'rolled','[[6,3],36]');
INSERT INTO "events" VALUES(1,126,'moved','[[[22,16,6,false]]]');
INSERT INTO "events" VALUES(1,127,'moved','[[[23,20,3,false]]]');
INSERT INTO "events" VALUES(1,128,'ended','[false]');
INSERT INTO "events" VALUES(1,129,'rolled','[[6,3],37]');
INSERT INTO "events" VALUES(1,130,'moved','[[[17,14,3,false]]]');
INSERT INTO "events" VALUES(1,131,'moved','[[[12,6,6,false]]]');
INSERT INTO "events" VALUES(1,132,'ended','[false]');
INSERT INTO "events" VALUES(1,133,'rolled','[[5,2],38]');
INSERT INTO "events" VALUES(1,134,'moved','[[[23,18,5,false],[18,16,2,false]]]');
INSERT INTO "events" VALUES(1,135,'ended','[false]');
INSERT INTO "events" VALUES(1,136,'rolled','[[4,3],39]');
INSERT INTO "events" VALUES(1,137,'moved','[[[17,14,3,false],[14,10,4,true]]]');
INSERT INTO "events" VALUES(1,138,'ended','[false]');
INSERT INTO "events" VALUES(1,139,'rolled','[[1,5],40]');
INSERT INTO "events" VALUES(1,140,'moved','[[[25,24,1,false],[21,16,5,false]]]');
INSERT INTO "events" VALUES(1,141,'ended','[false]');
INSERT INTO "events" VALUES(1,142,'rolled','[[2,5],41]');
INSERT INTO "events" VALUES(1,143,'moved','[[[12,10,2,false]]]');
INSERT INTO "events" VALUES(1,144,'moved','[[[8,3,5,true]]]');
INSERT INTO "events" VALUES(1,145,'ended','[false]');
INSERT INTO "events" VALUES(1,146,'rolled','[[3,1],42]');
INSERT INTO "events" VALUES(1,147,'moved','[[[25,24,1,false],[12,9,3,false]]]');
INSERT INTO "events" VALUES(1,148,'ended','[false]');
INSERT INTO "events" VALUES(1,149,'rolled','[[2,1],43]');
INSERT INTO "events" VALUES(1,150,'moved','[[[14,13,1,true],[13,11,2,false]]]');
INSERT INTO "events" VALUES(1,151,'ended','[false]');
INSERT INTO "events" VALUES(1,152,'rolled','[[6,1],44]');
INSERT INTO "events" VALUES(1,153,'moved','[[[25,24,1,false],[24,18,6,false]]]');
INSERT INTO "events" VALUES(1,154,'ended','[false]');
INSERT INTO "events" VALUES(1,155,'rolled','[[4,5],45]');
INSERT INTO "events" VALUES(1,156,'moved','[[[11,7,4,true],[8,3,5,false]]]');
INSERT INTO "events" VALUES(1,157,'ended','[false]');
INSERT INTO "events" VALUES(1,158,'rolled','[[6,5],46]');
INSERT INTO "events" VALUES(1,159,'moved','[[[25,20,5,false],[9,3,6,false]]]');
INSERT INTO "events" VALUES(1,160,'ended','[false]');
INSERT INTO "events" VALUES(1,161,'rolled','[[2,4],47]');
INSERT INTO "events" VALUES(1,162,'moved','[[[10,6,4,false]]]');
INSERT INTO "events" VALUES(1,163,'moved','[[[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,164,'ended','[false]');
INSERT INTO "events" VALUES(1,165,'rolled','[[5,6],48]');
INSERT INTO "events" VALUES(1,166,'moved','[[[24,18,6,true],[18,13,5,false]]]');
INSERT INTO "events" VALUES(1,167,'ended','[false]');
INSERT INTO "events" VALUES(1,168,'rolled','[[5,5],49]');
INSERT INTO "events" VALUES(1,169,'moved','[[[25,20,5,false],[20,15,5,false]]]');
INSERT INTO "events" VALUES(1,170,'moved','[[[15,10,5,false],[6,1,5,true]]]');
INSERT INTO "events" VALUES(1,171,'ended','[false]');
INSERT INTO "events" VALUES(1,172,'rolled','[[6,3],50]');
INSERT INTO "events" VALUES(1,173,'ended','[true]');
INSERT INTO "events" VALUES(1,174,'rolled','[[5,3],51]');
INSERT INTO "events" VALUES(1,175,'moved','[[[11,6,5,false],[10,7,3,false]]]');
INSERT INTO "events" VALUES(1,176,'ended','[false]');
INSERT INTO "events" VALUES(1,177,'rolled','[[3,6],52]');
INSERT INTO "events" VALUES(1,178,'ended','[true]');
INSERT INTO "events" VALUES(1,179,'rolled','[[2,1],53]');
INSERT INTO "events" VALUES(1,180,'moved','[[[8,7,1,false],[3,1,2,false]]]');
INSERT INTO "events" VALUES(1,181,'ended','[false]');
INSERT INTO "events" VALUES(1,182,'rolled','[[5,1],54]');
INSERT INTO "events" VALUES(1,183,'moved','[[[25,20,5,false],[16,15,1,false]]]');
INSERT INTO "events" VALUES(1,184,'ended','[false]');
INSERT INTO "events" VALUES(1,185,'rolled','[[1,6],55]');
INSERT INTO "events" VALUES(1,186,'moved','[[[8,2,6,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(1,187,'ended','[false]');
INSERT INTO "events" VALUES(1,188,'rolled','[[4,4],56]');
INSERT INTO "events" VALUES(1,189,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,190,'moved','[[[20,16,4,false],[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,191,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,192,'ended','[false]');
INSERT INTO "events" VALUES(1,193,'rolled','[[4,1],57]');
INSERT INTO "events" VALUES(1,194,'moved','[[[8,4,4,true],[4,3,1,false]]]');
INSERT INTO "events" VALUES(1,195,'ended','[false]');
INSERT INTO "events" VALUES(1,196,'rolled','[[5,3],58]');
INSERT INTO "events" VALUES(1,197,'moved','[[[25,20,5,false]]]');
INSERT INTO "events" VALUES(1,198,'moved','[[[16,13,3,false]]]');
INSERT INTO "events" VALUES(1,199,'ended','[false]');
INSERT INTO "events" VALUES(1,200,'rolled','[[4,6],59]');
INSERT INTO "events" VALUES(1,201,'moved','[[[8,2,6,false],[6,2,4,false]]]');
INSERT INTO "events" VALUES(1,202,'ended','[false]');
INSERT INTO "events" VALUES(1,203,'rolled','[[4,5],60]');
INSERT INTO "events" VALUES(1,204,'moved','[[[20,16,4,false]]]');
INSERT INTO "events" VALUES(1,205,'moved','[[[16,11,5,false]]]');
INSERT INTO "events" VALUES(1,206,'ended','[false]');
INSERT INTO "events" VALUES(1,207,'rolled','[[6,1],61]');
INSERT INTO "events" VALUES(1,208,'moved','[[[7,1,6,false],[3,2,1,false]]]');
INSERT INTO "events" VALUES(1,209,'ended','[false]');
INSERT INTO "events" VALUES(1,210,'rolled','[[4,1],62]');
INSERT INTO "events" VALUES(1,211,'moved','[[[16,15,1,false]]]');
INSERT INTO "events" VALUES(1,212,'moved','[[[15,11,4,false]]]');
INSERT INTO "events" VALUES(1,213,'ended','[false]');
INSERT INTO "events" VALUES(1,214,'rolled','[[6,2],63]');
INSERT INTO "events" VALUES(1,215,'moved','[[[7,1,6,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,216,'ended','[false]');
INSERT INTO "events" VALUES(1,217,'rolled','[[6,4],64]');
INSERT INTO "events" VALUES(1,218,'moved','[[[20,14,6,false]]]');
INSERT INTO "events" VALUES(1,219,'moved','[[[16,12,4,false]]]');
INSERT INTO "events" VALUES(1,220,'ended','[false]');
INSERT INTO "events" VALUES(1,221,'rolled','[[5,2],65]');
INSERT INTO "events" VALUES(1,222,'moved','[[[6,1,5,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,223,'ended','[false]');
INSERT INTO "events" VALUES(1,224,'rolled','[[2,6],66]');
INSERT INTO "events" VALUES(1,225,'moved','[[[16,10,6,false],[10,8,2,false]]]');
INSERT INTO "events" VALUES(1,226,'ended','[false]');
INSERT INTO "events" VALUES(1,227,'rolled','[[2,6],67]');
INSERT INTO "events" VALUES(1,228,'moved','[[[6,0,6,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,229,'ended','[false]');
INSERT INTO "events" VALUES(1,230,'rolled','[[3,4],68]');
INSERT INTO "events" VALUES(1,231,'moved','[[[15,12,3,false]]]');
INSERT INTO "events" VALUES(1,232,'moved','[[[12,8,4,false]]]');
INSERT INTO "events" VALUES(1,233,'ended','[false]');
INSERT INTO "events" VALUES(1,234,'rolled','[[1,5],69]');
INSERT INTO "events" VALUES(1,235,'moved','[[[6,1,5,false],[4,3,1,false]]]');
INSERT INTO "events" VALUES(1,236,'ended','[false]');
INSERT INTO "events" VALUES(1,237,'rolled','[[2,3],70]');
INSERT INTO "events" VALUES(1,238,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(1,239,'moved','[[[12,10,2,false]]]');
INSERT INTO "events" VALUES(1,240,'ended','[false]');
INSERT INTO "events" VALUES(1,241,'rolled','[[6,5],71]');
INSERT INTO "events" VALUES(1,242,'moved','[[[6,0,6,false],[6,1,5,false]]]');
INSERT INTO "events" VALUES(1,243,'ended','[true]');
INSERT INTO "events" VALUES(1,244,'rolled','[[1,5],72]');
INSERT INTO "events" VALUES(1,245,'moved','[[[13,8,5,false],[8,7,1,false]]]');
INSERT INTO "events" VALUES(1,246,'ended','[false]');
INSERT INTO "events" VALUES(1,247,'rolled','[[2,6],73]');
INSERT INTO "events" VALUES(1,248,'moved','[[[3,1,2,false],[2,0,6,false]]]');
INSERT INTO "events" VALUES(1,249,'ended','[false]');
INSERT INTO "events" VALUES(1,250,'rolled','[[4,1],74]');
INSERT INTO "events" VALUES(1,251,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(1,252,'moved','[[[12,11,1,false]]]');
INSERT INTO "events" VALUES(1,253,'ended','[false]');
INSERT INTO "events" VALUES(1,254,'rolled','[[3,2],75]');
INSERT INTO "events" VALUES(1,255,'moved','[[[2,0,3,false],[2,0,2,false]]]');
INSERT INTO "events" VALUES(1,256,'ended','[true]');
INSERT INTO "events" VALUES(1,257,'rolled','[[6,3],76]');
INSERT INTO "events" VALUES(1,258,'moved','[[[11,5,6,false]]]');
INSERT INTO "events" VALUES(1,259,'moved','[[[9,6,3,false]]]');
INSERT INTO "events" VALUES(1,260,'ended','[false]');
INSERT INTO "events" VALUES(1,261,'rolled','[[1,1],77]');
INSERT INTO "events" VALUES(1,262,'moved','[[[1,0,1,false],[1,0,1,false],[1,0,1,false],[1,0,1,false]]]');
INSERT INTO "events" VALUES(1,263,'ended','[true]');
INSERT INTO "events" VALUES(1,264,'rolled','[[2,5],78]');
INSERT INTO "events" VALUES(1,265,'moved','[[[11,6,5,false],[6,4,2,false]]]');
INSERT INTO "events" VALUES(1,266,'ended','[false]');
INSERT INTO "events" VALUES(1,267,'rolled','[[3,4],79]');
INSERT INTO "events" VALUES(1,268,'moved','[[[1,0,4,false],[1,0,3,false]]]');
INSERT INTO "events" VALUES(1,269,'ended','[true]');
INSERT INTO "events" VALUES(1,270,'rolled','[[3,3],80]');
INSERT INTO "events" VALUES(1,271,'moved','[[[11,8,3,false],[8,5,3,false],[5,2,3,false]]]');
INSERT INTO "events" VALUES(1,272,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(1,273,'ended','[false]');
INSERT INTO "events" VALUES(1,274,'rolled','[[3,2],81]');
INSERT INTO "events" VALUES(1,275,'moved','[[[1,0,3,false],[1,0,2,false]]]');
INSERT INTO "events" VALUES(1,276,'ended','[true]');
INSERT INTO "events" VALUES(2,0,'opened','[[2,1],2]');
INSERT INTO "events" VALUES(2,1,'offered','[0,1]');
INSERT INTO "events" VALUES(2,2,'refused','[]');
INSERT INTO "events" VALUES(2,3,'offered','[0,2]');
INSERT INTO "events" VALUES(2,4,'resigned','[0,2]');
INSERT INTO "events" VALUES(2,5,'opened','[[3,6],3]');
INSERT INTO "events" VALUES(2,6,'moved','[[[24,18,6,false]]]');
INSERT INTO "events" VALUES(2,7,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(2,8,'ended','[false]');
INSERT INTO "events" VALUES(2,9,'rolled','[[5,1],4]');
INSERT INTO "events" VALUES(2,10,'moved','[[[24,23,1,false]]]');
INSERT INTO "events" VALUES(2,11,'moved','[[[23,18,5,false]]]');
INSERT INTO "events" VALUES(2,12,'ended','[false]');
INSERT INTO "events" VALUES(2,13,'rolled','[[6,6],5]');
INSERT INTO "events" VALUES(2,14,'moved','[[[13,7,6,true]]]');
INSERT INTO "events" VALUES(2,15,'moved','[[[13,7,6,false],[7,1,6,true]]]');
INSERT INTO "events" VALUES(2,16,'moved','[[[13,7,6,false]]]');
INSERT INTO "events" VALUES(2,17,'ended','[false]');
INSERT INTO "events" VALUES(2,18,'rolled','[[3,2],6]');
INSERT INTO "events" VALUES(2,19,'moved','[[[25,22,3,false],[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,20,'ended','[true]');
INSERT INTO "events" VALUES(2,21,'rolled','[[4,1],7]');
INSERT INTO "events" VALUES(2,22,'moved','[[[18,14,4,false]]]');
INSERT INTO "events" VALUES(2,23,'moved','[[[10,9,1,false]]]');
INSERT INTO "events" VALUES(2,24,'ended','[false]');
INSERT INTO "events" VALUES(2,25,'rolled','[[5,4],8]');
INSERT INTO "events" VALUES(2,26,'moved','[[[13,9,4,false],[8,3,5,false]]]');
INSERT INTO "events" VALUES(2,27,'ended','[false]');
INSERT INTO "events" VALUES(2,28,'rolled','[[5,3],9]');
INSERT INTO "events" VALUES(2,29,'moved','[[[14,11,3,false]]]');
INSERT INTO "events" VALUES(2,30,'moved','[[[9,4,5,false]]]');
INSERT INTO "events" VALUES(2,31,'ended','[false]');
INSERT INTO "events" VALUES(2,32,'rolled','[[2,1],10]');
INSERT INTO "events" VALUES(2,33,'moved','[[[23,21,2,true]]]');
INSERT INTO "events" VALUES(2,34,'moved','[[[21,20,1,false]]]');
INSERT INTO "events" VALUES(2,35,'ended','[false]');
INSERT INTO "events" VALUES(2,36,'rolled','[[4,3],11]');
INSERT INTO "events" VALUES(2,37,'moved','[[[25,22,3,true],[22,18,4,false]]]');
INSERT INTO "events" VALUES(2,38,'ended','[false]');
INSERT INTO "events" VALUES(2,39,'rolled','[[3,2],12]');
INSERT INTO "events" VALUES(2,40,'moved','[[[25,23,2,false],[9,6,3,false]]]');
INSERT INTO "events" VALUES(2,41,'ended','[false]');
INSERT INTO "events" VALUES(2,42,'rolled','[[4,2],13]');
INSERT INTO "events" VALUES(2,43,'moved','[[[24,20,4,false]]]');
INSERT INTO "events" VALUES(2,44,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,45,'ended','[false]');
INSERT INTO "events" VALUES(2,46,'rolled','[[4,4],14]');
INSERT INTO "events" VALUES(2,47,'moved','[[[20,16,4,false],[16,12,4,false],[12,8,4,false]]]');
INSERT INTO "events" VALUES(2,48,'moved','[[[13,9,4,false]]]');
INSERT INTO "events" VALUES(2,49,'ended','[false]');
INSERT INTO "events" VALUES(2,50,'rolled','[[5,3],15]');
INSERT INTO "events" VALUES(2,51,'moved','[[[20,15,5,false]]]');
INSERT INTO "events" VALUES(2,52,'moved','[[[8,5,3,false]]]');
INSERT INTO "events" VALUES(2,53,'ended','[false]');
INSERT INTO "events" VALUES(2,54,'rolled','[[2,5],16]');
INSERT INTO "events" VALUES(2,55,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(2,56,'moved','[[[9,4,5,false]]]');
INSERT INTO "events" VALUES(2,57,'ended','[false]');
INSERT INTO "events" VALUES(2,58,'rolled','[[6,6],17]');
INSERT INTO "events" VALUES(2,59,'moved','[[[15,9,6,false],[9,3,6,true]]]');
INSERT INTO "events" VALUES(2,60,'moved','[[[11,5,6,false],[11,5,6,false]]]');
INSERT INTO "events" VALUES(2,61,'ended','[false]');
INSERT INTO "events" VALUES(2,62,'rolled','[[2,2],18]');
INSERT INTO "events" VALUES(2,63,'moved','[[[25,23,2,false]]]');
INSERT INTO "events" VALUES(2,64,'moved','[[[13,11,2,false]]]');
INSERT INTO "events" VALUES(2,65,'moved','[[[23,21,2,false]]]');
INSERT INTO "events" VALUES(2,66,'moved','[[[8,6,2,false]]]');
INSERT INTO "events" VALUES(2,67,'ended','[false]');
INSERT INTO "events" VALUES(2,68,'doubled','[]');
INSERT INTO "events" VALUES(2,69,'took','[]');
INSERT INTO "events" VALUES(2,70,'rolled','[[3,6],19]');
INSERT INTO "events" VALUES(3,0,'opened','[[6,3],1]');
INSERT INTO "events" VALUES(3,1,'moved','[[[24,21,3,false]]]');
INSERT INTO "events" VALUES(3,2,'moved','[[[24,18,6,false]]]');
INSERT INTO "events" VALUES(3,3,'submitted','[]');
INSERT INTO "events" VALUES(3,4,'ended','[false]');
INSERT INTO "events" VALUES(3,5,'rolled','[[5,2],2]');
INSERT INTO "events" VALUES(3,6,'moved','[[[24,22,2,false],[13,8,5,false]]]');
INSERT INTO "events" VALUES(3,7,'ended','[false]');
INSERT INTO "events" VALUES(3,8,'rolled','[[3,5],3]');
INSERT INTO "events" VALUES(3,9,'moved','[[[21,16,5,false]]]');
INSERT INTO "events" VALUES(3,10,'moved','[[[13,10,3,false]]]');
INSERT INTO "events" VALUES(3,11,'submitted','[]');
INSERT INTO "events" VALUES(3,12,'warned','[7.0]');
INSERT INTO "events" VALUES(3,13,'undone','[true]');
INSERT INTO "events" VALUES(3,14,'moved','[[[21,18,3,false]]]');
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
INSERT INTO "events" VALUES(5,0,'opened','[[5,4],1]');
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
);
INSERT INTO "matches" VALUES(1,'friend',NULL,1,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'2D317920699C75DB0D2C8411989AA2C0698C69A240C3368DA66F0EFDCDB4D05E',1456074443980800038,1456074443980800031,1456074443980800039,NULL,NULL,1767225600,1767225600,0,NULL,1767225600,1,0,1,80,0,277,NULL);
INSERT INTO "matches" VALUES(2,'friend',NULL,4,1,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'3B97651761AB3CDAA4B00C7920B1DA807E199216E69C92926B03BA67314CCBAF',1456074448175104003,1456074443980800031,1456074448175104016,NULL,NULL,1767225601,1767225601,0,1767225721,NULL,NULL,0,2,16,0,71,'yJ+RAQbJfRuAAA yX0bgADIn5EBBg');
INSERT INTO "matches" VALUES(3,'computer','easy',1,0,1456074443980800028,1456074443980800031,1456074443980800031,NULL,X'B3F27034367915555901D70E25C6E9C0CAEF3E18020E91E2B75DA1C915B33E4C',1456074448175104148,1456074443980800031,1456074448175104149,NULL,NULL,1767225601,1767225601,1,1768435201,NULL,NULL,0,0,2,1,15,NULL);
INSERT INTO "matches" VALUES(4,'upload',NULL,3,0,NULL,1456074443980800031,NULL,1456074443980800033,X'',NULL,NULL,NULL,NULL,NULL,1767225601,1767225601,0,NULL,1767225601,0,3,2,7,0,25,NULL);
INSERT INTO "matches" VALUES(5,'hotseat',NULL,1,0,NULL,1456074452369408000,NULL,NULL,X'61D433BF35DC3DB8F27B9FDC23B8657E3B6F98A5FAD3D18923BB8693C50A637E',1456074452369408002,1456074452369408000,1456074452369408008,NULL,NULL,1767225602,1767225602,1,NULL,1767225602,1,0,1,0,0,2,NULL);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('commands','221e5a6891f55c0b8fe82a0be675005efdf2baeb11e0c503c0dcc3481d3eb29f');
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
INSERT INTO "reviews" VALUES(1,'[{"seat":0,"chance":0.47214555740356445,"luck":0.26811957359313965,"play_loss":2.963128685951233,"cube_loss":null,"best":[[24,20,4,false],[24,21,3,false]],"best_win":0.5017768740653992,"played_win":0.47214555740356445},{"seat":1,"chance":0.5237563848495483,"luck":-5.461174249649048,"play_loss":0.0,"cube_loss":null,"best":[[24,23,1,false],[13,8,5,false]],"best_win":0.4762435555458069,"played_win":0.4762435555458069},{"seat":0,"chance":0.41874974966049194,"luck":-6.929576396942139,"play_loss":4.0393054485321045,"cube_loss":null,"best":[[21,15,6,false],[15,14,1,false]],"best_win":0.459142804145813,"played_win":0.4187498092651367},{"seat":1,"chance":0.4587347209453583,"luck":-0.38767457008361816,"play_loss":3.2699525356292725,"cube_loss":null,"best":[[24,18,6,true],[8,4,4,true]],"best_win":0.5739648938179016,"played_win":0.5412653088569641},{"seat":0,"chance":0.39150530099868774,"luck":1.1287450790405273,"play_loss":7.58787989616394,"cube_loss":null,"best":[[25,20,5,false],[20,16,4,true]],"best_win":0.46738409996032715,"played_win":0.39150530099868774},{"seat":1,"chance":0.3987129032611847,"luck":0.7868945598602295,"play_loss":1.5029370784759521,"cube_loss":null,"best":[[18,17,1,true],[13,9,4,false]],"best_win":0.6163164973258972,"played_win":0.6012871861457825},{"seat":0,"chance":0.38447433710098267,"luck":1.0580122470855713,"play_loss":2.251875400543213,"cube_loss":null,"best":[[25,24,1,false],[6,4,2,false]],"best_win":0.40699303150177,"played_win":0.38447433710098267},{"seat":1,"chance":0.5249740481376648,"luck":-0.9005069732666016,"play_loss":14.233621954917908,"cube_loss":null,"best":[[13,7,6,false],[9,7,2,false]],"best_win":0.6173622012138367,"played_win":0.47502589225769043},{"seat":0,"chance":0.4046117663383484,"luck":-0.28134584426879883,"play_loss":11.816748976707458,"cube_loss":null,"best":[[21,20,1,false],[8,7,1,true],[6,5,1,false],[6,5,1,false]],"best_win":0.5227792859077454,"played_win":0.4046117067337036},{"seat":1,"chance":0.45935043692588806,"luck":-3.9424896240234375,"play_loss":0.0,"cube_loss":null,"best":[[25,23,2,false],[9,3,6,false]],"best_win":0.5406495928764343,"played_win":0.5406495928764343},{"seat":0,"chance":0.4325496554374695,"luck":-0.758582353591919,"play_loss":1.7719030380249023,"cube_loss":null,"best":[[21,18,3,true],[7,2,5,true]],"best_win":0.4502686858177185,"played_win":0.4325495958328247},{"seat":1,"chance":0.5089012980461121,"luck":5.234426259994507,"play_loss":13.235056400299072,"cube_loss":null,"best":[[25,22,3,false],[23,20,3,false],[20,17,3,true],[6,3,3,false]],"best_win":0.6234492659568787,"played_win":0.49109864234924316},{"seat":0,"chance":0.6027803421020508,"luck":23.92822504043579,"play_loss":16.04541540145874,"cube_loss":null,"best":[[25,22,3,true],[7,4,3,false],[6,3,3,true],[6,3,3,false]],"best_win":0.763234555721283,"played_win":0.6027804017066956},{"seat":1,"chance":0.6914752125740051,"luck":-7.46421217918396,"play_loss":null,"cube_loss":null,"best":[[25,23,2,false]],"best_win":0.3085247278213501,"played_win":0.3085247278213501},{"seat":0,"chance":0.5711589455604553,"luck":0.3781318664550781,"play_loss":12.741640210151672,"cube_loss":null,"best":[[6,3,3,true],[4,3,1,false]],"best_win":0.6985754370689392,"played_win":0.5711588859558105},{"seat":1,"chance":0.5858943462371826,"luck":-0.8904099464416504,"play_loss":null,"cube_loss":null,"best":[[25,22,3,false],[25,24,1,false]],"best_win":0.41410553455352783,"played_win":0.41410553455352783},{"seat":0,"chance":0.42054617404937744,"luck":-4.153633117675781,"play_loss":12.46260404586792,"cube_loss":null,"best":[[13,12,1,false],[6,4,2,false]],"best_win":0.5451722145080566,"played_win":0.42054617404937744},{"seat":1,"chance":0.4931812882423401,"luck":0.9330332279205322,"play_loss":7.615658640861511,"cube_loss":null,"best":[[24,18,6,true],[16,13,3,true]],"best_win":0.5829753279685974,"played_win":0.5068187117576599},{"seat":0,"chance":0.4293280839920044,"luck":-0.45755505561828613,"play_loss":6.279051303863525,"cube_loss":null,"best":[[25,21,4,false],[12,10,2,true]],"best_win":0.4921184778213501,"played_win":0.4293280839920044},{"seat":1,"chance":0.44648370146751404,"luck":-1.622849702835083,"play_loss":1.3770580291748047,"cube_loss":null,"best":[[17,13,4,true],[13,7,6,true]],"best_win":0.5672869086265564,"played_win":0.5535162687301636},{"seat":0,"chance":0.4342804551124573,"luck":-2.308100461959839,"play_loss":1.2630105018615723,"cube_loss":null,"best":[[25,22,3,false],[13,7,6,true]],"best_win":0.4469105005264282,"played_win":0.43428051471710205},{"seat":1,"chance":0.49273061752319336,"luck":-1.5362560749053955,"play_loss":5.877378582954407,"cube_loss":null,"best":[[18,16,2,false],[15,14,1,true]],"best_win":0.5660431981086731,"played_win":0.5072694420814514},{"seat":0,"chance":0.5255423188209534,"luck":6.429576873779297,"play_loss":4.398524761199951,"cube_loss":null,"best":[[13,9,4,true],[13,9,4,false],[9,5,4,true],[9,5,4,false]],"best_win":0.5695275068283081,"played_win":0.5255423188209534},{"seat":1,"chance":0.5357061624526978,"luck":-0.7147371768951416,"play_loss":null,"cube_loss":null,"best":[[25,21,4,false],[25,22,3,false]],"best_win":0.46429383754730225,"played_win":0.46429383754730225},{"seat":0,"chance":0.39590173959732056,"luck":-1.423734426498413,"play_loss":13.041305541992188,"cube_loss":null,"best":[[9,5,4,true],[6,4,2,true]],"best_win":0.5263147950172424,"played_win":0.3959016799926758},{"seat":1,"chance":0.42269906401634216,"luck":-1.4194965362548828,"play_loss":2.6787489652633667,"cube_loss":null,"best":[[21,18,3,true],[20,16,4,true]],"best_win":0.6040884256362915,"played_win":0.577301025390625},{"seat":0,"chance":0.39941906929016113,"luck":-0.5375444889068604,"play_loss":3.8835108280181885,"cube_loss":null,"best":[[25,20,5,false],[6,5,1,true]],"best_win":0.4382542371749878,"played_win":0.39941906929016113},{"seat":1,"chance":0.424641877412796,"luck":-0.6894886493682861,"play_loss":2.8192102909088135,"cube_loss":null,"best":[[8,3,5,true],[6,3,3,false]],"best_win":0.6035502552986145,"played_win":0.5753580927848816},{"seat":0,"chance":0.43533676862716675,"luck":3.8833022117614746,"play_loss":null,"cube_loss":null,"best":[[25,20,5,false]],"best_win":0.435336709022522,"played_win":0.435336709022522},{"seat":1,"chance":0.4611565172672272,"luck":-1.6106188297271729,"play_loss":1.508265733718872,"cube_loss":null,"best":[[17,15,2,false],[15,11,4,false]],"best_win":0.5539261102676392,"played_win":0.5388435125350952},{"seat":0,"chance":0.48376762866973877,"luck":1.1548638343811035,"play_loss":null,"cube_loss":null,"best":[[25,22,3,false],[25,23,2,false]],"best_win":0.48376762866973877,"played_win":0.48376762866973877},{"seat":1,"chance":0.5095463991165161,"luck":-0.3632009029388428,"play_loss":2.7910619974136353,"cube_loss":null,"best":[[18,15,3,false],[17,11,6,false]],"best_win":0.5183641910552979,"played_win":0.4904536008834839},{"seat":0,"chance":0.4858006238937378,"luck":0.8911669254302979,"play_loss":3.3746302127838135,"cube_loss":null,"best":[[25,20,5,false],[6,4,2,false]],"best_win":0.5195469260215759,"played_win":0.48580068349838257},{"seat":1,"chance":0.5042287111282349,"luck":-0.11258125305175781,"play_loss":1.68551504611969,"cube_loss":null,"best":[[14,10,4,true],[8,5,3,true]],"best_win":0.5126264691352844,"played_win":0.49577128887176514},{"seat":0,"chance":0.4629886746406555,"luck":0.3430366516113281,"play_loss":4.866704344749451,"cube_loss":null,"best":[[23,20,3,false],[15,9,6,false]],"best_win":0.5116556286811829,"played_win":0.46298861503601074},{"seat":1,"chance":0.5483837723731995,"luck":1.350945234298706,"play_loss":10.196766257286072,"cube_loss":null,"best":[[8,2,6,true],[6,3,3,true]],"best_win":0.5535839200019836,"played_win":0.45161622762680054},{"seat":0,"chance":0.4657965898513794,"luck":-1.0435760021209717,"play_loss":7.529395818710327,"cube_loss":null,"best":[[16,11,5,true],[15,13,2,true]],"best_win":0.5410906076431274,"played_win":0.4657965302467346},{"seat":1,"chance":0.5273011326789856,"luck":-0.6876170635223389,"play_loss":5.310612916946411,"cube_loss":null,"best":[[17,14,3,false],[12,8,4,false]],"best_win":0.5258049964904785,"played_win":0.47269880771636963},{"seat":0,"chance":0.4353213310241699,"luck":-1.5852749347686768,"play_loss":8.198267221450806,"cube_loss":null,"best":[[25,24,1,false],[16,11,5,true]],"best_win":0.517304003238678,"played_win":0.4353213310241699},{"seat":1,"chance":0.43494680523872375,"luck":-0.5474686622619629,"play_loss":0.0,"cube_loss":null,"best":[[12,10,2,false],[8,3,5,true]],"best_win":0.5650532841682434,"played_win":0.5650532841682434},{"seat":0,"chance":0.42197108268737793,"luck":2.1761715412139893,"play_loss":5.591917037963867,"cube_loss":null,"best":[[25,22,3,true],[6,5,1,false]],"best_win":0.47789037227630615,"played_win":0.42197102308273315},{"seat":1,"chance":0.47622546553611755,"luck":-0.24138689041137695,"play_loss":6.243196129798889,"cube_loss":null,"best":[[6,4,2,true],[4,3,1,false]],"best_win":0.5862064361572266,"played_win":0.5237745046615601},{"seat":0,"chance":0.40442168712615967,"luck":-4.729169607162476,"play_loss":2.0890414714813232,"cube_loss":null,"best":[[25,24,1,false],[16,10,6,false]],"best_win":0.4253121614456177,"played_win":0.40442168712615967},{"seat":1,"chance":0.4461436867713928,"luck":0.8851528167724609,"play_loss":5.174785852432251,"cube_loss":null,"best":[[8,3,5,false],[8,4,4,true]],"best_win":0.6056041717529297,"played_win":0.5538563132286072},{"seat":0,"chance":0.3566409945487976,"luck":-2.4665355682373047,"play_loss":6.458908319473267,"cube_loss":null,"best":[[25,20,5,false],[20,14,6,true]],"best_win":0.4212300777435303,"played_win":0.35664093494415283},{"seat":1,"chance":0.42991313338279724,"luck":1.9908428192138672,"play_loss":11.229541897773743,"cube_loss":null,"best":[[8,4,4,true],[6,4,2,false]],"best_win":0.6823822855949402,"played_win":0.5700868964195251},{"seat":0,"chance":0.3962148427963257,"luck":-0.41784048080444336,"play_loss":3.384065628051758,"cube_loss":null,"best":[[20,14,6,true],[16,11,5,false]],"best_win":0.43005549907684326,"played_win":0.3962148427963257},{"seat":1,"chance":0.38133811950683594,"luck":11.19796633720398,"play_loss":10.862207412719727,"cube_loss":null,"best":[[25,20,5,false],[11,6,5,false],[6,1,5,true],[6,1,5,false]],"best_win":0.7272839546203613,"played_win":0.6186619400978088},{"seat":0,"chance":0.21889179944992065,"luck":-17.50122308731079,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.21889179944992065,"played_win":0.21889179944992065},{"seat":1,"chance":0.29696929454803467,"luck":-3.0031919479370117,"play_loss":4.225486516952515,"cube_loss":null,"best":[[10,7,3,false],[6,1,5,false]],"best_win":0.7452855706214905,"played_win":0.7030306458473206},{"seat":0,"chance":0.16078674793243408,"luck":-16.36407971382141,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.16078674793243408,"played_win":0.16078674793243408},{"seat":1,"chance":0.25044599175453186,"luck":-5.794656276702881,"play_loss":3.793928027153015,"cube_loss":null,"best":[[6,4,2,true],[4,3,1,false]],"best_win":0.7874932885169983,"played_win":0.7495540380477905},{"seat":0,"chance":0.12348216772079468,"luck":-14.646947383880615,"play_loss":0.6853342056274414,"cube_loss":null,"best":[[25,20,5,false],[6,5,1,false]],"best_win":0.1303355097770691,"played_win":0.12348216772079468},{"seat":1,"chance":0.0948527455329895,"luck":-1.0937511920928955,"play_loss":0.0,"cube_loss":null,"best":[[8,2,6,false],[3,2,1,false]],"best_win":0.9051472544670105,"played_win":0.9051472544670105},{"seat":0,"chance":0.10476869344711304,"luck":0.22321343421936035,"play_loss":3.4181952476501465,"cube_loss":null,"best":[[20,16,4,false],[15,11,4,false],[11,7,4,false],[7,3,4,false]],"best_win":0.1389506459236145,"played_win":0.10476869344711304},{"seat":1,"chance":0.1403704285621643,"luck":0.29667019844055176,"play_loss":3.059425950050354,"cube_loss":null,"best":[[7,3,4,false],[7,6,1,false]],"best_win":0.8902238011360168,"played_win":0.8596295118331909},{"seat":0,"chance":0.07280409336090088,"luck":18.073081970214844,"play_loss":27.002733945846558,"cube_loss":null,"best":[[25,22,3,true],[22,17,5,true]],"best_win":0.34283149242401123,"played_win":0.07280409336090088},{"seat":1,"chance":0.04974713921546936,"luck":-0.8872330188751221,"play_loss":0.0,"cube_loss":null,"best":[[8,2,6,false],[6,2,4,false]],"best_win":0.9502528309822083,"played_win":0.9502528309822083},{"seat":0,"chance":0.03028237819671631,"luck":-0.5696594715118408,"play_loss":4.2664408683776855,"cube_loss":null,"best":[[15,10,5,false],[12,8,4,false]],"best_win":0.07294684648513794,"played_win":0.03028237819671631},{"seat":1,"chance":0.15236937999725342,"luck":0.4111647605895996,"play_loss":13.56658935546875,"cube_loss":null,"best":[[7,1,6,false],[7,6,1,false]],"best_win":0.9832966327667236,"played_win":0.8476305603981018},{"seat":0,"chance":0.0378456711769104,"luck":-11.528933048248291,"play_loss":0.38541555404663086,"cube_loss":null,"best":[[13,9,4,false],[12,11,1,false]],"best_win":0.04169982671737671,"played_win":0.0378456711769104},{"seat":1,"chance":0.03453454375267029,"luck":0.5509078502655029,"play_loss":0.37024617195129395,"cube_loss":null,"best":[[7,1,6,false],[6,4,2,false]],"best_win":0.9691680073738098,"played_win":0.9654654264450073},{"seat":0,"chance":1.627206802368164e-05,"luck":-0.07889270782470703,"play_loss":5.773502588272095,"cube_loss":null,"best":[[15,9,6,false],[13,9,4,false]],"best_win":0.05775129795074463,"played_win":1.627206802368164e-05},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[6,1,5,false],[2,0,2,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":5.4836273193359375e-06,"luck":-0.0026285648345947266,"play_loss":0.00021457672119140625,"cube_loss":null,"best":[[16,10,6,false],[14,12,2,false]],"best_win":7.62939453125e-06,"played_win":5.4836273193359375e-06},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[6,0,6,false],[2,0,2,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[15,11,4,false],[14,11,3,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[6,1,5,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[14,11,3,false],[13,11,2,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[6,0,6,false],[6,1,5,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[13,8,5,false],[13,12,1,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[3,0,6,false],[2,0,2,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[13,9,4,false],[7,6,1,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[2,0,3,false],[2,0,2,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[11,5,6,false],[9,6,3,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,1,false],[1,0,1,false],[1,0,1,false],[1,0,1,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[11,6,5,false],[8,6,2,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,4,false],[1,0,3,false]],"best_win":1.0,"played_win":1.0},{"seat":0,"chance":0.0,"luck":0.0,"play_loss":0.0,"cube_loss":null,"best":[[11,8,3,false],[11,8,3,false],[10,7,3,false],[8,5,3,false]],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":0.0,"luck":0.0,"play_loss":null,"cube_loss":null,"best":[[1,0,3,false],[1,0,2,false]],"best_win":1.0,"played_win":1.0}]');
INSERT INTO "reviews" VALUES(4,'[{"seat":1,"chance":0.4999305307865143,"luck":0.26811957359313965,"play_loss":0.23396634787786752,"cube_loss":null,"best":[[13,9,4,false],[13,10,3,false]],"best_win":0.497448205947876,"played_win":0.49984312057495117},{"seat":0,"chance":0.5315198302268982,"luck":6.339901685714722,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,true],[6,5,1,false]],"best_win":0.566669225692749,"played_win":0.566669225692749},{"seat":1,"chance":0.560957670211792,"luck":-5.493259429931641,"play_loss":null,"cube_loss":null,"best":[],"best_win":0.3761320114135742,"played_win":0.3761320114135742},{"seat":0,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.39950311183929443,"best":[],"best_win":0.0,"played_win":0.0},{"seat":1,"chance":null,"luck":0.0,"play_loss":null,"cube_loss":0.0,"best":[],"best_win":0.0,"played_win":0.0},{"seat":0,"chance":0.6286056935787201,"luck":5.933010578155518,"play_loss":3.2591134309768677,"cube_loss":null,"best":[[13,7,6,false],[13,7,6,false],[7,1,6,true],[7,1,6,false]],"best_win":0.6868019104003906,"played_win":0.7210692763328552},{"seat":1,"chance":0.6471852660179138,"luck":-1.5343904495239258,"play_loss":4.76713627576828,"cube_loss":null,"best":[[25,23,2,false],[24,23,1,false]],"best_win":0.2648789882659912,"played_win":0.26216357946395874},{"seat":0,"chance":0.2627372145652771,"luck":3.1303703784942627,"play_loss":0.0,"cube_loss":null,"best":[[24,18,6,false],[18,13,5,false]],"best_win":0.5303614735603333,"played_win":0.5303614735603333},{"seat":1,"chance":0.25570598244667053,"luck":1.2760818004608154,"play_loss":0.0,"cube_loss":null,"best":[[8,5,3,false],[6,5,1,false]],"best_win":0.4837533235549927,"played_win":0.4837533235549927}]');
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
INSERT INTO "seats" VALUES(1,0,1456074443980800032,'Ann',NULL,1490.02,-9.98000000000001818989e+00,5.09918530782063772477e+00);
INSERT INTO "seats" VALUES(1,1,1456074443980800033,'Bob',NULL,1509.98,9.98000000000001818989e+00,4.14460161700844764709e+00);
INSERT INTO "seats" VALUES(2,0,1456074443980800032,'Ann',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,1456074443980800033,'Bob',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1456074443980800034,'Cat',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,NULL,'Computer (Easy)',1456074443980800031,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,NULL,'Zoë Ann',NULL,NULL,NULL,9.14654135704040527343e-01);
INSERT INTO "seats" VALUES(4,1,NULL,'Bob',NULL,NULL,NULL,1.25027565591153688728e+00);
INSERT INTO "seats" VALUES(5,0,1456074443980800032,'Ann',NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,NULL,'Guest',NULL,NULL,NULL,NULL);
CREATE TABLE settings (user_id INTEGER PRIMARY KEY, choices TEXT NOT NULL);
INSERT INTO "settings" VALUES(1456074443980800034,'{"theme": "ocean", "home_left": false, "text_board": false, "roll_by_hand": false, "forced_by_hand": false, "skip_done": false, "pings": true, "tutor": true}');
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
