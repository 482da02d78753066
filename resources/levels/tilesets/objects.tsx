<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="144" tileheight="126" tilecount="29" columns="0">
 <tile id="0" type="player">
  <image width="48" height="32" source="objects/player.png"/>
 </tile>
 <tile id="1" type="zone">
  <properties>
   <property name="hint" value=""/>
  </properties>
  <image width="48" height="48" source="objects/zone.png"/>
 </tile>
 <tile id="2" type="drum">
  <image width="16" height="24" source="objects/drum.png"/>
 </tile>
 <tile id="3" type="health">
  <properties>
   <property name="restocks" type="bool" value="false"/>
  </properties>
  <image width="16" height="12" source="objects/health.png"/>
 </tile>
 <tile id="4" type="spread_gun">
  <properties>
   <property name="restocks" type="bool" value="false"/>
  </properties>
  <image width="16" height="14" source="objects/spread_gun.png"/>
 </tile>
 <tile id="5" type="beam_gun">
  <properties>
   <property name="restocks" type="bool" value="false"/>
  </properties>
  <image width="16" height="14" source="objects/beam_gun.png"/>
 </tile>
 <tile id="6" type="grenade_gun">
  <properties>
   <property name="restocks" type="bool" value="false"/>
  </properties>
  <image width="16" height="14" source="objects/grenade_gun.png"/>
 </tile>
 <tile id="7" type="keycard">
  <properties>
   <property name="color" propertytype="key_color" value="red"/>
  </properties>
  <image width="16" height="12" source="objects/keycard_red.png"/>
 </tile>
 <tile id="8" type="keycard">
  <properties>
   <property name="color" propertytype="key_color" value="green"/>
  </properties>
  <image width="16" height="12" source="objects/keycard_green.png"/>
 </tile>
 <tile id="9" type="keycard">
  <properties>
   <property name="color" propertytype="key_color" value="blue"/>
  </properties>
  <image width="16" height="12" source="objects/keycard_blue.png"/>
 </tile>
 <tile id="10" type="locked_door">
  <properties>
   <property name="color" propertytype="key_color" value="red"/>
  </properties>
  <image width="16" height="48" source="objects/locked_door_red.png"/>
 </tile>
 <tile id="11" type="locked_door">
  <properties>
   <property name="color" propertytype="key_color" value="green"/>
  </properties>
  <image width="16" height="48" source="objects/locked_door_green.png"/>
 </tile>
 <tile id="12" type="locked_door">
  <properties>
   <property name="color" propertytype="key_color" value="blue"/>
  </properties>
  <image width="16" height="48" source="objects/locked_door_blue.png"/>
 </tile>
 <tile id="13" type="door">
  <image width="16" height="48" source="objects/door.png"/>
 </tile>
 <tile id="14" type="weak_door">
  <image width="16" height="48" source="objects/weak_door.png"/>
 </tile>
 <tile id="15" type="lift">
  <image width="48" height="8" source="objects/lift.png"/>
 </tile>
 <tile id="16" type="green_soldier">
  <image width="48" height="29" source="objects/green_soldier.png"/>
 </tile>
 <tile id="17" type="blue_soldier">
  <image width="48" height="33" source="objects/blue_soldier.png"/>
 </tile>
 <tile id="18" type="grey_drone">
  <image width="48" height="14" source="objects/grey_drone.png"/>
 </tile>
 <tile id="19" type="red_drone">
  <image width="48" height="12" source="objects/red_drone.png"/>
 </tile>
 <tile id="20" type="splitter">
  <image width="48" height="24" source="objects/splitter.png"/>
 </tile>
 <tile id="21" type="shard">
  <image width="16" height="12" source="objects/shard.png"/>
 </tile>
 <tile id="22" type="bomber">
  <image width="48" height="15" source="objects/bomber.png"/>
 </tile>
 <tile id="23" type="siege_walker">
  <image width="144" height="79" source="objects/siege_walker.png"/>
 </tile>
 <tile id="24" type="furnace">
  <image width="144" height="126" source="objects/furnace.png"/>
 </tile>
 <tile id="25" type="borer">
  <image width="144" height="64" source="objects/borer.png"/>
 </tile>
 <tile id="26" type="boss_door">
  <image width="16" height="48" source="objects/boss_door.png"/>
 </tile>
 <tile id="27" type="camera_lock">
  <image width="48" height="48" source="objects/camera_lock.png"/>
 </tile>
 <tile id="28" type="spawn_point">
  <image width="48" height="17" source="objects/spawn_point.png"/>
 </tile>
</tileset>
