<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outpost" tilewidth="16" tileheight="16" tilecount="432" columns="24">
 <image source="outpost.png" width="384" height="288"/>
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
  <animation>
   <frame tileid="216" duration="100"/>
   <frame tileid="324" duration="100"/>
   <frame tileid="327" duration="100"/>
   <frame tileid="330" duration="100"/>
   <frame tileid="343" duration="100"/>
   <frame tileid="357" duration="100"/>
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="100"/>
   <frame tileid="325" duration="100"/>
   <frame tileid="328" duration="100"/>
   <frame tileid="331" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="358" duration="100"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="100"/>
   <frame tileid="326" duration="100"/>
   <frame tileid="329" duration="100"/>
   <frame tileid="332" duration="100"/>
   <frame tileid="345" duration="100"/>
   <frame tileid="359" duration="100"/>
  </animation>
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
 <tile id="240">
  <animation>
   <frame tileid="240" duration="100"/>
   <frame tileid="348" duration="100"/>
   <frame tileid="351" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="367" duration="100"/>
   <frame tileid="381" duration="100"/>
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="100"/>
   <frame tileid="349" duration="100"/>
   <frame tileid="352" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="368" duration="100"/>
   <frame tileid="382" duration="100"/>
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="100"/>
   <frame tileid="350" duration="100"/>
   <frame tileid="353" duration="100"/>
   <frame tileid="356" duration="100"/>
   <frame tileid="369" duration="100"/>
   <frame tileid="383" duration="100"/>
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="hook"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="100"/>
   <frame tileid="372" duration="100"/>
   <frame tileid="375" duration="100"/>
   <frame tileid="378" duration="100"/>
   <frame tileid="391" duration="100"/>
   <frame tileid="405" duration="100"/>
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="100"/>
   <frame tileid="373" duration="100"/>
   <frame tileid="376" duration="100"/>
   <frame tileid="379" duration="100"/>
   <frame tileid="392" duration="100"/>
   <frame tileid="406" duration="100"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="100"/>
   <frame tileid="374" duration="100"/>
   <frame tileid="377" duration="100"/>
   <frame tileid="380" duration="100"/>
   <frame tileid="393" duration="100"/>
   <frame tileid="407" duration="100"/>
  </animation>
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
 <tile id="287">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="banner_cords"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="100"/>
   <frame tileid="396" duration="100"/>
   <frame tileid="399" duration="100"/>
   <frame tileid="402" duration="100"/>
   <frame tileid="415" duration="100"/>
   <frame tileid="429" duration="100"/>
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="100"/>
   <frame tileid="397" duration="100"/>
   <frame tileid="400" duration="100"/>
   <frame tileid="403" duration="100"/>
   <frame tileid="416" duration="100"/>
   <frame tileid="430" duration="100"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="100"/>
   <frame tileid="398" duration="100"/>
   <frame tileid="401" duration="100"/>
   <frame tileid="404" duration="100"/>
   <frame tileid="417" duration="100"/>
   <frame tileid="431" duration="100"/>
  </animation>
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
