package org.diorama.base.merge;

/** What people call the parts and values of one kind of document. */
public interface Vocabulary {
    default String label(Version version, String key) {
        return version.part(key).label();
    }

    /** Returns the name of a part's value or list, in lower case. */
    String field(Part part, String field);

    /** Returns a value that is no link as text. One that the part leaves out is given as its default. */
    String value(Part part, String field);

    /** Returns what to say of a part that comes or goes, such as its kind, or else nothing. */
    String summary(Part part);
}
