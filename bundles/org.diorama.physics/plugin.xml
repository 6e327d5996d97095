<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.diorama.scene.physics">
    <engine id="org.diorama.physics.bullet" class="org.diorama.physics.Bullet"/>
  </extension>
</plugin>
