<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="channels" tilewidth="16" tileheight="16" tilecount="512" columns="16">
 <image source="channels.png" width="256" height="512" />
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
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="pit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="pit" type="bool" value="true" />
   <property name="piece" type="string" value="Chasm alone" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="94" duration="320" />
   <frame tileid="95" duration="320" />
   <frame tileid="96" duration="320" />
   <frame tileid="97" duration="320" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="98" duration="320" />
   <frame tileid="99" duration="320" />
   <frame tileid="100" duration="320" />
   <frame tileid="101" duration="320" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="102" duration="320" />
   <frame tileid="103" duration="320" />
   <frame tileid="104" duration="320" />
   <frame tileid="105" duration="320" />
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="106" duration="320" />
   <frame tileid="107" duration="320" />
   <frame tileid="108" duration="320" />
   <frame tileid="109" duration="320" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="110" duration="320" />
   <frame tileid="111" duration="320" />
   <frame tileid="112" duration="320" />
   <frame tileid="113" duration="320" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="114" duration="320" />
   <frame tileid="115" duration="320" />
   <frame tileid="116" duration="320" />
   <frame tileid="117" duration="320" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="118" duration="320" />
   <frame tileid="119" duration="320" />
   <frame tileid="120" duration="320" />
   <frame tileid="121" duration="320" />
  </animation>
 </tile>
 <tile id="119">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="122" duration="320" />
   <frame tileid="123" duration="320" />
   <frame tileid="124" duration="320" />
   <frame tileid="125" duration="320" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="126" duration="320" />
   <frame tileid="127" duration="320" />
   <frame tileid="128" duration="320" />
   <frame tileid="129" duration="320" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="130" duration="320" />
   <frame tileid="131" duration="320" />
   <frame tileid="132" duration="320" />
   <frame tileid="133" duration="320" />
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="134" duration="320" />
   <frame tileid="135" duration="320" />
   <frame tileid="136" duration="320" />
   <frame tileid="137" duration="320" />
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="138" duration="320" />
   <frame tileid="139" duration="320" />
   <frame tileid="140" duration="320" />
   <frame tileid="141" duration="320" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="142" duration="320" />
   <frame tileid="143" duration="320" />
   <frame tileid="144" duration="320" />
   <frame tileid="145" duration="320" />
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="146" duration="320" />
   <frame tileid="147" duration="320" />
   <frame tileid="148" duration="320" />
   <frame tileid="149" duration="320" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="150" duration="320" />
   <frame tileid="151" duration="320" />
   <frame tileid="152" duration="320" />
   <frame tileid="153" duration="320" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="154" duration="320" />
   <frame tileid="155" duration="320" />
   <frame tileid="156" duration="320" />
   <frame tileid="157" duration="320" />
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="158" duration="320" />
   <frame tileid="159" duration="320" />
   <frame tileid="160" duration="320" />
   <frame tileid="161" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="162" duration="320" />
   <frame tileid="163" duration="320" />
   <frame tileid="164" duration="320" />
   <frame tileid="165" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="166" duration="320" />
   <frame tileid="167" duration="320" />
   <frame tileid="168" duration="320" />
   <frame tileid="169" duration="320" />
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="170" duration="320" />
   <frame tileid="171" duration="320" />
   <frame tileid="172" duration="320" />
   <frame tileid="173" duration="320" />
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="water" type="bool" value="true" />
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
  <animation>
   <frame tileid="174" duration="320" />
   <frame tileid="175" duration="320" />
   <frame tileid="176" duration="320" />
   <frame tileid="177" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="178" duration="320" />
   <frame tileid="179" duration="320" />
   <frame tileid="180" duration="320" />
   <frame tileid="181" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="182" duration="320" />
   <frame tileid="183" duration="320" />
   <frame tileid="184" duration="320" />
   <frame tileid="185" duration="320" />
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="186" duration="320" />
   <frame tileid="187" duration="320" />
   <frame tileid="188" duration="320" />
   <frame tileid="189" duration="320" />
  </animation>
 </tile>
 <tile id="187">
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
  <animation>
   <frame tileid="190" duration="320" />
   <frame tileid="191" duration="320" />
   <frame tileid="192" duration="320" />
   <frame tileid="193" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="194" duration="320" />
   <frame tileid="195" duration="320" />
   <frame tileid="196" duration="320" />
   <frame tileid="197" duration="320" />
  </animation>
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
  <animation>
   <frame tileid="198" duration="320" />
   <frame tileid="199" duration="320" />
   <frame tileid="200" duration="320" />
   <frame tileid="201" duration="320" />
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="202" duration="320" />
   <frame tileid="203" duration="320" />
   <frame tileid="204" duration="320" />
   <frame tileid="205" duration="320" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="206" duration="320" />
   <frame tileid="207" duration="320" />
   <frame tileid="208" duration="320" />
   <frame tileid="209" duration="320" />
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="210" duration="320" />
   <frame tileid="211" duration="320" />
   <frame tileid="212" duration="320" />
   <frame tileid="213" duration="320" />
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="214" duration="320" />
   <frame tileid="215" duration="320" />
   <frame tileid="216" duration="320" />
   <frame tileid="217" duration="320" />
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="218" duration="320" />
   <frame tileid="219" duration="320" />
   <frame tileid="220" duration="320" />
   <frame tileid="221" duration="320" />
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="222" duration="320" />
   <frame tileid="223" duration="320" />
   <frame tileid="224" duration="320" />
   <frame tileid="225" duration="320" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="226" duration="320" />
   <frame tileid="227" duration="320" />
   <frame tileid="228" duration="320" />
   <frame tileid="229" duration="320" />
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="230" duration="320" />
   <frame tileid="231" duration="320" />
   <frame tileid="232" duration="320" />
   <frame tileid="233" duration="320" />
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="234" duration="320" />
   <frame tileid="235" duration="320" />
   <frame tileid="236" duration="320" />
   <frame tileid="237" duration="320" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="238" duration="320" />
   <frame tileid="239" duration="320" />
   <frame tileid="240" duration="320" />
   <frame tileid="241" duration="320" />
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="242" duration="320" />
   <frame tileid="243" duration="320" />
   <frame tileid="244" duration="320" />
   <frame tileid="245" duration="320" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="246" duration="320" />
   <frame tileid="247" duration="320" />
   <frame tileid="248" duration="320" />
   <frame tileid="249" duration="320" />
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="250" duration="320" />
   <frame tileid="251" duration="320" />
   <frame tileid="252" duration="320" />
   <frame tileid="253" duration="320" />
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="254" duration="320" />
   <frame tileid="255" duration="320" />
   <frame tileid="256" duration="320" />
   <frame tileid="257" duration="320" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="258" duration="320" />
   <frame tileid="259" duration="320" />
   <frame tileid="260" duration="320" />
   <frame tileid="261" duration="320" />
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="262" duration="320" />
   <frame tileid="263" duration="320" />
   <frame tileid="264" duration="320" />
   <frame tileid="265" duration="320" />
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="266" duration="320" />
   <frame tileid="267" duration="320" />
   <frame tileid="268" duration="320" />
   <frame tileid="269" duration="320" />
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="270" duration="320" />
   <frame tileid="271" duration="320" />
   <frame tileid="272" duration="320" />
   <frame tileid="273" duration="320" />
  </animation>
 </tile>
 <tile id="271">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="274" duration="320" />
   <frame tileid="275" duration="320" />
   <frame tileid="276" duration="320" />
   <frame tileid="277" duration="320" />
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="278" duration="320" />
   <frame tileid="279" duration="320" />
   <frame tileid="280" duration="320" />
   <frame tileid="281" duration="320" />
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="282" duration="320" />
   <frame tileid="283" duration="320" />
   <frame tileid="284" duration="320" />
   <frame tileid="285" duration="320" />
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="286" duration="320" />
   <frame tileid="287" duration="320" />
   <frame tileid="288" duration="320" />
   <frame tileid="289" duration="320" />
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="290" duration="320" />
   <frame tileid="291" duration="320" />
   <frame tileid="292" duration="320" />
   <frame tileid="293" duration="320" />
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="294" duration="320" />
   <frame tileid="295" duration="320" />
   <frame tileid="296" duration="320" />
   <frame tileid="297" duration="320" />
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
   <property name="piece" type="string" value="Pool alone" />
  </properties>
  <animation>
   <frame tileid="298" duration="320" />
   <frame tileid="299" duration="320" />
   <frame tileid="300" duration="320" />
   <frame tileid="301" duration="320" />
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="302" duration="320" />
   <frame tileid="303" duration="320" />
   <frame tileid="304" duration="320" />
   <frame tileid="305" duration="320" />
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="306" duration="320" />
   <frame tileid="307" duration="320" />
   <frame tileid="308" duration="320" />
   <frame tileid="309" duration="320" />
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="310" duration="320" />
   <frame tileid="311" duration="320" />
   <frame tileid="312" duration="320" />
   <frame tileid="313" duration="320" />
  </animation>
 </tile>
 <tile id="311">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="314" duration="320" />
   <frame tileid="315" duration="320" />
   <frame tileid="316" duration="320" />
   <frame tileid="317" duration="320" />
  </animation>
 </tile>
 <tile id="315">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="318" duration="320" />
   <frame tileid="319" duration="320" />
   <frame tileid="320" duration="320" />
   <frame tileid="321" duration="320" />
  </animation>
 </tile>
 <tile id="319">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="322" duration="320" />
   <frame tileid="323" duration="320" />
   <frame tileid="324" duration="320" />
   <frame tileid="325" duration="320" />
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="326" duration="320" />
   <frame tileid="327" duration="320" />
   <frame tileid="328" duration="320" />
   <frame tileid="329" duration="320" />
  </animation>
 </tile>
 <tile id="327">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="330" duration="320" />
   <frame tileid="331" duration="320" />
   <frame tileid="332" duration="320" />
   <frame tileid="333" duration="320" />
  </animation>
 </tile>
 <tile id="331">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="334" duration="320" />
   <frame tileid="335" duration="320" />
   <frame tileid="336" duration="320" />
   <frame tileid="337" duration="320" />
  </animation>
 </tile>
 <tile id="335">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="338" duration="320" />
   <frame tileid="339" duration="320" />
   <frame tileid="340" duration="320" />
   <frame tileid="341" duration="320" />
  </animation>
 </tile>
 <tile id="339">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="342" duration="320" />
   <frame tileid="343" duration="320" />
   <frame tileid="344" duration="320" />
   <frame tileid="345" duration="320" />
  </animation>
 </tile>
 <tile id="343">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="346" duration="320" />
   <frame tileid="347" duration="320" />
   <frame tileid="348" duration="320" />
   <frame tileid="349" duration="320" />
  </animation>
 </tile>
 <tile id="347">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="350" duration="320" />
   <frame tileid="351" duration="320" />
   <frame tileid="352" duration="320" />
   <frame tileid="353" duration="320" />
  </animation>
 </tile>
 <tile id="351">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="354" duration="320" />
   <frame tileid="355" duration="320" />
   <frame tileid="356" duration="320" />
   <frame tileid="357" duration="320" />
  </animation>
 </tile>
 <tile id="355">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="358" duration="320" />
   <frame tileid="359" duration="320" />
   <frame tileid="360" duration="320" />
   <frame tileid="361" duration="320" />
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="362" duration="320" />
   <frame tileid="363" duration="320" />
   <frame tileid="364" duration="320" />
   <frame tileid="365" duration="320" />
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="366" duration="320" />
   <frame tileid="367" duration="320" />
   <frame tileid="368" duration="320" />
   <frame tileid="369" duration="320" />
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="370" duration="320" />
   <frame tileid="371" duration="320" />
   <frame tileid="372" duration="320" />
   <frame tileid="373" duration="320" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="374" duration="320" />
   <frame tileid="375" duration="320" />
   <frame tileid="376" duration="320" />
   <frame tileid="377" duration="320" />
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="378" duration="320" />
   <frame tileid="379" duration="320" />
   <frame tileid="380" duration="320" />
   <frame tileid="381" duration="320" />
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="382" duration="320" />
   <frame tileid="383" duration="320" />
   <frame tileid="384" duration="320" />
   <frame tileid="385" duration="320" />
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="386" duration="320" />
   <frame tileid="387" duration="320" />
   <frame tileid="388" duration="320" />
   <frame tileid="389" duration="320" />
  </animation>
 </tile>
 <tile id="387">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="390" duration="320" />
   <frame tileid="391" duration="320" />
   <frame tileid="392" duration="320" />
   <frame tileid="393" duration="320" />
  </animation>
 </tile>
 <tile id="391">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="394" duration="320" />
   <frame tileid="395" duration="320" />
   <frame tileid="396" duration="320" />
   <frame tileid="397" duration="320" />
  </animation>
 </tile>
 <tile id="395">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="398" duration="320" />
   <frame tileid="399" duration="320" />
   <frame tileid="400" duration="320" />
   <frame tileid="401" duration="320" />
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="402" duration="320" />
   <frame tileid="403" duration="320" />
   <frame tileid="404" duration="320" />
   <frame tileid="405" duration="320" />
  </animation>
 </tile>
 <tile id="403">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="406" duration="320" />
   <frame tileid="407" duration="320" />
   <frame tileid="408" duration="320" />
   <frame tileid="409" duration="320" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="410" duration="320" />
   <frame tileid="411" duration="320" />
   <frame tileid="412" duration="320" />
   <frame tileid="413" duration="320" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="414" duration="320" />
   <frame tileid="415" duration="320" />
   <frame tileid="416" duration="320" />
   <frame tileid="417" duration="320" />
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="418" duration="320" />
   <frame tileid="419" duration="320" />
   <frame tileid="420" duration="320" />
   <frame tileid="421" duration="320" />
  </animation>
 </tile>
 <tile id="419">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="422" duration="320" />
   <frame tileid="423" duration="320" />
   <frame tileid="424" duration="320" />
   <frame tileid="425" duration="320" />
  </animation>
 </tile>
 <tile id="423">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="426" duration="320" />
   <frame tileid="427" duration="320" />
   <frame tileid="428" duration="320" />
   <frame tileid="429" duration="320" />
  </animation>
 </tile>
 <tile id="427">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="430" duration="320" />
   <frame tileid="431" duration="320" />
   <frame tileid="432" duration="320" />
   <frame tileid="433" duration="320" />
  </animation>
 </tile>
 <tile id="431">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="434" duration="320" />
   <frame tileid="435" duration="320" />
   <frame tileid="436" duration="320" />
   <frame tileid="437" duration="320" />
  </animation>
 </tile>
 <tile id="435">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="438" duration="320" />
   <frame tileid="439" duration="320" />
   <frame tileid="440" duration="320" />
   <frame tileid="441" duration="320" />
  </animation>
 </tile>
 <tile id="439">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="442" duration="320" />
   <frame tileid="443" duration="320" />
   <frame tileid="444" duration="320" />
   <frame tileid="445" duration="320" />
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="446" duration="320" />
   <frame tileid="447" duration="320" />
   <frame tileid="448" duration="320" />
   <frame tileid="449" duration="320" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="450" duration="320" />
   <frame tileid="451" duration="320" />
   <frame tileid="452" duration="320" />
   <frame tileid="453" duration="320" />
  </animation>
 </tile>
 <tile id="451">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="454" duration="320" />
   <frame tileid="455" duration="320" />
   <frame tileid="456" duration="320" />
   <frame tileid="457" duration="320" />
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="458" duration="320" />
   <frame tileid="459" duration="320" />
   <frame tileid="460" duration="320" />
   <frame tileid="461" duration="320" />
  </animation>
 </tile>
 <tile id="459">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="462" duration="320" />
   <frame tileid="463" duration="320" />
   <frame tileid="464" duration="320" />
   <frame tileid="465" duration="320" />
  </animation>
 </tile>
 <tile id="463">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="466" duration="320" />
   <frame tileid="467" duration="320" />
   <frame tileid="468" duration="320" />
   <frame tileid="469" duration="320" />
  </animation>
 </tile>
 <tile id="467">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="470" duration="320" />
   <frame tileid="471" duration="320" />
   <frame tileid="472" duration="320" />
   <frame tileid="473" duration="320" />
  </animation>
 </tile>
 <tile id="471">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="474" duration="320" />
   <frame tileid="475" duration="320" />
   <frame tileid="476" duration="320" />
   <frame tileid="477" duration="320" />
  </animation>
 </tile>
 <tile id="475">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="478" duration="320" />
   <frame tileid="479" duration="320" />
   <frame tileid="480" duration="320" />
   <frame tileid="481" duration="320" />
  </animation>
 </tile>
 <tile id="479">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="482" duration="320" />
   <frame tileid="483" duration="320" />
   <frame tileid="484" duration="320" />
   <frame tileid="485" duration="320" />
  </animation>
 </tile>
 <tile id="483">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="486" duration="320" />
   <frame tileid="487" duration="320" />
   <frame tileid="488" duration="320" />
   <frame tileid="489" duration="320" />
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="490" duration="320" />
   <frame tileid="491" duration="320" />
   <frame tileid="492" duration="320" />
   <frame tileid="493" duration="320" />
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="494" duration="320" />
   <frame tileid="495" duration="320" />
   <frame tileid="496" duration="320" />
   <frame tileid="497" duration="320" />
  </animation>
 </tile>
 <tile id="495">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="498" duration="320" />
   <frame tileid="499" duration="320" />
   <frame tileid="500" duration="320" />
   <frame tileid="501" duration="320" />
  </animation>
 </tile>
 <tile id="499">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="502" duration="320" />
   <frame tileid="503" duration="320" />
   <frame tileid="504" duration="320" />
   <frame tileid="505" duration="320" />
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="water" type="bool" value="true" />
   <property name="piece" type="string" value="Stream alone" />
  </properties>
  <animation>
   <frame tileid="506" duration="320" />
   <frame tileid="507" duration="320" />
   <frame tileid="508" duration="320" />
   <frame tileid="509" duration="320" />
  </animation>
 </tile>
 <tile id="507">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="water" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="509">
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
  <wangset name="Chasm" type="mixed" tile="47">
   <wangcolor name="Chasm" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="50" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="51" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="52" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="53" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="54" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="55" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="57" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="58" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="59" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="60" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="61" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="62" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="63" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="64" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="66" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="67" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="68" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="69" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="70" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="71" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="73" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="74" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="75" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="76" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="77" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="78" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="79" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="80" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="82" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="83" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="84" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="85" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="86" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="88" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="90" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="91" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Pool" type="mixed" tile="94">
   <wangcolor name="Pool" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="118" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="122" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="126" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="134" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="138" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="142" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="146" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="150" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="154" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="158" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="162" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="166" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="170" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="174" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="178" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="182" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="186" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="190" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="194" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="202" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="206" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="210" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="214" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="218" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="222" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="226" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="230" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="234" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="238" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="242" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="246" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="250" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="254" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="258" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="262" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="266" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="270" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="274" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="278" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="282" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="286" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="290" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="294" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Stream" type="mixed" tile="302">
   <wangcolor name="Stream" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="302" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="306" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="310" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="322" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="326" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="330" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="334" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="338" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="342" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="346" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="350" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="354" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="358" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="362" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="366" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="370" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="374" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="378" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="382" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="386" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="390" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="394" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="398" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="402" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="406" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="410" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="414" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="418" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="422" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="426" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="430" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="434" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="438" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="442" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="446" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="450" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="454" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="458" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="462" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="466" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="470" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="474" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="478" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="482" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="486" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="490" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="494" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="498" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="502" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
