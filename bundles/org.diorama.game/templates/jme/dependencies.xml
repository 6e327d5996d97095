    <dependency><groupId>org.diorama</groupId><artifactId>diorama-jme</artifactId><version>${diorama.version}</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-desktop</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-jogg</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-lwjgl3</artifactId><version>3.8.1-stable</version></dependency>
    <dependency><groupId>org.jmonkeyengine</groupId><artifactId>jme3-plugins</artifactId><version>3.8.1-stable</version></dependency>
