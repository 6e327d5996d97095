package org.diorama.viewport;

import static org.diorama.testing.EventLoop.waitFor;

import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** A window with a viewer of one red box, and a mouse to work it. */
abstract class ViewerFixture {
    static final int WIDTH = 320;
    static final int HEIGHT = 240;

    static final Vector3d BOX = new Vector3d(0, 1, 0);
    static final SceneGraph SCENE = SceneGraph.of(new MeshObject(
            "box",
            new Matrix4d().translation(BOX),
            MeshAsset.of(Shape.BOX.mesh(Vec3.ONE), Material.plain(Rgb.of(0xff0000), 1))));

    static Display display;

    private Shell shell;
    Viewport viewer;

    @BeforeAll
    static void openDisplay() {
        display = new Display();
    }

    @AfterAll
    static void closeDisplay() {
        display.dispose();
    }

    @AfterEach
    void closeShell() {
        System.clearProperty("diorama.viewport");
        shell.dispose();
    }

    void open() {
        shell = new Shell(display, SWT.NO_TRIM);
        shell.setLayout(new FillLayout());
        shell.setBounds(600, 600, WIDTH, HEIGHT);
        viewer = new Viewport(shell);
        viewer.setScene(SCENE);
        viewer.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 1, 5), BOX, 45));
        shell.open();
        // GTK may give the window the size that it was made with for a moment more.
        waitFor(() -> viewer.isSettled() && viewer.getControl().getSize().equals(new Point(WIDTH, HEIGHT)));
    }

    void drag(int button, int modifiers, int fromX, int fromY, int toX, int toY) {
        send(SWT.MouseDown, button, modifiers, fromX, fromY);
        send(SWT.MouseMove, 0, modifiers, toX, toY);
        send(SWT.MouseUp, button, modifiers, toX, toY);
    }

    void send(int type, int button, int modifiers, int x, int y) {
        Event event = new Event();
        event.button = button;
        event.stateMask = modifiers;
        event.count = 3;
        event.x = x;
        event.y = y;
        viewer.getControl().notifyListeners(type, event);
    }
}
