<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="terrain.png" width="64" height="16"/>
 <tile id="0" type="cave"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="masonry"/>
 <tile id="3" type="water"/>
</tileset>
