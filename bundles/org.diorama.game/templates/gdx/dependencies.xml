    <dependency><groupId>org.diorama</groupId><artifactId>diorama-gdx</artifactId><version>${diorama.version}</version></dependency>
    <dependency><groupId>com.badlogicgames.gdx</groupId><artifactId>gdx-backend-lwjgl3</artifactId><version>1.13.5</version></dependency>
    <dependency><groupId>com.badlogicgames.gdx</groupId><artifactId>gdx-platform</artifactId><version>1.13.5</version><classifier>natives-desktop</classifier></dependency>
