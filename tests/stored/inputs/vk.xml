<registry>
<types>
  <type category="basetype">typedef <type>uint32_t</type> <name>VkFlags</name>;</type>
  <type category="enum" name="VkStructureType"/>
  <type category="enum" name="VkLaneFlagBits"/>
  <type category="bitmask" requires="VkLaneFlagBits">typedef <type>VkFlags</type> <name>VkLaneFlags</name>;</type>
  <type category="handle"><type>VK_DEFINE_HANDLE</type>(<name>VkDevice</name>)</type>
  <type category="struct" name="VkRootInfo">
    <member values="VK_STRUCTURE_TYPE_ROOT_INFO"><type>VkStructureType</type> <name>sType</name></member>
    <member>const <type>void</type>* <name>pNext</name></member>
    <member len="null-terminated">const <type>char</type>* <name>pName</name></member>
    <member><type>uint32_t</type> <name>weightCount</name></member>
    <member len="weightCount">const <type>float</type>* <name>pWeights</name></member>
  </type>
  <type category="struct" name="VkLaneInfo" structextends="VkRootInfo">
    <member values="VK_STRUCTURE_TYPE_LANE_INFO"><type>VkStructureType</type> <name>sType</name></member>
    <member><type>void</type>* <name>pNext</name></member>
    <member><type>VkLaneFlags</type> <name>lanes</name></member>
    <member><type>VkDevice</type> <name>device</name></member>
    <member><type>VkBool32</type> <name>enabled</name></member>
  </type>
</types>
<enums name="VkStructureType" type="enum">
  <enum name="VK_STRUCTURE_TYPE_ROOT_INFO" value="3"/>
  <enum name="VK_STRUCTURE_TYPE_LANE_INFO" value="7"/>
</enums>
<enums name="VkLaneFlagBits" type="bitmask"><enum name="VK_LANE_FAST_BIT" bitpos="1"/></enums>
</registry>
