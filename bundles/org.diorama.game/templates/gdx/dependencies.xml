    <dependency><groupId>org.diorama</groupId><artifactId>diorama-runtime</artifactId><version>${diorama.version}</version></dependency>
