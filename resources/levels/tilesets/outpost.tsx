<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outpost" tilewidth="16" tileheight="16" tilecount="408" columns="24">
 <image source="outpost.png" width="384" height="272"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="wall_bunker"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="wall_planks"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="name" value="wall_cave"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="watchtower"/>
   <property name="rows" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="radio_mast"/>
   <property name="rows" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="pine_large"/>
   <property name="rows" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="pine_small"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="dead_tree"/>
   <property name="rows" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="window"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="columns" type="int" value="5"/>
   <property name="name" value="tent"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="window_lit"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="post"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="fern"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="lamp_post"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sandbags"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="name" value="truck"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="vines"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="pyre"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="fence"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="scaffold"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="sandbags_large"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="chain"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="bush"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="lockers"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="hook"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="bush_wide"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="map_board"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="army_crates"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_right"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_left"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_down"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_up"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_danger"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="crate"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="console"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="hanging_lamp"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="crates"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="banner"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
