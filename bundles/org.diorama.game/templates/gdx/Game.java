package game;

import org.diorama.level.*;

public final class Game {
    public static void main(String[] a) throws Exception {
        LiveLevel<Level> live = LiveLevel.open("level", Level::load);
        System.out.println("@NAME@" + PlayStart.requested() + Names.Nodes.PLAYER_START);
        while (true) {
            live.poll().ifPresent(l -> { System.out.println("RELOAD " + System.currentTimeMillis()); 
             try { java.nio.file.Files.writeString(java.nio.file.Path.of("/tmp/team/loop.d/reloaded"), "" + System.currentTimeMillis()); } catch (Exception e) {} });
            Thread.sleep(10);
        }
    }
}
