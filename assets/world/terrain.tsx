<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="16" tileheight="16" tilecount="10" columns="10">
 <image source="terrain.png" width="160" height="16"/>
 <tile id="0" type="cave"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="masonry"/>
 <tile id="3" type="water"/>
 <tile id="4" type="cracked"/>
 <tile id="5" type="vines"/>
 <tile id="6" type="ledge"/>
 <tile id="7" type="thorns"/>
 <tile id="8" type="rubble"/>
 <tile id="9" type="slag"/>
</tileset>
