<?xml version="1.0" encoding="UTF-8"?>
<!-- Eclipse's Maven support runs the goal when it configures or cleans a project, and not after each edit. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals><goal>level</goal></goals>
      </pluginExecutionFilter>
      <action>
        <execute>
          <runOnConfiguration>true</runOnConfiguration>
          <runOnIncremental>false</runOnIncremental>
        </execute>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
