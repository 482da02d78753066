<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mine" tilewidth="16" tileheight="16" tilecount="408" columns="24">
 <image source="mine.png" width="384" height="272"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="name" value="wall_cave"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="name" value="wall_deep"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="wall_planks"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="headframe"/>
   <property name="rows" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="crystals_green_large"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="crystals_violet_large"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="crystals_green"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="crystals_violet"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="columns" type="int" value="5"/>
   <property name="name" value="timber_frame"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="vein_green"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="vein_violet"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="stalagmites"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="stalactites"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="rails"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="stalactites_small"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="post"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="beam"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="tools"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="mushrooms"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="chain"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="lantern"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="fossil"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="hook"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="crate"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="waterfall"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="224" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="288" duration="100"/>
   <frame tileid="290" duration="100"/>
   <frame tileid="301" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="316" duration="100"/>
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="100"/>
   <frame tileid="287" duration="100"/>
   <frame tileid="289" duration="100"/>
   <frame tileid="291" duration="100"/>
   <frame tileid="302" duration="100"/>
   <frame tileid="304" duration="100"/>
   <frame tileid="306" duration="100"/>
   <frame tileid="317" duration="100"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="cart"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="cart_laden"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="scaffold"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="banner"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_right"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_left"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="100"/>
   <frame tileid="310" duration="100"/>
   <frame tileid="312" duration="100"/>
   <frame tileid="314" duration="100"/>
   <frame tileid="325" duration="100"/>
   <frame tileid="327" duration="100"/>
   <frame tileid="329" duration="100"/>
   <frame tileid="340" duration="100"/>
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="100"/>
   <frame tileid="311" duration="100"/>
   <frame tileid="313" duration="100"/>
   <frame tileid="315" duration="100"/>
   <frame tileid="326" duration="100"/>
   <frame tileid="328" duration="100"/>
   <frame tileid="330" duration="100"/>
   <frame tileid="341" duration="100"/>
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_down"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_up"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_danger"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="console"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="100"/>
   <frame tileid="334" duration="100"/>
   <frame tileid="336" duration="100"/>
   <frame tileid="338" duration="100"/>
   <frame tileid="349" duration="100"/>
   <frame tileid="351" duration="100"/>
   <frame tileid="353" duration="100"/>
   <frame tileid="364" duration="100"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="100"/>
   <frame tileid="335" duration="100"/>
   <frame tileid="337" duration="100"/>
   <frame tileid="339" duration="100"/>
   <frame tileid="350" duration="100"/>
   <frame tileid="352" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="365" duration="100"/>
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="hanging_lamp"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="spray"/>
   <property name="rows" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="277" duration="100"/>
   <frame tileid="318" duration="100"/>
   <frame tileid="320" duration="100"/>
   <frame tileid="342" duration="100"/>
   <frame tileid="344" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="366" duration="100"/>
   <frame tileid="368" duration="100"/>
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="100"/>
   <frame tileid="319" duration="100"/>
   <frame tileid="321" duration="100"/>
   <frame tileid="343" duration="100"/>
   <frame tileid="345" duration="100"/>
   <frame tileid="356" duration="100"/>
   <frame tileid="367" duration="100"/>
   <frame tileid="369" duration="100"/>
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="crates"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="100"/>
   <frame tileid="358" duration="100"/>
   <frame tileid="360" duration="100"/>
   <frame tileid="362" duration="100"/>
   <frame tileid="373" duration="100"/>
   <frame tileid="375" duration="100"/>
   <frame tileid="377" duration="100"/>
   <frame tileid="388" duration="100"/>
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="100"/>
   <frame tileid="359" duration="100"/>
   <frame tileid="361" duration="100"/>
   <frame tileid="363" duration="100"/>
   <frame tileid="374" duration="100"/>
   <frame tileid="376" duration="100"/>
   <frame tileid="378" duration="100"/>
   <frame tileid="389" duration="100"/>
  </animation>
 </tile>
</tileset>
