<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="16" tileheight="16" tilecount="9" columns="9">
 <image source="terrain.png" width="144" height="16"/>
 <tile id="0" type="cave"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="masonry"/>
 <tile id="3" type="water"/>
 <tile id="4" type="cracked"/>
 <tile id="5" type="vines"/>
 <tile id="6" type="ledge"/>
 <tile id="7" type="thorns"/>
 <tile id="8" type="rubble"/>
</tileset>
