<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="refinery" tilewidth="16" tileheight="16" tilecount="408" columns="24">
 <image source="refinery.png" width="384" height="272"/>
 <tile id="0">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="wall_brick"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="wall_corrugated"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="wall_concrete"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="tank"/>
   <property name="rows" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="name" value="tank_wide"/>
   <property name="rows" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="chimney"/>
   <property name="rows" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="pipe_vertical"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="pipe_horizontal"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="flange_vertical"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="flange_horizontal"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="columns" type="int" value="5"/>
   <property name="name" value="sphere_tank"/>
   <property name="rows" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="columns" type="int" value="6"/>
   <property name="name" value="pump_jack"/>
   <property name="rows" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="pipe_down_right"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="pipe_down_left"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="pipe_up_right"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="columns" type="int" value="4"/>
   <property name="name" value="boiler"/>
   <property name="rows" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="135" duration="100"/>
   <frame tileid="278" duration="100"/>
   <frame tileid="282" duration="100"/>
   <frame tileid="315" duration="100"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="100"/>
   <frame tileid="279" duration="100"/>
   <frame tileid="283" duration="100"/>
   <frame tileid="316" duration="100"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="100"/>
   <frame tileid="280" duration="100"/>
   <frame tileid="284" duration="100"/>
   <frame tileid="317" duration="100"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="100"/>
   <frame tileid="281" duration="100"/>
   <frame tileid="285" duration="100"/>
   <frame tileid="318" duration="100"/>
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="fan"/>
   <property name="rows" type="int" value="2"/>
  </properties>
  <animation>
   <frame tileid="139" duration="100"/>
   <frame tileid="272" duration="100"/>
   <frame tileid="286" duration="100"/>
   <frame tileid="319" duration="100"/>
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="100"/>
   <frame tileid="273" duration="100"/>
   <frame tileid="287" duration="100"/>
   <frame tileid="320" duration="100"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="pipe_up_left"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="window"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="valve"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="100"/>
   <frame tileid="302" duration="100"/>
   <frame tileid="306" duration="100"/>
   <frame tileid="339" duration="100"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="100"/>
   <frame tileid="303" duration="100"/>
   <frame tileid="307" duration="100"/>
   <frame tileid="340" duration="100"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="100"/>
   <frame tileid="304" duration="100"/>
   <frame tileid="308" duration="100"/>
   <frame tileid="341" duration="100"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="100"/>
   <frame tileid="305" duration="100"/>
   <frame tileid="309" duration="100"/>
   <frame tileid="342" duration="100"/>
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="100"/>
   <frame tileid="296" duration="100"/>
   <frame tileid="310" duration="100"/>
   <frame tileid="343" duration="100"/>
  </animation>
 </tile>
 <tile id="164">
  <animation>
   <frame tileid="164" duration="100"/>
   <frame tileid="297" duration="100"/>
   <frame tileid="311" duration="100"/>
   <frame tileid="344" duration="100"/>
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="girder_vertical"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="girder_horizontal"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="100"/>
   <frame tileid="326" duration="100"/>
   <frame tileid="330" duration="100"/>
   <frame tileid="363" duration="100"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="100"/>
   <frame tileid="327" duration="100"/>
   <frame tileid="331" duration="100"/>
   <frame tileid="364" duration="100"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="100"/>
   <frame tileid="328" duration="100"/>
   <frame tileid="332" duration="100"/>
   <frame tileid="365" duration="100"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="100"/>
   <frame tileid="329" duration="100"/>
   <frame tileid="333" duration="100"/>
   <frame tileid="366" duration="100"/>
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="fence"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="railing"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="post"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="100"/>
   <frame tileid="350" duration="100"/>
   <frame tileid="354" duration="100"/>
   <frame tileid="387" duration="100"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="100"/>
   <frame tileid="351" duration="100"/>
   <frame tileid="355" duration="100"/>
   <frame tileid="388" duration="100"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="100"/>
   <frame tileid="352" duration="100"/>
   <frame tileid="356" duration="100"/>
   <frame tileid="389" duration="100"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="100"/>
   <frame tileid="353" duration="100"/>
   <frame tileid="357" duration="100"/>
   <frame tileid="390" duration="100"/>
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="chain"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="lamp_post"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="scaffold"/>
   <property name="repeat" type="bool" value="true"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="hook"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_right"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_left"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_down"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_up"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="sign_danger"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="hanging_lamp"/>
   <property name="rows" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="crate"/>
   <property name="rows" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="columns" type="int" value="3"/>
   <property name="name" value="crates"/>
   <property name="rows" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="columns" type="int" value="1"/>
   <property name="name" value="banner"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="console"/>
   <property name="rows" type="int" value="2"/>
  </properties>
 </tile>
</tileset>
