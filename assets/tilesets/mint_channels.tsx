<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mint_channels" tilewidth="16" tileheight="16" tilecount="432" columns="16">
 <image source="mint_channels.png" width="256" height="432" />
 <tile id="0">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="pit" type="bool" value="true" />
   <property name="piece" type="string" value="Shaft alone" />
  </properties>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="260" />
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="260" />
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="260" />
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="260" />
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
   <frame tileid="62" duration="260" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="260" />
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
   <frame tileid="66" duration="260" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="260" />
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
   <frame tileid="70" duration="260" />
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="260" />
   <frame tileid="72" duration="260" />
   <frame tileid="73" duration="260" />
   <frame tileid="74" duration="260" />
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="260" />
   <frame tileid="76" duration="260" />
   <frame tileid="77" duration="260" />
   <frame tileid="78" duration="260" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="260" />
   <frame tileid="80" duration="260" />
   <frame tileid="81" duration="260" />
   <frame tileid="82" duration="260" />
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="260" />
   <frame tileid="84" duration="260" />
   <frame tileid="85" duration="260" />
   <frame tileid="86" duration="260" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
   <frame tileid="89" duration="260" />
   <frame tileid="90" duration="260" />
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
   <frame tileid="94" duration="260" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
   <frame tileid="97" duration="260" />
   <frame tileid="98" duration="260" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
   <frame tileid="101" duration="260" />
   <frame tileid="102" duration="260" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="260" />
   <frame tileid="104" duration="260" />
   <frame tileid="105" duration="260" />
   <frame tileid="106" duration="260" />
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="260" />
   <frame tileid="108" duration="260" />
   <frame tileid="109" duration="260" />
   <frame tileid="110" duration="260" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="260" />
   <frame tileid="112" duration="260" />
   <frame tileid="113" duration="260" />
   <frame tileid="114" duration="260" />
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="260" />
   <frame tileid="116" duration="260" />
   <frame tileid="117" duration="260" />
   <frame tileid="118" duration="260" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="260" />
   <frame tileid="120" duration="260" />
   <frame tileid="121" duration="260" />
   <frame tileid="122" duration="260" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="260" />
   <frame tileid="124" duration="260" />
   <frame tileid="125" duration="260" />
   <frame tileid="126" duration="260" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="260" />
   <frame tileid="128" duration="260" />
   <frame tileid="129" duration="260" />
   <frame tileid="130" duration="260" />
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="260" />
   <frame tileid="132" duration="260" />
   <frame tileid="133" duration="260" />
   <frame tileid="134" duration="260" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
   <frame tileid="137" duration="260" />
   <frame tileid="138" duration="260" />
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="260" />
   <frame tileid="140" duration="260" />
   <frame tileid="141" duration="260" />
   <frame tileid="142" duration="260" />
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="260" />
   <frame tileid="144" duration="260" />
   <frame tileid="145" duration="260" />
   <frame tileid="146" duration="260" />
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="260" />
   <frame tileid="148" duration="260" />
   <frame tileid="149" duration="260" />
   <frame tileid="150" duration="260" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="260" />
   <frame tileid="152" duration="260" />
   <frame tileid="153" duration="260" />
   <frame tileid="154" duration="260" />
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="260" />
   <frame tileid="156" duration="260" />
   <frame tileid="157" duration="260" />
   <frame tileid="158" duration="260" />
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="260" />
   <frame tileid="160" duration="260" />
   <frame tileid="161" duration="260" />
   <frame tileid="162" duration="260" />
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="260" />
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
   <frame tileid="166" duration="260" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="260" />
   <frame tileid="168" duration="260" />
   <frame tileid="169" duration="260" />
   <frame tileid="170" duration="260" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="260" />
   <frame tileid="172" duration="260" />
   <frame tileid="173" duration="260" />
   <frame tileid="174" duration="260" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="260" />
   <frame tileid="176" duration="260" />
   <frame tileid="177" duration="260" />
   <frame tileid="178" duration="260" />
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="260" />
   <frame tileid="180" duration="260" />
   <frame tileid="181" duration="260" />
   <frame tileid="182" duration="260" />
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="260" />
   <frame tileid="184" duration="260" />
   <frame tileid="185" duration="260" />
   <frame tileid="186" duration="260" />
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="260" />
   <frame tileid="188" duration="260" />
   <frame tileid="189" duration="260" />
   <frame tileid="190" duration="260" />
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="260" />
   <frame tileid="192" duration="260" />
   <frame tileid="193" duration="260" />
   <frame tileid="194" duration="260" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="260" />
   <frame tileid="196" duration="260" />
   <frame tileid="197" duration="260" />
   <frame tileid="198" duration="260" />
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="260" />
   <frame tileid="200" duration="260" />
   <frame tileid="201" duration="260" />
   <frame tileid="202" duration="260" />
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="260" />
   <frame tileid="204" duration="260" />
   <frame tileid="205" duration="260" />
   <frame tileid="206" duration="260" />
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="260" />
   <frame tileid="208" duration="260" />
   <frame tileid="209" duration="260" />
   <frame tileid="210" duration="260" />
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="260" />
   <frame tileid="212" duration="260" />
   <frame tileid="213" duration="260" />
   <frame tileid="214" duration="260" />
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="260" />
   <frame tileid="216" duration="260" />
   <frame tileid="217" duration="260" />
   <frame tileid="218" duration="260" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="260" />
   <frame tileid="220" duration="260" />
   <frame tileid="221" duration="260" />
   <frame tileid="222" duration="260" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="260" />
   <frame tileid="224" duration="260" />
   <frame tileid="225" duration="260" />
   <frame tileid="226" duration="260" />
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="260" />
   <frame tileid="228" duration="260" />
   <frame tileid="229" duration="260" />
   <frame tileid="230" duration="260" />
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="piece" type="string" value="Molten gold alone" />
  </properties>
  <animation>
   <frame tileid="231" duration="260" />
   <frame tileid="232" duration="260" />
   <frame tileid="233" duration="260" />
   <frame tileid="234" duration="260" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="235" duration="260" />
   <frame tileid="236" duration="260" />
   <frame tileid="237" duration="260" />
   <frame tileid="238" duration="260" />
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="239" duration="260" />
   <frame tileid="240" duration="260" />
   <frame tileid="241" duration="260" />
   <frame tileid="242" duration="260" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="243" duration="260" />
   <frame tileid="244" duration="260" />
   <frame tileid="245" duration="260" />
   <frame tileid="246" duration="260" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="247" duration="260" />
   <frame tileid="248" duration="260" />
   <frame tileid="249" duration="260" />
   <frame tileid="250" duration="260" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="251" duration="260" />
   <frame tileid="252" duration="260" />
   <frame tileid="253" duration="260" />
   <frame tileid="254" duration="260" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="255" duration="260" />
   <frame tileid="256" duration="260" />
   <frame tileid="257" duration="260" />
   <frame tileid="258" duration="260" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="259" duration="260" />
   <frame tileid="260" duration="260" />
   <frame tileid="261" duration="260" />
   <frame tileid="262" duration="260" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="263" duration="260" />
   <frame tileid="264" duration="260" />
   <frame tileid="265" duration="260" />
   <frame tileid="266" duration="260" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="267" duration="260" />
   <frame tileid="268" duration="260" />
   <frame tileid="269" duration="260" />
   <frame tileid="270" duration="260" />
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="271" duration="260" />
   <frame tileid="272" duration="260" />
   <frame tileid="273" duration="260" />
   <frame tileid="274" duration="260" />
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="275" duration="260" />
   <frame tileid="276" duration="260" />
   <frame tileid="277" duration="260" />
   <frame tileid="278" duration="260" />
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="279" duration="260" />
   <frame tileid="280" duration="260" />
   <frame tileid="281" duration="260" />
   <frame tileid="282" duration="260" />
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="283" duration="260" />
   <frame tileid="284" duration="260" />
   <frame tileid="285" duration="260" />
   <frame tileid="286" duration="260" />
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="287" duration="260" />
   <frame tileid="288" duration="260" />
   <frame tileid="289" duration="260" />
   <frame tileid="290" duration="260" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="291" duration="260" />
   <frame tileid="292" duration="260" />
   <frame tileid="293" duration="260" />
   <frame tileid="294" duration="260" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="295" duration="260" />
   <frame tileid="296" duration="260" />
   <frame tileid="297" duration="260" />
   <frame tileid="298" duration="260" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="299" duration="260" />
   <frame tileid="300" duration="260" />
   <frame tileid="301" duration="260" />
   <frame tileid="302" duration="260" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="303" duration="260" />
   <frame tileid="304" duration="260" />
   <frame tileid="305" duration="260" />
   <frame tileid="306" duration="260" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="307" duration="260" />
   <frame tileid="308" duration="260" />
   <frame tileid="309" duration="260" />
   <frame tileid="310" duration="260" />
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="311" duration="260" />
   <frame tileid="312" duration="260" />
   <frame tileid="313" duration="260" />
   <frame tileid="314" duration="260" />
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="315" duration="260" />
   <frame tileid="316" duration="260" />
   <frame tileid="317" duration="260" />
   <frame tileid="318" duration="260" />
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="319" duration="260" />
   <frame tileid="320" duration="260" />
   <frame tileid="321" duration="260" />
   <frame tileid="322" duration="260" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="323" duration="260" />
   <frame tileid="324" duration="260" />
   <frame tileid="325" duration="260" />
   <frame tileid="326" duration="260" />
  </animation>
 </tile>
 <tile id="324">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="327" duration="260" />
   <frame tileid="328" duration="260" />
   <frame tileid="329" duration="260" />
   <frame tileid="330" duration="260" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="331" duration="260" />
   <frame tileid="332" duration="260" />
   <frame tileid="333" duration="260" />
   <frame tileid="334" duration="260" />
  </animation>
 </tile>
 <tile id="332">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="335" duration="260" />
   <frame tileid="336" duration="260" />
   <frame tileid="337" duration="260" />
   <frame tileid="338" duration="260" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="339" duration="260" />
   <frame tileid="340" duration="260" />
   <frame tileid="341" duration="260" />
   <frame tileid="342" duration="260" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="343" duration="260" />
   <frame tileid="344" duration="260" />
   <frame tileid="345" duration="260" />
   <frame tileid="346" duration="260" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="347" duration="260" />
   <frame tileid="348" duration="260" />
   <frame tileid="349" duration="260" />
   <frame tileid="350" duration="260" />
  </animation>
 </tile>
 <tile id="348">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="351" duration="260" />
   <frame tileid="352" duration="260" />
   <frame tileid="353" duration="260" />
   <frame tileid="354" duration="260" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="355" duration="260" />
   <frame tileid="356" duration="260" />
   <frame tileid="357" duration="260" />
   <frame tileid="358" duration="260" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="359" duration="260" />
   <frame tileid="360" duration="260" />
   <frame tileid="361" duration="260" />
   <frame tileid="362" duration="260" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="363" duration="260" />
   <frame tileid="364" duration="260" />
   <frame tileid="365" duration="260" />
   <frame tileid="366" duration="260" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="367" duration="260" />
   <frame tileid="368" duration="260" />
   <frame tileid="369" duration="260" />
   <frame tileid="370" duration="260" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="371" duration="260" />
   <frame tileid="372" duration="260" />
   <frame tileid="373" duration="260" />
   <frame tileid="374" duration="260" />
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="375" duration="260" />
   <frame tileid="376" duration="260" />
   <frame tileid="377" duration="260" />
   <frame tileid="378" duration="260" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="379" duration="260" />
   <frame tileid="380" duration="260" />
   <frame tileid="381" duration="260" />
   <frame tileid="382" duration="260" />
  </animation>
 </tile>
 <tile id="380">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="383" duration="260" />
   <frame tileid="384" duration="260" />
   <frame tileid="385" duration="260" />
   <frame tileid="386" duration="260" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="387" duration="260" />
   <frame tileid="388" duration="260" />
   <frame tileid="389" duration="260" />
   <frame tileid="390" duration="260" />
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="391" duration="260" />
   <frame tileid="392" duration="260" />
   <frame tileid="393" duration="260" />
   <frame tileid="394" duration="260" />
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="395" duration="260" />
   <frame tileid="396" duration="260" />
   <frame tileid="397" duration="260" />
   <frame tileid="398" duration="260" />
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="399" duration="260" />
   <frame tileid="400" duration="260" />
   <frame tileid="401" duration="260" />
   <frame tileid="402" duration="260" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="403" duration="260" />
   <frame tileid="404" duration="260" />
   <frame tileid="405" duration="260" />
   <frame tileid="406" duration="260" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="407" duration="260" />
   <frame tileid="408" duration="260" />
   <frame tileid="409" duration="260" />
   <frame tileid="410" duration="260" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="411" duration="260" />
   <frame tileid="412" duration="260" />
   <frame tileid="413" duration="260" />
   <frame tileid="414" duration="260" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="415" duration="260" />
   <frame tileid="416" duration="260" />
   <frame tileid="417" duration="260" />
   <frame tileid="418" duration="260" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="Pool alone" />
  </properties>
  <animation>
   <frame tileid="419" duration="260" />
   <frame tileid="420" duration="260" />
   <frame tileid="421" duration="260" />
   <frame tileid="422" duration="260" />
  </animation>
 </tile>
 <tile id="420">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Shaft" type="mixed" tile="0">
   <wangcolor name="Shaft" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="4" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="5" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="6" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="8" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="16" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="17" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="19" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="32" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="35" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="38" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="43" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="44" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Molten gold" type="mixed" tile="47">
   <wangcolor name="Molten gold" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="55" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="63" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="67" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="71" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="75" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="79" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="87" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="91" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="95" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="99" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="107" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="111" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="115" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="123" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="159" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="163" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="171" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="175" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="179" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="187" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="191" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="195" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="199" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="203" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="211" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="215" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="219" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="223" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Pool" type="mixed" tile="235">
   <wangcolor name="Pool" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="235" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="239" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="243" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="247" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="251" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="255" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="259" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="263" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="267" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="271" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="275" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="279" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="283" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="287" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="291" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="295" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="299" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="303" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="307" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="311" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="315" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="319" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="323" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="327" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="331" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="335" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="343" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="347" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="351" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="355" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="359" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="363" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="367" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="371" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="375" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="379" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="383" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="387" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="391" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="399" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="403" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="407" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="411" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="415" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
