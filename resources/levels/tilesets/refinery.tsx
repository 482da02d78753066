<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="refinery" tilewidth="16" tileheight="16" tilecount="336" columns="24">
 <image source="refinery.png" width="384" height="224"/>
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
 </tile>
 <tile id="139">
  <properties>
   <property name="columns" type="int" value="2"/>
   <property name="name" value="fan"/>
   <property name="rows" type="int" value="2"/>
  </properties>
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
