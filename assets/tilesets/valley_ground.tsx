<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="valley_ground" tilewidth="16" tileheight="16" tilecount="464" columns="16">
 <image source="valley_ground.png" width="256" height="464" />
 <tile id="0">
  <properties>
   <property name="piece" type="string" value="grass" />
   <property name="wide" type="int" value="8" />
   <property name="tall" type="int" value="8" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="piece" type="string" value="deep wood" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="footing" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="piece" type="string" value="Road alone" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="piece" type="string" value="Ash alone" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="Thicket alone" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="obstacle" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="obstacle" type="bool" value="true" />
   <property name="piece" type="string" value="Moat alone" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="piece" type="string" value="tuft 0" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="piece" type="string" value="reeds 0" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="piece" type="string" value="daisies 0" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="piece" type="string" value="harebells 0" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="piece" type="string" value="poppies 0" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="piece" type="string" value="tuft 1" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="piece" type="string" value="reeds 1" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="piece" type="string" value="daisies 1" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="piece" type="string" value="harebells 1" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="piece" type="string" value="poppies 1" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="piece" type="string" value="tuft 2" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="piece" type="string" value="reeds 2" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="piece" type="string" value="daisies 2" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="piece" type="string" value="harebells 2" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="piece" type="string" value="poppies 2" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="piece" type="string" value="tuft 3" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="piece" type="string" value="reeds 3" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="piece" type="string" value="daisies 3" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="piece" type="string" value="harebells 3" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="piece" type="string" value="poppies 3" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="piece" type="string" value="footprints" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="piece" type="string" value="stepping stone" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="piece" type="string" value="herb bed" />
   <property name="wide" type="int" value="3" />
   <property name="tall" type="int" value="2" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="wall" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="wall" type="bool" value="true" />
   <property name="piece" type="string" value="Wood alone" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Road" type="mixed" tile="10">
   <wangcolor name="Road" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="11" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="24" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="25" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="26" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="27" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="28" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="29" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="31" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="41" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="42" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="43" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="44" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="46" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="47" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="56" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="58" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="59" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="60" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="61" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="62" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="63" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="73" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="74" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="75" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="76" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="77" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="78" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="79" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="88" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="89" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="92" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="93" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="94" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="95" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="104" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="108" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="110" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="111" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="120" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="122" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="123" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="124" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="125" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="126" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="128" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="129" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="130" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="131" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="132" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="133" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="134" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="135" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="136" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="137" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="138" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Ash" type="mixed" tile="140">
   <wangcolor name="Ash" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="143" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="145" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="146" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="147" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="148" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="149" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="150" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="151" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="152" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="153" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="154" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="155" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="157" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="158" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="159" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="160" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="162" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="163" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="164" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="165" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="166" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="167" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="169" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="170" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="171" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="172" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="174" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="175" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="176" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="177" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="178" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="179" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="180" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="183" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="184" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="185" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="186" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="188" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="189" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="190" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="191" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="192" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="193" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="194" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="195" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="196" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="197" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="198" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="199" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="200" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="201" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="202" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="203" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="204" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="205" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="206" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="208" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="209" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="211" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="212" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Thicket" type="mixed" tile="214">
   <wangcolor name="Thicket" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="214" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="215" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="218" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="219" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="220" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="221" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="222" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="223" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="224" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="225" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="226" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="227" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="228" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="229" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="230" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="232" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="233" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="234" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="235" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="236" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="237" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="238" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="239" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="240" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="241" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="242" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="243" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="244" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="245" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="246" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="247" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="248" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="249" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="250" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="251" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="252" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="253" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="254" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="255" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="256" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="257" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="258" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="259" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="260" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="261" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="262" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="263" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="264" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="265" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="266" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="267" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="268" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="269" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="270" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="271" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="273" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="274" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="275" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="276" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="277" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="278" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="279" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="280" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="281" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="282" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="283" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="284" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="285" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="286" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Moat" type="mixed" tile="288">
   <wangcolor name="Moat" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="290" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="291" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="292" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="293" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="294" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="295" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="296" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="297" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="298" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="299" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="300" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="301" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="302" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="303" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="304" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="305" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="306" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="307" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="308" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="309" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="310" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="311" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="312" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="313" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="315" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="316" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="317" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="318" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="319" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="320" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="321" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="322" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="323" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="324" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="325" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="326" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="327" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="328" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="329" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="330" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="331" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="332" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="333" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="334" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="335" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="336" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="337" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="338" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="339" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="340" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="341" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="342" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="343" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="344" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="345" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="346" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="347" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="348" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="349" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="350" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="351" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="352" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="353" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="354" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="355" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="356" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="357" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="358" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="359" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="360" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Wood" type="mixed" tile="387">
   <wangcolor name="Wood" color="#ffaa38" tile="-1" probability="1" />
   <wangtile tileid="387" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="388" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="389" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="390" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="391" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="392" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="393" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="394" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="395" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="396" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="399" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="403" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="404" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="405" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="406" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="407" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="408" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="409" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="410" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="411" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="412" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="413" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="414" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="415" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="416" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="417" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="418" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="419" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="420" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="421" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="422" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="424" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="425" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="426" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="427" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="428" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="429" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="430" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="431" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="432" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="433" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="434" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="435" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="436" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="437" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="438" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="439" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="440" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="441" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="442" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="443" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="444" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="445" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="446" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="447" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="448" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="449" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="450" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="451" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="452" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="453" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="454" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="455" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="456" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="457" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="458" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="459" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="460" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="461" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="462" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
