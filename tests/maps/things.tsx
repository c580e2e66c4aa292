<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="16" tilecount="2" columns="0">
 <tile id="0"/>
 <tile id="1" type="switch"/>
</tileset>
