import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * Turns the manual into the pages of Eclipse's help. Its arguments are the folder docs and the folder to write.
 *
 * <p>The contents are those of the first page: a heading there opens a part, and each link under it to a page that has
 * not come up yet is a topic. Every page gets a help context of its own name, for F1.
 */
public final class WriteManual {
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s</title>
            <link rel="stylesheet" href="../web/manual.css">
            <script defer src="contents.js"></script>
            <script defer src="../web/manual.js"></script>
            </head>
            <body><main>
            %s</main></body>
            </html>
            """;

    private record Page(String name, Node document) {
        String title() {
            return textOf(document.getFirstChild());
        }
    }

    private record Part(String title, List<Page> pages) {}

    private final Path docs;
    private final Path output;

    private WriteManual(Path docs, Path output) {
        this.docs = docs;
        this.output = output;
    }

    public static void main(String[] arguments) throws IOException {
        new WriteManual(Path.of(arguments[0]), Path.of(arguments[1])).write();
    }

    private void write() throws IOException {
        Files.createDirectories(output.resolve("images"));
        Page first = read("README.md");
        List<Part> parts = partsOf(first);
        List<Page> pages = Stream.concat(Stream.of(first), parts.stream().flatMap(part -> part.pages().stream()))
                .toList();
        for (Page page : pages) {
            writePage(page);
        }
        String topic = "<topic label=\"%s\" href=\"pages/%s.html\"/>";
        StringBuilder toc = new StringBuilder("<toc label=\"Diorama\" topic=\"pages/index.html\">\n");
        for (Part part : parts) {
            toc.append("<topic label=\"" + escaped(part.title()) + "\">\n");
            part.pages().forEach(page -> toc.append(topic.formatted(escaped(page.title()), page.name()) + "\n"));
            toc.append("</topic>\n");
        }
        Files.writeString(output.resolve("toc.xml"), toc + "</toc>\n");
        // Eclipse opens the only topic of a context at once if the context has no description.
        Files.writeString(
                output.resolve("contexts.xml"),
                pages.stream()
                        .map(page -> "<context id=\"" + page.name() + "\">"
                                + topic.formatted(escaped(page.title()), page.name()) + "</context>\n")
                        .collect(Collectors.joining("", "<contexts>\n", "</contexts>\n")));
        Files.writeString(output.resolve("contents.js"), "const contents = " + script(parts) + ";\n");
    }

    private Page read(String path) throws IOException {
        Parser parser = Parser.builder().extensions(EXTENSIONS).build();
        return new Page(nameOf(path), parser.parse(Files.readString(docs.resolve(path))));
    }

    private List<Part> partsOf(Page first) throws IOException {
        List<Part> parts = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        for (Node node : all(first.document()).toList()) {
            if (node instanceof Heading heading && heading.getLevel() == 2) {
                parts.add(new Part(textOf(heading), new ArrayList<>()));
            } else if (node instanceof Link link
                    && !parts.isEmpty()
                    && link.getDestination().endsWith(".md")
                    && listed.add(link.getDestination())) {
                parts.get(parts.size() - 1).pages().add(read(link.getDestination()));
            }
        }
        return parts;
    }

    private void writePage(Page page) throws IOException {
        for (Node node : all(page.document()).toList()) {
            if (node instanceof Image image) {
                String path = image.getDestination();
                Files.copy(docs.resolve(path), output.resolve(path), StandardCopyOption.REPLACE_EXISTING);
            } else if (node instanceof Link link) {
                redirect(link);
            }
        }
        String body = HtmlRenderer.builder().extensions(EXTENSIONS).build().render(page.document());
        Files.writeString(output.resolve(page.name() + ".html"), PAGE.formatted(escaped(page.title()), body));
    }

    /** Points a link at the written page. One to another file of the checkout becomes its words. */
    private static void redirect(Link link) {
        String[] target = link.getDestination().split("(?=#)", 2);
        if (target[0].contains(":") || target[0].startsWith("#")) {
            return;
        }
        if (target[0].endsWith(".md")) {
            link.setDestination(nameOf(target[0]) + ".html" + (target.length > 1 ? target[1] : ""));
        } else {
            childrenOf(link).toList().forEach(link::insertBefore);
            link.unlink();
        }
    }

    /** Returns the parts as JavaScript, with the text of each page for the search. */
    private static String script(List<Part> parts) {
        return parts.stream()
                .map(part -> part.pages().stream()
                        .map(page -> "{name: %s, title: %s, text: %s}"
                                .formatted(quoted(page.name()), quoted(page.title()), quoted(textOf(page.document()))))
                        .collect(Collectors.joining(",\n", "{title: " + quoted(part.title()) + ", pages: [", "]}")))
                .collect(Collectors.joining(",\n", "[", "]"));
    }

    private static String nameOf(String path) {
        return path.replaceAll(".*/|\\.md$", "").replace("README", "index");
    }

    /** Returns the words of a node, without the addresses of its links and pictures. */
    private static String textOf(Node node) {
        String text =
                TextContentRenderer.builder().extensions(EXTENSIONS).build().render(node);
        return text.replaceAll("\"([^\"]*)\" \\(\\S+\\)", "$1")
                .replaceAll("\\s+", " ")
                .strip();
    }

    private static Stream<Node> childrenOf(Node node) {
        return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private static Stream<Node> all(Node node) {
        return Stream.concat(Stream.of(node), childrenOf(node).flatMap(WriteManual::all));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private static String quoted(String line) {
        return '"' + line.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
