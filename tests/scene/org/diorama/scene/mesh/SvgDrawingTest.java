package org.diorama.scene.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.outlines.Artwork;
import org.diorama.outlines.Ink;
import org.diorama.outlines.SvgDrawing;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each drawing is extruded as high as it is drawn and 1 deep, so its volume is its area. */
class SvgDrawingTest {
    private static final String FRAME = "M0 0H10V10H0ZM2 2H8V8H2Z";

    @TempDir
    Path folder;

    private static String svg(String elements) {
        return "<svg xmlns='http://www.w3.org/2000/svg' "
                + "xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='-20 -20 60 60'>" + elements + "</svg>";
    }

    private SvgDrawing read(String text) throws IOException {
        return SvgDrawing.read(Files.writeString(folder.resolve("a.svg"), text));
    }

    private static double area(SvgDrawing drawing, Ink ink, double height) {
        List<TriangleMesh> meshes = drawing.in(ink).extruded(height, 1, 0).stream()
                .flatMap(block -> block.parts().stream())
                .map(MeshAsset.Part::mesh)
                .toList();
        assertEquals(0, Solids.openEdges(meshes));
        assertEquals(0, Solids.foldedArea(meshes), 1e-6);
        return Solids.volume(meshes);
    }

    private void assertArea(double expected, double height, String text) throws IOException {
        assertEquals(expected, area(read(text), Ink.AUTOMATIC, height), 0.005 * expected, text);
    }

    @Test
    void fillRulesAndStrokesGiveTheirAreas() throws IOException {
        assertArea(100, 10, svg("<path d='" + FRAME + "'/>"));
        assertArea(64, 10, svg("<path fill-rule='evenodd' d='" + FRAME + "'/>"));
        assertArea(50, 10, svg("<path d='M0 0L10 10V0L0 10'/>"));
        assertArea(88, 10, svg("<path fill-rule='evenodd' d='M0 0H10V10H0ZM0 5L6 3V7Z'/>"));
        assertArea(Math.PI * (36 - 16), 12, svg("<circle r='5' fill='none' stroke='red' stroke-width='2'/>"));
        assertArea(20 + Math.PI, 2, svg("<path d='M0 0H10' stroke='red' stroke-width='2' stroke-linecap='round'/>"));
    }

    @Test
    void aShapeThatIsThinnerThanItsBevelsKeepsItsFront() throws IOException {
        Artwork sliver = read(svg("<path d='M0 0H0.1L0 10Z'/>")).in(Ink.AUTOMATIC);
        assertEquals(
                0,
                Solids.foldedArea(Solids.meshes(
                        new MeshAsset(sliver.extruded(1, 1, 0.05).get(0).parts()))),
                1e-9);
    }

    @Test
    void groupsUsesAndClipsMoveAndCutShapes() throws IOException {
        assertArea(
                4 + 16,
                4,
                svg("<defs><rect id='r' width='2' height='2'/>"
                        + "</defs><g opacity='0.5' transform='rotate(90)'>"
                        + "<use xlink:href='#r'/><use href='#r' transform='translate(0 5) scale(2)'/></g>"
                        + "<rect width='30' height='30' display='none'/>"
                        + "<rect width='30' height='30' fill-opacity='0'/>"));
        assertArea(
                Math.PI * 25 / 4,
                5,
                svg("<clipPath id='c'><rect width='9' height='9'/>"
                        + "</clipPath><circle r='5' clip-path='url(#c)'/>"));
    }

    @Test
    void aStrokeInsideAShapeIsReadAsFigmaSavesIt() throws IOException {
        assertArea(
                64,
                10,
                svg("<g fill='none'><mask id='m' fill='white'><path d='M0 0H10V10H0Z'/></mask>"
                        + "<path d='M0 0H10V10H0Z' stroke='black' stroke-width='4' mask='url(#m)'/></g>"));
    }

    @Test
    void laterShapesCoverEarlierOnesAndKeepTheirColours() throws IOException {
        SvgDrawing drawing = read(svg("<linearGradient id='g'><stop stop-color='#fff'/>"
                + "<stop offset='1' stop-color='#fff'/></linearGradient>"
                + "<rect x='1' y='1' width='8' height='8' fill='#800000' stroke='#000080' stroke-width='2'/>"
                + "<rect x='3' y='3' width='2' height='2' fill='url(#g)'/>"));
        assertEquals(100, area(drawing, Ink.AUTOMATIC, 10), 0.01);
        assertEquals(96, area(drawing, Ink.DARK, 10), 0.01);
        List<Artwork.Block> blocks = drawing.in(Ink.OPAQUE).extruded(10, 1, 0);
        assertEquals(
                List.of(List.of(Rgb.of(0x800000), Rgb.of(0x000080)), List.of(Rgb.WHITE)),
                blocks.stream()
                        .map(block -> block.parts().stream()
                                .map(part -> Rgb.ofLinear(part.material().baseColour()))
                                .toList())
                        .toList());
        Vector3d upperLeft = new MeshAsset(blocks.get(1).parts()).bounds().centre();
        assertEquals(0, upperLeft.distance(-1, 6, 0), 1e-3);
    }

    @Test
    void filesOfIllustratorAndInkscapeAreRead() throws IOException {
        assertArea(64, 10, """
                \ufeff<?xml version="1.0" encoding="utf-8"?>
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
                  <!ENTITY ns_ai "urn:illustrator"><!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
                <svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 10 10" xml:space="preserve">
                <style type="text/css"><![CDATA[ .st0{fill-rule:evenodd;clip-rule:evenodd;fill:#E6332A;} ]]></style>
                <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
                <g i:extraneous="self"><path class="st0" d="%s"/></g></switch><i:pgf>eJzs</i:pgf></svg>
                """.formatted(FRAME));
        assertArea(50, 5, """
                <svg:svg xmlns:svg="http://www.w3.org/2000/svg" xmlns:inkscape="urn:inkscape" width="210mm"
                    height="297mm" viewBox="0 0 210 297"><inkscape:grid/>
                <svg:g inkscape:groupmode="layer" transform="translate(-5,3)">
                <svg:path style="fill:#00ff00;stroke:none;stroke-width:0.26" d="m 20,20 h 10 v 5 h -10 z"/></svg:g>
                <svg:g style="display:none"><svg:circle r="90"/></svg:g></svg:svg>
                """);
    }

    @Test
    void aPathIsDrawnUpToNumbersThatFollowItsClosing() throws IOException {
        assertArea(50, 5, svg("<path d='M 0 0 h 10 v 5 h -10 z 30 30 l 5 0 l 0 5 z'/>"));
    }

    @Test
    void noOtherFileIsRead() throws IOException {
        String large = "<rect id='r' y='10' width='20' height='20'/>";
        Path entity = Files.writeString(folder.resolve("entity.xml"), large);
        Path other = Files.writeString(folder.resolve("other.svg"), svg(large));
        Path types = Files.writeString(folder.resolve("types.dtd"), "<!ATTLIST rect rx CDATA '5'>");
        assertArea(
                100,
                10,
                "<!DOCTYPE svg SYSTEM '" + types.toUri() + "' [<!ENTITY e SYSTEM '" + entity.toUri() + "'>]>"
                        + svg("<rect width='10' height='10'/>&e;<use href='" + other.toUri() + "#r'/>"));
    }

    @Test
    void whatCannotBeReadIsNamed() throws IOException {
        assertEquals(
                List.of("its text is left out. Convert that to paths"),
                read(svg("<circle r='1'/><text>A</text>")).warnings());
        Map.of(
                        "",
                        "it is not an SVG file",
                        "<html/>",
                        "it is not an SVG file",
                        svg("\n<g>"),
                        "damaged in line 2",
                        svg("<text>A</text>"),
                        "it has no shapes, and its text",
                        svg("<g id='a'><use href='#a'/></g>"),
                        "uses itself",
                        svg("<path d='M 0 0 h 5000000' stroke='red' stroke-dasharray='0.01'/>"),
                        "more than 100,000 dashes",
                        svg("<polyline points='0 0 NaN 0 2e9 2e9' stroke='red' stroke-dasharray='8'/>"),
                        "dashes",
                        svg("<circle r='1'/>".repeat(5001)),
                        "the limit is 5000")
                .forEach((text, reason) -> {
                    String given =
                            assertThrows(InputException.class, () -> read(text)).reason();
                    assertTrue(given.contains(reason), given);
                });
    }
}
