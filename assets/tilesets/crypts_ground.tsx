<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="crypts_ground" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="crypts_ground.png" width="256" height="208" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="slate" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" type="string" value="worn" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="piece" type="string" value="chalky" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="piece" type="string" value="tiled" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="3" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="piece" type="string" value="night" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="piece" type="string" value="gilt" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="piece" type="string" value="clay" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="4" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="water 0" />
   <property name="wide" type="int" value="4" />
   <property name="tall" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="108" duration="380" />
   <frame tileid="156" duration="380" />
   <frame tileid="160" duration="380" />
   <frame tileid="164" duration="380" />
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="109" duration="380" />
   <frame tileid="157" duration="380" />
   <frame tileid="161" duration="380" />
   <frame tileid="165" duration="380" />
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="110" duration="380" />
   <frame tileid="158" duration="380" />
   <frame tileid="162" duration="380" />
   <frame tileid="166" duration="380" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="111" duration="380" />
   <frame tileid="159" duration="380" />
   <frame tileid="163" duration="380" />
   <frame tileid="167" duration="380" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="124" duration="380" />
   <frame tileid="172" duration="380" />
   <frame tileid="176" duration="380" />
   <frame tileid="180" duration="380" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="125" duration="380" />
   <frame tileid="173" duration="380" />
   <frame tileid="177" duration="380" />
   <frame tileid="181" duration="380" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="126" duration="380" />
   <frame tileid="174" duration="380" />
   <frame tileid="178" duration="380" />
   <frame tileid="182" duration="380" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="127" duration="380" />
   <frame tileid="175" duration="380" />
   <frame tileid="179" duration="380" />
   <frame tileid="183" duration="380" />
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="140" duration="380" />
   <frame tileid="188" duration="380" />
   <frame tileid="192" duration="380" />
   <frame tileid="196" duration="380" />
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="141" duration="380" />
   <frame tileid="189" duration="380" />
   <frame tileid="193" duration="380" />
   <frame tileid="197" duration="380" />
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="142" duration="380" />
   <frame tileid="190" duration="380" />
   <frame tileid="194" duration="380" />
   <frame tileid="198" duration="380" />
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="143" duration="380" />
   <frame tileid="191" duration="380" />
   <frame tileid="195" duration="380" />
   <frame tileid="199" duration="380" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="quay" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="kerb west" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="kerb east" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="kerb south" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
