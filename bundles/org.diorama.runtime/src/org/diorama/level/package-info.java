/**
 * Plays an exported level in a game, starting from {@link org.diorama.level.Level#load}. It needs JOML, Jackson's core
 * and the module {@code java.base}, and nothing of Eclipse.
 *
 * <p>Space is right-handed with +Y up, in metres and seconds. No argument or result is null. Any thread may use a level
 * and its parts. They never change: their collections are unmodifiable, and their matrices must not be cast and written
 * to.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD, RECORD_COMPONENT})
package org.diorama.level;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RECORD_COMPONENT;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
