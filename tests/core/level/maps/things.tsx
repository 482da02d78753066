<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="24" tileheight="40" tilecount="2" columns="0" objectalignment="bottom">
 <tileoffset x="3" y="-2"/>
 <tile id="0" type="drum">
  <image width="20" height="40" source="tall.png"/>
 </tile>
 <tile id="2" type="keycard">
  <properties>
   <property name="color" value="red"/>
   <property name="shiny" type="bool" value="true"/>
  </properties>
  <image width="24" height="8" source="wide.png"/>
 </tile>
</tileset>
