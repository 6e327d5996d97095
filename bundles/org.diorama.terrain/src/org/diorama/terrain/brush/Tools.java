package org.diorama.terrain.brush;

import java.util.List;
import java.util.Map;
import org.diorama.runtime.terrain.Channel;
import org.diorama.terrain.operation.Rule;

/** The tools of the terrain editor. */
public final class Tools {
    public static final Tool RAISE = new SculptTool(
            "raise", "Raise", "Builds the ground up. Ctrl lowers, Shift smooths.", List.of(), Sculpting::raise, true);
    public static final Tool LOWER = new SculptTool(
            "lower", "Lower", "Digs the ground out. Ctrl raises, Shift smooths.", List.of(), Sculpting::lower, true);
    public static final Tool SMOOTH =
            new SculptTool("smooth", "Smooth", "Evens out bumps.", List.of(), Sculpting::smooth, false);
    public static final Tool FLATTEN = new SculptTool(
            "flatten",
            "Flatten",
            "Levels the ground to the height at which the stroke starts.",
            List.of(),
            Sculpting::flatten,
            false);
    public static final Tool SET_HEIGHT = new SetHeightTool(
            "set-height", "Set Height", "Levels the ground to a given height. Ctrl+click picks the height.");
    public static final Tool RAMP =
            new RampTool("ramp", "Ramp", "Lays an even slope from where the drag starts to where it ends.");
    public static final Tool NOISE =
            new SculptTool("noise", "Noise", "Roughens the ground.", List.of(Brush.GRAIN), Sculpting::roughen, true);
    public static final Tool TERRACE = new SculptTool(
            "terrace",
            "Terrace",
            "Cuts slopes into steps.",
            List.of(Brush.STEP, Brush.SHARPNESS),
            Sculpting::terrace,
            false);
    public static final Tool STAMP =
            new StampTool("stamp", "Stamp", "Adds the shape of a height image. Ctrl subtracts it.");
    public static final Tool ERODE = new SculptTool(
            "erode", "Erode", "Lets rain cut gullies under the brush.", List.of(), Sculpting::erode, false);
    public static final Tool PAINT = new PaintTool(
            "paint",
            "Paint",
            "Paints the selected template. Ctrl erases, Shift+click picks.",
            Channel.TEXTURES,
            List.of(),
            PaintTool::paint);
    public static final Tool ERASE = new PaintTool(
            "erase",
            "Erase",
            "Takes the selected template away, down to the first one.",
            Channel.TEXTURES,
            List.of(),
            PaintTool::erase);
    public static final Tool FILL =
            new FillTool("fill", "Fill", "Fills a connected area of one template with the selected one.");
    public static final Tool PICK = new PickTool("pick", "Pick", "Selects the template under the cursor.");
    public static final Tool REPLACE = new PaintTool(
            "replace",
            "Replace",
            "Paints only over the template on which the stroke starts.",
            Channel.TEXTURES,
            List.of(),
            PaintTool::replace);
    public static final Tool RULE = new PaintTool(
            "rule",
            "Paint by Rule",
            "Paints only where height and slope fit.",
            Channel.TEXTURES,
            Rule.PARAMETERS,
            PaintTool::paint);
    public static final Tool TINT = new PaintTool(
            "tint",
            "Tint",
            "Multiplies the ground's colour by another. Ctrl takes the tint off.",
            Channel.TINTS,
            List.of(Brush.COLOUR),
            PaintTool::tint);
    public static final Tool HOLE = new PaintTool(
            "hole",
            "Hole",
            "Takes the ground away, for a cave or a cellar. Ctrl puts it back.",
            Channel.HOLES,
            List.of(),
            PaintTool::hole);
    public static final Tool MASK = new PaintTool(
            "mask",
            "Mask",
            "Hides the selected layer under the brush. Ctrl shows it again.",
            Channel.MASK,
            List.of(),
            PaintTool::mask);

    /** All tools, in the order of the tool bar. */
    public static final List<Tool> ALL = List.of(
            RAISE,
            LOWER,
            SMOOTH,
            FLATTEN,
            SET_HEIGHT,
            RAMP,
            NOISE,
            TERRACE,
            STAMP,
            ERODE,
            PAINT,
            ERASE,
            FILL,
            PICK,
            REPLACE,
            RULE,
            TINT,
            HOLE,
            MASK);

    private static final Map<Tool, Tool> OPPOSITES = Map.of(RAISE, LOWER, LOWER, RAISE, PAINT, ERASE, ERASE, PAINT);

    private Tools() {}

    /** Returns the tool that undoes what the given one does, or else the given one. */
    public static Tool opposite(Tool tool) {
        return OPPOSITES.getOrDefault(tool, tool);
    }
}
